//! The computer says nothing about a rated or tournament game while it goes on, however the game is reached.

use std::convert::Infallible;

use super::caller::Caller;
use super::refusal::{Refusal, Result, require};
use super::transaction::Query;
use crate::game::HostedGame;
use crate::rules::Variant;
use crate::session::Session;

/// The rounds whose positions many games share: from an array, and on a dealt layout.
const OPENING_ROUNDS: usize = 8;
const LAYOUT_OPENING_ROUNDS: usize = 2;
/// A position this few moves beyond a game's present one is still about that game.
const LOOK_AHEAD: usize = 8;

impl Query<'_> {
    /// Refuses if the computer's view of this line would be advice in a guarded game.
    pub(super) fn check_fair_play(&self, caller: &Caller, line: &Session) -> Result<()> {
        let own = self.open_games(caller)?;
        for question in Question::all_about(line) {
            for game in self.db.guarded_games(&question.variant)? {
                let positions = match game.fingerprints {
                    Some(stored) => stored,
                    None => self.sound_game(game.id)?.iter().flat_map(|game| game.session().fingerprints()).collect(),
                };
                let asker = match game.server {
                    _ if own.contains(&game.id) => Asker::Player,
                    Some(_) if game.server == caller.place.server => Asker::InItsServer,
                    _ => Asker::Stranger,
                };
                require(!question.concerns(&positions, asker), Refusal::FairPlay)?;
            }
        }
        Ok(())
    }

    /// The same for a hosted game. One that began from a chosen start may be the copy of another.
    pub(super) fn check_fair_game(&self, caller: &Caller, game: &HostedGame) -> Result<()> {
        require(!game.is_guarded(), Refusal::FairPlay)?;
        if game.terms().layout_chosen {
            self.check_fair_play(caller, game.session())
        } else {
            self.check_not_replayed(caller, game.session())
        }
    }

    /// Refuses a line that follows one of the caller's own guarded games past its opening. Other people's games do not
    /// count, since two games can go the same way by chance.
    fn check_not_replayed(&self, caller: &Caller, line: &Session) -> Result<()> {
        let mut guarded = self.sound_games(self.open_games(caller)?)?;
        guarded.retain(HostedGame::is_guarded);
        if guarded.is_empty() {
            return Ok(());
        }
        for question in Question::all_about(line) {
            for game in guarded.iter().filter(|game| game.variant().id() == question.variant.id()) {
                let positions: Vec<u64> = game.session().fingerprints().collect();
                require(!question.concerns(&positions, Asker::Stranger), Refusal::FairPlay)?;
            }
        }
        Ok(())
    }
}

/// What someone has to do with a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Asker {
    Player,
    InItsServer,
    Stranger,
}

/// The positions of a line about which the computer is asked, as one game's rules know them.
struct Question {
    variant: Variant,
    /// The last first.
    positions: Vec<u64>,
}

impl Question {
    /// By the line's own rules, and by those of every hosted game that has the same board and pieces. Advice by the
    /// rules of Katarenga would be good advice in strict Katarenga too.
    fn all_about(line: &Session) -> Vec<Self> {
        let read = |variant: &Variant, fen: &str| Session::new(variant, variant.read_fen(fen).ok()?).ok();
        let mut fens = Vec::new();
        let Ok(()) = line.retrace(|position| {
            fens.push(position.fen());
            Ok::<(), Infallible>(())
        });
        let by_rules_of = |variant: &Variant| {
            let positions = fens.iter().rev().filter_map(|fen| read(variant, fen)?.fingerprints().next());
            Self { variant: variant.clone(), positions: positions.collect() }
        };
        let is_akin = |other: &&Variant| {
            (!line.variant().is_hosted() || *other != line.variant()) && read(other, &line.fen()).is_some()
        };
        let own = Self { variant: line.variant().clone(), positions: line.fingerprints().rev().collect() };
        [own].into_iter().chain(Variant::all().iter().filter(is_akin).map(by_rules_of)).collect()
    }

    /// Past its opening, a game is known by any of its positions. In it, a stranger's game does not count, or there
    /// would always be one that barred the common openings.
    fn concerns(&self, game: &[u64], asker: Asker) -> bool {
        let rounds = match (self.variant.has_layout(), asker) {
            (true, Asker::Stranger) => LAYOUT_OPENING_ROUNDS,
            (true, _) => 0,
            (false, _) => OPENING_ROUNDS,
        };
        let (opening, later) = game.split_at(game.len().min(rounds * self.variant.seats().len()));
        let is_telling = |position: &u64| self.positions.contains(position) && !opening.contains(position);
        let reach = match asker {
            Asker::Player => usize::MAX,
            Asker::InItsServer => LOOK_AHEAD + 1,
            Asker::Stranger => 0,
        };
        // The start is every game's, even if this one has gone back to it.
        let mut asked = self.positions.iter().take(reach).enumerate().filter(|(_, it)| Some(*it) != game.first());
        let is_at_hand =
            |(back, position): (usize, &u64)| Some(position) == game.last() || (back == 0 && game.contains(position));
        later.iter().any(is_telling) || asked.any(is_at_hand)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::pgn;

    const RUY_LOPEZ: &str = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3";

    fn played(id: &str, deal: u64, moves: &str) -> Session {
        let mut session = Session::dealt(Variant::by_id(id).unwrap(), deal);
        pgn::play(&mut session, moves).unwrap();
        session
    }

    /// For one of its players, someone in its server, and a stranger.
    fn is_barred(line: &Session, game: &Session) -> [bool; 3] {
        let (questions, positions) = (Question::all_about(line), game.fingerprints().collect::<Vec<_>>());
        let question = questions.iter().find(|question| question.variant == *game.variant()).unwrap();
        [Asker::Player, Asker::InItsServer, Asker::Stranger].map(|asker| question.concerns(&positions, asker))
    }

    fn from_fen(variant: &Variant, game: &Session) -> Option<Session> {
        Session::new(variant, variant.read_fen(&game.fen()).ok()?).ok()
    }

    #[test]
    fn an_opening_is_guarded_near_its_game_and_the_rest_everywhere() {
        let chess = |moves: &str| played("chess", 0, moves);
        let (early, late) = (chess("e4 e5 Nf3"), chess(RUY_LOPEZ));
        for line in ["e4", "e4 e5 Nf3", "Nf3 e5 e4 Nc6 Bb5"] {
            assert_eq!(is_barred(&chess(line), &early), [true, true, false], "{line}");
        }
        for line in ["", "d4", "e4 c5"] {
            assert_eq!(is_barred(&chess(line), &early), [false; 3], "{line}");
        }
        assert_eq!(is_barred(&late, &early), [true, false, false]);
        assert_eq!(is_barred(&from_fen(late.variant(), &late).unwrap(), &late), [true; 3]);
        assert_eq!(is_barred(&chess(&format!("{RUY_LOPEZ} Nb8 d4")), &late), [true; 3]);
    }

    #[test]
    fn a_game_that_returns_to_the_start_bars_nothing() {
        let shuffle = played("chess", 0, "Nf3 Nf6 Nd4 Nd5 Nb5 Nb4 N5a3 N4a6 Nc4 Nc5 Ne5 Ne4 Nf3 Nf6 Ng1 Ng8");
        assert_eq!(is_barred(&played("chess", 0, "e4"), &shuffle), [false; 3]);
    }

    #[test]
    fn a_game_is_known_by_its_fen_under_any_rules_that_read_it_and_a_layout_only_by_itself() {
        for variant in Variant::all() {
            let mut game = Session::dealt(variant, 1);
            (0..3).for_each(|_| game.play(*game.legal().last().unwrap()).unwrap());
            let copy = variant.source().map(|source| Variant::reopen(source).unwrap());
            let lines = Variant::all().iter().chain(&copy).filter_map(|other| from_fen(other, &game));
            // Rules that have no castling drop the right to it, and the position is then another.
            for line in lines.filter(|line| from_fen(variant, line).is_none_or(|back| back.fen() == game.fen())) {
                assert!(is_barred(&line, &game)[1], "{variant:?} as {:?}", line.variant());
            }
        }
        let game = played("troika", 1, "");
        assert_eq!(is_barred(&game, &game), [true, true, false]);
        assert_eq!(is_barred(&played("troika", 2, ""), &game), [false; 3]);
    }
}
