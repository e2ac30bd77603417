//! Help, and the rules.

use super::parts::{page_number, paging};
use crate::discord::button::Turn;
use crate::discord::message::{Button, Message};
use crate::discord::{ButtonId, markdown};
use crate::game::variant_key;
use crate::picture::{self, Theme, View};
use crate::rulebook::{self, Page};
use crate::rules::{Seat, Variant};
use crate::session::Session;
use crate::store::ServerGame;
use crate::text::as_markdown;

const WELCOME: &str = "### Welcome to Oddboard
I host board games that have no other home. Play in minutes or over weeks: I draw the board after every move, and ping whoever is next.";
const COMMANDS: &str = "-# **Play** `/play` `/move` `/board` `/legal` `/hint` `/draw` `/undo` `/resign`
-# **Find** `/games` `/tournament` `/puzzle` `/rules`
-# **Look back** `/history` `/replay` `/export` `/leaderboard` `/profile`
-# **You** `/settings` `/vacation` `/my-data` `/forget-me` · **Moderators** `/admin`";
const GROUPS: [&str; 4] =
    ["On coloured squares, quick to learn", "On triangles, for two", "For three", "On squares, with a king"];
/// Beyond this many, a server's own games are named by their buttons alone, so that the commands still fit.
const OWN_GAMES_DESCRIBED: usize = 3;

/// What a page's heading and footer leave of a message. Only a server's own prose can be longer.
const PAGE_LENGTH: usize = 1750;

/// Its place among the [`GROUPS`].
fn group(game: &Variant) -> usize {
    match game.rules() {
        None => 0,
        Some(_) if game.seats().len() > 2 => 2,
        Some(rules) if rules.board.is_triangular() => 1,
        Some(_) => 3,
    }
}

pub fn help(own: &[ServerGame]) -> Message {
    let mut hosted: Vec<&Variant> = Variant::all().iter().collect();
    hosted.sort_by_key(|game| group(game));
    let own: Vec<&ServerGame> = own.iter().filter(|game| !game.is_retired).collect();
    let start = format!(
        "**New here? Start with {}**, or tap any game below. You needn't know the rules: **Move** shows what is legal.",
        hosted[0].title()
    );
    let mut lines = vec![WELCOME.to_owned(), start];
    for games in hosted.chunk_by(|a, b| group(a) == group(b)) {
        lines.push(format!("**{}**", GROUPS[group(games[0])]));
        lines.extend(games.iter().map(|game| format!("- {}: {}", game.title(), game.summary())));
    }
    lines.extend((!own.is_empty()).then(|| "**This server's own**".to_owned()));
    let described = own.iter().take(OWN_GAMES_DESCRIBED);
    lines.extend(
        described.map(|game| {
            format!("- {}", markdown::clip(&as_markdown(&format!("{}, {}", game.title, game.summary)), 90))
        }),
    );
    lines.extend((own.len() > OWN_GAMES_DESCRIBED).then(|| "- and more, below".to_owned()));
    lines.push(COMMANDS.to_owned());

    let mut buttons: Vec<Button> =
        hosted.iter().map(|game| Button::new(game.title(), ButtonId::About(variant_key(game)))).collect();
    buttons[0] = buttons[0].clone().main();
    buttons.extend(own.iter().map(|game| Button::new(&game.title, ButtonId::About(game.key.clone()))));
    Message::lines(lines).with_buttons(buttons)
}

pub fn about(game: &Variant, theme: Theme, is_in_server: bool) -> Message {
    let key = || variant_key(game);
    let picture =
        picture::board(&Session::dealt(game, 0), &View { facing: Some(Seat::First), theme, ..View::default() });
    let buttons = [
        Some(Button::new("Play the computer", ButtonId::Practise(key())).agreeing()),
        is_in_server.then(|| Button::new("Find a rival", ButtonId::Seek(key())).main()),
        Some(Button::new("Rules", ButtonId::Rules(key(), 0))),
        Some(Button::new("Puzzle", ButtonId::Puzzle(Some(key())))),
        Some(Button::new("Back", ButtonId::Help)),
    ];
    let (title, summary) = (markdown::title(game), markdown::about(game, game.summary()));
    let words = format!("### {title}\nFor {} players: {summary}. The computer starts gently.", game.seats().len());
    Message::new(words).with_picture("board", picture).with_buttons(buttons.into_iter().flatten())
}

pub fn rules(game: &Variant, page: usize, theme: Theme) -> Message {
    let pages = rulebook::pages(game);
    let (page, id) = (page.min(pages.len() - 1), |page| ButtonId::Rules(variant_key(game), page));
    let exercise = ButtonId::Pick(Turn::Exercise(variant_key(game), page, None));
    let more = [
        pages[page].exercise(game).map(|_| Button::new("Exercise", exercise).agreeing()),
        Some(Button::new("Try it", ButtonId::About(variant_key(game)))),
        pages[page].related.map(|other| Button::new(other.title(), ButtonId::About(variant_key(other)))),
    ];
    rule_page(game, &pages, page, theme, id)
        .with_buttons(paging(page, pages.len(), id).chain(more.into_iter().flatten()))
}

/// One of a game's pages, with a menu of them all.
pub(super) fn rule_page(
    game: &Variant,
    pages: &[Page],
    number: usize,
    theme: Theme,
    id: impl Fn(usize) -> ButtonId,
) -> Message {
    let page = &pages[number];
    let contents: Vec<Button> =
        pages.iter().enumerate().map(|(number, page)| Button::new(&page.title, id(number))).collect();
    let heading = format!("### {}: {}", markdown::title(game), markdown::about(game, &page.title));
    let footer = format!("-# Rules{}", page_number(number, pages.len()));
    let message =
        Message::lines([heading, markdown::clip(&page.text, PAGE_LENGTH), footer]).with_menu("Go to a page", &contents);
    match page.picture(theme) {
        Some(picture) => message.with_picture("rules", picture),
        None => message,
    }
}
