//! The shipped puzzles, the prover and the miner.

use sha2::{Digest, Sha256};

use super::*;
use crate::engine::computer::mine::Miner;
use crate::engine::computer::puzzle::{self, Puzzle, PuzzleLine};

/// How many puzzles of each game have been released.
const RELEASED: usize = 120;

/// Holds a win of each length, where the game has them.
fn sample(variant: &'static Variant) -> impl Iterator<Item = Puzzle> {
    let numbers = puzzle::next_of_each_length(variant, puzzle::count(variant) / 4, 1);
    numbers.map(move |number| puzzle::get(variant, number).unwrap())
}

#[test]
fn every_puzzle_loads_and_the_released_ones_keep_their_numbers() {
    let mut digest = Sha256::new();
    for variant in Variant::all() {
        let was_released = !["trishogi", "triangle-3", "glinski"].contains(&variant.id());
        assert!(puzzle::count(variant) >= RELEASED, "{}", variant.id());
        assert!(puzzle::get(variant, puzzle::count(variant)).is_none());
        for number in 0..puzzle::count(variant) {
            let Puzzle { session, moves } = puzzle::get(variant, number).unwrap();
            let longest = if variant.seats().len() == 2 { 3 } else { 2 };
            assert!(session.to_move().is_some() && (1..=longest).contains(&moves), "{} {number}", variant.id());
            if number < RELEASED && was_released {
                digest.update(format!("{moves} {:?} {}", session.setup().layout(), session.record().join(" ")));
            }
        }
    }
    assert_eq!(digest.finalize()[..4], [4, 243, 54, 139]);
}

#[test]
fn a_sample_is_won_in_its_number_of_moves_and_no_fewer() {
    for Puzzle { mut session, moves } in Variant::all().iter().flat_map(sample) {
        let (id, solver) = (&session.variant().id().to_owned(), session.to_move());
        for left in (1..=moves).rev() {
            assert_eq!(puzzle::solve(&session, left - 1), None, "{id}");
            let mv = puzzle::solve(&session, left).expect(id);
            assert!(puzzle::wins(&session, mv, left), "{id}");
            session.play(mv).unwrap();
            puzzle::defend(&mut session, left - 1);
        }
        assert_eq!(winner(&session), solver, "{id}");
    }
}

#[test]
fn level_four_finds_a_win_in_one_and_level_six_a_win_in_two() {
    let is_promised = |puzzle: &Puzzle| usize::from(puzzle.moves) + puzzle.session.variant().seats().len() <= 4;
    for Puzzle { session, moves } in Variant::all().iter().flat_map(sample).filter(is_promised) {
        let mv = choose(&session, level(2 + 2 * moves), 0).unwrap();
        assert!(puzzle::wins(&session, mv, moves), "{}", session.variant().id());
    }
}

#[test]
fn every_game_has_wins_in_two_within_reach_of_any_puzzle() {
    for variant in Variant::all() {
        let lengths: Vec<u8> = puzzle::lengths(variant).collect();
        for first in [0, lengths.len() - 1, lengths.len()] {
            let near: Vec<u8> = puzzle::next_of_each_length(variant, first, 1).map(|number| lengths[number]).collect();
            assert!(near.contains(&1) && near.contains(&2) && near.len() <= 3, "{} {first}", variant.id());
        }
    }
}

#[test]
fn any_move_that_wins_in_time_is_accepted() {
    let session = chess("7k/8/8/8/8/8/R7/1R2K3 w - - 0 1");
    let wins = |text, moves| puzzle::wins(&session, session.legal_move(text).unwrap(), moves);
    assert!(wins("a2-a7", 2) && wins("b1-b7", 2) && wins("e1-e2", 4));
    assert!(!wins("a2-a7", 1) && !wins("a2-a7", 0) && !wins("e1-e2", 2));
}

#[test]
fn a_draw_that_comes_first_spoils_a_win() {
    let after_quiet_moves = |moves| chess(&format!("7k/8/8/8/8/8/R7/1R2K3 w - - {moves} 90"));
    assert!(puzzle::solve(&after_quiet_moves(97), 2).is_some());
    assert!(puzzle::solve(&after_quiet_moves(98), 2).is_none());

    let stalemate = chess("7k/8/5K2/8/8/8/8/6Q1 w - - 0 1");
    assert!(!puzzle::wins(&stalemate, stalemate.legal_move("g1-g6").unwrap(), 3));
}

#[test]
fn mined_puzzles_read_back_and_can_be_solved() {
    let troika = game("troika");
    let mut lengths = Vec::new();
    for line in Miner::new(troika, 1).take(3) {
        let Puzzle { session, moves } = PuzzleLine::read(troika, &line.to_string()).unwrap().puzzle;
        assert_eq!(session.record(), line.puzzle.session.record());
        assert!(puzzle::solve(&session, moves).is_some());
        lengths.push(moves);
    }
    lengths.sort_unstable();
    assert_eq!(lengths, [1, 2, 3]);
}

#[test]
fn a_damaged_line_is_no_puzzle() {
    for text in ["", "1", "1 0", "x 0 00", "1 0 Z", "1 0 0+", "1 0 é"] {
        assert!(PuzzleLine::read(game("chess"), text).is_none(), "{text:?}");
    }
}
