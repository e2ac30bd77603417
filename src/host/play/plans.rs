//! Keeping and deleting conditional moves.

use crate::engine::Seat;
use crate::game::{self, Command, GameId, HostedGame};
use crate::host::{Caller, Query, Result, Target, Transaction, require};

impl Query<'_> {
    /// A game in which the caller may have plans, with their seat.
    pub fn planned_game(&self, caller: &Caller, target: Target) -> Result<(HostedGame, Seat)> {
        let (game, seat) = self.own_game(caller, target)?;
        require(game.allows_plans(), game::Refusal::NoPlans)?;
        Ok((game, seat))
    }
}

impl Transaction<'_> {
    /// The line starts at the board with this serial.
    pub fn keep_plan(
        &mut self,
        caller: &Caller,
        id: GameId,
        serial: u32,
        line: Vec<String>,
    ) -> Result<(HostedGame, Seat)> {
        let (game, seat) = self.planned_game(caller, Target::Board(id, serial))?;
        Ok((self.apply(game, Command::KeepPlan { seat, line })?.game, seat))
    }

    /// Deletes the line that `is_meant`, if the caller still has it.
    pub fn drop_plan(
        &mut self,
        caller: &Caller,
        id: GameId,
        is_meant: impl Fn(&[String]) -> bool,
    ) -> Result<(HostedGame, Seat)> {
        let (game, seat) = self.planned_game(caller, Target::Game(id))?;
        let line = game.plan(seat).lines().iter().find(|line| is_meant(line)).cloned().unwrap_or_default();
        Ok((self.apply(game, Command::DropPlan { seat, line })?.game, seat))
    }
}
