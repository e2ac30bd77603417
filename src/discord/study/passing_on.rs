//! Bringing a game into a study, and taking a position out: to the channel, to a new game, or as a file.

use super::parts::{button, heading, moves_since, view};
use crate::discord::ButtonId;
use crate::discord::common::parts::{page_number, paging};
use crate::discord::transport::button::StudyAct;
use crate::discord::transport::markdown;
use crate::discord::transport::message::{Button, Message};
use crate::engine::Level;
use crate::engine::rules::Game as _;
use crate::game::{Moment, StudyId};
use crate::host::{Caller, MAX_UPLOAD_BYTES, Study, Upload};
use crate::language::Language;
use crate::picture::{self, View};
use crate::text;
use crate::text::say;

/// Four menus' worth, which leaves a row for the other pages.
const PAGE_GAMES: usize = 100;
/// The moves that a shared position is posted with.
const MOVES_SHARED: usize = 6;

pub fn too_large(language: Language) -> String {
    say!(language, "upload-too-large", kibibytes = MAX_UPLOAD_BYTES >> 10)
}

pub fn choose_game(language: Language, upload: &Upload, page: usize) -> Message {
    let pages = upload.games.len().div_ceil(PAGE_GAMES).max(1);
    let page = page.min(pages - 1);
    let choice = |(index, tags): (usize, &Vec<(String, String)>)| {
        Button::new(
            format!("{}. {}", index + 1, markdown::plain(&text::tags_in_brief(language, tags))),
            ButtonId::UploadedGame(upload.id, index),
        )
    };
    let choices: Vec<Button> =
        upload.games.iter().enumerate().skip(page * PAGE_GAMES).take(PAGE_GAMES).map(choice).collect();
    Message::new(say!(language, "upload-which-game", count = upload.games.len()) + &page_number(language, page, pages))
        .with_menu(&say!(language, "menu-uploaded-game"), &choices)
        .with_buttons(paging(language, page, pages, |page| ButtonId::Upload(upload.id, page)))
}

/// It names nobody but whoever shares it, since its readers may not be able to see the game.
pub fn shared(language: Language, study: &Study, id: StudyId, by: &Caller) -> Message {
    let session = &study.session;
    let (name, title) = (markdown::escape(&by.names.display), markdown::title(language, session.variant()));
    let moves = moves_since(language, session, session.plies().len().saturating_sub(MOVES_SHARED));
    let words = if moves.is_empty() {
        say!(language, "shared-start", name, title)
    } else {
        say!(language, "shared-line", name, title, moves)
    };
    Message::new(words)
        .written_in(language)
        .with_picture("board", picture::board(session, &View { names: Vec::new(), ..view(language, study) }))
        .with_buttons([Button::new(say!(language, "button-study"), ButtonId::Shared(id)).main()])
}

pub fn choose_rival(language: Language, study: &Study, in_server: bool) -> Message {
    let session = &study.session;
    let side = session.variant().seat_name(session.position().turn());
    let mut lines = vec![
        heading(language, study, say!(language, "study-play-from-here")),
        say!(language, "study-against-whom", side),
    ];
    lines.push(say!(language, "study-fen-for-play", fen = session.fen()));
    let level = |level: Level| {
        button(study, say!(language, "button-level", level = level.get()), StudyAct::Play(Some(level.get())))
    };
    let anyone = in_server.then(|| button(study, say!(language, "button-anyone-here"), StudyAct::Play(None)).main());
    Message::lines(lines)
        .with_menu(&say!(language, "menu-computer"), &(1..).map_while(Level::new).map(level).collect::<Vec<_>>())
        .with_buttons(anyone.into_iter().chain([button(study, say!(language, "button-back"), StudyAct::Show)]))
}

/// The secret follows a `#`, and the angle brackets keep Discord from fetching the page.
pub fn link(language: Language, url: &str, id: StudyId, (secret, expires_at): (String, Moment)) -> Message {
    Message::lines([
        format!("**[{}](<{url}/studies/{id}#{secret}>)**", say!(language, "link-to-study")),
        format!(
            "-# {} {}",
            say!(language, "link-can-study", when = markdown::relative(expires_at)),
            say!(language, "link-renewal")
        ),
    ])
}

/// The text is the FEN alone, since a phone copies a message whole.
pub fn export(language: Language, study: &Study) -> Message {
    let (name, file) = (format!("{}-study.pgn", study.session.variant().id()), text::study_pgn(study));
    Message::new(format!("`{}`", study.session.fen())).with_file(
        &name,
        file.into_bytes(),
        &say!(language, "study-export-alt"),
    )
}
