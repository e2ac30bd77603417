//! `oddboard review`.

use std::io::{BufWriter, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use regex_lite::Regex;
use serde::Serialize;

use super::position::{Loaded, PositionArgs};
use super::{files, report};
use crate::engine::computer::review::{self, Judgement, Review, Verdict};
use crate::engine::computer::{Chances, Effort};
use crate::engine::notation::pgn::{self, Notes};
use crate::engine::session::{Node, Tree};
use crate::engine::{Session, Variant};
use crate::language::Language;
use crate::picture::{self, View};
use crate::text::{Criticism, numbered_moves, percent, without_markdown};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// Print one JSON object for each move
    #[arg(long)]
    json: bool,
    /// Think about each position for this many milliseconds [default: as the bot does, about ten seconds for 80 moves]
    #[arg(long, value_name = "N")]
    millis: Option<u32>,
    /// Also write the game as PGN, with the verdicts and the better lines, to a new file
    #[arg(long, value_name = "FILE")]
    annotate: Option<PathBuf>,
    /// Also write the picture of each seat's chances, as PNG
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
}

#[derive(Serialize)]
struct Shown<'a> {
    ply: usize,
    seat: &'a str,
    r#move: &'a str,
    best: &'a str,
    chances: &'a Chances,
    verdict: Option<Verdict>,
    lost: f64,
    best_line: &'a [String],
    refutation: &'a [String],
}

pub fn run(args: Args, out: &mut impl Write) -> Result<()> {
    let Loaded { session, heading, notes, .. } = args.position.open()?;
    if let Some(path) = &args.annotate {
        let is_taken = path.metadata().is_ok_and(|found| found.is_file() && found.len() > 0);
        ensure!(!is_taken, "{} exists, and would be lost; choose another name, or remove it first", path.display());
    }
    if let Some(path) = &args.chart {
        files::check_picture(path, args.position.file().into_iter().chain(args.annotate.as_deref()))?;
    }
    let review = judge(&session, args.millis)?;
    if let Some(path) = &args.annotate {
        files::replace(path, pgn::write_annotated(&session, &heading, &annotate(&session, &review, notes)).as_bytes())?;
    }
    if let Some(path) = &args.chart {
        let view = View { names: heading.names, ..View::default() };
        files::replace(path, &picture::review_chart(&session, &review, &view).png)?;
        files::check_extension(path, "png");
    }
    let mut out = BufWriter::new(out);
    if args.json { print_json(session.variant(), &review, &mut out) } else { print(&session, &review, &mut out) }?;
    Ok(out.flush()?)
}

fn judge(session: &Session, millis: Option<u32>) -> Result<Review> {
    let plies = session.plies().len();
    let effort = millis.map_or(review::effort_for(session.variant(), plies), |millis| {
        Effort::Time(Duration::from_millis(millis.into()))
    });
    let bar = report::progress("Reviewing", plies);
    let progress = |done: usize, _| {
        bar.set_position(done as u64);
        ControlFlow::Continue(())
    };
    review::review(session, effort, progress).context("the review was stopped")
}

fn print_json(variant: &Variant, review: &Review, out: &mut impl Write) -> Result<()> {
    for (judgement, ply) in review.moves.iter().zip(1..) {
        let Judgement { seat, played, best, chances, lost, verdict, best_line, refutation } = judgement;
        let (seat, verdict, lost) = (variant.seat_name(*seat), *verdict, *lost);
        let shown = Shown { ply, seat, r#move: played, best, chances, verdict, lost, best_line, refutation };
        writeln!(out, "{}", serde_json::to_string(&shown)?)?;
    }
    Ok(())
}

fn print(session: &Session, review: &Review, out: &mut impl Write) -> Result<()> {
    let (variant, moves) = (session.variant(), numbered_moves(Language::English, session, 0));
    let width = moves.iter().map(|mv| mv.chars().count()).fold("Start".len(), usize::max);
    let columns = |cell: &dyn Fn(_) -> String| variant.seats().map(|seat| format!("{:>8}", cell(seat))).collect();
    let row = |name: &str, cells: String| format!("{name:<width$}{cells}");
    let shares = |chances: &Chances| columns(&|seat| percent(Language::English, chances[seat]));
    writeln!(out, "{}", row("", columns(&|seat| format!(" {}", variant.seat_title(seat)))))?;
    writeln!(out, "{}", row("Start", shares(&review.start)))?;
    for (mv, judgement) in moves.iter().zip(&review.moves) {
        let verdict = judgement.verdict.map(|verdict| format!("  {}", verdict.id())).unwrap_or_default();
        writeln!(out, "{}{verdict}", row(mv, shares(&judgement.chances)))?;
    }
    let accuracy =
        |seat| Some(format!("{} {}", variant.seat_title(seat), percent(Language::English, review.accuracy(seat)?)));
    if !review.moves.is_empty() {
        writeln!(out, "\nAccuracy: {}", variant.seats().filter_map(accuracy).collect::<Vec<_>>().join(", "))?;
    }
    for ply in review.turning_points() {
        let criticism = Criticism::in_review(Language::English, session, review, ply, usize::MAX);
        let sentences: Vec<String> = criticism.into_iter().flat_map(Criticism::sentences).collect();
        writeln!(out, "\nTurning point: {}", without_markdown(&sentences.join("\n  ")))?;
    }
    Ok(())
}

/// Adds to a game's own notes a glyph, a comment and the better line for each move with a verdict.
fn annotate(session: &Session, review: &Review, mut notes: Notes) -> Notes {
    notes.values_mut().for_each(remove_verdict);
    let (mut tree, mut before) = (Tree::default(), (Node::START, &review.start));
    for (judgement, played) in review.moves.iter().zip(1..) {
        let (Judgement { seat, chances, .. }, (node, earlier)) = (judgement, before);
        before = (tree.add(node, [&judgement.played]), chances);
        let Some(verdict) = judgement.verdict else { continue };
        tree.add(node, &judgement.best_line);
        let glyph = glyph(verdict);
        let (side, from, to) = (
            session.variant().seat_title(*seat),
            percent(Language::English, earlier[*seat]),
            percent(Language::English, chances[*seat]),
        );
        let own = notes.entry(played).or_default();
        if !own.iter().any(|note| note == glyph) {
            own.insert(0, glyph.to_owned());
        }
        own.push(format!("{{{side}'s {}: from {from} to {to}.}}", verdict.id()));
    }
    pgn::write_side_lines(&mut notes, session, &tree);
    notes
}

fn glyph(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Inaccuracy => "$6",
        Verdict::Mistake => "$2",
        Verdict::Blunder => "$4",
    }
}

/// Takes what an earlier review wrote out of a move's notes. A better line that someone has commented on stays.
fn remove_verdict(notes: &mut Vec<String>) {
    static WRITTEN: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r"\{\w+'s\s+(inaccuracy|mistake|blunder):\s+from\s+\d+%\s+to\s+\d+%\.\}\s*(?:\([^(){}$]*\))?";
        Regex::new(pattern).expect("a valid pattern")
    });
    let earlier = notes.iter().find_map(|note| Some(WRITTEN.captures(note)?[1].to_owned()));
    let verdicts = [Verdict::Inaccuracy, Verdict::Mistake, Verdict::Blunder];
    let Some(verdict) = verdicts.into_iter().find(|it| Some(it.id()) == earlier.as_deref()) else { return };
    notes.iter_mut().for_each(|note| *note = WRITTEN.replace_all(note, "").trim_matches(' ').to_owned());
    notes.retain(|note| !note.trim().is_empty() && note != glyph(verdict));
}
