//! The computer's review, as server-sent events: its progress, and then the review. Closing the stream calls it off.

use std::sync::Arc;

use axum::extract::State;
use axum::response::IntoResponse;
use axum::response::sse::{Event, KeepAlive, Sse};
use axum::{Extension, Json};
use futures_util::{StreamExt, stream};
use serde::Serialize;
use tokio::sync::watch;

use super::source::PositionSource;
use crate::engine::rules::Seat;
use crate::engine::session::Session;
use crate::game::HostedGame;
use crate::host::{Caller, Refusal, ReviewProgress, Reviewing, Visitor};
use crate::language::Language;
use crate::pool::Owner;
use crate::web::error::Result;
use crate::web::site::{SiteState, Website};
use crate::web::views::ReviewView;

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum News {
    Progress(ReviewProgress),
    Review(ReviewView),
    Failure(String),
}

pub async fn review(
    State(site): SiteState,
    Extension(owner): Extension<Owner>,
    visitor: Visitor,
    language: Language,
    Json(source): Json<PositionSource>,
) -> Result<impl IntoResponse> {
    let found = source.find(&site, visitor).await?;
    let (line, game) = site.work_out(owner, move || Ok((found.session()?, found.game))).await?;
    let is_whole = |game: &HostedGame| game.has_ended() && game.session().plies() == line.plies();
    let reviewing = match game.filter(is_whole) {
        Some(game) => {
            let id = game.id();
            site.host
                .review_game(&site.host.read(move |query| query.visiting_caller(visitor, id)).await?, &game)
                .await?
        }
        None if visitor == Visitor::Local => site.host.review_line(&Caller::at_screen(Seat::First), &line).await?,
        // Beside the bot, the computer's time goes only to games that were played there.
        None => return Err(Refusal::NothingToReview.into()),
    };
    let (progress, watched) = watch::channel((0, 0));
    let work = tokio::spawn(finish(site, owner, language, reviewing, line, progress));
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
    site: Arc<Website>,
    owner: Owner,
    language: Language,
    reviewing: Reviewing,
    line: Session,
    progress: watch::Sender<ReviewProgress>,
) -> News {
    let view = async {
        let review = match reviewing {
            Reviewing::Stored(review) => review,
            Reviewing::Needed(job) => site.host.run_review(job, progress).await?,
        };
        site.work_out(owner, move || Ok(ReviewView::of(language, &line, &review))).await
    };
    view.await.map_or_else(|error| News::Failure(error.words(language)), News::Review)
}
