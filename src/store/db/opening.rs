//! Opening the file to serve from it, whether it is new, of an older format or a backup.

use std::io;
use std::ops::ControlFlow;
use std::path::Path;

use rusqlite::{Connection, OpenFlags};

use super::copies;
use super::file::{self, MIGRATIONS, OpenError};
use super::transaction::offline;

pub fn open_for_writing(path: &Path) -> Result<Connection, OpenError> {
    open_migrated(path, MIGRATIONS)
}

fn open_migrated(path: &Path, migrations: &[&'static str]) -> Result<Connection, OpenError> {
    let mut connection = file::connect(path, OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE)?;
    // Nothing is written before the file is known to be ours.
    let found = file::format_of(&connection, migrations.len())?;
    if (1..migrations.len()).contains(&found) {
        let before = copies::before_upgrade(path, found);
        copies::copy(&connection, &before, |_, _| ControlFlow::Continue(()))?
            .persist(&before)
            .map_err(io::Error::from)?;
        tracing::info!(copy = %before.display(), "copied the database before migrating it");
    }
    // A file that has been served from has a write-ahead log, and a backup has none.
    let is_backup = found > 0 && file::value::<String>(&connection, "PRAGMA journal_mode")? != "wal";
    if !is_backup {
        file::start_log(&connection)?;
    }
    file::migrate(&mut connection, migrations)?;
    if is_backup {
        tracing::info!("the database is a backup, so the ids that may have been given since are left out");
        offline(&connection, |db| db.skip_lost_ids())?;
        file::start_log(&connection)?;
    }
    Ok(connection)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::backup;
    use crate::store::db::file::value;

    #[test]
    fn a_copy_is_made_before_a_migration_and_the_older_program_then_refuses_the_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.db");
        open_for_writing(&path).unwrap().execute("INSERT INTO servers (id) VALUES (7)", []).unwrap();
        let later = [MIGRATIONS, &["DELETE FROM servers"]].concat();
        let servers = |connection: Connection| value::<u32>(&connection, "SELECT count(*) FROM servers").unwrap();

        assert_eq!(servers(open_migrated(&path, &later).unwrap()), 0);
        let copy = copies::before_upgrade(&path, MIGRATIONS.len());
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
