//! A rule to try out: a small position and a task. The move generator sets it and judges it.

mod finding;

pub(super) use finding::Source;

use crate::board::Cell;
use crate::picture::Scene;
use crate::rules::{Act, Effect, Game, Kind, Move, Seat};
use crate::session::Session;
use crate::text::english::with_article;
use crate::text::{describe, verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Aim {
    /// To arrive on the star within so many moves, one or two.
    Star {
        cell: Cell,
        moves: u8,
    },
    Castle,
    EnPassant,
    Promote(Kind),
    Take(Cell),
    Camp,
    DropWithCheck,
    /// To win at once, or to put one of three out.
    Win,
}

#[derive(Clone, Debug)]
pub struct Exercise {
    session: Session,
    aim: Aim,
    /// The one piece that may move, where others are on the board only because the game needs them.
    only: Option<Cell>,
}

#[derive(Debug)]
pub enum Answer {
    /// With the board after the move.
    Right(Box<Scene>),
    /// The first of two moves is right, and this is what remains.
    Halfway(Box<Exercise>),
    /// With the reason.
    Wrong(String),
}

impl Exercise {
    fn new(mut session: Session, aim: Aim) -> Self {
        // So few pieces would be a draw.
        session.play_on();
        Self { session, aim, only: None }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn moves(&self) -> Vec<Move> {
        self.session.legal().iter().copied().filter(|mv| self.only.is_none_or(|cell| mv.from == cell)).collect()
    }

    pub fn star(&self) -> Option<Cell> {
        if let Aim::Star { cell, .. } = self.aim { Some(cell) } else { None }
    }

    pub fn task(&self) -> String {
        let variant = self.session.variant();
        let side = variant.seat_title(self.session.position().turn());
        let piece = self.solution().map_or("piece", |mv| self.mover(mv));
        match self.aim {
            Aim::Star { cell, moves } => {
                let star = format!("the star on {}", self.session.board().label(cell));
                match (variant.places_pawns(), moves) {
                    (true, 1) => format!("Place a pawn on {star}."),
                    (true, _) => format!("Place a pawn so that the next one can go on {star}."),
                    (false, 1) => format!("Move the {piece} to {star}."),
                    (false, _) => format!("Bring the {piece} to {star} in two moves."),
                }
            }
            Aim::Castle => "Castle, to either side.".to_owned(),
            Aim::EnPassant => format!("You are {side}. Take the {piece} that has just made a double step."),
            Aim::Promote(kind) => format!("Make the {piece} {}.", with_article(variant.piece_name(kind))),
            Aim::Take(cell) => format!("Take the {}.", self.name_on(cell)),
            Aim::Camp => "Bring a pawn into a camp.".to_owned(),
            Aim::DropWithCheck => format!("You are {side}. Drop a piece so that it gives check."),
            Aim::Win if variant.rules().is_some() => format!("You are {side}. Mate in one."),
            Aim::Win => format!("You are {side}. Win with one move."),
        }
    }

    /// Judges one of [`Self::moves`].
    pub fn answer(&self, mv: Move) -> Answer {
        if self.is_met_by(mv) {
            let mut scene = Scene::diagram(self.session.variant(), self.after(mv).position().clone());
            if mv.origin().and(mv.destination()).is_some() {
                scene.trace(mv);
            }
            mv.destination().into_iter().for_each(|cell| scene.light(cell));
            return Answer::Right(Box::new(scene));
        }
        match self.rest(mv) {
            Some(rest) => Answer::Halfway(Box::new(rest)),
            None => Answer::Wrong(self.explain(mv)),
        }
    }

    pub(super) fn solution(&self) -> Option<Move> {
        self.moves().into_iter().find(|&mv| self.is_met_by(mv) || self.rest(mv).is_some())
    }

    fn is_met_by(&self, mv: Move) -> bool {
        let position = self.session.position();
        match self.aim {
            Aim::Star { cell, .. } | Aim::Take(cell) => mv.destination() == Some(cell),
            Aim::Castle => mv.is_castling(),
            Aim::EnPassant => mv.act == Act::EnPassant,
            Aim::Promote(kind) => mv.promotion == Some(kind),
            Aim::Camp => mv.act == Act::Camp,
            Aim::DropWithCheck => mv.dropped().is_some() && position.effect(mv) != Effect::None,
            Aim::Win if position.with_kings().is_some() => {
                matches!(position.effect(mv), Effect::Mate | Effect::Ousts(_))
            }
            Aim::Win => self.after(mv).outcome().is_some_and(|outcome| outcome.winner() == Some(position.turn())),
        }
    }

    /// The second half of the way to a star, if this move leaves one.
    fn rest(&self, mv: Move) -> Option<Self> {
        let Aim::Star { cell, moves: 2 } = self.aim else { return None };
        let rest = self.moving_again(mv, Aim::Star { cell, moves: 1 })?;
        rest.moves().into_iter().any(|next| rest.is_met_by(next)).then_some(rest)
    }

    /// The position after a move, with the same piece to move once more. Where pawns are placed, play just goes on.
    fn moving_again(&self, mv: Move, aim: Aim) -> Option<Self> {
        let (after, variant) = (self.after(mv), self.session.variant());
        if variant.places_pawns() {
            return after.outcome().is_none().then(|| Self::new(after, aim));
        }
        let pieces: Vec<_> = after.position().pieces().collect();
        let position = variant.arranged(after.setup(), &pieces, Seat::First)?;
        let session = Session::from_position(variant, after.setup().clone(), position);
        Some(Self { only: Some(mv.destination()?), ..Self::new(session, aim) })
    }

    fn after(&self, mv: Move) -> Session {
        let mut after = self.session.clone();
        let _ = after.play(mv);
        after
    }

    fn explain(&self, mv: Move) -> String {
        let (board, variant) = (self.session.board(), self.session.variant());
        let (piece, to) = (self.mover(mv), board.label(mv.to));
        let (right_from, right_to) =
            self.solution().map(|right| (board.label(right.from), board.label(right.to))).unwrap_or_default();
        match self.aim {
            Aim::Star { moves: 1, .. } => format!("That is {to}. The star is on {right_to}."),
            Aim::Star { .. } => {
                let colour = self.session.position().colour(mv.to).filter(|_| mv.destination().is_some());
                let as_piece =
                    colour.map(|it| format!(", which is {} and so makes it a {},", it.name(), it.moves_as()));
                let as_piece = as_piece.unwrap_or_default();
                format!("From {to}{as_piece} the {piece} cannot reach the star. Try going by way of {right_to}.")
            }
            Aim::Castle => {
                let king = variant.piece_name(Kind::KING);
                format!("That moves the {piece} alone. Choose the {king}, and then a move that says Castle.")
            }
            Aim::EnPassant => format!("That lets it pass. Go to {right_to}, the place that it crossed."),
            Aim::Promote(_) => match mv.promotion {
                Some(kind) => format!("That makes it {}.", with_article(variant.piece_name(kind))),
                None => format!("That leaves it {}. It can promote on {right_to}.", with_article(piece)),
            },
            Aim::Take(cell) => {
                format!("That leaves the {} standing. Go from {right_from} to {right_to}.", self.name_on(cell))
            }
            Aim::Camp => format!("Only a pawn on the far row can enter a camp, and that is the one on {right_from}."),
            Aim::DropWithCheck if mv.dropped().is_none() => {
                "That moves a piece on the board. A drop takes one from your hand.".to_owned()
            }
            Aim::DropWithCheck => {
                format!("From {to} the {piece} attacks no {}. Look at {right_to}.", variant.piece_name(Kind::KING))
            }
            Aim::Win => self.why_no_win(mv),
        }
    }

    fn why_no_win(&self, mv: Move) -> String {
        let (after, variant) = (self.after(mv), self.session.variant());
        let (next, is_check) = (after.position().turn(), self.session.position().effect(mv) == Effect::Check);
        let reply = after.legal().first().map(|&reply| describe(&after, reply)).unwrap_or_default();
        match after.outcome() {
            Some(outcome) => format!("That ends the game another way. {}.", verdict(variant, outcome)),
            None if variant.rules().is_some() && !is_check => "That is not even check, and a mate must be.".to_owned(),
            None if is_check && after.position().checked_king(next).is_none() => {
                "That is check, but there is a way out of it.".to_owned()
            }
            None => {
                let what = if is_check { "That is check, but" } else { "That does not win, and" };
                format!("{what} {} can answer: {reply}.", variant.seat_title(next))
            }
        }
    }

    fn mover(&self, mv: Move) -> &str {
        self.session.variant().piece_name(self.session.preview(mv).piece.map_or(Kind::PAWN, |piece| piece.kind))
    }

    fn name_on(&self, cell: Cell) -> &str {
        self.session.variant().piece_name(self.session.position().piece(cell).map_or(Kind::PAWN, |piece| piece.kind))
    }
}
