//! Triangular Chess, and Tri-Chess for two and for three.

use super::Page;
use super::kings::{AUTOMATIC_DRAWS, BARE_KINGS, Book, MATE_FOR_TWO};
use crate::picture::Scene;
use crate::rules::Game;
use crate::rules::Kind::{self, Bishop, Cardinal, Chancellor, King, Knight, Pawn, Queen, Rook, Unicorn};
use crate::rules::Seat::{First, Second, Third};

const ALTITUDES: &str = "An **altitude** is a straight line through the middles of triangles, square to their edges. \
    It passes through an edge and a corner by turns, and six lead away from every cell.";
const LANES: &str = "A **lane** is a strip of triangles joined edge to edge, and six lead away from every cell.";

const FAR_KNIGHT: &str = "Leaps over anything to the six cells of the **far ring**. They all point the other way \
    from its own, so it changes colour with every move.";
const UNICORN: &str = "Leaps over anything to the six cells of the **near ring**, just inside the knight's. It too \
    changes colour with every move.";
const TRI_KING: &str = "Takes one step along an altitude, or two along a lane: that is, to any of the twelve cells \
    that touch its own. For two steps, the cell between must be empty. It never ends on an attacked cell.";
const TRI_ROOK: &str = "Slides any distance along any of the six lanes, until something is in the way.";
const TRI_BISHOP: &str = "Slides any distance along any of the six altitudes, until something is in the way.";

const TRIANGULAR: [(Kind, &str); 6] = [
    (
        King,
        "Takes one step along any altitude: across one of its three edges, or through one of its three corners. \
        It never steps to an attacked cell.",
    ),
    (
        Queen,
        "Slides any distance along any of the six altitudes, until something is in the way. She is a rook and a \
        bishop in one.",
    ),
    (
        Rook,
        "Slides along the three altitudes that leave its cell through an **edge**, until something is in the way. \
        From a cell that points the other way, the three directions are reversed.",
    ),
    (
        Bishop,
        "Slides along the three altitudes that leave its cell through a **corner**, until something is in the \
        way. From a cell that points the other way, the three directions are reversed.",
    ),
    (Knight, FAR_KNIGHT),
    (Unicorn, UNICORN),
];
const TRI_CHESS: [(Kind, &str); 6] = [
    (King, TRI_KING),
    (Queen, "Slides any distance along any lane or altitude, until something is in the way: twelve directions in all."),
    (Rook, TRI_ROOK),
    (Bishop, TRI_BISHOP),
    (Knight, FAR_KNIGHT),
    (Unicorn, UNICORN),
];
const TRI_CHESS_3: [(Kind, &str); 6] = [
    (King, TRI_KING),
    (Rook, TRI_ROOK),
    (Bishop, TRI_BISHOP),
    (Knight, "Leaps over anything to the twelve cells shown. They all point the other way from its own."),
    (
        Chancellor,
        "Moves as a **rook or a knight**: it slides along the lanes, or leaps. It is also called the marshal, \
        and its letter is M.",
    ),
    (Cardinal, "Moves as a **bishop or a knight**: it slides along the altitudes, or leaps. Its letter is C."),
];

const LEAPS: &str = "A leap needs only a cell to land on, so it may cut across the outside of the board.";
const KINGS_PATH: &str = "When the king takes two steps, the cell between must be empty, but it may be attacked.";

pub fn pages(book: Book) -> Vec<Page> {
    match book.variant.id {
        "triangular" => for_two(book, "Triangular Chess (1986)", ALTITUDES, TRIANGULAR, &[]),
        "tri-chess" => {
            let unicorn = "No move of its own is described for the unicorn, so it leaps as in Triangular Chess.";
            for_two(book, "Tri-Chess", &format!("{ALTITUDES} {LANES}"), TRI_CHESS, &[unicorn, KINGS_PATH])
        }
        _ => for_three(book),
    }
}

fn for_two(book: Book, title: &str, lines: &str, pieces: [(Kind, &str); 6], rulings: &[&str]) -> Vec<Page> {
    let mut pages = vec![book.start(format!(
        "George R. Dekle Sr.'s {title} is chess on 96 triangles. **Checkmate the rival king**: attack it so that it \
         has no escape.\n\n\
         White begins, and the players then move one piece each in turn. A piece captures by moving onto a rival \
         piece. Each side has eleven pawns, and a unicorn beside the king.\n\n{lines}"
    ))];
    pages.extend(pieces.map(|(kind, text)| book.piece(kind, text)));
    pages.extend([
        pawn(book),
        book.promotion("on the last row", ""),
        book.en_passant(),
        book.castling(
            "The king goes along its row: two cells towards the nearer rook (`O-O`), or three towards the \
             other (`O-O-O`).",
        ),
        book.end(MATE_FOR_TWO, BARE_KINGS),
        Page::rulings(rulings.iter().copied().chain([LEAPS, AUTOMATIC_DRAWS])),
    ]);
    pages
}

fn for_three(book: Book) -> Vec<Page> {
    let mut pages = vec![book.start(format!(
        "George R. Dekle Sr.'s Tri-Chess for three is played on 150 triangles. **Be the last king on the board.** \
         When you put a rival out, you take over that army.\n\n\
         White, Red and Black move one piece each in turn. A piece captures by moving onto a piece of either rival, \
         but a king is never captured. There is no queen: a chancellor and a cardinal flank the king.\n\n\
         {ALTITUDES} {LANES}"
    ))];
    pages.extend(TRI_CHESS_3.map(|(kind, text)| book.piece(kind, text)));
    pages.extend([
        pawn(book),
        book.promotion("on the tenth row from its own side", ""),
        book.en_passant(),
        book.castling(
            "The king goes three cells along its row: `O-O` on the cardinal's side, `O-O-O` on the chancellor's.",
        ),
        Page::new(
            "Taking over an army",
            "You are out if you have no legal move **when your turn comes**, in check or not. Until then, the third \
             player may still free you.\n\n\
             The first player out is placed third. That king leaves the board, and the army goes to whoever moved \
             last, unless only the other rival attacks the king: then it goes to that rival.\n\
             - Inherited pawns walk the way they did, which a small arrow on each shows. They keep their double step \
             and their promotion row.\n\
             - Inherited rooks cannot castle.\n\
             - A double step made before the fall can no longer be answered en passant.\n\
             - The count of 50 moves starts afresh.\n\n\
             In the picture, White has just mated Red, and has two of Red's pawns.",
        )
        .showing(annexation(book)),
        book.end(
            "You may never make a move that leaves your own king attacked. Once two players remain, the one who has \
             no legal move loses, by **checkmate** or by **stalemate** alike.",
            BARE_KINGS,
        ),
        Page::rulings([
            "The chancellor is a rook and a knight. One description calls it a rook and a bishop in one place, but \
             the rest agree.",
            "The heir to an army is the player who moved last, unless the fallen king is attacked by the other rival \
             alone.",
            KINGS_PATH,
            LEAPS,
            AUTOMATIC_DRAWS,
        ]),
    ]);
    pages
}

fn pawn(book: Book) -> Page {
    let board = &book.tables.rules.board;
    let is_at_edge = |&cell: &_| {
        let site = board.site(cell);
        site.y > 2 && board.at(site.x, site.y + 1).is_none()
    };
    book.pawn(
        board.cells().find(is_at_edge),
        "Steps one cell straight ahead, through an edge or a corner, to an empty cell. On its first move it may go \
         two, if both are empty. It captures on the nearest cell of its own colour, ahead to the left or the right.\n\n\
         At the **edge of the board**, with no cell straight ahead, it may step to a cell on which it could capture, \
         as the pawn on the left shows. If it could take en passant there, that step is the capture.",
    )
}

fn annexation(book: Book) -> Option<Scene> {
    let board = &book.tables.rules.board;
    let white = [("a39", King, First), ("g44", Chancellor, First), ("j63", Rook, First), ("c48", Pawn, First)];
    let red = [("k51", King, Second), ("g33", Pawn, Second), ("f35", Pawn, Second)];
    let black = [("i119", King, Third), ("h99", Pawn, Third)];
    let men =
        white.into_iter().chain(red).chain(black).map(|(cell, kind, army)| Some((board.named(cell)?, kind, army)));
    let mut position = book.arranged(&men.collect::<Option<Vec<_>>>()?);
    let mate = position.legal_moves().into_iter().find(|mv| mv.is_spelt(board, "j63-j53"))?;
    position.play_unchecked(mate);
    let mut scene = Scene::diagram(book.variant, position);
    scene.trace(mate);
    Some(scene)
}
