//! Opening a saved game.

use std::borrow::Cow;
use std::time::Duration;

use encoding_rs::{Encoding, WINDOWS_1252};

use super::error::{MAX_BYTES, MAX_MOVES, MAX_TAGS, PgnError};
use super::heading::{DERIVED_TAGS, Heading};
use super::lexer::{Lexer, Token};
use crate::notation::misread::Misread;
use crate::notation::reader::{self, Case};
use crate::notation::style::styled;
use crate::notation::typed::Typed;
use crate::rules::{Outcome, Reason, Seat, Setup, SetupError, Variant};
use crate::session::Session;

/// As in `U a-3-6 → c-3-5`.
const MAX_WORDS_IN_MOVE: usize = 4;

/// The first game of a file.
#[derive(Debug)]
pub struct Opened {
    pub session: Session,
    pub heading: Heading,
    /// The file holds further games.
    pub has_more: bool,
}

struct Tags(Vec<(String, String)>);

impl Tags {
    fn get(&self, name: &str) -> Option<&str> {
        let found = self.0.iter().find(|tag| tag.0.eq_ignore_ascii_case(name));
        found.map(|tag| tag.1.trim()).filter(|value| !value.is_empty())
    }
}

pub fn read(bytes: &[u8]) -> Result<Opened, PgnError> {
    if bytes.len() > MAX_BYTES {
        return Err(PgnError::TooLarge);
    }
    let text = decode(bytes);
    let mut lexer = Lexer::new(&text);
    if lexer.clone().next()?.is_none() {
        return Err(PgnError::Empty);
    }
    let tags = read_tags(&mut lexer)?;
    let mut session = start(&tags)?;
    let mut clocks = Vec::new();
    let marker = read_moves(&mut lexer, &mut session, &mut clocks)?;
    if let Some(outcome) = recorded_outcome(&session, &tags, marker)? {
        session.conclude(outcome);
    }
    let has_more = has_game(lexer);
    Ok(Opened { heading: Heading { clocks, ..heading(session.variant(), tags) }, session, has_more })
}

/// Whether anything is left but a stray mark, or the result once more.
fn has_game(mut lexer: Lexer<'_>) -> bool {
    std::iter::from_fn(|| lexer.next().transpose())
        .any(|token| !matches!(token, Ok(Token::Word(word)) if is_result(word) || is_remark(word)))
}

fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match (Encoding::for_bom(bytes), std::str::from_utf8(bytes)) {
        (None, Ok(text)) => Cow::Borrowed(text),
        // A byte order mark overrides the encoding that is asked for.
        _ => WINDOWS_1252.decode(bytes).0,
    }
}

fn read_tags(lexer: &mut Lexer<'_>) -> Result<Tags, PgnError> {
    let mut tags = Vec::new();
    let mut ahead = lexer.clone();
    while let Some(Token::Tag(name, value)) = ahead.next()? {
        if tags.len() == MAX_TAGS {
            return Err(PgnError::TooLong);
        }
        tags.push((name.to_owned(), value));
        *lexer = ahead.clone();
    }
    Ok(Tags(tags))
}

fn start(tags: &Tags) -> Result<Session, PgnError> {
    let is_chess = |name: &&str| ["standard", "normal", "from position"].contains(&name.to_lowercase().as_str());
    let name = tags.get("Variant").filter(|name| !is_chess(name)).unwrap_or("chess");
    let variant = Variant::by_id(name).ok_or_else(|| PgnError::Variant(excerpt(name)))?;
    if let Some(revision) =
        tags.get("Rules").filter(|&given| !variant.has_standard_notation() && given.parse() != Ok(variant.revision))
    {
        return Err(PgnError::Revision(excerpt(revision)));
    }
    let setup = match (tags.get("FEN"), tags.get("Layout")) {
        (Some(fen), _) => Setup::Fen(fen.parse().map_err(SetupError::from)?),
        (None, Some(layout)) => variant.read_layout(layout)?,
        (None, None) => Setup::Array,
    };
    Ok(Session::new(variant, setup)?)
}

/// Plays the moves, and returns the result that ends them, if one does.
fn read_moves<'a>(
    lexer: &mut Lexer<'a>,
    session: &mut Session,
    clocks: &mut Vec<Option<Duration>>,
) -> Result<Option<&'a str>, PgnError> {
    loop {
        let mut ahead = lexer.clone();
        let token = ahead.next()?;
        if let (Some(left), Some(ply)) = (ahead.clock, session.plies().len().checked_sub(1)) {
            clocks.resize(ply, None);
            clocks.push(Some(left));
        }
        let Some(Token::Word(word)) = token else { return Ok(None) };
        *lexer = ahead;
        if is_result(word) {
            return Ok(Some(word));
        }
        let bare = word.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == '.');
        let is_pass = ["--", "Z0"].contains(&bare);
        if !is_pass && is_remark(word) {
            continue;
        }
        if session.plies().len() == MAX_MOVES {
            return Err(PgnError::TooLong);
        }
        if session.variant().has_standard_notation() && session.outcome().is_some() {
            session.play_on();
        }
        if is_pass {
            session.pass().map_err(|_| refused(session, word, Misread::CannotPass))?;
        } else {
            play(lexer, session, word)?;
        }
    }
}

/// A move number, a glyph, or a judgement such as `!?` or `+-`. `00` is castling.
fn is_remark(word: &str) -> bool {
    let digits = word.trim_end_matches(['.', '…']);
    let is_number = digits.chars().all(|letter| letter.is_ascii_digit()) && !["00", "000"].contains(&digits);
    is_number || word.starts_with('$') || ["e.p.", "e.p", "ep"].contains(&word) || !word.contains(char::is_alphanumeric)
}

fn play(lexer: &mut Lexer<'_>, session: &mut Session, word: &str) -> Result<(), PgnError> {
    let misread = match reader::read(session, word, Case::Decides) {
        Ok(mv) => return session.play(mv).map_err(|_| refused(session, word, Misread::NotAMove)),
        Err(misread) => misread,
    };
    // Some games' own style has spaces in a move.
    let (mut ahead, mut text) = (lexer.clone(), excerpt(word));
    for _ in 1..MAX_WORDS_IN_MOVE {
        let Ok(Some(Token::Word(next))) = ahead.next() else { break };
        text = format!("{text} {next}");
        let mv = reader::read(session, &text, Case::Decides).ok().filter(|&mv| {
            // Joining must not make one move of two, so the words have to be the style itself.
            Typed::new(&text).text() == Typed::new(&styled(session, mv)).text()
        });
        if mv.is_some_and(|mv| session.play(mv).is_ok()) {
            *lexer = ahead;
            return Ok(());
        }
    }
    Err(refused(session, word, misread))
}

fn refused(session: &Session, word: &str, why: Misread) -> PgnError {
    PgnError::Move { before: Box::new(session.clone()), text: excerpt(word), why }
}

fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}

fn is_result(word: &str) -> bool {
    word == "*" || places_of(word).is_some()
}

fn places_of(result: &str) -> Option<[u8; 2]> {
    match result.split_once(['-', '–', '—', '−', ':']).unwrap_or((result, result)) {
        ("1", "0") => Some([1, 2]),
        ("0", "1") => Some([2, 1]),
        ("1/2", "1/2") | ("½", "½") | ("0.5", "0.5") => Some([1, 1]),
        _ => None,
    }
}

/// The result that the file gives, where the board alone does not.
fn recorded_outcome(session: &Session, tags: &Tags, marker: Option<&str>) -> Result<Option<Outcome>, PgnError> {
    let seats = session.variant().seats().len();
    // Tags of these names in chess from elsewhere mean something else.
    let own_tags = if session.variant().has_standard_notation() { &Tags(Vec::new()) } else { tags };
    let places = match numbers(own_tags, "Places", seats)? {
        Some(places) if places.contains(&1) && places.iter().all(|place| (1..=3).contains(place)) => Some(places),
        Some(_) => return Err(PgnError::Numbers("Places")),
        None if seats == 2 => {
            let result = tags.get("Result").and_then(places_of).or(marker.and_then(places_of));
            result.map(|places| places.into_iter().collect())
        }
        None => None,
    };
    let Some(places) = places else { return Ok(None) };
    let points = numbers(own_tags, "Points", seats)?;
    Ok(match session.outcome() {
        // With three seats, someone who left is placed last whatever the board says.
        Some(own) if seats == 3 => Some(Outcome { reason: own.reason, places, points: points.or(own.points.clone()) }),
        Some(own) if own.places == places || session.position().legal_moves().is_empty() => None,
        _ => Some(Outcome { reason: stated_reason(tags), places, points }),
    })
}

/// Why a game ended, if the file says and it is not for the board to say.
fn stated_reason(tags: &Tags) -> Reason {
    // Sites put the winner's name first, so only the last words count.
    const ENDINGS: [(Reason, &[&str]); 6] = [
        (Reason::Timeout, &["time forfeit", "on time"]),
        (Reason::Resignation, &["resignation"]),
        (Reason::Agreement, &["agreement"]),
        (Reason::Abandonment, &["abandoned"]),
        (Reason::Adjudication, &[]),
        (Reason::TimeoutAgainstBareKing, &["timeout vs insufficient material"]),
    ];
    let termination = tags.get("Termination").unwrap_or_default().to_lowercase();
    let by_id = ENDINGS.iter().find(|ending| tags.get("Reason") == Some(ending.0.id()));
    let by_words = || ENDINGS.iter().find(|ending| ending.1.iter().any(|words| termination.ends_with(words)));
    by_id.or_else(by_words).map_or(Reason::Recorded, |ending| ending.0)
}

fn numbers<T: std::str::FromStr>(
    tags: &Tags,
    name: &'static str,
    seats: usize,
) -> Result<Option<arrayvec::ArrayVec<T, 3>>, PgnError> {
    let Some(text) = tags.get(name) else { return Ok(None) };
    let parts = || text.split([' ', ',']).filter(|part| !part.is_empty());
    let read = (parts().count() == seats).then(|| parts().map(|part| part.parse().ok()).collect()).flatten();
    read.map(Some).ok_or(PgnError::Numbers(name))
}

fn heading(variant: &Variant, tags: Tags) -> Heading {
    let name = |seat: Seat| tags.get(variant.seat_name(seat)).filter(|&name| name != "?").unwrap_or("").to_owned();
    let names = variant.seats().map(name).collect();
    let is_derived = |name: &str| {
        DERIVED_TAGS.iter().chain(variant.seat_names).chain(&["PlyCount"]).any(|tag| tag.eq_ignore_ascii_case(name))
    };
    Heading { names, tags: tags.0.into_iter().filter(|tag| !is_derived(&tag.0)).collect(), clocks: Vec::new() }
}
