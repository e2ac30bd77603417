//! What a seat could play when its turn next comes.

use super::Session;
use crate::engine::rules::{Game, Seat};

impl Session {
    /// Games that could follow this one up to a seat's next turn. Of two rivals' moves in a row only those pairs are
    /// tried in which one is a capture or the first that is legal, which is enough to find nearly every reply.
    pub fn next_turns(&self, seat: Seat) -> Vec<Self> {
        let mut found = Vec::new();
        if self.to_move() != Some(seat) {
            self.find_turns(seat, self.variant.seats().len() - 1, true, &mut found);
        }
        found
    }

    fn find_turns(&self, seat: Seat, moves_left: usize, tries_all: bool, found: &mut Vec<Self>) {
        for (index, &mv) in self.legal.iter().enumerate() {
            if tries_all || index == 0 || self.position.victim(mv).is_some() {
                let mut next = self.clone();
                next.advance(mv);
                next.judge();
                if next.to_move() == Some(seat) {
                    found.push(next);
                } else if moves_left > 1 {
                    next.find_turns(seat, moves_left - 1, tries_all && index == 0, found);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::rules::Variant;

    #[test]
    fn a_recapture_is_among_the_next_turns_moves_and_a_move_onto_a_safe_piece_is_not() {
        let game = Session::dealt(Variant::by_id("chess").unwrap(), 0).replaying(["e2-e4", "d7-d5"]).unwrap();
        let turns = game.next_turns(Seat::Second);
        let is_possible = |mv| turns.iter().any(|turn| turn.legal_move(mv).is_some());
        assert!(is_possible("d8-d5") && is_possible("d5-e4") && !is_possible("d8-c7"));
        assert!(game.next_turns(Seat::First).is_empty());
    }

    #[test]
    fn the_last_of_three_seats_has_its_turns_too() {
        let turns = Session::dealt(Variant::by_id("jester").unwrap(), 0).next_turns(Seat::Third);
        assert!(!turns.is_empty() && turns.iter().all(|turn| turn.plies().len() == 2));
    }
}
