//! Getting the bot into Discord: its token, its invitation, and telling when a server lacks it.

use std::collections::HashSet;

use parking_lot::Mutex;
use serenity::all::{
    ApplicationId, AuthorizingIntegrationOwner, AuthorizingIntegrationOwners, FullEvent, GuildId, Permissions,
};

pub const TOKEN_HELP: &str = "To get a token, open https://discord.com/developers/applications, choose New Application, \
    then Bot, then Reset Token.\nPut it in DISCORD_TOKEN, in a .env file, or in the file that DISCORD_TOKEN_FILE names.\n\
    To play without a token, try: oddboard play triangular --computer 1";

/// View, send, embed, attach, read history, create public threads, and send in threads.
pub const PERMISSIONS: Permissions = Permissions::from_bits_truncate(309_237_763_072);

pub fn link(application: ApplicationId) -> String {
    format!("https://discord.com/oauth2/authorize?client_id={application}&scope=bot&permissions={}", PERMISSIONS.bits())
}

/// The servers of which the bot is a member. Its commands can show in others too.
#[derive(Default)]
pub struct Membership(Mutex<HashSet<GuildId>>);

impl Membership {
    pub fn observe(&self, event: &FullEvent) {
        match event {
            FullEvent::Ready { data_about_bot } => self.0.lock().extend(data_about_bot.guilds.iter().map(|it| it.id)),
            FullEvent::GuildCreate { guild, .. } => drop(self.0.lock().insert(guild.id)),
            FullEvent::GuildDelete { incomplete, .. } if !incomplete.unavailable => {
                self.0.lock().remove(&incomplete.id);
            }
            _ => {}
        }
    }

    /// Whether an interaction comes from a server that lacks the bot: through someone's own install of the
    /// application, or through a server's install of the commands alone.
    pub fn is_missing(
        &self,
        server: Option<GuildId>,
        owners: &AuthorizingIntegrationOwners,
        permissions: Option<Permissions>,
    ) -> bool {
        let Some(server) = server else { return false };
        let is_personal = matches!(owners.0[..], [AuthorizingIntegrationOwner::UserInstall(_)]);
        // An interaction can overtake the news that the bot has joined, but then it brings the bot's permissions.
        is_personal || !permissions.is_some_and(Permissions::view_channel) && !self.0.lock().contains(&server)
    }
}
