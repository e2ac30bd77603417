//! Which rule a move breaks.

use super::dialect::styled;
use super::fluent::say;
use super::prose::title;
use crate::engine::board::Tiling;
use crate::engine::rules::Objection;
use crate::engine::{Act, Game, Kind, Move, Session};
use crate::language::Language;

/// What a sentence is told of the board's cells, since a triangle or a hexagon is no square.
pub fn shape(session: &Session) -> &'static str {
    if session.board().tiling() == Tiling::Squares { "square" } else { "cell" }
}

/// `with_example` adds how a move is written, for someone who has not begun to find one.
pub fn objection(
    language: Language,
    session: &Session,
    mv: Move,
    objection: Objection,
    with_example: impl FnOnce(String) -> String,
) -> String {
    let (position, board, variant) = (session.position(), session.board(), session.variant());
    // A placement is judged from the pawn that was placed last.
    let origin = if mv.act == Act::Place { session.plies().last().map_or(mv.from, |ply| ply.mv.to) } else { mv.from };
    let (from, to, shape) = (board.label(origin), board.label(mv.to), shape(session));
    let piece = mv.dropped().map_or_else(|| session.name_of(position.piece(origin)), |kind| variant.piece_name(kind));
    let (king, pawn) = (variant.piece_name(Kind::KING), variant.piece_name(Kind::PAWN));
    match objection {
        Objection::NoPiece => say!(language, "illegal-no-piece", from),
        Objection::NotYours => {
            say!(language, "illegal-not-yours", piece, from, side = variant.seat_name(position.turn()))
        }
        Objection::DoesNotMoveSo => say!(language, "illegal-does-not-move-so", piece, from, to),
        Objection::NoSuchMove if variant.places_pawns() => with_example(say!(language, "illegal-pawns-are-placed")),
        Objection::NoSuchMove if mv.is_castling() => {
            say!(language, "illegal-no-castling", game = title(language, variant))
        }
        Objection::NoSuchMove => with_example(say!(language, "illegal-no-such-move", game = title(language, variant))),
        Objection::OwnPiece => say!(language, "illegal-own-piece", to),
        Objection::Blocked if mv.is_castling() => say!(language, "illegal-castling-blocked"),
        Objection::Blocked => say!(language, "illegal-blocked", from, to),
        Objection::KingNotCaptured => say!(language, "illegal-king-not-captured", king),
        Objection::KingAttacked if position.checked_king(position.turn()).is_some() => {
            say!(language, "illegal-still-in-check", king)
        }
        Objection::KingAttacked => say!(language, "illegal-king-attacked", king),
        Objection::ExposesKing(third) => {
            let (side, third) = (variant.seat_name(position.turn().next(3)), variant.seat_name(third));
            say!(language, "illegal-exposes-king", side, third)
        }
        Objection::NothingToCapture => say!(language, "illegal-nothing-to-capture", piece, to),
        Objection::CannotCaptureSo => say!(language, "illegal-cannot-capture-so", piece, shape),
        Objection::PawnHasMoved => say!(language, "illegal-pawn-has-moved", pawn),
        Objection::HasMoved => say!(language, "illegal-has-moved", piece),
        Objection::NotFromThere => say!(language, "illegal-not-from-there", piece, from),
        Objection::NotToThere => say!(language, "illegal-not-to-there", piece, to),
        Objection::MustCapture => {
            let capture = session.legal().first().map(|&mv| styled(language, session, mv)).unwrap_or_default();
            say!(language, "illegal-must-capture", capture)
        }
        Objection::GivesCheck => say!(language, "illegal-gives-check"),
        Objection::JesterCapturesNothing => say!(language, "illegal-jester-captures-nothing", shape),
        Objection::JesterNeedsTwoAttackers => say!(language, "illegal-jester-needs-two"),
        Objection::KingTakesJester => say!(language, "illegal-king-takes-jester"),
        Objection::CastlingRightLost => say!(language, "illegal-castling-right-lost"),
        Objection::CastlingThroughAttack => say!(language, "illegal-castling-through-attack", shape),
        Objection::ChooseSideFirst => say!(language, "illegal-choose-side-first"),
        Objection::SideChosen => say!(language, "illegal-side-chosen"),
        Objection::FirstMoveCapture => say!(language, "illegal-first-move-capture"),
        Objection::UnmovedPawnCapture => say!(language, "illegal-unmoved-pawn-capture"),
        Objection::NotByColour(colour) => {
            say!(language, "illegal-not-by-colour", from, to, colour = colour.name(), piece = colour.moves_as())
        }
        Objection::StopsAt(colour) => say!(language, "illegal-stops-at", from, colour = colour.name()),
        Objection::NotOnFarRow => say!(language, "illegal-not-on-far-row"),
        Objection::NotInHand => say!(language, "illegal-not-in-hand", piece),
        Objection::DeadDrop => say!(language, "illegal-dead-drop", piece, to),
        Objection::NoDropThere => say!(language, "illegal-no-drop-there", piece, to),
        Objection::SecondPawnOnFile => say!(language, "illegal-second-pawn-on-file", pawn, to),
        Objection::PawnDropMate => say!(language, "illegal-pawn-drop-mate", pawn),
        Objection::Occupied if mv.dropped().is_some() => say!(language, "illegal-drop-on-piece", shape, to),
        Objection::Occupied => say!(language, "illegal-occupied", to),
        Objection::LeavesNoReply => say!(language, "illegal-leaves-no-reply", to),
    }
}
