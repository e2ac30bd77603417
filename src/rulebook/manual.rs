//! Keeps `docs/games` and `docs/images` true to the code. `ODDBOARD_WRITE_DOCS=1 cargo test manual` rewrites them.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use super::pages;
use crate::engine::{Session, Variant};
use crate::language::Language;
use crate::picture::{self, Marks, Theme, View};

const WRITE: &str = "ODDBOARD_WRITE_DOCS";

/// The README's pictures: a file's name, the game, the cell whose moves are numbered if any, and the moves.
const SHOWPIECES: [(&str, &str, Option<&str>, &str); 4] = [
    (
        "triangular",
        "triangular",
        None,
        "a48-c56 h84-f65 a15-c34 g63-f54 b36-c45 g64-e55 b46-d55 h51-f43 b35-d44 g53-e44 a36-c46 h74-f42 \
         a47-c24 h63-f64 a25-c57 O-O O-O h52-f75 a26-b35 h41-h51 c24-f42 g52-f42 b14-d23 f75-c57 b47-c57 \
         h51-f76 b58-c67 f76-e76 b35-d12 h62-f53",
    ),
    (
        "katarenga",
        "katarenga",
        None,
        "keep g1-f3 e8-g6 f3-f8 d8-f8 h1-h5 g8-f6 h5-c5 g6-g7 d1-c3 f6-g4 c3-e3 g4-d4 c5-f8 g7-f8 e1-f2 d4-c5",
    ),
    (
        "jester",
        "jester",
        None,
        "n2-k3 e8-f6 n8-m6 e2-g3 d6-f5 l8-l7 m1-i3 f8-h7 m7-k8 h2-h3 f7-i6 n6-n4 f2-f3 c4-d4 o5-n5 l2-l4 \
         g8-k7 o6-m5 l4-i5 d7-d6 p4-m3 i2-l3 e6-e5 p5-o5 m2-n2 d8-f8 m3-m2 n1-m1 e7-g6 m2-l3 k2-l3 f8-i5 \
         n4-l5",
    ),
    (
        "picker",
        "tri-chess",
        Some("c35"),
        "a15-c34 h51-f43 b35-d44 h63-f64 d44-e44 f43-d22 b36-d45 g63-f54 c34-d56 g52-f43 d56-f64 g74-f64 \
         a26-c35 d22-e44 b25-d34 e44-g63 a47-b35 g53-e44 a48-c56 e44-d44 O-O h84-f65 a36-c46 f43-e43",
    ),
];

/// Contents, by path under `docs`.
type Files = BTreeMap<String, Vec<u8>>;

fn games() -> Files {
    let notice = format!("<!-- Written from assets/games and src/rulebook by `{WRITE}=1 cargo test manual`. -->\n");
    let mut index = format!("{notice}\n# The games\n\n`/rules` shows the same pages in Discord.\n\n");
    index += "| Game | Id | Players | What it is |\n|---|---|---|---|\n";
    let mut files = Files::new();
    // Related games share many diagrams, which are stored once.
    let mut images: HashMap<Vec<u8>, String> = HashMap::new();
    for variant in Variant::all() {
        let (id, title, summary) = (variant.id(), variant.title(), variant.summary());
        index += &format!("| [{title}]({id}.md) | `{id}` | {} | {summary} |\n", variant.seats().len());
        let mut text =
            format!("{notice}\n# {title}\n\n`/play game:{id}` in Discord, or `oddboard play {id}` in a terminal.\n");
        for page in pages(Language::English, variant) {
            text += &format!("\n## {}\n\n{}\n", page.title, page.text);
            if let Some(picture) = page.picture(Theme::Classic) {
                let slug = page.title.to_lowercase().replace(':', "").replace(' ', "-");
                let image = images.entry(picture.png).or_insert_with(|| format!("images/{id}-{slug}.png"));
                text += &format!("\n<img src=\"{image}\" width=\"480\" alt=\"{}\">\n", picture.alt);
            }
        }
        files.insert(format!("games/{id}.md"), text.into_bytes());
    }
    files.insert("games/README.md".to_owned(), index.into_bytes());
    files.extend(images.into_iter().map(|(png, image)| (format!("games/{image}"), png)));
    files
}

fn showpieces() -> Files {
    let draw = |(name, game, picked, moves): (&str, &str, Option<&str>, &str)| {
        let session = Session::dealt(Variant::by_id(game).unwrap(), 7).replaying(moves.split_whitespace()).unwrap();
        let from = picked.and_then(|cell| session.board().named(cell));
        let mut offered: Vec<_> = session.legal().iter().copied().filter(|mv| Some(mv.from) == from).collect();
        offered.sort_by_key(|mv| mv.to);
        let mut origins: Vec<_> = session.legal().iter().map(|mv| mv.from).collect();
        origins.sort();
        origins.dedup();
        let marks = if name == "pieces" { Marks::Pieces(origins) } else { Marks::Numbered(offered) };
        (format!("images/{name}.png"), picture::board(&session, &View { marks, ..View::default() }).png)
    };
    let first_step =
        SHOWPIECES.into_iter().filter(|shown| shown.0 == "picker").map(|shown| ("pieces", shown.1, None, shown.3));
    SHOWPIECES.into_iter().chain(first_step).map(draw).collect()
}

/// Pictures may differ in their packing and in the smoothing of an edge, as they do between processors.
fn is_same(path: &str, stored: &[u8], fresh: &[u8]) -> bool {
    let pixels = |bytes| {
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().ok()?;
        let mut pixels = vec![0; reader.output_buffer_size()?];
        reader.next_frame(&mut pixels).ok().map(|_| pixels)
    };
    let looks_same = |(stored, fresh): (Vec<u8>, Vec<u8>)| {
        stored.len() == fresh.len() && stored.iter().zip(fresh).filter(|(a, b)| a.abs_diff(*b) > 16).count() < 100
    };
    stored == fresh || (path.ends_with(".png") && pixels(stored).zip(pixels(fresh)).is_some_and(looks_same))
}

#[test]
fn the_manual_is_up_to_date() {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs");
    let files: Files = games().into_iter().chain(showpieces()).collect();
    let is_stale =
        |(path, fresh): &(&String, &Vec<u8>)| !fs::read(docs.join(path)).is_ok_and(|old| is_same(path, &old, fresh));
    let stale: Vec<_> = files.iter().filter(is_stale).collect();
    let stored = fs::read_dir(docs.join("games/images")).into_iter().flatten().map(|entry| entry.unwrap().path());
    let unused: Vec<PathBuf> = stored.filter(|image| files.keys().all(|path| docs.join(path) != *image)).collect();

    if std::env::var_os(WRITE).is_none() {
        let stale: Vec<_> = stale.iter().map(|file| file.0).collect();
        assert!(stale.is_empty() && unused.is_empty(), "set {WRITE}=1 to rewrite {stale:?} and remove {unused:?}");
        return;
    }
    for (path, fresh) in stale {
        fs::create_dir_all(docs.join(path).parent().unwrap()).unwrap();
        fs::write(docs.join(path), fresh).unwrap();
    }
    unused.into_iter().for_each(|image| fs::remove_file(image).unwrap());
}
