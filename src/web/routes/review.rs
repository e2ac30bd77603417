//! The computer's review, as server-sent events: its progress, and then the review. Closing the stream calls it off.

use axum::Json;
use axum::response::IntoResponse;
use axum::response::sse::{Event, KeepAlive, Sse};
use futures_util::{StreamExt, stream};
use serde::Serialize;
use tokio::sync::watch;

use super::source::PositionSource;
use crate::engine::session::Node;
use crate::host::{Caller, Refusal, ReviewProgress, Reviewing, Study};
use crate::web::error::Result;
use crate::web::site::{Asker, Visiting};
use crate::web::views::ReviewView;

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum News {
    Progress(ReviewProgress),
    Review(ReviewView),
    Failure(String),
}

pub async fn review(asker: Asker, Json(source): Json<PositionSource>) -> Result<impl IntoResponse> {
    let (Visiting { caller, .. }, study) = source.open_study(&asker).await?;
    if !asker.site.is_local() && study.hosted().is_some_and(|game| !game.has_ended()) {
        return Err(Refusal::NothingToReview.into());
    }
    // A study of a bare position has its main line reviewed.
    let (nodes, reviewing) = if study.hosted().is_some() || !study.game_line.is_empty() {
        (study.game_line.clone(), asker.host().review_study(&caller, &study).await?)
    } else {
        let end = study.end_from(Node::START);
        (study.tree.path(end), asker.host().review_line(&caller, &study.session_at(end)).await?)
    };
    let (progress, watched) = watch::channel((0, 0));
    let work = tokio::spawn(finish(asker, reviewing, (caller, study, nodes), progress));
    let steps = stream::unfold(watched, async |mut watched| {
        watched.changed().await.ok()?;
        let progress = *watched.borrow_and_update();
        Some((News::Progress(progress), watched))
    });
    let end = stream::once(work).filter_map(async |done| done.ok());
    let events = steps.chain(end).map(|news| Event::default().json_data(news));
    Ok(([("x-accel-buffering", "no")], Sse::new(events).keep_alive(KeepAlive::new())))
}

async fn finish(
    asker: Asker,
    reviewing: Reviewing,
    (caller, study, nodes): (Caller, Study, Vec<Node>),
    progress: watch::Sender<ReviewProgress>,
) -> News {
    let view = async {
        let review = match reviewing {
            Reviewing::Stored(review) => review,
            Reviewing::Needed(job) => asker.host().run_review(job, progress).await?,
        };
        let study = asker.host().mark_faults(&caller, study, &nodes, &review).await?;
        let end = nodes.last().copied().unwrap_or_default();
        asker.work(move |language| Ok(ReviewView::of(language, &study.session_at(end), &review))).await
    };
    view.await.map_or_else(|error| News::Failure(error.words(asker.language)), News::Review)
}
