//! Quietens superseded messages. It is the least of the bot's work, and is dropped under load.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Mutex, mpsc};

use super::client::{Posted, Retired, Sent};
use crate::discord::{Bot, ButtonId};
use crate::game::{ChannelId, GameId, HostedGame, State};
use crate::language::Language;
use crate::text::say;

const QUEUE: usize = 32;
/// A board takes two requests. Ten boards a second leave half of the rate limit to messages.
const PAUSE: Duration = Duration::from_millis(100);
/// Begins the line of a board's message that has the clocks.
pub const BANKS_MARK: char = '⏱';

/// A game's newest message.
struct Step {
    game: GameId,
    serial: u32,
    channel: ChannelId,
    is_shared: bool,
    by: Sent,
    /// What to say on its invitation, once it has begun.
    begun: Option<String>,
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
    /// Notes a game's newest message, for links to it, and quietens the one before.
    pub fn supersede(&self, game: &HostedGame, by: Sent, language: Language) {
        let begun = (game.state() == State::Live).then(|| say!(language, "lobby-accepted"));
        if let Some(channel) = game.place().channel() {
            let is_shared = game.place().server().is_some() && game.place().parent().is_none();
            let _ = self.steps.try_send(Step { game: game.id(), serial: game.serial(), channel, is_shared, by, begun });
        }
    }
}

impl Bot {
    pub async fn run_cleanup(self: Arc<Self>) {
        let mut queue = self.cleanup.queue.lock().await;
        while let Some(step) = queue.recv().await {
            if let Err(error) = self.do_step(step).await {
                tracing::debug!(%error, "a message kept its buttons");
            }
            tokio::time::sleep(PAUSE).await;
        }
    }

    async fn do_step(&self, Step { game, serial, channel, is_shared, by, begun }: Step) -> anyhow::Result<()> {
        let newest = self.client.message_id(&by).await?;
        let Some(stale) = self.host.write_lazily(move |tx| tx.note_message(game, newest, serial)).await? else {
            return Ok(());
        };
        // Its words hold names, so they are read back from Discord rather than stored.
        let posted = self.client.posted(channel, stale).await.ok().flatten();
        let retired = posted.map(|posted| superseded(&posted, is_shared, begun)).unwrap_or_default();
        Ok(self.client.retire(channel, stale, retired).await?)
    }
}

/// A board that a newer one has followed no longer calls for a move. Where people share the channel, it shrinks to a line.
fn superseded(posted: &Posted, is_shared: bool, begun: Option<String>) -> Retired {
    if posted.button_ids().any(|id| matches!(id.parse(), Ok(ButtonId::Cancel(_)))) {
        let text =
            posted.content.lines().next().zip(begun).map(|(invitation, begun)| format!("-# {invitation}\n{begun}"));
        return Retired { text, loses_picture: false };
    }
    if !posted.button_ids().any(|id| matches!(id.parse(), Ok(ButtonId::Pick(_)))) {
        return Retired::default();
    }
    let mut lines: Vec<&str> = posted.content.lines().filter(|line| !line.starts_with(BANKS_MARK)).collect();
    // The call for a move is always the last line, and the heading the first.
    lines.pop();
    let text = match &lines[..] {
        _ if !is_shared => lines.join("\n"),
        [_, news @ ..] if !news.is_empty() => format!("-# {}", news.join(" · ")),
        heading => format!("-# {}", heading.concat()),
    };
    Retired { text: Some(text), loses_picture: is_shared }
}
