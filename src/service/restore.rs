//! `oddboard restore`.

use std::io::Write;
use std::ops::ControlFlow;
use std::path::Path;

use anyhow::{Context, Result};

use super::{open_host, runtime, settings};
use crate::host::Time;
use crate::store::{self, Restored};

/// `progress` is told how many pages are copied, of how many.
pub fn restore(backup: &Path, progress: impl Fn(u64, u64), out: &mut impl Write) -> Result<()> {
    settings::load_dotenv()?;
    let database = settings::database();
    let step = move |done, total| {
        progress(done, total);
        ControlFlow::Continue(())
    };
    let Restored { replaced, forgotten } = store::restore(&database, backup, Time::from_environment().now(), step)
        .with_context(|| format!("cannot restore {} to {}", backup.display(), database.display()))?;
    if let Some(players) = forgotten.clone().filter(|players| !players.is_empty()) {
        runtime()?.block_on(open_host(&database)?.forget_again(players))?;
    }
    writeln!(out, "Restored {} to {}.", backup.display(), database.display())?;
    if let Some(kept) = replaced {
        writeln!(
            out,
            "The file that it replaced is kept as {} for a week, or until someone is forgotten.",
            kept.display()
        )?;
    }
    Ok(match forgotten {
        Some(players) => writeln!(out, "People who were forgotten since the backup, and stay so: {}.", players.len()),
        None => writeln!(
            out,
            "No later state of this database could be read, so anyone who was forgotten since the backup is known again."
        ),
    }?)
}
