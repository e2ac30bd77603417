//! The scene of a game in play, or at its end.

use super::{Access, Scene, SeatScene, SeatStatus, Spot, Status, Trail, name};
use crate::engine::{Act, Game, Kind, Move, Outcome, Ply, Seat, Session};
use crate::language::Language;
use crate::picture::{Marks, View};
use crate::text::{dialect, outcome_headline, outcome_phrase, say};

impl Scene {
    pub fn of(session: &Session, view: &View) -> Self {
        let (language, variant) = (view.language, session.variant());
        let mut scene = Self::diagram(variant, session.position().clone()).in_language(language);
        let chosen = view.facing.filter(|&facing| variant.seats().any(|seat| seat == facing));
        scene.facing = chosen.or(session.to_move()).or_else(|| session.outcome()?.winner()).unwrap_or(Seat::First);
        scene.trails = recent(session).iter().filter_map(|ply| scene.trail(ply)).collect();
        scene.players = variant.seats().map(|seat| player(session, seat, view)).collect();
        scene.choice = session.setup().layout().copied().filter(|_| is_choosing_side(session));
        (scene.star, scene.pointers) = (view.star, view.pointers.clone());
        let mut status = status(language, session);
        match &view.marks {
            Marks::None => {}
            Marks::Reach(moves) => scene.mark_moves(moves, false),
            Marks::Numbered(moves) => scene.mark_moves(moves, true),
            Marks::Pieces(cells) => {
                for (&cell, number) in cells.iter().zip(1..) {
                    scene.target(Spot::Cell(cell), Access::Quiet).numbers.push(number);
                }
            }
            &Marks::Advice(mv) => {
                scene.advise(mv);
                status.detail =
                    say!(language, "picture-hint", advice = in_words(language, session, &session.preview(mv)));
            }
        }
        scene.status = Some(status);
        scene
    }

    fn trail(&self, ply: &Ply) -> Option<Trail> {
        let to = match ply.mv.act {
            Act::Camp => Spot::Camp(ply.seat, self.position.camped(ply.seat)?.checked_sub(1)?),
            _ => Spot::Cell(ply.mv.destination()?),
        };
        Some(Trail::of(ply.mv, to))
    }

    fn mark_moves(&mut self, moves: &[Move], numbered: bool) {
        for (&mv, number) in moves.iter().zip(1..) {
            let Some(spot) = self.destination(mv) else { continue };
            let access = if self.position.victim(mv).is_some() { Access::Capture } else { Access::Quiet };
            let is_new = self.targets.iter().all(|target| target.spot != spot);
            let target = self.target(spot, access);
            target.numbers.extend(numbered.then_some(number));
            target.is_drop = mv.dropped().is_some() && (is_new || target.is_drop);
            if let Some(from) = mv.origin() {
                self.light(from);
                if !self.reaches.contains(&(from, spot)) {
                    self.reaches.push((from, spot));
                }
            }
            if let Some(kind) = mv.dropped().filter(|kind| !self.lit_in_hand.contains(kind)) {
                self.lit_in_hand.push(kind);
            }
        }
        if numbered || self.lit.len() + self.lit_in_hand.len() < 2 {
            self.reaches.clear();
        }
    }
}

fn is_choosing_side(session: &Session) -> bool {
    session.outcome().is_none() && session.position().is_choosing_side()
}

/// The moves that the seat on move has not answered yet.
fn recent(session: &Session) -> &[Ply] {
    let (plies, turn) = (session.plies(), session.position().turn());
    let unanswered = plies.iter().rev().take_while(|ply| ply.seat != turn).count();
    &plies[plies.len().saturating_sub(unanswered.max(1))..]
}

fn player(session: &Session, seat: Seat, view: &View) -> SeatScene {
    let language = view.language;
    let checks = session.position().checks_left(seat).map(|count| say!(language, "picture-checks-left", count));
    let checks = checks.unwrap_or_default();
    let (standing, note) = match session.outcome() {
        Some(outcome) if outcome.winner() == Some(seat) => (SeatStatus::Winner, result(language, outcome, seat)),
        Some(outcome) => (SeatStatus::Waiting, result(language, outcome, seat)),
        None if session.position().fallen() == Some(seat) => (SeatStatus::Waiting, say!(language, "picture-out")),
        None if session.to_move() == Some(seat) => (SeatStatus::OnMove, checks),
        None => (SeatStatus::Waiting, checks),
    };
    let name = view.names.get(seat.index()).and_then(|name| name::drawable(name));
    let clock = view.clocks.get(seat.index()).filter(|clock| !clock.is_empty()).cloned();
    let captures = if session.variant().has_drops() { Vec::new() } else { captures(session, seat) };
    SeatScene { seat, name, clock, standing, note, captures }
}

/// `Winner`, or `2nd, –1`.
fn result(language: Language, outcome: &Outcome, seat: Seat) -> String {
    let place = match outcome.place(seat) {
        1 if outcome.winner().is_some() => say!(language, "picture-winner"),
        1 => say!(language, "picture-draw"),
        2 => say!(language, "picture-second"),
        _ => say!(language, "picture-third"),
    };
    match &outcome.points {
        _ if outcome.places.len() == 2 && outcome.place(seat) > 1 => String::new(),
        Some(points) => format!("{place}, {:+}", points[seat.index()]).replace('-', "–"),
        None => place,
    }
}

/// A piece that takes a jester is lost with it, and counts for the jester's owner.
fn captures(session: &Session, seat: Seat) -> Vec<(Seat, Kind)> {
    let taken = session.plies().iter().filter_map(|ply| match ply.victim? {
        victim if ply.seat == seat => Some(victim),
        victim => ply.piece.filter(|_| ply.mv.act == Act::TakeJester && victim.owner == seat),
    });
    let mut captures: Vec<_> = taken.map(|piece| (piece.owner, piece.kind)).collect();
    captures.sort_unstable();
    captures
}

fn status(language: Language, session: &Session) -> Status {
    let variant = session.variant();
    if let Some(outcome) = session.outcome() {
        let headline = outcome_headline(language, variant, outcome);
        return Status { headline, detail: outcome_phrase(language, outcome), is_final: true };
    }
    let (turn, round) = (session.position().turn(), session.round());
    let side = variant.seat_name(turn);
    let headline = match session.position().checked_king(turn) {
        Some(_) => say!(language, "picture-in-check", side),
        None if is_choosing_side(session) => say!(language, "picture-to-choose", side),
        None => say!(language, "picture-to-move", side),
    };
    let detail = match session.plies().last() {
        _ if is_choosing_side(session) => say!(language, "picture-choice"),
        Some(last) => say!(language, "picture-round-after", round, last = in_words(language, session, last)),
        None => say!(language, "picture-round", round),
    };
    Status { headline, detail, is_final: false }
}

/// `knight g1 to f3`.
fn in_words(language: Language, session: &Session, ply: &Ply) -> String {
    let (board, variant) = (session.board(), session.variant());
    let (piece, from, to) = (session.name_of(ply.piece), board.label(ply.mv.from), board.label(ply.mv.to));
    match ply.mv.act {
        Act::Keep => say!(language, "picture-move-keep"),
        Act::Turn => say!(language, "picture-move-turn"),
        Act::Pass => say!(language, "picture-move-pass"),
        Act::CastleShort | Act::CastleLong => say!(language, "picture-move-castle", sign = ply.mv.canonical(board)),
        Act::Place => say!(language, "picture-move-place", to),
        Act::Drop(kind) => say!(language, "picture-move-drop", piece = variant.piece_name(kind), to),
        Act::Camp => say!(language, "picture-move-camp", from),
        Act::Go | Act::DoubleStep | Act::EnPassant | Act::TakeJester => {
            let way = match ply.victim {
                Some(_) => say!(language, "picture-move-capture", piece, from, to),
                None => say!(language, "picture-move-quiet", piece, from, to),
            };
            let promotion = ply.mv.promotion.map(|kind| format!(" ={}", dialect(language, variant).letter(kind)));
            way + &promotion.unwrap_or_default()
        }
    }
}
