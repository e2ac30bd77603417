//! A hosted game: its session, with who plays it, where, and by when.

use super::db::stored_as_words;
use super::{ChannelId, GameId, MessageId, Player, PlayerId, RatingChange, ServerId, TournamentId, UserId};
use crate::board::Cell;
use crate::computer::Level;
use crate::rules::{Move, Seat, Variant};
use crate::session::clock::{Clock, DAY, Seconds};
use crate::session::{Departures, Session};

/// With no clock, the rivals may claim a game whose turn has lasted this long.
const IDLE_LIMIT: Seconds = 30 * DAY;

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

stored_as_words!(State { Lobby = "lobby", Live = "live", Aside = "aside", Over = "over", Aborted = "aborted" });

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// `None` in direct messages.
    pub server: Option<ServerId>,
    /// `None` while a game's thread is still owed.
    pub channel: Option<ChannelId>,
    /// The channel that holds the thread, if this is one.
    pub parent: Option<ChannelId>,
    /// A private thread.
    pub is_private: bool,
}

impl Place {
    /// The channel whose permissions apply, and in which a thread beside this place would be made.
    pub fn root(self) -> Option<ChannelId> {
        self.parent.or(self.channel)
    }

    /// A thread that is yet to be made, in this channel or beside this thread.
    pub fn new_thread(self) -> Self {
        Self { server: self.server, channel: None, parent: self.root(), is_private: false }
    }
}

/// What is settled before a game starts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Terms {
    pub clock: Clock,
    pub rated: bool,
    pub touch: bool,
    /// The seats were chosen or follow from an earlier game, so the lobby may name them.
    pub seats_shown: bool,
    pub layout_chosen: bool,
}

/// Who sits in one seat: a person, the computer, the computer in a person's stead, or nobody yet.
#[derive(Clone, Debug, Default)]
pub struct Chair {
    pub player: Option<Player>,
    pub level: Option<Level>,
    pub accepted: bool,
    /// 0 for the first to leave.
    pub departure: Option<u8>,
    /// Offers made since this seat last moved.
    pub offers: u8,
    /// Half points from the earlier games of a series.
    pub carried: u32,
    pub rating_change: Option<RatingChange>,
}

impl Chair {
    pub fn is_empty(&self) -> bool {
        self.player.is_none() && self.level.is_none()
    }

    pub fn user(&self) -> Option<UserId> {
        self.player.as_ref()?.user
    }
}

#[derive(Clone, Debug)]
pub struct Game {
    pub id: GameId,
    pub session: Session,
    pub state: State,
    /// Rises whenever a new board makes the last one stale.
    pub serial: u32,
    pub place: Place,
    pub terms: Terms,
    /// In seat order.
    pub chairs: Vec<Chair>,
    /// Who opened the lobby.
    pub host: Option<PlayerId>,
    pub follows: Option<GameId>,
    pub tournament: Option<TournamentId>,
    /// By a hint or a takeback, so that it is no level beaten.
    pub assisted: bool,
    /// The pawn that touch-move binds the player to.
    pub touched: Option<Cell>,
    pub created_at: Seconds,
    pub turn_at: Seconds,
    pub deadline: Option<Seconds>,
    pub reminded: bool,
    pub ended_at: Option<Seconds>,
    pub voided: bool,
    /// Its latest known message, and the serial that it shows.
    pub message: Option<(MessageId, u32)>,
}

impl Game {
    /// A lobby, whose id is given when it is stored.
    pub fn new(session: Session, place: Place, terms: Terms, chairs: Vec<Chair>, now: Seconds) -> Self {
        Self {
            id: GameId(0),
            session,
            state: State::Lobby,
            serial: 0,
            place,
            terms,
            chairs,
            host: None,
            follows: None,
            tournament: None,
            assisted: false,
            touched: None,
            created_at: now,
            turn_at: now,
            deadline: None,
            reminded: false,
            ended_at: None,
            voided: false,
            message: None,
        }
    }

    pub fn variant(&self) -> &'static Variant {
        self.session.variant()
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.state, State::Over | State::Aborted)
    }

    pub fn chair(&self, seat: Seat) -> &Chair {
        &self.chairs[seat.index()]
    }

    pub fn chair_mut(&mut self, seat: Seat) -> &mut Chair {
        &mut self.chairs[seat.index()]
    }

    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        self.variant().seats().find(|&seat| self.chair(seat).user() == Some(user))
    }

    /// The seats of the people who have neither left nor been put out.
    pub fn people_in_play(&self) -> Vec<Seat> {
        let is_person = |&seat: &Seat| self.chair(seat).player.is_some() && self.chair(seat).departure.is_none();
        self.variant()
            .seats()
            .filter(is_person)
            .filter(|&seat| self.session.position().fallen() != Some(seat))
            .collect()
    }

    pub fn departures(&self) -> Departures {
        let mut left: Vec<Seat> = self.variant().seats().filter(|&seat| self.chair(seat).departure.is_some()).collect();
        left.sort_by_key(|&seat| self.chair(seat).departure);
        Departures(left)
    }

    pub fn to_move(&self) -> Option<Seat> {
        self.session.to_move().filter(|_| self.state == State::Live)
    }

    /// The person whose move it is.
    pub fn mover(&self) -> Option<&Player> {
        self.to_move().map(|seat| self.chair(seat)).filter(|chair| chair.level.is_none())?.player.as_ref()
    }

    /// Whether it is this person's move, or their turn to answer a challenge.
    pub fn waits_for(&self, user: UserId) -> bool {
        let is_invited =
            self.seat_of(user).is_some_and(|seat| self.state == State::Lobby && !self.chair(seat).accepted);
        is_invited || self.mover().is_some_and(|mover| mover.user == Some(user))
    }

    /// The computer's level, when it is the computer's move.
    pub fn computer_to_move(&self) -> Option<Level> {
        self.chair(self.to_move()?).level
    }

    /// The legal moves that touch-move leaves open.
    pub fn allowed_moves(&self) -> Vec<Move> {
        self.session.legal().iter().copied().filter(|mv| self.touched.is_none_or(|cell| mv.from == cell)).collect()
    }

    /// When the mover's vacation ends, if it stops this game's clock.
    pub fn paused_until(&self) -> Option<Seconds> {
        Some(self.mover()?.vacation.away.filter(|_| self.terms.clock.pauses_for_vacation())?.1)
    }

    /// From when the rivals may claim a game that has no clock.
    pub fn claimable_at(&self) -> Option<Seconds> {
        (self.mover().is_some() && self.deadline.is_none()).then_some(self.turn_at + IDLE_LIMIT)
    }

    /// When the game next needs looking at, though nobody does anything.
    pub fn wake_at(&self) -> Option<Seconds> {
        match self.state {
            _ if self.place.channel.is_none() => None,
            State::Lobby => self.deadline,
            State::Live if self.reminded => self.paused_until().or(self.deadline),
            State::Live => {
                let reminder = self.deadline.map(|deadline| deadline - self.terms.clock.warning().unwrap_or(DAY));
                self.paused_until().or(reminder).or(self.claimable_at())
            }
            _ => None,
        }
    }
}
