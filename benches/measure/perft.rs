//! Move generation: `perft` on one thread with no hash table, beside Fairy-Stockfish, shakmaty and hexchess.
//!
//! `perft GAME` measures one game alone, for a profiler.

use std::hint::black_box;

use anyhow::{Context, Result, ensure};
use cpu_time::ThreadTime;
use hexchess::Hexchess;
use oddboard::harness::rules::{Position, Variant};
use oddboard::harness::session::Session;
use shakmaty::{CastlingMode, Chess};

use crate::engine::Engine;

/// The usual test positions, each with a depth that gives millions of nodes.
const CHESS: [(&str, &str, u32); 5] = [
    ("start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 5),
    ("Kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 4),
    ("rook ending", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 6),
    ("promotions", "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 5),
    ("middle game", "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", 4),
];
/// The start, and two middle games with pieces in hand. In none can a dropped pawn mate, which the peer allows.
const SHOGI: [(&str, &str, u32); 3] = [
    ("start", "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL[] w - - 0 1", 5),
    ("bishops in hand", "lnsgkg1nl/1r7/ppppppspp/6p2/P8/2P6/1P1PPPPPP/7R1/LNSGKGSNL[Bb] b - - 3 4", 4),
    ("full hands", "ln1gk2nl/1r4g2/p1pppp2p/9/9/2P6/P2PPPP1P/2G4R1/LN2KG1NL[PPSSBpppssb] w - - 0 20", 3),
];
/// The engines take turns, and each keeps its best time, so that a busy moment counts against none.
const ROUNDS: usize = 5;
/// How many seeded random games give each game its middle-game positions, and after how many rounds of moves.
const MIDDLE_GAMES: (u64, usize) = (4, 15);
const DEPTH: u32 = 4;

pub fn run(args: &[String]) -> Result<()> {
    if let Some(id) = args.first() {
        return across_games(&[Variant::by_id(id).context("no such game")?]);
    }
    beside_peers()?;
    println!();
    shogi()?;
    println!();
    glinski()?;
    println!();
    let mut games: Vec<_> = Variant::all().iter().filter(|game| game.rules().is_some()).collect();
    games.sort_by_key(|game| !game.has_standard_notation());
    across_games(&games)
}

/// Nodes, and the processor seconds that they took.
#[derive(Clone, Copy, Default)]
struct Count {
    nodes: u64,
    seconds: f64,
}

impl Count {
    fn of(count: impl FnOnce() -> u64) -> Self {
        let began = ThreadTime::now();
        Self { nodes: black_box(count()), seconds: began.elapsed().as_secs_f64() }
    }

    fn keep_best(&mut self, other: Self) {
        if self.nodes == 0 || other.seconds < self.seconds {
            *self = other;
        }
    }

    /// Millions of nodes a second.
    fn rate(self) -> f64 {
        self.nodes as f64 / self.seconds / 1e6
    }
}

fn beside_peers() -> Result<()> {
    let chess = Variant::by_id("chess").context("no chess")?;
    let mut fairy = Engine::start("fairy-stockfish")?;
    println!(
        "| Position | Nodes | Oddboard, M/s | Fairy-Stockfish | shakmaty | Times Fairy-Stockfish | Times shakmaty |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|");
    let row = |name: &str, counts: [Count; 3]| {
        let ([ours, fairy, shakmaty], nodes) = (counts.map(Count::rate), counts[0].nodes);
        let ratios = format!("{:.1} | {:.2}", ours / fairy, ours / shakmaty);
        println!("| {name} | {nodes} | {ours:.0} | {fairy:.1} | {shakmaty:.0} | {ratios} |");
    };
    let mut totals = [Count::default(); 3];
    for (name, fen, depth) in CHESS {
        let ours = chess.opening(&chess.read_fen(fen)?)?;
        let theirs: Chess = fen.parse::<shakmaty::fen::Fen>()?.into_position(CastlingMode::Standard)?;
        let mut best = [Count::default(); 3];
        for _ in 0..ROUNDS {
            best[0].keep_best(Count::of(|| ours.perft(depth)));
            best[1].keep_best(engine_perft(&mut fairy, fen, depth)?);
            best[2].keep_best(Count::of(|| shakmaty::perft(&theirs, depth)));
        }
        ensure!(best.iter().all(|count| count.nodes == best[0].nodes), "the engines disagree on {fen}");
        for (total, count) in totals.iter_mut().zip(best) {
            *total = Count { nodes: total.nodes + count.nodes, seconds: total.seconds + count.seconds };
        }
        row(name, best);
    }
    row("all", totals);
    Ok(())
}

fn shogi() -> Result<()> {
    let shogi = Variant::examples().iter().find(|game| game.id() == "shogi").context("no shogi")?;
    let mut fairy = Engine::start("fairy-stockfish")?;
    fairy.ask("setoption name UCI_Variant value shogi\nisready", "readyok")?;
    println!("| Shogi position | Nodes | Oddboard, M/s | Fairy-Stockfish | Times Fairy-Stockfish |");
    println!("|---|--:|--:|--:|--:|");
    for (name, fen, depth) in SHOGI {
        let (position, mut best) = (shogi.opening(&shogi.read_fen(fen)?)?, [Count::default(); 2]);
        for _ in 0..ROUNDS {
            best[0].keep_best(Count::of(|| position.perft(depth)));
            best[1].keep_best(engine_perft(&mut fairy, fen, depth)?);
        }
        ensure!(best[0].nodes == best[1].nodes, "the engines disagree on {fen}");
        let [ours, fairy] = best.map(Count::rate);
        println!("| {name}, depth {depth} | {} | {ours:.0} | {fairy:.1} | {:.1} |", best[0].nodes, ours / fairy);
    }
    Ok(())
}

fn glinski() -> Result<()> {
    let start = Session::dealt(Variant::by_id("glinski").context("no glinski")?, 0);
    let mut best = [Count::default(); 2];
    for _ in 0..ROUNDS {
        best[0].keep_best(Count::of(|| start.position().perft(DEPTH)));
        best[1].keep_best(Count::of(|| hexchess_perft(&Hexchess::init(), DEPTH)));
    }
    ensure!(best[0].nodes == best[1].nodes, "the engines disagree on Gliński's game");
    let [ours, theirs] = best.map(Count::rate);
    println!("| Gliński's game | Nodes | Oddboard, M/s | hexchess | Times hexchess |\n|---|--:|--:|--:|--:|");
    println!("| start, depth {DEPTH} | {} | {ours:.0} | {theirs:.1} | {:.1} |", best[0].nodes, ours / theirs);
    Ok(())
}

/// Like ours, it counts the last moves without playing them.
fn hexchess_perft(position: &Hexchess, depth: u32) -> u64 {
    let moves = position.current_moves();
    let below = |mv| {
        let mut next = position.clone();
        next.apply_move_unsafe(mv).map_or(0, |()| hexchess_perft(&next, depth - 1))
    };
    if depth == 1 { moves.len() as u64 } else { moves.iter().map(below).sum() }
}

/// Compares each game with the first.
fn across_games(games: &[&'static Variant]) -> Result<()> {
    let positions = |game| Ok([vec![Session::dealt(game, 0).position().clone()], middle_games(game)?]);
    let positions = games.iter().copied().map(positions).collect::<Result<Vec<_>>>()?;
    let mut best = vec![[Count::default(); 2]; games.len()];
    for _ in 0..ROUNDS {
        for (best, [opening, middle]) in best.iter_mut().zip(&positions) {
            best[0].keep_best(Count::of(|| opening[0].perft(DEPTH + 1)));
            best[1].keep_best(Count::of(|| middle.iter().map(|position| position.perft(DEPTH)).sum()));
        }
    }
    println!("| Game | Opening, M/s | Times {0} | Middle game, M/s | Times {0} |", games[0].id());
    println!("|---|--:|--:|--:|--:|");
    for (game, counts) in games.iter().zip(&best) {
        let cells = |n: usize| format!("{:.0} | {:.2}", counts[n].rate(), counts[n].rate() / best[0][n].rate());
        println!("| {} | {} | {} |", game.id(), cells(0), cells(1));
    }
    Ok(())
}

fn middle_games(game: &'static Variant) -> Result<Vec<Position>> {
    let (games, rounds) = MIDDLE_GAMES;
    let play = |seed| {
        let (mut session, mut rng) = (Session::dealt(game, seed), fastrand::Rng::with_seed(seed));
        for _ in 0..rounds * game.seats().len() {
            // Chosen by spelling, so the positions do not depend on the order in which moves are generated.
            let mut legal = session.legal().to_vec();
            legal.sort_by_cached_key(|mv| mv.canonical(session.board()));
            rng.choice(legal).map(|mv| session.play(mv)).transpose()?;
        }
        Ok(session.position().clone())
    };
    (0..games).map(play).collect()
}

fn engine_perft(engine: &mut Engine, fen: &str, depth: u32) -> Result<Count> {
    engine.ask(&format!("position fen {fen}\nisready"), "readyok")?;
    let before = engine.processor_seconds()?;
    let nodes = engine.ask(&format!("go perft {depth}"), "Nodes searched: ")?.parse()?;
    Ok(Count { nodes, seconds: engine.processor_seconds()? - before })
}
