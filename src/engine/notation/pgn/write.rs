//! Saving a game.

use std::fmt::Display;

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use super::clock;
use super::heading::{Heading, Notes, plain};
use crate::engine::notation::style::history;
use crate::engine::rules::{Seat, Setup, file};
use crate::engine::session::Session;

const UNFIT_FOR_A_TAG: &AsciiSet = &CONTROLS.add(b'%').add(b'"').add(b'\\');
const LINE_WIDTH: usize = 79;
/// The tags with which standard PGN begins, and how it writes "unknown" in each.
const ROSTER: [(&str, &str); 4] = [("Event", "?"), ("Site", "?"), ("Date", "????.??.??"), ("Round", "?")];

pub fn write(session: &Session, heading: &Heading) -> String {
    write_annotated(session, heading, &Notes::new())
}

/// With the comments, variations and glyphs that the game was opened with.
pub fn write_annotated(session: &Session, heading: &Heading, notes: &Notes) -> String {
    let tags: String =
        tags(session, heading).iter().map(|(name, value)| format!("[{name} \"{}\"]\n", escape(value))).collect();
    format!("{tags}\n{}\n", wrap(&movetext(session, heading, notes)))
}

fn tags(session: &Session, heading: &Heading) -> Vec<(String, String)> {
    let variant = session.variant();
    let mut tags = Vec::new();
    let mut add = |name: &str, value: &dyn Display| tags.push((name.to_owned(), value.to_string()));
    for (name, unknown) in ROSTER {
        add(name, &heading.tags.iter().find(|tag| tag.0.eq_ignore_ascii_case(name)).map_or(unknown, |tag| &tag.1));
    }
    for seat in variant.seats() {
        let name = heading.names.get(seat.index()).filter(|name| !name.is_empty());
        add(&variant.seat_title(seat), &name.map_or("?", String::as_str));
    }
    add("Result", &result(session));
    if !variant.has_standard_notation() {
        add("Variant", &variant.id());
        add("Rules", &variant.revision());
    }
    if let Some(source) = variant.source().filter(|_| !variant.is_hosted()) {
        add("GameFile", &utf8_percent_encode(source, UNFIT_FOR_A_TAG));
        add("GameFileFormat", &file::FORMAT);
    }
    match session.setup() {
        Setup::Array => {}
        Setup::Layout(layout) => add("Layout", layout),
        Setup::Fen(fen) => {
            add("SetUp", &1);
            add("FEN", fen);
        }
    }
    if let Some(outcome) = session.outcome() {
        add("Reason", &outcome.reason.id());
        if outcome.places.len() > 2 {
            add("Places", &spaced(&outcome.places));
        }
        if let Some(points) = &outcome.points {
            add("Points", &spaced(points));
        }
    }
    tags.extend(
        heading.tags.iter().filter(|tag| ROSTER.iter().all(|known| !known.0.eq_ignore_ascii_case(&tag.0))).cloned(),
    );
    tags
}

fn spaced(numbers: &[impl ToString]) -> String {
    numbers.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

fn result(session: &Session) -> &'static str {
    match session.outcome().filter(|outcome| outcome.places.len() == 2).map(|outcome| outcome.winner()) {
        None => "*",
        Some(None) => "1/2-1/2",
        Some(Some(Seat::First)) => "1-0",
        Some(Some(_)) => "0-1",
    }
}

fn movetext(session: &Session, heading: &Heading, notes: &Notes) -> Vec<String> {
    let moves = if session.variant().has_standard_notation() { history(session) } else { session.record() };
    let notes_after = |played| notes.get(&played).map_or(&[][..], Vec::as_slice);
    let mut words = notes_after(0).to_vec();
    let mut round = None;
    for (index, (ply, text)) in session.plies().iter().zip(moves).enumerate() {
        // Standard PGN repeats the number after a comment.
        let follows_comment = words.last().is_some_and(|word: &String| word.ends_with(['}', ')', '\n']));
        let is_new_round = round.replace(ply.round) != Some(ply.round);
        if ply.round > 0 && (is_new_round || follows_comment) {
            let starts_late = !is_new_round || index == 0 && ply.seat != Seat::First;
            words.push(format!("{}{}", ply.round, if starts_late { "..." } else { "." }));
        }
        words.push(text);
        let (notes, left) = (notes_after(index + 1), heading.clocks.get(index).copied().flatten());
        words.extend_from_slice(notes);
        words.extend(left.filter(|&left| notes.iter().all(|note| clock::read(note) != Some(left))).map(clock::write));
    }
    words.push(result(session).to_owned());
    words
}

fn wrap(words: &[String]) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut().filter(|line| line.len() + word.len() < LINE_WIDTH && !line.ends_with('\n')) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word.clone()),
        }
    }
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

/// Keeps a name inside its tag: no line breaks, and no quotes that could end it.
fn escape(value: &str) -> String {
    let value: String = value.chars().filter_map(plain).collect();
    value.replace('\\', "\\\\").replace(['"', '“', '”'], "\\\"")
}
