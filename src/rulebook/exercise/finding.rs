//! Finding an exercise for a rule. Searches are seeded and bounded, so a page always gets the same one, and soon.

use fastrand::Rng;

use super::{Aim, Exercise};
use crate::engine::computer::{Effort, choose};
use crate::engine::{Act, Cell, Game, Kind, Level, Move, Piece, Seat, Session, Setup, Variant};
use crate::rulebook::diagram;

/// The most moves that one search looks at.
const BUDGET: usize = 60_000;
/// Bounds the computer's work, which for each move goes with the pieces and with the square of the legal moves.
const THINKING: usize = 12_000_000;
/// How many pieces are given to mate with, before those that are not needed are taken away.
const ATTACKERS: usize = 5;

/// What a page's exercise is made from. It is found only when asked for, as that can take a search.
#[derive(Clone, Debug)]
pub enum ExerciseSource {
    /// A way to a star: for the piece on this cell, or for the next pawns to be placed.
    Route(Box<Session>, Option<Cell>),
    /// This move, or one that does the same.
    Move(Box<Session>, Move),
    Promotion,
    Drop,
    Win,
}

impl ExerciseSource {
    pub fn route(session: Session, only: Option<Cell>) -> Self {
        Self::Route(Box::new(session), only)
    }

    pub fn of_move(session: Session, mv: Move) -> Self {
        Self::Move(Box::new(session), mv)
    }

    pub fn exercise(&self, variant: &Variant) -> Option<Exercise> {
        match self {
            Self::Route(session, only) => route(session, *only),
            Self::Move(session, mv) => Some(Exercise::new((**session).clone(), aim_of(session, *mv))),
            Self::Promotion => promotion(variant),
            Self::Drop => from_play(variant, Aim::DropWithCheck),
            Self::Win if variant.rules().is_some() => goal(variant).or_else(|| mate(variant)),
            Self::Win => from_play(variant, Aim::Win),
        }
    }
}

fn aim_of(session: &Session, mv: Move) -> Aim {
    match mv.act {
        Act::CastleShort | Act::CastleLong => Aim::Castle,
        Act::EnPassant => Aim::EnPassant,
        Act::Camp => Aim::Camp,
        _ if session.position().effect(mv).defeats_a_rival() => Aim::Win,
        _ if session.position().victim(mv).is_some() => Aim::Take(mv.to),
        _ => Aim::Star { cell: mv.to, moves: 1 },
    }
}

/// Puts the star two moves away, where the fewest first moves lead. A way that begins with a capture is preferred.
fn route(session: &Session, only: Option<Cell>) -> Option<Exercise> {
    let start = Exercise { only, ..Exercise::new(session.clone(), Aim::Win) };
    let first = start.moves();
    let near: Vec<Cell> = first.iter().filter_map(|mv| mv.destination()).chain(only).collect();
    let mut ways: Vec<(Cell, Move)> = Vec::new();
    // A piece that has promoted would no longer show this one's move.
    for &mv in first.iter().filter(|mv| mv.promotion.is_none()) {
        let second = start.moving_again(mv, start.aim).map(|rest| rest.moves()).unwrap_or_default();
        let far = second.into_iter().filter_map(Move::destination).filter(|cell| !near.contains(cell));
        ways.extend(far.map(|cell| (cell, mv)));
    }
    ways.sort_by_key(|way| way.0);
    let rank = |ways: &&[(Cell, Move)]| (session.position().victim(ways[0].1).is_none(), ways.len());
    let aim = match ways.chunk_by(|a, b| a.0 == b.0).rev().min_by_key(rank) {
        Some(ways) => Aim::Star { cell: ways[0].0, moves: 2 },
        None => Aim::Star { cell: first.iter().rev().find_map(|mv| mv.destination())?, moves: 1 },
    };
    Some(Exercise { aim, ..start })
}

fn arranged(variant: &Variant, pieces: &[(Cell, Piece)], aim: Aim) -> Option<Exercise> {
    let position = variant.arranged(&Setup::Array, pieces, Seat::First)?;
    (!position.has_check()).then(|| Exercise::new(diagram::session(variant, &Setup::Array, position), aim))
}

fn promotion(variant: &Variant) -> Option<Exercise> {
    let rules = variant.rules()?;
    let promoting = variant.kinds().filter_map(|kind| Some((kind, *rules.promotions(kind, Seat::First).last()?)));
    let (kind, becomes) = promoting.min_by_key(|&(kind, _)| kind != Kind::PAWN)?;
    let outside = diagram::from_the_middle(&rules.board).into_iter();
    outside.filter(|&cell| !rules.promotion.zone.contains(cell)).find_map(|cell| {
        let exercise = arranged(variant, &[(cell, Piece::new(kind, Seat::First))], Aim::Promote(becomes))?;
        exercise.solution().and(Some(exercise))
    })
}

/// From games of random moves, which capture when they can.
fn from_play(variant: &Variant, aim: Aim) -> Option<Exercise> {
    let mut rng = Rng::with_seed(1);
    first_posed(variant, aim, |session| {
        let (legal, is_capture) = (session.legal(), |mv: &Move| session.position().victim(*mv).is_some());
        let captures: Vec<Move> = legal.iter().copied().filter(is_capture).collect();
        rng.choice(if captures.is_empty() { legal } else { &captures }).copied()
    })
}

/// Random moves seldom come near a goal, so the computer plays, at its gentlest.
fn goal(variant: &Variant) -> Option<Exercise> {
    variant.rules()?.end.goals.first()?;
    let (mut seeds, mut budget) = (0.., THINKING);
    first_posed(variant, Aim::Goal, |session| {
        budget = budget.checked_sub(session.legal().len().pow(2) * session.position().occupied().len())?;
        choose(session, Effort::Level(Level::GENTLEST), seeds.next()?)
    })
}

/// The first position that has a right move and a wrong one, in games whose moves `next` gives.
fn first_posed(variant: &Variant, aim: Aim, mut next: impl FnMut(&Session) -> Option<Move>) -> Option<Exercise> {
    let start = Session::dealt(variant, diagram::DEAL);
    let (mut exercise, mut budget) = (Exercise::new(start.clone(), aim), BUDGET);
    loop {
        let (session, legal) = (&exercise.session, exercise.moves());
        budget = budget.checked_sub(legal.len() + session.plies().len() + 1)?;
        let right = legal.iter().filter(|&&mv| exercise.is_met_by(mv)).count();
        if right > 0 && right < legal.len() {
            return Some(exercise);
        }
        match next(session) {
            Some(mv) => exercise.session.play(mv).ok()?,
            None if legal.is_empty() => exercise.session = start.clone(),
            None => return None,
        }
    }
}

/// Scatters pieces against kings that stand at home until there is a mate in one, and then keeps only those it needs.
fn mate(variant: &Variant) -> Option<Exercise> {
    let rules = variant.rules().filter(|rules| !rules.moves.no_checks)?;
    let king = |seat| Some((rules.homes(Kind::KING, seat).into_iter().next()?, Piece::new(Kind::KING, seat)));
    let kings: Vec<(Cell, Piece)> = variant.seats().filter_map(king).collect();
    let is_attacker = |kind: &Kind| ![Some(Kind::KING), Some(Kind::PAWN), rules.jester].contains(&Some(*kind));
    let kinds: Vec<Kind> = rules.army(Seat::First).array.iter().map(|home| home.1).filter(is_attacker).collect();
    let mut cells: Vec<Cell> = rules.board.cells().filter(|&cell| kings.iter().all(|king| king.0 != cell)).collect();
    let (mut rng, mut budget) = (Rng::with_seed(1), BUDGET);
    let posed = |attackers: &[(Cell, Piece)]| arranged(variant, &[&kings, attackers].concat(), Aim::Win);
    let mut attackers = loop {
        rng.shuffle(&mut cells);
        let piece = |&cell: &Cell| Some((cell, Piece::new(*rng.choice(&kinds)?, Seat::First)));
        let attackers: Vec<_> = cells.iter().take(ATTACKERS).map(piece).collect::<Option<_>>()?;
        let exercise = posed(&attackers);
        budget = budget.checked_sub(exercise.as_ref().map_or(0, |it| it.moves().len()) + 1)?;
        if exercise.is_some_and(|it| has_mate(&it)) {
            break attackers;
        }
    };
    for index in (0..attackers.len()).rev() {
        let fewer = [&attackers[..index], &attackers[index + 1..]].concat();
        if posed(&fewer).is_some_and(|it| has_mate(&it)) {
            attackers = fewer;
        }
    }
    posed(&attackers)
}

/// A win by stalemate will not do, as the task speaks of mate.
fn has_mate(exercise: &Exercise) -> bool {
    let position = exercise.session.position();
    let attacks_king = |mv| {
        let after = exercise.after(mv);
        after.position().fallen().is_some() || after.position().has_check()
    };
    position.legal_moves().into_iter().any(|mv| exercise.is_met_by(mv) && attacks_king(mv))
}
