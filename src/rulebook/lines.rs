//! Pages that draw the lines of a board of triangles, for the games whose words lean on them.

use super::{Page, diagram};
use crate::engine::board::stride::{ALTITUDES, LANES, Stride};
use crate::engine::{Seat, Setup, Variant};
use crate::language::Language;
use crate::picture::Scene;
use crate::text::{say, texts};

pub fn pages(language: Language, variant: &Variant) -> impl Iterator<Item = Page> {
    let is_on_triangles = variant.rules().is_some_and(|rules| rules.board.is_triangular());
    // It goes by the file's own words, so every language has the same pages.
    let is_used = move |word| is_on_triangles && texts(variant).any(|(_, text)| text.contains(word));
    let lines = [
        ("altitude", ALTITUDES, say!(language, "rules-altitudes-title"), say!(language, "rules-altitudes")),
        ("lane", LANES, say!(language, "rules-lanes-title"), say!(language, "rules-lanes")),
    ];
    let used = lines.into_iter().filter(move |lines| is_used(lines.0));
    used.map(|(_, strides, title, text)| Page::new(title, text).showing(from_the_middle(variant, strides)))
}

fn from_the_middle(variant: &Variant, strides: &[Stride]) -> Option<Scene> {
    let board = &variant.rules()?.board;
    let middle = diagram::from_the_middle(board)[0];
    let mut scene = Scene::diagram(variant, variant.arranged(&Setup::Array, &[], Seat::First)?);
    for &stride in strides {
        let line: Vec<_> = [middle].into_iter().chain(board.line(middle, stride)).collect();
        line.iter().for_each(|&cell| scene.light(cell));
        if line.len() > 1 {
            scene.guide(line);
        }
    }
    Some(scene)
}
