//! What an organiser does: open a tournament, start it, remove an entrant and call it off.

use std::time::Duration;

use super::entries::withdraw_entrant;
use super::finding::is_in_channel_of;
use super::rounds::call_off_tournament;
use super::sign_up::open_sign_up;
use crate::engine::Variant;
use crate::game::{HOUR, Interval, LocalTime, Moment, Player, Recurrence, TimeControl, TournamentId, UserId};
use crate::host::lobby::{admit_player, place_for_game};
use crate::host::{Caller, Error, Job, Query, Refusal, Result, Transaction, require};
use crate::league::Format;
use crate::store::{self, Cancellation, ModeratorAction, Recurring, Stage, Tournament};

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
    pub starts: Option<LocalTime>,
    pub every: Option<Interval>,
    pub allows_takebacks: bool,
}

impl TournamentPlan {
    /// Returns how many may enter.
    fn check(&self, time_control: TimeControl, now: Moment) -> Result<usize> {
        let (each_move, start) =
            (time_control.base().ok_or(Refusal::TournamentNeedsClock)?, self.starts.map(LocalTime::moment));
        require(self.format != Format::AllAtOnce || each_move >= HOUR, Refusal::NotAllAtOnce)?;
        require(self.format == Format::Swiss || self.rounds.is_none(), Refusal::RoundsOfSwissOnly)?;
        require(start.is_none_or(|at| now < at && at <= now + LONGEST_NOTICE), Refusal::BadStart)?;
        require(self.every.is_none() || start.is_some(), Refusal::EveryNeedsStart)?;
        let most = if self.format == Format::Swiss { MAX_IN_SWISS } else { MAX_IN_ROUND_ROBIN };
        let (capacity, seats) = (self.capacity.unwrap_or(most), self.variant.seats().len());
        require(capacity <= most, Refusal::TooManyEntrants(most))?;
        require(capacity >= seats, Refusal::TooFewEntrants(seats))?;
        Ok(capacity)
    }
}

impl Query<'_> {
    /// A tournament in this channel that the caller opened, or any there for a moderator.
    fn organised(&self, caller: &Caller, id: Option<TournamentId>) -> Result<Tournament> {
        let tournament = self.tournament_at_hand(caller, id)?;
        require(is_in_channel_of(caller, &tournament), Refusal::NoTournament)?;
        require(tournament.organiser.user == Some(caller.user) || caller.is_moderator, Refusal::NotOrganiser)?;
        Ok(tournament)
    }

    /// A tournament from which the caller could remove someone, and that entrant.
    pub fn removable(&self, caller: &Caller, id: Option<TournamentId>, user: UserId) -> Result<(Tournament, Player)> {
        let tournament = self.organised(caller, id)?;
        let entrant = tournament.number_of(user).map(|number| tournament.entrants[number].clone());
        let entrant = entrant.filter(|it| !it.has_withdrawn() && !tournament.has_ended());
        Ok((tournament, entrant.ok_or(Refusal::NoSuchEntrant)?.player))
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
        let recurring = |(first, every)| Recurring { recurrence: Recurrence { first, every }, season: None, lapses: 0 };
        let tournament = Tournament {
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
            fixed_rounds: None,
            allows_takebacks: plan.allows_takebacks,
            recurring: plan.starts.zip(plan.every).map(recurring),
            starts_at: plan.starts.map_or(self.now + time_control.lobby_wait(), LocalTime::moment),
            is_scheduled: plan.starts.is_some(),
            message: None,
            stage: Stage::Open,
            why_cancelled: None,
            ended_at: None,
            remind_at: None,
            round: 0,
            page: 0,
            counted_to: self.now,
            entrants: Vec::new(),
        };
        let lease = open_sign_up(self, tournament)?;
        Ok(self.take_job(lease)?.ok_or(Refusal::NoTournament)?)
    }

    pub fn start_tournament(&mut self, caller: &Caller, id: TournamentId) -> Result<Option<Job>> {
        let tournament = self.organised(caller, Some(id))?;
        let seats = tournament.variant.seats().len();
        require(tournament.stage == Stage::Open, Refusal::EntriesClosed)?;
        require(tournament.entrants.len() >= seats, Refusal::TooFewEntrants(seats))?;
        let lease = self.update_sign_up(id)?;
        self.close_entries(id)?;
        self.take_job(lease)
    }

    /// Takes someone out as if they had withdrawn, and for good. It is refused if it has started since the caller looked.
    pub fn remove_entrant(&mut self, caller: &Caller, id: TournamentId, user: UserId, stage: Stage) -> Result<()> {
        let (tournament, player) = self.removable(caller, Some(id), user)?;
        require(tournament.stage == stage, Refusal::TournamentBegun)?;
        self.db.note_removal(id, player.id)?;
        self.log(caller, ModeratorAction::RemovedEntrant(tournament.channel), Some(player.clone()))?;
        withdraw_entrant(self, id, player.id)
    }

    /// The organiser may call a tournament off before it starts, and a moderator at any time. It then no longer recurs.
    pub fn cancel_tournament(&mut self, caller: &Caller) -> Result<()> {
        let tournament = match self.organised(caller, None) {
            Err(Error::Store(store::Error::DamagedTournament(id, _))) if caller.is_moderator => {
                let channel = caller.place.root().ok_or(Refusal::NoTournament)?;
                self.log(caller, ModeratorAction::CancelledTournament(channel), None)?;
                return call_off_tournament(self, id, Cancellation::ByModerator);
            }
            found => found?,
        };
        require(!tournament.has_ended(), Refusal::NoTournament)?;
        require(tournament.stage == Stage::Open || caller.is_moderator, Refusal::NotModerator)?;
        if caller.is_moderator {
            self.log(caller, ModeratorAction::CancelledTournament(tournament.channel), None)?;
        }
        let is_own = tournament.organiser.user == Some(caller.user);
        call_off_tournament(
            self,
            tournament.id,
            if is_own { Cancellation::ByOrganiser } else { Cancellation::ByModerator },
        )
    }
}
