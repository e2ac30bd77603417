//! How a game file says that its game ends, and the proof that it does.

use toml::Spanned;

use super::board::LaidBoard;
use super::error::{At, Endless, Fault, Flaw, in_range};
use super::schema::{self, File, Winner};
use crate::engine::board::Shape;
use crate::engine::rules::Kind;
use crate::engine::rules::kings::{Direction, End, Judge, Material, Mode, PieceRules};

pub fn read(file: &File, table: &LaidBoard, pieces: &[PieceRules]) -> Result<End, Flaw> {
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
        key.require(stated.repetition.is_some(), Fault::NeedsRepetition)?;
    }
    if let Some(key) = &stated.impasse {
        key.require(seats == 2, Fault::NeedsSeats(2))?;
        key.require(file.promotion.is_some(), Fault::NeedsPromotionZone)?;
    }
    let judges_as_chess = stated.insufficient_material && stated.stalemate_loses.is_none() && is_orthodox(file, table);
    let end = End {
        judge,
        stalemate_loses: stated.stalemate_loses.is_some(),
        material: if judges_as_chess { Material::Chess } else { Material::BareKings },
        repetition: in_range(&stated.repetition, 2, 10)?,
        perpetual_check_loses: stated.perpetual_check_loses.is_some(),
        no_progress: in_range(&stated.no_progress, 1, 100)?,
        lone_king: in_range(&stated.lone_king, 1, 100)?,
        impasse: in_range(&stated.impasse, 0, 1000)?,
        move_limit: in_range(&stated.move_limit, 1, 1000)?,
    };
    match why_endless(file, &end, &pieces[Kind::PAWN.index()]) {
        Some(why) => Err(header.flaw(Fault::Endless(why))),
        None => Ok(end),
    }
}

/// Without a limit, a game ends only if its captures and pawn moves, which restart the count, run out.
fn why_endless(file: &File, end: &End, pawn: &PieceRules) -> Option<Endless> {
    let is_step = |direction: &&Direction| direction.mode != Mode::Capture || file.pawns.edge_step;
    let advances =
        |direction: &Direction| [Shape::Up, Shape::Down].iter().all(|&it| direction.stride.heading(it).1 > 0);
    if end.move_limit.is_some() {
        None
    } else if file.drops.is_some() {
        Some(Endless::Drops)
    } else if end.no_progress.is_none() {
        Some(Endless::NoLimit)
    } else {
        (!pawn.directions.iter().filter(is_step).all(advances)).then_some(Endless::PawnsGoBack)
    }
}

/// Whether chess's knowledge of what cannot mate holds in this game.
fn is_orthodox(file: &File, table: &LaidBoard) -> bool {
    let board = &table.board;
    let is_rectangle = board.cells().all(|cell| board.at(board.site(cell).x, 1).is_some())
        && board.row(1).count() * board.rows() as usize == board.size();
    let is_usual = |(kind, piece): (Kind, &schema::Piece)| {
        let is_plain = piece.moves.get_ref() == kind.as_str() && piece.extra.is_none() && piece.promotes_to.is_none();
        is_plain || ![Kind::K, Kind::Q, Kind::R, Kind::B, Kind::N].contains(&kind)
    };
    !board.is_triangular() && is_rectangle && file.drops.is_none() && file.pieces().all(is_usual)
}
