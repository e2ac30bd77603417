//! The project's one benchmark: `cargo bench -- [SECTION [ARGUMENT...]]`. `docs/performance.md` has the method.

mod engine;
mod files;
mod library;
mod load;
mod pairings;
mod perft;
mod pictures;
mod rankings;
mod sections;
#[allow(dead_code, unused_imports, reason = "the tests use more of it")]
#[path = "../../tests/stand_in/mod.rs"]
mod stand_in;
mod strength;
mod web;

use anyhow::Result;

use sections::Section;

const SECTIONS: &[Section] = &[
    ("perft", perft::run),
    ("files", |_| files::run()),
    ("pictures", pictures::run),
    ("load", load::run),
    ("web", web::run),
    ("rankings", rankings::run),
    ("library", library::run),
    ("pairings", |_| pairings::run()),
    ("strength", strength::run),
];

fn main() -> Result<()> {
    sections::run(SECTIONS)
}

/// On one thread, which leaves the other processors to the bot.
fn block_on(section: impl Future<Output = Result<()>>) -> Result<()> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(section)
}
