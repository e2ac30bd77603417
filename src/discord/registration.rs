//! Keeping the slash commands that Discord lists the same as the bot's own.

use std::time::Duration;

use serde_json::{Value, json};
use serenity::all::{ApplicationId, InstallationContext, InteractionContext};

use super::commands;
use super::transport::arguments::localised;
use super::transport::client::{Client, Result};
use crate::language::Language;
use crate::text;

const SLASH_COMMAND: u8 = 1;
const FIRST_RETRY: Duration = Duration::from_millis(250);
const LONGEST_RETRY: Duration = Duration::from_mins(15);
/// What the bot states of a command, an option or a choice. Discord adds fields of its own.
const STATED: [&str; 19] = [
    "type",
    "name",
    "name_localizations",
    "description",
    "description_localizations",
    "options",
    "choices",
    "value",
    "required",
    "autocomplete",
    "channel_types",
    "min_value",
    "max_value",
    "min_length",
    "max_length",
    "default_member_permissions",
    "contexts",
    "integration_types",
    "nsfw",
];

/// How the registered commands differ from the bot's.
pub struct Comparison {
    own: Vec<Value>,
    /// The names of the bot's commands that Discord lacks, or has in another form.
    pub outdated: Vec<String>,
    /// Registered, but not by the bot: the entry point of an Activity, say.
    foreign: Vec<Value>,
}

impl Comparison {
    pub async fn fetch(client: &Client, application: ApplicationId) -> Result<Self> {
        let (own, registered) = (own_commands(), client.commands(application).await?);
        let is_own = |it: &Value| own.iter().any(|own| (&own["type"], &own["name"]) == (&it["type"], &it["name"]));
        let (current, foreign): (Vec<_>, Vec<_>) = registered.into_iter().partition(is_own);
        let current: Vec<Value> = current.iter().map(stated).collect();
        let outdated = own.iter().filter(|own| !current.contains(own)).map(name).collect();
        Ok(Self { own, outdated, foreign })
    }

    pub fn own_count(&self) -> usize {
        self.own.len()
    }

    pub fn foreign_slash_commands(&self) -> Vec<String> {
        self.foreign.iter().filter(|command| command["type"] == SLASH_COMMAND).map(name).collect()
    }
}

/// Tries until the commands are right. Meanwhile the bot serves those that are registered already, and every button.
pub async fn register(client: &Client, application: ApplicationId) {
    let mut pause = FIRST_RETRY;
    while let Err(error) = update(client, application).await {
        tracing::warn!(%error, retry_in = ?pause, "cannot register the slash commands");
        tokio::time::sleep(pause).await;
        pause = (pause * 2).min(LONGEST_RETRY);
    }
}

/// Registering has a strict rate limit of its own, so it is done only when something has changed.
async fn update(client: &Client, application: ApplicationId) -> Result<()> {
    let Comparison { own, outdated, foreign } = Comparison::fetch(client, application).await?;
    if outdated.is_empty() {
        return Ok(());
    }
    tracing::info!(changed = outdated.len(), "registering the slash commands");
    client.set_commands(application, &[own, foreign].concat()).await
}

/// A command that does not say where it may be used is also shown in servers that lack the bot.
fn own_commands() -> Vec<Value> {
    let create = |mut command: poise::Command<_, _>| {
        let direct = (!command.guild_only).then_some(InteractionContext::BotDm);
        command.interaction_context = Some([InteractionContext::Guild].into_iter().chain(direct).collect());
        command.install_context = Some(vec![InstallationContext::Guild]);
        let mut command = json!(command.create_as_slash_command()?.kind(SLASH_COMMAND.into()));
        describe(&mut command, "command");
        Some(stated(&command))
    };
    commands::all().into_iter().filter_map(create).collect()
}

/// Gives a command and all within it their descriptions, which go by their names: `command-admin-end-id`.
fn describe(part: &mut Value, parent: &str) {
    let id = format!("{parent}-{}", part["name"].as_str().unwrap_or_default().replace('_', "-"));
    part["description"] = json!(text::format(Language::English, &id, []));
    part["description_localizations"] = json!(localised(|language| text::format(language, &id, [])));
    for option in part.get_mut("options").and_then(Value::as_array_mut).into_iter().flatten() {
        describe(option, &id);
    }
}

fn name(command: &Value) -> String {
    format!("/{}", command["name"].as_str().unwrap_or_default())
}

/// A command in a form that can be compared: Discord leaves defaults out, and gives `8.0` back as `8`.
fn stated(part: &Value) -> Value {
    match part {
        Value::Array(parts) => parts.iter().map(stated).collect(),
        Value::Number(number) => {
            number.as_f64().filter(|it| it.fract() == 0.0).map_or(part.clone(), |it| json!(it as i64))
        }
        Value::Object(fields) if fields.contains_key("name") => {
            let defaults = [Value::Null, json!(false), json!([]), json!({})];
            let is_stated =
                |(name, value): &(&String, &Value)| STATED.contains(&name.as_str()) && !defaults.contains(value);
            fields.iter().filter(is_stated).map(|(name, value)| (name.clone(), stated(value))).collect()
        }
        other => other.clone(),
    }
}
