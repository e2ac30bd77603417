//! How a game file says that its game ends, and the proof that it does.

use toml::Spanned;

use super::board::LaidBoard;
use super::error::{At, Endless, Fault, Flaw, in_range};
use super::pieces::is_royal;
use super::schema::{self, Ending, File, When, Winner, listed};
use crate::engine::board::{Shape, Tiling};
use crate::engine::rules::kings::{Army, Direction, End, Fate, Goal, GoalEvent, Judge, Material, Mode, PieceRules};
use crate::engine::rules::{Kind, Seat};

/// Each is looked for after every move.
const MOST_ENDINGS: usize = 8;

pub fn read(
    file: &File,
    table: &LaidBoard,
    kinds: &[Kind],
    pieces: &[PieceRules],
    armies: &[Army],
) -> Result<End, Flaw> {
    let missing = Spanned::new(0..0, schema::End::default());
    let header = file.end.as_ref().unwrap_or(&missing);
    let (stated, seats) = (header.get_ref(), table.seats);
    let judge = match &stated.winner {
        None if seats == 2 => Judge::Duel,
        None => return Err(header.flaw(Fault::NeedsWinner)),
        Some(winner) if seats == 2 => return Err(winner.flaw(Fault::NeedsSeats(3))),
        Some(winner) if *winner.get_ref() == Winner::LastKing => Judge::Annexation,
        Some(_) => Judge::Jester,
    };
    if let Some(key) = &stated.stalemate_loses {
        key.require(judge != Judge::Jester, Fault::StalemateInFirstMate)?;
    }
    if let Some(key) = &stated.perpetual_check_loses {
        key.require(seats == 2, Fault::NeedsSeats(2))?;
    }
    if let Some(key) = &stated.impasse {
        key.require(seats == 2, Fault::NeedsSeats(2))?;
        key.require(file.promotion.is_some(), Fault::NeedsPromotionZone)?;
    }
    let mut end = End {
        judge,
        on_mate: [Fate::Loss; 3],
        on_stalemate: [if stated.stalemate_loses.is_some() { Fate::Loss } else { Fate::Draw }; 3],
        on_repetition: [Fate::Draw; 3],
        goals: Vec::new(),
        material: Material::BareKings,
        is_material_ignored: false,
        repetition: in_range(&stated.repetition, 2, 10)?,
        perpetual_check_loses: stated.perpetual_check_loses.is_some(),
        no_progress: in_range(&stated.no_progress, 1, 100)?,
        lone_king: in_range(&stated.lone_king, 1, 100)?,
        impasse: in_range(&stated.impasse, 0, 1000)?,
        move_limit: in_range(&stated.move_limit, 1, 1000)?,
    };
    for (number, (name, ending)) in file.endings.0.iter().enumerate() {
        name.require(number < MOST_ENDINGS, Fault::TooManyEndings(MOST_ENDINGS))?;
        add(&mut end, ending, table, kinds)?;
        ending.when.require(!end.goals.iter().any(|goal| is_met_at_once(goal, armies)), Fault::EndsAtOnce)?;
    }
    if let Some(key) = &stated.perpetual_check_loses {
        key.require(end.repetition.is_some(), Fault::NeedsRepetition)?;
    }
    end.material = material(file, table, armies, &end, stated.insufficient_material);
    end.is_material_ignored =
        stated.insufficient_material && ![Material::Chess, Material::Apart].contains(&end.material);
    match why_endless(file, &end, &pieces[Kind::PAWN.index()]) {
        Some(why) => Err(header.flaw(Fault::Endless(why))),
        None => Ok(end),
    }
}

fn add(end: &mut End, ending: &Ending, table: &LaidBoard, kinds: &[Kind]) -> Result<(), Flaw> {
    let Ending { when, result, seats: names, pieces, zone, count, reply } = ending;
    let mut seats = [names.is_none(); 3];
    for (text, name) in names.iter().flat_map(|text| text.get_ref().split_whitespace().map(move |name| (text, name))) {
        seats[table.seat(text, name.trim_end_matches(','))?.index()] = true;
    }
    let which = || if pieces.is_some() { listed(pieces.as_ref(), kinds) } else { Ok(kinds.to_vec()) };
    let mut goal = |event, usual| {
        end.goals.push(Goal { event, fate: result.unwrap_or(usual), seats, has_reply: reply.is_some() });
    };
    let settle = |fates: &mut [Fate; 3], usual| {
        let named = Seat::ALL.into_iter().filter(|seat| seats[seat.index()]);
        named.for_each(|seat| fates[seat.index()] = result.unwrap_or(usual));
    };
    match (*when.get_ref(), pieces, zone, count, reply) {
        (When::Mate | When::Stalemate, ..) if end.judge == Judge::Jester => {
            return Err(when.flaw(Fault::StalemateInFirstMate));
        }
        (When::Mate, None, None, None, None) => settle(&mut end.on_mate, Fate::Loss),
        (When::Stalemate, None, None, None, None) => settle(&mut end.on_stalemate, Fate::Draw),
        (When::Repetition, None, None, _, None) => {
            end.repetition = in_range(count, 2, 10)?.or(end.repetition).or(Some(3));
            settle(&mut end.on_repetition, Fate::Draw);
        }
        (When::Arrival, _, Some(zone), None, _) => goal(GoalEvent::Arrival(which()?, table.zone(zone)?), Fate::Win),
        (When::Check, None, None, _, _) => {
            goal(GoalEvent::Checks(in_range(count, 1, 99)?.unwrap_or(1) as u8), Fate::Win)
        }
        (When::Extinction, _, None, None, _) => goal(GoalEvent::Extinction(which()?), Fate::Loss),
        _ => return Err(when.flaw(Fault::EndingKeys)),
    }
    Ok(())
}

fn is_met_at_once(goal: &Goal, armies: &[Army]) -> bool {
    let is_met = |army: &Army| match &goal.event {
        GoalEvent::Arrival(kinds, zone) => {
            army.array.iter().any(|(cell, kind)| zone.contains(*cell) && kinds.contains(kind))
        }
        GoalEvent::Checks(_) => false,
        GoalEvent::Extinction(kinds) => {
            !army.array.iter().map(|home| &home.1).chain(&army.hand).any(|it| kinds.contains(it))
        }
    };
    armies.iter().zip(goal.seats).any(|(army, has_goal)| has_goal && is_met(army))
}

/// `is_asked` is whether the file wants a draw for more than bare kings.
fn material(file: &File, table: &LaidBoard, armies: &[Army], end: &End, is_asked: bool) -> Material {
    let has_king = |army: &Army| is_royal(file) && army.array.iter().any(|home| home.1 == Kind::KING);
    let arrives = |kind: Option<Kind>| {
        let is_for = |kinds: &[Kind]| kind.is_none_or(|kind| kinds.contains(&kind));
        end.goals.iter().any(|goal| matches!(&goal.event, GoalEvent::Arrival(kinds, _) if is_for(kinds)))
    };
    let ends_as_chess = end.goals.is_empty() && end.on_mate == [Fate::Loss; 3] && end.on_stalemate == [Fate::Draw; 3];
    if arrives(Some(Kind::KING)) {
        Material::Any
    } else if is_asked && !armies.iter().any(has_king) && !arrives(None) && file.drops.is_none() {
        Material::Apart
    } else if is_asked && ends_as_chess && armies.iter().all(has_king) && is_orthodox(file, table, armies) {
        Material::Chess
    } else {
        Material::BareKings
    }
}

/// Without a limit, a game ends only if its captures and pawn moves, which restart the count, run out.
fn why_endless(file: &File, end: &End, pawn: &PieceRules) -> Option<Endless> {
    let is_step = |direction: &&Direction| direction.mode != Mode::Capture || file.pawns.edge_step;
    let advances =
        |direction: &Direction| [Shape::Up, Shape::Down].iter().all(|&it| direction.stride.heading(it).1 > 0);
    if end.move_limit.is_some() {
        None
    } else if file.drops.as_ref().is_some_and(|drops| !drops.discard_captures) {
        Some(Endless::Drops)
    } else if end.no_progress.is_none() {
        Some(Endless::NoLimit)
    } else {
        (!pawn.directions.iter().filter(is_step).all(advances)).then_some(Endless::PawnsGoBack)
    }
}

/// Whether chess's knowledge of what cannot mate holds in this game.
fn is_orthodox(file: &File, table: &LaidBoard, armies: &[Army]) -> bool {
    let board = &table.board;
    let is_rectangle = board.cells().all(|cell| board.at(board.site(cell).x, 1).is_some())
        && board.row(1).count() * board.rows() as usize == board.size();
    let is_usual = |(kind, piece): (Kind, &schema::Piece)| {
        let promotes = piece.promotes_to.is_some() || armies.iter().any(|it| !it.promotions[kind.index()].is_empty());
        let is_plain = piece.moves.get_ref() == kind.as_str() && piece.extra.0.is_empty() && piece.to.is_none();
        (is_plain && !promotes) || ![Kind::K, Kind::Q, Kind::R, Kind::B, Kind::N].contains(&kind)
    };
    let is_free = file.moves == Default::default() && file.drops.as_ref().is_none_or(|drops| drops.discard_captures);
    board.tiling() == Tiling::Squares && is_rectangle && is_free && file.pieces().all(is_usual)
}
