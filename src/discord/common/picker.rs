//! Moving without typing: choose a piece, and then a numbered destination.

use super::parts::view;
use crate::discord::ButtonId;
use crate::discord::transport::button::Turn;
use crate::discord::transport::message::{Button, Message};
use crate::engine::rules::Game as _;
use crate::engine::{Act, Cell, Kind, Move, Session};
use crate::game::HostedGame;
use crate::language::Language;
use crate::picture::{self, Marks, View};
use crate::text::{self, capitalised, describe, say};

/// Four menus' worth, which leaves a row for the way back.
const PAGE_CHOICES: usize = 100;

/// Pieces and moves go by their canonical names, as the buttons carry them. A piece in hand is `P@`.
#[derive(Clone, Debug)]
pub enum Step {
    Start,
    /// With the page of its destinations. It has no name where nothing moves, as in a placing game.
    Piece(String, usize),
    Promote(String),
    Preview(String),
}

/// Where a move's piece comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    Board(Cell),
    Hand(Kind),
    Nowhere,
}

fn source(mv: Move) -> Source {
    mv.origin().map(Source::Board).or(mv.dropped().map(Source::Hand)).unwrap_or(Source::Nowhere)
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
    preamble: Option<String>,
    /// Up to three stand beside the way back.
    extra: Vec<Button>,
}

impl Picker {
    /// It offers every legal move, and plays it without a preview.
    pub fn new(turn: Turn, session: Session, view: View) -> Self {
        let moves = in_order(session.legal().to_vec(), &session, &view);
        Self { turn, session, moves, view, confirms: false, is_touch_move: false, preamble: None, extra: Vec::new() }
    }

    pub fn for_game(language: Language, game: &HostedGame) -> Self {
        let settings = game.mover().map(|mover| mover.settings).unwrap_or_default();
        let turn = Turn::Game(game.id(), game.serial());
        Self {
            confirms: settings.confirmation.applies_to(game.terms().rated, game.terms().time_control),
            is_touch_move: game.terms().touch && game.progress().touched.is_none(),
            ..Self::new(turn, game.session().clone(), view(language, game, game.to_move(), settings))
                .offering(game.allowed_moves())
        }
    }

    pub fn offering(self, moves: Vec<Move>) -> Self {
        Self { moves: in_order(moves, &self.session, &self.view), ..self }
    }

    pub fn preceded_by(self, words: String) -> Self {
        Self { preamble: Some(words), ..self }
    }

    pub fn beside(mut self, button: Button) -> Self {
        self.extra.push(button);
        self
    }

    /// A step that names no open move falls back to the start.
    pub fn show(&self, step: &Step) -> Message {
        let find = |text: &str| self.moves.iter().copied().find(|mv| mv.is_spelt(self.session.board(), text));
        let shown = match step {
            Step::Start => None,
            Step::Piece(name, page) => self
                .sources()
                .into_iter()
                .find(|&from| self.name(from) == *name)
                .map(|from| self.destinations(from, *page)),
            Step::Promote(text) => find(text).map(|mv| self.promotions(mv)),
            Step::Preview(text) => find(text).map(|mv| self.preview(mv)),
        };
        shown.unwrap_or_else(|| match self.sources()[..] {
            [only] => self.destinations(only, 0),
            _ => self.pieces(),
        })
    }

    fn sources(&self) -> Vec<Source> {
        let mut sources: Vec<Source> = self.moves.iter().copied().map(source).collect();
        sources.dedup();
        sources
    }

    fn name(&self, source: Source) -> String {
        match source {
            Source::Board(cell) => self.session.board().name(cell).to_owned(),
            Source::Hand(kind) => format!("{}@", kind.as_str()),
            Source::Nowhere => String::new(),
        }
    }

    fn pieces(&self) -> Message {
        let language = self.view.language;
        let sources = self.sources();
        let choice = |(&from, number): (&Source, usize)| {
            let id = ButtonId::Piece(self.turn.clone(), self.name(from));
            match from {
                Source::Board(cell) => Button::new(format!("{number} · {}", self.piece_on(cell)), id),
                Source::Hand(kind) => {
                    Button::new(say!(language, "button-drop", piece = self.piece_name(kind)), id).main()
                }
                Source::Nowhere => Button::new(say!(language, "button-another-move"), id),
            }
        };
        let words = match sources.last() {
            _ if self.is_touch_move => say!(language, "picker-touch-move"),
            Some(Source::Hand(_)) => say!(language, "picker-piece-or-drop"),
            _ => say!(language, "picker-piece"),
        };
        let cells = sources.iter().filter_map(|&from| if let Source::Board(cell) = from { Some(cell) } else { None });
        self.message(&words, &self.session, Marks::Pieces(cells.collect()))
            .with_choices(&say!(language, "menu-piece"), sources.iter().zip(1..).map(choice).collect())
            .with_buttons(self.extra.clone())
    }

    fn destinations(&self, from: Source, page: usize) -> Message {
        let language = self.view.language;
        let mut all: Vec<Move> = self.moves.iter().copied().filter(|&mv| source(mv) == from).collect();
        all.dedup_by_key(|mv| (mv.to, mv.act));
        // With one destination the step is skipped, unless the move would then be played unseen.
        match all[..] {
            [only] if self.promotions_of(only).len() > 1 => return self.promotions(only),
            [only] if self.confirms => return self.preview(only),
            _ => {}
        }
        let pages = all.len().div_ceil(PAGE_CHOICES);
        let moves: Vec<Move> = all.chunks(PAGE_CHOICES).nth(page % pages.max(1)).unwrap_or_default().to_vec();
        let is_numbered = moves.iter().any(|mv| mv.origin().or(mv.destination()).is_some());
        let choice = |(&mv, number): (&Move, usize)| {
            let label = if is_numbered {
                format!("{number} · {}", self.destination(mv))
            } else {
                describe(language, &self.session, mv)
            };
            let id = match self.promotions_of(mv).len() {
                1 => self.choosing(mv),
                _ => ButtonId::Promote(self.turn.clone(), self.spelt(mv)),
            };
            let button = Button::new(label, id);
            if self.session.preview(mv).victim.is_some() { button.grave() } else { button.agreeing() }
        };
        let words = match from {
            Source::Board(cell) => say!(language, "picker-where", piece = self.piece_on(cell)),
            Source::Hand(kind) => say!(language, "picker-where-to-drop", piece = self.piece_name(kind)),
            Source::Nowhere if is_numbered => say!(language, "picker-where-to-place"),
            Source::Nowhere => say!(language, "picker-side"),
        };
        let next_page =
            ButtonId::Destinations(self.turn.clone(), self.name(from), (page % pages.max(1) + 1) % pages.max(1));
        let more = (pages > 1).then(|| Button::new(say!(language, "button-more-cells"), next_page).main());
        let back = (self.sources().len() > 1)
            .then(|| Button::new(say!(language, "button-back"), ButtonId::Pick(self.turn.clone())));
        let choices = moves.iter().zip(1..).map(choice).collect();
        let marks = if is_numbered { Marks::Numbered(moves) } else { Marks::None };
        self.message(&words, &self.session, marks)
            .with_choices(&say!(language, "menu-where"), choices)
            .with_buttons(more.into_iter().chain(back).chain(self.extra.clone()))
    }

    /// The moves that differ from this one only in what the piece becomes, and itself.
    fn promotions_of(&self, chosen: Move) -> Vec<Move> {
        self.moves.iter().copied().filter(|&mv| Move { promotion: chosen.promotion, ..mv } == chosen).collect()
    }

    fn promotions(&self, chosen: Move) -> Message {
        let language = self.view.language;
        let piece = self.session.name_of(self.session.preview(chosen).piece);
        let choice = |mv: Move| match mv.promotion {
            Some(kind) => {
                Button::new(capitalised(&text::piece(language, self.session.variant(), kind)), self.choosing(mv))
                    .agreeing()
            }
            None => Button::new(say!(language, "button-stay", piece), self.choosing(mv)),
        };
        let words = say!(language, "picker-promotion", cell = self.session.board().label(chosen.to), piece);
        self.message(&words, &self.session, Marks::Reach(vec![chosen]))
            .with_choices(&say!(language, "menu-piece"), self.promotions_of(chosen).into_iter().map(choice).collect())
            .with_buttons(self.back_from(chosen).into_iter().chain(self.extra.clone()))
    }

    fn preview(&self, mv: Move) -> Message {
        let language = self.view.language;
        let words = say!(
            language,
            "picker-confirm",
            styled = text::styled(language, &self.session, mv),
            words = text::gloss(language, &self.session, mv)
        ) + "\n"
            + &say!(language, "picker-how-to-skip");
        let mut after = self.session.clone();
        let _ = after.play(mv);
        let confirm =
            Button::new(say!(language, "button-confirm"), ButtonId::Play(self.turn.clone(), self.spelt(mv))).agreeing();
        self.message(&words, &after, Marks::None).with_buttons([confirm].into_iter().chain(self.back_from(mv)))
    }

    fn message(&self, words: &str, session: &Session, marks: Marks) -> Message {
        let picture = picture::board(session, &View { marks, ..self.view.clone() });
        Message::lines(self.preamble.clone().into_iter().chain([words.to_owned()])).with_picture("board", picture)
    }

    fn choosing(&self, mv: Move) -> ButtonId {
        let id = if self.confirms { ButtonId::Preview } else { ButtonId::Play };
        id(self.turn.clone(), self.spelt(mv))
    }

    /// To the last step that had a choice, if any did.
    fn back_from(&self, mv: Move) -> Option<Button> {
        let language = self.view.language;
        let has_other_cell =
            self.moves.iter().any(|&other| source(other) == source(mv) && (other.to, other.act) != (mv.to, mv.act));
        let id = if has_other_cell {
            ButtonId::Piece(self.turn.clone(), self.name(source(mv)))
        } else {
            ButtonId::Pick(self.turn.clone())
        };
        (self.moves.len() > 1).then(|| Button::new(say!(language, "button-back"), id))
    }

    fn spelt(&self, mv: Move) -> String {
        mv.canonical(self.session.board())
    }

    fn piece_name(&self, kind: Kind) -> &str {
        self.session.variant().piece_name(kind)
    }

    /// `Knight g1`.
    fn piece_on(&self, cell: Cell) -> String {
        let piece = self.session.name_of(self.session.position().piece(cell));
        say!(self.view.language, "picker-piece-on", piece, cell = self.session.board().label(cell))
    }

    fn destination(&self, mv: Move) -> String {
        let language = self.view.language;
        let cell = self.session.board().label(mv.to);
        match self.session.preview(mv).victim {
            _ if mv.act == Act::Camp => say!(language, "picker-camp"),
            _ if mv.is_castling() => say!(language, "picker-castle", cell),
            Some(victim) => say!(language, "picker-capture", piece = self.piece_name(victim.kind), cell),
            None => cell,
        }
    }
}

/// From left to right as the board is shown, so that its numbers are easy to find. The hand comes last.
fn in_order(mut moves: Vec<Move>, session: &Session, view: &View) -> Vec<Move> {
    let place = picture::left_to_right(session, view);
    moves.sort_by_cached_key(|&mv| {
        (mv.origin().is_none(), mv.origin().map(&place), source(mv), mv.destination().map(&place), mv.is_castling())
    });
    moves
}
