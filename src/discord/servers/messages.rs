//! What moderators see.

use crate::discord::transport::markdown;
use crate::discord::transport::message::Message;
use crate::game::{ChannelId, HostedGame, RoleId};
use crate::host::DEFAULT_GAME_CAP;
use crate::language::Language;
use crate::store::{DailyPlan, LogEntry, ModeratorAction, Server, Setting};
use crate::text::{self, say};

pub fn overview(language: Language, server: &Server, aside: &[HostedGame]) -> Message {
    let (count, no_channel) = (server.game_channels.len(), || say!(language, "admin-no-channel"));
    let channels = text::list(language, server.game_channels.iter().copied().map(channel));
    let threads = if server.always_threads {
        say!(language, "admin-threads-always")
    } else {
        say!(language, "admin-threads-when-busy")
    };
    let mut lines = vec![
        format!("**{}**", say!(language, "admin-heading")),
        format!("- `channel`: {}", say!(language, "admin-channels", count, channels)),
        format!("- {}", say!(language, "admin-role", role = role(language, server.player_role))),
        format!("- `clock`: {}", text::time_control(language, server.time_control.unwrap_or_default())),
        format!("- `threads`: {threads}"),
        format!("- `cap`: {}", say!(language, "admin-cap", games = server.game_cap.unwrap_or(DEFAULT_GAME_CAP))),
        format!("- `lobby-role`: {}", role(language, server.lobby_role)),
        format!("- `results`: {}", server.results_channel.map_or_else(no_channel, channel)),
        format!("- `puzzle`: {}", server.daily_puzzle.as_ref().map_or_else(no_channel, |plan| daily(language, plan))),
        format!(
            "- {}",
            say!(
                language,
                "labelled",
                label = say!(language, "set-up-digest"),
                value = server.digest.map_or_else(no_channel, |plan| channel(plan.channel))
            )
        ),
        format!("- `language`: {}", say!(server.language.unwrap_or_default(), "language-name")),
    ];
    lines.extend((!aside.is_empty()).then(|| say!(language, "admin-stranded")));
    let line = |game: &HostedGame| {
        let players = text::list(language, game.occupants().map(|it| markdown::occupant(language, it)));
        let number = say!(language, "numbered-game", id = game.id().0);
        format!("- {number} · {} · {players}", markdown::title(language, game.variant()))
    };
    Message::lines(lines.into_iter().chain(aside.iter().map(line)))
        .with_buttons([super::set_up::set_up_button(language)])
}

fn daily(language: Language, plan: &DailyPlan) -> String {
    let game =
        plan.variant.as_ref().map_or_else(|| say!(language, "admin-each-game"), |it| markdown::title(language, it));
    say!(language, "admin-daily", channel = channel(plan.channel), game, when = markdown::relative(plan.due_at))
}

/// What follows "you", or a moderator's name.
pub fn action(language: Language, entry: &LogEntry) -> String {
    let target = entry.target.as_ref().map(|it| markdown::name(language, it)).unwrap_or_default();
    match entry.action.clone() {
        ModeratorAction::Set(setting) => changed(language, setting),
        ModeratorAction::Barred => say!(language, "did-bar", target),
        ModeratorAction::Unbarred => say!(language, "did-unbar", target),
        ModeratorAction::CalledOff(id) => say!(language, "did-call-off", id = id.0),
        ModeratorAction::Drew(id) => say!(language, "did-draw", id = id.0),
        ModeratorAction::Awarded(id, side) => say!(language, "did-award", id = id.0, side),
        ModeratorAction::Voided(id) => say!(language, "did-void", id = id.0),
        ModeratorAction::Moved(id, to) => say!(language, "did-move", id = id.0, channel = channel(to)),
        ModeratorAction::CancelledTournament(home) => say!(language, "did-cancel-tournament", channel = channel(home)),
        ModeratorAction::RemovedEntrant(home) => say!(language, "did-remove-entrant", target, channel = channel(home)),
        ModeratorAction::SetDailyPuzzle(Some(home)) => say!(language, "did-set-daily", channel = channel(home)),
        ModeratorAction::SetDailyPuzzle(None) => say!(language, "did-stop-daily"),
        ModeratorAction::AddedGame(id) => say!(language, "did-add-game", id),
        ModeratorAction::UpdatedGame(id) => say!(language, "did-update-game", id),
        ModeratorAction::RetiredGame(id) => say!(language, "did-retire-game", id),
        ModeratorAction::Recorded(words) => format!("{words} {target}").trim_end().to_owned(),
    }
}

fn changed(language: Language, setting: Setting) -> String {
    match setting {
        Setting::GameChannel(id, true) => say!(language, "did-add-channel", channel = channel(id)),
        Setting::GameChannel(id, false) => say!(language, "did-remove-channel", channel = channel(id)),
        Setting::PlayerRole(needed) => say!(language, "did-set-role", role = role(language, needed)),
        Setting::TimeControl(control) => say!(language, "did-set-clock", clock = text::time_control(language, control)),
        Setting::AlwaysThreads(true) => say!(language, "did-always-threads"),
        Setting::AlwaysThreads(false) => say!(language, "did-threads-when-busy"),
        Setting::GameCap(cap) => say!(language, "did-set-cap", cap),
        Setting::LobbyRole(called) => say!(language, "did-set-lobby-role", role = role(language, called)),
        Setting::ResultsChannel(Some(id)) => say!(language, "did-set-results", channel = channel(id)),
        Setting::ResultsChannel(None) => say!(language, "did-stop-results"),
        Setting::DigestChannel(Some(id)) => say!(language, "did-set-digest", channel = channel(id)),
        Setting::DigestChannel(None) => say!(language, "did-stop-digest"),
        Setting::Language(chosen) => say!(language, "did-set-language", name = say!(chosen, "language-name")),
    }
}

fn channel(id: ChannelId) -> String {
    format!("<#{id}>")
}

fn role(language: Language, role: Option<RoleId>) -> String {
    role.map_or_else(|| say!(language, "admin-no-role"), |role| format!("<@&{role}>"))
}

pub fn done(language: Language, entry: &LogEntry) -> Message {
    Message::new(say!(language, "admin-done", action = action(language, entry)))
}

pub fn log(language: Language, entries: &[LogEntry]) -> Message {
    if entries.is_empty() {
        return Message::new(say!(language, "admin-log-empty"));
    }
    Message::lines(entries.iter().map(|entry| {
        let (when, name) = (markdown::relative(entry.at), markdown::name(language, &entry.actor));
        format!("- {}", say!(language, "admin-log-entry", when, name, action = action(language, entry)))
    }))
}
