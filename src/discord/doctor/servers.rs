//! The bot's permissions in each of its servers.

use std::time::Duration;

use serde::Deserialize;
use serenity::all::{
    ApplicationId, ChannelType, GuildId, GuildInfo, PermissionOverwrite, Permissions, RoleId, Route, UserId,
};

use crate::discord::transport::client::{Client, MEDIA_CHANNEL, Result};
use crate::discord::transport::{invitation, permissions};
use crate::text::{Finding, english};

/// The most that Discord lists at once.
const PAGE: usize = 200;
/// In the rest, only the bot's roles are looked at, which costs no request.
const SERVERS_IN_DETAIL: usize = 50;
/// Keeps to 10 requests a second, which is what a running bot leaves of Discord's 50.
const PAUSE: Duration = Duration::from_millis(200);
const CHANNELS_NAMED: usize = 5;
const FOR_A_GAME: Permissions = Permissions::SEND_MESSAGES.union(Permissions::ATTACH_FILES);
const FOR_THREADS: Permissions = Permissions::CREATE_PUBLIC_THREADS.union(Permissions::SEND_MESSAGES_IN_THREADS);

#[derive(Deserialize)]
struct Account {
    id: UserId,
}

#[derive(Deserialize)]
struct Member {
    roles: Vec<RoleId>,
}

#[derive(Deserialize)]
struct Channel {
    name: String,
    #[serde(rename = "type")]
    kind: ChannelType,
    #[serde(default)]
    permission_overwrites: Vec<PermissionOverwrite>,
}

pub async fn examine(client: &Client, application: ApplicationId, report: &mut impl FnMut(Finding)) -> Result<()> {
    let (servers, link) = (list(client).await?, invitation::link(application));
    if servers.is_empty() {
        report(Finding::warning("The bot is in no server yet.", format!("Invite it: {link}")));
    }
    let bot: Account = client.get(Route::UserMe, &[]).await?;
    for (index, server) in servers.iter().enumerate() {
        let lacking = invitation::PERMISSIONS - server.permissions;
        if !lacking.is_empty() && !server.permissions.administrator() {
            report(Finding::warning(
                format!("In {:?}, the bot's roles lack {}.", server.name, names(lacking)),
                format!("A moderator can grant that under Server Settings, Roles, or invite the bot again: {link}"),
            ));
        }
        if index < SERVERS_IN_DETAIL {
            report(channels(client, server, bot.id).await.unwrap_or_else(|error| {
                Finding::warning(
                    format!("In {:?}, the channels cannot be read: {error}.", server.name),
                    "Try again later.",
                )
            }));
            tokio::time::sleep(PAUSE).await;
        }
    }
    if servers.len() > SERVERS_IN_DETAIL {
        let all = servers.len();
        report(Finding::Fine(format!(
            "Roles were checked in all {all} servers, and channels in the first {SERVERS_IN_DETAIL}."
        )));
    }
    Ok(())
}

async fn list(client: &Client) -> Result<Vec<GuildInfo>> {
    let mut servers: Vec<GuildInfo> = Vec::new();
    loop {
        let after = servers.last().map(|last| ("after", last.id.to_string()));
        let page: Vec<GuildInfo> = client.get(Route::UserMeGuilds, after.as_slice()).await?;
        let is_last = page.len() < PAGE;
        servers.extend(page);
        if is_last {
            return Ok(servers);
        }
    }
}

async fn channels(client: &Client, server: &GuildInfo, bot: UserId) -> Result<Finding> {
    let member: Member = client.get(Route::GuildMember { guild_id: server.id, user_id: bot }, &[]).await?;
    let channels: Vec<Channel> = client.get(Route::GuildChannels { guild_id: server.id }, &[]).await?;
    let (mut usable, mut faults) = (0, Vec::new());
    for channel in &channels {
        let held = channel.permissions(server.id, server.permissions, bot, &member.roles);
        let Some((for_a_game, for_more)) = channel.needs().filter(|_| held.view_channel()) else { continue };
        usable += i64::from(held.contains(for_a_game));
        if !held.contains(for_a_game | for_more) {
            faults.push(format!("#{} lacks {}", channel.name.escape_debug(), names((for_a_game | for_more) - held)));
        }
    }
    let what = format!("In {:?}, games can be played in {}.", server.name, english::count(usable, "channel"));
    let more = faults.len().checked_sub(CHANNELS_NAMED + 1).map(|more| format!("and {} more", more + 1));
    let faults: Vec<String> = faults.into_iter().take(CHANNELS_NAMED).chain(more).collect();
    let remedy = format!(
        "{}.\nWherever games are wanted, a moderator can grant that under Edit Channel, Permissions.",
        faults.join("; ")
    );
    Ok(match (usable, faults.is_empty()) {
        (0, true) => Finding::problem(what, "The bot can see none. A moderator can grant it View Channel in one."),
        (0, false) => Finding::problem(what, remedy),
        (_, false) => Finding::warning(what, remedy),
        (_, true) => Finding::Fine(what),
    })
}

impl Channel {
    /// What one game needs here, and what several at once do. Channels that are not for text are left out.
    fn needs(&self) -> Option<(Permissions, Permissions)> {
        match self.kind {
            ChannelType::Text | ChannelType::News => Some((FOR_A_GAME, FOR_THREADS)),
            ChannelType::Forum | MEDIA_CHANNEL => {
                Some((Permissions::SEND_MESSAGES_IN_THREADS | Permissions::ATTACH_FILES, Permissions::SEND_MESSAGES))
            }
            _ => None,
        }
    }

    fn permissions(&self, server: GuildId, base: Permissions, bot: UserId, roles: &[RoleId]) -> Permissions {
        if base.administrator() {
            return Permissions::all();
        }
        let overwrites = permissions::overwrites(&self.permission_overwrites, Permissions::all());
        let roles: Vec<u64> = roles.iter().map(|role| role.get()).collect();
        permissions::in_channel(base, &overwrites, server.get(), &roles, bot.get())
    }
}

fn names(permissions: Permissions) -> String {
    english::list(permissions.get_permission_names().into_iter().map(String::from))
}
