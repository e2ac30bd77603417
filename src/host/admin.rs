//! What moderators can do. Each action is checked here, and logged with who did it.

use super::refusal::require;
use super::{Caller, Clock, Desk, Guest, Post, Refusal, Result};
use crate::rules::Reason;
use crate::store::{ChannelId, Closing, Game, GameId, LogEntry, News, Player, RoleId, Server, ServerId, State};

const LISTED: usize = 10;

#[derive(Clone, Copy, Debug)]
pub enum Setting {
    /// Whether games may start in a channel. While none is allowed, all are.
    GameChannel(ChannelId, bool),
    PlayerRole(Option<RoleId>),
    Clock(Clock),
    AlwaysThreads(bool),
    GameCap(u32),
    LobbyRole(Option<RoleId>),
    ResultsChannel(Option<ChannelId>),
}

/// How a moderator ends a game.
#[derive(Clone, Debug)]
pub enum Ruling {
    NoResult,
    Draw,
    /// For the seat with this name.
    Win(String),
}

impl Setting {
    /// Changes a server's settings, and says what was done.
    fn apply(self, server: &mut Server) -> String {
        let role = |role: Option<RoleId>| role.map_or("none".to_owned(), |role| format!("<@&{role}>"));
        match self {
            Self::GameChannel(channel, allowed) => {
                server.game_channels.retain(|&other| other != channel);
                server.game_channels.extend(allowed.then_some(channel));
                format!("{} <#{channel}> as a channel for games", if allowed { "added" } else { "removed" })
            }
            Self::PlayerRole(needed) => {
                server.player_role = needed;
                format!("set the role needed to play to {}", role(needed))
            }
            Self::Clock(clock) => {
                server.clock = Some(clock);
                format!("set the default clock to {clock}")
            }
            Self::AlwaysThreads(always) => {
                server.always_threads = always;
                format!("turned a thread for every game {}", if always { "on" } else { "off" })
            }
            Self::GameCap(cap) => {
                server.game_cap = Some(cap);
                format!("set the cap on games for each person to {cap}")
            }
            Self::LobbyRole(called) => {
                server.lobby_role = called;
                format!("set the role that is pinged for new lobbies to {}", role(called))
            }
            Self::ResultsChannel(channel) => {
                server.results_channel = channel;
                format!("set the results channel to {}", channel.map_or("none".to_owned(), |id| format!("<#{id}>")))
            }
        }
    }
}

impl Desk<'_> {
    fn moderated(&self, caller: &Caller) -> Result<ServerId> {
        let server = caller.server()?;
        require(caller.is_moderator, Refusal::NotModerator)?;
        Ok(server)
    }

    pub(super) fn log(&self, caller: &Caller, action: String, target: Option<Player>) -> Result<LogEntry> {
        let (server, entry) = (caller.server()?, LogEntry { at: self.now, actor: self.enrol(caller)?, action, target });
        tracing::info!(%server, by = %caller.user, action = entry.action, "a moderator acted");
        self.db.log(server, &entry)?;
        Ok(entry)
    }

    /// The server's settings, and its games that were put aside.
    pub fn overview(&self, caller: &Caller) -> Result<(Server, Vec<Game>)> {
        let server = self.moderated(caller)?;
        Ok((self.db.server(Some(server))?, self.db.games(self.db.games_aside(server, LISTED)?)?))
    }

    pub fn admin_log(&self, caller: &Caller) -> Result<Vec<LogEntry>> {
        Ok(self.db.log_entries(self.moderated(caller)?, LISTED)?)
    }

    pub fn configure(&self, caller: &Caller, setting: Setting) -> Result<LogEntry> {
        let id = self.moderated(caller)?;
        let mut server = self.db.server(Some(id))?;
        let entry = self.log(caller, setting.apply(&mut server), None)?;
        self.db.save_server(id, &server)?;
        Ok(entry)
    }

    /// Bars someone from starting or joining anything here, or lifts the bar. Their live games go on.
    pub fn set_barred(&self, caller: &Caller, guest: &Guest, barred: bool) -> Result<LogEntry> {
        let server = self.moderated(caller)?;
        let target = self.db.enrol(guest.user, &guest.name, Some(server))?;
        self.db.set_barred(server, guest.user, barred)?;
        self.log(caller, if barred { "barred" } else { "lifted the bar on" }.to_owned(), Some(target))
    }

    /// The game that a moderator means: the one with this id, or this channel's.
    pub fn moderated_game(&self, caller: &Caller, id: Option<GameId>) -> Result<Game> {
        self.moderated(caller)?;
        id.map_or_else(|| self.game_here(caller), |id| self.game_in_server(caller, id))
    }

    pub fn end_game(&mut self, caller: &Caller, id: GameId, ruling: &Ruling) -> Result<Post> {
        let game = self.moderated_game(caller, Some(id))?;
        require(!game.has_ended(), Refusal::AlreadyEnded)?;
        let (variant, session) = (game.variant(), &game.session);
        let outcome = match ruling {
            Ruling::NoResult => None,
            _ if game.state == State::Lobby => return Err(Refusal::NotStarted.into()),
            Ruling::Draw => Some(session.drawn(Reason::Adjudication)),
            Ruling::Win(name) => {
                let seat = variant.seat_named(name).filter(|&seat| session.position().fallen() != Some(seat));
                let seat = seat.ok_or_else(|| Refusal::NoSuchSide(variant.seat_names.join(", ")))?;
                Some(session.awarded(seat, Reason::Adjudication))
            }
        };
        let verdict = match outcome.as_ref().map(|outcome| outcome.winner()) {
            None => "no result".to_owned(),
            Some(None) => "Draw by a moderator's decision".to_owned(),
            Some(Some(winner)) => format!("{} wins by a moderator's decision", variant.seat_title(winner)),
        };
        self.log(caller, format!("ended game {id} ({verdict})"), None)?;
        let since = session.plies().len();
        match outcome {
            Some(outcome) => self.finish(game, outcome, since, News::Settled),
            None => self.close(game, Closing::Moderated),
        }
    }

    /// Takes a finished game out of the ratings and the records. Its moves stay.
    pub fn void_game(&self, caller: &Caller, id: GameId) -> Result<LogEntry> {
        let mut game = self.moderated_game(caller, Some(id))?;
        require(game.state == State::Over && !game.voided, Refusal::CannotVoid)?;
        game.voided = true;
        self.db.save_game(&game)?;
        self.unrate(&game)?;
        self.log(caller, format!("voided game {id}"), None)
    }

    /// Brings a game to the caller's channel.
    pub fn move_game(&mut self, caller: &Caller, id: GameId) -> Result<Post> {
        let game = self.moderated_game(caller, Some(id))?;
        let is_free = self.db.game_in(caller.channel()?)?.is_none();
        require(is_free && matches!(game.state, State::Live | State::Aside), Refusal::CannotMove)?;
        caller.can_host()?;
        self.log(caller, format!("moved game {id} to <#{}>", caller.channel()?), None)?;
        self.resume(game, caller.place)
    }
}
