//! The bot's side of the web board: giving out links, and keeping the channel quiet while a fast game is played there.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use parking_lot::Mutex;
use tokio::sync::watch;
use tokio::task::JoinHandle;

use super::announcements;
use super::link;
use crate::discord::Bot;
use crate::discord::transport::client::{ClientError, Sent};
use crate::discord::transport::interaction::Interaction;
use crate::discord::transport::message::Message;
use crate::game::{Event, GameId, HostedGame, MessageId, State};
use crate::host::{Announcement, Refusal, Result, Topic};
use crate::language::Language;

/// Between two edits of a game's message. Discord allows a channel about five in five seconds.
const EDIT_EVERY: Duration = Duration::from_secs(2);
/// For all games together. It leaves most of the rate limit to messages that someone is waiting for.
const EDITS: Quota = Quota::per_second(NonZeroU32::new(15).unwrap());
const LAST_EDIT_WITHIN: Duration = Duration::from_millis(500);

pub struct WebBoard {
    /// With no slash at its end.
    url: String,
    quiet: Mutex<HashMap<GameId, QuietGame>>,
    edits: DefaultDirectRateLimiter,
}

/// A game whose channel has one message, which a task keeps up to date.
struct QuietGame {
    latest: watch::Sender<Arc<Announcement>>,
    task: JoinHandle<()>,
}

impl WebBoard {
    pub fn url(&self) -> &str {
        &self.url
    }
    pub fn new(url: String) -> Self {
        Self { url, quiet: Mutex::default(), edits: RateLimiter::direct(EDITS) }
    }
}

pub async fn give_link(x: &Interaction, id: GameId) -> Result<()> {
    let web = x.bot.web.as_ref().ok_or(Refusal::Unrecognised)?;
    let link = x.bot.host.make_link(x, id).await?;
    x.tell(link::link(x.language(), &web.url, &link, x.caller.user)).await;
    Ok(())
}

impl Bot {
    fn keep_up_to_date(self: &Arc<Self>, web: &WebBoard, announcement: Arc<Announcement>) {
        match web.quiet.lock().entry(announcement.game.id()) {
            Entry::Occupied(game) => drop(game.get().latest.send_replace(announcement)),
            Entry::Vacant(room) => {
                let (latest, updates) = watch::channel(announcement);
                room.insert(QuietGame { latest, task: tokio::spawn(Arc::clone(self).run_quiet_game(updates)) });
            }
        }
    }

    /// It ends when other news takes over, or when someone leaves their board. The host then has them pinged.
    async fn run_quiet_game(self: Arc<Self>, mut updates: watch::Receiver<Arc<Announcement>>) {
        let Some(web) = &self.web else { return };
        let (mut message, mut is_shown) = (None, false);
        let id = loop {
            let latest = updates.borrow_and_update().clone();
            if !self.host.is_everyone_looking(&latest.game) {
                break latest.game.id();
            }
            // A game by direct message has nobody to keep up to date but its players.
            if !is_shown && !latest.game.place().is_anywhere() && web.edits.check().is_ok() {
                message = self.show_quietly(&latest, message).await;
                is_shown = true;
            }
            let follow = async {
                while updates.changed().await.is_ok() {
                    is_shown = false;
                }
            };
            if tokio::time::timeout(EDIT_EVERY, follow).await.is_ok() {
                return;
            }
        };
        web.quiet.lock().remove(&id);
    }

    /// Edits the game's message, or posts one if there is none. Returns the one to edit next time.
    async fn show_quietly(&self, announcement: &Arc<Announcement>, posted: Option<MessageId>) -> Option<MessageId> {
        let (game, shared, now) = (&announcement.game, Arc::clone(announcement), self.host.time().now());
        let message = self.compose(move || announcements::announcement(&shared, now, false).pinging([])).await.ok()?;
        let (message, channel) = (offering_link(self, announcement.language, message, game), game.place().channel()?);
        let fell_behind = |error: &ClientError| tracing::warn!(%error, "a quiet game's message fell behind");
        if let Some(posted) = posted {
            let edited = self.client.edit(channel, posted, &message).await.inspect_err(fell_behind);
            // Discord refuses if it was deleted.
            return (!matches!(edited, Err(ClientError::Refused { .. }))).then_some(posted);
        }
        let nonce = format!("q{:x}.{:x}", game.id().0, now.millis());
        let posted = self.client.post(channel, message, &nonce).await.inspect_err(fell_behind).ok()?;
        self.cleanup.supersede(game, Sent::Message(posted), announcement.language);
        Some(posted)
    }
}

fn is_play(event: &Event) -> bool {
    event.ply().is_some() || matches!(event, Event::TakenBack { .. } | Event::TimeGiven { .. })
}

/// Adds **Open board** to a message that shows a board, if there is a web board.
pub fn offering_link(bot: &Bot, language: Language, message: Message, game: &HostedGame) -> Message {
    let is_offered = bot.web.is_some() && matches!(game.state(), State::Live | State::Over);
    if is_offered { message.with_last_button(link::button(language, game)) } else { message }
}

/// Whether this is news of a quiet game, which is then seen to here and must not be posted.
///
/// Its job counts as done at once, since a clock stands still while its player's board is owed.
pub async fn keeps_quiet(bot: &Arc<Bot>, announcement: &Announcement, is_post: bool) -> bool {
    let (Some(web), Announcement { game, events, topic, .. }) = (&bot.web, announcement) else { return false };
    let is_fast = game.state() == State::Live && game.terms().time_control.is_fast();
    let is_quiet = is_post && is_fast && bot.host.is_everyone_looking(game);
    if *topic != Topic::News {
        // The mover has the clock before their eyes.
        return is_quiet && *topic == Topic::Reminder;
    }
    if is_quiet && !events.is_empty() && events.iter().all(is_play) {
        bot.keep_up_to_date(web, Arc::new(announcement.clone()));
        return true;
    }
    // The last edit must come before the message that supersedes it.
    let ended = web.quiet.lock().remove(&game.id()).map(|quiet| quiet.task);
    if let Some(task) = ended {
        let _ = tokio::time::timeout(LAST_EDIT_WITHIN, task).await;
    }
    false
}
