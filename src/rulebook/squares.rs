//! Chess and Khatt.

use super::Page;
use super::kings::{AUTOMATIC_DRAWS, BARE_KINGS, Book, MATE_FOR_TWO};
use crate::rules::Kind;

const MOVES: [(Kind, &str); 5] = [
    (Kind::King, "Steps to any of the eight squares around it, but never to one that is attacked."),
    (Kind::Queen, "Slides any distance along a row, a file or a diagonal, until something is in the way."),
    (Kind::Rook, "Slides any distance along a row or a file, until something is in the way."),
    (Kind::Bishop, "Slides any distance along a diagonal, until something is in the way. It never changes colour."),
    (Kind::Knight, "Leaps two squares one way and one to the side, over anything."),
];
const PAWN: &str = "Steps one square forward, to an empty square. On its first move it may go two, if both are empty. \
    It captures one square diagonally forward.";

pub fn chess(book: Book) -> Vec<Page> {
    let mut pages = vec![book.start(
        "**Checkmate the rival king**: attack it so that it has no escape.\n\n\
         White begins, and the players then move one piece each in turn. A piece captures by moving onto a rival \
         piece, which leaves the board. The laws are FIDE's, except that draws need no claim.",
    )];
    pages.extend(MOVES.map(|(kind, text)| book.piece(kind, text)));
    pages.extend([
        book.pawn(None, PAWN),
        book.promotion("on the last row", ""),
        book.en_passant(),
        book.castling("The king goes two squares towards the rook: `O-O` on its own side, `O-O-O` on the queen's."),
        book.end(
            MATE_FOR_TWO,
            "the kings have nothing with them, or one knight in all, or only bishops that share a colour",
        ),
        Page::rulings([AUTOMATIC_DRAWS]),
    ]);
    pages
}

pub fn khatt(book: Book) -> Vec<Page> {
    let mut pages = vec![book.start(format!(
        "Khatt is the chess of the fictional world of Ramath, played here on {} squares. **Checkmate the rival Arch \
         Magos**, who is the king: attack him so that he has no escape.\n\n\
         White begins, and the players then move one piece each in turn. A piece captures by moving onto a rival \
         piece.\n\n\
         If you know chess: the pieces have other names, the king and queen have changed places, and there is no \
         castling, en passant or promotion.",
        book.tables.rules.board.size()
    ))];
    let known_as = |kind: Kind, text: &str| {
        let short = book.variant.piece_abbreviation(kind).unwrap_or_default();
        format!("**{short}** for short: the {} of chess. {text}", kind.name())
    };
    pages.extend(MOVES.map(|(kind, text)| book.piece(kind, known_as(kind, text))));
    pages.extend([
        book.pawn(None, known_as(Kind::Pawn, PAWN) + " On the last row it stays a Pendragon, and moves no more."),
        Page::new(
            "How a move is recorded",
            "A record says from where, who, and to where: `4B AM-P 4D`.\n\n\
             Each piece is named after the file on which it began, and keeps that name all game. From file 1 to \
             file 8, the back row is `AM-M`, `AM-W`, `AM-SL`, `AM`, `AMai`, `AMai-SL`, `AMai-W` and `AMai-M`. \
             A Pendragon takes the name of the piece behind it, with `-P` added: `AM-W-P` began on file 2.",
        ),
        book.end(
            &MATE_FOR_TWO.replace("king", "Arch Magos"),
            &BARE_KINGS.replace("the kings", "each side's Arch Magos"),
        ),
        Page::rulings([
            "The game's description gives both 48 squares and eight rows, so there are two games: Khatt has rows A \
             to H, and Khatt on 48 Squares has rows A to F.",
            "Castling, en passant and promotion are not described, so they do not exist. A Pendragon that reaches \
             the last row remains there.",
            "Stalemate draws.",
            AUTOMATIC_DRAWS,
        ]),
    ]);
    pages
}
