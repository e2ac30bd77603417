//! Telling those who have asked that someone is seeking a game which they like.

use std::time::Duration;

use super::caller::Caller;
use super::refusal::Result;
use super::transaction::{Query, Transaction};
use crate::engine::rules::Variant;
use crate::game::{Community, HostedGame, UserId, variant_key};
use crate::store::{JobKind, Subject};

/// The least time between two of one person's alerts, whatever their games and servers.
const INTERVAL: Duration = Duration::from_hours(1);
/// People who are told of one lobby. Those who have gone longest without an alert come first.
const MOST_TOLD: usize = 20;

impl Query<'_> {
    /// The games of which the caller gets alerts: in their server or, from a direct message, anywhere.
    pub(super) fn alerts(&self, caller: &Caller) -> Result<Vec<Variant>> {
        let Some(player) = self.known(caller)? else { return Ok(Vec::new()) };
        let keys = self.db.alerts_of(player.id, caller.place.community())?;
        Ok(keys.iter().filter_map(|key| self.variant(caller, key).ok()).collect())
    }

    /// Those whom a new lobby in a server is to ping.
    pub(super) fn alerted_to(&self, lobby: &HostedGame) -> Result<Vec<UserId>> {
        let players = self.db.alerted_to(lobby.place().community(), lobby.variant(), lobby.id())?;
        let users =
            players.into_iter().filter_map(|id| self.db.player(id, Community::Direct).map(|it| it.user).transpose());
        Ok(users.collect::<Result<_, _>>()?)
    }
}

impl Transaction<'_> {
    /// Turns the caller's alerts of a game on or off or, if neither is asked for, the other way.
    pub fn set_alert(&self, caller: &Caller, variant: &Variant, is_on: Option<bool>) -> Result<()> {
        let (player, community) = (self.enrol(caller)?.id, caller.place.community());
        let is_on = is_on.unwrap_or(!self.db.alerts_of(player, community)?.contains(&variant_key(variant)));
        Ok(self.db.set_alert(player, community, variant, is_on)?)
    }

    /// Chooses who hears of a new lobby: in a server by a ping in its message, and otherwise by a direct message.
    pub(super) fn send_alerts(&mut self, lobby: &HostedGame) -> Result<()> {
        if !lobby.may_be_advertised() {
            return Ok(());
        }
        let (place, mut told) = (lobby.place(), 0);
        for id in self.db.awaiting_alerts(place.community(), lobby.variant(), self.now - INTERVAL, 5 * MOST_TOLD)? {
            let player = self.db.player(id, Community::Direct)?;
            let Some(user) = player.user.filter(|_| told < MOST_TOLD) else { continue };
            if player.settings.quiet_around(self.now).is_none() && self.is_open_to(lobby, user)? {
                told += 1;
                self.db.note_alerted(id, (place.community(), lobby.variant()), lobby.id(), self.now)?;
                if place.is_anywhere() {
                    self.queue_for(Subject::Recipient(lobby.id(), id), JobKind::Alert, None, None)?;
                }
            }
        }
        Ok(())
    }
}
