//! Reading and writing people's files, so that nothing in them is lost.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};

use super::report;
use crate::engine::Variant;
use crate::engine::computer::Computer;
use crate::engine::notation::pgn;
use crate::engine::rules::file;

/// In bytes, and several times what the largest game needs.
const MAX_WEIGHTS: u64 = 8 << 20;
/// How a PNG and a GIF begin.
const PICTURE_SIGNATURES: [&[u8]; 2] = [b"\x89PNG", b"GIF8"];

/// A saved game's bytes, or enough of them to know that there are too many. `-` is standard input.
pub fn read_pgn(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(pgn::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A game file's text, or enough of it to know that it is too long. It is UTF-8, or UTF-16 that says so.
pub fn read_game_file(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(4 * file::MAX_BYTES as u64).read_to_end(&mut bytes)?;
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
    if is_damaged && text.len() <= file::MAX_BYTES {
        let line = text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER)).unwrap_or(0) + 1;
        bail!("line {line} is not in UTF-8; save the file again with that encoding");
    }
    Ok(text.into_owned())
}

/// The computer with the weights in a file.
pub fn read_weights(variant: &Variant, path: &Path) -> Result<Computer> {
    let read = || {
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_WEIGHTS).read_to_end(&mut bytes)?;
        anyhow::Ok(Computer::untuned(variant).read(&bytes)?)
    };
    read().with_context(|| format!("cannot read the weights in {}", path.display()))
}

/// Whether two paths lead to one file, which need not exist yet.
pub fn is_same(one: &Path, other: &Path) -> bool {
    let real = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    real(one) == real(other)
}

/// Refuses to put a picture in place of a file that is none, or of one that holds the game.
pub fn check_picture<'a>(path: &Path, games: impl IntoIterator<Item = &'a Path>) -> Result<()> {
    let is_device = path.metadata().is_ok_and(|found| !found.is_file());
    if !is_device && games.into_iter().any(|game| is_same(game, path)) {
        bail!("{} holds the game, and the picture would replace it; choose another name", path.display());
    }
    let mut start = Vec::new();
    if !is_device && let Ok(file) = File::open(path) {
        file.take(4).read_to_end(&mut start)?;
    }
    let is_picture =
        PICTURE_SIGNATURES.contains(&start.as_slice()) || has_extension(path, "png") || has_extension(path, "gif");
    if !start.is_empty() && !is_picture {
        bail!("{} is not a picture, and would be lost; choose another name, or remove it first", path.display());
    }
    Ok(())
}

/// Warns of a name that promises another format than is written.
pub fn check_extension(path: &Path, format: &str) {
    if path.extension().is_some() && !has_extension(path, format) {
        let name = format.to_uppercase();
        report::say(format_args!("warning: {} holds a {name}, so its name should end in .{format}", path.display()));
    }
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// Writes beside the file and renames, so that a crash or a full disk never leaves half of it.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || -> io::Result<()> {
        let old = path.metadata().ok();
        // A device, or a link to nothing yet, must be written through.
        if old.as_ref().map_or(path.is_symlink(), |old| !old.is_file()) {
            return fs::write(path, bytes);
        }
        if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let mut draft =
            tempfile::Builder::new().make_in(path.parent().unwrap_or(&path), |draft| File::create_new(draft))?;
        if let Some(old) = old {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.write_all(bytes)?;
        draft.as_file().sync_data()?;
        draft.persist(&path)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
