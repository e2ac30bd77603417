//! A player's ratings over time.

use jiff::Timestamp;
use jiff::tz::Offset;

use super::Curve;
use super::raster::{Align, Canvas, Figure, Px, Rgb, WIDTH};
use super::theme::{GROUND, MUTED, PLATE};
use crate::language::Language;
use crate::text::{say, translated};

const LEFT: i32 = 116;
const PLOT: Px = Px::new(WIDTH - 48 - LEFT, 300);
/// With the dates under it.
pub(super) const HEIGHT: i32 = PLOT.y + 70;
const TEXT: i32 = 28;
/// Ratings are drawn within this distance of zero, which keeps the arithmetic safe.
const EXTREME: f64 = 99_999.0;

/// A game's title, and its ratings in whole points in the order of time. There is at least one.
struct Line {
    title: String,
    ratings: Vec<(i64, i32)>,
}

/// Draws a line for each curve that has a colour, from the height `top` down. Returns the same in words.
pub(super) fn draw(
    language: Language,
    canvas: &mut Canvas,
    top: i32,
    curves: &[Curve],
    colours: &[Rgb],
) -> Option<String> {
    let line = |(curve, &colour)| Some((Line::new(language, curve)?, colour));
    let (lines, colours): (Vec<Line>, Vec<Rgb>) = curves.iter().zip(colours).filter_map(line).unzip();
    let axes = Axes::around(&lines, top)?;
    axes.draw(language, canvas);
    lines.iter().zip(colours).rev().for_each(|(line, colour)| line.draw(canvas, &axes, colour));
    let summaries: Vec<String> = lines.iter().map(|line| line.summary(language)).collect();
    let [first, last] = axes.dates(language);
    Some(say!(language, "chart-alt", first, last, games = summaries.join(" ")))
}

impl Line {
    fn new(language: Language, series: &Curve) -> Option<Self> {
        let whole = |&(time, rating): &(i64, f64)| (time, rating.clamp(-EXTREME, EXTREME).round() as i32);
        let mut ratings: Vec<_> = series.ratings.iter().filter(|entry| entry.1.is_finite()).map(whole).collect();
        ratings.sort_by_key(|entry| entry.0);
        (!ratings.is_empty()).then_some(Self { title: translated(language, &series.title), ratings })
    }

    fn latest(&self) -> i32 {
        self.ratings[self.ratings.len() - 1].1
    }

    fn draw(&self, canvas: &mut Canvas, axes: &Axes, colour: Rgb) {
        let mut points: Vec<Px> = self.ratings.iter().rev().map(|&entry| axes.place(entry)).collect();
        // Of the games that share a few pixels, the latest stands for all.
        points.dedup_by_key(|point| point.x / 3);
        let end = points[0];
        if points.len() <= 30 {
            points.iter().for_each(|&point| canvas.draw(&Figure::Disc { radius: 6 }, point, colour));
        }
        canvas.draw_once(&Figure::Line { points, width: 5 }, Px::default(), colour);
        canvas.draw(&Figure::Disc { radius: 13 }, end, GROUND);
        canvas.draw(&Figure::Disc { radius: 10 }, end, colour);
    }

    fn summary(&self, language: Language) -> String {
        let best = self.ratings.iter().map(|entry| entry.1).fold(i32::MIN, i32::max);
        say!(language, "chart-alt-game", game = &self.title, first = self.ratings[0].1, best, now = self.latest())
    }
}

/// The least and the greatest of each axis.
struct Axes {
    top_left: Px,
    times: (i64, i64),
    ratings: (i32, i32),
    /// The points between two rules.
    step: i32,
}

impl Axes {
    fn around(lines: &[Line], top: i32) -> Option<Self> {
        let all = || lines.iter().flat_map(|line| &line.ratings);
        let times = (all().map(|entry| entry.0).min()?, all().map(|entry| entry.0).max()?);
        let (low, high) = (all().map(|entry| entry.1).min()? - 5, all().map(|entry| entry.1).max()? + 5);
        let mut steps = (1..6).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i32.pow(power)));
        let step = steps.find(|step| high - low <= 5 * step)?;
        Some(Self {
            top_left: Px::new(LEFT, top),
            times,
            ratings: (low.div_euclid(step) * step, (high.div_euclid(step) + 1) * step),
            step,
        })
    }

    fn place(&self, (time, rating): (i64, i32)) -> Px {
        let span = self.times.1.abs_diff(self.times.0);
        let across = if span == 0 { 0.5 } else { time.abs_diff(self.times.0) as f64 / span as f64 };
        let down = (self.ratings.1 - rating) * PLOT.y / (self.ratings.1 - self.ratings.0);
        self.top_left + Px::new((across * f64::from(PLOT.x)) as i32, down)
    }

    fn dates(&self, language: Language) -> [String; 2] {
        [self.times.0, self.times.1].map(|time| date(language, time).unwrap_or_default())
    }

    fn draw(&self, language: Language, canvas: &mut Canvas) {
        let rule = Figure::Line { points: vec![Px::default(), Px::new(PLOT.x, 0)], width: 2 };
        for rating in (self.ratings.0..=self.ratings.1).step_by(self.step as usize) {
            let start = Px::new(LEFT, self.place((self.times.0, rating)).y);
            canvas.draw(&rule, start, PLATE);
            canvas.write(&rating.to_string(), TEXT, start - Px::new(18, 0), Align::Right, MUTED);
        }
        let [first, last] = self.dates(language);
        let (left, right) = (self.top_left + Px::new(0, PLOT.y + 36), self.top_left + PLOT + Px::new(0, 36));
        if first == last {
            canvas.write(&first, TEXT, left.midway(right), Align::Centre, MUTED);
        } else {
            canvas.write(&first, TEXT, left, Align::Left, MUTED);
            canvas.write(&last, TEXT, right, Align::Right, MUTED);
        }
    }
}

/// `3 Mar 2026`, in UTC.
pub(super) fn date(language: Language, unix_time: i64) -> Option<String> {
    let date = Offset::UTC.to_datetime(Timestamp::from_second(unix_time).ok()?);
    Some(say!(language, "chart-date", day = date.day(), month = date.month(), year = date.year()))
}
