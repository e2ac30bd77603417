//! Running a tournament: its start, its rounds and its end.

use std::cmp::Reverse;

use super::seasons::open_next_event;
use super::standings::{Standings, load_standings, load_tournament};
use crate::engine::Session;
use crate::game::{Command, GameId, HostedGame, MINUTE, MessageId, Occupant, Origin, Period, Terms, TournamentId};
use crate::host::{Host, Result, Transaction, unless_damaged};
use crate::league::{Format, Table};
use crate::store::{Cancellation, Entrant, JobKey, JobKind, Stage, Subject, Tournament};

impl Transaction<'_> {
    /// Starts a tournament with those who have joined, or calls it off if they are too few.
    pub(super) fn close_entries(&mut self, id: TournamentId) -> Result<()> {
        let mut tournament = load_tournament(self, id)?;
        if tournament.entrants.len() < tournament.variant.seats().len() {
            return call_off_tournament(self, id, Cancellation::TooFew);
        }
        self.rng.shuffle(&mut tournament.entrants);
        if tournament.format == Format::Swiss {
            self.seed_by_rating(&mut tournament)?;
        }
        self.db.save_tournament(&Tournament { stage: Stage::Running, remind_at: None, ..tournament })?;
        advance_tournament(self, Some(id))
    }

    fn seed_by_rating(&self, Tournament { server, variant, entrants, .. }: &mut Tournament) -> Result<()> {
        let rated = |entrant: Entrant| {
            let rating = self.db.rating(((*server).into(), variant), entrant.player.id, None)?.unwrap_or_default();
            Ok((Reverse(rating.value as i64), entrant))
        };
        let mut seeds = entrants.drain(..).map(rated).collect::<Result<Vec<_>>>()?;
        seeds.sort_by_key(|seed| seed.0);
        entrants.extend(seeds.into_iter().map(|seed| seed.1));
        Ok(())
    }

    fn create_pairing(&mut self, tournament: &Tournament, table: &Table) -> Result<GameId> {
        let seat = |&number: &usize| Occupant::Person(tournament.entrants[number].player.clone()).into();
        let terms = Terms {
            time_control: tournament.time_control,
            rated: true,
            seats_shown: true,
            no_takebacks: !tournament.allows_takebacks,
            ..Terms::default()
        };
        let session = Session::dealt(&tournament.variant, self.rng.u64(..));
        let origin = Origin { tournament: Some(tournament.id), ..self.next_origin()? };
        self.create(HostedGame::new(
            origin,
            session,
            tournament.place().new_thread(),
            terms,
            table.iter().map(seat).collect(),
        ))?;
        self.db.set_round(origin.id, tournament.round)?;
        Ok(origin.id)
    }

    /// Stores a tournament with the jobs to show it, which will show how things stand when they are done.
    fn announce(&mut self, tournament: &mut Tournament) -> Result<()> {
        self.update_sign_up(tournament.id)?;
        self.announce_page(tournament, 0)
    }

    fn announce_page(&mut self, tournament: &mut Tournament, page: usize) -> Result<()> {
        tournament.page = page;
        self.db.save_tournament(tournament)?;
        // Of an event that nobody entered, its sign-up says enough.
        if !tournament.entrants.is_empty() {
            self.queue_for(Subject::Tournament(tournament.id), JobKind::Standings, None, None)?;
        }
        Ok(())
    }

    fn end_tournament(&mut self, standings: &Standings) -> Result<()> {
        let mut tournament =
            Tournament { stage: Stage::Over, ended_at: Some(self.now), ..standings.tournament.clone() };
        for (number, Entrant { entry, .. }) in tournament.entrants.iter_mut().enumerate() {
            if entry.left_in.is_none() && standings.has_dropped_out(number) {
                (entry.left_in, entry.is_annulled) = (Some(tournament.round), standings.is_too_early_to_count(number));
            }
        }
        self.announce(&mut tournament)?;
        award_titles(self, Some(tournament.id))?;
        open_next_event(self, &tournament)
    }
}

impl Host {
    pub async fn note_sign_up(&self, id: TournamentId, message: MessageId) -> Result<()> {
        self.write(move |tx| Ok(tx.db.set_sign_up(id, message)?)).await
    }
}

/// Starts a tournament whose time has come, unless outages have kept people from joining.
pub fn start_when_due(tx: &mut Transaction<'_>, id: TournamentId) -> Result<()> {
    let mut tournament = load_tournament(tx, id)?;
    if tournament.stage != Stage::Open {
        return Ok(());
    }
    let uncounted = Period { from: tournament.counted_to, until: tx.now };
    let outages = tx.shared.uptime.downtime(tournament.server.into(), uncounted.from, tx.now);
    tournament.starts_at = outages.into_iter().fold(tournament.starts_at, |at, outage| at + outage.overlap(uncounted));
    if tournament.is_scheduled || tournament.starts_at.seconds() <= tx.now.seconds() {
        return tx.close_entries(id);
    }
    Ok(tx.db.save_tournament(&Tournament { counted_to: tx.now, ..tournament })?)
}

/// Tells the entrants that their tournament is about to start, unless it is too late for that.
pub fn remind_entrants(tx: &mut Transaction<'_>, id: TournamentId) -> Result<()> {
    let mut tournament = load_tournament(tx, id)?;
    if tournament.remind_at.take().is_some() && !tournament.entrants.is_empty() {
        tx.queue_for(Subject::Tournament(id), JobKind::Reminder, None, None)?;
    }
    Ok(tx.db.save_tournament(&tournament)?)
}

/// Starts the next round, or declares the winner, once every game of this round has ended.
pub fn advance_tournament(tx: &mut Transaction<'_>, id: Option<TournamentId>) -> Result<()> {
    let Some(id) = id else { return Ok(()) };
    if !tx.db.unfinished_games_of(id)?.is_empty() {
        return Ok(());
    }
    let is_running = |standings: &Standings| standings.tournament.stage == Stage::Running;
    let Some(mut standings) = unless_damaged(load_standings(tx, id))?.filter(is_running) else { return Ok(()) };
    let next = standings.tournament.round + 1;
    standings.record.entries.iter_mut().filter(|entry| entry.is_no_show).for_each(|entry| entry.missed.set(next, true));
    let Some(tables) = standings.next_round() else { return tx.end_tournament(&standings) };
    let mut tournament = standings.tournament;
    tournament.entrants.iter_mut().zip(standings.record.entries).for_each(|(entrant, entry)| entrant.entry = entry);
    // The new round needs threads of its own. The wait lets the last result be posted first.
    tx.db.archive_threads_by(id, tx.now + 10 * MINUTE)?;
    tournament.round += 1;
    tx.announce(&mut tournament)?;
    let mut forfeits = Vec::new();
    for table in tables {
        let game = tx.create_pairing(&tournament, &table)?;
        let absent =
            table.iter().map(|&number| &tournament.entrants[number]).filter(|it| !it.entry.is_present_in(next));
        forfeits.extend(absent.map(|entrant| (game, entrant.player.id)));
    }
    // Only now, so that a forfeit cannot end a round whose other games are yet to be made.
    forfeits.into_iter().try_for_each(|(game, player)| tx.withdraw_from_game(game, player))?;
    advance_tournament(tx, Some(id))
}

/// Notes who has won a tournament that is over, as its games now stand.
pub fn award_titles(tx: &Transaction<'_>, id: Option<TournamentId>) -> Result<()> {
    let standings = id.map_or(Ok(None), |id| unless_damaged(load_standings(tx, id)))?;
    let Some(Standings { mut tournament, mut record, .. }) = standings.filter(|it| it.tournament.stage == Stage::Over)
    else {
        return Ok(());
    };
    record.entries.iter_mut().for_each(|entry| entry.has_title = false);
    let winners = record.winners();
    for row in record.standings() {
        let entrant = &mut tournament.entrants[row.entrant];
        entrant.entry.has_title = winners.contains(&row.entrant);
        entrant.half_points = (row.games + row.forfeits_won > 0).then_some(row.half_points);
    }
    Ok(tx.db.save_tournament(&tournament)?)
}

/// Ends a tournament with no winner. Its finished games stand, and the others have no result.
pub fn call_off_tournament(tx: &mut Transaction<'_>, id: TournamentId, why: Cancellation) -> Result<()> {
    match unless_damaged(load_tournament(tx, id))? {
        Some(Tournament { stage: Stage::Cancelled, .. }) => return Ok(()),
        Some(old) => {
            let mut tournament =
                Tournament { stage: Stage::Cancelled, why_cancelled: Some(why), remind_at: None, ..old };
            tx.announce(&mut tournament)?;
            open_next_event(tx, &tournament)?;
        }
        None => tx.db.cancel_damaged_tournament(id)?,
    }
    for id in tx.db.unfinished_games_of(id)? {
        match tx.sound_game(id)? {
            Some(game) => drop(tx.apply(game, Command::Cancel)?),
            None => tx.db.abort_damaged(id, tx.now)?,
        }
    }
    Ok(())
}

/// Goes on with a round's announcement once a page of it is posted, unless there is later news.
pub fn announce_next_page(tx: &mut Transaction<'_>, id: TournamentId) -> Result<()> {
    let standings = load_standings(tx, id)?;
    let (pages, mut tournament) = (standings.pages().len(), standings.tournament);
    let next = tournament.page + 1;
    let has_news = !tx.rows_of(JobKey { subject: Subject::Tournament(id), kind: JobKind::Standings })?.is_empty();
    if tournament.stage == Stage::Running && next < pages && !has_news {
        tx.announce_page(&mut tournament, next)?;
    }
    Ok(())
}
