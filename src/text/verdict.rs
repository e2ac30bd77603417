//! How a game ended, in words.

use super::fluent::say;
use crate::engine::{Outcome, Reason, Variant};
use crate::language::Language;

/// `White wins by checkmate`, or `Draw by repetition`.
pub fn verdict(language: Language, variant: &Variant, outcome: &Outcome) -> String {
    format!("{} {}", outcome_headline(language, variant, outcome), outcome_phrase(language, outcome))
}

/// `White wins`, or `Draw`.
pub fn outcome_headline(language: Language, variant: &Variant, outcome: &Outcome) -> String {
    match outcome.winner() {
        Some(winner) => say!(language, "outcome-win", side = variant.seat_name(winner)),
        None => say!(language, "outcome-draw"),
    }
}

/// The words that follow the headline.
pub fn outcome_phrase(language: Language, outcome: &Outcome) -> String {
    use Reason::{Abandonment, Checkmate, Extinction, Resignation, Timeout};
    // With three seats, one can lose without another winning.
    let is_a_loss = matches!(outcome.reason, Checkmate | Extinction | Resignation | Timeout | Abandonment);
    let is_shared = outcome.winner().is_none() && outcome.places.iter().any(|&place| place > 1);
    say!(language, "outcome-reason", reason = if is_a_loss && is_shared { "shared" } else { outcome.reason.id() })
}
