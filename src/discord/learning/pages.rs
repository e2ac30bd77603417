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

/// Games that the help shows under the first of their row.
const KINDRED: [&[&str]; 4] = [
    &["katarenga", "katarenga-strict", "troika", "cornered"],
    &["tri-chess", "tri-chess-3", "triangle-3"],
    &["jester", "noris"],
    &["khatt", "khatt-48"],
];

/// The others of its row.
fn kindred(game: &Variant) -> impl Iterator<Item = &'static Variant> {
    let row = KINDRED.into_iter().filter(|row| game.is_hosted() && row.contains(&game.id())).flatten();
    row.filter_map(|id| Variant::by_id(id)).filter(move |&other| other != game)
}

fn parents() -> impl Iterator<Item = &'static Variant> {
    Variant::all().iter().filter(|game| KINDRED.iter().all(|row| !row[1..].contains(&game.id())))
}

fn about_button(language: Language, game: &Variant) -> Button {
    Button::new(title(language, game), ButtonId::About(variant_key(game)))
}

pub fn help(language: Language, own: &[ServerGame]) -> Message {
    let own: Vec<&ServerGame> = own.iter().filter(|game| !game.is_retired).collect();
    let mut buttons: Vec<Button> = parents().map(|game| about_button(language, game)).collect();
    buttons[0] = buttons[0].clone().main();
    buttons.extend(
        own.iter().map(|game| Button::new(translated(language, &game.title), ButtonId::About(game.key.clone()))),
    );
    buttons.push(Button::new(say!(language, "button-all-commands"), ButtonId::Commands));
    Message::new(help_text(language, &own)).with_buttons(buttons)
}

pub fn commands(language: Language) -> Message {
    Message::new(say!(language, "help-all-commands"))
        .with_buttons([Button::new(say!(language, "button-back"), ButtonId::Help)])
}

fn help_text(language: Language, own: &[&ServerGame]) -> String {
    let mut lines =
        vec![say!(language, "help-welcome"), say!(language, "help-start", game = title(language, &Variant::all()[0]))];
    lines.extend(parents().map(|game| {
        let others = text::list(language, kindred(game).map(|other| title(language, other)));
        let (count, summary) = (kindred(game).count(), translated(language, game.summary()));
        format!("- {}", say!(language, "help-game", game = title(language, game), summary, count, others))
    }));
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
    Message::new(words)
        .with_picture("board", picture)
        .with_buttons(buttons.into_iter().flatten())
        .with_buttons(kindred(game).map(|other| about_button(language, other)))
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
            let length = help_text(language, &[&game; 10]).encode_utf16().count();
            assert!(length <= 2000, "{length} in {language:?}");
        }
    }
}
