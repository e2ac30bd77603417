//! How a tournament stands: its games so far, its rounds to come, and its winners.

use crate::game::TournamentId;
use crate::host::{Query, Refusal, Result};
use crate::league::{Format, Record, Table, round_robin, swiss};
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
}

impl Standings {
    /// How many rounds it has in all.
    pub fn rounds(&self) -> usize {
        let Tournament { format, rounds, entrants, variant, .. } = &self.tournament;
        if *format != Format::Swiss {
            return self.schedule().len();
        }
        // Where the first seat can force a win, everyone should have it in half of their games.
        let step = if variant.is_first_player_win() { 2 } else { 1 };
        rounds.unwrap_or_else(|| swiss::usual_rounds(entrants.len(), self.record.seats).next_multiple_of(step))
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
        let (round, entrants) = (self.tournament.round, &self.tournament.entrants);
        if self.tournament.format == Format::Swiss {
            return (round < self.rounds()).then(|| swiss::pair(&self.record)).filter(|tables| !tables.is_empty());
        }
        let mut tables = self.schedule().into_iter().nth(round)?;
        tables.retain(|table| !self.record.is_annulled(table) && table.iter().any(|&it| !entrants[it].has_withdrawn()));
        Some(tables)
    }

    /// The present round's games and byes, as the messages that announce it.
    pub fn pages(&self) -> Vec<Vec<Fixture<'_>>> {
        let round = self.tournament.round;
        let games = self.games.iter().filter(|game| game.pairing.round == round).map(Fixture::Game);
        let fixtures: Vec<Fixture<'_>> = games.chain(self.record.byes(round).into_iter().map(Fixture::Bye)).collect();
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
