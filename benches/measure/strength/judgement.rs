//! Whether a review agrees with Stockfish.

use std::ops::ControlFlow;

use anyhow::{Context, Result};
use cpu_time::ThreadTime;
use fastrand::Rng;
use oddboard::harness::computer::{self, Chances, review};
use oddboard::harness::rules::{Game, Move, Variant};
use oddboard::harness::session::Session;

use super::games::{Games, play_all};
use super::record::share;
use super::stockfish::Stockfish;
use super::{arena, level};

/// The reviewed games are cut off after this many moves.
const PLIES: usize = 80;
/// For every position, and for the two around a move that seems grave.
const STOCKFISH_NODES: [u64; 2] = [60_000, 300_000];
/// The shares of the point that a grave move loses at least, and a harmless one at most.
const GRAVE: f64 = 0.2;
const HARMLESS: f64 = 0.02;

/// Reviews games of chess between levels 2 to 5, which err about as people do, at the effort that the bot uses.
pub fn against_stockfish(chess: &'static Variant, games: Games) -> Result<String> {
    let judge = |stockfish: &mut Stockfish, number| {
        let (mut session, mut rng) = (arena::opening(chess, number)?, Rng::with_seed(number));
        let effort = level(2 + (number % 4) as u8);
        while let Some(mv) = computer::choose(&session, effort, rng.u64(..)).filter(|_| session.plies().len() < PLIES) {
            session.play(mv)?;
        }
        let (started, effort) = (ThreadTime::now(), review::effort_for(chess, session.plies().len()));
        let review = review::review(&session, effort, |_, _| ControlFlow::Continue(())).context("no review")?;
        let seconds = started.elapsed().as_secs_f64();
        let flags = review.moves.iter().map(|judgement| judgement.verdict.is_some());
        Ok((seconds, flags.zip(losses(stockfish, &session)?).collect::<Vec<_>>()))
    };
    let reviews = play_all(games, || Stockfish::start("stockfish", chess), judge)?;
    let seconds: f64 = reviews.iter().map(|review| review.0).sum();
    let judged: Vec<_> = reviews.into_iter().flat_map(|review| review.1).collect();
    let flagged = |reading: usize, fits: fn(f64) -> bool| {
        let flags: Vec<bool> = judged.iter().filter(|it| fits(it.1[reading])).map(|it| it.0).collect();
        let count = flags.iter().filter(|&&flagged| flagged).count();
        format!("{count} of {}, {}", flags.len(), share(count as f64 / flags.len() as f64, flags.len()))
    };
    let [engines, people] = [0, 1].map(|reading| {
        let (grave, harmless) = (flagged(reading, |lost| lost >= GRAVE), flagged(reading, |lost| lost <= HARMLESS));
        format!("flagged {grave} of the grave, and {harmless} of the harmless")
    });
    let pace = seconds * PLIES as f64 / judged.len() as f64;
    Ok(format!("{pace:.1} s for {PLIES} moves\n  among engines: {engines}\n  among people: {people}"))
}

/// The share of the point that each move loses, in both readings of Stockfish's scores.
fn losses(stockfish: &mut Stockfish, session: &Session) -> Result<Vec<[f64; 2]>> {
    let mut opinion = |played: usize, nodes| {
        let game = session.rewound(played);
        match game.outcome() {
            Some(outcome) => Ok((None, [Chances::of_outcome(outcome)[game.position().turn()]; 2])),
            None => stockfish.judge(&game, nodes).map(|(best, shares)| (Some(best), shares)),
        }
    };
    let [quick, deep] = STOCKFISH_NODES;
    let (mut before, mut losses) = (opinion(0, quick)?, Vec::new());
    for (played, ply) in session.plies().iter().enumerate() {
        let mut after = opinion(played + 1, quick)?;
        if loss(ply.mv, before, after).iter().any(|&lost| lost >= GRAVE) {
            (before, after) = (opinion(played, deep)?, opinion(played + 1, deep)?);
        }
        losses.push(loss(ply.mv, before, after));
        before = after;
    }
    Ok(losses)
}

/// Stockfish's move in a position, and the shares that it expects for the side on move.
type Opinion = (Option<Move>, [f64; 2]);

fn loss(played: Move, (best, own): Opinion, (_, rivals): Opinion) -> [f64; 2] {
    [0, 1].map(|reading| if best == Some(played) { 0.0 } else { own[reading] - (1.0 - rivals[reading]) })
}
