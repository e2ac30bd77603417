//! A message from the bot, as people see it.

use std::fmt;

use hyper::body::Bytes;
use serde_json::{Value, json};

use super::rejection::{Rejection, Result};
use super::{BOT_ID, Discord, id_in, items, limits, text, timestamp};

pub const EPHEMERAL: u64 = 1 << 6;
const LOADING: u64 = 1 << 7;

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub id: u64,
    /// The id of its channel.
    pub channel: u64,
    pub content: String,
    pub ephemeral: bool,
    /// The people whom it notified when it was posted. An edit adds nobody.
    pub pinged: Vec<u64>,
    pub pinged_roles: Vec<u64>,
    pub pinged_everyone: bool,
    pub attachments: Vec<Attachment>,
    pub buttons: Vec<Button>,
    pub selects: Vec<Select>,
    pub embeds: Vec<Value>,
    pub edits: u32,
    /// Whether it is the "thinking" that a deferral shows.
    pub loading: bool,
    /// The person whose interaction it answers.
    pub answers: Option<u64>,
    /// A public follow-up to an ephemeral message, which others see as a reply to something that cannot be loaded.
    pub replies_to_private: bool,
    /// As the bot sent them. Text is a tenth of the size of a tree, which counts in a load run.
    components: String,
}

#[derive(Clone, Default)]
pub struct Attachment {
    pub id: u64,
    pub name: String,
    pub alt: String,
    pub size: usize,
    /// Empty in a load run.
    pub bytes: Bytes,
}

#[derive(Clone, Debug)]
pub struct Button {
    /// Its label, or else its emoji.
    pub label: String,
    /// Empty for a link.
    pub custom_id: String,
    pub url: Option<String>,
    pub disabled: bool,
}

#[derive(Clone, Debug)]
pub struct Select {
    pub custom_id: String,
    pub placeholder: String,
    pub options: Vec<Choice>,
    pub disabled: bool,
}

/// An option of a select menu, or a result of autocomplete.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub label: String,
    pub value: String,
    pub description: String,
}

/// The body of a request, and the files that came with it. A file's id is the `n` of its `files[n]`.
#[derive(Default)]
pub struct Draft {
    pub body: Value,
    pub files: Vec<Attachment>,
}

impl Draft {
    pub fn has_flag(&self, flag: u64) -> bool {
        self.body["flags"].as_u64().is_some_and(|flags| flags & flag != 0)
    }
}

impl Message {
    pub fn button(&self, label: &str) -> Option<&Button> {
        self.buttons.iter().find(|button| button.label == label)
    }

    /// The labels of the buttons that can be pressed.
    pub fn labels(&self) -> Vec<&str> {
        self.buttons.iter().filter(|button| !button.disabled).map(|button| button.label.as_str()).collect()
    }

    /// The content, and all the words in its embeds.
    pub fn text(&self) -> String {
        let words = self.embeds.iter().flat_map(|embed| {
            let fields = items(&embed["fields"]).iter().flat_map(|field| [&field["name"], &field["value"]]);
            [&embed["title"], &embed["description"]].into_iter().chain(fields).chain([&embed["footer"]["text"]])
        });
        words.filter_map(Value::as_str).fold(self.content.clone(), |all, more| all + "\n" + more)
    }

    /// Whether Discord's client would show an invitation to a server. It needs no `https://`, and ignores escapes.
    pub fn has_invitation(&self) -> bool {
        let words = self.text().to_lowercase().replace('\\', "");
        ["discord.gg/", "discord.com/invite/", "discordapp.com/invite/"]
            .iter()
            .any(|address| words.split(address).skip(1).any(|code| code.starts_with(char::is_alphanumeric)))
    }

    pub(super) fn blank(id: u64, channel: u64) -> Self {
        Self { id, channel, ..Self::default() }
    }

    fn set_components(&mut self, rows: &Value) {
        self.components = rows.to_string();
        let all = || items(rows).iter().flat_map(|row| items(&row["components"]));
        let button = |button: &Value| Button {
            label: button["label"].as_str().unwrap_or(text(&button["emoji"]["name"])).into(),
            custom_id: text(&button["custom_id"]).into(),
            url: button["url"].as_str().map(String::from),
            disabled: button["disabled"] == true,
        };
        let select = |select: &Value| Select {
            custom_id: text(&select["custom_id"]).into(),
            placeholder: text(&select["placeholder"]).into(),
            options: items(&select["options"]).iter().map(Choice::from).collect(),
            disabled: select["disabled"] == true,
        };
        self.buttons = all().filter(|component| component["type"] == 2).map(button).collect();
        self.selects = all().filter(|component| component["type"] != 2).map(select).collect();
    }
}

impl From<&Value> for Choice {
    fn from(choice: &Value) -> Self {
        Self {
            label: choice["label"].as_str().unwrap_or(text(&choice["name"])).into(),
            value: choice["value"].as_str().map_or_else(|| choice["value"].to_string(), String::from),
            description: text(&choice["description"]).into(),
        }
    }
}

impl Discord {
    /// The message with the draft written over it. What the draft leaves out stays as it was.
    pub(super) fn write(&mut self, mut message: Message, draft: &Draft) -> Result<Message> {
        limits::message(draft)?;
        if let Some(content) = draft.body.get("content") {
            message.content = text(content).trim().into();
        }
        if let Some(embeds) = draft.body.get("embeds") {
            message.embeds = items(embeds).to_vec();
        }
        if let Some(rows) = draft.body.get("components") {
            message.set_components(rows);
        }
        self.attach(&mut message.attachments, draft)?;
        message.loading = false;
        let has_parts =
            message.attachments.len() + message.embeds.len() + message.buttons.len() + message.selects.len();
        if message.content.is_empty() && has_parts == 0 {
            return Err(Rejection::code(50006).blame("a message is empty"));
        }
        Ok(message)
    }

    /// A list of `attachments`, even an empty one, removes every old file that it does not name.
    fn attach(&mut self, attachments: &mut Vec<Attachment>, Draft { body, files }: &Draft) -> Result<()> {
        let listed = items(&body["attachments"]);
        let entry = |id| listed.iter().find(|entry| id_in(&entry["id"]) == Some(id));
        for id in listed.iter().map(|entry| id_in(&entry["id"])) {
            let exists = attachments.iter().chain(files).any(|file| Some(file.id) == id);
            limits::ensure(exists, || format!("the attachment {id:?} is neither old nor uploaded"))?;
        }
        if body.get("attachments").is_some() {
            attachments.retain(|old| entry(old.id).is_some());
        }
        for file in files {
            attachments.push(Attachment {
                id: self.new_id(),
                alt: entry(file.id).map_or("", |entry| text(&entry["description"])).into(),
                bytes: if self.forgetful { Bytes::new() } else { file.bytes.clone() },
                ..file.clone()
            });
        }
        Ok(())
    }

    pub fn message_json(&self, message: &Message) -> Value {
        let attachment = |file: &Attachment| {
            let url = format!("https://cdn.invalid/attachments/{}/{}/{}", message.channel, file.id, file.name);
            json!({"id": file.id.to_string(), "filename": file.name, "description": file.alt, "size": file.size,
                "url": url, "proxy_url": url})
        };
        let rows: Value = serde_json::from_str(&message.components).unwrap_or_default();
        json!({
            "id": message.id.to_string(), "channel_id": message.channel.to_string(), "type": 0,
            "author": self.user_json(BOT_ID), "content": message.content, "embeds": message.embeds,
            "attachments": message.attachments.iter().map(attachment).collect::<Value>(), "components": items(&rows),
            "timestamp": timestamp(message.id), "edited_timestamp": (message.edits > 0).then(|| timestamp(message.id)),
            "mentions": message.pinged.iter().map(|&user| self.user_json(user)).collect::<Value>(),
            "mention_roles": message.pinged_roles.iter().map(u64::to_string).collect::<Value>(),
            "mention_everyone": message.pinged_everyone, "tts": false, "pinned": false,
            "flags": u64::from(message.ephemeral) * EPHEMERAL + u64::from(message.loading) * LOADING,
        })
    }
}

impl fmt::Debug for Attachment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ({} bytes, alt {:?})", self.name, self.size, self.alt)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if self.loading { "(thinking)" } else { "" })?;
        f.write_str(&self.text())?;
        for file in &self.attachments {
            write!(f, "\n+ {file:?}")?;
        }
        for select in &self.selects {
            let labels: Vec<_> = select.options.iter().map(|option| &option.label).collect();
            write!(f, "\nv {} {labels:?}", select.placeholder)?;
        }
        for (n, Button { label, disabled, .. }) in self.buttons.iter().enumerate() {
            write!(f, "{}[{label}{}]", if n == 0 { "\n" } else { " " }, if *disabled { " (off)" } else { "" })?;
        }
        Ok(())
    }
}
