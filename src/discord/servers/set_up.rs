//! Saying hello to a new server, and setting it up by buttons.

use serenity::all::{ChannelType, Guild, GuildChannel, Permissions};

use crate::discord::transport::button::ChannelUse;
use crate::discord::transport::interaction::{Interaction, log_failure};
use crate::discord::transport::message::{Button, Message};
use crate::discord::transport::permissions;
use crate::discord::{Bot, ButtonId};
use crate::game::{ChannelId, Moment, Place, ServerId, UserId};
use crate::host::{Refusal, Result, Sight, Viewpoint};
use crate::language::Language;
use crate::store::{Server, Setting};
use crate::text::say;

const POSTING: Permissions = Permissions::VIEW_CHANNEL.union(Permissions::SEND_MESSAGES);

/// Discord reports every server at every login, and only the time of joining tells a new one.
pub async fn arrive(bot: &Bot, guild: &Guild) -> Result<()> {
    let joined_at = Moment::from_seconds(guild.joined_at.unix_timestamp());
    let is_new = bot.host.note_present(ServerId(guild.id.get()), joined_at).await?;
    if let Some(channel) = bot.user.get().filter(|_| is_new).and_then(|&own| channel_for_hello(guild, own)) {
        let language = Language::from_tag(&guild.preferred_locale).unwrap_or_default();
        log_failure(bot.client.post(channel, hello(language), &guild.id.to_string()).await);
    }
    Ok(())
}

/// The server's own channel for welcomes, or else the first in which everyone may write.
fn channel_for_hello(guild: &Guild, own: UserId) -> Option<ChannelId> {
    let own_roles: Vec<u64> = guild.members.get(&own.0.into())?.roles.iter().map(|role| role.get()).collect();
    let may_post = |channel: &GuildChannel, roles: &[u64], user: u64| {
        let granted = roles
            .iter()
            .chain([&guild.id.get()])
            .filter_map(|&id| Some(guild.roles.get(&id.into())?.permissions))
            .collect::<Permissions>();
        let overwrites = permissions::overwrites(&channel.permission_overwrites, POSTING);
        granted.administrator()
            || permissions::in_channel(granted, &overwrites, guild.id.get(), roles, user).contains(POSTING)
    };
    let is_for_welcomes = |channel: &GuildChannel| guild.system_channel_id == Some(channel.id);
    let open = guild.channels.values().filter(|channel| {
        let is_wanted = is_for_welcomes(channel) || may_post(channel, &[], 0);
        channel.kind == ChannelType::Text && is_wanted && may_post(channel, &own_roles, own.0)
    });
    Some(ChannelId(open.min_by_key(|channel| (!is_for_welcomes(channel), channel.position, channel.id))?.id.get()))
}

fn hello(language: Language) -> Message {
    Message::new(say!(language, "hello")).with_buttons([
        Button::new(say!(language, "button-start-here"), ButtonId::Help).main(),
        set_up_button(language),
    ])
}

pub(super) fn set_up_button(language: Language) -> Button {
    Button::new(say!(language, "button-set-up"), ButtonId::SetUp(None))
}

fn panel(language: Language, server: &Server, channel: ChannelId) -> Message {
    let uses = [
        (ChannelUse::Games, say!(language, "set-up-games"), server.game_channels.clone()),
        (ChannelUse::Results, say!(language, "set-up-results"), Vec::from_iter(server.results_channel)),
        (
            ChannelUse::Puzzle,
            say!(language, "set-up-puzzle"),
            server.daily_puzzle.iter().map(|it| it.channel).collect(),
        ),
        (ChannelUse::Digest, say!(language, "set-up-digest"), server.digest.iter().map(|it| it.channel).collect()),
    ];
    let line = |(purpose, label, channels): &(ChannelUse, String, Vec<ChannelId>)| {
        let value = match purpose {
            _ if !channels.is_empty() => crate::text::list(language, channels.iter().map(|id| format!("<#{id}>"))),
            ChannelUse::Games => say!(language, "set-up-any-channel"),
            _ => say!(language, "settings-off"),
        };
        format!("- {}", say!(language, "labelled", label, value))
    };
    let chosen = |button: Button, is_on: bool| if is_on { button.agreeing() } else { button };
    let toggle = |(purpose, label, channels): &(ChannelUse, String, Vec<ChannelId>)| {
        let is_on = channels.contains(&channel);
        chosen(Button::new(label, ButtonId::UseChannel(channel, *purpose, !is_on)), is_on)
    };
    let speak = |it: Language| {
        let button = Button::new(say!(it, "language-name"), ButtonId::Speak(channel, it.code().to_owned()));
        chosen(button, server.language.unwrap_or_default() == it)
    };
    let lines = [format!("**{}**", say!(language, "admin-heading"))].into_iter().chain(uses.iter().map(line));
    Message::lines(lines.chain([say!(language, "set-up-how", channel = format!("<#{channel}>"))]))
        .with_channel_menu(say!(language, "menu-other-channel"), &ButtonId::SetUp(None))
        .with_buttons(uses.iter().map(toggle))
        .with_buttons(Language::ALL.map(speak))
}

pub async fn show_set_up(x: &Interaction, channel: Option<ChannelId>) -> Result<()> {
    let (server, _) = x.bot.host.overview(x).await?;
    x.reply(panel(x.language(), &server, channel.or(x.caller.place.root()).ok_or(Refusal::ServersOnly)?)).await
}

pub async fn use_channel(x: &Interaction, channel: ChannelId, purpose: ChannelUse, is_on: bool) -> Result<()> {
    let (place, chosen) = (Place::Channel { server: x.caller.moderated_server()?, channel }, is_on.then_some(channel));
    if is_on && x.sight_of(place).await != Sight::Seen {
        return Err(Refusal::ChannelNotSeen.into());
    }
    x.write(move |tx, caller| match purpose {
        ChannelUse::Games => tx.configure(caller, Setting::GameChannel(channel, is_on)),
        ChannelUse::Results => tx.configure(caller, Setting::ResultsChannel(chosen)),
        ChannelUse::Puzzle => tx.plan_daily_puzzle(caller, chosen, None, None),
        ChannelUse::Digest => tx.configure(caller, Setting::DigestChannel(chosen)),
    })
    .await?;
    show_set_up(x, Some(channel)).await
}

pub async fn speak(x: &Interaction, channel: ChannelId, code: &str) -> Result<()> {
    let language = Language::from_tag(code).ok_or(Refusal::Unrecognised)?;
    x.write(move |tx, caller| tx.configure(caller, Setting::Language(language))).await?;
    show_set_up(x, Some(channel)).await
}
