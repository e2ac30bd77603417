//! `oddboard show`.

use std::io::{BufWriter, Write};

use anyhow::Result;
use serde::Serialize;

use super::position::PositionArgs;
use super::text_board::{self, Ink};
use crate::engine::Session;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    /// Print the start, and then the position after every move
    #[arg(long)]
    each: bool,
}

#[derive(Serialize)]
struct Shown<'a> {
    game: &'a str,
    layout: Option<String>,
    fen: String,
    moves: Vec<String>,
    to_move: Option<&'a str>,
    legal: Vec<String>,
    result: Option<ShownResult<'a>>,
}

#[derive(Serialize)]
struct ShownResult<'a> {
    winner: Option<&'a str>,
    reason: &'a str,
    places: &'a [u8],
    points: Option<&'a [i8]>,
}

pub fn run(args: Args, out: &mut impl Write) -> Result<()> {
    let session = args.position.open()?.session;
    let mut out = BufWriter::new(out);
    let mut print = |session: &Session| -> Result<()> {
        let text =
            if args.json { serde_json::to_string(&shown(session))? } else { text_board::draw(session, Ink::detect()) };
        Ok(writeln!(out, "{text}")?)
    };
    if args.each { session.retrace(print) } else { print(&session) }?;
    Ok(out.flush()?)
}

fn shown(session: &Session) -> Shown<'_> {
    let variant = session.variant();
    let mut legal: Vec<String> = session.legal().iter().map(|mv| mv.canonical(session.board())).collect();
    legal.sort();
    Shown {
        game: variant.id(),
        layout: session.setup().layout().map(ToString::to_string),
        fen: session.fen(),
        moves: session.record(),
        to_move: session.to_move().map(|seat| variant.seat_name(seat)),
        legal,
        result: session.outcome().map(|outcome| ShownResult {
            winner: outcome.winner().map(|seat| variant.seat_name(seat)),
            reason: outcome.reason.id(),
            places: &outcome.places,
            points: outcome.points.as_deref(),
        }),
    }
}
