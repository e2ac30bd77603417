//! What a player can do besides moving. Each follows from the check that its command makes, so that no front end
//! offers what would be refused.

use std::time::Duration;

use super::command::Consequence;
use super::hosted::HostedGame;
use super::offer::OfferKind;
use super::time::Moment;
use crate::engine::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Hint,
    Offer(OfferKind),
    GiveTime(Duration),
    /// Take the win from an idle rival.
    Claim,
    Resign(Consequence),
    /// Keep conditional moves.
    Plan,
    Rematch,
}

impl HostedGame {
    pub fn actions(&self, seat: Seat, now: Moment) -> Vec<Action> {
        if self.check_in_play(seat, now).is_err() {
            return Vec::from_iter(self.allows_rematch().then_some(Action::Rematch));
        }
        let offer = |kind| self.check_offer(seat, kind, now).is_ok().then_some(Action::Offer(kind));
        let actions = [
            self.check_hint(seat, now).is_ok().then_some(Action::Hint),
            offer(OfferKind::Draw),
            offer(OfferKind::Takeback),
            self.check_gift(seat, now).ok().map(Action::GiveTime),
            self.check_claim(seat, now).is_ok().then_some(Action::Claim),
            Some(Action::Resign(self.consequence_of_leaving(seat))),
            self.allows_plans().then_some(Action::Plan),
        ];
        actions.into_iter().flatten().collect()
    }
}
