//! What a board offers once its game has ended.

use serde::Serialize;

use super::news::name;
use crate::engine::Level;
use crate::game::{Action, GameId, State};
use crate::host::{GameView, Sequel};
use crate::language::Language;
use crate::text::{self, say};

#[derive(Default, Serialize)]
pub struct SequelView {
    words: Option<String>,
    step: Option<NextStep>,
    /// After a win against the computer at this screen.
    next_level: Option<u8>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum NextStep {
    /// A rematch can be asked for.
    Offer,
    Answer,
    Wait,
    Rematch {
        game: GameId,
    },
    Round {
        game: GameId,
    },
}

impl SequelView {
    /// Unless the viewer's link `leads_on`, they could not open another game.
    pub fn of(language: Language, view: &GameView, sequel: Option<&Sequel>, leads_on: bool) -> Self {
        let (game, own) = (&view.game, view.seat.and_then(|seat| view.game.occupant(seat).player()));
        let is_local = game.place().is_screen();
        let (words, step) = match sequel {
            None if view.actions.contains(&Action::Rematch) || (is_local && game.allows_rematch()) => {
                (None, Some(NextStep::Offer))
            }
            None => (None, None),
            Some(Sequel::Rematch(next)) if next.state() == State::Lobby => {
                match own.and_then(|own| next.seat_of_player(own.id)) {
                    Some(seat) if next.occupant(seat).is_seated() => {
                        (Some(say!(language, "web-own-rematch")), Some(NextStep::Wait))
                    }
                    seat => {
                        let asker = next.origin().creator.and_then(|id| game.seat_of_player(id));
                        let player = asker.map(|seat| name(language, game, seat)).unwrap_or_default();
                        let words = text::capitalised(&say!(language, "web-rematch-offered", player));
                        (Some(words), seat.filter(|_| next.place().exists()).map(|_| NextStep::Answer))
                    }
                }
            }
            Some(Sequel::Rematch(next)) => {
                let step = (own.is_some() || is_local).then(|| NextStep::Rematch { game: next.id() });
                (Some(say!(language, "web-rematch-begun")), step)
            }
            Some(Sequel::NextRound(games)) => match view.seat.map(|seat| games[seat.index()]) {
                Some(Some(game)) => (Some(say!(language, "web-next-round")), Some(NextStep::Round { game })),
                Some(None) => (Some(say!(language, "web-awaiting-round")), None),
                None => (None, None),
            },
        };
        let next_level = game.next_level().filter(|_| is_local && sequel.is_none()).map(Level::get);
        Self { words, step: step.filter(|_| leads_on), next_level }
    }
}
