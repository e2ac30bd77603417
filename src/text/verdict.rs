//! How a game ended, in words.

use crate::rules::{Outcome, Reason, Variant};

/// `White wins by checkmate`, or `Draw by repetition`.
pub fn verdict(variant: &Variant, outcome: &Outcome) -> String {
    match outcome.winner() {
        Some(winner) => format!("{} wins {}", variant.seat_title(winner), outcome_phrase(outcome)),
        None => format!("Draw {}", outcome_phrase(outcome)),
    }
}

/// The words that follow "White wins" or "Draw".
pub fn outcome_phrase(outcome: &Outcome) -> &'static str {
    use Reason::{Abandonment, Checkmate, Resignation, Timeout};
    // With three seats, one can lose without another winning.
    let is_a_loss = matches!(outcome.reason, Checkmate | Resignation | Timeout | Abandonment);
    let is_shared = outcome.winner().is_none() && outcome.places.iter().any(|&place| place > 1);
    if is_a_loss && is_shared { "between the two in first place" } else { reason_phrase(outcome.reason) }
}

fn reason_phrase(reason: Reason) -> &'static str {
    match reason {
        Reason::Checkmate => "by checkmate",
        Reason::Stalemate => "by stalemate",
        Reason::BareKings => "with only kings left",
        Reason::InsufficientMaterial => "by insufficient material",
        Reason::Repetition => "by repetition",
        Reason::NoProgress => "after too long without progress",
        Reason::LoneKing => "after the rounds left to a lone king",
        Reason::PerpetualCheck => "since the rival gave perpetual check",
        Reason::Impasse => "by impasse",
        Reason::MoveLimit => "at the limit of moves",
        Reason::Camps => "by filling both camps",
        Reason::TooFew => "by leaving the rival one pawn",
        Reason::Line => "with three in a line",
        Reason::AllPlaced => "with all sixteen pawns placed",
        Reason::Cornered => "by placing the last pawn",
        Reason::Resignation => "by resignation",
        Reason::Agreement => "by agreement",
        Reason::Timeout => "on time",
        Reason::Abandonment => "by abandonment",
        Reason::Adjudication => "by a moderator's decision",
        Reason::Recorded => "as recorded",
        Reason::TimeoutAgainstBareKing => "on time, with too little left to mate",
    }
}
