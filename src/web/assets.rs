//! The page, its styles and its scripts, from `assets/web`. They are built in.

use std::sync::LazyLock;

use axum::extract::Path;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};

use sha2::{Digest, Sha256};

use super::error::{Error, MAX_BODY_BYTES, Result};
use super::words;
use crate::picture;

macro_rules! files {
    ($($name:literal)*) => { [$(($name, include_str!(concat!("../../assets/web/", $name)))),*] };
}

pub(super) const FILES: &[(&str, &str)] = &files!(
    "icon.svg" "page.css" "study.css" "table.css" "workshop.css" "actions.js" "age.js" "api.js" "board.js" "dom.js" "editor.js" "exercise.js" "files.js" "game.js" "home.js" "icons.js"
    "input.js" "library.js" "line.js" "link.js" "main.js" "moves.js" "notebook.js" "notes.js" "pen.js" "plans.js"
    "pointer.js" "preferences.js" "puzzle.js" "review.js" "rules.js" "seats.js" "sequel.js" "shell.js" "sketch.js"
    "sound.js" "start.js" "study.js" "table.js" "taps.js" "words.js" "workshop.js" "zoom.js"
);

/// It is part of every file's address, so a browser may keep the file for ever.
static VERSION: LazyLock<String> = LazyLock::new(|| {
    let hash = FILES.iter().fold(Sha256::new(), |hash, file| hash.chain_update(file.1)).finalize();
    hash[..6].iter().map(|byte| format!("{byte:02x}")).collect()
});

static PAGE: LazyLock<String> = LazyLock::new(|| {
    // Otherwise each import is found only when the module before it has arrived. The workshop's come on demand.
    let scripts = FILES
        .iter()
        .filter(|file| file.0.ends_with(".js") && !["age.js", "editor.js", "workshop.js"].contains(&file.0));
    let preloads: String =
        scripts.map(|(name, _)| format!("<link rel=\"modulepreload\" href=\"/assets/VERSION/{name}\">")).collect();
    include_str!("../../assets/web/index.html")
        .replace("<!-- modules -->", &preloads)
        .replace("VERSION", &VERSION)
        .replace("MAX_BODY_BYTES", &MAX_BODY_BYTES.to_string())
        .replace("<!-- sprites -->", &picture::sprites())
        .replace("<!-- words -->", &words::element())
});

/// Every page is this one. Its script reads the address.
pub async fn page() -> Response {
    ([(CONTENT_TYPE, "text/html; charset=utf-8"), (CACHE_CONTROL, "no-cache")], PAGE.as_str()).into_response()
}

pub async fn file(Path((version, name)): Path<(String, String)>) -> Result<Response> {
    let (_, text) = FILES.iter().find(|file| file.0 == name && version == *VERSION).ok_or(Error::NoSuchPage)?;
    let kind = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Ok(([(CONTENT_TYPE, kind), (CACHE_CONTROL, "max-age=31536000, immutable")], *text).into_response())
}

#[cfg(test)]
mod tests {
    use super::FILES;

    #[test]
    fn every_module_that_is_imported_is_served() {
        let imports = FILES.iter().flat_map(|file| file.1.lines()).filter(|line| line.starts_with("import "));
        let names: Vec<&str> = imports.filter_map(|line| line.split_once("\"./")?.1.strip_suffix("\";")).collect();
        assert!(!names.is_empty());
        for name in names {
            assert!(FILES.iter().any(|file| file.0 == name), "{name}");
        }
    }
}
