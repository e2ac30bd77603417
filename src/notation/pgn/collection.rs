//! A file of games, of which one is read or written while every byte of the others stays as it was.

use std::borrow::Cow;
use std::ops::Range;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE};

use super::error::{MAX_BYTES, PgnError};
use super::lexer::{Lexer, Token};
use super::read::{self, Opened};
use super::split;

/// How much of a file's text is looked at to guess its encoding.
const SAMPLE_LINES: usize = 1_000;

#[derive(Debug)]
pub struct Collection<'a> {
    /// The file itself, unless it is in UTF-16: then the same in UTF-8.
    bytes: Cow<'a, [u8]>,
    utf16: Option<&'static Encoding>,
    games: Vec<Range<usize>>,
}

/// Opens the first game of a file.
pub fn read(bytes: &[u8]) -> Result<Opened, PgnError> {
    Collection::new(bytes)?.open(0)
}

impl<'a> Collection<'a> {
    pub fn new(file: &'a [u8]) -> Result<Self, PgnError> {
        if file.len() > MAX_BYTES {
            return Err(PgnError::TooLarge);
        }
        let utf16 = Encoding::for_bom(file).map(|found| found.0).filter(|&encoding| encoding != UTF_8);
        let bytes = match utf16 {
            Some(encoding) => Cow::Owned(encoding.decode_without_bom_handling(file).0.into_owned().into_bytes()),
            None => Cow::Borrowed(file),
        };
        Ok(Self { games: split::games(&outline(&bytes)), bytes, utf16 })
    }

    pub fn count(&self) -> usize {
        self.games.len()
    }

    /// The bytes of a game, counted from 0, by which it can be known again.
    pub fn source(&self, index: usize) -> Option<&[u8]> {
        self.games.get(index).map(|range| &self.bytes[range.clone()])
    }

    /// A game in UTF-8, whatever the file is in.
    pub fn text(&self, index: usize) -> Option<Cow<'_, str>> {
        let source = self.source(index)?;
        Some(self.guess_encoding(source).unwrap_or(UTF_8).decode_without_bom_handling(source).0)
    }

    /// A game's tags, without playing its moves.
    pub fn tags(&self, index: usize) -> Vec<(String, String)> {
        let text = self.text(index).unwrap_or_default();
        let mut lexer = Lexer::new(&text);
        let next_tag = || match lexer.next() {
            Ok(Some(Token::Tag(name, value))) => Some((name.to_owned(), value)),
            _ => None,
        };
        std::iter::from_fn(next_tag).collect()
    }

    pub fn open(&self, index: usize) -> Result<Opened, PgnError> {
        let missing =
            if self.games.is_empty() { PgnError::Empty } else { PgnError::NoSuchGame { count: self.count() } };
        let range = self.games.get(index).ok_or(missing)?;
        let source = &self.bytes[range.clone()];
        let guess = self.guess_encoding(source);
        let (text, is_damaged) = guess.unwrap_or(UTF_8).decode_without_bom_handling(source);
        let first_line = 1 + self.bytes[..range.start].iter().filter(|&&byte| byte == b'\n').count();
        Ok(Opened { guessed_encoding: guess.map(Encoding::name), is_damaged, ..read::game(&text, first_line)? })
    }

    /// The file with this PGN in place of a game, or with none named, after the last.
    pub fn with(&self, index: Option<usize>, game: &str) -> Result<Vec<u8>, PgnError> {
        let end = self.bytes.len();
        let range = index.and_then(|index| self.games.get(index)).cloned().unwrap_or(end..end);
        let newline = if self.bytes.windows(2).any(|pair| pair == b"\r\n") { "\r\n" } else { "\n" };
        let (before, after) = (&self.bytes[..range.start], &self.bytes[range.end..]);
        let mut text = game.trim_end().replace("\r\n", "\n");
        if range.is_empty() {
            let line_ends =
                before.iter().rev().take_while(|byte| b"\r\n".contains(byte)).filter(|&&byte| byte == b'\n');
            let missing = if before.is_empty() { 0 } else { 2_usize.saturating_sub(line_ends.count()) };
            text = format!("{}{text}\n", "\n".repeat(missing));
        }
        let text = text.replace('\n', newline);
        // A game that was read by a guess is written by the same guess, so its names keep their bytes even if it was wrong.
        let (encoded, ..) = self.guess_encoding(&self.bytes[range]).unwrap_or(UTF_8).encode(&text);
        let bytes = [before, &encoded, after].concat();
        let file = match self.utf16 {
            Some(encoding) => to_utf16(&String::from_utf8_lossy(&bytes), encoding),
            None => bytes,
        };
        // Text that is no PGN, or a comment that is never closed, could swallow the game.
        let changed = Collection::new(&file)?;
        let written = changed.source(index.unwrap_or(changed.count().saturating_sub(1)));
        let is_binary = self.bytes.trim_ascii_end().split(|&byte| byte == 0).skip(1).any(|part| !part.is_empty());
        if written != Some(encoded.trim_ascii()) || index.is_none() && is_binary {
            return Err(PgnError::NotAppendable);
        }
        Ok(file)
    }

    /// None is needed for a game in UTF-8, even one with a few stray bytes.
    fn guess_encoding(&self, game: &[u8]) -> Option<&'static Encoding> {
        if is_mostly_utf8(game) {
            return None;
        }
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        let lines = self.bytes.split_inclusive(|&byte| byte == b'\n');
        for line in lines.filter(|line| !is_mostly_utf8(line)).take(SAMPLE_LINES) {
            detector.feed(line, false);
        }
        detector.feed(game, true);
        Some(detector.guess(None, Utf8Detection::Deny))
    }
}

fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let letters: usize =
        bytes.utf8_chunks().map(|chunk| chunk.valid().chars().filter(|it| !it.is_ascii()).count()).sum();
    bytes.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count() <= letters
}

/// Text with the same offsets as the bytes, and enough of their meaning to tell games apart in any encoding.
fn outline(bytes: &[u8]) -> String {
    let stand_in = |byte: &u8| match byte {
        0x93 | 0x94 => '"',
        0x96 | 0x97 => '-',
        0xA0 => ' ',
        _ => '?',
    };
    bytes.utf8_chunks().flat_map(|chunk| chunk.valid().chars().chain(chunk.invalid().iter().map(stand_in))).collect()
}

fn to_utf16(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    text.encode_utf16().flat_map(if encoding == UTF_16BE { u16::to_be_bytes } else { u16::to_le_bytes }).collect()
}
