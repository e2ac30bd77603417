//! Draws by agreement, takebacks and gifts of time. An offer needs every person still in play. The computer has a
//! say only in a draw with a person who plays alone, and the host asks it.

use super::event::Event;
use super::hosted::HostedGame;
use super::ids::OfferId;
use super::offer::{Offer, OfferKind};
use super::refusal::{Refusal, Result, require};
use super::time::Moment;
use crate::rules::{Reason, Seat};

/// For each seat, between two of its moves.
const MAX_OFFERS: u8 = 3;

impl HostedGame {
    pub(super) fn make_offer(&mut self, seat: Seat, kind: OfferKind, id: OfferId, now: Moment) -> Result<Vec<Event>> {
        self.check_in_play(seat, now)?;
        let is_alone = self.rivals_of(seat).is_empty();
        match kind {
            OfferKind::Draw => require(!is_alone, Refusal::ComputerPlaysOn)?,
            OfferKind::Takeback => require(self.session.has_moved(seat), Refusal::NothingToTakeBack)?,
        }
        if let Some(&standing) = self.offer(kind) {
            require(kind == OfferKind::Draw || standing.is_agreed_by(seat), Refusal::OtherTakeback)?;
            return self.accept(standing, seat, now);
        }
        if !is_alone {
            self.count_offer(seat)?;
        }
        let offer = Offer { id, kind, seat, agreed: Seat::ALL.map(|other| other == seat) };
        Ok(self.carry_out_or_keep(offer, Event::Offered { seat, kind }, now))
    }

    pub(super) fn draw_with_computer(&mut self, seat: Seat, now: Moment) -> Result<Vec<Event>> {
        self.check_in_play(seat, now)?;
        require(self.rivals_of(seat).is_empty(), Refusal::OfferLapsed)?;
        Ok(vec![self.finish(self.session.drawn(Reason::Agreement), now)])
    }

    pub(super) fn answer(&mut self, seat: Seat, id: OfferId, accepts: bool, now: Moment) -> Result<Vec<Event>> {
        let offer = *self.progress.offers.iter().find(|offer| offer.id == id).ok_or(Refusal::OfferLapsed)?;
        self.check_in_play(seat, now)?;
        if accepts {
            return self.accept(offer, seat, now);
        }
        self.progress.offers.retain(|other| other.id != id);
        let kind = offer.kind;
        Ok(vec![if seat == offer.seat { Event::Retracted { seat, kind } } else { Event::Declined { seat, kind } }])
    }

    fn accept(&mut self, mut offer: Offer, seat: Seat, now: Moment) -> Result<Vec<Event>> {
        // The last who had not agreed may since have been put out.
        require(!offer.is_agreed_by(seat) || self.is_unanimous(&offer), Refusal::AlreadyAgreed)?;
        offer.agreed[seat.index()] = true;
        Ok(self.carry_out_or_keep(offer, Event::Accepted { seat, kind: offer.kind }, now))
    }

    fn is_unanimous(&self, offer: &Offer) -> bool {
        self.people_in_play().into_iter().all(|seat| offer.is_agreed_by(seat))
    }

    fn carry_out_or_keep(&mut self, offer: Offer, if_kept: Event, now: Moment) -> Vec<Event> {
        if !self.is_unanimous(&offer) {
            self.progress.offers.retain(|other| other.kind != offer.kind);
            self.progress.offers.push(offer);
            return vec![if_kept];
        }
        match offer.kind {
            OfferKind::Draw => vec![self.finish(self.session.drawn(Reason::Agreement), now)],
            OfferKind::Takeback => self.take_back(offer.seat, now),
        }
    }

    /// Goes back to a seat's last turn, and to the time that everyone had then.
    fn take_back(&mut self, seat: Seat, now: Moment) -> Vec<Event> {
        while let Some(last) = self.session.plies().last().map(|ply| ply.seat) {
            self.session = self.session.rewound(self.session.plies().len() - 1);
            let was_free = self.is_free_move(last);
            self.progress.clock.step_back(self.progress.terms.time_control, last, was_free);
            if last == seat {
                break;
            }
        }
        self.progress.assisted = true;
        self.progress.clear_offers_and_plans();
        self.next_turn(Event::TakenBack { seat }, now)
    }

    /// Whether its players can give each other time. In a tournament that would hold up everyone else.
    pub fn allows_gifts(&self) -> bool {
        self.terms().time_control.gift().is_some()
            && self.origin.tournament.is_none()
            && self.people_in_play().len() > 1
    }

    pub(super) fn give_time(&mut self, seat: Seat, now: Moment) -> Result<Vec<Event>> {
        self.check_in_play(seat, now)?;
        let gift = self.terms().time_control.gift().filter(|_| self.allows_gifts()).ok_or(Refusal::NoTimeToGive)?;
        self.count_offer(seat)?;
        for rival in self.rivals_of(seat) {
            self.progress.clock.give(rival, gift);
        }
        self.progress.reminded &= self.to_move() == Some(seat);
        Ok(vec![Event::TimeGiven { seat }])
    }

    fn count_offer(&mut self, seat: Seat) -> Result {
        let made = &mut self.seat_mut(seat).offers;
        require(*made < MAX_OFFERS, Refusal::TooManyOffers(MAX_OFFERS))?;
        *made += 1;
        Ok(())
    }
}
