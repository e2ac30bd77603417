//! The computer's moves, hints and answers to draws, worked out off the async threads and outside any transaction.

use std::sync::Arc;
use std::time::Duration;

use super::Host;
use super::caller::Caller;
use super::finding::Target;
use super::job::Change;
use super::leases::Lease;
use super::refusal::{Error, Refusal, Result, require};
use super::transaction::{Query, Transaction};
use crate::computer::{self, Effort, Level};
use crate::game::{self, Command, GameId, HostedGame, Moment, OfferKind};
use crate::rules::{Move, Seat};
use crate::session::Session;
use crate::store::{JobKey, Queue, Subject};

/// Under load the deep levels think less, so that each of their games has its move within this.
const LONGEST_WAIT: Duration = Duration::from_secs(20);
const LEAST_THOUGHT: Duration = Duration::from_millis(10);

impl Host {
    pub(super) async fn run_searches(self: &Arc<Self>) {
        let search = |host: Arc<Self>, lease| async move { host.search(lease).await };
        tokio::join!(
            self.run_queue(Queue::QuickSearch, 4 * self.quick_pool.threads(), search),
            self.run_queue(Queue::DeepSearch, self.deep_pool.threads(), search),
        );
    }

    /// Makes the moves that the computer owes in one game, unless the game changes meanwhile.
    pub(super) async fn search(&self, lease: Lease) -> Result<()> {
        let (key, threads) = (lease.key(), self.deep_pool.threads() as u32);
        let Some((game, limit)) = self.read(move |query| query.search_job(key, threads)).await? else { return Ok(()) };
        let (id, serial, now) = (game.id(), game.serial(), self.time().now());
        let pool = if limit.is_some() { &self.deep_pool } else { &self.quick_pool };
        let moves = pool.run(move |()| choose_moves(game, limit, now)).await?;
        self.write(move |tx| tx.computer_played(id, serial, moves)).await?;
        lease.settle();
        Ok(())
    }

    pub async fn offer(&self, caller: &Caller, target: Target, kind: OfferKind) -> Result<Change> {
        match self.write_for(caller, move |tx, caller| tx.offer(caller, target, kind)).await {
            // The game itself cannot ask the computer, which needs a search to answer.
            Err(Error::Refused(Refusal::Game(game::Refusal::ComputerPlaysOn))) => {
                self.offer_computer_draw(caller, target).await
            }
            offered => offered,
        }
    }

    /// Offers a draw in a game that the caller plays alone, and ends it if the computer accepts.
    async fn offer_computer_draw(&self, caller: &Caller, target: Target) -> Result<Change> {
        let (asking, drawing) = (caller.clone(), caller.clone());
        let (game, seat) = self.read(move |query| query.fair_own_game(&asking, target)).await?;
        let board = Target::Board(game.id(), game.serial());
        let rivals: Vec<_> = game.session().variant().seats().filter(|&rival| rival != seat).collect();
        let accepts = self.quick_pool.run(move |()| computer::accepts_draw(game.session(), &rivals)).await?;
        require(accepts, game::Refusal::ComputerPlaysOn)?;
        self.write(move |tx| tx.draw_with_computer(&drawing, board)).await
    }

    pub async fn advise(&self, session: Session) -> Result<Move> {
        let advise = move |(): &mut ()| computer::choose(&session, Effort::Level(Level::ADVISER), fastrand::u64(..));
        Ok(self.quick_pool.run(advise).await?.ok_or(Refusal::NoGameHere)?)
    }
}

impl Query<'_> {
    /// The caller's game, unless the computer's view of it would be advice in a guarded one.
    fn fair_own_game(&self, caller: &Caller, target: Target) -> Result<(HostedGame, Seat)> {
        let (game, seat) = self.own_game(caller, target)?;
        self.check_fair_game(caller, &game)?;
        Ok((game, seat))
    }

    /// The game and, for a deep search, its share of the time.
    fn search_job(&self, key: JobKey, threads: u32) -> Result<Option<(HostedGame, Option<Duration>)>> {
        let (Subject::Game(id), Some(row)) = (key.subject, self.rows_of(key)?.pop()) else { return Ok(None) };
        let queue = key.kind.queue();
        let limit = if queue == Queue::DeepSearch {
            let downtime = self.shared.uptime.downtime(None, row.created_at, self.now);
            let waiting_since = downtime.iter().map(|outage| outage.until).fold(row.created_at, Moment::max);
            Some(time_share(self.now.since(waiting_since), self.db.count_jobs(Some(queue))?.div_ceil(threads)))
        } else {
            None
        };
        Ok(self.game(id)?.map(|game| (game, limit)))
    }
}

impl Transaction<'_> {
    fn computer_played(&mut self, id: GameId, serial: u32, moves: Vec<Move>) -> Result<()> {
        let Some(mut game) = self.game(id)? else { return Ok(()) };
        let mut events = Vec::new();
        if game.serial() == serial && game.computer_to_move().is_some() {
            for mv in moves {
                events.extend(game.apply(Command::ComputerPlay(mv), self.now)?);
            }
        }
        self.save(game, events).map(drop)
    }
}

/// The time for the first of so many games in line, which has `waited` already.
fn time_share(waited: Duration, in_line: u32) -> Duration {
    (LONGEST_WAIT.saturating_sub(waited) / in_line.max(1)).max(LEAST_THOUGHT)
}

/// One move for each of the computer's seats that is next to play. They share the `limit`.
fn choose_moves(mut game: HostedGame, limit: Option<Duration>, now: Moment) -> Vec<Move> {
    let seats = game.occupants().filter_map(|occupant| occupant.level()).count() as u32;
    let next_move = || {
        let level = game.computer_to_move()?;
        let effort = limit.map_or(Effort::Level(level), |limit| Effort::Hurried(level, limit / seats));
        let mv = computer::choose(game.session(), effort, fastrand::u64(..))?;
        game.apply(Command::ComputerPlay(mv), now).ok().map(|_| mv)
    };
    std::iter::from_fn(next_move).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lone_game_is_not_hurried_and_the_last_of_a_crowd_is_served_in_time() {
        assert_eq!(time_share(Duration::ZERO, 1), LONGEST_WAIT);
        let waited = (1..=200).rev().fold(Duration::ZERO, |waited, in_line| waited + time_share(waited, in_line));
        assert!(waited <= LONGEST_WAIT, "{waited:?}");
    }
}
