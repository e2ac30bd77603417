//! What people can do with a tournament: open it, enter it, leave it, start it and call it off.

use std::time::Duration;

use super::rounds::call_off_tournament;
use super::standings::{Standings, load_standings, load_tournament};
use crate::engine::Variant;
use crate::game::{self, HOUR, Moment, PlayerId, TimeControl, TournamentId};
use crate::host::lobby::{admit_player, place_for_game};
use crate::host::{Caller, Error, Job, Query, Refusal, Result, Transaction, require, unless_damaged};
use crate::league::{Entry, Format};
use crate::store::{self, Entrant, ModeratorAction, Stage, Tournament};

/// Sixteen already take fifteen rounds.
const MAX_IN_ROUND_ROBIN: usize = 16;
const MAX_IN_SWISS: usize = 256;
const LONGEST_NOTICE: Duration = Duration::from_hours(60 * 24);

/// What an organiser asks for.
#[derive(Clone, Debug)]
pub struct TournamentPlan {
    pub variant: Variant,
    pub name: Option<String>,
    pub time_control: Option<TimeControl>,
    pub format: Format,
    pub rounds: Option<usize>,
    pub capacity: Option<usize>,
    pub starts_at: Option<Moment>,
}

impl TournamentPlan {
    /// Returns how many may enter.
    fn check(&self, time_control: TimeControl, now: Moment) -> Result<usize> {
        let each_move = time_control.base().ok_or(Refusal::TournamentNeedsClock)?;
        require(self.format != Format::AllAtOnce || each_move >= HOUR, Refusal::NotAllAtOnce)?;
        require(self.format == Format::Swiss || self.rounds.is_none(), Refusal::RoundsOfSwissOnly)?;
        require(self.starts_at.is_none_or(|at| now < at && at <= now + LONGEST_NOTICE), Refusal::BadStart)?;
        let most = if self.format == Format::Swiss { MAX_IN_SWISS } else { MAX_IN_ROUND_ROBIN };
        let (capacity, seats) = (self.capacity.unwrap_or(most), self.variant.seats().len());
        require(capacity <= most, Refusal::TooManyEntrants(most))?;
        require(capacity >= seats, Refusal::TooFewEntrants(seats))?;
        Ok(capacity)
    }
}

impl Query<'_> {
    /// The tournament of the caller's channel: the one with this id, or the latest.
    fn tournament_here(&self, caller: &Caller, id: Option<TournamentId>) -> Result<Tournament> {
        let (server, channel) = (caller.server()?, caller.place.root().ok_or(Refusal::NoTournament)?);
        let id = id.map_or_else(|| self.db.latest_tournament_in(server, channel), |id| Ok(Some(id)))?;
        let found = id.map_or(Ok(None), |id| self.db.tournament(id))?;
        Ok(found.filter(|found| (found.server, found.channel) == (server, channel)).ok_or(Refusal::NoTournament)?)
    }

    pub fn standings(&self, caller: &Caller, id: Option<TournamentId>) -> Result<Standings> {
        load_standings(self, self.tournament_here(caller, id)?.id)
    }

    /// The tournament that the caller is still in.
    pub fn entered(&self, caller: &Caller, id: Option<TournamentId>) -> Result<(Tournament, PlayerId)> {
        let tournament = self.tournament_here(caller, id)?;
        let entrant = tournament
            .entrants
            .iter()
            .find(|entrant| entrant.player.user == Some(caller.user) && !entrant.has_withdrawn());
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
        let is_organiser = self.known(caller)?.is_some_and(|player| player.id == tournament.organiser.id);
        require(is_organiser || caller.is_moderator, Refusal::NotOrganiser)?;
        Ok(tournament)
    }
}

impl Transaction<'_> {
    /// Opens a tournament in the caller's channel. They enter it, if they wish, as anyone does.
    pub fn open_tournament(&mut self, caller: &Caller, mut plan: TournamentPlan) -> Result<Job> {
        let server = caller.server()?;
        plan.variant = self.current_rules(caller, &plan.variant)?;
        require(caller.place.parent().is_none(), Refusal::TournamentInThread)?;
        caller.check_can_host()?;
        let channel = place_for_game(self, caller, true)?.root().ok_or(Refusal::ServersOnly)?;
        require(
            self.db.unfinished_tournaments(server)?.iter().all(|other| other.1 != channel),
            Refusal::TournamentHere,
        )?;
        let usual = self.db.server(server)?.time_control.filter(|&usual| usual != TimeControl::Unlimited);
        let time_control = plan.time_control.or(usual).unwrap_or_default();
        let mut tournament = Tournament {
            id: TournamentId(0),
            server,
            channel,
            capacity: plan.check(time_control, self.now)?,
            organiser: admit_player(self, caller)?,
            name: plan.name,
            is_scored_by_points: plan.variant.has_jester_points(),
            variant: plan.variant,
            time_control,
            format: plan.format,
            rounds: plan.rounds,
            stage: Stage::Open,
            round: 0,
            page: 0,
            starts_at: plan.starts_at.unwrap_or(self.now + time_control.lobby_wait()),
            is_scheduled: plan.starts_at.is_some(),
            counted_to: self.now,
            entrants: Vec::new(),
        };
        self.db.add_tournament(&mut tournament)?;
        let lease = self.announce(&mut tournament)?;
        let (task, receipt) = self.load_job(lease.key())?.ok_or(Refusal::NoTournament)?.under(lease);
        Ok(Job { task: task.ok_or(Refusal::NoTournament)?, receipt })
    }

    pub fn enter(&mut self, caller: &Caller, id: TournamentId) -> Result<Tournament> {
        let mut tournament = self.tournament_here(caller, Some(id))?;
        require(tournament.stage == Stage::Open, Refusal::EntriesClosed)?;
        let player = admit_player(self, caller)?;
        require(
            tournament.entrants.iter().all(|entrant| entrant.player.id != player.id),
            game::Refusal::AlreadySeated,
        )?;
        require(tournament.entrants.len() < tournament.capacity, Refusal::TournamentFull)?;
        tournament.entrants.push(Entrant { player, entry: Entry::default(), has_title: false });
        self.db.save_tournament(&tournament)?;
        if tournament.entrants.len() == tournament.capacity && !tournament.is_scheduled {
            self.close_entries(id)?;
        }
        load_tournament(self, id)
    }

    /// Leaves a tournament, but only if it is at the stage that the caller saw.
    pub fn withdraw(&mut self, caller: &Caller, id: TournamentId, stage: Stage) -> Result<Tournament> {
        let (tournament, player) = self.entered(caller, Some(id))?;
        require(tournament.stage == stage, Refusal::TournamentBegun)?;
        withdraw_entrant(self, id, player)?;
        load_tournament(self, id)
    }

    fn note_withdrawal(&self, standings: Standings, player: PlayerId) -> Result<()> {
        let number = standings.tournament.entrants.iter().position(|entrant| entrant.player.id == player);
        let number = number.ok_or(Refusal::NotEntered)?;
        let (is_annulled, mut tournament) = (standings.is_too_early_to_count(number), standings.tournament);
        if tournament.stage == Stage::Open {
            tournament.entrants.remove(number);
        } else {
            tournament.entrants[number].entry = Entry { left_in: Some(tournament.round), is_annulled };
        }
        Ok(self.db.save_tournament(&tournament)?)
    }

    pub fn start_tournament(&mut self, caller: &Caller, id: TournamentId) -> Result<Tournament> {
        let tournament = self.organised(caller, Some(id))?;
        let seats = tournament.variant.seats().len();
        require(tournament.stage == Stage::Open, Refusal::EntriesClosed)?;
        require(tournament.entrants.len() >= seats, Refusal::TooFewEntrants(seats))?;
        self.close_entries(id)?;
        load_tournament(self, id)
    }

    /// The organiser may call a tournament off before it starts, and a moderator at any time.
    pub fn cancel_tournament(&mut self, caller: &Caller) -> Result<()> {
        let tournament = match self.organised(caller, None) {
            Err(Error::Store(store::Error::DamagedTournament(id, _))) if caller.is_moderator => {
                self.log(
                    caller,
                    ModeratorAction::CancelledTournament(caller.place.root().ok_or(Refusal::NoTournament)?),
                    None,
                )?;
                return call_off_tournament(self, id);
            }
            found => found?,
        };
        require(matches!(tournament.stage, Stage::Open | Stage::Running), Refusal::NoTournament)?;
        require(tournament.stage == Stage::Open || caller.is_moderator, Refusal::NotModerator)?;
        if caller.is_moderator {
            self.log(caller, ModeratorAction::CancelledTournament(tournament.channel), None)?;
        }
        call_off_tournament(self, tournament.id)
    }
}

/// Before the start it takes back the entry. After it, the games that they still have are forfeited.
pub fn withdraw_entrant(tx: &mut Transaction<'_>, id: TournamentId, player: PlayerId) -> Result<()> {
    match unless_damaged(load_standings(tx, id))? {
        Some(standings) => tx.note_withdrawal(standings, player)?,
        None => tx.db.leave_damaged_tournament(id, player)?,
    }
    tx.db.unfinished_games_of(id)?.into_iter().try_for_each(|game| tx.withdraw_from_game(game, player))
}
