//! What the computer has to say about a study or a finished game. All of it passes the check of fair play.

use std::ops::ControlFlow;

use tokio::sync::watch;

use super::board::{Studied, Study};
use crate::engine::computer::review::{self, Judgement, Review};
use crate::engine::computer::{Effort, Line};
use crate::engine::{Level, Session, computer};
use crate::game::{GameId, HostedGame};
use crate::host::{Caller, Cleared, Host, Limit, Purpose, Query, Question, Refusal, Result, Transaction, require};
use crate::pool::{Owner, PoolError};
use crate::store::Reviewed;

const LINES_SHOWN: usize = 3;

/// How many positions have been judged, of how many. Both are 0 while it waits for its turn.
pub type ReviewProgress = (usize, usize);

pub enum Reviewing {
    Stored(Review),
    /// For [`Host::run_review`].
    Needed(ReviewJob),
}

pub struct ReviewJob {
    line: Box<Cleared>,
    owner: Owner,
    kept_with: Option<Reviewed>,
}

impl Host {
    pub async fn review_game(&self, caller: &Caller, game: &HostedGame) -> Result<Reviewing> {
        let question = question(caller, Purpose::GameReview, Some(game.id()), game.session());
        require(!game.is_guarded(), Refusal::FairPlay)?;
        require(game.has_ended(), Refusal::NothingToReview)?;
        self.reviewing(caller, question, Some(Reviewed::Game(game.id()))).await
    }

    /// For a line that is kept nowhere, so neither is its review.
    pub async fn review_line(&self, caller: &Caller, line: &Session) -> Result<Reviewing> {
        self.reviewing(caller, question(caller, Purpose::LineReview, None, line), None).await
    }

    pub async fn review_study(&self, caller: &Caller, study: &Study) -> Result<Reviewing> {
        match &study.studied {
            Studied::Hosted(game) => self.review_game(caller, game).await,
            Studied::Saved(saved) => {
                let question = question(caller, Purpose::LineReview, study.source, &saved.opened.session);
                self.reviewing(caller, question, Some(Reviewed::Study(study.id))).await
            }
        }
    }

    async fn reviewing(&self, caller: &Caller, question: Question, kept_with: Option<Reviewed>) -> Result<Reviewing> {
        require(!question.line.plies().is_empty(), Refusal::NothingToReview)?;
        let (owner, line) = (question.owner(), Box::new(self.clear(question).await?));
        let stored = self.read(move |query| query.stored_review(kept_with)).await?;
        match stored {
            Some(review) => Ok(Reviewing::Stored(review)),
            None => {
                self.charge(caller, Limit::Reviews).map(|()| Reviewing::Needed(ReviewJob { line, owner, kept_with }))
            }
        }
    }

    /// It is called off if nobody watches its progress any more.
    pub async fn run_review(&self, job: ReviewJob, progress: watch::Sender<ReviewProgress>) -> Result<Review> {
        let ReviewJob { line, owner, kept_with } = job;
        let turn = self.review_pool.turn(owner).await?;
        if let Some(review) = self.read(move |query| query.stored_review(kept_with)).await? {
            return Ok(review);
        }
        let report =
            move |done, total| progress.send((done, total)).map_or(ControlFlow::Break(()), ControlFlow::Continue);
        let work =
            |line: Session| review::review(&line, review::effort_for(line.variant(), line.plies().len()), report);
        let review = line.think(turn, work).await?.ok_or(PoolError::Busy)?;
        let store = move |tx: &mut Transaction<'_>| {
            kept_with.map_or(Ok(()), |of| tx.db.add_review(of, &review))?;
            Ok(review)
        };
        self.write_lazily(store).await
    }

    /// Refuses unless the computer may play from the position that a study shows.
    pub async fn check_fair_start(&self, caller: &Caller, study: &Study) -> Result<()> {
        self.clear(question(caller, Purpose::Start, study.source, &study.session)).await.map(drop)
    }

    /// The best few moves in the position that a study shows.
    pub async fn analyse(&self, caller: &Caller, study: &Study) -> Result<Vec<Line>> {
        self.charge(caller, Limit::Analyses)?;
        let search = |line| computer::analyse(&line, Effort::Level(Level::ADVISER), LINES_SHOWN);
        self.consult(question(caller, Purpose::Advice, study.source, &study.session), search).await
    }

    /// Judges the move that leads to the position that a study shows, as a review would.
    pub async fn judge_last_move(&self, caller: &Caller, study: &Study) -> Result<Judgement> {
        self.charge(caller, Limit::Analyses)?;
        let effort = review::effort_for(study.session.variant(), study.game_line.len());
        let judge = move |line: Session| {
            let (last, before) = (line.plies().last()?.mv, line.rewound(line.plies().len() - 1));
            let mut alone = Session::from_position(before.variant(), before.setup().clone(), before.position().clone());
            alone.play(last).ok()?;
            review::review(&alone, effort, |_, _| ControlFlow::Continue(()))?.moves.pop()
        };
        let judged = self.consult(question(caller, Purpose::Advice, study.source, &study.session), judge).await?;
        Ok(judged.ok_or(Refusal::NothingToReview)?)
    }
}

fn question(caller: &Caller, purpose: Purpose, source: Option<GameId>, line: &Session) -> Question {
    Question { line: line.clone(), purpose, askers: vec![caller.user], source }
}

impl Query<'_> {
    fn stored_review(&self, of: Option<Reviewed>) -> Result<Option<Review>> {
        Ok(of.map_or(Ok(None), |of| self.db.review(of))?)
    }
}
