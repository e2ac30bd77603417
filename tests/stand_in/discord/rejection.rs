//! Discord's errors.

use serde_json::{Value, json};

pub type Result<T> = std::result::Result<T, Rejection>;

#[derive(Debug)]
pub struct Rejection {
    pub status: u16,
    pub code: u32,
    message: &'static str,
    /// Which limit the bot broke. `None` for what it could not have known, such as a deleted channel.
    pub violation: Option<String>,
}

impl Rejection {
    pub fn code(code: u32) -> Self {
        let (status, message) = match code {
            10003 => (404, "Unknown Channel"),
            10007 => (404, "Unknown Member"),
            10008 => (404, "Unknown Message"),
            10004 => (404, "Unknown Guild"),
            10013 => (404, "Unknown User"),
            10015 => (404, "Unknown Webhook"),
            10062 => (404, "Unknown interaction"),
            10087 => (404, "Unknown Tag"),
            20031 => (
                400,
                "Your Stage topic, server name, server description, or channel names contain words that are not allowed",
            ),
            30046 => (429, "Maximum number of edits to messages older than 1 hour reached"),
            40003 => (400, "You are opening direct messages too fast"),
            40005 => (413, "Request entity too large"),
            40060 => (400, "Interaction has already been acknowledged"),
            40067 => (400, "A tag is required to create a forum post in this channel"),
            50001 => (403, "Missing Access"),
            50006 => (400, "Cannot send an empty message"),
            50007 => (403, "Cannot send messages to this user"),
            50008 => (400, "Cannot send messages in a non-text channel"),
            50013 => (403, "Missing Permissions"),
            50024 => (400, "Cannot execute action on this channel type"),
            50027 => (401, "Invalid Webhook Token"),
            50035 => (400, "Invalid Form Body"),
            50083 => (400, "Thread is archived"),
            50240 => (400, "You cannot remove this app's Entry Point command in a bulk update operation"),
            50278 => (403, "Cannot send messages to this user due to having no mutual guilds"),
            160005 => (403, "Thread is locked"),
            160006 => (400, "Maximum number of active threads reached"),
            200000 => (400, "Message was blocked by automatic moderation"),
            200001 => (400, "Title was blocked by automatic moderation"),
            400001 => (403, "Access to file uploads has been limited for this guild"),
            _ => (400, "Bad Request"),
        };
        Self { status, code, message, violation: None }
    }

    pub fn status(status: u16, message: &'static str) -> Self {
        Self { status, code: 0, message, violation: None }
    }

    pub fn invalid(why: impl Into<String>) -> Self {
        Self::code(50035).blame(why)
    }

    pub fn blame(self, why: impl Into<String>) -> Self {
        Self { violation: Some(why.into()), ..self }
    }

    pub fn json(&self) -> Value {
        let mut json = json!({"code": self.code, "message": self.message});
        // An invalid form names the field at fault. Here it is always the same one.
        if self.code == 50035 {
            let why = self.violation.as_deref().unwrap_or("This field is invalid.");
            json["errors"] = json!({"components": {"0": {"_errors": [{"code": "BASE_TYPE_INVALID", "message": why}]}}});
        }
        json
    }
}

pub fn require(holds: bool, code: u32) -> Result<()> {
    if holds { Ok(()) } else { Err(Rejection::code(code)) }
}
