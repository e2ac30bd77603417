//! What is said of a faulty game file, and saved games that carry their rules.

use crate::engine::notation::pgn::{self, Heading};
use crate::engine::rules::tests::after;
use crate::engine::{Session, Variant};
use crate::language::Language;
use crate::text::file_error;

fn said(source: &str) -> String {
    file_error(Language::English, "club.toml", &Variant::read(source).unwrap_err())
}

#[test]
fn a_fault_and_its_mending_are_told_in_the_readers_language() {
    let error = Variant::read("inherits = 'chess'\ntitle = 'Mine'\nsumary = 'mine'").unwrap_err();
    let said = file_error(Language::German, "club.toml", &error);
    assert!(said.contains("`sumary` bedeutet hier nichts") && said.contains("meintest du `summary`?"), "{said}");
}

#[test]
fn a_fault_is_shown_in_its_line_with_the_way_to_mend_it() {
    let source = "inherits = \"tri-chess\"\ntitle = \"Club\"\n\n[pieces.U]\nmoves = \"I fW\"\n";
    let lines = [
        "no move on triangles has this letter",
        " --> club.toml:5:13",
        "  |",
        "5 | moves = \"I fW\"",
        "  |             ^",
        "  |",
        "  = help: use A (altitude), L (lane), S (same colour), E (edge), C (corner), N (knight), I or O (its inner or outer ring)",
    ];
    assert_eq!(said(source), lines.join("\n"));
}

/// Each case is a parent, the lines from the third on, the line and column at fault, and some of the words.
#[test]
fn each_fault_has_its_place_and_its_words() {
    for (parent, lines, place, words) in [
        ("chss", "", "1:12", "name one of triangular"),
        ("chess@2", "", "1:12", "no such game to inherit from"),
        ("chess", "summary = “x”", "3:11", "straight quotes"),
        ("chess", "summary\u{a0}= 'x'", "3:8", "no-break space"),
        ("chess", "```", "3:4", "lines of backticks"),
        ("chess", "casteling = { short = 2 }", "3:1", "did you mean `castling`?"),
        ("chess", "casteling = false", "3:1", "did you mean `castling`?"),
        ("chess", "[end]\nrepetition = 3\ncastling = false", "5:1", "above the first [table]"),
        ("chess", "end.repetition = '3'", "3:18", "numbers, true and false do not"),
        ("chess", "end.repetition = 1", "3:18", "from 2 to 10"),
        ("chess", "id = 'My Game'", "3:6", "small letters"),
        ("chess", "seats = ['white', 'Round']", "3:19", "not a PGN tag"),
        ("chess", "seats = ['one']", "3:9", "two seats or three"),
        ("chess", "pieces.N.name = '<@1>'", "3:17", "letters, spaces and hyphens"),
        ("chess", "pieces.n.name = 'x'\npieces.n.moves = 'N'", "3:8", "one capital letter"),
        ("chess", "[pieces.X]\nname = 'x'", "3:1", "`moves` is missing"),
        ("chess", "pieces.N.moves = 'pR'", "3:19", "no prefix has this letter"),
        ("chess", "pieces.N.moves = 'f N'", "3:19", "stand before no move"),
        ("chess", "pieces.N.moves = 'W26'", "3:19", "from 1 to 25 steps"),
        ("chess", "pieces.P.moves = 'fR'", "3:18", "single steps"),
        ("chess", "pieces.P.promotes-to = 'Q K'", "3:27", "promotion is not possible"),
        ("chess", "pieces.B = false", "1:12", "comes from the inherited game"),
        ("chess", "board.array = '''\nPPPPPPPP\nRNBQKBN\n'''", "5:1", "row 1 of the board has 8 cells"),
        ("chess", "board.array = 'RNBQKBNX'", "3:23", "no piece with the letter 'X'"),
        ("chess", "board.array = 'RNBKKBNR'", "3:15", "one K at most"),
        ("chess", "board.array = 'NNBQKBNR'", "1:12", "run unbroken to a piece R"),
        (
            "chess",
            "board.array = 'RNBRKBQR'\npieces.Q.moves = 'NN RR'\ncastling = false\npieces.K.moves = 'R'",
            "3:15",
            "in check at the start",
        ),
        ("chess", "board.array = '....K...'\ncastling = false", "3:15", "over before its first move"),
        ("chess", "board.outline = '''\n##\n#x\n'''", "5:2", "this is not a cell"),
        ("chess", "board.outline = '''\n##\n#o\n'''", "5:2", "different shapes"),
        ("glinski", "board.outline = 'oo'", "3:19", "overlaps another"),
        ("glinski", "pieces.N.moves = 'S'", "3:19", "no move on hexagons"),
        ("chess", "armies.green.hand = 'N'", "3:8", "no such seat"),
        ("chess", "armies.white.hand = 'N'", "3:21", "add a [drops] table"),
        ("chess960", "shuffle.zone = 'rows 1-3'", "3:16", "at most 16 cells"),
        ("chess960", "shuffle.order = 'R K'", "3:17", "a letter for every piece"),
        ("chess960", "shuffle.colours = 'R'", "3:19", "different colours"),
        ("chess960", "castling.short.king = 'g2'", "3:23", "the king's own row"),
        ("chess", "pieces.R.moves = 'R iN'", "1:12", "cannot also have moves with `i`"),
        ("chess", "endings.x.when = 'arrival'", "3:18", "arrival needs `zone`"),
        ("chess", "endings.x.when = 'arrival'\nendings.x.zone = 'row 1'", "3:18", "happened at the start"),
        ("chess", "pieces.K.to = 'd1 e1 f1'", "1:12", "cannot arrive there"),
        ("chess", "endings.x.when = 'arival'", "3:18", "did you mean `arrival`?"),
        ("chess", "board.outline = '# #'", "3:17", "falls into parts"),
        ("tri-chess", "board.outline = '''\n^v^\nvv^\n'''", "5:2", "points the wrong way"),
        ("tri-chess", "board.outline = '''\n^v^\nv^v\n^v^\n'''", "3:17", "even number of rows"),
        ("tri-chess", "board.outline = '''\n v^v^\nv^v^\n'''", "3:17", "add `turned = true`"),
        ("chess", "promotion.zone = 'far side'", "3:18", "this is not a zone"),
        ("chess", "promotion.zone = 'a8 i8'", "3:18", "no cell \"i8\""),
        ("chess", "[drops]", "1:12", "captured pieces come back"),
        ("chess", "end.no-progress = false", "3:1", "nothing limits its length"),
        ("chess", "pieces.P.moves = 'mfsW cfF'", "1:12", "sideways or back"),
        ("chess", "end.winner = 'last-king'", "3:14", "only for games with 3 seats"),
        ("jester", "end.winner = false", "3:1", "must say who wins"),
        ("jester", "pieces.J.moves = 'N'", "3:18", "put `m` before"),
        (
            "chess",
            "pages.Tip = { text = 'x', pieces = 'white: Ra1', arrow = 'a1-b2' }",
            "3:58",
            "not legal in the diagram",
        ),
    ] {
        let said = said(&format!("inherits = '{parent}'\ntitle = 'Club'\n{lines}"));
        assert!(said.contains(&format!("club.toml:{place}\n")) && said.contains(words), "{lines}\n{said}");
    }
    assert!(said("").contains("`title` is missing") && said(&"#".repeat(40_000)).contains("larger than 32 KiB"));
}

#[test]
fn a_saved_game_that_is_not_hosted_carries_its_rules() {
    let source = "inherits = 'chess'\nid = 'chess'\ntitle = \"“Roi” \\\"50%\\\" ]\"\npieces.N.moves = 'NN'\n";
    let game = after(&Session::dealt(&Variant::read(source).unwrap(), 0), "b1-d5");
    let opened = pgn::read(pgn::write(&game, &Heading::default()).as_bytes()).unwrap();
    assert_eq!((opened.session.variant().source(), opened.session.record()), (Some(source), game.record()));
    assert!(opened.heading.tags.iter().all(|tag| tag.0 != "GameFile"));
}

#[test]
fn a_game_that_was_saved_in_format_1_keeps_its_reading_of_betza() {
    let source = "title = 'Old'\ninherits = 'chess'\npieces.N.moves = 'flN'\n";
    let saved = pgn::write(&Session::dealt(&Variant::read(source).unwrap(), 0), &Heading::default());
    let old = pgn::read(saved.replace("[GameFileFormat \"2\"]", "").as_bytes()).unwrap().session;
    let saved_again = pgn::read(pgn::write(&old, &Heading::default()).as_bytes()).unwrap().session;
    let leaps_narrowly = |game: &Session| game.legal_move("g1-f3").is_some();
    assert!(leaps_narrowly(&old) && leaps_narrowly(&saved_again));
    assert!(!leaps_narrowly(&pgn::read(saved.as_bytes()).unwrap().session));
}

#[test]
fn a_saved_game_opens_by_the_revision_under_which_it_was_played() {
    let game = after(&Session::dealt(Variant::at_revision("khatt-48", 7).unwrap(), 0), "2A-4E");
    let saved = pgn::write(&game, &Heading::default());
    assert!(saved.contains("[Rules \"7\"]") && !saved.contains("GameFile"), "{saved}");
    assert_eq!(pgn::read(saved.as_bytes()).unwrap().session.record(), ["2A-4E"]);
    assert!(pgn::read(saved.replace("[Rules \"7\"]", "[Rules \"1\"]").as_bytes()).is_err());
}
