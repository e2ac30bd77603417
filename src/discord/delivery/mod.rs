//! Does the host's jobs in Discord. A message takes one path, whether it answers an interaction or comes from the outbox.

mod club;

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use tokio::time::Instant;

use super::common::parts::will_follow;
use super::play::{self, keeps_quiet, offering_link};
use super::transport::client::{self, ClientError, NewThread, Sent, code};
use super::transport::interaction::{Interaction, log_failure};
use super::transport::message::Message;
use super::{Bot, tournaments};
use crate::game::{ChannelId, HostedGame, MessageId, OfferKind, Reminders, Settings, State, UserId};
use crate::host::{
    Announcement, Change, DirectMessage, Error, Failure, Job, Receipt, Recipient, Refusal, Result, Task, Topic,
};
use crate::language::Language;
use crate::text;

/// How a message gets to its channel.
#[derive(Clone, Copy)]
enum Via<'a> {
    /// As the bot's own post.
    Post,
    /// As the answer to an interaction there.
    Answer(&'a Interaction),
    /// In place of the message whose button was pressed.
    Edit(&'a Interaction),
}

impl Interaction {
    /// Tells the game's channel what has just been committed. Whatever fails here, the outbox delivers later.
    pub async fn announce(&self, change: Change) -> Result<()> {
        self.announcing(change, Via::Answer(self)).await
    }

    /// The same for a press on a lobby or an offer, which changes in place unless a board takes over from it.
    pub async fn amend(&self, change: Change) -> Result<()> {
        self.announcing(change, Via::Edit(self)).await
    }

    /// Boxed, since dozens of handlers would each hold a copy of this large future.
    fn announcing<'a>(&'a self, change: Change, via: Via<'a>) -> BoxFuture<'a, Result<()>> {
        Box::pin(self.announce_via(change, via))
    }

    async fn announce_via(&self, change: Change, via: Via<'_>) -> Result<()> {
        if change.game.place().is_anywhere() && !self.is_here(&change.game) {
            // The players' own copies are left to the outbox.
            let game = change.game.clone();
            drop(change);
            return self.show_privately(game).await;
        }
        let needs_thread = !change.game.place().exists() && !change.game.has_ended();
        if !self.is_here(&change.game) && !needs_thread {
            let pointer = play::elsewhere(self.language(), &change.game);
            drop(change);
            return self.reply(pointer).await;
        }
        let done = match self.bot.host.take_up(change, self.arrived).await {
            Some(job) => self.bot.do_job(job, via).await.is_ok(),
            None => false,
        };
        if !done {
            self.show(will_follow(self.language())).await;
        }
        Ok(())
    }

    /// Shows a game to the caller alone, as they have chosen to see it.
    pub async fn show_privately(&self, game: HostedGame) -> Result<()> {
        let (view, bot) = (self.read(|query, caller| query.view(caller, game)).await?, Arc::clone(&self.bot));
        self.show_composed(move |language| offering_link(&bot, language, play::from_afar(language, &view), &view.game))
            .await
    }

    /// Does a job that the caller has brought about, with their interaction's answer.
    pub async fn answer_with(&self, job: Job) -> Result<()> {
        self.bot.do_job(job, Via::Answer(self)).await
    }

    /// The same in place of the message whose button was pressed.
    pub async fn amend_with(&self, job: Job) -> Result<()> {
        self.bot.do_job(job, Via::Edit(self)).await
    }
}

impl Bot {
    pub(super) async fn run_outbox(self: Arc<Self>) {
        let bot = Arc::clone(&self);
        let work = move |job| {
            let bot = Arc::clone(&bot);
            async move { bot.do_job(job, Via::Post).await }
        };
        self.host.run_outbox(work).await;
    }

    /// Boxed, since one job may lead to another.
    fn do_job<'a>(self: &'a Arc<Self>, job: Job, via: Via<'a>) -> BoxFuture<'a, Result<()>> {
        Box::pin(self.do_task(job.task, job.receipt, via))
    }

    async fn do_task(self: &Arc<Self>, task: Task, receipt: Receipt, via: Via<'_>) -> Result<()> {
        if let Task::Announce(announcement) | Task::Tell(DirectMessage { announcement, .. }) = &task
            && keeps_quiet(self, announcement, matches!(via, Via::Post)).await
        {
            return self.host.complete_quietly(&receipt, &announcement.game).await;
        }
        match task {
            Task::Tell(direct) => self.tell(direct, receipt, via).await,
            Task::Announce(announcement) => self.announce(announcement, receipt, via).await,
            Task::ShowStandings(standings, season, language) => {
                let channel = standings.tournament.channel;
                let compose = move || tournaments::announcements(language, &standings, season.as_deref());
                self.post_all(channel, self.compose(compose).await?, receipt).await
            }
            Task::ShowSignUp(standings, language) => self.show_sign_up(standings, language, receipt, via).await,
            Task::RemindEntrants(tournament, language) => {
                self.post_all(tournament.channel, tournaments::reminders(language, &tournament), receipt).await
            }
            Task::PostDigest(digest) => Box::pin(self.post_digest(digest, receipt)).await,
            Task::ShowPuzzle(daily) => self.show_puzzle(daily, receipt).await,
            Task::OpenThread(game) => Box::pin(self.open_thread(&game, receipt, via)).await,
            Task::ArchiveThread(thread) => self.archive_thread(thread, receipt).await,
            Task::RemoveButtons(recipient, messages, language) => {
                log_failure(self.close_offers(recipient, messages, language).await);
                self.host.complete(&receipt).await
            }
            Task::CheckChannel(channel) => match self.check_channel(channel).await {
                Ok(()) => self.host.complete(&receipt).await,
                Err(failure) => self.host.fail(receipt, failure).await,
            },
        }
    }

    async fn announce(&self, announcement: Announcement, receipt: Receipt, via: Via<'_>) -> Result<()> {
        let place = announcement.game.place();
        let channel = match announcement.topic {
            Topic::Result(results) => match self.directory.is_as_open(&self.client, place, results).await {
                Some(true) => results,
                Some(false) => return self.host.complete(&receipt).await,
                None => return self.host.fail(receipt, Failure::Passing).await,
            },
            _ => place.channel().ok_or(Refusal::NoGameHere)?,
        };
        let via = match via {
            Via::Edit(x) if !x.pressed_in_public() || shows_board(&announcement) => {
                // The message that was pressed is cleaned up as the game's last one, or as an offer's.
                Via::Answer(x)
            }
            _ => via,
        };
        let now = self.host.time().now();
        let is_answer = !matches!(via, Via::Post) || self.host.is_everyone_looking(&announcement.game);
        let (message, announcement) =
            self.compose(move || (play::announcement(&announcement, now, is_answer), announcement)).await?;
        let message = if shows_board(&announcement) {
            offering_link(self, announcement.language, message, &announcement.game)
        } else {
            message
        };
        let reminded = match wants_direct_message(&announcement) {
            Some((user, settings)) => self
                .client
                .post_privately(user, play::direct_reminder(settings.spoken(), &announcement.game), &receipt.nonce())
                .await
                .is_ok(),
            None => false,
        };
        if reminded {
            return self.hand_back(receipt, via, Ok(())).await;
        }
        let sent = self.send(via, channel, message, &receipt).await;
        self.note_offer(&announcement, &receipt, &sent).await;
        let sent = sent.map(|sent| {
            if announcement.topic == Topic::News {
                self.cleanup.supersede(&announcement.game, sent, announcement.language);
            }
        });
        self.hand_back(receipt, via, sent).await
    }

    /// Gives one player their copy of a message about a game by direct message.
    async fn tell(&self, direct: DirectMessage, receipt: Receipt, via: Via<'_>) -> Result<()> {
        let (user, now, is_board) = (direct.user, self.host.time().now(), shows_board(&direct.announcement));
        let (mut message, direct) = self.compose(move || (play::direct_message(&direct, now), direct)).await?;
        if is_board {
            message = offering_link(self, direct.announcement.language, message, &direct.announcement.game);
        }
        let sent = match via {
            Via::Post => self.client.post_privately(user, message, &receipt.nonce()).await.map(Sent::Message),
            Via::Edit(x) if x.pressed_in_public() && !is_board => x.replace(message).await,
            Via::Answer(x) | Via::Edit(x) => x.publish(message, &receipt.nonce()).await,
        };
        self.note_offer(&direct.announcement, &receipt, &sent).await;
        self.hand_back(receipt, via, sent.map(drop)).await
    }

    /// If this fails, the offer's buttons stay and say that it has lapsed.
    async fn note_offer(&self, announcement: &Announcement, receipt: &Receipt, sent: &client::Result<Sent>) {
        if let (Topic::Offer(kind), Ok(sent)) = (announcement.topic, sent)
            && let Some(&offer) = announcement.game.offer(kind)
            && let Ok(message) = self.client.message_id(sent).await
            && let Err(error) = self.host.note_offer_message(receipt, offer, message).await
        {
            tracing::warn!(%error, "an offer's message could not be noted");
        }
    }

    async fn close_offers(
        &self,
        recipient: Recipient,
        messages: Vec<(MessageId, Option<OfferKind>)>,
        language: Language,
    ) -> client::Result<()> {
        let channel = match recipient {
            Recipient::Channel(channel) => channel,
            Recipient::Person(user) => self.client.conversation(user).await?,
        };
        for (message, accepted) in messages {
            log_failure(match accepted {
                Some(kind) => self.client.edit(channel, message, &play::accepted(language, kind)).await,
                None => self.client.remove_buttons(channel, message).await,
            });
        }
        Ok(())
    }

    async fn send(
        &self,
        via: Via<'_>,
        channel: ChannelId,
        message: Message,
        receipt: &Receipt,
    ) -> client::Result<Sent> {
        match via {
            Via::Post => self.client.post(channel, message, &receipt.nonce()).await.map(Sent::Message),
            Via::Answer(x) => x.publish(message, &receipt.nonce()).await,
            Via::Edit(x) => x.replace(message).await,
        }
    }

    /// Tells the host how a request went.
    async fn hand_back(&self, receipt: Receipt, via: Via<'_>, sent: client::Result<()>) -> Result<()> {
        match (sent, via) {
            (Ok(()), _) => self.complete(&receipt).await,
            (Err(error), Via::Post) => {
                tracing::warn!(%error, "a message could not be posted");
                let is_final = error.is_place_gone() || error.is_person_out_of_reach();
                self.host.fail(receipt, error.as_failure(is_final)).await?;
            }
            (Err(error), _) => tracing::warn!(%error, "an answer failed, and is left to the outbox"),
        }
        Ok(())
    }

    /// Keeps trying for a while, since giving up means that the message is sent twice.
    async fn complete(&self, receipt: &Receipt) {
        for _ in 0..30 {
            match self.host.complete(receipt).await {
                Ok(()) => return,
                Err(error @ Error::Store(_)) => tracing::warn!(%error, "a delivery could not be noted"),
                Err(_) => {}
            }
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    }

    async fn check_channel(&self, channel: ChannelId) -> Result<(), Failure> {
        match self.client.channel(channel).await {
            Ok(found) if found.thread_metadata.is_some_and(|thread| thread.locked) => Err(Failure::Final),
            Err(error) if error.is_place_gone() || error.code() == Some(code::NO_ACCESS) => Err(Failure::Final),
            Err(error) if error.code().is_none() => Err(error.as_failure(false)),
            _ => Ok(()),
        }
    }

    async fn archive_thread(&self, thread: ChannelId, receipt: Receipt) -> Result<()> {
        let Some(&own) = self.user.get() else { return self.host.fail(receipt, Failure::Passing).await };
        match self.client.archive_thread(thread, own).await {
            Err(error) if error.code().is_none() => self.host.fail(receipt, error.as_failure(false)).await,
            // Whatever Discord refuses to archive, it archives by itself after a week.
            _ => self.host.complete(&receipt).await,
        }
    }

    /// Makes a game's thread, brings its players in, and posts its first message there.
    async fn open_thread(self: &Arc<Self>, game: &HostedGame, receipt: Receipt, via: Via<'_>) -> Result<()> {
        let copy = game.clone();
        let public = self.host.read(move |query| query.language_of_game(&copy)).await?;
        let language = if let Via::Answer(x) | Via::Edit(x) = via { x.language() } else { public };
        let (message, next) = match self.make_thread(public, game, !matches!(via, Via::Post)).await {
            Ok(thread) => {
                for user in game.occupants().filter_map(|occupant| occupant.user()) {
                    log_failure(self.client.add_to_thread(thread, user).await);
                }
                match self.host.thread_opened(receipt, game.id(), thread).await? {
                    Some(change) => (play::elsewhere(language, &change.game), Some(change)),
                    None => (play::elsewhere(language, game), None),
                }
            }
            Err(error) => {
                tracing::warn!(%error, "a thread could not be made");
                // Whoever asked for a game is told at once. A tournament waits for a moderator to put things right.
                let is_final = error.is_place_gone() || (error.code().is_some() && game.origin().tournament.is_none());
                self.host.fail(receipt, error.as_failure(is_final)).await?;
                (play::no_thread(language, &error), None)
            }
        };
        if let Via::Answer(x) | Via::Edit(x) = via {
            x.show(message).await;
        }
        let Some(change) = next else { return Ok(()) };
        match self.host.take_up(change, Instant::now()).await {
            Some(job) => self.do_job(job, Via::Post).await,
            None => Ok(()),
        }
    }

    /// An earlier attempt may have made the thread without the bot hearing of it, so a later one looks first.
    async fn make_thread(
        &self,
        language: Language,
        game: &HostedGame,
        is_first_attempt: bool,
    ) -> client::Result<ChannelId> {
        let (place, names) = (game.place(), play::thread_names(language, game));
        let (Some(server), Some(parent), Some(&own)) = (place.server(), place.parent(), self.user.get()) else {
            return Err(ClientError::Unsure("the bot has yet to log in".to_owned()));
        };
        if !is_first_attempt && let Some(thread) = self.client.find_thread(server, parent, own, &names).await? {
            return Ok(thread);
        }
        let (parent, opening) = (self.client.channel(parent).await?, play::post_opening(language, game));
        let title = text::title(language, game.variant());
        let topics = [title.as_str(), game.variant().title()];
        let open = |name| {
            let new = NewThread { name, is_private: place.is_private(), opening: &opening, topics: &topics };
            self.client.open_thread(&parent, new)
        };
        let [name, neutral_name] = &names;
        let made = open(name).await;
        match made.as_ref().err().and_then(ClientError::code) {
            Some(code::TEXT_BLOCKED | code::TITLE_BLOCKED | code::WORDS_NOT_ALLOWED | code::INVALID_FORM) => {
                open(neutral_name).await
            }
            _ => made,
        }
    }
}

fn shows_board(announcement: &Announcement) -> bool {
    announcement.topic == Topic::News && matches!(announcement.game.state(), State::Live | State::Over)
}

/// The mover, if this is a reminder that they have asked to get in private.
fn wants_direct_message(Announcement { game, topic, .. }: &Announcement) -> Option<(UserId, Settings)> {
    let is_for_mover = *topic == Topic::Reminder && game.deadline().is_some();
    let mover = game.mover().filter(|mover| is_for_mover && mover.settings.reminders == Reminders::Direct)?;
    Some((mover.user?, mover.settings))
}
