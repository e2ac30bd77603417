//! A game's moves: as pages of text, as a PGN file, and as a GIF.

use crate::discord::ButtonId;
use crate::discord::common::parts::{self, heading, page_number, paging, view};
use crate::discord::transport::message::Message;
use crate::engine::Seat;
use crate::engine::notation::pgn;
use crate::game::{HostedGame, Settings, State, UserId};
use crate::language::Language;
use crate::picture;
use crate::text::{self, say, verdict};

/// Twenty rounds of three long moves still leave room for the rest.
const PAGE_ROUNDS: usize = 20;

pub fn history(language: Language, game: &HostedGame, page: usize) -> Message {
    let moves: Vec<_> = game.session().plies().iter().zip(text::history(language, game.session())).collect();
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
    let top = [heading(language, game) + &page_number(language, page, pages), parts::seats(language, game)];
    let lines = top.into_iter().chain(shown).chain([status(language, game)]);
    Message::lines(lines).with_buttons(paging(language, page, pages, |page| ButtonId::History(game.id(), page)))
}

fn status(language: Language, game: &HostedGame) -> String {
    match (game.state(), game.session().outcome(), game.to_move()) {
        (State::Over, Some(outcome), _) => {
            let voided = game.progress().voided.then(|| format!(" {}", say!(language, "record-voided")));
            format!("{}.{}", verdict(language, game.variant(), outcome), voided.unwrap_or_default())
        }
        (_, _, Some(seat)) => say!(language, "words-to-move", side = game.variant().seat_name(seat)),
        (State::Aside, ..) => say!(language, "record-put-aside"),
        _ => say!(language, "record-called-off"),
    }
}

fn file_name(game: &HostedGame, ending: &str) -> String {
    format!("{}-{}.{ending}", game.variant().id(), game.id())
}

pub fn export(language: Language, game: &HostedGame) -> Message {
    let file = pgn::write(game.session(), &text::pgn_heading(game));
    let record = game.session().record().join(" ");
    Message::new(format!("{} · {}", heading(language, game), status(language, game))).with_file(
        &file_name(game, "pgn"),
        file.into_bytes(),
        &say!(language, "export-alt", record),
    )
}

pub fn replay(language: Language, game: &HostedGame, user: Option<UserId>, settings: Settings) -> Message {
    let gif = picture::replay(
        game.session(),
        &view(language, game, user.and_then(|user| game.seat_of(user)).or(Some(Seat::First)), settings),
    );
    let (count, title) = (game.session().plies().len(), text::title(language, game.variant()));
    let description = say!(language, "replay-alt", count, title, status = status(language, game));
    Message::new(format!("{} · {}", heading(language, game), status(language, game)))
        .with_file(&file_name(game, "gif"), gif, &description)
        .written_in(language)
}
