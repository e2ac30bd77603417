//! A position in short lines, for someone who listens to it.

use super::fluent::say;
use super::moves::last_moves;
use super::names::piece;
use super::phrases::list;
use super::verdict::verdict;
use crate::engine::{Cell, Game, Kind, Seat, Session};
use crate::language::Language;

/// What changed comes first, then whose turn it is, and then each seat's pieces.
pub fn board_in_words(language: Language, session: &Session) -> Vec<String> {
    let (variant, position, plies) = (session.variant(), session.position(), session.plies());
    // One move of each seat is all that anyone can have missed since their own.
    let since = plies.len().saturating_sub(variant.seats().len() - 1);
    let changes = plies[since..].iter().zip(last_moves(language, session, since));
    let mut lines: Vec<String> = changes
        .map(|(ply, (_, words))| say!(language, "words-move", side = variant.seat_name(ply.seat), words))
        .collect();
    let side = variant.seat_name(position.turn());
    lines.push(match session.outcome() {
        Some(outcome) => format!("{}.", verdict(language, variant, outcome)),
        None if position.checked_king(position.turn()).is_some() => say!(language, "words-in-check", side),
        None => say!(language, "words-to-move", side),
    });
    lines.extend(variant.seats().flat_map(|seat| army(language, session, seat)));
    lines
}

fn army(language: Language, session: &Session, seat: Seat) -> Vec<String> {
    let (variant, position) = (session.variant(), session.position());
    let mut own: Vec<_> =
        position.pieces().map(|(cell, it)| (cell, it.kind, it.owner)).filter(|it| it.2 == seat).collect();
    own.sort_by_key(|it| variant.kinds().position(|kind| kind == it.1));
    let mut lines = vec![say!(language, "words-army", side = variant.seat_name(seat), count = own.len())];
    lines.extend(
        own.iter().map(|it| format!("{} {}", piece(language, variant, it.1), located(language, session, it.0))),
    );
    let held = |(kind, count): (Kind, u8)| say!(language, "words-in-hand", piece = variant.piece_name(kind), count);
    lines.extend(position.hand(seat).map(held));
    lines.extend(position.checks_left(seat).map(|count| say!(language, "picture-checks-left", count)));
    lines.extend(position.camped(seat).filter(|&count| count > 0).map(|count| say!(language, "words-in-camp", count)));
    lines
}

/// `e4`, or `e4, on red` where a cell's colour matters.
fn located(language: Language, session: &Session, cell: Cell) -> String {
    match (session.position().colour(cell), session.board().label(cell)) {
        (Some(colour), cell) => say!(language, "words-on-colour", cell, colour = colour.name()),
        (None, cell) => cell,
    }
}

/// What stands on the cell with this name, and where it can go or what can come there.
pub fn cell_in_words(language: Language, session: &Session, name: &str) -> Vec<String> {
    let (variant, board) = (session.variant(), session.board());
    let plain: String = name.chars().filter(char::is_ascii_alphanumeric).collect();
    let Some(cell) = board.cells().find(|&cell| board.name(cell).eq_ignore_ascii_case(&plain)) else {
        let example = board.cells().next().map(|cell| board.label(cell)).unwrap_or_default();
        return vec![say!(language, "words-no-such-cell", example)];
    };
    let occupant = match (session.position().piece(cell), located(language, session, cell)) {
        (Some(it), cell) => {
            say!(
                language,
                "words-occupied",
                cell,
                side = variant.seat_name(it.owner),
                piece = variant.piece_name(it.kind)
            )
        }
        (None, cell) => say!(language, "words-empty", cell),
    };
    let listed = |cells: Vec<Cell>| {
        let mut labels: Vec<String> = cells.into_iter().map(|cell| board.label(cell)).collect();
        labels.sort();
        labels.dedup();
        (!labels.is_empty()).then(|| list(language, labels))
    };
    let (legal, side) = (|| session.legal().iter(), variant.seat_name(session.position().turn()));
    let leaving = legal().filter(|mv| mv.origin() == Some(cell)).filter_map(|mv| mv.destination());
    let arriving = legal().filter(|mv| mv.destination() == Some(cell)).filter_map(|mv| mv.origin());
    let lines = [
        Some(occupant),
        listed(leaving.collect()).map(|cells| say!(language, "words-can-go", cells)),
        listed(arriving.collect()).map(|cells| say!(language, "words-can-come", side, cells)),
    ];
    lines.into_iter().flatten().collect()
}
