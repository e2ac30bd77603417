//! Leaving a game, and ending one.

use super::refusal::require;
use super::{Caller, Desk, Post, Refusal, Result, Target};
use crate::computer::Level;
use crate::rules::{Outcome, Reason, Seat};
use crate::store::{Closing, Duty, Game, News, State, Subject};

impl Desk<'_> {
    /// Resigns, in turn or out of it. Before one's first move it aborts the game.
    pub fn resign(&mut self, caller: &Caller, target: Target) -> Result<Post> {
        let (game, seat) = self.own_game(caller, target)?;
        self.leave(game, seat, Reason::Resignation)
    }

    /// Ends the turn of a rival who has let a game with no clock lie for too long.
    pub fn claim_idle_game(&mut self, caller: &Caller, target: Target) -> Result<Post> {
        let (game, seat) = self.own_game(caller, target)?;
        require(game.claimable_at().is_some_and(|at| at <= self.now), Refusal::CannotClaim)?;
        let idler = game.to_move().filter(|&mover| mover != seat).ok_or(Refusal::CannotClaim)?;
        self.leave(game, idler, Reason::Abandonment)
    }

    /// Takes a person out of a live game. It ends, unless two people remain to finish it with the computer.
    pub(super) fn leave(&mut self, mut game: Game, seat: Seat, reason: Reason) -> Result<Post> {
        let rivals: Vec<Seat> = game.people_in_play().into_iter().filter(|&other| other != seat).collect();
        // In a tournament a game that never began is a forfeit.
        if game.tournament.is_none() && !game.session.has_moved(seat) {
            return self.close(game, Closing::Unbegun { seat: seat.index() });
        }
        game.terms.rated &= rivals.len() < 2 || everyone_has_moved(&game);
        let index = seat.index();
        let news =
            if reason == Reason::Resignation { News::Resigned { seat: index } } else { News::TimedOut { seat: index } };
        let (since, was_on_move) = (game.session.plies().len(), game.to_move() == Some(seat));
        // Whoever was mated first stays last.
        if game.session.position().fallen().is_none() {
            game.chair_mut(seat).departure = Some(game.departures().0.len() as u8);
        }
        let outcome = match rivals[..] {
            [] => game.session.conceded(seat, reason),
            [winner] => game.session.awarded(winner, reason),
            _ => {
                game.chair_mut(seat).level = Some(Level::MODEST);
                self.db.lapse_offers(game.id, |_| true)?;
                return if was_on_move { self.next_turn(game, since, news) } else { self.proceed(game, since, news) };
            }
        };
        self.finish(game, outcome, since, news)
    }

    /// Ends a game with a result. Its ratings, and its tournament's next round, share the transaction.
    pub(super) fn finish(&mut self, mut game: Game, outcome: Outcome, since: usize, news: News) -> Result<Post> {
        game.session.conclude(game.departures().rank(outcome));
        self.end(&mut game, State::Over)?;
        if game.terms.rated && everyone_has_moved(&game) {
            self.rate(&mut game)?;
        }
        let post = self.post_board(game, since, news)?;
        let results = self.db.server(post.game.place.server)?.results_channel;
        if results.is_some() && results != post.game.place.channel && !post.game.session.plies().is_empty() {
            self.owe(Subject::Game(post.game.id), Duty::Result)?;
        }
        self.advance_tournament(post.game.tournament)?;
        Ok(post)
    }

    /// Ends a lobby or a game with no result, and frees its channel.
    pub(super) fn close(&mut self, mut game: Game, why: Closing) -> Result<Post> {
        self.end(&mut game, State::Aborted)?;
        self.advance_tournament(game.tournament)?;
        self.post(game, Duty::Closed(why))
    }

    fn end(&self, game: &mut Game, state: State) -> Result<()> {
        // Its channel may be gone, or another game's by now.
        if game.state == State::Aside {
            game.place.parent = game.place.root();
            game.place.channel = None;
        }
        (game.state, game.ended_at, game.deadline, game.touched) = (state, Some(self.now), None, None);
        game.serial += 1;
        self.db.lapse_offers(game.id, |_| true)?;
        Ok(self.db.save_game(game)?)
    }
}

fn everyone_has_moved(game: &Game) -> bool {
    game.variant().seats().all(|seat| game.session.has_moved(seat))
}
