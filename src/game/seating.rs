//! Who sits in a seat.

use super::ids::UserId;
use super::plan::Plan;
use super::player::Player;
use crate::engine::{Level, Reason};

#[derive(Clone, Debug)]
pub enum Occupant {
    /// Anyone may join.
    Nobody,
    /// Challenged, and yet to answer.
    Invited(Player),
    Person(Player),
    Computer(Level),
    /// Resigned or ran out of time. `order` is 0 for the first to leave. If the game went on, the computer stood in.
    Departed {
        player: Player,
        order: u8,
        stand_in: Option<Level>,
        /// Releases before 1.2.0 kept none.
        reason: Option<Reason>,
    },
}

impl Occupant {
    /// The person whose seat it is, even if they have left it.
    pub fn player(&self) -> Option<&Player> {
        match self {
            Self::Invited(player) | Self::Person(player) | Self::Departed { player, .. } => Some(player),
            Self::Nobody | Self::Computer(_) => None,
        }
    }

    pub fn user(&self) -> Option<UserId> {
        self.player()?.user
    }

    /// The computer's level, if it makes this seat's moves.
    pub fn level(&self) -> Option<Level> {
        match *self {
            Self::Computer(level) | Self::Departed { stand_in: Some(level), .. } => Some(level),
            _ => None,
        }
    }

    /// Whether a lobby need not wait for this seat.
    pub fn is_seated(&self) -> bool {
        !matches!(self, Self::Nobody | Self::Invited(_))
    }

    pub fn is_nobody(&self) -> bool {
        matches!(self, Self::Nobody)
    }

    /// 0 for the first to leave.
    pub fn departure(&self) -> Option<u8> {
        match *self {
            Self::Departed { order, .. } => Some(order),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct SeatState {
    pub occupant: Occupant,
    /// Offers and gifts of time since this seat last moved.
    pub offers: u8,
    /// Half points from the earlier games of a series.
    pub carried: u32,
    pub plan: Plan,
}

impl From<Occupant> for SeatState {
    fn from(occupant: Occupant) -> Self {
        Self { occupant, offers: 0, carried: 0, plan: Plan::default() }
    }
}
