//! From a scene to pixels: the board in the middle, and the players, the status and the key around it.

mod cells;
mod hands;
mod key;
mod marks;
mod pieces;
mod plan;
mod plates;
mod rim;

pub use plan::Plan;

use super::raster::{Canvas, Px, Rgb, Shape};
use super::scene::Scene;
use super::theme::{GROUND, Inks, Theme};

/// The space around the plates and the key.
const GAP: i32 = 12;

struct Painter<'a> {
    canvas: &'a mut Canvas,
    scene: &'a Scene,
    inks: &'static Inks,
    plan: Plan,
}

pub fn scene(canvas: &mut Canvas, scene: &Scene, theme: Theme) {
    let bar = if scene.players.is_empty() { 0 } else { plates::SIZE.y + GAP };
    let mut plan = Plan::new(scene, bar);
    let hand_bar = hands::bar_height(scene, &plan);
    plan.lower(hand_bar);
    let footer = plan.bottom + hand_bar;
    let key = footer + bar;
    canvas.clear(key + key::height(scene), GROUND);

    let mut painter = Painter { canvas, scene, inks: theme.inks(), plan };
    painter.rim();
    painter.cells();
    painter.checks();
    painter.camps();
    painter.guides();
    painter.trails();
    painter.labels();
    painter.reaches();
    painter.winning_line();
    painter.pieces();
    painter.targets();
    painter.star();
    painter.advice();
    painter.hands(bar);
    painter.plates(footer);
    painter.key(key);
}

impl Painter<'_> {
    fn disc(&mut self, radius: i32, at: Px, colour: Rgb) {
        self.canvas.draw(&Shape::Disc { radius }, at, colour);
    }

    fn slab(&mut self, size: Px, radius: i32, at: Px, colour: Rgb) {
        self.canvas.draw(&Shape::Slab { size, radius }, at, colour);
    }
}
