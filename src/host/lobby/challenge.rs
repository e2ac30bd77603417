//! What someone asks for when they start a game.

use crate::engine::{Level, Seat, Session, Variant};
use crate::game::{Terms, TimeControl};
use crate::host::{Caller, Member, Refusal, Result, Unrated, require, require_within_limit};
use crate::store::Server;

/// Who can take the open seats, and where the game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Openness {
    /// People in the caller's server.
    Here,
    /// Anyone, by direct message.
    Anywhere,
    /// Whoever has its invitation code, by direct message.
    ByCode,
}

#[derive(Clone, Debug)]
pub struct Challenge {
    pub variant: Variant,
    pub reach: Openness,
    pub invited: Vec<Member>,
    /// Fills the seats that are left.
    pub computer: Option<Level>,
    pub side: Option<String>,
    pub time_control: Option<TimeControl>,
    pub rated: Option<bool>,
    pub layout: Option<String>,
    /// The position to start from.
    pub fen: Option<String>,
    pub thread: bool,
    pub touch: bool,
}

impl Challenge {
    /// An open lobby on the usual terms.
    pub fn open(variant: Variant) -> Self {
        Self {
            variant,
            reach: Openness::Here,
            invited: Vec::new(),
            computer: None,
            side: None,
            time_control: None,
            rated: None,
            layout: None,
            fen: None,
            thread: false,
            touch: false,
        }
    }

    /// The caller as the game will know them.
    pub fn challenger(&self, caller: &Caller) -> Result<Caller> {
        if self.reach == Openness::Here {
            return Ok(caller.clone());
        }
        require(self.invited.is_empty() && self.computer.is_none(), Refusal::SeatsNotOpen)?;
        // A board that someone has made up could spell anything.
        require(self.variant.is_hosted() && self.layout.is_none() && self.fen.is_none(), Refusal::StaysOnServer)?;
        Ok(caller.anywhere())
    }

    /// The game before its first move. `deal` chooses a layout, if it needs one and none is given.
    pub(super) fn start(&self, deal: u64) -> Result<Session> {
        let start = |setup| Session::new(&self.variant, setup);
        let session = match (&self.fen, &self.layout) {
            (Some(_), Some(_)) => Err(Refusal::FenAndLayout),
            (Some(fen), None) => self.variant.read_fen(fen).and_then(start).map_err(Refusal::BadFen),
            (None, Some(layout)) => self.variant.read_layout(layout).and_then(start).map_err(Refusal::BadLayout),
            (None, None) => Ok(Session::dealt(&self.variant, deal)),
        }?;
        require(session.outcome().is_none(), Refusal::PositionOver)?;
        require_within_limit(&session)?;
        Ok(session)
    }

    /// `seats` are those in play.
    pub(super) fn check(&self, caller: &Caller, seats: usize) -> Result<()> {
        let invited = &self.invited;
        require(invited.iter().all(|member| member.user != caller.user), Refusal::ChallengedSelf)?;
        require(invited.iter().all(|member| !member.is_bot), Refusal::ChallengedBot)?;
        require(!matches!(&invited[..], [a, b] if a.user == b.user), Refusal::ChallengedTwice)?;
        require(invited.len() < seats, Refusal::TooManyInvited(self.variant.clone()))?;
        require(self.computer.is_none() || invited.len() + 1 < seats, Refusal::NoSeatForComputer)?;
        require(caller.place.server().is_some() || invited.is_empty(), Refusal::ComputerOnly)?;
        require(!self.touch || self.variant.has_touch_rule(), Refusal::NoTouch)
    }

    pub(super) fn terms(&self, server: &Server) -> Result<Terms> {
        let reasons = [
            self.computer.is_some().then_some(Unrated::Computer),
            self.layout.is_some().then_some(Unrated::ChosenLayout),
            self.fen.is_some().then_some(Unrated::ChosenPosition),
            (self.side.is_some() && self.variant.is_first_player_win()).then_some(Unrated::ChosenSide),
        ];
        let unrated = reasons.into_iter().flatten().next();
        if let (Some(why), Some(true)) = (unrated, self.rated) {
            return Err(Refusal::CannotBeRated(why).into());
        }
        Ok(Terms {
            time_control: self.time_control.or(server.time_control).unwrap_or_default(),
            rated: self.rated.unwrap_or(unrated.is_none()),
            touch: self.touch,
            no_takebacks: false,
            seats_shown: self.side.is_some(),
            layout_chosen: self.layout.is_some() || self.fen.is_some(),
        })
    }

    /// Which of the seats in play the caller has chosen.
    pub(super) fn side(&self, in_play: &[Seat]) -> Result<Option<usize>> {
        let find = |name: &String| in_play.iter().position(|&seat| self.variant.seat_named(name) == Some(seat));
        let found = self.side.as_ref().map(|name| find(name).ok_or_else(|| Refusal::NoSuchSide(self.variant.clone())));
        Ok(found.transpose()?)
    }
}
