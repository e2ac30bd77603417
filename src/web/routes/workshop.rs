//! Writing a game file beside its board. Nothing is kept until the file is added, as any other is.

use axum::Json;
use axum::response::IntoResponse;
use axum::response::sse::{Event, KeepAlive, Sse};
use futures_util::{StreamExt, stream};
use serde::{Deserialize, Serialize};

use super::source;
use crate::engine::computer::playtest::Playtest;
use crate::engine::{Level, Variant};
use crate::host::{self, Refusal};
use crate::rulebook::report;
use crate::text::say;
use crate::web::error::Result;
use crate::web::site::Asker;
use crate::web::views::{DraftView, FaultView, Focus, Look};

const STARTER: &str = include_str!("../../../assets/games/starter.toml");
/// Enough to call the seats even, if they are.
const TEST_GAMES: u64 = 300;

#[derive(Deserialize)]
pub struct DraftRequest {
    source: String,
    #[serde(flatten)]
    focus: Focus,
    #[serde(flatten)]
    look: Look,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum DraftReply {
    Fault(FaultView),
    Draft(Box<DraftView>),
}

/// The text to begin with: one's own game as it is, a copy of a shipped one, or without either a small example.
pub async fn begin(asker: Asker, Json(from): Json<Option<String>>) -> Result<String> {
    let Some(id) = from else { return Ok(STARTER.to_owned()) };
    let variant = source::variant(&asker.site, &id).await?;
    let source = variant.source().ok_or(Refusal::NoSuchVariant)?;
    if !variant.is_hosted() && !Variant::examples().contains(&variant) {
        return Ok(source.to_owned());
    }
    let title = say!(asker.language, "web-copy-of", title = variant.title());
    let copied = source.lines().filter(|line| !line.starts_with("id = "));
    Ok(copied
        .map(|line| if line.starts_with("title = ") { format!("title = {title:?}\n") } else { format!("{line}\n") })
        .collect())
}

pub async fn look(asker: Asker, Json(request): Json<DraftRequest>) -> Result<Json<DraftReply>> {
    let DraftRequest { source, focus, look } = request;
    let variant = match asker.host().read_local_file(source).await {
        Err(host::Error::Refused(Refusal::BadGameFile(error))) => {
            return Ok(Json(DraftReply::Fault(FaultView::of(asker.language, &error))));
        }
        read => read?,
    };
    let saved = source::variant(&asker.site, variant.id()).await.ok();
    let replaces = saved.is_some_and(|saved| saved != variant && !saved.is_hosted());
    let view = move |language| {
        let view = DraftView::of(language, &variant, &focus, look.theme().unwrap_or_default(), replaces);
        Ok(Json(DraftReply::Draft(Box::new(view))))
    };
    asker.work(view).await
}

/// The report so far, as a server-sent event after each game. Closing the stream calls the rest off.
pub async fn test(asker: Asker, Json(source): Json<String>) -> Result<impl IntoResponse> {
    let variant = asker.host().read_local_file(source).await?;
    let reports = stream::unfold((0, Playtest::default()), move |(seed, playtest)| {
        let (asker, variant) = (asker.clone(), variant.clone());
        async move {
            (seed < TEST_GAMES).then_some(())?;
            let playtest = asker.host().playtest(variant.clone(), playtest, seed).await.ok()?;
            Some((report::balance(asker.language, &variant, Level::MODEST, &playtest), (seed + 1, playtest)))
        }
    });
    Ok(Sse::new(reports.map(|lines| Event::default().json_data(lines))).keep_alive(KeepAlive::new()))
}
