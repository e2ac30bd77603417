//! Diagrams of moves. None is drawn from a description: the move generator is asked, so they cannot disagree with it.

use crate::engine::rules::kings::{Mode, Rules};
use crate::engine::{Board, Cell, Game, Move, Position, Session, Setup, Variant};
use crate::picture::{Access, Scene};

/// The deal on which every diagram is drawn.
pub const DEAL: u64 = 1;

/// A game from this position. Play goes on, though so few pieces would be a draw.
pub fn session(variant: &Variant, setup: &Setup, position: Position) -> Session {
    let mut session = Session::from_position(variant, setup.clone(), position);
    session.play_on();
    session
}

/// The cells, from the middle of the board outwards.
pub fn from_the_middle(board: &Board) -> Vec<Cell> {
    let mean =
        |part: fn(&Board, Cell) -> f32| board.cells().map(|cell| part(board, cell)).sum::<f32>() / board.size() as f32;
    let (x, y) = (mean(|board, cell| board.centre(cell).x), mean(|board, cell| board.centre(cell).y));
    let mut cells: Vec<Cell> = board.cells().collect();
    // Rounded, so that cells which are equally far keep their order.
    cells
        .sort_by_cached_key(|&cell| ((board.centre(cell).x - x).hypot(board.centre(cell).y - y) * 50.0).round() as i32);
    cells
}

/// Marks where the pieces on `origins` go. `trial` gives the position to ask, with a rival on the cell given, if any.
pub fn reach(variant: &Variant, shown: Position, origins: &[Cell], trial: impl Fn(Option<Cell>) -> Position) -> Scene {
    let destinations = |rival| {
        let moves = trial(rival).legal_moves().into_iter();
        moves.filter(|mv| origins.contains(&mv.from)).filter_map(|mv| mv.destination()).collect::<Vec<_>>()
    };
    let quiet = destinations(None);
    let empty: Vec<Cell> = shown.board().cells().filter(|&cell| shown.piece(cell).is_none()).collect();
    let mut scene = Scene::diagram(variant, shown);
    origins.iter().for_each(|&origin| scene.light(origin));
    for cell in empty {
        if quiet.contains(&cell) {
            scene.mark(cell, Access::Quiet);
        }
        if destinations(Some(cell)).contains(&cell) {
            scene.mark(cell, Access::Capture);
        }
    }
    scene
}

/// The other attacks that bear on a move: those on the piece that it takes, and those on a king that the mover shields.
pub fn attacks(rules: &Rules, position: &Position, mv: Move) -> Vec<Vec<Cell>> {
    let mut found = Vec::new();
    for (from, piece) in position.pieces().filter(|&(cell, _)| cell != mv.from) {
        for mut line in rules.lines(piece.kind, piece.army, from, Mode::Capture) {
            let first = line
                .iter()
                .enumerate()
                .find_map(|(at, &cell)| Some(at).zip(position.piece(cell).filter(|_| cell != mv.from)));
            let Some((at, met)) = first.filter(|first| first.1.owner != piece.owner) else { continue };
            line.truncate(at + 1);
            if line[at] == mv.to || rules.is_king(met.kind) && line.contains(&mv.from) {
                found.push([from].into_iter().chain(line).collect());
            }
        }
    }
    found
}
