//! The scene of a game in play, or at its end.

use super::{Access, Player, Scene, Spot, Standing, Status, Trail, name};
use crate::picture::{Marks, View};
use crate::rules::{Act, Game, Kind, Move, Outcome, Seat};
use crate::session::{Ply, Session};
use crate::text::outcome_phrase;

impl Scene {
    pub fn of(session: &Session, view: &View) -> Self {
        let variant = session.variant();
        let mut scene = Self::diagram(variant, session.position().clone());
        let chosen = view.facing.filter(|&facing| variant.seats().any(|seat| seat == facing));
        scene.facing = chosen.or(session.to_move()).or_else(|| session.outcome()?.winner()).unwrap_or(Seat::First);
        scene.trails = recent(session).iter().filter_map(|ply| scene.trail(ply)).collect();
        scene.players = variant.seats().map(|seat| player(session, seat, view)).collect();
        scene.choice = session.setup().layout().copied().filter(|_| is_choosing_side(session));
        scene.star = view.star;
        let mut status = status(session);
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
                status.detail = format!("Hint: {}", in_words(session, &session.preview(mv)));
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

fn player(session: &Session, seat: Seat, view: &View) -> Player {
    let (standing, note) = match session.outcome() {
        Some(outcome) if outcome.winner() == Some(seat) => (Standing::Winner, result(outcome, seat)),
        Some(outcome) => (Standing::Waiting, result(outcome, seat)),
        None if session.position().fallen() == Some(seat) => (Standing::Waiting, "Out".to_owned()),
        None if session.to_move() == Some(seat) => (Standing::OnMove, String::new()),
        None => (Standing::Waiting, String::new()),
    };
    let name = view.names.get(seat.index()).and_then(|name| name::drawable(name));
    let clock = view.clocks.get(seat.index()).filter(|clock| !clock.is_empty()).cloned();
    let captures = if session.variant().has_drops() { Vec::new() } else { captures(session, seat) };
    Player { seat, name, clock, standing, note, captures }
}

/// `Winner`, or `2nd, –1`.
fn result(outcome: &Outcome, seat: Seat) -> String {
    let place = match outcome.place(seat) {
        1 if outcome.winner().is_some() => "Winner",
        1 => "Draw",
        2 => "2nd",
        _ => "3rd",
    };
    match &outcome.points {
        _ if outcome.places.len() == 2 && outcome.place(seat) > 1 => String::new(),
        Some(points) => format!("{place}, {:+}", points[seat.index()]).replace('-', "–"),

        None => place.to_owned(),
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

fn status(session: &Session) -> Status {
    let variant = session.variant();
    if let Some(outcome) = session.outcome() {
        let headline = outcome.winner().map_or("Draw".to_owned(), |seat| format!("{} wins", variant.seat_title(seat)));
        return Status { headline, detail: outcome_phrase(outcome).to_owned(), is_final: true };
    }
    let (turn, round) = (session.position().turn(), session.round());
    let (state, detail) = match session.plies().last() {
        _ if is_choosing_side(session) => ("to choose", "Keep the board, or turn it round".to_owned()),
        Some(last) => ("to move", format!("Move {round}, after {}", in_words(session, last))),
        None => ("to move", format!("Move {round}")),
    };
    let state = if session.position().checked_king(turn).is_some() { "is in check" } else { state };
    Status { headline: format!("{} {state}", variant.seat_title(turn)), detail, is_final: false }
}

/// `knight g1 to f3`.
fn in_words(session: &Session, ply: &Ply) -> String {
    let variant = session.variant();
    let (from, to) = (session.board().label(ply.mv.from), session.board().label(ply.mv.to));
    let piece = variant.piece_name(ply.piece.map_or(Kind::PAWN, |piece| piece.kind));
    let verb = if ply.victim.is_some() { "takes" } else { "to" };
    match ply.mv.act {
        Act::Keep => "keeping the board".to_owned(),
        Act::Turn => "turning the board".to_owned(),
        Act::Pass => "a pass".to_owned(),
        Act::CastleShort => "castling O-O".to_owned(),
        Act::CastleLong => "castling O-O-O".to_owned(),
        Act::Place => format!("a pawn on {to}"),
        Act::Drop(kind) => format!("{} dropped on {to}", variant.piece_name(kind)),
        Act::Camp => format!("pawn {from} to camp"),
        Act::Go | Act::DoubleStep | Act::EnPassant | Act::TakeJester => {
            let promotion = ply.mv.promotion.map(|kind| format!(" ={}", kind.letter())).unwrap_or_default();
            format!("{piece} {from} {verb} {to}{promotion}")
        }
    }
}
