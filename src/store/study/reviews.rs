//! The computer's reviews, each of which is made once.

use rusqlite::params;

use crate::engine::computer::review::Review;
use crate::game::{GameId, StudyId};
use crate::store::db::stored_as_json;
use crate::store::{Reader, Result, Writer};

/// What a review is kept with.
#[derive(Clone, Copy, Debug)]
pub enum Reviewed {
    Game(GameId),
    Study(StudyId),
}

impl Reviewed {
    fn columns(self) -> (Option<GameId>, Option<StudyId>) {
        match self {
            Self::Game(id) => (Some(id), None),
            Self::Study(id) => (None, Some(id)),
        }
    }
}

stored_as_json!(Review);

impl Reader<'_> {
    pub fn review(self, of: Reviewed) -> Result<Option<Review>> {
        self.first("SELECT review FROM reviews WHERE game_id = ? OR study_id = ?", of.columns())
    }
}

impl Writer<'_> {
    /// Does nothing if what it is of has been deleted meanwhile.
    pub fn add_review(self, of: Reviewed, review: &Review) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO reviews SELECT ?1, ?2, ?3
                   WHERE EXISTS (SELECT 1 FROM games WHERE id = ?1) OR EXISTS (SELECT 1 FROM studies WHERE id = ?2)";
        let (game, study) = of.columns();
        self.run(sql, params![game, study, review]).map(drop)
    }
}
