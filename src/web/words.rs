//! The words of the page's own scripts, which travel with the page in every language.

use std::collections::BTreeMap;

use crate::language::Language;
use crate::text;

/// How the ids of such messages begin.
const PREFIX: &str = "page-";

/// Each message's id without its prefix, and the names of its arguments. Each is one line of the file.
fn messages() -> impl Iterator<Item = (&'static str, Vec<&'static str>)> {
    include_str!("../../assets/locales/en/web.ftl").lines().filter_map(|line| {
        let (id, pattern) = line.strip_prefix(PREFIX)?.split_once(" = ")?;
        Some((id, pattern.split("{ $").skip(1).filter_map(|rest| rest.split(' ').next()).collect()))
    })
}

/// An argument is left as `{name}`, for `words.js` to fill in.
fn templates(language: Language) -> BTreeMap<&'static str, String> {
    let template = |(id, arguments): (_, Vec<&'static str>)| {
        let gaps = arguments.into_iter().map(|name| (name, format!("{{{name}}}").into()));
        (id, text::format(language, &format!("{PREFIX}{id}"), gaps))
    };
    messages().map(template).collect()
}

/// The templates by language, as a block of JSON for the page's head.
pub fn element() -> String {
    let languages = BTreeMap::from(Language::ALL.map(|language| (language.code(), templates(language))));
    let json = serde_json::json!(languages).to_string().replace('<', "\\u003c");
    format!("<script type=\"application/json\" id=\"words\">{json}</script>")
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use regex_lite::Regex;

    use super::*;
    use crate::web::assets::FILES;

    #[test]
    fn the_scripts_ask_for_every_message_and_give_each_its_arguments() {
        let call = Regex::new(r#"\bsay\("([a-z-]+)"(?:, \{([^}]*)\})?"#).unwrap();
        let argument = Regex::new(r"(?:^|,)\s*(\w+)").unwrap();
        let calls = FILES.iter().flat_map(|file| call.captures_iter(file.1)).map(|call| {
            let given = call.get(2).map_or("", |it| it.as_str());
            let names = argument.captures_iter(given).map(|it| it.get(1).unwrap().as_str());
            (call.get(1).unwrap().as_str(), names.collect::<BTreeSet<_>>())
        });
        // The menu of languages reads each one's name from its own words.
        let asked: BTreeSet<_> = calls.chain([("language-name", BTreeSet::new())]).collect();
        let known: BTreeSet<_> = messages().map(|(id, arguments)| (id, arguments.into_iter().collect())).collect();
        assert_eq!(asked.symmetric_difference(&known).next(), None);
    }

    #[test]
    fn an_argument_is_left_for_the_script() {
        assert_eq!(templates(Language::German)["play-game"], "{title} spielen");
    }
}
