//! Reading what serenity cannot parse, and would drop without a word.

use serde::de::DeserializeOwned;
use serde_json::Value;
use serenity::all::FullEvent;

/// People's ornaments. The bot needs none, and serenity demands a `sku_id` in them that Discord may leave null.
const ORNAMENTS: [&str; 2] = ["collectibles", "avatar_decoration_data"];
/// The beginnings of the names of the events that the bot acts on.
const FOLLOWED: [&str; 7] =
    ["READY", "GUILD_DELETE", "GUILD_ROLE_", "CHANNEL_", "THREAD_CREATE", "THREAD_UPDATE", "THREAD_DELETE"];

/// Parses what Discord has sent, without the ornaments.
pub fn parse<T: DeserializeOwned>(mut value: Value) -> serde_json::Result<T> {
    remove_ornaments(&mut value);
    serde_json::from_value(value)
}

fn remove_ornaments(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(remove_ornaments),
        Value::Object(fields) => {
            fields.retain(|name, _| !ORNAMENTS.contains(&name.as_str()));
            fields.values_mut().for_each(remove_ornaments);
        }
        _ => {}
    }
}

/// A second try at an event that serenity gave up on. If that fails too, the log says so.
pub fn rescue(name: &str, data: Value) -> Option<FullEvent> {
    let parsed = match name {
        "INTERACTION_CREATE" => parse(data).map(|interaction| FullEvent::InteractionCreate { interaction }),
        "GUILD_CREATE" => parse(data).map(|guild| FullEvent::GuildCreate { guild, is_new: None }),
        _ if FOLLOWED.iter().any(|start| name.starts_with(start)) => Err(serde::de::Error::custom("its form is new")),
        _ => {
            tracing::info!(event = name, "ignoring an event of an unknown kind");
            return None;
        }
    };
    let report = |error: &serde_json::Error| {
        tracing::warn!(event = name, %error, "an event from Discord could not be read");
        metrics::counter!("oddboard_unreadable_events_total").increment(1);
    };
    parsed.inspect_err(report).ok()
}
