//! A person, and what they can send the bot.

use std::sync::Arc;
use std::time::Instant;

use futures_util::future::BoxFuture;
use serde_json::{Value, json};
use tokio::sync::oneshot;
use tokio::time::timeout;

use super::Channel;
use crate::stand_in::discord::commands::{Arg, Typed};
use crate::stand_in::discord::interactions::{ANSWER_TIME, Reply, Trigger, token_of};
use crate::stand_in::discord::message::{Choice, Message};
use crate::stand_in::discord::{BOT_ID, Discord, PATIENCE, Shared};

#[derive(Clone)]
pub struct Person {
    pub id: u64,
    pub name: String,
    pub(in crate::stand_in) shared: Arc<Shared>,
}

impl From<&Person> for Arg {
    fn from(person: &Person) -> Self {
        Self::User(person.id)
    }
}

impl Message {
    pub fn pings(&self, person: &Person) -> bool {
        self.pinged.contains(&person.id)
    }

    pub fn pings_only(&self, person: &Person) -> bool {
        self.pinged == [person.id] && self.pinged_roles.is_empty() && !self.pinged_everyone
    }

    pub fn pings_nobody(&self) -> bool {
        self.pinged.is_empty() && self.pinged_roles.is_empty() && !self.pinged_everyone
    }
}

impl Person {
    /// `<@id>`, as a message would name them.
    pub fn mention(&self) -> String {
        format!("<@{}>", self.id)
    }

    /// Their direct conversation with the bot.
    pub fn dms(&self) -> Channel {
        Channel { id: self.shared.change(|discord| discord.direct_room(self.id)), shared: self.shared.clone() }
    }

    pub fn close_dms(&self) {
        self.shared.change(|discord| discord.users.entry(self.id).or_default().dms_closed = true);
    }

    pub fn reopen_dms(&self) {
        self.shared.change(|discord| discord.users.entry(self.id).or_default().dms_closed = false);
    }

    /// The language of their app, as Discord names it: `de`, `fr` or `es-ES`, say.
    pub fn set_locale(&self, locale: &'static str) {
        self.shared.change(|discord| discord.users.entry(self.id).or_default().locale = Some(locale));
    }

    /// Puts on a nameplate and an avatar decoration whose `sku_id` is null.
    pub fn decorate(&self) {
        self.shared.change(|discord| discord.users.entry(self.id).or_default().is_decorated = true);
    }

    /// Adds the application to their own account, so the commands that allow it show in servers that lack the bot.
    pub fn install_app(&self) {
        self.shared.change(|discord| discord.users.entry(self.id).or_default().has_installed = true);
    }

    pub fn set_nickname(&self, name: &str) {
        self.shared.change(|discord| discord.users.entry(self.id).or_default().nickname = Some(name.into()));
    }

    pub fn rename(&mut self, name: &str) {
        self.name = name.into();
        self.shared.change(|discord| discord.users.entry(self.id).or_default().name = name.into());
    }

    /// Runs a command, such as `/move` or `/admin bar`.
    pub fn command<'a>(
        &self,
        channel: &Channel,
        path: &'a str,
        args: impl IntoIterator<Item = (&'a str, Arg)>,
    ) -> Sent {
        self.type_in(channel, &Typed { path, args: args.into_iter().collect(), unfinished: false })
    }

    /// What is offered while the last of these options is being typed.
    pub async fn autocomplete<'a>(
        &self,
        channel: &Channel,
        path: &'a str,
        args: impl IntoIterator<Item = (&'a str, Arg)>,
    ) -> Vec<Choice> {
        let sent = self.type_in(channel, &Typed { path, args: args.into_iter().collect(), unfinished: true });
        sent.await.choices
    }

    fn type_in(&self, channel: &Channel, typed: &Typed) -> Sent {
        let data = self.shared.read(|discord| {
            self.check_access(discord, channel.id);
            discord.command_data(channel.id, typed)
        });
        let (verb, trigger) =
            if typed.unfinished { ("types", Trigger::Autocomplete) } else { ("runs", Trigger::Command) };
        self.send(channel.id, format!("{verb} {} {:?}", typed.path, typed.args), data, None, trigger)
    }

    /// Presses a button as this copy of the message shows it, even if the bot has since taken it away.
    pub fn click(&self, message: &Message, label: &str) -> Sent {
        let button = message.button(label).filter(|button| !button.disabled && button.url.is_none());
        let button = button.unwrap_or_else(|| panic!("no button {label:?} to press on:\n{message}"));
        self.check_sight(message);
        self.forge(message, &button.custom_id, &[])
    }

    /// Picks the option with this label or value, from whichever of the message's select menus has it.
    pub fn choose(&self, message: &Message, wanted: &str) -> Sent {
        let found = message.selects.iter().filter(|select| !select.disabled).find_map(|select| {
            let option = select.options.iter().find(|option| option.label == wanted || option.value == wanted)?;
            Some((&select.custom_id, &option.value))
        });
        let (custom_id, value) = found.unwrap_or_else(|| panic!("no option {wanted:?} to pick on:\n{message}"));
        self.check_sight(message);
        self.forge(message, custom_id, &[value])
    }

    /// Picks from Discord's own menu of channels.
    pub fn choose_channel(&self, message: &Message, channel: &Channel) -> Sent {
        let menu = message.selects.iter().find(|select| select.options.is_empty()).expect("a menu of channels");
        self.check_sight(message);
        let data = json!({"component_type": 8, "custom_id": menu.custom_id, "values": [channel.id.to_string()]});
        self.send(
            message.channel,
            format!("picks #{}", channel.name()),
            data,
            Some(message),
            Trigger::Component(message.id),
        )
    }

    /// Sends any `custom_id` from any message, unchecked: as a button, or with values as a select menu.
    pub fn forge(&self, message: &Message, custom_id: &str, values: &[&str]) -> Sent {
        let label = message.buttons.iter().find(|button| button.custom_id == custom_id).map_or("", |it| &it.label);
        let (what, data) = match values {
            [] => (format!("presses [{label}] ({custom_id})"), json!({"component_type": 2, "custom_id": custom_id})),
            _ => (format!("picks {values:?}"), json!({"component_type": 3, "custom_id": custom_id, "values": values})),
        };
        self.send(message.channel, what, data, Some(message), Trigger::Component(message.id))
    }

    fn check_sight(&self, message: &Message) {
        assert!(!message.ephemeral || message.answers == Some(self.id), "{} cannot see:\n{message}", self.name);
        self.shared.read(|discord| self.check_access(discord, message.channel));
    }

    fn check_access(&self, discord: &Discord, id: u64) {
        let room = &discord.rooms[&id];
        assert!(!room.deleted && discord.can_see(self.id, id), "{} cannot see #{}", self.name, room.name);
        assert!(!room.kind.holds_only_posts(), "#{} holds only posts", room.name);
        assert!(!room.archived, "#{} is archived", room.name);
        let is_served = |guild| {
            (discord.is_member(BOT_ID, guild) || discord.users[&self.id].has_installed)
                && !discord.guilds[&guild].unavailable
        };
        assert!(room.guild.is_none_or(is_served), "the bot is not in the server of #{}", room.name);
    }

    fn send(&self, room: u64, what: String, data: Value, clicked: Option<&Message>, trigger: Trigger) -> Sent {
        let what = format!("{} {what}", self.name);
        let (id, reply) = self.shared.change(|discord| {
            discord.note(|discord| format!("#{} {what}", discord.rooms[&room].name));
            discord.interact(self.id, room, data, clicked, trigger)
        });
        Sent { id, what, reply, at: Instant::now(), shared: self.shared.clone() }
    }
}

/// An interaction that is on its way. Awaiting it gives the reply, and panics if none comes.
#[must_use = "await the reply, or drop this to go on without it"]
pub struct Sent {
    pub id: u64,
    what: String,
    reply: oneshot::Receiver<Reply>,
    at: Instant,
    shared: Arc<Shared>,
}

impl Sent {
    pub fn token(&self) -> String {
        token_of(self.id)
    }

    /// The reply, or `None` after 3 s if the bot has not answered, or has deferred and then met a fault or a kill.
    #[allow(dead_code, reason = "for the benchmark")]
    pub async fn outcome(mut self) -> Option<Reply> {
        if let Ok(reply) = timeout(ANSWER_TIME.saturating_sub(self.at.elapsed()), &mut self.reply).await {
            return reply.ok();
        }
        while self.at.elapsed() < PATIENCE && !self.shared.read(|discord| discord.is_hopeless(self.id)) {
            if let Ok(reply) = timeout(ANSWER_TIME / 10, &mut self.reply).await {
                return reply.ok();
            }
        }
        self.reply.try_recv().ok()
    }
}

impl IntoFuture for Sent {
    type Output = Reply;
    type IntoFuture = BoxFuture<'static, Reply>;

    fn into_future(mut self) -> Self::IntoFuture {
        Box::pin(async move {
            if let Ok(Ok(reply)) = timeout(ANSWER_TIME.saturating_sub(self.at.elapsed()), &mut self.reply).await {
                return reply;
            }
            let is_acknowledged = self.shared.read(|discord| discord.interactions[&self.id].is_acknowledged);
            assert!(is_acknowledged, "{}, and has no answer within 3 s", self.what);
            let reply = timeout(PATIENCE, self.reply).await.ok().and_then(Result::ok);
            reply.unwrap_or_else(|| panic!("{}, and the bot defers for ever", self.what))
        })
    }
}
