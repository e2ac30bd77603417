//! Katarenga, Troika and Cornered, in which a square's colour gives the move.

use super::diagram::{self, DEAL};
use super::{ExerciseSource, Page};
use crate::engine::board::CellSet;
use crate::engine::rules::Colour;
use crate::engine::{Act, Cell, Kind, Move, Piece, Position, Reason, Seat, Session, Variant};
use crate::language::Language;
use crate::picture::{Access, Scene, View};
use crate::text::{say, title};

pub fn katarenga(language: Language, variant: &Variant) -> Vec<Page> {
    let (session, is_strict) = (Session::dealt(variant, DEAL), variant.bans_each_first_capture());
    let is_other = |game: &&Variant| game.has_camps() && game.id() != variant.id();
    let related = Variant::all().iter().find(is_other);
    let other = related.map(|game| title(language, game)).unwrap_or_default();
    let ban = if is_strict {
        say!(language, "rules-katarenga-strict-ban", other)
    } else {
        say!(language, "rules-katarenga-ban", other)
    };
    let mut pages = vec![
        Page { related, ..start(language, &session, say!(language, "rules-katarenga", ban)) },
        Page::new(say!(language, "rules-side-title"), say!(language, "rules-side"))
            .showing(Scene::of(&session, &View { language, ..View::default() })),
    ];
    pages.extend(Colour::ALL.map(|colour| {
        colour_page(language, variant, colour).showing(pawn_reach(&session, colour)).practising(route(&session, colour))
    }));
    let (camp_scene, camp_source) = camp_entry(&session).unzip();
    let strict = is_strict.then(|| say!(language, "rules-ruling-strict"));
    let rulings = [
        say!(language, "rules-ruling-touch"),
        say!(language, "rules-ruling-count"),
        say!(language, "rules-ruling-repetition"),
    ];
    pages.extend([
        Page::new(say!(language, "rules-camps-title"), say!(language, "rules-camps"))
            .showing(camp_scene)
            .practising(camp_source),
        Page::new(say!(language, "rules-end-title"), say!(language, "rules-katarenga-end"))
            .practising(ExerciseSource::Win),
        Page::rulings(language, strict.into_iter().chain(rulings)),
    ]);
    pages
}

pub fn placing(language: Language, variant: &Variant) -> Vec<Page> {
    let session = Session::dealt(variant, DEAL);
    let (goal, end, reason) = if variant.is_played_as_match() {
        (say!(language, "rules-cornered"), say!(language, "rules-cornered-end"), Reason::Cornered)
    } else {
        (say!(language, "rules-troika"), say!(language, "rules-troika-end"), Reason::Line)
    };
    let mut pages = vec![start(language, &session, goal)];
    pages.extend(Colour::ALL.map(|colour| {
        let begun = after_first(&session, colour);
        colour_page(language, variant, colour)
            .showing(begun.as_ref().map(replies))
            .practising(begun.map(|session| ExerciseSource::route(session, None)))
    }));
    let last = Page::new(say!(language, "rules-end-title"), end);
    pages.push(last.showing(ending(language, &session, reason)).practising(ExerciseSource::Win));
    pages
}

fn start(language: Language, session: &Session, text: String) -> Page {
    let scene = Scene::diagram(session.variant(), session.position().clone());
    Page::new(say!(language, "rules-start-title"), text).showing(scene)
}

fn colour_page(language: Language, variant: &Variant, colour: Colour) -> Page {
    let (colour, piece) = (colour.name(), colour.moves_as());
    let way = say!(language, "rules-colour-way", colour);
    let text = if variant.places_pawns() {
        say!(language, "rules-colour-reaches", colour, piece, way)
    } else {
        say!(language, "rules-colour-moves", colour, piece, way)
    };
    Page::new(say!(language, "rules-colour-title", colour, piece), text)
}

/// The square of a colour that shows its move best: one that reaches far, and is stopped by its own colour too.
fn best_square(session: &Session, colour: Colour) -> Option<Cell> {
    let layout = session.setup().layout()?;
    let squares = diagram::from_the_middle(layout.board()).into_iter().filter(|&cell| layout.colour(cell) == colour);
    let is_inside = |cell| {
        [(1, 0), (0, 1), (-1, 0), (0, -1)].into_iter().all(|(x, y)| {
            let site = layout.board().site(cell);
            layout.board().at(site.x + x, site.y + y).is_some()
        })
    };
    squares.rev().max_by_key(|&cell| {
        let sight = layout.sight(cell, CellSet::EMPTY);
        let is_stopped = sight.into_iter().any(|end| layout.colour(end) == colour && is_inside(end));
        sight.len() + if is_stopped { 8 } else { 0 }
    })
}

fn arranged(session: &Session, white: &[Cell], black: &[Cell]) -> Option<Position> {
    let pawn = |seat| move |&cell: &Cell| (cell, Piece::new(Kind::PAWN, seat));
    let pawns: Vec<_> = white.iter().map(pawn(Seat::First)).chain(black.iter().map(pawn(Seat::Second))).collect();
    session.variant().arranged(session.setup(), &pawns, Seat::First)
}

/// A side with one pawn has lost and has no moves, so a second stands out of the way.
fn two_squares(session: &Session, colour: Colour) -> Option<[Cell; 2]> {
    let (from, layout) = (best_square(session, colour)?, session.setup().layout()?);
    let is_aside = |&cell: &Cell| cell != from && !layout.sight(from, CellSet::EMPTY).contains(cell);
    Some([from, layout.board().cells().find(is_aside)?])
}

fn route(session: &Session, colour: Colour) -> Option<ExerciseSource> {
    let pawns = two_squares(session, colour)?;
    let position = arranged(session, &pawns, &[])?;
    Some(ExerciseSource::route(diagram::session(session.variant(), session.setup(), position), Some(pawns[0])))
}

fn pawn_reach(session: &Session, colour: Colour) -> Option<Scene> {
    let [from, aside] = two_squares(session, colour)?;
    let shown = arranged(session, &[from], &[])?;
    let trial = |rival: Option<Cell>| arranged(session, &[from, aside], rival.as_slice()).unwrap_or(shown.clone());
    Some(diagram::reach(session.variant(), shown.clone(), &[from], trial))
}

fn camp_entry(session: &Session) -> Option<(Scene, ExerciseSource)> {
    let cells =
        |names: [&str; 2]| names.map(|name| session.board().named(name)).into_iter().collect::<Option<Vec<_>>>();
    let position = arranged(session, &cells(["c8", "f5"])?, &cells(["g6", "b3"])?)?;
    let entry = position.legal_moves().into_iter().find(|mv| mv.act == Act::Camp)?;
    let mut scene = Scene::diagram(session.variant(), position.clone());
    scene.advise(entry);
    Some((scene, ExerciseSource::of_move(diagram::session(session.variant(), session.setup(), position), entry)))
}

/// The game once its first pawn is down, on this colour.
fn after_first(session: &Session, colour: Colour) -> Option<Session> {
    let (first, mut session) = (best_square(session, colour)?, session.clone());
    session.play(Move::on(Act::Place, first)).ok().map(|()| session)
}

fn replies(session: &Session) -> Scene {
    let mut scene = Scene::diagram(session.variant(), session.position().clone());
    session.plies().iter().for_each(|ply| scene.light(ply.mv.to));
    session.legal().iter().for_each(|reply| scene.mark(reply.to, Access::Quiet));
    scene
}

/// A game that ends for this reason, found by picking moves at a fixed stride. A line must have an unusual slope.
fn ending(language: Language, session: &Session, reason: Reason) -> Option<Scene> {
    let played_out = |stride: usize| {
        let mut game = session.clone();
        while let Some(&mv) = game.legal().get(stride * (game.plies().len() + 3) % game.legal().len().max(1)) {
            game.play(mv).ok()?;
        }
        let is_slanting = game.position().winning_line().is_none_or(|line| {
            let [first, _, last] = line.map(|cell| game.board().site(cell));
            ![0, first.y.abs_diff(last.y)].contains(&first.x.abs_diff(last.x)) && first.y != last.y
        });
        (game.outcome()?.reason == reason && is_slanting).then_some(game)
    };
    Some(Scene::of(&(7..100).find_map(played_out)?, &View { facing: Some(Seat::First), language, ..View::default() }))
}
