//! The Fluent files of `assets/locales`, and the functions that they can call. See `docs/languages.md`.

use std::collections::{BTreeSet, HashMap};
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentMessage, FluentResource, FluentValue};
use heck::ToKebabCase;

use crate::language::Language;

type Bundle = FluentBundle<FluentResource>;

macro_rules! files {
    ($code:literal) => {
        files!($code: "names", "moves", "pictures", "games", "rules", "commands", "play", "refusals", "study", "club", "web")
    };
    ($code:literal: $($name:literal),*) => {
        &[$(include_str!(concat!("../../assets/locales/", $code, "/", $name, ".ftl"))),*]
    };
}

/// In the order of [`Language::ALL`].
pub(super) const FILES: [&[&str]; Language::ALL.len()] = [files!("en"), files!("de"), files!("fr"), files!("es")];

/// A message in a language: `say!(language, "no-piece-on", cell, side = name)`. A test holds that each exists, and
/// takes just these arguments, so the id must be written out.
macro_rules! say {
    ($language:expr, $id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::format($language, $id, [$((stringify!($name), $crate::text::say!(@value $name $($value)?).into())),*])
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

pub(crate) use say;

/// What [`say`] calls. A message that a language lacks comes in English.
pub fn format<'a>(language: Language, id: &str, args: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>) -> String {
    let args = args.into_iter().collect();
    let found = [language, Language::English].into_iter().find_map(|language| part(language, id, None, &args));
    found.unwrap_or_else(|| id.to_owned())
}

/// The message that is named after an enum's variant, and takes no arguments. A test holds that each exists.
pub fn named(language: Language, prefix: &str, variant: impl Into<&'static str>) -> String {
    format(language, &id_of(prefix, variant.into()), [])
}

/// `refusal` and `NoSuchGame` give `refusal-no-such-game`.
pub fn id_of(prefix: &str, variant: &str) -> String {
    format!("{prefix}-{}", variant.to_kebab_case())
}

/// A message, or one of its attributes, whose id is made from data and which a language may lack.
pub fn look_up(language: Language, id: &str, attribute: Option<&str>) -> Option<String> {
    part(language, id, attribute, &FluentArgs::new())
}

fn part(language: Language, id: &str, attribute: Option<&str>, args: &FluentArgs<'_>) -> Option<String> {
    let (bundle, mut errors) = (bundle_with(language, id)?, Vec::new());
    let message: FluentMessage<'_> = bundle.get_message(id)?;
    let pattern = attribute.map_or(message.value(), |name| Some(message.get_attribute(name)?.value()))?;
    let text = bundle.format_pattern(pattern, Some(args), &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "{id} in {language:?}: {errors:?}");
    Some(text)
}

/// Parsed, a file takes ten times its size. So each is parsed only when one of its messages is first needed.
fn bundle_with(language: Language, id: &str) -> Option<&'static Bundle> {
    static BUNDLES: [[OnceLock<Bundle>; FILES[0].len()]; FILES.len()] = [const { [const { OnceLock::new() }; _] }; _];
    let file = file_with(language, id)?;
    Some(BUNDLES[language as usize][file].get_or_init(|| load(language, file)))
}

fn file_with(language: Language, id: &str) -> Option<usize> {
    static INDEXES: [OnceLock<HashMap<&str, usize>>; FILES.len()] = [const { OnceLock::new() }; _];
    let ids = |(file, text): (usize, &&'static str)| {
        text.lines().filter_map(move |line| Some((line.split_once(" =")?.0, file)))
    };
    let index = || FILES[language as usize].iter().enumerate().flat_map(ids).collect();
    INDEXES[language as usize].get_or_init(index).get(id).copied()
}

/// One file, with those to whose messages it refers.
fn load(language: Language, file: usize) -> Bundle {
    let files = FILES[language as usize];
    let referred = files[file].split("{ ").skip(1).filter_map(|rest| file_with(language, rest.split_once(" }")?.0));
    let mut bundle = FluentBundle::new_concurrent(vec![language.code().parse().unwrap_or_default()]);
    // People's names are isolated where they are escaped. Anywhere else the marks would spoil a move that is copied.
    bundle.set_use_isolating(false);
    for file in referred.chain([file]).collect::<BTreeSet<_>>() {
        bundle.add_resource_overriding(
            FluentResource::try_new(files[file].to_owned()).unwrap_or_else(|(sound, _)| sound),
        );
    }
    for (function, sort) in [("PIECE", "piece"), ("SIDE", "side"), ("COLOUR", "colour")] {
        let added = bundle.add_function(function, move |args, options| {
            on_text(args, |name| noun(language, sort, name, options.get("form").and_then(as_text)))
        });
        added.expect("each function is added once");
    }
    bundle.add_function("CAPITAL", |args, _| on_text(args, capitalised)).expect("each function is added once");
    bundle
}

fn as_text<'a>(value: &'a FluentValue<'_>) -> Option<&'a str> {
    if let FluentValue::String(text) = value { Some(text) } else { None }
}

fn on_text(args: &[FluentValue<'_>], function: impl FnOnce(&str) -> String) -> FluentValue<'static> {
    args.first().and_then(as_text).map_or(FluentValue::Error, |text| function(text).into())
}

/// A piece, a side or a colour by its English name, in one of the forms that the language's `names.ftl` defines.
pub(super) fn noun(language: Language, sort: &str, english: &str, form: Option<&str>) -> String {
    let id = noun_id(sort, english);
    if let Some(own) = look_up(language, &id, form) {
        return own;
    }
    // The form is a regular one, or the name is from someone's own game.
    let own = |attribute| look_up(language, &id, attribute);
    let name = own(None).unwrap_or_else(|| if sort == "side" { capitalised(english) } else { english.to_owned() });
    let start = match name.chars().next().and_then(|first| first.to_lowercase().next()) {
        Some('a' | 'e' | 'é' | 'i' | 'o') => "vowel",
        Some('u') => "u",
        _ => "consonant",
    };
    let traits = [
        ("name", name.clone()),
        ("start", start.to_owned()),
        ("gender", own(Some("gender")).unwrap_or_default()),
        ("object", own(Some("object")).unwrap_or_else(|| name.clone())),
    ];
    part(language, &format!("any-{sort}"), form, &traits.into_iter().collect()).unwrap_or(name)
}

pub(super) fn noun_id(sort: &str, english: &str) -> String {
    format!("{sort}-{}", english.to_lowercase().replace(' ', "-"))
}

pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
