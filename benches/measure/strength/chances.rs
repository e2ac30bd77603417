//! Whether a review's chances are honest: they come true, they change only for a reason, and they see a queen go.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use anyhow::{Context, Result};
use fastrand::Rng;
use oddboard::harness::computer::review::Verdict;
use oddboard::harness::computer::{self, Chances, Computer, Effort, review};
use oddboard::harness::rules::{Game, Move, Variant};
use oddboard::harness::session::Session;

use super::games::{Games, play_all};
use super::record::share;
use super::{arena, level};

/// To judge every round of a game would take hours, so this many stand for them all.
const DRAWS: usize = 5;
/// The effort of the glance that finds the rounds in which most happens.
const GLANCE: Effort = Effort::Nodes(1);
/// A game is open to a seat that has between these parts of an even share.
const OPEN: [f64; 2] = [0.6, 1.5];

/// A whole game of level 4 against itself.
fn played(variant: &'static Variant, number: u64, rng: &mut Rng) -> Result<Session> {
    let mut session = arena::opening(variant, number)?;
    while let Some(mv) = computer::choose(&session, level(4), rng.u64(..)) {
        session.play(mv)?;
    }
    Ok(session)
}

/// Before the first move, and after each.
fn graph(review: review::Review) -> Vec<Chances> {
    [review.start].into_iter().chain(review.moves.into_iter().map(|it| it.chances)).collect()
}

/// The first plies of some rounds, each with the number of rounds that it stands for. Most of a game's change is in a few
/// rounds, so those are drawn more often, and weigh less.
fn sample(game: &Session, rng: &mut Rng) -> Result<BTreeMap<usize, f64>> {
    let seats = game.variant().seats().len();
    let glance = graph(review::review(game, GLANCE, |_, _| ControlFlow::Continue(())).context("no review")?);
    let firsts: Vec<usize> = (0..glance.len().saturating_sub(seats)).rev().step_by(seats).collect();
    // A deeper search sees a change coming, so the next two rounds count too.
    let changes: Vec<f64> =
        firsts.iter().map(|&first| by_moves(&glance[first..glance.len().min(first + 3 * seats + 1)])).collect();
    let (total, count) = (changes.iter().sum::<f64>(), changes.len() as f64);
    let (mut sample, mut drawn) = (BTreeMap::new(), rng.f64());
    for (first, change) in firsts.into_iter().zip(changes) {
        let expected = DRAWS as f64 * (2.0 * change / total + 1.0 / count) / 3.0;
        drawn += expected;
        if drawn >= 1.0 {
            sample.insert(first, drawn.floor() / expected);
            drawn = drawn.fract();
        }
    }
    Ok(sample)
}

/// Of some moves from one of a game's positions, at the effort that the bot uses.
fn reviewed(game: &Session, moves: impl Iterator<Item = Move>) -> Result<review::Review> {
    let mut part = Session::from_position(game.variant(), game.setup().clone(), game.position().clone());
    for mv in moves {
        part.play(mv)?;
    }
    review::review(&part, review::effort_for(game.variant(), 0), |_, _| ControlFlow::Continue(())).context("no review")
}

#[derive(Clone, Copy, Default)]
struct Tenth {
    called: f64,
    won: f64,
    weight: f64,
    calls: u32,
}

/// For the chances that are nearest to each tenth: the mean that was called, and the mean that came of them. And a
/// round's mean squared change, as a share of the sum of its moves'. That is 1 if no change is ever taken back.
pub fn calibration(variant: &'static Variant, games: Games) -> Result<String> {
    let seats = variant.seats().len();
    let judge = |(): &mut (), number| {
        let mut rng = Rng::with_seed(number);
        let game = played(variant, number, &mut rng)?;
        let round = |(first, weight): (usize, f64)| {
            let review = reviewed(&game.rewound(first), game.plies()[first..].iter().take(seats).map(|ply| ply.mv))?;
            Ok((graph(review), weight))
        };
        let rounds: Vec<_> = sample(&game, &mut rng)?.into_iter().map(round).collect::<Result<_>>()?;
        Ok((rounds, Chances::of_outcome(game.outcome().context("the game is over")?)))
    };
    let (mut tenths, mut rounds_change, mut moves_change) = ([Tenth::default(); 11], 0.0, 0.0);
    for (rounds, result) in play_all(games, || Ok(()), judge)? {
        for (round, weight) in rounds {
            rounds_change += weight * squared_change(&round[0], &round[seats]);
            moves_change += weight * by_moves(&round);
            for (&called, &won) in round[..seats].iter().flat_map(|call| call.shares().iter().zip(result.shares())) {
                let tenth = &mut tenths[(10.0 * called).round() as usize];
                tenth.called += weight * called;
                tenth.won += weight * won;
                tenth.weight += weight;
                tenth.calls += 1;
            }
        }
    }
    let told = |tenth: Tenth| {
        let [called, won] = [tenth.called, tenth.won].map(|sum| 100.0 * sum / tenth.weight);
        format!("{called:.0}>{won:.0} ({})", tenth.calls)
    };
    let told: Vec<_> = tenths.into_iter().filter(|tenth| tenth.calls > 0).map(told).collect();
    let steadiness = rounds_change / moves_change;
    Ok(format!("steadiness {steadiness:.2}; called>won, in percent (of how many): {}", told.join(" ")))
}

fn by_moves(graph: &[Chances]) -> f64 {
    graph.windows(2).map(|pair| squared_change(&pair[0], &pair[1])).sum()
}

fn squared_change(before: &Chances, after: &Chances) -> f64 {
    before.shares().iter().zip(after.shares()).map(|(before, after)| (after - before).powi(2)).sum()
}

/// Gives the best piece away for nothing, once in each game that is open to it, to each rival by turns, and counts the verdicts.
pub fn giveaways(variant: &'static Variant, games: Games) -> Result<String> {
    let judge = |(): &mut (), number| {
        let mut rng = Rng::with_seed(number);
        let game = played(variant, number, &mut rng)?;
        let mut plies: Vec<usize> = (0..game.plies().len()).collect();
        rng.shuffle(&mut plies);
        for before in plies.into_iter().map(|played| game.rewound(played)) {
            let Some(mv) = giveaway(&before, number.is_multiple_of(2)) else { continue };
            let review = reviewed(&before, [mv].into_iter())?;
            let share = review.start[before.position().turn()] * variant.seats().len() as f64;
            if (OPEN[0]..=OPEN[1]).contains(&share) {
                if review.moves[0].verdict.is_none() {
                    eprintln!("game {number} is not flagged: {} {review:?}", before.position().fen(1));
                }
                return Ok(Some(review.moves[0].verdict));
            }
        }
        Ok(None)
    };
    let verdicts: Vec<_> = play_all(games, || Ok(()), judge)?.into_iter().flatten().collect();
    let at_least = |least| verdicts.iter().filter(|&&verdict| verdict >= Some(least)).count();
    let (flagged, mistakes, all) = (at_least(Verdict::Inaccuracy), at_least(Verdict::Mistake), verdicts.len());
    Ok(format!(
        "flagged {flagged} of {all}, {}; {mistakes} as a mistake or worse",
        share(flagged as f64 / all as f64, all)
    ))
}

/// A quiet move of the game's best kind of piece to where a rival can take it, and nobody can take back. That is
/// the next seat, or else the last, after the next has made the move that it likes.
fn giveaway(game: &Session, is_to_next: bool) -> Option<Move> {
    let (variant, position) = (game.variant(), game.position());
    let computer = Computer::untuned(variant);
    let best = variant.kinds().max_by_key(|&kind| computer.price(kind));
    let is_given = |&mv: &Move| {
        let mut after = game.clone();
        _ = after.play(mv);
        if !is_to_next {
            let rival = after.position().owned(position.turn().next(3).next(3));
            let is_attacked = after.position().with_kings().is_some_and(|it| it.is_attacked(mv.to, rival));
            let reply = is_attacked.then(|| computer::choose(&after, level(4), 0)).flatten();
            if reply.is_none_or(|reply| reply.to == mv.to || after.play(reply).is_err()) {
                return false;
            }
        }
        let is_free = |&capture: &Move| {
            let mut taken = after.clone();
            let is_avenged = |taken: &Session| {
                let position = taken.position();
                let others = position.occupied() - position.owned(after.position().turn());
                position.with_kings().is_some_and(|position| position.is_attacked(mv.to, others))
            };
            capture.to == mv.to && taken.play(capture).is_ok() && !is_avenged(&taken)
        };
        after.legal().iter().any(is_free)
    };
    let is_quiet = |mv: &Move| {
        mv.origin().and_then(|from| position.piece(from)).map(|it| it.kind) == best && position.victim(*mv).is_none()
    };
    game.legal().iter().copied().filter(|_| position.fallen().is_none()).filter(is_quiet).find(is_given)
}
