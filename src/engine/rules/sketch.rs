//! A position that someone is setting up, which may not be legal yet.

use super::fen::{self, FenError};
use super::position::Position;
use super::setup::{Setup, SetupError};
use super::variant::Variant;
use super::{Game, Kind, Piece, Seat, kings};
use crate::engine::board::Cell;

#[derive(Clone, Debug)]
pub struct Sketch {
    /// Where pawns are placed, the latest is the last.
    pub pieces: Vec<(Cell, Piece)>,
    /// In the hands, or in the camps.
    pub held: Vec<Piece>,
    pub turn: Seat,
}

impl Sketch {
    pub fn of(variant: &Variant, position: &Position, latest: Option<Cell>) -> Self {
        let mut pieces: Vec<_> = position.pieces().map(|(cell, it)| (cell, Piece { owner: it.army, ..it })).collect();
        pieces.sort_by_key(|piece| Some(piece.0) == latest);
        let held = |seat| {
            let kinds = position.hand(seat).chain(position.camped(seat).map(|count| (Kind::PAWN, count as u8)));
            kinds.flat_map(move |(kind, count)| std::iter::repeat_n(Piece::new(kind, seat), count.into()))
        };
        Self { pieces, held: variant.seats().flat_map(held).collect(), turn: position.turn() }
    }

    /// One of each piece that a seat can have. With hands, a piece is promoted if that is how it comes about.
    pub fn pieces_of(variant: &Variant, seat: Seat) -> Vec<Piece> {
        let Some(rules) = variant.rules() else { return vec![Piece::new(Kind::PAWN, seat)] };
        let promoted = |&from: &Kind| match *rules.promotions(from, seat) {
            [only] if rules.recycles() => Some(Piece { promoted_from: Some(from), ..Piece::new(only, seat) }),
            _ => None,
        };
        let promoted: Vec<Piece> = rules.kinds.iter().filter_map(promoted).collect();
        let is_plain = |&kind: &Kind| promoted.iter().all(|it| it.kind != kind) || !rules.homes(kind, seat).is_empty();
        variant.kinds().filter(is_plain).map(|kind| Piece::new(kind, seat)).chain(promoted.iter().copied()).collect()
    }

    /// It takes the colours of the board from `like`. Kings and rooks that stand at home may castle.
    pub fn finish(&self, variant: &Variant, like: &Position) -> Result<Setup, SetupError> {
        let at = |cell| self.pieces.iter().rfind(|piece| piece.0 == cell).map(|piece| piece.1);
        if let Some(tables) = variant.tables() {
            let position = kings::Position::sketched(tables, at, &self.held, self.turn).map_err(SetupError::Fen)?;
            return variant.read_fen(&position.fen(1));
        }
        let letter = |piece: &Piece| if piece.owner == Seat::First { "P" } else { "p" };
        let rows = fen::write_rows(like.board(), |cell| at(cell).map(|piece| letter(&piece).to_owned()));
        let own = like.fen(1);
        let layout = own.split(' ').next().ok_or(SetupError::Fen(FenError::Layout))?;
        variant.read_fen(&if variant.has_camps() {
            let camped: String = self.held.iter().map(letter).collect();
            format!("{layout} {rows}[{camped}] {}", if self.turn == Seat::First { "w" } else { "b" })
        } else {
            let count = |seat| self.pieces.iter().filter(|piece| piece.1.owner == seat).count();
            let mover = if count(Seat::First) > count(Seat::Second) { Seat::First } else { Seat::Second };
            let latest = self.pieces.iter().rfind(|piece| piece.1.owner == mover);
            format!("{layout} {rows} {}", latest.map_or("-", |piece| like.board().name(piece.0)))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::session::Session;

    #[test]
    fn a_position_of_any_game_is_set_up_again_from_its_pieces() {
        for variant in Variant::shipped() {
            let (mut game, mut rng) = (Session::dealt(variant, 1), fastrand::Rng::with_seed(1));
            for _ in 0..if variant.places_pawns() { 3 } else { 40 } {
                let mut next = game.clone();
                next.play(*rng.choice(game.legal()).unwrap()).unwrap();
                game = if next.outcome().is_none() { next } else { game };
            }
            let sketch = Sketch::of(variant, game.position(), game.plies().last().map(|ply| ply.mv.to));
            let again = Session::new(variant, sketch.finish(variant, game.position()).unwrap()).unwrap();
            assert!(
                again.position().pieces().eq(game.position().pieces()) && again.to_move() == game.to_move(),
                "{variant:?}"
            );
        }
    }

    #[test]
    fn kings_at_home_may_castle_and_a_board_without_them_is_refused() {
        let chess = Variant::by_id("chess").unwrap();
        let start = Session::dealt(chess, 0);
        let mut sketch = Sketch::of(chess, start.position(), None);
        assert_eq!(sketch.finish(chess, start.position()).unwrap().fen().unwrap().to_string(), start.fen());
        sketch.pieces.retain(|piece| piece.1.kind != Kind::KING);
        assert!(matches!(sketch.finish(chess, start.position()), Err(SetupError::Fen(FenError::Kings))));
    }
}
