//! What pairing a round of the largest Swiss costs, and how good the pairings are.

use std::time::Duration;

use anyhow::Result;
use cpu_time::ThreadTime;
use oddboard::harness::league::{Entry, Finish, Format, Pairing, Record, swiss};

const ENTRANTS: usize = 256;
const TOURNAMENTS: u64 = 10;

pub fn run() -> Result<()> {
    println!(
        "| Seats | Rounds | Slowest round, ms | Repeated pairings | Tables of equal scores |\n|--:|--:|--:|--:|--:|"
    );
    for seats in [2, 3] {
        let rounds = swiss::usual_rounds(ENTRANTS, seats);
        let (mut slowest, mut repeats, mut level, mut games) = (Duration::ZERO, 0, 0, 0);
        for seed in 0..TOURNAMENTS {
            let (mut rng, entries) = (fastrand::Rng::with_seed(seed), vec![Entry::default(); ENTRANTS]);
            let mut record = Record { format: Format::Swiss, seats, rounds: 0, entries, pairings: Vec::new() };
            for round in 1..=rounds {
                let began = ThreadTime::now();
                let tables = swiss::pair(&record);
                slowest = slowest.max(began.elapsed());
                let mut scores = record.standings();
                scores.sort_by_key(|score| score.entrant);
                for table in tables {
                    let shares_two = |past: &Pairing| past.table.iter().filter(|it| table.contains(it)).count() > 1;
                    repeats += usize::from(record.pairings.iter().any(shares_two));
                    level +=
                        usize::from(table.iter().all(|&it| scores[it].half_points == scores[table[0]].half_points));
                    // If the winner is no seat, it is a draw.
                    let winner = rng.usize(..=seats);
                    let finish = |seat| Finish { place: 1 + u8::from(winner < seats && seat != winner), points: None };
                    record.pairings.push(Pairing {
                        round,
                        table,
                        result: Some((0..seats).map(finish).collect()),
                        is_forfeit: false,
                    });
                }
                record.rounds = round;
            }
            games += record.pairings.len();
        }
        println!("| {seats} | {rounds} | {} | {repeats} of {games} | {}% |", slowest.as_millis(), 100 * level / games);
    }
    Ok(())
}
