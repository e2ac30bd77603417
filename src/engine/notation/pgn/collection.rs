//! A file of games, of which one is read or written while the others stay as they were.

use std::borrow::Cow;
use std::ops::Range;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::error::{MAX_BYTES, PgnError};
use super::lexer::{Lexeme, Lexer};
use super::options::Options;
use super::read::{self, Opened};
use super::split;

/// A file as text.
pub struct Decoded<'a> {
    pub text: Cow<'a, str>,
    /// The encoding in which it was read, if that was not UTF-8 and the file did not say.
    pub guessed_encoding: Option<&'static str>,
    /// Some bytes were no text, and were replaced.
    pub is_damaged: bool,
}

pub fn decode(file: &[u8]) -> Result<Decoded<'_>, PgnError> {
    if file.len() > MAX_BYTES {
        return Err(PgnError::TooLarge);
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(file, true);
    let (text, encoding, is_damaged) = detector.guess(None, Utf8Detection::Allow).decode(file);
    let is_guess = encoding != encoding_rs::UTF_8 && Encoding::for_bom(file).is_none();
    Ok(Decoded { text, guessed_encoding: is_guess.then(|| encoding.name()), is_damaged })
}

#[derive(Debug)]
pub struct Collection<'a> {
    text: &'a str,
    games: Vec<Range<usize>>,
}

impl<'a> Collection<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, games: split::games(text) }
    }

    /// For a file that is to be written again, which in any other encoding than UTF-8 might change the rest of it.
    pub fn to_rewrite(file: &'a [u8]) -> Result<Self, PgnError> {
        if file.len() > MAX_BYTES {
            return Err(PgnError::TooLarge);
        }
        str::from_utf8(file).map(Self::new).map_err(|_| PgnError::NotUtf8)
    }

    pub fn count(&self) -> usize {
        self.games.len()
    }

    /// The text of a game, counted from 0.
    pub fn source(&self, index: usize) -> Option<&'a str> {
        self.games.get(index).map(|range| &self.text[range.clone()])
    }

    /// A game's tags, without playing its moves.
    pub fn tags(&self, index: usize) -> Vec<(String, String)> {
        let mut lexer = Lexer::new(self.source(index).unwrap_or_default());
        let next_tag = || match lexer.next() {
            Ok(Some(Lexeme::Tag(name, value))) => Some((name.to_owned(), value)),
            _ => None,
        };
        std::iter::from_fn(next_tag).collect()
    }

    pub fn variant_tag(&self, index: usize) -> Option<String> {
        self.tags(index).into_iter().find(|tag| tag.0.eq_ignore_ascii_case("Variant")).map(|tag| tag.1)
    }

    pub fn open(&self, index: usize) -> Result<Opened, PgnError> {
        self.open_with(index, &Options::default())
    }

    pub fn open_with(&self, index: usize, options: &Options) -> Result<Opened, PgnError> {
        let missing =
            if self.games.is_empty() { PgnError::Empty } else { PgnError::NoSuchGame { count: self.count() } };
        let range = self.games.get(index).ok_or(missing)?;
        read::game(&self.text[range.clone()], 1 + self.text[..range.start].matches('\n').count(), options)
    }

    /// The file with this PGN in place of a game, or with none named, after the last.
    pub fn with(&self, index: Option<usize>, game: &str) -> Result<String, PgnError> {
        let end = self.text.len();
        let range = index.and_then(|index| self.games.get(index)).cloned().unwrap_or(end..end);
        let newline = if self.text.contains("\r\n") { "\r\n" } else { "\n" };
        let (before, after) = (&self.text[..range.start], &self.text[range.end..]);
        let mut game = game.trim_end().replace("\r\n", "\n");
        if range.is_empty() {
            let line_ends = before[before.trim_end_matches(['\r', '\n']).len()..].matches('\n').count();
            let missing = if before.is_empty() { 0 } else { 2_usize.saturating_sub(line_ends) };
            game = format!("{}{game}\n", "\n".repeat(missing));
        }
        let game = game.replace('\n', newline);
        let file = [before, &game, after].concat();
        // Text that is no PGN, or a comment that is never closed, could swallow the game.
        let changed = Collection::new(&file);
        let written = changed.source(index.unwrap_or(changed.count().saturating_sub(1)));
        let is_binary = self.text.trim_end().trim_end_matches('\0').contains('\0');
        if written != Some(game.trim()) || index.is_none() && is_binary {
            return Err(PgnError::NotAppendable);
        }
        Ok(file)
    }
}

/// Opens the first game of a file.
#[cfg(feature = "harness")]
pub fn read(file: &[u8]) -> Result<Opened, PgnError> {
    Collection::new(&decode(file)?.text).open(0)
}
