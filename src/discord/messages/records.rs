//! A game's moves: as pages of text, as a PGN file, and as a GIF.

use std::time::Duration;

use super::lobby;
use super::parts::{heading, page_number, paging, view};
use crate::discord::ButtonId;
use crate::discord::message::Message;
use crate::game::{HostedGame, MoveTime, Settings, State, TimeControl, UserId};
use crate::notation::{self, pgn};
use crate::picture;
use crate::rules::Seat;
use crate::text::english;
use crate::text::{occupant_name, verdict};

/// Twenty rounds of three long moves still leave room for the rest.
const PAGE_ROUNDS: usize = 20;

pub fn history(game: &HostedGame, page: usize) -> Message {
    let moves: Vec<_> = game.session().plies().iter().zip(notation::history(game.session())).collect();
    let rounds: Vec<_> = moves.chunk_by(|a, b| a.0.round == b.0.round).collect();
    let pages = rounds.len().div_ceil(PAGE_ROUNDS).max(1);
    let page = page.min(pages - 1);
    let shown = rounds.iter().skip(page * PAGE_ROUNDS).take(PAGE_ROUNDS).map(|round| {
        let moves: Vec<String> = round.iter().map(|(_, text)| format!("`{text}`")).collect();
        // The escape keeps Discord from renumbering the lines as a list.
        match round[0].0.round {
            0 => moves.join(" "),
            number => format!("{number}\\. {}", moves.join(" ")),
        }
    });
    let top = [heading(game) + &page_number(page, pages), lobby::seats(game)];
    let lines = top.into_iter().chain(shown).chain([status(game)]);
    Message::lines(lines).with_buttons(paging(page, pages, |page| ButtonId::History(game.id(), page)))
}

fn status(game: &HostedGame) -> String {
    match (game.state(), game.session().outcome(), game.to_move()) {
        (State::Over, Some(outcome), _) => {
            format!(
                "{}.{}",
                verdict(game.variant(), outcome),
                if game.progress().voided { " A moderator voided the game." } else { "" }
            )
        }
        (_, _, Some(seat)) => format!("{} to move.", game.variant().seat_title(seat)),
        (State::Aside, ..) => "The game is put aside.".to_owned(),
        _ => "The game was called off, with no result.".to_owned(),
    }
}

fn file_name(game: &HostedGame, ending: &str) -> String {
    format!("{}-{}.{ending}", game.variant().id(), game.id())
}

/// As PGN's `TimeControl` tag has it, in seconds.
fn time_control_tag(control: TimeControl) -> String {
    match control {
        TimeControl::Unlimited => "-".to_owned(),
        TimeControl::PerMove(each) => format!("1/{}", each.as_secs()),
        TimeControl::Bank { initial, increment } => format!("{}+{}", initial.as_secs(), increment.as_secs()),
    }
}

pub fn export(game: &HostedGame) -> Message {
    let terms = game.terms();
    let tags = [
        ("Event", format!("{} game {}", if terms.rated { "Rated" } else { "Casual" }, game.id())),
        ("Site", "Discord".to_owned()),
        ("Date", game.origin().created_at.date().strftime("%Y.%m.%d").to_string()),
        ("Round", "-".to_owned()),
        ("TimeControl", time_control_tag(terms.time_control)),
    ];
    let bank = |time: Option<MoveTime>| {
        terms.time_control.increment().and(time).map(|time| Duration::from_secs(time.left.as_secs_f64().round() as u64))
    };
    let file = pgn::write(
        game.session(),
        &pgn::Heading {
            names: game.occupants().map(occupant_name).collect(),
            tags: tags.map(|(name, value)| (name.to_owned(), value)).into(),
            clocks: game.move_times().map(bank).collect(),
        },
    );
    let record = game.session().record().join(" ");
    Message::new(format!("{} · {}", heading(game), status(game))).with_file(
        &file_name(game, "pgn"),
        file.into_bytes(),
        &format!("Moves: {record}"),
    )
}

pub fn replay(game: &HostedGame, user: UserId, settings: Settings) -> Message {
    let gif = picture::replay(game.session(), &view(game, game.seat_of(user).or(Some(Seat::First)), settings));
    let moves = english::count(game.session().plies().len() as i64, "move");
    let description = format!("An animation of {moves} of {}. {}", game.variant().title(), status(game));
    Message::new(format!("{} · {}", heading(game), status(game))).with_file(&file_name(game, "gif"), gif, &description)
}
