//! Adding and managing a server's own games.

use super::learn;
use super::parts::paging;
use crate::discord::client::UploadError;
use crate::discord::message::{Button, Message};
use crate::discord::{ButtonId, markdown};
use crate::game::variant_key;
use crate::host::{Draft, MAX_SERVER_GAMES};
use crate::rulebook;
use crate::rules::Variant;
use crate::rules::file::MAX_BYTES;
use crate::store::ServerGame;
use crate::text::as_markdown;
use crate::theme::Theme;

/// A menu holds no more.
const GAMES_LISTED: usize = 25;

pub fn list(games: &[ServerGame]) -> Message {
    let mut games: Vec<&ServerGame> = games.iter().collect();
    games.sort_by_key(|game| game.is_retired);
    games.truncate(GAMES_LISTED);
    let line = |game: &&ServerGame| {
        format!("- {}{}", as_markdown(&game.title), if game.is_retired { " (retired)" } else { "" })
    };
    let heading =
        if games.is_empty() { "This server has no games of its own yet." } else { "**This server's own games**" };
    let advice = format!(
        "-# To add one, give `/admin games` a `file` of up to {} KiB, or an `example`. A file with the id of one of these \
         updates it. There is room for {MAX_SERVER_GAMES}.",
        MAX_BYTES / 1024
    );
    let choices = |id: fn(String) -> ButtonId, retired_too: bool| -> Vec<Button> {
        let offered = games.iter().filter(|game| retired_too || !game.is_retired);
        offered.map(|game| Button::new(&game.title, id(game.key.clone()))).collect()
    };
    Message::lines([heading.to_owned()].into_iter().chain(games.iter().map(line)).chain([advice]))
        .with_menu("Download a game's file", &choices(ButtonId::GameFile, true))
        .with_menu("Retire a game", &choices(ButtonId::AskRetire, false))
}

/// Its rule pages, which begin with its start and go on to its pieces' moves.
pub fn draft(draft: &Draft, page: usize, theme: Theme) -> Message {
    let pages = rulebook::pages(&draft.variant);
    let (page, id) = (page.min(pages.len() - 1), |page| ButtonId::Draft(draft.id, page));
    let question = if draft.is_update {
        "**Confirm** updates this server's game. Games that have begun keep their rules."
    } else {
        "**Confirm** adds this game to this server."
    };
    let answers =
        [Button::new("Confirm", ButtonId::Adopt(draft.id)).agreeing(), Button::new("Cancel", ButtonId::Dismiss)];
    learn::rule_page(&draft.variant, &pages, page, theme, id)
        .preceded_by(question)
        .with_buttons(paging(page, pages.len(), id).chain(answers))
}

pub fn adopted(Draft { variant, is_update, .. }: &Draft) -> Message {
    let (title, done) = (markdown::title(variant), if *is_update { "updated" } else { "added" });
    Message::new(format!("**{title}** is {done}. Everyone here finds it in `/play`, `/rules` and `/help`."))
        .with_buttons([Button::new("Try it", ButtonId::About(variant_key(variant))).main()])
}

pub fn file(variant: &Variant) -> Message {
    let source = variant.source().unwrap_or_default().as_bytes().to_vec();
    let words =
        format!("The file of **{}**. Change it and upload it again to update the game.", markdown::title(variant));
    Message::new(words).with_file(&format!("{}.toml", variant.id()), source, "A game file, in TOML.")
}

pub fn retiring_question(variant: &Variant) -> String {
    format!(
        "Retire **{}**? No new game of it will start. Its live games go on, and its records stay. \
         If it was never played its file is deleted, so download that first.",
        markdown::title(variant)
    )
}

pub fn bad_upload(error: UploadError) -> Message {
    Message::new(match error {
        UploadError::TooLarge => format!(
            "A game file has at most {} KiB. Shorten its prose, or inherit from another game.",
            MAX_BYTES / 1024
        ),
        UploadError::ForeignHost => {
            "That file isn't on one of Discord's own file hosts, and I fetch from no other.".to_owned()
        }
        UploadError::Unreachable => "I couldn't fetch that file from Discord. Please upload it again.".to_owned(),
    })
}
