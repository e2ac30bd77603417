//! Putting a backup in the database's place.

use std::fs::{self, File};
use std::io;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use rusqlite::OpenFlags;

use super::copies;
use super::error::Result;
use super::file::{self, OpenError};
use super::transaction::{Reader, Writer, offline};
use crate::game::{Moment, PlayerId};

#[derive(Debug)]
pub struct Restored {
    /// Where the file that it replaced is now, if there was one.
    pub replaced: Option<PathBuf>,
    /// Those in the backup who have been forgotten since, and are so again. It is unknown unless the replaced file
    /// could be read, and is a later state of the same database.
    pub forgotten: Option<Vec<PlayerId>>,
}

/// What must outlive the file that is replaced. Every format has it in this form.
struct Legacy {
    /// Made with the database, and so the same in all its backups.
    key: Vec<u8>,
    last_ids: Vec<(String, i64)>,
    forgotten: Vec<PlayerId>,
}

/// Nothing is changed until a whole copy of the backup is ready. `step` is as for a backup.
pub fn restore(
    path: &Path,
    backup: &Path,
    now: Moment,
    step: impl Fn(u64, u64) -> ControlFlow<()>,
) -> Result<Restored, OpenError> {
    let (path, _lock) = (path.canonicalize().unwrap_or_else(|_| path.to_owned()), file::lock(path)?);
    if backup.canonicalize()? == path {
        return Err(OpenError::NotABackup);
    }
    let source = file::open_for_reading(backup)?;
    if file::format_of(&source, file::FORMAT)? == 0 {
        return Err(OpenError::NotABackup);
    }
    let draft = copies::copy(&source, &path, step)?;
    let mut connection = file::connect(draft.path(), OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    file::migrate(&mut connection, file::MIGRATIONS)?;
    let legacy = file::connect(&path, OpenFlags::SQLITE_OPEN_READ_WRITE)
        .ok()
        .and_then(|old| offline(&old, |db| db.legacy()).ok());
    let transaction = connection.transaction()?;
    let forgotten = offline(&transaction, |db| db.inherit(legacy))?;
    transaction.commit()?;
    file::start_log(&connection)?;
    connection.close().map_err(|(_, error)| error)?;

    let replaced = path.exists().then(|| set_aside(&path, now)).transpose()?;
    // A log that outlived its database would be played into the new one.
    for ending in ["-wal", "-shm"] {
        let stale = file::with_ending(&path, ending);
        stale.exists().then(|| fs::remove_file(stale)).transpose()?;
    }
    draft.persist(&path).map_err(io::Error::from)?;
    Ok(Restored { replaced, forgotten })
}

fn set_aside(path: &Path, now: Moment) -> io::Result<PathBuf> {
    let kept = copies::replaced(path, now);
    for ending in ["-wal", ""] {
        let (from, to) = (file::with_ending(path, ending), file::with_ending(&kept, ending));
        if from.exists() {
            fs::rename(from, &to)?;
            File::open(to)?.set_modified(SystemTime::now())?;
        }
    }
    Ok(kept)
}

impl Reader<'_> {
    fn legacy(self) -> Result<Legacy> {
        let forgotten =
            "SELECT id FROM players WHERE id NOT IN (SELECT player_id FROM people WHERE user_id != '') ORDER BY id";
        Ok(Legacy {
            key: self.one("SELECT bar_key FROM service", [])?,
            last_ids: self.rows("SELECT name, seq FROM sqlite_sequence", [], |row| row.try_into())?,
            forgotten: self.column(forgotten, [])?,
        })
    }
}

impl Writer<'_> {
    fn inherit(self, legacy: Option<Legacy>) -> Result<Option<Vec<PlayerId>>> {
        let own = self.legacy()?;
        let Some(later) = legacy.filter(|later| later.key == own.key) else {
            return self.skip_lost_ids().map(|()| None);
        };
        later.last_ids.iter().try_for_each(|(table, last)| self.raise_last_id(table, *last))?;
        let mut forgotten = Vec::new();
        for player in later.forgotten.into_iter().filter(|player| own.forgotten.binary_search(player).is_err()) {
            // Someone who came after this backup is noted too, in case a later backup is restored next.
            if self.run("INSERT OR IGNORE INTO players (id) VALUES (?)", [player])? == 0 {
                self.forget(player)?;
                forgotten.push(player);
            }
        }
        Ok(Some(forgotten))
    }
}
