//! `--save`: keeping one game up to date in a file that may hold others.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};

use super::{files, report};
use crate::engine::notation::pgn::{Collection, PgnError};
use crate::language::Language;
use crate::text;

/// A game's place in a file.
#[derive(Clone, Debug)]
pub struct SaveSlot {
    index: usize,
    /// Its text, by which it is found again if another program changes the file.
    source: String,
}

impl SaveSlot {
    pub fn of(collection: &Collection<'_>, index: usize) -> Option<Self> {
        Some(Self { index, source: collection.source(index)?.to_owned() })
    }

    fn find(&self, collection: &Collection<'_>) -> Option<usize> {
        let mut places = std::iter::once(self.index).chain(0..collection.count());
        places.find(|&index| collection.source(index) == Some(&self.source))
    }
}

pub struct SaveFile {
    path: PathBuf,
    slot: Option<SaveSlot>,
    /// The PGN that need not be written, since the file has it or would gain nothing by it.
    saved: Option<String>,
}

impl SaveFile {
    /// `slot` is the game's place, if it was opened from this file. Otherwise it is added.
    pub fn new(path: &Path, slot: Option<SaveSlot>, game: &str, has_moves: bool) -> Result<Self> {
        let mut file = Self { path: Path::new(".").join(path), slot, saved: None };
        let old = file.contents()?;
        // Only a trial, so that a file which cannot take the game is refused before anyone has moved.
        file.merge(&old, game)?;
        if file.slot.is_some() || !has_moves && !old.is_empty() {
            file.saved = Some(game.to_owned());
        }
        Ok(file)
    }

    pub fn save(&mut self, game: String) -> Result<()> {
        if self.saved.as_ref() == Some(&game) {
            return Ok(());
        }
        let (text, slot) = self.merge(&self.contents()?, &game)?;
        files::replace(&self.path, text.as_bytes())?;
        if let Some(new) =
            slot.as_ref().filter(|new| new.index > 0 && self.slot.as_ref().is_none_or(|old| old.index != new.index))
        {
            report::say(format_args!("note: this is game {0} of its file, and `--game {0}` opens it", new.index + 1));
        }
        (self.slot, self.saved) = (slot, Some(game));
        Ok(())
    }

    fn contents(&self) -> Result<Vec<u8>> {
        if !self.path.is_file() {
            return Ok(Vec::new());
        }
        files::read_pgn(&self.path).with_context(|| self.failure())
    }

    /// The file with the game in it. A game that has been changed or removed meanwhile is added anew.
    fn merge(&self, old: &[u8], game: &str) -> Result<(String, Option<SaveSlot>)> {
        let merge = || {
            let collection = Collection::to_rewrite(old)?;
            let index = self.slot.as_ref().and_then(|slot| slot.find(&collection));
            let text = collection.with(index, game)?;
            let new = Collection::new(&text);
            let slot = SaveSlot::of(&new, index.unwrap_or(new.count() - 1));
            Ok((text, slot))
        };
        merge().map_err(|error: PgnError| anyhow!(text::pgn_error(Language::English, &error)).context(self.failure()))
    }

    fn failure(&self) -> String {
        format!("cannot save the game in {}", self.path.display())
    }
}
