//! Puzzle ratings. A first try is rated as a game between the solver and the puzzle, so both ratings move.

use crate::engine::Variant;
use crate::engine::computer::puzzle;
use crate::game::{Player, PlayerId};
use crate::host::{Caller, Query, Result, Transaction};
use crate::league::rating::{self, Rating};
use crate::store::{PuzzleRow, Ranking, Tally};

/// Of each length of win.
const PUZZLES_COMPARED: usize = 2;
/// Each of these starts a newcomer on wins that are one move longer: a rating in the game, and a level beaten.
const RATING_STEPS: [f64; 2] = [1550.0, 1700.0];
const LEVEL_STEPS: [u8; 2] = [3, 6];

impl Query<'_> {
    /// The caller's puzzle rating. Until they have one, it is guessed from how they play.
    pub(super) fn solver_rating(&self, caller: &Caller, variant: &Variant) -> Result<Rating> {
        let Some(player) = self.known(caller)? else { return Ok(Rating::of_puzzle(1)) };
        match self.db.puzzle(player.id)?.and_then(|row| row.rating) {
            Some(rating) => Ok(rating),
            None => Ok(Rating::of_puzzle(1 + self.skill(caller, &player, variant)?)),
        }
    }

    /// From 0 to 2.
    fn skill(&self, caller: &Caller, player: &Player, variant: &Variant) -> Result<u8> {
        let rating = self.db.rating((caller.place.community(), variant), player.id, None)?;
        let level = self.db.best_level_beaten(player.id, caller.place.community())?;
        let by_rating = RATING_STEPS.iter().filter(|&&step| rating.is_some_and(|rating| rating.value >= step)).count();
        let by_level = LEVEL_STEPS.iter().filter(|&&step| level.is_some_and(|level| level.get() >= step)).count();
        Ok(by_rating.max(by_level) as u8)
    }

    /// Of a puzzle in a game's collection.
    fn difficulty(&self, variant: &Variant, number: usize) -> Result<Rating> {
        let by_length = || Rating::of_puzzle(puzzle::lengths(variant).nth(number).unwrap_or(1));
        Ok(self.db.difficulty(variant, number)?.unwrap_or_else(by_length))
    }

    /// Of the collection's next few puzzles from `first` on, the one that is nearest to the caller's rating.
    pub(super) fn fitting_puzzle(&self, caller: &Caller, variant: &Variant, first: usize) -> Result<usize> {
        let own = self.solver_rating(caller, variant)?.value;
        let misfit = |number| Ok((number, (self.difficulty(variant, number)?.value - own).abs() as u32));
        let numbers = puzzle::next_of_each_length(variant, first, PUZZLES_COMPARED);
        let misfits = numbers.map(misfit).collect::<Result<Vec<_>>>()?;
        Ok(misfits.into_iter().min_by_key(|it| it.1).map_or(first, |it| it.0))
    }
}

impl Transaction<'_> {
    /// Rates a first try at a collection's puzzle. Returns by how much the solver's rating has changed.
    pub(super) fn rate_try(
        &self,
        caller: &Caller,
        (player, variant): (PlayerId, &Variant),
        row: &mut PuzzleRow,
        is_solved: bool,
    ) -> Result<i64> {
        let (before, places) = (self.solver_rating(caller, variant)?, if is_solved { [1, 2] } else { [2, 1] });
        let after = rating::rate(&[(before, places[0]), (self.difficulty(variant, row.number)?, places[1])], 1.0);
        row.rating = Some(after[0]);
        self.db.set_difficulty(variant, row.number, after[1])?;
        // Nobody is listed before strangers without having asked to play them.
        if let Some(server) = caller.place.server() {
            self.db.add_to_leaderboard(
                server.into(),
                &Ranking::Puzzles,
                player,
                0,
                Tally::of(places[0], places.into_iter()),
            )?;
        }
        if is_solved {
            self.db.raise_score_everywhere(&Ranking::Puzzles, player, after[0].cautious())?;
        }
        Ok(after[0].value.round() as i64 - before.value.round() as i64)
    }
}
