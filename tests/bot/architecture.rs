//! Imports point down and form no circle, each library stays in its module, and each feature keeps its helpers.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use syn::visit::{self, Visit};

/// From the bottom up. A module may import those before it. The first five are the engine's.
const LAYERS: [&str; 19] = [
    "board", "rules", "session", "notation", "computer", "language", "theme", "league", "game", "pool", "store",
    "host", "text", "picture", "rulebook", "web", "discord", "service", "terminal",
];
/// Each of these layers has a folder for each feature.
const BY_FEATURE: [&str; 3] = ["store", "host", "discord"];
const FEATURES: [&str; 8] = ["play", "lobby", "tournaments", "ratings", "study", "puzzles", "people", "servers"];
/// Words that only one module may hold.
const CONFINED: [(&str, &[&str]); 4] = [
    ("rules", &["Family::", "Position::Kings", "FirstMove::", "Goal::"]),
    ("discord", &["serenity", "poise", "<@", "<#", "<t:"]),
    ("store", &["rusqlite", "SELECT ", "INSERT ", "UPDATE "]),
    ("picture", &["resvg", "tiny_skia"]),
];

/// A module or an item, from the crate's root: `["host", "Caller"]`.
type Name = Vec<String>;

/// What one file names, its tests aside.
#[derive(Default)]
struct Source {
    module: Name,
    code: String,
    imports: Vec<Name>,
    /// What it brings in from its own children, by the name under which others find it here.
    reexports: BTreeMap<String, Name>,
    /// Those that are not private.
    types: Vec<String>,
    /// The methods that it adds to the host's three objects, and those that it calls on them.
    methods: Vec<String>,
    calls: Vec<String>,
}

impl Source {
    fn read(module: Name, text: &str) -> Self {
        let before_tests = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let code = before_tests.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        let mut source = Self { module, code, ..Self::default() };
        source.visit_file(&syn::parse_file(before_tests).unwrap());
        source
    }

    fn note(&mut self, path: &[String]) {
        let ups = path.iter().take_while(|part| *part == "super").count();
        match path {
            [root, rest @ ..] if root == "crate" => self.imports.push(rest.to_vec()),
            _ if ups > 0 => self.imports.push([&self.module[..self.module.len() - ups], &path[ups..]].concat()),
            _ => {}
        }
    }

    fn note_use(&mut self, prefix: &[String], tree: &syn::UseTree) {
        let longer = |part: &syn::Ident| [prefix, &[part.to_string()]].concat();
        match tree {
            syn::UseTree::Path(path) => self.note_use(&longer(&path.ident), &path.tree),
            syn::UseTree::Group(group) => group.items.iter().for_each(|tree| self.note_use(prefix, tree)),
            syn::UseTree::Glob(_) => self.note(prefix),
            syn::UseTree::Name(syn::UseName { ident }) | syn::UseTree::Rename(syn::UseRename { ident, .. }) => {
                self.note(&longer(ident));
                self.reexports.insert(ident.to_string(), [self.module.clone(), longer(ident)].concat());
            }
        }
    }
}

impl Visit<'_> for Source {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.note_use(&[], &item.tree);
    }

    fn visit_item(&mut self, item: &syn::Item) {
        if let syn::Item::Struct(syn::ItemStruct { vis, ident, .. })
        | syn::Item::Enum(syn::ItemEnum { vis, ident, .. })
        | syn::Item::Type(syn::ItemType { vis, ident, .. }) = item
            && !matches!(vis, syn::Visibility::Inherited)
        {
            self.types.push(ident.to_string());
        }
        visit::visit_item(self, item);
    }

    fn visit_item_impl(&mut self, item: &syn::ItemImpl) {
        let syn::Type::Path(object) = &*item.self_ty else { return visit::visit_item_impl(self, item) };
        let calls = self.calls.len();
        visit::visit_item_impl(self, item);
        if ["Host", "Query", "Transaction"].iter().any(|name| object.path.segments[0].ident == name) {
            let name = |item: &syn::ImplItem| {
                if let syn::ImplItem::Fn(it) = item { Some(it.sig.ident.to_string()) } else { None }
            };
            self.methods.extend(item.items.iter().filter_map(name));
        } else {
            self.calls.truncate(calls);
        }
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        if let syn::Expr::Path(object) = &*call.receiver
            && ["self", "host", "query", "tx"].iter().any(|name| object.path.is_ident(name))
        {
            self.calls.push(call.method.to_string());
        }
        visit::visit_expr_method_call(self, call);
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        self.note(&path.segments.iter().map(|segment| segment.ident.to_string()).collect::<Name>());
        visit::visit_path(self, path);
    }
}

fn files(path: &Path) -> Vec<PathBuf> {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) => path.extension().filter(|&ending| ending == "rs").map(|_| path.to_owned()).into_iter().collect(),
    }
}

fn sources() -> BTreeMap<Name, Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let source = |file: PathBuf| {
        let path = file.strip_prefix(&root).unwrap().with_extension("");
        let module: Name =
            path.iter().map(|part| part.to_str().unwrap().to_owned()).filter(|part| part != "mod").collect();
        let is_exempt = ["lib", "main", "harness", "engine"].contains(&&*module.join("/"))
            || module.iter().any(|part| part == "tests");
        (!is_exempt).then(|| (module.clone(), Source::read(module, &std::fs::read_to_string(&file).unwrap())))
    };
    files(&root).into_iter().filter_map(source).collect()
}

/// The file that defines a name, wherever it is re-exported.
fn home(sources: &BTreeMap<Name, Source>, name: &[String]) -> Option<Name> {
    let module = (1..=name.len()).rev().map(|length| &name[..length]).find(|prefix| sources.contains_key(*prefix))?;
    let from_child = name.get(module.len()).and_then(|item| sources[module].reexports.get(item));
    let from_child = from_child.filter(|path| sources.contains_key(&path[..=module.len()]));
    from_child.map_or(Some(module.to_vec()), |path| home(sources, path))
}

fn layer(name: &[String]) -> &str {
    &name[usize::from(name[0] == "engine")]
}

/// The folder of the feature that holds a module: `["host", "lobby"]`.
fn feature(module: &[String]) -> Option<&[String]> {
    module.get(..2).filter(|folder| {
        BY_FEATURE.contains(&&*folder[0]) && (FEATURES.contains(&&*folder[1]) || folder[1] == "learning")
    })
}

/// What is left when every node is gone that leads to none of the rest, or that none of them leads to.
fn assert_no_circle(mut graph: BTreeMap<Name, BTreeSet<Name>>) {
    loop {
        let before = graph.clone();
        graph.retain(|file, imports| {
            imports.iter().any(|other| before.contains_key(other))
                && before.values().any(|imports| imports.contains(file))
        });
        if graph.len() == before.len() {
            break;
        }
    }
    let line = |(file, imports): (&Name, &BTreeSet<Name>)| {
        let left = imports.iter().filter(|other| graph.contains_key(*other)).map(|other| other.join("/"));
        format!("{} imports {}\n", file.join("/"), left.collect::<Vec<_>>().join(", "))
    };
    assert!(graph.is_empty(), "{}", graph.iter().map(line).collect::<String>());
}

#[test]
fn a_grouped_import_is_seen() {
    let source = Source::read(
        vec!["store".into(), "games".into()],
        "use {crate::{rules, host::{self, Host}}, super::super::web};",
    );
    assert_eq!(source.imports.iter().map(|name| &*name[0]).collect::<Vec<_>>(), ["rules", "host", "host", "web"]);
}

#[test]
fn imports_point_down_and_libraries_stay_in_their_modules() {
    for (module, source) in sources() {
        let own = LAYERS.iter().position(|&known| known == layer(&module)).expect("each module has its layer");
        for above in &LAYERS[own + 1..] {
            // A path inside a macro is not parsed.
            let is_written = |root| source.code.contains(&format!("{root}::{above}::"));
            let is_imported = source.imports.iter().any(|name| layer(name) == *above);
            assert!(
                !is_imported && !is_written("crate") && !is_written("engine"),
                "{} imports {above}",
                module.join("/")
            );
        }
        // The computer searches each family's own position, for speed. All others know only the common one.
        let is_of_one_family = |name: &&Name| matches!(&name[..], [.., family, item] if (family == "katarenga" || family == "placing") && item == "Position");
        let named = source.imports.iter().find(is_of_one_family);
        assert!(
            named.is_none() || matches!(layer(&module), "rules" | "computer"),
            "{} names {named:?}",
            module.join("/")
        );
        for word in CONFINED.iter().filter(|confined| confined.0 != layer(&module)).flat_map(|confined| confined.1) {
            assert!(!source.code.contains(word), "{} names {word}", module.join("/"));
        }
    }
}

/// A module's own file and its children are one unit, so what they take from each other does not count.
#[test]
fn no_files_import_each_other_in_a_circle() {
    let sources = sources();
    let imported = |(module, source): (&Name, &Source)| {
        let homes = source.imports.iter().filter_map(|name| home(&sources, name));
        (module.clone(), homes.filter(|other| !other.starts_with(module) && !module.starts_with(other)).collect())
    };
    assert_no_circle(sources.iter().map(imported).collect());
}

/// A type that leaves its file has a name that no other has.
#[test]
fn each_name_has_one_meaning() {
    /// These mean the same in each module that has its own. A game file's sections are named after what they become.
    const SHARED: [&str; 5] = ["Args", "Error", "Position", "Refusal", "Result"];
    let mut homes: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (module, source) in sources().into_iter().filter(|(module, _)| module.last().unwrap() != "schema") {
        source.types.into_iter().for_each(|name| homes.entry(name).or_default().push(module.join("/")));
    }
    homes.retain(|name, homes| homes.len() > 1 && !SHARED.contains(&name.as_str()));
    assert!(homes.is_empty(), "{homes:?}");
}

#[test]
fn each_layer_has_a_folder_for_each_feature_whose_files_are_private_to_it() {
    let sources = sources();
    for (layer, feature) in BY_FEATURE.into_iter().flat_map(|layer| FEATURES.map(|feature| (layer, feature))) {
        assert!(sources.contains_key(&vec![layer.to_owned(), feature.to_owned()]), "{layer} lacks {feature}");
    }
    for (module, source) in sources.iter().filter(|(module, _)| feature(module).is_some()) {
        for door in ["pub mod ", "pub(super) mod ", "pub(crate) ", "pub(in "] {
            assert!(!source.code.contains(door), "{} has {door}", module.join("/"));
        }
    }
}

/// A method needs no import, so a feature's methods are use cases for the front ends alone.
#[test]
fn the_host_reaches_a_feature_only_through_what_it_exports() {
    let sources: Vec<(Name, Source)> = sources().into_iter().filter(|(module, _)| module[0] == "host").collect();
    let homes = |method: &String| {
        sources.iter().filter(|(_, it)| it.methods.contains(method)).map(|(home, _)| feature(home)).collect()
    };
    for (module, source) in &sources {
        for method in &source.calls {
            let homes: Vec<Option<&[String]>> = homes(method);
            let is_open = homes.is_empty() || homes.contains(&None) || homes.contains(&feature(module));
            assert!(is_open, "{} calls {method} of {homes:?}", module.join("/"));
        }
    }
    assert!(sources.iter().any(|(_, source)| source.calls.contains(&"apply".to_owned())));
}

#[test]
fn no_features_import_each_other_in_a_circle_and_discords_shared_parts_import_none() {
    let (sources, mut graph) = (sources(), BTreeMap::<Name, BTreeSet<Name>>::new());
    for (module, source) in &sources {
        let homes: Vec<Name> = source.imports.iter().filter_map(|name| home(&sources, name)).collect();
        let mut others = homes
            .iter()
            .filter_map(|home| feature(home))
            .filter(|&it| it[0] == module[0] && Some(it) != feature(module));
        match feature(module) {
            Some(own) => graph.entry(own.to_vec()).or_default().extend(others.map(<[String]>::to_vec)),
            None if module.iter().any(|part| part == "transport" || part == "common") => {
                assert_eq!(others.next(), None, "{module:?}")
            }
            None => {}
        }
    }
    assert_no_circle(graph);
}
