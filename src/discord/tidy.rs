//! Takes the buttons off superseded messages. It is the least of the bot's work, and is dropped under load.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Mutex, mpsc};

use super::Bot;
use super::wire::Ticket;
use crate::store::{ChannelId, Game, GameId, MessageId};

const QUEUE: usize = 32;
/// At most twenty a second, which leaves most of the rate limit to messages.
const PAUSE: Duration = Duration::from_millis(50);

/// A message that was posted.
pub enum Sent {
    Message(MessageId),
    /// Discord does not say which message an answer made, until it is asked.
    Answer(Ticket),
}

enum Chore {
    Supersede { game: GameId, serial: u32, channel: ChannelId, by: Sent },
    Strip(ChannelId, MessageId),
}

pub struct Tidy {
    chores: mpsc::Sender<Chore>,
    queue: Mutex<mpsc::Receiver<Chore>>,
}

impl Default for Tidy {
    fn default() -> Self {
        let (chores, queue) = mpsc::channel(QUEUE);
        Self { chores, queue: Mutex::new(queue) }
    }
}

impl Tidy {
    /// Notes a game's newest message, for links to it, and tidies the one before.
    pub fn supersede(&self, game: &Game, by: Sent) {
        if let Some(channel) = game.place.channel {
            let _ = self.chores.try_send(Chore::Supersede { game: game.id, serial: game.serial, channel, by });
        }
    }

    pub fn strip(&self, channel: ChannelId, message: MessageId) {
        let _ = self.chores.try_send(Chore::Strip(channel, message));
    }
}

impl Bot {
    pub(super) async fn run_tidy(self: Arc<Self>) {
        let mut queue = self.tidy.queue.lock().await;
        while let Some(chore) = queue.recv().await {
            if let Err(error) = self.do_chore(chore).await {
                tracing::debug!(%error, "a message was left untidied");
            }
            tokio::time::sleep(PAUSE).await;
        }
    }

    async fn do_chore(&self, chore: Chore) -> anyhow::Result<()> {
        let (channel, stale) = match chore {
            Chore::Strip(channel, message) => (channel, Some(message)),
            Chore::Supersede { game, serial, channel, by } => {
                let message = match by {
                    Sent::Message(message) => message,
                    Sent::Answer(ticket) => self.wire.answered_with(&ticket).await?,
                };
                (channel, self.host.jot(move |desk| desk.note_message(game, message, serial)).await?)
            }
        };
        if let Some(message) = stale {
            self.wire.strip_buttons(channel, message).await?;
        }
        Ok(())
    }
}
