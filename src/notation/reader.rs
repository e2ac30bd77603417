//! Matching typed text against the legal moves: exactly one fits, or it is refused.

use super::reading::{self, Origin, Reading};
use super::typed::Typed;
use super::{describe, explain, styled, suggest};
use crate::board::Cell;
use crate::english;
use crate::rules::{Act, Game, Kind, Move};
use crate::session::Session;

/// The most characters that are read as one move.
pub const MAX_LENGTH: usize = 200;

/// What to do when a letter is both a piece and a file, and both readings are legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    /// A capital is the piece.
    Decides,
    /// Ask, since phones write capitals by themselves.
    Unreliable,
}

/// Why text was not taken as a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{why}")]
pub struct Misread {
    pub why: String,
    /// The legal moves among which the person has to choose, if that is all that is wrong.
    pub choices: Vec<Move>,
}

impl From<String> for Misread {
    fn from(why: String) -> Self {
        Self { why, choices: Vec::new() }
    }
}

pub fn read(session: &Session, text: &str, case: Case) -> Result<Move, Misread> {
    if text.chars().nth(MAX_LENGTH).is_some() {
        return Err(format!("That is too long for a move: the limit is {MAX_LENGTH} characters.").into());
    }
    if let Some(outcome) = session.outcome() {
        return Err(format!("The game is over. {}.", session.variant().verdict(outcome)).into());
    }
    if let Some(mv) = session.legal_move(text) {
        return Ok(mv);
    }
    let typed = Typed::new(text);
    if let Some(acts) = reading::word(&typed) {
        let found: Vec<Move> = session.legal().iter().copied().filter(|mv| acts.contains(&mv.act)).collect();
        return match found[..] {
            [] => Err(explain::attempt(session, Move::bare(acts[0])).into()),
            [mv] => Ok(mv),
            _ => Err(ask(session, &found, case)),
        };
    }
    let readings = reading::readings(session, &typed);
    match fitting(session, &typed, &readings, case).as_slice() {
        [] => quoted(session, &typed).ok_or_else(|| explain::refusal(session, &typed, &readings).into()),
        &[mv] => Ok(mv),
        several => Err(ask(session, several, case)),
    }
}

fn fitting(session: &Session, typed: &Typed, readings: &[Reading<'_>], case: Case) -> Vec<Move> {
    let mut fits: Vec<(&Reading<'_>, Move)> = readings
        .iter()
        .flat_map(|reading| moves_for(session, reading).into_iter().map(move |mv| (reading, mv)))
        .collect();
    let is_lettered = |reading: &Reading<'_>| reading.who.is_some_and(|who| who.by_letter);
    let as_typed = |fit: &(&Reading<'_>, Move)| is_lettered(fit.0) == typed.starts_with_capital();
    if case == Case::Decides && fits.iter().any(as_typed) {
        fits.retain(as_typed);
    }
    session.legal().iter().copied().filter(|&mv| fits.iter().any(|fit| fit.1 == mv)).collect()
}

fn moves_for(session: &Session, reading: &Reading<'_>) -> Vec<Move> {
    let fits = |reading: &Reading<'_>, mv: &Move| {
        let arrives = reading.target.map_or(mv.act == Act::Camp, |target| mv.destination() == Some(target));
        let leaves = match mv.origin() {
            Some(from) => reading.may_start_on(session, from),
            None => reading.origin == Origin::Anywhere,
        };
        arrives && leaves && reading.promotion.is_none_or(|kind| mv.promotion == Some(kind))
    };
    // `b2b4` is the pawn's move, blocked or not, unless two bishops make the row worth naming.
    let unaided = Reading { origin: Origin::Anywhere, ..*reading };
    if reading.spells_cell && session.legal().iter().filter(|mv| fits(&unaided, mv)).count() < 2 {
        return Vec::new();
    }
    let mut moves: Vec<Move> = session.legal().iter().copied().filter(|mv| fits(reading, mv)).collect();
    if moves.iter().any(|mv| !mv.is_castling()) {
        moves.retain(|mv| !mv.is_castling());
    }
    moves
}

impl Reading<'_> {
    /// Whether the piece on `from` is one that this reading could mean.
    pub(super) fn may_start_on(&self, session: &Session, from: Cell) -> bool {
        let board = session.board();
        let Some(piece) = session.position().piece(from) else { return false };
        let is_named = match self.who {
            Some(who) => who.kind == piece.kind && who.home_file.is_none_or(|x| board.site(session.home(from)).x == x),
            None => piece.kind == Kind::Pawn || self.origin == Origin::Cell(from),
        };
        is_named
            && match self.origin {
                Origin::Anywhere => true,
                Origin::Cell(cell) => cell == from,
                Origin::Part(part, value) => reading::has_part(board, from, part, value),
            }
    }
}

/// The move whose description or autocomplete label was sent back whole.
fn quoted(session: &Session, typed: &Typed) -> Option<Move> {
    let is_quoted = |text: String| Typed::new(&text).text() == typed.text();
    // Putting a move into words is slow, so only those whose cell the text names are tried.
    let is_named = |cell| typed.text().contains(&session.board().name(cell).to_ascii_lowercase());
    let mut candidates = session.legal().iter().copied().filter(|mv| mv.destination().is_none_or(is_named));
    candidates.find(|&mv| is_quoted(describe(session, mv)) || is_quoted(suggest::label(session, mv)))
}

fn ask(session: &Session, choices: &[Move], case: Case) -> Misread {
    let one_pawn = choices.iter().all(|mv| (mv.from, mv.to) == (choices[0].from, choices[0].to));
    let question = if one_pawn { "What should the pawn become?" } else { "That fits more than one move." };
    // What is offered must not bring the same question again, as `bxc4` would from a phone.
    let unmistakable = |&mv: &Move| {
        let text = styled(session, mv);
        let typed = Typed::new(&text);
        let is_clear = fitting(session, &typed, &reading::readings(session, &typed), case).len() < 2;
        if is_clear { text } else { mv.canonical(session.board()) }
    };
    let options = english::either(choices.iter().map(unmistakable));
    Misread { why: format!("{question} Play {options}."), choices: choices.to_vec() }
}
