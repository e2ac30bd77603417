//! What the computer makes of one position: every seat's chances, and how it expects the game to go on.
//!
//! Between two, the search's score tells the chances. Among three it is only its own seat's worst case, so the network
//! judges for all, once the exchange under way is over. No further play is guessed at: one guess of a game of three
//! says more about the guess than about the position.

use super::chances::Chances;
use super::level::SearchLimits;
use super::player::Computer;
use super::score::{self, Score};
use super::search::{Choice, Memory, SearchRequest};
use crate::engine::rules::{Game, Move, Seat};
use crate::engine::session::Session;

/// Among three, the mover's search gets one of so many parts of the budget, and each further search one of so many.
const MOVERS_PARTS: u32 = 2;
const OTHERS_PARTS: u32 = 8;
const LONGEST_EXCHANGE: usize = 12;
/// How far an exchange that is only expected moves the chances. Among three a seat often has a reason to leave a piece.
const TRUST: f64 = 0.75;
/// How far a paranoid score may waver from one turn to the next. Only what a seat can force beyond that is believed.
const WAVERING: Score = 600;

#[derive(Clone)]
pub struct Outlook {
    pub chances: Chances,
    /// Legal one after another. It is empty only if the game is over.
    pub line: Vec<Move>,
}

impl Outlook {
    pub fn of(computer: &Computer, session: &Session, memory: &mut Memory, limits: SearchLimits) -> Self {
        let Some(best) = computer.think(session, memory, movers_search(session, limits)).pop() else {
            return Self { chances: session.outcome().map(Chances::of_outcome).unwrap_or_default(), line: Vec::new() };
        };
        Self::told(computer, session, &best).unwrap_or_else(|| {
            let request = SearchRequest::new(limits.divided(OTHERS_PARTS), 0);
            let mut outlook = Self::after_exchange(computer, session, best.mv, |game| {
                computer.think(game, memory, request).pop().map(|choice| choice.mv)
            });
            for seat in Seat::ALL {
                let score = match session.to_move() == Some(seat) {
                    true => best.score,
                    false => computer.worst_case(session, seat, memory, request),
                };
                let sure = if score::is_decisive(score) { score } else { score - WAVERING };
                outlook.chances = outlook.chances.at_least(seat, computer.share(session, sure));
            }
            outlook
        })
    }

    /// After a move that a search chose, if the search tells everyone's chances.
    pub fn told(computer: &Computer, session: &Session, choice: &Choice) -> Option<Self> {
        let mut game = session.clone();
        game.play(choice.mv).ok()?;
        let ended = game.outcome().map(Chances::of_outcome);
        let chances = ended.or_else(|| computer.chances_told(session, choice.score))?;
        let line = choice.continuation.iter().copied().take_while(|&mv| game.play(mv).is_ok()).collect();
        Some(Self { chances, line }.led_by(choice.mv))
    }

    /// As seen from before a move.
    pub fn led_by(mut self, mv: Move) -> Self {
        self.line.insert(0, mv);
        self
    }

    /// Each seat moves as it would `choose`, until the mover has nothing to take, and the next seat nothing that was
    /// left to it by the seat that has just moved.
    fn after_exchange(
        computer: &Computer,
        session: &Session,
        first: Move,
        mut choose: impl FnMut(&Session) -> Option<Move>,
    ) -> Self {
        let judge = |game: &Session| Chances::of_standings(computer.standings(game));
        let (now, mut game, mut line) = (judge(session), session.clone(), Vec::new());
        let (mut settled, mut has_waited, mut next) = (now.clone(), false, Some(first));
        while let Some(mv) = next.filter(|_| line.len() < LONGEST_EXCHANGE) {
            let last_but_one = game.position().turn().next(3);
            let is_exchange = match has_waited {
                true => game.position().victim(mv).is_some_and(|victim| victim.owner == last_but_one),
                false => !is_quiet(&game, mv),
            };
            line.push(mv);
            if game.play(mv).is_err() || game.outcome().is_some() || (has_waited && !is_exchange) {
                break;
            } else if is_exchange {
                settled = judge(&game);
            }
            (has_waited, next) = (!is_exchange, choose(&game));
        }
        Self { chances: now.towards(&settled, TRUST), line }
    }
}

/// The search for the mover's best moves. Among three it leaves some of the budget for judging the position.
pub fn movers_search(session: &Session, limits: SearchLimits) -> SearchRequest<'static> {
    let share = limits.divided(if session.seats_in_play() == 2 { 1 } else { MOVERS_PARTS });
    SearchRequest { is_patient: true, ..SearchRequest::new(share, 0) }
}

/// Whether a position can be judged as it stands, given the best move in it.
pub fn is_quiet(session: &Session, best: Move) -> bool {
    let position = session.position();
    position.victim(best).is_none()
        && best.promotion.is_none()
        && best.destination().is_some()
        && session.variant().seats().all(|seat| position.checked_king(seat).is_none())
}
