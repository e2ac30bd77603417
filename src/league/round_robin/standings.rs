//! Points and tie-breaks.

use std::cmp::{Ordering, Reverse};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub entrant: usize,
    /// From 1. Entrants whom nothing separates share it.
    pub rank: usize,
    pub games: u32,
    /// Two for each rival placed behind, and one for each placed level.
    pub half_points: u32,
    /// Sonneborn-Berger, in quarters: each rival's points, times the points won from that rival.
    pub tie_break: u32,
    pub wins: u32,
}

/// The entrants, best first, and those who withdrew last. Each result lists a game's entrants with their places.
pub fn standings(withdrawn: &[bool], results: &[Vec<(usize, u8)>]) -> Vec<Score> {
    let mut scores: Vec<Score> = (0..withdrawn.len()).map(|entrant| Score { entrant, ..Score::default() }).collect();
    let mut duels = Vec::new();
    for result in results {
        for &(entrant, place) in result {
            let rivals = result.iter().filter(|rival| rival.0 != entrant);
            duels.extend(rivals.clone().map(|&(rival, theirs)| (entrant, rival, half_points(place, theirs))));
            scores[entrant].games += 1;
            scores[entrant].wins += u32::from(rivals.clone().all(|rival| place < rival.1));
        }
    }
    duels.iter().for_each(|&(entrant, _, won)| scores[entrant].half_points += won);
    duels.iter().for_each(|&(entrant, rival, won)| scores[entrant].tie_break += won * scores[rival].half_points);
    let merit = |score: &Score| (withdrawn[score.entrant], Reverse((score.half_points, score.tie_break, score.wins)));
    scores.sort_by_key(merit);
    let ranked =
        |score: &Score| Score { rank: 1 + scores.partition_point(|other| merit(other) < merit(score)), ..*score };
    scores.iter().map(ranked).collect()
}

fn half_points(place: u8, rival: u8) -> u32 {
    match place.cmp(&rival) {
        Ordering::Less => 2,
        Ordering::Equal => 1,
        Ordering::Greater => 0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn level_points_go_to_whoever_beat_the_stronger_rivals() {
        let beat = |winner, loser| vec![(winner, 1), (loser, 2)];
        let results = [beat(1, 0), beat(0, 2), beat(0, 3), beat(1, 2), beat(3, 1), beat(2, 3)];
        let table: Vec<_> =
            standings(&[false; 4], &results).iter().map(|s| (s.rank, s.entrant, s.half_points, s.tie_break)).collect();
        assert_eq!(table, [(1, 1, 4, 12), (2, 0, 4, 8), (3, 3, 2, 8), (4, 2, 2, 4)]);
    }

    #[test]
    fn two_who_lose_equally_share_a_rank() {
        let table: Vec<_> =
            standings(&[false; 3], &[vec![(0, 2), (1, 1), (2, 2)]]).iter().map(|s| (s.rank, s.half_points)).collect();
        assert_eq!(table, [(1, 4), (2, 1), (2, 1)]);
    }
}
