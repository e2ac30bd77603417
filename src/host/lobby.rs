//! Challenges and open lobbies.

use super::refusal::require;
use super::{Caller, Clock, Desk, Guest, Post, Refusal, Result};
use crate::computer::Level;
use crate::rules::{Seat, Variant};
use crate::session::Session;
use crate::session::clock::{MINUTE, Seconds};
use crate::store::{Chair, Closing, Duty, Game, GameId, News, Place, Player, RoleId, Server, State, Terms, UserId};

/// Open invitations for each person in one server.
const MAX_LOBBIES: u32 = 5;
/// Games at once for each person in one server, unless its moderators choose another number.
pub const DEFAULT_GAME_CAP: u32 = 50;
/// The least time between two pings of a server's lobby role.
const CALL_INTERVAL: Seconds = 30 * MINUTE;

/// What `/play` asks for.
#[derive(Clone, Debug)]
pub struct Challenge {
    pub variant: &'static Variant,
    pub guests: Vec<Guest>,
    /// Fills the seats that are left.
    pub computer: Option<Level>,
    pub side: Option<String>,
    pub clock: Option<Clock>,
    pub rated: Option<bool>,
    pub layout: Option<String>,
    pub thread: bool,
    pub touch: bool,
}

impl Challenge {
    /// An open lobby on the usual terms.
    pub fn open(variant: &'static Variant) -> Self {
        Self {
            variant,
            guests: Vec::new(),
            computer: None,
            side: None,
            clock: None,
            rated: None,
            layout: None,
            thread: false,
            touch: false,
        }
    }

    fn check(&self, caller: &Caller) -> Result<()> {
        let (guests, seats) = (&self.guests, self.variant.seats().len());
        require(guests.iter().all(|guest| guest.user != caller.user), Refusal::ChallengedSelf)?;
        require(guests.iter().all(|guest| !guest.is_bot), Refusal::ChallengedBot)?;
        require(!matches!(&guests[..], [a, b] if a.user == b.user), Refusal::ChallengedTwice)?;
        require(guests.len() < seats, Refusal::TooManyGuests(self.variant.title))?;
        require(self.computer.is_none() || guests.len() + 1 < seats, Refusal::NoSeatForComputer)?;
        require(caller.place.server.is_some() || guests.is_empty(), Refusal::ComputerOnly)?;
        require(!self.touch || self.variant.has_touch_rule(), Refusal::NoTouch)
    }

    fn terms(&self, server: &Server) -> Result<Terms> {
        let first_seat_wins = self.variant.is_first_player_win();
        let bar = (self.computer.map(|_| "with the computer"))
            .or(self.layout.as_ref().map(|_| "on a chosen `layout`"))
            .or(self
                .side
                .as_ref()
                .filter(|_| first_seat_wins)
                .map(|_| "with a chosen `side`, since White can force a win"));
        if let (Some(why), Some(true)) = (bar, self.rated) {
            return Err(Refusal::CannotBeRated(why).into());
        }
        Ok(Terms {
            clock: self.clock.or(server.clock).unwrap_or_default(),
            rated: self.rated.unwrap_or(bar.is_none()),
            touch: self.touch,
            seats_shown: self.side.is_some(),
            layout_chosen: self.layout.is_some(),
        })
    }

    fn side(&self) -> Result<Option<Seat>> {
        let unknown = || Refusal::NoSuchSide(self.variant.seat_names.join(", "));
        Ok(self.side.as_ref().map(|name| self.variant.seat_named(name).ok_or_else(unknown)).transpose()?)
    }
}

impl Desk<'_> {
    pub fn challenge(&mut self, caller: &Caller, mut challenge: Challenge) -> Result<Post> {
        challenge.check(caller)?;
        if caller.place.server.is_none() {
            challenge.computer.get_or_insert(Level::GENTLEST);
        }
        let (variant, server) = (challenge.variant, self.db.server(caller.place.server)?);
        let (terms, side) = (challenge.terms(&server)?, challenge.side()?);
        let setup =
            challenge.layout.as_ref().map_or(Ok(variant.deal(self.rng.u64(..))), |text| variant.read_layout(text));
        let session = setup.and_then(|setup| Session::new(variant, setup)).map_err(Refusal::from)?;

        let mut chairs = Vec::new();
        for guest in &challenge.guests {
            require(self.bar(caller, guest.user, &guest.roles)?.is_none(), Refusal::GuestCannotPlay)?;
            let player = self.db.enrol(guest.user, &guest.name, caller.place.server)?;
            chairs.push(Chair { player: Some(player), ..Chair::default() });
        }
        let spare = Chair { level: challenge.computer, accepted: challenge.computer.is_some(), ..Chair::default() };
        chairs.resize(variant.seats().len() - 1, spare);
        self.rng.shuffle(&mut chairs);
        let seat = side.map_or_else(|| self.rng.usize(..=chairs.len()), Seat::index);
        chairs.insert(seat, Chair { player: Some(self.enrol(caller)?), accepted: true, ..Chair::default() });

        let place = self.venue(caller, challenge.thread)?;
        self.open_lobby(caller, Game::new(session, place, terms, chairs, self.now))
    }

    /// Stores a new game with the caller as its host, and starts it if nobody has to answer.
    pub(super) fn open_lobby(&mut self, caller: &Caller, mut game: Game) -> Result<Post> {
        let host = self.admit(caller)?;
        if !is_ready(&game) {
            require(
                self.db.commitments(host.id, caller.place.server)?.0 < MAX_LOBBIES,
                Refusal::TooManyLobbies(MAX_LOBBIES),
            )?;
        }
        game.host = Some(host.id);
        game.deadline = Some(self.now + game.terms.clock.lobby_wait());
        self.db.add_game(&mut game)?;
        if game.place.channel.is_none() { self.post(game, Duty::Thread) } else { self.convene(game) }
    }

    /// Shows a lobby that has just got its channel, or starts its game.
    pub(super) fn convene(&mut self, game: Game) -> Result<Post> {
        if is_ready(&game) {
            return self.start(game);
        }
        let mut server = self.db.server(game.place.server)?;
        // A challenge pings those whom it names instead.
        let is_open = game.chairs.iter().all(|chair| chair.accepted || chair.is_empty());
        let call =
            server.lobby_role.filter(|_| is_open && server.called_at.is_none_or(|at| self.now - at >= CALL_INTERVAL));
        if let (Some(_), Some(id)) = (call, game.place.server) {
            server.called_at = Some(self.now);
            self.db.save_server(id, &server)?;
        }
        self.db.save_game(&game)?;
        self.post(game, Duty::Lobby { call })
    }

    fn start(&mut self, mut game: Game) -> Result<Post> {
        game.state = State::Live;
        self.next_turn(game, 0, News::Started)
    }

    /// Where the caller's new game will be: here, or in a new thread.
    pub(super) fn venue(&self, caller: &Caller, wants_thread: bool) -> Result<Place> {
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

    fn lobby(&self, caller: &Caller, id: GameId) -> Result<Game> {
        let game = self.game_in_server(caller, id)?;
        require(game.state == State::Lobby && game.place.channel.is_some(), Refusal::LobbyClosed)?;
        Ok(game)
    }

    /// Takes the seat that the caller was challenged to.
    pub fn accept(&mut self, caller: &Caller, id: GameId) -> Result<Post> {
        let game = self.lobby(caller, id)?;
        let seat = game.seat_of(caller.user).ok_or(Refusal::NotInvited)?;
        self.sit(caller, game, seat)
    }

    /// Takes an open seat, or the one that is kept for the caller.
    pub fn join(&mut self, caller: &Caller, id: GameId) -> Result<Post> {
        let game = self.lobby(caller, id)?;
        let open: Vec<Seat> = game.variant().seats().filter(|&seat| game.chair(seat).is_empty()).collect();
        let seat = game.seat_of(caller.user).or(self.rng.choice(open)).ok_or(Refusal::LobbyFull)?;
        self.sit(caller, game, seat)
    }

    fn sit(&mut self, caller: &Caller, mut game: Game, seat: Seat) -> Result<Post> {
        require(!game.chair(seat).accepted, Refusal::AlreadySeated)?;
        let player = self.admit(caller)?;
        let chair = game.chair_mut(seat);
        (chair.player, chair.accepted) = (Some(player), true);
        if is_ready(&game) {
            return self.start(game);
        }
        self.db.save_game(&game)?;
        self.post(game, Duty::Lobby { call: None })
    }

    /// Declines a challenge, gives up a seat, or, for the host, calls the lobby off.
    pub fn decline(&mut self, caller: &Caller, id: GameId) -> Result<Post> {
        let mut game = self.lobby(caller, id)?;
        let seat = game.seat_of(caller.user).ok_or(Refusal::NotInvited)?;
        let chair = game.chair(seat);
        if chair.player.as_ref().map(|player| player.id) == game.host {
            self.close(game, Closing::Cancelled)
        } else if chair.accepted && game.chairs.iter().any(Chair::is_empty) {
            // The lobby is open to anyone, so it can go on without them.
            *game.chair_mut(seat) = Chair::default();
            self.db.save_game(&game)?;
            self.post(game, Duty::Lobby { call: None })
        } else {
            self.close(game, Closing::Declined { seat: seat.index() })
        }
    }
}

fn is_ready(game: &Game) -> bool {
    game.chairs.iter().all(|chair| chair.accepted)
}
