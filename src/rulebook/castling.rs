//! The page on castling.

use super::book::Book;
use super::{ExerciseSource, Page, prose};
use crate::engine::rules::kings::Wing;
use crate::engine::{Kind, Move, Seat};
use crate::picture::{Access, Scene};
use crate::text::say;

impl Book<'_> {
    pub fn castling(self) -> Option<Page> {
        let seat = self.variant.seats().find(|&seat| !self.rules.army(seat).castling.is_empty())?;
        let (book, wings) = (Self { seat, ..self }, &self.rules.army(seat).castling);
        let is_shown = |kind| kind == Kind::KING || wings.iter().any(|wing| wing.rook == kind);
        let position = book.arranged(&book.own_array(is_shown))?;
        let castles: Vec<Move> = position.legal_moves().into_iter().filter(|mv| mv.is_castling()).collect();
        let mut scene = Scene::diagram(self.variant, position.clone());
        for castle in &castles {
            scene.light(castle.from);
            scene.mark(castle.to, Access::Quiet);
        }
        let source = castles.first().map(|&castle| ExerciseSource::of_move(self.session(position), castle));
        let title = say!(self.language, "rules-castling-title");
        Some(Page::new(title, self.castling_in_words(wings)).showing(scene).practising(source))
    }

    fn castling_in_words(self, wings: &[Wing]) -> String {
        let (Self { language, rules, .. }, king) = (self, self.name(Kind::KING));
        let own = self.own(self.variant.about().castling.as_ref());
        // As in chess, the king heads for its partner, which steps over it.
        let is_usual = |Wing { rook, from, to, .. }: &Wing| {
            let is_on_the_way = to[0].abs_diff(from[0]) + to[0].abs_diff(from[1]) == from[0].abs_diff(from[1]);
            *rook == wings[0].rook && is_on_the_way && to[1].abs_diff(from[0]) + 1 == to[0].abs_diff(from[0])
        };
        let is_shared = rules.armies.iter().all(|army| army.castling == wings);
        if is_shared && rules.is_royal && rules.shuffle.is_none() && wings.iter().all(is_usual) {
            let distances = own.unwrap_or_else(|| say!(language, "rules-castling-distances", king));
            return say!(language, "rules-castling", king, rook = self.name(wings[0].rook), distances);
        }
        let way = |seat: Seat, wing: &Wing| {
            let [to, rook_to] = wing.to.map(|place| rules.board.label(rules.places.image(seat, wing.row[place])));
            let sign = Move::bare(wing.act).canonical(&rules.board);
            say!(language, "rules-castling-way", sign, king, to, rook = self.name(wing.rook), rook_to)
        };
        let ways = self.by_seat(|seat| rules.army(seat).castling.iter().map(|wing| way(seat, wing)).collect());
        let opening = own.filter(|_| is_shared).unwrap_or_else(|| say!(language, "rules-castling-ways", king));
        let mut conditions = vec![say!(language, "rules-castling-unmoved"), say!(language, "rules-castling-clear")];
        conditions.extend(rules.is_royal.then(|| say!(language, "rules-castling-safe", king)));
        let conditions = say!(language, "rules-castling-conditions") + &prose::clauses(language, conditions);
        format!("{opening}\n{}\n\n{conditions}", prose::bullets(ways))
    }
}
