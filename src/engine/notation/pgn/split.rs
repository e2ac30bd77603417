//! Finding where each game of a collection begins and ends, without playing its moves.

use std::collections::HashMap;
use std::ops::Range;

use super::lexer::{Lexeme, Lexer, is_blank, is_remark};

/// No game has one of these twice. Others, such as `Annotator`, are repeated now and then.
const SINGLE_TAGS: [&str; 9] = ["event", "site", "date", "round", "white", "black", "result", "variant", "fen"];

#[derive(Default)]
struct Found {
    start: usize,
    /// Where its result ends.
    end: Option<usize>,
    has_tags: bool,
    has_words: bool,
    /// It has no tags, and begins with a word that has no digit: a title, say.
    is_prose: bool,
}

/// The bytes of each game. What lies between two of them belongs to neither.
pub fn games(text: &str) -> Vec<Range<usize>> {
    let (mut lexer, mut games) = (Lexer::new(text), Vec::<Found>::new());
    // Where each of the present game's tags was seen, and the last tag to follow an empty line.
    let (mut tags, mut paragraph) = (HashMap::new(), 0);
    while let Some(token) = lexer.next().transpose() {
        let is_first = games.is_empty();
        let open = games.last_mut().filter(|game| game.end.is_none());
        let new = Found { start: lexer.start, ..Found::default() };
        match (token, open) {
            (Ok(Lexeme::Tag(name, _)), Some(game)) if !game.has_words => {
                if follows_empty_line(&lexer) {
                    paragraph = lexer.start;
                }
                let name = name.to_ascii_lowercase();
                let is_single = SINGLE_TAGS.contains(&name.as_str());
                match tags.insert(name, lexer.start).filter(|&earlier| earlier >= game.start) {
                    Some(earlier) if earlier < paragraph => {
                        games.push(Found { start: paragraph, has_tags: true, ..new })
                    }
                    Some(_) if is_single => games.push(Found { has_tags: true, ..new }),
                    _ => {}
                }
            }
            (Ok(Lexeme::Tag(name, _)), _) => {
                tags.insert(name.to_ascii_lowercase(), lexer.start);
                games.push(Found { has_tags: true, ..new });
            }
            (Ok(Lexeme::Result(_)), Some(game)) => game.end = Some(lexer.offset()),
            (Ok(Lexeme::Result(_)), None) if is_first => games.push(Found { end: Some(lexer.offset()), ..new }),
            (Ok(Lexeme::ForumTag), Some(game)) if game.has_words => {
                game.end = Some(text[..lexer.start].trim_end_matches(is_blank).len());
            }
            (Ok(Lexeme::Result(_)), None) | (Ok(Lexeme::ForumTag), _) => {}
            (Ok(Lexeme::Word(_)), Some(game)) => game.has_words = true,
            (Ok(Lexeme::Word(word)), None) => {
                if !is_remark(word) || word.starts_with(|first: char| first.is_ascii_digit()) || word == "--" {
                    let is_prose = !word.contains(|letter: char| letter.is_ascii_digit()) && word != "--";
                    // A comment that opens a file without tags is its game's.
                    let comment = text.find(|it| !is_blank(it)).filter(|&at| is_first && text[at..].starts_with('{'));
                    games.push(Found { start: comment.unwrap_or(new.start), has_words: true, is_prose, ..new });
                }
            }
            // Reading the game reports the fault. Here it only must not hide the games around it.
            (Err(fault), Some(game)) if fault.unclosed.is_some() || !game.has_words || !follows_empty_line(&lexer) => {}
            (Err(fault), _) => games.push(Found { start: fault.offset, has_tags: fault.unclosed.is_none(), ..new }),
        }
    }
    let has_tags = games.iter().any(|game| game.has_tags);
    let limits = games.iter().skip(1).map(|next| next.start).chain([text.len()]);
    let range = |(game, limit): (&Found, usize)| {
        game.start..game.end.unwrap_or_else(|| text[..limit].trim_end_matches(is_blank).len())
    };
    games.iter().zip(limits).filter(|(game, _)| !(has_tags && game.is_prose && game.end.is_none())).map(range).collect()
}

fn follows_empty_line(lexer: &Lexer<'_>) -> bool {
    lexer.gap.matches('\n').count() > 1
}
