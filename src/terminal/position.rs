//! The arguments that name a position.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};

use super::save::SaveSlot;
use super::usage::Usage;
use super::{files, report};
use crate::engine::notation::Case;
use crate::engine::notation::pgn::{self, Collection, Heading, Notes};
use crate::engine::{Level, Seat, Session, Setup, SetupError, Variant};
use crate::language::Language;
use crate::text;

#[derive(Debug, clap::Args)]
pub struct PositionArgs {
    /// The game's id (see `oddboard games`), or the path of a game file
    #[arg(required_unless_present = "pgn")]
    game: Option<String>,
    /// The moves so far
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
    /// The colours of Katarenga, Troika or Cornered: rows from the top, joined by /
    #[arg(long, conflicts_with_all = ["deal", "fen"])]
    layout: Option<String>,
    /// Deal the layout, or a shuffled array, from a number
    #[arg(long, value_name = "N", conflicts_with = "fen")]
    deal: Option<u64>,
    /// A position to start from, as `show --json` prints it
    #[arg(long)]
    fen: Option<String>,
    /// A saved game, or - for standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["game", "layout", "deal", "fen"])]
    pgn: Option<PathBuf>,
    /// Which game of the file to open [default: 1]
    #[arg(long = "game", value_name = "N", requires = "pgn", conflicts_with = "game")]
    number: Option<NonZeroUsize>,
    /// Weights for the computer, as `oddboard tune` writes them
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
}

/// The game that the arguments name.
pub struct Loaded {
    pub session: Session,
    pub heading: Heading,
    pub notes: Notes,
    /// Its place in the file that it came from.
    pub slot: Option<SaveSlot>,
}

impl PositionArgs {
    pub fn open(&self) -> Result<Loaded> {
        let game = self.load()?;
        if let Some(path) = &self.weights {
            files::read_weights(game.session.variant(), path)?.install(game.session.variant());
        }
        Ok(game)
    }

    fn load(&self) -> Result<Loaded> {
        let Some(variant) = &self.game.as_deref().map(game).transpose()? else {
            let file = self.pgn.as_ref().ok_or_else(|| Usage("name a game, or give --pgn".into()))?;
            let name = self.file().map_or("standard input".to_owned(), |file| file.display().to_string());
            return open_file(file, &name, self.number).with_context(|| format!("cannot open {name}"));
        };
        let mut session = Session::new(variant, self.setup(variant)?)?;
        for text in self.moves.iter().filter(|text| !pgn::is_move_number(text)) {
            play(&mut session, text)?;
        }
        Ok(Loaded { session, heading: Heading::default(), notes: Notes::new(), slot: None })
    }

    /// The file from which the game is read.
    pub fn file(&self) -> Option<&Path> {
        self.pgn.as_deref().filter(|&path| path != "-")
    }

    fn setup(&self, variant: &Variant) -> Result<Setup> {
        let usage = |why: String| Err(Usage(why).into());
        let worded = |error| anyhow!(text::setup_error(Language::English, &error));
        match (&self.fen, &self.layout, self.deal) {
            (Some(fen), ..) => variant.read_fen(fen).map_err(worded),
            (_, Some(_), _) if !variant.has_layout() => {
                usage(text::setup_error(Language::English, &SetupError::NoLayout))
            }
            (.., Some(_)) if !variant.is_dealt() => {
                usage(format!("{} has no layout or shuffled array to deal", variant.title()))
            }
            (_, Some(layout), _) => variant.read_layout(layout).map_err(worded),
            (.., None) if variant.has_layout() && !self.moves.is_empty() => {
                usage(format!("moves in {} depend on the board: give --layout or --deal too", variant.title()))
            }
            (.., None) if variant.is_dealt() && !self.moves.is_empty() => {
                usage(format!("moves in {} depend on the array: give --deal or --fen too", variant.title()))
            }
            (.., deal) => Ok(variant.deal(deal.unwrap_or_else(|| fastrand::u64(..)))),
        }
    }
}

/// Plays one argument: a move, or several in quotes.
fn play(session: &mut Session, text: &str) -> Result<()> {
    let why = match text::read_move(Language::English, session, text, Case::Decides) {
        Ok(mv) => return Ok(session.play(mv)?),
        Err(why) => why,
    };
    let (played, shown) = (session.plies().len(), text.chars().take(40).collect::<String>());
    let refusal = anyhow!("move {}, {shown:?}: {}", played + 1, text::misread(Language::English, session, &why));
    if !text.trim().contains(char::is_whitespace) {
        return Err(refusal);
    }
    let result = pgn::play(session, text);
    if session.plies().len() == played {
        return Err(refusal);
    }
    result.map_err(|error| anyhow!(text::pgn_error(Language::English, &error)))
}

fn open_file(path: &Path, name: &str, number: Option<NonZeroUsize>) -> Result<Loaded> {
    let worded = |error| anyhow!(text::pgn_error(Language::English, &error));
    let bytes = files::read_pgn(path)?;
    let pgn::Decoded { text, guessed_encoding, is_damaged } = pgn::decode(&bytes).map_err(worded)?;
    let collection = Collection::new(&text);
    let (index, count) = (number.map_or(0, |number| number.get() - 1), collection.count());
    if number.is_none() && count > 1 {
        report::say(format_args!(
            "note: {name} holds several games, and the first of {count} was read; `--game N` chooses another"
        ));
    }
    let pgn::Opened { session, heading, notes, .. } = collection.open(index).map_err(worded)?;
    if let Some(encoding) = guessed_encoding {
        report::say(format_args!("note: {name} is not in UTF-8, and its encoding is a guess: {encoding}"));
    }
    if is_damaged {
        report::say(format_args!(
            "note: some bytes of {name} are not text, and were read as {}",
            char::REPLACEMENT_CHARACTER
        ));
    }
    Ok(Loaded { session, heading, notes, slot: SaveSlot::of(&collection, index) })
}

/// A shipped game by its id, or the game in a file.
pub fn game(name: &str) -> Result<Variant> {
    if let Some(variant) = Variant::shipped_by_id(name) {
        return Ok(variant.clone());
    } else if name.contains(['.', '/', '\\']) || Path::new(name).is_file() {
        return read_game(Path::new(name));
    }
    let likeness = |variant: &Variant| strsim::jaro_winkler(variant.id(), &name.to_lowercase());
    let nearest = Variant::all().iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    let guess =
        nearest.filter(|variant| likeness(variant) > 0.8).map(|variant| format!("did you mean {}? ", variant.id()));
    Err(Usage(format!("no such game as {name:?}; {}`oddboard games` lists them", guess.unwrap_or_default())).into())
}

pub fn read_game(path: &Path) -> Result<Variant> {
    let name = path.display().to_string();
    let source = files::read_game_file(path).with_context(|| format!("cannot read {name}"))?;
    Variant::read(&source).map_err(|error| anyhow!(text::file_error(Language::English, &name, &error)))
}

pub fn seat(variant: &Variant, name: &str) -> Result<Seat, Usage> {
    let unknown = || {
        Usage(format!("{} has no seat {name:?}: its seats are {}", variant.title(), variant.seat_names().join(", ")))
    };
    variant.seat_named(name).ok_or_else(unknown)
}

pub fn level(text: &str) -> Result<Level, &'static str> {
    text.parse().ok().and_then(Level::new).ok_or("a level is a number from 1 to 8")
}
