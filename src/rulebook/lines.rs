//! Pages that draw the lines of a board of triangles, for the games whose words lean on them.

use super::{Page, diagram, prose};
use crate::board::stride::{ALTITUDES, LANES, Stride};
use crate::picture::Scene;
use crate::rules::{Seat, Setup, Variant};

const LINES: [(&str, &str, &[Stride], &str); 2] = [
    (
        "altitude",
        "Altitudes",
        ALTITUDES,
        "An **altitude** is a straight line through the middles of triangles, square to their edges. It passes \
         through an edge and a corner by turns.\n\n\
         Six lead away from every cell: three through its edges, and three through its corners.",
    ),
    (
        "lane",
        "Lanes",
        LANES,
        "A **lane** is a strip of triangles joined edge to edge. Its steps zigzag, but the strip is straight.\n\n\
         Six lead away from every cell. They go in pairs: two lanes share their first step, and then part.",
    ),
];

pub fn pages(variant: &Variant) -> impl Iterator<Item = Page> {
    let is_on_triangles = variant.rules().is_some_and(|rules| rules.board.is_triangular());
    let is_used = move |word| is_on_triangles && prose::all(variant.about()).any(|text| text.contains(word));
    let used = LINES.into_iter().filter(move |lines| is_used(lines.0));
    used.map(|(_, title, strides, text)| Page::new(title, text).showing(from_the_middle(variant, strides)))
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
