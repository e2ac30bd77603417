//! Matching typed text against the legal moves: exactly one fits, or it is refused.

use std::fmt::Debug;

use super::dialect::Dialect;
use super::misread::Misread;
use super::reading::{self, Reading, WrittenOrigin};
use super::style::styled_in;
use super::typed::{MAX_LENGTH, Typed};
use super::{explain, foreign};
use crate::engine::rules::{Act, Game, Kind, Move, Objection};
use crate::engine::session::Session;

/// What to do when a letter is both a piece and a file, and both readings are legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    /// A capital is the piece.
    Decides,
    /// Ask, since phones write capitals by themselves.
    Unreliable,
}

/// Moves in one language. The modules that know of no language are handed one.
pub trait Notation: Debug + Sync {
    fn read(&self, session: &Session, text: &str, case: Case) -> Result<Move, Misread>;

    /// A legal move in its game's style.
    fn styled(&self, session: &Session, mv: Move) -> String;
}

pub type MoveReader = &'static dyn Notation;

/// English letters, as saved games have them.
#[derive(Debug)]
pub struct Standard;

impl Notation for Standard {
    fn read(&self, session: &Session, text: &str, case: Case) -> Result<Move, Misread> {
        read(session, text, case)
    }

    fn styled(&self, session: &Session, mv: Move) -> String {
        styled_in(&Dialect::default(), session, mv)
    }
}

/// In English, as saved games are written.
pub fn read(session: &Session, text: &str, case: Case) -> Result<Move, Misread> {
    read_in(&Dialect::default(), session, text, case)
}

pub fn read_in(dialect: &Dialect, session: &Session, text: &str, case: Case) -> Result<Move, Misread> {
    if text.chars().nth(MAX_LENGTH).is_some() {
        return Err(Misread::TooLong);
    }
    if session.outcome().is_some() {
        return Err(Misread::GameOver);
    }
    if let Some(mv) = session.legal_move(text) {
        return Ok(mv);
    }
    read_typed(dialect, session, &Typed::new(text), case).or_else(|why| {
        let again = without_novelty_mark(text).map(|text| read_typed(dialect, session, &Typed::new(text), case));
        again.filter(|read| read.as_ref().err().is_none_or(|why| !why.choices().is_empty())).unwrap_or(Err(why))
    })
}

/// Annotators write `N` after a move that is new to theory.
fn without_novelty_mark(text: &str) -> Option<&str> {
    text.trim_end_matches(['!', '?', ' ', '`']).strip_suffix('N').filter(|rest| !rest.ends_with(['=', '/']))
}

fn read_typed(dialect: &Dialect, session: &Session, typed: &Typed, case: Case) -> Result<Move, Misread> {
    if let Some(acts) = reading::word(typed) {
        let found: Vec<Move> = session.legal().iter().copied().filter(|mv| acts.contains(&mv.act)).collect();
        return match found[..] {
            [] => Err(explain::attempt(session, Move::bare(acts[0]))),
            [mv] => Ok(mv),
            _ => Err(Misread::Ambiguous(found)),
        };
    }
    let readings = reading::readings(dialect, session, typed);
    let mut fits = fitting(session, typed, &readings, case);
    if let Some(drop) = readings.iter().find_map(|reading| drop_meant(session, typed, reading, &fits)) {
        return if session.legal().contains(&drop) { Ok(drop) } else { Err(explain::attempt(session, drop)) };
    }
    // Elsewhere a `+` is check.
    let is_optional = session.variant().rules().is_some_and(|rules| rules.promotion.is_optional);
    let is_wished = |mv: &Move| typed.promotes == Some(mv.promotion.is_some());
    if is_optional && fits.iter().any(is_wished) {
        fits.retain(is_wished);
    }
    if let Some(doubt) = foreign_letter(dialect, session, typed, &fits) {
        return Err(doubt);
    }
    match fits.as_slice() {
        [] => Err(explain::refusal(session, typed, &readings)),
        &[mv] => Ok(mv),
        several => Err(Misread::Ambiguous(several.to_vec())),
    }
}

/// A drop is meant if the text says so, or names a piece in the hand and a cell that none on the board moves towards.
fn drop_meant(session: &Session, typed: &Typed, reading: &Reading<'_>, fits: &[Move]) -> Option<Move> {
    let (position, to) = (session.position(), reading.target?);
    if !session.variant().has_drops() || reading.origin != WrittenOrigin::Anywhere || reading.promotion.is_some() {
        return None;
    }
    let kind = reading.who.map_or(Kind::PAWN, |who| who.kind);
    let mut alike = position.owned(position.turn()).into_iter().filter(|&from| reading.may_start_on(session, from));
    let is_implied = fits.is_empty()
        && reading.who.is_some()
        && position.hand(position.turn()).any(|held| held.0 == kind)
        && alike.all(|from| position.objection(Move::new(Act::Go, from, to)) == Objection::DoesNotMoveSo);
    (typed.is_drop || is_implied).then_some(Move::on(Act::Drop(kind), to))
}

/// The doubt that remains when the first letter, taken as a piece of another language, gives another legal move.
fn foreign_letter(dialect: &Dialect, session: &Session, typed: &Typed, fits: &[Move]) -> Option<Misread> {
    let letter = typed.first_letter()?.to_ascii_uppercase();
    let kind_of = |mv: &Move| session.position().piece(mv.from).map(|piece| piece.kind);
    // A letter that names one of this game's own pieces means that piece, unless it was taken as a file, or names
    // another of them in English.
    let english = session.variant().kinds().find(|kind| kind.letter() == letter);
    let own = session.variant().kinds().find(|&kind| dialect.letter(kind) == letter).or(english);
    if own.is_some() && english.is_none_or(|kind| Some(kind) == own) && fits.iter().all(|mv| kind_of(mv) == own) {
        return None;
    }
    let (kind, readings) = foreign::readings(dialect, session, typed)?;
    let others: Vec<Move> = readings.iter().flat_map(|reading| moves_for(session, reading)).collect();
    let moves = session.legal().iter().copied().filter(|mv| fits.contains(mv) || others.contains(mv)).collect();
    others.iter().any(|mv| !fits.contains(mv)).then_some(Misread::ForeignLetter { letter, kind, moves })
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
        let arrives = reading.target.map_or(mv.act == Act::Camp, |target| {
            // Some programs write castling as the king's move onto its rook.
            mv.destination() == Some(target) || session.position().castling_partner(*mv) == Some(target)
        });
        let leaves = match mv.origin() {
            Some(from) => reading.may_start_on(session, from),
            None => reading.origin == WrittenOrigin::Anywhere && mv.dropped().is_none(),
        };
        arrives && leaves && reading.promotion.is_none_or(|kind| mv.promotion == Some(kind))
    };
    // `b2b4` is the pawn's move, blocked or not, unless two bishops make the row worth naming.
    let unaided = Reading { origin: WrittenOrigin::Anywhere, ..*reading };
    if reading.spells_cell && session.legal().iter().filter(|mv| fits(&unaided, mv)).count() < 2 {
        return Vec::new();
    }
    let mut moves: Vec<Move> = session.legal().iter().copied().filter(|mv| fits(reading, mv)).collect();
    if moves.iter().any(|mv| !mv.is_castling()) {
        moves.retain(|mv| !mv.is_castling());
    }
    moves
}

/// A spelling of a legal move that brings no question, as `bxc4` may from a phone.
pub fn unmistakable(dialect: &Dialect, session: &Session, mv: Move) -> String {
    let text = styled_in(dialect, session, mv);
    if read_in(dialect, session, &text, Case::Unreliable) == Ok(mv) { text } else { mv.canonical(session.board()) }
}
