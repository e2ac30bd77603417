//! The page on hands and drops.

use super::book::Book;
use super::{ExerciseSource, Page, prose};
use crate::engine::board::CellSet;
use crate::engine::rules::kings::Drops;
use crate::engine::{Kind, Seat};
use crate::text::{either, list, say};

impl Book<'_> {
    pub fn drops(self, drops: Drops) -> Page {
        let (Self { language, variant, rules, .. }, pawn) = (self, self.name(Kind::PAWN));
        let is_held = |kind: &Kind| drops.takes_captures || rules.armies.iter().any(|army| army.hand.contains(kind));
        let held: Vec<Kind> = variant.kinds().filter(is_held).filter(|&kind| !rules.is_king(kind)).collect();
        let barred = |kind: Kind| rules.board.cells().collect::<CellSet>() - rules.piece(kind).drop_zone;
        // The picture shows one zone, and any others are named.
        let lit = held.iter().map(|&kind| barred(kind)).rfind(|zone| !zone.is_empty());
        let (shown, others): (Vec<Kind>, Vec<Kind>) =
            held.iter().filter(|&&kind| !barred(kind).is_empty()).partition(|&&kind| Some(barred(kind)) == lit);
        let mut bans = vec![say!(language, "rules-ban-dead")];
        bans.extend(match shown[..] {
            [] => None,
            [only] => Some(say!(language, "rules-ban-zone", pawn = self.name(only))),
            _ => Some(say!(language, "rules-ban-zone-of", pieces = either(language, self.names(&shown)))),
        });
        for kind in others {
            let (piece, cells) = (self.name(kind), prose::cells(language, &rules.board, barred(kind)));
            bans.push(say!(language, "rules-ban-cells", piece, cells, side = variant.seat_name(Seat::First)));
        }
        bans.extend(drops.one_pawn_per_file.then(|| say!(language, "rules-ban-file", pawn)));
        bans.extend(drops.no_pawn_mate.then(|| say!(language, "rules-ban-mate", pawn)));

        let usual =
            if drops.takes_captures { say!(language, "rules-drops") } else { say!(language, "rules-drops-once") };
        let mut paragraphs = vec![self.own(variant.about().drops.as_ref()).unwrap_or(usual)];
        paragraphs.extend(self.first_hands());
        paragraphs.push(say!(language, "rules-drop-bans") + &prose::clauses(language, bans));
        let scene = self.scene(&[]).zip(lit).map(|(mut scene, zone)| {
            zone.into_iter().for_each(|cell| scene.light(cell));
            scene
        });
        Page::new(say!(language, "rules-drops-title"), paragraphs.join("\n\n"))
            .showing(scene)
            .practising(ExerciseSource::Drop)
    }

    pub fn first_hands(self) -> Vec<String> {
        self.by_seat(|seat| self.first_hand(seat).into_iter().collect())
    }

    fn first_hand(self, seat: Seat) -> Option<String> {
        let (language, hand) = (self.language, &self.rules.army(seat).hand);
        let counted = |kind| {
            let count = hand.iter().filter(|&&held| held == kind).count();
            (count > 0).then(|| say!(language, "alt-held", count, piece = self.name(kind)))
        };
        let pieces = list(language, self.variant.kinds().filter_map(counted));
        (!hand.is_empty()).then(|| say!(language, "rules-first-hand", pieces))
    }
}
