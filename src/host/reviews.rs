//! What the computer has to say about a study or a finished game. All of it passes the check of fair play.

use std::io;
use std::ops::ControlFlow;
use std::time::Duration;

use tokio::sync::{Mutex, Semaphore, watch};

use super::Host;
use super::caller::Caller;
use super::refusal::{Refusal, Result, require};
use super::study::{Studied, Study};
use super::transaction::{Query, Transaction};
use crate::computer::review::{self, Judgement, Review};
use crate::computer::{self, Effort, Level, Line};
use crate::game::{Command, GameId, HostedGame};
use crate::pool::{Pool, PoolConfig, PoolError, Priority};
use crate::session::Session;
use crate::store::Reviewed;

/// One thread, which gives way even to the computer's moves in live games.
const REVIEW: PoolConfig = PoolConfig { name: "review", queue: 2, patience: Duration::MAX, priority: Priority::Lowest };
/// Reviews that may be under way or waiting. The last then waits a few minutes at most.
const MOST_IN_LINE: usize = 12;
const LINES_SHOWN: usize = 3;

pub(super) struct Reviewer {
    pool: Pool,
    places: Semaphore,
    /// Held until a review is stored, so that whoever waits for the same one then finds it.
    turn: Mutex<()>,
}

impl Reviewer {
    pub fn start() -> io::Result<Self> {
        Ok(Self { pool: Pool::start(REVIEW, [()])?, places: Semaphore::new(MOST_IN_LINE), turn: Mutex::new(()) })
    }
}

/// How many positions have been judged, of how many. Both are 0 while it waits for its turn.
pub type ReviewProgress = (usize, usize);

pub enum Reviewing {
    Stored(Review),
    /// A front end charges its rate limit, and hands this to [`Host::run_review`].
    Needed(ReviewJob),
}

pub struct ReviewJob {
    session: Box<Session>,
    kept_with: Option<Reviewed>,
}

impl Host {
    pub async fn review_game(&self, caller: &Caller, game: &HostedGame) -> Result<Reviewing> {
        let game = game.clone();
        let find = move |query: &Query<'_>, caller: &Caller| {
            query.check_fair_game(caller, &game)?;
            require(game.has_ended(), Refusal::NothingToReview)?;
            query.reviewing(game.session(), Some(Reviewed::Game(game.id())))
        };
        self.read_for(caller, find).await
    }

    /// For a line that is kept nowhere, so neither is its review.
    pub async fn review_line(&self, caller: &Caller, line: Session) -> Result<Reviewing> {
        self.read_for(caller, move |query, caller| {
            query.check_fair_play(caller, &line).and_then(|()| query.reviewing(&line, None))
        })
        .await
    }

    pub async fn review_study(&self, caller: &Caller, study: &Study) -> Result<Reviewing> {
        let (id, source, session) = match &study.studied {
            Studied::Hosted(game) => return self.review_game(caller, game).await,
            Studied::Saved(opened) => (study.id, study.source, opened.session.clone()),
        };
        let find = move |query: &Query<'_>, caller: &Caller| {
            query.check_fair_line(caller, source, &session)?;
            query.reviewing(&session, Some(Reviewed::Study(id)))
        };
        self.read_for(caller, find).await
    }

    /// It is called off if nobody watches its progress any more.
    pub async fn run_review(&self, job: ReviewJob, progress: watch::Sender<ReviewProgress>) -> Result<Review> {
        let _place = self.reviewer.places.try_acquire().map_err(|_| PoolError::Busy)?;
        let _turn = self.reviewer.turn.lock().await;
        let ReviewJob { session, kept_with } = job;
        if let Some(review) = self.read(move |query| query.stored_review(kept_with)).await? {
            return Ok(review);
        }
        let report =
            move |done, total| progress.send((done, total)).map_or(ControlFlow::Break(()), ControlFlow::Continue);
        let work = move |(): &mut ()| review::review(&session, review::effort_for(session.plies().len()), report);
        let review = self.reviewer.pool.run(work).await?.ok_or(PoolError::Busy)?;
        let store = move |tx: &mut Transaction<'_>| {
            kept_with.map_or(Ok(()), |of| tx.db.add_review(of, &review))?;
            Ok(review)
        };
        self.write_lazily(store).await
    }

    /// Refuses unless the computer may speak of, or play from, the position that a study shows.
    pub async fn check_fair_study(&self, caller: &Caller, study: &Study) -> Result<()> {
        let (source, session) = (study.source, study.session.clone());
        self.read_for(caller, move |query, caller| query.check_fair_line(caller, source, &session)).await
    }

    /// The best few moves in the position that a study shows. In one's own live game that counts as a hint.
    pub async fn analyse(&self, caller: &Caller, study: &Study) -> Result<Vec<Line>> {
        self.check_fair_study(caller, study).await?;
        if let Some(id) = study.hosted().filter(|game| study.seat.is_some() && !game.has_ended()).map(HostedGame::id) {
            self.write_for(caller, move |tx, caller| {
                tx.apply(tx.game_in_server(caller, id)?, Command::Consult).map(drop)
            })
            .await?;
        }
        let session = study.session.clone();
        Ok(self
            .quick_pool
            .run(move |()| computer::analyse(&session, Effort::Level(Level::ADVISER), LINES_SHOWN))
            .await?)
    }

    /// Judges the move that leads to the position that a study shows, as a review would.
    pub async fn judge_last_move(&self, caller: &Caller, study: &Study) -> Result<Judgement> {
        self.check_fair_study(caller, study).await?;
        let last = study.session.plies().last().ok_or(Refusal::NothingToReview)?.mv;
        let before = study.session_at(study.previous().unwrap_or_default());
        let mut session = Session::from_position(before.variant(), before.setup().clone(), before.position().clone());
        session.play(last).map_err(|_| Refusal::Unrecognised)?;
        let effort = review::effort_for(study.game_line.len());
        let review = self.quick_pool.run(move |()| review::review(&session, effort, |_, _| ControlFlow::Continue(())));
        Ok(review.await?.and_then(|mut review| review.moves.pop()).ok_or(Refusal::NothingToReview)?)
    }
}

impl Query<'_> {
    /// The check of fair play for a line that may have been taken from a hosted game.
    fn check_fair_line(&self, caller: &Caller, source: Option<GameId>, line: &Session) -> Result<()> {
        let Some(game) = source.map_or(Ok(None), |id| self.game(id))? else {
            return self.check_fair_play(caller, line);
        };
        // Another game may pass through the same positions, which must not keep anyone from studying their own.
        let is_its_own = game.session().keys().starts_with(line.keys());
        self.check_fair_game(caller, &game)?;
        if is_its_own { Ok(()) } else { self.check_fair_play(caller, line) }
    }

    fn reviewing(&self, session: &Session, kept_with: Option<Reviewed>) -> Result<Reviewing> {
        require(!session.plies().is_empty(), Refusal::NothingToReview)?;
        let needed = || Reviewing::Needed(ReviewJob { session: Box::new(session.clone()), kept_with });
        Ok(self.stored_review(kept_with)?.map_or_else(needed, Reviewing::Stored))
    }

    fn stored_review(&self, of: Option<Reviewed>) -> Result<Option<Review>> {
        Ok(of.map_or(Ok(None), |of| self.db.review(of))?)
    }
}
