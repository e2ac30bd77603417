//! Round-robin tournaments: entries, rounds, withdrawals and standings.

use super::caller::Caller;
use super::job::{Job, Standings};
use super::leases::Lease;
use super::refusal::{Refusal, Result, require};
use super::transaction::{Query, Transaction};
use crate::game::{
    self, Command, GameId, HostedGame, Occupant, Origin, Period, PlayerId, Terms, TimeControl, TournamentId,
};
use crate::league::round_robin;
use crate::rules::Variant;
use crate::session::Session;
use crate::store::{Action, Entrant, JobKey, JobKind, Stage, Subject, Tournament};

/// Sixteen already take fifteen rounds.
const MAX_ENTRANTS: usize = 16;

fn schedule(tournament: &Tournament) -> Vec<Vec<Vec<usize>>> {
    let seats = tournament.variant.seats().len();
    // Where the first seat can force a win, each pair plays once each way.
    let return_games = tournament.variant.is_first_player_win();
    round_robin::schedule(tournament.entrants.len().max(seats), seats, return_games)
}

impl Query<'_> {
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

    pub fn standings(&self, caller: &Caller) -> Result<Standings> {
        self.standings_of(self.tournament_here(caller, None)?.id)
    }

    pub(super) fn standings_of(&self, id: TournamentId) -> Result<Standings> {
        let tournament = self.tournament(id)?;
        let withdrawn: Vec<bool> = tournament.entrants.iter().map(|entrant| entrant.withdrawn).collect();
        let scores = round_robin::standings(&withdrawn, &self.db.tournament_results(id)?);
        Ok(Standings { rounds: schedule(&tournament).len(), tournament, scores })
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

    /// A tournament that the caller opened, or any in this channel for a moderator.
    fn organised(&self, caller: &Caller, id: Option<TournamentId>) -> Result<Tournament> {
        let tournament = self.tournament_here(caller, id)?;
        let is_organiser = self.known(caller)?.is_some_and(|player| player.id == tournament.organiser);
        require(is_organiser || caller.is_moderator, Refusal::NotOrganiser)?;
        Ok(tournament)
    }
}

impl Transaction<'_> {
    /// Opens a tournament in the caller's channel, with the caller as its first entrant.
    pub fn open_tournament(
        &mut self,
        caller: &Caller,
        variant: &Variant,
        time_control: Option<TimeControl>,
        capacity: Option<usize>,
    ) -> Result<Job> {
        let (server, variant) = (caller.server()?, self.current_rules(caller, variant)?);
        require(caller.place.parent.is_none(), Refusal::TournamentInThread)?;
        caller.check_can_host()?;
        let channel = self.place_for_game(caller, true)?.root().ok_or(Refusal::ServersOnly)?;
        require(
            self.db.unfinished_tournaments(server)?.iter().all(|other| other.1 != channel),
            Refusal::TournamentHere,
        )?;
        let usual = self.db.server(Some(server))?.time_control.filter(|&usual| usual != TimeControl::Unlimited);
        let time_control = time_control.or(usual).unwrap_or_default();
        require(time_control != TimeControl::Unlimited, Refusal::TournamentNeedsClock)?;
        let (capacity, seats) = (capacity.unwrap_or(MAX_ENTRANTS).min(MAX_ENTRANTS), variant.seats().len());
        require(capacity >= seats, Refusal::TooFewEntrants(seats))?;
        let player = self.admit(caller)?;
        let mut tournament = Tournament {
            id: TournamentId(0),
            server,
            channel,
            organiser: player.id,
            variant,
            time_control,
            capacity,
            stage: Stage::Open,
            round: 0,
            starts_at: self.now + time_control.lobby_wait(),
            counted_to: self.now,
            entrants: vec![Entrant { player, withdrawn: false }],
        };
        self.db.add_tournament(&mut tournament)?;
        let lease = self.announce(&tournament)?;
        Ok(self
            .load_job(lease)?
            .and_then(|(task, receipt)| Some(Job { task: task?, receipt }))
            .ok_or(Refusal::NoTournament)?)
    }

    pub fn enter(&mut self, caller: &Caller, id: TournamentId) -> Result<Standings> {
        let mut tournament = self.tournament_here(caller, Some(id))?;
        require(tournament.stage == Stage::Open, Refusal::EntriesClosed)?;
        let player = self.admit(caller)?;
        require(
            tournament.entrants.iter().all(|entrant| entrant.player.id != player.id),
            game::Refusal::AlreadySeated,
        )?;
        tournament.entrants.push(Entrant { player, withdrawn: false });
        self.db.save_tournament(&tournament)?;
        if tournament.entrants.len() == tournament.capacity {
            self.close_entries(id)?;
        }
        self.standings_of(id)
    }

    /// Leaves a tournament, but only if it is at the stage that the caller saw.
    pub fn withdraw(&mut self, caller: &Caller, id: TournamentId, stage: Stage) -> Result<Standings> {
        let (tournament, player) = self.entered(caller, Some(id))?;
        require(tournament.stage == stage, Refusal::TournamentBegun)?;
        self.withdraw_entrant(id, player)?;
        self.standings_of(id)
    }

    /// Before the start it takes back the entry. After it, every game that is left is forfeited.
    pub(super) fn withdraw_entrant(&mut self, id: TournamentId, player: PlayerId) -> Result<()> {
        let mut tournament = self.tournament(id)?;
        tournament.entrants.iter_mut().for_each(|entrant| entrant.withdrawn |= entrant.player.id == player);
        if tournament.stage == Stage::Open {
            tournament.entrants.retain(|entrant| !entrant.withdrawn);
        }
        self.db.save_tournament(&tournament)?;
        self.db.unfinished_games_of(id)?.into_iter().try_for_each(|game| self.withdraw_from_game(game, player))
    }

    pub fn start_tournament(&mut self, caller: &Caller, id: TournamentId) -> Result<Standings> {
        let tournament = self.organised(caller, Some(id))?;
        let seats = tournament.variant.seats().len();
        require(tournament.stage == Stage::Open, Refusal::EntriesClosed)?;
        require(tournament.entrants.len() >= seats, Refusal::TooFewEntrants(seats))?;
        self.close_entries(id)?;
        self.standings_of(id)
    }

    /// The organiser may call a tournament off before it starts, and a moderator at any time.
    pub fn cancel_tournament(&mut self, caller: &Caller) -> Result<()> {
        let tournament = self.organised(caller, None)?;
        require(matches!(tournament.stage, Stage::Open | Stage::Running), Refusal::NoTournament)?;
        require(tournament.stage == Stage::Open || caller.is_moderator, Refusal::NotModerator)?;
        if caller.is_moderator {
            self.log(caller, Action::CancelledTournament(tournament.channel), None)?;
        }
        self.call_off_tournament(tournament.id)
    }

    /// Ends a tournament with no winner. Its finished games stand, and the others have no result.
    pub(super) fn call_off_tournament(&mut self, id: TournamentId) -> Result<()> {
        let tournament = self.tournament(id)?;
        if tournament.stage == Stage::Cancelled {
            return Ok(());
        }
        self.announce(&Tournament { stage: Stage::Cancelled, ..tournament })?;
        for id in self.db.unfinished_games_of(id)? {
            match self.sound_game(id)? {
                Some(game) => drop(self.apply(game, Command::Cancel)?),
                None => self.db.abort_damaged(id, self.now)?,
            }
        }
        Ok(())
    }

    /// Starts a tournament whose time has come, unless outages have kept people from joining.
    pub(super) fn start_when_due(&mut self, id: TournamentId) -> Result<()> {
        let mut tournament = self.tournament(id)?;
        let uncounted = Period { from: tournament.counted_to, until: self.now };
        let outages = self.shared.uptime.downtime(Some(tournament.server), uncounted.from, self.now);
        tournament.starts_at =
            outages.into_iter().fold(tournament.starts_at, |at, outage| at + outage.overlap(uncounted));
        if tournament.starts_at.seconds() <= self.now.seconds() {
            return self.close_entries(id);
        }
        Ok(self.db.save_tournament(&Tournament { counted_to: self.now, ..tournament })?)
    }

    /// Starts a tournament with those who have joined, or calls it off if they are too few.
    fn close_entries(&mut self, id: TournamentId) -> Result<()> {
        let mut tournament = self.tournament(id)?;
        if tournament.entrants.len() < tournament.variant.seats().len() {
            return self.call_off_tournament(id);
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
            return self.announce(&Tournament { stage: Stage::Over, ..tournament }).map(drop);
        };
        tournament.round += 1;
        self.announce(&tournament)?;
        let mut forfeits = Vec::new();
        for table in tables {
            let entrants: Vec<&Entrant> = table.iter().map(|&number| &tournament.entrants[number]).collect();
            if entrants.iter().any(|entrant| !entrant.withdrawn) {
                let game = self.create_pairing(&tournament, &entrants)?;
                forfeits.extend(
                    entrants.iter().filter(|entrant| entrant.withdrawn).map(|entrant| (game, entrant.player.id)),
                );
            }
        }
        // Only now, so that a forfeit cannot end a round whose other games are yet to be made.
        forfeits.into_iter().try_for_each(|(game, player)| self.withdraw_from_game(game, player))?;
        self.advance_tournament(Some(id))
    }

    fn create_pairing(&mut self, tournament: &Tournament, entrants: &[&Entrant]) -> Result<GameId> {
        let seats = entrants.iter().map(|entrant| Occupant::Person(entrant.player.clone()).into()).collect();
        let terms = Terms { time_control: tournament.time_control, rated: true, seats_shown: true, ..Terms::default() };
        let session = Session::dealt(&tournament.variant, self.rng.u64(..));
        let origin = Origin { tournament: Some(tournament.id), ..self.next_origin()? };
        Ok(self.create(HostedGame::new(origin, session, tournament.new_thread(), terms, seats))?.game.id())
    }

    /// Stores a tournament with a job to show it, which will show how things stand when it is done.
    fn announce(&mut self, tournament: &Tournament) -> Result<Lease> {
        self.db.save_tournament(tournament)?;
        let key = JobKey { subject: Subject::Tournament(tournament.id), kind: JobKind::Standings };
        self.db.add_job(key, None, None, self.now)?;
        Ok(self.lease(key))
    }
}
