//! Why a hosted game refuses a command.

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
pub enum Refusal {
    NotStarted,
    PutAside,
    Finished,
    /// The mover's time has run out, though the result has yet to be recorded.
    TimeIsUp,

    LobbyClosed,
    AlreadySeated,
    SeatTaken,

    OutOfGame,
    /// It is the turn of the side with this name.
    NotYourTurn(String),
    IllegalMove,
    /// Touch-move binds the player to the piece on the cell with this label.
    Touched(String),
    NoHints,
    NoPlans,
    NothingToPlan,
    TooManyPlans(usize),

    ComputerPlaysOn,
    NothingToTakeBack,
    NoTakebacks,
    AlreadyAgreed,
    OtherTakeback,
    OfferLapsed,
    TooManyOffers(u8),
    NoTimeToGive,

    ConsequenceChanged,
    CannotClaim,

    AlreadyEnded,
    /// A moderator named a winner who is out of the game.
    CannotWin,
    CannotVoid,
    CannotMove,
}

pub(super) type Result<T = ()> = std::result::Result<T, Refusal>;

/// Refuses unless a condition holds.
pub(super) fn require(condition: bool, refusal: Refusal) -> Result {
    if condition { Ok(()) } else { Err(refusal) }
}
