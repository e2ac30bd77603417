//! A scene in words, for those who cannot see it.

use super::{Access, Scene, Spot, Target, is_inherited_pawn};
use crate::board::Cell;
use crate::rules::{Kind, Piece, Seat};

/// The most characters that Discord takes.
const LIMIT: usize = 1024;

impl Scene {
    /// The position always fits. What is marked on it follows, as far as there is room.
    pub(in crate::picture) fn alt(&self) -> String {
        let status = self
            .status
            .iter()
            .map(|status| format!("{}{}{}", status.headline, if status.is_final { " " } else { ". " }, status.detail));
        let clocks = self.players.iter().filter_map(|player| {
            Some(format!("{} has {} left", self.variant.seat_title(player.seat), player.clock.as_ref()?))
        });
        let armies = self.variant.seats().filter_map(|seat| self.army(seat));
        let checks = self.checks.iter().map(|&king| format!("The king on {} is in check", self.board().label(king)));
        let line = self.line.map(|_| format!("Winning line: {}", self.labels(self.lit.iter().copied())));
        let advice = self.advice.filter(|_| self.status.is_none()).map(|trail| {
            format!("An arrow leads from {} to {}", self.labels(trail.from.into_iter()), self.spot(trail.to))
        });
        let sentences = std::iter::once(self.variant.title().to_owned())
            .chain(status)
            .chain(armies)
            .chain(clocks)
            .chain(checks)
            .chain(line)
            .chain(self.colours())
            .chain(advice)
            .chain([Access::Quiet, Access::Capture, Access::Either].into_iter().filter_map(|way| self.reach(way)));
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
        let group = |name: &str, belongs: &dyn Fn(Piece) -> bool| {
            let cells: Vec<Cell> = own.iter().filter(|man| belongs(man.1)).map(|man| man.0).collect();
            let plural = if cells.len() > 1 { "s" } else { "" };
            (!cells.is_empty()).then(|| format!("{name}{plural} {}", self.labels(cells.into_iter())))
        };
        let of_kind =
            |kind: Kind| group(self.variant.piece_name(kind), &|piece| piece.kind == kind && !is_inherited_pawn(piece));
        let camped = self.position.camped(seat).filter(|&camped| camped > 0).map(|camped| format!("{camped} in camp"));
        let groups = self.variant.kinds().filter_map(of_kind).chain(group("inherited pawn", &is_inherited_pawn));
        let groups: Vec<String> = groups.chain(camped).collect();
        (!groups.is_empty()).then(|| format!("{}: {}", self.variant.seat_title(seat), groups.join("; ")))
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

    fn reach(&self, access: Access) -> Option<String> {
        let entry = |target: &Target| {
            let numbers = target.numbers.iter().map(|number| format!(" ({number})"));
            self.spot(target.spot) + &numbers.collect::<String>()
        };
        let entries: Vec<_> = self.targets.iter().filter(|target| target.access == access).map(entry).collect();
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
