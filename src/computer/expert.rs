//! The computer as it knows one game: its weights, and the search set to work with them.

use std::sync::{Arc, Weak};
use std::time::Instant;

use parking_lot::Mutex;

use super::evaluator::kings::{self, Appraiser, Lore, Prices};
use super::evaluator::tally::Sample;
use super::evaluator::weights::{BadWeights, Trend, Weights};
use super::evaluator::{Evaluator, katarenga, placing};
use super::level::{Effort, Level};
use super::proof::Prover;
use super::score;
use super::search::{Brief, Choice, search};
use crate::rules::kings::Tables;
use crate::rules::{Kind, Move, Variant};
use crate::session::Session;

macro_rules! shipped {
    ($($id:literal)*) => { [$(($id, include_str!(concat!("../../assets/weights/", $id, ".toml")))),*] };
}

/// What `oddboard tune` made of each hosted game that has anything to learn.
pub(super) const SHIPPED: [(&str, &str); 12] = shipped!(
    "katarenga" "katarenga-strict" "triangular" "tri-chess" "tri-chess-3" "triangle-3"
    "trishogi" "jester" "noris" "khatt" "khatt-48" "chess"
);

/// The experts that are in use, the latest last.
static KNOWN: Mutex<Vec<Known>> = Mutex::new(Vec::new());

struct Known {
    id: String,
    tables: Option<Weak<Tables>>,
    expert: Arc<Expert>,
}

#[derive(Clone, Debug)]
pub struct Expert {
    weights: Weights,
    /// In a game with a king.
    kings: Option<(Arc<Lore>, Prices)>,
}

/// Work that needs a game's evaluator, whichever that is.
pub(super) trait Task {
    type Output;

    fn run<E: Evaluator>(self, evaluator: &E, position: &E::Game) -> Self::Output;
}

impl Expert {
    /// A game's own, which is worked out on first use, and forgotten after the game has been freed.
    pub(super) fn of(variant: &Variant) -> Arc<Self> {
        let tables = variant.tables().map(Arc::as_ptr);
        let is_it = |known: &&Known| known.tables.as_ref().map(Weak::as_ptr) == tables && known.id == variant.id();
        if let Some(known) = KNOWN.lock().iter().rfind(is_it) {
            return Arc::clone(&known.expert);
        }
        let untuned = Self::untuned(variant);
        let shipped = SHIPPED.iter().find(|file| variant.is_hosted() && file.0 == variant.id());
        shipped.and_then(|file| untuned.read(file.1).ok()).unwrap_or(untuned).appoint(variant)
    }

    /// The one that plays at an effort. Level 1 has learnt nothing, so that it stays a fair first opponent.
    pub(super) fn at(variant: &Variant, effort: Effort) -> Arc<Self> {
        let expert = Self::of(variant);
        if !matches!(effort, Effort::Level(Level::GENTLEST) | Effort::Hurried(Level::GENTLEST, _)) {
            return expert;
        }
        Arc::new(expert.with(match (variant.rules(), &expert.kings) {
            (Some(rules), Some((lore, _))) => kings::prior::weights(rules, lore),
            _ => katarenga::prior(),
        }))
    }

    /// With the weights that follow from the rules alone.
    pub fn untuned(variant: &Variant) -> Self {
        let Some(tables) = variant.tables() else { return Self { weights: katarenga::prior(), kings: None } };
        let lore = Lore::new(tables);
        let weights = kings::prior::weights(&tables.rules, &lore);
        let prices = Prices::new(&weights, &lore);
        Self { weights, kings: Some((Arc::new(lore), prices)) }
    }

    /// The same game's, with the weights in a file that [`Expert::write`] made.
    pub fn read(&self, text: &str) -> Result<Self, BadWeights> {
        Weights::read(self.weights.terms, text).map(|weights| self.with(weights))
    }

    pub fn write(&self) -> String {
        self.weights.to_string()
    }

    /// Makes it the one that plays its game from now on.
    pub fn appoint(self, variant: &Variant) -> Arc<Self> {
        let (expert, mut known) = (Arc::new(self), KNOWN.lock());
        known.retain(|known| known.tables.as_ref().is_none_or(|tables| tables.strong_count() > 0));
        let (id, tables) = (variant.id().to_owned(), variant.tables().map(Arc::downgrade));
        known.push(Known { id, tables, expert: Arc::clone(&expert) });
        expert
    }

    /// What a piece is worth in an exchange, in hundredths of a pawn.
    pub fn price(&self, kind: Kind) -> Option<i32> {
        self.kings.as_ref().map(|(_, prices)| prices.of(kind))
    }

    pub(super) fn with(&self, weights: Weights) -> Self {
        let kings = self.kings.as_ref().map(|(lore, _)| (Arc::clone(lore), Prices::new(&weights, lore)));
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
            (Some(rules), Some((lore, _))) => kings::prior::trends(rules, lore),
            _ => katarenga::trends(),
        }
    }

    /// The best moves of the seat on move, the best first, with the thinker's scores. A finished game has none.
    pub(super) fn think(&self, session: &Session, brief: Brief) -> Vec<Choice> {
        if session.to_move().is_none() {
            return Vec::new();
        } else if session.position().is_choosing_side() {
            return self.choose_side(session, brief);
        }
        let search = || self.perform(session, (session.keys(), brief)).unwrap_or_default();
        // The search prunes, so it alone could promise no win, however short.
        let sure_of = brief.manner.sure_of.min(if session.variant().seats().len() == 2 { u8::MAX } else { 1 });
        let deadline = brief.manner.time().map(|time| Instant::now() + time);
        let proved = if brief.only.is_none() { quickest_win(session, sure_of, deadline) } else { None };
        let Some((mv, moves)) = proved else { return search() };
        let win = score::win(2 * usize::from(moves) - 1);
        let mut choices = if brief.lines > 1 { search() } else { Vec::new() };
        let sequel = choices.extract_if(.., |choice| choice.mv == mv).next().map(|it| it.sequel).unwrap_or_default();
        choices.insert(0, Choice { mv, sequel, score: win });
        choices.truncate(brief.lines);
        choices
    }

    /// The features of the present position, unless its evaluation does not come from them.
    pub(super) fn sample(&self, session: &Session) -> Option<Sample> {
        self.perform(session, Sampling).flatten()
    }

    pub(super) fn perform<T: Task>(&self, session: &Session, task: T) -> Option<T::Output> {
        let (position, weights) = (session.position(), &self.weights);
        let Some((lore, prices)) = &self.kings else {
            let layout = position.layout()?;
            return Some(if session.variant().has_camps() {
                task.run(&katarenga::Race::on(layout, weights), position)
            } else {
                task.run(&placing::Squeeze(*layout), position)
            });
        };
        let position = position.with_kings()?;
        Some(match session.board().size() {
            ..=64 => task.run(&Appraiser::<1>::new(lore, weights, prices), position),
            65..=128 => task.run(&Appraiser::<2>::new(lore, weights, prices), position),
            _ => task.run(&Appraiser::<3>::new(lore, weights, prices), position),
        })
    }

    /// Katarenga's two sides are two boards whose positions share their keys, so each gets a search of its own.
    fn choose_side(&self, session: &Session, brief: Brief) -> Vec<Choice> {
        let weigh = |&mv: &Move| {
            let mut after = session.clone();
            after.play(mv).ok()?;
            let reply = self.think(&after, Brief::new(after.to_move()?, brief.manner.divided(2), brief.seed)).pop()?;
            Some(Choice { mv, sequel: [vec![reply.mv], reply.sequel].concat(), score: -reply.score })
        };
        let mut choices: Vec<Choice> = session.legal().iter().filter_map(weigh).collect();
        choices.sort_by_key(|choice| -choice.score);
        choices.truncate(brief.lines);
        choices
    }
}

/// A search, after a game with these keys.
impl Task for (&[u64], Brief) {
    type Output = Vec<Choice>;

    fn run<E: Evaluator>(self, evaluator: &E, position: &E::Game) -> Vec<Choice> {
        search(evaluator, position, self.0, self.1)
    }
}

struct Sampling;

impl Task for Sampling {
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
