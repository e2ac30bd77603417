//! Bringing together people who seek the same game.

use std::collections::HashMap;

use super::challenge::{Challenge, Openness};
use crate::engine::Seat;
use crate::game::{GameId, HostedGame, Terms};
use crate::host::{Caller, Change, Host, Result, Transaction, Viewpoint, may_see};

/// The oldest lobbies of one game that a seek is compared with.
const LOBBIES_COMPARED: usize = 50;

#[derive(Debug)]
pub enum Sought {
    /// The caller has taken a seat, or has opened a game of their own.
    Settled(Box<Change>),
    /// Others are seeking this game on other terms. Nothing was changed.
    Others(Vec<HostedGame>),
}

enum Step {
    Done(Sought),
    /// It is not yet known whether the caller can see these lobbies.
    Ask(Vec<HostedGame>),
}

impl Host {
    /// Starts a game. A seek that is open to anyone first looks for a lobby to join, and unless the caller `insists`,
    /// goes no further if there is one on other terms.
    pub async fn seek(&self, viewpoint: &impl Viewpoint, challenge: Challenge, insists: bool) -> Result<Sought> {
        let mut is_visible = HashMap::new();
        // Only the transaction knows every lobby, such as one that opened a moment ago, and it cannot ask who sees them.
        loop {
            let (challenge, known) = (challenge.clone(), is_visible.clone());
            match self
                .write_for(viewpoint.caller(), move |tx, caller| tx.seek(caller, challenge, insists, &known))
                .await?
            {
                Step::Done(sought) => return Ok(sought),
                Step::Ask(lobbies) => {
                    for lobby in lobbies {
                        is_visible.insert(lobby.id(), may_see(viewpoint, &lobby).await);
                    }
                }
            }
        }
    }
}

impl Challenge {
    /// Whether it is for the usual start, against whoever comes.
    fn is_seek(&self, caller: &Caller) -> bool {
        let is_among_people =
            self.reach == Openness::Anywhere || (self.reach == Openness::Here && caller.place.server().is_some());
        is_among_people
            && self.invited.is_empty()
            && self.computer.is_none()
            && self.layout.is_none()
            && self.fen.is_none()
    }
}

impl Transaction<'_> {
    fn seek(
        &mut self,
        caller: &Caller,
        challenge: Challenge,
        insists: bool,
        is_visible: &HashMap<GameId, bool>,
    ) -> Result<Step> {
        let settled = |change| Step::Done(Sought::Settled(Box::new(change)));
        if !challenge.is_seek(caller) {
            return self.challenge(caller, challenge).map(settled);
        }
        let seeker = challenge.challenger(caller)?;
        let seats: Vec<Seat> = challenge.variant.seats().collect();
        challenge.check(&seeker, seats.len())?;
        let terms = challenge.terms(&self.db.server(seeker.place.community())?)?;
        let side = challenge.side(&seats)?.map(|index| seats[index]);
        let found = self.db.lobbies_seeking(seeker.place.community(), &challenge.variant, LOBBIES_COMPARED)?;
        let mut lobbies = self.open_to(&seeker, found)?;
        if lobbies.iter().any(|lobby| !is_visible.contains_key(&lobby.id())) {
            return Ok(Step::Ask(lobbies));
        }
        lobbies.retain(|lobby| is_visible[&lobby.id()]);
        match lobbies.iter().position(|lobby| agrees(lobby, terms, side)) {
            Some(index) => self.take_seat(caller, lobbies.swap_remove(index), side).map(settled),
            None if insists || lobbies.is_empty() => self.challenge(caller, challenge).map(settled),
            None => Ok(Step::Done(Sought::Others(lobbies))),
        }
    }
}

/// Sides agree if both are to be drawn, or both were chosen and the one that is wanted is free.
fn agrees(lobby: &HostedGame, wanted: Terms, side: Option<Seat>) -> bool {
    let gist = |terms: Terms| (terms.time_control, terms.rated, terms.touch, terms.seats_shown, terms.layout_chosen);
    let is_free = |seat| lobby.occupant(seat).is_nobody();
    gist(lobby.terms()) == gist(wanted) && side.is_none_or(is_free)
}
