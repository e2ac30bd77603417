//! Whether the computer's chances come true, and whether its review agrees with Stockfish.

use std::ops::ControlFlow;

use anyhow::{Context, Result};
use cpu_time::ThreadTime;
use fastrand::Rng;
use oddboard::harness::computer::{self, Chances, Effort, review};
use oddboard::harness::rules::{Game, Variant};
use oddboard::harness::session::{Ply, Session};

use super::record::share;
use super::stockfish::Stockfish;
use super::{Games, arena, level};

/// Those of level 4.
const CALIBRATION_NODES: u64 = 4_000;
/// The reviewed games are cut off after this many moves.
const PLIES: usize = 80;
const STOCKFISH_NODES: u64 = 100_000;
/// The shares of the point that a grave move loses at least, and a harmless one at most.
const GRAVE: f64 = 0.2;
const HARMLESS: f64 = 0.02;

/// For the chances that are nearest to each tenth: the mean that was called, and the mean that came of them.
pub fn calibration(variant: &'static Variant, games: Games) -> Result<String> {
    let mut tenths = [(0.0, 0.0, 0); 11];
    for number in games {
        let (mut session, mut calls) = (arena::opening(variant, number)?, Vec::new());
        while let Some(line) = computer::analyse(&session, Effort::Nodes(CALIBRATION_NODES), 1).pop() {
            session.play(line.moves[0])?;
            calls.push(line.chances);
        }
        let result = Chances::of_outcome(session.outcome().context("the game is over")?);
        for (&called, &got) in calls.iter().flat_map(|call| call.shares().iter().zip(result.shares())) {
            let tenth = &mut tenths[(10.0 * called).round() as usize];
            *tenth = (tenth.0 + called, tenth.1 + got, tenth.2 + 1);
        }
    }
    let percent = |sum: f64, count: u32| 100.0 * sum / f64::from(count);
    let filled = tenths.into_iter().filter(|tenth| tenth.2 > 0);
    let told = filled.map(|(called, got, count)| format!("{:.0}>{:.0}", percent(called, count), percent(got, count)));
    Ok(format!("called>won, in percent: {}", told.collect::<Vec<_>>().join(" ")))
}

/// Reviews games of chess between levels 2 to 5, which err about as people do, at the effort that the bot uses.
pub fn against_stockfish(chess: &'static Variant, games: Games) -> Result<String> {
    let mut stockfish = Stockfish::start("stockfish", chess, None)?;
    let (mut grave, mut harmless, mut seconds, mut moves) = (Vec::new(), Vec::new(), 0.0, 0);
    for number in games {
        let (mut session, mut rng) = (arena::opening(chess, number)?, Rng::with_seed(number));
        let effort = level(2 + (number % 4) as u8);
        while let Some(mv) = computer::choose(&session, effort, rng.u64(..)).filter(|_| session.plies().len() < PLIES) {
            session.play(mv)?;
        }
        let (started, effort) = (ThreadTime::now(), review::effort_for(session.plies().len()));
        let review = review::review(&session, effort, |_, _| ControlFlow::Continue(())).context("no review")?;
        (seconds, moves) = (seconds + started.elapsed().as_secs_f64(), moves + review.moves.len());
        for (judgement, lost) in review.moves.iter().zip(losses(&mut stockfish, &session)?) {
            let flagged = judgement.verdict.is_some();
            grave.extend((lost >= GRAVE).then_some(flagged));
            harmless.extend((lost <= HARMLESS).then_some(flagged));
        }
    }
    let flagged = |moves: &[bool]| {
        let count = moves.iter().filter(|&&flagged| flagged).count();
        format!("{count} of {}, {}", moves.len(), share(count as f64 / moves.len() as f64, moves.len()))
    };
    let pace = seconds * PLIES as f64 / moves as f64;
    Ok(format!("flagged: grave {}; harmless {}; {pace:.1} s for {PLIES} moves", flagged(&grave), flagged(&harmless)))
}

/// The share of the point that each move loses, by Stockfish's own chances of a win and a draw.
fn losses(stockfish: &mut Stockfish, session: &Session) -> Result<Vec<f64>> {
    let mut opinions = Vec::new();
    session.retrace(|game| {
        opinions.push(match game.outcome() {
            Some(outcome) => (None, Chances::of_outcome(outcome)[game.position().turn()]),
            None => stockfish.judge(game, STOCKFISH_NODES).map(|(best, share)| (Some(best), share))?,
        });
        anyhow::Ok(())
    })?;
    let loss = |(ply, pair): (&Ply, &[(_, f64)])| {
        if pair[0].0 == Some(ply.mv) { 0.0 } else { pair[0].1 - (1.0 - pair[1].1) }
    };
    Ok(session.plies().iter().zip(opinions.windows(2)).map(loss).collect())
}
