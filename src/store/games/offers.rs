//! The open offers of a game.

use rusqlite::params;

use crate::engine::Seat;
use crate::game::{GameId, Offer, OfferId};
use crate::store::{Reader, Result, Writer};

impl Reader<'_> {
    pub(super) fn offers(self, game: GameId) -> Result<Vec<Offer>> {
        self.rows("SELECT id, kind, seat, agreed FROM offers WHERE game_id = ?", [game], |row| {
            let (id, kind, seat, bits): (_, _, _, u8) = row.try_into()?;
            Ok(Offer { id, kind, seat, agreed: Seat::ALL.map(|seat| bits & (1 << seat.index()) != 0) })
        })
    }

    pub fn game_of_offer(self, id: OfferId) -> Result<Option<GameId>> {
        self.first("SELECT game_id FROM offers WHERE id = ?", [id])
    }

    pub fn next_offer_id(self) -> Result<OfferId> {
        self.next_id("offers")
    }
}

impl Writer<'_> {
    pub(super) fn save_offers(self, game: GameId, offers: &[Offer]) -> Result<()> {
        self.run("DELETE FROM offers WHERE game_id = ?", [game])?;
        for offer in offers {
            let bits: u8 = Seat::ALL.iter().map(|&seat| u8::from(offer.is_agreed_by(seat)) << seat.index()).sum();
            self.run(
                "INSERT INTO offers VALUES (?, ?, ?, ?, ?)",
                params![offer.id, game, offer.kind, offer.seat, bits],
            )?;
        }
        Ok(())
    }
}
