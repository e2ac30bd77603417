//! A rule to try out: a small position and a task. The move generator sets it and judges it.

mod finding;

pub(super) use finding::ExerciseSource;

use super::diagram;
use crate::engine::rules::Effect;
use crate::engine::{Act, Cell, Game, Kind, Move, Position, Seat, Session};
use crate::language::Language;
use crate::picture::Scene;
use crate::text::{describe, say, verdict};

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
    /// To win otherwise than by mate. Where one wins by being taken, it is enough that every reply loses.
    Goal,
}

#[derive(Clone, Debug)]
pub struct Exercise {
    session: Session,
    aim: Aim,
    /// The one piece that may move, where others are on the board only because the game needs them.
    only: Option<Cell>,
}

#[derive(Debug)]
pub enum Marking {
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

    pub fn task(&self, language: Language) -> String {
        let (board, variant) = (self.session.board(), self.session.variant());
        let side = variant.seat_name(self.session.position().turn());
        let piece = self.session.name_of(self.solution().and_then(|mv| self.session.preview(mv).piece));
        match self.aim {
            Aim::Star { cell, moves } if variant.places_pawns() => {
                say!(language, "exercise-place", moves, cell = board.label(cell))
            }
            Aim::Star { cell, moves } => say!(language, "exercise-star", moves, piece, cell = board.label(cell)),
            Aim::Castle => say!(language, "exercise-castle"),
            Aim::EnPassant => say!(language, "exercise-en-passant", side, piece),
            Aim::Promote(kind) => say!(language, "exercise-promote", piece, becomes = variant.piece_name(kind)),
            Aim::Take(cell) => say!(language, "exercise-take", piece = self.name_on(cell)),
            Aim::Camp => say!(language, "exercise-camp"),
            Aim::DropWithCheck => say!(language, "exercise-drop", side),
            Aim::Win if variant.rules().is_some() => say!(language, "exercise-mate", side),
            Aim::Win | Aim::Goal => say!(language, "exercise-win", side),
        }
    }

    /// Judges one of [`Self::moves`].
    pub fn answer(&self, language: Language, mv: Move) -> Marking {
        if self.is_met_by(mv) {
            let mut scene = Scene::diagram(self.session.variant(), self.after(mv).position().clone());
            if mv.origin().and(mv.destination()).is_some() {
                scene.trace(mv);
            }
            mv.destination().into_iter().for_each(|cell| scene.light(cell));
            return Marking::Right(Box::new(scene.in_language(language)));
        }
        match self.rest(mv) {
            Some(rest) => Marking::Halfway(Box::new(rest)),
            None => Marking::Wrong(self.explain(language, mv)),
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
            Aim::Goal => self.meets_goal(mv),
            Aim::Win if position.with_kings().is_some() => position.effect(mv).defeats_a_rival(),
            Aim::Win => self.after(mv).outcome().is_some_and(|outcome| outcome.winner() == Some(position.turn())),
        }
    }

    fn meets_goal(&self, mv: Move) -> bool {
        let (mover, mut after) = (self.session.position().turn(), self.session.position().clone());
        let is_giveaway = self.session.variant().rules().is_some_and(|rules| rules.is_giveaway());
        let is_won = |position: &Position| {
            let is_decided = position.with_kings().is_some_and(|game| game.is_decided() || game.in_check(game.turn()));
            (is_decided || is_giveaway)
                && position.legal_moves().is_empty()
                && position.ending().winner() == Some(mover)
        };
        after.play_unchecked(mv);
        let loses = |reply| {
            let mut end = after.clone();
            end.play_unchecked(reply);
            is_won(&end)
        };
        let replies = if is_giveaway { after.legal_moves() } else { Vec::new() };
        is_won(&after) || (!replies.is_empty() && replies.into_iter().all(loses))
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
        let session = diagram::session(variant, after.setup(), position);
        Some(Self { only: Some(mv.destination()?), ..Self::new(session, aim) })
    }

    pub fn after(&self, mv: Move) -> Session {
        let mut after = self.session.clone();
        let _ = after.play(mv);
        after
    }

    fn explain(&self, language: Language, mv: Move) -> String {
        let (board, variant) = (self.session.board(), self.session.variant());
        let (piece, to) = (self.session.name_of(self.session.preview(mv).piece), board.label(mv.to));
        let king = || variant.piece_name(Kind::KING);
        let (from, right) =
            self.solution().map(|right| (board.label(right.from), board.label(right.to))).unwrap_or_default();
        match self.aim {
            Aim::Star { moves: 1, .. } => say!(language, "exercise-missed-star", to, right),
            Aim::Star { .. } => match mv.destination().and_then(|cell| self.session.position().colour(cell)) {
                Some(it) => {
                    say!(language, "exercise-no-way-from-colour", to, colour = it.name(), gait = it.moves_as(), right)
                }
                None => say!(language, "exercise-no-way", to, piece, right),
            },
            Aim::Castle => say!(language, "exercise-not-castling", piece, king = king()),
            Aim::EnPassant => say!(language, "exercise-lets-pass", right),
            Aim::Promote(_) => match mv.promotion {
                Some(kind) => say!(language, "exercise-other-promotion", becomes = variant.piece_name(kind)),
                None => say!(language, "exercise-no-promotion", piece, right),
            },
            Aim::Take(cell) => say!(language, "exercise-not-taken", piece = self.name_on(cell), from, right),
            Aim::Camp => say!(language, "exercise-no-camp", from),
            Aim::DropWithCheck if mv.dropped().is_none() => say!(language, "exercise-no-drop"),
            Aim::DropWithCheck => say!(language, "exercise-drop-no-check", to, piece, king = king(), right),
            Aim::Win | Aim::Goal => self.why_no_win(language, mv),
        }
    }

    fn why_no_win(&self, language: Language, mv: Move) -> String {
        let (after, variant) = (self.after(mv), self.session.variant());
        let (next, is_check) = (after.position().turn(), self.session.position().effect(mv) == Effect::Check);
        let reply = after.legal().first().map(|&reply| describe(language, &after, reply)).unwrap_or_default();
        let side = variant.seat_name(next);
        match after.outcome() {
            Some(outcome) => say!(language, "exercise-other-end", verdict = verdict(language, variant, outcome)),
            None if self.aim == Aim::Goal => say!(language, "exercise-no-win"),
            None if variant.rules().is_some() && !is_check => say!(language, "exercise-no-check"),
            None if is_check && after.position().checked_king(next).is_none() => say!(language, "exercise-way-out"),
            None if is_check => say!(language, "exercise-check-answered", side, reply),
            None => say!(language, "exercise-answered", side, reply),
        }
    }

    fn name_on(&self, cell: Cell) -> &str {
        self.session.name_of(self.session.position().piece(cell))
    }
}
