//! Laying a file over the one that it inherits from.

use std::ops::Range;

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use super::error::{At, Fault, Flaw, INHERITED};
use super::schema::File;
use super::shipped;

/// What makes a game itself, and so is never inherited.
const OWN_KEYS: [&str; 7] = ["inherits", "id", "revision", "title", "summary", "about", "author"];

/// What may be `false` although nothing inherited has it. Any other such key stays, to be reported as unknown.
const TABLE_SWITCHES: &[&str] = &["pawns", "promotion", "castling", "drops", "shuffle", "armies", "moves", "endings"];
const KEY_SWITCHES: &[&str] = &[
    "turned",
    "jester",
    "extra",
    "promotes-to",
    "short",
    "long",
    "no-pawns-on",
    "no-pawn-mate",
    "winner",
    "stalemate-loses",
    "repetition",
    "perpetual-check-loses",
    "no-progress",
    "lone-king",
    "impasse",
    "move-limit",
    "reply",
    "to",
    "drop-zone",
    "hand",
    "zone",
    "colours",
    "order",
];

pub fn parse(source: &str) -> Result<File, Flaw> {
    Ok(File::deserialize(Deserializer::from(Spanned::new(0..0, whole(source)?)))?)
}

/// What a file takes from its parent without saying so, and what it removes. Each is a key, such as `end.repetition`.
#[derive(Debug, PartialEq, Eq)]
pub struct Inheritance {
    pub parent: String,
    pub kept: Vec<String>,
    pub removed: Vec<String>,
}

pub fn inheritance(source: &str) -> Option<Inheritance> {
    let own = DeTable::parse(source).ok()?.into_inner();
    let name = own.get("inherits")?.get_ref().as_str()?;
    let (parent, all) = (whole(shipped::parent(name)?).ok()?, whole(source).ok()?);
    let mut found = Inheritance { parent: name.to_owned(), kept: Vec::new(), removed: Vec::new() };
    for (table, value) in parent.iter().filter(|entry| !["pages", "rulings"].contains(&entry.0.get_ref().as_ref())) {
        let (table, Some(keys)) = (table.get_ref().as_ref(), value.get_ref().as_table()) else { continue };
        let has = |file: &DeTable<'_>, key: &str| file.get(table).and_then(|it| it.get_ref().get(key)).is_some();
        if !all.contains_key(table) {
            found.removed.push(table.to_owned());
        } else if !own.contains_key(table) && table != "end" {
            found.kept.push(table.to_owned());
        } else {
            for key in keys.keys().map(|key| key.get_ref().as_ref()).filter(|&key| key != "text") {
                match (has(&all, key), has(&own, key)) {
                    (false, _) => found.removed.push(format!("{table}.{key}")),
                    (true, false) => found.kept.push(format!("{table}.{key}")),
                    (true, true) => {}
                }
            }
        }
    }
    Some(found)
}

/// A file with all that it inherits. Only shipped files can be parents, so the chain is short and has no loop.
fn whole(source: &str) -> Result<DeTable<'_>, Flaw> {
    let own = DeTable::parse(source)?.into_inner();
    let mut table = DeTable::new();
    if let Some(name) = own.get("inherits") {
        let parent = name.get_ref().as_str().and_then(shipped::parent).ok_or_else(|| name.flaw(Fault::NoSuchParent))?;
        table = moved(whole(parent)?, &(name.span().start + INHERITED..name.span().end + INHERITED));
        remove(&mut table, &OWN_KEYS);
        // The pawn's page also describes what this table gives it.
        if own.contains_key("pawns") {
            subtable(&mut table, "pieces").and_then(|pieces| subtable(pieces, "P")).map(forget_text);
        }
        if own.contains_key("shuffle") {
            subtable(&mut table, "castling").map(forget_text);
        }
    }
    lay_over(&mut table, own, TABLE_SWITCHES);
    Ok(table)
}

/// Tables are merged key by key, any other value replaces the old, and `false` removes it.
fn lay_over<'a>(base: &mut DeTable<'a>, own: DeTable<'a>, switches: &[&str]) {
    for (key, value) in own {
        let (name, span) = (key.get_ref().as_ref(), value.span());
        let value = match value.into_inner() {
            DeValue::Boolean(false) if base.contains_key(name) || switches.contains(&name) => {
                remove(base, &[name]);
                continue;
            }
            DeValue::Table(changes) => {
                let mut table = subtable(base, key.get_ref()).map(std::mem::take).unwrap_or_default();
                if changes.keys().any(|key| !["pieces", "arrow", "played"].contains(&key.get_ref().as_ref())) {
                    forget_text(&mut table);
                }
                lay_over(&mut table, changes, KEY_SWITCHES);
                DeValue::Table(table)
            }
            value => value,
        };
        base.insert(key, Spanned::new(span, value));
    }
}

/// Prose about rules that have changed would mislead.
fn forget_text(table: &mut DeTable<'_>) {
    remove(table, &["text"]);
}

/// Keeps the order of the rest.
fn remove(table: &mut DeTable<'_>, keys: &[&str]) {
    if keys.iter().any(|&key| table.contains_key(key)) {
        *table = std::mem::take(table).into_iter().filter(|(key, _)| !keys.contains(&key.get_ref().as_ref())).collect();
    }
}

fn subtable<'t, 'a>(table: &'t mut DeTable<'a>, key: &str) -> Option<&'t mut DeTable<'a>> {
    match table.get_mut(key)?.get_mut() {
        DeValue::Table(table) => Some(table),
        _ => None,
    }
}

/// The same table, with everything in it at one span.
fn moved<'a>(table: DeTable<'a>, span: &Range<usize>) -> DeTable<'a> {
    fn value<'a>(old: Spanned<DeValue<'a>>, span: &Range<usize>) -> Spanned<DeValue<'a>> {
        let new = match old.into_inner() {
            DeValue::Table(table) => DeValue::Table(moved(table, span)),
            DeValue::Array(items) => DeValue::Array(items.into_iter().map(|item| value(item, span)).collect()),
            other => other,
        };
        Spanned::new(span.clone(), new)
    }
    table.into_iter().map(|(key, old)| (Spanned::new(span.clone(), key.into_inner()), value(old, span))).collect()
}
