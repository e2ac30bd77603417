//! What the computer makes of one position: every seat's chances, and how it expects the game to go on.
//!
//! Between two, the search's score tells the chances. Among three it is only its own seat's worst case, so the network
//! judges for all, once the exchange under way is over. No further play is guessed at: one guess of a game of three
//! says more about the guess than about the position.

use super::chances::Chances;
use super::exchange;
use super::level::SearchLimits;
use super::player::Computer;
use super::score::{self, Score};
use super::search::{Choice, Memory, SearchRequest};
use crate::engine::rules::{Move, Seat};
use crate::engine::session::Session;

/// Among three, the mover's search gets one of so many parts of the budget, and each further search one of so many.
const MOVERS_PARTS: u32 = 2;
const OTHERS_PARTS: u32 = 8;
/// How far an exchange that is only expected moves the chances. Among three a seat often has a reason to leave a piece.
const TRUST: f64 = 0.75;
/// How often a piece that is left to be taken is taken, although the search expects it to be spared.
const SPARED_RISK: f64 = 0.5;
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

    /// What the network makes of the exchange that the mover's best move begins, or leaves to the next seat.
    fn after_exchange(
        computer: &Computer,
        session: &Session,
        best: Move,
        mut choose: impl FnMut(&Session) -> Option<Move>,
    ) -> Self {
        let judge = |game: &Session| Chances::of_standings(computer.standings(game));
        let (end, line) = exchange::play_out(session, best, &mut choose);
        let mut settled = judge(&end);
        // The search may fear to take a piece, or expect its taker to be kept busy. Whoever left it cannot count on that.
        if let Some((game, capture)) = exchange::spared(computer, session, &line) {
            settled = settled.towards(&judge(&exchange::play_out(&game, capture, choose).0), SPARED_RISK);
        }
        Self { chances: judge(session).towards(&settled, TRUST), line }
    }
}

/// The search for the mover's best moves. Among three it leaves some of the budget for judging the position.
pub fn movers_search(session: &Session, limits: SearchLimits) -> SearchRequest<'static> {
    let share = limits.divided(if session.seats_in_play() == 2 { 1 } else { MOVERS_PARTS });
    SearchRequest { is_patient: true, ..SearchRequest::new(share, 0) }
}
