//! Each rule on a small position, and judges that share no code with the engine.

mod against_shakmaty;
mod boards;
mod chess;
mod dekle;
mod fen;
mod files;
mod jester;
mod katarenga;
mod khatt;
mod mechanisms;
mod perft;
mod placing;
mod plain;
mod properties;
mod trishogi;

use std::sync::LazyLock;

use fastrand::Rng;

pub use self::plain::scattered;
use super::{Act, Game, Kind, Move, Objection, Piece, Seat, Variant};
use crate::engine::board::Cell;
use crate::engine::session::Session;

/// Four tiles, face up and unturned.
pub const LAYOUT: &str = "RYBGRYGB/GRGBGYRY/YYBRBBGR/BGRYYRBG/RGBYRGBY/YYGRYYBR/BBRGBGRG/GRYBGRYB";

/// The hosted games, the examples, and two that are odd in every way.
pub fn every_game() -> impl Iterator<Item = &'static Variant> {
    static ODD: LazyLock<[Variant; 2]> =
        LazyLock::new(|| [include_str!("odd.toml"), include_str!("odder.toml")].map(|it| Variant::read(it).unwrap()));
    Variant::shipped().chain(&*ODD)
}

pub fn variant(id: &str) -> &'static Variant {
    every_game().find(|variant| variant.id() == id).unwrap()
}

fn child(parent: &str, lines: &str) -> Variant {
    Variant::read(&format!("inherits = '{parent}'\ntitle = \"Club's Rule 2\"\n{lines}")).unwrap()
}

/// The start of a game, on [`LAYOUT`] or its first tile if it needs one.
pub fn opening(id: &str) -> Session {
    match id {
        "cornered" => on_layout(id, "RYBG/GRGB/YYBR/BGRY"),
        _ if variant(id).has_layout() => on_layout(id, LAYOUT),
        _ => Session::dealt(variant(id), 0),
    }
}

pub fn on_layout(id: &str, layout: &str) -> Session {
    Session::new(variant(id), variant(id).read_layout(layout).unwrap()).unwrap()
}

pub fn from_fen(fen: &str) -> Session {
    Session::new(variant("chess"), variant("chess").read_fen(fen).unwrap()).unwrap()
}

/// A position such as `white: Ka37 Pe11; black: Kh73`, with the first seat named on move. Pawns, kings and rooks
/// that stand at home have never moved. Katarenga is set up on [`LAYOUT`], with every pawn having moved.
pub fn setup(id: &str, pieces: &str) -> Session {
    set_up_in(opening(id), pieces)
}

fn set_up_in(start: Session, pieces: &str) -> Session {
    let mut men = Vec::new();
    for (seat, army) in pieces.split(';').map(|part| part.split_once(':').unwrap()) {
        for (letter, name) in army.split_whitespace().map(|piece| piece.split_at(1)) {
            let kind = Kind::from_letter(letter.parse().unwrap()).unwrap();
            men.push((cell(&start, name), kind, start.variant().seat_named(seat).unwrap()));
        }
    }
    arranged(&start, &men, men[0].2)
}

fn arranged(start: &Session, men: &[(Cell, Kind, Seat)], turn: Seat) -> Session {
    let pieces: Vec<_> = men.iter().map(|&(cell, kind, seat)| (cell, Piece::new(kind, seat))).collect();
    let position = start.variant().arranged(start.setup(), &pieces, turn).expect("pawns are placed by playing");
    Session::from_position(start.variant(), start.setup().clone(), position)
}

/// The game after these canonical moves.
#[track_caller]
pub fn after(session: &Session, moves: &str) -> Session {
    let mut session = session.clone();
    for text in moves.split_whitespace() {
        let Some(mv) = session.legal_move(text) else { panic!("{text} is not among {:?}", legal(&session)) };
        session.play(mv).unwrap();
    }
    session
}

/// Plays up to `plies` random moves, and shows `visit` every position, the last one too.
pub fn play_randomly(mut session: Session, rng: &mut Rng, plies: usize, mut visit: impl FnMut(&Session)) -> Session {
    visit(&session);
    for _ in 0..plies {
        // Left to chance alone, the rare kinds of move would hardly ever be played.
        let is_rare = |mv: &&Move| mv.act != Act::Go || mv.promotion.is_some();
        let rare = rng.choice(session.legal().iter().filter(is_rare).collect::<Vec<_>>()).filter(|_| rng.u8(..4) == 0);
        let Some(&mv) = rare.or(rng.choice(session.legal())) else { break };
        session.play(mv).unwrap();
        visit(&session);
    }
    session
}

pub fn cell(session: &Session, name: &str) -> Cell {
    session.board().named(name).unwrap_or_else(|| panic!("no cell {name}"))
}

fn spelt(session: &Session, moves: impl IntoIterator<Item = Move>) -> Vec<String> {
    let mut moves: Vec<_> = moves.into_iter().map(|mv| mv.canonical(session.board())).collect();
    moves.sort();
    moves
}

pub fn legal(session: &Session) -> Vec<String> {
    spelt(session, session.legal().iter().copied())
}

fn moves_from(session: &Session, name: &str) -> Vec<String> {
    spelt(session, session.legal().iter().copied().filter(|mv| mv.from == cell(session, name)))
}

/// The cells to which a piece can go, in order and with spaces between.
fn reach(session: &Session, name: &str) -> String {
    let moves =
        session.position().legal_moves().into_iter().filter(|mv| mv.from == cell(session, name) && !mv.is_castling());
    let mut names: Vec<_> = moves.map(|mv| session.board().name(mv.to)).collect();
    names.sort_unstable();
    names.join(" ")
}

/// What stands on a cell, as `white K`, or nothing.
fn on(session: &Session, name: &str) -> String {
    let piece = session.position().piece(cell(session, name));
    piece
        .map(|piece| format!("{} {}", session.variant().seat_name(piece.owner), piece.kind.letter()))
        .unwrap_or_default()
}

/// Why a move, in canonical spelling, is not legal.
#[track_caller]
fn objection(session: &Session, text: &str) -> Objection {
    assert_eq!(session.legal_move(text), None, "{text} is legal");
    if let Some((letter, to)) = text.split_once('@') {
        let kind = Kind::from_letter(letter.parse().unwrap()).unwrap();
        return session.position().objection(Move::on(Act::Drop(kind), cell(session, to)));
    }
    session.position().objection(match (text, text.split_once('-')) {
        ("O-O", _) => Move::bare(Act::CastleShort),
        ("O-O-O", _) => Move::bare(Act::CastleLong),
        ("keep", _) => Move::bare(Act::Keep),
        (_, Some((from, "camp"))) => Move::on(Act::Camp, cell(session, from)),
        (_, Some((from, to))) => Move::new(Act::Go, cell(session, from), cell(session, to)),
        (_, None) => Move::on(Act::Place, cell(session, text)),
    })
}

/// The reason, the places and any points, as `checkmate [2, 1, 2] [-1, 3, -1]`; or `live`.
fn result(session: &Session) -> String {
    let Some(outcome) = session.outcome() else { return "live".into() };
    let points = outcome.points.as_ref().map(|points| format!(" {points:?}")).unwrap_or_default();
    format!("{} {:?}{points}", outcome.reason.id(), outcome.places)
}

/// Plays legal moves that capture nothing, move no pawn that cannot come back, and repeat no position.
fn wander(mut session: Session, plies: usize) -> Session {
    let mut rng = Rng::with_seed(1);
    for _ in 0..plies {
        let mut moves = session.legal().to_vec();
        rng.shuffle(&mut moves);
        let is_idle = |&mv: &Move| {
            let mut next = session.position().clone();
            next.play_unchecked(mv);
            next.reversible_moves() > 0
                && !session.keys().contains(&next.key())
                && session.variant().seats().all(|seat| next.checked_king(seat).is_none())
        };
        session.play(moves.into_iter().find(is_idle).unwrap()).unwrap();
    }
    session
}
