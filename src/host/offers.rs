//! Draws by agreement, and takebacks. Both need every person still in play; the computer has no say.

use super::refusal::require;
use super::{Caller, Desk, Post, Refusal, Result, Target};
use crate::rules::{Reason, Seat};
use crate::store::{Duty, Game, News, Offer, OfferId, OfferKind};

/// For each seat, between two of its moves.
const MAX_OFFERS: u8 = 3;

/// What came of answering an offer.
#[derive(Debug)]
pub enum Answer {
    /// Everyone has agreed, and this is the new board.
    Agreed(Post),
    /// Someone else has yet to answer.
    Waiting(Game, Offer),
    Declined(Game, Offer, Seat),
}

impl Desk<'_> {
    /// Makes an offer. Offering a draw that a rival has offered accepts it.
    pub fn offer(&mut self, caller: &Caller, kind: OfferKind) -> Result<Post> {
        let (mut game, seat) = self.own_game(caller, Target::Here)?;
        let is_alone = game.people_in_play().len() == 1;
        match kind {
            OfferKind::Draw => require(!is_alone, Refusal::ComputerPlaysOn)?,
            OfferKind::Undo => require(game.session.has_moved(seat), Refusal::NothingToUndo)?,
        }
        let offer = match self.db.offers(game.id)?.into_iter().find(|offer| offer.kind == kind) {
            Some(mut offer) => {
                require(!offer.is_agreed_by(seat) || is_carried(&game, &offer), Refusal::AlreadyAgreed)?;
                require(kind == OfferKind::Draw, Refusal::OtherUndo)?;
                self.db.agree(&mut offer, seat)?;
                offer
            }
            None => {
                require(is_alone || game.chair(seat).offers < MAX_OFFERS, Refusal::TooManyOffers(MAX_OFFERS))?;
                game.chair_mut(seat).offers += u8::from(!is_alone);
                self.db.save_game(&game)?;
                self.db.add_offer(game.id, kind, seat)?
            }
        };
        if is_carried(&game, &offer) {
            return self.carry_out(game, offer);
        }
        Ok(Post { offer: Some(offer), ..self.post(game, Duty::Offer(offer.id))? })
    }

    /// Accepts or declines an offer. Whoever made it withdraws it by declining.
    pub fn answer(&mut self, caller: &Caller, id: OfferId, accepts: bool) -> Result<Answer> {
        let mut offer = self.db.offer(id)?.ok_or(Refusal::OfferLapsed)?;
        let (game, seat) = self.own_game(caller, Target::Game(offer.game))?;
        if !accepts {
            self.db.lapse_offers(game.id, |other| other.id == id)?;
            return Ok(Answer::Declined(game, offer, seat));
        }
        require(!offer.is_agreed_by(seat), Refusal::AlreadyAgreed)?;
        self.db.agree(&mut offer, seat)?;
        Ok(if is_carried(&game, &offer) {
            Answer::Agreed(self.carry_out(game, offer)?)
        } else {
            Answer::Waiting(game, offer)
        })
    }

    fn carry_out(&mut self, mut game: Game, offer: Offer) -> Result<Post> {
        let plies = game.session.plies();
        if offer.kind == OfferKind::Draw {
            let (outcome, since) = (game.session.drawn(Reason::Agreement), plies.len());
            return self.finish(game, outcome, since, News::Settled);
        }
        let kept = plies.iter().rposition(|ply| ply.seat == offer.seat).ok_or(Refusal::NothingToUndo)?;
        game.session = game.session.rewound(kept);
        game.assisted = true;
        self.db.lapse_offers(game.id, |_| true)?;
        self.next_turn(game, kept, News::TakenBack { seat: offer.seat.index() })
    }
}

fn is_carried(game: &Game, offer: &Offer) -> bool {
    game.people_in_play().into_iter().all(|seat| offer.is_agreed_by(seat))
}
