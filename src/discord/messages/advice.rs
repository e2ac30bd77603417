//! Help with a move: where the pieces can go, the picker, and what the computer would play.

use super::news;
use super::parts::view;
use super::picker::{Picker, Step};
use crate::discord::ButtonId;
use crate::discord::button::Turn;
use crate::discord::message::{Button, Message};
use crate::game::{Event, HostedGame, Settings, UserId};
use crate::notation;
use crate::picture::{self, Marks, View};
use crate::rules::{Game as _, Move};
use crate::text::{describe, moves_of, verdict};

/// Beyond this the list would crowd out the picture, which shows them all.
const MAX_LISTED: usize = 60;

/// The moves of the seat whose turn it is: all of them, or those of one cell or kind of piece.
pub fn legal(game: &HostedGame, user: UserId, settings: Settings, piece: Option<&str>) -> Message {
    let (session, side) = (game.session(), game.variant().seat_title(game.session().position().turn()));
    let moves: Vec<Move> = piece.map_or_else(|| session.legal().to_vec(), |piece| moves_of(session, piece));
    if moves.is_empty() {
        return Message::new(format!(
            "{side} has no such piece that can move. Give its cell or its name, or leave `piece` out."
        ));
    }
    let is_own_turn = game.waits_for(user);
    let whose = if is_own_turn { "Your moves".to_owned() } else { format!("It is {side}'s turn. Their moves") };
    let listed: Vec<String> =
        moves.iter().take(MAX_LISTED).map(|&mv| format!("`{}`", notation::styled(session, mv))).collect();
    let more =
        moves.len().checked_sub(MAX_LISTED + 1).map(|more| format!(" and {} more", more + 1)).unwrap_or_default();
    let picture =
        picture::board(session, &View { marks: Marks::Reach(moves), ..view(game, game.seat_of(user), settings) });
    let picker = is_own_turn.then(|| Button::new("Move", ButtonId::Pick(Turn::Game(game.id(), game.serial()))).main());
    Message::new(format!("{whose}: {}{more}", listed.join(" "))).with_picture("board", picture).with_buttons(picker)
}

/// Against the computer it stays open, so it also leads to the menu.
pub fn picker(game: &HostedGame) -> Picker {
    let picker = Picker::for_game(game);
    if game.people_in_play().len() == 1 {
        picker.beside(Button::new("Menu", ButtonId::Menu(game.id())))
    } else {
        picker
    }
}

/// What an open picker shows after a move against the computer.
pub fn next_turn(game: &HostedGame, user: UserId) -> Message {
    let plies = game.session().plies();
    let replies =
        plies.iter().rposition(|ply| Some(ply.seat) == game.seat_of(user)).map_or(0, |own| own + 1)..plies.len();
    let mut lines = news::lines(game, &replies.map(|ply| Event::ComputerMoved { ply }).collect::<Vec<_>>());
    if game.waits_for(user) {
        return picker(game).preceded_by(lines.join("\n")).show(&Step::Start);
    }
    let outcome = game.session().outcome();
    lines.push(outcome.map_or("The computer is thinking. I'll ping you when it has moved.".to_owned(), |outcome| {
        format!("{}.", verdict(game.variant(), outcome))
    }));
    Message::lines(lines)
        .with_buttons(outcome.is_none().then(|| Button::new("Move", ButtonId::NextMove(game.id())).main()))
}

pub fn hint(game: &HostedGame, advice: Move) -> Message {
    let (session, settings) = (game.session(), game.mover().map(|mover| mover.settings).unwrap_or_default());
    let picture =
        picture::board(session, &View { marks: Marks::Advice(advice), ..view(game, game.to_move(), settings) });
    let play = ButtonId::Play(Turn::Game(game.id(), game.serial()), advice.canonical(session.board()));
    Message::new(format!("I would play `{}` · {}.", notation::styled(session, advice), describe(session, advice)))
        .with_picture("board", picture)
        .with_buttons([Button::new("Play it", play).agreeing()])
}
