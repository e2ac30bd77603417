//! Chess.

use std::sync::LazyLock;

use super::Kind;
use super::kings::{Castling, Gait, Judge, Material, Pawns, Rules, Tables};
use crate::board::stride::{DIAGONALS, KNIGHT_LEAPS, ORTHOGONALS};
use crate::board::{Board, Naming};

pub static CHESS: LazyLock<Tables> = LazyLock::new(|| Tables::new(rules()));

pub fn rules() -> Rules {
    Rules {
        board: Board::squares(8, 8, Naming::Algebraic),
        seats: 2,
        array: "RNBQKBNR",
        pieces: vec![
            (Kind::King, vec![Gait::leaps(ORTHOGONALS), Gait::leaps(DIAGONALS)]),
            (Kind::Queen, vec![Gait::slides(ORTHOGONALS), Gait::slides(DIAGONALS)]),
            (Kind::Rook, vec![Gait::slides(ORTHOGONALS)]),
            (Kind::Bishop, vec![Gait::slides(DIAGONALS)]),
            (Kind::Knight, vec![Gait::leaps(KNIGHT_LEAPS)]),
        ],
        pawns: Pawns::ORTHODOX,
        castling: Some(Castling { short: 2, long: 2 }),
        judge: Judge::Duel,
        material: Material::Chess,
    }
}
