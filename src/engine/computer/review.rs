//! The computer's judgement of every move of a game.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::chances::{self, Chances};
use super::level::Effort;
use super::outlook::Outlook;
use super::player::{Computer, quickest_win};
use super::search::Memory;
use crate::engine::rules::{Move, Seat, Variant};
use crate::engine::session::Session;

/// The least share of the point whose loss earns each verdict.
const BLUNDER: f64 = 0.2;
const MISTAKE: f64 = 0.1;
const INACCURACY: f64 = 0.025;
/// A seat whose chances are this near to all or nothing is in a decided game.
const DECIDED: f64 = 0.02;
/// A move that loses this much has no accuracy at all.
const RUINOUS: f64 = 0.4;
/// What a move in a decided game counts for in an accuracy, beside 1 for one in an open game.
const LEAST_STAKE: f64 = 0.02;
const TURNING_POINTS: usize = 3;
/// The most moves that are kept of a line. Its far end is the least sure.
const LINE_PLIES: usize = 6;
/// For each position of a game of up to `FULL_PLIES`. A longer game shares out the same total.
const NODES: u64 = 160_000;
/// Among three a position takes several searches, which together overrun their budget.
const NODES_AMONG_THREE: u64 = 90_000;
const FULL_PLIES: u64 = 200;

/// It is stored as JSON, so no field is ever renamed, and moves are in canonical spelling.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// Before the first move.
    pub start: Chances,
    pub moves: Vec<Judgement>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    #[serde(with = "StoredSeat")]
    pub seat: Seat,
    pub played: String,
    /// The played move itself, unless the computer knows a better one.
    pub best: String,
    /// After the played move.
    pub chances: Chances,
    /// The share of the point that the mover gave up, against the best move.
    pub lost: f64,
    pub verdict: Option<Verdict>,
    /// From the position before the move. It begins with `best`.
    pub best_line: Vec<String>,
    /// From the position after the move: the line that punishes it. It is empty unless there is a verdict.
    pub refutation: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Verdict {
    /// The name that is stored, and that `--json` prints.
    pub fn id(self) -> &'static str {
        ["inaccuracy", "mistake", "blunder"][self as usize]
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Seat", rename_all = "snake_case")]
enum StoredSeat {
    First,
    Second,
    Third,
}

impl Review {
    /// From 0 to 1, for a seat that has moved: the mean over its moves, of which one that loses nothing scores 1. A
    /// move counts as far as the game was still open, since in a decided one any move will do.
    pub fn accuracy(&self, seat: Seat) -> Option<f64> {
        let (mut sum, mut stakes) = (0.0, 0.0);
        for judgement in self.moves.iter().filter(|judgement| judgement.seat == seat) {
            let left = judgement.chances[seat];
            let openness = |share: f64| 4.0 * share * (1.0 - share);
            let stake = openness(0.5_f64.clamp(left, left + judgement.lost)).max(LEAST_STAKE);
            sum += stake * (1.0 - judgement.lost / RUINOUS).max(0.0).powi(2);
            stakes += stake;
        }
        (stakes > 0.0).then(|| sum / stakes)
    }

    /// The places in `moves` of the few worst, in the order of play. Each has a verdict.
    pub fn turning_points(&self) -> Vec<usize> {
        let mut flagged: Vec<_> = self.moves.iter().enumerate().filter(|(_, it)| it.verdict.is_some()).collect();
        flagged.sort_by(|(_, a), (_, b)| b.verdict.cmp(&a.verdict).then(b.lost.total_cmp(&a.lost)));
        let mut worst: Vec<usize> = flagged.iter().take(TURNING_POINTS).map(|&(index, _)| index).collect();
        worst.sort_unstable();
        worst
    }
}

/// The effort for each position with which 80 moves take about ten seconds, and any game at most about thirty.
pub fn effort_for(variant: &Variant, plies: usize) -> Effort {
    let nodes = if variant.seats().len() == 2 { NODES } else { NODES_AMONG_THREE };
    Effort::Nodes(nodes * FULL_PLIES / FULL_PLIES.max(plies as u64))
}

/// Judges every move, with `effort` for each position. `progress` is told how many of how many moves are done, and
/// if it breaks there is no review.
pub fn review(
    session: &Session,
    effort: Effort,
    mut progress: impl FnMut(usize, usize) -> ControlFlow<()>,
) -> Option<Review> {
    let (plies, computer, limits) = (session.plies(), Computer::of(session.variant()), effort.limits().objective());
    let mut review = Review { start: Chances::default(), moves: Vec::with_capacity(plies.len()) };
    let (mut last, mut memory): (Option<(Session, Outlook)>, _) = (None, Memory::default());
    let visit = |game: &Session| {
        let done = game.plies().len();
        // The last position is judged as it stands on the board, even if someone then resigned.
        let game = if done == plies.len() { game.rewound(done) } else { game.clone() };
        let mut outlook_of = |game: &Session| Outlook::of(&computer, game, &mut memory, limits);
        let outlook = outlook_of(&game);
        match &last {
            Some((before, earlier)) => review.moves.push(judge([before, &game], [earlier, &outlook], outlook_of)),
            None => review.start = outlook.chances.clone(),
        }
        last = Some((game, outlook));
        if progress(done, plies.len()).is_break() { Err(()) } else { Ok(()) }
    };
    session.retrace(visit).ok().map(|()| review)
}

/// Judges the move that leads from one position to the next.
fn judge(
    [before, after]: [&Session; 2],
    [expected, actual]: [&Outlook; 2],
    outlook_of: impl FnOnce(&Session) -> Outlook,
) -> Judgement {
    let ply = after.plies()[before.plies().len()];
    let (seat, left) = (ply.seat, actual.chances[ply.seat]);
    let mut best = expected.clone();
    let has_won = after.outcome().is_some_and(|outcome| outcome.winner() == Some(seat));
    let mut other = before.clone();
    let differs = !has_won && best.line.first().is_some_and(|&mv| mv != ply.mv && other.play(mv).is_ok());
    // The played move has been searched a ply deeper than the best. Before it is blamed, so is the best.
    if differs && verdict(best.chances[seat] - left).is_some() {
        best = outlook_of(&other).led_by(best.line[0]);
    }
    let lost = if differs { chances::rounded(best.chances[seat] - left).max(0.0) } else { 0.0 };
    let wins_at_once = |game: &Session| game.to_move().is_some() && quickest_win(game, 1, None).is_some();
    let missed_win = differs && left < 1.0 - DECIDED && wins_at_once(before);
    let allowed_win = differs && best.chances[seat] > DECIDED && wins_at_once(after);
    let verdict = if missed_win || allowed_win { Some(Verdict::Blunder) } else { verdict(lost) };
    let spell = |moves: &[Move]| -> Vec<String> {
        moves.iter().take(LINE_PLIES).map(|mv| mv.canonical(before.board())).collect()
    };
    let best_line =
        spell(&if lost > 0.0 || verdict.is_some() { best.line } else { [&[ply.mv], &actual.line[..]].concat() });
    Judgement {
        seat,
        played: ply.mv.canonical(before.board()),
        best: best_line[0].clone(),
        chances: actual.chances.clone(),
        lost,
        verdict,
        best_line,
        refutation: spell(if verdict.is_some() { &actual.line } else { &[] }),
    }
}

fn verdict(lost: f64) -> Option<Verdict> {
    match lost {
        BLUNDER.. => Some(Verdict::Blunder),
        MISTAKE.. => Some(Verdict::Mistake),
        INACCURACY.. => Some(Verdict::Inaccuracy),
        _ => None,
    }
}
