//! The project's one benchmark: `cargo bench -- [SECTION [ARGUMENT...]]`. `docs/performance.md` has the method.

mod engine;
mod files;
mod load;
mod pairings;
mod perft;
mod pictures;
mod rankings;
#[allow(dead_code, unused_imports, reason = "the tests use more of it")]
#[path = "../../tests/stand_in/mod.rs"]
mod stand_in;
mod strength;
mod web;

use anyhow::{Result, bail};

type Section = (&'static str, fn(&[String]) -> Result<()>);

const SECTIONS: &[Section] = &[
    ("perft", perft::run),
    ("files", |_| files::run()),
    ("pictures", pictures::run),
    ("load", load::run),
    ("web", web::run),
    ("rankings", rankings::run),
    ("pairings", |_| pairings::run()),
    ("strength", strength::run),
];

fn main() -> Result<()> {
    // Cargo adds `--bench`.
    let args: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let Some((wanted, rest)) = args.split_first() else {
        return SECTIONS.iter().try_for_each(|section| run(section, &[]));
    };
    match SECTIONS.iter().find(|section| section.0 == wanted) {
        Some(section) => run(section, rest),
        None => bail!("no section {wanted:?}: choose from {:?}", SECTIONS.iter().map(|s| s.0).collect::<Vec<_>>()),
    }
}

fn run((name, section): &Section, args: &[String]) -> Result<()> {
    println!("\n## {name}\n");
    section(args)
}

/// On one thread, which leaves the other processors to the bot.
fn block_on(section: impl Future<Output = Result<()>>) -> Result<()> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(section)
}
