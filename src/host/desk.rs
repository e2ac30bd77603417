//! What every use case has at hand.

use std::sync::Arc;

use super::claims::{Claim, Claims};
use super::{Caller, Result};
use crate::session::clock::Seconds;
use crate::store::{Db, Duty, DutyId, Player, Settings, Subject};

/// One transaction, at one moment.
pub struct Desk<'a> {
    pub(super) db: Db<'a>,
    pub(super) now: Seconds,
    pub(super) rng: fastrand::Rng,
    claims: Arc<Claims>,
    taken: Vec<Claim>,
}

impl<'a> Desk<'a> {
    pub(super) fn new(db: Db<'a>, now: Seconds, claims: Arc<Claims>) -> Self {
        Self { db, now, rng: fastrand::Rng::new(), claims, taken: Vec::new() }
    }

    pub(super) fn into_claims(self) -> Vec<Claim> {
        self.taken
    }

    /// Stores a duty. Whoever keeps the claim is to do it; otherwise the courier does.
    pub(super) fn owe(&mut self, subject: Subject, duty: Duty) -> Result<Option<Claim>> {
        let id = self.db.owe(subject, duty, self.now)?;
        Ok(self.claim(id))
    }

    pub(super) fn claim(&mut self, id: DutyId) -> Option<Claim> {
        let claim = self.claims.take(id)?;
        self.taken.push(claim.clone());
        Some(claim)
    }

    /// Holds a claim until the commit. Let go any sooner, its duty would still look owed, and be done again.
    pub(super) fn settle(&mut self, claim: &Claim) {
        claim.settle();
        self.taken.push(claim.clone());
    }

    pub(super) fn enrol(&self, caller: &Caller) -> Result<Player> {
        Ok(self.db.enrol(caller.user, &caller.name, caller.place.server)?)
    }

    /// The caller's player, if they have one. Looking leaves no trace.
    pub(super) fn known(&self, caller: &Caller) -> Result<Option<Player>> {
        Ok(self.db.find_player(caller.user, caller.place.server)?)
    }

    pub fn settings(&self, caller: &Caller) -> Result<Settings> {
        Ok(self.known(caller)?.map(|player| player.settings).unwrap_or_default())
    }

    pub fn change_settings(&self, caller: &Caller, change: impl FnOnce(Settings) -> Settings) -> Result<Settings> {
        let mut player = self.enrol(caller)?;
        player.settings = change(player.settings);
        self.db.save_player(&player)?;
        Ok(player.settings)
    }
}
