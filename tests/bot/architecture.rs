//! Imports point down and form no circle, and each library stays in its module.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use syn::visit::{self, Visit};

/// From the bottom up. A module may import those before it.
const LAYERS: [&str; 19] = [
    "language", "theme", "board", "rules", "session", "notation", "computer", "league", "game", "pool", "store",
    "host", "text", "picture", "rulebook", "web", "discord", "service", "terminal",
];
/// Words that only one module may hold.
const CONFINED: [(&str, &[&str]); 4] = [
    ("rules", &["Family::", "Position::Kings", "katarenga::Position", "placing::Position", "FirstMove::", "Goal::"]),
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
        let is_exempt = ["lib", "main", "harness"].contains(&&*module[0]) || module.iter().any(|part| part == "tests");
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
    let layer =
        |name: &String| LAYERS.iter().position(|known| known == name).unwrap_or_else(|| panic!("{name} has no place"));
    for (module, source) in sources() {
        for above in &LAYERS[layer(&module[0]) + 1..] {
            // A path inside a macro is not parsed.
            let is_named =
                source.imports.iter().any(|name| name[0] == *above) || source.code.contains(&format!("crate::{above}"));
            assert!(!is_named, "{} imports {above}", module.join("/"));
        }
        for word in CONFINED.iter().filter(|confined| confined.0 != module[0]).flat_map(|confined| confined.1) {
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
    let mut graph: BTreeMap<Name, BTreeSet<Name>> = sources.iter().map(imported).collect();
    // What is left when every file is gone that imports none of the rest, or that none of them imports, holds a circle.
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
