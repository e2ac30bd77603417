//! Draws by agreement, takebacks and gifts of time. An offer needs every person still in play. The computer has a
//! say only in a draw with a person who plays alone, and the host asks it.

use std::time::Duration;

use super::event::Event;
use super::hosted::HostedGame;
use super::ids::OfferId;
use super::offer::{Offer, OfferKind};
use super::refusal::{Refusal, Result, require};
use super::time::Moment;
use crate::engine::{Reason, Seat};

/// For each seat, between two of its moves.
const MAX_OFFERS: u8 = 3;

impl HostedGame {
    /// Returns whose offer it is. At one screen a takeback is of the last move that any person made.
    pub(super) fn check_offer(&self, mut seat: Seat, kind: OfferKind, now: Moment) -> Result<Seat> {
        self.check_in_play(seat, now)?;
        if kind == OfferKind::Takeback && self.place().is_screen() {
            let (movers, people) = (self.session.plies().iter().map(|ply| ply.seat), self.people_in_play());
            seat = movers.rev().find(|mover| people.contains(mover)).unwrap_or(seat);
        }
        require(kind == OfferKind::Draw || !self.terms().no_takebacks, Refusal::NoTakebacks)?;
        require(kind == OfferKind::Draw || self.session.has_moved(seat), Refusal::NothingToTakeBack)?;
        if let Some(standing) = self.offer(kind) {
            require(kind == OfferKind::Draw || standing.is_agreed_by(seat), Refusal::OtherTakeback)?;
            self.check_accepting(standing, seat)?;
        } else if self.needs_answer(seat) {
            self.check_count(seat)?;
        }
        Ok(seat)
    }

    /// At one screen an offer is agreed as it is made.
    fn needs_answer(&self, seat: Seat) -> bool {
        !self.rivals_of(seat).is_empty() && !self.place().is_screen()
    }

    pub(super) fn make_offer(&mut self, seat: Seat, kind: OfferKind, id: OfferId, now: Moment) -> Result<Vec<Event>> {
        let seat = self.check_offer(seat, kind, now)?;
        require(kind != OfferKind::Draw || !self.rivals_of(seat).is_empty(), Refusal::ComputerPlaysOn)?;
        if let Some(&standing) = self.offer(kind) {
            return self.accept(standing, seat, now);
        }
        let needs_answer = self.needs_answer(seat);
        self.seat_mut(seat).offers += u8::from(needs_answer);
        let offer = Offer { id, kind, seat, agreed: Seat::ALL.map(|other| other == seat || !needs_answer) };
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

    fn check_accepting(&self, offer: &Offer, seat: Seat) -> Result {
        // The last who had not agreed may since have been put out.
        require(!offer.is_agreed_by(seat) || self.is_unanimous(offer), Refusal::AlreadyAgreed)
    }

    fn accept(&mut self, mut offer: Offer, seat: Seat, now: Moment) -> Result<Vec<Event>> {
        self.check_accepting(&offer, seat)?;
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

    /// Returns how much the gift would be. In a tournament it would hold up everyone else.
    pub(super) fn check_gift(&self, seat: Seat, now: Moment) -> Result<Duration> {
        self.check_in_play(seat, now)?;
        let gift =
            self.terms().time_control.gift().filter(|_| self.origin.tournament.is_none() && self.needs_answer(seat));
        gift.ok_or(Refusal::NoTimeToGive).and_then(|gift| self.check_count(seat).map(|()| gift))
    }

    pub(super) fn give_time(&mut self, seat: Seat, now: Moment) -> Result<Vec<Event>> {
        let gift = self.check_gift(seat, now)?;
        self.seat_mut(seat).offers += 1;
        for rival in self.rivals_of(seat) {
            self.progress.clock.give(rival, gift);
        }
        self.progress.reminded &= self.to_move() == Some(seat);
        Ok(vec![Event::TimeGiven { seat }])
    }

    fn check_count(&self, seat: Seat) -> Result {
        require(self.progress.seats[seat.index()].offers < MAX_OFFERS, Refusal::TooManyOffers(MAX_OFFERS))
    }
}
