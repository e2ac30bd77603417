//! One interaction, from its arrival to its answer, which is always in time.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Mutex;
use tokio::time::Instant;

use super::Bot;
use super::directory::{Sight, Viewer};
use super::letter::Letter;
use super::letters;
use super::limits::Rate;
use super::tidy::Sent;
use super::wire::{self, Answer, Ticket, WireError, code};
use crate::host::{Caller, Desk, Error, Post, Refusal, Result};
use crate::pool::PoolError;
use crate::store::{Duty, Game, MessageId};

/// After this an interaction is deferred, which leaves over a second of Discord's three for the request.
const DEFER_AFTER: Duration = Duration::from_millis(1800);
/// How long the computer may take and still share the message of the move that it answers.
const SHARE_WITHIN: Duration = Duration::from_millis(1200);
/// After this a first answer would come too late.
const GIVE_UP_AFTER: Duration = Duration::from_millis(2800);
const RETRY_AFTER: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Command,
    /// A button on a message that everyone sees.
    PublicButton(MessageId),
    /// A button on a message that only the caller sees.
    PrivateButton,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Unanswered,
    Deferred,
    Answered,
}

pub struct Exchange {
    pub bot: Arc<Bot>,
    pub caller: Caller,
    pub viewer: Viewer,
    pub source: Source,
    may_attach: bool,
    ticket: Ticket,
    arrived: Instant,
    stage: Mutex<Stage>,
}

impl Exchange {
    pub fn new(bot: Arc<Bot>, ticket: Ticket, source: Source, origin: super::arguments::Origin<'_>) -> Self {
        let (caller, viewer, may_attach) = (origin.caller(), origin.viewer(), origin.may_attach());
        Self {
            bot,
            caller,
            viewer,
            source,
            may_attach,
            ticket,
            arrived: Instant::now(),
            stage: Mutex::new(Stage::Unanswered),
        }
    }

    /// Runs a handler, if the limits allow. If it is slow the interaction is deferred, and if it fails the caller is
    /// told why. It is made only once it is let in, so that those who wait to be turned away take little memory.
    pub async fn conduct<F: Future<Output = Result<()>>>(&self, rate: Rate, handler: impl FnOnce() -> F) {
        let slot = match self.bot.limits.admit(self.caller.user, rate) {
            Ok(slot) => slot,
            Err(error) => return self.turn_away(&error).await,
        };
        let mut handler = Box::pin(handler());
        let result = match tokio::time::timeout_at(self.arrived + DEFER_AFTER, &mut handler).await {
            Ok(result) => result,
            Err(_) => tokio::join!(handler, Box::pin(self.defer(true))).0,
        };
        drop(slot);
        if let Err(error) = &result {
            Box::pin(self.tell(letters::refusal(error))).await;
        }
        self.record(result.as_ref().err());
    }

    async fn turn_away(&self, error: &Error) {
        if let Ok(_turn) =
            tokio::time::timeout_at(self.arrived + GIVE_UP_AFTER, self.bot.limits.refusals.acquire()).await
        {
            Box::pin(self.tell(letters::refusal(error))).await;
        }
        self.record(Some(error));
    }

    fn record(&self, error: Option<&Error>) {
        let verdict = match error {
            None => "done",
            Some(Error::Refused(_)) => "refused",
            Some(Error::Pool(PoolError::Busy)) => "busy",
            Some(error) => {
                tracing::error!(%error, "an interaction failed");
                "failed"
            }
        };
        metrics::counter!("oddboard_interactions_total", "result" => verdict).increment(1);
        metrics::histogram!("oddboard_interaction_seconds").record(self.arrived.elapsed());
    }

    pub async fn write<T: Send + 'static>(&self, work: impl CallerWork<T>) -> Result<T> {
        let caller = self.caller.clone();
        self.bot.host.write(move |desk| work(desk, &caller)).await
    }

    pub async fn read<T: Send + 'static>(&self, work: impl CallerWork<T>) -> Result<T> {
        let caller = self.caller.clone();
        self.bot.host.read(move |desk| work(desk, &caller)).await
    }

    pub fn is_here(&self, game: &Game) -> bool {
        game.place.channel == self.caller.place.channel
    }

    /// Whether the caller can see a channel or thread of this server.
    pub async fn sight(&self, place: crate::store::Place) -> Sight {
        if place.channel == self.caller.place.channel {
            return Sight::Seen;
        }
        self.bot.directory.sight(&self.bot.wire, &self.viewer, place).await
    }

    /// Lets through a game that the caller plays in, or whose channel they can see.
    pub async fn visible(&self, game: Game) -> Result<Game> {
        let is_visible = game.seat_of(self.caller.user).is_some() || self.sight(game.place).await == Sight::Seen;
        if is_visible { Ok(game) } else { Err(Refusal::NoSuchGame.into()) }
    }

    /// Buys time. Whether a command's answer is private is fixed from here on.
    pub async fn defer(&self, is_private: bool) {
        let mut stage = self.stage.lock().await;
        if *stage == Stage::Unanswered {
            *stage = Stage::Deferred;
            let answer =
                if self.source == Source::Command { Answer::Defer { is_private } } else { Answer::DeferUpdate };
            note(self.answer(answer).await);
        }
    }

    /// Answers so that only the caller sees it, or completes a deferred command.
    pub async fn tell(&self, letter: Letter) {
        let (letter, wire) = (self.fit(letter), &self.bot.wire);
        let mut stage = self.stage.lock().await;
        note(match (std::mem::replace(&mut *stage, Stage::Answered), self.source) {
            (Stage::Unanswered, _) => self.answer(Answer::Message { letter: &letter, is_private: true }).await,
            (Stage::Deferred, Source::Command) => wire.complete(&self.ticket, &letter).await,
            _ => wire.follow_up(&self.ticket, &letter, true).await.map(drop),
        });
    }

    /// The same, but in place of the private message whose button was pressed, if there is one.
    pub async fn show(&self, letter: Letter) {
        if self.source == Source::PrivateButton { note(self.replace(letter).await) } else { self.tell(letter).await }
    }

    /// Composes a letter off the async threads, and shows it.
    pub async fn show_composed(&self, compose: impl FnOnce() -> Letter + Send + 'static) -> Result<()> {
        self.show(self.bot.compose(compose).await?).await;
        Ok(())
    }

    /// Replaces the message whose button was pressed.
    pub async fn replace(&self, letter: Letter) -> wire::Result<()> {
        let letter = self.fit(letter);
        let mut stage = self.stage.lock().await;
        match std::mem::replace(&mut *stage, Stage::Answered) {
            Stage::Unanswered => self.answer(Answer::Update(&letter)).await,
            _ => self.bot.wire.complete(&self.ticket, &letter).await,
        }
    }

    /// Answers with a new message that everyone sees, and that can ping.
    pub async fn publish(&self, letter: Letter) -> wire::Result<Sent> {
        let (letter, wire) = (self.fit(letter), &self.bot.wire);
        let mut stage = self.stage.lock().await;
        if *stage == Stage::Unanswered && self.source != Source::PrivateButton {
            *stage = Stage::Answered;
            return match self.answer(Answer::Message { letter: &letter, is_private: false }).await {
                Ok(()) => Ok(Sent::Answer(self.ticket.clone())),
                // An answer has no nonce, so ask whether it arrived before anyone posts it again.
                Err(_) => wire.answered_with(&self.ticket).await.map(Sent::Message),
            };
        }
        drop(stage);
        let done = Letter::new("Done.");
        match self.source {
            // Until a deferred command is completed, a follow-up would only fill in its private placeholder.
            Source::Command => self.replace(done).await?,
            Source::PrivateButton => note(self.replace(done).await),
            Source::PublicButton(_) => {}
        }
        wire.follow_up(&self.ticket, &letter, false).await.map(Sent::Message)
    }

    /// Tells the channel what has just been committed. Whatever fails here, the courier delivers later.
    pub async fn announce(&self, post: Post) -> Result<()> {
        if post.duty == Duty::Thread {
            return self.announce_in_thread(post).await;
        }
        if !self.is_here(&post.game) {
            self.show(letters::elsewhere(&post.game)).await;
            return Ok(());
        }
        let post = self.bot.await_computer(post, self.arrived + SHARE_WITHIN).await;
        let Ok((post, letter)) = self.bot.compose_post(post).await else {
            self.show(Letter::new("That is saved. I'm busy, so the board will follow in a moment.")).await;
            return Ok(());
        };
        let sent = self.publish(letter).await;
        self.conclude(post, sent).await;
        Ok(())
    }

    /// The same for a press on a lobby, which changes in place unless the game begins.
    pub async fn amend(&self, post: Post) -> Result<()> {
        let (Source::PublicButton(lobby), Duty::Lobby { .. } | Duty::Closed(_)) = (self.source, post.duty) else {
            return self.announce(post).await;
        };
        let sent = self.replace(letters::post(&post, self.bot.host.time().now())).await;
        self.conclude(post, sent.map(|()| Sent::Message(lobby))).await;
        Ok(())
    }

    async fn conclude(&self, post: Post, sent: wire::Result<Sent>) {
        match sent {
            Ok(sent) => self.bot.delivered(post, sent).await,
            Err(error) => tracing::warn!(%error, game = %post.game.id, "an answer failed, and is left to the courier"),
        }
    }

    async fn announce_in_thread(&self, post: Post) -> Result<()> {
        match self.bot.open_thread(post).await? {
            Ok(post) => {
                self.show(letters::elsewhere(&post.game)).await;
                self.bot.deliver(self.bot.await_computer(post, Instant::now() + SHARE_WITHIN).await).await
            }
            Err(error) => {
                self.show(letters::no_thread(&error)).await;
                Ok(())
            }
        }
    }

    /// Takes the buttons off the public message that was pressed, when there is time.
    pub fn retire_pressed(&self) {
        if let (Source::PublicButton(message), Some(channel)) = (self.source, self.caller.place.channel) {
            self.bot.tidy.strip(channel, message);
        }
    }

    /// Tries twice. Discord takes one answer only, so nothing can be posted twice.
    async fn answer(&self, answer: Answer<'_>) -> wire::Result<()> {
        match self.bot.wire.answer(&self.ticket, answer).await {
            Err(WireError::Unsure(_)) if self.arrived.elapsed() < DEFER_AFTER + 2 * RETRY_AFTER => {
                tokio::time::sleep(RETRY_AFTER).await;
                let again = self.bot.wire.answer(&self.ticket, answer).await;
                again.or_else(|error| if error.code() == Some(code::ALREADY_ANSWERED) { Ok(()) } else { Err(error) })
            }
            settled => settled,
        }
    }

    fn fit(&self, letter: Letter) -> Letter {
        if self.may_attach { letter } else { letter.without_file() }
    }
}

/// A use case that is run for the caller.
pub trait CallerWork<T>: FnOnce(&mut Desk<'_>, &Caller) -> Result<T> + Send + 'static {}

impl<T, F: FnOnce(&mut Desk<'_>, &Caller) -> Result<T> + Send + 'static> CallerWork<T> for F {}

/// For an answer that nothing depends on, and that nobody can be told has failed.
pub fn note<T>(result: wire::Result<T>) {
    if let Err(error) = result {
        tracing::warn!(%error, "an answer could not be sent");
    }
}
