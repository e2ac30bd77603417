//! Sets the search to work on a game of any family.

use super::evaluator::{katarenga, kings, placing};
use super::proof::Prover;
use super::score;
use super::search::{Brief, Choice, search};
use crate::rules::{Move, Variant};
use crate::session::Session;

/// Bounds the moves that a proof lists or tries, times the pieces on the board. A game file with hundreds of each
/// would need minutes to prove a win in two.
const PROOF_WORK: u64 = 30_000_000;

/// The best moves of the seat on move, the best first, with the thinker's scores. A finished game has none.
pub fn think(session: &Session, brief: Brief) -> Vec<Choice> {
    let Some(mover) = session.to_move() else { return Vec::new() };
    if session.position().is_choosing_side() {
        return choose_side(session, brief);
    }
    // The search prunes, so it alone could promise no win, however short.
    let sure_of = if session.variant().seats().len() == 2 { brief.manner.sure_of } else { brief.manner.sure_of.min(1) };
    let Some((mv, moves)) = quickest_win(session, sure_of) else { return search_any(session, brief) };
    let win = score::win(2 * usize::from(moves) - 1);
    let mut choices = if brief.lines > 1 { search_any(session, brief) } else { Vec::new() };
    let sequel = choices.extract_if(.., |choice| choice.mv == mv).next().map(|it| it.sequel).unwrap_or_default();
    choices.insert(0, Choice { mv, sequel, score: if mover == brief.thinker { win } else { -win } });
    choices.truncate(brief.lines);
    choices
}

/// The first move of a shortest win within so many `moves` of the seat on move, and that win's length.
pub fn quickest_win(session: &Session, moves: u8) -> Option<(Move, u8)> {
    let pieces = session.position().occupied().len().max(32) as u64;
    Prover::new(session).limited(PROOF_WORK / pieces).quickest_win(moves)
}

/// The lead that multiplies a seat's odds by *e*.
pub fn scale(_: &Variant) -> f64 {
    200.0
}

fn search_any(session: &Session, brief: Brief) -> Vec<Choice> {
    let (position, keys) = (session.position(), session.keys());
    match (position.with_kings(), position.layout()) {
        (Some(position), _) => search(&*kings::Appraiser::of(position.tables()), position, keys, brief),
        (_, Some(layout)) if session.variant().has_camps() => {
            search(&katarenga::Race::on(layout), position, keys, brief)
        }
        (_, Some(&layout)) => search(&placing::Squeeze(layout), position, keys, brief),
        _ => Vec::new(),
    }
}

/// Katarenga's two sides are two boards whose positions share their keys, so each gets a search of its own.
fn choose_side(session: &Session, brief: Brief) -> Vec<Choice> {
    let weigh = |&mv: &Move| {
        let mut after = session.clone();
        after.play(mv).ok()?;
        let reply = think(&after, Brief::new(after.to_move()?, brief.manner.divided(2), brief.seed)).pop()?;
        Some(Choice { mv, sequel: [vec![reply.mv], reply.sequel].concat(), score: -reply.score })
    };
    let mut choices: Vec<Choice> = session.legal().iter().filter_map(weigh).collect();
    choices.sort_by_key(|choice| -choice.score);
    choices.truncate(brief.lines);
    choices
}
