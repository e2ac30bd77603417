//! A player's card: their name, ranks and titles, and their ratings over time.

use super::raster::{Align, Canvas, Figure, Grain, Px, WIDTH, font};
use super::scene::drawable;
use super::theme::{GOLD, GROUND, MUTED, PAPER, PLATE};
use super::trophy::cup;
use super::{Curve, Picture, Theme, chart, paint};
use crate::engine::{Seat, Variant};
use crate::language::Language;

const MARGIN: i32 = 48;
const HEAD: i32 = 196;
const TITLE_ROW: i32 = 60;
const GAME_ROW: i32 = 92;

/// Its words are in the reader's language already. People's own are as they wrote them.
#[derive(Debug)]
pub struct Card {
    pub name: String,
    pub record: String,
    pub titles: Vec<String>,
    /// In the order of the curves.
    pub rows: Vec<CardRow>,
    pub curves: Vec<Curve>,
    /// The game that they play most, whose first piece is their emblem.
    pub favourite: Variant,
}

#[derive(Debug)]
pub struct CardRow {
    pub game: String,
    pub record: String,
    pub rating: String,
}

pub fn profile_card(language: Language, card: &Card, theme: Theme) -> Picture {
    let (inks, mut canvas) = (theme.inks(), Canvas::new());
    let rows_top = HEAD + 20 + card.titles.len() as i32 * TITLE_ROW;
    let chart_top = rows_top + card.rows.len() as i32 * GAME_ROW + 36;
    canvas.clear(if card.curves.is_empty() { chart_top - 30 } else { chart_top + chart::HEIGHT }, GROUND);

    canvas.draw(&Figure::Slab { size: Px::new(WIDTH, HEAD), radius: 0 }, Px::new(WIDTH / 2, HEAD / 2), PLATE);
    let emblem = Px::new(MARGIN + 66, HEAD / 2);
    canvas.draw(&Figure::Disc { radius: 72 }, emblem, if card.titles.is_empty() { MUTED } else { GOLD });
    canvas.draw(&Figure::Disc { radius: 66 }, emblem, inks.cells[1]);
    if let Some(kind) = card.favourite.kinds().next() {
        paint::piece(&mut canvas, &card.favourite, kind, inks.livery(&card.favourite, Seat::First), 104, emblem);
    }
    let (left, name) = (emblem.x + 104, drawable(&card.name).unwrap_or_else(|| "…".to_owned()));
    write(&mut canvas, &name, 40..=68, Px::new(left, HEAD / 2 - 26), PAPER);
    write(&mut canvas, &card.record, 26..=34, Px::new(left, HEAD / 2 + 42), MUTED);

    for (title, index) in card.titles.iter().zip(0..) {
        let y = HEAD + 20 + index * TITLE_ROW + TITLE_ROW / 2;
        cup(&mut canvas, Px::new(MARGIN + 18, y), 44);
        write(&mut canvas, &drawable(title).unwrap_or_default(), 28..=34, Px::new(MARGIN + 60, y), GOLD);
    }
    for ((row, colour), index) in card.rows.iter().zip(inks.series).zip(0..) {
        let y = rows_top + index * GAME_ROW + GAME_ROW / 2;
        canvas.draw(&Figure::Disc { radius: 13 }, Px::new(MARGIN + 18, y), colour);
        let game = font::fitted(&drawable(&row.game).unwrap_or_default(), 38, WIDTH - 340);
        canvas.write(&game, 38, Px::new(MARGIN + 60, y - 17), Align::Left, PAPER);
        canvas.write(&row.record, 28, Px::new(MARGIN + 60, y + 24), Align::Left, MUTED);
        canvas.write(&row.rating, 54, Px::new(WIDTH - MARGIN, y), Align::Right, colour);
    }
    let ratings = chart::draw(language, &mut canvas, chart_top, &card.curves, &inks.series);
    let rows = card.rows.iter().map(|row| format!("{} {} · {}", row.game, row.rating, row.record));
    let words: Vec<String> =
        [card.name.clone(), card.record.clone()].into_iter().chain(card.titles.clone()).chain(rows).collect();
    Picture { png: canvas.png(Grain::Slanting), alt: format!("{}. {}", words.join(". "), ratings.unwrap_or_default()) }
}

/// As large as fits before the right margin, and cut if the least size does not.
fn write(canvas: &mut Canvas, text: &str, sizes: std::ops::RangeInclusive<i32>, at: Px, colour: super::raster::Rgb) {
    let room = WIDTH - MARGIN - at.x;
    let size = font::size_within(text, sizes, room);
    canvas.write(&font::fitted(text, size, room), size, at, Align::Left, colour);
}
