//! The sections of the benchmark that need only the engine.

#[path = "../benches/measure"]
mod measure {
    pub mod engine;
    pub mod files;
    pub mod perft;
    pub mod sections;
    pub mod strength;
}

use measure::{engine, files, perft, sections, strength};

fn main() -> anyhow::Result<()> {
    sections::run(&[("perft", perft::run), ("files", |_| files::run()), ("strength", strength::run)])
}
