//! How moves are shown, and that whatever is shown reads back.

use fastrand::Rng;

use super::heard;
use crate::engine::notation::{Case, history, read, styled};
use crate::engine::rules::tests::{after, opening, play_randomly, scattered, setup};
use crate::engine::{Act, Session, Variant};
use crate::language::Language;
use crate::text::{describe, last_moves, moves_of, suggest};

fn shown(session: &Session, canonical: &str) -> [String; 2] {
    let mv = session.legal_move(canonical).unwrap();
    [styled(session, mv), describe(Language::English, session, mv)]
}

#[test]
fn each_game_has_its_own_style() {
    assert_eq!(shown(&opening("chess"), "g1-f3"), ["Nf3", "Knight g1 to f3"]);
    assert_eq!(shown(&opening("khatt"), "4B-4D"), ["4B AM-P 4D", "Pendragon 4B to 4D"]);
    assert_eq!(shown(&opening("triangular"), "a36-c35"), ["U a-3-6 → c-3-5", "Unicorn a-3-6 to c-3-5"]);
    assert_eq!(shown(&opening("jester"), "l1-k3"), ["Jl1-k3", "Jester l1 to k3"]);
    assert_eq!(shown(&opening("troika"), "c3"), ["c3", "Place a pawn on c3"]);
    let game = setup("chess", "white: Ka1 Ph7; black: Ka8 Rg8");
    assert_eq!(shown(&game, "h7-g8=Q"), ["hxg8=Q+", "Pawn h7 to g8, taking a rook, becoming a queen, with check"]);
}

#[test]
fn a_mate_among_three_is_marked() {
    let ousting = setup("tri-chess-3", "white: Kk107 Ca18; red: Ka511; black: Ka29 Mf910");
    assert_eq!(shown(&ousting, "a18-b49"), ["C a-1-8 → b-4-9#", "Cardinal a-1-8 to b-4-9, putting Red out"]);
    let by_another_piece = setup("jester", "yellow: Kc5 Nf4; red: Kd3; blue: Kn9 Qg4");
    assert_eq!(shown(&by_another_piece, "f4-i2"), ["Nf4-i2#", "Knight f4 to i2, with mate"]);
}

#[test]
fn a_history_is_in_the_games_style() {
    let game = after(&opening("chess"), "f2-f3 e7-e5 g2-g4 d8-h4");
    assert_eq!(history(&game), ["f3", "e5", "g4", "Qh4#"]);
    assert_eq!(last_moves(Language::English, &game, 3), [("Qh4#".into(), "Queen d8 to h4, with mate".into())]);
}

#[test]
fn suggestions_narrow_by_cell_or_piece() {
    let game = after(&opening("chess"), "e2-e4 d7-d5");
    let offered = |text| suggest(Language::English, &game, text).map(|it| styled(&game, it.mv)).collect::<Vec<_>>();
    assert_eq!((offered("").len(), offered("")[0].as_str()), (game.legal().len(), "exd5"));
    assert_eq!(offered("g1"), ["Ne2", "Nf3", "Nh3"]);
    assert_eq!(offered("kni"), ["Na3", "Nc3", "Ne2", "Nf3", "Nh3"]);
    assert_eq!(offered("f3"), ["f3", "Qf3", "Nf3"]);
    assert!(offered("zzz").is_empty());
}

#[test]
fn a_piece_goes_by_the_same_names_in_a_move_a_suggestion_and_a_list_of_its_moves() {
    for (game, names, canonical) in [
        (opening("tri-chess-3"), &["M", "chancellor", "marshal"][..], "a29-c37"),
        (opening("khatt"), &["N", "knight", "Warrior", "W"], "2A-3C"),
    ] {
        let mv = game.legal_move(canonical).unwrap();
        for name in names {
            assert_eq!(heard(&game, &format!("{name} {}", game.board().name(mv.to)), Case::Decides), canonical);
            assert!(suggest(Language::English, &game, name).any(|suggestion| suggestion.mv == mv), "{name}");
            assert!(moves_of(Language::English, &game, name).contains(&mv), "{name}");
        }
    }
}

#[test]
fn whatever_is_printed_reads_back() {
    let check = |session: &Session| {
        for suggestion in suggest(Language::English, session, "") {
            let (mv, label) = (suggestion.mv, suggestion.label);
            let canonical = mv.canonical(session.board());
            assert!(label.chars().count() <= 100, "{label}");
            for text in [canonical.clone(), styled(session, mv)] {
                assert_eq!(heard(session, &text, Case::Decides), canonical, "{text}");
                // From a phone it is that move or a question, never another move.
                for text in [text.to_lowercase(), text.to_uppercase()] {
                    let meant =
                        read(session, &text, Case::Unreliable).map_or_else(|it| it.choices().to_vec(), |mv| vec![mv]);
                    assert!(meant.contains(&mv), "{text} after {:?}", session.record());
                }
            }
            if mv.act != Act::Go || mv.to.index() % 8 == 0 {
                for text in [describe(Language::English, session, mv), label] {
                    assert_eq!(heard(session, &text, Case::Unreliable), canonical, "{text}");
                }
            }
        }
    };
    let games: u64 = std::env::var("ODDBOARD_TEST_GAMES").map_or(1, |games| games.parse().unwrap());
    for (variant, seed) in Variant::all().iter().flat_map(|variant| (0..games).map(move |seed| (variant, seed))) {
        let (start, mut rng) = (Session::dealt(variant, seed), Rng::with_seed(seed));
        play_randomly(start.clone(), &mut rng, 200, |session| {
            if session.plies().len() % 20 < 2 {
                check(session);
            }
        });
        for _ in variant.tables().map_or(0..0, |_| 0..15) {
            check(&scattered(&start, &mut rng, 30));
        }
    }
}
