//! An offer of a draw, or a request to take a move back.

use serde::{Deserialize, Serialize};

use super::ids::OfferId;
use crate::engine::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OfferKind {
    Draw,
    Takeback,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub id: OfferId,
    pub kind: OfferKind,
    /// Who made it.
    pub seat: Seat,
    /// By seat.
    pub agreed: [bool; 3],
}

impl Offer {
    pub fn is_agreed_by(&self, seat: Seat) -> bool {
        self.agreed[seat.index()]
    }
}
