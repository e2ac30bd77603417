//! What arrives from the gateway: interactions, and news of servers and channels.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use poise::FrameworkError;
use serenity::all::{
    Client, CommandInteraction, ComponentInteraction, ComponentInteractionDataKind, ConnectionStage, Context, Event,
    FullEvent, GuildId, MessageFlags, Ready, ShardId, ShardManager,
};
use tokio::sync::mpsc;
use tracing::Instrument;

use super::transport::client::{Answer, Token};
use super::transport::interaction::{Interaction, Trigger, log_failure};
use super::transport::invitation::{self, Membership};
use super::transport::message::Message;
use super::transport::{deaf_shards, parsing};
use super::{Bot, ButtonId, commands, presses};
use crate::game::{ChannelId, MessageId, ServerId};
use crate::host::{Error, Limit, Refusal, Result};
use crate::language::Language;
use crate::pool::PoolError;
use crate::store::Shard;
use crate::text::say;

/// After this, suggestions are of no use to anyone.
const AUTOCOMPLETE_TIMEOUT: Duration = Duration::from_secs(3);

/// So many cannot even be turned away in time. For any more, Discord itself says that the bot did not respond.
const MAX_WAITING: usize = 2048;

/// Hands commands to poise, with the interaction's own [`Interaction`] as their data.
#[derive(Clone)]
pub struct Events {
    bot: Arc<Bot>,
    options: Arc<poise::FrameworkOptions<Interaction, Error>>,
    shards: Arc<OnceLock<Arc<ShardManager>>>,
    membership: Arc<Membership>,
    /// Told whenever a shard has logged in.
    logins: mpsc::Sender<serenity::all::ApplicationId>,
}

impl Events {
    pub fn new(bot: Arc<Bot>, logins: mpsc::Sender<serenity::all::ApplicationId>) -> Self {
        let options =
            poise::FrameworkOptions { commands: commands::all(), manual_cooldowns: true, ..Default::default() };
        Self { bot, options: Arc::new(options), shards: Arc::default(), membership: Arc::default(), logins }
    }

    async fn command(&self, context: &Context, interaction: &CommandInteraction, is_autocomplete: bool) {
        let Some(shard_manager) = self.shards.get() else { return };
        let token = Token { id: interaction.id, secret: interaction.token.clone() };
        let x = Interaction::new(Arc::clone(&self.bot), token, Trigger::Command, interaction.into());
        let framework = poise::FrameworkContext {
            serenity_context: context,
            bot_id: self.bot.user.get().map(|user| user.0.into()).unwrap_or_default(),
            options: &self.options,
            user_data: &x,
            shard_manager,
        };
        let (answered, scratch) = (AtomicBool::new(false), tokio::sync::Mutex::new(Box::new(()) as _));
        let (options, mut path) = (interaction.data.options(), Vec::new());
        if is_autocomplete {
            x.look_up_languages().await;
            let suggest =
                poise::dispatch_autocomplete(framework, interaction, &answered, &scratch, &options, &mut path);
            let _ =
                Box::pin(self.bot.client.for_interaction(AUTOCOMPLETE_TIMEOUT, async { Ok(suggest.await.is_ok()) }))
                    .await;
            return;
        }
        if self.membership.is_missing(
            interaction.guild_id,
            &interaction.authorizing_integration_owners,
            interaction.app_permissions,
        ) {
            return Box::pin(x.tell(not_a_member(x.language(), interaction.application_id))).await;
        }
        let limit = if interaction.data.name == "move" { Limit::Moves } else { Limit::Commands };
        let (answered, scratch, options, path) = (&answered, &scratch, &options, &mut path);
        let dispatch = move || async move {
            poise::dispatch_interaction(framework, interaction, answered, scratch, options, path).await.map_err(cause)
        };
        let span = tracing::info_span!("interaction", id = %interaction.id, command = interaction.data.name);
        x.handle(limit, dispatch).instrument(span).await;
    }

    async fn press(&self, interaction: &ComponentInteraction) {
        let is_private = interaction.message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
        let trigger = if is_private {
            Trigger::PrivateButton
        } else {
            Trigger::PublicButton(MessageId(interaction.message.id.get()))
        };
        let token = Token { id: interaction.id, secret: interaction.token.clone() };
        let x = Interaction::new(Arc::clone(&self.bot), token, trigger, interaction.into());
        if self.membership.is_missing(
            interaction.guild_id,
            &interaction.authorizing_integration_owners,
            interaction.app_permissions,
        ) {
            return Box::pin(x.tell(not_a_member(x.language(), interaction.application_id))).await;
        }
        let button = match &interaction.data.kind {
            ComponentInteractionDataKind::StringSelect { values } => values.first().and_then(|id| id.parse().ok()),
            ComponentInteractionDataKind::ChannelSelect { values } => {
                Some(ButtonId::SetUp(values.first().map(|id| ChannelId(id.get()))))
            }
            _ => interaction.data.custom_id.parse().ok(),
        };
        let limit = button.as_ref().map_or(Limit::Commands, presses::limit);
        let span = tracing::info_span!("interaction", id = %interaction.id, ?button);
        x.handle(limit, || async { presses::press(&x, button.ok_or(Refusal::UnknownButton)?).await })
            .instrument(span)
            .await;
    }

    async fn ready(&self, ready: &Ready) -> Result<()> {
        self.bot.user.get_or_init(|| crate::game::UserId(ready.user.id.get()));
        self.bot.client.set_application(ready.application.id);
        let (shard, shards) = ready.shard.map_or((0, 1), |shard| (shard.id.0, shard.total));
        tracing::info!(shard, shards, servers = ready.guilds.len(), "connected to Discord");
        self.confirm_connected(ShardId(shard), shards).await;
        let _ = self.logins.try_send(ready.application.id);
        let present: Vec<ServerId> = ready.guilds.iter().map(|server| ServerId(server.id.get())).collect();
        self.bot.host.write_lazily(move |tx| tx.note_servers(Shard { index: shard, of: shards }, &present)).await
    }

    /// serenity lists a shard after starting it, so a quick one would pass for disconnected until its first heartbeat.
    async fn confirm_connected(&self, shard: ShardId, count: u32) {
        let Some(shards) = self.shards.get() else { return };
        for _ in 0..50 {
            if let Some(runner) = shards.runners.lock().await.get_mut(&shard) {
                runner.stage = ConnectionStage::Connected;
                break;
            }
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        self.bot.report_shards(shards, count).await;
    }

    /// Keeps the games in step with their channels. What is missed here is found when a message cannot be posted.
    async fn follow(&self, event: &FullEvent) -> Result<()> {
        let host = &self.bot.host;
        let lose = |server: GuildId, channel: Option<serenity::all::ChannelId>| {
            host.note_gone(ServerId(server.get()), channel.map(|channel| ChannelId(channel.get())))
        };
        match event {
            FullEvent::Ready { data_about_bot } => self.ready(data_about_bot).await,
            FullEvent::GuildCreate { guild, .. } => super::servers::arrive(&self.bot, guild).await,
            // An unavailable server is an outage, not a removal.
            FullEvent::GuildDelete { incomplete, .. } if !incomplete.unavailable => lose(incomplete.id, None).await,
            FullEvent::ChannelDelete { channel, .. } => lose(channel.guild_id, Some(channel.id)).await,
            FullEvent::ThreadDelete { thread, .. } => lose(thread.guild_id, Some(thread.id)).await,
            FullEvent::ThreadUpdate { new, .. } if new.thread_metadata.is_some_and(|thread| thread.locked) => {
                lose(new.guild_id, Some(new.id)).await
            }
            _ => Ok(()),
        }
    }

    async fn handle(&self, context: Context, event: FullEvent) {
        match &event {
            FullEvent::InteractionCreate { .. } if self.bot.interactions.len() > MAX_WAITING => {
                metrics::counter!("oddboard_interactions_total", "result" => "dropped").increment(1);
            }
            FullEvent::InteractionCreate { interaction } => match interaction {
                serenity::all::Interaction::Command(command) => self.command(&context, command, false).await,
                serenity::all::Interaction::Autocomplete(command) => self.command(&context, command, true).await,
                serenity::all::Interaction::Component(press) => self.press(press).await,
                _ => {}
            },
            _ => {
                self.membership.observe(&event);
                self.bot.directory.observe(&event);
                match (Box::pin(self.follow(&event)).await, event.snake_case_name()) {
                    (Ok(()), event) => tracing::debug!(event, "an event was followed"),
                    (Err(error), event) => tracing::warn!(%error, event, "an event could not be stored"),
                }
            }
        }
    }
}

#[poise::async_trait]
impl serenity::all::Framework for Events {
    async fn init(&mut self, client: &Client) {
        self.shards.get_or_init(|| Arc::clone(&client.shard_manager));
    }

    async fn dispatch(&self, context: Context, event: FullEvent) {
        self.bot.interactions.track_future(self.handle(context, event)).await;
    }
}

/// Only here are the events that serenity could not parse to be had.
#[poise::async_trait]
impl serenity::all::RawEventHandler for Events {
    async fn raw_event(&self, context: Context, event: Event) {
        deaf_shards::note_heard(context.shard_id.0);
        let Event::Unknown(unknown) = event else { return };
        let field = |name: &str| unknown.value[name].as_str();
        let language = field("locale").and_then(Language::from_tag).unwrap_or_default();
        let token = field("id").and_then(|id| id.parse().ok()).zip(field("token"));
        let token = token.map(|(id, secret)| Token { id, secret: secret.to_owned() });
        match (parsing::rescue(&unknown.kind, unknown.value), token) {
            (Some(event), _) => Box::pin(self.bot.interactions.track_future(self.handle(context, event))).await,
            (None, Some(token)) => {
                let message = Message::new(say!(language, "unreadable-interaction"));
                let answer = Answer::Message { message: &message, is_private: true };
                log_failure(Box::pin(self.bot.client.answer(&token, answer, || {})).await);
            }
            (None, None) => {}
        }
    }
}

fn not_a_member(language: Language, application: serenity::all::ApplicationId) -> Message {
    let link = invitation::link(application);
    Message::new(say!(language, "not-a-member", link))
}

fn cause(error: FrameworkError<'_, Interaction, Error>) -> Error {
    match error {
        FrameworkError::Command { error, .. } => error,
        FrameworkError::CommandPanic { .. } => PoolError::Panicked.into(),
        FrameworkError::GuildOnly { .. } => Refusal::ServersOnly.into(),
        _ => Refusal::Unrecognised.into(),
    }
}
