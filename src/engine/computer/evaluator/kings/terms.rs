//! The features by which a game with a king is judged. A seat's wait is the number of moves before its turn.

use crate::engine::board::Cell;
use crate::engine::computer::evaluator::weights::{Term, terms};
use crate::engine::rules::Kind;

const KINDS: usize = Kind::COUNT;
/// The danger to a king that one column of [`DANGER`] spans.
pub const DANGER_STEP: i32 = 8;

/// The ways to be attacked, the worst first.
#[derive(Clone, Copy)]
pub enum Threat {
    ByPawn,
    ByLesser,
    Unguarded,
    Guarded,
}

impl Threat {
    pub const COUNT: usize = 4;

    /// Its column of [`THREAT`].
    pub fn column(self, wait: usize) -> usize {
        Self::COUNT * wait + self as usize
    }
}

terms! {
    /// A piece's whole value on a cell, which is numbered as the first seat sees the board.
    CELL[KINDS][Cell::LIMIT] ~ 5;
    /// In the hand: the first of a kind, the second, and each further one.
    HELD[KINDS][3] ~ 25;
    /// By its moves to cells that no rival pawn attacks.
    FREEDOM[KINDS][48] ~ 3;
    /// With none of its own pawns ahead, and with no pawn at all.
    OPEN_ROAD[KINDS][2] ~ 10;
    /// Backed by a pawn, where no rival pawn can drive it off.
    OUTPOST[KINDS][1] ~ 12;
    /// By the king's moves to its own king, and to each rival's.
    OWN_KING[KINDS][10] ~ 4;
    RIVAL_KING[KINDS][10] ~ 4;
    /// By [`Threat::column`].
    THREAT[KINDS][3 * Threat::COUNT] ~ 14;
    /// By wait: for two pieces or more that stand to be lost.
    FORKED[1][3] ~ 30;
    /// Neither attacked nor guarded.
    LOOSE[KINDS][1] ~ 8;
    /// By the cells next to a rival's king that it attacks, from 1.
    SIEGE[KINDS][3] ~ 10;
    /// It can give check from a safe cell: on move, and not.
    CHECK[KINDS][2] ~ 16;
    /// The same from the hand.
    DROP_CHECK[KINDS][2] ~ 20;
    /// For sliders that see half the board: having two, and each pawn on one's own half.
    BISHOP_PAIR[1][1] ~ 20;
    BISHOP_PAWN[1][1] ~ 3;
    /// For each cell that a seat alone attacks, and each that it alone attacks twice.
    CONTROL[1][2] ~ 2;
    /// By wait.
    TEMPO[1][3] ~ 15;

    SUPPORTED[1][1] ~ 6;
    ISOLATED[1][1] ~ 8;
    DOUBLED[1][1] ~ 10;
    /// Beside another pawn, by its row.
    ABREAST[1][8] ~ 6;
    /// By the steps to promotion, from 1: for a pawn that no rival pawn can stop; with its next cell taken; with its
    /// road unwatched; and for each king's move between its next cell and its own king, or a rival's.
    PASSED[1][7] ~ 20;
    PASSED_BLOCKED[1][7] ~ 14;
    PASSED_FREE[1][7] ~ 20;
    PASSED_ESCORT[1][7] ~ 5;
    PASSED_CHASER[1][7] ~ 6;

    /// For each pawn just before a king, and one step further: in the middle, and on a wing.
    SHELTER[2][2] ~ 8;
    /// A king with none of its own pawns ahead.
    EXPOSED[1][1] ~ 14;
    /// By the cells next to a king: that are attacked and have no other guard; that are attacked twice and guarded
    /// less; and to which it can flee.
    WEAK[1][5] ~ 10;
    OUTNUMBERED[1][4] ~ 12;
    FLIGHTS[1][5] ~ 10;
    /// By all the signs of an attack on a king together.
    DANGER[1][33] ~ 3;
    /// With three seats, by the same for a rival's king, if the seat is its chief attacker: of the seat that moves
    /// next, and of the other. It is the attacker that gains by a mate, and not the bystander.
    ASSAULT[2][33] ~ 6;
    /// For each point of progress in the chase of a king that is nearly bare.
    HUNT[1][1] ~ 0;
    /// By the fewest moves in which one of its pieces could reach a zone that wins, from 0.
    ARRIVAL[1][12] ~ 30;
    /// By the checks that it still needs to win, from 1.
    CHECKS_LEFT[1][5] ~ 40;
}
