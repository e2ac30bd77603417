//! Telling those who have asked that someone is seeking a game which they like.

use std::time::Duration;

use crate::engine::Variant;
use crate::game::{Community, HostedGame, UserId, variant_key};
use crate::host::{Caller, Query, Result, Transaction};
use crate::store::{JobKind, Subject};

/// The least time between two of one person's alerts, whatever their games and servers.
const INTERVAL: Duration = Duration::from_hours(1);
/// People who are told of one lobby. Those who have gone longest without an alert come first.
const MOST_TOLD: usize = 20;

impl Transaction<'_> {
    /// Turns the caller's alerts of a game on or off or, if neither is asked for, the other way.
    pub fn set_alert(&self, caller: &Caller, variant: &Variant, is_on: Option<bool>) -> Result<()> {
        let (player, community) = (self.enrol(caller)?.id, caller.place.community());
        let is_on = is_on.unwrap_or(!self.db.alerts_of(player, community)?.contains(&variant_key(variant)));
        Ok(self.db.set_alert(player, community, variant, is_on)?)
    }
}

/// The games of which the caller gets alerts: in their server or, from a direct message, anywhere.
pub fn alerts_of(query: &Query<'_>, caller: &Caller) -> Result<Vec<Variant>> {
    let Some(player) = query.known(caller)? else { return Ok(Vec::new()) };
    let keys = query.db.alerts_of(player.id, caller.place.community())?;
    Ok(keys.iter().filter_map(|key| query.variant(caller, key).ok()).collect())
}

/// Those whom a new lobby in a server is to ping.
pub fn alerted_to(query: &Query<'_>, lobby: &HostedGame) -> Result<Vec<UserId>> {
    let players = query.db.alerted_to(lobby.place().community(), lobby.variant(), lobby.id())?;
    let users =
        players.into_iter().filter_map(|id| query.db.player(id, Community::Direct).map(|it| it.user).transpose());
    Ok(users.collect::<Result<_, _>>()?)
}

/// Chooses who hears of a new lobby: in a server by a ping in its message, and otherwise by a direct message.
pub fn send_alerts(tx: &mut Transaction<'_>, lobby: &HostedGame) -> Result<()> {
    if !lobby.may_be_advertised() {
        return Ok(());
    }
    let (place, mut told) = (lobby.place(), 0);
    for id in tx.db.awaiting_alerts(place.community(), lobby.variant(), tx.now - INTERVAL, 5 * MOST_TOLD)? {
        let player = tx.db.player(id, Community::Direct)?;
        let Some(user) = player.user.filter(|_| told < MOST_TOLD) else { continue };
        if player.settings.quiet_around(tx.now).is_none() && tx.is_open_to(lobby, user)? {
            told += 1;
            tx.db.note_alerted(id, (place.community(), lobby.variant()), lobby.id(), tx.now)?;
            if place.is_anywhere() {
                tx.queue_for(Subject::Recipient(lobby.id(), id), JobKind::Alert, None, None)?;
            }
        }
    }
    Ok(())
}
