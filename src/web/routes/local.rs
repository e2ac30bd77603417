//! What only `oddboard web` does: starting games, taking files, and puzzles.

use axum::Json;
use axum::body::Bytes;
use axum::extract::Path;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};

use super::source::{self, PositionSource};
use crate::engine::notation::pgn::{self, Collection, Options};
use crate::engine::{Level, Seat, Session, Setup, Variant};
use crate::game::GameId;
use crate::host::{Caller, Refusal};
use crate::text;
use crate::web::error::{Error, Result};
use crate::web::site::Asker;
use crate::web::views::{Look, PuzzleView, VariantView};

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

#[derive(Serialize)]
pub struct Imported {
    variant: String,
    fen: Option<String>,
    layout: Option<String>,
    moves: Vec<String>,
}

/// The first game of a PGN file, as a source for the study board.
pub async fn import(asker: Asker, file: Bytes) -> Result<Json<Imported>> {
    let known = source::variants(&asker.site).await?;
    let open = move |language| {
        let text = pgn::decode(&file).map_err(Error::BadPgn)?.text;
        let games = Collection::new(&text);
        let is_named = |variant: &Variant| games.variant_tag(0).is_some_and(|name| pgn::is_name_of(&name, variant));
        let options =
            Options { reader: text::reader(language), variant: known.into_iter().find(is_named), ..Options::default() };
        games.open_with(0, &options).map_err(Error::BadPgn)
    };
    let session = asker.work(open).await?.session;
    let (fen, layout) = match session.setup() {
        Setup::Array => (None, None),
        Setup::Layout(layout) => (None, Some(layout.to_string())),
        Setup::Fen(fen) => (Some(fen.to_string()), None),
    };
    let rules = session.variant().clone();
    let variant = asker.host().write(move |tx| tx.keep_local_rules(&rules)).await?;
    Ok(Json(Imported { variant, fen, layout, moves: session.record() }))
}

#[derive(Deserialize)]
pub struct PuzzleRequest {
    #[serde(flatten)]
    step: PuzzleStep,
    #[serde(flatten)]
    look: Look,
}

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
enum PuzzleStep {
    /// The unsolved puzzle if it is of this game, or else the next.
    Open { variant: String },
    /// Without a move, it shows the solution.
    Try { r#move: Option<String>, serial: u32 },
}

pub async fn puzzle(asker: Asker, Json(request): Json<PuzzleRequest>) -> Result<Json<PuzzleView>> {
    let (host, caller) = (asker.host(), &Caller::at_screen(Seat::First));
    let state = match request.step {
        PuzzleStep::Try { r#move, serial } => {
            host.try_puzzle(caller, Some(serial), r#move, text::reader(asker.language)).await?
        }
        PuzzleStep::Open { variant } => {
            let variant = source::variant(&asker.site, &variant).await?;
            match host.open_puzzle(caller, None).await {
                Ok(unsolved) if *unsolved.session.variant() == variant => unsolved,
                _ => {
                    let variant = host.write(move |tx| tx.keep_local_rules(&variant).map(|_| variant)).await?;
                    host.set_puzzle(caller, Some(variant)).await?
                }
            }
        }
    };
    asker.work(move |language| Ok(Json(PuzzleView::of(language, &state, &request.look)))).await
}
