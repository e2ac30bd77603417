//! A puzzle a day for a whole server. Everyone solves it alone, and its post names those who have.

use std::time::Duration;

use super::solving::{Attempt, PuzzleState};
use crate::engine::Variant;
use crate::engine::computer::puzzle;
use crate::game::{ChannelId, DAY, DailyId, Interval, LocalTime, MessageId, PlayerId, Recurrence, ServerId};
use crate::host::{Caller, DailyPuzzle, Host, Query, Refusal, Result, Transaction, require};
use crate::store::{DailyPlan, DailyRow, JobKind, LogEntry, ModeratorAction, PuzzleRow, Subject, Try};

/// For how long a puzzle can be solved from its post.
const OPEN_FOR: Duration = Duration::from_hours(30 * 24);
const SOLVERS_NAMED: usize = 15;
/// How many of a server's finished games say which it plays.
const GAMES_LOOKED_AT: usize = 50;

impl Host {
    /// Makes a server's daily puzzle the caller's present one.
    pub async fn take_daily_puzzle(&self, caller: &Caller, id: DailyId) -> Result<PuzzleState> {
        self.write_for(caller, move |tx, caller| tx.take_daily_puzzle(caller, id)).await?;
        self.open_puzzle(caller, None).await
    }
    pub async fn note_daily_posted(&self, id: DailyId, message: MessageId) -> Result<()> {
        self.write_lazily(move |tx| Ok(tx.db.set_daily_message(id, message)?)).await
    }
}

impl Transaction<'_> {
    /// Has a puzzle posted daily, from `first` or from now. With no channel there are no more.
    pub fn plan_daily_puzzle(
        &self,
        caller: &Caller,
        channel: Option<ChannelId>,
        variant: Option<Variant>,
        first: Option<LocalTime>,
    ) -> Result<LogEntry> {
        let id = caller.moderated_server()?;
        require(variant.as_ref().is_none_or(Variant::is_hosted), Refusal::NoCollection)?;
        require((variant.is_none() && first.is_none()) || channel.is_some(), Refusal::DailyNeedsChannel)?;
        let entry = self.log(caller, ModeratorAction::SetDailyPuzzle(channel), None)?;
        let mut server = self.db.server(id)?;
        let recurrence = Recurrence { first: first.unwrap_or(LocalTime::utc(self.now)), every: Interval::Day };
        let due_at = recurrence.first.moment();
        server.daily_puzzle = channel.map(|channel| DailyPlan { channel, variant, recurrence, due_at });
        self.db.save_server(id, &server)?;
        Ok(entry)
    }

    fn take_daily_puzzle(&mut self, caller: &Caller, id: DailyId) -> Result<()> {
        let is_here = |daily: &DailyRow| Some(daily.server) == caller.place.server();
        let daily = self.db.daily_puzzle(id)?.filter(is_here).ok_or(Refusal::DailyClosed)?;
        let player = self.enrol(caller)?.id;
        let earlier = self.db.daily_try(id, player)?;
        require(earlier.is_none_or(|earlier| earlier == Try::Missed), Refusal::DailyDone)?;
        if self.db.puzzle(player)?.is_none_or(|present| present.daily != Some(id)) {
            let fresh = self.fresh_puzzle(caller, &daily.variant, daily.number)?;
            self.db.save_puzzle(player, &PuzzleRow { daily: Some(id), missed: earlier.is_some(), ..fresh })?;
        }
        Ok(())
    }

    /// Notes how a step in a daily puzzle went, and has its post name a new solver.
    pub(super) fn note_daily_step(&mut self, player: PlayerId, state: &mut PuzzleState) -> Result<()> {
        let (id, outcome) = match (state.row.daily, &state.attempt) {
            (Some(id), Attempt::Missed(_)) => (id, Try::Missed),
            (Some(id), Attempt::Solved) => (id, Try::Solved),
            (Some(id), Attempt::Shown) => (id, Try::Shown),
            _ => return Ok(()),
        };
        if let (Some(streak), Try::Solved) = (self.db.note_daily_try(id, player, outcome, self.now)?, outcome) {
            state.days_in_a_row = streak;
            self.queue_for(Subject::Daily(id), JobKind::DailyPuzzle, None, None)?;
        }
        Ok(())
    }
}

pub fn expired_daily_puzzles(query: &Query<'_>) -> Result<Vec<DailyId>> {
    Ok(query.db.daily_puzzles_before(query.now - OPEN_FOR)?)
}

pub fn load_daily_puzzle(query: &Query<'_>, id: DailyId) -> Result<Option<DailyPuzzle>> {
    let Some(row) = query.db.daily_puzzle(id)? else { return Ok(None) };
    let (language, solvers) = (query.language_of_server(row.server)?, query.db.solvers(&row, SOLVERS_NAMED)?);
    Ok(puzzle::get(&row.variant, row.number).map(|puzzle| DailyPuzzle { row, puzzle, solvers, language }))
}

/// Sets a server the puzzle that has come due. Days on which the bot was away are not made up for.
pub fn set_daily_puzzle(tx: &mut Transaction<'_>, id: ServerId) -> Result<()> {
    let mut server = tx.db.server(id)?;
    let Some(plan) = server.daily_puzzle.as_mut().filter(|plan| plan.due_at <= tx.now) else { return Ok(()) };
    plan.due_at = plan.recurrence.next_after(tx.now);
    // Each server is at its own point in the cycle, so that a solution does not travel ahead of its puzzle.
    let turn = (tx.now.seconds().unsigned_abs() / DAY.as_secs() + id.0 % 9973) as usize;
    let played = tx.db.games_played_in(id, GAMES_LOOKED_AT)?;
    let games = [Vec::from_iter(&plan.variant), played.iter().filter_map(|key| Variant::by_id(key)).collect()];
    let games = games.into_iter().find(|games| !games.is_empty()).unwrap_or_else(|| Variant::all().iter().collect());
    let (variant, channel) = (&games[turn % games.len()].clone(), plan.channel);
    // The offset varies the length of the win from day to day, while the games take turns.
    let number = (turn / games.len() + turn % games.len()) % puzzle::count(variant).max(1);
    tx.db.save_server(id, &server)?;
    tx.db.delete_unposted_puzzles(id)?;
    let daily = tx.db.add_daily_puzzle((id, channel), variant, number, tx.now)?;
    tx.queue_for(Subject::Daily(daily), JobKind::DailyPuzzle, None, None).map(drop)
}
