//! Playing the moves of a saved game, and keeping what is written between them.

use std::time::Duration;

use super::clock;
use super::error::PgnError;
use super::heading::{JUDGEMENTS, Notes};
use super::lexer::{Lexeme, Lexer, SyntaxError, is_blank, is_move_number, is_remark};
use super::options::Options;
use crate::engine::notation::misread::Misread;
use crate::engine::notation::reader::Case;
use crate::engine::notation::typed::Typed;
use crate::engine::rules::Move;
use crate::engine::session::Session;

/// As in `U a-3-6 → c-3-5`.
const MAX_WORDS_IN_MOVE: usize = 4;
const NOVELTY: &str = "$146";

pub struct Movetext<'a> {
    text: &'a str,
    first_line: usize,
    options: &'a Options,
    lexer: Lexer<'a>,
    /// Whether a move has had spaces in it, as in `N f3`.
    has_spaced_moves: bool,
    pub clocks: Vec<Option<Duration>>,
    pub notes: Notes,
}

/// Plays moves that are written as in a saved game: `1. e4 e5 2. Nf3`.
pub fn play(session: &mut Session, moves: &str) -> Result<(), PgnError> {
    play_with(session, moves, &Options::default())
}

pub fn play_with(session: &mut Session, moves: &str, options: &Options) -> Result<(), PgnError> {
    Movetext::new(moves, 1, options).play(session).map(drop)
}

impl<'a> Movetext<'a> {
    pub fn new(text: &'a str, first_line: usize, options: &'a Options) -> Self {
        Self {
            text,
            first_line,
            options,
            lexer: Lexer::new(text),
            has_spaced_moves: false,
            clocks: Vec::new(),
            notes: Notes::new(),
        }
    }

    /// The next token, if it is wanted.
    pub fn take_if(&mut self, is_wanted: impl Fn(&Lexeme<'a>) -> bool) -> Result<Option<Lexeme<'a>>, PgnError> {
        let mut ahead = self.lexer.clone();
        let token = ahead.next().map_err(|fault| self.error(&fault))?.filter(is_wanted);
        if token.is_some() {
            self.lexer = ahead;
            self.keep_gap(0);
        }
        Ok(token)
    }

    /// Plays the moves, and returns the places that the result after them gives.
    pub fn play(&mut self, session: &mut Session) -> Result<Option<[u8; 2]>, PgnError> {
        let mut follows_move = false;
        loop {
            self.options.check(session)?;
            let token = self.lexer.next().map_err(|fault| self.error(&fault))?;
            let played = session.plies().len();
            self.keep_gap(played);
            let word = match token {
                Some(Lexeme::Word(word)) => word,
                Some(Lexeme::Result(places)) => return Ok(places),
                Some(Lexeme::Tag(..)) | None => return Ok(None),
                Some(Lexeme::ForumTag) => continue,
            };
            let is_pass = ["--", "Z0"].contains(&word.trim_start_matches(|it: char| it.is_ascii_digit() || it == '.'));
            if is_move_number(word) {
                follows_move = false;
            } else if !is_pass && is_remark(word) {
                self.note(played, word);
            } else if follows_move && word == "N" && self.is_novelty_mark(session)? {
                self.note(played, NOVELTY);
            } else {
                self.play_word(session, word, is_pass)?;
                follows_move = true;
            }
        }
    }

    fn play_word(&mut self, session: &mut Session, word: &str, is_pass: bool) -> Result<(), PgnError> {
        if session.variant().has_standard_notation() && session.outcome().is_some() {
            session.play_on();
        }
        if is_pass {
            return session.pass().map_err(|_| refused(session, word, Misread::CannotPass));
        }
        let mv = self.options.reader.read(session, word, Case::Decides).or_else(|why| {
            let (mv, after) = self.spaced_move(session, word).ok_or_else(|| refused(session, word, why))?;
            (self.lexer, self.has_spaced_moves) = (after, true);
            Ok::<_, PgnError>(mv)
        })?;
        session.play(mv).map_err(|_| refused(session, word, Misread::NotAMove))?;
        let unmarked = word.strip_suffix('N').filter(|_| mv.promotion.is_none());
        let judged = unmarked.unwrap_or(word);
        let judgement = &judged[judged.trim_end_matches(['!', '?']).len()..];
        let glyph = JUDGEMENTS.iter().position(|&known| known == judgement).map(|index| format!("${}", index + 1));
        for glyph in glyph.as_deref().into_iter().chain(unmarked.map(|_| NOVELTY)) {
            self.note(session.plies().len(), glyph);
        }
        Ok(())
    }

    /// The move that begins with this word, in a style that has spaces in a move, and the lexer after it.
    fn spaced_move(&self, session: &Session, word: &str) -> Option<(Move, Lexer<'a>)> {
        let (mut ahead, mut text) = (self.lexer.clone(), excerpt(word));
        for _ in 1..MAX_WORDS_IN_MOVE {
            let Ok(Some(Lexeme::Word(next))) = ahead.next() else { break };
            text = format!("{text} {next}");
            // Joining must not make one move of two, so the words have to be the style itself.
            let is_styled =
                |&mv: &Move| Typed::new(&text).text() == Typed::new(&self.options.reader.styled(session, mv)).text();
            if let Some(mv) = self.options.reader.read(session, &text, Case::Decides).ok().filter(is_styled) {
                return Some((mv, ahead));
            }
        }
        None
    }

    /// Whether an `N` that stands alone marks the last move as new, and does not begin a knight's.
    fn is_novelty_mark(&self, session: &Session) -> Result<bool, PgnError> {
        let Some((knights, _)) = self.spaced_move(session, "N") else { return Ok(true) };
        let mut ahead = self.lexer.clone();
        let Ok(Some(Lexeme::Word(next))) = ahead.next() else { return Ok(true) };
        match self.options.reader.read(session, next, Case::Decides) {
            _ if !ahead.gap.trim().is_empty() || is_move_number(next) => Ok(true),
            Ok(other) if other != knights && !self.has_spaced_moves => {
                Err(refused(session, &format!("N {next}"), Misread::Ambiguous(vec![knights, other])))
            }
            _ => Ok(false),
        }
    }

    fn keep_gap(&mut self, played: usize) {
        let gap = self.lexer.gap.trim_matches(is_blank);
        if let (Some(left), Some(ply)) = (self.lexer.clock, played.checked_sub(1)) {
            self.clocks.resize(ply, None);
            self.clocks.push(Some(left));
        }
        if !gap.is_empty() && self.lexer.clock.is_none_or(|left| clock::write(left) != gap) {
            // A comment that runs to the end of its line needs that end.
            let last_line = gap.lines().last().unwrap_or(gap);
            self.note(
                played,
                &if last_line.contains([';', '%']) && !is_in_braces(last_line) {
                    format!("{gap}\n")
                } else {
                    gap.to_owned()
                },
            );
        }
    }

    fn note(&mut self, played: usize, note: &str) {
        self.notes.entry(played).or_default().push(note.to_owned());
    }

    fn error(&self, fault: &SyntaxError) -> PgnError {
        let line = self.first_line + self.text[..fault.offset].matches('\n').count();
        fault.unclosed.map_or(PgnError::Tag { line }, |what| PgnError::Unclosed { what, line })
    }
}

fn is_in_braces(text: &str) -> bool {
    text.starts_with('{') && text.find('}') == Some(text.len() - 1)
}

fn refused(session: &Session, word: &str, why: Misread) -> PgnError {
    PgnError::Move { before: Box::new(session.clone()), text: excerpt(word), why }
}

pub fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}
