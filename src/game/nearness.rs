//! Whether advice about a position would be advice in a game that goes on.

use crate::engine::Session;
use crate::engine::session::Occupancy;

/// For a game's players: about three moves by each of two sides.
const PLAYERS_REACH: usize = 6;
/// For anyone else: a move and its reply.
const OTHERS_REACH: usize = 2;
/// A position this near to the usual start is everyone's.
const FIRST_MOVES: usize = 3;
/// The rounds in which other people's games may go the same way by chance: from an array, and on a dealt layout.
const BOOK_ROUNDS: u8 = 12;
const LAYOUT_BOOK_ROUNDS: u8 = 2;

/// Where a game stands, in a form that is stored with it so that many games can be compared without replaying them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LivePosition {
    present: Occupancy,
    /// A dealt game has none, since the deal alone sets it apart.
    start: Option<Occupancy>,
    round: u8,
}

impl LivePosition {
    pub fn of(session: &Session) -> Self {
        let start = session.occupancies().next().filter(|_| !session.variant().is_dealt());
        Self { present: session.occupancy(), start, round: session.round().try_into().unwrap_or(u8::MAX) }
    }

    /// Early on, all positions are near one another. So it must also be less than half as far from this game as from
    /// the start, which leaves the other openings free.
    pub fn is_near_for_player(&self, position: &Occupancy) -> bool {
        let from_start = self.start.and_then(|start| start.distance(position)).unwrap_or(usize::MAX);
        let reach = PLAYERS_REACH.min(self.present.pieces().div_ceil(2));
        let is_near = |distance: usize| distance <= reach && 2 * distance < from_start;
        from_start > FIRST_MOVES && self.present.distance(position).is_some_and(is_near)
    }

    /// Among thousands of games, one would always stand in a common opening or a bare ending, so those do not count.
    pub fn is_near_for_others(&self, position: &Occupancy) -> bool {
        let book = if self.start.is_some() { BOOK_ROUNDS } else { LAYOUT_BOOK_ROUNDS };
        let reach = OTHERS_REACH.min(self.present.pieces() / 4);
        self.round > book && self.present.distance(position).is_some_and(|distance| distance <= reach)
    }

    pub fn to_bytes(self) -> Vec<u8> {
        let mut bytes = vec![self.round];
        [self.present].into_iter().chain(self.start).for_each(|occupancy| occupancy.write(&mut bytes));
        bytes
    }

    pub fn from_bytes(mut bytes: &[u8]) -> Option<Self> {
        let round = *bytes.split_off_first()?;
        Some(Self { round, present: Occupancy::read(&mut bytes)?, start: Occupancy::read(&mut bytes) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::notation::pgn;
    use crate::engine::rules::Variant;

    const RUY_LOPEZ: &str = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3";
    const OUT_OF_BOOK: &str = "Kh8 a4 Rb8 Kh2 Qe8 g3 Nd8 Kg2";

    fn chess(moves: &str) -> Session {
        let mut session = Session::dealt(Variant::by_id("chess").unwrap(), 0);
        pgn::play(&mut session, moves).unwrap();
        session
    }

    /// For one of the game's players, and for anyone else.
    fn is_near(line: &Session, game: &Session) -> [bool; 2] {
        let game = LivePosition::from_bytes(&LivePosition::of(game).to_bytes()).unwrap();
        [game.is_near_for_player(&line.occupancy()), game.is_near_for_others(&line.occupancy())]
    }

    fn played_on(mut session: Session, plies: usize, rng: &mut fastrand::Rng) -> Session {
        for _ in 0..plies {
            let Some(&mv) = rng.choice(session.legal()) else { break };
            session.play(mv).unwrap();
        }
        session
    }

    #[test]
    fn a_game_in_the_opening_bars_its_own_line_to_its_players_and_nothing_else() {
        let game = chess("e4 e5 Nf3 Nc6");
        for line in ["e4 e5 Nf3 Nc6", "Nf3 Nc6 e4 e5 Bb5", "e4 e5 Nf3 Nc6 Bb5 a6"] {
            assert_eq!(is_near(&chess(line), &game), [true, false], "{line}");
        }
        for line in ["", "e4", "e4 e5", "d4 d5 c4 e6", "e4 c5 Nf3 Nc6", "e4 e5 Bc4 Nc6", RUY_LOPEZ] {
            assert_eq!(is_near(&chess(line), &game), [false; 2], "{line}");
        }
    }

    #[test]
    fn other_people_are_barred_only_once_a_game_has_left_the_books() {
        assert_eq!(is_near(&chess(RUY_LOPEZ), &chess(RUY_LOPEZ)), [true, false]);
        let later = format!("{RUY_LOPEZ} {OUT_OF_BOOK}");
        assert_eq!(is_near(&chess(&format!("{later} Ne6 d4")), &chess(&later)), [true; 2]);
        assert!(!is_near(&chess(RUY_LOPEZ), &chess(&later))[1]);
    }

    #[test]
    fn in_every_game_the_next_round_is_near_and_another_game_is_not() {
        let mut rng = fastrand::Rng::with_seed(25);
        for variant in Variant::all() {
            let plies = if variant.places_pawns() { 3 } else { 24 };
            for deal in 0..8 {
                let game = played_on(Session::dealt(variant, deal), plies, &mut rng);
                assert!(is_near(&played_on(game.clone(), 2, &mut rng), &game)[0], "{variant:?}");
                let other = played_on(Session::dealt(variant, deal + 1), plies, &mut rng);
                assert!(variant.places_pawns() || is_near(&other, &game) == [false; 2], "{variant:?}");
            }
        }
    }
}
