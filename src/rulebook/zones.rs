//! The zones that a game file names, for its writer to look at.

use crate::engine::Seat;
use crate::engine::board::CellSet;
use crate::engine::rules::kings::{GoalEvent, Rules};

/// Each as one seat has it, with its key in the file. One that is the whole board, or none of it, is left out.
pub fn zones(rules: &Rules, seat: Seat) -> Vec<(String, CellSet)> {
    let mut zones =
        vec![("promotion".to_owned(), rules.promotion.zone), ("en-passant".to_owned(), rules.pawns.en_passant)];
    zones.extend(rules.shuffle.as_ref().map(|shuffle| ("shuffle".to_owned(), shuffle.zone)));
    for goal in rules.end.goals_of(seat) {
        if let GoalEvent::Arrival(_, zone) = goal.event {
            zones.push(("arrival".to_owned(), zone));
        }
    }
    for &kind in &rules.kinds {
        let (piece, key) = (rules.piece(kind), |key| format!("{}.{key}", kind.letter()));
        let conditions = piece.directions.iter().map(|direction| direction.condition);
        zones.extend(conditions.flat_map(|it| [(key("from"), it.from), (key("to"), it.to)]));
        zones.extend(rules.drops.filter(|_| !rules.is_king(kind)).map(|_| (key("drop-zone"), piece.drop_zone)));
    }
    let mut shown = Vec::new();
    for (key, zone) in zones {
        let entry = (key, rules.zone(seat, zone));
        if (1..rules.board.size()).contains(&entry.1.len()) && !shown.contains(&entry) {
            shown.push(entry);
        }
    }
    shown
}
