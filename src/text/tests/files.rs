//! PGN, as the product writes it and as people save it.

use std::time::Duration;

use fastrand::Rng;

use crate::engine::notation::pgn::{self, Collection, Heading, MAX_BYTES, PgnError};
use crate::engine::rules::tests::{after, from_fen, opening, play_randomly};
use crate::engine::{Reason, Seat, Session, Variant};
use crate::language::Language;

#[track_caller]
fn open(text: &str) -> Session {
    pgn::read(text.as_bytes()).unwrap().session
}

fn count(text: &str) -> usize {
    Collection::new(text).count()
}

fn refusal(text: &str) -> String {
    crate::text::pgn_error(Language::English, &pgn::read(text.as_bytes()).unwrap_err())
}

fn verdict(text: &str) -> Option<String> {
    let game = open(text);
    game.outcome().map(|outcome| crate::text::verdict(Language::English, game.variant(), outcome))
}

#[track_caller]
fn assert_round_trip(game: &Session) {
    let text = pgn::write(game, &Heading::default());
    let opened = pgn::read(text.as_bytes()).unwrap();
    assert_eq!((opened.session.keys(), opened.session.outcome()), (game.keys(), game.outcome()), "{text}");
    assert_eq!((count(&text), pgn::write(&opened.session, &opened.heading)), (1, text));
}

#[test]
fn every_game_reads_back_with_its_result() {
    for variant in Variant::all() {
        let play = |plies| play_randomly(Session::dealt(variant, 7), &mut Rng::with_seed(7), plies, |_| {});
        assert_round_trip(&play(20_000));
        let live = play(3);
        assert_round_trip(&live);
        for outcome in [
            live.conceded(Seat::Second, Reason::Resignation),
            live.awarded(Seat::Second, Reason::Timeout),
            live.awarded(Seat::First, Reason::Adjudication),
            live.drawn(Reason::Agreement),
            live.drawn(Reason::TimeoutAgainstBareKing),
        ] {
            let mut ended = live.clone();
            ended.conclude(outcome);
            assert_round_trip(&ended);
        }
    }
}

#[test]
fn chess_is_standard_pgn() {
    let game = after(&from_fen("4k3/8/8/8/8/8/r6r/4K3 b - - 0 30"), "a2-a1");
    let heading =
        Heading { names: vec!["Alice".into()], tags: vec![("Date".into(), "2026.01.02".into())], ..Heading::default() };
    let expected = r#"[Event "?"]
[Site "?"]
[Date "2026.01.02"]
[Round "?"]
[White "Alice"]
[Black "?"]
[Result "0-1"]
[SetUp "1"]
[FEN "4k3/8/8/8/8/8/r6r/4K3 b - - 0 30"]
[Reason "checkmate"]

30... Ra1# 0-1
"#;
    assert_eq!(pgn::write(&game, &heading), expected);
    assert_round_trip(&game);
}

#[test]
fn three_seats_have_places_and_points() {
    let mut game = after(&opening("jester"), "i2-l3 f7-i6 o5-n5 g2-g3");
    game.conclude(game.awarded(Seat::Second, Reason::Timeout));
    let text = pgn::write(&game, &Heading::default());
    for line in [r#"[Variant "jester"]"#, r#"[Result "*"]"#, r#"[Places "2 1 2"]"#, r#"[Points "-1 2 -1"]"#] {
        assert!(text.lines().any(|written| written == line), "{text}");
    }
    assert!(text.ends_with("\n1. i2-l3 f7-i6 o5-n5 2. g2-g3 *\n"));
}

#[test]
fn a_name_stays_inside_its_tag() {
    let names = vec!["\"]\n[Result \"1-0\"]".into(), "back\\slash\\ {;} \u{202E}x".into()];
    let opened = pgn::read(pgn::write(&opening("chess"), &Heading { names, ..Heading::default() }).as_bytes()).unwrap();
    assert_eq!(opened.heading.names, ["\"] [Result \"1-0\"]", "back\\slash\\ {;} x"]);
    assert_eq!(opened.session.outcome(), None);
}

#[test]
fn files_open_as_people_save_them() {
    for text in [
        "1. e4 e5 2. Nf3",
        "e2e4 e7e5 g1f3",
        "1.e4 1...e5 2.Nf3 *",
        "1. e4 1. … e5 2. N f3",
        "\u{FEFF}[Event \"x\"]\r\n\r\n1. e4 e5\r\n2. Nf3 *\r\n\u{1A}",
        "[Event “curly”]\r[White \"Al \"Ace\" Ice\"]\r1. e4 e5 ; a remark\r2. Nf3",
        "% escaped\n[Variant \"Standard\"]\n\n{first (} 1. e4!? $1 {[%clk 0:01:00]} e5$2 (1... c5 {)} (1... e6)) 2. Nf3 +-",
        "[Points \"5\"][Places \"Leeds\"][Rules \"blitz\"] 1. e4 e5 2. ♘f3",
        "Club games, spring\n\n[Event \"x\"]\n\n[Annotator \"a\"]\n[Annotator \"b\"]\n1. e4 e5 2. Nf3",
        "[Event \"C:\\games\\\"]\n[Site \"x\\\"] [Round \"1\"] 1. e4 e5 2. Nf3",
        "1. e4 N e5!N 2. Nf3 N {new}",
        "1. e4N e5 TN 2. Nf3N",
        "[Variant \"fromPosition\"] 1. e4 e5 2. Nf3",
        "[Variant \"FROM_POSITION\"] 1. e4 e5 2. Nf3",
    ] {
        assert_eq!(open(text).record(), ["e2-e4", "e7-e5", "g1-f3"], "{text}");
    }
    assert_eq!(open("[FEN \"4k3/8/8/8/8/8/8/4K2R w K\"] 1. 00").record(), ["O-O"]);
}

#[test]
fn any_usual_encoding_opens() {
    let text = "[White \"Zoë\"] 1. e4";
    let latin: Vec<u8> = text.chars().map(|letter| letter as u8).collect();
    let wide: Vec<u8> = format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &latin, &wide] {
        assert_eq!(pgn::read(bytes).unwrap().heading.names[0], "Zoë");
    }
}

#[test]
fn a_history_in_a_games_own_style_opens() {
    assert_eq!(open("[Variant \"khatt\"] 1. 4B AM-P 4D 4g am-p 4e!").record(), ["4B-4D", "4G-4E"]);
    assert_eq!(open("[Variant \"triangular\"] 1. U a-3-6 → c-3-5 g63 -> e54").record(), ["a36-c35", "g63-e54"]);
}

#[test]
fn of_several_games_the_first_is_read() {
    let more = |text: &str| pgn::read(text.as_bytes()).map(|it| (it.session.plies().len(), count(text) > 1)).unwrap();
    assert_eq!(more("1. e4 1-0 1. d4 d5 0-1"), (1, true));
    assert_eq!(more("[Round \"1\"] 1. e4\n[Round \"2\"] 1. d4 d5"), (1, true));
    assert_eq!(more("1. e4 1-0 1-0 {the end}\0"), (1, false));
}

#[test]
fn chess_from_elsewhere_may_play_on_past_a_draw_or_pass() {
    let shuffle = "Nf3 Nf6 Ng1 Ng8 ".repeat(2);
    assert_eq!(verdict(&format!("{shuffle} e4")), None);
    assert_eq!(verdict(&format!("{shuffle} 1-0")).unwrap(), "White wins as recorded");
    assert_eq!(verdict(&format!("{shuffle} ½–½")).unwrap(), "Draw by repetition");
    let passed = open("1. -- -- 2. -- Z0 3. -- e5");
    assert_eq!(passed.plies().len(), 6);
    assert_round_trip(&passed);
    assert!(refusal("[Variant \"khatt\"] --").contains("cannot be passed"));
}

#[test]
fn a_file_may_say_how_it_ended_but_not_overrule_the_board() {
    let ended = |tag: &str| verdict(&format!("[{tag}] 1. e4 1-0")).unwrap();
    assert_eq!(ended("Termination \"Time forfeit\""), "White wins on time");
    assert_eq!(ended("Termination \"timekeeper won by resignation\""), "White wins by resignation");
    assert_eq!(ended("Termination \"Normal\""), "White wins as recorded");
    assert_eq!(ended("Reason \"checkmate\""), "White wins as recorded");
    assert_eq!(verdict("1. f3 e5 2. g4 Qh4 1-0").unwrap(), "Black wins by checkmate");
}

#[test]
fn a_tag_with_unseen_letters_means_the_same_after_it_is_saved() {
    for termination in ["Time forfeit\0\0\u{3}", "Time\tforfeit", "\u{2066}Time forfeit\u{2069}"] {
        let opened = pgn::read(format!("[Termination \"{termination}\"] 1. e4 1-0").as_bytes()).unwrap();
        let again = open(&pgn::write(&opened.session, &opened.heading));
        for game in [opened.session, again] {
            assert_eq!(game.outcome().unwrap().reason, Reason::Timeout, "{termination:?}");
        }
    }
}

#[test]
fn a_bad_file_is_refused_with_its_place_and_cause() {
    for (text, why) in [
        (" \n{nothing}", "the file holds no game"),
        ("1. e4 e5 2. Nf3 Ke6", "move 2, Black's \"Ke6\": A king does not move so: it cannot go from e8 to e6."),
        ("1. f3 e5 2. g4 Qh4 3. a3", "move 3, White's \"a3\": The game is over. Black wins by checkmate."),
        ("[Event \"x\"]\n[Site x]", "line 2: a tag should look like [Name \"value\"]"),
        ("1. e4\n{ never closed", "line 2: a comment is opened and never closed"),
        ("1. e4\n\n(1. d4 (1. c4)", "line 3: a variation is opened and never closed"),
        (
            "[Variant \"Atomic\"] 1. e4",
            "the variant \"Atomic\" is not hosted here; `oddboard games` lists those that are",
        ),
        ("[Variant \"troika\"] 1. c3", "this game needs a layout"),
        (
            "[FEN \"8/8/8/8/8/8/8/8 w\"]",
            "each side that begins with a king needs exactly one, and no other side has any",
        ),
        ("[Variant \"jester\"][Places \"1 2\"] *", "the Places tag needs a number for each seat, in the order of play"),
    ] {
        assert_eq!(refusal(text), why);
    }
    assert!(refusal("[Variant \"noris\"][Rules \"2\"] *").contains("revision \"2\""));
}

#[test]
fn size_and_depth_are_bounded() {
    assert_eq!(refusal(&" ".repeat(MAX_BYTES + 1)), "the file is larger than 16 MiB");
    assert_eq!(open(&format!("1. e4 {}{} e5", "(".repeat(500_000), ")".repeat(500_000))).plies().len(), 2);
    assert!(refusal(&"[a \"b\"]".repeat(1001)).contains("more than 1000 tags"));
    assert!(refusal(&"e".repeat(500_000)).len() < 200);
}

#[test]
fn clocks_are_kept_from_opening_to_saving() {
    let text =
        "{[%clk 9:00:00]} 1. e4 { fine [%clk 0:04:57] } e5 (1... c5 {[%clk 0:00:01]}) 2. Nf3 $1 {[%clk 72:00:09.5]}";
    let opened = pgn::read(text.as_bytes()).unwrap();
    assert_eq!(
        opened.heading.clocks,
        [Some(297_000), None, Some(259_209_500)].map(|left| left.map(Duration::from_millis))
    );
    let saved = pgn::write(&opened.session, &opened.heading);
    assert!(saved.ends_with("1. e4 {[%clk 0:04:57]} 1... e5 2. Nf3 {[%clk 72:00:09.5]} *\n"), "{saved}");
    assert_eq!(pgn::read(saved.as_bytes()).unwrap().heading.clocks, opened.heading.clocks);
}

#[test]
fn a_result_may_have_spaces_in_it() {
    for (result, meant) in [("1 - 0", "White wins"), ("0 -1", "Black wins"), ("1/2 – 1/2", "Draw"), ("½ : ½", "Draw")]
    {
        for text in [format!("1. e4 e5 {result}\n"), format!("[Result \"{result}\"] 1. e4")] {
            assert_eq!(verdict(&text), Some(format!("{meant} as recorded")), "{text}");
        }
    }
}

#[test]
fn a_forfeit_is_a_result_and_a_forums_tags_are_no_games() {
    for (result, winner) in [("+--", "White"), ("--+", "Black")] {
        assert!(verdict(&format!("[Result \"{result}\"]\n\n{result}")).unwrap().starts_with(winner), "{result}");
    }
    let posted = "[pgn]\n1. e4 e5 2. Nf3 *\n[/pgn]\n";
    assert_eq!((count(posted), open(posted).plies().len(), count(&posted.repeat(2))), (1, 3, 2));
}

#[test]
fn a_promotion_in_brackets_is_no_variation() {
    let start = "[FEN \"8/4P3/8/8/8/8/k7/7K w\"]";
    assert_eq!(open(&format!("{start} 1. e8(Q) (1. e8(R)) Kb2")).record(), ["e7-e8=Q", "a2-b2"]);
}

#[test]
fn a_lone_n_that_could_be_a_knight_is_not_guessed() {
    assert!(refusal("1. e4 N f6").ends_with("Play Nf6 or f6."));
    assert_eq!(open("1. N f3 N f6").record(), ["g1-f3", "g8-f6"]);
}

#[test]
fn each_game_of_a_collection_opens_by_itself() {
    let text = "[White \"Ann\"]\n[Result \"1-0\"]\n\n[Event \"x\"]\n[White \"Cy\"]\n\n1. f3 0-1\n\n[Oops]\n1. e4 *\n\n\
                [White \"Di\"]\n[White \"Ed\"] 1. e4 e5";
    let games = Collection::new(text);
    let summary = |index| match games.open(index) {
        Ok(game) => format!("{} {}", game.heading.names[0], game.session.plies().len()),
        Err(error) => crate::text::pgn_error(Language::English, &error),
    };
    let broken = "line 9: a tag should look like [Name \"value\"]";
    assert_eq!(
        [0, 1, 2, 3, 4, 5].map(summary),
        ["Ann 0", "Cy 1", broken, "Di 0", "Ed 2", "the file holds only 5 games"]
    );
}

#[test]
fn a_file_has_one_encoding_and_a_guess_is_owned() {
    let read = |bytes: &[u8]| pgn::decode(bytes).map(|it| (it.text.into_owned(), it.guessed_encoding, it.is_damaged));
    let name = "[White \"Смирнова, Ольга\"] *";
    assert_eq!(read(name.as_bytes()).unwrap(), (name.into(), None, false));
    let cyrillic = encoding_rs::WINDOWS_1251.encode(name).0;
    assert_eq!(read(&cyrillic).unwrap(), (name.into(), Some("windows-1251"), false));
    assert_eq!(read(b"\xEF\xBB\xBF{a\xFF}").unwrap(), ("{a\u{FFFD}}".into(), None, true));
}

#[test]
fn a_game_is_written_back_with_its_files_line_ends_and_only_in_utf8() {
    let (old, game) = ("\u{FEFF}[White \"Zoë\"]\r\n1. e4 *\r\n\r\n{end}", "[White \"Zoë\"]\n\n1. d4 *\n");
    let rewritten = Collection::to_rewrite(old.as_bytes()).unwrap().with(Some(0), game).unwrap();
    assert_eq!(rewritten, "\u{FEFF}[White \"Zoë\"]\r\n\r\n1. d4 *\r\n\r\n{end}");
    let wide: Vec<u8> = old.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for other in [&b"[White \"Zo\xEB\"] *"[..], &wide] {
        assert!(matches!(Collection::to_rewrite(other), Err(PgnError::NotUtf8)));
    }
}

#[test]
fn annotations_are_written_back() {
    let opened =
        pgn::read(b"[Round \"1\"] {first} 1. e4! {[%clk 0:01:00] fast} e5 $2 (1... c5 {sharp}) ; why\n2. Nf3N")
            .unwrap();
    let saved = pgn::write_annotated(&opened.session, &opened.heading, &opened.notes);
    let expected = "{first} 1. e4 $1 {[%clk 0:01:00] fast} 1... e5 $2 (1... c5 {sharp}) ; why\n2. Nf3 $146 *\n";
    assert!(saved.ends_with(expected), "{saved}");
}
