//! Checking the whole file, for `oddboard doctor`.

use std::fs::File;
use std::path::Path;

use rusqlite::OpenFlags;

use super::error::{Error, Result};
use super::file::{self, OpenError};
use super::transaction::{Reader, offline};
use crate::game::{ServerId, StudyId};

#[derive(Clone, Debug)]
pub enum Condition {
    /// With each game, tournament, game file or study that cannot be loaded, in words.
    Current(Vec<String>),
    /// It will be migrated.
    Older,
}

/// Leaves the file and its folder as they are.
pub fn inspect(path: &Path) -> Result<Condition, OpenError> {
    File::options().write(true).open(path)?;
    // The last writer to close would fold a log into the file, and a reader would leave a new log behind.
    let has_log = file::with_ending(&path.canonicalize()?, "-wal").exists();
    let flags = if has_log { OpenFlags::SQLITE_OPEN_READ_ONLY } else { OpenFlags::SQLITE_OPEN_READ_WRITE };
    let connection = file::connect(path, flags)?;
    let format = file::format_of(&connection, file::FORMAT)?;
    file::check_pages(&connection)?;
    Ok(if format == file::FORMAT {
        Condition::Current(offline(&connection, |db| db.damage())?)
    } else {
        Condition::Older
    })
}

impl Reader<'_> {
    fn damage(self) -> Result<Vec<String>> {
        let mut damage = Vec::new();
        let mut note = |loaded: Result<()>| {
            match loaded {
                Err(Error::Damaged(cause)) => damage.push(cause),
                Err(error) if error.is_damage() => damage.push(error.to_string()),
                other => return other,
            }
            Ok(())
        };
        // Any other version matters only to its games, which are loaded below.
        let sql = "SELECT server_id, variant, id FROM server_games WHERE status = 'current'";
        for (server, key, id) in self.rows(sql, [], |row| <(ServerId, String, u32)>::try_from(row))? {
            let named = |cause| Error::Damaged(format!("in server {server}, {cause}"));
            note(self.variant(server.into(), &key, Some(id)).map(drop).map_err(|error| error.within(named)))?;
        }
        // A damaged one that has been called off troubles nobody.
        for id in self.column("SELECT id FROM tournaments WHERE stage != 'cancelled'", [])? {
            note(
                self.tournament(id).and_then(|found| found.map_or(Ok(()), |it| self.tournament_games(&it).map(drop))),
            )?;
        }
        for id in self.column("SELECT id FROM games WHERE state != 'aborted'", [])? {
            note(self.game(id).map(drop))?;
        }
        for id in self.column::<StudyId>("SELECT id FROM studies", [])? {
            let named = |cause| Error::Damaged(format!("study {id} is damaged ({cause})"));
            note(self.study(id).and(self.study_text(id)).map(drop).map_err(|error| error.within(named)))?;
        }
        Ok(damage)
    }
}
