//! Help with a move: where the pieces can go, the picker, and what the computer would play.

use super::news;
use crate::discord::ButtonId;
use crate::discord::common::parts::{move_button, view};
use crate::discord::common::picker::{Picker, Step};
use crate::discord::transport::button::Turn;
use crate::discord::transport::message::{Button, Message};
use crate::engine::Move;
use crate::engine::rules::Game as _;
use crate::game::{Event, HostedGame, Settings, UserId};
use crate::language::Language;
use crate::picture::{self, Marks, View};
use crate::text::{moves_of, say, styled, verdict};

/// Beyond this the list would crowd out the picture, which shows them all.
const MAX_LISTED: usize = 60;

/// The moves of the seat whose turn it is: all of them, or those of one cell or kind of piece.
pub fn legal(language: Language, game: &HostedGame, user: UserId, settings: Settings, piece: Option<&str>) -> Message {
    let (session, side) = (game.session(), game.variant().seat_name(game.session().position().turn()));
    let moves: Vec<Move> = piece.map_or_else(|| session.legal().to_vec(), |piece| moves_of(language, session, piece));
    if moves.is_empty() {
        return Message::new(say!(language, "legal-no-such-piece", side));
    }
    let is_own_turn = game.waits_for(user);
    let listed: Vec<String> =
        moves.iter().take(MAX_LISTED).map(|&mv| format!("`{}`", styled(language, session, mv))).collect();
    let listed = match (listed.join(" "), moves.len().saturating_sub(MAX_LISTED)) {
        (moves, 0) => moves,
        (moves, count) => say!(language, "legal-and-more", moves, count),
    };
    let words =
        if is_own_turn { say!(language, "legal-yours", listed) } else { say!(language, "legal-theirs", side, listed) };
    let picture = picture::board(
        session,
        &View { marks: Marks::Reach(moves), ..view(language, game, game.seat_of(user), settings) },
    );
    let picker = is_own_turn.then(|| move_button(language, game));
    Message::new(words).with_picture("board", picture).with_buttons(picker)
}

/// Against the computer it follows every board, so it also leads to the menu.
pub fn picker(language: Language, game: &HostedGame) -> Picker {
    let picker = Picker::for_game(language, game);
    if game.people_in_play().len() == 1 {
        picker.beside(Button::new(say!(language, "button-menu"), ButtonId::Menu(game.id())))
    } else {
        picker
    }
}

/// The picker for the pieces that a word such as `knight` names, if it does.
pub fn picker_for(language: Language, game: &HostedGame, word: &str) -> Option<Message> {
    let mut moves = moves_of(language, game.session(), word);
    moves.retain(|mv| game.allowed_moves().contains(mv));
    (!moves.is_empty()).then(|| picker(language, game).offering(moves).show(&Step::Start))
}

/// What the picker shows after a move against the computer.
pub fn next_turn(language: Language, game: &HostedGame, user: UserId) -> Message {
    let plies = game.session().plies();
    let replies =
        plies.iter().rposition(|ply| Some(ply.seat) == game.seat_of(user)).map_or(0, |own| own + 1)..plies.len();
    let mut lines = news::lines(language, game, &replies.map(|ply| Event::ComputerMoved { ply }).collect::<Vec<_>>());
    if game.waits_for(user) {
        return picker(language, game).preceded_by(lines.join("\n")).show(&Step::Start);
    }
    let outcome = game.session().outcome();
    lines.push(outcome.map_or(say!(language, "computer-will-ping"), |outcome| {
        format!("{}.", verdict(language, game.variant(), outcome))
    }));
    Message::lines(lines).with_buttons(
        outcome.is_none().then(|| Button::new(say!(language, "button-move"), ButtonId::NextMove(game.id())).main()),
    )
}

pub fn hint(language: Language, game: &HostedGame, advice: Move) -> Message {
    let (session, settings) = (game.session(), game.mover().map(|mover| mover.settings).unwrap_or_default());
    let picture = picture::board(
        session,
        &View { marks: Marks::Advice(advice), ..view(language, game, game.to_move(), settings) },
    );
    let play = ButtonId::Play(Turn::Game(game.id(), game.serial()), advice.canonical(session.board()));
    Message::new(say!(
        language,
        "hint",
        styled = styled(language, session, advice),
        words = crate::text::gloss(language, session, advice)
    ))
    .with_picture("board", picture)
    .with_buttons([Button::new(say!(language, "button-play-it"), play).agreeing()])
}
