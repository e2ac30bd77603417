//! Positions with a forced win: the ones that are shipped, and the judging of attempts at them.

use std::collections::HashMap;
use std::fmt;

use super::proof::Prover;
use crate::engine::rules::{Game, Move, Seat, Variant};
use crate::engine::session::Session;

macro_rules! collections {
    ($($id:literal)*) => { [$(($id, include_str!(concat!("../../../assets/puzzles/", $id, ".txt")))),*] };
}

/// A [`PuzzleLine`] for each puzzle. Posted buttons hold line numbers, so lines are only ever added, at the end.
const COLLECTIONS: [(&str, &str); 15] = collections!(
    "katarenga" "katarenga-strict" "troika" "cornered" "triangular" "tri-chess"
    "tri-chess-3" "triangle-3" "trishogi" "jester" "noris" "khatt" "khatt-48" "glinski" "chess"
);

/// A move is written as its place among the sorted legal moves: one digit, after a `+` for each 62 passed over.
const DIGITS: &str = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const CARRY: char = '+';

#[derive(Clone, Debug)]
pub struct Puzzle {
    /// The solver is on move.
    pub session: Session,
    /// How many of the solver's moves the win takes: 1, 2 or 3.
    pub moves: u8,
}

/// A puzzle as its collection holds it: the length of the win, the number of the deal, and the game so far.
#[derive(Clone, Debug)]
pub struct PuzzleLine {
    pub deal: u64,
    pub puzzle: Puzzle,
}

impl PuzzleLine {
    pub fn read(variant: &Variant, text: &str) -> Option<Self> {
        let mut fields = text.split(' ');
        let (moves, deal) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
        let mut session = Session::dealt(variant, deal);
        for code in fields.next()?.split_inclusive(|letter| letter != CARRY) {
            let digit = code.trim_start_matches(CARRY);
            let place = (code.len() - digit.len()) * DIGITS.len() + DIGITS.find(digit)?;
            session.play(*sorted_moves(&session).get(place)?).ok()?;
        }
        Some(Self { deal, puzzle: Puzzle { session, moves } })
    }
}

impl fmt::Display for PuzzleLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} ", self.puzzle.moves, self.deal)?;
        let mut session = self.puzzle.session.rewound(0);
        for ply in self.puzzle.session.plies() {
            let place = sorted_moves(&session).iter().position(|&mv| mv == ply.mv).ok_or(fmt::Error)?;
            let (carries, digit) = (place / DIGITS.len(), place % DIGITS.len());
            write!(f, "{}{}", CARRY.to_string().repeat(carries), &DIGITS[digit..=digit])?;
            session.play(ply.mv).map_err(|_| fmt::Error)?;
        }
        Ok(())
    }
}

fn sorted_moves(session: &Session) -> Vec<Move> {
    let mut moves = session.legal().to_vec();
    moves.sort_unstable_by_key(|&mv| super::ordinal(mv));
    moves
}

fn lines(variant: &Variant) -> impl Iterator<Item = &'static str> + use<> {
    let own = COLLECTIONS.iter().find(|collection| variant.is_hosted() && collection.0 == variant.id());
    own.into_iter().flat_map(|collection| collection.1.lines())
}

/// How many puzzles a game has.
pub fn count(variant: &Variant) -> usize {
    lines(variant).count()
}

/// In how many moves each puzzle is won, without playing up to it.
pub fn lengths(variant: &Variant) -> impl Iterator<Item = u8> + use<> {
    lines(variant).map(|line| line.split(' ').next().and_then(|moves| moves.parse().ok()).unwrap_or(1))
}

/// The numbers of the next few puzzles of each length, from `first` on and round to the start.
pub fn next_of_each_length(variant: &Variant, first: usize, few: usize) -> impl Iterator<Item = usize> {
    let (lengths, mut seen): (Vec<u8>, _) = (lengths(variant).collect(), HashMap::new());
    let count = lengths.len();
    (first..first + count)
        .map(move |number| number % count)
        .filter(move |&number| *seen.entry(lengths[number]).and_modify(|times| *times += 1).or_insert(1) <= few)
}

/// A game's puzzle by its number, from 0.
pub fn get(variant: &Variant, number: usize) -> Option<Puzzle> {
    Some(PuzzleLine::read(variant, lines(variant).nth(number)?)?.puzzle)
}

/// The collections are known to be quick to prove. Any other puzzle was found within the prover's limit.
fn prover(session: &Session, solver: Seat) -> Prover<'_> {
    let prover = Prover::for_seat(session, solver);
    if session.variant().is_hosted() { prover } else { prover.limited(None) }
}

/// Whether `mv` forces a win within `moves` of the solver's moves, itself included.
pub fn wins(session: &Session, mv: Move, moves: u8) -> bool {
    session.legal().contains(&mv) && prover(session, session.position().turn()).wins_after(mv, moves)
}

/// A move that forces a win within `moves`, by the shortest way.
pub fn solve(session: &Session, moves: u8) -> Option<Move> {
    prover(session, session.position().turn()).quickest_win(moves).map(|(mv, _)| mv)
}

/// Plays each rival's reply that holds out longest, when the seat that has just moved has `moves` left after them. They
/// are the same on every call.
pub fn defend(session: &mut Session, moves: u8) {
    let Some(solver) = session.plies().last().map(|ply| ply.seat) else { return };
    while session.to_move().is_some_and(|seat| seat != solver) {
        let mut prover = prover(session, solver);
        let reply = sorted_moves(session).into_iter().max_by_key(|&mv| {
            let survived = (0..=moves).take_while(|&moves| !prover.wins_after(mv, moves)).count();
            // Among equals, a capture asks the most of the solver.
            (survived, session.position().victim(mv).is_some())
        });
        if reply.is_none_or(|mv| session.play(mv).is_err()) {
            break;
        }
    }
}
