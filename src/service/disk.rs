//! Whether a disk still takes writes.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// About what the largest ordinary transaction writes.
const TRIAL_BYTES: usize = 128 << 10;

/// Writes a file that has no name, and so leaves nothing behind.
pub fn check_room(folder: &Path) -> io::Result<()> {
    tempfile::tempfile_in(folder)?.write_all(&vec![0x55; TRIAL_BYTES])
}

/// The folder in which a file really lies, or would.
pub fn folder_of(file: &Path) -> PathBuf {
    let file = file.canonicalize().unwrap_or_else(|_| Path::new(".").join(file));
    file.parent().unwrap_or(&file).to_owned()
}
