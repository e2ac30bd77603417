//! A game file's own words, and the lists that the pages make.

use crate::engine::Board;
use crate::engine::board::CellSet;
use crate::language::Language;
use crate::text::{as_markdown, either, say, shipped_prose};

/// The most cells, and runs of cells, that a sentence names.
const MOST_CELLS: usize = 30;

/// Only what is shipped is markdown, and translated. Anyone else's prose stays text.
pub fn markdown(language: Language, text: &str) -> String {
    shipped_prose(language, text).unwrap_or_else(|| as_markdown(text))
}

/// Each on a new line, as an item of a list.
pub fn bullets(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().map(|item| format!("\n- {item}")).collect()
}

/// A list whose items end one sentence between them.
pub fn clauses(language: Language, mut items: Vec<String>) -> String {
    let last = items.pop().map(|last| last + ".");
    bullets(items.into_iter().map(|point| say!(language, "rules-point", point)).chain(last))
}

/// `d4, e4 or a8–h8`. A long list leaves out its middle.
pub fn cells(language: Language, board: &Board, zone: CellSet) -> String {
    let mut names = Vec::new();
    for row in (1..=board.ranks()).map(|rank| board.on_rank(rank)) {
        for run in row.split(|&cell| !zone.contains(cell)) {
            match *run {
                [first, _, _, .., last] => names.push(format!("{}–{}", board.label(first), board.label(last))),
                _ => names.extend(run.iter().map(|&cell| board.label(cell))),
            }
        }
    }
    if names.len() > MOST_CELLS {
        names.splice(MOST_CELLS / 2..names.len() - 2, ["…".to_owned()]);
    }
    either(language, names)
}
