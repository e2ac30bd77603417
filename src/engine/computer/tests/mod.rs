//! Fixed positions, and whole games between the gentle levels.

mod play;
mod puzzles;
mod review;
mod tactics;
mod tuning;

use super::{Effort, Level, choose};
use crate::engine::rules::{Kind, Piece, Seat, Setup, Variant};
use crate::engine::session::Session;

fn game(id: &str) -> &'static Variant {
    Variant::by_id(id).unwrap()
}

fn level(number: u8) -> Effort {
    Effort::Level(Level::new(number).unwrap())
}

fn chess(fen: &str) -> Session {
    Session::new(game("chess"), game("chess").read_fen(fen).unwrap()).unwrap()
}

/// Each seat's pieces, as in `Ka37 Pe11`, with the first seat on move.
fn arranged(id: &str, armies: &[&str]) -> Session {
    let (board, mut pieces) = (&game(id).rules().unwrap().board, Vec::new());
    for (army, seat) in armies.iter().zip(Seat::ALL) {
        for piece in army.split(' ') {
            let kind = piece.chars().next().and_then(Kind::from_letter).unwrap();
            pieces.push((board.named(&piece[1..]).unwrap(), Piece::new(kind, seat)));
        }
    }
    Session::from_position(game(id), Setup::Array, game(id).arranged(&Setup::Array, &pieces, Seat::First).unwrap())
}

fn best(session: &Session, number: u8) -> String {
    choose(session, level(number), 0).unwrap().canonical(session.board())
}

/// Plays on to the end, with a level for each seat.
fn play_out(mut session: Session, levels: [u8; 3], seed: u64) -> Session {
    while let Some(seat) = session.to_move() {
        let mv = choose(&session, level(levels[seat.index()]), seed + session.plies().len() as u64).unwrap();
        session.play(mv).unwrap();
    }
    session
}

fn winner(session: &Session) -> Option<Seat> {
    session.outcome().unwrap().winner()
}
