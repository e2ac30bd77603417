//! A game's moves: as pages of text, as a PGN file, and as a GIF.

use super::{heading, lobby, page_number, paging, view};
use crate::discord::letter::Letter;
use crate::discord::{ButtonId, text};
use crate::notation::{self, pgn};
use crate::picture;
use crate::rules::Seat;
use crate::store::{Game, Settings, State, UserId, date_of};
use crate::text::english;
use crate::text::verdict;

/// Twenty rounds of three long moves still leave room for the rest.
const PAGE_ROUNDS: usize = 20;

pub fn history(game: &Game, page: usize) -> Letter {
    let moves: Vec<_> = game.session.plies().iter().zip(notation::history(&game.session)).collect();
    let rounds: Vec<_> = moves.chunk_by(|a, b| a.0.round == b.0.round).collect();
    let pages = rounds.len().div_ceil(PAGE_ROUNDS).max(1);
    let page = page.min(pages - 1);
    let shown = rounds.iter().skip(page * PAGE_ROUNDS).take(PAGE_ROUNDS).map(|round| {
        let moves: Vec<String> = round.iter().map(|(_, text)| format!("`{text}`")).collect();
        // The escape keeps Discord from renumbering the lines as a list.
        format!("{}\\. {}", round[0].0.round, moves.join(" "))
    });
    let top = [heading(game) + &page_number(page, pages), lobby::seats(game)];
    let lines = top.into_iter().chain(shown).chain([standing(game)]);
    Letter::lines(lines).with_buttons(paging(page, pages, |page| ButtonId::History(game.id, page)))
}

fn standing(game: &Game) -> String {
    match (game.state, game.session.outcome(), game.to_move()) {
        (State::Over, Some(outcome), _) => {
            format!(
                "{}.{}",
                verdict(game.variant(), outcome),
                if game.voided { " A moderator voided the game." } else { "" }
            )
        }
        (_, _, Some(seat)) => format!("{} to move.", game.variant().seat_title(seat)),
        (State::Aside, ..) => "The game is put aside.".to_owned(),
        _ => "The game was called off, with no result.".to_owned(),
    }
}

fn file_name(game: &Game, ending: &str) -> String {
    format!("{}-{}.{ending}", game.variant().id, game.id)
}

pub fn export(game: &Game) -> Letter {
    let tags = [
        ("Event", format!("{} game {}", if game.terms.rated { "Rated" } else { "Casual" }, game.id)),
        ("Site", "Discord".to_owned()),
        ("Date", date_of(game.created_at).strftime("%Y.%m.%d").to_string()),
        ("Round", "-".to_owned()),
    ];
    let names = game.chairs.iter().map(text::raw_name).collect();
    let file = pgn::write(
        &game.session,
        &pgn::Heading { names, tags: tags.map(|(name, value)| (name.to_owned(), value)).into(), clocks: Vec::new() },
    );
    let record = game.session.record().join(" ");
    Letter::new(format!("{} · {}", heading(game), standing(game))).with_file(
        &file_name(game, "pgn"),
        file.into_bytes(),
        &format!("Moves: {record}"),
    )
}

pub fn replay(game: &Game, user: UserId, settings: Settings) -> Letter {
    let gif = picture::replay(&game.session, &view(game, game.seat_of(user).or(Some(Seat::First)), settings));
    let moves = english::count(game.session.plies().len() as i64, "move");
    let description = format!("An animation of {moves} of {}. {}", game.variant().title, standing(game));
    Letter::new(format!("{} · {}", heading(game), standing(game))).with_file(&file_name(game, "gif"), gif, &description)
}
