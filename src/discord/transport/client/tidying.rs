//! Changing and deleting what the bot has posted.

use serde::Deserialize;
use serenity::all as api;

use super::{Client, Result, TIMEOUT, Token, id_from, with_body};
use crate::discord::transport::message::Message;
use crate::game::{ChannelId, MessageId};

/// As much of a posted message as tidying it needs.
#[derive(Deserialize)]
pub struct Posted {
    pub content: String,
    #[serde(default)]
    components: Vec<Component>,
}

#[derive(Deserialize)]
struct Component {
    custom_id: Option<String>,
    #[serde(default)]
    components: Vec<Component>,
}

impl Posted {
    pub fn button_ids(&self) -> impl Iterator<Item = &str> {
        self.components.iter().flat_map(|row| &row.components).filter_map(|button| button.custom_id.as_deref())
    }
}

/// What an old message becomes. It loses its buttons in any case.
#[derive(Default)]
pub struct Retired {
    pub text: Option<String>,
    pub loses_picture: bool,
}

impl Client {
    /// Nothing, if requests that matter more are waiting.
    pub async fn posted(&self, channel: ChannelId, message: MessageId) -> Result<Option<Posted>> {
        let Some(_turn) = self.rate_limit.spare_turn() else { return Ok(None) };
        let route = api::Route::ChannelMessage { channel_id: channel.0.into(), message_id: message.0.into() };
        self.in_turn(self.requests.fire(api::Request::new(route, api::LightMethod::Get))).await.map(Some)
    }

    /// Replaces all of a message. Being an edit, it pings nobody.
    pub async fn edit(&self, channel: ChannelId, id: MessageId, message: &Message) -> Result<()> {
        let route = api::Route::ChannelMessage { channel_id: channel.0.into(), message_id: id.0.into() };
        let edit = api::EditMessage::new()
            .content(message.content())
            .allowed_mentions(message.mentions())
            .attachments(message.files().into_iter().fold(api::EditAttachments::new(), api::EditAttachments::add))
            .components(message.components());
        let request = with_body(route, api::LightMethod::Patch, &edit, message.files());
        self.request(id_from(&self.requests, request)).await.map(drop)
    }

    /// It is left undone if requests that matter more are waiting.
    pub async fn retire(&self, channel: ChannelId, message: MessageId, retired: Retired) -> Result<()> {
        let Some(_turn) = self.rate_limit.spare_turn() else { return Ok(()) };
        let mut edit = serde_json::json!({"components": [], "allowed_mentions": {"parse": []}});
        if let Some(text) = retired.text {
            edit["content"] = text.into();
        }
        if retired.loses_picture {
            edit["attachments"] = serde_json::json!([]);
        }
        let route = api::Route::ChannelMessage { channel_id: channel.0.into(), message_id: message.0.into() };
        self.in_turn(id_from(&self.requests, with_body(route, api::LightMethod::Patch, &edit, Vec::new())))
            .await
            .map(drop)
    }

    pub async fn remove_buttons(&self, channel: ChannelId, id: MessageId) -> Result<()> {
        self.patch(channel, id, serde_json::json!({"components": [], "allowed_mentions": {"parse": []}})).await
    }

    /// Changes a message's words. Its picture and its buttons stay.
    pub async fn reword(&self, channel: ChannelId, id: MessageId, words: &Message) -> Result<()> {
        self.patch(channel, id, serde_json::json!({"content": words.content(), "allowed_mentions": {"parse": []}}))
            .await
    }

    async fn patch(&self, channel: ChannelId, id: MessageId, edit: serde_json::Value) -> Result<()> {
        let route = api::Route::ChannelMessage { channel_id: channel.0.into(), message_id: id.0.into() };
        self.request(id_from(&self.requests, with_body(route, api::LightMethod::Patch, &edit, Vec::new())))
            .await
            .map(drop)
    }

    /// Deletes a deferred command's placeholder, or the private message whose button was pressed.
    pub async fn dismiss(&self, token: &Token) -> Result<()> {
        self.for_interaction(TIMEOUT, self.answers.delete_original_interaction_response(&token.secret)).await
    }
}
