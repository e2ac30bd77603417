//! How a tournament stands: its games so far, its rounds to come, and its winners.

use crate::game::{Player, PlayerId, TournamentId};
use crate::host::{Query, Refusal, Result};
use crate::league::season::{self, SeasonRow};
use crate::league::{Entry, Format, Record, Table, round_robin, swiss};
use crate::store::{Stage, Tournament, TournamentGame};

/// Games and byes in one message of a round's announcement.
const PAGE_LINES: usize = 11;

#[derive(Debug)]
pub struct Standings {
    pub tournament: Tournament,
    pub games: Vec<TournamentGame>,
    pub record: Record,
}

/// One line of a round's announcement.
#[derive(Clone, Copy, Debug)]
pub enum Fixture<'a> {
    Game(&'a TournamentGame),
    /// For the entrant with this number.
    Bye(usize),
    /// For one who failed to show up in the last round, and so has no game.
    NoShow(usize),
}

impl Standings {
    /// How many rounds it has in all.
    pub fn rounds(&self) -> usize {
        let Tournament { format, rounds, fixed_rounds, entrants, variant, .. } = &self.tournament;
        if *format != Format::Swiss {
            return self.schedule().len();
        }
        // Where the first seat can force a win, everyone should have it in half of their games.
        let step = if variant.is_first_player_win() { 2 } else { 1 };
        let usual = || swiss::usual_rounds(entrants.len(), self.record.seats).next_multiple_of(step);
        rounds.or(*fixed_rounds).unwrap_or_else(usual)
    }

    /// A Swiss takes them late, until half of its rounds have been played.
    pub fn takes_entries(&self) -> bool {
        let Tournament { stage, format, round, .. } = self.tournament;
        let is_early =
            || format == Format::Swiss && round < self.rounds() && 2 * round.saturating_sub(1) < self.rounds();
        stage == Stage::Open || (stage == Stage::Running && is_early())
    }

    /// Whether an entrant who is not coming back has played too little to be ranked with the others.
    pub(super) fn has_dropped_out(&self, entrant: usize) -> bool {
        let has_played = self.games.iter().any(|game| game.was_played && game.pairing.table.contains(&entrant));
        self.record.entries[entrant].is_no_show && (!has_played || self.is_too_early_to_count(entrant))
    }

    /// The rounds of a round robin.
    fn schedule(&self) -> Vec<Vec<Table>> {
        let (Tournament { format, entrants, variant, .. }, seats) = (&self.tournament, self.record.seats);
        // Where the first seat can force a win, each pair plays once each way.
        let rounds = round_robin::schedule(entrants.len().max(seats), seats, variant.is_first_player_win());
        if *format == Format::AllAtOnce { vec![rounds.concat()] } else { rounds }
    }

    /// Whether an entrant's games would leave the standings if they withdrew now: in a round robin, as in FIDE's rules,
    /// if they have played fewer than half.
    pub(super) fn is_too_early_to_count(&self, entrant: usize) -> bool {
        let Tournament { stage, format, .. } = self.tournament;
        // Before the start there may be too few entrants for the schedule.
        if stage == Stage::Open || format == Format::Swiss {
            return false;
        }
        let is_theirs = |table: &Table| table.contains(&entrant) && !self.record.is_annulled(table);
        let played = self.games.iter().filter(|game| game.was_played && is_theirs(&game.pairing.table)).count();
        2 * played < self.schedule().concat().into_iter().filter(is_theirs).count()
    }

    /// The games of the next round, unless the tournament is over. A round robin's may all have been annulled.
    pub(super) fn next_round(&self) -> Option<Vec<Table>> {
        let (round, entries) = (self.tournament.round, &self.record.entries);
        if self.tournament.format == Format::Swiss {
            let remaining = entries.iter().filter(|entry| entry.left_in.is_none() && !entry.is_no_show).count();
            return (round < self.rounds() && remaining >= self.record.seats).then(|| swiss::pair(&self.record));
        }
        let mut tables = self.schedule().into_iter().nth(round)?;
        tables.retain(|table| {
            !self.record.is_annulled(table) && table.iter().any(|&it| entries[it].is_present_in(round + 1))
        });
        Some(tables)
    }

    /// The present round's games and byes, as the messages that announce it.
    pub fn pages(&self) -> Vec<Vec<Fixture<'_>>> {
        let round = self.tournament.round;
        let games = self.games.iter().filter(|game| game.pairing.round == round).map(Fixture::Game);
        let is_newly_away = |(_, it): &(usize, &Entry)| {
            it.is_no_show && it.left_in.is_none() && it.missed.contains(round) && !it.missed.contains(round - 1)
        };
        let away = self.record.entries.iter().enumerate().filter(is_newly_away).map(|it| Fixture::NoShow(it.0));
        let fixtures: Vec<_> = games.chain(self.record.byes(round).into_iter().map(Fixture::Bye)).chain(away).collect();
        fixtures.chunks(PAGE_LINES).map(<[_]>::to_vec).collect()
    }
}

pub fn load_tournament(query: &Query<'_>, id: TournamentId) -> Result<Tournament> {
    Ok(query.db.tournament(id)?.ok_or(Refusal::NoTournament)?)
}

pub fn load_standings(query: &Query<'_>, id: TournamentId) -> Result<Standings> {
    let tournament = load_tournament(query, id)?;
    let games = query.db.tournament_games(&tournament)?;
    let record = Record {
        format: tournament.format,
        seats: tournament.variant.seats().len(),
        rounds: tournament.round,
        entries: tournament.entrants.iter().map(|entrant| entrant.entry).collect(),
        pairings: games.iter().map(|game| game.pairing.clone()).collect(),
    };
    Ok(Standings { tournament, games, record })
}

/// A season's table, as one of its events leads to it.
#[derive(Debug)]
pub struct Season {
    pub event: Tournament,
    pub rows: Vec<(SeasonRow<PlayerId>, Player)>,
}

pub fn load_season(query: &Query<'_>, event: &Tournament) -> Result<Option<Season>> {
    let Some(first) = event.season() else { return Ok(None) };
    let named = |row: SeasonRow<_>| Ok((row, query.db.player(row.player, event.server.into())?));
    let rows = season::table(query.db.season_results(first)?).into_iter().map(named).collect::<Result<_>>()?;
    Ok(Some(Season { event: event.clone(), rows }))
}
