//! A position in short lines, for someone who listens to it.

use super::english::{count, list};
use super::moves::last_moves;
use super::verdict::verdict;
use crate::board::Cell;
use crate::rules::{Game, Seat};
use crate::session::Session;

/// What changed comes first, then whose turn it is, and then each seat's pieces.
pub fn board_in_words(session: &Session) -> Vec<String> {
    let (variant, position, plies) = (session.variant(), session.position(), session.plies());
    // One move of each seat is all that anyone can have missed since their own.
    let since = plies.len().saturating_sub(variant.seats().len() - 1);
    let changes = plies[since..].iter().zip(last_moves(session, since));
    let mut lines: Vec<String> =
        changes.map(|(ply, (_, words))| format!("{}: {words}.", variant.seat_title(ply.seat))).collect();
    lines.push(match session.outcome() {
        Some(outcome) => format!("{}.", verdict(variant, outcome)),
        None if position.checked_king(position.turn()).is_some() => {
            format!("{} to move, in check.", variant.seat_title(position.turn()))
        }
        None => format!("{} to move.", variant.seat_title(position.turn())),
    });
    lines.extend(variant.seats().flat_map(|seat| army(session, seat)));
    lines
}

fn army(session: &Session, seat: Seat) -> Vec<String> {
    let (variant, position) = (session.variant(), session.position());
    let mut own: Vec<_> = position.pieces().filter(|(_, piece)| piece.owner == seat).collect();
    own.sort_by_key(|(_, piece)| variant.kinds().position(|kind| kind == piece.kind));
    let mut lines =
        vec![format!("{} has {} on the board.", variant.seat_title(seat), count(own.len() as i64, "piece"))];
    let line = |(cell, piece): (Cell, crate::rules::Piece)| {
        format!("{} {}{}", variant.piece_name(piece.kind), session.board().label(cell), ground(session, cell))
    };
    lines.extend(own.into_iter().map(line));
    lines.extend(position.hand(seat).map(|(kind, held)| format!("{} in hand: {held}", variant.piece_name(kind))));
    lines.extend(position.camped(seat).filter(|&camped| camped > 0).map(|camped| format!("{camped} in camp")));
    lines
}

/// `, on red`, where a cell's colour matters.
fn ground(session: &Session, cell: Cell) -> String {
    session.position().colour(cell).map(|colour| format!(", on {}", colour.name())).unwrap_or_default()
}

/// What stands on the cell with this name, and where it can go or what can come there.
pub fn cell_in_words(session: &Session, name: &str) -> Vec<String> {
    let (variant, board) = (session.variant(), session.board());
    let plain: String = name.chars().filter(char::is_ascii_alphanumeric).collect();
    let Some(cell) = board.cells().find(|&cell| board.name(cell).eq_ignore_ascii_case(&plain)) else {
        let example = board.cells().next().map(|cell| board.label(cell)).unwrap_or_default();
        return vec![format!("This board has no cell of that name. Write one like {example}.")];
    };
    let occupant = session.position().piece(cell).map_or("empty".to_owned(), |piece| {
        format!("{}'s {}", variant.seat_title(piece.owner), variant.piece_name(piece.kind))
    });
    let sentence = |start: &str, cells: Vec<Cell>| {
        let mut labels: Vec<String> = cells.into_iter().map(|cell| board.label(cell)).collect();
        labels.sort();
        labels.dedup();
        (!labels.is_empty()).then(|| format!("{start} {}.", list(labels)))
    };
    let legal = || session.legal().iter();
    let leaving = legal().filter(|mv| mv.origin() == Some(cell)).filter_map(|mv| mv.destination());
    let arriving = legal().filter(|mv| mv.destination() == Some(cell)).filter_map(|mv| mv.origin());
    let lines = [
        Some(format!("{}{}: {occupant}.", board.label(cell), ground(session, cell))),
        sentence("It can go to", leaving.collect()),
        sentence(&format!("{} can move there from", variant.seat_title(session.position().turn())), arriving.collect()),
    ];
    lines.into_iter().flatten().collect()
}
