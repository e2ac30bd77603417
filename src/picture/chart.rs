//! A player's ratings over time.

use std::cmp::Reverse;

use jiff::Timestamp;
use jiff::tz::Offset;

use super::raster::{Align, Canvas, Figure, Grain, Px, Rgb, WIDTH, font};
use super::theme::{GROUND, MUTED, PAPER, PLATE};
use super::{Curve, Picture, Theme};
use crate::language::Language;
use crate::text::{say, translated};

/// The corners of the plot.
const TOP_LEFT: Px = Px::new(104, 36);
const BOTTOM_RIGHT: Px = Px::new(WIDTH - 40, 456);
const TEXT: i32 = 26;
const KEY_TOP: i32 = BOTTOM_RIGHT.y + 92;
const KEY_ROW: i32 = 46;
/// Ratings are drawn within this distance of zero, which keeps the arithmetic safe.
const EXTREME: f64 = 99_999.0;

/// A game's title, and its ratings in whole points in the order of time. There is at least one.
struct Line {
    title: String,
    ratings: Vec<(i64, i32)>,
}

/// One line for each of the games played most, as many as the theme has colours.
pub fn rating_chart(language: Language, series: &[Curve], theme: Theme) -> Picture {
    let colours = theme.inks().series;
    let mut lines: Vec<Line> = series.iter().filter_map(|curve| Line::new(language, curve)).collect();
    lines.sort_by_key(|line| Reverse(line.ratings.len()));
    lines.truncate(colours.len());

    let mut canvas = Canvas::new();
    let Some(axes) = Axes::around(&lines) else {
        canvas.clear(200, GROUND);
        let words = say!(language, "chart-empty");
        canvas.write(&words, 34, Px::new(WIDTH / 2, 100), Align::Centre, MUTED);
        return Picture { png: canvas.png(Grain::Slanting), alt: words + "." };
    };
    canvas.clear(KEY_TOP + lines.len().div_ceil(2) as i32 * KEY_ROW, GROUND);
    axes.draw(language, &mut canvas);
    for (index, (line, colour)) in lines.iter().zip(colours).enumerate().rev() {
        line.draw(&mut canvas, &axes, colour);
        line.explain(&mut canvas, index as i32, colour);
    }
    let summaries: Vec<String> = lines.iter().map(|line| line.summary(language)).collect();
    let [first, last] = axes.dates(language);
    let alt = say!(language, "chart-alt", first, last, games = summaries.join(" "));
    Picture { png: canvas.png(Grain::Slanting), alt }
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

    fn explain(&self, canvas: &mut Canvas, index: i32, colour: Rgb) {
        let at = Px::new(TOP_LEFT.x + index % 2 * 450, KEY_TOP + index / 2 * KEY_ROW);
        let title = font::fitted(&self.title, TEXT, 290);
        canvas.draw(&Figure::Disc { radius: 10 }, at + Px::new(10, 0), colour);
        canvas.write(&title, TEXT, at + Px::new(32, 0), Align::Left, PAPER);
        let after = at + Px::new(46 + font::width(&title, TEXT), 0);
        canvas.write(&self.latest().to_string(), TEXT, after, Align::Left, colour);
    }

    fn summary(&self, language: Language) -> String {
        let best = self.ratings.iter().map(|entry| entry.1).fold(i32::MIN, i32::max);
        say!(language, "chart-alt-game", game = &self.title, first = self.ratings[0].1, best, now = self.latest())
    }
}

/// The least and the greatest of each axis.
struct Axes {
    times: (i64, i64),
    ratings: (i32, i32),
    /// The points between two rules.
    step: i32,
}

impl Axes {
    fn around(lines: &[Line]) -> Option<Self> {
        let all = || lines.iter().flat_map(|line| &line.ratings);
        let times = (all().map(|entry| entry.0).min()?, all().map(|entry| entry.0).max()?);
        let (low, high) = (all().map(|entry| entry.1).min()? - 5, all().map(|entry| entry.1).max()? + 5);
        let mut steps = (1..6).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i32.pow(power)));
        let step = steps.find(|step| high - low <= 5 * step)?;
        Some(Self { times, ratings: (low.div_euclid(step) * step, (high.div_euclid(step) + 1) * step), step })
    }

    fn place(&self, (time, rating): (i64, i32)) -> Px {
        let span = self.times.1.abs_diff(self.times.0);
        let across = if span == 0 { 0.5 } else { time.abs_diff(self.times.0) as f64 / span as f64 };
        let size = BOTTOM_RIGHT - TOP_LEFT;
        let down = (self.ratings.1 - rating) * size.y / (self.ratings.1 - self.ratings.0);
        TOP_LEFT + Px::new((across * f64::from(size.x)) as i32, down)
    }

    fn dates(&self, language: Language) -> [String; 2] {
        [self.times.0, self.times.1].map(|time| date(language, time).unwrap_or_default())
    }

    fn draw(&self, language: Language, canvas: &mut Canvas) {
        let rule = Figure::Line { points: vec![Px::default(), Px::new(BOTTOM_RIGHT.x - TOP_LEFT.x, 0)], width: 2 };
        for rating in (self.ratings.0..=self.ratings.1).step_by(self.step as usize) {
            let start = Px::new(TOP_LEFT.x, self.place((self.times.0, rating)).y);
            canvas.draw(&rule, start, PLATE);
            canvas.write(&rating.to_string(), TEXT, start - Px::new(18, 0), Align::Right, MUTED);
        }
        let [first, last] = self.dates(language);
        let (left, right) = (Px::new(TOP_LEFT.x, BOTTOM_RIGHT.y + 34), BOTTOM_RIGHT + Px::new(0, 34));
        if first == last {
            canvas.write(&first, TEXT, left.midway(right), Align::Centre, MUTED);
        } else {
            canvas.write(&first, TEXT, left, Align::Left, MUTED);
            canvas.write(&last, TEXT, right, Align::Right, MUTED);
        }
    }
}

/// `3 Mar 2026`, in UTC.
fn date(language: Language, unix_time: i64) -> Option<String> {
    let date = Offset::UTC.to_datetime(Timestamp::from_second(unix_time).ok()?);
    Some(say!(language, "chart-date", day = date.day(), month = date.month(), year = date.year()))
}
