//! What moderators see.

use crate::discord::markdown;
use crate::discord::message::Message;
use crate::game::{ChannelId, HostedGame, RoleId};
use crate::host::DEFAULT_GAME_CAP;
use crate::store::{Action, LogEntry, Server, Setting};
use crate::text::{self, english};

pub fn overview(server: &Server, aside: &[HostedGame]) -> Message {
    let channel = |channel: &ChannelId| format!("<#{channel}>");
    let channels = english::list(server.game_channels.iter().map(channel));
    let mut lines = vec![
        "**This server's settings**".to_owned(),
        format!("- `channel`: games start in {}", if channels.is_empty() { "any channel" } else { &channels }),
        format!("- `role` needed to play: {}", role(server.player_role)),
        format!("- `clock`: {}", text::time_control(server.time_control.unwrap_or_default())),
        format!("- `threads`: {}", if server.always_threads { "for every game" } else { "when a channel is busy" }),
        format!(
            "- `cap`: {} for each person",
            english::count(server.game_cap.unwrap_or(DEFAULT_GAME_CAP).into(), "game")
        ),
        format!("- `lobby-role`: {}", role(server.lobby_role)),
        format!("- `results`: {}", server.results_channel.as_ref().map_or("no channel".to_owned(), channel)),
    ];
    lines.extend(
        (!aside.is_empty())
            .then(|| "**Put aside, or in a channel where I can't post.** `/admin move` brings one to the channel in which you use it.".to_owned()),
    );
    let line = |game: &HostedGame| {
        format!(
            "- Game {} · {} · {}",
            game.id(),
            markdown::title(game.variant()),
            english::list(game.occupants().map(markdown::occupant))
        )
    };
    Message::lines(lines.into_iter().chain(aside.iter().map(line)))
}

/// What follows "you", or a moderator's name.
pub fn action(entry: &LogEntry) -> String {
    let target = entry.target.as_ref().map(markdown::name).unwrap_or_default();
    match &entry.action {
        Action::Set(setting) => changed(*setting),
        Action::Barred => format!("barred {target}"),
        Action::Unbarred => format!("lifted the bar on {target}"),
        Action::CalledOff(id) => format!("ended game {id} with no result"),
        Action::Drew(id) => format!("ended game {id} as a draw"),
        Action::Awarded(id, side) => format!("ended game {id} as a win for {}", english::capitalised(side)),
        Action::Voided(id) => format!("voided game {id}"),
        Action::Moved(id, channel) => format!("moved game {id} to <#{channel}>"),
        Action::CancelledTournament(channel) => format!("called off the tournament in <#{channel}>"),
        Action::AddedGame(id) => format!("added the game `{id}`"),
        Action::UpdatedGame(id) => format!("updated the game `{id}`"),
        Action::RetiredGame(id) => format!("retired the game `{id}`"),
        Action::Recorded(words) => format!("{words} {target}").trim_end().to_owned(),
    }
}

fn changed(setting: Setting) -> String {
    match setting {
        Setting::GameChannel(channel, true) => format!("added <#{channel}> as a channel for games"),
        Setting::GameChannel(channel, false) => format!("removed <#{channel}> as a channel for games"),
        Setting::PlayerRole(needed) => format!("set the role needed to play to {}", role(needed)),
        Setting::TimeControl(control) => format!("set the default clock to {}", text::time_control(control)),
        Setting::AlwaysThreads(true) => "gave every new game a thread of its own".to_owned(),
        Setting::AlwaysThreads(false) => "set new games to get a thread only when their channel is busy".to_owned(),
        Setting::GameCap(cap) => format!("set the cap on games for each person to {cap}"),
        Setting::LobbyRole(called) => format!("set the role that is pinged for new lobbies to {}", role(called)),
        Setting::ResultsChannel(Some(channel)) => format!("set the results channel to <#{channel}>"),
        Setting::ResultsChannel(None) => "stopped the posting of results".to_owned(),
    }
}

fn role(role: Option<RoleId>) -> String {
    role.map_or("none".to_owned(), |role| format!("<@&{role}>"))
}

pub fn done(entry: &LogEntry) -> Message {
    Message::new(format!("Done: you {}.", action(entry)))
}

pub fn log(entries: &[LogEntry]) -> Message {
    if entries.is_empty() {
        return Message::new("No moderator has done anything here yet.");
    }
    Message::lines(
        entries.iter().map(|entry| {
            format!("- {} {} {}", markdown::relative(entry.at), markdown::name(&entry.actor), action(entry))
        }),
    )
}
