//! Moves, and the turn that follows each.

use super::refusal::require;
use super::{Caller, Desk, Post, Refusal, Result, Target};
use crate::notation::{Case, Misread, Reader};
use crate::rules::{Move, Outcome, Reason};
use crate::session::clock::{DAY, Seconds};
use crate::store::{Duty, Game, News, OfferKind, State, Subject};

/// How long a first move is waited for in a game with no clock.
const FIRST_MOVE_WAIT: Seconds = 3 * DAY;

impl Desk<'_> {
    /// Plays the move that the caller typed, or that their button names.
    pub fn play(&mut self, caller: &Caller, target: Target, text: &str, read: Reader) -> Result<Post> {
        let mut game = self.own_turn(caller, target)?;
        let mv = read_move(&game, text, read)?;
        let mut player = self.enrol(caller)?;
        self.end_vacation(&mut player)?;
        let (since, seat) = (game.session.plies().len(), game.session.preview(mv).seat);
        let chair = game.chair_mut(seat);
        (chair.player, chair.offers) = (Some(player), 0);
        self.db.lapse_offers(game.id, |offer| !offer.is_agreed_by(seat))?;
        self.make_move(&mut game, mv)?;
        self.next_turn(game, since, News::Moved)
    }

    pub(super) fn make_move(&self, game: &mut Game, mv: Move) -> Result<()> {
        game.session.play(mv).map_err(|_| Refusal::Unrecognised)?;
        Ok(self.db.lapse_offers(game.id, |offer| offer.kind == OfferKind::Undo)?)
    }

    /// Notes the piece that the caller has picked up, which under touch-move they must then play.
    pub fn touch(&mut self, caller: &Caller, target: Target, cell: &str) -> Result<Game> {
        let mut game = self.own_turn(caller, target)?;
        let can_move = |&cell: &_| game.session.legal().iter().any(|mv| mv.origin() == Some(cell));
        let cell = game.session.board().named(cell).filter(can_move).ok_or(Refusal::Unrecognised)?;
        match game.touched {
            Some(touched) => require(touched == cell, Refusal::Touched(game.session.board().label(touched)))?,
            None if game.terms.touch => {
                game.touched = Some(cell);
                self.db.save_game(&game)?;
            }
            None => {}
        }
        Ok(game)
    }

    /// Starts the next turn, or ends the game if it is decided.
    pub(super) fn next_turn(&mut self, mut game: Game, since: usize, news: News) -> Result<Post> {
        game.touched = None;
        self.restart_clock(&mut game);
        self.proceed(game, since, news)
    }

    pub(super) fn restart_clock(&self, game: &mut Game) {
        let is_first_move = game.to_move().is_some_and(|seat| !game.session.has_moved(seat));
        let allowed = game.terms.clock.per_move().or(is_first_move.then_some(FIRST_MOVE_WAIT));
        game.deadline = allowed.filter(|_| game.mover().is_some()).map(|allowed| self.now + allowed);
        (game.turn_at, game.reminded) = (self.now, false);
    }

    /// Stores a game that has changed, with the board and the computer's move that are now owed.
    pub(super) fn proceed(&mut self, mut game: Game, since: usize, news: News) -> Result<Post> {
        if let Some(outcome) = game.session.outcome().cloned().or_else(|| deserted(&game)) {
            return self.finish(game, outcome, since, news);
        }
        game.serial += 1;
        self.db.save_game(&game)?;
        let mut post = self.post_board(game, since, news)?;
        if post.game.computer_to_move().is_some() && post.game.place.channel.is_some() {
            post.thought = self.owe(Subject::Game(post.game.id), Duty::Think { serial: post.game.serial })?;
        }
        Ok(post)
    }

    /// Shows a game again, and takes it up if it was put aside.
    pub fn show_again(&mut self, caller: &Caller, target: Target) -> Result<Post> {
        let game = match target {
            Target::Here => self.game_here(caller)?,
            _ => self.own_game(caller, target)?.0,
        };
        let since = game.session.plies().len().saturating_sub(1);
        match game.state {
            State::Lobby => Ok(Post::unowed(game, Duty::Lobby { call: None })),
            State::Aside if game.seat_of(caller.user).is_some() => self.resume(game, caller.place),
            State::Aside => Err(Refusal::PutAside.into()),
            State::Aborted => Err(Refusal::NoGameHere.into()),
            State::Live | State::Over => self.post_board(game, since, News::Unchanged),
        }
    }

    /// The game in which the caller may have a hint. It no longer counts as a level beaten.
    pub fn take_hint(&self, caller: &Caller) -> Result<Game> {
        let mut game = self.own_turn(caller, Target::Here)?;
        require(!game.terms.rated && game.tournament.is_none(), Refusal::NoHints)?;
        if let Some(touched) = game.touched {
            return Err(Refusal::Touched(game.session.board().label(touched)).into());
        }
        game.assisted = true;
        self.db.save_game(&game)?;
        Ok(game)
    }
}

/// The end of a game of three in which a mate has left no two people to play each other.
fn deserted(game: &Game) -> Option<Outcome> {
    match game.people_in_play()[..] {
        // Nobody would watch two computers play on.
        [] => Some(game.session.drawn(Reason::Checkmate)),
        [survivor] if !game.departures().0.is_empty() => Some(game.session.awarded(survivor, Reason::Checkmate)),
        _ => None,
    }
}

fn read_move(game: &Game, text: &str, read: Reader) -> Result<Move, Refusal> {
    let (session, allowed) = (&game.session, game.allowed_moves());
    let why = read(session, text, Case::Unreliable).map_or_else(|why| why, |mv| Misread::Ambiguous(vec![mv]));
    let choices: Vec<Move> = why.choices().iter().copied().filter(|mv| allowed.contains(mv)).collect();
    match (&choices[..], game.touched) {
        (&[mv], _) => Ok(mv),
        ([], Some(touched)) if !why.choices().is_empty() => Err(Refusal::Touched(session.board().label(touched))),
        _ => Err(Refusal::Misread {
            session: Box::new(session.clone()),
            why,
            choices,
            game: game.id,
            serial: game.serial,
        }),
    }
}
