//! Challenges, open lobbies and rematches.

use super::caller::{Caller, Member};
use super::job::Change;
use super::refusal::{Refusal, Result, Unrated, require};
use super::transaction::{Query, Transaction};
use crate::computer::Level;
use crate::game::{
    self, Command, GameId, HostedGame, Occupant, Origin, Place, Player, RoleId, SeatState, State, Terms, TimeControl,
    UserId,
};
use crate::rules::{Seat, Variant};
use crate::session::Session;
use crate::store::Server;

/// Open invitations for each person in one server.
const MAX_LOBBIES: u32 = 5;
/// Games at once for each person in one server, unless its moderators choose another number.
pub const DEFAULT_GAME_CAP: u32 = 50;

/// What someone asks for when they start a game.
#[derive(Clone, Debug)]
pub struct Challenge {
    pub variant: Variant,
    pub invited: Vec<Member>,
    /// Fills the seats that are left.
    pub computer: Option<Level>,
    pub side: Option<String>,
    pub time_control: Option<TimeControl>,
    pub rated: Option<bool>,
    pub layout: Option<String>,
    pub thread: bool,
    pub touch: bool,
}

impl Challenge {
    /// An open lobby on the usual terms.
    pub fn open(variant: Variant) -> Self {
        Self {
            variant,
            invited: Vec::new(),
            computer: None,
            side: None,
            time_control: None,
            rated: None,
            layout: None,
            thread: false,
            touch: false,
        }
    }

    fn check(&self, caller: &Caller) -> Result<()> {
        let (invited, seats) = (&self.invited, self.variant.seats().len());
        require(invited.iter().all(|member| member.user != caller.user), Refusal::ChallengedSelf)?;
        require(invited.iter().all(|member| !member.is_bot), Refusal::ChallengedBot)?;
        require(!matches!(&invited[..], [a, b] if a.user == b.user), Refusal::ChallengedTwice)?;
        require(invited.len() < seats, Refusal::TooManyInvited(self.variant.clone()))?;
        require(self.computer.is_none() || invited.len() + 1 < seats, Refusal::NoSeatForComputer)?;
        require(caller.place.server.is_some() || invited.is_empty(), Refusal::ComputerOnly)?;
        require(!self.touch || self.variant.has_touch_rule(), Refusal::NoTouch)
    }

    fn terms(&self, server: &Server) -> Result<Terms> {
        let reasons = [
            self.computer.is_some().then_some(Unrated::Computer),
            self.layout.is_some().then_some(Unrated::ChosenLayout),
            (self.side.is_some() && self.variant.is_first_player_win()).then_some(Unrated::ChosenSide),
        ];
        let unrated = reasons.into_iter().flatten().next();
        if let (Some(why), Some(true)) = (unrated, self.rated) {
            return Err(Refusal::CannotBeRated(why).into());
        }
        Ok(Terms {
            time_control: self.time_control.or(server.time_control).unwrap_or_default(),
            rated: self.rated.unwrap_or(unrated.is_none()),
            touch: self.touch,
            seats_shown: self.side.is_some(),
            layout_chosen: self.layout.is_some(),
        })
    }

    fn side(&self) -> Result<Option<Seat>> {
        let seat =
            |name: &String| self.variant.seat_named(name).ok_or_else(|| Refusal::NoSuchSide(self.variant.clone()));
        Ok(self.side.as_ref().map(seat).transpose()?)
    }
}

impl Query<'_> {
    /// Where the caller's new game will be: here, or in a new thread.
    pub(super) fn place_for_game(&self, caller: &Caller, wants_thread: bool) -> Result<Place> {
        let server = self.db.server(caller.place.server)?;
        let is_listed = |channel| [caller.place.channel, caller.place.parent].contains(&Some(channel));
        let channels = server.game_channels;
        require(channels.is_empty() || channels.iter().copied().any(is_listed), Refusal::WrongChannel(channels))?;
        let is_busy = self.db.game_in(caller.channel()?)?.is_some();
        let needs_thread = is_busy || wants_thread || (server.always_threads && caller.place.parent.is_none());
        match (needs_thread, caller.no_thread_here.clone(), caller.no_game_here.clone()) {
            (true, None, _) => Ok(caller.place.new_thread()),
            (false, _, None) => Ok(caller.place),
            (true, Some(why), _) if is_busy => Err(Refusal::BusyWithoutThread(why).into()),
            (true, Some(why), _) | (false, _, Some(why)) => Err(Refusal::CannotHost(why).into()),
        }
    }

    /// What keeps someone from playing in the caller's server.
    fn bar(&self, caller: &Caller, user: UserId, roles: &[RoleId]) -> Result<Option<Refusal>> {
        let Some(id) = caller.place.server else { return Ok(None) };
        if self.db.is_barred(id, user)? {
            return Ok(Some(Refusal::Barred));
        }
        Ok(self.db.server(Some(id))?.player_role.filter(|role| !roles.contains(role)).map(Refusal::RoleNeeded))
    }

    fn lobby(&self, caller: &Caller, id: GameId) -> Result<HostedGame> {
        let game = self.game_in_server(caller, id)?;
        game.check_lobby(self.now)?;
        Ok(game)
    }

    /// The origin of a game that is about to be stored.
    pub(super) fn next_origin(&self) -> Result<Origin> {
        Ok(Origin { id: self.db.next_game_id()?, created_at: self.now, creator: None, follows: None, tournament: None })
    }
}

impl Transaction<'_> {
    pub fn challenge(&mut self, caller: &Caller, mut challenge: Challenge) -> Result<Change> {
        challenge.variant = self.current_rules(caller, &challenge.variant)?;
        challenge.check(caller)?;
        if caller.place.server.is_none() {
            challenge.computer.get_or_insert(Level::GENTLEST);
        }
        let (variant, server) = (&challenge.variant, self.db.server(caller.place.server)?);
        let (terms, side) = (challenge.terms(&server)?, challenge.side()?);
        let setup =
            challenge.layout.as_ref().map_or(Ok(variant.deal(self.rng.u64(..))), |text| variant.read_layout(text));
        let session = setup.and_then(|setup| Session::new(variant, setup)).map_err(Refusal::BadLayout)?;

        let mut occupants = Vec::new();
        for member in &challenge.invited {
            require(self.bar(caller, member.user, &member.roles)?.is_none(), Refusal::InvitedCannotPlay)?;
            occupants.push(Occupant::Invited(self.db.enrol(member.user, &member.names, caller.place.server)?));
        }
        occupants.resize(variant.seats().len() - 1, challenge.computer.map_or(Occupant::Nobody, Occupant::Computer));
        self.rng.shuffle(&mut occupants);
        let seat = side.map_or_else(|| self.rng.usize(..=occupants.len()), Seat::index);
        let (place, creator) = (self.place_for_game(caller, challenge.thread || caller.in_forum)?, self.admit(caller)?);
        let is_hidden = place.is_private && place.channel.is_none();
        require(!is_hidden || !occupants.iter().any(Occupant::is_nobody), Refusal::OpenLobbyInPrivate)?;
        let origin = Origin { creator: Some(creator.id), ..self.next_origin()? };
        occupants.insert(seat, Occupant::Person(creator));
        self.open_lobby(HostedGame::new(
            origin,
            session,
            place,
            terms,
            occupants.into_iter().map(SeatState::from).collect(),
        ))
    }

    /// Challenges the same players again, each one seat further on. If a rival has asked already, it accepts.
    pub fn rematch(&mut self, caller: &Caller, id: GameId) -> Result<Change> {
        let last = self.game_at_hand(caller, id)?;
        let seat = last.seat_of(caller.user).ok_or(Refusal::NotPlaying)?;
        require(last.state() == State::Over, Refusal::Unrecognised)?;
        if let Some(next) = self.db.rematch_of(id)? {
            require(self.game_in_server(caller, next)?.state() == State::Lobby, Refusal::RematchBegun)?;
            return self.accept(caller, next);
        }
        let (seats, variant) =
            (last.rematch_seats(seat).ok_or(Refusal::RivalGone)?, self.current_rules(caller, last.variant())?);
        require(variant.seats().len() == seats.len(), Refusal::Retired)?;
        let terms = Terms { seats_shown: true, ..last.terms() };
        let session =
            if terms.layout_chosen { last.session().rewound(0) } else { Session::dealt(&variant, self.rng.u64(..)) };
        let place = self.place_for_game(caller, false)?;
        let origin = Origin { creator: Some(self.admit(caller)?.id), follows: Some(id), ..self.next_origin()? };
        self.open_lobby(HostedGame::new(origin, session, place, terms, seats))
    }

    fn open_lobby(&mut self, game: HostedGame) -> Result<Change> {
        if let Some(creator) = game.origin().creator.filter(|_| !game.is_full()) {
            let (lobbies, _) = self.db.commitments(creator, game.place().server)?;
            require(lobbies < MAX_LOBBIES, Refusal::TooManyLobbies(MAX_LOBBIES))?;
        }
        self.create(game)
    }

    /// The caller's player, if they may take on another game here.
    pub(super) fn admit(&self, caller: &Caller) -> Result<Player> {
        if let Some(refusal) = self.bar(caller, caller.user, &caller.roles)? {
            return Err(refusal.into());
        }
        let player = self.enrol(caller)?;
        let cap = self.db.server(caller.place.server)?.game_cap.unwrap_or(DEFAULT_GAME_CAP);
        require(self.db.commitments(player.id, caller.place.server)?.1 < cap, Refusal::TooManyGames(cap))?;
        Ok(player)
    }

    /// Takes the seat that the caller was challenged to.
    pub fn accept(&mut self, caller: &Caller, id: GameId) -> Result<Change> {
        let game = self.lobby(caller, id)?;
        let seat = game.seat_of(caller.user).ok_or(Refusal::NotInvited)?;
        self.sit(caller, game, seat)
    }

    /// Takes an open seat, or the one that is kept for the caller.
    pub(super) fn join(&mut self, caller: &Caller, id: GameId) -> Result<Change> {
        let game = self.lobby(caller, id)?;
        let open: Vec<Seat> = game.seats().filter(|&seat| game.occupant(seat).is_nobody()).collect();
        let seat = game.seat_of(caller.user).or(self.rng.choice(open)).ok_or(game::Refusal::SeatTaken)?;
        self.sit(caller, game, seat)
    }

    fn sit(&mut self, caller: &Caller, game: HostedGame, seat: Seat) -> Result<Change> {
        // This very game would count against the cap of someone who is in it already.
        let player = if game.occupant(seat).is_seated() { self.enrol(caller)? } else { self.admit(caller)? };
        self.apply(game, Command::Sit { seat, player })
    }

    pub fn decline(&mut self, caller: &Caller, id: GameId) -> Result<Change> {
        let game = self.lobby(caller, id)?;
        let seat = game.seat_of(caller.user).ok_or(Refusal::NotInvited)?;
        self.apply(game, Command::Decline { seat })
    }
}
