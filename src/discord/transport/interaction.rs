//! One interaction, from its arrival to its answer, which is always in time.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use tokio::sync::Mutex;
use tokio::time::Instant;

use super::arguments::Invocation;
use super::client::{self, Answer, ClientError, Sent, Token, code};
use super::directory::Viewer;
use super::message::Message;
use crate::discord::Bot;
use crate::discord::common::parts::will_follow;
use crate::discord::common::refusals::refusal;
use crate::engine::Variant;
use crate::game::{HostedGame, MessageId, Place};
use crate::host::{Caller, Error, Languages, Limit, Obstacle, Query, Refusal, Result, Sight, Transaction, Viewpoint};
use crate::language::Language;
use crate::pool::{PoolError, Slot};
use crate::text::english_title;

/// After this an interaction is deferred, which leaves over a second of Discord's three for the request.
const DEFER_AFTER: Duration = Duration::from_millis(1800);
/// After this a first answer would come too late.
const GIVE_UP_AFTER: Duration = Duration::from_millis(2800);
const RETRY_AFTER: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    Command,
    /// A button on a message that everyone sees.
    PublicButton(MessageId),
    /// A button on a message that only the caller sees.
    PrivateButton,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Unanswered,
    Deferred,
    /// A public button is being answered with a private message, which later answers replace.
    Placeholder,
    Answered,
}

pub struct Interaction {
    pub bot: Arc<Bot>,
    pub caller: Caller,
    pub arrived: Instant,
    languages: OnceLock<Languages>,
    viewer: Viewer,
    trigger: Trigger,
    may_attach: bool,
    may_post: bool,
    stays_open: AtomicBool,
    token: Token,
    phase: Mutex<Phase>,
    /// Its share of the work that is let in. It is given up as the answer leaves, so a slow Discord holds up nobody.
    slot: parking_lot::Mutex<Option<[Slot; 2]>>,
}

impl Viewpoint for Interaction {
    fn caller(&self) -> &Caller {
        &self.caller
    }

    async fn sight_of(&self, place: Place) -> Sight {
        self.bot.directory.sight(&self.bot.client, &self.viewer, place).await
    }
}

impl Interaction {
    pub fn new(bot: Arc<Bot>, token: Token, trigger: Trigger, invocation: Invocation<'_>) -> Self {
        Self {
            caller: invocation.caller(&bot.directory),
            bot,
            arrived: Instant::now(),
            languages: OnceLock::new(),
            viewer: invocation.viewer(),
            trigger,
            may_attach: invocation.may_attach(),
            may_post: invocation.may_post(),
            stays_open: false.into(),
            token,
            phase: Mutex::new(Phase::Unanswered),
            slot: None.into(),
        }
    }

    /// Runs a handler, if the limits allow. If it is slow the interaction is deferred, and if it fails the caller is
    /// told why. It is made only once it is let in, so that those who wait to be turned away take little memory.
    pub async fn handle<F: Future<Output = Result<()>>>(&self, limit: Limit, handler: impl FnOnce() -> F) {
        match self.admit(limit) {
            Ok(slot) => *self.slot.lock() = Some(slot),
            Err(error) => return self.turn_away(&error).await,
        }
        let mut handler = Box::pin(async {
            self.look_up_languages().await;
            handler().await
        });
        let result = match tokio::time::timeout_at(self.arrived + DEFER_AFTER, &mut handler).await {
            Ok(result) => result,
            Err(_) => tokio::join!(handler, Box::pin(self.defer(true))).0,
        };
        self.free_slot();
        if let Err(error) = &result {
            Box::pin(self.tell(refusal(self.language(), error))).await;
        }
        self.count(result.as_ref().err());
    }

    /// One of the caller's slots, and one of the bot's.
    pub fn admit(&self, limit: Limit) -> Result<[Slot; 2]> {
        let own = self.bot.host.admit(&self.caller, limit)?;
        Ok([own, Arc::clone(&self.bot.at_work).try_acquire_owned().map_err(|_| PoolError::Busy)?])
    }

    pub fn charge(&self, limit: Limit) -> Result<()> {
        self.bot.host.charge(&self.caller, limit)
    }

    /// If the database cannot say, the client's language serves.
    pub async fn look_up_languages(&self) {
        if let Ok(found) = self.read(|query, caller| query.languages(caller)).await {
            self.languages.get_or_init(|| found);
        }
    }

    /// Of what the caller alone sees.
    pub fn language(&self) -> Language {
        self.languages.get().map(|known| known.private).or(self.caller.client_language).unwrap_or_default()
    }

    /// Of what everyone in the channel sees.
    pub fn public_language(&self) -> Language {
        self.languages.get().copied().unwrap_or_default().public
    }

    fn free_slot(&self) {
        self.slot.lock().take();
    }

    async fn turn_away(&self, error: &Error) {
        if let Ok(_turn) = tokio::time::timeout_at(self.arrived + GIVE_UP_AFTER, self.bot.turning_away.acquire()).await
        {
            Box::pin(self.tell(refusal(self.language(), error))).await;
        }
        self.count(Some(error));
    }

    fn count(&self, error: Option<&Error>) {
        let result = match error {
            None => "done",
            Some(Error::Refused(_)) => "refused",
            Some(Error::Pool(PoolError::Busy)) => "busy",
            Some(error) => {
                tracing::error!(%error, "an interaction failed");
                "failed"
            }
        };
        metrics::counter!("oddboard_interactions_total", "result" => result).increment(1);
        metrics::histogram!("oddboard_interaction_seconds").record(self.arrived.elapsed());
    }

    pub async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Transaction<'_>, &Caller) -> Result<T> + Clone + Send + 'static,
    ) -> Result<T> {
        self.bot.host.write_for(&self.caller, work).await
    }

    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Query<'_>, &Caller) -> Result<T> + Clone + Send + 'static,
    ) -> Result<T> {
        self.bot.host.read_for(&self.caller, work).await
    }

    /// The game that an option or a button names. A title may be typed in any language.
    pub async fn variant(&self, name: String) -> Result<Variant> {
        self.read(move |query, caller| variant_named(query, caller, &name)).await
    }

    pub async fn optional_variant(&self, name: Option<String>) -> Result<Option<Variant>> {
        match name {
            Some(name) => self.variant(name).await.map(Some),
            None => Ok(None),
        }
    }

    pub fn is_here(&self, game: &HostedGame) -> bool {
        if game.place().is_anywhere() {
            return self.caller.place.is_direct() && game.seat_of(self.caller.user).is_some();
        }
        game.place().channel() == self.caller.place.channel()
    }

    /// Refuses in a private thread that the bot has not joined: commands work there, but a reminder would not.
    pub async fn check_joined(&self) -> Result<()> {
        let Some(thread) = self.caller.place.channel().filter(|_| self.caller.place.is_private()) else {
            return Ok(());
        };
        match self.bot.client.channel(thread).await {
            Err(error) if error.code() == Some(code::NO_ACCESS) => {
                Err(Refusal::CannotHost(Obstacle::NotInThread).into())
            }
            _ => Ok(()),
        }
    }

    pub fn pressed_in_public(&self) -> bool {
        matches!(self.trigger, Trigger::PublicButton(_))
    }

    pub fn pressed_in_private(&self) -> bool {
        self.trigger == Trigger::PrivateButton
    }

    /// Buys time. Whether a command's answer is private is fixed from here on.
    pub async fn defer(&self, is_private: bool) {
        let mut phase = self.phase.lock().await;
        if *phase == Phase::Unanswered {
            *phase = Phase::Deferred;
            let answer =
                if self.trigger == Trigger::Command { Answer::Defer { is_private } } else { Answer::DeferUpdate };
            log_failure(self.answer(answer).await);
        }
    }

    /// Lets a public button's private answer be shown again and again in one place, as a private button's can.
    pub async fn begin_private_answer(&self) {
        let mut phase = self.phase.lock().await;
        if *phase == Phase::Unanswered && self.pressed_in_public() {
            *phase = Phase::Placeholder;
            log_failure(self.answer(Answer::Defer { is_private: true }).await);
        }
    }

    /// Answers so that only the caller sees it, or completes a deferred command.
    pub async fn tell(&self, message: Message) {
        let (message, client) = (self.fit(message), &self.bot.client);
        let mut phase = self.phase.lock().await;
        log_failure(match (self.begin_answer(&mut phase), self.trigger) {
            (Phase::Unanswered, _) => self.answer(Answer::Message { message: &message, is_private: true }).await,
            (Phase::Deferred, Trigger::Command) | (Phase::Placeholder, _) => {
                client.complete(&self.token, &message).await
            }
            _ => client.follow_up(&self.token, &message, true).await.map(drop),
        });
    }

    /// The same, but in place of the private message whose button was pressed, if there is one.
    pub async fn show(&self, message: Message) {
        if self.trigger == Trigger::PrivateButton {
            log_failure(self.replace(message).await)
        } else {
            self.tell(message).await
        }
    }

    /// The same, as a handler's last step.
    pub async fn reply(&self, message: Message) -> Result<()> {
        self.show(message).await;
        Ok(())
    }

    pub async fn show_words(&self, text: String) -> Result<()> {
        self.reply(Message::new(text)).await
    }

    /// Works something out in the caller's language, behind nobody's work but their own.
    pub async fn compose<T: Send + 'static>(&self, compose: impl FnOnce(Language) -> T + Send + 'static) -> Result<T> {
        let language = self.language();
        self.bot.host.work(self.caller.owner(), move || compose(language)).await
    }

    pub async fn show_composed(&self, compose: impl FnOnce(Language) -> Message + Send + 'static) -> Result<()> {
        self.reply(self.compose(compose).await?).await
    }

    /// Replaces the message whose button was pressed, or a deferred command's placeholder.
    pub async fn replace(&self, message: Message) -> client::Result<Sent> {
        let message = self.fit(message);
        let mut phase = self.phase.lock().await;
        match self.begin_answer(&mut phase) {
            Phase::Unanswered => self.answer(Answer::Update(&message)).await?,
            _ => self.bot.client.complete(&self.token, &message).await?,
        }
        Ok(match self.trigger {
            Trigger::PublicButton(pressed) => Sent::Message(pressed),
            _ => Sent::Answer(self.token.clone()),
        })
    }

    /// Answers with a new message that everyone sees, and that can ping. `nonce` is as for [`client::Client::post`].
    pub async fn publish(&self, message: Message, nonce: &str) -> client::Result<Sent> {
        let (message, client) = (self.fit(message), &self.bot.client);
        let mut phase = self.phase.lock().await;
        if *phase == Phase::Unanswered && self.trigger != Trigger::PrivateButton {
            *phase = Phase::Answered;
            return match self.answer(Answer::Message { message: &message, is_private: false }).await {
                Ok(()) => Ok(Sent::Answer(self.token.clone())),
                // An answer has no nonce, so ask whether it arrived before anyone posts it again.
                Err(error) => client.answered_with(&self.token).await.map(Sent::Message).map_err(|_| error),
            };
        }
        drop(phase);
        if self.pressed_in_public() {
            return client.follow_up(&self.token, &message, false).await.map(Sent::Message);
        }
        let sent = self.publish_from_private(message, nonce).await;
        if !self.stays_open.load(Ordering::Relaxed) {
            *self.phase.lock().await = Phase::Answered;
            log_failure(client.dismiss(&self.token).await);
        }
        sent.map(Sent::Message)
    }

    /// Others would see a follow-up as the reply to a private message that they cannot load, so it is the last resort.
    async fn publish_from_private(&self, message: Message, nonce: &str) -> client::Result<MessageId> {
        let client = &self.bot.client;
        if let (Some(channel), true) = (self.caller.place.channel(), self.may_post) {
            let acknowledged = async {
                self.defer(true).await;
                self.free_slot();
            };
            // Permissions do not tell all: the bot may not be in this private thread.
            match tokio::join!(client.post(channel, message.clone(), nonce), acknowledged).0 {
                Err(error @ (ClientError::Refused { .. } | ClientError::RateLimited(_))) => {
                    tracing::warn!(%error, "a message could not be posted, and is sent as a follow-up");
                }
                posted => return posted,
            }
        }
        self.defer(true).await;
        self.free_slot();
        if self.trigger == Trigger::Command {
            // Until a deferred command is completed, a follow-up would only fill in its private placeholder.
            client.complete(&self.token, &will_follow(self.language())).await?;
        }
        client.follow_up(&self.token, &message, false).await
    }

    /// Keeps the private message whose button was pressed, to be replaced later, if there is one. Otherwise it is
    /// deleted once something is published.
    pub fn keep_open(&self) {
        self.stays_open.store(self.pressed_in_private(), Ordering::Relaxed);
    }

    /// The same for a message that no job stands behind.
    pub async fn publish_once(&self, message: Message) {
        log_failure(self.publish(message, &self.token.id.to_string()).await);
    }

    /// Returns the phase that it was in.
    fn begin_answer(&self, phase: &mut Phase) -> Phase {
        if *phase != Phase::Unanswered {
            self.free_slot();
        }
        if *phase == Phase::Placeholder { *phase } else { std::mem::replace(phase, Phase::Answered) }
    }

    /// Tries twice. Discord takes one answer only, so nothing can be posted twice.
    async fn answer(&self, answer: Answer<'_>) -> client::Result<()> {
        // A deferral's work goes on. Any other answer keeps its slot while it waits for a connection, and no longer.
        let is_final = matches!(answer, Answer::Message { .. } | Answer::Update(_));
        let send = || self.bot.client.answer(&self.token, answer, move || drop(self.slot.lock().take_if(|_| is_final)));
        match send().await {
            Err(ClientError::Unsure(_)) if self.arrived.elapsed() < DEFER_AFTER + 2 * RETRY_AFTER => {
                tokio::time::sleep(RETRY_AFTER).await;
                send()
                    .await
                    .or_else(|error| if error.code() == Some(code::ALREADY_ANSWERED) { Ok(()) } else { Err(error) })
            }
            settled => settled,
        }
    }

    fn fit(&self, message: Message) -> Message {
        let message = message.written_in(self.language()).within_upload_limit();
        if self.may_attach { message } else { message.without_file() }
    }
}

/// A translated title counts last, so that it cannot hide a server's own game.
pub fn variant_named(query: &Query<'_>, caller: &Caller, name: &str) -> Result<Variant> {
    match query.variant(caller, name) {
        Err(Error::Refused(Refusal::NoSuchVariant)) => {
            query.variant(caller, english_title(name).ok_or(Refusal::NoSuchVariant)?)
        }
        found => found,
    }
}

/// For a request that nothing depends on, and that nobody can be told has failed.
pub fn log_failure<T>(result: client::Result<T>) {
    if let Err(error) = result {
        tracing::warn!(%error, "an answer could not be sent");
    }
}
