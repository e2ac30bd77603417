//! What the computer knows of each family of games, beyond its rules: how a move looks before it is tried, and what a
//! position shows the network.

pub mod katarenga;
pub mod kings;
pub mod placing;

use arrayvec::ArrayVec;

use super::network::{Input, Survey};
use super::score::Score;
use crate::engine::rules::{Game, Kind, Move, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tension {
    Calm,
    /// The game may be won already. Such a position is never pruned.
    Tense,
    /// The seat on move loses unless it answers a threat.
    Threatened,
}

/// Orders and prunes moves, and owes nothing to the evaluation. The defaults suit a game for two with nothing to capture.
pub trait Tactics {
    type Game: Game;
    /// What the seat on move has to mind when it makes a quiet move.
    type Threats: Default;

    /// Whether there is an evaluation to prune by. If not, the search tries every move that occurs to it.
    const IS_HEURISTIC: bool = true;
    /// What one quiet move is unlikely to add to an evaluation. Lines that fall short by more are pruned.
    const FUTILITY: Score = 80;
    /// What a capture is unlikely to add to an evaluation, beyond the material that it takes.
    const WINDFALL: Score = 160;
    /// Multiplies the number of quiet moves that are tried near the leaves, before the rest are pruned.
    const PATIENCE: i32 = 1;

    /// How much of a level's budget one node uses up, so that a level thinks for about as long in every game.
    fn node_cost(&self) -> f64 {
        1.0
    }

    /// Tells apart the boards whose positions share their keys.
    fn board_key(&self) -> u64 {
        0
    }

    fn threats(&self, _position: &Self::Game) -> Self::Threats {
        Self::Threats::default()
    }

    /// How good a quiet move looks, in about hundredths of a pawn.
    fn promise(&self, position: &Self::Game, threats: &Self::Threats, mv: Move) -> Score;

    fn tension(&self, position: &Self::Game) -> Tension;

    /// A quick guess at whether a quiet move could make the position tense.
    fn may_threaten(&self, _position: &Self::Game, _mv: Move) -> bool {
        false
    }

    /// What moves.
    fn kind(&self, _position: &Self::Game, _mv: Move) -> Kind {
        Kind::PAWN
    }

    /// The material that a move wins at once. Any move with a gain is among the game's sharp moves.
    fn gain(&self, _position: &Self::Game, _mv: Move) -> Score {
        0
    }

    /// The worth of the piece that moves.
    fn stake(&self, _position: &Self::Game, _mv: Move) -> Score {
        0
    }

    /// The static exchange evaluation: whether the replies on a move's cell take back more than `allowance`.
    fn loses_exchange(&self, _position: &Self::Game, _mv: Move, _allowance: Score) -> bool {
        false
    }

    /// The same for a quiet move, which the threats mostly settle at once.
    fn hangs(&self, _position: &Self::Game, _threats: &Self::Threats, _mv: Move, _allowance: Score) -> bool {
        false
    }

    /// A little less than the seat on move can win at once from `victim`, if that is a piece, and more than it has in
    /// danger itself.
    fn spoils(&self, _position: &Self::Game, _victim: Seat) -> Option<Score> {
        None
    }

    /// Whether the seat on move surely has a move that is better than none.
    fn may_pass(&self, _position: &Self::Game) -> bool {
        false
    }

    /// Whether `seat` has lost while the others play on.
    fn is_out(&self, _position: &Self::Game, _seat: Seat) -> bool {
        false
    }

    fn seats_in_play(&self, _position: &Self::Game) -> usize {
        2
    }
}

/// The inputs that one move takes away, and those that it brings.
#[derive(Default)]
pub struct Changes {
    pub gone: ArrayVec<Input, 4>,
    pub come: ArrayVec<Input, 4>,
}

/// Shows a position to the network.
pub trait Features: Tactics {
    /// All but the bias.
    fn inputs(&self, position: &Self::Game) -> Vec<Input>;

    /// Nothing if there are too many, as when an army changes hands.
    fn changes(&self, before: &Self::Game, mv: Move, after: &Self::Game) -> Option<Changes>;

    /// Fills in an empty survey.
    fn survey(&self, position: &Self::Game, survey: &mut Survey);

    /// Hashes of parts of a position that change slowly. Where they are the same, the evaluation errs alike.
    fn structures(&self, position: &Self::Game) -> [u64; 3];
}
