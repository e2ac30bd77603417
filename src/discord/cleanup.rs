//! Takes the buttons off superseded messages. It is the least of the bot's work, and is dropped under load.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Mutex, mpsc};

use super::Bot;
use super::client::Sent;
use crate::game::{ChannelId, GameId, HostedGame, MessageId};

const QUEUE: usize = 32;
/// At most twenty a second, which leaves most of the rate limit to messages.
const PAUSE: Duration = Duration::from_millis(50);

enum Step {
    Supersede { game: GameId, serial: u32, channel: ChannelId, by: Sent },
    Strip(ChannelId, MessageId),
}

pub struct Cleanup {
    steps: mpsc::Sender<Step>,
    queue: Mutex<mpsc::Receiver<Step>>,
}

impl Default for Cleanup {
    fn default() -> Self {
        let (steps, queue) = mpsc::channel(QUEUE);
        Self { steps, queue: Mutex::new(queue) }
    }
}

impl Cleanup {
    /// Notes a game's newest message, for links to it, and takes the buttons off the one before.
    pub fn supersede(&self, game: &HostedGame, by: Sent) {
        if let Some(channel) = game.place().channel {
            let _ = self.steps.try_send(Step::Supersede { game: game.id(), serial: game.serial(), channel, by });
        }
    }

    pub fn strip(&self, channel: ChannelId, message: MessageId) {
        let _ = self.steps.try_send(Step::Strip(channel, message));
    }
}

impl Bot {
    pub(super) async fn run_cleanup(self: Arc<Self>) {
        let mut queue = self.cleanup.queue.lock().await;
        while let Some(step) = queue.recv().await {
            if let Err(error) = self.do_step(step).await {
                tracing::debug!(%error, "a message kept its buttons");
            }
            tokio::time::sleep(PAUSE).await;
        }
    }

    async fn do_step(&self, step: Step) -> anyhow::Result<()> {
        let (channel, stale) = match step {
            Step::Strip(channel, message) => (channel, Some(message)),
            Step::Supersede { game, serial, channel, by } => {
                let message = match by {
                    Sent::Message(message) => message,
                    Sent::Answer(token) => self.client.answered_with(&token).await?,
                };
                (channel, self.host.write_lazily(move |tx| tx.note_message(game, message, serial)).await?)
            }
        };
        if let Some(message) = stale {
            self.client.strip_buttons(channel, message).await?;
        }
        Ok(())
    }
}
