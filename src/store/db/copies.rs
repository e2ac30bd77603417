//! Copies of the file: backups, and those that an upgrade or a restore leaves beside it.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;
use std::{fs, io};

use rusqlite::Connection;
use rusqlite::backup::{Backup, Progress, StepResult};
use tempfile::NamedTempFile;

use super::error::Error;
use super::file::{OpenError, beside, check_pages, format_of, open_for_reading};
use crate::game::Moment;

/// How the name of a copy ends until the copy is whole.
pub const PARTIAL: &str = ".partial";
const PAGES_A_STEP: i32 = 256;

/// Copies the database as it stands at one moment, while the bot goes on writing to it. `step` is told how many pages
/// are copied, of how many, and may call the copy off.
pub fn backup(path: &Path, target: &Path, step: impl Fn(u64, u64) -> ControlFlow<()>) -> Result<(), OpenError> {
    path.metadata()?;
    if target.exists() {
        return Err(OpenError::Exists(target.to_owned()));
    }
    copy(&open_for_reading(path)?, target, step)?.persist_noclobber(target).map_err(io::Error::from)?;
    Ok(())
}

/// A checked copy under a temporary name beside `target`, so that half a copy never passes for a whole one.
pub fn copy(
    source: &Connection,
    target: &Path,
    step: impl Fn(u64, u64) -> ControlFlow<()>,
) -> Result<NamedTempFile, OpenError> {
    // Reading in one transaction keeps to one snapshot. Otherwise the copy would start again after every move.
    let snapshot = source.unchecked_transaction()?;
    format_of(&snapshot, usize::MAX)?;
    let target = std::path::absolute(target)?;
    let prefix = format!("{}.", target.file_name().unwrap_or_default().display());
    let draft =
        tempfile::Builder::new().prefix(&prefix).suffix(PARTIAL).tempfile_in(target.parent().unwrap_or(&target))?;
    let mut copy = Connection::open(draft.path())?;
    copy.pragma_update(None, "journal_mode", "OFF")?;
    let backup = Backup::new(&snapshot, &mut copy)?;
    loop {
        let result = backup.step(PAGES_A_STEP)?;
        let Progress { remaining, pagecount } = backup.progress();
        if step((pagecount - remaining) as u64, pagecount as u64).is_break() {
            return Err(OpenError::Interrupted);
        }
        match result {
            StepResult::More => {}
            StepResult::Done => break,
            _ => return Err(Error::Locked.into()),
        }
    }
    drop(backup);
    drop(snapshot);
    copy.pragma_update(None, "journal_mode", "DELETE")?;
    check_pages(&copy)?;
    Ok(draft)
}

/// Where the file is kept as it was before an upgrade from this format.
pub fn before_upgrade(path: &Path, format: usize) -> PathBuf {
    beside(path, &format!("format-{format}.bak"))
}

/// Where the file that a restore replaces is kept.
pub fn replaced(path: &Path, now: Moment) -> PathBuf {
    beside(path, &format!("replaced-{}.bak", now.millis()))
}

/// Removes the copies of both kinds, since they hold names: all, or those made before a moment.
pub fn remove(path: &Path, made_before: Option<Moment>) -> io::Result<()> {
    let path = path.canonicalize()?;
    let prefix = format!("{}.", path.file_name().unwrap_or_default().display());
    let is_copy = |name: &str| {
        let (kind, rest) = name.strip_prefix(&prefix)?.split_once('-')?;
        let ending = rest.trim_start_matches(|digit: char| digit.is_ascii_digit());
        Some(["format", "replaced"].contains(&kind) && [".bak", ".bak-wal"].contains(&ending))
    };
    for entry in fs::read_dir(path.parent().unwrap_or(&path))? {
        let entry = entry?;
        if entry.file_name().to_str().and_then(is_copy) == Some(true) {
            let made_at =
                Moment::default() + entry.metadata()?.modified()?.duration_since(UNIX_EPOCH).unwrap_or_default();
            if made_before.is_none_or(|moment| made_at < moment) {
                fs::remove_file(entry.path())?;
                tracing::info!(copy = %entry.path().display(), "removed an old copy of the database");
            }
        }
    }
    Ok(())
}
