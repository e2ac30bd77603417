//! How a game with a king ends, as its file states it.

use serde::Deserialize;

use crate::engine::board::CellSet;
use crate::engine::rules::{Kind, Reason, Seat};

/// The three ways to judge the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judge {
    Duel,
    /// The first of three to lose is out, and leaves the army to an heir.
    Annexation,
    /// The first mate ends it, both rivals are judged after every move, and the result is in points.
    Jester,
}

/// What an event means for the seat to which it happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Fate {
    Win,
    Draw,
    Loss,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GoalEvent {
    /// A piece of one of these kinds stands in the zone.
    Arrival(Vec<Kind>, CellSet),
    /// The seat has given check so often.
    Checks(u8),
    /// The seat has no piece of these kinds left, on the board or in its hand.
    Extinction(Vec<Kind>),
}

/// An ending that can come while there are still moves.
#[derive(Clone, Debug)]
pub struct Goal {
    pub event: GoalEvent,
    pub fate: Fate,
    /// By seat: whether it holds for that one.
    pub seats: [bool; 3],
    /// The others get one move in which to draw level.
    pub has_reply: bool,
}

impl Goal {
    pub fn reason(&self) -> Reason {
        match self.event {
            GoalEvent::Arrival(..) => Reason::Arrival,
            GoalEvent::Checks(_) => Reason::Checks,
            GoalEvent::Extinction(_) if self.fate == Fate::Win => Reason::Giveaway,
            GoalEvent::Extinction(_) => Reason::Extinction,
        }
    }
}

/// What counts as too little to win with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    /// A king alone.
    BareKings,
    /// Whatever could not mate in chess.
    Chess,
    /// With no kings: pieces that can never meet a rival's.
    Apart,
    /// Nothing, since a king alone can win.
    Any,
}

/// Lengths are in rounds: one move for each seat in play.
#[derive(Clone, Debug)]
pub struct End {
    pub judge: Judge,
    /// By the seat that has no move.
    pub on_mate: [Fate; 3],
    pub on_stalemate: [Fate; 3],
    /// By the seat whose move repeats the position.
    pub on_repetition: [Fate; 3],
    pub goals: Vec<Goal>,
    pub material: Material,
    /// The file asks for draws by insufficient material, but what that is in this game is not known.
    pub is_material_ignored: bool,
    /// How often one position must stand.
    pub repetition: Option<u16>,
    pub perpetual_check_loses: bool,
    /// With no capture, pawn move or annexation.
    pub no_progress: Option<u16>,
    /// That are left to mate in, once a king stands alone.
    pub lone_king: Option<u16>,
    /// The points that save a player when both kings stand in their promotion zones.
    pub impasse: Option<u16>,
    pub move_limit: Option<u16>,
}

impl End {
    pub fn goals_of(&self, seat: Seat) -> impl Iterator<Item = &Goal> {
        self.goals.iter().filter(move |goal| goal.seats[seat.index()])
    }

    /// How many checks by a seat end the game.
    pub fn checks(&self, seat: Seat) -> Option<u8> {
        self.goals_of(seat)
            .filter_map(|goal| if let GoalEvent::Checks(count) = goal.event { Some(count) } else { None })
            .min()
    }

    pub fn counts_checks(&self) -> bool {
        self.goals.iter().any(|goal| matches!(goal.event, GoalEvent::Checks(_)))
    }

    /// Whether a rival of this seat has a goal with which to draw level.
    pub fn can_be_answered(&self, seat: Seat, seats: usize) -> bool {
        Seat::all(seats).any(|rival| rival != seat && self.goals_of(rival).next().is_some())
    }
}
