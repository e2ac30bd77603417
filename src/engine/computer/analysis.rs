//! The best few moves of a position, each with its line and the chances that it leaves.

use super::chances::Chances;
use super::level::{Effort, SearchLimits};
use super::player::Computer;
use super::search::{Choice, Memory, SearchRequest};
use crate::engine::rules::{Game, Move};
use crate::engine::session::Session;

/// Among three, a line is played on for so many plies, and the chances are the mean of those from the second round on.
const PLAYOUT: usize = 9;
const UNSETTLED: usize = 2;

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
    analyse_with(&mut Memory::default(), session, effort, count)
}

/// The same, with what was found in other positions of the game.
pub(super) fn analyse_with(memory: &mut Memory, session: &Session, effort: Effort, count: usize) -> Vec<Line> {
    let Some(mover) = session.to_move().filter(|_| count > 0) else { return Vec::new() };
    let is_duel = session.variant().seats().len() == 2 || session.position().fallen().is_some();
    let (computer, limits) = (Computer::of(session.variant()), effort.limits().without_noise());
    let first = if is_duel { limits } else { limits.divided(3) };
    let request = SearchRequest { lines: count, is_patient: true, ..SearchRequest::new(first, 0) };
    let choices = computer.think(session, memory, request);
    let each = limits.divided((3 * PLAYOUT / 2 * choices.len().max(1)) as u32);
    let line = |choice: Choice| {
        let mut game = session.clone();
        _ = game.play(choice.mv);
        let told = game.outcome().map(Chances::of_outcome).or_else(|| computer.chances_told(session, choice.score));
        let (moves, chances) = match told {
            Some(chances) => {
                (choice.continuation.into_iter().take_while(|&mv| game.play(mv).is_ok()).collect(), chances)
            }
            None => play_out(&computer, memory, game, each),
        };
        Line { moves: [vec![choice.mv], moves].concat(), chances }
    };
    let mut lines: Vec<Line> = choices.into_iter().map(line).collect();
    lines.sort_by(|a, b| b.chances[mover].total_cmp(&a.chances[mover]));
    lines
}

/// Among three a search's score is its own seat's worst case, and no chance. So each seat chooses its moves for itself,
/// and the network, which learnt from such play, judges the quiet positions on the way for them all.
fn play_out(computer: &Computer, memory: &mut Memory, mut game: Session, limits: SearchLimits) -> (Vec<Move>, Chances) {
    let (mut moves, mut seen, seats) = (Vec::new(), Vec::new(), game.variant().seats().len());
    let judged = |game: &Session| Chances::of_standings(computer.standings(game), seats);
    let end = loop {
        let Some(choice) = computer.think(&game, memory, SearchRequest::new(limits, 0)).pop() else {
            break game.outcome().map(Chances::of_outcome);
        };
        if let Some(chances) = computer.chances_told(&game, choice.score) {
            moves.push(choice.mv);
            break Some(chances);
        } else if moves.len() >= UNSETTLED && (is_quiet(&game, choice.mv) || moves.len() >= 2 * PLAYOUT) {
            seen.push(judged(&game));
        }
        moves.push(choice.mv);
        if (moves.len() >= PLAYOUT && !seen.is_empty()) || game.play(choice.mv).is_err() {
            break None;
        }
    };
    // An end stands for all the plies that it cut off.
    let cut_off = PLAYOUT.saturating_sub(moves.len()).max(1);
    seen.extend(end.into_iter().flat_map(|end| std::iter::repeat_n(end, cut_off)));
    (moves, if seen.is_empty() { judged(&game) } else { Chances::mean(&seen) })
}

/// Whether a position can be judged as it stands, given the best move in it.
pub(super) fn is_quiet(session: &Session, best: Move) -> bool {
    let position = session.position();
    position.victim(best).is_none()
        && best.promotion.is_none()
        && best.destination().is_some()
        && session.variant().seats().all(|seat| position.checked_king(seat).is_none())
}
