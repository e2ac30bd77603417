//! Adding and managing a server's own games.

use crate::discord::common::parts::{confirm, paging};
use crate::discord::transport::markdown;
use crate::discord::transport::message::{Button, Message};
use crate::discord::{ButtonId, learning};
use crate::engine::Variant;
use crate::engine::rules::file::MAX_BYTES;
use crate::game::variant_key;
use crate::host::{Draft, MAX_SERVER_GAMES};
use crate::language::Language;
use crate::rulebook;
use crate::store::ServerGame;
use crate::text::{self, as_markdown, say};
use crate::theme::Theme;

/// A menu holds no more.
const GAMES_LISTED: usize = 25;

pub fn list(language: Language, games: &[ServerGame]) -> Message {
    let mut games: Vec<&ServerGame> = games.iter().collect();
    games.sort_by_key(|game| game.is_retired);
    games.truncate(GAMES_LISTED);
    let line = |game: &&ServerGame| {
        let title = as_markdown(&text::translated(language, &game.title));
        if game.is_retired { say!(language, "own-game-retired", title) } else { format!("- {title}") }
    };
    let heading = if games.is_empty() { say!(language, "own-games-none") } else { say!(language, "own-games-heading") };
    let advice =
        say!(language, "own-games-how-to-add", kibibytes = MAX_BYTES / 1024, max_server_games = MAX_SERVER_GAMES);
    let choices = |id: fn(String) -> ButtonId, retired_too: bool| -> Vec<Button> {
        let offered = games.iter().filter(|game| retired_too || !game.is_retired);
        offered.map(|game| Button::new(text::translated(language, &game.title), id(game.key.clone()))).collect()
    };
    Message::lines([heading].into_iter().chain(games.iter().map(line)).chain([advice]))
        .with_menu(&say!(language, "menu-download-game"), &choices(ButtonId::GameFile, true))
        .with_menu(&say!(language, "menu-retire-game"), &choices(ButtonId::AskRetire, false))
}

/// Its rule pages, which begin with its start and go on to its pieces' moves.
pub fn draft(language: Language, draft: &Draft, page: usize, theme: Theme) -> Message {
    let pages = rulebook::pages(language, &draft.variant);
    let (page, id) = (page.min(pages.len() - 1), |page| ButtonId::Draft(draft.id, page));
    let question = if draft.is_update {
        say!(language, "own-game-confirm-update")
    } else {
        say!(language, "own-game-confirm-adding")
    };
    let answers = [
        Button::new(say!(language, "button-confirm"), ButtonId::Adopt(draft.id)).agreeing(),
        Button::new(say!(language, "button-cancel"), ButtonId::Dismiss),
    ];
    learning::rule_page(language, &draft.variant, &pages, page, theme, id)
        .preceded_by(&question)
        .with_buttons(paging(language, page, pages.len(), id).chain(answers))
}

pub fn adopted(language: Language, Draft { variant, is_update, .. }: &Draft) -> Message {
    let title = markdown::title(language, variant);
    let done =
        if *is_update { say!(language, "own-game-updated", title) } else { say!(language, "own-game-added", title) };
    Message::new(done + " " + &say!(language, "own-game-where")).with_buttons([Button::new(
        say!(language, "button-try-own-game"),
        ButtonId::About(variant_key(variant)),
    )
    .main()])
}

pub fn file(language: Language, variant: &Variant) -> Message {
    let source = variant.source().unwrap_or_default().as_bytes().to_vec();
    let words = say!(language, "own-game-file", title = markdown::title(language, variant));
    Message::new(words).with_file(&format!("{}.toml", variant.id()), source, &say!(language, "own-game-file-alt"))
}

pub fn too_large(language: Language) -> String {
    say!(language, "own-game-too-large", kibibytes = MAX_BYTES >> 10)
}

pub fn confirm_retiring(language: Language, game: ServerGame) -> Message {
    let title = as_markdown(&text::translated(language, &game.title));
    confirm(language, say!(language, "own-game-confirm-retiring", title), ButtonId::Retire(game.key))
}
