//! Every language has every message, with the same arguments, and the code asks for just those.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use regex_lite::Regex;
use strum::VariantNames;
use syn::punctuated::Punctuated;

use crate::engine::rules;
use crate::language::Language::{self, English};
use crate::text::fluent::{FILES, id_of};
use crate::text::prose;
use crate::{game, host};

/// Their ids are made from data, and not written out in the code.
const LOOKED_UP: [&str; 7] = ["any-", "piece-", "side-", "colour-", "game-", "command-", "page-"];
/// Enums whose variants go by their names, with how those ids begin, and the code that words any variant otherwise.
const NAMED: [(&str, &[&str], &str); 9] = {
    let (refusals, faults) = (include_str!("../refusal.rs"), include_str!("../game_file.rs"));
    [
        ("refusal", host::Refusal::VARIANTS, refusals),
        ("refusal", game::Refusal::VARIANTS, refusals),
        ("refusal", host::Obstacle::VARIANTS, refusals),
        ("refusal-unrated", host::Unrated::VARIANTS, ""),
        ("limited", host::Limit::VARIANTS, ""),
        ("permission", host::Permission::VARIANTS, ""),
        ("fen", rules::FenError::VARIANTS, "Piece("),
        ("fault", rules::file::Fault::VARIANTS, faults),
        ("mend", rules::file::Fault::VARIANTS, faults),
    ]
};
/// In characters, by how an id begins. The stand-in Discord holds whole messages to their limits.
const LIMITS: [(&str, usize); 4] = [("button-", 80), ("command-", 100), ("menu-", 150), ("", 2000)];
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What a message is made of.
#[derive(Debug, Default)]
struct Shape {
    shown: BTreeSet<String>,
    /// The arguments that choose a variant, with the variants' names.
    choosing: BTreeMap<String, BTreeSet<String>>,
    /// The functions that it calls, each with the form that it asks for.
    forms: BTreeSet<(String, String)>,
    text: String,
}

impl Shape {
    fn arguments(&self) -> BTreeSet<String> {
        self.shown.iter().chain(self.choosing.keys()).cloned().collect()
    }

    /// Returns the length of its own words, by the longest variants.
    fn read(&mut self, pattern: &Pattern<&str>) -> usize {
        let length = |element: &PatternElement<&str>| match element {
            PatternElement::TextElement { value } => {
                self.text += value;
                value.chars().count()
            }
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                let arguments = self.arguments_of(inline);
                self.shown.extend(arguments);
                0
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                let is_bare = matches!(selector, InlineExpression::VariableReference { .. });
                let names = variants.iter().filter_map(|variant| match variant.key {
                    VariantKey::Identifier { name } if is_bare && !PLURALS.contains(&name) => Some(name.to_owned()),
                    _ => None,
                });
                for argument in self.arguments_of(selector) {
                    self.choosing.entry(argument).or_default().extend(names.clone());
                }
                variants.iter().map(|variant| self.read(&variant.value)).max().unwrap_or(0)
            }
        };
        pattern.elements.iter().map(length).sum()
    }

    fn arguments_of(&mut self, expression: &InlineExpression<&str>) -> Vec<String> {
        match expression {
            InlineExpression::VariableReference { id } => vec![id.name.to_owned()],
            InlineExpression::FunctionReference { id, arguments } => {
                for named in &arguments.named {
                    let InlineExpression::StringLiteral { value } = named.value else { panic!("a form is a word") };
                    self.forms.insert((id.name.to_lowercase(), value.to_owned()));
                }
                arguments.positional.iter().flat_map(|argument| self.arguments_of(argument)).collect()
            }
            InlineExpression::MessageReference { id, .. } => {
                self.forms.insert(("message".to_owned(), id.name.to_owned()));
                Vec::new()
            }
            _ => Vec::new(),
        }
    }
}

/// By id. An attribute's is `id.name`.
fn messages(language: Language) -> BTreeMap<String, Shape> {
    let mut messages = BTreeMap::new();
    for &file in FILES[language as usize] {
        let resource = fluent_syntax::parser::parse(file).unwrap_or_else(|(junk, errors)| {
            let junk = junk.body.iter().find(|entry| matches!(entry, Entry::Junk { .. }));
            panic!("{language:?}: {errors:?} in {junk:?}")
        });
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let attributes =
                message.attributes.iter().map(|it| (format!("{}.{}", message.id.name, it.id.name), &it.value));
            for (id, pattern) in message.value.iter().map(|value| (message.id.name.to_owned(), value)).chain(attributes)
            {
                let mut shape = Shape::default();
                let (length, limit) = (shape.read(pattern), LIMITS.iter().find(|it| id.starts_with(it.0)).unwrap().1);
                assert!(length <= limit, "{id} has {length} characters in {language:?}");
                assert!(messages.insert(id.clone(), shape).is_none(), "{language:?} has {id} twice");
            }
        }
    }
    messages
}

/// Each language declines its names in its own forms.
fn is_grammar(id: &str) -> bool {
    id.contains('.') && LOOKED_UP[..4].iter().any(|start| id.starts_with(start))
}

#[test]
fn every_language_has_every_message_with_the_same_arguments_and_commands() {
    let english = messages(English);
    let commands = Regex::new(r"`/[a-z -]+").unwrap();
    let named =
        |shape: &Shape| commands.find_iter(&shape.text).map(|it| it.as_str().to_owned()).collect::<BTreeSet<_>>();
    let mut faults = Vec::new();
    for language in Language::ALL {
        let own = messages(language);
        let prose = prose::IDS.values().filter(|_| language != English);
        let wanted: BTreeSet<&String> = english.keys().chain(prose).filter(|id| !is_grammar(id)).collect();
        let found: BTreeSet<&String> = own.keys().filter(|id| !is_grammar(id)).collect();
        faults.extend(wanted.difference(&found).map(|id| format!("{language:?} lacks {id}")));
        faults.extend(found.difference(&wanted).map(|id| format!("only {language:?} has {id}")));
        for (id, shape) in own.iter().filter(|(id, _)| !is_grammar(id)) {
            let is_defined = |(sort, form): &(String, String)| match sort.as_str() {
                "message" => own.get(form).is_some_and(|other| other.arguments().is_empty()),
                _ => own.keys().any(|id| id.contains(sort) && id.ends_with(&format!(".{form}"))),
            };
            faults
                .extend(shape.forms.iter().filter(|it| !is_defined(it)).map(|it| format!("{language:?} lacks {it:?}")));
            let Some(model) = english.get(id) else { continue };
            // A language need not draw a distinction that English draws. If it does, it knows all the cases.
            let knows_cases = |(argument, names)| model.choosing.get(argument).is_none_or(|known| known == names);
            let fits = shape.arguments().is_subset(&model.arguments()) && model.shown.is_subset(&shape.arguments());
            if !fits || !shape.choosing.iter().all(knows_cases) || named(shape) != named(model) {
                faults.push(format!("{id} differs in {language:?}: {shape:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// The id and the arguments of each `say!` under a folder.
fn calls(folder: &Path) -> Vec<(String, BTreeSet<String>)> {
    let mut found = Vec::new();
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(calls(&path));
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            calls_in(std::fs::read_to_string(path).unwrap().parse().unwrap(), &mut found);
        }
    }
    found
}

fn calls_in(tokens: proc_macro2::TokenStream, found: &mut Vec<(String, BTreeSet<String>)>) {
    let tokens: Vec<_> = tokens.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let proc_macro2::TokenTree::Group(group) = token else { continue };
        calls_in(group.stream(), found);
        if !matches!(&tokens[..index], [.., name, mark] if format!("{name}{mark}") == "say!") {
            continue;
        }
        let parse = Punctuated::<syn::Expr, syn::Token![,]>::parse_terminated;
        let Ok(parts) = syn::parse::Parser::parse2(parse, group.stream()) else { continue };
        let word = |mut part: &syn::Expr| loop {
            match part {
                syn::Expr::Assign(assignment) => part = &assignment.left,
                syn::Expr::Path(name) => break name.path.segments[0].ident.to_string(),
                syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(id), .. }) => break id.value(),
                _ => panic!("cannot read say!{group}"),
            }
        };
        found.push((word(&parts[1]), parts.iter().skip(2).map(word).collect()));
    }
}

#[test]
fn the_code_asks_for_every_message_and_gives_each_its_arguments() {
    let (english, mut calls) = (messages(English), calls(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")));
    for (prefix, variants, code) in NAMED {
        let has_own_arm = |variant: &str| Regex::new(&format!(r"\b{variant}(\(| \{{| =>)")).unwrap().is_match(code);
        let ids = variants.iter().filter(|variant| !has_own_arm(variant)).map(|variant| id_of(prefix, variant));
        calls.extend(ids.map(|id| (id, BTreeSet::new())));
    }
    // The web board has words of its own for a refusal whose usual ones name Discord's commands.
    let own = calls.iter().map(|call| format!("web-{}", call.0)).filter(|id| id.starts_with("web-refusal-"));
    calls.extend(own.filter(|id| english.contains_key(id)).map(|id| (id, BTreeSet::new())).collect::<Vec<_>>());
    let is_wrong = |(id, given): &&(String, _)| english.get(id).is_none_or(|shape| shape.arguments() != *given);
    let mut faults: Vec<String> =
        calls.iter().filter(is_wrong).map(|call| format!("no message fits {call:?}")).collect();
    let is_used = |id: &String| {
        LOOKED_UP.iter().any(|start| id.starts_with(start))
            || calls.iter().any(|call| call.0 == *id)
            || english.values().any(|shape| shape.forms.iter().any(|form| form.1 == *id))
    };
    faults.extend(english.keys().filter(|id| !is_used(id)).map(|id| format!("{id} is never used")));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
