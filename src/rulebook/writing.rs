//! How to name a cell, and how to type a move.

use super::{Page, colours, diagram};
use crate::board::Naming;
use crate::notation;
use crate::picture::Scene;
use crate::rules::kings::Arrangement;
use crate::rules::{Act, Family, Kind, Move, Position, Seat, Variant};
use crate::session::Session;

/// Lights the lines that give one cell its name.
pub fn names(variant: &'static Variant) -> Page {
    let session = Session::dealt(variant, colours::DEAL);
    let board = session.board();
    let cell = diagram::from_the_middle(board)[0];
    let (label, parts) = (board.label(cell), board.coordinates(cell));
    let mut scene = Scene::diagram(variant, session.position().clone());
    scene.light(cell);
    if let Some(tables) = variant.tables() {
        let mut arrangement = Arrangement::new(tables, Seat::First);
        arrangement.put(cell, Kind::Pawn, Seat::First);
        scene = Scene::diagram(variant, Position::Kings(arrangement.finish()));
        let in_line = board.cells().filter(|&other| board.coordinates(other).iter().zip(parts).any(|(a, b)| a == b));
        in_line.for_each(|other| scene.light(other));
    }
    let first = variant.seat_title(Seat::First);
    let how = match board.naming() {
        Naming::Algebraic => format!(
            "A square's name is the letter of its file, from {first}'s left, and then the number of its row, from \
             {first}'s side."
        ),
        Naming::Khatt => format!(
            "A square's name is the number of its file, from {first}'s left, and then the letter of its row, from \
             {first}'s side."
        ),
        Naming::Jester => format!(
            "A cell's name is the letter of its file, from {first}'s left, and then the number of its row, from \
             {first}'s side. The files run from a to r, with no j. On the rim, files are gold and rows are white."
        ),
        Naming::Lanes => format!(
            "Three strips of triangles cross in each cell, and its name lists them. As {first} sees the board:\n\
             1. the **row**: a letter, white on the rim;\n\
             2. the strip that **falls** to the right: a number, gold on the rim;\n\
             3. the strip that **rises** to the right: a number, blue on the rim.\n\n\
             Two would not be enough, as they cross in both a △ and a ▽. You may leave out the hyphens: `{}`.",
            board.name(cell)
        ),
    };
    let example = if variant.has_layout() { "The framed square is" } else { "The piece in the picture stands on" };
    let text = format!("{how}\n\n{example} `{label}`. A name stays the same whichever way the board is turned.");
    Page::new(if board.is_triangular() { "Naming a cell" } else { "Naming a square" }, text).showing(scene)
}

pub fn moves(variant: &'static Variant) -> Page {
    let intro = "Press **Move** under the board and choose from the buttons, or type the move into `/move`.";
    let Some((session, mv)) = example(variant) else { return Page::new("Making a move", intro) };
    let list: String = spellings(&session, mv).iter().map(|spelling| format!("\n- `{spelling}`")).collect();
    let special = match variant.family {
        Family::Katarenga(_) => "Choose a side with `keep` or `turn`, and enter a camp with `a8-camp`. ",
        Family::Kings(tables) if tables.rules.castling.is_some() => {
            "A destination alone means a pawn. Castle with `O-O` or `O-O-O`. To promote, add the new piece's letter, \
             as in `=N`. "
        }
        _ => "",
    };
    let text = format!(
        "{intro} For the move in the picture, type:\n{list}\n\n{special}Capitals and spaces do not matter. If a move \
         is not legal you are told why, and nothing is lost. `/legal` shows what you can play."
    );
    let mut scene = Scene::diagram(variant, session.position().clone());
    scene.advise(mv);
    Page::new("Making a move", text).showing(scene)
}

/// An opening move towards the middle, not by a pawn if possible, to a cell that no other piece of its kind reaches.
pub fn example(variant: &'static Variant) -> Option<(Session, Move)> {
    let mut session = Session::dealt(variant, colours::DEAL);
    if let Some(keep) = session.legal_move("keep") {
        session.play(keep).ok()?;
    }
    let kind = |mv: Move| session.preview(mv).piece.map(|piece| piece.kind);
    let is_alone = |&mv: &Move| session.legal().iter().filter(|&&o| o.to == mv.to && kind(o) == kind(mv)).count() == 1;
    let middle = diagram::from_the_middle(session.board());
    let rank = |&mv: &Move| (kind(mv) == Some(Kind::Pawn), middle.iter().position(|&cell| cell == mv.to), mv.from);
    let mv = session.legal().iter().copied().filter(is_alone).min_by_key(rank)?;
    Some((session, mv))
}

pub fn spellings(session: &Session, mv: Move) -> Vec<String> {
    let board = session.board();
    let (from, to) = (board.label(mv.from), board.label(mv.to));
    let mut spellings = vec![notation::styled(session, mv)];
    if mv.act != Act::Place {
        spellings.extend([format!("{from} to {to}"), format!("{}{}", board.name(mv.from), board.name(mv.to))]);
    }
    if let Some(piece) = session.preview(mv).piece.filter(|piece| piece.kind != Kind::Pawn) {
        spellings.push(format!("{} {to}", session.variant().piece_name(piece.kind)));
    }
    spellings
}
