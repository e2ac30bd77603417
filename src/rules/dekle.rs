//! George Dekle's games on triangles: Triangular Chess, and Tri-Chess for two and for three.

use std::sync::LazyLock;

use super::Kind::{Bishop, Cardinal, Chancellor, King, Knight, Queen, Rook, Unicorn};
use super::kings::{Castling, Gait, Judge, Material, Pawns, Rules, Tables};
use crate::board::stride::{ALTITUDES, DOWN_EDGE_ALTITUDES, FAR_RING, LANES, NEAR_RING, UP_EDGE_ALTITUDES};
use crate::board::{Board, Naming, Parity, Shape};

pub static TRIANGULAR: LazyLock<Tables> = LazyLock::new(|| Tables::new(triangular()));
pub static TRI_CHESS: LazyLock<Tables> = LazyLock::new(|| Tables::new(tri_chess()));
pub static TRI_CHESS_3: LazyLock<Tables> = LazyLock::new(|| Tables::new(tri_chess_3()));

const PAWNS: Pawns = Pawns { edge_step: true, promote_to: &[Queen, Rook, Bishop, Knight, Unicorn], ..Pawns::ORTHODOX };
const NEAR: Gait = Gait::leaps(NEAR_RING);
const FAR: Gait = Gait::leaps(FAR_RING);
const TRI_BISHOP: Gait = Gait::slides(ALTITUDES);
const TRI_ROOK: Gait = Gait::slides(LANES);
const TRI_KING: [Gait; 2] = [Gait::leaps(ALTITUDES), Gait::steps(2, LANES)];

fn triangular() -> Rules {
    let (up_edges, down_edges) = (Gait::slides(UP_EDGE_ALTITUDES), Gait::slides(DOWN_EDGE_ALTITUDES));
    Rules {
        board: Board::triangles(&[4, 5, 6, 7, 7, 6, 5, 4].map(|most| (0, most)), Parity::Even, Naming::Lanes),
        seats: 2,
        array: "RNBQUKBNR",
        pieces: vec![
            (King, vec![Gait::leaps(ALTITUDES)]),
            (Queen, vec![Gait::slides(ALTITUDES)]),
            (Rook, vec![up_edges.only_from(Shape::Up), down_edges.only_from(Shape::Down)]),
            (Bishop, vec![down_edges.only_from(Shape::Up), up_edges.only_from(Shape::Down)]),
            (Knight, vec![FAR]),
            (Unicorn, vec![NEAR]),
        ],
        pawns: PAWNS,
        castling: Some(Castling { short: 2, long: 3 }),
        judge: Judge::Duel,
        material: Material::BareKings,
    }
}

fn tri_chess() -> Rules {
    let pieces = vec![
        (King, TRI_KING.to_vec()),
        (Queen, vec![TRI_BISHOP, TRI_ROOK]),
        (Rook, vec![TRI_ROOK]),
        (Bishop, vec![TRI_BISHOP]),
        (Knight, vec![FAR]),
        (Unicorn, vec![NEAR]),
    ];
    Rules { pieces, ..triangular() }
}

fn tri_chess_3() -> Rules {
    let rows = [(0, 4), (0, 4), (0, 4), (0, 5), (0, 6), (0, 7), (0, 10), (0, 10), (0, 9), (0, 8), (5, 7)];
    Rules {
        board: Board::triangles(&rows, Parity::Even, Naming::Lanes),
        seats: 3,
        array: "RNBMKCBNR",
        pieces: vec![
            (King, TRI_KING.to_vec()),
            (Chancellor, vec![TRI_ROOK, NEAR, FAR]),
            (Cardinal, vec![TRI_BISHOP, NEAR, FAR]),
            (Rook, vec![TRI_ROOK]),
            (Bishop, vec![TRI_BISHOP]),
            (Knight, vec![NEAR, FAR]),
        ],
        pawns: Pawns { promote_to: &[Chancellor, Cardinal, Rook, Bishop, Knight], promote_on: Some(10), ..PAWNS },
        castling: Some(Castling { short: 3, long: 3 }),
        judge: Judge::Annexation,
        material: Material::BareKings,
    }
}
