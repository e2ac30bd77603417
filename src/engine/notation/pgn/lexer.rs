//! Splitting PGN into tags, words and results, past its comments and variations.

use std::sync::LazyLock;
use std::time::Duration;

use regex_lite::Regex;

use super::clock;
use super::error::Bracket;
use super::heading::plain;

#[derive(Debug, PartialEq, Eq)]
pub enum Lexeme<'a> {
    Tag(&'a str, String),
    Word(&'a str),
    /// The two seats' places, or none for `*`.
    Result(Option<[u8; 2]>),
    /// Such as `[pgn]` or `[/pgn]`, which forums put around a game.
    ForumTag,
}

/// Where the text cannot be split.
#[derive(Debug)]
pub struct SyntaxError {
    pub offset: usize,
    /// What is never closed. Without one, it is a tag that is malformed.
    pub unclosed: Option<Bracket>,
}

#[derive(Clone)]
pub struct Lexer<'a> {
    text: &'a str,
    rest: &'a str,
    /// Where the last token began.
    pub start: usize,
    /// The blanks, comments and variations between the last token and the one before it.
    pub gap: &'a str,
    /// The time that a comment in the gap gave.
    pub clock: Option<Duration>,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, rest: text, start: 0, gap: "", clock: None }
    }

    /// Where the last token ended.
    pub fn offset(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    /// After a fault it goes on from the next line.
    pub fn next(&mut self) -> Result<Option<Lexeme<'a>>, SyntaxError> {
        let before = self.offset();
        self.skip_gap().inspect_err(|_| self.rest = "")?;
        (self.start, self.gap) = (self.offset(), &self.text[before..self.offset()]);
        Ok(match self.rest.chars().next() {
            None => None,
            Some('[') => Some(self.tag().or_else(|| self.forum_tag()).ok_or_else(|| {
                self.skip_line();
                SyntaxError { offset: self.start, unclosed: None }
            })?),
            Some(first) => Some(self.result().unwrap_or_else(|| Lexeme::Word(self.word(first)))),
        })
    }

    fn skip_gap(&mut self) -> Result<(), SyntaxError> {
        // Variations are only counted, so no depth of them costs anything.
        let (mut depth, mut opened) = (0_usize, 0);
        self.clock = None;
        loop {
            self.rest = self.rest.trim_start_matches(is_blank);
            match self.rest.chars().next() {
                None if depth > 0 => return Err(SyntaxError { offset: opened, unclosed: Some(Bracket::Variation) }),
                Some('{') => {
                    let unclosed = SyntaxError { offset: self.offset(), unclosed: Some(Bracket::Comment) };
                    let (comment, rest) = self.rest.split_once('}').ok_or(unclosed)?;
                    self.clock = clock::read(comment).filter(|_| depth == 0).or(self.clock);
                    self.rest = rest;
                }
                Some(';' | '%') => self.skip_line(),
                Some('(') => {
                    opened = if depth == 0 { self.offset() } else { opened };
                    (depth, self.rest) = (depth + 1, &self.rest[1..]);
                }
                Some(')') if depth > 0 => (depth, self.rest) = (depth - 1, &self.rest[1..]),
                Some(first) if depth > 0 => _ = self.word(first),
                _ => return Ok(()),
            }
        }
    }

    fn skip_line(&mut self) {
        self.rest = self.rest.trim_start_matches(|letter| !is_line_end(letter));
    }

    fn result(&mut self) -> Option<Lexeme<'a>> {
        static RESULT: LazyLock<Regex> = LazyLock::new(|| {
            let pattern = r"^(?:\*|\+--|--\+|(?:1/2|0[.,]5|½|1|0)(?:[\s\xA0]*[-–—−:][\s\xA0]*(?:1/2|0[.,]5|½|1|0))?)";
            Regex::new(pattern).expect("a valid pattern")
        });
        let start = self
            .rest
            .starts_with(['0', '1', '½', '*', '+', '-'])
            .then(|| &self.rest[..self.rest.floor_char_boundary(24)])?;
        let (result, rest) = self.rest.split_at(RESULT.find(start)?.end());
        let places = places_of(result);
        if !rest.chars().next().is_none_or(ends_word) || places.is_none() && result != "*" {
            return None;
        }
        self.rest = rest;
        Some(Lexeme::Result(places))
    }

    fn word(&mut self, first: char) -> &'a str {
        let from = self.rest;
        self.rest = from[first.len_utf8()..].trim_start_matches(|next| !ends_word(next));
        // `e8(Q)` is a promotion, since no variation is one letter.
        if let [b'(', letter, b')', ..] = self.rest.as_bytes()
            && letter.is_ascii_alphabetic()
        {
            self.rest = self.rest[3..].trim_start_matches(['+', '#', '!', '?']);
        }
        &from[..from.len() - self.rest.len()]
    }

    fn forum_tag(&mut self) -> Option<Lexeme<'a>> {
        static TAG: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"(?i)^\[/?(?:pgn|code|quote)(?:[= ][^\]\n]*)?\]").expect("a valid pattern"));
        self.rest = &self.rest[TAG.find(&self.rest[..self.rest.floor_char_boundary(200)])?.end()..];
        Some(Lexeme::ForumTag)
    }

    fn tag(&mut self) -> Option<Lexeme<'a>> {
        let inside = self.rest[1..].trim_start_matches(is_blank);
        let after_name = inside.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric() || letter == '_');
        let name = &inside[..inside.len() - after_name.len()];
        let mut letters =
            after_name.trim_start_matches(is_blank).strip_prefix(is_quote).filter(|_| !name.is_empty())?.chars();
        let mut value = String::new();
        loop {
            // People leave quotes in names unescaped, so only one before the bracket ends the value.
            if let Some(rest) = after_closing(letters.as_str()) {
                self.rest = rest;
                return Some(Lexeme::Tag(name, value));
            }
            let letter = letters.next().filter(|&letter| !is_line_end(letter))?;
            let rest = letters.as_str();
            let is_escape =
                letter == '\\' && rest.starts_with(['"', '\\']) && !after_closing(rest).is_some_and(is_outside_tag);
            value.extend(if is_escape { letters.next() } else { plain(letter) });
        }
    }
}

/// What follows, if the text starts with the `"]` that closes a tag.
fn after_closing(text: &str) -> Option<&str> {
    text.strip_prefix(is_quote)?.trim_start_matches([' ', '\t']).strip_prefix(']')
}

/// Whether the line holds no further quote, or its next one opens another tag. A backslash just before was no escape.
fn is_outside_tag(text: &str) -> bool {
    let (before, after) = text.split_at(text.find(|next| is_quote(next) || is_line_end(next)).unwrap_or(text.len()));
    !after.starts_with(is_quote)
        || before.trim_start().starts_with('[') && before.ends_with(' ') && after_closing(after).is_none()
}

/// The two seats' places that a result gives, however it is spaced. A forfeit gives `+` to the seat that came.
pub fn places_of(result: &str) -> Option<[u8; 2]> {
    match result.replace([' ', '/', ':'], "").as_str() {
        "+-" | "+--" => return Some([1, 2]),
        "-+" | "--+" => return Some([2, 1]),
        _ => {}
    }
    let (first, second) = result.split_once(['-', '–', '—', '−', ':']).unwrap_or((result, result));
    let is_half = |score| ["1/2", "½", "0.5", "0,5"].contains(&score);
    match (first.trim(), second.trim()) {
        ("1", "0") => Some([1, 2]),
        ("0", "1") => Some([2, 1]),
        (first, second) => (is_half(first) && is_half(second)).then_some([1, 1]),
    }
}

/// `12.`, `12...` or `12`. `00` is castling.
pub fn is_move_number(word: &str) -> bool {
    let digits = word.trim_end_matches(['.', '…']);
    !word.is_empty() && digits.chars().all(|letter| letter.is_ascii_digit()) && !["00", "000"].contains(&digits)
}

/// A move number, a glyph, or a judgement such as `!?` or `+-`.
pub fn is_remark(word: &str) -> bool {
    is_move_number(word)
        || word.starts_with('$')
        || ["e.p.", "e.p", "ep", "TN"].contains(&word)
        || !word.contains(char::is_alphanumeric)
}

pub fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{FEFF}' | '\u{200B}' | '\u{1A}')
}

fn ends_word(letter: char) -> bool {
    is_blank(letter) || "{}()[;$".contains(letter)
}

fn is_line_end(letter: char) -> bool {
    matches!(letter, '\n' | '\r')
}

fn is_quote(letter: char) -> bool {
    matches!(letter, '"' | '“' | '”')
}
