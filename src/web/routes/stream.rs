//! A game's board, as a stream of server-sent events.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::{Path, Query, State};
use axum::response::IntoResponse;
use axum::response::sse::{Event, Sse};
use futures_util::stream;
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use crate::board::Cell;
use crate::game::GameId;
use crate::host::{self, Present, Visitor};
use crate::rules::Seat;
use crate::theme::Theme;
use crate::web::error::Result;
use crate::web::limits::Counted;
use crate::web::rooms::{Snapshot, Subscription};
use crate::web::site::{Shared, Site};
use crate::web::views::{Board, Look, Position, Table, Viewer};

#[derive(Serialize)]
struct Frame<'a> {
    table: Table,
    /// In the first frame.
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Board>,
    /// Whenever it has changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<&'a RawValue>,
}

struct OpenBoard {
    site: Arc<Site>,
    visitor: Visitor,
    viewer: Viewer,
    facing: Seat,
    theme: Theme,
    first: Option<Arc<Snapshot>>,
    later: Subscription,
    /// The serial and the touched piece of the position that was last sent.
    shown: Option<(u32, Option<Cell>)>,
    _counted: (Counted<Visitor>, Option<Present>),
}

pub async fn follow(
    State(site): Shared,
    visitor: Visitor,
    Path(id): Path<GameId>,
    Query(look): Query<Look>,
) -> Result<impl IntoResponse> {
    // No room is opened for someone who may not enter it.
    site.host.read(move |query| query.check_visitor(visitor, id)).await?;
    let (counted, later, asked_at) = (site.limits.open_board(visitor)?, site.rooms.subscribe(id), Instant::now());
    let load = move |query: &host::Query<'_>| {
        let (game, holder) = query.visit(visitor, id)?;
        Ok((Viewer::new(&game, holder.as_ref()), Snapshot::of(query, game, asked_at)?))
    };
    let (viewer, first) = site.host.read(load).await?;
    let board = OpenBoard {
        facing: look.facing(first.game.session()).unwrap_or_else(|| viewer.facing(&first.game)),
        theme: look.theme().unwrap_or(viewer.settings.theme),
        _counted: (counted, viewer.seat.map(|seat| site.presence.enter(id, seat))),
        first: Some(first),
        shown: None,
        site,
        visitor,
        viewer,
        later,
    };
    let events = stream::unfold(board, async |mut board| Some((board.next().await?, board)));
    // The header keeps nginx from holding events back.
    Ok(([("x-accel-buffering", "no")], Sse::new(events)))
}

impl OpenBoard {
    /// Nothing, once the link has ended.
    async fn next(&mut self) -> Option<serde_json::Result<Event>> {
        let snapshot = match self.first.take() {
            Some(first) => first,
            None => self.later.next().await.filter(|snapshot| snapshot.admits(self.visitor))?,
        };
        let game = &snapshot.game;
        let state = (game.serial(), game.progress().touched);
        let shown = self.shown.replace(state);
        let frame = Frame {
            position: if shown == Some(state) { None } else { Some(self.position(&snapshot).await?) },
            board: shown.is_none().then(|| Board::of(game.session(), self.facing, self.theme)),
            table: Table::of(game, snapshot.now, &snapshot.ratings, self.viewer),
        };
        Some(serde_json::to_string(&frame).map(|json| Event::default().data(json)))
    }

    /// It is drawn once for all who see it alike.
    async fn position<'a>(&self, snapshot: &'a Arc<Snapshot>) -> Option<&'a RawValue> {
        let (shared, facing, theme) = (Arc::clone(snapshot), self.facing, self.theme);
        let draw = move |(): &mut ()| {
            to_raw_value(&Position::of(shared.game.session(), &shared.game.allowed_moves(), facing, theme)).ok()
        };
        let drawn = async || self.site.live_pool.run(draw).await.ok().flatten().ok_or(());
        snapshot.position(facing, theme).get_or_try_init(drawn).await.ok().map(|json| &**json)
    }
}
