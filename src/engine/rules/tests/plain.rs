//! The games with a king, played as their rules read: try every move, and look at the kings. It judges the fast
//! engine, with which it shares only the boards and the pieces' lines.

use std::collections::{BTreeSet, HashMap};

use fastrand::Rng;

use super::{arranged, every_game, legal, opening, play_randomly, spelt};
use crate::engine::board::{Cell, CellSet};
use crate::engine::rules::kings::{Fate, Judge, Mode, Moves, Rules};
use crate::engine::rules::{Act, Game, Kind, Move, MoveList, Objection, Piece, Seat};
use crate::engine::session::Session;

type Lines = Vec<Vec<Cell>>;

/// By piece and cell, the lines along which it moves, and those along which it captures.
struct Geometry {
    rules: &'static Rules,
    lines: HashMap<(Kind, Seat), Vec<(Lines, Lines)>>,
}

impl Geometry {
    fn new(rules: &'static Rules) -> Self {
        let lines = |kind, army, from| {
            let [steps, captures]: [Lines; 2] =
                [Mode::Quiet, Mode::Capture].map(|mode| rules.lines(kind, army, from, mode).collect());
            if kind != Kind::PAWN {
                return (steps, captures);
            } else if steps.is_empty() && rules.pawns.edge_step {
                return (captures.clone(), captures);
            }
            (steps, captures)
        };
        let pieces = rules.kinds.iter().flat_map(|&kind| Seat::all(rules.seats).map(move |army| (kind, army)));
        let by_cell = |(kind, army)| ((kind, army), rules.board.cells().map(|from| lines(kind, army, from)).collect());
        Self { rules, lines: pieces.map(by_cell).collect() }
    }
}

#[derive(Clone)]
struct Plain<'a> {
    geometry: &'a Geometry,
    men: Vec<Option<Piece>>,
    unmoved: CellSet,
    hands: Vec<(Seat, Kind)>,
    /// The seat, the cell passed over and the pawn; the latest last.
    passages: Vec<(Seat, Cell, Cell)>,
    turn: Seat,
    /// The winner of Jester's Game, and their points.
    mate: Option<(Seat, i8)>,
}

impl<'a> Plain<'a> {
    fn new(geometry: &'a Geometry, session: &Session) -> Self {
        let (rules, position) = (geometry.rules, session.position());
        let is_home = |&(cell, piece): &(Cell, Piece)| rules.homes(piece.kind, piece.army).contains(cell);
        let men = session.board().cells().map(|cell| position.piece(cell)).collect();
        let unmoved = position.pieces().filter(is_home).map(|(cell, _)| cell).collect();
        let held = |seat| position.hand(seat).flat_map(move |(kind, count)| vec![(seat, kind); count.into()]);
        Self {
            geometry,
            men,
            unmoved,
            hands: Seat::ALL.into_iter().flat_map(held).collect(),
            passages: Vec::new(),
            turn: position.turn(),
            mate: None,
        }
    }

    fn at(&self, cell: Cell) -> Option<Piece> {
        self.men[cell.index()]
    }

    fn pieces(&self, seat: Seat) -> impl Iterator<Item = (Cell, Piece)> {
        let all = self.men.iter().enumerate().filter_map(|(index, &piece)| Some((Cell::new(index), piece?)));
        all.filter(move |(_, piece)| piece.owner == seat)
    }

    fn king(&self, seat: Seat) -> Option<Cell> {
        self.pieces(seat).find(|(_, piece)| piece.kind == Kind::KING).map(|(cell, _)| cell)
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
        let (rules, is_pawn, (steps, captures)) =
            (self.geometry.rules, piece.kind == Kind::PAWN, self.lines(from, piece));
        let mut attempts: Vec<(Cell, Act)> = Vec::new();
        for line in captures {
            let to = line.iter().copied().find(|&to| self.at(to).is_some()).unwrap_or(line[0]);
            match self.at(to) {
                None if is_pawn && self.passed_pawn(seat, to).is_some() => attempts.push((to, Act::EnPassant)),
                Some(victim) if victim.owner != seat && Some(victim.kind) == rules.jester => {
                    let is_beset = rivals(victim.owner).iter().all(|&rival| self.attacks(rival, to));
                    attempts.extend((is_beset && piece.kind != Kind::KING).then_some((to, Act::TakeJester)));
                }
                Some(victim) if victim.owner != seat && victim.kind != Kind::KING => attempts.push((to, Act::Go)),
                _ => {}
            }
        }
        for line in steps {
            attempts.extend(line.iter().take_while(|&&to| self.at(to).is_none()).map(|&to| (to, Act::Go)));
        }
        for step in rules
            .double_steps(piece.army, from)
            .filter(|step| is_pawn && (self.unmoved.contains(from) || !step.is_initial))
        {
            attempts.extend(self.at(step.over).or(self.at(step.to)).is_none().then_some((step.to, Act::DoubleStep)));
        }
        // Of two ways to one cell the first stands, so a step along the edge gives way to a capture en passant.
        attempts.sort_by_key(|attempt| attempt.0);
        attempts.dedup_by_key(|attempt| attempt.0);

        let (zone, choices) =
            (rules.places.images(piece.army, rules.promotion.zone), rules.promotions(piece.kind, piece.army));
        let promoted = |(to, act)| {
            let mv = Move::new(act, from, to);
            let in_zone = zone.contains(to) || rules.promotion.on_leaving && zone.contains(from);
            let choices = choices.iter().filter(|_| in_zone && act != Act::TakeJester);
            let mut moves: Vec<_> = choices.map(|&kind| Move { promotion: Some(kind), ..mv }).collect();
            let may_stay = moves.is_empty() || rules.promotion.is_optional && !self.is_dead(to, piece);
            moves.extend(may_stay.then_some(mv));
            moves
        };
        attempts.into_iter().flat_map(promoted).collect()
    }

    fn is_dead(&self, cell: Cell, piece: Piece) -> bool {
        *self.lines(cell, piece) == (Vec::new(), Vec::new())
    }

    fn drops(&self, seat: Seat) -> Vec<Move> {
        let rules = self.geometry.rules;
        let Some(limits) = rules.drops else { return Vec::new() };
        let file = |cell| rules.board.site(rules.facings.original(seat, cell)).x;
        let bars_pawn = |cell| {
            let is_doubled = self.pieces(seat).any(|(at, piece)| piece.kind == Kind::PAWN && file(at) == file(cell));
            let (after, rival) = (self.shifted(seat, Move::on(Act::Drop(Kind::PAWN), cell)), seat.next(2));
            (limits.one_pawn_per_file && is_doubled)
                || (limits.no_pawn_mate
                    && !self.in_check(rival)
                    && after.in_check(rival)
                    && after.board_moves(rival).next().is_none())
        };
        let held = rules.kinds.iter().copied().filter(|&kind| self.hands.contains(&(seat, kind)));
        held.flat_map(|kind| rules.board.cells().map(move |cell| (kind, cell)))
            .filter(|&(kind, cell)| self.at(cell).is_none() && !self.is_dead(cell, Piece::new(kind, seat)))
            .filter(|&(kind, cell)| rules.piece(kind).drop_zone.contains(rules.places.original(seat, cell)))
            .filter(|&(kind, cell)| kind != Kind::PAWN || !bars_pawn(cell))
            .map(|(kind, cell)| Move::on(Act::Drop(kind), cell))
            .collect()
    }

    /// The back row from the king's home to a rook's, and how far along it the king goes.
    fn wing(&self, seat: Seat, act: Act) -> Option<(Vec<Cell>, usize)> {
        let rules = self.geometry.rules;
        let wing = rules.army(seat).castling.iter().find(|wing| wing.act == act)?;
        let [king, rook] = wing.from;
        let places: Vec<usize> = if king < rook { (king..=rook).collect() } else { (rook..=king).rev().collect() };
        Some((
            places.into_iter().map(|place| rules.places.image(seat, wing.row[place])).collect(),
            king.abs_diff(wing.to[0]),
        ))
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
        let drops = std::iter::once_with(move || self.drops(seat)).flatten();
        self.board_moves(seat).chain(self.safe(seat, drops))
    }

    fn board_moves(&self, seat: Seat) -> impl Iterator<Item = Move> {
        let ordinary = self.pieces(seat).flat_map(move |(from, piece)| self.attempts(seat, from, piece));
        let castling = [Act::CastleShort, Act::CastleLong].into_iter().filter_map(move |act| self.castling(seat, act));
        self.safe(seat, ordinary.chain(castling))
    }

    fn safe(&self, seat: Seat, attempts: impl Iterator<Item = Move>) -> impl Iterator<Item = Move> {
        let [next, third] = rivals(seat);
        let shelters = self.geometry.rules.end.judge == Judge::Jester && !self.checks(next, third);
        attempts.filter(move |&mv| {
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
        let rules = self.geometry.rules;
        if let Some(kind) = mv.dropped() {
            after.hands.remove(self.hands.iter().position(|&held| held == (seat, kind)).unwrap());
            after.men[mv.to.index()] = Some(Piece::new(kind, seat));
            after.unmoved |= rules.homes(Kind::PAWN, seat) & CellSet::of(mv.to);
            return after;
        }
        let piece = after.lift(mv.from).unwrap();
        let victim = after.lift(self.passed_pawn(seat, mv.to).filter(|_| mv.act == Act::EnPassant).unwrap_or(mv.to));
        after.hands.extend(
            victim.filter(|_| rules.recycles()).map(|victim| (seat, victim.promoted_from.unwrap_or(victim.kind))),
        );
        if mv.act != Act::TakeJester {
            let promoted = |kind| Piece { kind, promoted_from: rules.recycles().then_some(piece.kind), ..piece };
            after.men[mv.to.index()] = Some(mv.promotion.map_or(piece, promoted));
        }
        if mv.act == Act::DoubleStep && !rules.pawns.en_passant.is_empty() {
            let step = rules.double_steps(piece.army, mv.from).find(|step| step.to == mv.to).unwrap();
            after.passages.push((seat, step.over, mv.to));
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
        match self.geometry.rules.end.judge {
            Judge::Annexation
                if in_play.len() == 2
                    && is_stuck(left)
                    && (self.geometry.rules.end.on_stalemate[left.index()] == Fate::Loss || after.in_check(left)) =>
            {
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
        self.hands.iter_mut().filter(|held| held.0 == fallen).for_each(|held| held.0 = heir);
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
    pieces.sort_by_key(|(_, piece)| piece.kind != Kind::KING);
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
    let pieces: Vec<_> =
        start.position().pieces().map(|(at, piece)| (start.board().name(at).to_owned(), piece)).collect();
    play_randomly(start, rng, plies, |session| {
        let position = session.position();
        let story = || format!("{} from {pieces:?} after {:?}", session.variant().id(), session.record());
        if let Some(ply) = session.plies().last() {
            plain = plain.played(ply.mv);
            seen.insert(format!("{:?}", ply.mv.act).split('(').take(1).collect());
        }
        // The way that a piece faces shows in its moves, where it matters.
        let unfaced = |piece: Option<Piece>| piece.map(|piece| Piece { army: piece.owner, ..piece });
        assert!(
            session.board().cells().all(|cell| unfaced(position.piece(cell)) == unfaced(plain.at(cell))),
            "{}",
            story()
        );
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
            let lines = geometry.rules.lines(piece.kind, piece.army, from, Mode::Either);
            for to in lines.flatten().filter(|&to| own.iter().all(|mv| mv.to != to)) {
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
    // Games that end in other ways, or shuffle, are held to shakmaty and to Fairy-Stockfish.
    let is_plain =
        |rules: &&Rules| rules.end.goals.is_empty() && rules.shuffle.is_none() && rules.moves == Moves::default();
    for (variant, rules) in every_game().filter_map(|variant| Some((variant, variant.rules().filter(is_plain)?))) {
        let (geometry, start) = (Geometry::new(rules), opening(variant.id()));
        for mut rng in (0..games).map(Rng::with_seed) {
            compare(&geometry, start.clone(), &mut rng, 150, &mut seen);
            for _ in 0..25 {
                compare(&geometry, scattered(&start, &mut rng, 30), &mut rng, 12, &mut seen);
            }
        }
    }
    let every_act = ["CastleLong", "CastleShort", "DoubleStep", "Drop", "EnPassant", "Go", "TakeJester"];
    assert_eq!(Vec::from_iter(seen), every_act);
}
