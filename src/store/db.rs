//! One transaction, and how values go into its columns and come out.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef};
use rusqlite::{Connection, ErrorCode, OptionalExtension, Params, Row, ToSql};

use crate::computer::Level;
use crate::rules::{Reason, Seat, Variant};
use crate::session::clock::Clock;
use crate::theme::Theme;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the database is locked by another program")]
    Locked,
    #[error("the database's disk is full or cannot be written ({0})")]
    Disk(rusqlite::Error),
    #[error("the database is damaged ({0})")]
    Damaged(String),
    #[error("the database failed ({0})")]
    Other(rusqlite::Error),
}

impl Error {
    /// The cause without SQLite's own words, for people who do not run the bot.
    pub fn in_short(&self) -> &'static str {
        match self {
            Self::Locked => "my database is locked",
            Self::Disk(_) => "my database's disk is full or cannot be written",
            Self::Damaged(_) => "my database is damaged",
            Self::Other(_) => "my database failed",
        }
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Locked,
            Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure | ErrorCode::ReadOnly) => Self::Disk(error),
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged(error.to_string()),
            _ => Self::Other(error),
        }
    }
}

/// The database inside one transaction. Each file of this module adds the queries of one subject.
#[derive(Clone, Copy)]
pub struct Db<'a>(pub(super) &'a Connection);

impl Db<'_> {
    /// Returns how many rows changed.
    pub(super) fn run(self, sql: &str, params: impl Params) -> Result<usize> {
        Ok(self.0.prepare_cached(sql)?.execute(params)?)
    }

    pub(super) fn rows<T>(
        self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        Ok(self.0.prepare_cached(sql)?.query_map(params, read)?.collect::<rusqlite::Result<_>>()?)
    }

    /// The first row, if there is one.
    pub(super) fn row<T>(
        self,
        sql: &str,
        params: impl Params,
        read: impl FnOnce(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.0.prepare_cached(sql)?.query_row(params, read).optional()?)
    }

    /// The first column of every row.
    pub(super) fn column<T: FromSql>(self, sql: &str, params: impl Params) -> Result<Vec<T>> {
        self.rows(sql, params, |row| row.get(0))
    }

    /// The first value, if there is a row.
    pub(super) fn first<T: FromSql>(self, sql: &str, params: impl Params) -> Result<Option<T>> {
        self.row(sql, params, |row| row.get(0))
    }

    /// The first value of a query that always gives a row.
    pub(super) fn one<T: FromSql>(self, sql: &str, params: impl Params) -> Result<T> {
        Ok(self.0.prepare_cached(sql)?.query_row(params, |row| row.get(0))?)
    }
}

/// Stores a type as a plainer one, given the way there and the way back.
macro_rules! stored_as {
    ($type:ty, $plain:ty, $store:expr, $load:expr) => {
        impl rusqlite::ToSql for $type {
            fn to_sql(&self) -> rusqlite::Result<rusqlite::types::ToSqlOutput<'_>> {
                let store: fn(&Self) -> $plain = $store;
                Ok(store(self).into())
            }
        }

        impl rusqlite::types::FromSql for $type {
            fn column_result(value: rusqlite::types::ValueRef<'_>) -> rusqlite::types::FromSqlResult<Self> {
                let load: fn($plain) -> Option<Self> = $load;
                load(<$plain>::column_result(value)?).ok_or(rusqlite::types::FromSqlError::InvalidType)
            }
        }
    };
}

/// Stores each variant of an enum as a word.
macro_rules! stored_as_words {
    ($type:ty { $($variant:ident = $word:literal),* $(,)? }) => {
        $crate::store::db::stored_as!(
            $type,
            String,
            |value| match value { $(Self::$variant => $word.to_owned(),)* },
            |word| match word.as_str() { $($word => Some(Self::$variant),)* _ => None }
        );
    };
}

pub(super) use {stored_as, stored_as_words};

stored_as!(Clock, i64, |clock| clock.per_move().unwrap_or(0), |seconds| Some(Self::from_seconds(seconds)));
stored_as!(Level, u8, |level| level.get(), Self::new);
stored_as!(Seat, u8, |seat| seat.index() as u8, |index| Self::ALL.get(usize::from(index)).copied());
stored_as!(Reason, String, |reason| reason.id().to_owned(), |id| Self::from_id(&id));
stored_as!(Theme, String, |theme| theme.id().to_owned(), |id| Self::from_id(&id));

impl ToSql for &'static Variant {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(self.id.into())
    }
}

impl FromSql for &'static Variant {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        Variant::by_id(value.as_str()?).ok_or(FromSqlError::InvalidType)
    }
}
