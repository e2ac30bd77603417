//! Pictures of games. A [`Scene`] is what one shows, as plain data: PNG, GIF frame, SVG and alt text come from it.

mod card;
mod chart;
mod crosstable;
mod drawing;
mod paint;
mod raster;
mod replay;
mod review;
mod scene;
mod svg;
#[cfg(test)]
mod tests;

mod theme;
mod trophy;

pub use card::{Card, CardRow, profile_card};
pub use crosstable::crosstable;
pub use drawing::{Drawing, Geometry, icon};
#[cfg(feature = "harness")]
pub use raster::cached_bytes;
use raster::{Canvas, Grain};
pub use replay::replay;
pub use review::review_chart;
pub use scene::{Access, Scene};
pub use svg::sprites;
pub use theme::Theme;
pub use trophy::{Trophy, trophy};

use crate::engine::board::Tiling;
use crate::engine::notation::pgn::Pointer;
use crate::engine::{Cell, Move, Seat, Session};
use crate::language::Language;
pub use crate::league::rating::Curve;

/// What is pointed out, besides the last move and check.
#[derive(Clone, Debug, Default)]
pub enum Marks {
    #[default]
    None,
    /// Where these moves go: green for a quiet one, red for a capture. If several pieces make them, a thin line
    /// leads from each to where it can go.
    Reach(Vec<Move>),
    /// The same, with each move's destination numbered from 1 in this order.
    Numbered(Vec<Move>),
    /// The pieces on these cells, numbered from 1 in this order.
    Pieces(Vec<Cell>),
    /// One move that is advised and not yet played.
    Advice(Move),
}

/// How a game is to be shown.
#[derive(Clone, Debug, Default)]
pub struct View {
    /// The seat at the bottom. Without one, the seat on move, or at the end the winner.
    pub facing: Option<Seat>,
    pub theme: Theme,
    pub language: Language,
    /// Who plays each seat, as they wrote it. Empty where nobody is named.
    pub names: Vec<String>,
    /// The time that each seat has left, such as `4:57`. Empty where there is no clock to show.
    pub clocks: Vec<String>,
    pub marks: Marks,
    /// A cell with a star on it, whatever else is marked.
    pub star: Option<Cell>,
    /// A study's arrows and circles.
    pub pointers: Vec<Pointer>,
}

#[derive(Clone, Debug)]
pub struct Picture {
    pub png: Vec<u8>,
    /// The same in words, within Discord's 1,024 characters.
    pub alt: String,
}

/// Whether enough of a name can be drawn for it to be recognised.
pub fn can_draw_name(name: &str) -> bool {
    scene::drawable(name).is_some()
}

/// The names of the pieces' pictures.
pub fn art_names() -> impl Iterator<Item = &'static str> {
    raster::Art::all().map(raster::Art::name)
}

/// The game as it stands.
pub fn board(session: &Session, view: &View) -> Picture {
    Scene::of(session, view).picture(view.theme)
}

/// A key that orders cells as they are seen: from left to right, and then away from the viewer.
pub fn left_to_right(session: &Session, view: &View) -> impl Fn(Cell) -> (i32, i32) + use<> {
    let mut scene = Scene::diagram(session.variant(), session.position().clone());
    scene.facing = view.facing.or(session.to_move()).unwrap_or(Seat::First);
    let plan = paint::Projection::new(&scene, 0);
    // Rounding to whole pixels must not tell apart the cells of one column.
    let step = (plan.side / 2).max(1);
    move |cell| ((plan.centre(cell).x - plan.top_left.x + step / 2) / step, -plan.centre(cell).y)
}

impl Scene {
    pub fn picture(&self, theme: Theme) -> Picture {
        let mut canvas = Canvas::new();
        paint::scene(&mut canvas, self, theme);
        let grain = if self.board().tiling() == Tiling::Squares { Grain::Upright } else { Grain::Slanting };
        Picture { png: canvas.png(grain), alt: self.alt() }
    }
}
