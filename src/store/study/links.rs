//! Links that open a study on the web board, and those that are set up from it.

use rusqlite::params;

use crate::game::{ChannelId, Moment, StudyId};
use crate::store::{LinkKey, Reader, Result, Writer};

impl Reader<'_> {
    /// If the link opens this study: the channel in which it was asked for, unless that was a direct message.
    pub fn study_link(self, key: LinkKey, id: StudyId, now: Moment) -> Result<Option<Option<ChannelId>>> {
        let sql = "SELECT channel_id FROM study_links WHERE hash = ? AND study_id = ? AND expires_at > ?";
        self.first(sql, params![key, id, now])
    }
}

impl Writer<'_> {
    /// Returns the new link's secret.
    pub fn replace_study_link(self, id: StudyId, channel: Option<ChannelId>, expires_at: Moment) -> Result<String> {
        let secret = LinkKey::new_secret()?;
        self.run("DELETE FROM study_links WHERE hash = (SELECT hash FROM study_links WHERE study_id = ?)", [id])?;
        self.run(
            "INSERT INTO study_links VALUES (?, ?, ?, ?)",
            params![id, LinkKey::of(&secret), channel, expires_at],
        )?;
        Ok(secret)
    }

    pub fn widen_study_link(self, key: LinkKey, id: StudyId) -> Result<()> {
        let sql =
            "INSERT INTO study_links SELECT ?, hash, channel_id, expires_at FROM study_links WHERE hash = ? LIMIT 1";
        self.run(sql, params![id, key])?;
        Ok(())
    }
}
