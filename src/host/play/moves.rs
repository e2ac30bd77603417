//! What the players of a live game can do.

use super::view::GameView;
use crate::engine::notation::{Case, Misread, MoveReader};
use crate::engine::{Move, Seat};
use crate::game::{self, Command, Consequence, Event, GameId, HostedGame, MessageId, Offer, OfferId, OfferKind, State};
use crate::host::people::end_vacation;
use crate::host::{Caller, Change, MAX_LEGAL_MOVES, Query, Refusal, Result, Target, Transaction, require};
use crate::host::{Host, Receipt};
use crate::store::{JobKey, JobKind};

impl Query<'_> {
    /// This channel's game, if the caller asks to see it but it is not theirs to bring up again in public.
    pub fn game_to_watch(&self, caller: &Caller) -> Result<Option<GameView>> {
        let is_watched =
            |game: &HostedGame| matches!(game.state(), State::Live | State::Over) && !game.waits_for(caller.user);
        Some(self.game_here(caller)?).filter(is_watched).map(|game| self.view(caller, game)).transpose()
    }
}

impl Transaction<'_> {
    /// Plays the move that the caller typed, or that their button names.
    pub fn play(&mut self, caller: &Caller, target: Target, text: &str, read: MoveReader) -> Result<Change> {
        // Both change the game as it is loaded. A refusal undoes them with the rest of the transaction.
        let player = self.enrol(caller)?;
        end_vacation(self, player)?;
        let (game, seat) = self.own_turn(caller, self.game_to_move_in(caller, target, Some(text))?)?;
        let mv = read_move(&game, text, read)?;
        self.apply(game, Command::Play { seat, mv })
    }

    /// Notes the piece that the caller has picked up, which under touch-move they must then play.
    pub fn touch(&mut self, caller: &Caller, target: Target, cell: &str) -> Result<HostedGame> {
        let (game, seat) = self.own_turn(caller, target)?;
        let cell = game.session().board().named(cell).ok_or(Refusal::Unrecognised)?;
        Ok(self.apply(game, Command::Touch { seat, cell })?.game)
    }

    pub(super) fn offer(&mut self, caller: &Caller, target: Target, kind: OfferKind) -> Result<Change> {
        let id = self.db.next_offer_id()?;
        self.act(caller, target, |seat| Command::Offer { seat, kind, id })
    }

    /// The computer has accepted a draw on this board, which must still be the current one.
    pub(super) fn draw_with_computer(&mut self, caller: &Caller, board: Target) -> Result<Change> {
        self.act(caller, board, |seat| Command::DrawWithComputer { seat })
    }

    pub fn answer(&mut self, caller: &Caller, offer: OfferId, accepts: bool) -> Result<Change> {
        let id = self.db.game_of_offer(offer)?.ok_or(game::Refusal::OfferLapsed)?;
        self.answer_in(caller, id, offer, accepts)
    }

    /// The same for an offer that must be of this game.
    pub fn answer_in(&mut self, caller: &Caller, id: GameId, offer: OfferId, accepts: bool) -> Result<Change> {
        self.act(caller, Target::Game(id), |seat| Command::Answer { seat, offer, accepts })
    }

    pub fn give_time(&mut self, caller: &Caller, id: GameId) -> Result<Change> {
        self.act(caller, Target::Game(id), |seat| Command::GiveTime { seat })
    }

    pub fn resign(&mut self, caller: &Caller, id: GameId, told: Consequence) -> Result<Change> {
        self.act(caller, Target::Game(id), |seat| Command::Resign { seat, told })
    }

    pub fn claim_idle_game(&mut self, caller: &Caller, target: Target) -> Result<Change> {
        self.act(caller, target, |seat| Command::Claim { seat })
    }

    fn act(&mut self, caller: &Caller, target: Target, command: impl FnOnce(Seat) -> Command) -> Result<Change> {
        let (game, seat) = self.own_game(caller, target)?;
        self.apply(game, command(seat))
    }

    /// Shows a game again, and takes it up if it was put aside.
    pub fn show_again(&mut self, caller: &Caller, target: Target) -> Result<Change> {
        let game = match target {
            Target::Here => self.game_here(caller)?,
            _ => self.own_game(caller, target)?.0,
        };
        match game.state() {
            State::Aside if game.seat_of(caller.user).is_some() => self.apply(game, Command::MoveTo(caller.place)),
            State::Aside => Err(game::Refusal::PutAside.into()),
            State::Aborted => Err(Refusal::NoGameHere.into()),
            State::Lobby | State::Live | State::Over => self.show(game),
        }
    }

    /// Lets a player end a game of theirs that cannot be loaded, as in direct messages nobody else could.
    pub fn call_off_damaged(&mut self, caller: &Caller, id: GameId) -> Result<()> {
        let game = self.outline_in_server(caller, id)?;
        let is_theirs = self.known(caller)?.is_some_and(|player| game.players.contains(&player.id));
        require(is_theirs && !game.has_ended && self.sound_game(id)?.is_none(), Refusal::NotYourDamagedGame)?;
        self.discard(&game)
    }
}

impl Host {
    /// Notes the message that a job has made of an offer. It loses its buttons however the offer ends.
    pub async fn note_offer_message(&self, receipt: &Receipt, offer: Offer, message: MessageId) -> Result<()> {
        let (subject, Offer { id, seat, kind, .. }) = (receipt.lease.key().subject, offer);
        self.write_lazily(move |tx| {
            tx.db.add_offer_message(subject, Event::Offered { seat, kind }, message, tx.now)?;
            let noted = tx.rows_of(JobKey { subject, kind: JobKind::OfferMessage })?.pop();
            match noted {
                Some(row) if tx.db.game_of_offer(id)?.is_none() => tx.remove_buttons(row.id, None),
                _ => Ok(()),
            }
        })
        .await
    }
}

/// Touch-move may leave only one of several moves that fit.
fn read_move(game: &HostedGame, text: &str, read: MoveReader) -> Result<Move, Refusal> {
    let (session, allowed) = (game.session(), game.allowed_moves());
    // In a game that has grown past the limit, matching free text would hold up everyone's moves.
    if session.legal().len() > MAX_LEGAL_MOVES {
        return session.legal_move(text).ok_or(Refusal::TooManyLegalMoves(MAX_LEGAL_MOVES));
    }
    let why: Misread = match read.read(session, text, Case::Unreliable) {
        Ok(mv) => return Ok(mv),
        Err(why) => why,
    };
    let choices: Vec<Move> = why.choices().iter().copied().filter(|mv| allowed.contains(mv)).collect();
    match (&choices[..], why.choices()) {
        // If it leaves none, the game refuses any of them and says why.
        (&[mv], _) | ([], &[mv, ..]) => Ok(mv),
        _ => Err(Refusal::Misread {
            session: Box::new(session.clone()),
            why,
            choices,
            game: game.id(),
            serial: game.serial(),
        }),
    }
}
