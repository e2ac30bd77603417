//! The computer's review, as server-sent events: its progress, and then the review. Closing the stream calls it off.

use axum::Json;
use axum::response::IntoResponse;
use axum::response::sse::{Event, KeepAlive, Sse};
use futures_util::{StreamExt, stream};
use serde::Serialize;
use tokio::sync::watch;

use super::source::PositionSource;
use crate::engine::{Seat, Session};
use crate::game::HostedGame;
use crate::host::{Caller, Refusal, ReviewProgress, Reviewing, Visitor};
use crate::web::error::Result;
use crate::web::site::Asker;
use crate::web::views::ReviewView;

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum News {
    Progress(ReviewProgress),
    Review(ReviewView),
    Failure(String),
}

pub async fn review(asker: Asker, Json(source): Json<PositionSource>) -> Result<impl IntoResponse> {
    let found = source.find(&asker).await?;
    let (line, game) = asker.work(move |_| Ok((found.session()?, found.game))).await?;
    let is_whole = |game: &HostedGame| game.has_ended() && game.session().plies() == line.plies();
    let reviewing = match game.filter(is_whole) {
        Some(game) => asker.host().review_game(&asker.caller_in(game.id()).await?, &game).await?,
        None if asker.visitor == Visitor::Local => {
            asker.host().review_line(&Caller::at_screen(Seat::First), &line).await?
        }
        // Beside the bot, the computer's time goes only to games that were played there.
        None => return Err(Refusal::NothingToReview.into()),
    };
    let (progress, watched) = watch::channel((0, 0));
    let work = tokio::spawn(finish(asker, reviewing, line, progress));
    let steps = stream::unfold(watched, async |mut watched| {
        watched.changed().await.ok()?;
        let progress = *watched.borrow_and_update();
        Some((News::Progress(progress), watched))
    });
    let end = stream::once(work).filter_map(async |done| done.ok());
    let events = steps.chain(end).map(|news| Event::default().json_data(news));
    Ok(([("x-accel-buffering", "no")], Sse::new(events).keep_alive(KeepAlive::new())))
}

async fn finish(asker: Asker, reviewing: Reviewing, line: Session, progress: watch::Sender<ReviewProgress>) -> News {
    let view = async {
        let review = match reviewing {
            Reviewing::Stored(review) => review,
            Reviewing::Needed(job) => asker.host().run_review(job, progress).await?,
        };
        asker.work(move |language| Ok(ReviewView::of(language, &line, &review))).await
    };
    view.await.map_or_else(|error| News::Failure(error.words(asker.language)), News::Review)
}
