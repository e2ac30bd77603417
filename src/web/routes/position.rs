//! Any position: the one that some moves lead to, or one that is being set up.

use axum::Json;
use serde::{Deserialize, Serialize};

use super::source::PositionSource;
use crate::engine::Seat;
use crate::engine::notation::Case;
use crate::host::Refusal;
use crate::text;
use crate::web::error::Result;
use crate::web::site::Asker;
use crate::web::views::{BoardView, Look, Perspective, PositionView, SketchView, Sketched};

#[derive(Deserialize)]
pub struct PositionRequest {
    #[serde(flatten)]
    source: PositionSource,
    #[serde(flatten)]
    look: Look,
    /// One more move, as someone typed it.
    typed: Option<String>,
    /// The pieces as they have been set up so far.
    sketch: Option<Sketched>,
}

#[derive(Serialize)]
pub struct PositionReply {
    board: BoardView,
    position: PositionView,
    is_local: bool,
}

pub async fn position(asker: Asker, Json(question): Json<PositionRequest>) -> Result<Json<PositionReply>> {
    let PositionRequest { source, look, typed, .. } = question;
    let (found, is_local) = (source.find(&asker).await?, asker.site.is_local());
    let answer = move |language| {
        let mut session = found.session()?;
        // One can try moves from where a game was resigned.
        if found.studied.is_some() {
            session = session.rewound(session.plies().len());
        }
        if let Some(typed) = typed {
            let read = text::read_move(language, &session, &typed, Case::Unreliable);
            let mv = read.map_err(|why| Refusal::PracticeMisread(Box::new(session.clone()), why))?;
            session.play(mv).map_err(|_| crate::game::Refusal::IllegalMove)?;
        }
        let perspective = look.at(&session, Perspective::new(language, Seat::First));
        let (board, position) =
            (BoardView::of(&session, perspective), PositionView::of(&session, session.legal(), perspective));
        Ok(Json(PositionReply { board, position, is_local }))
    };
    asker.work(answer).await
}

pub async fn sketch(asker: Asker, Json(question): Json<PositionRequest>) -> Result<Json<SketchView>> {
    let PositionRequest { source, look, sketch, .. } = question;
    let found = source.find(&asker).await?;
    let answer = move |language| {
        let session = found.session()?;
        let perspective = look.at(&session, Perspective::new(language, Seat::First));
        Ok(Json(SketchView::of(&session, sketch, perspective).ok_or(Refusal::Unrecognised)?))
    };
    asker.work(answer).await
}
