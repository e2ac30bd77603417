//! Moves as chess programs pass them: `e2e4`, `e7e8q`, `N@f3`. Squares go by file and row whatever their game calls
//! them, as in Fairy-Stockfish, and other cells by their names.

use crate::engine::board::{Cell, Tiling};
use crate::engine::rules::{Act, Move};
use crate::engine::session::Session;

/// Of a legal move. Where the array is shuffled, a king castles by going to its rook.
pub fn spelt(session: &Session, mv: Move) -> String {
    let (board, rules) = (session.board(), session.variant().rules());
    let name = |cell: Cell| match board.site(cell) {
        site if board.tiling() == Tiling::Squares => format!("{}{}", char::from(b'a' + site.x as u8), site.y),
        _ => board.name(cell).to_ascii_lowercase(),
    };
    let is_like_a_step = |other: &Move| other.act == Act::Go && (other.from, other.to) == (mv.from, mv.to);
    let is_unclear =
        |_: &Cell| session.variant().is_dealt() || mv.from == mv.to || session.legal().iter().any(is_like_a_step);
    let to = session.position().castling_partner(mv).filter(is_unclear).unwrap_or(mv.to);
    let promotion = match (mv.promotion, rules) {
        (Some(_), Some(rules)) if rules.recycles() && rules.promotion.is_optional && !has_choice(session, mv) => {
            "+".to_owned()
        }
        (kind, _) => kind.map(|kind| kind.as_str().to_ascii_lowercase()).unwrap_or_default(),
    };
    match (mv.dropped(), mv.origin().and(mv.destination())) {
        (Some(kind), _) => format!("{}@{}", kind.letter(), name(to)),
        (None, Some(_)) => format!("{}{}{promotion}", name(mv.from), name(to)),
        (None, None) => mv.canonical(board).replace('-', ""),
    }
}

fn has_choice(session: &Session, mv: Move) -> bool {
    let is_other = |other: &Move| other.promotion.is_some_and(|kind| Some(kind) != mv.promotion);
    session.legal().iter().any(|other| (other.from, other.to) == (mv.from, mv.to) && is_other(other))
}

pub fn read(session: &Session, text: &str) -> Option<Move> {
    session.legal().iter().copied().find(|&mv| spelt(session, mv).eq_ignore_ascii_case(text))
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::engine::rules::tests::{every_game, play_randomly, setup};

    #[test]
    fn every_move_of_every_game_for_two_reads_back() {
        for variant in every_game().filter(|variant| variant.seats().len() == 2) {
            play_randomly(Session::dealt(variant, 5), &mut Rng::with_seed(5), 120, |session| {
                let mut texts: Vec<String> = session.legal().iter().map(|&mv| spelt(session, mv)).collect();
                assert_eq!(texts.first().and_then(|text| read(session, text)), session.legal().first().copied());
                texts.sort();
                assert!(texts.windows(2).all(|pair| pair[0] != pair[1]), "{variant:?} {texts:?}");
            });
        }
    }

    #[test]
    fn the_spelling_is_that_of_other_programs() {
        for (game, pieces, mv, text) in [
            ("chess", "white: Ke1 Rh1; black: Ke8", "O-O", "e1g1"),
            ("chess960", "white: Ke1 Rh1; black: Ke8", "O-O", "e1h1"),
            ("chess", "white: Ke1 Pa7; black: Ke6", "a7-a8=N", "a7a8n"),
            ("shogi", "sente: K5i P7d; gote: K5a", "7d-7c=G", "c6c7+"),
            ("glinski", "white: Kg1 Pk1; black: Kg10", "k1-k3", "k1k3"),
        ] {
            let session = setup(game, pieces);
            assert_eq!(spelt(&session, session.legal_move(mv).expect(mv)), text);
        }
    }
}
