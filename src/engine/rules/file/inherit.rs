//! Laying a file over the one that it inherits from.

use std::ops::Range;

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use super::error::{At, Fault, Flaw, INHERITED};
use super::schema::File;
use super::shipped;

/// What makes a game itself, and so is never inherited.
const OWN_KEYS: [&str; 6] = ["inherits", "id", "revision", "title", "summary", "about"];

/// What may be `false` although nothing inherited has it. Any other such key stays, to be reported as unknown.
const TABLE_SWITCHES: &[&str] = &["pawns", "promotion", "castling", "drops"];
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
];

pub fn parse(source: &str) -> Result<File, Flaw> {
    Ok(File::deserialize(Deserializer::from(Spanned::new(0..0, whole(source)?)))?)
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
