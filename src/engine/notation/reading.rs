//! Every way in which typed text could be meant, before the position has its say.

use super::dialect::Dialect;
use super::pieces;
use super::style::identity;
use super::typed::Typed;
use crate::engine::board::{Board, Cell, Naming};
use crate::engine::rules::{Act, Game, Kind, Variant};
use crate::engine::session::Session;

const LINKS: [&str; 7] = ["", "x", "to", "takes", "captures", "on", "at"];
const REMARKS: [&str; 6] = ["", "ep", "enpassant", "check", "mate", "checkmate"];
const LONGEST_CELL_NAME: usize = 5;

/// A piece, as it was named.
#[derive(Clone, Copy, Debug)]
pub struct Who {
    pub kind: Kind,
    /// In Khatt, the file on which it began.
    pub home_file: Option<i32>,
    /// Named by one letter, which may also be a file or a row.
    pub by_letter: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrittenOrigin<'a> {
    Anywhere,
    Cell(Cell),
    /// One coordinate of the cell: which, and its value.
    Part(usize, &'a str),
}

#[derive(Clone, Copy, Debug)]
pub struct Reading<'a> {
    pub who: Option<Who>,
    pub origin: WrittenOrigin<'a>,
    /// `None` is a camp.
    pub target: Option<Cell>,
    pub promotion: Option<Kind>,
    /// The piece's letter and its row spell a cell too, as in `B2b4`.
    pub spells_cell: bool,
}

impl Reading<'_> {
    /// Whether the piece on `from` is one that this reading could mean.
    pub(super) fn may_start_on(&self, session: &Session, from: Cell) -> bool {
        let board = session.board();
        let Some(piece) = session.position().piece(from) else { return false };
        let is_named = match self.who {
            Some(who) => who.kind == piece.kind && who.home_file.is_none_or(|x| board.site(session.home(from)).x == x),
            None => piece.kind == Kind::PAWN || self.origin == WrittenOrigin::Cell(from),
        };
        is_named
            && match self.origin {
                WrittenOrigin::Anywhere => true,
                WrittenOrigin::Cell(cell) => cell == from,
                WrittenOrigin::Part(part, value) => has_part(board, from, part, value),
            }
    }
}

/// The moves that text could mean if it is a word and names no cell.
pub fn word(typed: &Typed) -> Option<&'static [Act]> {
    let text = typed.text().replace('0', "o");
    let side = text.replace("castles", "").replace("castling", "").replace("castle", "");
    REMARKS.iter().filter_map(|remark| side.strip_suffix(remark)).find_map(|word| match word {
        "oo" | "short" | "kingside" => Some(&[Act::CastleShort][..]),
        "ooo" | "long" | "queenside" => Some(&[Act::CastleLong]),
        "" if side != text => Some(&[Act::CastleShort, Act::CastleLong]),
        "keep" => Some(&[Act::Keep]),
        "turn" => Some(&[Act::Turn]),
        _ => None,
    })
}

pub fn readings<'a>(dialect: &Dialect, session: &Session, typed: &'a Typed) -> Vec<Reading<'a>> {
    let mut names = names(dialect, session.variant());
    if let Some(rules) = session.variant().rules().filter(|rules| typed.is_promoted && rules.drops.is_some()) {
        for (_, who) in &mut names {
            who.kind = rules.promotions(who.kind, session.position().turn()).first().copied().unwrap_or(who.kind);
        }
    }
    readings_with(dialect, session, typed, &names)
}

/// The grammar is: `[piece] [from] [origin [piece]] [link] target [promotion] [remark]`.
pub fn readings_with<'a>(
    dialect: &Dialect,
    session: &Session,
    typed: &'a Typed,
    names: &[(String, Who)],
) -> Vec<Reading<'a>> {
    let grammar = Grammar { board: session.board(), names, links: &dialect.links };
    let text = typed.text();
    // A move number needs no dot where no cell begins with a digit.
    let numbered =
        !grammar.board.naming().starts_with_digit() && text.starts_with(|first: char| first.is_ascii_digit());
    let text = if numbered { text.trim_start_matches(|letter: char| letter.is_ascii_digit()) } else { text };
    let mut readings = Vec::new();
    for (who, rest) in grammar.piece(text) {
        let rest = rest.strip_prefix("from").unwrap_or(rest);
        for (origin, rest) in grammar.origin(rest, who.is_some()) {
            let head = &text[..text.len() - rest.len()];
            let spells_cell = who.is_some() && grammar.board.named(head).is_some();
            if spells_cell && typed.has_gap_at(typed.text().len() - rest.len()) {
                continue;
            }
            let named_later = who.is_none() && matches!(origin, WrittenOrigin::Cell(_));
            let whos = if named_later { grammar.piece(rest) } else { vec![(who, rest)] };
            for (who, rest) in whos {
                let who = who.map(|who| Who { by_letter: who.by_letter && !named_later, ..who });
                // A piece's letter is no word: in Spanish `Af4` is the bishop's move, and never "to f4".
                let starts_text = rest.len() == text.len();
                let is_word = |link: &str| {
                    let stands_alone = typed.has_gap_at(typed.text().len() - rest.len() + link.len());
                    let is_piece = |name: &String| name == link || (!stands_alone && link.starts_with(name.as_str()));
                    !starts_text || !names.iter().any(|name| is_piece(&name.0))
                };
                let endings = grammar.ending(rest, is_word).into_iter();
                readings.extend(endings.map(|(target, promotion)| Reading {
                    who,
                    origin,
                    target,
                    promotion,
                    spells_cell,
                }));
            }
        }
    }
    readings.retain(|reading| !grammar.repeats_file(reading));
    readings
}

struct Grammar<'n> {
    board: &'n Board,
    names: &'n [(String, Who)],
    links: &'n [String],
}

impl Grammar<'_> {
    /// Each piece that the text can start with, and none, with what is left.
    fn piece<'a>(&self, text: &'a str) -> Vec<(Option<Who>, &'a str)> {
        let named = self.names.iter().filter_map(|(name, who)| Some((Some(*who), text.strip_prefix(name.as_str())?)));
        std::iter::once((None, text)).chain(named).collect()
    }

    fn cell<'a>(&self, text: &'a str) -> impl Iterator<Item = (Cell, &'a str)> {
        let splits = (2..=LONGEST_CELL_NAME).filter_map(|length| text.split_at_checked(length));
        splits.filter_map(|(name, rest)| Some((self.board.named(name)?, rest)))
    }

    fn origin<'a>(&self, text: &'a str, piece_named: bool) -> Vec<(WrittenOrigin<'a>, &'a str)> {
        let mut origins: Vec<_> = self.cell(text).map(|(cell, rest)| (WrittenOrigin::Cell(cell), rest)).collect();
        origins.push((WrittenOrigin::Anywhere, text));
        // Dekle's lanes are no help alone, and nobody names a pawn by its row number.
        let parts = if piece_named && self.board.naming() != Naming::Lanes { 2 } else { 1 };
        if let Some((value, rest)) = text.split_at_checked(1) {
            let exists = |&part: &usize| self.board.cells().any(|cell| has_part(self.board, cell, part, value));
            origins.extend((0..parts).filter(exists).map(|part| (WrittenOrigin::Part(part, value), rest)));
        }
        origins
    }

    fn ending(&self, text: &str, is_word: impl Fn(&str) -> bool) -> Vec<(Option<Cell>, Option<Kind>)> {
        let mut endings = Vec::new();
        let links = LINKS.into_iter().chain(self.links.iter().map(String::as_str));
        for text in links.filter_map(|link| text.strip_prefix(link).filter(|_| is_word(link))) {
            let camp = text.strip_prefix("camp").map(|rest| (None, rest));
            for (target, rest) in self.cell(text).map(|(cell, rest)| (Some(cell), rest)).chain(camp) {
                let complete = self.piece(rest).into_iter().filter(|(_, rest)| REMARKS.contains(rest));
                endings.extend(complete.map(|(promotion, _)| (target, promotion.map(|who| who.kind))));
            }
        }
        endings
    }

    /// Nobody writes a pawn's step to b4 as `bb4`, so that is the bishop's move alone.
    fn repeats_file(&self, reading: &Reading<'_>) -> bool {
        matches!((reading.who, reading.origin, reading.target), (None, WrittenOrigin::Part(part, value), Some(target))
            if has_part(self.board, target, part, value) && self.names.iter().any(|name| name.0 == value))
    }
}

pub fn has_part(board: &Board, cell: Cell, part: usize, value: &str) -> bool {
    board.coordinates(cell)[part].eq_ignore_ascii_case(value)
}

/// Every name of every piece in a game, as [`Typed`] would give it.
pub fn names(dialect: &Dialect, variant: &Variant) -> Vec<(String, Who)> {
    let mut names = Vec::new();
    let mut add = |name: &str, kind, home_file| {
        names.push((Typed::new(name).text().to_owned(), Who { kind, home_file, by_letter: name.len() == 1 }));
    };
    for kind in variant.kinds() {
        for name in pieces::names(dialect, variant, kind) {
            add(&name, kind, None);
        }
        for file in (0..Board::MAX_SIDE as i32).filter(|_| variant.piece_abbreviation(kind).is_some()) {
            if let Some(name) = identity(variant, kind, file) {
                add(&name, kind, Some(file));
            }
        }
    }
    names
}
