//! How to name a cell, and how to type a move.

use super::{Page, diagram};
use crate::board::Naming;
use crate::notation;
use crate::picture::Scene;
use crate::rules::{Act, Kind, Move, Piece, Seat, Setup, Variant};
use crate::session::Session;

/// Lights the lines that give one cell its name.
pub fn names(variant: &Variant) -> Page {
    let session = Session::dealt(variant, diagram::DEAL);
    let board = session.board();
    let cell = diagram::from_the_middle(board)[0];
    let (label, parts) = (board.label(cell), board.coordinates(cell));
    let mut scene = Scene::diagram(variant, session.position().clone());
    scene.light(cell);
    let piece = variant.kinds().last().map(|kind| (cell, Piece::new(kind, Seat::First)));
    if let Some(position) = variant.arranged(&Setup::Array, piece.as_slice(), Seat::First) {
        scene = Scene::diagram(variant, position);
        let in_line = board.cells().filter(|&other| board.coordinates(other).iter().zip(parts).any(|(a, b)| a == b));
        in_line.for_each(|other| scene.light(other));
    }
    let first = variant.seat_title(Seat::First);
    let noun = if board.is_triangular() { "cell" } else { "square" };
    let how = match board.naming() {
        Naming::Algebraic => format!(
            "A {noun}'s name is the letter of its file, from {first}'s left, and then the number of its row, from \
             {first}'s side."
        ),
        Naming::Khatt => format!(
            "A {noun}'s name is the number of its file, from {first}'s left, and then the letter of its row, from \
             {first}'s side."
        ),
        Naming::Shogi => format!(
            "A {noun}'s name is the number of its file, from {first}'s right, and then the letter of its rank, from the \
             far side."
        ),
        Naming::Jester => format!(
            "A {noun}'s name is the letter of its file, from {first}'s left, and then the number of its row, from \
             {first}'s side. There is no file j. On the rim, files are gold and rows are white."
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
    Page::new(format!("Naming a {noun}"), text).showing(scene)
}

pub fn moves(variant: &Variant) -> Page {
    let intro = "Press **Move** under the board and choose from the buttons, or type the move into `/move`.";
    let Some((session, mv)) = example(variant) else { return Page::new("Making a move", intro) };
    let list: String = spellings(&session, mv).iter().map(|spelling| format!("\n- `{spelling}`")).collect();
    let rules = variant.rules();
    let promotion = rules.map(|rules| rules.promotion).filter(|promotion| !promotion.zone.is_empty());
    let special = [
        (variant.has_camps(), "Choose a side with `keep` or `turn`, and enter a camp with `a8-camp`. "),
        (promotion.is_some(), "A destination alone means a pawn. "),
        (rules.is_some_and(|rules| !rules.castling.is_empty()), "Castle with `O-O` or `O-O-O`. "),
        (promotion.is_some_and(|it| !it.is_optional), "To promote, add the new piece's letter, as in `=N`. "),
        (promotion.is_some_and(|it| it.is_optional), "End a move with `+` to promote, or with `=` not to. "),
        (variant.has_drops(), "To drop a piece, put `@` between its letter and the cell. "),
    ];
    let special: String = special.iter().filter(|advice| advice.0).map(|advice| advice.1).collect();
    let text = format!(
        "{intro} For the move in the picture, type:\n{list}\n\n{special}Capitals and spaces do not matter. If a move \
         is not legal you are told why, and nothing is lost. `/legal` shows what you can play."
    );
    let mut scene = Scene::diagram(variant, session.position().clone());
    scene.advise(mv);
    Page::new("Making a move", text).showing(scene)
}

/// An opening move towards the middle, not by a pawn if possible, to a cell that no other piece of its kind reaches.
pub fn example(variant: &Variant) -> Option<(Session, Move)> {
    let mut session = Session::dealt(variant, diagram::DEAL);
    if let Some(keep) = session.legal_move("keep") {
        session.play(keep).ok()?;
    }
    let kind = |mv: Move| session.preview(mv).piece.map(|piece| piece.kind);
    let is_alone = |&mv: &Move| session.legal().iter().filter(|&&o| o.to == mv.to && kind(o) == kind(mv)).count() == 1;
    let middle = diagram::from_the_middle(session.board());
    let rank = |&mv: &Move| (kind(mv) == Some(Kind::PAWN), middle.iter().position(|&cell| cell == mv.to), mv.from);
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
    if let Some(piece) = session.preview(mv).piece.filter(|piece| piece.kind != Kind::PAWN) {
        spellings.push(format!("{} {to}", session.variant().piece_name(piece.kind)));
    }
    spellings
}
