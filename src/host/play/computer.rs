//! The computer's moves, hints and answers to draws, worked out off the async threads and outside any transaction.

use std::sync::Arc;
use std::time::Duration;

use crate::engine::computer::Effort;
use crate::engine::{Level, Move, Session, computer};
use crate::game::{self, Command, Event, GameId, HostedGame, Moment, Occupant, OfferKind};
use crate::host::jobs::Lease;
use crate::host::{
    Caller, Change, Error, Host, Limit, Purpose, Query, Question, Refusal, Result, Target, Transaction, require,
};
use crate::store::{JobKey, Queue, Subject};

/// Under load the deep levels think less, so that each of their games has its move within this.
const LONGEST_WAIT: Duration = Duration::from_secs(20);
const LEAST_THOUGHT: Duration = Duration::from_millis(10);
/// Most only wait for their owner's turn. They must be enough that one person's games cannot fill them.
const JOBS_AT_ONCE: usize = 256;
/// How often the computer looks again at a move that fair play has kept it from making.
const LOOK_AGAIN_AFTER: Duration = Duration::from_secs(30);

impl Host {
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
        self.charge(caller, Limit::Analyses)?;
        let (game, seat) = self.read_for(caller, move |query, caller| query.own_game(caller, target)).await?;
        let board = Target::Board(game.id(), game.serial());
        let rivals: Vec<_> = game.seats().filter(|&rival| rival != seat).collect();
        let accepts =
            self.consult(Question::to_play(&game), move |line| computer::accepts_draw(&line, &rivals)).await?;
        require(accepts, game::Refusal::ComputerPlaysOn)?;
        self.write_for(caller, move |tx, caller| tx.draw_with_computer(caller, board)).await
    }

    /// The computer's move for the caller, whose game then no longer counts as a level beaten.
    pub async fn hint(&self, caller: &Caller, target: Target) -> Result<(HostedGame, Move)> {
        let find = move |query: &Query<'_>, caller: &Caller| {
            let (game, seat) = query.own_game(caller, target)?;
            game.check_hint(seat, query.now)?;
            Ok(game)
        };
        self.charge(caller, Limit::Hints)?;
        let game = self.read_for(caller, find).await?;
        let question = Question { purpose: Purpose::Advice, askers: vec![caller.user], ..Question::to_play(&game) };
        let advise = |line| computer::choose(&line, Effort::Level(Level::ADVISER), fastrand::u64(..));
        Ok((game, self.consult(question, advise).await?.ok_or(Refusal::NoGameHere)?))
    }
}

impl Query<'_> {
    /// The game, and since when it has waited for the computer, outages aside.
    fn search_job(&self, key: JobKey) -> Result<Option<(HostedGame, Moment)>> {
        let (Subject::Game(id), Some(row)) = (key.subject, self.rows_of(key)?.pop()) else { return Ok(None) };
        let Some(game) = self.game(id)? else { return Ok(None) };
        let due_at = row.not_before.unwrap_or(row.created_at);
        let downtime = self.shared.uptime.downtime(game.place().community(), due_at, self.now);
        Ok(Some((game, downtime.iter().map(|outage| outage.until).fold(due_at, Moment::max))))
    }
}

impl Transaction<'_> {
    fn computer_played(&mut self, id: GameId, serial: u32, moves: Vec<Move>) -> Result<()> {
        let Some(mut game) = self.game(id)? else { return Ok(()) };
        let mut events = Vec::new();
        if game.serial() == serial {
            for mv in moves {
                if game.computer_to_move().is_some() {
                    events.extend(game.apply(Command::ComputerPlay(mv), self.now)?);
                }
            }
        }
        self.save(game, events).map(drop)
    }

    /// Puts the computer's move off, and the first time says why.
    fn computer_waits(&mut self, key: JobKey, id: GameId) -> Result<()> {
        let is_news = self.rows_of(key)?.iter().any(|row| row.not_before.is_none());
        self.db.postpone_job(key, self.now + LOOK_AGAIN_AFTER)?;
        match self.game(id)?.filter(|_| is_news) {
            Some(game) => self.save(game, vec![Event::ComputerWaits]).map(drop),
            None => Ok(()),
        }
    }
}

/// The time for the first of so many games in line, which has `waited` already.
fn time_share(waited: Duration, in_line: u32) -> Duration {
    (LONGEST_WAIT.saturating_sub(waited) / in_line.max(1)).max(LEAST_THOUGHT)
}

/// One move for each of the computer's seats that is next to play. They share the `limit`.
fn choose_moves(mut session: Session, levels: &[Option<Level>], limit: Option<Duration>) -> Vec<Move> {
    let seats = levels.iter().flatten().count() as u32;
    let mut turns = 0..seats;
    let next_move = || {
        let level = turns.next().and(levels[session.to_move()?.index()])?;
        let effort = limit.map_or(Effort::Level(level), |limit| Effort::Hurried(level, limit / seats));
        let mv = computer::choose(&session, effort, fastrand::u64(..))?;
        session.play(mv).ok().map(|()| mv)
    };
    std::iter::from_fn(next_move).collect()
}

pub async fn run_searches(host: &Arc<Host>) {
    let search = |host: Arc<Host>, lease| async move { make_computer_moves(&host, lease).await };
    tokio::join!(
        host.run_queue(Queue::QuickSearch, JOBS_AT_ONCE, search),
        host.run_queue(Queue::DeepSearch, JOBS_AT_ONCE, search),
    );
}

/// Makes the moves that the computer owes in one game, unless the game changes meanwhile.
pub async fn make_computer_moves(host: &Host, lease: Lease) -> Result<()> {
    let key = lease.key();
    let Some((game, since)) = host.read(move |query| query.search_job(key)).await? else { return Ok(()) };
    let (id, serial, question) = (game.id(), game.serial(), Question::to_play(&game));
    let is_deep = key.kind.queue() == Queue::DeepSearch;
    let turn = if is_deep { &host.deep_pool } else { &host.quick_pool }.turn(question.owner()).await?;
    match host.clear(question).await {
        Err(Error::Refused(Refusal::FairPlay)) => {
            drop(turn);
            host.write(move |tx| tx.computer_waits(key, id)).await?;
        }
        cleared => {
            let limit = is_deep.then(|| time_share(host.time().now().since(since), turn.turns_to_come() as u32));
            let levels: Vec<Option<Level>> = game.occupants().map(Occupant::level).collect();
            let moves = cleared?.think(turn, move |session| choose_moves(session, &levels, limit)).await?;
            host.write(move |tx| tx.computer_played(id, serial, moves)).await?;
        }
    }
    lease.settle();
    Ok(())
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
