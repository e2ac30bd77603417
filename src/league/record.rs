//! All that has happened in a tournament. Entrants are numbered from 0, and rounds from 1.

use std::cmp::Ordering;

/// The entrants of one game, in seat order.
pub type Table = Vec<usize>;

/// What a bye in a Swiss is worth, in half points: a win with two seats, and a draw with three.
pub const BYE: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    RoundRobin,
    /// A round robin whose games all start together.
    AllAtOnce,
    Swiss,
}

/// A set of rounds. No tournament has as many as it has bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rounds(pub u32);

impl Rounds {
    fn bit(round: usize) -> u32 {
        1_u32.unbounded_shl(round as u32)
    }

    pub fn contains(self, round: usize) -> bool {
        self.0 & Self::bit(round) != 0
    }

    pub fn set(&mut self, round: usize, is_in: bool) {
        self.0 = self.0 & !Self::bit(round) | if is_in { Self::bit(round) } else { 0 };
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Entry {
    /// The round during which they withdrew.
    pub left_in: Option<usize>,
    /// They withdrew so early that their games do not count.
    pub is_annulled: bool,
    /// Those before they entered, those that they sat out, and those after they failed to show up.
    pub missed: Rounds,
    /// They let a game pass without a move, and have not asked to be paired again.
    pub is_no_show: bool,
    /// It stands though the tie-breaks may since have changed.
    pub has_title: bool,
}

impl Entry {
    /// Whether they were there to be paired when a round began, or will be.
    pub fn is_present_in(self, round: usize) -> bool {
        self.left_in.is_none_or(|left| left >= round) && !self.missed.contains(round)
    }
}

/// How one seat of a game ended.
#[derive(Clone, Copy, Debug)]
pub struct Finish {
    pub place: u8,
    /// The game's own, if the tournament is scored by them.
    pub points: Option<i8>,
}

#[derive(Clone, Debug)]
pub struct Pairing {
    pub round: usize,
    pub table: Table,
    /// By seat, once the game has a result that stands.
    pub result: Option<Vec<Finish>>,
    /// Someone lost it before everyone had moved.
    pub is_forfeit: bool,
}

#[derive(Clone, Debug)]
pub struct Record {
    pub format: Format,
    pub seats: usize,
    /// How many have begun.
    pub rounds: usize,
    pub entries: Vec<Entry>,
    /// The earliest first.
    pub pairings: Vec<Pairing>,
}

impl Pairing {
    pub fn seat_of(&self, entrant: usize) -> Option<usize> {
        self.table.iter().position(|&seated| seated == entrant)
    }

    /// Each rival of a seat, with the half points taken from them: two if they were placed behind, and one if level.
    pub fn duels(&self, seat: usize) -> impl Iterator<Item = (usize, i32)> {
        let finishes = self.result.as_deref().unwrap_or_default();
        (0..finishes.len()).filter(move |&other| other != seat).map(move |other| {
            let won = match finishes[seat].place.cmp(&finishes[other].place) {
                Ordering::Less => 2,
                Ordering::Equal => 1,
                Ordering::Greater => 0,
            };
            (self.table[other], won)
        })
    }

    pub fn is_lost_by_forfeit(&self, seat: usize) -> bool {
        self.is_forfeit && self.duels(seat).all(|duel| duel.1 == 0)
    }

    /// What a seat scored, once that is known.
    pub fn half_points(&self, seat: usize) -> Option<i32> {
        let own = self.result.as_ref()?[seat].points.map(|points| 2 * i32::from(points));
        Some(own.unwrap_or_else(|| self.duels(seat).map(|duel| duel.1).sum()))
    }
}

impl Record {
    pub fn is_annulled(&self, table: &[usize]) -> bool {
        table.iter().any(|&entrant| self.entries[entrant].is_annulled)
    }

    /// The games that go into the standings.
    pub fn counted(&self) -> impl Iterator<Item = &Pairing> {
        self.pairings.iter().filter(|pairing| pairing.result.is_some() && !self.is_annulled(&pairing.table))
    }

    /// Those who were present when a round began, and had no game in it.
    pub fn byes(&self, round: usize) -> Vec<usize> {
        let mut is_idle: Vec<bool> = self.entries.iter().map(|entry| entry.is_present_in(round)).collect();
        for pairing in self.pairings.iter().filter(|pairing| pairing.round == round) {
            pairing.table.iter().for_each(|&entrant| is_idle[entrant] = false);
        }
        (0..is_idle.len()).filter(|&entrant| is_idle[entrant]).collect()
    }

    /// An entrant for each bye that scores, as only those of a Swiss do.
    pub(super) fn scored_byes(&self) -> impl Iterator<Item = usize> {
        (1..=self.rounds).filter(|_| self.format == Format::Swiss).flat_map(|round| self.byes(round))
    }
}
