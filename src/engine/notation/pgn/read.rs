//! Opening a saved game.

use percent_encoding::percent_decode_str;

use super::error::{MAX_TAGS, PgnError};
use super::heading::{DERIVED_TAGS, Heading, Notes};
use super::lexer::{Lexeme, places_of};
use super::movetext::{Movetext, excerpt};
use super::options::Options;
use crate::engine::notation::reader::{MoveReader, Standard};
use crate::engine::rules::{FenError, Outcome, Reason, Seat, Setup, SetupError, Variant, file};
use crate::engine::session::Session;

/// What files call chess, in lower case and without spaces or hyphens.
const NAMES_OF_CHESS: [&str; 6] = ["standard", "standardchess", "normal", "orthodox", "fromposition", "customposition"];

const NAMES_OF_CHESS960: [&str; 3] = ["fischerandom", "fischerrandom", "freestyle"];

/// One game of a file.
#[derive(Debug)]
pub struct Opened {
    pub session: Session,
    pub heading: Heading,
    pub notes: Notes,
    /// In whose letters its moves are written, and so also the side lines in its notes.
    pub reader: MoveReader,
}

struct Tags(Vec<(String, String)>);

impl Tags {
    fn get(&self, name: &str) -> Option<&str> {
        let found = self.0.iter().find(|tag| tag.0.eq_ignore_ascii_case(name));
        found.map(|tag| tag.1.trim()).filter(|value| !value.is_empty())
    }
}

/// Reads the text of one game, which begins on this line of its file. The standard has English letters, so the
/// reader's own count only if the game cannot be read without them, and then for all of it.
pub fn game(text: &str, first_line: usize, options: &Options) -> Result<Opened, PgnError> {
    let moves_read = |error: &PgnError| match error {
        PgnError::Move { before, .. } => Some(before.plies().len()),
        _ => None,
    };
    let standard = match in_letters(text, first_line, &Options { reader: &Standard, ..options.clone() }) {
        Err(error) if moves_read(&error).is_some() => error,
        read => return read,
    };
    in_letters(text, first_line, options).map_err(|own| {
        if moves_read(&own).is_some_and(|own| Some(own) <= moves_read(&standard)) { standard } else { own }
    })
}

fn in_letters(text: &str, first_line: usize, options: &Options) -> Result<Opened, PgnError> {
    let mut movetext = Movetext::new(text, first_line, options);
    let mut tags = Tags(Vec::new());
    while let Some(Lexeme::Tag(name, value)) = movetext.take_if(|token| matches!(token, Lexeme::Tag(..)))? {
        if tags.0.len() == MAX_TAGS {
            return Err(PgnError::TooManyTags);
        }
        tags.0.push((name.to_owned(), value));
    }
    let variant = variant(&tags, options)?;
    let mut session = match (start(&variant, &tags), variant_named("chess960", options)) {
        // Many files tell Chess960 by its FEN alone.
        (Err(SetupError::Fen(FenError::Chess960)), Some(shuffled)) if variant.has_standard_notation() => {
            start(&shuffled, &tags)?
        }
        (session, _) => session?,
    };
    let marker = movetext.play(&mut session)?;
    if let Some(outcome) = recorded_outcome(&session, &tags, marker)? {
        session.conclude(outcome);
    }
    let heading = Heading { clocks: movetext.clocks, ..heading(session.variant(), tags) };
    Ok(Opened { session, heading, notes: movetext.notes, reader: options.reader })
}

/// Whether a `Variant` tag means this game, by its id or its title.
fn is_name_of(name: &str, variant: &Variant) -> bool {
    let bare = |name: &str| name.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
    let name = bare(name);
    let wanted = match name.as_str() {
        name if NAMES_OF_CHESS.contains(&name) => "chess",
        name if NAMES_OF_CHESS960.contains(&name) => "chess960",
        name => name,
    };
    bare(variant.id()) == wanted || bare(variant.title()) == wanted
}

fn variant_named(name: &str, options: &Options) -> Option<Variant> {
    let is_named = |variant: &&Variant| is_name_of(name, variant);
    let example = || Variant::examples().iter().find(is_named);
    Variant::all().iter().find(is_named).or(options.variant.as_ref()).or_else(example).cloned()
}

/// The game by the rules under which it was played: those that it carries, or the revision that it names.
fn variant(tags: &Tags, options: &Options) -> Result<Variant, PgnError> {
    if let Some(source) = tags.get("GameFile") {
        let source = percent_decode_str(source).decode_utf8_lossy();
        let source = if tags.get("GameFileFormat").is_some() { source } else { file::upgraded(&source).into() };
        return Variant::read(&source).map_err(PgnError::GameFile);
    }
    let name = tags.get("Variant").filter(|&name| name != "?").unwrap_or("chess");
    let latest = variant_named(name, options).ok_or_else(|| PgnError::Variant(excerpt(name)))?;
    let has_revisions = latest.is_hosted() && !latest.has_standard_notation();
    let Some(given) = tags.get("Rules").filter(|_| has_revisions) else { return Ok(latest) };
    let named = given.parse().ok().and_then(|revision| Variant::at_revision(latest.id(), revision));
    named.cloned().ok_or_else(|| PgnError::Revision(excerpt(given)))
}

fn start(variant: &Variant, tags: &Tags) -> Result<Session, SetupError> {
    let setup = match (tags.get("FEN"), tags.get("Layout")) {
        (Some(fen), _) => variant.read_fen(fen)?,
        (None, Some(layout)) => variant.read_layout(layout)?,
        (None, None) => Setup::Array,
    };
    Session::new(variant, setup)
}

/// The result that the file gives, where the board alone does not.
fn recorded_outcome(session: &Session, tags: &Tags, marker: Option<[u8; 2]>) -> Result<Option<Outcome>, PgnError> {
    let seats = session.variant().seats().len();
    // Tags of these names in chess from elsewhere mean something else.
    let own_tags = if session.variant().has_standard_notation() { &Tags(Vec::new()) } else { tags };
    let places = match numbers(own_tags, "Places", seats)? {
        Some(places) if places.contains(&1) && places.iter().all(|place| (1..=3).contains(place)) => Some(places),
        Some(_) => return Err(PgnError::Numbers("Places")),
        None if seats == 2 => {
            let result = tags.get("Result").and_then(places_of).or(marker);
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
        let seats = variant.seat_names().iter().map(String::as_str);
        DERIVED_TAGS.into_iter().chain(seats).chain(["PlyCount"]).any(|tag| tag.eq_ignore_ascii_case(name))
    };
    Heading { names, tags: tags.0.into_iter().filter(|tag| !is_derived(&tag.0)).collect(), clocks: Vec::new() }
}
