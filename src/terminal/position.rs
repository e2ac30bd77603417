//! The arguments that name a position.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};

use super::Usage;
use crate::notation::Case;
use crate::notation::pgn::{self, Heading};
use crate::rules::{Seat, Setup, SetupError, Variant};
use crate::session::Session;
use crate::text;

#[derive(Debug, clap::Args)]
pub struct PositionArgs {
    /// The game's id: see `oddboard games`
    #[arg(required_unless_present = "pgn", value_parser = game)]
    game: Option<&'static Variant>,
    /// The moves so far
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
    /// The colours of Katarenga, Troika or Cornered: rows from the top, joined by /
    #[arg(long, conflicts_with_all = ["deal", "fen"])]
    layout: Option<String>,
    /// Deal the layout from a number
    #[arg(long, value_name = "N", conflicts_with = "fen")]
    deal: Option<u64>,
    /// A chess position to start from
    #[arg(long)]
    fen: Option<String>,
    /// A saved game
    #[arg(long, value_name = "FILE", conflicts_with_all = ["game", "layout", "deal", "fen"])]
    pgn: Option<PathBuf>,
}

impl PositionArgs {
    pub fn open(&self) -> Result<(Session, Heading)> {
        let Some(variant) = self.game else {
            let file = self.pgn.as_ref().ok_or_else(|| Usage("name a game, or give --pgn".into()))?;
            return open_file(file).with_context(|| format!("cannot open {}", file.display()));
        };
        let mut session = Session::new(variant, self.setup(variant)?)?;
        for (text, number) in self.moves.iter().zip(1..) {
            let shown: String = text.chars().take(40).collect();
            let mv = text::read_move(&session, text, Case::Decides)
                .map_err(|why| anyhow!("move {number}, {shown:?}: {}", text::misread(&session, &why)))?;
            session.play(mv)?;
        }
        Ok((session, Heading::default()))
    }

    fn setup(&self, variant: &'static Variant) -> Result<Setup> {
        let usage = |why: String| Err(Usage(why).into());
        match (&self.fen, &self.layout, self.deal) {
            (Some(_), ..) if !variant.has_standard_notation() => usage(SetupError::NoFen(variant.title).to_string()),
            (Some(fen), ..) => Ok(Setup::Fen(fen.parse()?)),
            (_, Some(_), _) | (.., Some(_)) if !variant.has_layout() => {
                usage(SetupError::NoLayout(variant.title).to_string())
            }
            (_, Some(layout), _) => Ok(variant.read_layout(layout)?),
            (.., None) if variant.has_layout() && !self.moves.is_empty() => {
                usage(format!("moves in {} depend on the board: give --layout or --deal too", variant.title))
            }
            (.., deal) => Ok(variant.deal(deal.unwrap_or_else(|| fastrand::u64(..)))),
        }
    }
}

fn open_file(path: &Path) -> Result<(Session, Heading)> {
    let mut bytes = Vec::new();
    File::open(path)?.take(pgn::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let opened = pgn::read(&bytes).map_err(|error| anyhow!(text::pgn_error(&error)))?;
    if opened.has_more {
        eprintln!("note: {} holds several games, and the first was read", path.display());
    }
    Ok((opened.session, opened.heading))
}

pub fn game(id: &str) -> Result<&'static Variant, String> {
    Variant::by_id(id).ok_or_else(|| {
        let likeness = |variant: &Variant| strsim::jaro_winkler(variant.id, &id.to_lowercase());
        let nearest = Variant::all().iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        let guess =
            nearest.filter(|variant| likeness(variant) > 0.8).map(|variant| format!("did you mean {}? ", variant.id));
        format!("no such game; {}`oddboard games` lists them", guess.unwrap_or_default())
    })
}

pub fn seat(variant: &Variant, name: &str) -> Result<Seat, Usage> {
    let unknown =
        || Usage(format!("{} has no seat {name:?}: its seats are {}", variant.title, variant.seat_names.join(", ")));
    variant.seat_named(name).ok_or_else(unknown)
}
