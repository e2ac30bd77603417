//! One's own settings, vacation and data.

use crate::discord::ButtonId;
use crate::discord::letter::{Button, Letter};
use crate::host::days_left;
use crate::session::clock::Seconds;
use crate::store::{Reminders, Settings, Vacation};
use crate::text::english;

pub fn settings(settings: Settings) -> Letter {
    let reminders = match settings.reminders {
        Reminders::Channel => "in the game's channel",
        Reminders::Direct => "by direct message",
        Reminders::Off => "off",
    };
    Letter::lines([
        "**Your settings**, on every server".to_owned(),
        format!("- `theme`: {}", settings.theme.id()),
        format!("- `facing`: {} at the bottom", if settings.faces_own_side { "your side" } else { "the first seat" }),
        format!(
            "- `confirm`: the picker {}",
            if settings.confirms_moves { "shows a move before playing it" } else { "plays at once" }
        ),
        format!("- `reminders`: {reminders}"),
        "-# To change one, give `/settings` that option.".to_owned(),
    ])
}

pub fn vacation(vacation: Vacation, now: Seconds) -> Letter {
    let left = english::count(days_left(vacation, now), "day");
    Letter::new(match vacation.away {
        Some((_, until)) => format!(
            "🌴 Enjoy your vacation. Your clocks of a day or more are paused until <t:{until}:f>, until your next move, \
             or until you use `/vacation` again. Shorter clocks keep running. You had {left} left this year."
        ),
        None => format!("Welcome back. Your clocks are running, and you have {left} of vacation left this year."),
    })
}

pub fn dossier(json: Option<String>) -> Letter {
    match json {
        Some(json) => Letter::new("This is everything that I store about you.").with_file(
            "oddboard-data.json",
            json.into_bytes(),
            "Your data, as JSON.",
        ),
        None => Letter::new("I store nothing about you."),
    }
}

pub fn confirm_forgetting() -> Letter {
    let words = "**Forget you?** This can't be undone.
- It covers **every server** that I am in, and direct messages.
- Your live games are resigned, and your id, names, settings and places on leaderboards are erased.
- Your rivals keep their games and ratings, against \"a former player\".
- It does not cover old backups, or messages already posted in Discord. A moderator's bar stays, as a code that doesn't hold your id.";
    Letter::new(words).with_buttons([
        Button::new("Confirm", ButtonId::Forget).grave(),
        Button::new("Download my data", ButtonId::Download),
        Button::new("Cancel", ButtonId::Dismiss),
    ])
}
