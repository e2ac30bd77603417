//! What a tournament's champion gets to keep.

use super::raster::{Align, Canvas, Figure, Grain, Px, Rgb, WIDTH, font};
use super::scene::drawable;
use super::theme::{GOLD, GROUND, MUTED, PAPER, PLATE};
use super::{Picture, Theme, chart, paint};
use crate::engine::{Seat, Variant};
use crate::game::Moment;
use crate::language::Language;

const SHADE: Rgb = Rgb::hex(0xd9a52e);
const CUP: Px = Px::new(WIDTH / 2, 370);
const NAMES_TOP: i32 = 690;
const NAME_ROW: i32 = 92;

/// Its words are in the reader's language already. People's own are as they wrote them.
#[derive(Debug)]
pub struct Trophy {
    pub event: String,
    /// Such as `Champion`.
    pub honour: String,
    pub names: Vec<String>,
    pub result: String,
    pub variant: Variant,
    pub won_at: Moment,
}

pub fn trophy(language: Language, trophy: &Trophy) -> Picture {
    let (mut canvas, bottom) = (Canvas::new(), NAMES_TOP + trophy.names.len() as i32 * NAME_ROW);
    let height = bottom + 130;
    canvas.clear(height, GROUND);
    for ray in (0..32).step_by(2) {
        let corner = |step: i32| {
            let (sin, cos) = (step as f32 * std::f32::consts::TAU / 32.0).sin_cos();
            Px::new((440.0 * sin) as i32, (250.0 * cos) as i32)
        };
        canvas.draw_once(&Figure::Polygon(vec![Px::default(), corner(ray), corner(ray + 1)]), CUP, PLATE);
    }
    let (right, foot) = (WIDTH - 20, height - 20);
    let points = [(20, 20), (right, 20), (right, foot), (20, foot), (20, 20)].map(|(x, y)| Px::new(x, y)).into();
    canvas.draw_once(&Figure::Line { points, width: 5 }, Px::default(), GOLD);
    cup(&mut canvas, CUP, 400);
    if let Some(kind) = trophy.variant.kinds().next() {
        let livery = Theme::Classic.inks().livery(&trophy.variant, Seat::First);
        paint::piece(&mut canvas, &trophy.variant, kind, livery, 150, CUP - Px::new(0, 86));
    }

    let date = chart::date(language, trophy.won_at.seconds()).unwrap_or_default();
    let mut write = |text: &str, largest: i32, y: i32, colour: Rgb| {
        let text = drawable(text).unwrap_or_else(|| "…".to_owned());
        let size = font::size_within(&text, 26..=largest, WIDTH - 120);
        canvas.write(&font::fitted(&text, size, WIDTH - 120), size, Px::new(WIDTH / 2, y), Align::Centre, colour);
    };
    write(&trophy.event, 56, 88, PAPER);
    write(&trophy.honour, 38, NAMES_TOP - 76, MUTED);
    trophy.names.iter().zip(0..).for_each(|(name, index)| write(name, 84, NAMES_TOP + index * NAME_ROW, GOLD));
    write(&trophy.result, 38, bottom, PAPER);
    write(&date, 32, bottom + 58, MUTED);
    let alt = format!("{}. {}: {}. {}. {date}", trophy.event, trophy.honour, trophy.names.join(", "), trophy.result);
    Picture { png: canvas.png(Grain::Slanting), alt }
}

/// A golden cup of this height, about its middle.
pub(super) fn cup(canvas: &mut Canvas, at: Px, height: i32) {
    let point = |x: f32, y: f32| Px::new((x * height as f32).round() as i32, (y * height as f32).round() as i32);
    // Half an ellipse, from the angle `from` on.
    let arc = |(x, y): (f32, f32), (across, down): (f32, f32), from: f32| -> Vec<Px> {
        let angles = (0..=16).map(|step| (from + step as f32 / 16.0) * std::f32::consts::PI);
        angles.map(|angle| point(x + across * angle.cos(), y + down * angle.sin())).collect()
    };
    for side in [-1.0, 1.0] {
        let points = arc((side * 0.24, -0.24), (side * 0.22, 0.15), -0.5);
        canvas.draw(&Figure::Line { points, width: (height / 20).max(3) }, at, SHADE);
    }
    let stem = [(-0.04, 0.0), (0.04, 0.0), (0.05, 0.28), (0.16, 0.4), (-0.16, 0.4), (-0.05, 0.28)];
    canvas.draw(&Figure::Polygon(stem.map(|(x, y)| point(x, y)).into()), at, SHADE);
    canvas.draw(&Figure::Polygon(arc((0.0, -0.45), (0.33, 0.58), 0.0)), at, GOLD);
    for (y, width) in [(-0.46, 0.72), (0.45, 0.48)] {
        canvas.draw(&Figure::Slab { size: point(width, 0.09), radius: height / 40 }, at + point(0.0, y), GOLD);
    }
}
