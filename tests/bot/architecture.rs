//! Imports point down, and each library stays in its room.

use std::path::{Path, PathBuf};

/// From the bottom up. A room may import those before it.
const ROOMS: [&str; 17] = [
    "theme",
    "board",
    "rules",
    "session",
    "notation",
    "computer",
    "rating",
    "round_robin",
    "pool",
    "store",
    "host",
    "text",
    "picture",
    "rulebook",
    "discord",
    "service",
    "terminal",
];
const CONFINED: [(&str, &[&str]); 3] = [
    ("discord", &["serenity", "poise"]),
    ("store", &["rusqlite", "SELECT ", "INSERT ", "UPDATE "]),
    ("picture", &["resvg", "tiny_skia"]),
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => path.extension().filter(|&ending| ending == "rs").map(|_| path.to_owned()).into_iter().collect(),
    }
}

#[test]
fn imports_point_down_and_libraries_stay_in_their_rooms() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for file in sources(&root) {
        let path = file.strip_prefix(&root).unwrap().with_extension("");
        let room = path.iter().next().unwrap().to_str().unwrap();
        if ["lib", "main", "harness"].contains(&room) || path.iter().any(|part| part == "tests") {
            continue;
        }
        let level = ROOMS.iter().position(|&known| known == room).unwrap_or_else(|| panic!("{room} has no place"));
        let text = std::fs::read_to_string(&file).unwrap();
        let code: String = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        for above in &ROOMS[level + 1..] {
            assert!(!code.contains(&format!("crate::{above}")), "{} imports {above}", file.display());
        }
        for word in CONFINED.iter().filter(|confined| confined.0 != room).flat_map(|confined| confined.1) {
            assert!(!code.contains(word), "{} names {word}", file.display());
        }
    }
}
