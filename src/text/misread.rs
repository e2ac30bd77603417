//! Why text is not a legal move, in the game's own words.

use super::english::{capitalised, either, with_article};
use super::verdict::verdict;
use crate::board::Cell;
use crate::notation::{MAX_LENGTH, Misread, identity_on, styled, unmistakable};
use crate::rules::{Act, Game, Kind, Move, Objection};
use crate::session::Session;

/// `session` is the game in which the text was read. Nobody's own text is quoted, so the words are safe to send.
pub fn misread(session: &Session, why: &Misread) -> String {
    let (board, variant) = (session.board(), session.variant());
    let piece_on = |cell| variant.piece_name(session.position().piece(cell).map_or(Kind::PAWN, |piece| piece.kind));
    match why {
        Misread::TooLong => format!("That is too long for a move: the limit is {MAX_LENGTH} characters."),
        Misread::GameOver => match session.outcome() {
            Some(outcome) => format!("The game is over. {}.", verdict(variant, outcome)),
            None => "The game is over.".to_owned(),
        },
        Misread::NotAMove => format!("That is not a move. {}", example(session)),
        Misread::Ambiguous(choices) => {
            let is_one_way = choices.iter().all(|mv| (mv.from, mv.to) == (choices[0].from, choices[0].to));
            let question = match choices.iter().filter(|mv| mv.promotion.is_some()).count() {
                promotions if !is_one_way || promotions == 0 => "That fits more than one move.".to_owned(),
                promotions if promotions < choices.len() => {
                    format!("Should the {} promote?", piece_on(choices[0].from))
                }
                _ => format!("What should the {} become?", piece_on(choices[0].from)),
            };
            format!("{question} Play {}.", either(choices.iter().map(|&mv| unmistakable(session, mv))))
        }
        Misread::ForeignLetter { letter, kind, moves } => {
            let option = |&mv: &Move| format!("{} for the {}", unmistakable(session, mv), piece_on(mv.from));
            let (name, options) = (variant.piece_name(*kind), either(moves.iter().map(option)));
            format!("In some languages {letter} is the {name}, which is {} here. Play {options}.", kind.letter())
        }
        Misread::NoSuchCell(name) => {
            format!("There is no {} {name} on this board. {}", cell_word(session), example(session))
        }
        Misread::IncompleteCell(name, cells) => {
            let meant = either(cells.iter().map(|&cell| board.label(cell)));
            format!("A cell here has three coordinates: {name} could be {meant}.")
        }
        &Misread::NoDestination(cell) => {
            format!("Your {} stands on {}. To move it, say where it goes too.", piece_on(cell), board.label(cell))
        }
        &Misread::WrongPiece(cell) => {
            let name = identity_on(session, cell).unwrap_or_else(|| piece_on(cell).to_owned());
            format!("The piece on {} is your {name}.", board.label(cell))
        }
        &Misread::Unreachable(kind, to) => {
            let has_others = kind.is_none() && variant.kinds().count() > 1;
            let advice = if has_others { " To move another piece, name it or its cell." } else { "" };
            format!(
                "No {} of yours can go to {}.{advice}",
                variant.piece_name(kind.unwrap_or(Kind::PAWN)),
                board.label(to)
            )
        }
        Misread::CannotPass => "A move cannot be passed here.".to_owned(),
        Misread::NotAPromotion => "That move is not a promotion.".to_owned(),
        Misread::WrongPromotion { from, named, allowed } => {
            let choices = either(allowed.iter().map(|&kind| variant.piece_name(kind).to_owned()));
            let [piece, named, choices] = [piece_on(*from), variant.piece_name(*named), &choices].map(with_article);
            format!("{} cannot become {named}. Choose {choices}.", capitalised(&piece))
        }
        &Misread::Illegal(mv, objection) => illegal(session, mv, objection),
    }
}

/// People copy an example, so it is a move towards the centre, in letters that a keyboard has.
fn example(session: &Session) -> String {
    let board = session.board();
    let middle_row: Vec<Cell> = board.row((board.rows() + 1) / 2).collect();
    let centre = board.site(middle_row[middle_row.len() / 2]);
    let distance = |mv: &&Move| board.site(mv.to).x.abs_diff(centre.x) + board.site(mv.to).y.abs_diff(centre.y);
    let example = session.legal().iter().min_by_key(distance).map(|&mv| styled(session, mv)).unwrap_or_default();
    format!("Write one like {}.", example.replace('→', "to").replace('×', "x"))
}

fn cell_word(session: &Session) -> &'static str {
    if session.board().is_triangular() { "cell" } else { "square" }
}

fn illegal(session: &Session, mv: Move, objection: Objection) -> String {
    let (position, board, variant) = (session.position(), session.board(), session.variant());
    // A placement is judged from the pawn that was placed last.
    let origin = if mv.act == Act::Place { session.plies().last().map_or(mv.from, |ply| ply.mv.to) } else { mv.from };
    let (from, to) = (board.label(origin), board.label(mv.to));
    let piece =
        variant.piece_name(mv.dropped().or(position.piece(origin).map(|piece| piece.kind)).unwrap_or(Kind::PAWN));
    let (king, pawn, cell) = (variant.piece_name(Kind::KING), variant.piece_name(Kind::PAWN), cell_word(session));
    let any = |name| capitalised(&with_article(name));
    match objection {
        Objection::NoPiece => format!("There is no piece on {from}."),
        Objection::NotYours => {
            format!("The {piece} on {from} is not your piece: you play {}.", variant.seat_title(position.turn()))
        }
        Objection::DoesNotMoveSo => format!("{} does not move so: it cannot go from {from} to {to}.", any(piece)),
        Objection::NoSuchMove if variant.places_pawns() => {
            format!("Pawns are placed here, not moved: name one square. {}", example(session))
        }
        Objection::NoSuchMove if mv.is_castling() => format!("There is no castling in {}.", variant.title()),
        Objection::NoSuchMove => format!("{} has no such move. {}", variant.title(), example(session)),
        Objection::OwnPiece => format!("Your own piece stands on {to}."),
        Objection::Blocked if mv.is_castling() => "The way is blocked: a piece stands between king and rook.".into(),
        Objection::Blocked => format!("The way from {from} to {to} is blocked."),
        Objection::KingNotCaptured => format!("{} is never captured.", any(king)),
        Objection::KingAttacked if position.checked_king(position.turn()).is_some() => {
            format!("You are in check, and your {king} would still be attacked.")
        }
        Objection::KingAttacked => format!("Your {king} would be attacked."),
        Objection::ExposesKing(third) => format!(
            "That would let {} attack {}'s king, which could not answer in time.",
            variant.seat_title(position.turn().next(3)),
            variant.seat_title(third)
        ),
        Objection::NothingToCapture => format!("{} moves that way only to capture, and {to} is empty.", any(piece)),
        Objection::CannotCaptureSo => format!("{} moves that way only to an empty {cell}.", any(piece)),
        Objection::PawnHasMoved => format!("Only a {pawn} that has never moved may take two steps."),
        Objection::JesterCapturesNothing => format!("A jester captures nothing: it moves to an empty {cell}."),
        Objection::JesterNeedsTwoAttackers => {
            "A jester needs two attackers: it can be taken only while both of its rivals attack it.".into()
        }
        Objection::KingTakesJester => "A king cannot take a jester, since the taker leaves the board too.".into(),
        Objection::CastlingRightLost => "You cannot castle that way: the king or that rook has moved.".into(),
        Objection::CastlingThroughAttack => format!("A king cannot castle from, over or onto an attacked {cell}."),
        Objection::ChooseSideFirst => "Black first chooses a side: play keep, or turn to turn the board.".into(),
        Objection::SideChosen => "The sides have been chosen. Move a pawn.".into(),
        Objection::FirstMoveCapture => "There is no capture on a player's first move.".into(),
        Objection::UnmovedPawnCapture => "There is no capture on a pawn's first move.".into(),
        Objection::NotByColour(colour) => format!(
            "The pawn on {from} stands on {}, so it moves as a {} and cannot reach {to}.",
            colour.name(),
            colour.moves_as()
        ),
        Objection::StopsAt(colour) => {
            format!("From {from} a pawn goes no further than the first {} square on its way.", colour.name())
        }
        Objection::NotOnFarRow => "A pawn enters a camp only from the far row.".into(),
        Objection::NotInHand => format!("You have no {piece} in your hand."),
        Objection::DeadDrop => format!("{} on {to} could never move, so it cannot be dropped there.", any(piece)),
        Objection::NoPawnDropThere => format!("{} cannot be dropped on {to} in this game.", any(pawn)),
        Objection::SecondPawnOnFile => format!("You have an unpromoted {pawn} on the file of {to} already."),
        Objection::PawnDropMate => format!("{} may be dropped with check, but not with checkmate.", any(pawn)),
        Objection::Occupied if mv.dropped().is_some() => {
            format!("A piece is dropped on an empty {cell}, and {to} is not.")
        }
        Objection::Occupied => format!("There is a pawn on {to} already."),
        Objection::LeavesNoReply => {
            format!("A pawn on {to} would have no empty square to reach, and you must leave one.")
        }
    }
}
