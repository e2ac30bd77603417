//! The REST routes that the stand-in serves.

use super::BOT_ID;
use super::interactions::id_of_token;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Route {
    Gateway,
    GatewayBot,
    CurrentUser,
    Application,
    GetCommands,
    PutCommands,
    /// The bot's servers.
    ListServers,
    ListChannels,
    ListActiveThreads,
    ListMessages,
    GetMember,
    /// The first answer to an interaction.
    Answer,
    /// This and the next two name `@original` or a follow-up.
    GetAnswer,
    EditAnswer,
    DeleteAnswer,
    FollowUp,
    GetMessage,
    PostMessage,
    EditMessage,
    DeleteMessage,
    GetRoles,
    GetChannel,
    EditChannel,
    CreateThread,
    AddThreadMember,
    GetThreadMember,
    OpenDms,
}

/// A route and the ids in its path.
#[derive(Clone, Copy)]
pub struct Call {
    pub route: Route,
    pub target: u64,
    /// A message or a person within the target.
    pub item: Option<u64>,
}

impl Route {
    /// Whether an interaction's token authorises it, which also frees it from the 50 requests a second.
    pub fn is_interaction(self) -> bool {
        matches!(self, Self::Answer | Self::GetAnswer | Self::EditAnswer | Self::DeleteAnswer | Self::FollowUp)
    }

    pub fn is_login(self) -> bool {
        matches!(
            self,
            Self::Gateway
                | Self::GatewayBot
                | Self::CurrentUser
                | Self::Application
                | Self::GetCommands
                | Self::PutCommands
        )
    }
}

impl Call {
    pub fn parse(method: &str, path: &str, query: &str) -> Option<Self> {
        let parts: Vec<&str> = path.strip_prefix("/api/v10/")?.split('/').collect();
        let id = |part: &str| part.parse::<u64>().ok();
        let ours = |application: &str| id(application) == Some(BOT_ID);
        let (route, target, item) = match (method, &parts[..]) {
            ("GET", ["gateway"]) => (Route::Gateway, 0, None),
            ("GET", ["gateway", "bot"]) => (Route::GatewayBot, 0, None),
            ("GET", ["users", "@me"]) => (Route::CurrentUser, 0, None),
            ("GET", ["oauth2", "applications", "@me"] | ["applications", "@me"]) => (Route::Application, 0, None),
            ("GET", ["users", "@me", "guilds"]) => {
                (Route::ListServers, 0, query.split('&').find_map(|pair| id(pair.strip_prefix("after=")?)))
            }
            ("GET", ["guilds", guild, "channels"]) => (Route::ListChannels, id(guild)?, None),
            ("GET", ["guilds", guild, "threads", "active"]) => (Route::ListActiveThreads, id(guild)?, None),
            ("GET", ["guilds", guild, "members", user]) => (Route::GetMember, id(guild)?, id(user)),
            ("GET", ["channels", room, "messages"]) => (Route::ListMessages, id(room)?, None),
            ("PUT", ["channels", room, "thread-members", "@me"]) => (Route::AddThreadMember, id(room)?, Some(BOT_ID)),
            ("GET", ["applications", app, "commands"]) if ours(app) => (Route::GetCommands, 0, None),
            ("PUT", ["applications", app, "commands"]) if ours(app) => (Route::PutCommands, 0, None),
            ("POST", ["users", "@me", "channels"]) => (Route::OpenDms, 0, None),
            ("POST", ["interactions", _, token, "callback"]) => (Route::Answer, id_of_token(token)?, None),
            ("POST", ["webhooks", app, token]) if ours(app) => (Route::FollowUp, id_of_token(token)?, None),
            (_, ["webhooks", app, token, "messages", message]) if ours(app) => {
                let route = by_method(method, [Route::GetAnswer, Route::EditAnswer, Route::DeleteAnswer])?;
                (route, id_of_token(token)?, id(message))
            }
            ("GET", ["guilds", guild, "roles"]) => (Route::GetRoles, id(guild)?, None),
            ("GET", ["channels", room]) => (Route::GetChannel, id(room)?, None),
            ("PATCH", ["channels", room]) => (Route::EditChannel, id(room)?, None),
            ("POST", ["channels", room, "messages"]) => (Route::PostMessage, id(room)?, None),
            ("POST", ["channels", room, "threads"]) => (Route::CreateThread, id(room)?, None),
            ("PUT", ["channels", room, "thread-members", user]) => (Route::AddThreadMember, id(room)?, id(user)),
            ("GET", ["channels", room, "thread-members", user]) => (Route::GetThreadMember, id(room)?, id(user)),
            (_, ["channels", room, "messages", message]) => {
                let route = by_method(method, [Route::GetMessage, Route::EditMessage, Route::DeleteMessage])?;
                (route, id(room)?, id(message))
            }
            _ => return None,
        };
        Some(Self { route, target, item })
    }
}

fn by_method(method: &str, routes: [Route; 3]) -> Option<Route> {
    ["GET", "PATCH", "DELETE"].iter().position(|&known| known == method).map(|n| routes[n])
}
