//! `oddboard render` and `oddboard replay`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::position::{self, Loaded, PositionArgs};
use super::{files, report};
use crate::engine::Session;
use crate::picture::{self, Theme, View};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// The file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The seat at the bottom [default: the one on move]
    #[arg(long, value_name = "SEAT")]
    view: Option<String>,
    /// classic or colour-blind
    #[arg(long, value_name = "NAME", default_value = "classic", value_parser = theme)]
    theme: Theme,
}

#[derive(Debug, clap::Args)]
pub struct RenderArgs {
    #[command(flatten)]
    args: Args,
    /// Make FILE a folder, with a picture of the start and of the position after every move
    #[arg(long)]
    each: bool,
}

impl Args {
    fn open(&self) -> Result<(Session, View)> {
        let Loaded { session, heading, .. } = self.position.open()?;
        let facing = self.view.as_deref().map(|name| position::seat(session.variant(), name)).transpose()?;
        Ok((session, View { facing, theme: self.theme, names: heading.names, ..View::default() }))
    }

    fn save(&self, path: &Path, draw: impl FnOnce() -> Vec<u8>) -> Result<()> {
        files::check_picture(path, self.position.file())?;
        fs::write(path, draw()).with_context(|| format!("cannot write {}", path.display()))
    }
}

pub fn render(RenderArgs { args, each }: RenderArgs) -> Result<()> {
    let (session, view) = args.open()?;
    if !each {
        args.save(&args.output, || picture::board(&session, &view).png)?;
        files::check_extension(&args.output, "png");
        return Ok(());
    }
    fs::create_dir_all(&args.output).with_context(|| format!("cannot make the folder {}", args.output.display()))?;
    let progress = report::progress("Drawing", session.plies().len() + 1);
    session.retrace(|shown| {
        progress.inc(1);
        args.save(&args.output.join(format!("{:03}.png", shown.plies().len())), || picture::board(shown, &view).png)
    })
}

pub fn replay(args: Args) -> Result<()> {
    let (session, view) = args.open()?;
    args.save(&args.output, || {
        let _drawing = report::spinner("Drawing");
        picture::replay(&session, &view)
    })?;
    files::check_extension(&args.output, "gif");
    Ok(())
}

fn theme(name: &str) -> Result<Theme, String> {
    let known = || format!("the themes are {}", Theme::ALL.map(Theme::id).join(" and "));
    name.parse().map_err(|_| known())
}
