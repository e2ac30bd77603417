//! Level 8 in Troika and Cornered, against every line of play.

use std::collections::HashSet;

use anyhow::{Context, Result};
use oddboard::harness::board::Cell;
use oddboard::harness::computer;
use oddboard::harness::rules::{Game, Layout, Move, Position, Seat, Variant};
use oddboard::harness::session::Session;

use super::{Games, level};

/// The numbers that deal every layout: one tile in any pose, or four.
pub fn deals(variant: &Variant) -> u64 {
    if is_cornered(variant) { 32 } else { 98_304 }
}

fn is_cornered(variant: &Variant) -> bool {
    variant.is_played_as_match()
}

pub fn play(variant: &'static Variant, deals: Games) -> Result<String> {
    if is_cornered(variant) { cornered(variant, deals) } else { troika(variant, deals) }
}

/// In every position that can arise and can be won, level 8 must choose a winning move.
fn cornered(variant: &'static Variant, deals: Games) -> Result<String> {
    let (mut tiles, mut winnable, mut missed) = (HashSet::new(), 0, 0);
    for deal in deals {
        let start = Session::dealt(variant, deal);
        tiles.insert(start.setup().layout().map(ToString::to_string));
        let (mut open, mut seen) = (vec![start], HashSet::new());
        while let Some(session) = open.pop() {
            if mover_wins(session.position()) {
                let mv = computer::choose(&session, level(8), deal).context("no move")?;
                winnable += 1;
                missed += u32::from(mover_wins(&after(session.position(), mv)));
            }
            for &mv in session.legal() {
                if seen.insert(after(session.position(), mv).key()) {
                    let mut next = session.clone();
                    next.play(mv)?;
                    open.push(next);
                }
            }
        }
    }
    Ok(format!("{} tiles, {winnable} positions that can be won, {missed} wins missed", tiles.len()))
}

/// Plain minimax, which shares nothing with the computer.
fn mover_wins(position: &Position) -> bool {
    position.legal_moves().into_iter().any(|mv| !mover_wins(&after(position, mv)))
}

fn after(position: &Position, mv: Move) -> Position {
    let mut next = position.clone();
    next.play_unchecked(mv);
    next
}

/// Level 8 plays White against every defence. Troika's rules know no direction, so one board stands for its eight
/// turned and mirrored images.
fn troika(variant: &'static Variant, deals: Games) -> Result<String> {
    let (mut classes, mut won, mut longest, boards) = (HashSet::new(), 0, 0, deals.end - deals.start);
    for deal in deals {
        let start = Session::dealt(variant, deal);
        if classes.insert(least_image(start.setup().layout().context("Troika has a layout")?)) {
            match longest_win(&start, deal)? {
                Some(plies) => (won, longest) = (won + 1, longest.max(plies)),
                None => eprintln!("deal {deal}: a defence holds"),
            }
        }
    }
    let classes = classes.len();
    Ok(format!("{boards} boards, {classes} up to symmetry: {won} won against every defence, by placement {longest}"))
}

/// The same for all eight images of a board.
fn least_image(layout: &Layout) -> Option<Vec<u8>> {
    let image = |symmetry: usize| {
        let square = |cell: usize| {
            let (row, file) = if symmetry & 4 == 0 { (cell / 8, cell % 8) } else { (cell % 8, cell / 8) };
            let flip = |line, bit| if symmetry & bit == 0 { line } else { 7 - line };
            layout.colour(Cell::new(flip(row, 2) * 8 + flip(file, 1))) as u8
        };
        (0..64).map(square).collect()
    };
    (0..8).map(image).min()
}

/// The length of the longest game from here, if White wins them all.
fn longest_win(session: &Session, seed: u64) -> Result<Option<usize>> {
    let moves = match session.to_move() {
        None => {
            let winner = session.outcome().and_then(|outcome| outcome.winner());
            return Ok((winner == Some(Seat::First)).then_some(session.plies().len()));
        }
        Some(Seat::First) => vec![computer::choose(session, level(8), seed).context("no move")?],
        Some(_) => session.legal().to_vec(),
    };
    let mut longest = 0;
    for mv in moves {
        let mut next = session.clone();
        next.play(mv)?;
        let Some(plies) = longest_win(&next, seed)? else { return Ok(None) };
        longest = longest.max(plies);
    }
    Ok(Some(longest))
}
