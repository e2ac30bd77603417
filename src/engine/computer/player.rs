//! The computer as it knows one game: its weights, and the search set to work with them.

use std::sync::{Arc, Weak};
use std::time::Instant;

use parking_lot::Mutex;

use super::evaluator::accumulator::Sample;
use super::evaluator::kings::{self, ExchangeValues, GameTraits, KingsEvaluator};
use super::evaluator::weights::{BadWeights, Trend, Weights};
use super::evaluator::{Evaluator, katarenga, placing};
use super::level::{Effort, Level};
use super::proof::Prover;
use super::score;
use super::search::{Choice, SearchRequest, search};
use crate::engine::rules::kings::Tables;
use crate::engine::rules::{Kind, Move, Variant};
use crate::engine::session::Session;

macro_rules! shipped {
    ($($id:literal)*) => { [$(($id, include_str!(concat!("../../../assets/weights/", $id, ".toml")))),*] };
}

/// What `oddboard tune` made of each hosted game that has anything to learn.
pub(super) const SHIPPED: [(&str, &str); 13] = shipped!(
    "katarenga" "katarenga-strict" "triangular" "tri-chess" "tri-chess-3" "triangle-3"
    "trishogi" "jester" "noris" "khatt" "khatt-48" "glinski" "chess"
);

/// Those that are in use, the latest last.
static KNOWN: Mutex<Vec<Known>> = Mutex::new(Vec::new());

struct Known {
    id: String,
    tables: Option<Weak<Tables>>,
    computer: Arc<Computer>,
}

#[derive(Clone, Debug)]
pub struct Computer {
    weights: Weights,
    /// In a game with a king.
    kings: Option<(Arc<GameTraits>, ExchangeValues)>,
}

/// Work that needs a game's evaluator, whichever that is.
pub(super) trait WithEvaluator {
    type Output;

    fn run<E: Evaluator>(self, evaluator: &E, position: &E::Game) -> Self::Output;
}

impl Computer {
    /// A game's own, which is worked out on first use, and forgotten after the game has been freed.
    pub(super) fn of(variant: &Variant) -> Arc<Self> {
        let tables = variant.tables().map(Arc::as_ptr);
        let is_it = |known: &&Known| known.tables.as_ref().map(Weak::as_ptr) == tables && known.id == variant.id();
        if let Some(known) = KNOWN.lock().iter().rfind(is_it) {
            return Arc::clone(&known.computer);
        }
        let untuned = Self::untuned(variant);
        let shipped = SHIPPED.iter().find(|file| variant.is_hosted() && file.0 == variant.id());
        shipped.and_then(|file| untuned.read(file.1).ok()).unwrap_or(untuned).install(variant)
    }

    /// The one that plays at an effort. Level 1 has learnt nothing, so that it stays a fair first opponent.
    pub(super) fn at(variant: &Variant, effort: Effort) -> Arc<Self> {
        let computer = Self::of(variant);
        if !matches!(effort, Effort::Level(Level::GENTLEST) | Effort::Hurried(Level::GENTLEST, _)) {
            return computer;
        }
        Arc::new(computer.with(match (variant.rules(), &computer.kings) {
            (Some(rules), Some((traits, _))) => kings::prior::weights(rules, traits),
            _ => katarenga::prior(),
        }))
    }

    /// With the weights that follow from the rules alone.
    pub fn untuned(variant: &Variant) -> Self {
        let Some(tables) = variant.tables() else { return Self { weights: katarenga::prior(), kings: None } };
        let traits = GameTraits::new(tables);
        let weights = kings::prior::weights(&tables.rules, &traits);
        let prices = ExchangeValues::new(&weights, &traits);
        Self { weights, kings: Some((Arc::new(traits), prices)) }
    }

    /// The same game's, with the weights in a file that [`Computer::write`] made.
    pub fn read(&self, text: &str) -> Result<Self, BadWeights> {
        Weights::read(self.weights.terms, text).map(|weights| self.with(weights))
    }

    pub fn write(&self) -> String {
        self.weights.to_string()
    }

    /// Makes it the one that plays its game from now on.
    pub fn install(self, variant: &Variant) -> Arc<Self> {
        let (computer, mut known) = (Arc::new(self), KNOWN.lock());
        known.retain(|known| known.tables.as_ref().is_none_or(|tables| tables.strong_count() > 0));
        let (id, tables) = (variant.id().to_owned(), variant.tables().map(Arc::downgrade));
        known.push(Known { id, tables, computer: Arc::clone(&computer) });
        computer
    }

    /// What a piece is worth in an exchange, in hundredths of a pawn.
    pub fn price(&self, kind: Kind) -> Option<i32> {
        self.kings.as_ref().map(|(_, prices)| prices.of(kind))
    }

    pub(super) fn with(&self, weights: Weights) -> Self {
        let kings = self.kings.as_ref().map(|(traits, _)| (Arc::clone(traits), ExchangeValues::new(&weights, traits)));
        Self { weights, kings }
    }

    pub(super) fn weights(&self) -> &Weights {
        &self.weights
    }

    /// The lead that multiplies a seat's odds by *e*.
    pub(super) fn scale(&self) -> f64 {
        self.weights.scale.into()
    }

    pub(super) fn trends(&self, variant: &Variant) -> Vec<Trend> {
        match (variant.rules(), &self.kings) {
            (Some(rules), Some((traits, _))) => kings::prior::trends(rules, traits),
            _ => katarenga::trends(),
        }
    }

    /// The best moves of the seat on move, the best first, with the thinker's scores. A finished game has none.
    pub(super) fn think(&self, session: &Session, request: SearchRequest) -> Vec<Choice> {
        if session.to_move().is_none() {
            return Vec::new();
        } else if session.position().is_choosing_side() {
            return self.choose_side(session, request);
        }
        let search = || self.perform(session, (session.keys(), request)).unwrap_or_default();
        // The search prunes, so it alone could promise no win, however short.
        let proof_depth =
            request.limits.proof_depth.min(if session.variant().seats().len() == 2 { u8::MAX } else { 1 });
        let deadline = request.limits.time().map(|time| Instant::now() + time);
        let proved = if request.only.is_none() { quickest_win(session, proof_depth, deadline) } else { None };
        let Some((mv, moves)) = proved else { return search() };
        let win = score::win(2 * usize::from(moves) - 1);
        let mut choices = if request.lines > 1 { search() } else { Vec::new() };
        let continuation =
            choices.extract_if(.., |choice| choice.mv == mv).next().map(|it| it.continuation).unwrap_or_default();
        choices.insert(0, Choice { mv, continuation, score: win });
        choices.truncate(request.lines);
        choices
    }

    /// The features of the present position, unless its evaluation does not come from them.
    pub(super) fn sample(&self, session: &Session) -> Option<Sample> {
        self.perform(session, Sampling).flatten()
    }

    pub(super) fn perform<T: WithEvaluator>(&self, session: &Session, task: T) -> Option<T::Output> {
        let (position, weights) = (session.position(), &self.weights);
        let Some((traits, prices)) = &self.kings else {
            let layout = position.layout()?;
            return Some(if session.variant().has_camps() {
                task.run(&katarenga::KatarengaEvaluator::on(layout, weights), position)
            } else {
                task.run(&placing::PlacingEvaluator(*layout), position)
            });
        };
        let position = position.with_kings()?;
        Some(match session.board().size() {
            ..=64 => task.run(&KingsEvaluator::<1>::new(traits, weights, prices), position),
            65..=128 => task.run(&KingsEvaluator::<2>::new(traits, weights, prices), position),
            _ => task.run(&KingsEvaluator::<3>::new(traits, weights, prices), position),
        })
    }

    /// Katarenga's two sides are two boards whose positions share their keys, so each gets a search of its own.
    fn choose_side(&self, session: &Session, request: SearchRequest) -> Vec<Choice> {
        let search_side = |&mv: &Move| {
            let mut after = session.clone();
            after.play(mv).ok()?;
            let reply = self
                .think(&after, SearchRequest::new(after.to_move()?, request.limits.divided(2), request.seed))
                .pop()?;
            Some(Choice { mv, continuation: [vec![reply.mv], reply.continuation].concat(), score: -reply.score })
        };
        let mut choices: Vec<Choice> = session.legal().iter().filter_map(search_side).collect();
        choices.sort_by_key(|choice| -choice.score);
        choices.truncate(request.lines);
        choices
    }
}

/// A search, after a game with these keys.
impl WithEvaluator for (&[u64], SearchRequest<'_>) {
    type Output = Vec<Choice>;

    fn run<E: Evaluator>(self, evaluator: &E, position: &E::Game) -> Vec<Choice> {
        search(evaluator, position, self.0, self.1)
    }
}

struct Sampling;

impl WithEvaluator for Sampling {
    type Output = Option<Sample>;

    fn run<E: Evaluator>(self, evaluator: &E, position: &E::Game) -> Option<Sample> {
        evaluator.sample(position)
    }
}

/// The first move of a shortest win within so many `moves` of the seat on move, and that win's length.
pub(super) fn quickest_win(session: &Session, moves: u8, deadline: Option<Instant>) -> Option<(Move, u8)> {
    // A win at once is never missed for want of time.
    let prove = |moves, deadline| Prover::new(session).limited(deadline).quickest_win(moves);
    prove(moves.min(1), None).or_else(|| (moves > 1).then(|| prove(moves, deadline))?)
}
