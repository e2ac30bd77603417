//! Interactions: sending one, its first answer, and what its token allows afterwards.

use std::ops::Deref;
use std::time::{Duration, Instant, SystemTime};

use serde_json::{Value, json};
use tokio::sync::oneshot;

use super::message::{Choice, Draft, EPHEMERAL, Message};
use super::rejection::{Rejection, Result, require};
use super::{BOT_ID, Discord, items, limits};

pub const ANSWER_TIME: Duration = Duration::from_secs(3);
const TOKEN_LIFE: Duration = Duration::from_mins(15);
/// How every interaction's token begins, here as on Discord.
pub const TOKEN_PREFIX: &str = "aW50ZXJhY3Rpb246";
const TOKEN_SUFFIX: &str = "OnRoZS1zdGFuZC1pbi1tYWRlLXRoaXMtdG9rZW4tYW5kLW5vLWxvZy1tYXktZXZlci1ob2xkLWl0";

#[derive(Clone, Copy, PartialEq)]
pub enum Trigger {
    Command,
    /// A button or a select menu on this message.
    Component(u64),
    Autocomplete,
}

pub struct Interaction {
    trigger: Trigger,
    user: u64,
    room: u64,
    sent: Instant,
    issued: SystemTime,
    pub is_acknowledged: bool,
    /// The message that `@original` names.
    original: Option<u64>,
    /// Whether the test kept the bot from answering in time.
    pub excused: bool,
    /// Whether its lateness is already on record.
    blamed: bool,
    waiter: Option<oneshot::Sender<Reply>>,
}

/// The first thing that a person sees in answer. It reads as its [`Message`].
#[derive(Clone, Debug, Default)]
pub struct Reply {
    pub message: Message,
    /// Autocomplete's results, which come with no message.
    pub choices: Vec<Choice>,
    pub deferred: bool,
    /// Whether the message is the one that was clicked, changed in place.
    pub updated: bool,
    /// The bot deleted the message instead, and there is none to read.
    pub dismissed: bool,
    /// From the interaction to this message.
    #[allow(dead_code, reason = "for the benchmark")]
    pub latency: Duration,
}

impl Deref for Reply {
    type Target = Message;

    fn deref(&self) -> &Message {
        &self.message
    }
}

impl std::fmt::Display for Reply {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.message.fmt(f)
    }
}

/// The interaction that a token belongs to.
pub fn id_of_token(token: &str) -> Option<u64> {
    token.strip_prefix(TOKEN_PREFIX)?.strip_suffix(TOKEN_SUFFIX)?.parse().ok()
}

pub fn token_of(id: u64) -> String {
    format!("{TOKEN_PREFIX}{id}{TOKEN_SUFFIX}")
}

impl Discord {
    pub fn interact(
        &mut self,
        user: u64,
        room: u64,
        data: Value,
        clicked: Option<&Message>,
        trigger: Trigger,
    ) -> (u64, oneshot::Receiver<Reply>) {
        let (id, guild) = (self.new_id(), self.rooms[&room].guild);
        let kind = match trigger {
            Trigger::Command => 2,
            Trigger::Component(_) => 3,
            Trigger::Autocomplete => 4,
        };
        let mut event = json!({
            "id": id.to_string(), "application_id": BOT_ID.to_string(), "type": kind, "token": token_of(id),
            "version": 1, "data": data, "channel_id": room.to_string(), "channel": self.room_json(room),
            "app_permissions": self.permissions(BOT_ID, room), "locale": self.users[&user].locale.unwrap_or("en-GB"), "entitlements": [],
            "attachment_size_limit": limits::UPLOAD_BYTES, "context": u8::from(guild.is_none()),
            "authorizing_integration_owners": {"0": guild.unwrap_or(0).to_string()},
        });
        if let Some(guild) = guild {
            if !self.is_member(BOT_ID, guild) {
                event["authorizing_integration_owners"] = json!({"1": user.to_string()});
            }
            event["guild_id"] = guild.to_string().into();
            event["member"] = self.member_json(user, guild, Some(room));
            event["channel"]["permissions"] = event["member"]["permissions"].clone();
            // An interaction's channel is a partial one.
            event["channel"].as_object_mut().and_then(|channel| channel.remove("permission_overwrites"));
        } else {
            event["user"] = self.user_json(user);
        }
        if let Some(clicked) = clicked {
            event["message"] = self.message_json(self.stored(room, clicked.id).unwrap_or(clicked));
        }
        let (waiter, reply) = oneshot::channel();
        let interaction = Interaction {
            trigger,
            user,
            room,
            sent: Instant::now(),
            issued: self.now(),
            is_acknowledged: false,
            original: None,
            excused: !self.dispatch(guild, "INTERACTION_CREATE", event),
            blamed: false,
            waiter: Some(waiter),
        };
        self.interactions.insert(id, interaction);
        (id, reply)
    }

    fn interaction(&mut self, id: u64) -> &mut Interaction {
        self.interactions.get_mut(&id).expect("interactions are never forgotten")
    }

    fn is_excused(&self, interaction: &Interaction) -> bool {
        interaction.excused || self.disturbed.is_some_and(|disturbed| disturbed >= interaction.sent)
    }

    /// Whether the test has taken away the hope of a reply, or the time for a first answer has passed.
    pub fn is_hopeless(&self, id: u64) -> bool {
        let interaction = &self.interactions[&id];
        !interaction.is_acknowledged || self.is_excused(interaction)
    }

    /// Records the interactions that have run out of time. Called before the test disturbs the bot, and at its end.
    pub fn blame_silence(&mut self) {
        let is_owed = |it: &Interaction| !it.is_acknowledged && !it.blamed && !self.is_excused(it);
        let late = self.interactions.iter().filter(|(_, it)| is_owed(it) && it.sent.elapsed() > ANSWER_TIME);
        for id in late.map(|(&id, _)| id).collect::<Vec<_>>() {
            self.interaction(id).blamed = true;
            self.violate(format!("the interaction {id} had no answer within 3 s"));
        }
    }

    pub(super) fn answer(&mut self, id: u64, mut draft: Draft) -> Result<Value> {
        let interaction = self.interactions.get(&id).ok_or(Rejection::code(10062).blame("an unknown interaction"))?;
        let Interaction { trigger, room, sent, is_acknowledged, .. } = *interaction;
        let elapsed = sent.elapsed();
        if is_acknowledged || elapsed > ANSWER_TIME {
            let (code, why) = if is_acknowledged {
                (40060, "an interaction was answered twice".into())
            } else {
                (10062, format!("an interaction was answered after {elapsed:.1?}"))
            };
            let is_new = !self.is_excused(interaction) && !std::mem::replace(&mut self.interaction(id).blamed, true);
            return Err(if is_new { Rejection::code(code).blame(why) } else { Rejection::code(code) });
        }
        // Whatever is said in a channel that has just gone, the bot could not have known better.
        self.interaction(id).excused |= self.rooms[&room].deleted;
        require(!self.rooms[&room].deleted, 10003)?;

        let kind = draft.body["type"].as_u64().unwrap_or_default();
        draft.body = draft.body["data"].take();
        let mut reply = Reply::default();
        match (kind, trigger) {
            (4, Trigger::Command | Trigger::Component(_)) => reply.message = self.say(id, &draft)?,
            (5, Trigger::Command | Trigger::Component(_)) => {
                reply.message = self.blank_answer(id, &draft);
                reply.message.loading = true;
                self.keep(&reply.message, "defers");
            }
            (6, Trigger::Component(clicked)) => reply.message.id = clicked,
            (7, Trigger::Component(clicked)) => reply.message = self.edit(room, clicked, &draft)?,
            (8, Trigger::Autocomplete) => {
                limits::choices(&draft.body["choices"])?;
                reply.choices = items(&draft.body["choices"]).iter().map(Choice::from).collect();
            }
            _ => return Err(Rejection::invalid(format!("an answer of type {kind} does not fit its interaction"))),
        }
        let interaction = self.interaction(id);
        interaction.is_acknowledged = true;
        interaction.original = Some(reply.message.id);
        if !matches!(kind, 5 | 6) {
            self.deliver(id, reply);
        }
        Ok(Value::Null)
    }

    fn blank_answer(&mut self, id: u64, draft: &Draft) -> Message {
        let Interaction { user, room, original, .. } = self.interactions[&id];
        let mut message = Message::blank(self.new_id(), room);
        (message.answers, message.ephemeral) = (Some(user), draft.has_flag(EPHEMERAL));
        let original = original.and_then(|original| self.stored(room, original).ok());
        message.replies_to_private = !message.ephemeral && original.is_some_and(|original| original.ephemeral);
        message
    }

    /// An answer needs no right to post, but a public one needs the right to attach its files.
    fn say(&mut self, id: u64, draft: &Draft) -> Result<Message> {
        let blank = self.blank_answer(id, draft);
        self.permit_upload(blank.channel, draft)?;
        if !blank.ephemeral {
            self.permit_files(blank.channel, draft)?;
        }
        self.publish(blank, draft)
    }

    fn deliver(&mut self, id: u64, reply: Reply) {
        let interaction = self.interaction(id);
        if let Some(waiter) = interaction.waiter.take() {
            let updated = interaction.trigger == Trigger::Component(reply.message.id);
            waiter.send(Reply { updated, latency: interaction.sent.elapsed(), ..reply }).ok();
        }
    }

    /// The channel that a token speaks in, and the message that it names there: `@original` unless one is given.
    pub(super) fn webhook(&self, id: u64, message: Option<u64>) -> Result<(u64, u64)> {
        let interaction = self.interactions.get(&id).filter(|it| self.since(it.issued) <= TOKEN_LIFE);
        let Interaction { room, original, .. } = *interaction.ok_or(Rejection::code(50027))?;
        let original = original.ok_or(Rejection::code(10015))?;
        require(!self.rooms[&room].deleted, 10003)?;
        Ok((room, message.unwrap_or(original)))
    }

    pub(super) fn edit_answer(&mut self, id: u64, message: Option<u64>, draft: &Draft) -> Result<Value> {
        let (room, message) = self.webhook(id, message)?;
        let message = self.edit(room, message, draft)?;
        Ok(self.deliver_late(id, message))
    }

    /// The first follow-up to a deferral only fills in the waiting message.
    pub(super) fn follow_up(&mut self, id: u64, draft: &Draft) -> Result<Value> {
        let (room, original) = self.webhook(id, None)?;
        if self.stored(room, original).is_ok_and(|message| message.loading) {
            return self.edit_answer(id, None, draft);
        }
        let message = self.say(id, draft)?;
        Ok(self.deliver_late(id, message))
    }

    pub(super) fn dismiss(&mut self, id: u64) {
        self.deliver(id, Reply { deferred: true, dismissed: true, ..Reply::default() });
    }

    fn deliver_late(&mut self, id: u64, message: Message) -> Value {
        let json = self.message_json(&message);
        self.deliver(id, Reply { message, deferred: true, ..Reply::default() });
        json
    }
}
