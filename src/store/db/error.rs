//! How the database can fail.

use rusqlite::ErrorCode;

use crate::game::{GameId, TournamentId};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the database is locked by another program")]
    Locked,
    #[error("the database's disk is full or cannot be written ({0})")]
    Disk(rusqlite::Error),
    #[error("the database is damaged ({0})")]
    Damaged(String),
    /// With this and the next two, the rest of the database may be sound.
    #[error("game {0} is damaged ({1})")]
    DamagedGame(GameId, String),
    #[error("tournament {0} is damaged ({1})")]
    DamagedTournament(TournamentId, String),
    #[error("the file of the game {0:?} is damaged ({1})")]
    DamagedGameFile(String, String),
    /// It never leaves the store, which compiles the file and runs the transaction again.
    #[error("a game file has yet to be compiled")]
    NotCompiled,
    #[error("the database failed ({0})")]
    Other(rusqlite::Error),
}

impl Error {
    pub fn is_damage(&self) -> bool {
        matches!(
            self,
            Self::Damaged(_) | Self::DamagedGame(..) | Self::DamagedTournament(..) | Self::DamagedGameFile(..)
        )
    }

    /// Names what was being loaded when damage was found.
    pub(in crate::store) fn within(self, whole: impl FnOnce(String) -> Self) -> Self {
        match self {
            Self::Damaged(cause) => whole(cause),
            part if part.is_damage() => whole(part.to_string()),
            other => other,
        }
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::Error::{FromSqlConversionFailure, IntegralValueOutOfRange, InvalidColumnType, Utf8Error};
        let is_bad_value = matches!(
            error,
            FromSqlConversionFailure(..) | IntegralValueOutOfRange(..) | InvalidColumnType(..) | Utf8Error(..)
        );
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Locked,
            Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure | ErrorCode::ReadOnly) => Self::Disk(error),
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged(error.to_string()),
            _ if is_bad_value => Self::Damaged(error.to_string()),
            _ => Self::Other(error),
        }
    }
}
