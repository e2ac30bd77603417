//! What a hosted game holds, and what can be asked about it.

use super::clock::Clock;
use super::ids::{GameId, PlayerId, TournamentId, UserId};
use super::offer::{Offer, OfferKind};
use super::place::Place;
use super::plan::Plan;
use super::player::Player;
use super::seating::{Occupant, SeatState};
use super::time::Moment;
use super::time_control::TimeControl;
use crate::engine::{Cell, Level, Move, Seat, Session, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Lobby,
    Live,
    /// Its channel is gone or shut to the bot. It counts for nothing unless it is taken up again.
    Aside,
    Over,
    /// It ended with no result.
    Aborted,
}

/// What the players agree to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Terms {
    pub time_control: TimeControl,
    pub rated: bool,
    pub touch: bool,
    pub no_takebacks: bool,
    /// The seats were chosen or follow from an earlier game, so the lobby may name them.
    pub seats_shown: bool,
    /// It starts from a layout or a position that its creator gave.
    pub layout_chosen: bool,
}

/// How a game came about. It never changes.
#[derive(Clone, Copy, Debug)]
pub struct Origin {
    pub id: GameId,
    pub created_at: Moment,
    /// Who opened its lobby.
    pub creator: Option<PlayerId>,
    /// The game of which it is the rematch.
    pub follows: Option<GameId>,
    pub tournament: Option<TournamentId>,
}

/// All that commands change besides the moves. A game lends it out to be stored, but never to be changed.
#[derive(Clone, Debug)]
pub struct Progress {
    pub state: State,
    /// Rises whenever a new board makes the last one stale.
    pub serial: u32,
    pub place: Place,
    pub terms: Terms,
    /// In the order of play.
    pub seats: Vec<SeatState>,
    pub clock: Clock,
    /// The present turn has had its reminder.
    pub reminded: bool,
    /// At most one of each kind.
    pub offers: Vec<Offer>,
    /// The piece that touch-move binds the mover to.
    pub touched: Option<Cell>,
    /// By a hint or a takeback, so that it is no level beaten.
    pub assisted: bool,
    pub ended_at: Option<Moment>,
    pub voided: bool,
}

impl Progress {
    pub(super) fn clear_offers_and_plans(&mut self) {
        self.offers.clear();
        self.seats.iter_mut().for_each(|seat| seat.plan = Plan::default());
    }
}

/// A game with who plays it, where, and by when. Only [`HostedGame::apply`] changes it.
#[derive(Clone, Debug)]
pub struct HostedGame {
    pub(super) origin: Origin,
    pub(super) session: Session,
    pub(super) progress: Progress,
}

impl HostedGame {
    /// A game that waits for [`super::Command::Open`]. It takes one [`SeatState`] for each of the session's seats.
    pub fn new(origin: Origin, session: Session, place: Place, terms: Terms, seats: Vec<SeatState>) -> Self {
        let progress = Progress {
            state: State::Lobby,
            serial: 0,
            place,
            terms,
            clock: Clock::new(terms.time_control, seats.len(), origin.created_at),
            seats,
            reminded: false,
            offers: Vec::new(),
            touched: None,
            assisted: false,
            ended_at: None,
            voided: false,
        };
        Self { origin, session, progress }
    }

    /// A game as it was stored, unless its parts do not fit together.
    pub fn restore(origin: Origin, session: Session, progress: Progress) -> Option<Self> {
        let seats = session.variant().seats().len();
        let fits = progress.seats.len() == seats
            && progress.clock.allowances.len() == seats
            && progress.clock.times.len() <= session.plies().len()
            && progress.offers.iter().all(|offer| offer.seat.index() < seats)
            && (progress.state != State::Over || session.outcome().is_some());
        fits.then_some(Self { origin, session, progress })
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn id(&self) -> GameId {
        self.origin.id
    }

    pub fn variant(&self) -> &Variant {
        self.session.variant()
    }

    pub fn state(&self) -> State {
        self.progress.state
    }

    pub fn serial(&self) -> u32 {
        self.progress.serial
    }

    pub fn place(&self) -> Place {
        self.progress.place
    }

    pub fn terms(&self) -> Terms {
        self.progress.terms
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.state(), State::Over | State::Aborted)
    }

    pub fn seats(&self) -> impl DoubleEndedIterator<Item = Seat> + ExactSizeIterator + Clone + use<> {
        Seat::all(self.progress.seats.len())
    }

    /// In the order of play.
    pub fn occupants(&self) -> impl Iterator<Item = &Occupant> {
        self.progress.seats.iter().map(|seat| &seat.occupant)
    }

    pub fn occupant(&self, seat: Seat) -> &Occupant {
        self.occupants().nth(seat.index()).unwrap_or(&Occupant::Nobody)
    }

    pub(super) fn seat_mut(&mut self, seat: Seat) -> &mut SeatState {
        &mut self.progress.seats[seat.index()]
    }

    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        self.seats().find(|&seat| self.occupant(seat).user() == Some(user))
    }

    pub fn seat_of_player(&self, id: PlayerId) -> Option<Seat> {
        self.seats().find(|&seat| self.occupant(seat).player().is_some_and(|player| player.id == id))
    }

    /// The seats of the people who have neither left nor been put out.
    pub fn people_in_play(&self) -> Vec<Seat> {
        let is_in_play = |&seat: &Seat| {
            matches!(self.occupant(seat), Occupant::Person(_) | Occupant::Invited(_))
                && self.session.position().fallen() != Some(seat)
        };
        self.seats().filter(is_in_play).collect()
    }

    /// The seat for which one screen acts: the person on move, or else the first who is in play.
    pub fn seat_at_screen(&self) -> Option<Seat> {
        let people = self.people_in_play();
        self.to_move().filter(|seat| people.contains(seat)).or(people.first().copied())
    }

    pub(super) fn rivals_of(&self, seat: Seat) -> Vec<Seat> {
        self.people_in_play().into_iter().filter(|&other| other != seat).collect()
    }

    pub(super) fn has_everyone_moved(&self) -> bool {
        self.seats().all(|seat| self.session.has_moved(seat))
    }

    /// Whether its result goes into the ratings.
    pub fn counts(&self) -> bool {
        self.terms().rated && self.has_everyone_moved()
    }

    pub fn to_move(&self) -> Option<Seat> {
        self.session.to_move().filter(|_| self.state() == State::Live)
    }

    /// The person whose move it is.
    pub fn mover(&self) -> Option<&Player> {
        match self.occupant(self.to_move()?) {
            Occupant::Person(player) => Some(player),
            _ => None,
        }
    }

    /// The computer's level, when it is the computer's move and the game has a channel to make it in.
    pub fn computer_to_move(&self) -> Option<Level> {
        self.occupant(self.to_move()?).level().filter(|_| self.place().exists())
    }

    /// Whether it is this person's move, or their turn to answer a challenge.
    pub fn waits_for(&self, user: UserId) -> bool {
        let is_invited = self.seat_of(user).is_some_and(|seat| !self.occupant(seat).is_seated());
        (is_invited && self.state() == State::Lobby) || self.mover().is_some_and(|mover| mover.user == Some(user))
    }

    /// The legal moves that touch-move leaves open.
    pub fn allowed_moves(&self) -> Vec<Move> {
        let is_allowed = |mv: &Move| self.progress.touched.is_none_or(|cell| mv.origin() == Some(cell));
        self.session.legal().iter().copied().filter(is_allowed).collect()
    }

    pub fn offer(&self, kind: OfferKind) -> Option<&Offer> {
        self.progress.offers.iter().find(|offer| offer.kind == kind)
    }
}
