//! Rounds in which everyone meets everyone, with balanced seats.

use super::record::Table;

/// The rounds of a tournament. With `return_games`, every pair of two plays again with the seats swapped.
///
/// Running tournaments look their rounds up here, so the schedule for given arguments must never change.
pub fn schedule(entrants: usize, seats: usize, return_games: bool) -> Vec<Vec<Table>> {
    if seats == 3 {
        return into_rounds(triples(entrants));
    }
    let mut rounds = pairs(entrants);
    if return_games {
        let swapped = |round: &Vec<Table>| round.iter().map(|table| vec![table[1], table[0]]).collect();
        rounds.extend(rounds.iter().map(swapped).collect::<Vec<_>>());
    }
    rounds
}

/// An odd number sit in a circle, and each has the first seat against the half that follows them.
/// With an even number, the one left over plays whoever would sit out.
fn pairs(entrants: usize) -> Vec<Vec<Table>> {
    let circle = entrants - 1 + entrants % 2;
    let round = |idle: usize| {
        let facing = (1..=circle / 2).map(move |gap| {
            let (before, after) = ((idle + circle - gap) % circle, (idle + gap) % circle);
            if 2 * gap <= circle / 2 { vec![before, after] } else { vec![after, before] }
        });
        let extra = if idle.is_multiple_of(2) { vec![idle, circle] } else { vec![circle, idle] };
        facing.chain((circle < entrants).then_some(extra)).collect()
    };
    (0..circle).map(round).collect()
}

/// Turning one table right round the circle gives everyone three games, one in each seat. Tables are added until
/// every distance round the circle, and so every pair, has met.
fn triples(entrants: usize) -> Vec<Table> {
    let distance = |gap: usize| gap.min(entrants - gap);
    let distances = |(a, b): (usize, usize)| [distance(a), distance(b - a), distance(b)];
    let mut unmet: Vec<usize> = (1..=entrants / 2).collect();
    let mut tables = Vec::new();
    while !unmet.is_empty() {
        let shapes = (1..entrants).flat_map(|a| (a + 1..entrants).map(move |b| (a, b)));
        let news = |&shape: &(usize, usize)| unmet.iter().filter(|gap| distances(shape).contains(gap)).count();
        let Some((a, b)) = shapes.max_by_key(news) else { break };
        unmet.retain(|gap| !distances((a, b)).contains(gap));
        tables.extend((0..entrants).map(|first| [0, a, b].map(|gap| (first + gap) % entrants).to_vec()));
    }
    tables
}

/// Puts each table into the first round in which its players are free.
fn into_rounds(tables: Vec<Table>) -> Vec<Vec<Table>> {
    let mut rounds: Vec<Vec<Table>> = Vec::new();
    for table in tables {
        match rounds.iter_mut().find(|round| round.iter().flatten().all(|busy| !table.contains(busy))) {
            Some(round) => round.push(table),
            None => rounds.push(vec![table]),
        }
    }
    rounds
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn everyone_meets_everyone_equally_often_in_each_seat_and_once_a_round() {
        for (seats, return_games) in [(2, false), (2, true), (3, false)] {
            for entrants in seats..=24 {
                let rounds = schedule(entrants, seats, return_games);
                let tables: Vec<&Table> = rounds.iter().flatten().collect();
                for player in 0..entrants {
                    let sat: Vec<usize> =
                        (0..seats).map(|seat| tables.iter().filter(|t| t[seat] == player).count()).collect();
                    let slack = usize::from(seats == 2 && !return_games && entrants % 2 == 0);
                    assert_eq!(sat.iter().max().unwrap() - sat.iter().min().unwrap(), slack, "{entrants}: {sat:?}");
                    assert_eq!(sat.iter().sum::<usize>() * entrants, tables.len() * seats);
                    assert!(rounds.iter().all(|round| round.iter().flatten().filter(|&&p| p == player).count() <= 1));
                    for rival in 0..player {
                        let met = tables.iter().filter(|t| t.contains(&player) && t.contains(&rival)).count();
                        assert!(if seats == 2 { met == 1 + usize::from(return_games) } else { met >= 1 });
                    }
                }
            }
        }
    }

    #[test]
    fn the_schedule_stays_as_running_tournaments_know_it() {
        assert_eq!(schedule(4, 2, false), [[[1, 2], [0, 3]], [[2, 0], [3, 1]], [[0, 1], [2, 3]]]);
        assert_eq!(schedule(4, 3, false), [[[0, 2, 3]], [[1, 3, 0]], [[2, 0, 1]], [[3, 1, 2]]]);
    }
}
