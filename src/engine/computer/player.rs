//! The computer as it knows one game: its network, and the search set to work with it.

use std::sync::{Arc, Weak};
use std::time::Instant;

use parking_lot::Mutex;

use super::chances::Chances;
use super::evaluator::Evaluator;
use super::family::kings::{self, GameTraits, KingsGame};
use super::family::{Features, katarenga, placing};
use super::level::{Effort, Level};
use super::network::{BadWeights, Inputs, Logits, Network, Survey};
use super::proof::Prover;
use super::score::{self, Score};
use super::search::{Choice, Memory, SearchRequest, search};
use crate::engine::rules::kings::Tables;
use crate::engine::rules::{Kind, Move, Seat, Variant};
use crate::engine::session::Session;

macro_rules! shipped {
    ($($id:literal)*) => { [$(($id, include_bytes!(concat!("../../../assets/weights/", $id, ".weights")))),*] };
}

/// What `oddboard tune` made of each hosted game that has anything to learn, and of one example.
pub(super) const SHIPPED: [(&str, &[u8]); 14] = shipped!(
    "katarenga" "katarenga-strict" "triangular" "tri-chess" "tri-chess-3" "triangle-3" "trishogi"
    "jester" "noris" "khatt" "khatt-48" "glinski" "chess" "crazyhouse"
);

/// Those that are in use, the latest last.
static KNOWN: Mutex<Vec<Known>> = Mutex::new(Vec::new());

struct Known {
    id: String,
    tables: Option<Weak<Tables>>,
    untuned: Computer,
    tuned: Option<Computer>,
}

/// It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Computer {
    network: Arc<Network>,
    inputs: Arc<Inputs>,
    /// In a game with a king.
    traits: Option<Arc<GameTraits>>,
}

/// Work that needs a game's evaluator, whichever that is.
pub(super) trait WithEvaluator {
    type Output;

    fn run<F: Features>(self, evaluator: &Evaluator<F>, position: &F::Game) -> Self::Output;
}

impl Computer {
    /// A game's own.
    pub(super) fn of(variant: &Variant) -> Self {
        let untuned = Self::untuned(variant);
        if let Some(tuned) = Self::known(variant, |known| known.tuned.clone()).flatten() {
            return tuned;
        }
        let is_shipped = || variant.is_hosted() || Variant::examples().contains(variant);
        let shipped = SHIPPED.iter().find(|file| file.0 == variant.id() && is_shipped());
        let tuned = shipped.and_then(|file| untuned.read(file.1).ok()).unwrap_or(untuned);
        tuned.clone().install(variant);
        tuned
    }

    /// The one that plays at an effort. Level 1 has learnt nothing, so that it stays a fair first opponent.
    pub(super) fn at(variant: &Variant, effort: Effort) -> Self {
        match effort {
            Effort::Level(Level::GENTLEST) | Effort::Hurried(Level::GENTLEST, _) => Self::untuned(variant),
            _ => Self::of(variant),
        }
    }

    /// With the weights that follow from the rules alone. It is worked out on first use, and forgotten after the game
    /// has been freed.
    pub fn untuned(variant: &Variant) -> Self {
        Self::known(variant, |known| known.untuned.clone()).unwrap_or_else(|| {
            let (untuned, tables) = (Self::derived(variant), variant.tables().map(Arc::downgrade));
            let mut known = KNOWN.lock();
            known.retain(|known| known.tables.as_ref().is_none_or(|tables| tables.strong_count() > 0));
            known.push(Known { id: variant.id().to_owned(), tables, untuned: untuned.clone(), tuned: None });
            untuned
        })
    }

    fn known<T>(variant: &Variant, with: impl FnOnce(&mut Known) -> T) -> Option<T> {
        let tables = variant.tables().map(Arc::as_ptr);
        let is_it = |known: &&mut Known| known.tables.as_ref().map(Weak::as_ptr) == tables && known.id == variant.id();
        KNOWN.lock().iter_mut().find(is_it).map(with)
    }

    fn derived(variant: &Variant) -> Self {
        let Some(tables) = variant.tables() else {
            let inputs = katarenga::inputs();
            return Self { network: katarenga::prior(&inputs).into(), inputs: inputs.into(), traits: None };
        };
        let (rules, traits) = (&tables.rules, GameTraits::new(tables));
        let original = |seat, cell| rules.places.original(seat, cell);
        let inputs = Inputs::new(rules.seats, rules.kinds.len(), rules.board.size(), original);
        let network = kings::prior::network(rules, &traits, &inputs);
        Self { network: network.into(), inputs: inputs.into(), traits: Some(traits.into()) }
    }

    /// The same game's, with the weights in a file that [`Computer::write`] made.
    pub fn read(&self, bytes: &[u8]) -> Result<Self, BadWeights> {
        self.network.read(bytes).map(|network| self.with(network))
    }

    pub fn write(&self) -> Vec<u8> {
        self.network.write()
    }

    /// Makes it the one that plays its game from now on.
    pub fn install(self, variant: &Variant) {
        Self::known(variant, |known| known.tuned = Some(self));
    }

    /// What the rules suggest that a piece is worth, in hundredths of a pawn.
    pub fn price(&self, kind: Kind) -> Option<i32> {
        self.traits.as_ref().map(|traits| traits.piece(kind).price)
    }

    pub(super) fn with(&self, network: Network) -> Self {
        Self { network: network.into(), ..self.clone() }
    }

    pub(super) fn network(&self) -> &Network {
        &self.network
    }

    pub(super) fn inputs(&self) -> &Inputs {
        &self.inputs
    }

    /// The best moves of the seat on move, the best first. A finished game has none.
    pub(super) fn think(&self, session: &Session, memory: &mut Memory, request: SearchRequest) -> Vec<Choice> {
        if session.to_move().is_none() {
            return Vec::new();
        } else if session.position().is_choosing_side() {
            return self.choose_side(session, memory, request);
        }
        // The search prunes, so it alone could promise no win, however short.
        let (began, limits) = (Instant::now(), request.limits);
        let proof_depth = limits.proof_depth.min(if session.variant().seats().len() == 2 { u8::MAX } else { 1 });
        let proof = quickest_win(session, proof_depth, limits.time().map(|time| began + time / 2));
        let request = SearchRequest { limits: limits.after(began.elapsed()), ..request };
        let mut search = || self.perform(session, (session.keys(), &mut *memory, request)).unwrap_or_default();
        let Some((mv, moves)) = proof else { return search() };
        let plies = 2 * usize::from(moves) - 1;
        let mut choices = if request.lines > 1 { search() } else { Vec::new() };
        let continuation =
            choices.extract_if(.., |choice| choice.mv == mv).next().map(|it| it.continuation).unwrap_or_default();
        choices.insert(0, Choice { mv, continuation, score: score::win(plies) });
        choices.truncate(request.lines);
        request.observer.inspect(|observer| observer.passed(plies as i32, 0, &choices));
        choices
    }

    /// What the network makes of a position as it stands.
    pub(super) fn standings(&self, session: &Session) -> Logits {
        self.perform(session, Evaluating).unwrap_or_default()
    }

    /// The score that a seat which is not on move can force against both its rivals.
    pub(super) fn worst_case(
        &self,
        session: &Session,
        seat: Seat,
        memory: &mut Memory,
        request: SearchRequest,
    ) -> Score {
        let request = SearchRequest { thinker: Some(seat), ..request };
        let choice = self.perform(session, (session.keys(), memory, request)).and_then(|mut choices| choices.pop());
        choice.map_or(-score::INFINITE, |choice| -choice.score)
    }

    /// The share of the point that a search's score stands for.
    pub(super) fn share(&self, session: &Session, score: Score) -> f64 {
        let scale = self.network.scale(session.seats_in_play() == 2);
        match score::is_decisive(score) {
            true => f64::from(score > 0),
            false => 1.0 / (1.0 + (-f64::from(score) / f64::from(scale)).exp()),
        }
    }

    /// The chances that the mover's score tells, if that is all of them: in a duel, or if it has a forced win.
    pub(super) fn chances_told(&self, session: &Session, score: Score) -> Option<Chances> {
        let (mover, fallen, share) = (session.to_move()?, session.position().fallen(), self.share(session, score));
        let of_seat = |seat| if seat == mover { share } else { (1.0 - share) * f64::from(Some(seat) != fallen) };
        let is_told = session.seats_in_play() == 2 || score >= score::DECISIVE;
        is_told.then(|| Chances::in_proportion(session.variant().seats().map(of_seat).collect()))
    }

    pub(super) fn perform<T: WithEvaluator>(&self, session: &Session, task: T) -> Option<T::Output> {
        let (position, inputs) = (session.position(), &*self.inputs);
        let Some(traits) = &self.traits else {
            let layout = position.layout()?;
            return Some(match position.with_camps() {
                Some(position) => task.run(&self.evaluator(&katarenga::Racecourse::on(layout, inputs)), position),
                None => task.run(&self.evaluator(&placing::Placements(*layout)), position),
            });
        };
        let position = position.with_kings()?;
        Some(match session.board().size() {
            ..=64 => task.run(&self.evaluator(&KingsGame::<1> { traits, inputs }), position),
            65..=128 => task.run(&self.evaluator(&KingsGame::<2> { traits, inputs }), position),
            _ => task.run(&self.evaluator(&KingsGame::<3> { traits, inputs }), position),
        })
    }

    fn evaluator<'a, F>(&'a self, family: &'a F) -> Evaluator<'a, F> {
        Evaluator { family, network: &self.network, inputs: &self.inputs }
    }

    /// Katarenga's two sides are two boards, so each gets a search of its own.
    fn choose_side(&self, session: &Session, memory: &mut Memory, request: SearchRequest) -> Vec<Choice> {
        let search_side = |&mv: &Move| {
            let mut after = session.clone();
            after.play(mv).ok()?;
            let reply =
                self.think(&after, memory, SearchRequest::new(request.limits.divided(2), request.seed)).pop()?;
            Some(Choice { mv, continuation: [vec![reply.mv], reply.continuation].concat(), score: -reply.score })
        };
        let mut choices: Vec<Choice> = session.legal().iter().filter_map(search_side).collect();
        choices.sort_by_key(|choice| -choice.score);
        choices.truncate(request.lines);
        choices
    }
}

/// A search, after a game with these keys.
impl WithEvaluator for (&[u64], &mut Memory, SearchRequest<'_>) {
    type Output = Vec<Choice>;

    fn run<F: Features>(self, evaluator: &Evaluator<F>, position: &F::Game) -> Vec<Choice> {
        search(evaluator, position, self.0, self.1, self.2)
    }
}

struct Evaluating;

impl WithEvaluator for Evaluating {
    type Output = Logits;

    fn run<F: Features>(self, evaluator: &Evaluator<F>, position: &F::Game) -> Logits {
        evaluator.standings(&evaluator.accumulated(position), &mut Survey::default())
    }
}

/// The first move of a shortest win within so many `moves` of the seat on move, and that win's length.
pub(super) fn quickest_win(session: &Session, moves: u8, deadline: Option<Instant>) -> Option<(Move, u8)> {
    // A win at once is never missed for want of time.
    let prove = |moves, deadline| Prover::new(session).limited(deadline).quickest_win(moves);
    (moves > 0).then(|| prove(1, None))?.or_else(|| (moves > 1).then(|| prove(moves, deadline))?)
}
