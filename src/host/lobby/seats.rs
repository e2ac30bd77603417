//! Challenges, open lobbies and rematches.

use super::challenge::{Challenge, Openness};
use crate::engine::{Level, Seat, Session};
use crate::game::{
    self, Command, GameId, HostedGame, Occupant, Origin, Place, Player, RoleId, SeatState, State, Terms, UserId,
};
use crate::host::{Caller, Change, Host, Purpose, Query, Refusal, Result, Transaction, Viewpoint, may_see, require};

/// Open invitations for each person in one server.
const MAX_LOBBIES: u32 = 5;
/// Games at once for each person in one server, unless its moderators choose another number.
pub const DEFAULT_GAME_CAP: u32 = 50;

impl Query<'_> {
    /// What keeps someone from playing in the caller's server.
    fn bar(&self, caller: &Caller, user: UserId, roles: &[RoleId]) -> Result<Option<Refusal>> {
        let Some(id) = caller.place.server() else { return Ok(None) };
        if self.db.is_barred(id, user)? {
            return Ok(Some(Refusal::Barred));
        }
        Ok(self.db.server(id)?.player_role.filter(|role| !roles.contains(role)).map(Refusal::RoleNeeded))
    }

    fn lobby(&self, caller: &Caller, id: GameId) -> Result<HostedGame> {
        let game = self.game_to_join(caller, id)?;
        game.check_lobby(self.now)?;
        Ok(game)
    }

    /// A game of the caller's server, or one by direct message that is theirs or open to them.
    pub fn game_to_join(&self, caller: &Caller, id: GameId) -> Result<HostedGame> {
        match self.game(id)? {
            Some(game) if game.place().is_anywhere() && self.is_open_to(&game, caller.user)? => Ok(game),
            _ => self.game_in_server(caller, id),
        }
    }
}

impl Transaction<'_> {
    pub fn challenge(&mut self, caller: &Caller, mut challenge: Challenge) -> Result<Change> {
        let caller = &challenge.challenger(caller)?;
        challenge.variant = self.current_rules(caller, &challenge.variant)?;
        let session = challenge.start(self.rng.u64(..))?;
        // In a given position one of three may be out already. The computer holds that seat, and never moves.
        let fallen = session.position().fallen();
        let in_play: Vec<Seat> = challenge.variant.seats().filter(|&seat| Some(seat) != fallen).collect();
        challenge.check(caller, in_play.len())?;
        if caller.place.is_direct() && challenge.reach == Openness::Here {
            challenge.computer.get_or_insert(Level::GENTLEST);
        }
        let (terms, side) = (challenge.terms(&self.db.server(caller.place.community())?)?, challenge.side(&in_play)?);
        if terms.layout_chosen && challenge.computer.is_some() {
            self.check_fair_play(Purpose::Start, &[caller.user], None, &[session.occupancy()])?;
        }

        let mut occupants = Vec::new();
        for member in &challenge.invited {
            require(self.bar(caller, member.user, &member.roles)?.is_none(), Refusal::InvitedCannotPlay)?;
            occupants.push(Occupant::Invited(self.db.enrol(member.user, &member.names, caller.place.community())?));
        }
        occupants.resize(in_play.len() - 1, challenge.computer.map_or(Occupant::Nobody, Occupant::Computer));
        self.rng.shuffle(&mut occupants);
        let seat = side.unwrap_or_else(|| self.rng.usize(..=occupants.len()));
        let (place, creator) =
            (place_for_game(self, caller, challenge.thread || caller.in_forum)?, admit_player(self, caller)?);
        let is_hidden = place.is_private() && !place.exists();
        require(!is_hidden || !occupants.iter().any(Occupant::is_nobody), Refusal::OpenLobbyInPrivate)?;
        let origin = Origin { creator: Some(creator.id), ..self.next_origin()? };
        occupants.insert(seat, Occupant::Person(creator));
        if challenge.reach == Openness::ByCode {
            self.make_code(origin.id)?;
        }
        if let Some(fallen) = fallen {
            occupants.insert(fallen.index(), Occupant::Computer(Level::GENTLEST));
        }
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
        require(last.allows_rematch(), Refusal::Unrecognised)?;
        // Someone who is blocked is not told so.
        require(!self.is_blocked(&last, caller.user)?, Refusal::RivalGone)?;
        let caller = &caller.for_game_in(last.place());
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
        if terms.layout_chosen && seats.iter().any(|seat| seat.occupant.level().is_some()) {
            self.check_fair_play(Purpose::Start, &[caller.user], None, &[session.occupancy()])?;
        }
        let place = place_for_game(self, caller, false)?;
        let origin = Origin { creator: Some(admit_player(self, caller)?.id), follows: Some(id), ..self.next_origin()? };
        self.open_lobby(HostedGame::new(origin, session, place, terms, seats))
    }

    fn open_lobby(&mut self, game: HostedGame) -> Result<Change> {
        if let Some(creator) = game.origin().creator.filter(|_| !game.is_full()) {
            let (lobbies, _) = self.db.commitments(creator, game.place().community())?;
            require(lobbies < MAX_LOBBIES, Refusal::TooManyLobbies(MAX_LOBBIES))?;
        }
        self.create(game)
    }

    /// Takes the seat that the caller was challenged to.
    pub fn accept(&mut self, caller: &Caller, id: GameId) -> Result<Change> {
        let game = self.lobby(caller, id)?;
        let seat = game.seat_of(caller.user).ok_or(Refusal::NotInvited)?;
        self.sit(caller, game, seat)
    }

    /// Takes an open seat, or the one that is kept for the caller.
    pub(super) fn join(&mut self, caller: &Caller, id: GameId) -> Result<Change> {
        self.take_seat(caller, self.lobby(caller, id)?, None)
    }

    /// Without a `side`, it is drawn.
    pub(super) fn take_seat(&mut self, caller: &Caller, game: HostedGame, side: Option<Seat>) -> Result<Change> {
        let open: Vec<Seat> = game.seats().filter(|&seat| game.occupant(seat).is_nobody()).collect();
        let seat = game.seat_of(caller.user).or(side).or(self.rng.choice(open)).ok_or(game::Refusal::SeatTaken)?;
        self.sit(caller, game, seat)
    }

    fn sit(&mut self, caller: &Caller, game: HostedGame, seat: Seat) -> Result<Change> {
        require(!self.is_blocked(&game, caller.user)?, game::Refusal::LobbyClosed)?;
        let caller = &caller.for_game_in(game.place());
        // This very game would count against the cap of someone who is in it already.
        let player = if game.occupant(seat).is_seated() { self.enrol(caller)? } else { admit_player(self, caller)? };
        self.apply(game, Command::Sit { seat, player })
    }

    /// Declines the rematch of a game, or withdraws the offer of it.
    pub fn decline_rematch(&mut self, caller: &Caller, id: GameId) -> Result<Change> {
        self.decline(caller, self.db.rematch_of(id)?.ok_or(game::Refusal::LobbyClosed)?)
    }

    pub fn decline(&mut self, caller: &Caller, id: GameId) -> Result<Change> {
        let game = self.lobby(caller, id)?;
        let seat = game.seat_of(caller.user).ok_or(Refusal::NotInvited)?;
        self.apply(game, Command::Decline { seat })
    }
}

impl Host {
    /// A lobby can be joined from a list, and so from outside its channel.
    pub async fn join(&self, viewpoint: &impl Viewpoint, id: GameId) -> Result<Change> {
        let lobby = self.read_for(viewpoint.caller(), move |query, caller| query.game_to_join(caller, id)).await?;
        require(may_see(viewpoint, &lobby).await, Refusal::NoSuchGame)?;
        self.write_for(viewpoint.caller(), move |tx, caller| tx.join(caller, id)).await
    }
}

/// Where the caller's new game will be: here, or in a new thread.
pub fn place_for_game(query: &Query<'_>, caller: &Caller, wants_thread: bool) -> Result<Place> {
    if caller.place.is_anywhere() {
        return Ok(caller.place);
    }
    let server = query.db.server(caller.place.community())?;
    let is_listed = |channel| [caller.place.channel(), caller.place.parent()].contains(&Some(channel));
    let channels = server.game_channels;
    require(channels.is_empty() || channels.iter().copied().any(is_listed), Refusal::WrongChannel(channels))?;
    let is_busy = query.db.game_in(caller.channel()?)?.is_some();
    let needs_thread = is_busy || wants_thread || (server.always_threads && caller.place.parent().is_none());
    match (needs_thread, caller.no_thread_here.clone(), caller.no_game_here.clone()) {
        (true, None, _) => Ok(caller.place.new_thread()),
        (false, _, None) => Ok(caller.place),
        (true, Some(why), _) if is_busy => Err(Refusal::BusyWithoutThread(why).into()),
        (true, Some(why), _) | (false, _, Some(why)) => Err(Refusal::CannotHost(why).into()),
    }
}

/// The caller's player, if they may take on another game here.
pub fn admit_player(tx: &Transaction<'_>, caller: &Caller) -> Result<Player> {
    if let Some(refusal) = tx.bar(caller, caller.user, &caller.roles)? {
        return Err(refusal.into());
    }
    let player = tx.enrol(caller)?;
    let cap = tx.db.server(caller.place.community())?.game_cap.unwrap_or(DEFAULT_GAME_CAP);
    require(tx.db.commitments(player.id, caller.place.community())?.1 < cap, Refusal::TooManyGames(cap))?;
    Ok(player)
}
