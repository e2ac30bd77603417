//! A game's side lines, between the notes of a saved game and a [`Tree`].

use super::heading::Notes;
use super::movetext::Movetext;
use crate::notation::style::styled;
use crate::rules::{Act, Move, Seat};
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
        let next = tree.child(node, played);
        for branch in branches(before, tree, node) {
            if Some(branch.node) != next || (is_last && tree.children(branch.node).next().is_some()) {
                notes.entry(ply + 1).or_default().extend(bracketed(before.clone(), tree, branch));
            }
        }
        next.map(|next| node = next).ok_or(())
    });
}

/// A move of the tree, and how many are played before it.
#[derive(Clone, Copy)]
struct Branch {
    node: Node,
    mv: Move,
    ply: usize,
}

/// The moves that were tried at `node`, where the game stands as in `session`.
fn branches(session: &Session, tree: &Tree, node: Node) -> Vec<Branch> {
    let ply = session.plies().len();
    tree.children(node).filter_map(|(node, text)| Some(Branch { node, mv: session.find(text)?, ply })).collect()
}

enum Step {
    /// Begin a line with this move.
    Open(Branch),
    /// Go on from this move, which has been written.
    Follow(Branch),
}

/// The words of the line that begins with `first`, with its own side lines. A study can nest those deeper than
/// recursion could follow.
fn bracketed(mut session: Session, tree: &Tree, first: Branch) -> Vec<String> {
    let (mut words, mut steps, mut round) = (Vec::new(), vec![Step::Open(first)], None);
    while let Some(step) = steps.pop() {
        let (Step::Open(branch) | Step::Follow(branch)) = step;
        if session.plies().len() > branch.ply {
            session = session.rewound(branch.ply);
            session.play_on();
        }
        if let Step::Open(_) = step {
            round = None;
            let mut opening = numbered(&session, branch.mv, &mut round);
            opening[0].insert(0, '(');
            words.extend(opening);
            steps.push(Step::Follow(branch));
            continue;
        }
        let played = if branch.mv.act == Act::Pass { session.pass() } else { session.play(branch.mv) };
        session.play_on();
        let choices = if played.is_ok() { branches(&session, tree, branch.node) } else { Vec::new() };
        if let Some((&next, others)) = choices.split_first() {
            words.extend(numbered(&session, next.mv, &mut round));
            steps.push(Step::Follow(next));
            steps.extend(others.iter().rev().copied().map(Step::Open));
        } else if let Some(last) = words.last_mut() {
            last.push(')');
            round = None;
        }
    }
    words
}

/// A move, after its number unless that is `round`, the last one written.
fn numbered(session: &Session, mv: Move, round: &mut Option<u32>) -> Vec<String> {
    let ply = session.preview(mv);
    let is_new_round = ply.round > 0 && round.replace(ply.round) != Some(ply.round);
    let number = is_new_round.then(|| format!("{}{}", ply.round, if ply.seat == Seat::First { "." } else { "..." }));
    let text =
        if session.variant().has_standard_notation() { styled(session, mv) } else { mv.canonical(session.board()) };
    number.into_iter().chain([text]).collect()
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
    use crate::rules::Variant;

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
            "1. e4 e5 (1... -- 2. d4 (2. --) (2. c4)) 2. -- (2. -- d5) *",
        ] {
            assert_eq!(rewritten(moves, 100), moves);
        }
        let three = "1. i2-l3 f7-i6 (1... f7-i6 o5-n5 2. g2-g3) *";
        assert_eq!(rewritten(&format!("[Variant \"jester\"]\n{three}"), 100), three);
    }

    #[test]
    fn side_lines_of_any_depth_are_written() {
        let game = Session::dealt(Variant::by_id("chess").unwrap(), 0).replaying(["e2-e4"]).unwrap();
        let (mut tree, mut node, mut notes) = (Tree::default(), Node::START, Notes::new());
        tree.add(node, &game.record());
        let forks = [["a2-a3", "g1-f3"], ["a7-a6", "g8-f6"], ["a2-a3", "f3-g1"], ["a7-a6", "f6-g8"]];
        for [pawn, knight] in forks.into_iter().cycle().take(1_000).map(|fork| fork.map(str::to_owned)) {
            tree.add(node, [&pawn]);
            node = tree.add(node, [&knight]);
        }
        write_side_lines(&mut notes, &game, &tree);
        let written = notes[&1].join(" ");
        assert!(written.starts_with("(1. a3) (1. Nf3 a6 (1... Nf6 2. a3 (2. Ng1 a6 "), "{written}");
        assert_eq!(['(', ')'].map(|bracket| written.matches(bracket).count()), [1_001; 2]);
    }

    #[test]
    fn a_side_line_stops_at_an_illegal_move_and_at_the_limits() {
        assert_eq!(rewritten("1. e4 (1. d4 Ke3 2. c4) (nonsense) *", 100), "1. e4 (1. d4) *");
        assert_eq!(rewritten("1. e4 (1. d4) (1. c4) (1. b4) *", 2), "1. e4 (1. d4) (1. c4) *");
        let deep = format!("1. e4 {}{} *", "(1. d4 ".repeat(5000), ")".repeat(5000));
        assert_eq!(rewritten(&deep, 100), "1. e4 (1. d4) *");
    }
}
