//! The endings that come while there are still moves: an arrival, a count of checks, an extinction.

use super::{Fate, Goal, GoalEvent, Judge, Position};
use crate::engine::board::CellSet;
use crate::engine::rules::{Game, Kind, MoveList, Outcome, Seat, zobrist};

impl Position {
    /// Whether the game has ended in a way that leaves no legal move, whatever the pieces could do.
    #[inline(always)]
    pub fn is_decided(&self) -> bool {
        self.state.standing.is_goal_met || self.state.standing.mate.is_some()
    }

    /// How many more checks by a seat end the game.
    pub fn checks_left(&self, seat: Seat) -> Option<u8> {
        Some(self.rules().end.checks(seat)?.saturating_sub(self.state.standing.checks[seat.index()]))
    }

    pub(super) fn count_check(&mut self, seat: Seat) {
        let count = &mut self.state.standing.checks[seat.index()];
        *count = count.saturating_add(1);
        self.state.hash ^= zobrist::check(seat, *count);
    }

    fn count_any_check(&mut self, mover: Seat) {
        let is_checked = |rival| rival != mover && self.attacks_king(mover, rival);
        if self.rules().end.checks(mover).is_some() && Seat::ALL.into_iter().any(is_checked) {
            self.count_check(mover);
        }
    }

    pub(super) fn judge_goals(&mut self, mover: Seat) {
        self.count_any_check(mover);
        self.note_goals();
        if !self.state.standing.is_goal_met || self.rules().end.judge != Judge::Annexation || self.fallen().is_some() {
            return;
        }
        if let [(loser, Goal { fate: Fate::Loss, .. })] = self.goals_met().collect::<Vec<_>>()[..] {
            self.annex(loser, if loser == mover { mover.next(3) } else { mover });
            self.state.turn = self.after(mover);
            self.note_goals();
        }
    }

    pub(super) fn note_goals(&mut self) {
        self.state.standing.is_goal_met = self.goals_met().next().is_some() && !self.awaits_reply();
    }

    /// Each seat in play that has met one, with the first that it has.
    fn goals_met(&self) -> impl Iterator<Item = (Seat, &Goal)> {
        let met =
            |seat| Some((seat, self.rules().end.goals_of(seat).find(|goal| self.has_happened(&goal.event, seat))?));
        Seat::all(self.seats()).filter(|&seat| self.fallen() != Some(seat)).filter_map(met)
    }

    fn has_happened(&self, event: &GoalEvent, seat: Seat) -> bool {
        match event {
            GoalEvent::Arrival(kinds, zone) => self.owned(seat).into_iter().any(|cell| {
                zone.contains(self.rules().places.original(seat, cell))
                    && self.kind(cell).is_some_and(|it| kinds.contains(&it))
            }),
            &GoalEvent::Checks(count) => self.state.standing.checks[seat.index()] >= count,
            GoalEvent::Extinction(kinds) => self.survivors(kinds, seat).next().is_none(),
        }
    }

    fn survivors(&self, kinds: &[Kind], seat: Seat) -> impl Iterator<Item = Kind> {
        let held = self.hand(seat).flat_map(|(kind, count)| std::iter::repeat_n(kind, count.into()));
        self.owned(seat).into_iter().filter_map(|cell| self.kind(cell)).chain(held).filter(|kind| kinds.contains(kind))
    }

    /// A reply is given only where it could matter.
    fn awaits_reply(&self) -> bool {
        let (turn, met) = (self.turn(), self.goals_met().collect::<Vec<_>>());
        let has_met = |seat| met.iter().any(|found| found.0 == seat);
        match met[..] {
            _ if met.iter().any(|found| !found.1.has_reply) => false,
            [(victim, Goal { event: GoalEvent::Extinction(kinds), .. })] => {
                victim == turn && Seat::all(self.seats()).any(|rival| self.survivors(kinds, rival).count() == 1)
            }
            _ if has_met(turn) => false,
            _ if !has_met(self.after(turn)) => true,
            _ => {
                let mut moves = MoveList::new();
                self.generate_lawful(turn, CellSet::ALL, &mut moves);
                moves.into_iter().any(|mv| {
                    let mut after = self.clone();
                    after.shift(turn, mv);
                    after.count_any_check(turn);
                    after.goals_met().any(|found| found.0 == turn)
                })
            }
        }
    }

    /// The result by the goals that are met, if any are.
    pub(super) fn goal_outcome(&self) -> Option<Outcome> {
        let (_, first) = self.goals_met().next()?;
        let mut fates = [None; 3];
        self.goals_met().for_each(|(seat, goal)| fates[seat.index()] = Some(goal.fate));
        Some(self.settle(fates, first.reason()))
    }
}
