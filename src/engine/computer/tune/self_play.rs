//! One of the computer's games against itself, kept as its moves and what the search made of them.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::engine::computer::chances::Chances;
use crate::engine::computer::exchange::is_quiet;
use crate::engine::computer::level::{Budget, SHALLOW_TRADING, SearchLimits};
use crate::engine::computer::player::Computer;
use crate::engine::computer::search::{Memory, SearchRequest};
use crate::engine::rules::{Game, Kind, Reason, Variant};
use crate::engine::session::Session;

/// At first many quick games teach more than a few deep ones. The more a network has learnt, the deeper it must search
/// to find what it does not know.
const FEWEST_NODES: u64 = 100;
const GAMES_A_NODE: u64 = 200;
const MOST_NODES: u64 = 3_000;
const NOISE: i32 = 6;
/// An opening lasts up to so many rounds, and fewer with few pieces. One move in `RANDOM_ODDS` of it is made at random,
/// and the first of each seat always, so that the games differ and some are played with uneven material.
const OPENING_ROUNDS: usize = 12;
const RANDOM_ODDS: u8 = 6;
/// A game is broken off after so many rounds, or when one seat has had such a share for three turns.
const MOST_ROUNDS: usize = 140;
const HOPELESS: f32 = 0.99;

/// By seat.
pub type Shares = [f32; 3];

#[derive(Serialize, Deserialize)]
pub struct SelfPlayGame {
    pub deal: u64,
    pub turns: Vec<SelfPlayTurn>,
    /// Unless the game was broken off undecided.
    pub result: Option<Shares>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct SelfPlayTurn {
    /// The move's place among the legal ones.
    pub place: u16,
    /// Whether the position is one to learn from: quiet, and after the opening.
    pub is_example: bool,
    /// The mover's share of the point by its search, where that tells everyone's.
    pub share: Option<f32>,
}

impl SelfPlayGame {
    /// The game after so many of its moves.
    pub fn after(&self, variant: &Variant, plies: usize) -> Session {
        let mut session = start(variant, self.deal);
        for turn in self.turns.iter().take(plies) {
            _ = session.legal().get(usize::from(turn.place)).copied().map(|mv| session.play(mv));
        }
        session
    }

    pub fn play(variant: &Variant, computer: &Computer, seed: u64) -> Self {
        let (mut rng, mut memory, seats) = (Rng::with_seed(seed), Memory::default(), variant.seats().len());
        let mut game = Self { deal: rng.u64(..), turns: Vec::new(), result: None };
        let mut session = start(variant, game.deal);
        let rounds = (session.position().occupied().len() / 4).clamp(2, OPENING_ROUNDS);
        let (opening, mut leads) = (seats * rng.usize(2..=rounds), [0; 3]);
        let nodes = (FEWEST_NODES + u64::from(computer.network().games) / GAMES_A_NODE).min(MOST_NODES);
        // A round of three is a ply longer, and a search must see to its end.
        let limits = SearchLimits {
            budget: Budget::Nodes(if seats == 3 { 4 * nodes } else { nodes }),
            oversight: 0,
            noise: NOISE,
            is_impatient: false,
            trading: SHALLOW_TRADING,
            proof_depth: 0,
        };
        while let Some(seat) = session.to_move().filter(|_| game.turns.len() < seats * MOST_ROUNDS) {
            let (played, legal) = (game.turns.len(), session.legal());
            let mut turn = SelfPlayTurn { place: rng.usize(..legal.len()) as u16, is_example: false, share: None };
            if played >= seats && (played >= opening || rng.u8(..RANDOM_ODDS) > 0) {
                let request = SearchRequest::new(limits, rng.u64(..));
                let Some(choice) = computer.think(&session, &mut memory, request).pop() else { break };
                turn.place = legal.iter().position(|&mv| mv == choice.mv).unwrap_or(0) as u16;
                turn.is_example = played >= opening && is_quiet(&session, choice.mv);
                turn.share = computer.chances_told(&session, choice.score).map(|chances| chances[seat] as f32);
            }
            game.turns.push(turn);
            leads[seat.index()] = if turn.share > Some(HOPELESS) { leads[seat.index()] + 1 } else { 0 };
            if leads[seat.index()] > 2 {
                session.conclude(session.awarded(seat, Reason::Adjudication));
            } else if session.play(legal[usize::from(turn.place)]).is_err() {
                break;
            }
        }
        let shares = |chances: Chances| std::array::from_fn(|seat| *chances.shares().get(seat).unwrap_or(&0.0) as f32);
        game.result = session.outcome().map(Chances::of_outcome).map(shares);
        game.turns.shrink_to_fit();
        game
    }
}

/// Three seats shun trades, so their games would never show an ending. Most of them begin with some pieces gone.
fn start(variant: &Variant, deal: u64) -> Session {
    let (whole, mut rng) = (Session::dealt(variant, deal), Rng::with_seed(deal));
    if variant.seats().len() == 2 || rng.u8(..3) == 0 {
        return whole;
    }
    let (gone, setup) = (0.9 * rng.f32(), whole.setup());
    let left: Vec<_> = whole.position().pieces().filter(|it| it.1.kind == Kind::KING || rng.f32() > gone).collect();
    let thinned = variant.arranged(setup, &left, whole.position().turn());
    thinned.map(|position| Session::from_position(variant, setup.clone(), position)).unwrap_or(whole)
}
