//! A position as one line. For chess, crazyhouse and shogi it is the FEN that Fairy-Stockfish writes, and
//! `docs/game-files.md` has what three seats add.

use std::fmt::Write;
use std::sync::Arc;

use super::castling::Castle;
use super::state::{Man, Passage};
use super::{Judge, Position, Tables, Wing};
use crate::engine::board::{Cell, CellSet, Naming, Tiling};
use crate::engine::rules::fen::{self, FenError};
use crate::engine::rules::{Act, Game, Kind, Piece, Seat};

/// The letters of the seats, in order. With two, the second is `b`.
const TURNS: [[&str; 3]; 2] = [["w", "b", ""], ["1", "2", "3"]];

/// A capital for the first seat, a small letter for the second, and a star before a capital for the third.
fn letter(kind: Kind, army: Seat) -> String {
    match army {
        Seat::First => kind.as_str().to_owned(),
        Seat::Second => kind.as_str().to_lowercase(),
        Seat::Third => format!("*{}", kind.letter()),
    }
}

/// Takes what [`letter`] wrote off the front of some text.
fn take_letter(text: &mut &str, seats: usize) -> Result<(Kind, Seat), FenError> {
    let is_third = seats == 3 && fen::take(text, '*');
    let letter = text.chars().next().ok_or(FenError::Piece('*'))?;
    *text = &text[letter.len_utf8()..];
    let army = if letter.is_ascii_uppercase() { Seat::First } else { Seat::Second };
    Ok((Kind::from_letter(letter).ok_or(FenError::Piece(letter))?, if is_third { Seat::Third } else { army }))
}

/// Those that would read as a wing have none.
fn file_letter(castle: &Castle) -> Option<Kind> {
    Kind::from_letter(char::from(b'A' + castle.file as u8)).filter(|letter| ![Kind::K, Kind::Q].contains(letter))
}

fn wing_letter(act: Act) -> Kind {
    if act == Act::CastleShort { Kind::K } else { Kind::Q }
}

impl Position {
    pub fn fen(&self, round: u32) -> String {
        let (seats, state) = (Seat::all(self.seats()), &self.state);
        let mut pieces = fen::write_rows(self.board(), |cell| self.man(cell).map(|man| self.symbol(cell, man)));
        if self.rules().drops.is_some() {
            let held = |seat: Seat| {
                let count = move |kind| state.hands[seat.index()].count(kind).into();
                self.rules().kinds.iter().map(move |&kind| letter(kind, seat).repeat(count(kind)))
            };
            _ = write!(pieces, "[{}]", seats.clone().flat_map(held).collect::<String>());
        }
        let rights = |seat| self.rights(seat).map(move |castle| letter(self.castling_letter(castle), seat));
        let [castling, passed] = [seats.flat_map(rights).collect(), self.write_passages()].map(fen::or_dash);
        let mut line = format!("{pieces} {} {castling} {passed}", self.seat_letter(state.turn));
        if self.rules().end.counts_checks() {
            let left = Seat::all(self.seats()).map(|seat| self.checks_left(seat).unwrap_or(0).to_string());
            _ = write!(line, " {}", left.collect::<Vec<_>>().join("+"));
        }
        _ = write!(line, " {} {round}", state.quiet_moves);
        if let Some(fallen) = self.fallen() {
            _ = write!(line, " out:{}:{}", self.seat_letter(fallen), self.seat_letter(state.owners[fallen.index()]));
        }
        if let Some((winner, points)) = state.standing.mate {
            _ = write!(line, " won:{}:{points}", self.seat_letter(winner));
        }
        if let Some(moves) = state.standing.lone_king_moves {
            _ = write!(line, " lone:{moves}");
        }
        line
    }

    /// The fields after the pieces may be left out. A game of shogi also takes an SFEN.
    pub fn from_fen(tables: &Arc<Tables>, text: &str) -> Result<Self, FenError> {
        let rules = &tables.rules;
        let is_shogi = rules.board.naming() == Naming::Shogi && rules.drops.is_some() && rules.seats == 2;
        let converted = is_shogi.then(|| fen::from_sfen(text)).flatten();
        let (checks, rest): (Vec<&str>, Vec<&str>) = (converted.as_deref().unwrap_or(text).split_whitespace())
            .partition(|field| rules.end.counts_checks() && field.contains('+') && !field.contains('/'));
        let text = &rest.join(" ");
        let [pieces, turn, castling, passed, quiet, round, notes @ ..] =
            fen::fields(text, ["", TURNS[tables.rules.seats - 2][0], "-", "-", "0", "1", "", ""])?;
        let mut position = Self::empty(tables, Seat::First);
        notes.into_iter().filter(|note| !note.is_empty()).try_for_each(|note| position.read_note(note))?;
        position.read_pieces(pieces)?;
        position.state.turn =
            position.read_seat(turn).filter(|&seat| position.fallen() != Some(seat)).ok_or(FenError::Turn)?;
        position.read_castling(castling)?;
        for passage in passed.split(',').filter(|_| passed != "-") {
            position.read_passage(passage).ok_or(FenError::EnPassant)?;
        }
        (position.state.quiet_moves, position.state.round) = (fen::count(quiet)?, fen::count(round)?.max(1));
        position.note_checks();
        checks.first().map_or(Ok(()), |field| position.read_checks(field))?;
        position.note_goals();
        // Among three, a king may be left in check by the fall of another.
        let has_moved = Seat::all(position.seats()).find(|&seat| position.after(seat) == position.turn());
        if position.fallen().is_none() && has_moved.is_some_and(|seat| position.in_check(seat)) {
            return Err(FenError::Check);
        }
        Ok(position)
    }

    /// Any pieces at all, checked as a FEN is.
    pub fn sketched(
        tables: &Arc<Tables>,
        at: impl Fn(Cell) -> Option<Piece>,
        held: &[Piece],
        turn: Seat,
    ) -> Result<Self, FenError> {
        let empty = Self::empty(tables, Seat::First);
        let symbol = |cell| {
            let Piece { kind, army, promoted_from, .. } = at(cell)?;
            Some(if promoted_from.is_some() {
                empty.symbol(cell, Man { kind, army, promoted_from })
            } else {
                letter(kind, army)
            })
        };
        let hands = held.iter().map(|piece| letter(piece.kind, piece.owner)).collect::<String>();
        let hands = if hands.is_empty() { hands } else { format!("[{hands}]") };
        let text = format!("{}{hands} {} - -", fen::write_rows(empty.board(), symbol), empty.seat_letter(turn));
        let mut position = Self::from_fen(tables, &text)?;
        position.allow_castling();
        Ok(position)
    }

    /// `3+2` has the checks that are left, and lichess's `+0+1` those that were given.
    fn read_checks(&mut self, field: &str) -> Result<(), FenError> {
        let counts = field.trim_start_matches('+').split('+').map(fen::count).collect::<Result<Vec<_>, _>>()?;
        if counts.len() != self.seats() {
            return Err(FenError::Fields);
        }
        for (seat, count) in Seat::ALL.into_iter().zip(counts) {
            let needed = u16::from(self.rules().end.checks(seat).unwrap_or(0));
            let other = needed.checked_sub(count).ok_or(FenError::Count)?;
            (0..if field.starts_with('+') { count } else { other }).for_each(|_| self.count_check(seat));
        }
        Ok(())
    }

    /// Where the array is shuffled, a right goes by its rook's file, as in Shredder-FEN.
    fn castling_letter(&self, castle: &Castle) -> Kind {
        file_letter(castle).filter(|_| self.rules().shuffle.is_some()).unwrap_or(wing_letter(castle.mv.act))
    }

    fn seat_letter(&self, seat: Seat) -> &'static str {
        TURNS[self.seats() - 2][seat.index()]
    }

    fn read_seat(&self, text: &str) -> Option<Seat> {
        Seat::all(self.seats()).find(|&seat| self.seat_letter(seat) == text)
    }

    /// A promoted piece is `+P` where the pawn had no choice, and else `Q~`. A dot marks a piece that has lost its initial moves but
    /// stands on a starting cell.
    fn symbol(&self, cell: Cell, Man { kind, army, promoted_from }: Man) -> String {
        let has_moved = (self.tables.profile(kind, army).starts - self.state.unmoved).contains(cell);
        match promoted_from {
            Some(origin) if self.rules().promotions(origin, army).len() == 1 => format!("+{}", letter(origin, army)),
            Some(_) => letter(kind, army) + "~",
            None if has_moved => letter(kind, army) + ".",
            None => letter(kind, army),
        }
    }

    /// Takes what [`Position::symbol`] wrote off the front of some text, and says whether it has a dot.
    fn take_symbol(&self, text: &mut &str) -> Result<(Man, bool), FenError> {
        let has_drops = self.rules().recycles();
        let is_promoted = has_drops && fen::take(text, '+');
        let (kind, army) = take_letter(text, self.seats())?;
        let was_pawn = has_drops && fen::take(text, '~');
        let man = match *self.rules().promotions(kind, army) {
            _ if !self.rules().kinds.contains(&kind) => return Err(FenError::Piece(kind.letter())),
            [only] if is_promoted => Man { kind: only, army, promoted_from: Some(kind) },
            _ if is_promoted => return Err(FenError::Piece('+')),
            _ if was_pawn && !self.rules().promotions(Kind::PAWN, army).contains(&kind) => {
                return Err(FenError::Piece('~'));
            }
            _ => Man { kind, army, promoted_from: was_pawn.then_some(Kind::PAWN) },
        };
        Ok((man, (kind == Kind::PAWN || self.rules().piece(kind).has_initial_moves()) && fen::take(text, '.')))
    }

    fn read_pieces(&mut self, text: &str) -> Result<(), FenError> {
        // lichess writes the hands as one more row.
        let as_row = text.rsplit_once('/').filter(|_| text.matches('/').count() == self.board().rows() as usize);
        let with_hands = text.strip_suffix(']').and_then(|text| text.split_once('[')).or(as_row);
        let (rows, hands) = with_hands.filter(|_| self.rules().drops.is_some()).unwrap_or((text, ""));
        let men = fen::read_rows(self.board(), rows, |text| self.take_symbol(text))?;
        for seat in Seat::all(self.seats()) {
            let kings = men.iter().filter(|(_, (man, _))| self.rules().is_king(man.kind) && man.army == seat).count();
            if kings != usize::from(self.rules().has_king(seat) && self.fallen() != Some(seat)) {
                return Err(FenError::Kings);
            }
        }
        let ranges: Vec<CellSet> = Seat::all(self.seats()).map(|army| self.pawn_range(army)).collect();
        for &(cell, (man, has_moved)) in &men {
            if man.kind == Kind::PAWN && !ranges[man.army.index()].contains(cell) {
                return Err(FenError::Pawn);
            }
            if has_moved { self.state.put(cell, man) } else { self.set_up(cell, man) }
        }
        let (mut hands, mut room) = (hands.trim_start_matches('-'), Cell::LIMIT - men.len());
        while !hands.is_empty() {
            let (kind, seat) = take_letter(&mut hands, self.seats())?;
            room = room.checked_sub(1).ok_or(FenError::Hand)?;
            if self.rules().is_king(kind) || !self.rules().kinds.contains(&kind) || self.fallen() == Some(seat) {
                return Err(FenError::Hand);
            }
            self.state.hold(seat, kind);
        }
        Ok(())
    }

    /// Where a pawn may stand: anywhere, but on the first row or where it must have promoted, unless play can bring
    /// it there.
    fn pawn_range(&self, army: Seat) -> CellSet {
        let (rules, profile) = (self.rules(), self.tables.profile(Kind::PAWN, army));
        let promotes = !rules.promotions(Kind::PAWN, army).is_empty();
        let zone = if promotes { self.tables.promotion_cells(army) } else { CellSet::EMPTY };
        let forced = if rules.promotion.is_optional { zone & profile.dead } else { zone };
        let dropped = if rules.drops.is_some() { profile.drops } else { CellSet::EMPTY };
        let usual = self.board().cells().collect::<CellSet>() - forced - rules.rank(army, 1).collect();
        let moves = |from| {
            let reach = self.tables.pawn_reach(army, from);
            (reach.steps | reach.captures | reach.doubles.iter().map(|double| double.to).collect()) - forced
        };
        (usual | dropped | rules.starts(Kind::PAWN, army)).spread(moves).flatten().collect()
    }

    /// Programs often leave a right standing after its rook has gone, so that is dropped and not refused. But if
    /// every right has a rook, and one cannot castle from where it stands, the position is one of Chess960.
    fn read_castling(&mut self, text: &str) -> Result<(), FenError> {
        let (mut text, mut rights) = (if text == "-" { "" } else { text }, Vec::new());
        while !text.is_empty() {
            let (letter, seat) = take_letter(&mut text, self.seats()).map_err(|_| FenError::Castling)?;
            let is_wing = [Kind::K, Kind::Q].contains(&letter);
            let is_named =
                |castle: &Castle| letter == wing_letter(castle.mv.act) || Some(letter) == file_letter(castle);
            let holds = self.grant(seat, is_named);
            let has_rook = holds || self.has_rook_beside_king(seat, letter);
            if !is_wing && !has_rook {
                return Err(FenError::Castling);
            }
            rights.push((has_rook, holds));
        }
        let is_shuffled = rights.iter().all(|&(has_rook, _)| has_rook) && rights.iter().any(|&(_, holds)| !holds);
        if is_shuffled { Err(FenError::Chess960) } else { Ok(()) }
    }

    /// In a game of two on squares, whether a seat's back row has its king, and a rook on this wing or file.
    fn has_rook_beside_king(&self, seat: Seat, letter: Kind) -> bool {
        let rules = self.rules();
        let is_beside = |wing: &Wing| {
            let row: Vec<Cell> = wing.row.iter().map(|&cell| rules.places.image(seat, cell)).collect();
            let Some(king) = row.iter().position(|&cell| Some(cell) == self.king(seat)) else { return false };
            let is_named =
                |file: usize| letter == wing_letter(wing.act) || letter.letter() as usize == usize::from(b'A') + file;
            let is_rook = |file: usize| self.man(row[file]) == Some(Man::new(wing.rook, seat));
            (0..row.len())
                .any(|file| (file > king) == (wing.act == Act::CastleShort) && is_named(file) && is_rook(file))
        };
        self.seats() == 2 && self.board().tiling() == Tiling::Squares && rules.army(seat).castling.iter().any(is_beside)
    }

    /// The cell passed over, if a pawn attacks it. Where that would not tell which pawn passed, its cell follows.
    fn write_passages(&self) -> String {
        let (board, turn) = (self.board(), self.turn());
        let matters =
            |passage: &Passage| self.seats() == 3 || self.en_passant_attempts().any(|mv| mv.to == passage.over);
        let passages = [turn.next(3), turn.next(3).next(3)].map(|seat| self.state.passages[seat.index()]);
        let write = |Passage { over, pawn }| match self.passer(over) {
            Some(found) if found == pawn => board.name(over).to_owned(),
            _ => format!("{}:{}", board.name(over), board.name(pawn)),
        };
        passages.into_iter().flatten().filter(matters).map(write).collect::<Vec<_>>().join(",")
    }

    /// A rival's pawn that can just have come over a cell from its start.
    fn passer(&self, over: Cell) -> Option<Cell> {
        Seat::all(self.seats()).filter(|army| self.state.owners[army.index()] != self.turn()).find_map(|army| {
            (*self.tables.en_passant(army) - self.occupied())
                .into_iter()
                .flat_map(|home| &self.tables.pawn_reach(army, home).doubles)
                .filter(|double| double.over == over && self.man(over).is_none())
                .map(|double| double.to)
                .find(|&pawn| self.man(pawn) == Some(Man::new(Kind::PAWN, army)))
        })
    }

    fn read_passage(&mut self, text: &str) -> Option<()> {
        let mut cells = text.splitn(2, ':').map(|name| self.board().named(name));
        let over = cells.next()??;
        let pawn = cells.next().unwrap_or_else(|| self.passer(over))?;
        drop(cells);
        let piece = self.piece(pawn).filter(|piece| piece.owner != self.turn() && piece.kind != Kind::KING)?;
        self.state.passages[piece.owner.index()] = Some(Passage { over, pawn });
        (!self.rules().pawns.en_passant.is_empty()).then_some(())
    }

    fn read_note(&mut self, note: &str) -> Result<(), FenError> {
        let (end, parts) = (&self.rules().end, note.split(':').collect::<Vec<_>>());
        let seat = |text| self.read_seat(text).ok_or(FenError::Fields);
        match parts[..] {
            ["out", fallen, heir] if end.judge == Judge::Annexation && fallen != heir && self.fallen().is_none() => {
                let (fallen, heir) = (seat(fallen)?, seat(heir)?);
                self.state.standing.fallen = Some(fallen);
                self.state.owners[fallen.index()] = heir;
            }
            ["won", winner, points @ ("2" | "3" | "10")] if end.judge == Judge::Jester => {
                self.state.standing.mate = Some((seat(winner)?, fen::count(points)? as i8));
            }
            ["lone", moves] if end.lone_king.is_some() => {
                self.state.standing.lone_king_moves = Some(fen::count(moves)?)
            }
            _ => return Err(FenError::Fields),
        }
        Ok(())
    }
}
