//! The computer says nothing about a rated or tournament game while it goes on, however the game is reached.

use std::collections::HashSet;

use super::caller::Caller;
use super::refusal::{Refusal, Result, require};
use super::transaction::Query;
use crate::game::HostedGame;
use crate::session::Session;

/// The rounds whose positions many games share: from an array, and on a dealt layout.
const OPENING_ROUNDS: usize = 8;
const LAYOUT_OPENING_ROUNDS: usize = 2;
/// A position this few moves beyond a game's present one is still about that game.
const LOOK_AHEAD: usize = 8;

impl Query<'_> {
    /// Refuses if the computer's view of this line would be advice in a guarded game.
    pub(super) fn check_fair_play(&self, caller: &Caller, line: &Session) -> Result<()> {
        let question = Question::about(line);
        let own = self.known(caller)?.map_or(Ok(Vec::new()), |player| self.db.open_games_of(player.id))?;
        for game in self.db.guarded_games(line.variant())? {
            let positions = match game.fingerprints {
                Some(stored) => stored,
                None => self.sound_game(game.id)?.iter().flat_map(|game| game.session().fingerprints()).collect(),
            };
            let is_near = own.contains(&game.id) || (game.server.is_some() && game.server == caller.place.server);
            require(!question.concerns(&positions, is_near), Refusal::FairPlay)?;
        }
        Ok(())
    }

    /// The same for a hosted game. One that began from a chosen start may be the copy of another.
    pub(super) fn check_fair_game(&self, caller: &Caller, game: &HostedGame) -> Result<()> {
        require(!game.is_guarded(), Refusal::FairPlay)?;
        if game.terms().layout_chosen { self.check_fair_play(caller, game.session()) } else { Ok(()) }
    }
}

/// The positions of a line about which the computer is asked.
struct Question {
    all: HashSet<u64>,
    /// The last first.
    latest: Vec<u64>,
    has_layout: bool,
    seats: usize,
}

impl Question {
    fn about(line: &Session) -> Self {
        Self {
            all: line.fingerprints().collect(),
            latest: line.fingerprints().rev().take(LOOK_AHEAD + 1).collect(),
            has_layout: line.variant().has_layout(),
            seats: line.variant().seats().len(),
        }
    }

    /// Past its opening, a game is known by any of its positions. In it, only a game that `is_near` counts, which is
    /// the asker's own or their server's: otherwise some stranger's game would always bar the common openings.
    fn concerns(&self, game: &[u64], is_near: bool) -> bool {
        let opening = match (self.has_layout, is_near) {
            (true, true) => 0,
            (true, false) => LAYOUT_OPENING_ROUNDS * self.seats,
            (false, _) => OPENING_ROUNDS * self.seats,
        };
        let is_passed_through = game.iter().skip(opening).any(|position| self.all.contains(position));
        let played = game.get(1..).unwrap_or_default();
        let is_at_hand = self.latest.first().is_some_and(|asked| played.contains(asked))
            || played.last().is_some_and(|present| self.latest.contains(present));
        is_passed_through || (is_near && is_at_hand)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::pgn;
    use crate::rules::Variant;

    const RUY_LOPEZ: &str = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3";

    fn played(id: &str, deal: u64, moves: &str) -> Session {
        let mut session = Session::dealt(Variant::by_id(id).unwrap(), deal);
        pgn::play(&mut session, moves).unwrap();
        session
    }

    /// For someone near the game, and for a stranger.
    fn is_barred(line: &Session, game: &Session) -> [bool; 2] {
        [true, false].map(|is_near| Question::about(line).concerns(&game.fingerprints().collect::<Vec<_>>(), is_near))
    }

    #[test]
    fn an_opening_is_guarded_near_its_game_and_the_rest_everywhere() {
        let chess = |moves: &str| played("chess", 0, moves);
        let (early, late) = (chess("e4 e5 Nf3"), chess(RUY_LOPEZ));
        for line in ["e4", "e4 e5 Nf3", "Nf3 e5 e4 Nc6 Bb5"] {
            assert_eq!(is_barred(&chess(line), &early), [true, false], "{line}");
        }
        for line in ["", "d4", "e4 c5", RUY_LOPEZ] {
            assert_eq!(is_barred(&chess(line), &early), [false, false], "{line}");
        }
        let from_fen = Session::new(late.variant(), late.variant().read_fen(&late.fen()).unwrap()).unwrap();
        assert_eq!(is_barred(&from_fen, &late), [true, true]);
        assert_eq!(is_barred(&chess(&format!("{RUY_LOPEZ} Nb8 d4")), &late), [true, true]);
    }

    #[test]
    fn every_game_is_known_by_its_fen_and_a_layout_only_by_itself() {
        for variant in Variant::all() {
            let mut game = Session::dealt(variant, 1);
            (0..3).for_each(|_| game.play(*game.legal().last().unwrap()).unwrap());
            let from_fen = Session::new(variant, variant.read_fen(&game.fen()).unwrap()).unwrap();
            assert!(is_barred(&from_fen, &game)[0], "{variant:?}");
        }
        let game = played("troika", 1, "");
        assert_eq!(is_barred(&game, &game), [true, false]);
        assert_eq!(is_barred(&played("troika", 2, ""), &game), [false, false]);
    }
}
