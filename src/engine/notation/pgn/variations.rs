//! A game's side lines, between the notes of a saved game and a [`Tree`].

use super::annotation::{Annotation, Annotations, add_clocks};
use super::error::PgnError;
use super::heading::Heading;
use super::heading::Notes;
use super::movetext::Movetext;
use super::options::Options;
use super::write::write_annotated;
use crate::engine::notation::style::styled;
use crate::engine::rules::{Act, Move, Seat};
use crate::engine::session::{Node, Session, Tree};

/// Each level reads its text again and holds a game of its own.
const MAX_DEPTH: usize = 24;

#[derive(Debug, Default)]
pub struct SideLines {
    /// Its first line is the game.
    pub tree: Tree,
    pub annotations: Annotations,
    pub omissions: Vec<Omission>,
}

/// Why some moves of the side lines were left out.
#[derive(Debug)]
pub enum Omission {
    /// A line ends before a move that could not be read.
    Cut(PgnError),
    /// This and the next hold the limit.
    TooDeep(usize),
    TooMany(usize),
}

/// A whole study, with the game's result and clocks. Unless the game `is_whole`, moves after its last extend it.
pub fn write_tree(game: &Session, is_whole: bool, heading: &Heading, tree: &Tree, annotations: &Annotations) -> String {
    let (record, mut annotations) = (game.record(), annotations.clone());
    add_clocks(&mut annotations, &tree.clone().add_game(&record), &heading.clocks);
    let mut main = tree.line(tree.end_from(Node::START));
    if is_whole && !record.is_empty() && main.starts_with(&record) {
        main.truncate(record.len());
    }
    let mut main = game.rewound(0).replaying(main.iter().map(String::as_str)).unwrap_or_else(|_| game.clone());
    match game.outcome() {
        Some(outcome) if main.outcome().is_none() || main.plies() == game.plies() => main.conclude(outcome.clone()),
        _ => {}
    }
    write_annotated(&main, &Heading { clocks: Vec::new(), ..heading.clone() }, &notes_of(&main, tree, &annotations))
}

/// Adds to a game's notes every line of the tree that leaves it.
pub fn write_side_lines(notes: &mut Notes, game: &Session, tree: &Tree) {
    for (played, lines) in notes_of(game, tree, &Annotations::new()) {
        notes.entry(played).or_default().extend(lines);
    }
}

/// All that stands between the moves of the main line. A line that goes on after its end repeats the last move, as
/// PGN has no other place for it.
fn notes_of(main: &Session, tree: &Tree, annotations: &Annotations) -> Notes {
    let (record, mut node) = (main.record(), Node::START);
    let own = |node| annotations.get(&node).cloned().unwrap_or_default();
    let mut notes = Notes::from([(0, own(node).after)]);
    // It stops where the line ends.
    let _ = main.retrace(|before| {
        let ply = before.plies().len();
        let next = record.get(ply).and_then(|played| tree.child(node, played)).ok_or(())?;
        notes.entry(ply).or_default().extend(own(next).before);
        let after = notes.entry(ply + 1).or_default();
        after.extend(own(next).after);
        for branch in branches(before, tree, node) {
            if branch.node != next {
                after.extend(bracketed(before.clone(), tree, annotations, branch));
            } else if ply + 1 == record.len() && tree.children(next).next().is_some() {
                let mut later = annotations.clone();
                later.remove(&next);
                after.extend(bracketed(before.clone(), tree, &later, branch));
            }
        }
        node = next;
        Ok::<_, ()>(())
    });
    notes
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
fn bracketed(mut session: Session, tree: &Tree, annotations: &Annotations, first: Branch) -> Vec<String> {
    let (mut words, mut steps, mut round) = (Vec::new(), vec![Step::Open(first)], None);
    while let Some(step) = steps.pop() {
        let (Step::Open(branch) | Step::Follow(branch)) = step;
        if session.plies().len() > branch.ply {
            session = session.rewound(branch.ply);
            session.play_on();
        }
        if let Step::Open(_) = step {
            round = None;
            let mut opening = annotated(&session, branch, annotations, &mut round);
            opening[0].insert(0, '(');
            words.extend(opening);
            steps.push(Step::Follow(branch));
            continue;
        }
        let played = if branch.mv.act == Act::Pass { session.pass() } else { session.play(branch.mv) };
        session.play_on();
        let choices = if played.is_ok() { branches(&session, tree, branch.node) } else { Vec::new() };
        if let Some((&next, others)) = choices.split_first() {
            words.extend(annotated(&session, next, annotations, &mut round));
            steps.push(Step::Follow(next));
            steps.extend(others.iter().rev().copied().map(Step::Open));
        } else if let Some(last) = words.last_mut() {
            last.push(')');
            round = None;
        }
    }
    words
}

/// A move with its notes, and with its number unless that is `round`, the last one written.
fn annotated(session: &Session, branch: Branch, annotations: &Annotations, round: &mut Option<u32>) -> Vec<String> {
    let Annotation { before, after, .. } = annotations.get(&branch.node).cloned().unwrap_or_default();
    let (mv, ply) = (branch.mv, session.preview(branch.mv));
    // Standard PGN repeats the number after a comment.
    round.take_if(|_| !before.is_empty());
    let is_new_round = ply.round > 0 && round.replace(ply.round) != Some(ply.round);
    let number = is_new_round.then(|| format!("{}{}", ply.round, if ply.seat == Seat::First { "." } else { "..." }));
    let text =
        if session.variant().has_standard_notation() { styled(session, mv) } else { mv.canonical(session.board()) };
    round.take_if(|_| after.iter().any(|note| !note.starts_with('$')));
    before.into_iter().chain(number).chain([text]).chain(after).collect()
}

/// Moves the side lines out of the notes and into a tree. A side line counts as far as it is legal, and they may have
/// as many moves together as the options allow a game.
pub fn take_side_lines(notes: &mut Notes, game: &Session, options: &Options) -> SideLines {
    let mut taker = Taker { lines: SideLines::default(), options, left: options.max_moves };
    taker.lines.tree.add_game(&game.record());
    taker.take(notes, game, MAX_DEPTH);
    taker.lines
}

struct Taker<'a> {
    lines: SideLines,
    options: &'a Options,
    /// How many more moves may be read.
    left: usize,
}

impl Taker<'_> {
    fn take(&mut self, notes: &mut Notes, line: &Session, depth: usize) {
        for (&played, notes) in notes.iter_mut().filter(|notes| *notes.0 > 0) {
            for note in std::mem::take(notes) {
                let (rest, variations) = split(&note);
                notes.extend(Some(rest).filter(|rest| !rest.is_empty()));
                for text in variations {
                    if depth == 0 {
                        self.omit(Omission::TooDeep(MAX_DEPTH));
                    } else if self.left == 0 {
                        self.omit(Omission::TooMany(self.options.max_moves));
                    } else {
                        notes.extend(self.add(text, line.rewound(played - 1), depth));
                    }
                }
            }
        }
    }

    /// Reads one side line, which goes on from `side`. Returns its notes, if it has no move to keep them with.
    fn add(&mut self, text: &str, mut side: Session, depth: usize) -> Vec<String> {
        let start = side.plies().len();
        let options = Options { max_moves: start + self.left, ..self.options.clone() };
        let mut movetext = Movetext::new(text, 1, &options);
        let played = movetext.play(&mut side);
        let is_past_limit = options.check(&side).is_err();
        let end = (side.plies().len() - usize::from(is_past_limit)).max(start);
        match played {
            Ok(_) => {}
            Err(PgnError::TooManyMoves(_)) => self.omit(Omission::TooMany(self.options.max_moves)),
            Err(error) => self.lines.omissions.push(Omission::Cut(error)),
        }
        self.left -= (end - start).max(1);

        let (mut notes, clocks, tree) = (movetext.notes, movetext.clocks, &mut self.lines.tree);
        let last = tree.add(Node::START, &side.record()[..end]);
        let path = tree.path(last);
        let before = notes.remove(&start).unwrap_or_default();
        let Some(&first) = path.get(start) else { return before };
        self.take(&mut notes, &side, depth - 1);
        if !before.is_empty() {
            self.lines.annotations.entry(first).or_default().before.extend(before);
        }
        for (played, after) in notes.into_iter().filter(|(played, after)| *played <= end && !after.is_empty()) {
            self.lines.annotations.entry(path[played - 1]).or_default().after.extend(after);
        }
        add_clocks(&mut self.lines.annotations, &path, &clocks);
        Vec::new()
    }

    /// Each limit is named once.
    fn omit(&mut self, limit: Omission) {
        let is_it = |known: &Omission| std::mem::discriminant(known) == std::mem::discriminant(&limit);
        if !self.lines.omissions.iter().any(is_it) {
            self.lines.omissions.push(limit);
        }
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
    use super::super::{Collection, Opened, Pen, Pointer, add_notes};
    use super::*;
    use crate::engine::rules::Game;
    use crate::engine::rules::Variant;

    fn read_and_written(text: &str, max_moves: usize) -> (String, Vec<Omission>) {
        let Opened { session, heading, mut notes, .. } = Collection::new(text).open(0).unwrap();
        let mut lines = take_side_lines(&mut notes, &session, &Options { max_moves, ..Options::default() });
        add_notes(&mut lines.annotations, &lines.tree.add_game(&session.record()), &notes);
        let written = write_tree(&session, true, &heading, &lines.tree, &lines.annotations);
        (written.split_once("\n\n").unwrap().1.split_whitespace().collect::<Vec<_>>().join(" "), lines.omissions)
    }

    fn rewritten(text: &str, max_moves: usize) -> String {
        read_and_written(text, max_moves).0
    }

    #[test]
    fn side_lines_survive_being_read_and_written() {
        for moves in [
            "1. e4 {Best (by test)} (1. d4 d5 (1... Nf6 2. c4) 2. c4) (1. c4) 1... e5 2. Nf3 (2. Nf3 Nc6) *",
            "1. e4 e5 $2 (1... c5 2. Nf3 (2. c3) 2... d6) 2. Nf3 *",
            "1. e4 e5 (1... -- 2. d4 (2. --) (2. c4)) 2. -- (2. -- d5) *",
            "1. e4 e5 ({Or the sharp way:} 1... c5 $1 {Fights for d4.} 2. Nf3 {Open.} 2... d6) 2. Nf3 *",
        ] {
            assert_eq!(rewritten(moves, 100), moves);
        }
        let three = "1. i2-l3 f7-i6 (1... f7-i6 o5-n5 2. g2-g3) *";
        assert_eq!(rewritten(&format!("[Variant \"jester\"]\n{three}"), 100), three);
    }

    /// Each line, with all that is said of its last move, in the order of the tree.
    fn contents(game: &Session, tree: &Tree, annotations: &Annotations, node: Node) -> Vec<String> {
        let note = annotations.get(&node).cloned().unwrap_or_default();
        let own = format!(
            "{:?} {:?}",
            tree.line(node),
            (note.comment(), note.mark(), note.clock(), note.pointers(game.board()))
        );
        [own]
            .into_iter()
            .chain(tree.children(node).flat_map(|child| contents(game, tree, annotations, child.0)))
            .collect()
    }

    #[test]
    fn a_random_study_of_any_game_comes_back_whole() {
        for (variant, seed) in Variant::all().iter().cycle().zip(0..42) {
            let (mut rng, start) = (fastrand::Rng::with_seed(seed), Session::dealt(variant, seed));
            let (mut tree, mut annotations, mut games) = (Tree::default(), Annotations::new(), vec![start.clone()]);
            for _ in 0..30 {
                let mut game = rng.choice(&games).unwrap().clone();
                let Some(&mv) = rng.choice(game.legal()) else { continue };
                game.play(mv).unwrap();
                let (node, board) = (tree.add(Node::START, &game.record()), game.position().board());
                let words = rng.choice(["", "Plain.", "(Brackets) ; 100% \"é\" $1 1-0", "[Event \"x\"] {"]).unwrap();
                let arrow = Pointer { pen: Pen::Red, from: mv.from, to: mv.to };
                let note = Annotation::default().with_comment(words).with_mark(rng.choice(["", "!", "?!"]).unwrap());
                annotations.insert(node, note.with_pointers(board, &[arrow][..rng.usize(..2)]));
                add_clocks(
                    &mut annotations,
                    &[node],
                    &[rng.bool().then(|| std::time::Duration::from_secs(rng.u64(..9999)))],
                );
                match rng.u8(..12) {
                    0 => tree.promote(node),
                    1 => tree.delete(node),
                    _ => games.push(game),
                }
            }
            let written = write_tree(&start, false, &Heading::default(), &tree, &annotations);
            let Opened { session, heading, mut notes, .. } = Collection::new(&written).open(0).unwrap();
            let mut read = take_side_lines(&mut notes, &session, &Options::default());
            let game_line = read.tree.add_game(&session.record());
            add_notes(&mut read.annotations, &game_line, &notes);
            add_clocks(&mut read.annotations, &game_line, &heading.clocks);
            let found = contents(&start, &read.tree, &read.annotations, Node::START);
            assert_eq!(found, contents(&start, &tree, &annotations, Node::START), "{written}");
        }
    }

    #[test]
    fn side_lines_of_any_depth_are_written() {
        let game = Session::dealt(Variant::by_id("chess").unwrap(), 0).replaying(["e2-e4"]).unwrap();
        let (mut tree, mut node) = (Tree::default(), Node::START);
        tree.add(node, &game.record());
        let forks = [["a2-a3", "g1-f3"], ["a7-a6", "g8-f6"], ["a2-a3", "f3-g1"], ["a7-a6", "f6-g8"]];
        for [pawn, knight] in forks.into_iter().cycle().take(1_000).map(|fork| fork.map(str::to_owned)) {
            tree.add(node, [&pawn]);
            node = tree.add(node, [&knight]);
        }
        let written = notes_of(&game, &tree, &Annotations::new())[&1].join(" ");
        assert!(written.starts_with("(1. a3) (1. Nf3 a6 (1... Nf6 2. a3 (2. Ng1 a6 "), "{written}");
        assert_eq!(['(', ')'].map(|bracket| written.matches(bracket).count()), [1_001; 2]);
    }

    #[test]
    fn a_side_line_stops_at_an_illegal_move_and_at_the_limits() {
        assert_eq!(rewritten("1. e4 (1. d4 Ke3 2. c4) (nonsense) *", 100), "1. e4 (1. d4) *");
        assert_eq!(rewritten("1. e4 (1. d4) (1. c4) (1. b4) *", 2), "1. e4 (1. d4) (1. c4) *");
        let deep = format!("1. e4 {}{} *", "(1. d4 ".repeat(5000), ")".repeat(5000));
        assert_eq!(rewritten(&deep, 100), "1. e4 (1. d4) *");
        assert!(matches!(read_and_written(&deep, 100).1[..], [Omission::TooDeep(MAX_DEPTH)]));
        assert!(matches!(read_and_written("1. e4 (1. d4 d5 2. c4) (1. b4) *", 2).1[..], [Omission::TooMany(2)]));
        let (kept, omissions) = read_and_written("1. e4 (1. d4 Ke3) ({No move.}) *", 100);
        assert_eq!(kept, "1. e4 {No move.} (1. d4) *");
        assert!(matches!(&omissions[..], [Omission::Cut(PgnError::Move { text, .. })] if text == "Ke3"));
    }
}
