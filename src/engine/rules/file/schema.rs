//! The keys of a game file. A key that is `false` has been removed by now, so a spanned flag is there or it is not.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use toml::Spanned;

use super::error::Fault;
use crate::engine::board::Naming;
use crate::engine::rules::Kind;
use crate::engine::rules::kings::Pawns;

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
    pub seats: Option<Spanned<Vec<Text>>>,
    pub board: Board,
    pub pieces: Entries<Piece>,
    #[serde(default)]
    pub pawns: Pawns,
    pub promotion: Option<Promotion>,
    pub castling: Option<Castling>,
    pub drops: Option<Drops>,
    pub end: Option<Spanned<End>>,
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
    pub extra: Option<Extra>,
    pub promotes_to: Option<Text>,
    pub jester: Flag,
    pub points: Number,
    pub text: Option<Text>,
}

/// Moves that a piece has in one zone alone.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table with moves and a zone")]
pub struct Extra {
    pub moves: Text,
    pub zone: Text,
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
    pub short: Number,
    pub long: Number,
    pub rook: Option<Text>,
    pub text: Option<Text>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case", expecting = "a table, which may be empty, or false")]
pub struct Drops {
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

/// A table whose keys are the file's own, in the file's order.
pub struct Entries<T>(pub Vec<(Text, T)>);

impl<T> Default for Entries<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Entries<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(EntriesVisitor(PhantomData))
    }
}

struct EntriesVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for EntriesVisitor<T> {
    type Value = Entries<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a table")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Entries<T>, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect::<Result<_, _>>().map(Entries)
    }
}
