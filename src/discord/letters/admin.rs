//! What moderators see.

use crate::discord::letter::Letter;
use crate::discord::text;
use crate::host::DEFAULT_GAME_CAP;
use crate::store::{ChannelId, Game, LogEntry, RoleId, Server};
use crate::text::english;

pub fn overview(server: &Server, aside: &[Game]) -> Letter {
    let role = |role: Option<RoleId>| role.map_or("none".to_owned(), |role| format!("<@&{role}>"));
    let channel = |channel: &ChannelId| format!("<#{channel}>");
    let channels = english::list(server.game_channels.iter().map(channel));
    let mut lines = vec![
        "**This server's settings**".to_owned(),
        format!("- `channel`: games start in {}", if channels.is_empty() { "any channel" } else { &channels }),
        format!("- `role` needed to play: {}", role(server.player_role)),
        format!("- `clock`: {}", server.clock.unwrap_or_default()),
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
            .then(|| "**Put aside.** `/admin move` brings one to the channel in which you use it.".to_owned()),
    );
    let line = |game: &Game| {
        format!(
            "- Game {} · {} · {}",
            game.id,
            game.variant().title,
            english::list(game.chairs.iter().map(text::sitter))
        )
    };
    Letter::lines(lines.into_iter().chain(aside.iter().map(line)))
}

fn action(entry: &LogEntry) -> String {
    entry
        .target
        .as_ref()
        .map_or_else(|| entry.action.clone(), |target| format!("{} {}", entry.action, text::name(target)))
}

pub fn done(entry: &LogEntry) -> Letter {
    Letter::new(format!("Done: you {}.", action(entry)))
}

pub fn log(entries: &[LogEntry]) -> Letter {
    if entries.is_empty() {
        return Letter::new("No moderator has done anything here yet.");
    }
    Letter::lines(
        entries
            .iter()
            .map(|entry| format!("- {} {} {}", text::relative(entry.at), text::name(&entry.actor), action(entry))),
    )
}
