//! The three ways to judge the end: between two, by annexation, and as in Jester's Game.

use super::{Judge, Kind, Position};
use crate::rules::{Outcome, Reason, Seat};

/// Moves for each seat in play, with no capture, pawn move or annexation, that draw.
const QUIET_ROUNDS: usize = 50;
/// Moves that are left to mate in, once a king stands alone.
const LONE_KING_MOVES: u8 = 30;

/// What the judges remember between moves.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Standing {
    fallen: Option<Seat>,
    /// By seat, as the last move left them. Kept in Jester's Game alone.
    checked: [bool; 3],
    lone_king_moves: Option<u8>,
    /// The winner of Jester's Game, with their points.
    mate: Option<(Seat, i8)>,
}

impl Standing {
    pub fn is_decided(&self) -> bool {
        self.mate.is_some()
    }
}

impl Position {
    /// The seat that is out while the other two play on.
    pub fn fallen(&self) -> Option<Seat> {
        self.standing.fallen
    }

    /// Applies what follows from a move that `mover` has just made.
    #[inline]
    pub(super) fn judge(&mut self, mover: Seat) {
        match self.tables.rules.judge {
            Judge::Annexation if self.fallen().is_none() && !self.has_move(self.turn) => self.annex(mover),
            Judge::Jester => {
                self.judge_rivals(mover);
                self.count_down_lone_king();
            }
            _ => {}
        }
    }

    /// Takes the king of the seat on move off the board, and hands its army to the heir.
    fn annex(&mut self, mover: Seat) {
        let fallen = self.turn;
        let other = fallen.next(3);
        let heir = if !self.attacks_king(mover, fallen) && self.attacks_king(other, fallen) { other } else { mover };
        self.forfeit_castling(fallen);
        let unmoved = self.unmoved;
        let army: Vec<_> = self.owned(fallen).into_iter().filter_map(|cell| Some((cell, self.lift(cell)?))).collect();
        self.owners[fallen.index()] = heir;
        for (cell, man) in army.into_iter().filter(|(_, man)| man.kind != Kind::King) {
            self.put(cell, man);
            self.set_unmoved(cell, unmoved.contains(cell));
        }
        self.kings[fallen.index()] = None;
        self.passages[fallen.index()] = None;
        self.standing.fallen = Some(fallen);
        self.quiet_moves = 0;
        self.turn = other;
    }

    fn judge_rivals(&mut self, mover: Seat) {
        let before = self.standing.checked;
        let checked = Seat::ALL.map(|seat| seat != mover && self.in_check(seat));
        let is_mated = |seat: Seat| checked[seat.index()] && !self.has_move(seat);
        let (left, right) = (mover.next(3), mover.next(3).next(3));
        let mated = match (is_mated(left), is_mated(right)) {
            (true, true) => {
                self.standing.mate = Some((mover, 10));
                None
            }
            (true, false) => Some((left, right)),
            (false, true) => Some((right, left)),
            (false, false) => None,
        };
        if let Some((mated, other)) = mated {
            let winner = if self.attacks_king(mover, mated) || !before[mated.index()] { mover } else { other };
            self.standing.mate = Some((winner, if winner.next(3) == mated { 2 } else { 3 }));
        }
        self.standing.checked = checked;
    }

    /// Notes the checks of a position that was set up and not played.
    pub(super) fn note_checks(&mut self) {
        self.standing.checked = Seat::ALL.map(|seat| self.in_check(seat));
    }

    fn count_down_lone_king(&mut self) {
        let is_alone = |seat: Seat| {
            let mut others =
                self.owned(seat).into_iter().filter_map(|cell| self.kind(cell)).filter(|&k| k != Kind::King);
            others.next().is_none_or(|kind| kind == Kind::Jester) && others.next().is_none()
        };
        self.standing.lone_king_moves = match self.standing.lone_king_moves {
            Some(left) => Some(left.saturating_sub(1)),
            // Only a capture or a promotion can leave a king alone.
            None => (self.quiet_moves == 0 && Seat::ALL.into_iter().any(is_alone)).then_some(LONE_KING_MOVES),
        };
    }

    pub(super) fn judge_ending(&self) -> Outcome {
        if let Some((winner, points)) = self.standing.mate {
            return Outcome::win(winner, 3, Reason::Checkmate).scoring(points, -1);
        }
        let reason = if self.in_check(self.turn) { Reason::Checkmate } else { Reason::Stalemate };
        if reason == Reason::Stalemate && self.tables.rules.judge != Judge::Annexation {
            return self.draw(reason);
        }
        self.with_fallen_last(Outcome::win(self.after(self.turn), self.seats(), reason))
    }

    pub(super) fn judge_expiry(&self, repeated: bool) -> Option<Outcome> {
        let in_play = self.seats() - usize::from(self.fallen().is_some());
        let reason = (self.standing.lone_king_moves == Some(0))
            .then_some(Reason::LoneKing)
            .or_else(|| self.material_draw())
            .or(repeated.then_some(Reason::Repetition))
            .or((usize::from(self.quiet_moves) >= QUIET_ROUNDS * in_play).then_some(Reason::NoProgress))?;
        Some(self.draw(reason))
    }

    fn draw(&self, reason: Reason) -> Outcome {
        let draw = self.with_fallen_last(Outcome::draw(self.seats(), reason));
        if self.tables.rules.judge == Judge::Jester { draw.scoring(1, 1) } else { draw }
    }

    fn with_fallen_last(&self, mut outcome: Outcome) -> Outcome {
        if let Some(fallen) = self.fallen() {
            outcome.places[fallen.index()] = 3;
        }
        outcome
    }
}
