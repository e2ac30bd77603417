//! Which players are looking at their game on the web board, and pinging one who no longer is.
//!
//! A page that is in sight says so again and again, so whatever silences it counts as leaving.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::Mutex;

use super::links::Visitor;
use crate::game::{Event, GameId, HostedGame, Moment, PlayerId};
use crate::host::{Host, Receipt, Result, Transaction};
use crate::store::{JobKey, JobKind, Subject};

/// The page speaks every two seconds, so one late or lost request is forgiven.
const LASTS: Duration = Duration::from_secs(5);

/// When each was last seen.
#[derive(Default)]
pub struct Presence(Mutex<HashMap<(GameId, PlayerId), Moment>>);

impl Presence {
    fn includes(&self, game: GameId, player: PlayerId, now: Moment) -> bool {
        self.0.lock().get(&(game, player)).is_some_and(|&seen| now.since(seen) < LASTS)
    }
}

impl Host {
    /// Notes that a visitor has a game before their eyes.
    pub async fn note_looking(&self, visitor: Visitor, id: GameId) -> Result<()> {
        if let Some(holder) = self.read(move |query| query.link_holder(visitor, id)).await? {
            self.presence.0.lock().insert((id, holder), self.time().now());
        }
        Ok(())
    }

    /// Whether people are still in play, and each is looking at the board.
    pub fn is_everyone_looking(&self, game: &HostedGame) -> bool {
        let (players, now) = (players_in_play(game), self.time().now());
        !players.is_empty() && players.into_iter().all(|player| self.presence.includes(game.id(), player, now))
    }

    /// Completes a job whose message was left unposted, since its readers are at the web board. They are owed a ping
    /// when they leave it, even if the bot restarts first.
    pub async fn complete_quietly(&self, receipt: &Receipt, game: &HostedGame) -> Result<()> {
        let (id, players) = (game.id(), players_in_play(game));
        let (key, last) = (receipt.lease.key(), receipt.rows.last);
        let complete = move |tx: &mut Transaction<'_>| {
            for player in players {
                let call = JobKey { subject: Subject::Recipient(id, player), kind: JobKind::Call };
                if tx.rows_of(call)?.is_empty() {
                    tx.db.add_job(call, None, None, tx.now)?;
                }
            }
            tx.complete(key, last)
        };
        self.write_lazily(complete).await?;
        receipt.lease.settle();
        Ok(())
    }
}

impl Transaction<'_> {
    /// If it is the player's move, has the last one announced again, with the ping that it went without.
    fn call(&mut self, id: GameId, player: PlayerId) -> Result<()> {
        let rows = self.rows_of(JobKey { subject: Subject::Recipient(id, player), kind: JobKind::Call })?;
        rows.iter().try_for_each(|row| self.db.delete_job(row.id))?;
        let is_waiting = |game: &HostedGame| game.mover().is_some_and(|mover| mover.id == player);
        let Some(game) = self.sound_game(id)?.filter(is_waiting) else { return Ok(()) };
        let last = game.session().plies().len().checked_sub(1).map_or(Event::Started, |ply| Event::Moved { ply });
        self.queue_message(&game, JobKind::News, Some(last), None).map(drop)
    }
}

fn players_in_play(game: &HostedGame) -> Vec<PlayerId> {
    game.people_in_play().into_iter().filter_map(|seat| Some(game.occupant(seat).player()?.id)).collect()
}

pub async fn call_those_who_left(host: &Host) -> Result<()> {
    let (mut owed, now) = (host.read(|query| Ok(query.db.calls()?)).await?, host.time().now());
    host.presence.0.lock().retain(|_, seen| now.since(*seen) < LASTS);
    owed.retain(|&(game, player)| !host.presence.includes(game, player, now));
    for (game, player) in owed {
        host.write_lazily(move |tx| tx.call(game, player)).await?;
    }
    Ok(())
}
