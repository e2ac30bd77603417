//! What is written about one move: its comments and glyphs, and the clock, arrows and circles that comments carry.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::clock;
use super::heading::{JUDGEMENTS, Notes, comment, judgement, plain};
use crate::engine::board::{Board, Cell};
use crate::engine::session::Node;

/// The comments and glyphs around one move, as they were written.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Annotation {
    pub before: Vec<String>,
    pub after: Vec<String>,
    /// It replaces what the game's own text says of the move.
    pub is_edited: bool,
}

/// By the position that each move leads to. The start has what stands before the first move.
pub type Annotations = BTreeMap<Node, Annotation>;

/// An arrow or, from a cell to itself, a circle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pointer {
    pub pen: Pen,
    pub from: Cell,
    pub to: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pen {
    Green,
    Red,
    Yellow,
    Blue,
}

const PENS: [(char, Pen); 4] = [('G', Pen::Green), ('R', Pen::Red), ('Y', Pen::Yellow), ('B', Pen::Blue)];
/// For one position.
pub const MAX_POINTERS: usize = 32;

impl Annotation {
    pub fn comment(&self) -> String {
        comment(&self.after)
    }

    /// Such as `!?`.
    pub fn mark(&self) -> Option<&'static str> {
        judgement(&self.after)
    }

    pub fn clock(&self) -> Option<Duration> {
        self.after.iter().find_map(|note| clock::read(note))
    }

    pub fn pointers(&self, board: &Board) -> Vec<Pointer> {
        let read = |text: &str| {
            let (pen, cells) = PENS.iter().find_map(|&(letter, pen)| Some((pen, text.trim().strip_prefix(letter)?)))?;
            let halves = |at| Some((board.named(cells.get(..at)?)?, board.named(cells.get(at..)?)?));
            let (from, to) =
                board.named(cells).map(|cell| (cell, cell)).or_else(|| (1..cells.len().min(16)).find_map(halves))?;
            Some(Pointer { pen, from, to })
        };
        let lists = self.commands().filter_map(|command| command.strip_prefix("cal").or(command.strip_prefix("csl")));
        lists.flat_map(|list| list.split(',')).filter_map(read).take(MAX_POINTERS).collect()
    }

    /// Nothing in the words can end the comment, or pass for a command.
    pub fn with_comment(&self, words: &str) -> Self {
        let words: String = words.chars().filter_map(plain).collect();
        let words = words.replace('{', "(").replace('}', ")").replace("[%", "[ %");
        self.rewritten(self.commands().map(str::to_owned).collect(), words.trim())
    }

    pub fn with_pointers(&self, board: &Board, pointers: &[Pointer]) -> Self {
        let list = |name: &str, are_circles: bool| {
            let write = |&Pointer { pen, from, to }: &Pointer| {
                format!("{}{}{}", PENS[pen as usize].0, board.name(from), if are_circles { "" } else { board.name(to) })
            };
            let own = pointers.iter().take(MAX_POINTERS).filter(|it| (it.from == it.to) == are_circles);
            own.map(write).reduce(|all, next| format!("{all},{next}")).map(|list| format!("{name} {list}"))
        };
        let others = self.commands().filter(|it| !it.starts_with("cal") && !it.starts_with("csl")).map(str::to_owned);
        self.rewritten(others.chain(list("csl", true)).chain(list("cal", false)).collect(), &self.comment())
    }

    /// Anything but one of [`JUDGEMENTS`] takes the mark away.
    pub fn with_mark(&self, mark: &str) -> Self {
        let glyph = JUDGEMENTS.iter().position(|&known| known == mark).map(|index| format!("${}", index + 1));
        let others = self.after.iter().filter(|note| judgement(std::slice::from_ref(note)).is_none()).cloned();
        Self { before: self.before.clone(), after: glyph.into_iter().chain(others).collect(), is_edited: true }
    }

    /// Each without its brackets: `clk 0:05:00`.
    fn commands(&self) -> impl Iterator<Item = &str> {
        self.after.iter().flat_map(|note| note.split("[%").skip(1)).filter_map(|rest| Some(rest.split_once(']')?.0))
    }

    /// With one comment in place of all that it had.
    fn rewritten(&self, commands: Vec<String>, words: &str) -> Self {
        let parts =
            commands.iter().map(|command| format!("[%{command}]")).chain((!words.is_empty()).then(|| words.to_owned()));
        let comment = parts.reduce(|all, next| format!("{all} {next}")).map(|text| format!("{{{text}}}"));
        let others = self.after.iter().filter(|note| !note.contains('{')).cloned();
        Self { before: self.before.clone(), after: others.chain(comment).collect(), is_edited: true }
    }
}

/// Adds what a game's text says of its own moves, which lead to `game_line`.
pub fn add_notes(annotations: &mut Annotations, game_line: &[Node], notes: &Notes) {
    for (played, node) in std::iter::once(&Node::START).chain(game_line).enumerate() {
        if let Some(notes) = notes.get(&played).filter(|_| annotations.get(node).is_none_or(|own| !own.is_edited)) {
            annotations.entry(*node).or_default().after.splice(..0, notes.iter().cloned());
        }
    }
}

/// Adds the time that was left after each of some moves.
pub fn add_clocks(annotations: &mut Annotations, line: &[Node], clocks: &[Option<Duration>]) {
    for (node, left) in line.iter().zip(clocks).filter_map(|(node, left)| Some((node, (*left)?))) {
        let annotation = annotations.entry(*node).or_default();
        annotation.after.extend(annotation.clock().is_none().then(|| clock::write(left)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::rules::Variant;
    use crate::engine::session::Session;

    #[test]
    fn each_part_is_changed_without_the_others() {
        let game = Session::dealt(Variant::by_id("chess").unwrap(), 0);
        let after = ["$2", "$14", "{ Old. [%cal Ge2e4, Rb1c3] [%eval 0.3] } {[%csl Yd4]}"].map(str::to_owned).into();
        let note = Annotation { after, ..Annotation::default() };
        let pointers = note.pointers(game.board());
        let changed =
            note.with_comment("New } [%clk 1:00:00]").with_mark("!?").with_pointers(game.board(), &pointers[1..]);
        assert_eq!(changed.after.join(" "), "$5 $14 {[%eval 0.3] [%csl Yd4] [%cal Rb1c3] New ) [ %clk 1:00:00]}");
    }

    #[test]
    fn every_arrow_of_every_game_reads_back() {
        for variant in Variant::all() {
            let game = Session::dealt(variant, 0);
            for (from, to) in game.board().cells().flat_map(|from| game.board().cells().map(move |to| (from, to))) {
                let arrow = [Pointer { pen: Pen::Blue, from, to }];
                assert_eq!(Annotation::default().with_pointers(game.board(), &arrow).pointers(game.board()), arrow);
            }
        }
    }
}
