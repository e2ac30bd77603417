//! The pages of the help and of the rules.

use crate::discord::ButtonId;
use crate::discord::common::parts::{page_number, paging, rules_button};
use crate::discord::transport::button::Turn;
use crate::discord::transport::markdown;
use crate::discord::transport::message::{Button, Message};
use crate::engine::{Seat, Session, Variant};
use crate::game::variant_key;
use crate::language::Language;
use crate::picture::{self, Theme, View};
use crate::rulebook::{self, Page};
use crate::store::ServerGame;
use crate::text::{self, as_markdown, say, title, translated};

/// Beyond this many, a server's own games are named by their buttons alone, so that the commands still fit.
const OWN_GAMES_DESCRIBED: usize = 3;

/// What a page's heading and footer leave of a message. Only a server's own prose can be longer.
const PAGE_LENGTH: usize = 1750;

/// The number of its heading in the help.
fn group(game: &Variant) -> usize {
    match game.rules() {
        None => 0,
        Some(_) if game.seats().len() > 2 => 2,
        Some(rules) if rules.board.is_triangular() => 1,
        Some(_) => 3,
    }
}

fn hosted_by_group() -> Vec<&'static Variant> {
    let mut hosted: Vec<&Variant> = Variant::all().iter().collect();
    hosted.sort_by_key(|game| group(game));
    hosted
}

pub fn help(language: Language, own: &[ServerGame]) -> Message {
    let hosted = hosted_by_group();
    let own: Vec<&ServerGame> = own.iter().filter(|game| !game.is_retired).collect();
    let mut buttons: Vec<Button> =
        hosted.iter().map(|game| Button::new(title(language, game), ButtonId::About(variant_key(game)))).collect();
    buttons[0] = buttons[0].clone().main();
    buttons.extend(
        own.iter().map(|game| Button::new(translated(language, &game.title), ButtonId::About(game.key.clone()))),
    );
    Message::new(help_text(language, &hosted, &own)).with_buttons(buttons)
}

fn help_text(language: Language, hosted: &[&Variant], own: &[&ServerGame]) -> String {
    let mut lines =
        vec![say!(language, "help-welcome"), say!(language, "help-start", game = title(language, hosted[0]))];
    for games in hosted.chunk_by(|a, b| group(a) == group(b)) {
        lines.push(format!("**{}**", say!(language, "help-group", group = group(games[0]))));
        lines.extend(games.iter().map(|game| {
            let (game, summary) = (title(language, game), translated(language, game.summary()));
            format!("- {}", say!(language, "help-game", game, summary))
        }));
    }
    lines.extend((!own.is_empty()).then(|| format!("**{}**", say!(language, "help-own"))));
    let described = own.iter().take(OWN_GAMES_DESCRIBED);
    lines.extend(described.map(|game| {
        let words = format!("{}, {}", translated(language, &game.title), translated(language, &game.summary));
        format!("- {}", markdown::clip(&as_markdown(&words), 90))
    }));
    lines.extend((own.len() > OWN_GAMES_DESCRIBED).then(|| format!("- {}", say!(language, "help-more"))));
    lines.push(say!(language, "help-commands"));
    lines.join("\n")
}

pub fn about(language: Language, game: &Variant, theme: Theme, is_in_server: bool) -> Message {
    let key = || variant_key(game);
    let picture = picture::board(
        &Session::dealt(game, 0),
        &View { facing: Some(Seat::First), theme, language, ..View::default() },
    );
    let buttons = [
        Some(Button::new(say!(language, "button-about-practise"), ButtonId::Practise(key())).agreeing()),
        is_in_server.then(|| Button::new(say!(language, "button-about-seek"), ButtonId::Seek(key())).main()),
        Some(rules_button(language, game)),
        Some(Button::new(say!(language, "button-about-puzzle"), ButtonId::Puzzle(Some(key())))),
        Some(Button::new(say!(language, "button-back"), ButtonId::Help)),
    ];
    let summary = text::about(game, &translated(language, game.summary()));
    let about = say!(language, "about-game", players = game.seats().len(), summary);
    let words = format!("### {}\n{about}", markdown::title(language, game));
    Message::new(words).with_picture("board", picture).with_buttons(buttons.into_iter().flatten())
}

pub fn rules(language: Language, game: &Variant, page: usize, theme: Theme) -> Message {
    let pages = rulebook::pages(language, game);
    let (page, id) = (page.min(pages.len() - 1), |page| ButtonId::Rules(variant_key(game), page));
    let exercise = ButtonId::Pick(Turn::Exercise(variant_key(game), page, None));
    let more = [
        pages[page].exercise(game).map(|_| Button::new(say!(language, "button-exercise"), exercise).agreeing()),
        Some(Button::new(say!(language, "button-try-game"), ButtonId::About(variant_key(game)))),
        pages[page].related.map(|other| Button::new(title(language, other), ButtonId::About(variant_key(other)))),
    ];
    rule_page(language, game, &pages, page, theme, id)
        .with_buttons(paging(language, page, pages.len(), id).chain(more.into_iter().flatten()))
}

/// One of a game's pages, with a menu of them all.
pub fn rule_page(
    language: Language,
    game: &Variant,
    pages: &[Page],
    number: usize,
    theme: Theme,
    id: impl Fn(usize) -> ButtonId,
) -> Message {
    let page = &pages[number];
    let contents: Vec<Button> =
        pages.iter().enumerate().map(|(number, page)| Button::new(&page.title, id(number))).collect();
    let footer = format!("-# {}{}", say!(language, "rules-footer"), page_number(language, number, pages.len()));
    let message =
        Message::lines([heading(language, game, &page.title), markdown::clip(&page.text, PAGE_LENGTH), footer])
            .with_menu(&say!(language, "menu-rule-pages"), &contents);
    match page.picture(theme) {
        Some(picture) => message.with_picture("rules", picture),
        None => message,
    }
}

/// Of a rule page, and of its exercise.
pub(super) fn heading(language: Language, game: &Variant, page_title: &str) -> String {
    let (game, title) = (markdown::title(language, game), text::about(game, page_title));
    format!("### {}", say!(language, "rules-heading", game, title))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_help_fits_a_message_in_every_language_beside_a_servers_longest_games() {
        let game = ServerGame { key: String::new(), title: "t".repeat(40), summary: "s".repeat(58), is_retired: false };
        for language in Language::ALL {
            let length = help_text(language, &hosted_by_group(), &[&game; 10]).encode_utf16().count();
            assert!(length <= 2000, "{length} in {language:?}");
        }
    }
}
