//! What someone asked of `/play`, small enough for a button's id.

use serde::{Deserialize, Serialize};

use crate::engine::{Seat, Variant};
use crate::game::{TimeControl, variant_key};
use crate::host::{Challenge, Openness};

/// The game, the clock, the side, and whether it is rated, has touch-move, gets a thread and is sought anywhere.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeekTerms(pub String, Option<String>, Option<Seat>, Option<bool>, bool, bool, bool);

impl SeekTerms {
    pub fn of(seek: &Challenge) -> Self {
        let clock = seek.time_control.map(|control| match control {
            TimeControl::Unlimited => "none".to_owned(),
            TimeControl::PerMove(each) => format!("{}s", each.as_secs()),
            TimeControl::Bank { initial, increment } => format!("{}s+{}s", initial.as_secs(), increment.as_secs()),
        });
        let side = seek.side.as_ref().and_then(|side| seek.variant.seat_named(side));
        Self(
            variant_key(&seek.variant),
            clock,
            side,
            seek.rated,
            seek.touch,
            seek.thread,
            seek.reach == Openness::Anywhere,
        )
    }

    /// `variant` is the game that it names.
    pub fn challenge(self, variant: Variant) -> Challenge {
        let Self(_, clock, side, rated, touch, thread, is_anywhere) = self;
        Challenge {
            time_control: clock.and_then(|clock| clock.parse().ok()),
            side: side.and_then(|seat| variant.seat_names().get(seat.index()).cloned()),
            rated,
            touch,
            thread,
            reach: if is_anywhere { Openness::Anywhere } else { Openness::Here },
            ..Challenge::open(variant)
        }
    }
}
