//! A game's names and prose. They are people's text, so each is held to a length, and names to plain characters.

use std::ops::Range;

use super::error::{At, Fault, Flaw, NameRule, in_range};
use super::schema::{self, File, Text, kind_among};
use crate::engine::board::Cell;
use crate::engine::rules::kings::{Rules, Tables};
use crate::engine::rules::{Game, Kind, Move, Piece, Position, Seat};

/// The most characters of each. With what the rule pages add, they fit Discord's messages and menus.
const ID: usize = 32;
const TITLE: usize = 40;
const SUMMARY: usize = 58;
const SEAT: usize = 12;
const PIECE_NAME: usize = 24;
const PROSE: usize = 1000;
const RULINGS: usize = 1550;

/// Each seat has a PGN tag of its name, so it cannot have that of another tag.
const TAGS: [&str; 17] = [
    "event",
    "site",
    "date",
    "round",
    "result",
    "variant",
    "rules",
    "layout",
    "fen",
    "setup",
    "places",
    "points",
    "termination",
    "reason",
    "gamefile",
    "plycount",
    "timecontrol",
];

#[derive(Clone, Debug, Default)]
pub struct About {
    pub id: String,
    pub revision: u32,
    pub title: String,
    pub summary: String,
    pub author: Option<String>,
    pub seats: Vec<String>,
    /// From the king to the pawn.
    pub pieces: Vec<PieceInfo>,
    /// The prose of the first page, and of the pages about these rules. Where there is none, the rulebook has its own.
    pub introduction: Option<String>,
    pub promotion: Option<String>,
    pub castling: Option<String>,
    pub drops: Option<String>,
    pub end: Option<String>,
    pub pages: Vec<WrittenPage>,
    pub rulings: Vec<String>,
    pub(super) array_span: Range<usize>,
}

#[derive(Clone, Debug)]
pub struct PieceInfo {
    pub kind: Kind,
    pub name: String,
    pub short: Option<String>,
    pub also_called: Option<String>,
    /// The name of its picture, which may not exist.
    pub art: String,
    /// Whether the file names that picture itself.
    pub is_art_named: bool,
    /// In Betza's notation.
    pub moves: String,
    pub text: Option<String>,
}

/// A further page of rules.
#[derive(Clone, Debug)]
pub struct WrittenPage {
    pub title: String,
    pub text: String,
    pub diagram: Option<Diagram>,
}

/// Some pieces, with the first seat to move.
#[derive(Clone, Debug)]
pub struct Diagram {
    pub pieces: Vec<(Cell, Piece)>,
    /// In canonical spelling: a move to play, and then one to draw as an arrow.
    played: Option<String>,
    arrow: Option<String>,
    /// Of those moves.
    pub(super) span: Range<usize>,
}

impl Diagram {
    /// From the position of its pieces: the one to show, the move that led there, and the arrow, if both are legal.
    pub fn play(&self, mut position: Position) -> Option<(Position, Option<Move>, Option<Move>)> {
        let find = |position: &Position, text: &Option<String>| match text {
            Some(text) => position.legal_moves().into_iter().find(|mv| mv.is_spelt(position.board(), text)).map(Some),
            None => Some(None),
        };
        let played = find(&position, &self.played)?;
        played.into_iter().for_each(|mv| position.play_unchecked(mv));
        let arrow = find(&position, &self.arrow)?;
        Some((position, played, arrow))
    }
}

impl About {
    /// For a game of white and black pawns, which has no file.
    pub(in crate::engine::rules) fn of_pawns(id: &str, title: &str, summary: &str) -> Self {
        let (name, art, moves) = ("pawn".to_owned(), "pawn".to_owned(), String::new());
        Self {
            id: id.to_owned(),
            revision: 1,
            title: title.to_owned(),
            summary: summary.to_owned(),
            seats: white_and_black(),
            pieces: vec![PieceInfo {
                kind: Kind::PAWN,
                name,
                short: None,
                also_called: None,
                art,
                is_art_named: false,
                moves,
                text: None,
            }],
            ..Self::default()
        }
    }

    pub(super) fn read(file: &File, rules: &Rules) -> Result<Self, Flaw> {
        let title = name(&file.title, NameRule::Line, TITLE)?;
        let seats = seat_names(file)?;
        let mut pieces = file.pieces().map(|(kind, piece)| piece_info(kind, piece)).collect::<Result<Vec<_>, _>>()?;
        pieces.sort_by_key(|piece| piece.kind);
        if let Some((title, _)) = file.pages.0.get(Tables::MAX_KINDS - pieces.len()) {
            return Err(title.flaw(Fault::TooManyPieces(Tables::MAX_KINDS)));
        }
        let summary = optional(&file.summary, |summary| name(summary, NameRule::Line, SUMMARY))?;
        Ok(Self {
            id: optional(&file.id, |id| name(id, NameRule::Id, ID))?.unwrap_or_else(|| id_from(&title)),
            revision: in_range(&file.revision, 1, u16::MAX)?.unwrap_or(1).into(),
            summary: summary.unwrap_or_default(),
            author: optional(&file.author, |author| name(author, NameRule::Line, SUMMARY))?,
            introduction: optional(&file.about, prose)?,
            promotion: optional(file.promotion.as_ref().map_or(&None, |it| &it.text), prose)?,
            castling: optional(file.castling.as_ref().map_or(&None, |it| &it.text), prose)?,
            drops: optional(file.drops.as_ref().map_or(&None, |it| &it.text), prose)?,
            end: optional(file.end.as_ref().map_or(&None, |it| &it.get_ref().text), prose)?,
            pages: file.pages.0.iter().map(|(title, it)| page(title, it, rules, &seats)).collect::<Result<_, _>>()?,
            rulings: rulings(file)?,
            array_span: file.board.array.span(),
            title,
            seats,
            pieces,
        })
    }
}

fn white_and_black() -> Vec<String> {
    vec!["white".to_owned(), "black".to_owned()]
}

fn optional(text: &Option<Text>, read: impl Fn(&Text) -> Result<String, Flaw>) -> Result<Option<String>, Flaw> {
    text.as_ref().map(read).transpose()
}

fn name(text: &Text, rule: NameRule, most: usize) -> Result<String, Flaw> {
    let name = text.get_ref().trim();
    let fits = |letter: char| match rule {
        NameRule::Id => letter.is_ascii_lowercase() || letter.is_ascii_digit() || letter == '-',
        NameRule::Seat => letter.is_ascii_alphabetic(),
        NameRule::Piece => letter.is_alphabetic() || " -'’".contains(letter),
        NameRule::Line => !letter.is_control(),
    };
    text.require(name.contains(char::is_alphanumeric) && name.chars().all(fits), Fault::Name(rule))?;
    text.require(name.chars().count() <= most, Fault::TooLong(most))?;
    Ok(name.to_owned())
}

fn prose(text: &Text) -> Result<String, Flaw> {
    let prose = text.get_ref().trim().replace(|letter: char| letter.is_control() && letter != '\n', " ");
    text.require(prose.chars().count() <= PROSE, Fault::TooLong(PROSE))?;
    Ok(prose)
}

/// `King's Race 2` gives `kings-race-2`.
/// Other scripts than Latin leave nothing in an id, so a digest of the title tells such games apart.
pub(super) fn id_from(title: &str) -> String {
    const LAST_LATIN: char = '\u{24F}';
    let id = latin_id(title);
    if !title.chars().any(|letter| letter > LAST_LATIN && letter.is_alphanumeric()) {
        return id;
    }
    let digest =
        title.trim().to_lowercase().bytes().fold(0_u32, |sum, byte| sum.wrapping_mul(16_777_619) ^ u32::from(byte));
    format!("{id:.23}-{digest:08x}")
}

pub(super) fn latin_id(title: &str) -> String {
    let title = title.to_ascii_lowercase().replace(['\'', '’'], "");
    let words: Vec<_> = title.split(|it: char| !it.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "game".to_owned() } else { words.join("-").chars().take(ID).collect() }
}

pub(super) fn seat_names(file: &File) -> Result<Vec<String>, Flaw> {
    let Some(texts) = &file.seats else { return Ok(white_and_black()) };
    let mut names = Vec::new();
    for text in texts.get_ref() {
        let name = name(text, NameRule::Seat, SEAT)?.to_ascii_lowercase();
        text.require(!names.contains(&name) && !TAGS.contains(&name.as_str()), Fault::Name(NameRule::Seat))?;
        names.push(name);
    }
    Ok(names)
}

fn piece_info(kind: Kind, piece: &schema::Piece) -> Result<PieceInfo, Flaw> {
    let read = |text: &Text| name(text, NameRule::Piece, PIECE_NAME);
    let name = read(&piece.name)?;
    Ok(PieceInfo {
        kind,
        short: optional(&piece.short, read)?,
        also_called: optional(&piece.also_called, read)?,
        art: optional(&piece.art, read)?.unwrap_or_else(|| name.clone()).to_lowercase(),
        is_art_named: piece.art.is_some(),
        moves: piece.moves.get_ref().split_whitespace().collect::<Vec<_>>().join(" "),
        text: optional(&piece.text, prose)?,
        name,
    })
}

fn rulings(file: &File) -> Result<Vec<String>, Flaw> {
    let (mut rulings, mut length) = (Vec::new(), 0);
    for (_, text) in &file.rulings.0 {
        let ruling = prose(text)?;
        length += "\n- ".len() + ruling.chars().count();
        text.require(length <= RULINGS, Fault::TooLong(RULINGS))?;
        rulings.push(ruling);
    }
    Ok(rulings)
}

fn page(title: &Text, page: &schema::Page, rules: &Rules, seats: &[String]) -> Result<WrittenPage, Flaw> {
    let pieces = match page.pieces.as_ref().map(|text| armies(text, rules, seats)).transpose() {
        // An inherited diagram is left out where it no longer fits the board.
        Err(flaw) if flaw.is_inherited() => None,
        pieces => pieces?,
    };
    let [played, arrow] = [&page.played, &page.arrow].map(|mv| mv.as_ref().map(|mv| mv.get_ref().clone()));
    let span = page.played.as_ref().or(page.arrow.as_ref()).unwrap_or(title).span();
    let diagram = pieces.map(|pieces| Diagram { pieces, played, arrow, span });
    Ok(WrittenPage { title: name(title, NameRule::Line, TITLE)?, text: prose(&page.text)?, diagram })
}

/// Reads `white: Ke1 Ra1; black: Ke8`.
fn armies(text: &Text, rules: &Rules, seats: &[String]) -> Result<Vec<(Cell, Piece)>, Flaw> {
    let mut pieces = Vec::new();
    for army in text.get_ref().split(';') {
        let (seat, words) = army.split_once(':').unwrap_or_default();
        let seat = seats.iter().position(|name| name.eq_ignore_ascii_case(seat.trim()));
        let seat = Seat::ALL[seat.ok_or_else(|| text.flaw(Fault::Diagram))?];
        for mut letters in words.split_whitespace().map(str::chars) {
            let kind =
                kind_among(letters.next().unwrap_or_default(), &rules.kinds).map_err(|fault| text.flaw(fault))?;
            let unknown = || text.flaw(Fault::NoSuchCell(letters.as_str().to_owned()));
            let cell = rules.board.named(letters.as_str()).ok_or_else(unknown)?;
            let piece = Piece::new(kind, seat);
            let clashes = |&(at, other): &(Cell, Piece)| at == cell || (other == piece && rules.is_king(kind));
            text.require(!pieces.iter().any(clashes), Fault::Diagram)?;
            pieces.push((cell, piece));
        }
    }
    Ok(pieces)
}
