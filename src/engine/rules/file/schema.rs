//! The keys of a game file. A key that is `false` has been removed by now, so a spanned flag is there or it is not.

use serde::Deserialize;
use toml::Spanned;

use super::error::{Fault, Flaw};
use super::values::{Entries, OneOrMore, ShortOrFull};
use crate::engine::board::Naming;
use crate::engine::rules::Kind;
use crate::engine::rules::kings::{Fate, Moves};

pub type Text = Spanned<String>;
pub type Number = Option<Spanned<i64>>;
pub type Flag = Option<Spanned<bool>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct File {
    /// Read already, but named so that a misspelling of it gets a hint.
    #[serde(rename = "inherits")]
    _parent: Option<Text>,
    pub id: Option<Text>,
    pub revision: Number,
    pub title: Text,
    pub summary: Option<Text>,
    pub about: Option<Text>,
    pub author: Option<Text>,
    pub seats: Option<Spanned<Vec<Text>>>,
    pub board: Board,
    pub shuffle: Option<Shuffle>,
    pub pieces: Entries<Piece>,
    #[serde(default)]
    pub armies: Entries<Army>,
    #[serde(default)]
    pub moves: Moves,
    #[serde(default)]
    pub pawns: Pawns,
    pub promotion: Option<Promotion>,
    pub castling: Option<Castling>,
    pub drops: Option<Drops>,
    pub end: Option<Spanned<End>>,
    #[serde(default)]
    pub endings: Entries<Ending>,
    #[serde(default)]
    pub pages: Entries<Page>,
    #[serde(default)]
    pub rulings: Entries<Text>,
}

impl File {
    pub fn pieces(&self) -> impl Iterator<Item = (Kind, &Piece)> {
        self.pieces.0.iter().filter_map(|(letter, piece)| Some((kind_of(letter.get_ref())?, piece)))
    }
}

/// The kind that a piece's key stands for.
pub fn kind_of(key: &str) -> Option<Kind> {
    Kind::ALL.into_iter().find(|kind| kind.as_str() == key)
}

pub fn kind_among(letter: char, kinds: &[Kind]) -> Result<Kind, Fault> {
    kinds.iter().copied().find(|kind| kind.letter() == letter).ok_or(Fault::NoSuchPiece(letter))
}

/// Reads a list of pieces' letters, each with its place in the text.
pub fn kinds_in(text: &Text, kinds: &[Kind]) -> Result<Vec<(usize, Kind)>, Flaw> {
    let letters = text.get_ref().char_indices().filter(|&(_, letter)| letter != ',' && !letter.is_whitespace());
    let kind = |(at, letter)| match kind_among(letter, kinds) {
        Ok(kind) => Ok((at, kind)),
        Err(fault) => Err(Flaw::in_text(text, at..at + 1, fault)),
    };
    letters.map(kind).collect()
}

/// The same without the places. A key that is left out lists none.
pub fn listed(text: Option<&Text>, kinds: &[Kind]) -> Result<Vec<Kind>, Flaw> {
    Ok(text.map(|text| kinds_in(text, kinds)).transpose()?.into_iter().flatten().map(|found| found.1).collect())
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case", expecting = "a table with an outline and an array")]
pub struct Board {
    pub outline: Text,
    #[serde(default)]
    pub names: Naming,
    pub array: Text,
    pub turned: Flag,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case", expecting = "a table with a name and moves")]
pub struct Piece {
    pub name: Text,
    pub short: Option<Text>,
    pub also_called: Option<Text>,
    pub art: Option<Text>,
    pub moves: Text,
    pub to: Option<Text>,
    #[serde(default)]
    pub extra: OneOrMore<Extra>,
    pub promotes_to: Option<Text>,
    pub drop_zone: Option<Text>,
    #[serde(default)]
    pub ordinary: bool,
    pub jester: Flag,
    pub points: Number,
    pub text: Option<Text>,
}

/// Moves that a piece has only from one zone, or to one.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with moves and a zone")]
pub struct Extra {
    pub moves: Text,
    #[serde(alias = "zone")]
    pub from: Option<Text>,
    pub to: Option<Text>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with a zone, or false")]
pub struct Shuffle {
    pub zone: Text,
    #[serde(alias = "colors")]
    pub colours: Option<Text>,
    pub order: Option<Text>,
}

/// What one seat has in place of the usual.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case", expecting = "a table")]
pub struct Army {
    pub array: Option<Text>,
    pub hand: Option<Text>,
    #[serde(default)]
    pub promotes_to: Entries<Text>,
    pub castling: Option<ShortOrFull<Castling>>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Pawns {
    pub double_step: bool,
    /// A zone is that of the double steps that can be answered.
    pub en_passant: Option<Spanned<ShortOrFull<String>>>,
    pub edge_step: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case", expecting = "a table with a zone, or false")]
pub struct Promotion {
    pub zone: Text,
    #[serde(default)]
    pub optional: bool,
    #[serde(default)]
    pub on_leaving: bool,
    pub text: Option<Text>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with short and long, or false")]
pub struct Castling {
    pub short: Option<Spanned<ShortOrFull<Wing>>>,
    pub long: Option<Spanned<ShortOrFull<Wing>>>,
    pub rook: Option<Text>,
    pub text: Option<Text>,
}

/// Castling by where the two arrive.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a number of steps, or a table with the cells of the king and the rook")]
pub struct Wing {
    pub king: Text,
    pub rook: Text,
    pub with: Option<Text>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case", expecting = "a table, which may be empty, or false")]
pub struct Drops {
    pub hand: Option<Text>,
    #[serde(default)]
    pub discard_captures: bool,
    pub zone: Option<Text>,
    pub no_pawns_on: Option<Text>,
    #[serde(default)]
    pub one_pawn_per_file: bool,
    pub no_pawn_mate: Flag,
    pub text: Option<Text>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case", expecting = "a table")]
pub struct End {
    pub winner: Option<Spanned<Winner>>,
    pub stalemate_loses: Flag,
    #[serde(default)]
    pub insufficient_material: bool,
    pub repetition: Number,
    pub perpetual_check_loses: Flag,
    pub no_progress: Number,
    pub lone_king: Number,
    pub impasse: Number,
    pub move_limit: Number,
    pub text: Option<Text>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table that says when the game ends")]
pub struct Ending {
    pub when: Spanned<When>,
    pub result: Option<Fate>,
    pub seats: Option<Text>,
    pub pieces: Option<Text>,
    pub zone: Option<Text>,
    pub count: Number,
    pub reply: Flag,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum When {
    Mate,
    Stalemate,
    Repetition,
    Arrival,
    Check,
    Extinction,
}

/// Who wins among three.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Winner {
    LastKing,
    FirstMate,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case", expecting = "a table with a text")]
pub struct Page {
    pub text: Text,
    pub pieces: Option<Text>,
    pub arrow: Option<Text>,
    pub played: Option<Text>,
}
