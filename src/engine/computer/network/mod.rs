//! The evaluation: a small network that gives each seat a standing. Its sums are integers, so that every machine plays
//! the same moves.
//!
//! Each seat has an accumulator, which sums a row of weights for each input as that seat sees it, and is updated by
//! each move. The seat's features are added to its first lanes. Two lanes are plain scores, for a full board and a
//! bare one. The rest are hidden units.

mod file;
mod inputs;
mod logits;
mod survey;
mod term;

pub use file::BadWeights;
pub use inputs::{Input, Inputs};
pub use logits::Logits;
pub use survey::{Blend, Survey};
pub use term::Term;
pub(super) use term::terms;

use super::score::Score;
use crate::engine::rules::Seat;

/// The lanes of an accumulator, and those of them that features reach.
pub const WIDE: usize = 64;
pub const NARROW: usize = 32;
/// The lanes that are plain scores, in hundredths of a pawn.
pub const PLAIN: usize = 2;
/// A hidden unit is the square of its lane, which is held between 0 and this.
pub const SATURATION: i16 = 255;
/// By wait: two rows for a duel, and three for three seats.
pub const OUTPUTS: usize = 5;
/// The bits of a hidden unit that are dropped, and the greatest weight, with which their sum cannot overflow.
const DROPPED_BITS: u32 = 4;
pub const GREATEST_OUTPUT: i16 = 8_000;
/// The lead that multiplies a seat's odds by *e* while three are in play. It is not learnt: a fit would shrink it, and
/// so magnify the noise in its weights.
pub const SCALE_AMONG_THREE: f32 = 1_200.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Lanes<const N: usize>(pub [i16; N]);

impl<const N: usize> Lanes<N> {
    pub const ZERO: Self = Self([0; N]);

    /// Only a file of absurd weights can wrap a sum round.
    #[inline(always)]
    fn add<const M: usize>(&mut self, row: &Lanes<M>) {
        self.0.iter_mut().zip(&row.0).for_each(|(sum, &weight)| *sum = sum.wrapping_add(weight));
    }

    #[inline(always)]
    fn subtract(&mut self, row: &Self) {
        self.0.iter_mut().zip(&row.0).for_each(|(sum, &weight)| *sum = sum.wrapping_sub(weight));
    }
}

/// By seat.
pub type Accumulators = [Lanes<WIDE>; 3];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network {
    pub inputs: Vec<Lanes<WIDE>>,
    pub features: Vec<Lanes<NARROW>>,
    /// By [`Blend::output`]: what a saturated unit is worth on a full board, and on a bare one.
    pub outputs: [[Lanes<WIDE>; 2]; OUTPUTS],
    /// The lead that multiplies a seat's odds by *e* when two are in play.
    pub duel_scale: u16,
    /// How many games it has learnt from.
    pub games: u32,
}

impl Network {
    pub fn zero(inputs: &Inputs, features: usize, duel_scale: u16) -> Self {
        Self {
            inputs: vec![Lanes::ZERO; inputs.count()],
            features: vec![Lanes::ZERO; features],
            outputs: [[Lanes::ZERO; 2]; OUTPUTS],
            duel_scale,
            games: 0,
        }
    }

    /// Sets the plain scores of one row of a term, which `worth` gives by column for a full board and a bare one.
    pub fn weigh(&mut self, term: Term, row: usize, worth: impl Fn(usize) -> [Score; PLAIN]) {
        for column in 0..term.columns {
            self.features[usize::from(term.at(row, column))].0[..PLAIN]
                .copy_from_slice(&worth(column).map(|it| it as i16));
        }
    }

    pub fn scale(&self, is_duel: bool) -> f32 {
        if is_duel { self.duel_scale.into() } else { SCALE_AMONG_THREE }
    }

    /// One seat's accumulator, after some inputs have gone and others have come.
    #[inline(always)]
    pub fn updated(
        &self,
        mut sum: Lanes<WIDE>,
        seen: impl Fn(Input) -> usize,
        gone: &[Input],
        come: &[Input],
    ) -> Lanes<WIDE> {
        for &input in gone {
            sum.subtract(&self.inputs[seen(input)]);
        }
        for &input in come {
            sum.add(&self.inputs[seen(input)]);
        }
        sum
    }

    #[inline(always)]
    pub fn standings(&self, accumulators: &Accumulators, Survey { features, blend }: &Survey) -> Logits {
        let mut standings = [f32::NEG_INFINITY; 3];
        let factor = blend.force / self.scale(blend.is_duel());
        for seat in Seat::ALL {
            let Some(row) = blend.output(seat) else { continue };
            let mut surveyed = Lanes::<NARROW>::ZERO;
            for &feature in features[seat.index()].as_slice() {
                surveyed.add(&self.features[usize::from(feature)]);
            }
            let mut sum = accumulators[seat.index()];
            sum.add(&surveyed);
            let units = activated(&sum);
            let full = f32::from(sum.0[0]) + output(&units, &self.outputs[row][0]);
            let bare = f32::from(sum.0[1]) + output(&units, &self.outputs[row][1]);
            standings[seat.index()] = (blend.base[seat.index()] as f32 + bare + (full - bare) * blend.phase) * factor;
        }
        Logits(standings)
    }
}

#[inline(always)]
fn activated(sum: &Lanes<WIDE>) -> Lanes<WIDE> {
    let mut units = Lanes::ZERO;
    for (unit, &lane) in units.0.iter_mut().zip(&sum.0) {
        let held = lane.clamp(0, SATURATION) as u16;
        *unit = (held.wrapping_mul(held) >> DROPPED_BITS) as i16;
    }
    units
}

#[inline(always)]
fn output(units: &Lanes<WIDE>, weights: &Lanes<WIDE>) -> f32 {
    let products = units.0.iter().zip(&weights.0).map(|(&unit, &weight)| i32::from(unit) * i32::from(weight));
    products.fold(0, i32::wrapping_add) as f32 * ((1 << DROPPED_BITS) as f32 / f32::from(SATURATION).powi(2))
}
