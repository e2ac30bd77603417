//! Every refusal says why.

use super::heard;
use crate::engine::Session;
use crate::engine::notation::{Case, read};
use crate::engine::rules::tests::{after, on_layout, opening, setup};

#[track_caller]
fn says(session: &Session, refusals: &[(&str, &str)]) {
    for (text, why) in refusals {
        assert_eq!(heard(session, text, Case::Decides), *why, "{text:?}");
    }
}

#[test]
fn text_that_is_no_move() {
    let game = opening("chess");
    for text in ["", "hello", "<@123>", "@everyone", "Жf3"] {
        says(&game, &[(text, "That is not a move. Write one like e4.")]);
    }
    says(
        &game,
        &[
            ("e2-e9", "There is no square e9 on this board. Write one like e4."),
            ("camp", "Chess has no such move. Write one like e4."),
            (&"e4".repeat(101), "That is too long for a move: the limit is 200 characters."),
        ],
    );
    says(&after(&game, "f2-f3 e7-e5 g2-g4 d8-h4"), &[("a3", "The game is over. Black wins by checkmate.")]);
    says(&opening("triangular"), &[("b3 c3", "A cell here has three coordinates: b3 could be b-3-5 or b-3-6.")]);
    assert!(heard(&opening("jester"), "j2-j4", Case::Decides).starts_with("There is no cell j2 on this board."));
    assert!(
        heard(&opening("khatt"), "d2-d4", Case::Decides).starts_with("That is not a move. Write one like 5B AMai-P 5D")
    );
}

#[test]
fn a_choice_is_asked_for() {
    let knights = after(&opening("chess"), "d2-d4 d7-d5 g1-f3 g8-f6");
    says(&knights, &[("Nd2", "That fits more than one move. Play Nbd2 or Nfd2.")]);
    says(
        &setup("chess", "white: Ke1 Ra1 Rh1; black: Ke8"),
        &[("castle", "That fits more than one move. Play O-O or O-O-O.")],
    );
    let pawn = setup("chess", "white: Ka1 Ph7; black: Ka7");
    says(
        &pawn,
        &[
            ("h8", "What should the pawn become? Play h8=Q, h8=R, h8=B or h8=N."),
            ("h8=K", "A pawn cannot become a king. Choose a queen, rook, bishop or knight."),
        ],
    );
    assert_eq!(read(&pawn, "h8", Case::Decides).unwrap_err().choices().len(), 4);
    assert_eq!(read(&opening("jester"), "i3", Case::Decides).unwrap_err().choices().len(), 3);
}

#[test]
fn illegal_moves_with_a_king() {
    says(
        &after(&opening("chess"), "e2-e3 a7-a6"),
        &[
            ("d4d5", "There is no piece on d4."),
            ("b7b6", "The pawn on b7 is not your piece: you play White."),
            ("b1b3", "A knight does not move so: it cannot go from b1 to b3."),
            ("Nd2", "Your own piece stands on d2."),
            ("d2", "Your pawn stands on d2. To move it, say where it goes too."),
            ("Ng1", "Your knight stands on g1. To move it, say where it goes too."),
            ("Ra4", "The way from a1 to a4 is blocked."),
            ("e5", "Only a pawn that has never moved may take two steps."),
            ("exd4", "A pawn moves that way only to capture, and d4 is empty."),
            ("h5", "No pawn of yours can go to h5. To move another piece, name it or its cell."),
            ("Nd5", "No knight of yours can go to d5."),
            ("Bg1-f3", "The piece on g1 is your knight."),
            ("e4=Q", "That move is not a promotion."),
            ("O-O", "The way is blocked: a piece stands between king and rook."),
        ],
    );
    says(
        &setup("chess", "white: Ke1 Rh1 Ne2; black: Ka8 Re8 Rg8"),
        &[
            ("Nc3", "Your king would be attacked."),
            ("O-O", "A king cannot castle from, over or onto an attacked square."),
            ("O-O-O", "You cannot castle that way: the king or that rook has moved."),
        ],
    );
    says(
        &setup("chess", "white: Ke1 Pa2; black: Ka8 Re8"),
        &[("a3", "You are in check, and your king would still be attacked.")],
    );
    says(&setup("tri-chess-3", "white: Ka39 Rg55; red: Kk41; black: Kg99"), &[("Rg99", "A king is never captured.")]);
}

#[test]
fn khatt_uses_its_own_words() {
    says(
        &opening("khatt"),
        &[
            ("4A 6C", "An Arch Magos does not move so: it cannot go from 4A to 6C."),
            ("4B AMai-P 4D", "The piece on 4B is your AM-P."),
            ("O-O", "There is no castling in Khatt."),
        ],
    );
}

#[test]
fn the_jesters_rules() {
    says(
        &setup("jester", "yellow: Kh4 Ri2 Jl5; red: Kd8 Ji5; blue: Ko8"),
        &[
            ("Rxi5", "A jester needs two attackers: it can be taken only while both of its rivals attack it."),
            ("Kxi5", "A king cannot take a jester, since the taker leaves the board too."),
            ("Jxi5", "A jester captures nothing: it moves to an empty cell."),
        ],
    );
    let shield = setup("jester", "yellow: Kf1 Ni5; red: Kd8 Ri8; blue: Ki2");
    says(&shield, &[("Nf5", "That would let Red attack Blue's king, which could not answer in time.")]);
}

#[test]
fn the_colours_rules() {
    says(&opening("katarenga"), &[("a1-b3", "Black first chooses a side: play keep, or turn to turn the board.")]);
    says(
        &setup("katarenga", "white: Pd3 Pc3; black: Pf3 Ph8"),
        &[
            ("turn", "The sides have been chosen. Move a pawn."),
            ("d3-e4", "The pawn on d3 stands on red, so it moves as a rook and cannot reach e4."),
            ("d3-d7", "From d3 a pawn goes no further than the first red square on its way."),
            ("camp", "A pawn enters a camp only from the far row."),
        ],
    );
    let open_file = format!("{}RBBBBBBB", "BBBBBBBB/".repeat(7));
    for (id, whose) in [("katarenga", "player"), ("katarenga-strict", "pawn")] {
        let why = format!("There is no capture on a {whose}'s first move.");
        says(&after(&on_layout(id, &open_file), "keep"), &[("a1xa8", &why)]);
    }
    says(
        &after(&on_layout("troika", &["RRRRRRRR"; 8].join("/")), "a2 b2 b1"),
        &[
            ("b2", "There is a pawn on b2 already."),
            ("a1", "A pawn on a1 would have no empty square to reach, and you must leave one."),
            ("b1-c1", "Pawns are placed here, not moved: name one square. Write one like c1."),
        ],
    );
}

#[test]
fn the_example_in_a_refusal_can_be_typed_and_played() {
    for variant in crate::engine::rules::Variant::all() {
        let mut game = Session::dealt(variant, 0);
        for _ in 0..2 {
            game.play(game.legal()[0]).unwrap();
        }
        let why = heard(&game, "nonsense", Case::Decides);
        let example = why.split_once("like ").unwrap().1.trim_end_matches('.');
        assert!(example.is_ascii() && game.legal_move(&heard(&game, example, Case::Decides)).is_some(), "{why}");
    }
}
