//! A scene in words, for those who cannot see it.

use super::{Access, Destination, Scene, Spot, is_inherited_pawn};
use crate::engine::rules::Colour;
use crate::engine::{Cell, Kind, Piece, Seat};
use crate::text::{say, title};

/// The most characters that Discord takes.
const LIMIT: usize = 1024;

impl Scene {
    /// The position comes first. What is marked on it follows, as far as there is room.
    pub fn alt(&self) -> String {
        let (language, board) = (self.language, self.board());
        let status = self
            .status
            .iter()
            .map(|status| format!("{}{}{}", status.headline, if status.is_final { " " } else { ". " }, status.detail));
        let clocks = self.players.iter().filter_map(|player| {
            Some(say!(language, "alt-clock", side = self.variant.seat_name(player.seat), time = player.clock.as_ref()?))
        });
        let armies = self.variant.seats().filter_map(|seat| self.army(seat));
        let hands = self.variant.seats().filter(|_| self.shows_hands()).map(|seat| self.hand(seat));
        let star = self.star.map(|cell| say!(language, "alt-star", cell = board.label(cell)));
        let checks = self.checks.iter().map(|&king| say!(language, "alt-check", cell = board.label(king)));
        let line = self.line.map(|_| say!(language, "alt-line", cells = self.labels(self.lit.iter().copied())));
        let advice = self.advice.filter(|_| self.status.is_none()).map(|trail| match trail.dropped {
            Some(kind) => say!(language, "alt-drop", piece = self.variant.piece_name(kind), to = self.spot(trail.to)),
            None => say!(language, "alt-arrow", from = self.labels(trail.from.into_iter()), to = self.spot(trail.to)),
        });
        let pointers = self.pointers.iter().map(|it| match (board.label(it.from), board.label(it.to)) {
            (cell, _) if it.from == it.to => say!(language, "alt-circle", cell),
            (from, to) => say!(language, "alt-arrow", from, to),
        });
        let sentences = std::iter::once(title(language, &self.variant))
            .chain(status)
            .chain(star)
            .chain(armies)
            .chain(hands)
            .chain(clocks)
            .chain(checks)
            .chain(line)
            .chain(self.colours())
            .chain(advice)
            .chain(pointers)
            .chain(self.reaches_by_piece())
            .chain([Access::Quiet, Access::Capture, Access::Either].into_iter().filter_map(|way| self.reach(way)))
            .chain(self.drops());
        let text = sentences.collect::<Vec<_>>().join(". ") + ".";
        if text.chars().count() <= LIMIT {
            return text;
        }
        let kept: String = text.chars().take(LIMIT - 1).collect();
        kept.rsplit_once(' ').map_or(&*kept, |(whole_words, _)| whole_words).to_owned() + "…"
    }

    /// `White: king e1; rooks a1, h1`.
    fn army(&self, seat: Seat) -> Option<String> {
        let own: Vec<_> = self.position.pieces().filter(|(_, piece)| piece.owner == seat).collect();
        let language = self.language;
        let group = |belongs: &dyn Fn(Piece) -> bool| {
            let cells: Vec<Cell> = own.iter().filter(|man| belongs(man.1)).map(|man| man.0).collect();
            (!cells.is_empty()).then(|| (cells.len(), self.labels(cells.into_iter())))
        };
        let mut sorts: Vec<(Kind, Option<Kind>)> = own.iter().map(|man| (man.1.kind, man.1.promoted_from)).collect();
        sorts.sort_by_key(|sort| (self.variant.kinds().position(|kind| kind == sort.0), sort.1));
        sorts.dedup();
        let of_sort = |sort @ (kind, was): (Kind, Option<Kind>)| {
            let (count, cells) =
                group(&|piece| (piece.kind, piece.promoted_from) == sort && !is_inherited_pawn(piece))?;
            let piece = self.variant.piece_name(kind);
            Some(match was.map(|was| self.variant.piece_name(was)) {
                Some(was) => say!(language, "alt-promoted-pieces", count, piece, was, cells),
                None => say!(language, "alt-pieces", count, piece, cells),
            })
        };
        let inherited =
            group(&is_inherited_pawn).map(|(count, cells)| say!(language, "alt-inherited-pawns", count, cells));
        let camped = self.position.camped(seat).filter(|&count| count > 0);
        let camped = camped.map(|count| say!(language, "words-in-camp", count));
        let groups: Vec<String> = sorts.into_iter().filter_map(of_sort).chain(inherited).chain(camped).collect();
        let side = self.variant.seat_name(seat);
        (!groups.is_empty()).then(|| say!(language, "alt-army", side, pieces = groups.join("; ")))
    }

    /// `Sente has in hand: 1 rook, 2 pawns`.
    fn hand(&self, seat: Seat) -> String {
        let entry =
            |(kind, count): (Kind, u8)| say!(self.language, "alt-held", count, piece = self.variant.piece_name(kind));
        let (side, held) = (self.variant.seat_name(seat), self.position.hand(seat).map(entry).collect::<Vec<_>>());
        if held.is_empty() {
            say!(self.language, "alt-empty-hand", side)
        } else {
            say!(self.language, "alt-hand", side, pieces = held.join(", "))
        }
    }

    fn colours(&self) -> Option<String> {
        let (language, board) = (self.language, self.board());
        let name = |colour: Colour| say!(language, "alt-colour", colour = colour.name());
        let names = self.variant.has_layout().then(|| Colour::ALL.map(name))?;
        let row = |row| {
            let colours = board.row(row).map(|cell| Some(names[self.position.colour(cell)? as usize].as_str()));
            Some(say!(language, "alt-row", row, colours = colours.collect::<Option<Vec<_>>>()?.join(" ")))
        };
        let rows = (1..=board.rows()).rev().map(row).collect::<Option<Vec<_>>>()?;
        Some(say!(language, "alt-colours", rows = rows.join("; ")))
    }

    /// `Moves: from b1 to a3, c3; from g1 to f3, h3`.
    fn reaches_by_piece(&self) -> Option<String> {
        let from = |&origin: &Cell| {
            let ends: Vec<_> =
                self.reaches.iter().filter(|reach| reach.0 == origin).map(|reach| self.spot(reach.1)).collect();
            say!(self.language, "alt-reach", from = self.board().label(origin), cells = ends.join(", "))
        };
        (!self.reaches.is_empty()).then(|| {
            say!(self.language, "alt-reaches", reaches = self.lit.iter().map(from).collect::<Vec<_>>().join("; "))
        })
    }

    fn drops(&self) -> Option<String> {
        let entries: Vec<_> =
            self.targets.iter().filter(|target| target.is_drop).map(|target| self.entry(target)).collect();
        (!entries.is_empty()).then(|| say!(self.language, "alt-drops", cells = entries.join(", ")))
    }

    /// `e4 (2)`.
    fn entry(&self, target: &Destination) -> String {
        self.spot(target.spot) + &target.numbers.iter().map(|number| format!(" ({number})")).collect::<String>()
    }

    fn reach(&self, access: Access) -> Option<String> {
        let is_told = |target: &Destination| target.is_drop || (access == Access::Quiet && !self.reaches.is_empty());
        let targets = self.targets.iter().filter(|target| target.access == access && !is_told(target));
        let entries: Vec<_> = targets.map(|target| self.entry(target)).collect();
        let (language, cells) = (self.language, entries.join(", "));
        (!entries.is_empty()).then(|| match access {
            Access::Quiet if self.targets.iter().all(|target| self.is_pickable(target)) => {
                say!(language, "alt-movable", cells)
            }
            Access::Quiet => say!(language, "alt-quiet", cells),
            Access::Capture => say!(language, "alt-capture", cells),
            Access::Either => say!(language, "alt-either", cells),
        })
    }

    fn spot(&self, spot: Spot) -> String {
        match spot {
            Spot::Cell(cell) => self.board().label(cell),
            Spot::Camp(..) => say!(self.language, "alt-camp"),
        }
    }

    fn labels(&self, cells: impl Iterator<Item = Cell>) -> String {
        cells.map(|cell| self.board().label(cell)).collect::<Vec<_>>().join(", ")
    }
}
