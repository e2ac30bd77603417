//! A game's board, as a stream of server-sent events.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::{Path, Query};
use axum::response::IntoResponse;
use axum::response::sse::{Event, Sse};
use futures_util::stream;
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use crate::game::{GameId, Player};
use crate::host::{self, GameView, Visitor};
use crate::pool::{Owner, Slot};
use crate::web::error::Result;
use crate::web::rooms::{Shown, Snapshot, Subscription};
use crate::web::site::{Asker, Website};
use crate::web::views::{BoardView, Look, Perspective, PositionView, TableView};

#[derive(Serialize)]
struct Frame<'a> {
    table: TableView,
    /// In the first frame.
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<BoardView>,
    /// Whenever it has changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<&'a RawValue>,
}

struct OpenBoard {
    site: Arc<Website>,
    visitor: Visitor,
    holder: Option<Player>,
    perspective: Perspective,
    first: Option<Arc<Snapshot>>,
    later: Subscription,
    /// The position that was last sent.
    shown: Option<Shown>,
    _slot: Option<Slot>,
}

pub async fn follow(asker: Asker, Path(id): Path<GameId>, Query(look): Query<Look>) -> Result<impl IntoResponse> {
    let Asker { site, visitor, language, .. } = asker;
    // No room is opened for someone who may not enter it.
    site.host.read(move |query| query.link_holder(visitor, id)).await?;
    let (slot, later, asked_at) = (site.limits.open_board(visitor)?, site.rooms.subscribe(id), Instant::now());
    let room = Arc::clone(&later.room);
    let load = move |query: &host::Query<'_>| {
        let (game, holder) = query.visit(visitor, id)?;
        Ok((holder, room.snapshot(query, game, asked_at, Vec::new())?))
    };
    let (holder, first) = site.host.read(load).await?;
    site.check_watcher(&first.game, holder.as_ref()).await?;
    let (game, settings) = (&first.game, holder.as_ref().map(|holder| holder.settings).unwrap_or_default());
    // One screen is turned to the first person, whoever is on move.
    let is_own = |player: &Player| holder.as_ref().is_none_or(|holder| holder.id == player.id);
    let own = game.seats().find(|&seat| game.occupant(seat).player().is_some_and(is_own));
    let usual = Perspective { theme: settings.theme, ..Perspective::new(language, settings.facing(own)) };
    let board = OpenBoard {
        perspective: look.at(first.game.session(), usual),
        _slot: slot,
        holder,
        first: Some(first),
        shown: None,
        site,
        visitor,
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
        self.site.check_watcher(game, self.holder.as_ref()).await.ok()?;
        let state = snapshot.shown();
        let shown = self.shown.replace(state);
        let holder = self.holder.as_ref();
        let (seat, settings) = (holder.and_then(|it| game.seat_of_player(it.id)), holder.map(|it| it.settings));
        let view =
            GameView::new(game.clone(), snapshot.ratings.clone(), seat, settings.unwrap_or_default(), snapshot.now);
        let frame = Frame {
            position: if shown == Some(state) { None } else { Some(self.position(&snapshot).await?) },
            board: shown.is_none().then(|| BoardView::of(game.session(), self.perspective)),
            table: TableView::of(self.perspective.language, &view, &snapshot, snapshot.leads_on(self.visitor)),
        };
        Some(serde_json::to_string(&frame).map(|json| Event::default().data(json)))
    }

    /// It is drawn once for all who see it alike.
    async fn position<'a>(&self, snapshot: &'a Arc<Snapshot>) -> Option<&'a RawValue> {
        let (shared, perspective) = (Arc::clone(snapshot), self.perspective);
        let draw = move || {
            let game = &shared.game;
            let view = PositionView::of(game.session(), &game.allowed_moves(), perspective);
            let has_premoves = game.allows_premoves() && !shared.is_heavy();
            to_raw_value(&if has_premoves { view.with_premoves(game, perspective) } else { view }).ok()
        };
        let drawn = async || {
            // Only a heavy position's own viewers wait for it.
            let drawn = if snapshot.is_heavy() {
                self.site.host.work(Owner::Game(snapshot.game.id()), draw).await.ok()
            } else {
                self.site.live_pool.run(move |()| draw()).await.ok()
            };
            drawn.flatten().ok_or(())
        };
        snapshot.position(perspective).get_or_try_init(drawn).await.ok().map(|json| &**json)
    }
}
