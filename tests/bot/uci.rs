//! `oddboard uci`, as another program would drive it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

/// What it says to these lines, after which its input ends.
fn said(lines: &str) -> String {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_oddboard"));
    String::from_utf8(command.arg("uci").write_stdin(lines).assert().success().get_output().stdout.clone()).unwrap()
}

#[test]
fn it_offers_the_games_of_two() {
    let said = said("uci\r\nisready\r\n");
    assert!(
        said.contains("default chess var chess ") && said.contains(" var glinski") && !said.contains("jester"),
        "{said}"
    );
    assert!(said.ends_with("uciok\nreadyok\n"), "{said}");
}

#[test]
fn it_gives_as_many_lines_as_are_asked_for_and_counts_a_mate_in_moves() {
    // Both mates begin with a check. The depth at which a quiet one shows depends on the weights.
    let position = "position fen r5k1/5ppp/8/8/8/8/1R1R4/1R1R2K1 w - - 0 1";
    let said = said(&format!("setoption name MultiPV value 2\n{position}\ngo depth 5\n"));
    assert!(said.contains("depth 5 multipv 2 score mate 2 ") && !said.contains("depth 6"), "{said}");
    assert!(["bestmove b2b8\n", "bestmove d2d8\n"].iter().any(|best| said.ends_with(best)), "{said}");
}

#[test]
fn a_search_for_a_mate_finds_one_that_begins_quietly() {
    let said = said("position fen 7k/8/8/8/8/8/R7/1R2K3 w - - 0 1\ngo mate 2\n");
    assert!(said.contains(" score mate 2 "), "{said}");
    assert!(
        ["bestmove a2a7\n", "bestmove b1b7\n", "bestmove a2g2\n", "bestmove b1g1\n"]
            .iter()
            .any(|best| said.ends_with(best)),
        "{said}"
    );
}

#[test]
fn a_proved_mate_is_the_first_of_the_lines_that_are_asked_for() {
    let said = said("setoption name MultiPV value 2\nposition fen 7k/8/8/8/8/8/R7/1R2K3 w - - 0 1\ngo mate 2\n");
    let [_, second, first] = said.lines().rev().take(3).collect::<Vec<_>>()[..] else { panic!("{said}") };
    assert!(first.contains(" multipv 1 score mate 2 ") && second.contains(" multipv 2 "), "{said}");
    for name in [" depth ", " nodes "] {
        let count = |line: &str| line.split_once(name)?.1.split(' ').next()?.parse::<u64>().ok();
        let counts: Vec<u64> = said.lines().filter_map(count).collect();
        assert!(counts.is_sorted() && counts.last() > Some(&1), "{said}");
    }
}

#[test]
fn it_moves_in_other_games_on_any_clock_and_past_a_draw_that_nobody_claimed() {
    for (option, position, go) in [
        ("UCI_Variant value shogi", "startpos moves c3c4 g7g6 b2h8+", "btime 200 wtime 200"),
        ("UCI_Variant value crazyhouse", "startpos moves e2e4 d7d5 e4d5 d8d5 P@e4", "btime -5 wtime 0"),
        ("UCI_Variant value katarenga", "startpos", "nodes 500"),
        ("UCI_Variant value glinski", "startpos moves f5f6", "movetime 10"),
        ("UCI_Chess960 value true", "fen 4k3/8/8/8/8/8/8/5KR1 w G - 0 1 moves f1g1", "depth 2"),
        ("MultiPV value 1", "startpos moves g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8", "infinite"),
    ] {
        let said = said(&format!("setoption name {option}\nposition {position}\ngo {go}\n"));
        assert!(said.contains("bestmove") && !said.contains("none") && !said.contains("error"), "{option}: {said}");
    }
}

#[test]
fn a_bad_position_is_named_and_gets_no_move() {
    let said = said("position startpos moves e2e5\ngo depth 1\nsetoption name UCI_Variant value jester\n");
    assert!(
        ["\"e2e5\" is not a legal move", "bestmove (none)", "no game for two"].iter().all(|it| said.contains(it)),
        "{said}"
    );
}

#[test]
fn an_endless_search_keeps_its_move_until_it_is_stopped() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_oddboard"));
    let mut engine = command.arg("uci").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) = (engine.stdin.take().unwrap(), BufReader::new(engine.stdout.take().unwrap()).lines());
    let mut ask = |lines: &str, until: &str| {
        writeln!(input, "{lines}").unwrap();
        output
            .by_ref()
            .map(Result::unwrap)
            .find(|line| line.starts_with(until) || line.starts_with("bestmove"))
            .unwrap()
    };
    assert!(ask("position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\ngo infinite", "info").contains("mate 1"));
    assert_eq!([ask("isready", "readyok"), ask("stop", "bestmove")], ["readyok", "bestmove a1a8"]);
    writeln!(input, "quit").unwrap();
    assert!(engine.wait().unwrap().success());
}
