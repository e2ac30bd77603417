//! A tournament's standings, with the result of every game.

use std::ops::Range;

use super::Picture;
use super::raster::{Align, Canvas, Figure, Grain, Px, Rgb, WIDTH, font};
use super::scene::drawable;
use super::theme::{FRAME, GOLD, GROUND, INK, MUTED, PAPER, PLATE};
use crate::language::Language;
use crate::league::{BYE, Format, Pairing, Record, StandingsRow};
use crate::text::{halves, list, say};

const TEXT: i32 = 34;
const SMALL_TEXT: i32 = 28;
const HEADER: i32 = 60;
const NUMBER_RIGHT: i32 = 70;
const NAME_LEFT: i32 = 86;
const CELLS_RIGHT: i32 = WIDTH - 104;
/// Cells take room from the names down to this.
const LEAST_NAME_WIDTH: i32 = 220;
const WIDEST_CELL: i32 = 112;
/// These differ in lightness, so they serve every theme.
const GOOD: Rgb = Rgb::hex(0x9fdcc0);
const LEVEL: Rgb = FRAME;
const BAD: Rgb = Rgb::hex(0x14191e);
/// Discord's limit.
const ALT_LENGTH: usize = 1024;

/// An entrant's games against one rival, or their game in one round.
#[derive(Default)]
struct Cell {
    /// Nothing until a game has a result.
    half_points: Option<i32>,
    /// Above zero if they were placed ahead of more rivals than behind.
    lead: i32,
    /// The rivals' row numbers, where the column does not say who they are.
    rivals: Vec<String>,
    is_bye: bool,
    is_forfeit: bool,
}

struct Row {
    number: usize,
    name: String,
    cells: Vec<Cell>,
    score: StandingsRow,
    has_withdrawn: bool,
}

/// The `shown` rows of the standings. `names` are by entrant, and as their owners wrote them.
pub fn crosstable(language: Language, record: &Record, names: &[String], shown: Range<usize>) -> Picture {
    let scores = record.standings();
    let by_rival = record.format != Format::Swiss && record.seats == 2;
    let row = |(index, &score): (usize, &StandingsRow)| Row {
        number: index + 1,
        name: drawable(&names[score.entrant]).unwrap_or_else(|| "…".to_owned()),
        cells: if by_rival {
            against_each(record, &scores, score.entrant)
        } else {
            in_turn(record, &scores, score.entrant)
        },
        score,
        has_withdrawn: record.entries[score.entrant].left_in.is_some(),
    };
    let rows: Vec<Row> = scores.iter().enumerate().skip(shown.start).take(shown.len()).map(row).collect();
    let columns = match record.format {
        Format::Swiss => "rounds",
        _ if by_rival => "rivals",
        _ => "games",
    };
    let heading = say!(language, "crosstable-columns", columns);
    Picture { png: draw(language, &rows, &heading, by_rival), alt: alt(language, &rows, columns) }
}

fn games_of(record: &Record, entrant: usize) -> impl Iterator<Item = (&Pairing, usize)> {
    let standing = record.pairings.iter().filter(|pairing| !record.is_annulled(&pairing.table));
    standing.filter_map(move |pairing| Some((pairing, pairing.seat_of(entrant)?)))
}

fn against_each(record: &Record, scores: &[StandingsRow], entrant: usize) -> Vec<Cell> {
    let against = |rival: &StandingsRow| {
        let games = games_of(record, entrant).filter(|(game, seat)| game.table[1 - seat] == rival.entrant);
        games.fold(Cell::default(), |cell, (game, seat)| cell.with(game, seat))
    };
    scores.iter().map(against).collect()
}

fn in_turn(record: &Record, scores: &[StandingsRow], entrant: usize) -> Vec<Cell> {
    let cell = |(game, seat): (&Pairing, usize)| {
        let is_rival = |score: &StandingsRow| score.entrant != entrant && game.table.contains(&score.entrant);
        let rivals = (1..).zip(scores).filter(|it| is_rival(it.1)).map(|it| format!("{}", it.0)).collect();
        Cell { rivals, ..Cell::default() }.with(game, seat)
    };
    if record.format != Format::Swiss {
        return games_of(record, entrant).map(cell).collect();
    }
    let in_round = |round| match games_of(record, entrant).find(|game| game.0.round == round) {
        Some(game) => cell(game),
        None if record.byes(round).contains(&entrant) => {
            Cell { half_points: Some(BYE), is_bye: true, ..Cell::default() }
        }
        None => Cell::default(),
    };
    (1..=record.rounds).map(in_round).collect()
}

impl Cell {
    fn with(self, game: &Pairing, seat: usize) -> Self {
        let half_points = self.half_points.into_iter().chain(game.half_points(seat)).reduce(|a, b| a + b);
        Self {
            half_points,
            lead: self.lead + game.duels(seat).map(|duel| duel.1 - 1).sum::<i32>(),
            is_forfeit: self.is_forfeit || game.is_forfeit,
            ..self
        }
    }

    /// With an F for a forfeit, as in FIDE's tables.
    fn points(&self) -> Option<String> {
        Some(halves(self.half_points?) + if self.is_forfeit { "F" } else { "" })
    }

    fn draw(&self, language: Language, canvas: &mut Canvas, at: Px, size: Px) {
        let (ground, ink) = match (self.half_points, self.lead) {
            (None, _) => (PLATE, MUTED),
            (_, 1..) => (GOOD, INK),
            (_, 0) => (LEVEL, PAPER),
            _ => (BAD, PAPER),
        };
        canvas.draw(&Figure::Slab { size: size - Px::new(4, 6), radius: 6 }, at, ground);
        let (points, room) = (self.points().unwrap_or_default(), size.x - 8);
        let note = if self.is_bye { say!(language, "crosstable-bye") } else { self.rivals.join("·") };
        if note.is_empty() {
            return write_within(canvas, &points, TEXT, room, at, ink);
        }
        write_within(canvas, &points, TEXT, room, at - Px::new(0, 15), ink);
        write_within(canvas, &note, SMALL_TEXT - 2, room, at + Px::new(0, 18), if ink == INK { INK } else { MUTED });
    }
}

/// Centred, and as large as fits, up to `size`.
fn write_within(canvas: &mut Canvas, text: &str, size: i32, room: i32, at: Px, colour: Rgb) {
    // The font has no minus sign.
    let text = &text.replace('−', "-");
    canvas.write(text, font::size_within(text, 12..=size, room), at, Align::Centre, colour);
}

fn draw(language: Language, rows: &[Row], heading: &str, by_rival: bool) -> Vec<u8> {
    let columns = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0).max(1) as i32;
    let room = CELLS_RIGHT - NAME_LEFT - LEAST_NAME_WIDTH;
    let cell = Px::new((room / columns).min(WIDEST_CELL), if by_rival { 56 } else { 78 });
    let cells_left = CELLS_RIGHT - columns * cell.x;
    let middle = |column: i32| cells_left + column * cell.x + cell.x / 2;
    let total = CELLS_RIGHT.midpoint(WIDTH);

    let mut canvas = Canvas::new();
    canvas.clear(HEADER + rows.len() as i32 * cell.y + 14, GROUND);
    let heads = HEADER / 2 + 4;
    canvas.write(heading, SMALL_TEXT, Px::new(cells_left - 16, heads), Align::Right, MUTED);
    for index in 0..columns {
        write_within(
            &mut canvas,
            &(index + 1).to_string(),
            SMALL_TEXT,
            cell.x - 6,
            Px::new(middle(index), heads),
            MUTED,
        );
    }
    canvas.write(&say!(language, "crosstable-total"), SMALL_TEXT, Px::new(total, heads), Align::Centre, MUTED);
    for (index, row) in (0..).zip(rows) {
        let y = HEADER + index * cell.y + cell.y / 2;
        let ink = match row.score {
            _ if row.has_withdrawn => MUTED,
            StandingsRow { rank: 1, half_points: 1.., .. } => GOLD,
            _ => PAPER,
        };
        canvas.write(&row.number.to_string(), TEXT, Px::new(NUMBER_RIGHT, y), Align::Right, MUTED);
        let name = font::fitted(&row.name, TEXT, cells_left - NAME_LEFT - 8);
        canvas.write(&name, TEXT, Px::new(NAME_LEFT, y), Align::Left, ink);
        for (index, result) in (0..).zip(&row.cells).filter(|it| !by_rival || it.0 as usize + 1 != row.number) {
            result.draw(language, &mut canvas, Px::new(middle(index), y), cell);
        }
        write_within(&mut canvas, &halves(row.score.half_points), TEXT + 4, 92, Px::new(total, y), ink);
    }
    canvas.png(Grain::Upright)
}

/// With each result if there is room, and otherwise with the totals alone.
fn alt(language: Language, rows: &[Row], columns: &str) -> String {
    let result = |(index, cell): (usize, &Cell)| {
        let points = cell.points()?;
        let result = say!(language, "crosstable-alt-result", columns, number = index + 1, points);
        Some(match &cell.rivals[..] {
            _ if cell.is_bye => say!(language, "crosstable-alt-bye", result),
            [] => result,
            rivals => say!(language, "crosstable-alt-rivals", result, rivals = list(language, rivals.to_vec())),
        })
    };
    let words = |is_full: bool| {
        let line = |row: &Row| {
            let results: Vec<String> = row.cells.iter().enumerate().filter(|_| is_full).filter_map(result).collect();
            let results = if results.is_empty() { String::new() } else { format!(" ({})", results.join(", ")) };
            let points = halves(row.score.half_points);
            let total = say!(language, "crosstable-alt-row", number = row.number, name = &row.name, points);
            let total = if row.has_withdrawn { say!(language, "crosstable-alt-withdrew", row = total) } else { total };
            format!(" {total}{results}.")
        };
        say!(language, "crosstable-alt") + &rows.iter().map(line).collect::<String>()
    };
    Some(words(true)).filter(|full| full.chars().count() <= ALT_LENGTH).unwrap_or_else(|| words(false))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::league::{Entry, Finish, round_robin, swiss};

    /// Every round but the last has results.
    fn played(format: Format, entrants: usize, seats: usize) -> Record {
        let (mut rng, entries) = (fastrand::Rng::with_seed(1), vec![Entry::default(); entrants]);
        let mut record = Record { format, seats, rounds: 0, entries, pairings: Vec::new() };
        let schedule = round_robin::schedule(entrants.min(16), seats, false);
        let rounds = if format == Format::Swiss { swiss::usual_rounds(entrants, seats) } else { schedule.len() };
        for round in 1..=rounds {
            for table in if format == Format::Swiss { swiss::pair(&record) } else { schedule[round - 1].clone() } {
                let winner = rng.usize(..=seats);
                let finish = |seat| Finish {
                    place: 1 + u8::from(winner < seats && seat != winner),
                    points: (seats == 3).then_some(if winner == seats {
                        1
                    } else if seat == winner {
                        10
                    } else {
                        -1
                    }),
                };
                let result = (round < rounds).then(|| (0..seats).map(finish).collect());
                record.pairings.push(Pairing { round, table, result, is_forfeit: false });
            }
            record.rounds = round;
        }
        record
    }

    #[test]
    fn every_row_is_in_the_alt_text_whatever_the_format_and_the_names() {
        let names = ["Zoë", "山田太郎", &"Wolfgang ".repeat(4)[..32], "Bartholomew"].map(String::from);
        let names: Vec<String> = names.into_iter().cycle().take(101).collect();
        for (format, entrants, seats) in [
            (Format::RoundRobin, 5, 2),
            (Format::RoundRobin, 16, 2),
            (Format::RoundRobin, 16, 3),
            (Format::Swiss, 9, 2),
            (Format::Swiss, 101, 3),
        ] {
            let record = played(format, entrants, seats);
            for (language, total) in Language::ALL.into_iter().zip([", total ", ", Summe ", ", total ", ", total "]) {
                let picture = crosstable(language, &record, &names, 0..16);
                assert_eq!(picture.alt.matches(total).count(), entrants.min(16));
                assert!(picture.alt.chars().count() <= ALT_LENGTH, "{}", picture.alt);
            }
        }
    }
}
