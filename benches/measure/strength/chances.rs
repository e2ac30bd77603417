//! Whether a review's chances are honest: they come true, they change only for a reason, and they see a queen go.

use std::ops::ControlFlow;

use anyhow::{Context, Result};
use fastrand::Rng;
use oddboard::harness::computer::{self, Chances, Computer, review};
use oddboard::harness::rules::{Game, Move, Variant};
use oddboard::harness::session::Session;

use super::games::{Games, play_all};
use super::record::share;
use super::{arena, level};

/// So many rounds of each game are judged, at random. To judge them all would take hours, and tell little more.
const ROUNDS: usize = 3;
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

/// Of some moves from one of a game's positions, at the effort that the bot uses.
fn reviewed(game: &Session, moves: impl Iterator<Item = Move>) -> Result<review::Review> {
    let mut part = Session::from_position(game.variant(), game.setup().clone(), game.position().clone());
    for mv in moves {
        part.play(mv)?;
    }
    review::review(&part, review::effort_for(0), |_, _| ControlFlow::Continue(())).context("no review")
}

/// For the chances that are nearest to each tenth: the mean that was called, and the mean that came of them. And a
/// round's mean squared change, as a share of the sum of its moves'. That is 1 if no change is ever taken back.
pub fn calibration(variant: &'static Variant, games: Games) -> Result<String> {
    let seats = variant.seats().len();
    let judge = |(): &mut (), number| {
        let mut rng = Rng::with_seed(number);
        let game = played(variant, number, &mut rng)?;
        let mut round = || {
            let first = rng.usize(..game.plies().len().saturating_sub(seats).max(1));
            let review = reviewed(&game.rewound(first), game.plies()[first..].iter().take(seats).map(|ply| ply.mv))?;
            Ok([review.start].into_iter().chain(review.moves.into_iter().map(|it| it.chances)).collect())
        };
        let rounds: Vec<Vec<Chances>> = (0..ROUNDS).map(|_| round()).collect::<Result<_>>()?;
        Ok((rounds, Chances::of_outcome(game.outcome().context("the game is over")?)))
    };
    let (mut tenths, mut by_rounds, mut by_moves) = ([(0.0, 0.0, 0); 11], 0.0, 0.0);
    for (rounds, result) in play_all(games, || Ok(()), judge)? {
        for round in &rounds {
            by_rounds += squared_change(&round[0], &round[round.len() - 1]);
            by_moves += round.windows(2).map(|pair| squared_change(&pair[0], &pair[1])).sum::<f64>();
        }
        for (&called, &got) in rounds.iter().flatten().flat_map(|call| call.shares().iter().zip(result.shares())) {
            let tenth = &mut tenths[(10.0 * called).round() as usize];
            *tenth = (tenth.0 + called, tenth.1 + got, tenth.2 + 1);
        }
    }
    let told = |(called, got, count): (f64, f64, u32)| {
        let [called, got] = [called, got].map(|sum| 100.0 * sum / f64::from(count));
        format!("{called:.0}>{got:.0} ({count})")
    };
    let told: Vec<_> = tenths.into_iter().filter(|tenth| tenth.2 > 0).map(told).collect();
    Ok(format!("steadiness {:.2}; called>won, in percent (of how many): {}", by_rounds / by_moves, told.join(" ")))
}

fn squared_change(before: &Chances, after: &Chances) -> f64 {
    before.shares().iter().zip(after.shares()).map(|(before, after)| (after - before).powi(2)).sum()
}

/// Gives the best piece away for nothing, once in each game that is open to it, and counts the verdicts.
pub fn giveaways(variant: &'static Variant, games: Games) -> Result<String> {
    let judge = |(): &mut (), number| {
        let mut rng = Rng::with_seed(number);
        let game = played(variant, number, &mut rng)?;
        let mut plies: Vec<usize> = (0..game.plies().len()).collect();
        rng.shuffle(&mut plies);
        for before in plies.into_iter().map(|played| game.rewound(played)) {
            let Some(mv) = giveaway(&before) else { continue };
            let review = reviewed(&before, [mv].into_iter())?;
            let share = review.start[before.position().turn()] * variant.seats().len() as f64;
            if (OPEN[0]..=OPEN[1]).contains(&share) {
                return Ok(Some(review.moves[0].verdict.is_some()));
            }
        }
        Ok(None)
    };
    let flags: Vec<bool> = play_all(games, || Ok(()), judge)?.into_iter().flatten().collect();
    let flagged = flags.iter().filter(|&&is_flagged| is_flagged).count();
    Ok(format!("flagged {flagged} of {}, {}", flags.len(), share(flagged as f64 / flags.len() as f64, flags.len())))
}

/// A quiet move of the game's best kind of piece to where the next seat can take it, and nobody can take back.
fn giveaway(game: &Session) -> Option<Move> {
    let (variant, position) = (game.variant(), game.position());
    let computer = Computer::untuned(variant);
    let best = variant.kinds().max_by_key(|&kind| computer.price(kind));
    let is_given = |&mv: &Move| {
        let mut after = game.clone();
        _ = after.play(mv);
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
