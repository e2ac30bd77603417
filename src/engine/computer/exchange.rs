//! The captures that are under way among three, before whose end a position cannot be judged.

use super::evaluator::Evaluator;
use super::family::Features;
use super::ordinal;
use super::player::{Computer, WithEvaluator};
use super::score::Score;
use crate::engine::rules::{Act, Game, Kind, Move, Seat};
use crate::engine::session::Session;

const LONGEST_EXCHANGE: usize = 12;

/// Whether a position can be judged as it stands, given the best move in it.
pub fn is_quiet(session: &Session, best: Move) -> bool {
    session.position().victim(best).is_none()
        && best.promotion.is_none()
        && best.destination().is_some()
        && !session.position().has_check()
}

/// Each seat moves as it would `choose`, until the mover has nothing to take, and the next seat nothing that was left to
/// it by the seat that has just moved. Gives the game after the last of the exchange, and all the moves that were seen.
pub fn play_out(
    session: &Session,
    first: Move,
    mut choose: impl FnMut(&Session) -> Option<Move>,
) -> (Session, Vec<Move>) {
    let (mut end, mut game, mut line) = (session.clone(), session.clone(), Vec::new());
    let (mut has_waited, mut next) = (false, Some(first));
    while let Some(mv) = next.filter(|_| line.len() < LONGEST_EXCHANGE) {
        let is_exchange = if has_waited { takes_from_next(&game, mv) } else { !is_quiet(&game, mv) };
        line.push(mv);
        if game.play(mv).is_err() || game.outcome().is_some() || (has_waited && !is_exchange) {
            break;
        } else if is_exchange {
            end.clone_from(&game);
        }
        (has_waited, next) = (!is_exchange, choose(&game));
    }
    (end, line)
}

/// The capture of the dearest piece that the last seat has left to the mover or, after a pass, to the next seat, unless
/// `line` takes it.
pub fn spared(computer: &Computer, session: &Session, line: &[Move]) -> Option<(Session, Move)> {
    let victim = session.position().turn().next(3).next(3);
    let passed = (!session.position().has_check()).then(|| {
        let mut position = session.position().clone();
        position.play_unchecked(Move::bare(Act::Pass));
        Session::from_position(session.variant(), session.setup().clone(), position)
    });
    let captures = passed.into_iter().chain([session.clone()]).filter_map(|game| {
        let (gain, capture) = computer.perform(&game, WinningCapture { legal: game.legal(), victim })??;
        Some((gain, game, capture))
    });
    let (_, game, capture) = captures.max_by_key(|&(gain, ..)| gain)?;
    line.iter().all(|mv| mv.to != capture.to).then_some((game, capture))
}

/// Finds the capture of the dearest piece of `victim` that is at least half given away.
struct WinningCapture<'a> {
    legal: &'a [Move],
    victim: Seat,
}

impl WithEvaluator for WinningCapture<'_> {
    type Output = Option<(Score, Move)>;

    fn run<F: Features>(self, Evaluator { family, .. }: &Evaluator<F>, position: &F::Game) -> Self::Output {
        let wins = |&mv: &Move| {
            let gain = family.gain(position, mv);
            position.victim(mv).is_some_and(|piece| piece.owner == self.victim && piece.kind != Kind::PAWN)
                && !family.loses_exchange(position, mv, gain / 2)
        };
        let merit = |&mv: &Move| (family.gain(position, mv), -family.stake(position, mv), ordinal(mv));
        self.legal.iter().copied().filter(wins).max_by_key(merit).map(|mv| (family.gain(position, mv), mv))
    }
}

fn takes_from_next(session: &Session, mv: Move) -> bool {
    let position = session.position();
    position.victim(mv).is_some_and(|victim| victim.owner == position.turn().next(3))
}
