//! Bringing a game into a study, and taking a position out: to the channel, to a new game, or as a file.

use super::parts::{button, heading, moves_since, view};
use crate::discord::ButtonId;
use crate::discord::common::parts::{page_number, paging};
use crate::discord::transport::button::StudyAct;
use crate::discord::transport::markdown;
use crate::discord::transport::message::{Button, Message};
use crate::engine::notation::pgn;
use crate::engine::rules::Game as _;
use crate::engine::{Level, Variant};
use crate::game::StudyId;
use crate::host::{Caller, MAX_UPLOAD_BYTES, Studied, Study, Upload};
use crate::language::Language;
use crate::picture::{self, View};
use crate::text::{pgn_heading, say, title};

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
        Button::new(format!("{}. {}", index + 1, summary(language, tags)), ButtonId::UploadedGame(upload.id, index))
    };
    let choices: Vec<Button> =
        upload.games.iter().enumerate().skip(page * PAGE_GAMES).take(PAGE_GAMES).map(choice).collect();
    Message::new(say!(language, "upload-which-game", count = upload.games.len()) + &page_number(language, page, pages))
        .with_menu(&say!(language, "menu-uploaded-game"), &choices)
        .with_buttons(paging(language, page, pages, |page| ButtonId::Upload(upload.id, page)))
}

/// `Morphy – Anderssen · 1-0 · 1858.12.28`, as far as the tags say.
fn summary(language: Language, tags: &[(String, String)]) -> String {
    let tag = |name: &str| {
        let value = markdown::plain(&tags.iter().find(|tag| tag.0.eq_ignore_ascii_case(name))?.1);
        value.contains(char::is_alphanumeric).then_some(value)
    };
    let variant = tag("Variant").and_then(|id| Variant::by_id(&id));
    let seats = variant.map_or_else(|| vec!["white".to_owned(), "black".to_owned()], |it| it.seat_names().to_vec());
    let players = seats.iter().filter_map(|seat| tag(seat)).reduce(|all, next| format!("{all} – {next}"));
    let parts = [players.or_else(|| tag("Event")), variant.map(|it| title(language, it)), tag("Result"), tag("Date")];
    parts
        .into_iter()
        .flatten()
        .reduce(|all, next| format!("{all} · {next}"))
        .unwrap_or_else(|| say!(language, "upload-no-names"))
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

/// The text is the FEN alone, since a phone copies a message whole.
pub fn export(language: Language, study: &Study) -> Message {
    let (heading, mut notes, annotations) = match &study.studied {
        Studied::Hosted(game) => (pgn_heading(game), pgn::Notes::new(), &pgn::Annotations::new()),
        Studied::Saved(saved) => (saved.opened.heading.clone(), saved.opened.notes.clone(), &saved.annotations),
    };
    let first_line = study.game_line.is_empty().then(|| study.session_at(study.tree.end_from(study.after(0))));
    let game = first_line.as_ref().unwrap_or(study.studied.session());
    pgn::write_side_lines(&mut notes, game, &study.tree, annotations);
    let (name, file) = (format!("{}-study.pgn", game.variant().id()), pgn::write_annotated(game, &heading, &notes));
    Message::new(format!("`{}`", study.session.fen())).with_file(
        &name,
        file.into_bytes(),
        &say!(language, "study-export-alt"),
    )
}
