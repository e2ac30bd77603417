//! What each seat of a game file begins with: its array and how that is shuffled, its hand, and its ways to castle.

use toml::Spanned;

use super::board::LaidBoard;
use super::error::{At, Fault, Flaw};
use super::pieces;
use super::schema::{self, Castling, File, Text, kind_among, listed};
use super::values::ShortOrFull;
use crate::engine::board::{Board, Cell, CellSet};
use crate::engine::rules::kings::{Army, PieceRules, Shuffle, Wing};
use crate::engine::rules::{Act, Kind, Seat};

/// With more, the deals would outnumber the numbers that name them.
const MOST_SHUFFLED: usize = 16;

pub fn read(file: &File, table: &LaidBoard, kinds: &[Kind], pieces: &[PieceRules]) -> Result<Vec<Army>, Flaw> {
    let mut stated = [None; 3];
    for (name, army) in &file.armies.0 {
        stated[table.seat(name, name.get_ref())?.index()] = Some(army);
    }
    let (mut armies, mut taken, mut count) = (Vec::new(), CellSet::EMPTY, 0);
    for (seat, own) in Seat::all(table.seats).zip(stated) {
        let text = own.and_then(|own| own.array.as_ref()).unwrap_or(&file.board.array);
        let array = read_array(text, &table.board, kinds)?;
        let kings = array.iter().filter(|home| home.1 == Kind::KING).count();
        text.require(kings <= 1 || !pieces::is_royal(file), Fault::KingCount(kings))?;
        let shuffled = file.shuffle.as_ref().map(|shuffle| table.zone(&shuffle.zone)).transpose()?.unwrap_or_default();
        let cells = table.places.images(seat, shuffled | array.iter().map(|home| home.0).collect());
        if let Some(cell) = (cells & taken).into_iter().next() {
            return Err(text.flaw(Fault::ArrayTooDeep(Some(table.board.name(cell).to_owned()))));
        }
        taken |= cells;

        let held = own.and_then(|own| own.hand.as_ref()).or(file.drops.as_ref().and_then(|it| it.hand.as_ref()));
        let hand = listed(held, kinds)?;
        count += array.len() + hand.len();
        let has_king = hand.contains(&Kind::KING) && pieces::is_royal(file);
        let is_sound = file.drops.is_some() && !has_king && count <= Cell::LIMIT;
        held.iter().try_for_each(|text| text.require(is_sound, Fault::Hand))?;

        let castling = match own.and_then(|own| own.castling.as_ref()) {
            Some(ShortOrFull::Full(castling)) => Some(castling),
            Some(ShortOrFull::Switch(false)) => None,
            _ => file.castling.as_ref(),
        };
        let castling = castling.filter(|_| kings == 1).map(|it| wings(it, &table.board, &array, kinds, pieces));
        let promotions = pieces::promotions(file, own, kinds)?;
        armies.push(Army { castling: castling.transpose()?.unwrap_or_default(), array, hand, promotions });
    }
    Ok(armies)
}

/// The last line is the first row. Each has a letter or a dot for every cell of its row.
fn read_array(text: &Text, board: &Board, kinds: &[Kind]) -> Result<Vec<(Cell, Kind)>, Flaw> {
    let mut array = Vec::new();
    let entries = |line: &str| line.chars().filter(|entry| !entry.is_whitespace()).count();
    let (mut end, mut row) = (text.get_ref().len() + 1, 0);
    for line in text.get_ref().rsplit(['\n', '/']) {
        let start = end - 1 - line.len();
        end = start;
        if entries(line) == 0 {
            continue;
        }
        row += 1;
        let (cells, found) = (board.row(row).count(), entries(line));
        if cells != found {
            let fault = if cells == 0 { Fault::ArrayTooDeep(None) } else { Fault::RowLength { row, cells, found } };
            return Err(Flaw::in_text(text, start..start + line.len(), fault));
        }
        let letters = line.char_indices().filter(|entry| !entry.1.is_whitespace());
        for (cell, (at, letter)) in board.row(row).zip(letters).filter(|entry| entry.1.1 != '.') {
            let flaw = |fault| Flaw::in_text(text, start + at..start + at + 1, fault);
            array.push((cell, kind_among(letter, kinds).map_err(flaw)?));
        }
    }
    Ok(array)
}

/// A number of steps is short for the two cells to which it leads from the array.
fn wings(
    castling: &Castling,
    board: &Board,
    array: &[(Cell, Kind)],
    kinds: &[Kind],
    pieces: &[PieceRules],
) -> Result<Vec<Wing>, Flaw> {
    let Some(&(home, _)) = array.iter().find(|home| home.1 == Kind::KING) else { return Ok(Vec::new()) };
    let rank = board.on_rank(board.rank(home));
    let mut runs = rank.chunk_by(|&left, &right| board.site(left).x + 1 == board.site(right).x);
    let row = runs.find(|run| run.contains(&home)).unwrap_or_default();
    let king_from = row.iter().position(|&cell| cell == home).unwrap_or_default();
    let place = |text: &Text| {
        let named = board.named(&text.get_ref().replace('-', ""));
        row.iter().position(|&cell| Some(cell) == named).ok_or_else(|| text.flaw(Fault::CastlingCells))
    };
    let wing = |act, key: &Spanned<ShortOrFull<schema::Wing>>| {
        let own = if let ShortOrFull::Full(wing) = key.get_ref() { wing.with.as_ref() } else { None };
        let rook = match own.or(castling.rook.as_ref()) {
            Some(text) => kind_among(text.get_ref().parse().unwrap_or('?'), kinds).map_err(|fault| text.flaw(fault))?,
            None => Kind::R,
        };
        let outwards: Vec<usize> =
            if act == Act::CastleShort { (king_from..row.len()).collect() } else { (0..=king_from).rev().collect() };
        let is_partner =
            |&index: &usize| array.contains(&(row[index], rook)) && ![Kind::PAWN, Kind::KING].contains(&rook);
        let distance = outwards.iter().rposition(is_partner).ok_or_else(|| key.flaw(Fault::NoRook(rook.letter())))?;
        // One mark says both that a piece has not moved and that it may castle.
        key.require(!pieces[rook.index()].has_initial_moves(), Fault::InitialPartner)?;
        let (king_to, rook_to) = match *key.get_ref() {
            ShortOrFull::Full(ref wing) => (place(&wing.king)?, place(&wing.rook)?),
            ShortOrFull::Number(steps) if (1..=distance as i64).contains(&steps) => {
                (outwards[steps as usize], outwards[steps as usize - 1])
            }
            _ => return Err(key.flaw(Fault::OutOfRange(1, distance as u16))),
        };
        let may_arrive = |kind: Kind, place: usize| pieces[kind.index()].within.contains(row[place]);
        let is_sound = king_to != rook_to && may_arrive(Kind::KING, king_to) && may_arrive(rook, rook_to);
        key.require(is_sound, Fault::CastlingCells)?;
        Ok(Wing { act, rook, row: row.to_vec(), from: [king_from, outwards[distance]], to: [king_to, rook_to] })
    };
    let keys = [(Act::CastleShort, &castling.short), (Act::CastleLong, &castling.long)];
    keys.into_iter().filter_map(|(act, key)| Some(wing(act, key.as_ref()?))).collect()
}

pub fn shuffle(file: &File, table: &LaidBoard, kinds: &[Kind], armies: &[Army]) -> Result<Option<Shuffle>, Flaw> {
    let Some(stated) = &file.shuffle else { return Ok(None) };
    let zone = table.zone(&stated.zone)?;
    stated.zone.require(zone.len() <= MOST_SHUFFLED, Fault::ShuffleTooLarge(MOST_SHUFFLED))?;
    let (colours, order) = (listed(stated.colours.as_ref(), kinds)?, listed(stated.order.as_ref(), kinds)?);
    let on_colour = |colour| zone.into_iter().filter(|&cell| table.board.colour(cell) == colour).count();
    for army in armies {
        let count = |kind| army.array.iter().filter(|home| home.1 == kind && zone.contains(home.0)).count();
        let times = |list: &[Kind], kind| list.iter().filter(|&&other| other == kind).count();
        let has_room = |colour| colours.iter().filter(|&&kind| count(kind) > colour).count() <= on_colour(colour);
        let are_apart = (0..=3).all(has_room) && colours.iter().all(|&it| times(&colours, it) + times(&order, it) == 1);
        stated.colours.iter().try_for_each(|text| text.require(are_apart, Fault::ShuffleColours))?;
        let is_whole = order.iter().all(|&kind| times(&order, kind) == count(kind));
        stated.order.iter().try_for_each(|text| text.require(is_whole, Fault::ShuffleOrder))?;
    }
    Ok(Some(Shuffle { zone, colours, order }))
}
