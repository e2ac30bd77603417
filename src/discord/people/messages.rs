//! One's own settings, vacation and data, as messages.

use serde_json::{Map, Value, json};

use crate::discord::common::parts::reach;
use crate::discord::transport::button::Preference;
use crate::discord::transport::markdown;
use crate::discord::transport::message::{Button, MAX_FILE_BYTES, Message};
use crate::discord::{ButtonId, servers};
use crate::engine::Variant;
use crate::game::{Confirmation, Moment, Reminders, Vacation, variant_key};
use crate::host::{PersonalData, Preferences};
use crate::language::Language;
use crate::store::LogEntry;
use crate::text::{self, say};

pub fn settings(&Preferences { settings, ref alerts, blocks, language }: &Preferences, is_in_server: bool) -> Message {
    let facing = if settings.faces_own_side {
        say!(language, "settings-own-side")
    } else {
        say!(language, "settings-first-seat")
    };
    let confirmation = match settings.confirmation {
        Confirmation::Never => say!(language, "settings-confirm-never"),
        Confirmation::Usual => say!(language, "settings-confirm-usual"),
        Confirmation::Always => say!(language, "settings-confirm-always"),
    };
    let reminders = match settings.reminders {
        Reminders::Channel => say!(language, "settings-in-channel"),
        Reminders::Direct => say!(language, "list-by-direct-message"),
        Reminders::Off => say!(language, "settings-off"),
    };
    let quiet = match settings.quiet_hours {
        Some(hours) => say!(language, "settings-quiet", hours = hours.to_string()),
        None => say!(language, "settings-off"),
    };
    let spoken =
        settings.language.map_or_else(|| say!(language, "settings-client-language"), |it| say!(it, "language-name"));
    let (count, games) = (alerts.len(), text::list(language, alerts.iter().map(|it| markdown::title(language, it))));
    let buttons = [
        (say!(language, "button-set-theme"), Preference::Theme),
        (say!(language, "button-set-facing"), Preference::Facing),
        (say!(language, "button-set-confirmation"), Preference::Confirmation),
        (say!(language, "button-set-reminders"), Preference::Reminders),
        (say!(language, "button-set-language"), Preference::Language),
    ];
    Message::lines([
        say!(language, "settings-heading"),
        format!("- `theme`: {}", say!(language, "settings-theme", theme = settings.theme.id())),
        format!("- `facing`: {facing}"),
        format!("- `confirm`: {confirmation}"),
        format!("- `reminders`: {reminders}"),
        format!("- `language`: {spoken}"),
        format!("- `quiet`: {quiet}"),
        format!(
            "- `alert`: {}",
            if count == 0 {
                say!(language, "settings-off")
            } else {
                say!(language, "settings-alerts", games, reach = reach(is_in_server))
            }
        ),
        format!("-# {}", say!(language, "settings-footer")),
    ])
    .with_buttons(buttons.map(|(label, preference)| Button::new(label, ButtonId::Prefer(preference))))
    .with_buttons(
        (blocks > 0).then(|| Button::new(say!(language, "button-lift-blocks", count = blocks), ButtonId::LiftBlocks)),
    )
}

pub fn alert(language: Language, game: &Variant, is_on: bool, is_in_server: bool) -> Message {
    let (title, reach) = (markdown::title(language, game), reach(is_in_server));
    let (words, undo) = if is_on {
        (say!(language, "alert-on", title, reach), say!(language, "button-stop-alerts"))
    } else {
        (say!(language, "alert-off", title, reach), say!(language, "button-alert-again"))
    };
    Message::new(words).with_buttons([Button::new(undo, ButtonId::Alert(variant_key(game), !is_on))])
}

pub fn vacation(language: Language, vacation: Vacation, now: Moment) -> Message {
    let days = vacation.days_left(now);
    Message::new(match vacation.away {
        Some(away) => say!(language, "vacation-begun", until = format!("<t:{}:f>", away.until.seconds()), days),
        None => say!(language, "vacation-ended", days),
    })
}

/// One message for each file. The files themselves are in English, like all JSON.
pub fn data(language: Language, data: Option<PersonalData>) -> Vec<Message> {
    let Some(PersonalData { player, mut stored, moderation }) = data else {
        return vec![Message::new(say!(language, "data-none"))];
    };
    let entry = |entry: &LogEntry| {
        // Whom they acted on is someone else's data.
        let action = servers::action(Language::English, &LogEntry { target: None, ..entry.clone() });
        let by_you = u8::from(entry.actor.id == player);
        json!({"server": entry.server.to_string(), "at": entry.at.seconds(), "action": action.trim_end(), "by_you": by_you})
    };
    stored.insert("moderation".to_owned(), moderation.iter().map(entry).collect());
    let files = files_within(stored, MAX_FILE_BYTES);
    let count = files.len();
    let message = |(file, number): (String, usize)| {
        let (words, name) = match count {
            1 => (say!(language, "data-all"), "oddboard-data.json".to_owned()),
            _ => (say!(language, "data-part", number, count), format!("oddboard-data-{number}.json")),
        };
        Message::new(words).with_file(&name, file.into_bytes(), &say!(language, "data-file"))
    };
    files.into_iter().zip(1..).map(message).collect()
}

/// An object as JSON or, if that is too long, as several objects among which its lists are divided.
fn files_within(mut object: Map<String, Value>, most_bytes: usize) -> Vec<String> {
    let whole = serde_json::to_string_pretty(&object).unwrap_or_default();
    if whole.len() <= most_bytes {
        return vec![whole];
    }
    let lists = object.iter_mut().filter_map(|(key, value)| Some((key, value.as_array_mut()?)));
    let longest = lists.filter(|(_, list)| !list.is_empty()).max_by_key(|(_, list)| json!(list).to_string().len());
    let Some((key, list)) = longest else { return vec![whole] };
    let later = Map::from_iter([(key.clone(), Value::Array(list.split_off(list.len() / 2)))]);
    // One item by itself cannot be divided.
    if object.values().all(|value| value.as_array().is_some_and(Vec::is_empty)) {
        return vec![whole];
    }
    [object, later].into_iter().flat_map(|part| files_within(part, most_bytes)).collect()
}

pub fn confirm_forgetting(language: Language) -> Message {
    Message::new(say!(language, "data-ask-forget")).with_buttons([
        Button::new(say!(language, "button-confirm"), ButtonId::Forget).grave(),
        Button::new(say!(language, "button-download-data"), ButtonId::Download),
        Button::new(say!(language, "button-cancel"), ButtonId::Dismiss),
    ])
}
