//! The bot's side of the web board: giving out links, and keeping the channel quiet while a fast game is played there.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::watch;
use tokio::task::JoinHandle;

use super::client::Sent;
use super::interaction::Interaction;
use super::message::Message;
use super::{Bot, messages};
use crate::game::{Event, GameId, HostedGame, MessageId, State};
use crate::host::{Announcement, Presence, Refusal, Result, Topic};

/// Between two edits of a game's message. Discord allows a channel about five in five seconds.
const EDIT_EVERY: Duration = Duration::from_secs(2);

pub struct WebBoard {
    /// With no slash at its end.
    url: String,
    presence: Presence,
    quiet: Mutex<HashMap<GameId, QuietGame>>,
}

/// A game whose channel has one message, which a task keeps up to date.
struct QuietGame {
    latest: watch::Sender<Arc<Announcement>>,
    task: JoinHandle<()>,
}

impl WebBoard {
    pub fn new(url: String, presence: Presence) -> Self {
        Self { url, presence, quiet: Mutex::default() }
    }

    fn is_quiet(&self, game: &HostedGame) -> bool {
        game.state() == State::Live && game.terms().time_control.is_fast() && self.presence.has_everyone(game)
    }
}

pub async fn give_link(x: &Interaction, id: GameId) -> Result<()> {
    let web = x.bot.web.as_ref().ok_or(Refusal::Unrecognised)?;
    let link = x.bot.host.make_link(x, id).await?;
    x.tell(messages::web_board::link(&web.url, &link, x.caller.user)).await;
    Ok(())
}

impl Bot {
    /// Adds **Open board** to a message that shows a board, if there is a web board.
    pub(super) fn offering_link(&self, message: Message, game: &HostedGame) -> Message {
        let is_offered = self.web.is_some() && matches!(game.state(), State::Live | State::Over);
        if is_offered { message.with_last_button(messages::web_board::button(game)) } else { message }
    }

    pub(super) fn is_open_to_everyone(&self, game: &HostedGame) -> bool {
        self.web.as_ref().is_some_and(|web| web.presence.has_everyone(game))
    }

    /// Takes over the news of a move in a quiet game. Anything else it hands back, to be posted as usual.
    ///
    /// The job is done at once, since a clock stands still while its player's board is owed.
    pub(super) async fn hush(self: &Arc<Self>, announcement: Announcement, is_post: bool) -> Option<Announcement> {
        let Announcement { game, events, topic, .. } = &announcement;
        let Some(web) = &self.web else { return Some(announcement) };
        let (id, is_quiet) = (game.id(), is_post && web.is_quiet(game));
        let is_play =
            |event: &Event| event.ply().is_some() || matches!(event, Event::TakenBack { .. } | Event::TimeGiven { .. });
        match topic {
            // Its player has the clock before their eyes.
            Topic::Reminder if is_quiet => return None,
            Topic::News if is_quiet && !events.is_empty() && events.iter().all(is_play) => {
                self.keep_up_to_date(web, Arc::new(announcement));
                return None;
            }
            Topic::News => {
                // The last edit must come before the message that supersedes it.
                let ended = web.quiet.lock().remove(&id).map(|quiet| quiet.task);
                if let Some(task) = ended {
                    let _ = tokio::time::timeout(Duration::from_millis(500), task).await;
                }
            }
            _ => {}
        }
        Some(announcement)
    }

    fn keep_up_to_date(self: &Arc<Self>, web: &WebBoard, announcement: Arc<Announcement>) {
        let (mut quiet, id) = (web.quiet.lock(), announcement.game.id());
        if let Some(game) = quiet.get(&id) {
            game.latest.send_replace(announcement);
            return;
        }
        let (latest, mut updates) = watch::channel(announcement);
        updates.mark_changed();
        quiet.insert(id, QuietGame { latest, task: tokio::spawn(Arc::clone(self).run_quiet_game(updates)) });
    }

    /// It ends when other news takes over, or when someone closes their board and must be called as usual.
    async fn run_quiet_game(self: Arc<Self>, mut updates: watch::Receiver<Arc<Announcement>>) {
        let (mut message, mut is_shown) = (None, false);
        loop {
            let latest = updates.borrow_and_update().clone();
            if !is_shown {
                message = self.show_quietly(&latest, message).await;
                is_shown = message.is_some();
            }
            let pause = tokio::time::sleep(EDIT_EVERY);
            let follow = async {
                while updates.changed().await.is_ok() {
                    is_shown = false;
                }
            };
            tokio::select! {
                () = pause => {}
                () = follow => return,
            }
            let game = updates.borrow().game.clone();
            if !self.is_open_to_everyone(&game) {
                if let Some(web) = &self.web {
                    web.quiet.lock().remove(&game.id());
                }
                if let Err(error) = self.host.write(move |tx| tx.call_mover(game.id())).await {
                    tracing::warn!(%error, "a player who left the web board could not be called");
                }
                return;
            }
        }
    }

    /// Edits the game's message, or posts one if there is none. Returns it, unless that failed.
    async fn show_quietly(&self, announcement: &Arc<Announcement>, posted: Option<MessageId>) -> Option<MessageId> {
        let (game, shared, now) = (&announcement.game, Arc::clone(announcement), self.host.time().now());
        let message = self.compose(move || messages::announcement(&shared, now, false).pinging([])).await.ok()?;
        let (message, channel) = (self.offering_link(message, game), game.place().channel?);
        let sent = match posted {
            Some(posted) => self.client.edit(channel, posted, &message).await.map(|()| posted),
            None => self.client.post(channel, message, &format!("q{:x}.{:x}", game.id().0, now.millis())).await,
        };
        let id = sent.inspect_err(|error| tracing::warn!(%error, "a quiet game's message fell behind")).ok()?;
        self.cleanup.supersede(game, Sent::Message(id));
        Some(id)
    }
}
