//! From a scene to shapes: the board in the middle, and the players, the status and the key around it.

mod cells;
mod hands;
mod key;
mod marks;
mod pieces;
mod plan;
mod plates;
mod rim;
mod surface;

pub use pieces::piece;
pub use plan::{CAMP_RADIUS, Projection};
pub use surface::{Part, Surface};

use super::raster::{Figure, Px, Rgb};
use super::scene::Scene;
use super::theme::{GROUND, Inks, Theme};

/// The space around the plates and the key.
const GAP: i32 = 12;

struct Painter<'a> {
    canvas: &'a mut dyn Surface,
    scene: &'a Scene,
    inks: &'static Inks,
    plan: Projection,
}

pub fn scene(canvas: &mut dyn Surface, scene: &Scene, theme: Theme) {
    let bar = if scene.players.is_empty() { 0 } else { plates::SIZE.y + GAP };
    let mut plan = Projection::new(scene, bar);
    let hand_bar = hands::bar_height(scene, &plan);
    plan.lower(hand_bar);
    let footer = plan.bottom + hand_bar;
    let key = footer + bar;
    canvas.clear(key + key::height(scene), GROUND);

    let mut painter = Painter { canvas, scene, inks: theme.inks(), plan };
    painter.board();
    painter.hands(bar);
    painter.plates(footer);
    painter.canvas.begin(Part::Key);
    painter.key(key);
}

/// The board with its rim, and nothing around it. Returns where its cells lie.
pub fn board(canvas: &mut dyn Surface, scene: &Scene, theme: Theme) -> Projection {
    let mut painter = Painter { canvas, scene, inks: theme.inks(), plan: Projection::new(scene, 0) };
    painter.board();
    painter.plan
}

impl Painter<'_> {
    fn board(&mut self) {
        self.canvas.begin(Part::Rim);
        self.rim();
        self.canvas.begin(Part::Cells);
        self.cells();
        self.checks();
        self.camps();
        self.guides();
        self.canvas.begin(Part::Trails);
        self.trails();
        self.canvas.begin(Part::Labels);
        self.labels();
        self.canvas.begin(Part::Marks);
        self.reaches();
        self.winning_line();
        self.pieces();
        self.canvas.begin(Part::Marks);
        self.targets();
        self.star();
        self.pointers();
        self.advice();
    }

    fn disc(&mut self, radius: i32, at: Px, colour: Rgb) {
        self.canvas.draw(&Figure::Disc { radius }, at, colour);
    }

    fn slab(&mut self, size: Px, radius: i32, at: Px, colour: Rgb) {
        self.canvas.draw(&Figure::Slab { size, radius }, at, colour);
    }
}
