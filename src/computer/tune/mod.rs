//! Learns a game's weights from the computer's own play: it plays some games, fits the weights to how they went, and
//! plays the next with the better weights.

mod fit;
mod lesson;

use fastrand::Rng;

use super::evaluator::weights::Weights;
use super::expert::Expert;
use super::score::Score;
use crate::rules::Variant;
use lesson::Lesson;

/// The share of the games that has been played at each fit.
const FITS: [f64; 5] = [0.08, 0.2, 0.4, 0.7, 1.0];
/// Two rivals count alike in these games. If everyone turned on the leader, they would teach that material is worthless.
const ALIKE: Score = 5;

/// The same game, number of games and seed give the same weights. `progress` is told of each game that is played.
/// Troika and Cornered have no weights.
pub fn tune(variant: &Variant, games: usize, seed: u64, mut progress: impl FnMut()) -> Option<Expert> {
    if variant.places_pawns() {
        return None;
    }
    let untuned = Expert::untuned(variant);
    let (trends, mut rng) = (untuned.trends(variant), Rng::with_seed(seed));
    let (mut expert, mut lessons) = (untuned.clone(), Vec::new());
    let mut model = fit::Model::new(untuned.weights(), trends);
    for share in FITS {
        let player = expert.with(Weights { stronger: ALIKE, ..expert.weights().clone() });
        while (lessons.len() as f64) < share * games as f64 {
            lessons.push(Lesson::play(variant, &player, &mut rng));
            progress();
        }
        expert = untuned.with(model.fit(&lessons, &mut rng));
    }
    Some(expert)
}
