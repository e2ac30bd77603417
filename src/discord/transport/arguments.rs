//! What an interaction says, in the host's terms: who is asking, from where, and with which options.

use std::collections::HashMap;

use poise::{SlashArgError, SlashArgument};
use serenity::all::{
    ChannelType, CommandInteraction, CommandOptionType, ComponentInteraction, Context, CreateCommandOption, GuildId,
    Member, PartialChannel, Permissions, ResolvedValue, User,
};

use super::button::Listing;
use super::directory::{Directory, Viewer};
use crate::engine::Variant;
use crate::game::{ChannelId, Interval, Names, Place, Reminders, RoleId, ServerId, UserId};
use crate::host::{self, Caller, Obstacle, Permission};
use crate::language::Language;
use crate::picture::Theme;
use crate::text::{self, say};

/// The parts that commands and buttons have in common.
#[derive(Clone, Copy)]
pub struct Invocation<'a> {
    server: Option<GuildId>,
    channel_id: serenity::all::ChannelId,
    channel: Option<&'a PartialChannel>,
    user: &'a User,
    member: Option<&'a Member>,
    bot_permissions: Option<Permissions>,
    locale: &'a str,
}

macro_rules! invocation_from {
    ($interaction:ty, $member:ident) => {
        impl<'a> From<&'a $interaction> for Invocation<'a> {
            fn from(interaction: &'a $interaction) -> Self {
                Self {
                    server: interaction.guild_id,
                    channel_id: interaction.channel_id,
                    channel: interaction.channel.as_ref(),
                    user: &interaction.user,
                    member: interaction.member.$member(),
                    bot_permissions: interaction.app_permissions,
                    locale: &interaction.locale,
                }
            }
        }
    };
}

invocation_from!(CommandInteraction, as_deref);
invocation_from!(ComponentInteraction, as_ref);

impl Invocation<'_> {
    pub fn caller(self, directory: &Directory) -> Caller {
        let channel = ChannelId(self.channel_id.get());
        let place = match self.server.map(|server| ServerId(server.get())) {
            None => Place::Conversation(channel),
            Some(server) if self.is_thread() => Place::Thread {
                server,
                parent: self.channel.and_then(|thread| thread.parent_id).map_or(channel, |id| ChannelId(id.get())),
                thread: Some(channel),
                is_private: self.kind() == ChannelType::PrivateThread,
            },
            Some(server) => Place::Channel { server, channel },
        };
        let in_forum = directory.is_forum(place);
        let no_thread_here = match self.kind() {
            _ if self.server.is_none() => Some(Obstacle::NoThreadsInDirectMessages),
            ChannelType::Voice | ChannelType::Stage => Some(Obstacle::NoThreadsInVoiceChats),
            ChannelType::PrivateThread => {
                self.lacks(&[Permission::CreatePrivateThreads, Permission::SendMessagesInThreads])
            }
            // Making a post takes a permission of the forum's, which says nothing from inside a post.
            _ if in_forum => self.lacks(&[Permission::SendMessagesInThreads]),
            _ => self.lacks(&[Permission::CreatePublicThreads, Permission::SendMessagesInThreads]),
        };
        let name = self.member.map_or(self.user.display_name(), Member::display_name);
        Caller {
            roles: role_ids(self.server, self.member.map_or(&[], |member| &member.roles)),
            is_moderator: self.may(Permissions::MANAGE_GUILD),
            no_game_here: self.lacks(&[self.send_permission()]),
            client_language: Language::from_tag(self.locale),
            no_thread_here,
            in_forum,
            global_name: self.user.display_name().to_owned(),
            names: Names { display: name.to_owned(), username: self.user.name.clone() },
            ..Caller::new(UserId(self.user.id.get()), name, place)
        }
    }

    pub fn viewer(self) -> Viewer {
        Viewer {
            user: self.user.id.get(),
            roles: self.member.iter().flat_map(|member| &member.roles).map(|role| role.get()).collect(),
            sees_everything: self.may(Permissions::ADMINISTRATOR),
        }
    }

    pub fn may_attach(self) -> bool {
        self.bot_may(Permission::AttachFiles)
    }

    /// Whether the bot may post in this channel of a server unasked.
    pub fn may_post(self) -> bool {
        self.server.is_some() && self.bot_may(Permission::ViewChannel) && self.bot_may(self.send_permission())
    }

    fn kind(self) -> ChannelType {
        self.channel.map_or(ChannelType::Text, |channel| channel.kind)
    }

    fn is_thread(self) -> bool {
        matches!(self.kind(), ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread)
    }

    fn may(self, permission: Permissions) -> bool {
        self.member
            .and_then(|member| member.permissions)
            .is_some_and(|own| own.intersects(permission | Permissions::ADMINISTRATOR))
    }

    fn bot_may(self, permission: Permission) -> bool {
        let flag = match permission {
            Permission::ViewChannel => Permissions::VIEW_CHANNEL,
            Permission::SendMessages => Permissions::SEND_MESSAGES,
            Permission::AttachFiles => Permissions::ATTACH_FILES,
            Permission::CreatePublicThreads => Permissions::CREATE_PUBLIC_THREADS,
            Permission::CreatePrivateThreads => Permissions::CREATE_PRIVATE_THREADS,
            Permission::SendMessagesInThreads => Permissions::SEND_MESSAGES_IN_THREADS,
        };
        self.server.is_none()
            || self.bot_permissions.is_none_or(|own| own.intersects(flag | Permissions::ADMINISTRATOR))
    }

    /// What it takes to post here.
    fn send_permission(self) -> Permission {
        if self.is_thread() { Permission::SendMessagesInThreads } else { Permission::SendMessages }
    }

    /// What the bot lacks, of these permissions and of those that every game needs.
    fn lacks(self, needed: &[Permission]) -> Option<Obstacle> {
        let needed = [Permission::ViewChannel, Permission::AttachFiles].into_iter().chain(needed.iter().copied());
        let missing: Vec<Permission> = needed.filter(|&permission| !self.bot_may(permission)).collect();
        (!missing.is_empty()).then_some(Obstacle::Missing(missing))
    }
}

/// Everyone has the role whose id is the server's, though Discord does not list it.
fn role_ids(server: Option<GuildId>, roles: &[serenity::all::RoleId]) -> Vec<RoleId> {
    roles.iter().map(|role| role.get()).chain(server.map(GuildId::get)).map(RoleId).collect()
}

#[poise::async_trait]
impl SlashArgument for host::Member {
    async fn extract(
        _: &Context,
        interaction: &CommandInteraction,
        value: &ResolvedValue<'_>,
    ) -> Result<Self, SlashArgError> {
        let ResolvedValue::User(user, member) = *value else {
            return Err(SlashArgError::new_command_structure_mismatch("expected a user"));
        };
        Ok(Self {
            user: UserId(user.id.get()),
            names: Names {
                display: member.and_then(|member| member.nick.as_deref()).unwrap_or(user.display_name()).to_owned(),
                username: user.name.clone(),
            },
            roles: role_ids(interaction.guild_id, member.map_or(&[], |member| &member.roles)),
            is_bot: user.bot,
        })
    }

    fn create(option: CreateCommandOption) -> CreateCommandOption {
        option.kind(CommandOptionType::User)
    }
}

/// What a command's option may be.
pub trait Choices: Sized {
    /// Each choice's value, and its meaning.
    fn choices() -> Vec<(&'static str, Self)>;

    fn label(&self, language: Language, value: &str) -> String {
        text::format(language, &format!("command-choice-{value}"), [])
    }
}

/// Something in every language but English, by Discord's names for them. Latin America gets Spain's.
pub fn localised(words: impl Fn(Language) -> String) -> HashMap<&'static str, String> {
    let others = Language::ALL.into_iter().filter(|&language| language != Language::English);
    others
        .map(|language| (if language == Language::Spanish { "es-ES" } else { language.code() }, words(language)))
        .collect()
}

/// An option with fixed choices whose values are text. poise's own would be numbers, which change with their order.
#[derive(Clone, Copy)]
pub struct Chosen<T>(pub T);

#[poise::async_trait]
impl<T: Choices> SlashArgument for Chosen<T> {
    async fn extract(_: &Context, _: &CommandInteraction, value: &ResolvedValue<'_>) -> Result<Self, SlashArgError> {
        let found =
            T::choices().into_iter().find(|choice| matches!(*value, ResolvedValue::String(text) if text == choice.0));
        found
            .map(|choice| Self(choice.1))
            .ok_or(SlashArgError::new_command_structure_mismatch("expected one of the choices"))
    }

    fn create(option: CreateCommandOption) -> CreateCommandOption {
        let add = |option: CreateCommandOption, (value, meaning): (&str, T)| {
            let label = |language| meaning.label(language, value);
            option.add_string_choice_localized(label(Language::English), value, localised(label))
        };
        T::choices().into_iter().fold(option.kind(CommandOptionType::String), add)
    }
}

/// A game whose file comes with the program.
pub struct Example(pub &'static Variant);

impl Choices for Interval {
    fn choices() -> Vec<(&'static str, Self)> {
        vec![("week", Self::Week), ("month", Self::Month)]
    }

    fn label(&self, language: Language, value: &str) -> String {
        say!(language, "every", interval = value)
    }
}

impl Choices for Example {
    fn choices() -> Vec<(&'static str, Self)> {
        Variant::examples().iter().map(|game| (game.id(), Self(game))).collect()
    }

    fn label(&self, language: Language, _: &str) -> String {
        say!(
            language,
            "labelled",
            label = text::title(language, self.0),
            value = text::translated(language, self.0.summary())
        )
    }
}

impl Choices for Language {
    fn choices() -> Vec<(&'static str, Self)> {
        Self::ALL.map(|language| (language.code(), language)).into()
    }

    /// Each goes by its own name, so that anyone can find theirs.
    fn label(&self, _: Language, _: &str) -> String {
        say!(*self, "language-name")
    }
}

/// With none, someone's language follows their client.
impl Choices for Option<Language> {
    fn choices() -> Vec<(&'static str, Self)> {
        [("auto", None)].into_iter().chain(Language::ALL.map(|language| (language.code(), Some(language)))).collect()
    }

    fn label(&self, language: Language, value: &str) -> String {
        self.map_or_else(|| say!(language, "command-choice-auto"), |chosen| chosen.label(language, value))
    }
}

/// Whether one's own side is at the bottom of the picture.
#[derive(Clone, Copy)]
pub struct Facing(pub bool);

macro_rules! choices {
    ($($type:ty { $($value:literal => $meaning:expr;)* })*) => {$(
        impl Choices for $type {
            fn choices() -> Vec<(&'static str, Self)> {
                vec![$(($value, $meaning)),*]
            }
        }
    )*};
}

choices! {
    Theme {
        "classic" => Self::Classic;
        "colour-blind" => Self::ColourBlind;
    }
    Facing {
        "own" => Self(true);
        "first" => Self(false);
    }
    Reminders {
        "channel" => Self::Channel;
        "dm" => Self::Direct;
        "off" => Self::Off;
    }
Listing {
        "rating" => Self::Rating;
        "month" => Self::Month;
        "points" => Self::Points;
        "puzzles" => Self::Puzzles;
        "champions" => Self::Champions;
    }
}
