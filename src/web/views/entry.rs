//! One of the visitor's games, in the list on the first page.

use serde::Serialize;

use super::perspective::Perspective;
use crate::engine::Seat;
use crate::game::{GameId, HostedGame, Occupant, PlayerId};
use crate::language::Language;
use crate::picture::{Drawing, Theme};
use crate::text::{self, say};

#[derive(Serialize)]
pub struct GameEntry {
    id: GameId,
    title: String,
    rivals: String,
    standing: String,
    is_own_turn: bool,
    /// These two in milliseconds since 1970.
    ended_at: Option<i64>,
    deadline: Option<i64>,
    picture: Option<Drawing>,
}

impl GameEntry {
    /// Without a `viewer` it is for the screen. It gets a picture if it has a theme.
    pub fn of(language: Language, game: &HostedGame, viewer: Option<PlayerId>, theme: Option<Theme>) -> Self {
        let (session, variant) = (game.session(), game.variant());
        let people: Vec<Seat> = game.seats().filter(|&seat| game.occupant(seat).player().is_some()).collect();
        let own = viewer.map_or(<[Seat; 1]>::try_from(people).ok().map(|[only]| only), |id| game.seat_of_player(id));
        let standing = match (session.outcome(), game.to_move()) {
            (Some(outcome), _) => {
                let how = text::outcome_phrase(language, outcome);
                match outcome.winner().zip(own) {
                    Some((winner, own)) if winner == own => say!(language, "web-you-won", how),
                    Some(_) => say!(language, "web-computer-won", how),
                    None => text::verdict(language, variant, outcome),
                }
            }
            (None, Some(seat)) if own == Some(seat) => say!(language, "page-your-move"),
            (None, Some(seat)) => {
                say!(language, "web-standing", side = variant.seat_name(seat), round = session.round())
            }
            (None, None) => say!(language, "web-called-off"),
        };
        let rivals = game.seats().filter(|&seat| Some(seat) != own).map(|seat| game.occupant(seat));
        let is_named = |it: &&Occupant| viewer.is_some() || it.player().is_none();
        let mut rivals: Vec<String> = rivals.filter(is_named).map(|it| text::occupant_name(language, it)).collect();
        rivals.dedup();
        let scene = || Perspective::new(language, own.unwrap_or(Seat::First)).scene(session);
        Self {
            id: game.id(),
            title: text::title(language, variant),
            rivals: if rivals.is_empty() { say!(language, "web-one-screen") } else { text::list(language, rivals) },
            standing,
            is_own_turn: own.is_some() && game.to_move() == own,
            ended_at: game.progress().ended_at.map(|at| at.millis()),
            deadline: game.deadline().filter(|_| viewer.is_some() && game.to_move() == own).map(|at| at.millis()),
            picture: theme.map(|theme| scene().thumbnail(theme)),
        }
    }
}
