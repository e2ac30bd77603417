//! Rematches, and the score of a series.

use super::event::Event;
use super::hosted::{HostedGame, State};
use super::seating::{Occupant, SeatState};
use crate::engine::{Level, Seat};

/// The points that win a match of Cornered.
const MATCH_POINTS: u32 = 15;

/// The score of the games that have followed one another, up to and including one of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    /// By that game's seats.
    pub half_points: Vec<u32>,
    /// The points that end it, in a game that is played as a match.
    pub goal: Option<u32>,
}

impl Series {
    /// Who has won the match.
    pub fn winner(&self) -> Option<Seat> {
        let has_won = |seat: &Seat| self.goal.is_some_and(|goal| self.half_points[seat.index()] >= 2 * goal);
        Seat::all(self.half_points.len()).find(has_won)
    }

    /// What each seat of the rematch starts with. Everyone moves on one seat, and a match that is won starts anew.
    pub fn carried_on(&self) -> Vec<u32> {
        let mut carried =
            if self.winner().is_some() { vec![0; self.half_points.len()] } else { self.half_points.clone() };
        carried.rotate_left(1);
        carried
    }
}

impl HostedGame {
    pub fn series(&self) -> Series {
        let (is_match, outcome) = (self.variant().is_played_as_match(), self.session.outcome());
        let earned = |seat: Seat| match outcome.filter(|outcome| outcome.place(seat) == 1 && !self.progress.voided) {
            None => 0,
            // A resignation scores the pawns on the board, as the last placement would have.
            Some(outcome) if is_match => 2 * self.session.plies().len() as u32 * u32::from(outcome.winner().is_some()),
            Some(outcome) => 1 + u32::from(outcome.winner().is_some()),
        };
        let scores = self.seats().zip(&self.progress.seats).map(|(seat, state)| state.carried + earned(seat));
        Series { half_points: scores.collect(), goal: is_match.then_some(MATCH_POINTS) }
    }

    /// A game that began with a seat out has none, since everyone moves on one seat.
    pub fn allows_rematch(&self) -> bool {
        let has_every_seat = self.session.rewound(0).position().fallen().is_none();
        self.state() == State::Over && self.origin.tournament.is_none() && has_every_seat
    }

    /// The level above the computer's, if one person has beaten it here.
    pub fn next_level(&self) -> Option<Level> {
        let people: Vec<Seat> = self.seats().filter(|&seat| self.occupant(seat).player().is_some()).collect();
        let has_won = people == [self.session.outcome()?.winner()?] && self.allows_rematch();
        Level::new(self.occupants().find_map(Occupant::level).filter(|_| has_won)?.get() + 1)
    }

    /// The seats of the rematch that one seat asks for, unless one of its people has been forgotten.
    pub fn rematch_seats(&self, asker: Seat) -> Option<Vec<SeatState>> {
        let again = |seat| match (self.occupant(seat), self.occupant(seat).player().cloned()) {
            (computer, None) => Some(computer.clone()),
            (_, Some(player)) if seat == asker => Some(Occupant::Person(player)),
            (_, Some(player)) => player.user.map(|_| Occupant::Invited(player)),
        };
        let mut occupants: Vec<Occupant> = self.seats().map(again).collect::<Option<_>>()?;
        occupants.rotate_left(1);
        let seats = occupants.into_iter().zip(self.series().carried_on());
        Some(seats.map(|(occupant, carried)| SeatState { carried, ..occupant.into() }).collect())
    }

    pub(super) fn carry(&mut self, half_points: Vec<u32>) -> Vec<Event> {
        self.progress.seats.iter_mut().zip(half_points).for_each(|(seat, carried)| seat.carried = carried);
        Vec::new()
    }
}
