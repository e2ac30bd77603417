//! The page, its styles and its scripts, from `assets/web`. They are built in, and compressed once.

use std::io::Read;
use std::sync::LazyLock;

use axum::extract::Path;
use axum::http::header::{ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, HeaderMap, VARY};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::bufread::GzEncoder;
use sha2::{Digest, Sha256};

use super::error::{Error, Result};
use super::words;
use crate::picture;

macro_rules! files {
    ($($name:literal)*) => { [$(($name, include_str!(concat!("../../assets/web/", $name)))),*] };
}

pub(super) const FILES: &[(&str, &str)] = &files!(
    "icon.svg" "page.css" "table.css"
    "api.js" "board.js" "dom.js" "game.js" "home.js" "icons.js" "input.js" "line.js" "main.js" "moves.js" "pointer.js"
    "preferences.js" "puzzle.js" "review.js" "rules.js" "seats.js" "shell.js" "sound.js" "start.js" "study.js"
    "table.js" "taps.js" "words.js" "zoom.js"
);

struct Asset {
    kind: &'static str,
    plain: &'static str,
    gzipped: Vec<u8>,
}

/// It is part of every file's address, so a browser may keep the file for ever.
static VERSION: LazyLock<String> = LazyLock::new(|| {
    let hash = FILES.iter().fold(Sha256::new(), |hash, file| hash.chain_update(file.1)).finalize();
    hash[..6].iter().map(|byte| format!("{byte:02x}")).collect()
});
static ASSETS: LazyLock<Vec<Asset>> = LazyLock::new(|| FILES.iter().map(|file| Asset::new(file.0, file.1)).collect());
static PAGE: LazyLock<Asset> = LazyLock::new(|| {
    // Otherwise each import is found only when the module before it has arrived.
    let scripts = FILES.iter().filter(|file| file.0.ends_with(".js"));
    let preloads: String =
        scripts.map(|(name, _)| format!("<link rel=\"modulepreload\" href=\"/assets/VERSION/{name}\">")).collect();
    let page = include_str!("../../assets/web/index.html")
        .replace("<!-- modules -->", &preloads)
        .replace("VERSION", &VERSION)
        .replace("<!-- sprites -->", &picture::sprites())
        .replace("<!-- words -->", &words::element());
    Asset::new("index.html", page.leak())
});

impl Asset {
    fn new(name: &str, plain: &'static str) -> Self {
        let kind = match name.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("svg") => "image/svg+xml",
            _ => "text/javascript; charset=utf-8",
        };
        Self { kind, plain, gzipped: gzip(plain.as_bytes(), 9) }
    }

    fn response(&'static self, request: &HeaderMap, caching: &'static str) -> Response {
        let headers = [(CONTENT_TYPE, self.kind), (CACHE_CONTROL, caching), (VARY, "accept-encoding")];
        if accepts_gzip(request) {
            (headers, [(CONTENT_ENCODING, "gzip")], &self.gzipped[..]).into_response()
        } else {
            (headers, self.plain).into_response()
        }
    }
}

/// Every page is this one. Its script reads the address.
pub async fn page(request: HeaderMap) -> Response {
    PAGE.response(&request, "no-cache")
}

pub async fn file(Path((version, name)): Path<(String, String)>, request: HeaderMap) -> Result<Response> {
    let index = FILES.iter().position(|file| file.0 == name && version == *VERSION).ok_or(Error::NoSuchPage)?;
    Ok(ASSETS[index].response(&request, "max-age=31536000, immutable"))
}

pub fn accepts_gzip(request: &HeaderMap) -> bool {
    let list = request.get(ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    list.is_some_and(|list| list.split(',').any(|coding| coding.trim() == "gzip"))
}

pub fn gzip(bytes: &[u8], level: u32) -> Vec<u8> {
    let mut packed = Vec::new();
    GzEncoder::new(bytes, Compression::new(level)).read_to_end(&mut packed).expect("memory can be read");
    packed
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
