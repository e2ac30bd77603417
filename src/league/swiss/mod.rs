//! Rounds in which entrants meet others with a like score, and nobody twice while that can be avoided.

mod field;
#[cfg(test)]
mod tests;

use field::{Field, REPEAT};

use super::record::{Record, Table};

/// The search for tables of three starts again while a pair would meet twice, until it has dealt this many seats.
const SEATS_DEALT: usize = 600;

/// Enough to leave one entrant unbeaten. With three seats it is one more, and enough for everyone to have each seat.
pub fn usual_rounds(entrants: usize, seats: usize) -> usize {
    let knockout = entrants.saturating_sub(1).max(1).ilog(seats) as usize + 1;
    if seats == 2 { knockout } else { (knockout + 1).max(seats) }
}

/// The next round's games, the leaders' first. Whoever is left over has a bye. Entrants are numbered by seeding.
pub fn pair(record: &Record) -> Vec<Table> {
    let field = Field::of(record);
    let mut tables = if record.seats == 2 { pairs(&field) } else { triples(&field) };
    tables.sort_by_key(|table| table.iter().min().copied());
    tables.iter().map(|table| field.seated(table)).collect()
}

/// The cheapest pairing there is. With an odd number, whoever is matched with an extra vertex has the bye.
fn pairs(field: &Field) -> Vec<Table> {
    let (players, vertices) = (field.len(), field.len().next_multiple_of(2));
    let cost = |a: usize, b: usize| match (a.min(b), a.max(b)) {
        _ if a == b => 0,
        (player, extra) if extra == players => field.bye_cost(player),
        (a, b) => field.cost(&[a, b]),
    };
    let costs: Vec<i64> = (0..vertices * vertices).map(|cell| cost(cell / vertices, cell % vertices)).collect();
    let mates = integer_blossom::min_weight_perfect_matching(&costs, vertices);
    mates.into_iter().enumerate().filter(|&(a, b)| a < b && b < players).map(|(a, b)| vec![a, b]).collect()
}

/// No fast method finds the cheapest tables of three, so this deals them in order and then improves them by swaps.
fn triples(field: &Field) -> Vec<Table> {
    let mut order: Vec<usize> = (0..field.len()).collect();
    order.sort_by_key(|&player| field.bye_cost(player));
    order.drain(..field.len() % 3);
    order.sort_unstable();

    let mut rng = fastrand::Rng::with_seed(0);
    let mut best = improved(field, &order);
    for _ in 0..SEATS_DEALT.checked_div(order.len()).unwrap_or(0) {
        if best.0 < REPEAT {
            break;
        }
        rng.shuffle(&mut order);
        best = best.min(improved(field, &order));
    }
    best.1.into_iter().map(Vec::from).collect()
}

/// Swaps players between tables for as long as that lowers the cost, which is returned with the tables.
fn improved(field: &Field, order: &[usize]) -> (i64, Vec<[usize; 3]>) {
    let mut tables = order.as_chunks::<3>().0.to_vec();
    let mut costs: Vec<i64> = tables.iter().map(|table| field.cost(table)).collect();
    loop {
        let before: i64 = costs.iter().sum();
        for (a, b) in (0..costs.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
            for swap in 0..9 {
                let (mut first, mut second) = (tables[a], tables[b]);
                std::mem::swap(&mut first[swap / 3], &mut second[swap % 3]);
                let new = [field.cost(&first), field.cost(&second)];
                if new[0] + new[1] < costs[a] + costs[b] {
                    (tables[a], tables[b], costs[a], costs[b]) = (first, second, new[0], new[1]);
                }
            }
        }
        if costs.iter().sum::<i64>() == before {
            return (before, tables);
        }
    }
}
