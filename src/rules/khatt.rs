//! Khatt: chess without castling, en passant or promotion, and with names of its own.

use std::sync::LazyLock;

use super::kings::{Material, Pawns, Rules, Tables};
use super::{Kind, chess};
use crate::board::{Board, Naming};

pub static KHATT: LazyLock<Tables> = LazyLock::new(|| Tables::new(rules(8)));
pub static KHATT_48: LazyLock<Tables> = LazyLock::new(|| Tables::new(rules(6)));

fn rules(rows: i32) -> Rules {
    Rules {
        board: Board::squares(8, rows, Naming::Khatt),
        array: "RNBKQBNR",
        pawns: Pawns { en_passant: false, promote_to: &[], ..Pawns::ORTHODOX },
        castling: None,
        material: Material::BareKings,
        ..chess::rules()
    }
}

/// A piece's name, and its short form.
pub fn names(kind: Kind) -> (&'static str, &'static str) {
    match kind {
        Kind::King => ("Arch Magos", "AM"),
        Kind::Queen => ("Arch Magosai", "AMai"),
        Kind::Bishop => ("Spiritual Leader", "SL"),
        Kind::Knight => ("Warrior", "W"),
        Kind::Rook => ("Mountain", "M"),
        _ => ("Pendragon", "P"),
    }
}
