//! Points and ranks.

use std::cmp::Reverse;

use super::record::{BYE, Record};
use super::tie_breaks::TieBreaks;
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StandingsRow {
    pub entrant: usize,
    /// From 1. Entrants whom nothing separates share it.
    pub rank: usize,
    /// Without the forfeits.
    pub games: u32,
    pub forfeits_won: u32,
    pub forfeits_lost: u32,
    pub half_points: i32,
    pub tie_breaks: TieBreaks,
    pub wins: u32,
}

impl Record {
    /// The entrants, best first, and those who withdrew last.
    pub fn standings(&self) -> Vec<StandingsRow> {
        let row = |(entrant, tie_breaks)| StandingsRow { entrant, tie_breaks, ..StandingsRow::default() };
        let mut scores: Vec<StandingsRow> = self.tie_breaks().into_iter().enumerate().map(row).collect();
        for pairing in self.counted() {
            for (seat, &entrant) in pairing.table.iter().enumerate() {
                let (score, is_lost) = (&mut scores[entrant], pairing.is_lost_by_forfeit(seat));
                score.half_points += pairing.half_points(seat).unwrap_or(0);
                score.games += u32::from(!pairing.is_forfeit);
                score.forfeits_won += u32::from(pairing.is_forfeit && !is_lost);
                score.forfeits_lost += u32::from(is_lost);
                score.wins += u32::from(pairing.duels(seat).all(|duel| duel.1 == 2));
            }
        }
        self.scored_byes().for_each(|entrant| scores[entrant].half_points += BYE);
        let merit = |it: &StandingsRow| {
            let entry = self.entries[it.entrant];
            (!entry.has_title).then_some((entry.left_in.is_some(), Reverse((it.half_points, it.tie_breaks, it.wins))))
        };
        scores.sort_by_key(merit);
        let ranked = |score: &StandingsRow| StandingsRow {
            rank: 1 + scores.partition_point(|other| merit(other) < merit(score)),
            ..*score
        };
        scores.iter().map(ranked).collect()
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
    use crate::league::{Entry, Finish, Format, Pairing};

    fn beat(round: usize, winner: usize, loser: usize) -> Pairing {
        let result = [1, 2].map(|place| Finish { place, points: None });
        Pairing { round, table: vec![winner, loser], result: Some(result.into()), is_forfeit: false }
    }

    fn record(format: Format, entrants: usize, pairings: &[Pairing]) -> Record {
        let (seats, rounds) = (pairings[0].table.len(), pairings[pairings.len() - 1].round);
        Record { format, seats, rounds, entries: vec![Entry::default(); entrants], pairings: pairings.into() }
    }

    #[test]
    fn level_points_go_to_whoever_beat_the_stronger_rivals() {
        let games = [beat(1, 1, 0), beat(1, 2, 3), beat(2, 0, 2), beat(2, 3, 1), beat(3, 0, 3), beat(3, 1, 2)];
        let scores = record(Format::RoundRobin, 4, &games).standings();
        let table: Vec<_> =
            scores.iter().map(|s| (s.rank, s.entrant, s.half_points, s.tie_breaks.sonneborn_berger)).collect();
        assert_eq!(table, [(1, 1, 4, 12), (2, 0, 4, 8), (3, 3, 2, 8), (4, 2, 2, 4)]);
    }

    #[test]
    fn two_who_lose_equally_share_a_rank_by_places_and_by_the_games_own_points() {
        for (points, expected) in [([None; 3], [4, 1, 1]), ([-1, 3, -1].map(Some), [6, -2, -2])] {
            let result = [2, 1, 2].into_iter().zip(points).map(|(place, points)| Finish { place, points }).collect();
            let game = Pairing { round: 1, table: vec![0, 1, 2], result: Some(result), is_forfeit: false };
            let scores = record(Format::RoundRobin, 3, &[game]).standings();
            assert_eq!(scores.iter().map(|score| score.rank).collect::<Vec<_>>(), [1, 2, 2]);
            assert_eq!(scores.iter().map(|score| score.half_points).collect::<Vec<_>>(), expected);
        }
    }

    #[test]
    fn a_swiss_scores_its_byes_and_goes_by_the_rivals_points() {
        let scores =
            record(Format::Swiss, 5, &[beat(1, 0, 2), beat(1, 1, 3), beat(2, 0, 1), beat(2, 2, 4)]).standings();
        let table: Vec<_> = scores
            .iter()
            .map(|s| (s.entrant, s.half_points, s.tie_breaks.buchholz_cut, s.tie_breaks.buchholz))
            .collect();
        assert_eq!(table, [(0, 4, 2, 4), (1, 2, 4, 6), (2, 2, 4, 6), (3, 2, 2, 4), (4, 2, 2, 4)]);
    }

    #[test]
    fn unplayed_rounds_count_as_in_fides_rules() {
        let forfeit = Pairing { is_forfeit: true, ..beat(2, 0, 2) };
        let mut record = record(Format::Swiss, 4, &[beat(1, 0, 1), beat(1, 2, 3), forfeit, beat(3, 2, 3)]);
        record.entries[1].left_in = Some(1);
        let mut scores = record.standings();
        scores.sort_by_key(|score| score.entrant);
        let buchholz = |entrant: usize| (scores[entrant].tie_breaks.buchholz_cut, scores[entrant].tie_breaks.buchholz);
        // The rival who left has two draws, the forfeit is worth the absent rival's 2, and the bye three draws.
        assert_eq!((scores[0].half_points, buchholz(0)), (6, (4 + 3, 2 + 4 + 3)));
        // A forfeit that was lost is cut, though its dummy is not the lowest.
        assert_eq!(buchholz(2), (2 + 2, 2 + 4 + 2));
        assert_eq!((scores[0].games, scores[0].forfeits_won, scores[2].forfeits_lost), (1, 1, 1));
    }

    #[test]
    fn a_title_that_was_given_stands_above_the_tie_breaks() {
        let mut record = record(Format::Swiss, 3, &[beat(1, 0, 1), beat(2, 1, 2)]);
        record.entries[2].has_title = true;
        assert_eq!(record.winners(), [2]);
    }

    #[test]
    fn annulled_games_decide_nothing_and_without_games_nobody_wins() {
        let mut record = record(Format::RoundRobin, 3, &[beat(1, 2, 0), beat(2, 1, 2), beat(3, 0, 1)]);
        record.entries[2] = Entry { left_in: Some(1), is_annulled: true, ..Entry::default() };
        assert_eq!(record.winners(), [0]);
        record.pairings[2].result = None;
        assert!(record.winners().is_empty());
    }
}
