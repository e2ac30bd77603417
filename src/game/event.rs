//! What has happened in a hosted game.

use serde::{Deserialize, Serialize};

use super::offer::OfferKind;
use crate::engine::Seat;

/// Events are stored as JSON until they are announced, so a later release must still read every variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    ThreadNeeded,
    LobbyOpened,
    SeatsChanged,
    Started,
    /// `ply` counts from 0.
    Moved {
        ply: usize,
    },
    /// The next move is one that this seat had planned.
    PlanFollowed {
        seat: Seat,
    },
    ComputerMoved {
        ply: usize,
    },
    /// Its move would be advice in a rated or tournament game that goes on.
    ComputerWaits,
    Offered {
        seat: Seat,
        kind: OfferKind,
    },
    /// By one of several who must.
    Accepted {
        seat: Seat,
        kind: OfferKind,
    },
    Declined {
        seat: Seat,
        kind: OfferKind,
    },
    Retracted {
        seat: Seat,
        kind: OfferKind,
    },
    /// To this seat's last turn.
    TakenBack {
        seat: Seat,
    },
    /// By this seat, to its rivals.
    TimeGiven {
        seat: Seat,
    },
    /// This seat's clock now stands still for a vacation.
    VacationBegun {
        seat: Seat,
    },
    /// The mover's time is running out or, without a clock, the rivals may now claim the game.
    ReminderDue,
    Resigned {
        seat: Seat,
    },
    TimedOut {
        seat: Seat,
    },
    PutAside,
    Resumed,
    /// With a result.
    Ended,
    CalledOff(CallOff),
    Voided,
}

/// Why a lobby or a game ended with no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CallOff {
    Declined {
        seat: Seat,
    },
    Cancelled,
    Expired,
    /// Someone left, or ran out of time, before their first move.
    Unbegun {
        seat: Seat,
    },
    Moderated,
}

impl Event {
    /// Whether someone is newly on move, and must be told.
    pub fn starts_turn(self) -> bool {
        use Event::{ComputerMoved, Moved, Resumed, Started, TakenBack};
        matches!(self, Started | Moved { .. } | ComputerMoved { .. } | TakenBack { .. } | Resumed)
    }

    /// The number of the move that it tells of.
    pub fn ply(self) -> Option<usize> {
        match self {
            Self::Moved { ply } | Self::ComputerMoved { ply } => Some(ply),
            _ => None,
        }
    }
}
