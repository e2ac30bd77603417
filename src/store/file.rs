//! The file itself: locking it, opening it, migrating it and copying it.

use std::fs::{File, TryLockError};
use std::io;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::backup::{Backup, Progress, StepResult};
use rusqlite::config::DbConfig;
use rusqlite::types::FromSql;
use rusqlite::{Connection, OpenFlags};
use rusqlite_migration::{M, Migrations};
use tempfile::NamedTempFile;

use super::error::Error;

/// A released migration is never edited: add another.
const MIGRATIONS: &[&str] =
    &[include_str!("../../migrations/001-initial.sql"), include_str!("../../migrations/002-events-and-banks.sql")];
/// How the name of a copy ends until the copy is whole.
pub const PARTIAL: &str = ".partial";
const PAGES_A_STEP: i32 = 256;
/// "Oddb", in the file's header.
const APPLICATION_ID: i32 = 0x4F64_6462;
/// How long another program's lock is waited for.
const BUSY_TIMEOUT: Duration = Duration::from_secs(1);
/// Every move waits while the log waits to be emptied. This outlasts the bot's own reads, but not a backup's.
const CHECKPOINT_TIMEOUT: Duration = Duration::from_millis(20);

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("another copy of the bot is already running on this database; stop it first")]
    InUse,
    #[error("it was written by a newer version of Oddboard (format {found}, and this one knows {known}); upgrade")]
    Newer { found: usize, known: usize },
    #[error("it belongs to another program")]
    Foreign,
    #[error("{0} exists already; choose a new name")]
    Exists(PathBuf),
    #[error("it was interrupted, and no copy was made")]
    Interrupted,
    #[error("its migration failed, and nothing was changed")]
    Migration(#[from] rusqlite_migration::Error),
    #[error(transparent)]
    Store(#[from] Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl From<rusqlite::Error> for OpenError {
    fn from(error: rusqlite::Error) -> Self {
        Self::Store(error.into())
    }
}

/// Takes a lock that the system releases however the process ends.
pub(super) fn lock(path: &Path) -> Result<File, OpenError> {
    let file = File::options().create(true).write(true).truncate(false).open(beside(path, "lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

/// The database's real name with a further ending, whatever link led to it.
fn beside(path: &Path, ending: &str) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned()).with_added_extension(ending)
}

pub(super) fn open_for_writing(path: &Path) -> Result<Connection, OpenError> {
    open_migrated(path, MIGRATIONS)
}

fn open_migrated(path: &Path, migrations: &[&'static str]) -> Result<Connection, OpenError> {
    let mut connection = connect(path, OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE)?;
    // Nothing is written before the file is known to be ours.
    let (found, known) = (format_of(&connection)?, migrations.len());
    if found > known {
        return Err(OpenError::Newer { found, known });
    }
    let before = beside(path, &format!("format-{found}.bak"));
    if (1..known).contains(&found) {
        copy(&connection, &before, |_, _| ControlFlow::Continue(()))?.persist(&before).map_err(io::Error::from)?;
        tracing::info!(copy = %before.display(), "copied the database before migrating it");
    }
    // Deleted rows are overwritten, so that a forgotten person leaves no trace in free pages.
    connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON")?;
    if found < known {
        connection.pragma_update(None, "application_id", APPLICATION_ID)?;
        // With foreign keys on, rebuilding a table would delete whatever refers to it.
        connection.pragma_update(None, "foreign_keys", false)?;
        Migrations::from_iter(migrations.iter().map(|sql| M::up(sql).foreign_key_check()))
            .to_latest(&mut connection)?;
    }
    connection.pragma_update(None, "foreign_keys", true)?;
    Ok(connection)
}

pub(super) fn open_for_reading(path: &Path) -> Result<Connection, OpenError> {
    connect(path, OpenFlags::SQLITE_OPEN_READ_ONLY)
}

fn connect(path: &Path, flags: OpenFlags) -> Result<Connection, OpenError> {
    let connection = Connection::open_with_flags(path, flags | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.set_prepared_statement_cache_capacity(128);
    // Otherwise SQLite plans a statement anew whenever its parameters change.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    connection.pragma_update(None, "temp_store", "MEMORY")?;
    Ok(connection)
}

/// How many migrations the file has had.
fn format_of(connection: &Connection) -> Result<usize, OpenError> {
    let is_blank = value::<u32>(connection, "SELECT count(*) FROM sqlite_schema")? == 0;
    if !is_blank && value::<i32>(connection, "PRAGMA application_id")? != APPLICATION_ID {
        return Err(OpenError::Foreign);
    }
    Ok(value(connection, "PRAGMA user_version")?)
}

fn value<T: FromSql>(connection: &Connection, sql: &str) -> Result<T, Error> {
    Ok(connection.query_row(sql, [], |row| row.get(0))?)
}

/// Returns whether no reader stood in the way.
pub(super) fn empty_log(connection: &Connection) -> Result<bool, Error> {
    connection.busy_timeout(CHECKPOINT_TIMEOUT)?;
    let was_blocked = value::<bool>(connection, "PRAGMA wal_checkpoint(TRUNCATE)");
    connection.busy_timeout(BUSY_TIMEOUT)?;
    Ok(!was_blocked?)
}

#[derive(Clone, Copy, Debug)]
pub enum Condition {
    Current,
    /// It will be migrated.
    Older,
}

/// Checks the whole file, and leaves it and its folder as they are.
pub fn inspect(path: &Path) -> Result<Condition, OpenError> {
    File::options().write(true).open(path)?;
    // The last writer to close would fold a log into the file, and a reader would leave a new log behind.
    let mut log = path.canonicalize()?.into_os_string();
    log.push("-wal");
    let has_log = Path::new(&log).exists();
    let connection =
        connect(path, if has_log { OpenFlags::SQLITE_OPEN_READ_ONLY } else { OpenFlags::SQLITE_OPEN_READ_WRITE })?;
    let (found, known) = (format_of(&connection)?, MIGRATIONS.len());
    if found > known {
        return Err(OpenError::Newer { found, known });
    }
    check_pages(&connection)?;
    Ok(if found == known { Condition::Current } else { Condition::Older })
}

fn check_pages(connection: &Connection) -> Result<(), Error> {
    let verdict: String = value(connection, "PRAGMA quick_check(1)")?;
    if verdict == "ok" { Ok(()) } else { Err(Error::Damaged(verdict)) }
}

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
fn copy(
    source: &Connection,
    target: &Path,
    step: impl Fn(u64, u64) -> ControlFlow<()>,
) -> Result<NamedTempFile, OpenError> {
    // Reading in one transaction keeps to one snapshot. Otherwise the copy would start again after every move.
    let snapshot = source.unchecked_transaction()?;
    format_of(&snapshot)?;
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_is_made_before_a_migration_and_the_older_program_then_refuses_the_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.db");
        open_for_writing(&path).unwrap().execute("INSERT INTO servers (id) VALUES (7)", []).unwrap();
        let later = [MIGRATIONS, &["DELETE FROM servers"]].concat();
        let servers = |connection: Connection| value::<u32>(&connection, "SELECT count(*) FROM servers").unwrap();

        assert_eq!(servers(open_migrated(&path, &later).unwrap()), 0);
        let copy = beside(&path, &format!("format-{}.bak", MIGRATIONS.len()));
        assert_eq!(servers(open_for_writing(&copy).unwrap()), 1);
        assert!(matches!(open_for_writing(&path), Err(OpenError::Newer { .. })));
    }

    #[test]
    fn a_migration_may_rebuild_a_table_but_not_orphan_a_row() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.db");
        let rows = "INSERT INTO servers (id) VALUES (7); INSERT INTO game_channels VALUES (7, 8)";
        open_for_writing(&path).unwrap().execute_batch(rows).unwrap();

        let orphaning = [MIGRATIONS, &["DELETE FROM servers"]].concat();
        assert!(matches!(open_migrated(&path, &orphaning), Err(OpenError::Migration(_))));
        let rebuild = "CREATE TABLE rebuilt (id INTEGER PRIMARY KEY); INSERT INTO rebuilt SELECT id FROM servers;
                       DROP TABLE servers; ALTER TABLE rebuilt RENAME TO servers";
        let connection = open_migrated(&path, &[MIGRATIONS, &[rebuild]].concat()).unwrap();
        assert_eq!(value::<u32>(&connection, "SELECT count(*) FROM game_channels").unwrap(), 1);
        assert!(value::<bool>(&connection, "PRAGMA foreign_keys").unwrap());
    }

    #[test]
    fn a_backup_is_of_one_moment_and_leaves_nothing_if_it_is_called_off() {
        let folder = tempfile::tempdir().unwrap();
        let (path, copies) = (folder.path().join("games.db"), tempfile::tempdir().unwrap());
        let (writer, target) = (open_for_writing(&path).unwrap(), copies.path().join("copy.db"));
        writer.execute_batch("CREATE TABLE ballast (bytes); INSERT INTO ballast VALUES (zeroblob(4000000))").unwrap();

        assert!(matches!(backup(&path, &target, |_, _| ControlFlow::Break(())), Err(OpenError::Interrupted)));
        assert_eq!(copies.path().read_dir().unwrap().count(), 0);
        let write_meanwhile = |_, _| {
            writer.execute("INSERT INTO ballast VALUES (1)", []).unwrap();
            ControlFlow::Continue(())
        };
        backup(&path, &target, write_meanwhile).unwrap();
        assert_eq!(copies.path().read_dir().unwrap().count(), 1);
        assert_eq!(value::<u32>(&Connection::open(target).unwrap(), "SELECT count(*) FROM ballast").unwrap(), 1);
    }

    #[test]
    fn another_programs_database_is_left_alone() {
        let file = tempfile::NamedTempFile::new().unwrap();
        Connection::open(file.path()).unwrap().execute("CREATE TABLE recipes (name)", []).unwrap();
        let before = std::fs::read(file.path()).unwrap();
        assert!(matches!(open_for_writing(file.path()), Err(OpenError::Foreign)));
        assert_eq!(std::fs::read(file.path()).unwrap(), before);
    }
}
