//! Points and tie-breaks.

use std::cmp::Reverse;

use super::record::{BYE, Format, Record};

/// The tie-breaks go by rivals beaten even where a game has points of its own, which may be below zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StandingsRow {
    pub entrant: usize,
    /// From 1. Entrants whom nothing separates share it.
    pub rank: usize,
    pub games: u32,
    pub half_points: i32,
    /// In a Swiss, in halves: the sum of the rivals' points, without the lowest.
    pub buchholz_cut: i32,
    /// The same with the lowest.
    pub buchholz: i32,
    /// In quarters: each rival's points, times the points won from that rival.
    pub sonneborn_berger: i32,
    pub wins: u32,
}

impl Record {
    /// The entrants, best first, and those who withdrew last.
    pub fn standings(&self) -> Vec<StandingsRow> {
        let mut scores: Vec<StandingsRow> =
            (0..self.entries.len()).map(|entrant| StandingsRow { entrant, ..StandingsRow::default() }).collect();
        let mut duels: Vec<Vec<(usize, i32)>> = vec![Vec::new(); scores.len()];
        for pairing in self.counted() {
            for (seat, &entrant) in pairing.table.iter().enumerate() {
                duels[entrant].extend(pairing.duels(seat));
                scores[entrant].half_points += pairing.half_points(seat).unwrap_or(0);
                scores[entrant].games += 1;
                scores[entrant].wins += u32::from(pairing.duels(seat).all(|duel| duel.1 == 2));
            }
        }
        for entrant in self.scored_byes() {
            // As in FIDE's rules, a bye is a game against rivals who end with one's own score.
            let rivals = self.seats - 1;
            duels[entrant].extend(std::iter::repeat_n((entrant, BYE / rivals as i32), rivals));
            scores[entrant].half_points += BYE;
        }
        self.break_ties(&mut scores, &duels);

        let merit = |it: &StandingsRow| {
            let figures = (it.half_points, it.buchholz_cut, it.buchholz, it.sonneborn_berger, it.wins);
            (self.entries[it.entrant].left_in.is_some(), Reverse(figures))
        };
        scores.sort_by_key(merit);
        let ranked = |score: &StandingsRow| StandingsRow {
            rank: 1 + scores.partition_point(|other| merit(other) < merit(score)),
            ..*score
        };
        scores.iter().map(ranked).collect()
    }

    fn break_ties(&self, scores: &mut [StandingsRow], duels: &[Vec<(usize, i32)>]) {
        let taken: Vec<i32> = duels.iter().map(|own| own.iter().map(|duel| duel.1).sum()).collect();
        for (score, own) in scores.iter_mut().zip(duels) {
            score.sonneborn_berger = own.iter().map(|&(rival, won)| won * taken[rival]).sum();
            if self.format == Format::Swiss {
                let rivals = own.iter().map(|duel| taken[duel.0]);
                score.buchholz = rivals.clone().sum();
                score.buchholz_cut = score.buchholz - rivals.min().unwrap_or(0);
            }
        }
    }

    /// Those in first place who did not withdraw. There are none if no game counts.
    pub fn winners(&self) -> Vec<usize> {
        let has_games = self.counted().next().is_some();
        let first = self.standings().into_iter().filter(|score| has_games && score.rank == 1);
        first.map(|score| score.entrant).filter(|&entrant| self.entries[entrant].left_in.is_none()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::league::{Entry, Finish, Pairing};

    fn beat(round: usize, winner: usize, loser: usize) -> Pairing {
        let result = [1, 2].map(|place| Finish { place, points: None });
        Pairing { round, table: vec![winner, loser], result: Some(result.into()) }
    }

    fn record(format: Format, entrants: usize, pairings: &[Pairing]) -> Record {
        let (seats, rounds) = (pairings[0].table.len(), pairings[pairings.len() - 1].round);
        Record { format, seats, rounds, entries: vec![Entry::default(); entrants], pairings: pairings.into() }
    }

    #[test]
    fn level_points_go_to_whoever_beat_the_stronger_rivals() {
        let games = [beat(1, 1, 0), beat(1, 2, 3), beat(2, 0, 2), beat(2, 3, 1), beat(3, 0, 3), beat(3, 1, 2)];
        let scores = record(Format::RoundRobin, 4, &games).standings();
        let table: Vec<_> = scores.iter().map(|s| (s.rank, s.entrant, s.half_points, s.sonneborn_berger)).collect();
        assert_eq!(table, [(1, 1, 4, 12), (2, 0, 4, 8), (3, 3, 2, 8), (4, 2, 2, 4)]);
    }

    #[test]
    fn two_who_lose_equally_share_a_rank_by_places_and_by_the_games_own_points() {
        for (points, expected) in [([None; 3], [4, 1, 1]), ([-1, 3, -1].map(Some), [6, -2, -2])] {
            let result = [2, 1, 2].into_iter().zip(points).map(|(place, points)| Finish { place, points }).collect();
            let game = Pairing { round: 1, table: vec![0, 1, 2], result: Some(result) };
            let scores = record(Format::RoundRobin, 3, &[game]).standings();
            assert_eq!(scores.iter().map(|score| score.rank).collect::<Vec<_>>(), [1, 2, 2]);
            assert_eq!(scores.iter().map(|score| score.half_points).collect::<Vec<_>>(), expected);
        }
    }

    #[test]
    fn a_swiss_scores_its_byes_and_goes_by_the_rivals_points() {
        let scores =
            record(Format::Swiss, 5, &[beat(1, 0, 2), beat(1, 1, 3), beat(2, 0, 1), beat(2, 2, 4)]).standings();
        let table: Vec<_> = scores.iter().map(|s| (s.entrant, s.half_points, s.buchholz_cut, s.buchholz)).collect();
        assert_eq!(table, [(0, 4, 2, 4), (1, 2, 4, 6), (2, 2, 4, 6), (3, 2, 2, 4), (4, 2, 2, 4)]);
    }

    #[test]
    fn annulled_games_decide_nothing_and_without_games_nobody_wins() {
        let mut record = record(Format::RoundRobin, 3, &[beat(1, 2, 0), beat(2, 1, 2), beat(3, 0, 1)]);
        record.entries[2] = Entry { left_in: Some(1), is_annulled: true };
        assert_eq!(record.winners(), [0]);
        record.pairings[2].result = None;
        assert!(record.winners().is_empty());
    }
}
