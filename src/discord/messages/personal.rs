//! One's own settings, vacation and data.

use serde_json::json;

use super::admin;
use crate::discord::ButtonId;
use crate::discord::button::Preference;
use crate::discord::message::{Button, Message};
use crate::game::Moment;
use crate::game::{Confirmation, Reminders, Settings, Vacation};
use crate::host::PersonalData;
use crate::store::LogEntry;
use crate::text::english;

pub fn settings(settings: Settings) -> Message {
    let confirmation = match settings.confirmation {
        Confirmation::Never => "plays at once",
        Confirmation::Usual => "shows a move first in rated games that give an hour or more",
        Confirmation::Always => "always shows a move first",
    };
    let reminders = match settings.reminders {
        Reminders::Channel => "in the game's channel",
        Reminders::Direct => "by direct message",
        Reminders::Off => "off",
    };
    let buttons = [
        ("Theme", Preference::Theme),
        ("Facing", Preference::Facing),
        ("Confirm", Preference::Confirmation),
        ("Reminders", Preference::Reminders),
    ];
    Message::lines([
        "**Your settings**, on every server".to_owned(),
        format!("- `theme`: {}", settings.theme.id()),
        format!("- `facing`: {} at the bottom", if settings.faces_own_side { "your side" } else { "the first seat" }),
        format!("- `confirm`: the picker {confirmation}"),
        format!("- `reminders`: {reminders}"),
        "-# Each button moves its setting on to the next choice.".to_owned(),
    ])
    .with_buttons(buttons.map(|(label, preference)| Button::new(label, ButtonId::Prefer(preference))))
}

pub fn vacation(vacation: Vacation, now: Moment) -> Message {
    let left = english::count(vacation.days_left(now) as i64, "day");
    Message::new(match vacation.away.map(|away| away.until.seconds()) {
        Some(until) => format!(
            "🌴 Enjoy your vacation. Your clocks of a day or more are paused until <t:{until}:f>, until your next move, \
             or until you use `/vacation` again. Shorter clocks keep running. You had {left} left this year."
        ),
        None => format!("Welcome back. Your clocks are running, and you have {left} of vacation left this year."),
    })
}

pub fn data(data: Option<PersonalData>) -> Message {
    let json = data.map(|PersonalData { player, mut stored, moderation }| {
        let entry = |entry: &LogEntry| {
            // Whom they acted on is someone else's data.
            let action = admin::action(&LogEntry { target: None, ..entry.clone() });
            let by_you = u8::from(entry.actor.id == player);
            json!({"server": entry.server.to_string(), "at": entry.at.seconds(), "action": action.trim_end(), "by_you": by_you})
        };
        stored["moderation"] = moderation.iter().map(entry).collect();
        format!("{stored:#}")
    });
    match json {
        Some(json) => Message::new("This is everything that I store about you.").with_file(
            "oddboard-data.json",
            json.into_bytes(),
            "Your data, as JSON.",
        ),
        None => Message::new("I store nothing about you."),
    }
}

pub fn confirm_forgetting() -> Message {
    let words = "**Forget you?** This can't be undone.
- It covers **every server** that I am in, and direct messages.
- Your live games are resigned, and your id, names, settings and places on leaderboards are erased.
- Your rivals keep their games and ratings, against \"a former player\".
- It does not cover old backups, or messages already posted in Discord. A moderator's bar stays, as a code that doesn't hold your id.";
    Message::new(words).with_buttons([
        Button::new("Confirm", ButtonId::Forget).grave(),
        Button::new("Download my data", ButtonId::Download),
        Button::new("Cancel", ButtonId::Dismiss),
    ])
}
