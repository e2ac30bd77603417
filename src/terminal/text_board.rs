//! The board in characters, whatever the shape of its cells.

use std::io::IsTerminal;

use crate::engine::board::{Shape, Tiling};
use crate::engine::rules::Colour;
use crate::engine::{Board, Cell, Game, Piece, Seat, Session, Variant};
use crate::language::Language;
use crate::text;
use crate::text::english::{count, list};

/// A triangle is this many lines high, and twice as many characters wide.
const TRIANGLE_LINES: i32 = 3;

/// Whether ANSI colours may be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Plain,
    Coloured,
}

impl Ink {
    pub fn detect() -> Self {
        let wanted =
            std::io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        if wanted { Self::Coloured } else { Self::Plain }
    }
}

/// A sheet of characters, each with its ANSI style.
#[derive(Default)]
struct Sheet(Vec<Vec<(char, &'static str)>>);

const FAINT: &str = "2";

impl Sheet {
    fn write(&mut self, line: i32, column: i32, text: &str, style: &'static str) {
        let (line, column) = (line as usize, column as usize);
        self.0.resize(self.0.len().max(line + 1), Vec::new());
        let row = &mut self.0[line];
        row.resize(row.len().max(column + text.chars().count()), (' ', ""));
        row[column..].iter_mut().zip(text.chars()).for_each(|(spot, letter)| *spot = (letter, style));
    }

    fn print(&self, ink: Ink) -> String {
        let run = |run: &[(char, &str)]| {
            let text: String = run.iter().map(|spot| spot.0).collect();
            if ink == Ink::Plain || run[0].1.is_empty() { text } else { format!("\x1b[{}m{text}\x1b[0m", run[0].1) }
        };
        let line = |row: &Vec<_>| row.chunk_by(|a: &(char, &str), b| a.1 == b.1).map(run).collect::<String>();
        self.0.iter().map(|row| line(row).trim_end().to_owned() + "\n").collect()
    }
}

/// The board as the first seat sees it, and how the game stands.
pub fn draw(session: &Session, ink: Ink) -> String {
    let mut sheet = Sheet::default();
    match session.board().tiling() {
        Tiling::Squares => draw_squares(&mut sheet, session),
        Tiling::Triangles => draw_triangles(&mut sheet, session),
        Tiling::Hexagons => draw_hexagons(&mut sheet, session),
    }
    format!("{}\n{}\n{}", sheet.print(ink), key(session), status(session))
}

fn draw_squares(sheet: &mut Sheet, session: &Session) {
    let board = session.board();
    for cell in board.cells() {
        let site = board.site(cell);
        let (line, column) = (1 + board.rows() - site.y, 3 + 6 * site.x);
        sheet.write(line, 1, &board.coordinates(cell)[1], FAINT);
        sheet.write(board.rows() + 1, column + 2, &board.coordinates(cell)[0], FAINT);
        match session.position().colour(cell) {
            Some(colour) => sheet.write(line, column + 1, &colour.letter().to_string(), colour_style(colour)),
            None => sheet.write(line, column + 2, "·", FAINT),
        }
        if let Some(piece) = session.position().piece(cell) {
            let text = if session.variant().has_layout() {
                ["○", "●"][piece.owner.index()].into()
            } else {
                token(session, piece)
            };
            let start = column + if session.variant().has_layout() { 2 } else { 1 };
            sheet.write(line, start, &text, seat_style(session, piece.owner, cell));
        }
        if last_move(session).any(|moved| moved == cell) {
            bracket(sheet, line, column + 1);
        }
    }
}

fn draw_triangles(sheet: &mut Sheet, session: &Session) {
    let board = session.board();
    let widest = board.cells().map(|cell| -board.site(cell).x).max().unwrap_or(0);
    let corner = |cell| {
        let site = board.site(cell);
        (
            1 + (board.rows() - site.y) * TRIANGLE_LINES,
            (site.x + widest + 1) * TRIANGLE_LINES + 1,
            site.shape == Shape::Up,
        )
    };
    for (top, middle, points_up) in board.cells().map(corner) {
        let base = if points_up { top + TRIANGLE_LINES - 1 } else { top - 1 };
        sheet.write(base, middle - TRIANGLE_LINES + 1, &"_".repeat(2 * TRIANGLE_LINES as usize - 2), FAINT);
    }
    for cell in board.cells() {
        let (top, middle, points_up) = corner(cell);
        for line in 0..TRIANGLE_LINES {
            let reach = if points_up { line } else { TRIANGLE_LINES - 1 - line };
            sheet.write(top + line, middle - 1 - reach, if points_up { "/" } else { "\\" }, FAINT);
            sheet.write(top + line, middle + reach, if points_up { "\\" } else { "/" }, FAINT);
        }
        let name = short_name(board, cell);
        sheet.write(
            if points_up { top + TRIANGLE_LINES - 1 } else { top },
            middle - (name.len() as i32 + 1) / 2,
            name,
            FAINT,
        );
        if let Some(piece) = session.position().piece(cell) {
            sheet.write(top + 1, middle - 1, &token(session, piece), seat_style(session, piece.owner, cell));
        }
    }
    for (top, middle, _) in last_move(session).map(corner) {
        bracket(sheet, top + 1, middle - 1);
    }
}

/// Each has its piece or its name, between its slanting sides.
fn draw_hexagons(sheet: &mut Sheet, session: &Session) {
    let board = session.board();
    let widest = board.cells().map(|cell| -board.site(cell).x).max().unwrap_or(0);
    for cell in board.cells() {
        let site = board.site(cell);
        let (line, column) = (1 + board.rows() - site.y, 3 + 5 * (site.x + widest));
        sheet.write(line - 1, column, "____", FAINT);
        sheet.write(line, column - 1, &format!("/{:^4}\\", board.name(cell)), FAINT);
        sheet.write(line + 1, column - 1, "\\____/", FAINT);
        if let Some(piece) = session.position().piece(cell) {
            let token = format!(" {} ", token(session, piece));
            sheet.write(line, column, &token, seat_style(session, piece.owner, cell));
        }
        if last_move(session).any(|moved| moved == cell) {
            bracket(sheet, line, column + 1);
        }
    }
}

/// The cells that the last move left and reached.
fn last_move(session: &Session) -> impl Iterator<Item = Cell> {
    session.plies().last().into_iter().flat_map(|ply| [ply.mv.origin(), ply.mv.destination()]).flatten()
}

/// Marks the two characters that start at this column, in a way that needs no colour.
fn bracket(sheet: &mut Sheet, line: i32, column: i32) {
    sheet.write(line, column - 1, "[", "1");
    sheet.write(line, column + 2, "]", "1");
}

/// A triangle has room for four characters. The row's letter, which its neighbours show, gives way.
fn short_name(board: &Board, cell: Cell) -> &str {
    let name = board.name(cell);
    &name[name.len().saturating_sub(4)..]
}

/// The owner's initial and the piece's letter: `wK`.
fn token(session: &Session, piece: Piece) -> String {
    format!("{}{}", initial(session.variant(), piece.owner), piece.kind.letter())
}

/// The seat's number stands in where two names begin alike.
fn initial(variant: &Variant, seat: Seat) -> &str {
    let initial = |seat| &variant.seat_name(seat)[..1];
    let is_shared = variant.seats().any(|other| other != seat && initial(other) == initial(seat));
    if is_shared { ["1", "2", "3"][seat.index()] } else { initial(seat) }
}

fn colour_style(colour: Colour) -> &'static str {
    match colour {
        Colour::Blue => "94",
        Colour::Green => "32",
        Colour::Red => "31",
        Colour::Yellow => "33",
    }
}

/// Bold in the seat's colour, and inverted where the last move arrived.
fn seat_style(session: &Session, seat: Seat, cell: Cell) -> &'static str {
    let styles = match session.variant().seat_name(seat) {
        "red" => ["1;31", "1;7;31"],
        "yellow" => ["1;33", "1;7;33"],
        _ => [["1", "1;7"], ["1;36", "1;7;36"], ["1;36", "1;7;36"]][seat.index()],
    };
    styles[usize::from(session.plies().last().is_some_and(|ply| ply.mv.destination() == Some(cell)))]
}

fn key(session: &Session) -> String {
    let variant: &Variant = session.variant();
    let entries: Vec<String> = if variant.has_layout() {
        let colours = Colour::ALL.iter().map(|colour| format!("{} {}", colour.letter(), colour.moves_as()));
        ["○ white".to_owned(), "● black".to_owned()].into_iter().chain(colours).collect()
    } else {
        let seats = variant.seats().map(|seat| format!("{} {}", initial(variant, seat), variant.seat_name(seat)));
        seats.chain(variant.kinds().map(|kind| format!("{} {}", kind.letter(), variant.piece_name(kind)))).collect()
    };
    let mut lines = vec![entries.join(", ")];
    // A board that was dealt at random can be had again only from this.
    lines.extend(
        session.setup().layout().filter(|_| session.plies().is_empty()).map(|layout| format!("Layout: {layout}")),
    );
    if variant.is_dealt() && !variant.has_layout() && session.plies().is_empty() {
        lines.push(format!("FEN: {}", session.fen()));
    }
    for (seat, left) in variant.seats().filter_map(|seat| Some((seat, session.position().checks_left(seat)?))) {
        lines.push(format!("{} needs {}.", variant.seat_title(seat), count(left.into(), "more check")));
    }
    if let [Some(white), Some(black)] = [Seat::First, Seat::Second].map(|seat| session.position().camped(seat)) {
        lines.push(format!("In camps: White {white}, Black {black}."));
    }
    for seat in variant.seats().filter(|_| variant.has_drops()) {
        let held = session.position().hand(seat).map(|(kind, held)| count(held.into(), variant.piece_name(kind)));
        let hand = Some(list(held)).filter(|hand| !hand.is_empty());
        lines.push(format!("{}'s hand: {}.", variant.seat_title(seat), hand.as_deref().unwrap_or("empty")));
    }
    lines.join("\n")
}

fn status(session: &Session) -> String {
    let (variant, turn) = (session.variant(), session.position().turn());
    match session.outcome() {
        Some(outcome) => {
            let by_seat = |what: &str, numbers: Vec<String>| {
                let each = variant.seats().zip(numbers).map(|(seat, n)| format!("{} {n}", variant.seat_title(seat)));
                format!(" {what}: {}.", each.collect::<Vec<_>>().join(", "))
            };
            let score = match &outcome.points {
                Some(points) => by_seat("Points", points.iter().map(i8::to_string).collect()),
                None if outcome.places.len() > 2 => {
                    by_seat("Places", outcome.places.iter().map(u8::to_string).collect())
                }
                None => String::new(),
            };
            format!("{}.{score}", text::verdict(Language::English, variant, outcome))
        }
        None if session.position().is_choosing_side() => "Black to choose a side: keep, or turn.".to_owned(),
        None if session.position().checked_king(turn).is_some() => {
            format!("{} to move, in check.", variant.seat_title(turn))
        }
        None => format!("{} to move.", variant.seat_title(turn)),
    }
}
