//! Round-robin tournaments: entries, rounds, withdrawals and standings.

use super::refusal::require;
use super::{Caller, Claim, Clock, Desk, Refusal, Result};
use crate::round_robin::{self, Score};
use crate::rules::{Reason, Variant};
use crate::session::Session;
use crate::store::{
    Chair, Closing, Duty, Entrant, Game, GameId, PlayerId, Stage, State, Subject, Terms, Tournament, TournamentId,
};

/// Sixteen already take fifteen rounds.
const MAX_ENTRANTS: usize = 16;

/// How a tournament stands.
#[derive(Debug)]
pub struct Bulletin {
    pub tournament: Tournament,
    pub rounds: usize,
    /// The best first. Whoever withdrew comes after all who did not.
    pub standings: Vec<Score>,
    /// The duties that showing it discharges.
    pub claims: Vec<Claim>,
}

fn schedule(tournament: &Tournament) -> Vec<Vec<Vec<usize>>> {
    let seats = tournament.variant.seats().len();
    // Where the first seat can force a win, each pair plays once each way.
    let return_games = tournament.variant.is_first_player_win();
    round_robin::schedule(tournament.entrants.len().max(seats), seats, return_games)
}

impl Desk<'_> {
    /// Opens a tournament in the caller's channel, with the caller as its first entrant.
    pub fn open_tournament(
        &mut self,
        caller: &Caller,
        variant: &'static Variant,
        clock: Option<Clock>,
        capacity: Option<usize>,
    ) -> Result<Bulletin> {
        let server = caller.server()?;
        require(caller.place.parent.is_none(), Refusal::TournamentInThread)?;
        caller.can_host()?;
        let channel = self.venue(caller, true)?.root().ok_or(Refusal::ServersOnly)?;
        require(
            self.db.unfinished_tournaments(server)?.iter().all(|other| other.1 != channel),
            Refusal::TournamentHere,
        )?;
        let usual = self.db.server(Some(server))?.clock.filter(|clock| clock.per_move().is_some());
        let clock = clock.or(usual).unwrap_or_default();
        require(clock.per_move().is_some(), Refusal::TournamentNeedsClock)?;
        let (capacity, seats) = (capacity.unwrap_or(MAX_ENTRANTS).min(MAX_ENTRANTS), variant.seats().len());
        require(capacity >= seats, Refusal::TooFewEntrants(seats))?;
        let player = self.admit(caller)?;
        let mut tournament = Tournament {
            id: TournamentId(0),
            server,
            channel,
            organiser: player.id,
            variant,
            clock,
            capacity,
            stage: Stage::Open,
            round: 0,
            starts_at: self.now + clock.lobby_wait(),
            entrants: vec![Entrant { player, withdrawn: false }],
        };
        self.db.add_tournament(&mut tournament)?;
        let claim = self.owe(Subject::Tournament(tournament.id), Duty::Bulletin)?;
        self.bulletin(tournament.id, claim.into_iter().collect())
    }

    /// The tournament of the caller's channel: the one with this id, or the latest.
    fn tournament_here(&self, caller: &Caller, id: Option<TournamentId>) -> Result<Tournament> {
        let (server, channel) = (caller.server()?, caller.place.root().ok_or(Refusal::NoTournament)?);
        let id = id.map_or_else(|| self.db.latest_tournament_in(server, channel), |id| Ok(Some(id)))?;
        let found = id.map_or(Ok(None), |id| self.db.tournament(id))?;
        Ok(found.filter(|found| (found.server, found.channel) == (server, channel)).ok_or(Refusal::NoTournament)?)
    }

    pub(super) fn tournament(&self, id: TournamentId) -> Result<Tournament> {
        Ok(self.db.tournament(id)?.ok_or(Refusal::NoTournament)?)
    }

    pub fn standings(&self, caller: &Caller) -> Result<Bulletin> {
        self.bulletin(self.tournament_here(caller, None)?.id, Vec::new())
    }

    pub(super) fn bulletin(&self, id: TournamentId, claims: Vec<Claim>) -> Result<Bulletin> {
        let tournament = self.tournament(id)?;
        let withdrawn: Vec<bool> = tournament.entrants.iter().map(|entrant| entrant.withdrawn).collect();
        let standings = round_robin::standings(&withdrawn, &self.db.tournament_results(id)?);
        Ok(Bulletin { rounds: schedule(&tournament).len(), tournament, standings, claims })
    }

    pub fn enter(&mut self, caller: &Caller, id: TournamentId) -> Result<Bulletin> {
        let mut tournament = self.tournament_here(caller, Some(id))?;
        require(tournament.stage == Stage::Open, Refusal::EntriesClosed)?;
        let player = self.admit(caller)?;
        require(tournament.entrants.iter().all(|entrant| entrant.player.id != player.id), Refusal::AlreadySeated)?;
        tournament.entrants.push(Entrant { player, withdrawn: false });
        self.db.save_tournament(&tournament)?;
        if tournament.entrants.len() == tournament.capacity {
            self.close_entries(id)?;
        }
        self.bulletin(id, Vec::new())
    }

    /// The tournament that the caller is still in.
    pub fn entered(&self, caller: &Caller, id: Option<TournamentId>) -> Result<(Tournament, PlayerId)> {
        let tournament = self.tournament_here(caller, id)?;
        let entrant =
            tournament.entrants.iter().find(|entrant| entrant.player.user == Some(caller.user) && !entrant.withdrawn);
        let player = entrant
            .filter(|_| matches!(tournament.stage, Stage::Open | Stage::Running))
            .ok_or(Refusal::NotEntered)?
            .player
            .id;
        Ok((tournament, player))
    }

    /// Leaves a tournament, but only if it is at the stage that the caller saw.
    pub fn withdraw(&mut self, caller: &Caller, id: TournamentId, stage: Stage) -> Result<Bulletin> {
        let (tournament, player) = self.entered(caller, Some(id))?;
        require(tournament.stage == stage, Refusal::TournamentBegun)?;
        self.withdraw_player(id, player)?;
        self.bulletin(id, Vec::new())
    }

    /// Before the start it takes back the entry. After it, every game that is left is forfeited.
    pub(super) fn withdraw_player(&mut self, id: TournamentId, player: PlayerId) -> Result<()> {
        let mut tournament = self.tournament(id)?;
        tournament.entrants.iter_mut().for_each(|entrant| entrant.withdrawn |= entrant.player.id == player);
        if tournament.stage == Stage::Open {
            tournament.entrants.retain(|entrant| !entrant.withdrawn);
        }
        self.db.save_tournament(&tournament)?;
        self.db.unfinished_games_of(id)?.into_iter().try_for_each(|game| self.forfeit(game, player))
    }

    fn forfeit(&mut self, id: GameId, player: PlayerId) -> Result<()> {
        let Some(game) = self.db.game(id)?.filter(|game| !game.has_ended()) else { return Ok(()) };
        let is_theirs = |&seat: &_| game.chair(seat).player.as_ref().is_some_and(|seated| seated.id == player);
        match game.people_in_play().into_iter().find(is_theirs) {
            Some(seat) => self.leave(game, seat, Reason::Resignation).map(drop),
            None => Ok(()),
        }
    }

    /// A tournament that the caller opened, or any in this channel for a moderator.
    pub fn organised(&self, caller: &Caller, id: Option<TournamentId>) -> Result<Tournament> {
        let tournament = self.tournament_here(caller, id)?;
        let is_organiser = self.known(caller)?.is_some_and(|player| player.id == tournament.organiser);
        require(is_organiser || caller.is_moderator, Refusal::NotOrganiser)?;
        Ok(tournament)
    }

    pub fn start_tournament(&mut self, caller: &Caller, id: TournamentId) -> Result<Bulletin> {
        let tournament = self.organised(caller, Some(id))?;
        let seats = tournament.variant.seats().len();
        require(tournament.stage == Stage::Open, Refusal::EntriesClosed)?;
        require(tournament.entrants.len() >= seats, Refusal::TooFewEntrants(seats))?;
        self.close_entries(id)?;
        self.bulletin(id, Vec::new())
    }

    /// The organiser may call a tournament off before it starts, and a moderator at any time.
    pub fn cancel_tournament(&mut self, caller: &Caller) -> Result<()> {
        let tournament = self.organised(caller, None)?;
        require(matches!(tournament.stage, Stage::Open | Stage::Running), Refusal::NoTournament)?;
        require(tournament.stage == Stage::Open || caller.is_moderator, Refusal::NotModerator)?;
        if caller.is_moderator {
            self.log(caller, format!("called off the tournament in <#{}>", tournament.channel), None)?;
        }
        self.call_off(tournament.id)
    }

    /// Ends a tournament with no winner. Its finished games stand, and the others have no result.
    pub(super) fn call_off(&mut self, id: TournamentId) -> Result<()> {
        let tournament = self.tournament(id)?;
        if tournament.stage == Stage::Cancelled {
            return Ok(());
        }
        self.announce(&Tournament { stage: Stage::Cancelled, ..tournament })?;
        for game in self.db.games(self.db.unfinished_games_of(id)?)? {
            self.close(game, Closing::Cancelled)?;
        }
        Ok(())
    }

    /// Starts a tournament with those who have joined, or calls it off if they are too few.
    pub(super) fn close_entries(&mut self, id: TournamentId) -> Result<()> {
        let mut tournament = self.tournament(id)?;
        if tournament.entrants.len() < tournament.variant.seats().len() {
            return self.call_off(id);
        }
        self.rng.shuffle(&mut tournament.entrants);
        self.db.save_tournament(&Tournament { stage: Stage::Running, ..tournament })?;
        self.advance_tournament(Some(id))
    }

    /// Starts the next round, or declares the winner, once every game of this round has ended.
    pub(super) fn advance_tournament(&mut self, id: Option<TournamentId>) -> Result<()> {
        let Some(id) = id else { return Ok(()) };
        let mut tournament = self.tournament(id)?;
        if tournament.stage != Stage::Running || !self.db.unfinished_games_of(id)?.is_empty() {
            return Ok(());
        }
        let Some(tables) = schedule(&tournament).into_iter().nth(tournament.round) else {
            return self.announce(&Tournament { stage: Stage::Over, ..tournament });
        };
        tournament.round += 1;
        self.announce(&tournament)?;
        let mut forfeits = Vec::new();
        for table in tables {
            let entrants: Vec<&Entrant> = table.iter().map(|&number| &tournament.entrants[number]).collect();
            if entrants.iter().any(|entrant| !entrant.withdrawn) {
                let game = self.seat_table(&tournament, &entrants)?;
                forfeits.extend(
                    entrants.iter().filter(|entrant| entrant.withdrawn).map(|entrant| (game, entrant.player.id)),
                );
            }
        }
        // Only now, so that a forfeit cannot end a round whose other games are yet to be made.
        forfeits.into_iter().try_for_each(|(game, player)| self.forfeit(game, player))?;
        self.advance_tournament(Some(id))
    }

    fn seat_table(&mut self, tournament: &Tournament, entrants: &[&Entrant]) -> Result<GameId> {
        let chair =
            |entrant: &&Entrant| Chair { player: Some(entrant.player.clone()), accepted: true, ..Chair::default() };
        let terms = Terms { clock: tournament.clock, rated: true, seats_shown: true, ..Terms::default() };
        let session = Session::dealt(tournament.variant, self.rng.u64(..));
        let mut game =
            Game::new(session, tournament.new_thread(), terms, entrants.iter().map(chair).collect(), self.now);
        (game.state, game.tournament) = (State::Live, Some(tournament.id));
        self.db.add_game(&mut game)?;
        Ok(self.post(game, Duty::Thread)?.game.id)
    }

    fn announce(&mut self, tournament: &Tournament) -> Result<()> {
        self.db.save_tournament(tournament)?;
        // A bulletin shows how things stand when it is sent, so one that is still waiting has nothing to add.
        self.db.drop_bulletins(tournament.id)?;
        self.owe(Subject::Tournament(tournament.id), Duty::Bulletin).map(drop)
    }
}
