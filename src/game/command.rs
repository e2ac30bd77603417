//! Everything that can be asked of a hosted game.

use serde::{Deserialize, Serialize};

use super::ids::OfferId;
use super::offer::OfferKind;
use super::place::Place;
use super::player::Player;
use super::time::Period;
use crate::engine::{Cell, Move, Seat};

#[derive(Clone, Debug)]
pub enum Command {
    /// The first command: it asks for a thread, opens the lobby or starts the game.
    Open,

    /// Takes an open seat, or the one that the player was challenged to.
    Sit {
        seat: Seat,
        player: Player,
    },
    /// Declines a challenge, gives up a seat in a lobby or, for its creator, calls the lobby off.
    Decline {
        seat: Seat,
    },

    Play {
        seat: Seat,
        mv: Move,
    },
    ComputerPlay(Move),
    /// Picks a piece up, which under touch-move must then be played.
    Touch {
        seat: Seat,
        cell: Cell,
    },
    /// A player asks the computer about any position of the game.
    Consult,
    /// Adds a line from the present position to the seat's conditional moves.
    KeepPlan {
        seat: Seat,
        line: Vec<String>,
    },
    DropPlan {
        seat: Seat,
        line: Vec<String>,
    },

    /// `id` is an unused one, for the offer if it is new. Offering a draw that a rival has offered accepts it.
    Offer {
        seat: Seat,
        kind: OfferKind,
        id: OfferId,
    },
    /// Ends the game of a person who plays alone, since the computer has accepted their offer of a draw.
    DrawWithComputer {
        seat: Seat,
    },
    /// Whoever made an offer withdraws it by declining.
    Answer {
        seat: Seat,
        offer: OfferId,
        accepts: bool,
    },
    /// Adds to the clock of each of this seat's rivals.
    GiveTime {
        seat: Seat,
    },

    /// It is refused if the player was told of a consequence that no longer holds.
    Resign {
        seat: Seat,
        told: Consequence,
    },
    /// Takes the win from a rival who has let a game without a clock lie for too long.
    Claim {
        seat: Seat,
    },
    /// Takes a person out of the game in whatever state it is, as when they leave its tournament.
    Withdraw {
        seat: Seat,
    },

    /// Does what the time has brought: a reminder, the end of a lobby or a loss on time.
    Tick,
    /// Gives back a period in which nobody could move, or in which the mover could not know of their turn.
    Pause(Period),
    /// Tells of the vacation that the person in this seat has begun, if it pauses their clock.
    AnnounceVacation {
        seat: Seat,
    },
    EndVacation {
        seat: Seat,
    },

    /// The game's channel cannot be reached. It is put aside, unless it is to get a new thread.
    LoseChannel {
        new_thread: Option<Place>,
    },
    /// Gives the game its thread, or takes it up in another place.
    MoveTo(Place),

    Adjudicate(Ruling),
    /// Ends it with no result, because its tournament has been called off.
    Cancel,
    /// Takes a finished game out of the ratings and its series.
    Void,
    /// Corrects the half points that each seat carries from the earlier games of its series.
    Carry(Vec<u32>),
}

/// What resigning would come to. Buttons hold it, so a variant is never renamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Consequence {
    /// The game ends with no result.
    CallOff,
    /// The player is placed last, and the computer plays their seat.
    StandIn,
    Loss,
}

/// How a moderator ends a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    NoResult,
    Draw,
    Win(Seat),
}
