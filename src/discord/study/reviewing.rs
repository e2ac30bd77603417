//! What the buttons of a review do.

use std::time::Duration;

use tokio::sync::watch;

use super::review;
use crate::discord::common::picker::Step;
use crate::discord::transport::interaction::Interaction;
use crate::engine::computer::review::Review;
use crate::engine::session::Node;
use crate::game::{GameId, StudyId};
use crate::host::{Limit, Result, Reviewing, Study};

/// Discord allows about five edits of a message in five seconds.
const PROGRESS_EVERY: Duration = Duration::from_secs(2);

pub async fn review_game(x: &Interaction, id: GameId) -> Result<()> {
    x.begin_private_answer().await;
    show_summary(x, x.bot.host.study_game(x, Some(id)).await?).await
}

pub async fn show_summary(x: &Interaction, study: Study) -> Result<()> {
    let (review, game_line) = (reviewed(x, &study).await?, study.game_line.clone());
    let study = x.bot.host.mark_faults(&x.caller, study, &game_line, &review).await?;
    x.show_composed(move |language| review::summary(language, &study, &review)).await
}

/// The private review goes, so that it cannot be shared twice.
pub async fn share_review(x: &Interaction, study: Study) -> Result<()> {
    let (review, language, user) = (reviewed(x, &study).await?, x.public_language(), x.caller.user);
    x.charge(Limit::Shares)?;
    x.publish_once(x.compose(move |_| review::shared(language, &study, &review, user)).await?).await;
    Ok(())
}

pub async fn show_turning_point(x: &Interaction, study: Study) -> Result<()> {
    let review = reviewed(x, &study).await?;
    x.show_composed(move |language| review::turning_point(language, &study, &review)).await
}

/// The stored review, or a new one whose progress is shown meanwhile.
async fn reviewed(x: &Interaction, study: &Study) -> Result<Review> {
    let job = match x.bot.host.review_study(&x.caller, study).await? {
        Reviewing::Stored(review) => return Ok(review),
        Reviewing::Needed(job) => job,
    };
    let (report, mut progress) = watch::channel((0, 0));
    // It ends when the review does, and never in the middle of an edit, which could then arrive after the result.
    let show_progress = async {
        let mut shown = None;
        loop {
            let latest = *progress.borrow();
            if shown.replace(latest) != Some(latest) {
                x.show(review::progress(x.language(), latest)).await;
            }
            let until_over = async { while progress.changed().await.is_ok() {} };
            if tokio::time::timeout(PROGRESS_EVERY, until_over).await.is_ok() {
                break;
            }
        }
    };
    tokio::join!(x.bot.host.run_review(job, report), show_progress).0
}

pub async fn pick_again(x: &Interaction, at: (StudyId, Node), step: Step) -> Result<()> {
    let study = x.bot.host.study(x, Some(at)).await?;
    x.show_composed(move |language| review::retry(language, &study, &step)).await
}

/// The study stands just after the move that was tried.
pub async fn judge(x: &Interaction, study: Study) -> Result<()> {
    let judgement = x.bot.host.judge_last_move(&x.caller, &study).await?;
    x.show_composed(move |language| review::retried(language, &study, &judgement)).await
}
