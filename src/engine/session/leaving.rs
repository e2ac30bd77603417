//! What becomes of the result when people leave: by resigning, or by running out of time.

use super::Session;
use crate::engine::rules::{Outcome, Reason, Seat};

/// The seats that people have left, the earliest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Departures(pub Vec<Seat>);

impl Session {
    /// A win for one seat that the board did not decide.
    pub fn awarded(&self, winner: Seat, reason: Reason) -> Outcome {
        self.scored(Outcome::win(winner, self.variant.seats().len(), reason))
    }

    /// A draw among the seats still in play.
    pub fn drawn(&self, reason: Reason) -> Outcome {
        self.scored(Outcome::draw(self.variant.seats().len(), reason))
    }

    /// The end of a game that one seat gives up, and nobody plays on: two rivals tie.
    pub fn conceded(&self, loser: Seat, reason: Reason) -> Outcome {
        let mut rivals = self.variant.seats().filter(|&seat| seat != loser && Some(seat) != self.position.fallen());
        match (rivals.next(), rivals.next()) {
            (Some(winner), None) => self.awarded(winner, reason),
            _ => Departures(vec![loser]).rank(self.drawn(reason)),
        }
    }

    fn scored(&self, mut outcome: Outcome) -> Outcome {
        if let Some(fallen) = self.position.fallen() {
            outcome.places[fallen.index()] = 3;
        }
        match outcome.winner() {
            _ if !self.variant.has_jester_points() => outcome,
            Some(_) => outcome.scoring(2, -1),
            None => outcome.scoring(1, 1),
        }
    }
}

impl Departures {
    /// Places those who left last, whatever the computer made of their seats. If such a seat won, the others tie.
    pub fn rank(&self, mut outcome: Outcome) -> Outcome {
        if self.0.is_empty() {
            return outcome;
        }
        let seats = Seat::all(outcome.places.len());
        let left_early = |seat| self.0.iter().rev().position(|&left| left == seat).map_or(0, |order| order + 1);
        let stand_in_won = outcome.winner().is_some_and(|winner| self.0.contains(&winner));
        let merit = |seat| if stand_in_won { 1 } else { outcome.place(seat) };
        let standing = |seat| (left_early(seat), merit(seat));
        let ahead = |seat| seats.clone().filter(|&other| standing(other) < standing(seat)).count() as u8;
        outcome.places = seats.clone().map(|seat| 1 + ahead(seat)).collect();
        if let Some(points) = &mut outcome.points {
            for seat in seats {
                if self.0.contains(&seat) {
                    points[seat.index()] = -1;
                } else if stand_in_won {
                    points[seat.index()] = 1;
                }
            }
        }
        outcome
    }
}
