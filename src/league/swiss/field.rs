//! The entrants who are to be paired, and what speaks against each table.

use std::cmp::Reverse;

use crate::league::record::{Record, Table};

// The costs, from the gravest down.
/// For each time that two have met, and each bye that someone has had.
pub(super) const REPEAT: i64 = 1 << 50;
/// For having one seat three times running, or three times more than another.
const UNFAIR_SEAT: i64 = 1 << 42;
/// For the square of a difference in half points.
const SCORE_GAP: i64 = 1 << 20;
/// For a seat that someone has had more often than another.
const UNEVEN_SEAT: i64 = 1 << 17;
/// For the same seat as in the last game.
const SAME_SEAT: i64 = 1 << 15;

/// For each seat, which of a table's players takes it.
const SEATINGS_OF_TWO: [&[usize]; 2] = [&[0, 1], &[1, 0]];
const SEATINGS_OF_THREE: [&[usize]; 6] = [&[0, 1, 2], &[1, 2, 0], &[2, 0, 1], &[0, 2, 1], &[2, 1, 0], &[1, 0, 2]];

struct Player {
    entrant: usize,
    half_points: i64,
    byes: i64,
    /// How many have this score.
    group: usize,
    /// By seat.
    seat_costs: Vec<i64>,
    /// By entrant.
    meetings: Vec<u8>,
}

/// Those who are present, by score and then by seeding. A player is an index into it.
pub(super) struct Field(Vec<Player>);

impl Field {
    pub fn of(record: &Record) -> Self {
        let (mut scores, byes): (_, Vec<usize>) = (record.standings(), record.scored_byes().collect());
        scores.retain(|score| record.entries[score.entrant].is_present_in(record.rounds + 1));
        scores.sort_by_key(|score| (Reverse(score.half_points), score.entrant));
        let mut seats = vec![Vec::new(); record.entries.len()];
        let mut meetings = vec![vec![0; record.entries.len()]; record.entries.len()];
        for table in record.pairings.iter().map(|pairing| &pairing.table) {
            for (seat, &entrant) in table.iter().enumerate() {
                seats[entrant].push(seat);
                table.iter().for_each(|&rival| meetings[entrant][rival] += 1);
            }
        }
        let players = scores.iter().map(|score| Player {
            entrant: score.entrant,
            half_points: score.half_points.into(),
            byes: byes.iter().filter(|&&idle| idle == score.entrant).count() as i64,
            group: scores.iter().filter(|other| other.half_points == score.half_points).count(),
            seat_costs: seat_costs(&seats[score.entrant], record.seats),
            meetings: std::mem::take(&mut meetings[score.entrant]),
        });
        Self(players.collect())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Least for the last of those who have had the fewest.
    pub fn bye_cost(&self, player: usize) -> i64 {
        let (own, last) = (&self.0[player], &self.0[self.len() - 1]);
        // Twice a pairing's, so that the bye goes to the lowest score rather than to one that is awkward to pair.
        let gap = 2 * SCORE_GAP * (own.half_points - last.half_points).pow(2);
        REPEAT * own.byes + gap + (self.len() - player) as i64 * self.len() as i64
    }

    pub fn cost(&self, table: &[usize]) -> i64 {
        let pairs = (0..table.len()).flat_map(|a| (0..a).map(move |b| (table[a], table[b])));
        pairs.map(|(a, b)| self.pair_cost(a, b, table.len())).sum::<i64>() + self.best_seating(table).0
    }

    /// A table's entrants in their fairest seats.
    pub fn seated(&self, table: &[usize]) -> Table {
        self.best_seating(table).1.iter().map(|&index| self.0[table[index]].entrant).collect()
    }

    fn pair_cost(&self, a: usize, b: usize, seats: usize) -> i64 {
        let (first, second) = (&self.0[a], &self.0[b]);
        let gap = first.half_points - second.half_points;
        // Among equals the top half meets the bottom half, so that the favourites meet last.
        let ideal_distance = if gap == 0 { first.group / seats } else { 1 };
        let misfit = if seats == 2 { a.abs_diff(b).abs_diff(ideal_distance).pow(2) } else { 0 };
        REPEAT * i64::from(first.meetings[second.entrant]) + SCORE_GAP * gap.pow(2) + misfit as i64
    }

    fn best_seating(&self, table: &[usize]) -> (i64, &'static [usize]) {
        let seatings: &[&[usize]] = if table.len() == 2 { &SEATINGS_OF_TWO } else { &SEATINGS_OF_THREE };
        let cost = |seating: &[usize]| -> i64 {
            seating.iter().enumerate().map(|(seat, &index)| self.0[table[index]].seat_costs[seat]).sum()
        };
        // Where nothing else decides, the favourite's seat changes from table to table.
        let turns = seatings.iter().cycle().skip(table[0] % table.len()).take(seatings.len());
        turns.map(|&seating| (cost(seating), seating)).min_by_key(|it| it.0).unwrap_or_default()
    }
}

/// What speaks against each seat, for someone who has had these.
fn seat_costs(history: &[usize], seats: usize) -> Vec<i64> {
    let count = |seat| history.iter().filter(|&&sat| sat == seat).count() as i64;
    let fewest = (0..seats).map(count).min().unwrap_or(0);
    let cost = |seat| {
        let (excess, run) = (count(seat) - fewest, history.iter().rev().take_while(|&&sat| sat == seat).count() as i64);
        UNFAIR_SEAT * (excess.max(run) - 1).max(0) + UNEVEN_SEAT * excess + SAME_SEAT * run
    };
    (0..seats).map(cost).collect()
}
