//! Help, and the rules.

use super::parts::{page_number, paging};
use crate::discord::ButtonId;
use crate::discord::message::{Button, Message};
use crate::picture::{self, Theme, View};
use crate::rulebook;
use crate::rules::{Seat, Variant};
use crate::session::Session;

const HELP: &str = "### Welcome to Oddboard
I host board games that have no other home. Play in minutes or over weeks: I draw the board after every move, and ping whoever is next.

**Tap a game below to try it.** You don't need to know the rules, since the **Move** button shows what is legal.

**Play** `/play` `/move` `/board` `/legal` `/hint` `/draw` `/undo` `/resign`
**Find** `/games` `/tournament` `/puzzle` `/rules`
**Look back** `/history` `/replay` `/export` `/leaderboard` `/profile`
**You** `/settings` `/vacation` `/my-data` `/forget-me`
**Moderators** `/admin`";

pub fn help() -> Message {
    Message::new(HELP).with_buttons(
        Variant::all().iter().map(|game| Button::new(game.title(), ButtonId::About(game.id().to_owned()))),
    )
}

pub fn about(game: &'static Variant, theme: Theme, is_in_server: bool) -> Message {
    let id = || game.id().to_owned();
    let picture =
        picture::board(&Session::dealt(game, 0), &View { facing: Some(Seat::First), theme, ..View::default() });
    let buttons = [
        Some(Button::new("Play the computer", ButtonId::Practise(id())).agreeing()),
        is_in_server.then(|| Button::new("Find a rival", ButtonId::Seek(id())).main()),
        Some(Button::new("Rules", ButtonId::Rules(id(), 0))),
        Some(Button::new("Puzzle", ButtonId::Puzzle(Some(id())))),
        Some(Button::new("Back", ButtonId::Help)),
    ];
    let words = format!(
        "### {}\nFor {} players: {}. The computer starts gently.",
        game.title(),
        game.seats().len(),
        game.summary()
    );
    Message::new(words).with_picture("board", picture).with_buttons(buttons.into_iter().flatten())
}

pub fn rules(game: &'static Variant, page: usize, theme: Theme) -> Message {
    let pages = rulebook::pages(game);
    let number = page.min(pages.len().saturating_sub(1));
    let Some(page) = pages.get(number) else { return Message::new(game.summary()) };
    let id = |page| ButtonId::Rules(game.id().to_owned(), page);
    let contents: Vec<Button> =
        pages.iter().enumerate().map(|(number, page)| Button::new(&page.title, id(number))).collect();
    let message = Message::new(format!(
        "### {}: {}\n{}\n-# Rules{}",
        game.title(),
        page.title,
        page.text,
        page_number(number, pages.len())
    ))
    .with_buttons(paging(number, pages.len(), id).chain([Button::new("Try it", ButtonId::About(game.id().to_owned()))]))
    .with_menu("Go to a page", &contents);
    match page.picture(theme) {
        Some(picture) => message.with_picture("rules", picture),
        None => message,
    }
}
