//! Why text is not a legal move, in the game's own words.

use super::dialect::{dialect, styled};
use super::fluent::say;
use super::names::piece;
use super::objection::{objection, shape};
use super::phrases::either;
use super::verdict::verdict;
use crate::engine::notation::{MAX_LENGTH, Misread, identity_on, unmistakable};
use crate::engine::{Cell, Game, Kind, Move, Session};
use crate::language::Language;

/// `session` is the game in which the text was read. Nobody's own text is quoted, so the words are safe to send.
pub fn misread(language: Language, session: &Session, why: &Misread) -> String {
    let (board, variant, dialect) = (session.board(), session.variant(), dialect(language, session.variant()));
    let piece_on = |cell| session.name_of(session.position().piece(cell));
    let with_example = |words: String| format!("{words} {}", example(language, session));
    match why {
        Misread::TooLong => say!(language, "misread-too-long", most = MAX_LENGTH),
        Misread::GameOver => {
            let how = session.outcome().map(|outcome| format!(" {}.", verdict(language, variant, outcome)));
            say!(language, "misread-game-over") + &how.unwrap_or_default()
        }
        Misread::NotAMove => with_example(say!(language, "misread-not-a-move")),
        Misread::Ambiguous(moves) => {
            let is_one_way = moves.iter().all(|mv| (mv.from, mv.to) == (moves[0].from, moves[0].to));
            let choices = either(language, moves.iter().map(|&mv| unmistakable(&dialect, session, mv)));
            match (moves.iter().filter(|mv| mv.promotion.is_some()).count(), piece_on(moves[0].from)) {
                (promotions, _) if !is_one_way || promotions == 0 => say!(language, "misread-ambiguous", choices),
                (promotions, piece) if promotions < moves.len() => {
                    say!(language, "misread-whether-to-promote", piece, choices)
                }
                (_, piece) => say!(language, "misread-which-promotion", piece, choices),
            }
        }
        Misread::ForeignLetter { letter, kind, moves } => {
            let option = |&mv: &Move| {
                say!(
                    language,
                    "misread-move-for-piece",
                    text = unmistakable(&dialect, session, mv),
                    piece = piece_on(mv.from)
                )
            };
            let (choices, piece) = (either(language, moves.iter().map(option)), variant.piece_name(*kind));
            let (letter, own) = (letter.to_string(), dialect.letter(*kind).to_string());
            say!(language, "misread-foreign-letter", letter, piece, own, choices)
        }
        Misread::NoSuchCell(name) => with_example(say!(language, "misread-no-such-cell", shape = shape(session), name)),
        Misread::IncompleteCell(name, cells) => {
            say!(
                language,
                "misread-incomplete-cell",
                name,
                cells = either(language, cells.iter().map(|&cell| board.label(cell)))
            )
        }
        &Misread::NoDestination(cell) => {
            say!(language, "misread-no-destination", piece = piece_on(cell), cell = board.label(cell))
        }
        &Misread::WrongPiece(cell) => {
            let piece = identity_on(session, cell).unwrap_or_else(|| piece_on(cell).to_owned());
            say!(language, "misread-wrong-piece", piece, cell = board.label(cell))
        }
        &Misread::Unreachable(kind, to) => {
            let (piece, to) = (variant.piece_name(kind.unwrap_or(Kind::PAWN)), board.label(to));
            let has_others = kind.is_none() && variant.kinds().count() > 1;
            let advice = has_others.then(|| format!(" {}", say!(language, "misread-name-the-piece")));
            say!(language, "misread-unreachable", piece, to) + &advice.unwrap_or_default()
        }
        Misread::CannotPass => say!(language, "misread-cannot-pass"),
        Misread::NotAPromotion => say!(language, "misread-not-a-promotion"),
        Misread::WrongPromotion { from, named, allowed } => {
            let choices = either(language, allowed.iter().map(|&kind| piece(language, variant, kind)));
            say!(
                language,
                "misread-wrong-promotion",
                piece = piece_on(*from),
                named = variant.piece_name(*named),
                choices
            )
        }
        &Misread::Illegal(mv, rule) => objection(language, session, mv, rule, with_example),
    }
}

/// People copy an example, so it is a move towards the centre, in letters that a keyboard has.
fn example(language: Language, session: &Session) -> String {
    let board = session.board();
    let middle_row: Vec<Cell> = board.row((board.rows() + 1) / 2).collect();
    let centre = board.site(middle_row[middle_row.len() / 2]);
    let distance = |mv: &&Move| board.site(mv.to).x.abs_diff(centre.x) + board.site(mv.to).y.abs_diff(centre.y);
    let example =
        session.legal().iter().min_by_key(distance).map(|&mv| styled(language, session, mv)).unwrap_or_default();
    say!(language, "misread-example", example = example.replace('→', &say!(language, "typed-to")).replace('×', "x"))
}
