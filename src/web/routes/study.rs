//! The studies that the host keeps, which are those of Discord too.

use axum::Json;
use serde::{Deserialize, Serialize};

use super::source::PositionSource;
use crate::engine::notation::pgn::{self, Annotations, Heading};
use crate::engine::session::{Node, Tree};
use crate::host::Edit;
use crate::text;
use crate::web::error::{Error, Result};
use crate::web::site::Asker;
use crate::web::views::{PointerView, StudyView};

#[derive(Deserialize)]
pub struct StudyRequest {
    #[serde(flatten)]
    source: PositionSource,
    /// Of the position that its moves lead to.
    edit: Option<EditRequest>,
    /// The side lines of a free board.
    #[serde(default)]
    lines: Vec<Vec<String>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum EditRequest {
    Comment(String),
    Mark(String),
    Pointers(Vec<PointerView>),
    Promote,
    Delete,
    Name(String),
    Undo,
}

#[derive(Serialize)]
pub struct Retried {
    is_good: bool,
    words: String,
}

pub async fn study(
    asker: Asker,
    Json(StudyRequest { source, edit, .. }): Json<StudyRequest>,
) -> Result<Json<StudyView>> {
    let has_library = source.has_library(&asker).await?;
    let (visiting, mut study) = source.open_study(&asker).await?;
    if let Some(edit) = edit {
        let edit = match edit {
            EditRequest::Comment(words) => Edit::Comment(words),
            EditRequest::Mark(mark) => Edit::Mark(mark),
            EditRequest::Pointers(all) => {
                Edit::Pointers(all.iter().filter_map(|it| it.read(study.session.board())).collect())
            }
            EditRequest::Promote => Edit::Promote,
            EditRequest::Delete => Edit::Delete,
            EditRequest::Name(name) => Edit::Name(name),
            EditRequest::Undo => Edit::Undo,
        };
        study = asker.host().edit(&visiting.caller, study, edit).await?;
    }
    asker.work(move |language| Ok(Json(StudyView::of(language, &study, has_library)))).await
}

/// Judges the last of the moves, which was tried at a turning point.
pub async fn retry(asker: Asker, Json(source): Json<PositionSource>) -> Result<Json<Retried>> {
    let (visiting, study) = source.open_study(&asker).await?;
    let judgement = asker.host().judge_last_move(&visiting.caller, &study).await?;
    let is_good = judgement.verdict.is_none() && !study.is_in_game();
    let words =
        move |language| Ok(text::without_markdown(&text::retry_verdict(language, &study, &judgement).join(" ")));
    Ok(Json(Retried { is_good, words: asker.work(words).await? }))
}

pub async fn export(asker: Asker, Json(StudyRequest { source, lines, .. }): Json<StudyRequest>) -> Result<String> {
    if source.is_kept() {
        let (_, study) = source.open_study(&asker).await?;
        return asker.work(move |_| Ok(text::study_pgn(&study))).await;
    }
    let found = source.find(&asker).await?;
    let write = move |_| {
        let (game, mut tree) = (found.session()?, Tree::default());
        tree.add_game(&game.record());
        for line in &lines {
            game.rewound(0).replaying(line.iter().map(String::as_str)).map_err(Error::BadRecord)?;
            tree.add(Node::START, line);
            if tree.count_moves() > super::source::MAX_MOVES {
                return Err(Error::TooManyMoves(super::source::MAX_MOVES));
            }
        }
        Ok(pgn::write_tree(&game, false, &Heading::default(), &tree, &Annotations::new()))
    };
    asker.work(write).await
}
