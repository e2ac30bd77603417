//! Offers of a draw, and requests to take a move back.

use rusqlite::{Row, params};

use super::db::stored_as_words;
use super::{Db, GameId, OfferId, Result};
use crate::rules::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfferKind {
    Draw,
    Undo,
}

stored_as_words!(OfferKind { Draw = "draw", Undo = "undo" });

#[derive(Clone, Copy, Debug)]
pub struct Offer {
    pub id: OfferId,
    pub game: GameId,
    pub kind: OfferKind,
    /// Who made it.
    pub seat: Seat,
    agreed: u8,
}

impl Offer {
    pub fn is_agreed_by(&self, seat: Seat) -> bool {
        self.agreed & bit(seat) != 0
    }
}

fn bit(seat: Seat) -> u8 {
    1 << seat.index()
}

fn read(row: &Row<'_>) -> rusqlite::Result<Offer> {
    let (id, game, kind, seat, agreed) = row.try_into()?;
    Ok(Offer { id, game, kind, seat, agreed })
}

impl Db<'_> {
    pub fn add_offer(self, game: GameId, kind: OfferKind, seat: Seat) -> Result<Offer> {
        let sql = "INSERT INTO offers (game_id, kind, seat, agreed) VALUES (?, ?, ?, ?) RETURNING id";
        Ok(Offer { id: self.one(sql, params![game, kind, seat, bit(seat)])?, game, kind, seat, agreed: bit(seat) })
    }

    pub fn offer(self, id: OfferId) -> Result<Option<Offer>> {
        self.row("SELECT id, game_id, kind, seat, agreed FROM offers WHERE id = ?", [id], read)
    }

    pub fn offers(self, game: GameId) -> Result<Vec<Offer>> {
        self.rows("SELECT id, game_id, kind, seat, agreed FROM offers WHERE game_id = ?", [game], read)
    }

    pub fn agree(self, offer: &mut Offer, seat: Seat) -> Result<()> {
        offer.agreed |= bit(seat);
        self.run("UPDATE offers SET agreed = ? WHERE id = ?", params![offer.agreed, offer.id]).map(drop)
    }

    /// Removes those of a game's offers that `lapses` picks.
    pub fn lapse_offers(self, game: GameId, lapses: impl Fn(&Offer) -> bool) -> Result<()> {
        for offer in self.offers(game)?.into_iter().filter(lapses) {
            self.run("DELETE FROM offers WHERE id = ?", [offer.id])?;
        }
        Ok(())
    }
}
