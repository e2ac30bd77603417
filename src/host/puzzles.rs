//! Solving puzzles, with the computer defending. Each person has one at a time, which nobody else can reach.

use super::Host;
use super::caller::Caller;
use super::refusal::{Refusal, Result};
use super::transaction::{Query, Transaction};
use crate::computer::puzzle;
use crate::game::Settings;
use crate::notation::{Case, Reader};
use crate::rules::{Move, Seat, Variant};
use crate::session::Session;
use crate::store::PuzzleRow;

/// What the last step came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    /// None has been made since the puzzle was shown.
    None,
    /// The move was right, and the computer has replied.
    Defended,
    /// The move does not win in time, and was taken back.
    Missed,
    Solved,
    /// The solution was played out.
    Shown,
}

/// A puzzle as it stands.
#[derive(Clone, Debug)]
pub struct PuzzleState {
    pub row: PuzzleRow,
    pub session: Session,
    pub solver: Seat,
    /// How many moves the session had when the puzzle was set.
    pub start: usize,
    /// How many moves the solver has to win in, from the start.
    length: u8,
    pub attempt: Attempt,
    pub settings: Settings,
}

impl PuzzleState {
    fn open(row: PuzzleRow, settings: Settings) -> Option<Self> {
        let puzzle::Puzzle { session, moves: length } = puzzle::get(row.variant, row.number)?;
        let (solver, start) = (session.to_move()?, session.plies().len());
        let session = session.replaying(row.moves.split_whitespace()).ok()?;
        Some(Self { row, session, solver, start, length, attempt: Attempt::None, settings })
    }

    /// The solver's moves that remain.
    pub fn moves_left(&self) -> u8 {
        let used = self.session.plies()[self.start..].iter().filter(|ply| ply.seat == self.solver).count();
        self.length.saturating_sub(used as u8)
    }

    fn try_move(&mut self, text: &str, read: Reader) -> Result<(), Refusal> {
        let mv = read(&self.session, text, Case::Unreliable)
            .map_err(|misread| Refusal::PuzzleMisread(Box::new(self.session.clone()), misread))?;
        if !puzzle::wins(&self.session, mv, self.moves_left()) {
            (self.attempt, self.row.missed, self.row.streak) = (Attempt::Missed, true, 0);
            return Ok(());
        }
        self.play_and_defend(mv);
        self.attempt = if self.session.outcome().is_some() { Attempt::Solved } else { Attempt::Defended };
        self.row.streak += u32::from(self.attempt == Attempt::Solved && !self.row.missed);
        self.row.best_streak = self.row.best_streak.max(self.row.streak);
        Ok(())
    }

    fn reveal(&mut self) {
        while self.session.outcome().is_none()
            && let Some(mv) = puzzle::solve(&self.session, self.moves_left())
        {
            self.play_and_defend(mv);
        }
        (self.attempt, self.row.streak) = (Attempt::Shown, 0);
    }

    fn play_and_defend(&mut self, mv: Move) {
        if self.session.play(mv).is_ok()
            && self.session.outcome().is_none()
            && let Some(reply) = puzzle::defend(&self.session, self.moves_left())
        {
            let _ = self.session.play(reply);
        }
    }
}

impl Host {
    /// Tries a move in the caller's puzzle, or with none, shows the solution.
    pub async fn try_puzzle(
        &self,
        caller: &Caller,
        serial: Option<u32>,
        text: Option<String>,
        read: Reader,
    ) -> Result<PuzzleState> {
        let mut state = self.read_for(caller, move |query, caller| query.open_puzzle(caller, serial)).await?;
        let step = move |(): &mut ()| {
            match text {
                Some(text) => state.try_move(&text, read)?,
                None => state.reveal(),
            }
            Ok::<_, Refusal>(state)
        };
        let state = self.quick_pool.run(step).await??;
        self.write_for(caller, move |tx, caller| tx.save_step(caller, state)).await
    }
}

impl Query<'_> {
    /// The caller's unsolved puzzle, if it is still at this step.
    pub fn open_puzzle(&self, caller: &Caller, serial: Option<u32>) -> Result<PuzzleState> {
        let player = self.known(caller)?.ok_or(Refusal::PuzzleClosed)?;
        let row =
            self.db.puzzle(player.id)?.filter(|row| row.is_open && serial.is_none_or(|serial| serial == row.serial));
        Ok(row.and_then(|row| PuzzleState::open(row, player.settings)).ok_or(Refusal::PuzzleClosed)?)
    }
}

impl Transaction<'_> {
    /// Sets a puzzle of this game. With none named: the unsolved one, or the next of the same game.
    pub fn set_puzzle(&mut self, caller: &Caller, variant: Option<&'static Variant>) -> Result<PuzzleState> {
        let player = self.enrol(caller)?;
        let last = self.db.puzzle(player.id)?;
        if variant.is_none() && last.as_ref().is_some_and(|last| last.is_open) {
            return self.open_puzzle(caller, None);
        }
        let any = &Variant::all()[self.rng.usize(..Variant::all().len())];
        let variant = variant.or(last.as_ref().map(|last| last.variant)).unwrap_or(any);
        let next = last.as_ref().filter(|last| last.variant == variant).map(|last| last.number + 1);
        let number = next.unwrap_or(self.rng.usize(..)) % puzzle::count(variant).max(1);
        let (serial, streak, best_streak) =
            last.map_or((0, 0, 0), |last| (last.serial + 1, last.streak, last.best_streak));
        let row = PuzzleRow {
            variant,
            number,
            moves: String::new(),
            serial,
            is_open: true,
            missed: false,
            streak,
            best_streak,
        };
        self.db.save_puzzle(player.id, &row)?;
        self.open_puzzle(caller, None)
    }

    fn save_step(&self, caller: &Caller, mut state: PuzzleState) -> Result<PuzzleState> {
        // Of two steps taken at once, the first stands.
        self.open_puzzle(caller, Some(state.row.serial))?;
        state.row.serial += 1;
        state.row.moves = state.session.record()[state.start..].join(" ");
        state.row.is_open = !matches!(state.attempt, Attempt::Solved | Attempt::Shown);
        self.db.save_puzzle(self.enrol(caller)?.id, &state.row)?;
        Ok(state)
    }
}
