//! Running a tournament: its start, its rounds and its end.

use std::cmp::Reverse;

use super::standings::{Standings, load_standings, load_tournament};
use crate::engine::Session;
use crate::game::{Command, GameId, HostedGame, MINUTE, Occupant, Origin, Period, Terms, TournamentId};
use crate::host::jobs::Lease;
use crate::host::{Result, Transaction, unless_damaged};
use crate::league::{Format, Table};
use crate::store::{Entrant, JobKind, Stage, Subject, Tournament};

impl Transaction<'_> {
    /// Starts a tournament with those who have joined, or calls it off if they are too few.
    pub(super) fn close_entries(&mut self, id: TournamentId) -> Result<()> {
        let mut tournament = load_tournament(self, id)?;
        if tournament.entrants.len() < tournament.variant.seats().len() {
            return call_off_tournament(self, id);
        }
        self.rng.shuffle(&mut tournament.entrants);
        if tournament.format == Format::Swiss {
            self.seed_by_rating(&mut tournament)?;
        }
        self.db.save_tournament(&Tournament { stage: Stage::Running, ..tournament })?;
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
        let terms = Terms { time_control: tournament.time_control, rated: true, seats_shown: true, ..Terms::default() };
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

    /// Stores a tournament with a job to show it, which will show how things stand when it is done.
    pub(super) fn announce(&mut self, tournament: &mut Tournament) -> Result<Lease> {
        self.announce_page(tournament, 0)
    }

    fn announce_page(&mut self, tournament: &mut Tournament, page: usize) -> Result<Lease> {
        tournament.page = page;
        self.db.save_tournament(tournament)?;
        self.queue_for(Subject::Tournament(tournament.id), JobKind::Standings, None, None)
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

/// Starts the next round, or declares the winner, once every game of this round has ended.
pub fn advance_tournament(tx: &mut Transaction<'_>, id: Option<TournamentId>) -> Result<()> {
    let Some(id) = id else { return Ok(()) };
    if !tx.db.unfinished_games_of(id)?.is_empty() {
        return Ok(());
    }
    let is_running = |standings: &Standings| standings.tournament.stage == Stage::Running;
    let Some(standings) = unless_damaged(load_standings(tx, id))?.filter(is_running) else { return Ok(()) };
    let (tables, mut tournament) = (standings.next_round(), standings.tournament);
    let Some(tables) = tables else {
        tx.announce(&mut Tournament { stage: Stage::Over, ..tournament })?;
        return award_titles(tx, Some(id));
    };
    // The new round needs threads of its own. The wait lets the last result be posted first.
    tx.db.archive_threads_by(id, tx.now + 10 * MINUTE)?;
    tournament.round += 1;
    tx.announce(&mut tournament)?;
    let mut forfeits = Vec::new();
    for table in tables {
        let game = tx.create_pairing(&tournament, &table)?;
        let absent = table.iter().map(|&number| &tournament.entrants[number]).filter(|it| it.has_withdrawn());
        forfeits.extend(absent.map(|entrant| (game, entrant.player.id)));
    }
    // Only now, so that a forfeit cannot end a round whose other games are yet to be made.
    forfeits.into_iter().try_for_each(|(game, player)| tx.withdraw_from_game(game, player))?;
    advance_tournament(tx, Some(id))
}

/// Notes who has won a tournament that is over, as its games now stand.
pub fn award_titles(tx: &Transaction<'_>, id: Option<TournamentId>) -> Result<()> {
    let standings = id.map_or(Ok(None), |id| unless_damaged(load_standings(tx, id)))?;
    let Some(Standings { mut tournament, record, .. }) = standings else { return Ok(()) };
    let winners = if tournament.stage == Stage::Over { record.winners() } else { Vec::new() };
    for (number, entrant) in tournament.entrants.iter_mut().enumerate() {
        entrant.has_title = winners.contains(&number);
    }
    Ok(tx.db.save_tournament(&tournament)?)
}

/// Ends a tournament with no winner. Its finished games stand, and the others have no result.
pub fn call_off_tournament(tx: &mut Transaction<'_>, id: TournamentId) -> Result<()> {
    match unless_damaged(load_tournament(tx, id))? {
        Some(Tournament { stage: Stage::Cancelled, .. }) => return Ok(()),
        Some(tournament) => drop(tx.announce(&mut Tournament { stage: Stage::Cancelled, ..tournament })?),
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
    if tournament.stage == Stage::Running && next < pages && tx.db.jobs_of(Subject::Tournament(id))?.is_empty() {
        tx.announce_page(&mut tournament, next)?;
    }
    Ok(())
}
