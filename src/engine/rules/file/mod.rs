//! Game files: TOML in, checked [`Rules`] and prose out. `docs/game-files.md` is the format's reference.

mod about;
mod armies;
mod betza;
mod board;
mod ending;
mod error;
mod inherit;
mod pieces;
mod schema;
mod shipped;
mod upgrade;
mod values;
mod zone;

pub use about::{About, Diagram, PieceInfo, WrittenPage};
pub use betza::BetzaError;
pub use error::{Endless, Fault, FileError, NameRule};
pub use inherit::inheritance;
pub use shipped::{Edition, shipped};
pub use upgrade::{FORMAT, upgraded};

use super::kings::{Drops, Pawns, Promotion, Rules};
use super::{Game, Position};
use error::{At, Flaw};
use schema::File;

/// The most bytes in a game file.
pub const MAX_BYTES: usize = 32 * 1024;

pub struct GameFile {
    /// With Unix line ends, and no byte-order mark.
    pub source: String,
    pub about: About,
    pub rules: Rules,
}

impl GameFile {
    pub fn read(text: &str) -> Result<Self, FileError> {
        if text.len() > MAX_BYTES {
            return Err(Flaw::at(0..0, Fault::TooLarge).within(""));
        }
        let source = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let read = inherit::parse(&source).and_then(|file| {
            let rules = rules(&file)?;
            Ok((About::read(&file, &rules)?, rules))
        });
        let (about, rules) = read.map_err(|flaw| flaw.within(&source))?;
        Ok(Self { source, about, rules })
    }
}

fn rules(file: &File) -> Result<Rules, Flaw> {
    let kinds = pieces::kinds(file)?;
    let table = board::LaidBoard::read(file)?;
    let promotion = file.promotion.as_ref().map(|promotion| -> Result<_, Flaw> {
        let zone = table.zone(&promotion.zone)?;
        Ok(Promotion { zone, is_optional: promotion.optional, on_leaving: promotion.on_leaving })
    });
    let drops = file.drops.as_ref().map(|drops| {
        if let Some(key) = drops.no_pawn_mate.as_ref().filter(|_| table.seats != 2) {
            return Err(key.flaw(Fault::NeedsSeats(2)));
        }
        Ok(Drops {
            takes_captures: !drops.discard_captures,
            one_pawn_per_file: drops.one_pawn_per_file,
            no_pawn_mate: drops.no_pawn_mate.is_some(),
        })
    });
    let pieces = pieces::read(file, &table)?;
    let armies = armies::read(file, &table, &kinds, &pieces)?;
    Ok(Rules {
        promotion: promotion.transpose()?.unwrap_or_default(),
        drops: drops.transpose()?,
        jester: pieces::jester(file, &table)?,
        shuffle: armies::shuffle(file, &table, &kinds, &armies)?,
        end: ending::read(file, &table, &kinds, &pieces, &armies)?,
        pawns: Pawns { en_passant: pieces::en_passant(file, &table)?, edge_step: file.pawns.edge_step },
        moves: file.moves,
        is_royal: pieces::is_royal(file),
        board: table.board,
        seats: table.seats,
        places: table.places,
        facings: table.facings,
        armies,
        kinds,
        pieces,
    })
}

/// What only the compiled game can show: that its first position is one to play from, and its diagrams' moves legal.
pub(super) fn check_play(
    about: &About,
    opening: &Position,
    arranged: impl Fn(&Diagram) -> Option<Position>,
) -> Result<(), Flaw> {
    if opening.has_check() {
        return Err(Flaw::at(about.array_span.clone(), Fault::StartsInCheck));
    } else if opening.outcome(&opening.legal_moves(), &[opening.key()]).is_some() {
        return Err(Flaw::at(about.array_span.clone(), Fault::OverAtStart));
    }
    let diagrams = about.pages.iter().filter_map(|page| page.diagram.as_ref());
    let wrong = diagrams.filter(|diagram| arranged(diagram).and_then(|position| diagram.play(position)).is_none());
    // An inherited diagram is left out where it no longer fits the rules.
    wrong
        .map(|diagram| Flaw::at(diagram.span.clone(), Fault::DiagramMove))
        .find(|flaw| !flaw.is_inherited())
        .map_or(Ok(()), Err)
}
