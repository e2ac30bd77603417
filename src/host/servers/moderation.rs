//! What moderators can do. Each action is checked here, and logged with who did it.

use crate::game::{self, Command, GameId, HostedGame, Moment, Place, Ruling, State};
use crate::host::{
    Caller, Change, Host, Member, Query, Refusal, Result, Sight, Transaction, Viewpoint, require, sight,
};
use crate::store::{DigestPlan, LogEntry, ModeratorAction, Server, Setting};

const ENTRIES_LISTED: usize = 10;
const STRANDED_LISTED: usize = 10;

/// How a moderator asks for a game to end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Decision {
    NoResult,
    Draw,
    /// For the side with this name.
    Win(String),
}

impl Host {
    /// A damaged game can be ended too, with no result, and then there is nothing to announce.
    pub async fn end_game(
        &self,
        by: &impl Viewpoint,
        id: Option<GameId>,
        decision: Decision,
    ) -> Result<(LogEntry, Option<Change>)> {
        self.moderate(by, id, move |tx, caller, id| tx.end_game(caller, id, decision)).await
    }

    /// Takes a finished game out of the ratings, the records and its series. Its moves stay.
    pub async fn void_game(&self, by: &impl Viewpoint, id: GameId) -> Result<LogEntry> {
        let void = |tx: &mut Transaction<'_>, caller: &Caller, id| {
            tx.apply(tx.game_in_server(caller, id)?, Command::Void)?;
            tx.log(caller, ModeratorAction::Voided(id), None)
        };
        self.moderate(by, Some(id), void).await
    }

    /// Brings a game to the caller's channel.
    pub async fn move_game(&self, by: &impl Viewpoint, id: GameId) -> Result<Change> {
        let bring = |tx: &mut Transaction<'_>, caller: &Caller, id| {
            let (game, channel) = (tx.game_in_server(caller, id)?, caller.channel()?);
            require(tx.db.game_in(channel)?.is_none() && game.state() != State::Lobby, game::Refusal::CannotMove)?;
            caller.check_can_host()?;
            tx.log(caller, ModeratorAction::Moved(id, channel), None)?;
            tx.apply(game, Command::MoveTo(caller.place))
        };
        self.moderate(by, Some(id), bring).await
    }

    /// For a moderator: the server's settings, and its games that were put aside or cannot be posted.
    pub async fn overview(&self, viewpoint: &impl Viewpoint) -> Result<(Server, Vec<HostedGame>)> {
        let id = viewpoint.caller().moderated_server()?;
        let read = move |query: &Query<'_>| {
            Ok((query.db.server(id)?, query.sound_games(query.db.stranded_games(id, STRANDED_LISTED)?)?))
        };
        let ((server, aside), mut visible) = (self.read(read).await?, Vec::new());
        for game in aside {
            visible.extend(may_moderate(viewpoint, game.place()).await.then_some(game));
        }
        Ok((server, visible))
    }

    /// Runs a moderator's use case on the game with this id, or this channel's.
    async fn moderate<T: Send + 'static>(
        &self,
        viewpoint: &impl Viewpoint,
        id: Option<GameId>,
        work: impl FnOnce(&mut Transaction<'_>, &Caller, GameId) -> Result<T> + Clone + Send + 'static,
    ) -> Result<T> {
        viewpoint.caller().moderated_server()?;
        let find = move |query: &Query<'_>, caller: &Caller| {
            query.outline_in_server(caller, id.map_or_else(|| query.id_here(caller), Ok)?)
        };
        let game = self.read_for(viewpoint.caller(), find).await?;
        require(may_moderate(viewpoint, game.place).await, Refusal::NoSuchGame)?;
        self.write_for(viewpoint.caller(), move |tx, caller| work(tx, caller, game.id)).await
    }
}

impl Query<'_> {
    pub fn admin_log(&self, caller: &Caller) -> Result<Vec<LogEntry>> {
        Ok(self.db.log_entries(caller.moderated_server()?, ENTRIES_LISTED)?)
    }
}

impl Transaction<'_> {
    pub fn configure(&self, caller: &Caller, setting: Setting) -> Result<LogEntry> {
        let id = caller.moderated_server()?;
        let entry = self.log(caller, ModeratorAction::Set(setting), None)?;
        self.db.save_server(id, &with_setting(self.db.server(id)?, setting, self.now))?;
        Ok(entry)
    }

    /// Bars someone from starting or joining anything here, or lifts the bar. Their live games go on.
    pub fn set_barred(&self, caller: &Caller, member: &Member, barred: bool) -> Result<LogEntry> {
        let server = caller.moderated_server()?;
        let target = self.db.enrol(member.user, &member.names, server.into())?;
        self.db.set_barred(server, member.user, barred)?;
        self.log(caller, if barred { ModeratorAction::Barred } else { ModeratorAction::Unbarred }, Some(target))
    }

    fn end_game(&mut self, caller: &Caller, id: GameId, decision: Decision) -> Result<(LogEntry, Option<Change>)> {
        if decision == Decision::NoResult && self.sound_game(id)?.is_none() {
            let outline = self.outline_in_server(caller, id)?;
            require(!outline.has_ended, game::Refusal::AlreadyEnded)?;
            self.discard(&outline)?;
            return Ok((self.log(caller, ModeratorAction::CalledOff(id), None)?, None));
        }
        let game = self.game_in_server(caller, id)?;
        let (ruling, action) = match decision {
            Decision::NoResult => (Ruling::NoResult, ModeratorAction::CalledOff(id)),
            Decision::Draw => (Ruling::Draw, ModeratorAction::Drew(id)),
            Decision::Win(side) => {
                let seat =
                    game.variant().seat_named(&side).ok_or_else(|| Refusal::NoSuchSide(game.variant().clone()))?;
                (Ruling::Win(seat), ModeratorAction::Awarded(id, side))
            }
        };
        let change = self.apply(game, Command::Adjudicate(ruling))?;
        Ok((self.log(caller, action, None)?, Some(change)))
    }
}

fn with_setting(mut server: Server, setting: Setting, now: Moment) -> Server {
    match setting {
        Setting::GameChannel(channel, allowed) => {
            server.game_channels.retain(|&other| other != channel);
            server.game_channels.extend(allowed.then_some(channel));
        }
        Setting::PlayerRole(role) => server.player_role = role,
        Setting::TimeControl(control) => server.time_control = Some(control),
        Setting::AlwaysThreads(always) => server.always_threads = always,
        Setting::GameCap(cap) => server.game_cap = Some(cap),
        Setting::LobbyRole(role) => server.lobby_role = role,
        Setting::ResultsChannel(channel) => server.results_channel = channel,
        Setting::DigestChannel(channel) => {
            let due_at = server.digest.map_or(now, |plan| plan.due_at);
            server.digest = channel.map(|channel| DigestPlan { channel, due_at });
        }
        Setting::Language(language) => server.language = Some(language),
    }
    server
}

/// A moderator also reaches the games whose channel is lost.
async fn may_moderate(viewpoint: &impl Viewpoint, place: Place) -> bool {
    sight(viewpoint, place).await != Sight::Hidden
}
