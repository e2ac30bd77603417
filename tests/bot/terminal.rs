//! The command line, which needs no token.

use std::fs;

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::TempDir;

const LAYOUT: &str = "RYBG/GRGB/YYBR/BGRY";
const FOOLS_MATE: &str = "chess f3 e5 g4 Qh4";

/// An empty folder to run the binary in.
struct Shell(TempDir);

struct Ran {
    code: Option<i32>,
    out: String,
    err: String,
}

impl Shell {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn feed(&self, line: &str, input: &[u8]) -> Ran {
        let mut command = Command::new(env!("CARGO_BIN_EXE_oddboard"));
        let output =
            command.args(line.split(' ')).env_clear().current_dir(&self.0).write_stdin(input).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// What a command prints, given that it succeeds.
    #[track_caller]
    fn run(&self, line: &str) -> String {
        let ran = self.feed(line, b"");
        assert_eq!(ran.code, Some(0), "{line}: {}", ran.err);
        ran.out
    }

    #[track_caller]
    fn show(&self, position: &str) -> Value {
        serde_json::from_str(&self.run(&format!("show {position} --json"))).unwrap()
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }
}

#[test]
fn every_game_is_listed_and_shown() {
    let shell = Shell::new();
    let list = shell.run("games");
    assert_eq!(list.lines().count(), 15);
    for id in list.lines().filter_map(|line| line.split(' ').next()) {
        let shown = shell.run(&format!("show {id}"));
        assert!(shown.contains(" to move.") || shown.contains("to choose a side"), "{shown}");
        assert!(!shown.contains('\x1b'), "a pipe gets no colours");
    }
    let board = shell.run("show triangular b35-d44");
    assert!(board.contains("a25") && board.contains("wU") && board.ends_with("Black to move.\n"), "{board}");
}

#[test]
fn json_has_the_moves_and_the_result() {
    let shell = Shell::new();
    let expected = json!({"game": "cornered", "layout": LAYOUT, "moves": ["a1"], "to_move": "black",
        "legal": ["a2", "b1", "b2"], "result": null, "fen": format!("{LAYOUT} 4/4/4/P3 a1")});
    assert_eq!(shell.show(&format!("cornered A1 --layout {LAYOUT}")), expected);
    let over = shell.show(FOOLS_MATE);
    assert_eq!((&over["to_move"], &over["legal"]), (&json!(null), &json!([])));
    assert_eq!(over["result"], json!({"winner": "black", "reason": "checkmate", "places": [2, 1], "points": null}));
    assert_eq!(shell.run(&format!("show {FOOLS_MATE} --json --each")).lines().count(), 5);
}

#[test]
fn a_dealt_board_can_be_had_again() {
    let shell = Shell::new();
    assert_eq!(shell.show("katarenga turn --deal 5")["layout"], shell.show("katarenga --deal 5")["layout"]);
    let dealt = shell.run("show troika");
    let layout = dealt.lines().find_map(|line| line.strip_prefix("Layout: ")).unwrap();
    assert_eq!(shell.run(&format!("show troika --layout {layout}")), dealt);
}

#[test]
fn a_score_is_shown_with_the_result() {
    let shown = Shell::new().run("show cornered a2 b2 b1 a1 --layout RRRR/RRRR/RRRR/RRRR");
    assert!(shown.ends_with("Black wins by placing the last pawn. Points: White 0, Black 4.\n"), "{shown}");
}

#[test]
fn a_game_file_is_checked_played_and_saved_with_its_rules() {
    let shell = Shell::new();
    shell.write("club.toml", "inherits = 'minishogi'\ntitle = 'Club'\nend.move-limit = 2");
    let report = shell.run("check club.toml --games 4 --level 1");
    assert!(report.starts_with("Club is sound: 2 seats, 25 squares") && report.contains("Sente"), "{report}");
    assert!(report.contains("4 games") && report.contains("to 2 moves each"), "{report}");
    let played = "club.toml 1e-1b 1a-1b";
    assert!(shell.run(&format!("show {played}")).contains("Sente's hand: 1 pawn.\nGote's hand: 1 rook."));
    shell.write("game.pgn", shell.run(&format!("export {played}")).as_str());
    let fen = shell.show(played)["fen"].clone();
    shell.write("club.toml", "");
    assert_eq!((&shell.show("--pgn game.pgn")["fen"], &fen), (&fen, &json!("rbsg1/4k/5/P4/KGSB1[Pr] w - - 0 2")));
}

#[test]
fn perft_ends_with_the_number() {
    let shell = Shell::new();
    assert_eq!(shell.run("perft triangular --depth 3"), "22157\n");
    let divided = shell.run("perft chess960 --deal 518 --depth 2 --divide");
    assert!(divided.starts_with("a2-a3: 20\na2-a4: 20\n") && divided.ends_with(": 20\n400\n"), "{divided}");
    assert_eq!(shell.run("perft chess --fen 4k3/8/8/8/8/8/8/4K3 --depth 1"), "5\n");
}

#[test]
fn bad_input_exits_with_1_and_wrong_usage_with_2() {
    let shell = Shell::new();
    shell.write("bad.pgn", "1. e4 e5 2. Ke3");
    for (line, code, why) in [
        ("show chess e4 e4", 1, "move 2"),
        ("show --pgn bad.pgn", 1, "move 2, White's \"Ke3\""),
        ("show --pgn missing.pgn", 1, "missing.pgn"),
        ("show chess --fen 8/8", 1, "each row of the board"),
        ("show troika --layout RYBG", 1, "8 rows of 8"),
        ("render chess -o missing/board.png", 1, "cannot write"),
        ("best chess f3 e5 g4 Qh4", 1, "the game is over"),
        ("show", 2, "required"),
        ("show katerenga", 2, "did you mean katarenga?"),
        ("show katarenga keep", 2, "--layout or --deal"),
        ("show jester --fen 4k3/8/8/8/8/8/8/4K3", 1, "each row of the board"),
        ("show missing.toml", 1, "cannot read missing.toml"),
        ("check bad.pgn", 1, "bad.pgn:1:"),
        ("show chess --pgn bad.pgn", 2, "cannot be used with"),
        ("show --pgn bad.pgn --game 2", 1, "only 1 game"),
        ("show chess --game 2", 2, "--game"),
        ("perft chess", 2, "--depth"),
        ("play chess --computer 9", 2, "from 1 to 8"),
        ("play jester --computer 1 --side white", 2, "yellow, red, blue"),
    ] {
        let ran = shell.feed(line, b"");
        assert_eq!((ran.code, ran.out.as_str()), (Some(code), ""), "{line}");
        assert!(ran.err.contains(why), "{line}: {}", ran.err);
    }
}

#[test]
fn a_full_export_keeps_side_lines_and_notes_and_names_what_it_cannot() {
    let kept = "{Start} 1. e4 $1 {[%clk 0:05:00] [%cal Gg1f3] Best} (1. d4 d5 (1... f5 {Dutch}))";
    let ran = Shell::new().feed("export --pgn - --full", format!("{kept} 1... e5 (1... Qe3) *").as_bytes());
    assert!(ran.out.replace('\n', " ").contains(kept) && ran.err.contains("Qe3"), "{}{}", ran.out, ran.err);
}

#[test]
fn an_export_opens_again_and_a_second_game_is_noted() {
    let shell = Shell::new();
    let position = "katarenga turn --deal 3";
    let saved = shell.run(&format!("export {position}"));
    shell.write("two.pgn", &saved.repeat(2));
    assert_eq!(shell.show("--pgn two.pgn"), shell.show(position));
    let again = shell.feed("export --pgn two.pgn", b"");
    assert_eq!(again.out, saved);
    assert!(again.err.contains("several games"));
}

#[test]
fn a_game_from_a_pipe_is_saved_drawn_and_resumed() {
    let shell = Shell::new();
    assert_eq!(shell.feed("play chess --save game.pgn", b"f3\r\n\ne6\nundo\nE7 E5\nquit\ng4\n").code, Some(0));
    assert_eq!(shell.show("--pgn game.pgn")["moves"], json!(["f2-f3", "e7-e5"]));
    let picture = shell.read("oddboard.png");

    let ran = shell.feed("play --pgn game.pgn --save game.pgn", b"g4\nQh4");
    assert!(ran.code == Some(0) && ran.out.ends_with("Black wins by checkmate.\n"), "{}", ran.out);
    assert_eq!(shell.show("--pgn game.pgn"), shell.show(FOOLS_MATE));
    assert!(picture.starts_with(b"\x89PNG") && picture != shell.read("oddboard.png"));
}

#[test]
fn a_refused_line_changes_nothing() {
    let shell = Shell::new();
    let input = [b"e5\n\xFF\xFE\n".as_slice(), &[b'e'; 100_000], b"\ne4\n"].concat();
    let ran = shell.feed("play chess --save game.pgn", &input);
    assert_eq!(ran.code, Some(1));
    assert!(ran.err.contains("too long") && ran.err.contains("3 of the lines"), "{}", ran.err);
    assert_eq!(shell.show("--pgn game.pgn")["moves"], json!(["e2-e4"]));
}

#[test]
fn the_computer_plays_the_other_seats() {
    let shell = Shell::new();
    assert_eq!(shell.feed("play jester --computer 1 --side blue --save game.pgn", b"resign\n").code, Some(0));
    let game = shell.show("--pgn game.pgn");
    assert_eq!(game["moves"].as_array().unwrap().len(), 2);
    assert_eq!((&game["result"]["reason"], &game["result"]["places"]), (&json!("resignation"), &json!([1, 1, 3])));
    assert!(shell.run("best chess f3 e5 g4 --level 4 --seed 1").ends_with("\nd8-h4\n"));
}

#[test]
fn pictures_are_written() {
    let shell = Shell::new();
    shell.run("render chess e4 e5 -o last.png");
    shell.run("render chess e4 e5 -o each --each");
    assert_eq!(fs::read_dir(shell.0.path().join("each")).unwrap().count(), 3);
    assert_eq!(shell.read("each/002.png"), shell.read("last.png"));
    shell.run("render chess e4 e5 -o black.png --view black");
    assert_ne!(shell.read("black.png"), shell.read("last.png"));
    shell.run("replay chess e4 e5 -o game.gif");
    assert!(shell.read("game.gif").starts_with(b"GIF89a"));
}

const COLLECTION: [&str; 3] = [
    "% club\n[White \"Ann\"]\n1.e4 {odd  spacing}e5 *\n\n\n",
    "[White \"Cy\"]\n\n1. d4 {solid} (1. c4) *",
    "\n\n1. b3 1-0",
];

#[test]
fn saving_adds_to_a_file_or_updates_the_one_game_that_was_opened() {
    let shell = Shell::new();
    let text = || String::from_utf8(shell.read("club.pgn")).unwrap();
    shell.write("club.pgn", &COLLECTION.concat());
    shell.run("play --pgn club.pgn --save club.pgn");
    shell.run("play khatt --save club.pgn");
    assert_eq!(text(), COLLECTION.concat(), "with no move, nothing changes");

    assert_eq!(shell.feed("play --pgn club.pgn --game 2 --save ./club.pgn", b"d5\nc4\n").code, Some(0));
    let updated = text();
    assert!(updated.starts_with(COLLECTION[0]) && updated.ends_with(COLLECTION[2]), "{updated}");
    assert!(updated.contains("1. d4 {solid} (1. c4) 1... d5 2. c4 *"), "{updated}");

    let added = shell.feed("play chess --save club.pgn", b"f3\ne5\n");
    assert!(added.err.contains("`--game 4`") && text().starts_with(&updated), "{}", added.err);
    assert_eq!(shell.show("--pgn club.pgn --game 4")["moves"], json!(["f2-f3", "e7-e5"]));
    assert_eq!(shell.feed("show --pgn club.pgn --game 5", b"").code, Some(1));
}

#[test]
fn no_file_is_lost_to_an_output() {
    let shell = Shell::new();
    for (name, text, line) in [
        ("x.png", "1. e4", "render --pgn x.png -o ./x.png"),
        ("x", "1. e4", "replay --pgn x -o x"),
        ("other.pgn", "1. e4", "render chess -o other.pgn"),
        ("other.pgn", "1. e4", "play chess --picture other.pgn"),
        ("oddboard.png", "1. e4", "play chess --save oddboard.png"),
        ("open.pgn", "1. e4 {never closed", "play chess --save open.pgn"),
        ("games.db", "SQLite format 3\0\x10", "play chess --save games.db"),
    ] {
        shell.write(name, text);
        assert_eq!(shell.feed(line, b"e4\n").code, Some(1), "{line}");
        assert_eq!(shell.read(name), text.as_bytes(), "{line}");
    }
}

#[test]
fn a_game_comes_from_standard_input_or_from_numbered_moves() {
    let shell = Shell::new();
    let expected = shell.run("export chess e4 e5 Nf3");
    assert_eq!(shell.feed("export --pgn -", b"1. e4 e5 2. Nf3").out, expected);
    for moves in ["1. e4 e5 2. Nf3", "1.e4 1... e5 2 Nf3", "1.\te4\te5 2.Nf3"] {
        assert_eq!(shell.run(&format!("export chess {moves}")), expected);
    }
}

#[test]
fn a_wrong_extension_and_a_guessed_encoding_are_pointed_out() {
    let shell = Shell::new();
    for (line, said) in [
        ("render chess -o a.jpg", "end in .png"),
        ("replay chess -o a.png", "end in .gif"),
        ("show --pgn -", "is a guess"),
    ] {
        let ran = shell.feed(line, b"[White \"Zo\xEB\"] *");
        assert!(ran.code == Some(0) && ran.err.contains(said), "{line}: {}", ran.err);
    }
}

#[test]
fn a_closed_standard_error_causes_no_panic() {
    let shell = Shell::new();
    shell.write("two.pgn", "1. e4 * 1. d4 *");
    for (line, code) in [("show --pgn two.pgn", 0), ("render chess -o a.jpg", 0), ("show chess e5", 1), ("show", 2)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_oddboard"));
        let output = command.args(line.split(' ')).current_dir(&shell.0).stderr(writer).output().unwrap();
        assert_eq!(output.status.code(), Some(code), "{line}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn long_work_shows_progress_on_a_terminal_and_none_in_a_pipe() {
    let shell = Shell::new();
    for (line, doing) in [
        ("perft chess --depth 3", "Counting"),
        ("best chess --millis 50", "Thinking"),
        ("replay chess e4 e5 -o a.gif", "Drawing"),
        ("render chess e4 --each -o each", "Drawing"),
        ("mine cornered --count 1", "Mining"),
    ] {
        assert_eq!(shell.feed(line, b"").err, "", "{line}");
        // `script` lends the command a terminal.
        let mut command = Command::new("script");
        command.args([
            "-qec",
            &format!("stty cols 80 rows 24; '{}' {line}", env!("CARGO_BIN_EXE_oddboard")),
            "/dev/null",
        ]);
        let seen = command.env("TERM", "xterm").env_remove("NO_COLOR").current_dir(&shell.0).output().unwrap().stdout;
        assert!(String::from_utf8_lossy(&seen).contains(doing), "{line}");
    }
}

#[test]
fn a_turn_against_the_computer_prints_one_board_with_the_last_move_marked() {
    let ran = Shell::new().feed("play chess --computer 1 --seed 1", b"e4\n");
    assert_eq!(ran.out.matches("White to move").count(), 2, "{}", ran.out);
    assert!(!ran.out.contains("Black to move") && !ran.out.contains('\x1b'), "{}", ran.out);
    assert_eq!((ran.out.matches("[b").count(), ran.out.matches("[w").count()), (1, 0), "{}", ran.out);
}

#[test]
fn the_rules_are_read_during_a_game_by_number_or_by_word() {
    let ran = Shell::new().feed("play triangular", b"rules\nrules 3\nRules unicorn\nrules dragon\n");
    for words in ["2 Naming a cell, 3 Altitudes", "square to their edges", "starting through an edge"] {
        assert!(ran.out.contains(words), "{words}: {}", ran.out);
    }
    assert!(ran.err.contains("no such page"), "{}", ran.err);
}

#[test]
fn katarengas_first_real_move_is_move_1() {
    let shell = Shell::new();
    let ran = shell.feed("play katarenga --deal 1 --save game.pgn", b"keep\nlegal\n");
    let first = ran.out.lines().last().unwrap().split(", ").next().unwrap().to_owned();
    let ran = shell.feed("play --pgn game.pgn --save game.pgn", format!("{first}\n").as_bytes());
    assert!(ran.out.contains("\n1. White plays"), "{}{}", ran.out, ran.err);
    assert!(String::from_utf8(shell.read("game.pgn")).unwrap().contains("\nkeep 1. "));
}

#[test]
fn a_game_is_reviewed_as_text_json_pgn_and_a_chart() {
    let shell = Shell::new();
    let lines = shell.run(&format!("review {FOOLS_MATE} --json --millis 0"));
    let moves: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let told = ["ply", "seat", "move", "chances", "verdict"].map(|key| moves[2][key].clone());
    assert_eq!((moves.len(), json!(told)), (4, json!([3, "white", "g2-g4", [0.0, 1.0], "blunder"])));
    assert_ne!(moves[2]["best"], moves[2]["move"]);

    let review = format!("review {FOOLS_MATE} --millis 0 --annotate notes.pgn --chart chances.png");
    assert!(shell.run(&review).contains("It allows 2... Qh4#."));
    assert!(String::from_utf8(shell.read("notes.pgn")).unwrap().contains("g4 $4"));
    assert_eq!(shell.show("--pgn notes.pgn"), shell.show(FOOLS_MATE));
    assert!(shell.read("chances.png").starts_with(b"\x89PNG"));
    assert!(shell.feed(&review, b"").err.contains("notes.pgn exists"));
}

#[test]
fn reviewing_an_annotated_game_again_replaces_its_verdicts() {
    let shell = Shell::new();
    shell.write("0.pgn", "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 {Oh dear.} 4. Qxf7# 1-0");
    for pass in 1..=2 {
        shell.run(&format!("review --pgn {}.pgn --millis 0 --annotate {pass}.pgn", pass - 1));
    }
    let [once, twice] = ["1.pgn", "2.pgn"].map(|name| String::from_utf8(shell.read(name)).unwrap());
    assert!(once.contains("blunder") && once.contains("Oh dear."), "{once}");
    assert!(once.split_whitespace().eq(twice.split_whitespace()), "{twice}");
}

#[test]
fn a_file_that_is_not_in_utf8_is_never_written_to() {
    let (shell, latin1) = (Shell::new(), b"[White \"Zo\xEB\"]\n\n1. e4 *\n");
    fs::write(shell.0.path().join("old.pgn"), latin1).unwrap();
    for line in ["play chess --save old.pgn", "play --pgn old.pgn --save old.pgn"] {
        let ran = shell.feed(line, b"e5\n");
        assert!(ran.code == Some(1) && ran.err.contains("UTF-8") && shell.read("old.pgn") == latin1, "{}", ran.err);
    }
}

#[test]
fn a_tuning_that_is_killed_resumes_and_makes_the_same_weights() {
    let (shell, line) = (Shell::new(), "tune gardner --games 200 -o");
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_oddboard"));
    let mut endless =
        command.args(["tune", "gardner", "--games", "99999", "-o", "a"]).current_dir(&shell.0).spawn().unwrap();
    let journal = shell.0.path().join("a.journal");
    while journal.metadata().map_or(0, |found| found.len()) < 1000 {
        assert!(endless.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    let second = shell.feed(&format!("{line} a"), b"");
    endless.kill().unwrap();
    endless.wait().unwrap();
    assert!(second.err.contains("another run"), "{}", second.err);
    // As if the kill had come in the middle of a step.
    fs::write(&journal, [shell.read("a.journal"), vec![0, 64, 9]].concat()).unwrap();
    let resumed = shell.feed(&format!("{line} a"), b"");
    assert!(resumed.err.contains("Resuming after game") && resumed.err.contains("queen"), "{}", resumed.err);
    shell.run(&format!("{line} b"));
    assert!(shell.read("a") == shell.read("b") && !journal.exists());
}

#[test]
fn tuned_weights_are_written_and_played_with() {
    let shell = Shell::new();
    shell.run("tune gardner --games 1 -o gardner.weights");
    assert!(shell.read("gardner.weights").starts_with(b"# oddboard tune gardner --games 1 --seed 0\n"));
    shell.run("best gardner --level 1 --weights gardner.weights");

    shell.run("tune gardner --games 2 --weights gardner.weights -o gardner.weights");
    assert!(
        shell.read("gardner.weights").starts_with(b"# oddboard tune gardner --games 2 --seed 0 --weights (from 1 ")
    );
    shell.write("old.weights", "# oddboard tune gardner --games 9 --seed 0\nscale = 100\n[weights]\n");
    shell.write("letter.txt", "Dear Alice");
    shell.write("other.weights.journal", "oddboard journal 0\n");
    for (line, fault) in [
        ("tune gardner --games 1 -o letter.txt", "would be lost"),
        ("tune gardner --games 1 -o other.weights", "another game, seed or start"),
        ("best katarenga --weights gardner.weights", "another board"),
        ("best gardner --weights old.weights", "make them again"),
        ("tune troika", "no weights to tune"),
    ] {
        let ran = shell.feed(line, b"");
        assert!(ran.code == Some(1) && ran.err.contains(fault), "{line}: {}", ran.err);
    }
}
