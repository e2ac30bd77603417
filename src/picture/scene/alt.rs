//! A scene in words, for those who cannot see it.

use super::{Access, Scene, Spot, Target, is_inherited_pawn};
use crate::board::Cell;
use crate::rules::{Kind, Piece, Seat};

/// The most characters that Discord takes.
const LIMIT: usize = 1024;

impl Scene {
    /// The position comes first. What is marked on it follows, as far as there is room.
    pub(in crate::picture) fn alt(&self) -> String {
        let status = self
            .status
            .iter()
            .map(|status| format!("{}{}{}", status.headline, if status.is_final { " " } else { ". " }, status.detail));
        let clocks = self.players.iter().filter_map(|player| {
            Some(format!("{} has {} left", self.variant.seat_title(player.seat), player.clock.as_ref()?))
        });
        let armies = self.variant.seats().filter_map(|seat| self.army(seat));
        let hands = self.variant.seats().filter(|_| self.shows_hands()).map(|seat| self.hand(seat));
        let star = self.star.map(|cell| format!("A star marks {}", self.board().label(cell)));
        let checks = self.checks.iter().map(|&king| format!("The king on {} is in check", self.board().label(king)));
        let line = self.line.map(|_| format!("Winning line: {}", self.labels(self.lit.iter().copied())));
        let advice = self.advice.filter(|_| self.status.is_none()).map(|trail| match trail.dropped {
            Some(kind) => format!("The {} is dropped on {}", self.variant.piece_name(kind), self.spot(trail.to)),
            None => format!("An arrow leads from {} to {}", self.labels(trail.from.into_iter()), self.spot(trail.to)),
        });
        let sentences = std::iter::once(self.variant.title().to_owned())
            .chain(status)
            .chain(star)
            .chain(armies)
            .chain(hands)
            .chain(clocks)
            .chain(checks)
            .chain(line)
            .chain(self.colours())
            .chain(advice)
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
        let group = |name: &str, aside: &str, belongs: &dyn Fn(Piece) -> bool| {
            let cells: Vec<Cell> = own.iter().filter(|man| belongs(man.1)).map(|man| man.0).collect();
            let plural = if cells.len() > 1 { "s" } else { "" };
            (!cells.is_empty()).then(|| format!("{name}{plural}{aside} {}", self.labels(cells.into_iter())))
        };
        let mut sorts: Vec<(Kind, Option<Kind>)> = own.iter().map(|man| (man.1.kind, man.1.promoted_from)).collect();
        sorts.sort_by_key(|sort| (self.variant.kinds().position(|kind| kind == sort.0), sort.1));
        sorts.dedup();
        let of_sort = |sort @ (kind, was): (Kind, Option<Kind>)| {
            let aside = was.map(|was| format!(" (promoted {})", self.variant.piece_name(was))).unwrap_or_default();
            let belongs = |piece: Piece| (piece.kind, piece.promoted_from) == sort && !is_inherited_pawn(piece);
            group(self.variant.piece_name(kind), &aside, &belongs)
        };
        let camped = self.position.camped(seat).filter(|&camped| camped > 0).map(|camped| format!("{camped} in camp"));
        let groups = sorts.into_iter().filter_map(of_sort).chain(group("inherited pawn", "", &is_inherited_pawn));
        let groups: Vec<String> = groups.chain(camped).collect();
        (!groups.is_empty()).then(|| format!("{}: {}", self.variant.seat_title(seat), groups.join("; ")))
    }

    /// `Sente has in hand: 1 rook, 2 pawns`.
    fn hand(&self, seat: Seat) -> String {
        let entry =
            |(kind, count)| format!("{count} {}{}", self.variant.piece_name(kind), if count > 1 { "s" } else { "" });
        let (seat, held) = (self.variant.seat_title(seat), self.position.hand(seat).map(entry).collect::<Vec<_>>());
        if held.is_empty() {
            format!("{seat} has nothing in hand")
        } else {
            format!("{seat} has in hand: {}", held.join(", "))
        }
    }

    fn colours(&self) -> Option<String> {
        let board = self.board();
        let row = |y| {
            let names = board.row(y).map(|cell| Some(self.position.colour(cell)?.name()));
            Some(format!("row {y} {}", names.collect::<Option<Vec<_>>>()?.join(" ")))
        };
        let rows = (1..=board.rows()).rev().map(row).collect::<Option<Vec<_>>>()?;
        Some(format!("Colours from file a: {}", rows.join("; ")))
    }

    /// `Moves: from b1 to a3, c3; from g1 to f3, h3`.
    fn reaches_by_piece(&self) -> Option<String> {
        let from = |&origin: &Cell| {
            let ends: Vec<_> =
                self.reaches.iter().filter(|reach| reach.0 == origin).map(|reach| self.spot(reach.1)).collect();
            format!("from {} to {}", self.board().label(origin), ends.join(", "))
        };
        (!self.reaches.is_empty())
            .then(|| format!("Moves: {}", self.lit.iter().map(from).collect::<Vec<_>>().join("; ")))
    }

    fn drops(&self) -> Option<String> {
        let entries: Vec<_> =
            self.targets.iter().filter(|target| target.is_drop).map(|target| self.entry(target)).collect();
        (!entries.is_empty()).then(|| format!("Drops on {}", entries.join(", ")))
    }

    /// `e4 (2)`.
    fn entry(&self, target: &Target) -> String {
        self.spot(target.spot) + &target.numbers.iter().map(|number| format!(" ({number})")).collect::<String>()
    }

    fn reach(&self, access: Access) -> Option<String> {
        let is_told = |target: &Target| target.is_drop || (access == Access::Quiet && !self.reaches.is_empty());
        let targets = self.targets.iter().filter(|target| target.access == access && !is_told(target));
        let entries: Vec<_> = targets.map(|target| self.entry(target)).collect();
        let heading = match access {
            Access::Quiet if self.targets.iter().all(|target| self.is_pickable(target)) => "Pieces that can move:",
            Access::Quiet => "Moves to",
            Access::Capture => "Captures on",
            Access::Either => "Moves to or captures on",
        };
        (!entries.is_empty()).then(|| format!("{heading} {}", entries.join(", ")))
    }

    fn spot(&self, spot: Spot) -> String {
        match spot {
            Spot::Cell(cell) => self.board().label(cell),
            Spot::Camp(..) => "a camp".to_owned(),
        }
    }

    fn labels(&self, cells: impl Iterator<Item = Cell>) -> String {
        cells.map(|cell| self.board().label(cell)).collect::<Vec<_>>().join(", ")
    }
}
