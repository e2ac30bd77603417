//! Each seat's chances over a game, as bands that share the height between them.

use super::raster::{Align, Canvas, Figure, Grain, Px, WIDTH, font};
use super::scene::drawable;
use super::theme::{FRAME, GOLD, GROUND, INK, MUTED, PAPER};
use super::{Picture, View};
use crate::engine::computer::Chances;
use crate::engine::computer::review::Review;
use crate::engine::{Seat, Session};
use crate::language::Language;
use crate::text::{percent, say, side};

/// The corners of the plot.
const TOP_LEFT: Px = Px::new(40, 92);
const BOTTOM_RIGHT: Px = Px::new(WIDTH - 40, 492);
const TEXT: i32 = 32;
const KEY_TOP: i32 = BOTTOM_RIGHT.y + 108;
const KEY_ROW: i32 = 58;
const BADGE_RADIUS: i32 = 27;
/// The alt text gives the chances at so many points of the game.
const SAMPLES: usize = 8;

/// The first seat's band is at the bottom, and the turning points are numbered from 1.
pub fn review_chart(game: &Session, review: &Review, view: &View) -> Picture {
    let (language, variant, chart) = (view.language, game.variant(), Chart::of(review));
    let colour = |seat| view.theme.inks().livery(variant, seat).body;
    let mut canvas = Canvas::new();
    canvas.clear(KEY_TOP + variant.seats().len() as i32 * KEY_ROW - 10, GROUND);
    for seat in variant.seats().rev() {
        canvas.draw_once(&chart.band_up_to(seat), Px::default(), colour(seat));
    }
    chart.draw_axes(&mut canvas, game);
    chart.draw_turning_points(&mut canvas, review);
    for (seat, y) in variant.seats().rev().zip((KEY_TOP..).step_by(KEY_ROW as usize)) {
        let label = match view.names.get(seat.index()).and_then(|name| drawable(name)) {
            Some(name) => say!(language, "chances-player", side = variant.seat_name(seat), name),
            None => side(language, variant, seat),
        };
        let swatch = Px::new(TOP_LEFT.x + 20, y);
        canvas.draw(&Figure::Disc { radius: 20 }, swatch, MUTED);
        canvas.draw(&Figure::Disc { radius: 17 }, swatch, colour(seat));
        canvas.write(&font::fitted(&label, TEXT, 600), TEXT, swatch + Px::new(38, 0), Align::Left, PAPER);
        if let Some(accuracy) = review.accuracy(seat) {
            let words = say!(language, "chances-accuracy", percent = percent(language, accuracy));
            canvas.write(&words, TEXT, Px::new(BOTTOM_RIGHT.x, y), Align::Right, PAPER);
        }
    }
    Picture { png: canvas.png(Grain::Slanting), alt: chart.alt(language, game) }
}

/// The chances at the start, and then after each move.
struct Chart<'a>(Vec<&'a Chances>);

impl<'a> Chart<'a> {
    fn of(review: &'a Review) -> Self {
        Self([&review.start].into_iter().chain(review.moves.iter().map(|judgement| &judgement.chances)).collect())
    }

    fn place(&self, plies: usize, share: f64) -> Px {
        let (size, across) = (BOTTOM_RIGHT - TOP_LEFT, plies as f64 / (self.0.len() - 1).max(1) as f64);
        TOP_LEFT + Px::new((across * f64::from(size.x)) as i32, ((1.0 - share) * f64::from(size.y)).round() as i32)
    }

    /// This seat's band together with those below it.
    fn band_up_to(&self, seat: Seat) -> Figure {
        let height = |chances: &Chances| chances.shares().iter().take(seat.index() + 1).sum::<f64>().min(1.0);
        let top = self.0.iter().enumerate().map(|(plies, chances)| self.place(plies, height(chances)));
        Figure::Polygon(top.chain([BOTTOM_RIGHT, Px::new(TOP_LEFT.x, BOTTOM_RIGHT.y)]).collect())
    }

    /// Rules where all would be level, and the numbers of some rounds.
    fn draw_axes(&self, canvas: &mut Canvas, game: &Session) {
        let (seats, end) = (game.variant().seats().len(), self.0.len() - 1);
        for level in (0..=seats).map(|below| below as f64 / seats as f64) {
            let rule = Figure::Line { points: vec![self.place(0, level), self.place(end, level)], width: 2 };
            canvas.draw_once(&rule, Px::default(), FRAME.towards(MUTED, 40));
        }
        let mut steps = [1, 2, 5, 10, 20, 50, 100].into_iter();
        let step = steps.find(|&step| end <= 10 * seats * step as usize).unwrap_or(200);
        let is_marked = |round: u32| round > 0 && round.is_multiple_of(step);
        for (index, ply) in game.plies().iter().enumerate() {
            if ply.seat == Seat::First && is_marked(ply.round) {
                let at = self.place(index + 1, 0.0) + Px::new(0, 36);
                canvas.write(&ply.round.to_string(), TEXT - 4, at, Align::Centre, MUTED);
            }
        }
    }

    fn draw_turning_points(&self, canvas: &mut Canvas, review: &Review) {
        let points = review.turning_points();
        let apart = 2 * BADGE_RADIUS + 6;
        let mut free_from = 0;
        for (place, &index) in points.iter().enumerate() {
            // The line ends in the middle of the band of the seat that erred, just before it did.
            let (seat, shares) = (review.moves[index].seat.index(), self.0[index].shares());
            let middle = shares[..seat].iter().sum::<f64>() + shares[seat] / 2.0;
            let (top, bottom) = (self.place(index, 1.0), self.place(index, middle));
            // Badges of moves that follow closely stand side by side.
            let last_room = BOTTOM_RIGHT.x - apart * (points.len() - 1 - place) as i32;
            let badge = Px::new(top.x.max(free_from).min(last_room), top.y - BADGE_RADIUS - 20);
            free_from = badge.x + apart;
            for (width, colour) in [(5, INK), (3, GOLD)] {
                canvas.draw_once(&Figure::Line { points: vec![badge, top, bottom], width }, Px::default(), colour);
            }
            canvas.draw(&Figure::Disc { radius: 12 }, bottom, INK);
            canvas.draw(&Figure::Disc { radius: 9 }, bottom, GOLD);
            canvas.draw(&Figure::Disc { radius: BADGE_RADIUS }, badge, GOLD);
            canvas.write(&(place + 1).to_string(), TEXT + 2, badge, Align::Centre, INK);
        }
    }

    fn alt(&self, language: Language, game: &Session) -> String {
        let end = self.0.len() - 1;
        let mut samples: Vec<usize> = (1..=SAMPLES).map(|part| (part * end).div_ceil(SAMPLES)).collect();
        samples.dedup();
        let sample = |plies: usize| {
            let shares: Vec<String> = self.0[plies].shares().iter().map(|&share| percent(language, share)).collect();
            let round = game.plies().get(plies.checked_sub(1)?)?.round;
            Some(say!(language, "chances-alt-move", round, shares = shares.join(", ")))
        };
        let sides: Vec<String> = game.variant().seats().map(|seat| side(language, game.variant(), seat)).collect();
        let what = say!(language, "chances-alt", sides = sides.join(", "));
        [what].into_iter().chain(samples.into_iter().filter_map(sample)).collect::<Vec<_>>().join(" ")
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use super::*;
    use crate::engine::computer::{Effort, Level, choose, review};
    use crate::engine::rules::Variant;

    #[test]
    fn games_of_any_length_and_number_of_seats_get_a_small_picture_and_its_words() {
        for (id, moves) in [("chess", 1), ("chess", 70), ("jester", 60)] {
            let mut game = Session::dealt(Variant::by_id(id).unwrap(), 0);
            for seed in 0..moves {
                choose(&game, Effort::Level(Level::GENTLEST), seed).map(|mv| game.play(mv));
            }
            let review = review::review(&game, Effort::Nodes(300), |_, _| ControlFlow::Continue(())).unwrap();
            let names = ["Alice", "Bob", "Carol"].map(str::to_owned).into();
            let Picture { png, alt } = review_chart(&game, &review, &View { names, ..View::default() });
            let last =
                review.moves.last().unwrap().chances.shares().iter().map(|&share| percent(Language::English, share));
            assert!(alt.ends_with(&format!("{}.", last.collect::<Vec<_>>().join(", "))), "{alt}");
            assert!(png.len() < 40_000, "{}", png.len());
        }
    }
}
