//! Jester's Game, and Noris Chess, its forerunner on another board.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::Kind::{Bishop, Jester, King, Knight, Queen, Rook};
use super::kings::{Castling, Gait, Judge, Material, Pawns, Rules, Tables};
use crate::board::stride::{ALTITUDES, FAR_RING, FORWARD_ALTITUDES, NEAR_RING, SAME_COLOUR};
use crate::board::{Board, Naming, Parity};

pub static JESTER: LazyLock<Tables> = LazyLock::new(|| {
    let rows = [(0, 4), (0, 4), (0, 5), (0, 6), (0, 8), (0, 7), (0, 6), (0, 5), (4, 4)];
    Tables::new(rules(Board::triangles(&rows, Parity::Odd, Naming::Jester), 4..=8))
});

pub static NORIS: LazyLock<Tables> = LazyLock::new(|| {
    let rows = [(0, 4), (0, 4), (0, 4), (0, 5), (0, 8), (0, 8), (0, 7), (0, 6), (3, 5)];
    Tables::new(rules(Board::triangles(&rows, Parity::Even, Naming::Jester), 5..=9))
});

/// `rival_pawn_rows` are those in which rival pawns start.
fn rules(board: Board, rival_pawn_rows: RangeInclusive<i32>) -> Rules {
    let (rook, bishop) = (Gait::slides(ALTITUDES), Gait::slides(SAME_COLOUR));
    let (near, far) = (Gait::leaps(NEAR_RING), Gait::leaps(FAR_RING));
    Rules {
        board,
        seats: 3,
        array: "RNBQKBJNR",
        pieces: vec![
            (King, vec![Gait::leaps(ALTITUDES), Gait::leaps(SAME_COLOUR)]),
            (Queen, vec![rook, bishop]),
            (Rook, vec![rook]),
            (Bishop, vec![bishop]),
            (Knight, vec![near, far]),
            (Jester, vec![rook, bishop, near, far]),
        ],
        pawns: Pawns {
            steps: FORWARD_ALTITUDES,
            sideways_on: Some(rival_pawn_rows),
            promote_to: &[Queen, Knight, Jester],
            ..Pawns::ORTHODOX
        },
        castling: Some(Castling { short: 2, long: 2 }),
        judge: Judge::Jester,
        material: Material::BareKings,
    }
}
