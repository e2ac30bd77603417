//! What an entrant does: enter, sit a round out, come back and leave.

use super::standings::{Standings, load_standings};
use crate::engine::Seat;
use crate::game::{self, HostedGame, PlayerId, TournamentId};
use crate::host::lobby::admit_player;
use crate::host::{Caller, Host, Job, Query, Refusal, Result, Transaction, Viewpoint, require, unless_damaged};
use crate::league::Entry;
use crate::store::{Entrant, Stage, Tournament};

impl Query<'_> {
    /// The tournament that the caller is still in, with their number.
    pub fn entered(&self, caller: &Caller, id: Option<TournamentId>) -> Result<(Tournament, usize)> {
        let tournament = self.tournament_at_hand(caller, id)?;
        let is_in = |&number: &usize| !tournament.entrants[number].has_withdrawn() && !tournament.has_ended();
        let number = tournament.number_of(caller.user).filter(is_in).ok_or(Refusal::NotEntered)?;
        Ok((tournament, number))
    }
}

impl Host {
    /// Enters the caller, late if need be, or has them paired again. Returns the round from which they play, and the
    /// job of showing the sign-up.
    pub async fn enter(&self, viewpoint: &impl Viewpoint, id: TournamentId) -> Result<(usize, Option<Job>)> {
        self.standings(viewpoint, Some(id)).await?;
        self.write_for(viewpoint.caller(), move |tx, caller| tx.enter(caller, id)).await
    }
}

impl Transaction<'_> {
    fn enter(&mut self, caller: &Caller, id: TournamentId) -> Result<(usize, Option<Job>)> {
        let standings = load_standings(self, id)?;
        let (takes_entries, rounds) = (standings.takes_entries(), standings.rounds());
        let (next, mut tournament) = (standings.tournament.round + 1, standings.tournament);
        require(!tournament.has_ended() && next <= rounds, Refusal::EntriesClosed)?;
        if let Some(number) = tournament.number_of(caller.user) {
            let entry = &mut tournament.entrants[number].entry;
            require(entry.left_in.is_none(), Refusal::HasLeft)?;
            let is_away = entry.is_no_show || entry.missed.contains(next);
            require(
                is_away,
                if next == 1 { Refusal::Game(game::Refusal::AlreadySeated) } else { Refusal::AlreadyPaired },
            )?;
            entry.is_no_show = false;
            entry.missed.set(next, false);
        } else {
            require(takes_entries, Refusal::EntriesClosed)?;
            let (player, mut entry) = (admit_player(self, caller)?, Entry::default());
            require(!self.db.was_removed_from(id, player.id)?, Refusal::WasRemoved)?;
            require(tournament.entrants.len() < tournament.capacity, Refusal::TournamentFull)?;
            (1..next).for_each(|round| entry.missed.set(round, true));
            tournament.fixed_rounds = (next > 1).then_some(rounds);
            tournament.entrants.push(Entrant { player, entry, half_points: None });
        }
        self.db.save_tournament(&tournament)?;
        let lease = self.update_sign_up(id)?;
        if next == 1 && tournament.entrants.len() == tournament.capacity && !tournament.is_scheduled {
            self.close_entries(id)?;
        }
        Ok((next, self.take_job(lease)?))
    }

    /// Leaves the caller out of the next round, for no points. Returns that round.
    pub fn sit_out(&mut self, caller: &Caller, id: TournamentId) -> Result<usize> {
        let (mut tournament, number) = self.entered(caller, Some(id))?;
        let next = tournament.round + 1;
        require(next > 1 && next <= load_standings(self, id)?.rounds(), Refusal::NoRoundLeft)?;
        tournament.entrants[number].entry.missed.set(next, true);
        self.db.save_tournament(&tournament)?;
        Ok(next)
    }

    /// Leaves a tournament, but only if it is at the stage that the caller saw.
    pub fn withdraw(&mut self, caller: &Caller, id: TournamentId, stage: Stage) -> Result<Option<Job>> {
        let (tournament, number) = self.entered(caller, Some(id))?;
        require(tournament.stage == stage, Refusal::TournamentBegun)?;
        let lease = self.update_sign_up(id)?;
        withdraw_entrant(self, id, tournament.entrants[number].player.id)?;
        self.take_job(lease)
    }

    fn note_withdrawal(&mut self, standings: Standings, player: PlayerId) -> Result<()> {
        let number = standings.tournament.entrants.iter().position(|entrant| entrant.player.id == player);
        let number = number.ok_or(Refusal::NotEntered)?;
        let (is_annulled, mut tournament) = (standings.is_too_early_to_count(number), standings.tournament);
        if tournament.stage == Stage::Open {
            tournament.entrants.remove(number);
        } else {
            let entry = &mut tournament.entrants[number].entry;
            (entry.left_in, entry.is_annulled) = (Some(tournament.round), is_annulled);
        }
        self.db.save_tournament(&tournament)?;
        self.update_sign_up(tournament.id).map(drop)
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

/// A seat has run out of time. If that was in a tournament and before its first move, it is not paired again unasked.
pub fn note_no_show(tx: &Transaction<'_>, game: &HostedGame, seat: Seat) -> Result<()> {
    match game.origin().tournament.zip(game.occupant(seat).player()) {
        Some((id, player)) if !game.session().has_moved(seat) => Ok(tx.db.note_no_show(id, player.id)?),
        _ => Ok(()),
    }
}
