//! What only `oddboard web` does: starting games, taking files, and puzzles.

use axum::Json;
use axum::body::Bytes;
use axum::extract::Path;
use axum::http::StatusCode;
use serde::Deserialize;

use super::source::{self, PositionSource};
use crate::engine::{Level, Seat, Session};
use crate::game::{GameId, StudyId};
use crate::host::PuzzleProgress;
use crate::host::{Caller, Refusal};
use crate::store::Shelf;
use crate::text;
use crate::web::error::{Error, Result};
use crate::web::site::Asker;
use crate::web::views::{Look, PuzzleView, StudyView, VariantView};

#[derive(Deserialize)]
pub struct NewGame {
    #[serde(flatten)]
    source: PositionSource,
    /// By seat: the computer's level, or null for a person.
    levels: Vec<Option<u8>>,
    clock: String,
}

pub async fn start(asker: Asker, Json(NewGame { source, levels, clock }): Json<NewGame>) -> Result<Json<GameId>> {
    let level = |level: Option<u8>| level.map(|level| Level::new(level).ok_or(Error::NoSuchLevel)).transpose();
    let levels = levels.into_iter().map(level).collect::<Result<Vec<_>>>()?;
    let clock = clock.parse().map_err(|_| Refusal::BadTimeControl)?;
    let found = source.find(&asker).await?;
    let session = asker.work(move |_| from_here(found.session()?)).await?;
    Ok(Json(asker.host().write(move |tx| tx.start_local(session, &levels, clock)).await?.game.id()))
}

/// A new game has no moves yet, so one that goes on from some starts from their position.
fn from_here(session: Session) -> Result<Session> {
    if session.plies().is_empty() {
        return Ok(session);
    }
    let variant = session.variant();
    variant.read_fen(&session.fen()).and_then(|setup| Session::new(variant, setup)).map_err(Error::BadSetup)
}

pub async fn add_file(asker: Asker, Json(source): Json<String>) -> Result<Json<VariantView>> {
    Ok(Json(VariantView::of(asker.language, &asker.host().add_local_file(source).await?)))
}

pub async fn remove_game(asker: Asker, Path(id): Path<GameId>) -> Result<StatusCode> {
    asker.caller_in(id).await?;
    asker.host().write(move |tx| tx.remove_local_game(id)).await?;
    asker.site.rooms.refresh(id, []);
    Ok(StatusCode::NO_CONTENT)
}

pub async fn remove_file(asker: Asker, Path(id): Path<String>) -> Result<StatusCode> {
    asker.host().write(move |tx| tx.remove_local_file(&id)).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn remove_study(asker: Asker, Path(id): Path<StudyId>) -> Result<StatusCode> {
    asker.host().write(move |tx| tx.remove_study(&Caller::at_screen(Seat::First), id)).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Keeps a PGN file. Returns its id, and a line for each of its games.
pub async fn import(asker: Asker, file: Bytes) -> Result<Json<(StudyId, Vec<String>)>> {
    let upload = asker.host().keep_upload(&Caller::at_screen(Seat::First), file.into()).await?;
    asker
        .work(move |language| {
            Ok(Json((upload.id, upload.games.iter().map(|tags| text::tags_in_brief(language, tags)).collect())))
        })
        .await
}

/// Makes a study of one of them.
pub async fn open_imported(asker: Asker, Path((id, index)): Path<(StudyId, usize)>) -> Result<Json<StudyView>> {
    let (caller, reader) = (Caller::at_screen(Seat::First), text::reader(asker.language));
    let study = asker.host().study_upload(&caller, id, index, reader).await?;
    asker.work(move |language| Ok(Json(StudyView::of(language, &study, true)))).await
}

/// The finished games, as one file.
pub async fn export_all(asker: Asker) -> Result<String> {
    let mut ids = asker.host().shelf(&asker.visiting(Caller::at_screen(Seat::First)), Shelf::All).await?;
    ids.reverse();
    let games = asker.host().listed_games(ids).await?;
    asker.work(move |_| Ok(text::pgn_of_games(&games))).await
}

#[derive(Deserialize)]
pub struct PuzzleRequest {
    variant: String,
    /// Where this tab stands, which another may since have changed.
    progress: Option<PuzzleProgress>,
    #[serde(flatten)]
    step: PuzzleStep,
    #[serde(flatten)]
    look: Look,
}

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
enum PuzzleStep {
    /// The tab's own puzzle, or else the unsolved one if it is of this game, or else the next.
    Open,
    /// Without a move, it shows the solution.
    Try { r#move: Option<String>, serial: u32 },
}

pub async fn puzzle(asker: Asker, Json(request): Json<PuzzleRequest>) -> Result<Json<PuzzleView>> {
    let (host, caller) = (asker.host(), &Caller::at_screen(Seat::First));
    let variant = source::variant(&asker.site, &request.variant).await?;
    let variant = host.write(move |tx| tx.keep_local_rules(&variant).map(|_| variant)).await?;
    let serial = if let PuzzleStep::Try { serial, .. } = request.step { Some(serial) } else { None };
    let unsolved = host.open_puzzle(caller, serial).await.ok().filter(|it| *it.session.variant() == variant);
    let mut state = match (unsolved, request.progress) {
        (Some(unsolved), progress) if serial.is_some() || progress.is_none() => unsolved,
        (_, Some(progress)) => host.resume_puzzle(variant, progress).await?,
        _ if serial.is_some() => return Err(Refusal::PuzzleClosed.into()),
        _ => host.set_puzzle(caller, Some(variant)).await?,
    };
    if let PuzzleStep::Try { r#move, .. } = request.step {
        state = host.try_puzzle(caller, Some(state.row.serial), r#move, text::reader(asker.language)).await?;
    }
    asker.work(move |language| Ok(Json(PuzzleView::of(language, &state, &request.look)))).await
}
