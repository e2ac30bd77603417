//! The best few moves of a position, each with its line and the chances that it leaves.

use super::chances::Chances;
use super::level::Effort;
use super::outlook::{Outlook, movers_search};
use super::player::Computer;
use super::search::{Choice, Memory, SearchRequest};
use crate::engine::rules::Move;
use crate::engine::session::Session;

/// A move, and how the computer expects the game to go on.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// Legal one after another, and never empty.
    pub moves: Vec<Move>,
    /// After the first of them.
    pub chances: Chances,
}

/// Up to `count` lines that begin differently, the best first. A finished game has none.
pub fn analyse(session: &Session, effort: Effort, count: usize) -> Vec<Line> {
    let Some(mover) = session.to_move().filter(|_| count > 0) else { return Vec::new() };
    let (computer, mut memory) = (Computer::of(session.variant()), Memory::default());
    let request = SearchRequest { lines: count, ..movers_search(session, effort.limits().objective()) };
    let choices = computer.think(session, &mut memory, request);
    let line = |choice: Choice| {
        let Outlook { chances, line } = Outlook::told(&computer, session, &choice).unwrap_or_else(|| {
            let mut after = session.clone();
            _ = after.play(choice.mv);
            Outlook::of(&computer, &after, &mut memory, request.limits.divided(count as u32)).led_by(choice.mv)
        });
        Line { moves: line, chances }
    };
    let mut lines: Vec<Line> = choices.into_iter().map(line).collect();
    lines.sort_by(|a, b| b.chances[mover].total_cmp(&a.chances[mover]));
    lines
}
