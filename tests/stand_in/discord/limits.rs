//! The documented limits on what a request may hold.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::Value;

use super::message::Draft;
use super::rejection::{Rejection, Result};
use super::{items, text};

pub const UPLOAD_BYTES: usize = 10 << 20;

pub fn ensure(holds: bool, why: impl FnOnce() -> String) -> Result<()> {
    if holds { Ok(()) } else { Err(Rejection::invalid(why())) }
}

pub fn length(what: &str, value: &Value, allowed: RangeInclusive<usize>) -> Result<usize> {
    let length = text(value).chars().count();
    ensure(allowed.contains(&length), || format!("{what} has {length} characters, not {allowed:?}: {value:.200}"))?;
    Ok(length)
}

pub fn count<'a>(what: &str, list: &'a Value, allowed: RangeInclusive<usize>) -> Result<&'a [Value]> {
    let list = items(list);
    ensure(allowed.contains(&list.len()), || format!("{} {what}, not {allowed:?}", list.len()))?;
    Ok(list)
}

pub fn distinct<'a>(what: &str, values: impl IntoIterator<Item = &'a Value>) -> Result<()> {
    let mut seen = HashSet::new();
    values.into_iter().try_for_each(|value| ensure(seen.insert(text(value)), || format!("{what} {value} is repeated")))
}

pub fn message(Draft { body, files }: &Draft) -> Result<()> {
    length("content", &body["content"], 0..=2000)?;
    length("a nonce", &body["nonce"], 0..=25)?;
    embeds(&body["embeds"])?;
    components(&body["components"])?;
    for kind in ["users", "roles"] {
        let named = count("allowed mentions", &body["allowed_mentions"][kind], 0..=100)?;
        let all = items(&body["allowed_mentions"]["parse"]).iter().any(|parsed| parsed == kind);
        ensure(named.is_empty() || !all, || format!("allowed_mentions both parses and lists {kind}"))?;
    }
    for attachment in count("attachments", &body["attachments"], 0..=10)? {
        length("alt text", &attachment["description"], 0..=1024)?;
    }
    match files.iter().find(|file| file.bytes.len() > UPLOAD_BYTES) {
        Some(file) => Err(Rejection::code(40005).blame(format!("{} has {} bytes", file.name, file.bytes.len()))),
        None => Ok(()),
    }
}

fn embeds(embeds: &Value) -> Result<()> {
    let mut total = 0;
    for embed in count("embeds", embeds, 0..=10)? {
        total += length("an embed's title", &embed["title"], 0..=256)?
            + length("an embed's description", &embed["description"], 0..=4096)?
            + length("an embed's footer", &embed["footer"]["text"], 0..=2048)?
            + length("an embed's author", &embed["author"]["name"], 0..=256)?;
        for field in count("fields", &embed["fields"], 0..=25)? {
            total += length("a field's name", &field["name"], 0..=256)?
                + length("a field's value", &field["value"], 0..=1024)?;
        }
    }
    ensure(total <= 6000, || format!("embeds have {total} characters in all"))
}

fn components(rows: &Value) -> Result<()> {
    let rows = count("rows of components", rows, 0..=5)?;
    for row in rows {
        let row = count("components in a row", &row["components"], 1..=5)?;
        for component in row {
            if component["type"] == 2 {
                button(component)?;
            } else {
                ensure(row.len() == 1, || "a select menu shares its row".into())?;
                select(component)?;
            }
        }
    }
    distinct("the custom_id", rows.iter().flat_map(|row| items(&row["components"])).filter_map(|c| c.get("custom_id")))
}

fn button(button: &Value) -> Result<()> {
    length("a button's label", &button["label"], usize::from(button["emoji"].is_null())..=80)?;
    let is_link = button["style"] == 5;
    length("a button's custom_id", &button["custom_id"], if is_link { 0..=0 } else { 1..=100 })?;
    length("a button's url", &button["url"], if is_link { 1..=512 } else { 0..=0 })?;
    Ok(())
}

fn select(select: &Value) -> Result<()> {
    length("a select menu's custom_id", &select["custom_id"], 1..=100)?;
    length("a placeholder", &select["placeholder"], 0..=150)?;
    if select["type"] != 3 {
        return Ok(());
    }
    let options = count("options in a select menu", &select["options"], 1..=25)?;
    for option in options {
        length("an option's label", &option["label"], 1..=100)?;
        length("an option's value", &option["value"], 1..=100)?;
        length("an option's description", &option["description"], 0..=100)?;
    }
    let most = select["max_values"].as_u64().unwrap_or(1);
    ensure(most <= options.len() as u64, || format!("max_values is {most}, of {} options", options.len()))?;
    distinct("the option", options.iter().map(|option| &option["value"]))
}

/// Checks an option's choices or autocomplete's results, and counts their characters.
pub fn choices(choices: &Value) -> Result<usize> {
    let size = |choice: &Value| {
        let least = usize::from(choice["value"].is_string());
        Ok(length("a choice's name", &choice["name"], 1..=100)?
            + length("a choice's value", &choice["value"], least..=100)?)
    };
    count("choices", choices, 0..=25)?.iter().map(size).sum()
}

pub fn commands(commands: &Value) -> Result<()> {
    let commands = count("commands", commands, 0..=100)?;
    // Only a slash command has the rules of a slash command's name.
    let commands: Vec<_> = commands.iter().filter(|command| command.get("type").is_none_or(|kind| kind == 1)).collect();
    for command in &commands {
        let size = command_part(command)?;
        ensure(size <= 8000, || format!("the command {} has {size} characters in all", command["name"]))?;
    }
    distinct("the command", commands.iter().map(|command| &command["name"]))
}

/// Checks a command, a subcommand or an option, and counts its characters.
fn command_part(part: &Value) -> Result<usize> {
    let name = text(&part["name"]);
    let fits = |c: char| "-_'".contains(c) || (c.is_alphanumeric() && !c.is_uppercase());
    ensure(name.chars().all(fits), || format!("{name:?} cannot name a command or an option"))?;
    let own_choices = choices(&part["choices"])?;
    ensure(own_choices == 0 || part["autocomplete"] != true, || format!("{name} has choices and autocomplete"))?;

    let options = count("options", &part["options"], 0..=25)?;
    distinct("the option", options.iter().map(|option| &option["name"]))?;
    let in_order = options.is_sorted_by_key(|option| option["required"] != true);
    ensure(in_order, || format!("{name} has a required option after an optional one"))?;
    let subcommands = options.iter().filter(|option| is_subcommand(option)).count();
    ensure([0, options.len()].contains(&subcommands), || format!("{name} mixes subcommands and options"))?;

    Ok(length("a name", &part["name"], 1..=32)?
        + length(&format!("the description of {name}"), &part["description"], 1..=100)?
        + own_choices
        + options.iter().map(command_part).sum::<Result<usize>>()?)
}

pub fn is_subcommand(option: &Value) -> bool {
    option["type"] == 1 || option["type"] == 2
}
