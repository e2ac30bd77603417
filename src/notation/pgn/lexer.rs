//! Splitting PGN into tags and words, past its comments and variations.

use std::time::Duration;

use super::clock;
use super::error::{Bracket, PgnError};
use super::heading::plain;

#[derive(Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Tag(&'a str, String),
    Word(&'a str),
}

#[derive(Clone)]
pub struct Lexer<'a> {
    text: &'a str,
    rest: &'a str,
    /// The time that a comment gave, between the last token and the one before it.
    pub clock: Option<Duration>,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, rest: text, clock: None }
    }

    pub fn next(&mut self) -> Result<Option<Token<'a>>, PgnError> {
        self.clock = None;
        // Variations are only counted, so no depth of them costs anything.
        let (mut depth, mut opened) = (0_usize, self.rest);
        loop {
            self.rest = self.rest.trim_start_matches(is_blank);
            let Some(first) = self.rest.chars().next() else {
                return if depth == 0 { Ok(None) } else { Err(self.unclosed(Bracket::Variation, opened)) };
            };
            match first {
                '{' => {
                    let (comment, rest) =
                        self.rest.split_once('}').ok_or_else(|| self.unclosed(Bracket::Comment, self.rest))?;
                    self.clock = clock::read(comment).filter(|_| depth == 0).or(self.clock);
                    self.rest = rest;
                }
                ';' | '%' => self.rest = self.rest.trim_start_matches(|letter| !is_line_end(letter)),
                '(' => {
                    opened = if depth == 0 { self.rest } else { opened };
                    (depth, self.rest) = (depth + 1, &self.rest[1..]);
                }
                ')' if depth > 0 => (depth, self.rest) = (depth - 1, &self.rest[1..]),
                '[' if depth == 0 => return self.tag().map(Some),
                _ => {
                    let word = self.word(first);
                    if depth == 0 {
                        return Ok(Some(Token::Word(word)));
                    }
                }
            }
        }
    }

    fn word(&mut self, first: char) -> &'a str {
        let tail =
            self.rest[first.len_utf8()..].trim_start_matches(|next| !is_blank(next) && !"{}()[;$".contains(next));
        let word = &self.rest[..self.rest.len() - tail.len()];
        self.rest = tail;
        word
    }

    fn tag(&mut self) -> Result<Token<'a>, PgnError> {
        let bad = |lexer: &Self| PgnError::Tag { line: lexer.line_of(lexer.rest) };
        let inside = self.rest[1..].trim_start_matches(is_blank);
        let after_name = inside.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric() || letter == '_');
        let name = &inside[..inside.len() - after_name.len()];
        let quoted = after_name.trim_start_matches(is_blank).strip_prefix(is_quote).filter(|_| !name.is_empty());
        let mut letters = quoted.ok_or_else(|| bad(self))?.chars();
        let mut value = String::new();
        while let Some(letter) = letters.next().filter(|&letter| !is_line_end(letter)) {
            // People leave quotes in names unescaped, so only one before the bracket ends the value.
            if is_quote(letter)
                && let Some(rest) = letters.as_str().trim_start_matches([' ', '\t']).strip_prefix(']')
            {
                self.rest = rest;
                return Ok(Token::Tag(name, value));
            }
            let is_escape = letter == '\\' && letters.as_str().starts_with(['"', '\\']);
            value.extend(if is_escape { letters.next() } else { plain(letter) });
        }
        Err(bad(self))
    }

    fn unclosed(&self, what: Bracket, from: &str) -> PgnError {
        PgnError::Unclosed { what, line: self.line_of(from) }
    }

    fn line_of(&self, rest: &str) -> usize {
        1 + self.text[..self.text.len() - rest.len()].matches('\n').count()
    }
}

fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{FEFF}' | '\u{200B}' | '\u{1A}')
}

fn is_line_end(letter: char) -> bool {
    matches!(letter, '\n' | '\r')
}

fn is_quote(letter: char) -> bool {
    matches!(letter, '"' | '“' | '”')
}
