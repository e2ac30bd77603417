//! Games by direct message: who may meet, who hears of what, and which of several games a command means.

use super::caller::Caller;
use super::finding::Target;
use super::job::{Announcement, Change, DirectMessage};
use super::leases::Lease;
use super::refusal::{Refusal, Result, require};
use super::transaction::{Query, Transaction};
use crate::engine::rules::{Seat, Variant};
use crate::game::{Command, Community, Event, GameId, HostedGame, Occupant, PlayerId, State, UserId};
use crate::store::{JobKind, Subject};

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

    /// The unfinished games in the caller's direct messages: the live ones or, if there are none, the newest lobby.
    fn direct_games(&self, caller: &Caller) -> Result<Vec<GameId>> {
        let Some(player) = self.known(caller)?.filter(|_| caller.place.is_direct()) else { return Ok(Vec::new()) };
        let live = self.db.direct_games_of(player.id, State::Live)?;
        Ok(if live.is_empty() { Vec::from_iter(self.db.direct_games_of(player.id, State::Lobby)?.pop()) } else { live })
    }

    /// The one unfinished game in the caller's direct messages, if that is where they are. It never guesses.
    pub(super) fn only_direct_game(&self, caller: &Caller) -> Result<Option<GameId>> {
        match &self.direct_games(caller)?[..] {
            several @ [_, _, ..] => Err(Refusal::WhichGame(self.sound_games(several.to_vec())?, None).into()),
            one => Ok(one.first().copied()),
        }
    }

    /// Where several games share a direct message, a move is for the one in which it is the caller's turn.
    pub(super) fn game_to_move_in(&self, caller: &Caller, target: Target, typed: Option<&str>) -> Result<Target> {
        let ids = if target == Target::Here { self.direct_games(caller)? } else { Vec::new() };
        if ids.len() < 2 {
            return Ok(target);
        }
        let waiting: Vec<HostedGame> =
            self.sound_games(ids)?.into_iter().filter(|it| it.waits_for(caller.user)).collect();
        match &waiting[..] {
            [] => Err(Refusal::NoTurnInAnyGame.into()),
            [game] => Ok(Target::Game(game.id())),
            _ => Err(Refusal::WhichGame(waiting, typed.map(str::to_owned)).into()),
        }
    }

    /// One person's copy of an announcement, unless they have been forgotten.
    pub(super) fn direct_message(&self, announcement: Announcement, reader: PlayerId) -> Result<Option<DirectMessage>> {
        let (game, reader) = (&announcement.game, self.db.player(reader, Community::Direct)?);
        let Some(user) = reader.user else { return Ok(None) };
        let rating = |occupant: &Occupant| {
            let Some(player) = occupant.player() else { return Ok(None) };
            Ok(Some(self.db.rating((game.place().community(), game.variant()), player.id, None)?.unwrap_or_default()))
        };
        let (ratings, code) =
            (game.occupants().map(rating).collect::<Result<_>>()?, self.db.invitation_code(game.id())?);
        let announcement = Announcement { language: reader.settings.spoken(), ..announcement };
        Ok(Some(DirectMessage { announcement, user, settings: reader.settings, ratings, code }))
    }
}

impl Transaction<'_> {
    /// Queues a message for each player whom it concerns. The lease is on the copy for whoever is acting.
    pub(super) fn queue_for_each(
        &mut self,
        game: &HostedGame,
        kind: JobKind,
        event: Option<Event>,
    ) -> Result<Option<Lease>> {
        let mut own = None;
        for seat in game.seats() {
            let Some(player) = game.occupant(seat).player().filter(|player| player.user.is_some()) else { continue };
            let is_actor = player.user == self.actor;
            if event.map_or(is_actor, |event| concerns(game, seat, event)) {
                let lease = self.queue_for(Subject::Recipient(game.id(), player.id), kind, event, None)?;
                own = own.or(is_actor.then_some(lease));
            }
        }
        Ok(own)
    }

    /// A player whose direct messages are closed leaves a lobby. A live game goes on, or closing them would stop a clock.
    pub(super) fn lose_reader(&mut self, game: HostedGame, reader: PlayerId) -> Result<()> {
        match game.seat_of_player(reader).filter(|_| game.check_lobby(self.now).is_ok()) {
            Some(seat) => self.apply(game, Command::Decline { seat }).map(drop),
            None => Ok(self.db.save_game(&game)?),
        }
    }

    /// Keeps a lobby that is about to be opened for those who have its code.
    pub(super) fn make_code(&self, id: GameId) -> Result<()> {
        let random = getrandom::u64().map_err(|_| Refusal::Unrecognised)?;
        let digits = std::iter::successors(Some(random), |rest| Some(rest / CODE_LETTERS.len() as u64));
        let letters = digits.map(|rest| char::from(CODE_LETTERS[(rest % CODE_LETTERS.len() as u64) as usize]));
        Ok(self.db.add_invitation(id, &letters.take(CODE_LENGTH).collect::<String>())?)
    }

    /// Takes a seat in the lobby that has this code. Someone who is blocked is not told so.
    pub fn redeem(&mut self, caller: &Caller, variant: &Variant, code: &str) -> Result<Change> {
        let code: String = code.chars().filter(char::is_ascii_alphanumeric).collect();
        let id = self.db.game_with_code(&code.to_ascii_uppercase())?.ok_or(Refusal::NoSuchCode)?;
        let lobby = self.game(id)?.ok_or(Refusal::NoSuchCode)?;
        require(lobby.check_lobby(self.now).is_ok() && !self.is_blocked(&lobby, caller.user)?, Refusal::NoSuchCode)?;
        require(lobby.variant().id() == variant.id(), Refusal::CodeOfOtherGame(lobby.variant().clone()))?;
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

fn concerns(game: &HostedGame, seat: Seat, event: Event) -> bool {
    match event {
        Event::ReminderDue if game.deadline().is_some() => game.to_move() == Some(seat),
        Event::Resigned { seat: leaver } | Event::TimedOut { seat: leaver } if leaver == seat => true,
        // Whoever has left hears no more until the end.
        _ => game.has_ended() || game.occupant(seat).departure().is_none(),
    }
}
