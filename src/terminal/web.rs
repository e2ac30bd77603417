//! `oddboard web`.

use std::io::Write;

use anyhow::Result;

use crate::service;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The port on 127.0.0.1, or 0 for any that is free [default: 8150, if that is free]
    #[arg(long)]
    port: Option<u16>,
}

pub fn run(args: &Args, out: &mut impl Write) -> Result<()> {
    service::serve_locally(args.port, |address| {
        writeln!(out, "The board is at http://{address}/ until you press Ctrl-C.")
    })
}
