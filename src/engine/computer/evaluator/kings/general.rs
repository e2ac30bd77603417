//! The weights from which every game without drops starts. They name roles, not kinds, so one set serves every board.

use crate::engine::computer::evaluator::phased::Phased;
use crate::engine::computer::score::Score;

/// What a piece is to the evaluation: a leaper, or a slider of one of three sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Leaper,
    Minor,
    Major,
    Grand,
}

#[derive(Clone, Copy, Debug)]
pub struct PieceWeights {
    pub base: Phased,
    /// From the rim to the centre.
    pub central: Phased,
    /// On its own first row.
    pub at_home: Phased,
    /// From the first row to the last.
    pub advanced: Phased,
    /// For each doubling of its moves.
    pub freedom: Phased,
    /// With none of its own pawns ahead, and with no pawn at all.
    pub open_road: [Phased; 2],
    /// Backed by a pawn, where no rival pawn can drive it off.
    pub outpost: Phased,
    /// For each king's move between it and its own king.
    pub astray: Phased,
    /// The danger that it adds by bearing on a rival's court, and by having a safe check.
    pub siege: Score,
    pub check: Score,
}

#[derive(Clone, Copy, Debug)]
pub struct General {
    /// In percent of a piece's value, and of a pawn's.
    pub piece: Phased,
    pub pawn: Phased,
    /// By role.
    pub pieces: [PieceWeights; 4],
    /// Where a bishop sees half the board: for having both, and for each pawn on a bishop's own half.
    pub bishop_pair: Phased,
    pub bishop_pawn: Phased,

    pub pawn_central: Phased,
    pub pawn_wing: Phased,
    /// By the steps to promotion, from 1: for any pawn, and for one that no rival pawn can stop.
    pub pawn_advance: [Phased; 5],
    pub passed: [Phased; 5],
    /// In percent of that: with its next cell taken, with its road unwatched, and for each king's move between its
    /// next cell and its own king, or a rival's.
    pub passed_blocked: Phased,
    pub passed_free: Phased,
    pub passed_escort: Phased,
    pub passed_chaser: Phased,
    pub doubled: Phased,
    pub isolated: Phased,
    pub supported: Phased,
    /// Beside another pawn, and the same for each row that it has come.
    pub abreast: [Phased; 2],

    pub king_central: Phased,
    /// On its first row: in the middle, beside it, on a wing and in a corner.
    pub king_home: [Phased; 4],
    /// For each row that it has come.
    pub king_row: Phased,
    /// For each pawn just before it, and one step further: in the middle, and on a wing.
    pub shelter: [[Phased; 2]; 2],
    /// With none of its own pawns ahead.
    pub king_exposed: Phased,
    /// Danger to a king: to begin with, for each attack on its court, for each attacked cell there that it alone
    /// guards, for each pawn of its shelter, and with no grand piece against it.
    pub danger: Score,
    pub danger_hit: Score,
    pub danger_weak: Score,
    pub danger_shelter: Score,
    pub danger_no_grand: Score,
    /// In percent of the danger, which is then squared.
    pub danger_cost: Phased,

    /// For a seat that is not on move, and for one that is: a piece attacked by a pawn, or by a lesser piece, and
    /// an attacked piece or pawn that nothing guards.
    pub harried: [Phased; 2],
    pub outranked: [Phased; 2],
    pub loose_piece: [Phased; 2],
    pub loose_pawn: [Phased; 2],
    pub tempo: Phased,
}

/// Fitted in chess, by least squares against Stockfish's scores: see `docs/computer.md`.
pub const GENERAL: General = General {
    piece: Phased(97, 116),
    pawn: Phased(71, 104),
    pieces: [
        PieceWeights {
            base: Phased(11, -4),
            central: Phased(50, 43),
            at_home: Phased(12, -9),
            advanced: Phased(16, 0),
            freedom: Phased(23, 26),
            open_road: [Phased(-5, 3), Phased(-2, -19)],
            outpost: Phased(28, 4),
            astray: Phased(-1, -3),
            siege: 26,
            check: 49,
        },
        PieceWeights {
            base: Phased(7, -2),
            central: Phased(4, 17),
            at_home: Phased(-12, 2),
            advanced: Phased(-5, -2),
            freedom: Phased(22, 20),
            open_road: [Phased(-1, 5), Phased(2, -15)],
            outpost: Phased(22, 6),
            astray: Phased(3, -4),
            siege: 27,
            check: 19,
        },
        PieceWeights {
            base: Phased(-18, -2),
            central: Phased(24, 3),
            at_home: Phased(15, -5),
            advanced: Phased(11, 23),
            freedom: Phased(39, 40),
            open_road: [Phased(9, 16), Phased(28, 14)],
            outpost: Phased(-3, 4),
            astray: Phased(0, 5),
            siege: 20,
            check: 46,
        },
        PieceWeights {
            base: Phased(3, 3),
            central: Phased(-16, 34),
            at_home: Phased(-5, -6),
            advanced: Phased(-10, 14),
            freedom: Phased(35, 31),
            open_road: [Phased(2, 13), Phased(-9, 8)],
            outpost: Phased(9, 7),
            astray: Phased(-6, 16),
            siege: 18,
            check: 40,
        },
    ],
    bishop_pair: Phased(47, 54),
    bishop_pawn: Phased(-7, -4),
    pawn_central: Phased(34, -12),
    pawn_wing: Phased(6, -9),
    pawn_advance: [Phased(23, 49), Phased(20, 26), Phased(8, 1), Phased(-8, -3), Phased(-8, -9)],
    passed: [Phased(66, 143), Phased(32, 90), Phased(13, 58), Phased(-2, 24), Phased(-8, 4)],
    passed_blocked: Phased(-38, -32),
    passed_free: Phased(22, 56),
    passed_escort: Phased(-1, -12),
    passed_chaser: Phased(-4, 34),
    doubled: Phased(-14, -23),
    isolated: Phased(-14, 1),
    supported: Phased(14, 3),
    abreast: [Phased(6, -1), Phased(2, 5)],
    king_central: Phased(-2, 78),
    king_home: [Phased(13, -4), Phased(3, 6), Phased(30, 3), Phased(32, -10)],
    king_row: Phased(-27, 16),
    shelter: [[Phased(8, -6), Phased(-15, 10)], [Phased(17, 8), Phased(7, -5)]],
    king_exposed: Phased(-6, -4),
    danger: 19,
    danger_hit: 7,
    danger_weak: 10,
    danger_shelter: -12,
    danger_no_grand: -46,
    danger_cost: Phased(107, 19),
    harried: [Phased(-77, -59), Phased(-55, -30)],
    outranked: [Phased(-63, -46), Phased(-47, -25)],
    loose_piece: [Phased(-52, -48), Phased(-21, -23)],
    loose_pawn: [Phased(-23, -30), Phased(-15, -21)],
    tempo: Phased(20, 16),
};
