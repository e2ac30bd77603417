//! Seeded tournaments, in which the better seed tends to win.

use super::{pair, usual_rounds};
use crate::league::{Entry, Finish, Format, Pairing, Record, Table};

fn unplayed(entrants: usize, seats: usize) -> Record {
    Record { format: Format::Swiss, seats, rounds: 0, entries: vec![Entry::default(); entrants], pairings: Vec::new() }
}

/// One game in ten is drawn.
fn play_round(record: &mut Record, rng: &mut fastrand::Rng) {
    let tables = pair(record);
    record.rounds += 1;
    for table in tables {
        let luck = if rng.u8(..10) == 0 { None } else { Some(record.entries.len() / 2 + 1) };
        let form: Vec<usize> = table.iter().map(|seed| luck.map_or(0, |luck| seed + rng.usize(..luck))).collect();
        let finish = |own| Finish { place: 1 + form.iter().filter(|&other| other < own).count() as u8, points: None };
        record.pairings.push(Pairing {
            is_forfeit: false,
            round: record.rounds,
            table,
            result: Some(form.iter().map(finish).collect()),
        });
    }
}

fn have_met(record: &Record, a: usize, b: usize) -> bool {
    record.pairings.iter().any(|pairing| pairing.table.contains(&a) && pairing.table.contains(&b))
}

fn is_fresh(record: &Record, table: &[usize]) -> bool {
    (0..table.len()).all(|a| (0..a).all(|b| !have_met(record, table[a], table[b])))
}

/// Whether these can all be seated with strangers, by trying every way.
fn can_avoid_repeats(record: &Record, table: Table, left: &[usize]) -> bool {
    if table.len() == record.seats {
        return left.is_empty() || can_avoid_repeats(record, Vec::new(), left);
    }
    left.iter().take(if table.is_empty() { 1 } else { left.len() }).any(|&next| {
        let (table, rest) = ([&table[..], &[next]].concat(), left.iter().copied().filter(|&other| other != next));
        is_fresh(record, &table) && can_avoid_repeats(record, table, &rest.collect::<Vec<_>>())
    })
}

#[test]
fn a_whole_tournament_has_no_repeat_even_seats_and_no_second_bye() {
    for (seats, entrants) in [2, 3].into_iter().flat_map(|seats| [16, 17, 23, 32, 47, 64, 101, 256].map(|n| (seats, n)))
    {
        let (mut record, mut rng) = (unplayed(entrants, seats), fastrand::Rng::with_seed(entrants as u64));
        let (mut byes, case) = (Vec::new(), format!("{entrants} entrants, {seats} seats"));
        for round in 1..=usual_rounds(entrants, seats) {
            let before = record.clone();
            play_round(&mut record, &mut rng);
            let tables = || record.pairings[before.pairings.len()..].iter().map(|pairing| &pairing.table);
            assert!(tables().all(|table| is_fresh(&before, table)), "{case}");
            assert_eq!((tables().count(), record.byes(round).len()), (entrants / seats, entrants % seats), "{case}");
            for idle in record.byes(round) {
                let place = before.standings().iter().position(|score| score.entrant == idle).unwrap();
                assert!(place >= entrants / 2 && !byes.contains(&idle), "{case}: a bye for place {place}");
                byes.push(idle);
            }
        }
        for entrant in 0..entrants {
            let sat: Vec<usize> = record.pairings.iter().filter_map(|pairing| pairing.seat_of(entrant)).collect();
            let counts = (0..seats).map(|seat| sat.iter().filter(|&&it| it == seat).count());
            assert!(counts.clone().max().unwrap() - counts.min().unwrap() <= 2, "{case}: {sat:?}");
            assert!(sat.chunk_by(|a, b| a == b).all(|run| run.len() <= 2), "{case}: {sat:?}");
        }
        assert!(record.winners().iter().all(|&seed| seed < entrants / 3), "{case}: {:?}", record.winners());
    }
}

#[test]
fn in_a_small_field_a_pair_meets_again_only_if_no_pairing_avoids_it() {
    let mut forced = 0;
    for (seats, entrants, rounds) in [(2, 4, 4), (2, 6, 5), (2, 8, 7), (2, 10, 9), (3, 6, 2), (3, 9, 4), (3, 12, 4)] {
        for seed in 0..10 {
            let (mut record, mut rng) = (unplayed(entrants, seats), fastrand::Rng::with_seed(seed));
            for _ in 0..rounds {
                let is_avoided = pair(&record).iter().all(|table| is_fresh(&record, table));
                let everyone: Vec<usize> = (0..entrants).collect();
                assert_eq!(is_avoided, can_avoid_repeats(&record, Vec::new(), &everyone), "{entrants}, seed {seed}");
                forced += usize::from(!is_avoided);
                play_round(&mut record, &mut rng);
            }
        }
    }
    assert!(forced > 0);
}

#[test]
fn the_top_half_meets_the_bottom_half_and_then_winners_meet_winners() {
    let mut record = unplayed(8, 2);
    assert_eq!(pair(&record), [[0, 4], [5, 1], [2, 6], [7, 3]]);
    record.rounds = 1;
    for table in pair(&unplayed(8, 2)) {
        let finish = |&seed: &usize| Finish { place: if seed < 4 { 1 } else { 2 }, points: None };
        record.pairings.push(Pairing {
            is_forfeit: false,
            round: 1,
            result: Some(table.iter().map(finish).collect()),
            table,
        });
    }
    assert!(pair(&record).iter().all(|table| (table[0] < 4) == (table[1] < 4)));
}

#[test]
fn whoever_has_withdrawn_is_not_paired_and_too_few_make_no_table() {
    for seats in [2, 3] {
        let mut record = unplayed(7, seats);
        for left in 0..7 {
            record.entries[left].left_in = Some(0);
            let tables = pair(&record);
            assert!(tables.len() == (6 - left) / seats && tables.iter().flatten().all(|&entrant| entrant > left));
        }
    }
}

#[test]
fn the_usual_rounds_grow_with_the_logarithm_of_the_field() {
    assert_eq!([2, 3, 4, 5, 64, 65, 256].map(|entrants| usual_rounds(entrants, 2)), [1, 2, 2, 3, 6, 7, 8]);
    assert_eq!([3, 9, 10, 256].map(|entrants| usual_rounds(entrants, 3)), [3, 3, 4, 7]);
}
