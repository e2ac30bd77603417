//! The best few moves of a position, each with its line and the chances that it leaves.

use super::chances::Chances;
use super::level::{Effort, SearchLimits};
use super::player::Computer;
use super::search::{Choice, SearchRequest};
use crate::engine::rules::{Act, Move};
use crate::engine::session::Session;

const GLANCE: u64 = 200;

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
    let seats = session.variant().seats().len() - usize::from(session.position().fallen().is_some());
    let limits = effort.limits().without_noise().divided(if seats > 2 { 3 } else { 1 });
    let computer = Computer::of(session.variant());
    let choices = computer
        .think(session, SearchRequest { lines: count, is_patient: true, ..SearchRequest::new(mover, limits, 0) });
    let each = limits.divided(choices.len().max(1) as u32);
    let mut lines: Vec<Line> = choices.iter().map(|choice| line(&computer, session, choice, each)).collect();
    lines.sort_by(|a, b| b.chances[mover].total_cmp(&a.chances[mover]));
    lines
}

/// With two seats in play, the mover's score tells the rival's. With three, each rival needs a search of its own.
fn line(computer: &Computer, session: &Session, choice: &Choice, limits: SearchLimits) -> Line {
    let (mut game, mover) = (session.clone(), session.to_move());
    let after = game.play(choice.mv).is_ok().then(|| game.clone());
    // Where the search let a rival pass, a glance finds it a move.
    let continuation = choice.continuation.iter().map_while(|&mv| {
        let glance = || Some(SearchRequest::new(game.to_move()?, Effort::Nodes(GLANCE).limits(), 0));
        let mv = if mv.act == Act::Pass { computer.think(&game, glance()?).pop()?.mv } else { mv };
        game.play(mv).ok().map(|()| mv)
    });
    let moves = std::iter::once(choice.mv).chain(continuation).collect();
    let after = after.as_ref().unwrap_or(session);
    if let Some(outcome) = after.outcome() {
        return Line { moves, chances: Chances::of_outcome(outcome) };
    }
    let fallen = after.position().fallen();
    let score = |seat| match seat {
        _ if Some(seat) == fallen => None,
        _ if Some(seat) == mover => Some(choice.score),
        _ if session.variant().seats().len() == 2 || fallen.is_some() => Some(-choice.score),
        _ => computer
            .think(session, SearchRequest { only: Some(choice.mv), ..SearchRequest::new(seat, limits, 0) })
            .first()
            .map(|choice| choice.score),
    };
    let scores: Vec<_> = session.variant().seats().map(score).collect();
    Line { moves, chances: Chances::of_scores(&scores, computer.scale()) }
}
