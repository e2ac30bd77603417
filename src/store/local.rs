//! The games of `oddboard web`.

use rusqlite::params;

use super::error::Result;
use super::transaction::Reader;
use crate::game::{GameId, ServerId};

impl Reader<'_> {
    /// Those in play first, and then the latest.
    pub fn local_games(self, most: usize) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE server_id = ? AND (state != 'aborted' OR moves != '')
                   ORDER BY state = 'live' DESC, id DESC LIMIT ?";
        self.column(sql, params![ServerId::LOCAL, most])
    }
}
