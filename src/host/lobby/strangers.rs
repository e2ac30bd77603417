//! Who may meet by direct message: invitation codes, and blocks.

use crate::engine::Seat;
use crate::game::{Community, GameId, HostedGame, Occupant, State, UserId};
use crate::host::{Caller, Change, Query, Refusal, Result, Transaction, require};

/// None of these is easily taken for another, and without vowels they spell nothing.
const CODE_LETTERS: &[u8] = b"23456789BCDFGHJKMNPQRSTVWXZ";
const CODE_LENGTH: usize = 10;

impl Query<'_> {
    /// Whether someone could take a seat in a lobby without being invited, if they can see it.
    pub(super) fn is_open_to(&self, lobby: &HostedGame, user: UserId) -> Result<bool> {
        let is_new = lobby.seat_of(user).is_none();
        Ok(is_new && self.db.invitation_code(lobby.id())?.is_none() && !self.is_blocked(lobby, user)?)
    }

    /// Those of these lobbies that the caller could join, if they can see them.
    pub(super) fn open_to(&self, caller: &Caller, ids: Vec<GameId>) -> Result<Vec<HostedGame>> {
        let mut open = Vec::new();
        for lobby in self.sound_games(ids)? {
            let is_open = lobby.check_lobby(self.now).is_ok() && self.is_open_to(&lobby, caller.user)?;
            open.extend(is_open.then_some(lobby));
        }
        Ok(open)
    }

    /// Whether it is a game by direct message, and someone and one of its players have blocked each other, either way.
    pub(super) fn is_blocked(&self, game: &HostedGame, user: UserId) -> Result<bool> {
        if !game.place().is_anywhere() {
            return Ok(false);
        }
        let own = self.db.find_player(user, Community::Direct)?;
        for rival in game.occupants().filter_map(Occupant::player) {
            let is_shunned =
                own.as_ref().zip(rival.user).map_or(Ok(false), |(own, it)| self.db.has_blocked(own.id, it))?;
            if is_shunned || self.db.has_blocked(rival.id, user)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl Transaction<'_> {
    /// Keeps a lobby that is about to be opened for those who have its code.
    pub(super) fn make_code(&self, id: GameId) -> Result<()> {
        let random = getrandom::u64().map_err(|_| Refusal::Unrecognised)?;
        let digits = std::iter::successors(Some(random), |rest| Some(rest / CODE_LETTERS.len() as u64));
        let letters = digits.map(|rest| char::from(CODE_LETTERS[(rest % CODE_LETTERS.len() as u64) as usize]));
        Ok(self.db.add_invitation(id, &letters.take(CODE_LENGTH).collect::<String>())?)
    }

    /// Takes a seat in the lobby that has this code. Someone who is blocked is not told so.
    pub fn redeem(&mut self, caller: &Caller, code: &str) -> Result<Change> {
        let code: String = code.chars().filter(char::is_ascii_alphanumeric).collect();
        let id = self.db.game_with_code(&code.to_ascii_uppercase())?.ok_or(Refusal::NoSuchCode)?;
        let lobby = self.game(id)?.ok_or(Refusal::NoSuchCode)?;
        require(lobby.check_lobby(self.now).is_ok() && !self.is_blocked(&lobby, caller.user)?, Refusal::NoSuchCode)?;
        self.take_seat(caller, lobby, None)
    }

    /// Keeps the caller and a rival of theirs from meeting again by direct message. A game that has begun goes on.
    pub fn block(&self, caller: &Caller, id: GameId, seat: Seat) -> Result<()> {
        let game = self.game_in_server(caller, id)?;
        require(game.place().is_anywhere() && game.state() != State::Lobby, Refusal::Unrecognised)?;
        let rival = game.occupant(seat).user().filter(|&rival| rival != caller.user).ok_or(Refusal::RivalGone)?;
        Ok(self.db.block(self.enrol(&caller.anywhere())?.id, rival)?)
    }

    pub fn lift_blocks(&self, caller: &Caller) -> Result<()> {
        self.known(caller)?.map_or(Ok(()), |player| Ok(self.db.lift_blocks(player.id)?))
    }
}
