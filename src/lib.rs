//! Oddboard hosts board games that have no home online, in Discord and in the terminal.

pub mod board;
pub mod computer;
pub mod notation;
pub mod picture;
pub mod rulebook;
pub mod rules;
pub mod session;
mod terminal;

struct NoBot;

impl terminal::Service for NoBot {
    fn run(&self) -> anyhow::Result<()> {
        anyhow::bail!("this build has no bot: try `oddboard play`")
    }

    fn backup(&self, _: &std::path::Path) -> anyhow::Result<()> {
        self.run()
    }
}

/// Runs the program on the process's arguments.
pub fn run() -> std::process::ExitCode {
    terminal::run(&NoBot)
}
