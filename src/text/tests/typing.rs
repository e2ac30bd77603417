//! The many ways to type one move.

use super::heard;
use crate::engine::Session;
use crate::engine::notation::{Case, read};
use crate::engine::rules::tests::{after, opening, setup, variant};

#[track_caller]
fn all_mean(session: &Session, canonical: &str, spellings: &[&str]) {
    for text in spellings {
        for case in [Case::Decides, Case::Unreliable] {
            assert_eq!(heard(session, text, case), canonical, "{text:?}");
        }
    }
}

#[test]
fn case_marks_numbers_and_links_do_not_matter() {
    let game = opening("chess");
    all_mean(
        &game,
        "e2-e4",
        &["e4", "E4", "e2e4", " e2  e4 ", "E2-E4", "e2–e4", "e2 → e4", "e2->e4", "e2 to e4", "e2xe4"],
    );
    all_mean(&game, "e2-e4", &["1. e4", "1.e4", "1 e4", "1) e4", "1…e4", "`e4`", "**e4**", "e4!?", "e4+", "e4 check"]);
    all_mean(&game, "e2-e4", &["/move e4", "Play e4", "move: 1. e4", "pawn to e4", "Pe4", "\u{FEFF}e4\u{200B}"]);
    all_mean(&game, "b2-b4", &["B4", "b2b4", "B2B4", "B2-B4"]);
}

#[test]
fn letters_from_other_keyboards_are_read_as_meant() {
    all_mean(&opening("chess"), "e2-e4", &["е4", "Е2-Е4", "ｅ４", "Ε4"]);
    all_mean(&opening("khatt"), "4B-4C", &["4В 4С"]);
}

#[test]
fn a_piece_is_named_by_letter_symbol_or_name() {
    let spellings =
        ["Nf3", "nf3", "♘f3", "♞ f3", "knight f3", "Ng1-f3", "N1f3", "g1 knight f3", "Knight from g1 to f3"];
    all_mean(&opening("chess"), "g1-f3", &spellings);
    all_mean(&opening("triangular"), "a36-c35", &["Uc35", "unicorn c-3-5", "🦄c35"]);
    all_mean(&opening("tri-chess-3"), "a310-c48", &["Cc48", "cardinal a-3-10 c-4-8"]);
    all_mean(&opening("jester"), "l1-k3", &["Jk3", "jester k3"]);
}

#[test]
fn three_coordinates_need_no_hyphens() {
    all_mean(&opening("triangular"), "b35-d44", &["b-3-5 d-4-4", "b-3-5-d-4-4", "B35D44", "d44", "b,3,5 d,4,4"]);
    all_mean(&opening("triangular"), "b35-c35", &["c35"]);
    all_mean(&opening("tri-chess-3"), "b410-d59", &["b-4-10 d-5-9", "b410d59", "1. b410 d59"]);
}

#[test]
fn khatt_is_typed_as_it_is_recorded() {
    let game = opening("khatt");
    all_mean(&game, "4B-4D", &["4B AM-P 4D", "4b am-p 4d", "4b4d", "AM-P 4D", "4D", "pendragon 4D", "4 B 4 D"]);
    all_mean(&game, "4B-4D", &["1. 4B 4D", "1 4B AM-P 4D", "12 AM-P 4D"]);
    all_mean(&game, "2A-3C", &["2A AM-W 3C", "warrior 3C", "W 3C", "N3C"]);
    all_mean(&after(&game, "4B-4D 5G-5E 4D-5E 1G-1F"), "5E-5F", &["AM-P 5F"]);
}

#[test]
fn castling_has_many_names() {
    let game = setup("chess", "white: Ke1 Rh1; black: Ke8");
    all_mean(
        &game,
        "O-O",
        &["O-O", "0-0", "oo", "00", "О-О", "e1g1", "Kg1", "5 O-O", "10. 0-0+", "castle", "short castle"],
    );
    all_mean(&setup("chess", "white: Ke1 Ra1; black: Ke8"), "O-O-O", &["0-0-0", "castle queenside", "Castles"]);
    // Here the king can also walk to that cell.
    all_mean(&setup("tri-chess", "white: Ka37 Ra58; black: Kh73"), "a37-a48", &["a37 a48", "Ka48"]);
}

#[test]
fn promotion_and_en_passant() {
    let game = setup("chess", "white: Ka1 Ph7; black: Ka7 Rg8");
    all_mean(&game, "h7-h8=Q", &["h8=q", "h8Q", "h7h8q", "h8(Q)", "h8 queen", "h8♕"]);
    all_mean(&game, "h7-g8=N", &["h7g8n", "hxg8=N"]);
    all_mean(
        &after(&opening("chess"), "e2-e4 a7-a6 e4-e5 d7-d5"),
        "e5-d6",
        &["exd6 e.p.", "ed6", "d6", "exd6 en passant"],
    );
}

#[test]
fn a_pinned_twin_makes_no_ambiguity() {
    all_mean(&after(&opening("chess"), "d2-d4 e7-e6 b1-c3 f8-b4 e2-e3 g8-f6"), "g1-e2", &["Ne2"]);
}

#[test]
fn a_letter_that_is_both_piece_and_file_goes_by_case_unless_a_phone_typed_it() {
    let chess = after(&opening("chess"), "b2-b3 d7-d5 e2-e3 d5-d4 a2-a3 c7-c5 h2-h3 c5-c4");
    let jester = after(&opening("jester"), "i2-l3 f7-i6 o5-n5 g2-g3 i6-l7");
    for (game, text, meant) in
        [(&chess, "bxc4", "b3-c4"), (&chess, "Bxc4", "f1-c4"), (&jester, "nxl7", "n7-l7"), (&jester, "Nxl7", "n8-l7")]
    {
        assert_eq!(heard(game, text, Case::Decides), meant);
        assert_eq!(read(game, text, Case::Unreliable).unwrap_err().choices().len(), 2);
    }
    assert_eq!(heard(&chess, "move Bxc4", Case::Decides), "f1-c4");
    assert_eq!(heard(&chess, "Bxc4", Case::Unreliable), "That fits more than one move. Play b3-c4 or f1-c4.");
    all_mean(&after(&opening("chess"), "b2-b3 c7-c5 a2-a3 c5-c4"), "b3-c4", &["Bxc4"]);
}

#[test]
fn a_blocked_pawn_move_never_becomes_another_pieces() {
    let game = after(&opening("chess"), "e2-e4 h7-h6 h2-h4 h6-h5");
    assert_eq!(heard(&game, "h5", Case::Decides), "The way from h4 to h5 is blocked.");
    let game = setup("chess", "white: Kh1 Pb2 Bd2; black: Kh8 Pb3");
    assert_eq!(heard(&game, "B2B4", Case::Decides), "The way from b2 to b4 is blocked.");
}

#[test]
fn katarenga_and_its_kin() {
    let game = opening("katarenga");
    all_mean(&game, "keep", &["KEEP", "1... keep", "1 keep"]);
    all_mean(&after(&game, "keep"), "a1-b3", &["A1 B3", "ab3"]);
    all_mean(&after(&game, "keep"), "c1-a3", &["a3"]);
    all_mean(&setup("katarenga", "white: Pa8 Pc4; black: Pc5 Ph1"), "a8-camp", &["camp", "a8 to camp"]);
    all_mean(&setup("katarenga", "white: Pa8 Pc4; black: Pc5 Ph1"), "c4-c5", &["cxc5"]);
    all_mean(&opening("troika"), "c3", &[" C3 ", "place c3", "pawn on c3"]);
}

#[test]
fn a_piece_of_another_language_never_becomes_a_pawn() {
    let start = opening("chess");
    let queen = after(&start, "d2-d4 a7-a6 d1-d3 a6-a5 d3-e3 e7-e5");
    let bishops = setup("chess", "white: Kh1 Pa4 Pf2 Be2; black: Kh8 Pb5");
    let knights = setup("chess", "white: Kh1 Pc3 Nb3 Nb5; black: Kh8 Pd4");
    for (game, text) in [
        (&start, "Cc3"),
        (&start, "1.cc3"),
        (&queen, "Dxe5+"),
        (&bishops, "Axb5"),
        (&bishops, "Ff3"),
        (&knights, "C3xd4"),
    ] {
        for case in [Case::Decides, Case::Unreliable] {
            assert_eq!(read(game, text, case).unwrap_err().choices().len(), 2, "{text}");
        }
    }
    let told = |text| heard(&start, text, Case::Decides);
    assert_eq!(
        told("Cc3"),
        "In some languages C is the knight, which is N here. Play c3 for the pawn or Nc3 for the knight."
    );
    assert_eq!(told("Sf3"), "In some languages S is the knight, which is N here. Play Nf3 for the knight.");
    all_mean(&queen, "d4-e5", &["dxe5", "D4xe5", "D4-E5"]);
    all_mean(&start, "c2-c3", &["C3", "C2c3"]);
    all_mean(&after(&start, "d2-d4 e7-e5"), "d4-e5", &["Dxe5"]);
}

#[test]
fn the_king_onto_its_own_rook_is_castling() {
    let game = setup("chess", "white: Ke1 Ra1 Rh1; black: Ke8");
    all_mean(&game, "O-O", &["e1h1", "Kxh1"]);
    all_mean(&game, "O-O-O", &["e1-a1"]);
    assert_eq!(heard(&opening("chess"), "e1h1", Case::Decides), heard(&opening("chess"), "O-O", Case::Decides));
}

fn trishogi(fen: &str) -> Session {
    Session::new(variant("trishogi"), variant("trishogi").read_fen(fen).unwrap()).unwrap()
}

#[test]
fn a_drop_is_marked_or_is_the_only_way_there() {
    let game = trishogi("k8/9/9/9/9/4G4/9/9/9/8K[GP] w");
    all_mean(&game, "G@5e", &["G@5e", "g*5e", "G * 5e", "drop gold 5e", "Drop a gold on 5e", "gold @ 5e", "12. G@5e"]);
    all_mean(&game, "5f-5e", &["G5e", "**G5e**", "gold to 5e", "5f5e", "G5f-5e"]);
    all_mean(&game, "G@2c", &["G2c", "gold general at 2c"]);
    all_mean(&game, "P@2c", &["@2c", "P*2c", "pawn 2c"]);
    assert_eq!(heard(&game, "S@5e", Case::Decides), "You have no silver in your hand.");
    assert_eq!(heard(&game, "p*5a", Case::Decides), "A pawn on 5a could never move, so it cannot be dropped there.");
    assert!(read(&game, "2c", Case::Decides).is_err());
}

#[test]
fn a_promotion_that_is_a_choice_is_asked_for_or_declined() {
    let game = trishogi("k8/9/9/2P3+P2/9/9/9/9/9/8K[] w");
    all_mean(&game, "7d-7c=G", &["7d-7c=G", "P7c+", "7d7c+", "7c gold", "pawn to 7c, promoting", "7c promote"]);
    all_mean(&game, "7d-7c", &["7d-7c", "P7c=", "P7d-7c=", "7c no promotion"]);
    all_mean(&game, "3d-3c", &["+P3c", "G3c", "+P3d-3c"]);
    assert_eq!(heard(&game, "7c", Case::Decides), "Should the pawn promote? Play P7d-7c= or P7d-7c=G.");
}
