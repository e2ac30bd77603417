//! Learns a game's weights from the computer's own play: it plays some games, fits the weights to how they went, and
//! plays the next with the better weights.

mod fit;
mod self_play;

use fastrand::Rng;

use super::evaluator::weights::Weights;
use super::player::Computer;
use super::score::Score;
use crate::engine::rules::Variant;
use self_play::SelfPlayGame;

/// The share of the games that has been played at each fit.
const FITS: [f64; 5] = [0.08, 0.2, 0.4, 0.7, 1.0];
/// Two rivals count alike in these games. If everyone turned on the leader, they would teach that material is worthless.
const ALIKE: Score = 5;

/// The same game, number of games and seed give the same weights. `progress` is told of each game that is played.
/// Troika and Cornered have no weights.
pub fn tune(variant: &Variant, games: usize, seed: u64, mut progress: impl FnMut()) -> Option<Computer> {
    if variant.places_pawns() {
        return None;
    }
    let untuned = Computer::untuned(variant);
    let (trends, mut rng) = (untuned.trends(variant), Rng::with_seed(seed));
    let (mut computer, mut played) = (untuned.clone(), Vec::new());
    let mut model = fit::Model::new(untuned.weights(), trends);
    for share in FITS {
        let player = computer.with(Weights { stronger: ALIKE, ..computer.weights().clone() });
        while (played.len() as f64) < share * games as f64 {
            played.push(SelfPlayGame::play(variant, &player, &mut rng));
            progress();
        }
        computer = untuned.with(model.fit(&played, &mut rng));
    }
    Some(computer)
}
