//! Chess.

use std::sync::LazyLock;

use super::kings::{Castling, Gait, Judge, Pawns, Position, Rules, Tables};
use super::{Game, Kind, Reason};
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
        dead: insufficient_material,
    }
}

/// Kings alone, one knight in all, or bishops that all stand on one colour.
fn insufficient_material(position: &Position) -> Option<Reason> {
    let (mut knights, mut bishops) = (0, [false; 2]);
    for cell in position.occupied() {
        let site = position.board().site(cell);
        match position.kind(cell)? {
            Kind::King => {}
            Kind::Knight => knights += 1,
            Kind::Bishop => bishops[(site.x + site.y) as usize % 2] = true,
            _ => return None,
        }
    }
    (knights + usize::from(bishops[0]) + usize::from(bishops[1]) <= 1).then_some(Reason::InsufficientMaterial)
}
