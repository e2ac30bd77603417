//! Solving puzzles, with the computer defending. Each person has one at a time, which nobody else can reach.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::engine::computer::mine::Miner;
use crate::engine::computer::puzzle::{self, Puzzle, PuzzleLine};
use crate::engine::notation::{Case, MoveReader};
use crate::engine::{Move, Seat, Session, Variant};
use crate::game::{Settings, variant_key};
use crate::host::{Caller, Host, Limit, Query, Refusal, Result, Transaction};
use crate::store::PuzzleRow;

/// How long the computer plays a game that has no collection, in search of a puzzle.
const MINING_TIME: Duration = Duration::from_secs(5);

/// What the last try came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Attempt {
    /// None has been made since the puzzle was shown.
    None,
    /// The move was right, and the computer has replied.
    Defended,
    /// The move does not win in time, and was taken back. These are that move and the replies that refute it.
    Missed(Vec<Move>),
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
    /// What that try did to the solver's rating, if it was rated.
    pub rating_change: Option<i64>,
    /// The solver's streak, if that try solved today's daily puzzle.
    pub days_in_a_row: u32,
    pub settings: Settings,
}

/// Which puzzle someone has, and how far they have got.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PuzzleProgress {
    number: usize,
    line: Option<String>,
    moves: String,
    missed: bool,
}

impl PuzzleState {
    pub fn progress(&self) -> PuzzleProgress {
        let PuzzleRow { number, line, moves, missed, .. } = self.row.clone();
        PuzzleProgress { number, line, moves, missed }
    }
    fn open(variant: &Variant, row: PuzzleRow, settings: Settings) -> Option<Self> {
        let Puzzle { session, moves: length } = match &row.line {
            Some(line) => PuzzleLine::read(variant, line)?.puzzle,
            None => puzzle::get(variant, row.number)?,
        };
        let (solver, start) = (session.to_move()?, session.plies().len());
        let session = session.replaying(row.moves.split_whitespace()).ok()?;
        Some(Self {
            row,
            session,
            solver,
            start,
            length,
            attempt: Attempt::None,
            rating_change: None,
            days_in_a_row: 0,
            settings,
        })
    }

    /// The solver's moves that remain.
    pub fn moves_left(&self) -> u8 {
        let used = self.session.plies()[self.start..].iter().filter(|ply| ply.seat == self.solver).count();
        self.length.saturating_sub(used as u8)
    }

    fn try_move(&mut self, text: &str, read: MoveReader) -> Result<(), Refusal> {
        let mv = read
            .read(&self.session, text, Case::Unreliable)
            .map_err(|misread| Refusal::PracticeMisread(Box::new(self.session.clone()), misread))?;
        if !puzzle::wins(&self.session, mv, self.moves_left()) {
            let refutation = self.clone().play_and_defend(mv);
            (self.attempt, self.row.missed, self.row.streak) = (Attempt::Missed(refutation), true, 0);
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

    /// Returns the moves that were played.
    fn play_and_defend(&mut self, mv: Move) -> Vec<Move> {
        let before = self.session.plies().len();
        if self.session.play(mv).is_ok() {
            let moves = self.moves_left();
            puzzle::defend(&mut self.session, moves);
        }
        self.session.plies()[before..].iter().map(|ply| ply.mv).collect()
    }
}

impl Host {
    /// Sets a puzzle of this game at the caller's level. With none named: the unsolved one, or one of a game that they play.
    pub async fn set_puzzle(&self, caller: &Caller, variant: Option<Variant>) -> Result<PuzzleState> {
        if variant.is_none()
            && let Ok(unsolved) = self.open_puzzle(caller, None).await
        {
            return Ok(unsolved);
        }
        let (variant, length) = self.read_for(caller, |query, caller| query.suitable_puzzle(caller, variant)).await?;
        let line = if puzzle::count(&variant) == 0 {
            self.charge(caller, Limit::Puzzles)?;
            let game = variant.clone();
            let mine = move || {
                Miner::new(&game, fastrand::u64(..)).within(MINING_TIME, length.min(2)).map(|it| it.to_string())
            };
            Some(self.deep_pool.run(caller.owner(), mine).await?.ok_or(Refusal::NoPuzzleFound)?)
        } else {
            None
        };
        self.write_for(caller, move |tx, caller| tx.set_puzzle(caller, &variant, line)).await?;
        self.open_puzzle(caller, None).await
    }

    /// Makes a puzzle that another tab has since replaced the present one again. Only at the screen is the caller
    /// believed about where they stood in it.
    pub async fn resume_puzzle(&self, variant: Variant, left: PuzzleProgress) -> Result<PuzzleState> {
        let caller = &Caller::at_screen(Seat::First);
        let resume = move |tx: &mut Transaction<'_>, caller: &Caller| {
            let PuzzleProgress { number, line, moves, missed } = left;
            let row = PuzzleRow { line, moves, missed, ..tx.fresh_puzzle(caller, &variant, number)? };
            Ok(tx.db.save_puzzle(tx.enrol(caller)?.id, &row)?)
        };
        self.write_for(caller, resume).await?;
        self.open_puzzle(caller, None).await
    }

    /// The caller's unsolved puzzle, if it is still at this step.
    pub async fn open_puzzle(&self, caller: &Caller, serial: Option<u32>) -> Result<PuzzleState> {
        let find = move |query: &Query<'_>, caller: &Caller| {
            let row = query.unsolved_puzzle(caller, serial)?;
            let variant = query.db.variant(caller.place.community(), &row.variant_key, Some(row.revision))?;
            Ok((variant.ok_or(Refusal::PuzzleClosed)?, row, query.settings(caller)?))
        };
        let (variant, row, settings) = self.read_for(caller, find).await?;
        let state = self.work(caller.owner(), move || PuzzleState::open(&variant, row, settings)).await?;
        Ok(state.ok_or(Refusal::PuzzleClosed)?)
    }

    /// Tries a move in the caller's puzzle, or with none, shows the solution.
    pub async fn try_puzzle(
        &self,
        caller: &Caller,
        serial: Option<u32>,
        text: Option<String>,
        read: MoveReader,
    ) -> Result<PuzzleState> {
        let mut state = self.open_puzzle(caller, serial).await?;
        let step = move || {
            match text {
                Some(text) => state.try_move(&text, read)?,
                None => state.reveal(),
            }
            Ok::<_, Refusal>(state)
        };
        let state = self.work(caller.owner(), step).await??;
        self.write_for(caller, move |tx, caller| tx.save_step(caller, state)).await
    }
}

impl Query<'_> {
    fn unsolved_puzzle(&self, caller: &Caller, serial: Option<u32>) -> Result<PuzzleRow> {
        let player = self.known(caller)?.ok_or(Refusal::PuzzleClosed)?;
        let is_current = |row: &PuzzleRow| row.is_open && serial.is_none_or(|serial| serial == row.serial);
        Ok(self.db.puzzle(player.id)?.filter(is_current).ok_or(Refusal::PuzzleClosed)?)
    }

    /// The game, and in how many moves the win should be.
    fn suitable_puzzle(&self, caller: &Caller, named: Option<Variant>) -> Result<(Variant, u8)> {
        let any = || Variant::all()[fastrand::usize(..Variant::all().len())].clone();
        let variant = match (named, self.known(caller)?) {
            (Some(variant), _) => variant,
            (None, None) => any(),
            (None, Some(player)) => {
                let last = self.db.puzzle(player.id)?.map(|last| last.variant_key);
                let played = self.db.latest_hosted_variant_of(player.id)?.or(last);
                played.and_then(|key| Variant::by_id(&key)).cloned().unwrap_or_else(any)
            }
        };
        let length = self.solver_rating(caller, &variant)?.puzzle_length();
        Ok((variant, length))
    }
}

impl Transaction<'_> {
    /// Without a `line`, it is one of the collection's next puzzles.
    fn set_puzzle(&mut self, caller: &Caller, variant: &Variant, line: Option<String>) -> Result<()> {
        let player = self.enrol(caller)?.id;
        let last = self.db.puzzle(player)?.filter(|last| last.variant_key == variant_key(variant));
        let first = last.map_or_else(|| self.rng.usize(..puzzle::count(variant).max(1)), |last| last.number + 1);
        let fresh = self.fresh_puzzle(caller, variant, self.fitting_puzzle(caller, variant, first)?)?;
        Ok(self.db.save_puzzle(player, &PuzzleRow { line, ..fresh })?)
    }

    /// A puzzle that has not been tried, with the caller's streak and rating.
    pub(super) fn fresh_puzzle(&self, caller: &Caller, variant: &Variant, number: usize) -> Result<PuzzleRow> {
        let last = self.db.puzzle(self.enrol(caller)?.id)?;
        let (serial, streak, best_streak, rating) =
            last.map_or((0, 0, 0, None), |last| (last.serial + 1, last.streak, last.best_streak, last.rating));
        Ok(PuzzleRow {
            variant_key: variant_key(variant),
            revision: self.db.revision_of(caller.place.community(), variant)?,
            number,
            line: None,
            daily: None,
            moves: String::new(),
            serial,
            is_open: true,
            missed: false,
            streak,
            best_streak,
            rating,
        })
    }

    fn save_step(&mut self, caller: &Caller, mut state: PuzzleState) -> Result<PuzzleState> {
        // Of two steps taken at once, the first stands.
        let before = self.unsolved_puzzle(caller, Some(state.row.serial))?;
        let player = self.enrol(caller)?.id;
        state.row.serial += 1;
        state.row.moves = state.session.record()[state.start..].join(" ");
        state.row.is_open = !matches!(state.attempt, Attempt::Solved | Attempt::Shown);
        // A puzzle of a server's own game is not rated, since that game may be trivial.
        if !before.missed && before.line.is_none() && state.attempt != Attempt::Defended {
            let (variant, is_solved) = (state.session.variant(), state.attempt == Attempt::Solved);
            state.rating_change = Some(self.rate_try(caller, (player, variant), &mut state.row, is_solved)?);
        }
        self.db.save_puzzle(player, &state.row)?;
        self.note_daily_step(player, &mut state)?;
        Ok(state)
    }
}
