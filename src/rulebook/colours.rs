//! Katarenga, Troika and Cornered, in which a square's colour gives the move.

use super::diagram::{self, DEAL};
use super::{Page, Source};
use crate::board::{Cell, CellSet};
use crate::picture::{Access, Scene, View};
use crate::rules::{Act, Colour, Kind, Move, Piece, Position, Reason, Seat, Variant};
use crate::session::Session;

const TILES: &str = "The board is dealt anew for each game, from four tiles that are shuffled, turned and flipped.";
const TAKE_TURNS: &str = "With perfect play the first player wins, so take turns to start.";

pub fn katarenga(variant: &Variant) -> Vec<Page> {
    let session = Session::dealt(variant, DEAL);
    let is_other = |game: &&Variant| game.has_camps() && game.id() != variant.id();
    let related = Variant::all().iter().find(is_other);
    let other = related.map_or("", Variant::title);
    let ban = match variant.bans_each_first_capture() {
        false => format!(
            "**Neither player may capture on their first move.** On a strict reading, no *pawn* may capture on its \
             own first move: to play it so, choose {other}."
        ),
        true => format!("**No pawn may capture on its own first move.** That alone sets this game apart from {other}."),
    };
    let start = format!(
        "David Parlett's Katarenga (2017) is a race. **Bring two of your pawns across the board and into the rival's \
         two camps.**\n\n\
         Each side has eight pawns, and **the colour on which a pawn stands says how it moves**. It captures by \
         moving onto a rival pawn, and never lands on one of its own. {ban}\n\n{TILES}"
    );
    let mut pages = vec![
        Page { related, ..Page::new("The goal and the start", start) }
            .showing(Scene::diagram(variant, session.position().clone())),
        Page::new(
            "Choosing a side",
            "Black looks at the board first, and plays `keep` or `turn`. To keep leaves it as it was dealt. To turn \
             spins the colours half way round under the pawns, which is the same as changing ends.\n\n\
             Then White moves, and the players take turns.",
        )
        .showing(Scene::of(&session, &View::default())),
    ];
    let page =
        |colour| colour_page(colour, "moves", "", pawn_reach(&session, colour)).practising(route(&session, colour));
    pages.extend(Colour::ALL.map(page));
    let (camp_scene, camp_source) = camp_entry(&session).unzip();
    let strict = "One description bans a capture on the first move of each pawn, and not of each player. This game \
        follows it. A position repeats only if the same pawns have yet to move.";
    let rulings = [
        "Touch-move, a rule at the table, is off unless the game is started with `touch`. Then a pawn that you pick \
         must be moved if it can be. Looking at the legal moves touches nothing.",
        "The pawns are counted when nobody can reach the camps any more. That is taken to be when the player on \
         move cannot move, or after 100 moves with no capture and no camp entered. Black's choice of side \
         is not one of them.",
        "A position that comes a third time is a draw. The one just after Black's choice counts.",
    ];
    pages.extend([
        Page::new(
            "The camps",
            "A pawn that stands on the far row may enter a camp, from any square of that row. This takes a whole \
             move, so your rival has one turn in which to capture it first.\n\n\
             A pawn in a camp is safe, and moves no more.",
        )
        .showing(camp_scene)
        .practising(camp_source),
        Page::new(
            "How the game ends",
            "You **win** by filling both camps, or by leaving your rival fewer than two pawns, counting those in \
             camps.\n\n\
             If the player on move cannot move, or 100 moves pass with no capture and no camp entered, **the side \
             with more pawns wins**, again counting those in camps. Equal numbers draw.\n\n\
             It is a draw when the same position comes a third time with the same player to move. You can also \
             resign, lose on time, or agree a draw.",
        )
        .practising(Source::Win),
        Page::rulings(variant.bans_each_first_capture().then_some(strict).into_iter().chain(rulings)),
    ]);
    pages
}

pub fn placing(variant: &Variant) -> Vec<Page> {
    let session = Session::dealt(variant, DEAL);
    let (aim, board, end, reason) = match variant.is_played_as_match() {
        false => (
            "David Parlett's Troika is played on Katarenga's board. **Get three of your pawns on one straight line.**",
            TILES,
            "You **win** with three pawns on one straight line. Any slope and any spacing will do, and it does not \
             matter what lies between them.\n\n\
             You must **leave a reply**: your new pawn needs an empty square to reach, unless it wins or is the \
             sixteenth.\n\n\
             It is a draw once sixteen pawns are down, or if the player on move has nowhere legal to place one.",
            Reason::Line,
        ),
        true => (
            "David Parlett's Cornered is played on one tile of Katarenga's board. **Be the last to place a pawn.**",
            "The tile is dealt anew for each game.",
            "When the newest pawn has no empty square to reach, whoever placed it **wins**, and scores a point for \
             every pawn on the board. The loser scores nothing.\n\n\
             A **match** goes to 15 points. Each game has a new tile, and the other player starts.",
            Reason::Cornered,
        ),
    };
    let start = format!(
        "{aim}\n\nWhite puts a pawn on any square. From then on, you each in turn put one on an empty square **to \
         which the pawn placed last could move**. The colour under that pawn says how it would move. No pawn ever \
         does move, and none is taken.\n\n{board}"
    );
    let mut pages =
        vec![Page::new("The goal and the start", start).showing(Scene::diagram(variant, session.position().clone()))];
    let page = |colour| {
        colour_page(
            colour,
            "reaches",
            " The next pawn goes on an empty square within that reach.",
            after_first(&session, colour).map(replies),
        )
        .practising(after_first(&session, colour).map(|session| Source::Route(Box::new(session), None)))
    };
    pages.extend(Colour::ALL.map(page));
    let last = Page::new("How the game ends", format!("{end}\n\n{TAKE_TURNS}"));
    pages.push(last.showing(ending(&session, reason)).practising(Source::Win));
    pages
}

fn colour_page(colour: Colour, verb: &str, more: &str, diagram: Option<Scene>) -> Page {
    let how = match colour {
        Colour::Blue => "one square in any direction",
        Colour::Green => "two squares one way and one to the side, over anything",
        Colour::Red => "along a row or a file, but **no further than the first red square**, and never over a pawn",
        Colour::Yellow => "along a diagonal, but **no further than the first yellow square**, and never over a pawn",
    };
    let (name, piece) = (colour.name(), colour.moves_as());
    let title = format!("{}{}: as a {piece}", colour.letter(), &name[1..]);

    Page::new(title, format!("A pawn on {name} {verb} like a chess {piece}: {how}.{more}")).showing(diagram)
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

fn standing(session: &Session, position: Position) -> Box<Session> {
    Box::new(Session::from_position(session.variant(), session.setup().clone(), position))
}

fn route(session: &Session, colour: Colour) -> Option<Source> {
    let pawns = two_squares(session, colour)?;
    Some(Source::Route(standing(session, arranged(session, &pawns, &[])?), Some(pawns[0])))
}

fn pawn_reach(session: &Session, colour: Colour) -> Option<Scene> {
    let [from, aside] = two_squares(session, colour)?;
    let shown = arranged(session, &[from], &[])?;
    let trial = |rival: Option<Cell>| arranged(session, &[from, aside], rival.as_slice()).unwrap_or(shown.clone());
    Some(diagram::reach(session.variant(), shown.clone(), &[from], trial))
}

fn camp_entry(session: &Session) -> Option<(Scene, Source)> {
    let cells =
        |names: [&str; 2]| names.map(|name| session.board().named(name)).into_iter().collect::<Option<Vec<_>>>();
    let position = arranged(session, &cells(["c8", "f5"])?, &cells(["g6", "b3"])?)?;
    let entry = position.legal_moves().into_iter().find(|mv| mv.act == Act::Camp)?;
    let mut scene = Scene::diagram(session.variant(), position.clone());
    scene.advise(entry);
    Some((scene, Source::Move(standing(session, position), entry)))
}

/// The game once its first pawn is down, on this colour.
fn after_first(session: &Session, colour: Colour) -> Option<Session> {
    let (first, mut session) = (best_square(session, colour)?, session.clone());
    session.play(Move::on(Act::Place, first)).ok().map(|()| session)
}

fn replies(session: Session) -> Scene {
    let mut scene = Scene::diagram(session.variant(), session.position().clone());
    session.plies().iter().for_each(|ply| scene.light(ply.mv.to));
    session.legal().iter().for_each(|reply| scene.mark(reply.to, Access::Quiet));
    scene
}

/// A game that ends for this reason, found by picking moves at a fixed stride. A line must have an unusual slope.
fn ending(session: &Session, reason: Reason) -> Option<Scene> {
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
    Some(Scene::of(&(7..100).find_map(played_out)?, &View { facing: Some(Seat::First), ..View::default() }))
}
