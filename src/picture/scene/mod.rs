//! What a picture of a board shows, in the games' own terms and with no pixels.

mod alt;
mod game;
mod name;

pub(super) use name::drawable;

use crate::engine::notation::pgn::Pointer;
use crate::engine::rules::Layout;
use crate::engine::{Board, Cell, Game, Kind, Move, Piece, Position, Seat, Variant};
use crate::language::Language;
use crate::text::title;

#[derive(Clone, Debug)]
pub struct Scene {
    pub(super) language: Language,
    pub(super) variant: Variant,
    pub(super) position: Position,
    /// The seat at the bottom.
    pub(super) facing: Seat,
    /// Cells that are picked out: the piece whose moves are marked, or a winning line.
    pub(super) lit: Vec<Cell>,
    /// The kinds that are picked out in the hand of the seat on move.
    pub(super) lit_in_hand: Vec<Kind>,
    /// The last moves, the latest last.
    pub(super) trails: Vec<Trail>,
    /// The lines along which a piece slides, each from its own cell.
    pub(super) guides: Vec<Vec<Cell>>,
    pub(super) checks: Vec<Cell>,
    pub(super) targets: Vec<Destination>,
    /// Which piece reaches which target, where there are several pieces.
    pub(super) reaches: Vec<(Cell, Spot)>,
    pub(super) advice: Option<Trail>,
    pub(super) star: Option<Cell>,
    pub(super) pointers: Vec<Pointer>,
    /// The ends of the line that won Troika.
    pub(super) line: Option<(Cell, Cell)>,
    /// In seat order. A diagram has none.
    pub(super) players: Vec<SeatScene>,
    pub(super) status: Option<Status>,
    /// The board as dealt, while Black chooses whether to turn it.
    pub(super) choice: Option<Layout>,
}

/// Where a move can begin or end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spot {
    Cell(Cell),
    /// The first or the second of the camps that a seat races to fill.
    Camp(Seat, usize),
}

/// The way of one move. A placement or a drop comes from no cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Trail {
    pub from: Option<Cell>,
    pub to: Spot,
    pub dropped: Option<Kind>,
}

impl Trail {
    fn of(mv: Move, to: Spot) -> Self {
        Self { from: mv.origin(), to, dropped: mv.dropped() }
    }
}

/// How a piece can arrive somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Quiet,
    Capture,
    Either,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Destination {
    pub spot: Spot,
    pub access: Access,
    /// The picker's buttons that lead here.
    pub numbers: Vec<usize>,
    /// Whether only a piece from the hand gets here.
    pub is_drop: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct SeatScene {
    pub seat: Seat,
    /// As much of it as the font can draw.
    pub name: Option<String>,
    /// The time that the seat has left.
    pub clock: Option<String>,
    pub standing: SeatStatus,
    /// A few words on how the seat stands: `Winner, +3`.
    pub note: String,
    /// What the seat has taken, sorted. Empty in a game with hands.
    pub captures: Vec<(Seat, Kind)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SeatStatus {
    Waiting,
    OnMove,
    Winner,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Status {
    /// `White to move`, or `White wins`.
    pub headline: String,
    /// `Move 3, after knight g1 to f3`, or `by checkmate`.
    pub detail: String,
    pub is_final: bool,
}

impl Scene {
    /// A position alone, as the first seat sees it.
    pub fn diagram(variant: &Variant, position: Position) -> Self {
        Self {
            checks: variant.seats().filter_map(|seat| position.checked_king(seat)).collect(),
            language: Language::default(),
            variant: variant.clone(),
            position,
            facing: Seat::First,
            lit: Vec::new(),
            lit_in_hand: Vec::new(),
            trails: Vec::new(),
            guides: Vec::new(),
            targets: Vec::new(),
            reaches: Vec::new(),
            advice: None,
            star: None,
            pointers: Vec::new(),
            line: None,
            players: Vec::new(),
            status: None,
            choice: None,
        }
        .with_winning_line()
    }

    /// Sets the language of a diagram's key and alt text. The scene of a game has that of its view.
    pub fn in_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    fn with_winning_line(mut self) -> Self {
        if let Some(line @ [first, _, last]) = self.position.winning_line() {
            self.lit.extend(line);
            self.line = Some((first, last));
        }
        self
    }

    /// Picks a cell out.
    pub fn light(&mut self, cell: Cell) {
        if !self.lit.contains(&cell) {
            self.lit.push(cell);
        }
    }

    /// Marks a cell as one that can be reached.
    pub fn mark(&mut self, cell: Cell, access: Access) {
        self.target(Spot::Cell(cell), access);
    }

    /// Threads a thin line through these cells.
    pub fn guide(&mut self, cells: Vec<Cell>) {
        self.guides.push(cells);
    }

    /// Shows a move from one cell to another as just played.
    pub fn trace(&mut self, mv: Move) {
        self.trails.push(Trail::of(mv, Spot::Cell(mv.to)));
    }

    /// Draws an arrow for a move that the seat on move could play.
    pub fn advise(&mut self, mv: Move) {
        self.advice = self.destination(mv).map(|to| Trail::of(mv, to));
        self.lit_in_hand.extend(mv.dropped());
    }

    fn target(&mut self, spot: Spot, access: Access) -> &mut Destination {
        let index = self.targets.iter().position(|target| target.spot == spot).unwrap_or_else(|| {
            self.targets.push(Destination { spot, access, numbers: Vec::new(), is_drop: false });
            self.targets.len() - 1
        });
        let target = &mut self.targets[index];
        if target.access != access {
            target.access = Access::Either;
        }
        target
    }

    /// Where a move of the seat on move would end.
    fn destination(&self, mv: Move) -> Option<Spot> {
        let seat = self.position.turn();
        mv.destination()
            .map(Spot::Cell)
            .or_else(|| Some(Spot::Camp(seat, mv.origin().and(self.position.camped(seat))?)))
    }

    /// Whether a target is a piece to choose, and not a place to go.
    pub(super) fn is_pickable(&self, target: &Destination) -> bool {
        let is_own = |cell| self.position.piece(cell).is_some_and(|piece| piece.owner == self.position.turn());
        !target.numbers.is_empty() && matches!(target.spot, Spot::Cell(cell) if is_own(cell))
    }

    pub(super) fn board(&self) -> &Board {
        self.position.board()
    }

    /// A game with drops always has room for its hands. A diagram shows them only if they hold something.
    pub(super) fn shows_hands(&self) -> bool {
        let holds = |seat| self.position.hand(seat).next().is_some();
        self.variant.has_drops() && (!self.players.is_empty() || self.variant.seats().any(holds))
    }

    /// The title, if the font can draw it.
    pub(super) fn drawable_title(&self) -> Option<String> {
        name::drawable(&title(self.language, &self.variant))
    }

    pub(super) fn has_camps(&self) -> bool {
        self.position.camped(Seat::First).is_some()
    }
}

/// Whether a piece is a pawn that walks the way of a fallen army.
pub(super) fn is_inherited_pawn(piece: Piece) -> bool {
    piece.kind == Kind::PAWN && piece.army != piece.owner
}
