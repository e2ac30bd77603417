//! The games with a king, played as their rules read: try every move, and look at the kings. It judges the fast
//! engine, with which it shares only the boards and the pieces' strides.

use std::collections::{BTreeSet, HashMap};

use fastrand::Rng;

use super::{arranged, legal, opening, play_randomly, spelt};
use crate::board::stride::{ASLANT, SIDEWAYS, Stride};
use crate::board::{Cell, CellSet};
use crate::rules::kings::{Judge, Tables};
use crate::rules::{Act, Game, Kind, Move, MoveList, Objection, Piece, Seat, Variant};
use crate::session::Session;

type Lines = Vec<Vec<Cell>>;

/// By piece and cell, the lines along which it moves, and those along which it captures.
struct Geometry {
    tables: &'static Tables,
    lines: HashMap<(Kind, Seat), Vec<(Lines, Lines)>>,
}

impl Geometry {
    fn new(variant: &Variant, tables: &'static Tables) -> Self {
        let (board, pawns) = (&tables.rules.board, &tables.rules.pawns);
        let lines = |kind, army, from| {
            if kind != Kind::Pawn {
                let lines: Lines = tables.lines(kind, from).collect();
                return (lines.clone(), if kind == Kind::Jester { Vec::new() } else { lines });
            }
            let seen_as = board.cells().find(|&cell| tables.image(army, cell) == from).unwrap();
            let along = |ways: &[Stride], range| -> Lines {
                let line = |&way| board.line(seen_as, way).take(range).map(|cell| tables.image(army, cell)).collect();
                ways.iter().map(line).filter(|line: &Vec<_>| !line.is_empty()).collect()
            };
            let sideways = pawns.sideways_on.clone().is_some_and(|rows| rows.contains(&board.site(seen_as).y));
            let captures = along(&[ASLANT, if sideways { SIDEWAYS } else { &[] }].concat(), 1);
            let steps = along(pawns.steps, 2);
            (if steps.is_empty() && pawns.edge_step { captures.clone() } else { steps }, captures)
        };
        let pieces = variant.kinds().flat_map(|kind| variant.seats().map(move |army| (kind, army)));
        let by_cell = |(kind, army)| ((kind, army), board.cells().map(|from| lines(kind, army, from)).collect());
        Self { tables, lines: pieces.map(by_cell).collect() }
    }
}

#[derive(Clone)]
struct Plain<'a> {
    geometry: &'a Geometry,
    men: Vec<Option<Piece>>,
    unmoved: CellSet,
    /// The seat, the cell passed over and the pawn; the latest last.
    passages: Vec<(Seat, Cell, Cell)>,
    turn: Seat,
    /// The winner of Jester's Game, and their points.
    mate: Option<(Seat, i8)>,
}

impl<'a> Plain<'a> {
    fn new(geometry: &'a Geometry, session: &Session) -> Self {
        let (tables, position) = (geometry.tables, session.position());
        let is_home = |&(cell, piece): &(Cell, Piece)| match piece.kind {
            Kind::Pawn => tables.row(piece.army, 2).any(|home| home == cell),
            kind => tables.row(piece.army, 1).zip(tables.rules.array.chars()).any(|it| it == (cell, kind.letter())),
        };
        let men = session.board().cells().map(|cell| position.piece(cell)).collect();
        let unmoved = position.pieces().filter(is_home).map(|(cell, _)| cell).collect();
        Self { geometry, men, unmoved, passages: Vec::new(), turn: position.turn(), mate: None }
    }

    fn at(&self, cell: Cell) -> Option<Piece> {
        self.men[cell.index()]
    }

    fn pieces(&self, seat: Seat) -> impl Iterator<Item = (Cell, Piece)> {
        let all = self.men.iter().enumerate().filter_map(|(index, &piece)| Some((Cell::new(index), piece?)));
        all.filter(move |(_, piece)| piece.owner == seat)
    }

    fn king(&self, seat: Seat) -> Option<Cell> {
        self.pieces(seat).find(|(_, piece)| piece.kind == Kind::King).map(|(cell, _)| cell)
    }

    fn lines(&self, from: Cell, piece: Piece) -> &'a (Lines, Lines) {
        &self.geometry.lines[&(piece.kind, piece.army)][from.index()]
    }

    fn attacks(&self, seat: Seat, target: Cell) -> bool {
        let reaches =
            |line: &Vec<Cell>| line.iter().find(|&&it| it == target || self.at(it).is_some()) == Some(&target);
        self.pieces(seat).any(|(from, piece)| self.lines(from, piece).1.iter().any(reaches))
    }

    fn checks(&self, attacker: Seat, seat: Seat) -> bool {
        self.king(seat).is_some_and(|king| self.attacks(attacker, king))
    }

    fn in_check(&self, seat: Seat) -> bool {
        rivals(seat).into_iter().any(|rival| self.checks(rival, seat))
    }

    fn passed_pawn(&self, seat: Seat, over: Cell) -> Option<Cell> {
        let passage = self.passages.iter().rfind(|passage| passage.0 != seat && passage.1 == over);
        passage.map(|passage| passage.2).filter(|_| self.at(over).is_none())
    }

    fn attempts(&self, seat: Seat, from: Cell, piece: Piece) -> Vec<Move> {
        let (is_pawn, (steps, captures)) = (piece.kind == Kind::Pawn, self.lines(from, piece));
        let mut attempts: Vec<(Cell, Act)> = Vec::new();
        for line in captures {
            let to = line.iter().copied().find(|&to| self.at(to).is_some()).unwrap_or(line[0]);
            match self.at(to) {
                None if is_pawn && self.passed_pawn(seat, to).is_some() => attempts.push((to, Act::EnPassant)),
                Some(victim) if victim.owner != seat && victim.kind == Kind::Jester => {
                    let is_beset = rivals(victim.owner).iter().all(|&rival| self.attacks(rival, to));
                    attempts.extend((is_beset && piece.kind != Kind::King).then_some((to, Act::TakeJester)));
                }
                Some(victim) if victim.owner != seat && victim.kind != Kind::King => attempts.push((to, Act::Go)),
                _ => {}
            }
        }
        for line in steps {
            let range = if is_pawn { 1 + usize::from(self.unmoved.contains(from)) } else { line.len() };
            let open = line.iter().copied().take(range).take_while(|&to| self.at(to).is_none());
            attempts.extend(open.map(|to| (to, if is_pawn && to != line[0] { Act::DoubleStep } else { Act::Go })));
        }
        // Of two ways to one cell the first stands, so a step along the edge gives way to a capture en passant.
        attempts.sort_by_key(|attempt| attempt.0);
        attempts.dedup_by_key(|attempt| attempt.0);

        let tables = self.geometry.tables;
        let promoted = |(to, act)| match Move::new(act, from, to) {
            mv if is_pawn && act != Act::TakeJester && tables.promotion_cells(piece.army).contains(to) => {
                tables.rules.pawns.promote_to.iter().map(|&kind| Move { promotion: Some(kind), ..mv }).collect()
            }
            mv => vec![mv],
        };
        attempts.into_iter().flat_map(promoted).collect()
    }

    /// The back row from the king's home to a rook's, and how far along it the king goes.
    fn wing(&self, seat: Seat, act: Act) -> Option<(Vec<Cell>, usize)> {
        let rules = &self.geometry.tables.rules;
        let mut row: Vec<_> = self.geometry.tables.row(seat, 1).zip(rules.array.chars()).collect();
        if act == Act::CastleLong {
            row.reverse();
        }
        let wing = row.into_iter().skip_while(|it| it.1 != 'K').map(|it| it.0).collect();
        rules.castling.map(|castling| (wing, if act == Act::CastleLong { castling.long } else { castling.short }))
    }

    fn castling(&self, seat: Seat, act: Act) -> Option<Move> {
        let (wing, steps) = self.wing(seat, act)?;
        let [king, between @ .., rook] = &wing[..] else { return None };
        let allowed = [king, rook].iter().all(|&&cell| self.unmoved.contains(cell))
            && between.iter().all(|&cell| self.at(cell).is_none())
            && wing[..=steps].iter().all(|&cell| rivals(seat).iter().all(|&rival| !self.attacks(rival, cell)));
        allowed.then(|| Move::new(act, *king, wing[steps]))
    }

    fn moves(&self, seat: Seat) -> impl Iterator<Item = Move> {
        let [next, third] = rivals(seat);
        let shelters = self.geometry.tables.rules.judge == Judge::Jester && !self.checks(next, third);
        let ordinary = self.pieces(seat).flat_map(move |(from, piece)| self.attempts(seat, from, piece));
        let castling = [Act::CastleShort, Act::CastleLong].into_iter().filter_map(move |act| self.castling(seat, act));
        ordinary.chain(castling).filter(move |&mv| {
            let after = self.shifted(seat, mv);
            !(after.in_check(seat) || shelters && after.checks(next, third))
        })
    }

    fn lift(&mut self, cell: Cell) -> Option<Piece> {
        self.unmoved.remove(cell);
        self.passages.retain(|passage| passage.2 != cell);
        self.men[cell.index()].take()
    }

    fn shifted(&self, seat: Seat, mv: Move) -> Self {
        let mut after = self.clone();
        after.passages.retain(|passage| passage.0 != seat);
        let piece = after.lift(mv.from).unwrap();
        after.lift(self.passed_pawn(seat, mv.to).filter(|_| mv.act == Act::EnPassant).unwrap_or(mv.to));
        if mv.act != Act::TakeJester {
            after.men[mv.to.index()] = Some(Piece { kind: mv.promotion.unwrap_or(piece.kind), ..piece });
        }
        if mv.act == Act::DoubleStep && self.geometry.tables.rules.pawns.en_passant {
            let line = self.lines(mv.from, piece).0.iter().find(|line| line.contains(&mv.to)).unwrap();
            after.passages.push((seat, line[0], mv.to));
        }
        if let Some((wing, steps)) = mv.is_castling().then(|| self.wing(seat, mv.act)).flatten() {
            after.men[wing[steps - 1].index()] = after.lift(wing[wing.len() - 1]);
        }
        after
    }

    fn played(&self, mv: Move) -> Self {
        let (mover, [left, right]) = (self.turn, rivals(self.turn));
        let mut after = self.shifted(mover, mv);
        let in_play: Vec<Seat> = [left, right].into_iter().filter(|&seat| after.king(seat).is_some()).collect();
        let is_stuck = |seat| after.moves(seat).next().is_none();
        match self.geometry.tables.rules.judge {
            Judge::Annexation if in_play.len() == 2 && is_stuck(left) => {
                let heir = if !after.checks(mover, left) && after.checks(right, left) { right } else { mover };
                return Self { turn: right, ..after.annexed(left, heir) };
            }
            Judge::Jester => {
                let mated: Vec<Seat> =
                    [left, right].into_iter().filter(|&it| after.in_check(it) && is_stuck(it)).collect();
                after.mate = match mated[..] {
                    [] => None,
                    [mated] => {
                        let other = if mated == left { right } else { left };
                        let winner = if after.checks(mover, mated) || !self.in_check(mated) { mover } else { other };
                        Some((winner, if rivals(winner)[0] == mated { 2 } else { 3 }))
                    }
                    _ => Some((mover, 10)),
                };
            }
            _ => {}
        }
        Self { turn: in_play[0], ..after }
    }

    fn annexed(mut self, fallen: Seat, heir: Seat) -> Self {
        self.lift(self.king(fallen).unwrap());
        self.passages.retain(|passage| passage.0 != fallen);
        self.men.iter_mut().flatten().filter(|piece| piece.owner == fallen).for_each(|piece| piece.owner = heir);
        self
    }
}

/// The next seat of three, and the third.
fn rivals(seat: Seat) -> [Seat; 2] {
    [seat.next(3), seat.next(3).next(3)]
}

/// Kings and a few other pieces anywhere, with enough at home for castling and double steps.
pub fn scattered(start: &Session, rng: &mut Rng, most: usize) -> Session {
    let (variant, board) = (start.variant(), start.board());
    let mut men: Vec<(Cell, Kind, Seat)> = Vec::new();
    let mut pieces: Vec<_> = start.position().pieces().collect();
    rng.shuffle(&mut pieces);
    pieces.sort_by_key(|(_, piece)| piece.kind != Kind::King);
    for &(home, Piece { kind, army, .. }) in pieces.iter().take(variant.seats().len() + rng.usize(1..=most)) {
        let is_free = |&cell: &Cell| men.iter().all(|man| man.0 != cell);
        let anywhere = std::iter::repeat_with(|| Cell::new(rng.usize(..board.size()))).find(is_free).unwrap();
        men.push((if rng.u8(..3) == 0 && is_free(&home) { home } else { anywhere }, kind, army));
    }
    arranged(start, &men, rng.choice(variant.seats()).unwrap())
}

/// Plays on at random from a position, and holds the engine to the plain rules after every move.
fn compare(geometry: &Geometry, start: Session, rng: &mut Rng, plies: usize, seen: &mut BTreeSet<String>) {
    let mut plain = Plain::new(geometry, &start);
    let pieces: Vec<_> = start.position().pieces().map(|(at, piece)| (start.board().name(at), piece)).collect();
    play_randomly(start, rng, plies, |session| {
        let position = session.position();
        let story = || format!("{} from {pieces:?} after {:?}", session.variant().id, session.record());
        if let Some(ply) = session.plies().last() {
            plain = plain.played(ply.mv);
            seen.insert(format!("{:?}", ply.mv.act));
        }
        assert!(session.board().cells().all(|cell| position.piece(cell) == plain.at(cell)), "{}", story());
        assert_eq!(position.turn(), plain.turn, "{}", story());
        if let Some((winner, points)) = plain.mate {
            let outcome = session.outcome().unwrap_or_else(|| panic!("a mate is missed: {}", story()));
            assert_eq!(outcome.points.as_ref().unwrap()[winner.index()], points, "{}", story());
            return;
        }
        let (moves, expected) = (position.legal_moves(), plain.moves(plain.turn).collect::<Vec<_>>());
        if moves.len() != expected.len() || !moves.iter().all(|mv| expected.contains(mv)) {
            panic!("{:?}\nis not\n{:?}\n{}", legal(session), spelt(session, expected), story());
        }
        for (from, piece) in plain.pieces(plain.turn) {
            let mut own = MoveList::new();
            position.moves_from(CellSet::of(from), &mut own);
            assert_eq!(own.len(), moves.iter().filter(|mv| mv.from == from).count(), "{}", story());
            assert!(own.iter().all(|mv| mv.from == from && moves.contains(mv)), "{}", story());
            // Whatever is on one of its lines and is not legal has a reason.
            let (steps, captures) = plain.lines(from, piece);
            for &to in steps.iter().chain(captures).flatten().filter(|&&to| own.iter().all(|mv| mv.to != to)) {
                let objection = position.objection(Move::new(Act::Go, from, to));
                assert!(!matches!(objection, Objection::NoSuchMove | Objection::DoesNotMoveSo), "{}", story());
            }
        }
    });
}

#[test]
fn the_engine_agrees_with_the_plain_rules() {
    let games: u64 = std::env::var("ODDBOARD_TEST_GAMES").map_or(2, |games| games.parse().unwrap());
    let mut seen = BTreeSet::new();
    for (variant, tables) in Variant::all().iter().filter_map(|variant| Some((variant, variant.tables()?))) {
        let (geometry, start) = (Geometry::new(variant, tables), opening(variant.id));
        for mut rng in (0..games).map(Rng::with_seed) {
            compare(&geometry, start.clone(), &mut rng, 150, &mut seen);
            for _ in 0..25 {
                compare(&geometry, scattered(&start, &mut rng, 30), &mut rng, 12, &mut seen);
            }
        }
    }
    let every_act = ["CastleLong", "CastleShort", "DoubleStep", "EnPassant", "Go", "TakeJester"];
    assert_eq!(Vec::from_iter(seen), every_act);
}
