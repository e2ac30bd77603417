//! `oddboard export`.

use std::io::Write;

use anyhow::Result;

use super::position::Loaded;
use crate::engine::notation::pgn::{self, Options};
use crate::language::Language;
use crate::text;

/// What it cannot keep of the side lines is named on standard error.
pub fn export(Loaded { session, heading, mut notes, .. }: Loaded, is_full: bool, out: &mut impl Write) -> Result<()> {
    if !is_full {
        return Ok(write!(out, "{}", pgn::write(&session, &heading))?);
    }
    let mut lines = pgn::take_side_lines(&mut notes, &session, &Options::default());
    pgn::add_notes(&mut lines.annotations, &lines.tree.add_game(&session.record()), &notes);
    for omission in &lines.omissions {
        writeln!(std::io::stderr(), "{}", text::omission(Language::English, omission))?;
    }
    Ok(write!(out, "{}", pgn::write_tree(&session, true, &heading, &lines.tree, &lines.annotations))?)
}
