//! A scene for a browser: the board as SVG, where its cells lie, and what the PNG shows around it, as data.

use serde::Serialize;

use super::paint::{self, CAMP_RADIUS, Projection};
use super::raster::{Px, WIDTH};
use super::scene::{Scene, Spot};
use super::svg::{self, Svg};
use super::theme::{GROUND, Theme};
use crate::engine::board::Tiling;
use crate::engine::rules::katarenga::CAMPS;
use crate::engine::{Kind, Seat, Variant};

/// SVG elements, and the box that holds them.
#[derive(Debug, Serialize)]
pub struct Drawing {
    pub svg: String,
    pub view_box: [i32; 4],
}

/// What stays the same all through a game that is seen from one side.
#[derive(Debug, Serialize)]
pub struct Geometry {
    /// Of a cell.
    side: i32,
    cells: Vec<Place>,
    /// By seat: the camps that it races to fill.
    camps: Vec<Vec<[i32; 2]>>,
    camp_radius: i32,
    /// By seat.
    armies: Vec<String>,
    /// For what the browser points out by itself.
    quiet: String,
    capture: String,
    advice: String,
}

#[derive(Debug, Serialize)]
struct Place {
    name: String,
    label: String,
    corners: String,
    centre: [i32; 2],
}

/// What a picture says of one seat.
pub struct Caption {
    /// Such as `Winner, +3`.
    pub note: String,
    pub captures: Vec<(Seat, Kind)>,
}

impl Scene {
    /// The board alone.
    pub fn drawing(&self, theme: Theme) -> Drawing {
        self.board_on(Svg::default(), theme)
    }

    /// The same with no writing on it.
    pub fn thumbnail(&self, theme: Theme) -> Drawing {
        self.board_on(Svg::wordless(), theme)
    }

    /// All that the PNG shows.
    pub fn whole_drawing(&self, theme: Theme) -> Drawing {
        let mut svg = Svg::default();
        paint::scene(&mut svg, self, theme);
        let (height, mut svg) = (svg.height, svg.finish());
        // The plates and the status are coloured for a dark ground, whatever the page has.
        if !self.players.is_empty() {
            let ground = svg::hex(GROUND);
            svg =
                format!("<g class='dark'><rect width='{WIDTH}' height='{height}' rx='24' fill='#{ground}'/>{svg}</g>");
        }
        Drawing { svg, view_box: [0, 0, WIDTH, height] }
    }

    fn board_on(&self, mut svg: Svg, theme: Theme) -> Drawing {
        let plan = paint::board(&mut svg, self, theme);
        // The names beside a slanting edge stand further out than those above the board.
        let margin = plan.top_left.y + if self.board().tiling() == Tiling::Squares { 0 } else { 12 };
        let left = (plan.top_left.x - margin).max(0);
        Drawing { svg: svg.finish(), view_box: [left, 0, WIDTH - 2 * left, plan.bottom] }
    }

    pub fn geometry(&self, theme: Theme) -> Geometry {
        let (plan, board, inks) = (Projection::new(self, 0), self.board(), theme.inks());
        let pair = |Px { x, y }| [x, y];
        let place = |cell| Place {
            name: board.name(cell).to_owned(),
            label: board.label(cell),
            corners: svg::list(plan.corners(cell), Px::default()).to_string(),
            centre: pair(plan.centre(cell)),
        };
        let camps = |seat| (0..CAMPS).map(|index| pair(plan.spot(Spot::Camp(seat, index)))).collect();
        let colour = |ink| format!("#{}", svg::hex(ink));
        let [quiet, capture, advice] = [inks.quiet, inks.capture, inks.advice].map(colour);
        Geometry {
            side: plan.side,
            cells: board.cells().map(place).collect(),
            camps: self.variant.seats().filter(|_| self.has_camps()).map(camps).collect(),
            camp_radius: CAMP_RADIUS,
            armies: self.variant.seats().map(|seat| colour(inks.livery(&self.variant, seat).body)).collect(),
            quiet,
            capture,
            advice,
        }
    }

    /// In seat order.
    pub fn captions(&self) -> impl Iterator<Item = Caption> {
        self.players.iter().map(|player| Caption { note: player.note.clone(), captures: player.captures.clone() })
    }

    /// `White to move`, and `Move 3, after knight g1 to f3`.
    pub fn status_lines(&self) -> Option<[String; 2]> {
        self.status.as_ref().map(|status| [status.headline.clone(), status.detail.clone()])
    }
}

/// One piece, in a box of 100 by 100.
pub fn icon(variant: &Variant, kind: Kind, owner: Seat, theme: Theme) -> String {
    let mut svg = Svg::default();
    paint::piece(&mut svg, variant, kind, theme.inks().livery(variant, owner), 100, Px::new(50, 50));
    svg.finish()
}
