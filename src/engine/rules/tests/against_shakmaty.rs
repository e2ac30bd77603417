//! `chess` and lichess's other games against shakmaty, an independent implementation.

use fastrand::Rng;
use shakmaty::fen::Fen;
use shakmaty::variant::{Variant, VariantPosition};
use shakmaty::{CastlingMode, Chess, Color, EnPassantMode, Position as _};

use super::{from_fen, legal, opening, play_randomly, setup, variant};
use crate::engine::notation::styled;
use crate::engine::rules::{Game, Reason, Seat};
use crate::engine::session::Session;

fn canonical(mv: shakmaty::Move) -> String {
    match (mv.castling_side(), mv.from()) {
        (Some(side), _) => if side.is_king_side() { "O-O" } else { "O-O-O" }.into(),
        (None, from) => {
            let promotion = mv.promotion().map(|role| format!("={}", role.upper_char())).unwrap_or_default();
            format!("{}-{}{promotion}", from.unwrap(), mv.to())
        }
    }
}

#[test]
fn random_games_have_the_same_moves_names_keys_and_ends() {
    let kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
    for seed in 0..40 {
        let (start, mut theirs) = match seed % 2 {
            0 => (opening("chess"), Chess::new()),
            _ => (from_fen(kiwipete), kiwipete.parse::<Fen>().unwrap().into_position(CastlingMode::Standard).unwrap()),
        };
        let mut their_moves: Vec<(String, shakmaty::Move)> = Vec::new();
        play_randomly(start, &mut Rng::with_seed(seed), 600, |session| {
            if let Some(last) = session.plies().last() {
                let played = their_moves.iter().find(|mv| last.mv.is_spelt(session.board(), &mv.0)).unwrap();
                theirs.play_unchecked(played.1);
            }
            their_moves = theirs.legal_moves().into_iter().map(|mv| (canonical(mv), mv)).collect();
            their_moves.sort_by(|a, b| a.0.cmp(&b.0));
            let fen = Fen::from_position(&theirs, EnPassantMode::Legal).to_string();
            assert_eq!(from_fen(&fen).position().key(), session.position().key(), "{fen}");
            assert_eq!(session.position().reversible_moves(), theirs.halfmoves() as usize, "{fen}");
            assert_eq!(session.fen(), Fen::from_position(&theirs, EnPassantMode::PseudoLegal).to_string());
            assert_eq!(session.round(), theirs.fullmoves().get(), "{fen}");

            let reason = session.outcome().map(|outcome| outcome.reason);
            assert_eq!(reason == Some(Reason::Checkmate), theirs.is_checkmate(), "{fen}");
            assert_eq!(reason == Some(Reason::Stalemate), theirs.is_stalemate(), "{fen}");
            let is_dead = theirs.is_insufficient_material() && !theirs.is_stalemate();
            assert_eq!(reason == Some(Reason::InsufficientMaterial), is_dead, "{fen}");
            for (seat, colour) in Seat::all(2).zip([Color::White, Color::Black]) {
                assert_eq!(
                    session.position().can_win_on_time(seat),
                    !theirs.has_insufficient_material(colour),
                    "{fen}"
                );
            }
            if reason.is_none() {
                assert!(legal(session).iter().eq(their_moves.iter().map(|mv| &mv.0)), "{fen}");
            }
            for (text, mv) in their_moves.iter().filter(|_| reason.is_none() && session.plies().len() % 8 == 0) {
                let san = shakmaty::san::SanPlus::from_move(theirs.clone(), *mv).to_string();
                assert_eq!(styled(session, session.legal_move(text).unwrap()), san, "{fen}");
            }
        });
    }
}

#[test]
fn lichess_games_have_the_same_moves_positions_and_results() {
    use Reason::{Arrival, BareKings, Checkmate, Checks, Extinction, Giveaway, InsufficientMaterial, Stalemate};
    for (id, rules, ends) in [
        ("chess960", Variant::Chess, &[Checkmate, InsufficientMaterial][..]),
        ("kingofthehill", Variant::KingOfTheHill, &[Arrival]),
        ("3check", Variant::ThreeCheck, &[Checks]),
        ("antichess", Variant::Antichess, &[Giveaway, Stalemate]),
        ("horde", Variant::Horde, &[Extinction, Checkmate]),
        ("racingkings", Variant::RacingKings, &[Arrival]),
    ] {
        let mut seen = Vec::new();
        for seed in 0..60 {
            let start = Session::dealt(variant(id), 37 * seed);
            let fen = start.fen().parse::<Fen>().unwrap();
            let mut theirs = VariantPosition::from_setup(rules, fen.into_setup(), CastlingMode::Chess960).unwrap();
            assert!(id == "chess960" || theirs.board() == VariantPosition::new(rules).board(), "{id}");
            play_randomly(start, &mut Rng::with_seed(seed), 600, |session| {
                if let Some(last) = session.plies().last() {
                    let played =
                        theirs.legal_moves().into_iter().find(|&mv| last.mv.is_spelt(session.board(), &canonical(mv)));
                    theirs.play_unchecked(played.unwrap());
                }
                let fen = Fen::from_position(&theirs, EnPassantMode::Legal).to_string().replace('~', "");
                let read_back = Session::new(variant(id), variant(id).read_fen(&fen).expect(&fen)).unwrap();
                assert_eq!(read_back.position().key(), session.position().key(), "{fen}");
                // shakmaty leaves the draws by repetition and by the count of moves to its callers.
                let outcome =
                    session.outcome().filter(|it| ![Reason::Repetition, Reason::NoProgress].contains(&it.reason));
                let winner = |colour: Color| if colour.is_white() { Seat::First } else { Seat::Second };
                let expected = theirs.outcome().known().map(|outcome| outcome.winner().map(winner));
                assert_eq!(outcome.map(|outcome| outcome.winner()), expected, "{id} {fen}");
                seen.extend(outcome.map(|outcome| outcome.reason).filter(|&reason| reason != BareKings));
                let mut moves: Vec<String> = theirs.legal_moves().into_iter().map(canonical).collect();
                moves.sort();
                assert!(session.outcome().is_some() || legal(session) == moves, "{id} {fen}");
            });
        }
        assert!(ends.iter().all(|reason| seen.contains(reason)), "{id}: {seen:?}");
    }
}

#[test]
fn the_same_material_can_win_on_time() {
    let letters = ['1', 'p', 'n', 'b', 'r', 'q'];
    // Each side has up to two pieces, which stand on squares of both colours.
    for number in 0..letters.len().pow(4) {
        let [a, b, c, d] = [0, 1, 2, 3].map(|digit| letters[number / letters.len().pow(digit) % letters.len()]);
        let own = format!("{a}{b}").to_uppercase();
        let fen = format!("8/8/7k/8/8/{c}{d}6/{own}6/7K w - - 0 1");
        let theirs: Chess = fen.parse::<Fen>().unwrap().into_position(CastlingMode::Standard).unwrap();
        for (seat, colour) in Seat::all(2).zip([Color::White, Color::Black]) {
            let ours = from_fen(&fen).position().can_win_on_time(seat);
            assert_eq!(ours, !theirs.has_insufficient_material(colour), "{fen}");
        }
    }
}

#[test]
fn elsewhere_only_a_bare_king_with_one_rival_cannot_win_on_time() {
    let wins =
        |id, pieces| Seat::all(2).map(|seat| setup(id, pieces).position().can_win_on_time(seat)).collect::<Vec<_>>();
    assert_eq!(wins("khatt", "white: K1A N2A; black: K8H"), [true, false]);
    assert_eq!(wins("jester", "yellow: Kc5 Nf4; red: Kd8; blue: Kn9"), [true, true]);
    assert_eq!(wins("katarenga", "white: Pa8 Pc4; black: Pc5 Ph1"), [true, true]);
}
