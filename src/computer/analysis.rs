//! The best few moves of a position, each with its line and the chances that it leaves.

use super::chances::Chances;
use super::expert::Expert;
use super::level::{Effort, Manner};
use super::search::{Brief, Choice};
use crate::rules::{Act, Move};
use crate::session::Session;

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
    let manner = effort.manner().sober().divided(if seats > 2 { 3 } else { 1 });
    let expert = Expert::of(session.variant());
    let choices = expert.think(session, Brief { lines: count, is_patient: true, ..Brief::new(mover, manner, 0) });
    let each = manner.divided(choices.len().max(1) as u32);
    let mut lines: Vec<Line> = choices.iter().map(|choice| line(&expert, session, choice, each)).collect();
    lines.sort_by(|a, b| b.chances[mover].total_cmp(&a.chances[mover]));
    lines
}

/// With two seats in play, the mover's score tells the rival's. With three, each rival needs a search of its own.
fn line(expert: &Expert, session: &Session, choice: &Choice, manner: Manner) -> Line {
    let (mut game, mover) = (session.clone(), session.to_move());
    let after = game.play(choice.mv).is_ok().then(|| game.clone());
    // Where the search let a rival pass, a glance finds it a move.
    let sequel = choice.sequel.iter().map_while(|&mv| {
        let glance = || Some(Brief::new(game.to_move()?, Effort::Nodes(GLANCE).manner(), 0));
        let mv = if mv.act == Act::Pass { expert.think(&game, glance()?).pop()?.mv } else { mv };
        game.play(mv).ok().map(|()| mv)
    });
    let moves = std::iter::once(choice.mv).chain(sequel).collect();
    let after = after.as_ref().unwrap_or(session);
    if let Some(outcome) = after.outcome() {
        return Line { moves, chances: Chances::of_outcome(outcome) };
    }
    let fallen = after.position().fallen();
    let score = |seat| match seat {
        _ if Some(seat) == fallen => None,
        _ if Some(seat) == mover => Some(choice.score),
        _ if session.variant().seats().len() == 2 || fallen.is_some() => Some(-choice.score),
        _ => expert
            .think(session, Brief { only: Some(choice.mv), ..Brief::new(seat, manner, 0) })
            .first()
            .map(|choice| choice.score),
    };
    let scores: Vec<_> = session.variant().seats().map(score).collect();
    Line { moves, chances: Chances::of_scores(&scores, expert.scale()) }
}
