//! The file itself: locking it, connecting to it and migrating it.

use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::types::FromSql;
use rusqlite::{Connection, OpenFlags, Transaction};
use rusqlite_migration::{HookResult, M, Migrations};

use super::error::Error;
use crate::engine::{Variant, rules};

/// A released migration is never edited: add another.
pub const MIGRATIONS: &[&str] = &[
    include_str!("../../../migrations/001-initial.sql"),
    include_str!("../../../migrations/002-events-and-banks.sql"),
    include_str!("../../../migrations/003-fair-shares.sql"),
];
pub const FORMAT: usize = MIGRATIONS.len();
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
    #[error("that is not a backup: it is empty, or the database itself")]
    NotABackup,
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
pub fn lock(path: &Path) -> Result<File, OpenError> {
    let file = File::options().create(true).write(true).truncate(false).open(beside(path, "lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

/// The database's real name with a further ending, whatever link led to it.
pub fn beside(path: &Path, ending: &str) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned()).with_added_extension(ending)
}

/// A file of SQLite's own that belongs to a database, such as its `-wal`.
pub fn with_ending(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

pub fn start_log(connection: &Connection) -> Result<(), Error> {
    Ok(connection.execute_batch("PRAGMA journal_mode = WAL")?)
}

/// Brings the file up to date, and readies the connection for writing.
pub fn migrate(connection: &mut Connection, migrations: &[&'static str]) -> Result<(), OpenError> {
    // Deleted rows are overwritten, so that a forgotten person leaves no trace in free pages.
    connection.execute_batch("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON")?;
    if format_of(connection, migrations.len())? < migrations.len() {
        connection.pragma_update(None, "application_id", APPLICATION_ID)?;
        // With foreign keys on, rebuilding a table would delete whatever refers to it.
        connection.pragma_update(None, "foreign_keys", false)?;
        let step = |(sql, format): (&&'static str, usize)| match format {
            3 => M::up_with_hook(sql, finish_format_3).foreign_key_check(),
            _ => M::up(sql).foreign_key_check(),
        };
        Migrations::from_iter(migrations.iter().zip(1..).map(step)).to_latest(connection)?;
    }
    Ok(connection.pragma_update(None, "foreign_keys", true)?)
}

/// What SQL cannot do, since it takes reading the game files.
fn finish_format_3(transaction: &Transaction<'_>) -> HookResult {
    let mut files = transaction.prepare("SELECT id, source FROM server_games")?;
    let files: Vec<(i64, String)> = files.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?;
    for (id, source) in files {
        let source = rules::file::upgraded(&source);
        transaction.execute("UPDATE server_games SET source = ? WHERE id = ?", (&source, id))?;
        let sql = "UPDATE tournaments SET is_scored_by_points = is_scored_by_points AND ? WHERE variant LIKE '+%' AND revision = ?";
        transaction.execute(sql, (Variant::reopen(&source).is_ok_and(|game| game.has_jester_points()), id))?;
    }
    Ok(())
}

pub fn open_for_reading(path: &Path) -> Result<Connection, OpenError> {
    connect(path, OpenFlags::SQLITE_OPEN_READ_ONLY)
}

pub fn connect(path: &Path, flags: OpenFlags) -> Result<Connection, OpenError> {
    let connection = Connection::open_with_flags(path, flags | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.set_prepared_statement_cache_capacity(128);
    // Otherwise SQLite plans a statement anew whenever its parameters change.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    connection.pragma_update(None, "temp_store", "MEMORY")?;
    Ok(connection)
}

/// How many migrations the file has had, which must be no more than are `known`.
pub fn format_of(connection: &Connection, known: usize) -> Result<usize, OpenError> {
    let is_blank = value::<u32>(connection, "SELECT count(*) FROM sqlite_schema")? == 0;
    if !is_blank && value::<i32>(connection, "PRAGMA application_id")? != APPLICATION_ID {
        return Err(OpenError::Foreign);
    }
    let found = value(connection, "PRAGMA user_version")?;
    if found > known { Err(OpenError::Newer { found, known }) } else { Ok(found) }
}

pub fn value<T: FromSql>(connection: &Connection, sql: &str) -> Result<T, Error> {
    Ok(connection.query_row(sql, [], |row| row.get(0))?)
}

/// Returns whether no reader stood in the way.
pub fn empty_log(connection: &Connection) -> Result<bool, Error> {
    connection.busy_timeout(CHECKPOINT_TIMEOUT)?;
    let was_blocked = value::<bool>(connection, "PRAGMA wal_checkpoint(TRUNCATE)");
    connection.busy_timeout(BUSY_TIMEOUT)?;
    Ok(!was_blocked?)
}

pub fn check_pages(connection: &Connection) -> Result<(), Error> {
    let verdict: String = value(connection, "PRAGMA quick_check(1)")?;
    if verdict == "ok" { Ok(()) } else { Err(Error::Damaged(verdict)) }
}
