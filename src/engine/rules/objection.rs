//! Why a move is illegal.

use super::{Colour, Seat};

/// The rule that an attempt breaks. `text` puts it into the game's own words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    NoPiece,
    NotYours,
    DoesNotMoveSo,
    /// The game has no move of this kind at all.
    NoSuchMove,
    OwnPiece,
    Blocked,
    KingNotCaptured,
    KingAttacked,
    /// It would open a line from the next player to this seat's king.
    ExposesKing(Seat),
    NothingToCapture,
    /// The piece goes that way only to an empty cell.
    CannotCaptureSo,
    PawnHasMoved,
    /// Only a piece that has not moved has that move.
    HasMoved,
    /// The piece has that move only from a zone.
    NotFromThere,
    /// The same, only to one.
    NotToThere,
    MustCapture,
    GivesCheck,
    JesterCapturesNothing,
    JesterNeedsTwoAttackers,
    KingTakesJester,
    CastlingRightLost,
    CastlingThroughAttack,
    ChooseSideFirst,
    SideChosen,
    FirstMoveCapture,
    UnmovedPawnCapture,
    /// The pawn stands on this colour, which does not move so.
    NotByColour(Colour),
    /// A slide ends at the first square of its own colour.
    StopsAt(Colour),
    NotOnFarRow,
    Occupied,
    LeavesNoReply,
    NotInHand,
    /// A piece dropped there could never move.
    DeadDrop,
    /// The game allows no such piece to be dropped on that cell.
    NoDropThere,
    SecondPawnOnFile,
    PawnDropMate,
}
