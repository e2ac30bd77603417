//! A season's table: the points of its events, added up.

use std::cmp::Reverse;
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeasonRow<P> {
    pub player: P,
    /// From 1. Equal points and titles share it.
    pub rank: usize,
    pub half_points: i32,
    pub titles: u32,
    pub events: u32,
}

/// Takes what each entrant scored in each event, and whether they won it. The best come first.
pub fn table<P: Copy + Ord>(results: impl IntoIterator<Item = (P, i32, bool)>) -> Vec<SeasonRow<P>> {
    let mut sums = BTreeMap::new();
    for (player, half_points, has_title) in results {
        let row = sums.entry(player).or_insert(SeasonRow { player, rank: 0, half_points: 0, titles: 0, events: 0 });
        row.half_points += half_points;
        row.titles += u32::from(has_title);
        row.events += 1;
    }
    let merit = |row: &SeasonRow<P>| Reverse((row.half_points, row.titles));
    let mut rows: Vec<_> = sums.into_values().collect();
    rows.sort_by_key(merit);
    rows.iter().map(|row| SeasonRow { rank: 1 + rows.partition_point(|it| merit(it) < merit(row)), ..*row }).collect()
}
