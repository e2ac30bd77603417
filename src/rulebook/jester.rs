//! Jester's Game and Noris Chess.

use super::Page;
use super::kings::{AUTOMATIC_DRAWS, BARE_KINGS, Book};
use crate::picture::Scene;
use crate::rules::Kind::{self, Bishop, Jester, King, Knight, Queen, Rook};
use crate::rules::{Act, Seat};

const PIECES: [(Kind, &str); 6] = [
    (
        King,
        "Steps to any of the twelve cells that touch its own, by an edge or a corner. Nothing blocks it, but it \
        never steps to an attacked cell.",
    ),
    (
        Rook,
        "Slides in six directions, in a straight line through edges and corners by turns, until something is in \
        the way. Its colour changes at every step.",
    ),
    (
        Bishop,
        "Slides in six directions, from corner to corner over cells of its own colour. Only a piece on one of \
        those cells stops it.",
    ),
    (Queen, "Slides as a rook or as a bishop: twelve directions in all."),
    (
        Knight,
        "Leaps over anything: one rook's step and one bishop's step, in either order, to a cell that does not \
        touch its own.",
    ),
    (
        Jester,
        "Moves as a queen or as a knight, but **only to empty cells**. It never captures, attacks or gives \
        check. Its use is to stand in the way, for it is hard to take.",
    ),
];

const RULINGS: [&str; 6] = [
    "The order of the inner pieces and the length of castling are not on record. They are as shown here.",
    "A pawn's \"straight\" move is any of its three forward directions. That leaves just one cell which it can leave \
     only by capturing, as the descriptions say. It captures sideways on the rows in which rival pawns start.",
    "Whatever takes a jester goes with it. So a king cannot take one, and a pawn that takes one is not promoted.",
    "The ban on exposing the third king to the next player is described for a move out of check. It holds here for \
     every move, since its reason does.",
    "A mate belongs to whoever moved, unless it rests only on a check that the other rival had already given.",
    "The ten moves that are left to a lone king are ten rounds, and count for a bare king as for a king with a jester.",
];

pub fn pages(book: Book) -> Vec<Page> {
    let (origin, board_ruling) = if book.variant.id == "noris" {
        (
            "Noris Chess (1974), the forerunner of Jester's Game,",
            "The board is that of the patent (US 3,963,242), and the rules are those of Jester's Game. It has 106 \
             cells, although one description calls it the smaller of the two.",
        )
    } else {
        ("Jester's Game (2004)", "The board's outline is rebuilt from written descriptions and their counts of cells.")
    };
    let mut pages = vec![book.start(format!(
        "{origin} is chess for three on {} triangles. **Be the first to checkmate either rival**: the first mate \
         ends the game.\n\n\
         Yellow, Red and Blue move one piece each in turn. A piece captures by moving onto a piece of either rival, \
         but a king is never captured. Each side has nine pawns, and a jester, which only blocks.",
        book.tables.rules.board.size()
    ))];
    pages.extend(PIECES.map(|(kind, text)| book.piece(kind, text)));
    pages.extend([
        Page::new(
            "Taking a jester",
            "A jester can be taken only while **both** of its owner's rivals attack it. A king's attack counts.\n\n\
             The piece that takes it **leaves the board too**, so a king cannot do it. Here Yellow's rook may take \
             Red's jester, because Blue's bishop attacks it as well.",
        )
        .showing(jester_taken(book)),
        pawn(book),
        book.promotion("on a cell of either rival's back row", " A pawn that takes a jester there is simply gone."),
        book.en_passant(),
        book.castling("The king goes two cells along its row: `O-O` on the jester's side, `O-O-O` on the queen's."),
        Page::new(
            "Check among three",
            "You may never leave your own king attacked. Nor may you **open an attack by the next player on the third \
             player's king**, which would have no turn in which to answer. That holds even if it is your only way \
             out of check.\n\n\
             After each move, both rivals are examined as if it were their turn. One who is in check with no legal \
             move is **mated at once**: nobody can come to the rescue.\n\n\
             The player who moved wins, with one exception. If a single king is mated, was in check already, and is \
             not attacked by the mover, the win goes to the rival whose check it was.",
        ),
        book.end(
            "A mate scores **2** if the mated player moves next after the winner, **3** if it is the other one, and \
             **10** if both are mated. Each loser scores −1. A draw gives everyone 1.\n\n\
             If nobody is mated and the player on move has no legal move, that is **stalemate**, a draw. And once \
             anyone is down to a king, or a king and one jester, the game is drawn unless a mate comes within \
             **ten more rounds**.",
            BARE_KINGS,
        ),
        Page::rulings([board_ruling].into_iter().chain(RULINGS).chain([AUTOMATIC_DRAWS])),
    ]);
    pages
}

fn pawn(book: Book) -> Page {
    let rules = &book.tables.rules;
    let (first, last) = rules.pawns.sideways_on.clone().unwrap_or(0..=0).into_inner();
    book.pawn(
        rules.board.at(0, 6),
        format!(
            "Takes one rook's step in any of the **three forward directions**, to an empty cell. On its first move it \
             may take two in one direction, if both cells are empty. It captures by one bishop's step, ahead to the \
             left or the right.\n\n\
             On rows {first} to {last}, counted from its own side, it also captures by a bishop's step **sideways**, \
             as the upper pawn shows."
        ),
    )
}

fn jester_taken(book: Book) -> Option<Scene> {
    let board = &book.tables.rules.board;
    let men = [(board.at(0, 2)?, Rook, Seat::First), (board.at(0, 5)?, Jester, Seat::Second)];
    book.completed(&men, (Bishop, Seat::Third), None, Act::TakeJester)
}
