//! The database inside one transaction. Each file of this module adds the queries of one subject.

use std::collections::HashMap;
use std::ops::Deref;

use parking_lot::RwLock;
use rusqlite::types::FromSql;
use rusqlite::{Connection, OptionalExtension, Params, Row};

use super::compiled::GameFiles;
use super::error::Result;
use crate::game::{PlayerId, UserId};

/// Which player each user may be, since an index in the file could not be erased cheaply. A transaction that adds to
/// it may be rolled back, so a look-up is checked against the file.
pub type Users = RwLock<HashMap<UserId, PlayerId>>;

/// A transaction that can only read.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub(in crate::store) connection: &'a Connection,
    pub(in crate::store) users: &'a Users,
    pub(in crate::store) game_files: &'a GameFiles,
}

/// A transaction that can write as well.
#[derive(Clone, Copy)]
pub struct Writer<'a>(pub(in crate::store) Reader<'a>);

impl<'a> Deref for Writer<'a> {
    type Target = Reader<'a>;

    fn deref(&self) -> &Reader<'a> {
        &self.0
    }
}

/// Runs `work` on a connection that serves nobody else.
pub fn offline<T>(connection: &Connection, work: impl FnOnce(Writer<'_>) -> T) -> T {
    work(Writer(Reader { connection, users: &Users::default(), game_files: &GameFiles::default() }))
}

impl Writer<'_> {
    /// Returns how many rows changed.
    pub(in crate::store) fn run(self, sql: &str, params: impl Params) -> Result<usize> {
        Ok(self.connection.prepare_cached(sql)?.execute(params)?)
    }
}

impl Reader<'_> {
    pub(in crate::store) fn rows<T>(
        self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        Ok(self.connection.prepare_cached(sql)?.query_map(params, read)?.collect::<rusqlite::Result<_>>()?)
    }

    /// The first row, if there is one.
    pub(in crate::store) fn row<T>(
        self,
        sql: &str,
        params: impl Params,
        read: impl FnOnce(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.connection.prepare_cached(sql)?.query_row(params, read).optional()?)
    }

    /// The first column of every row.
    pub(in crate::store) fn column<T: FromSql>(self, sql: &str, params: impl Params) -> Result<Vec<T>> {
        self.rows(sql, params, |row| row.get(0))
    }

    /// The first value, if there is a row.
    pub(in crate::store) fn first<T: FromSql>(self, sql: &str, params: impl Params) -> Result<Option<T>> {
        self.row(sql, params, |row| row.get(0))
    }

    /// The first value of a query that always gives a row.
    pub(in crate::store) fn one<T: FromSql>(self, sql: &str, params: impl Params) -> Result<T> {
        Ok(self.connection.prepare_cached(sql)?.query_row(params, |row| row.get(0))?)
    }

    pub(in crate::store) fn index_users(self) -> Result<()> {
        let sql = "SELECT CAST(user_id AS INTEGER), player_id FROM people WHERE user_id != ''";
        self.users.write().extend(self.rows(sql, [], |row| Ok((UserId(row.get(0)?), row.get::<_, PlayerId>(1)?)))?);
        Ok(())
    }
}
