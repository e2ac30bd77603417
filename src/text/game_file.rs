//! What is wrong with a game file, and how to mend it.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::english::either;
use crate::board::{Board, Cell, DrawingError, Symmetry};
use crate::rules::Variant;
use crate::rules::file::{BetzaError, Endless, Fault, FileError, MAX_BYTES, NameRule};

/// The widest that a quoted line gets.
const WIDTH: usize = 100;
/// The most characters of the file's own words that a message repeats.
const QUOTED: usize = 300;

/// Some lines for a fixed-width font: the fault, the line of the file called `name`, and the way to mend it.
pub fn file_error(name: &str, error: &FileError) -> String {
    let (fault, mut mend) = words(&error.fault);
    if let Fault::Toml(_) = *error.fault {
        // What a chat or a word processor adds is hard to see.
        let line = error.source.lines().nth(error.source[..error.span.start].matches('\n').count()).unwrap_or_default();
        if line.starts_with("```") {
            mend = "remove the lines of backticks, which only mark code in a message".to_owned();
        } else if line.split(['"', '\'']).next().is_some_and(|unquoted| unquoted.contains('\u{a0}')) {
            mend = "the line has a no-break space, so type its spaces again".to_owned();
        }
    }
    if error.is_inherited {
        mend = format!("this comes from the inherited game, so state it anew in your file: {mend}");
    }
    let fault: String = fault.chars().take(QUOTED).collect();
    // A fault of the whole file has no line, and of several lines the first is enough.
    let first_line = error.source[error.span.clone()].trim_end().lines().next().unwrap_or_default();
    let marked = AnnotationKind::Primary.span(error.span.start..error.span.start + first_line.len());
    let snippet = (error.span != (0..0)).then(|| Snippet::source(&error.source).path(name).annotation(marked));
    let report = Level::ERROR.no_name().primary_title(fault).elements(snippet).element(Level::HELP.message(mend));
    Renderer::plain().term_width(WIDTH).render(&[report]).replace(|it: char| it.is_control() && it != '\n', " ")
}

fn pair(fault: impl Into<String>, mend: impl Into<String>) -> (String, String) {
    (fault.into(), mend.into())
}

fn words(fault: &Fault) -> (String, String) {
    match fault {
        Fault::TooLarge => pair(
            format!("the file is larger than {} KiB", MAX_BYTES >> 10),
            "shorten its prose, or inherit from another game",
        ),
        Fault::Toml(message) => toml(message),
        Fault::NoSuchParent => {
            let games = Variant::all().iter().chain(Variant::examples()).filter(|game| game.source().is_some());
            pair(
                "there is no such game to inherit from",
                format!("name one of {}", either(games.map(|game| game.id().to_owned()))),
            )
        }
        Fault::Name(NameRule::Id) => pair("this cannot be an id", "use small letters from a to z, digits and hyphens"),
        Fault::Name(NameRule::Line) => pair("this cannot be a title or a summary", "write some words, on one line"),
        Fault::Name(NameRule::Seat) => pair(
            "this cannot be a seat's name",
            "give each seat one word of its own, in letters from a to z, that is not a PGN tag such as `round`",
        ),
        Fault::Name(NameRule::Piece) => pair("this cannot be a piece's name", "use letters, spaces and hyphens"),
        Fault::TooLong(most) => pair(
            format!("this goes beyond the limit of {most} characters"),
            "shorten it; all the rulings count together",
        ),
        Fault::OutOfRange(least, most) => {
            pair("the number is out of range", format!("choose one from {least} to {most}"))
        }
        Fault::SeatCount => {
            pair("a game has two seats or three", r#"write `seats = ["white", "black"]`, or add a third name"#)
        }
        Fault::NeedsSeats(seats) => {
            pair(format!("this is only for games with {seats} seats"), "set it to `false`, or change `seats`")
        }
        Fault::Outline(error) => outline(error),
        &Fault::Asymmetric { wanted, has_other } => pair(
            "the board does not look the same from every seat",
            match (wanted, has_other) {
                (Symmetry::ThirdTurn, _) => {
                    "for three seats, draw triangles that fit themselves after a third of a turn"
                }
                (Symmetry::Mirror, true) => "it fits itself after half a turn, so add `turned = true` under [board]",
                (_, true) => "its top half mirrors its bottom half, so set `turned = false` under [board]",
                (_, false) => {
                    "make its top half mirror its bottom half; triangles need an even number of rows for that"
                }
            },
        ),
        Fault::RowLength { row, cells, found } => pair(
            format!("row {row} of the board has {cells} cells, but the array gives it {found}"),
            "write a letter or a dot for each cell; the array's last line is row 1",
        ),
        Fault::ArrayTooDeep(cell) => pair(
            cell.as_ref().map_or("the array has more rows than the board".to_owned(), |cell| {
                format!("two armies would both stand on {cell}")
            }),
            "give the first seat's array alone, in fewer rows: the others' follow from it",
        ),
        Fault::NoSuchPiece(letter) => pair(
            format!("the game has no piece with the letter {letter:?}"),
            "use the capital letter of a piece, or add a table such as [pieces.X] with its name and moves",
        ),
        Fault::KingCount(kings) => pair(format!("the array has {kings} kings"), "give it exactly one K"),
        Fault::PieceLetter => {
            pair("a piece's key is one capital letter", "write it as [pieces.X]; K is the king, and P the pawn")
        }
        Fault::TooManyPieces(most) => {
            pair(format!("a game has at most {most} kinds of piece and further pages, together"), "remove some")
        }
        &Fault::Betza(error) => betza(error),
        Fault::TooManyDirections(most) => {
            pair(format!("the piece has more than {most} directions"), "give it fewer moves")
        }
        Fault::PawnSlides => pair(
            "the pawn, P, takes single steps",
            "set `double-step = true` under [pawns] for its first move, or give the piece another letter",
        ),
        Fault::JesterCaptures => pair("a jester captures nothing", "put `m` before each of its moves"),
        Fault::WrongJester => {
            pair("only one kind can be the jester, and neither the king nor the pawn", "remove this line")
        }
        Fault::WrongPromotion => pair(
            "that promotion is not possible",
            "the king does not promote; list each other piece's choices once, without K, P or itself",
        ),
        Fault::PromotionWithDrops => pair(
            "with drops, only the pawn has a choice of promotion, and no piece promotes twice",
            "name one piece that does not itself promote",
        ),
        Fault::NeedsPromotionZone => {
            pair("this needs a promotion zone", r#"add a [promotion] table, with `zone = "last row"` or the like"#)
        }
        Fault::Zone => pair(
            "this is not a zone",
            r#"write "last row", "last 3 rows", "row 8", "rows 4-8", "rival back rows", or the names of cells"#,
        ),
        Fault::NoSuchCell(name) => pair(
            format!("the board has no cell {name:?}"),
            "`oddboard show FILE` prints the board, once this line is gone",
        ),
        Fault::NoRook(letter) => pair(
            format!("to castle, the king's row must run unbroken to a piece {letter} at its end"),
            "change the array, name another piece as `rook`, or put `castling = false` at the top of the file",
        ),
        Fault::NeedsWinner => pair(
            "a game for three must say who wins",
            r#"add `winner = "last-king"` or `winner = "first-mate"` under [end]"#,
        ),
        Fault::StalemateInFirstMate => {
            pair("where the first mate wins, stalemate is a draw", "set `stalemate-loses = false`")
        }
        Fault::NeedsRepetition => {
            pair("perpetual check is judged when a position repeats", "add `repetition = 4` under [end]")
        }
        Fault::Endless(why) => {
            let (why, or) = match why {
                Endless::NoLimit => ("nothing limits its length", "`no-progress = 50` or "),
                Endless::Drops => ("captured pieces come back", ""),
                Endless::PawnsGoBack => ("a pawn can step sideways or back, which counts as progress", ""),
            };
            pair(format!("the game might never end, since {why}"), format!("add {or}`move-limit = 250` under [end]"))
        }
        Fault::StartsInCheck => {
            pair("the kings are in check at the start", "put a piece in the way, or move the armies apart")
        }
        Fault::OverAtStart => {
            pair("the game is over before its first move", "give the array a piece besides the king, and room to move")
        }
        Fault::Diagram => pair(
            "these are not a diagram's pieces",
            r#"write "white: Ke1 Ra1; black: Ke8", with one piece on a cell and at most one king for a seat"#,
        ),
        Fault::DiagramMove => {
            pair("that move is not legal in the diagram", "write one of the first seat's moves, as in `e2-e4`")
        }
    }
}

/// The TOML reader names keys in backticks: first the one at fault, and then those that it expected.
fn toml(message: &str) -> (String, String) {
    let keys: Vec<&str> = message.split('`').skip(1).step_by(2).collect();
    let quoted = |keys: &[&str]| either(keys.iter().map(|key| format!("`{key}`")));
    match keys.split_first() {
        Some((key, known)) if message.starts_with("unknown ") => {
            let likeness = |other: &&&str| (strsim::jaro_winkler(&key.to_lowercase(), other) * 100.0) as u32;
            let nearest = known.iter().max_by_key(likeness).filter(|nearest| likeness(nearest) > 80);
            let known = &known[known.len().saturating_sub(20)..];
            let mend = nearest.map_or_else(|| format!("use {}", quoted(known)), |key| format!("did you mean `{key}`?"));
            let is_top_key = ["inherits", "title", "seats", "castling", "pawns", "promotion", "drops"].contains(key);
            let mend = if is_top_key { "move this line above the first [table]".to_owned() } else { mend };
            (format!("`{key}` has no meaning here"), mend)
        }
        Some((key, _)) if message.starts_with("missing field") => {
            pair(format!("`{key}` is missing"), "add it, or inherit it from another game")
        }
        _ if message.starts_with("invalid type") => {
            pair(message, "text stands in \"quotes\", but numbers, true and false do not")
        }
        _ => pair(
            format!("this is not TOML: {message}"),
            "write each key once, as `key = \"text\"`, with straight quotes, and three of them around several lines",
        ),
    }
}

fn outline(error: &DrawingError) -> (String, String) {
    const SYMBOLS: &str = "draw a square as `#`, a triangle as `^` or `v`, and no cell as a space";
    match error {
        DrawingError::Empty => pair("the outline has no cells", SYMBOLS),
        DrawingError::Symbol(_) => pair("this is not a cell", SYMBOLS),
        DrawingError::MixedShapes(_) => {
            pair("the outline has both squares and triangles", "use `#` alone, or `^` and `v` alone")
        }
        DrawingError::WrongWayUp(_) => pair(
            "this triangle points the wrong way",
            "`^` and `v` take turns along each row and down each column, so turn it over or shift its row by a space",
        ),
        DrawingError::TooManyCells(cells) => {
            pair(format!("the board has {cells} cells"), format!("draw at most {}", Cell::LIMIT))
        }
        DrawingError::TooWide => {
            pair("the board is too wide or too long", format!("keep to {} cells each way", Board::MAX_SIDE))
        }
        DrawingError::InParts => {
            pair("the board falls into parts", "join them edge to edge, and leave no spaces between the cells of a row")
        }
        DrawingError::LanesOnSquares => {
            pair("squares have no lanes to be named by", r#"set `names = "chess"` under [board]"#)
        }
        DrawingError::SameName(name) => {
            pair(format!("two cells would both be named {name}"), r#"set `names = "chess"` under [board]"#)
        }
    }
}

fn betza(error: BetzaError) -> (String, String) {
    match error {
        BetzaError::Length => pair(
            "a piece's moves take from 1 to 100 characters",
            "write them as in `WfF` on squares, or `A L2` on triangles",
        ),
        BetzaError::Atom { is_triangular: false } => {
            pair("no move on squares has this letter", "use K, Q, R, B, N, W, F, D, A, H, C, Z or G")
        }
        BetzaError::Atom { is_triangular: true } => pair(
            "no move on triangles has this letter",
            "use A (altitude), L (lane), S (same colour), E (edge), C (corner), N (knight), I or O (its inner or outer ring)",
        ),
        BetzaError::Prefix => {
            pair("no prefix has this letter", "moves are capitals, and the prefixes are m, c, f, b, l, r, v, s and h")
        }
        BetzaError::Unfinished => {
            pair("these prefixes stand before no move", "follow them with a capital, with no space between")
        }
        BetzaError::Range => pair(
            "the move cannot go so far",
            format!("give from 1 to {} steps; a ring on triangles is leapt once", Board::MAX_SIDE),
        ),
        BetzaError::NoDirection => pair("the move has no direction of that kind", "remove a prefix"),
    }
}
