//! A game's side lines, between the notes of a saved game and a [`Tree`].

use super::heading::Notes;
use super::movetext::Movetext;
use crate::notation::style::styled;
use crate::rules::Seat;
use crate::session::{Node, Session, Tree};

/// Each level reads its text again and holds a game of its own.
const MAX_DEPTH: usize = 24;

/// Adds to the notes every line of the tree that leaves the game. A line that goes on after the game's end repeats the
/// last move, as PGN has no other place for it.
pub fn write_side_lines(notes: &mut Notes, game: &Session, tree: &Tree) {
    let (record, mut node) = (game.record(), Node::START);
    // It stops where the game ends, or where the tree no longer holds it.
    let _ = game.retrace(|before| {
        let ply = before.plies().len();
        let played = record.get(ply).ok_or(())?;
        let is_last = ply + 1 == record.len();
        for (child, mv) in tree.children(node) {
            if mv != played || (is_last && tree.children(child).next().is_some()) {
                notes.entry(ply + 1).or_default().extend(bracketed(before.clone(), tree, child));
            }
        }
        tree.child(node, played).map(|next| node = next).ok_or(())
    });
}

/// The words of the line that begins with the move to `first`, with its own side lines.
fn bracketed(mut session: Session, tree: &Tree, first: Node) -> Vec<String> {
    let (mut words, mut choices, mut round) = (Vec::new(), vec![first], None);
    while let Some(mv) = choices.first().and_then(|&node| session.legal_move(tree.step_to(node)?.1)) {
        let ply = session.preview(mv);
        if ply.round > 0 && round.replace(ply.round) != Some(ply.round) {
            words.push(format!("{}{}", ply.round, if ply.seat == Seat::First { "." } else { "..." }));
        }
        let is_standard = session.variant().has_standard_notation();
        words.push(if is_standard { styled(&session, mv) } else { mv.canonical(session.board()) });
        for &other in &choices[1..] {
            words.extend(bracketed(session.clone(), tree, other));
            round = None;
        }
        let Ok(()) = session.play(mv) else { break };
        session.play_on();
        choices = tree.children(choices[0]).map(|child| child.0).collect();
    }
    if let Some(last) = words.last_mut() {
        last.push(')');
        words[0].insert(0, '(');
    }
    words
}

/// Moves the side lines out of the notes and into a tree, whose first line is the game. A side line counts as far as
/// it is legal, and only the first `most` moves of them all are read.
pub fn take_side_lines(notes: &mut Notes, game: &Session, mut most: usize) -> Tree {
    let mut tree = Tree::default();
    tree.add(Node::START, &game.record());
    add_side_lines(&mut tree, notes, game, &mut most, MAX_DEPTH);
    tree
}

fn add_side_lines(tree: &mut Tree, notes: &mut Notes, line: &Session, left: &mut usize, depth: usize) {
    for (&played, notes) in notes.iter_mut().filter(|notes| *notes.0 > 0) {
        for note in notes.iter_mut() {
            let (rest, variations) = split(note);
            for text in variations {
                if depth == 0 || *left == 0 {
                    break;
                }
                let (mut side, mut movetext) = (line.rewound(played - 1), Movetext::new(text, 1));
                let _ = movetext.play(&mut side);
                let read = (side.plies().len() + 1 - played).clamp(1, *left);
                *left -= read;
                tree.add(Node::START, side.record().iter().take(played - 1 + read));
                add_side_lines(tree, &mut movetext.notes, &side, left, depth - 1);
            }
            *note = rest;
        }
        notes.retain(|note| !note.is_empty());
    }
}

/// What a note holds besides variations, and the inside of each of those.
fn split(note: &str) -> (String, Vec<&str>) {
    let (mut rest, mut variations) = (String::new(), Vec::new());
    let (mut depth, mut opened, mut comment_ends_with) = (0_usize, 0, None);
    for (offset, letter) in note.char_indices() {
        let was_outside = depth == 0;
        match (comment_ends_with, letter) {
            (Some(end), _) => comment_ends_with = (letter != end).then_some(end),
            (_, '{') => comment_ends_with = Some('}'),
            (_, ';' | '%') => comment_ends_with = Some('\n'),
            (_, '(') => (depth, opened) = (depth + 1, if was_outside { offset + 1 } else { opened }),
            (_, ')') if depth > 0 => {
                depth -= 1;
                variations.extend((depth == 0).then(|| &note[opened..offset]));
            }
            _ => {}
        }
        rest.extend((was_outside && depth == 0).then_some(letter));
    }
    // A comment that runs to the end of its line needs that end.
    (rest.trim_start().trim_end_matches(' ').to_owned(), variations)
}

#[cfg(test)]
mod tests {
    use super::super::{Collection, Opened, write_annotated};
    use super::*;

    fn rewritten(text: &str, most: usize) -> String {
        let Opened { session, heading, mut notes, .. } = Collection::new(text.as_bytes()).unwrap().open(0).unwrap();
        let tree = take_side_lines(&mut notes, &session, most);
        write_side_lines(&mut notes, &session, &tree);
        let written = write_annotated(&session, &heading, &notes);
        written.split_once("\n\n").unwrap().1.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn side_lines_survive_being_read_and_written() {
        for moves in [
            "1. e4 {Best (by test)} (1. d4 d5 (1... Nf6 2. c4) 2. c4) (1. c4) 1... e5 2. Nf3 (2. Nf3 Nc6) *",
            "1. e4 e5 $2 (1... c5 2. Nf3 (2. c3) 2... d6) 2. Nf3 *",
        ] {
            assert_eq!(rewritten(moves, 100), moves);
        }
        let three = "1. i2-l3 f7-i6 (1... f7-i6 o5-n5 2. g2-g3) *";
        assert_eq!(rewritten(&format!("[Variant \"jester\"]\n{three}"), 100), three);
    }

    #[test]
    fn a_side_line_stops_at_an_illegal_move_and_at_the_limits() {
        assert_eq!(rewritten("1. e4 (1. d4 Ke3 2. c4) (nonsense) *", 100), "1. e4 (1. d4) *");
        assert_eq!(rewritten("1. e4 (1. d4) (1. c4) (1. b4) *", 2), "1. e4 (1. d4) (1. c4) *");
        let deep = format!("1. e4 {}{} *", "(1. d4 ".repeat(5000), ")".repeat(5000));
        assert_eq!(rewritten(&deep, 100), "1. e4 (1. d4) *");
    }
}
