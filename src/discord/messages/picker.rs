//! Moving without typing: choose a piece, choose a numbered destination, and see the result before confirming.

use super::parts::view;
use crate::board::Cell;
use crate::discord::ButtonId;
use crate::discord::button::Turn;
use crate::discord::message::{Button, Message};
use crate::game::HostedGame;
use crate::notation;
use crate::picture::{self, Marks, View};
use crate::rules::{Act, Game as _, Kind, Move};
use crate::session::Session;
use crate::text::describe;
use crate::text::english::capitalised;

/// Cells and moves go by their canonical names, as the buttons carry them.
#[derive(Clone, Debug)]
pub enum Step {
    Start,
    Piece(String),
    Promote(String),
    Preview(String),
}

pub struct Picker {
    turn: Turn,
    session: Session,
    moves: Vec<Move>,
    view: View,
    confirms: bool,
    /// Choosing a piece binds the player to it.
    is_touch_move: bool,
    /// Stands above each step's own words.
    preamble: String,
    /// Stands beside the way back.
    extra: Option<Button>,
}

impl Picker {
    pub fn for_game(game: &HostedGame) -> Self {
        let settings = game.mover().map(|mover| mover.settings).unwrap_or_default();
        Self {
            turn: Turn::Game(game.id(), game.serial()),
            moves: in_order(game.allowed_moves()),
            view: view(game, game.to_move(), settings),
            confirms: settings.confirms_moves,
            is_touch_move: game.terms().touch && game.progress().touched.is_none(),
            preamble: String::new(),
            extra: None,
            session: game.session().clone(),
        }
    }

    /// A puzzle has no preview, which would give the answer away.
    pub fn for_puzzle(serial: u32, session: Session, view: View, preamble: &str) -> Self {
        Self {
            turn: Turn::Puzzle(serial),
            moves: in_order(session.legal().to_vec()),
            view,
            confirms: false,
            is_touch_move: false,
            preamble: format!("{preamble}\n"),
            extra: Some(Button::new("Show me", ButtonId::Reveal(serial))),
            session,
        }
    }

    /// A step that names no open move falls back to the start.
    pub fn show(&self, step: &Step) -> Message {
        let board = self.session.board();
        let find = |text: &str| self.moves.iter().copied().find(|mv| mv.is_spelt(board, text));
        let shown = match step {
            Step::Start => None,
            Step::Piece(name) => {
                board.named(name).filter(|cell| self.origins().contains(cell)).map(|cell| self.destinations(Some(cell)))
            }
            Step::Promote(text) => find(text).map(|mv| self.promotions(mv)),
            Step::Preview(text) => find(text).map(|mv| self.preview(mv)),
        };
        shown.unwrap_or_else(|| match self.origins()[..] {
            [] => self.destinations(None),
            [only] => self.destinations(Some(only)),
            _ => self.pieces(),
        })
    }

    fn origins(&self) -> Vec<Cell> {
        let mut origins: Vec<Cell> = self.moves.iter().filter_map(|mv| mv.origin()).collect();
        origins.dedup();
        origins
    }

    fn pieces(&self) -> Message {
        let (board, origins) = (self.session.board(), self.origins());
        let choice = |(&cell, number): (&Cell, usize)| {
            Button::new(
                format!("{number} · {}", self.piece_on(cell)),
                ButtonId::Piece(self.turn, board.name(cell).to_owned()),
            )
        };
        let words = if self.is_touch_move {
            "Choose a pawn. Touch-move is on, so you must then move it."
        } else {
            "Choose a piece by its number."
        };
        let marks = Marks::Pieces(origins.clone());
        self.message(words, &self.session, marks)
            .with_choices("Choose a piece", origins.iter().zip(1..).map(choice).collect())
            .with_buttons(self.extra.clone())
    }

    fn destinations(&self, from: Option<Cell>) -> Message {
        let mut moves: Vec<Move> = self.moves.iter().copied().filter(|mv| mv.origin() == from).collect();
        moves.dedup_by_key(|mv| (mv.to, mv.act));
        let is_numbered = moves.iter().any(|mv| mv.origin().or(mv.destination()).is_some());
        let choice = |(&mv, number): (&Move, usize)| {
            let label =
                if is_numbered { format!("{number} · {}", self.destination(mv)) } else { describe(&self.session, mv) };
            let id =
                if mv.promotion.is_some() { ButtonId::Promote(self.turn, self.spelt(mv)) } else { self.choosing(mv) };
            if self.session.preview(mv).victim.is_some() {
                Button::new(label, id).grave()
            } else {
                Button::new(label, id).agreeing()
            }
        };
        let words = match from {
            Some(cell) => format!("{}: choose where it goes.", self.piece_on(cell)),
            None if is_numbered => "Choose a square for your pawn.".to_owned(),
            None => "Choose your side of the board.".to_owned(),
        };
        let back = (self.origins().len() > 1).then(|| Button::new("Back", ButtonId::Pick(self.turn)));
        let choices = moves.iter().zip(1..).map(choice).collect();
        let marks = if is_numbered { Marks::Numbered(moves) } else { Marks::None };
        self.message(&words, &self.session, marks)
            .with_choices("Choose where", choices)
            .with_buttons(back.into_iter().chain(self.extra.clone()))
    }

    fn promotions(&self, chosen: Move) -> Message {
        let alike = self.moves.iter().filter(|mv| (mv.from, mv.to) == (chosen.from, chosen.to));
        let choices =
            alike.filter_map(|&mv| Some(Button::new(self.title(mv.promotion?), self.choosing(mv)).agreeing()));
        self.message("What should the pawn become?", &self.session, Marks::Reach(vec![chosen]))
            .with_buttons(choices)
            .with_buttons([self.back_from(chosen)])
    }

    fn preview(&self, mv: Move) -> Message {
        let words = format!("`{}` · {}. Play it?", notation::styled(&self.session, mv), describe(&self.session, mv));
        let mut after = self.session.clone();
        let _ = after.play(mv);
        let confirm = Button::new("Confirm", ButtonId::Play(self.turn, self.spelt(mv))).agreeing();
        self.message(&words, &after, Marks::None).with_buttons([confirm, self.back_from(mv)])
    }

    fn message(&self, words: &str, session: &Session, marks: Marks) -> Message {
        let picture = picture::board(session, &View { marks, ..self.view.clone() });
        Message::new(format!("{}{words}", self.preamble)).with_picture("board", picture)
    }

    fn choosing(&self, mv: Move) -> ButtonId {
        if self.confirms {
            ButtonId::Preview(self.turn, self.spelt(mv))
        } else {
            ButtonId::Play(self.turn, self.spelt(mv))
        }
    }

    fn back_from(&self, mv: Move) -> Button {
        let piece = mv.origin().map(|cell| ButtonId::Piece(self.turn, self.session.board().name(cell).to_owned()));
        Button::new("Back", piece.unwrap_or(ButtonId::Pick(self.turn)))
    }

    fn spelt(&self, mv: Move) -> String {
        mv.canonical(self.session.board())
    }

    fn title(&self, kind: Kind) -> String {
        capitalised(self.session.variant().piece_name(kind))
    }

    /// `Knight g1`.
    fn piece_on(&self, cell: Cell) -> String {
        let kind = self.session.position().piece(cell).map_or(Kind::PAWN, |piece| piece.kind);
        format!("{} {}", self.title(kind), self.session.board().label(cell))
    }

    fn destination(&self, mv: Move) -> String {
        let cell = self.session.board().label(mv.to);
        match self.session.preview(mv).victim {
            _ if mv.act == Act::Camp => "Enter a camp".to_owned(),
            _ if mv.is_castling() => format!("Castle to {cell}"),
            Some(victim) => format!("{cell}, taking the {}", self.session.variant().piece_name(victim.kind)),
            None => cell,
        }
    }
}

/// Row by row, so that the numbers on the board are easy to find.
fn in_order(mut moves: Vec<Move>) -> Vec<Move> {
    moves.sort_by_key(|mv| (mv.from, mv.to));
    moves
}
