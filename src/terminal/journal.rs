//! The steps of a tuning so far, in a file beside its result, so that a run which is stopped loses none.

use std::fs::{self, File, TryLockError};
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::engine::computer::tune::{Tuning, TuningStep};

pub struct Journal {
    path: PathBuf,
    file: File,
}

impl Journal {
    /// Takes the steps that an earlier run of the same tuning left, even if that was to have more games or fewer.
    pub fn open(output: &Path, tuning: &mut Tuning) -> Result<Self> {
        let path = output.with_added_extension("journal");
        let opened = File::options().read(true).write(true).create(true).truncate(false).open(&path);
        let mut file = opened.with_context(|| format!("cannot write {}", path.display()))?;
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            bail!("another run is making {}", output.display());
        }
        let (heading, mut bytes) = (format!("oddboard journal {}\n", tuning.fingerprint()), Vec::new());
        file.read_to_end(&mut bytes)?;
        if bytes.is_empty() {
            file.write_all(heading.as_bytes())?;
            return Ok(Self { path, file });
        }
        ensure!(
            bytes.starts_with(heading.as_bytes()),
            "{} is from a run with another game, seed or start; repeat that command, or remove the file",
            path.display()
        );
        let mut rest = &bytes[heading.len()..];
        while let Ok((step, after)) = postcard::take_from_bytes(rest)
            && tuning.take(step).is_ok()
        {
            rest = after;
        }
        // The last step may have been cut short.
        file.set_len((bytes.len() - rest.len()) as u64)?;
        file.seek(SeekFrom::End(0))?;
        Ok(Self { path, file })
    }

    pub fn note(&mut self, step: &TuningStep) -> Result<()> {
        self.file
            .write_all(&postcard::to_allocvec(step)?)
            .with_context(|| format!("cannot write {}", self.path.display()))
    }

    pub fn remove(self) -> Result<()> {
        drop(self.file);
        fs::remove_file(&self.path).with_context(|| format!("cannot remove {}", self.path.display()))
    }
}
