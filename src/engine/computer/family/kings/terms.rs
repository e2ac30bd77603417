//! The features of a game with a king. A seat's wait is the number of moves before its turn.

use crate::engine::computer::network::{Term, terms};
use crate::engine::rules::Kind;

const KINDS: usize = Kind::COUNT;

/// The ways to be attacked, the worst first.
#[derive(Clone, Copy, PartialEq, Eq)]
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

/// Who is shown an attack on a king: the defender, if the attacker moves next and if it moves last, and among three
/// the attacker too, since it gains by a mate and the bystander does not.
pub const DEFENDER: [usize; 2] = [0, 1];
const PARTIES: usize = 4;

/// The row of an attack by a kind, as one party is shown it.
#[inline(always)]
pub fn party_row(party: usize, kind: Kind) -> usize {
    party * KINDS + kind.index()
}

terms! {
    /// By wait.
    TEMPO[1][3];
    /// A piece, by its moves to cells that no rival pawn attacks.
    FREEDOM[KINDS][40];
    /// By [`Threat::column`].
    THREAT[KINDS][3 * Threat::COUNT];
    /// Neither attacked nor guarded.
    LOOSE[KINDS][1];
    /// By the king's moves to its own king, from 1.
    GUARD[KINDS][NEAR];
    /// By half the cells that a seat alone attacks, and by those that it alone attacks twice.
    CONTROL[2][24];

    /// A pawn that no rival pawn can stop, by its steps to promotion from 1: blocked, watched and free; and by the
    /// king's moves from its next cell to its own king, and to a rival's.
    PASSED[6][3];
    ESCORT[6][6];
    CHASER[6][6];

    /// By [`party_row`]: a piece by the king's moves to a rival's king, from 1; by the cells next to that king which it
    /// attacks, from 1; and with a safe check on move and off it, from the board and from the hand.
    APPROACH[PARTIES * KINDS][NEAR];
    SIEGE[PARTIES * KINDS][3];
    CHECK[PARTIES * KINDS][2];
    DROP_CHECK[PARTIES * KINDS][2];
    /// By the pieces in the rivals' hands, pawns aside.
    ARSENAL[1][7];
    /// A king, as its owner is shown it and, among three, the next seat and the last. By the cells next to it: that are
    /// attacked and have no other guard; that are attacked twice and guarded less; to which it can flee; that are empty
    /// with no other guard; and that lie ahead and hold its pawns.
    WEAK[3][5];
    OUTNUMBERED[3][4];
    FLIGHTS[3][6];
    HOLES[3][7];
    SHELTER[3][4];

    /// By the fewest moves in which one of its pieces could reach a zone that wins, from 0.
    ARRIVAL[1][12];
    /// By the checks that it still needs to win, from 1.
    CHECKS_LEFT[1][5];
}

/// Beyond so many king's moves, a piece is not near a king.
pub const NEAR: usize = 3;
