//! Does whatever is owed and was not done at once: messages, threads and the computer's moves.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::Instant;

use super::letter::Letter;
use super::tidy::Sent;
use super::wire::{self, WireError, code};
use super::{Bot, letters};
use crate::host::{Bulletin, Claim, Errand, Error, Failure, Post, Result, answers_at_once};
use crate::store::{ChannelId, Duty, Reminders};

/// Messages on their way at once.
const MESSAGES_AT_ONCE: usize = 32;
/// The computer's moves that are queued at once. Each holds its game in memory.
const THOUGHTS_AT_ONCE: usize = 64;

impl Bot {
    pub(super) async fn run_courier(self: Arc<Self>) {
        let (mut messages, mut thoughts) = (JoinSet::new(), JoinSet::new());
        loop {
            for (is_thought, tasks, most) in
                [(false, &mut messages, MESSAGES_AT_ONCE), (true, &mut thoughts, THOUGHTS_AT_ONCE)]
            {
                while tasks.try_join_next().is_some() {}
                match self.host.claim_due(is_thought, most - tasks.len()).await {
                    Ok(claims) => {
                        claims.into_iter().for_each(|claim| drop(tasks.spawn(Arc::clone(&self).run_errand(claim))))
                    }
                    Err(error) => tracing::warn!(%error, "the courier cannot see what is owed"),
                }
            }
            let is_backlogged = messages.len() >= MESSAGES_AT_ONCE / 2;
            tokio::select! {
                () = self.host.duty_released() => {}
                () = tokio::time::sleep(self.host.time().tick()) => {}
                _ = messages.join_next(), if is_backlogged => {}
            }
            // Under load, one look serves many duties.
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    }

    async fn run_errand(self: Arc<Self>, claim: Claim) {
        let errand = async {
            match self.host.errand(claim.clone()).await? {
                None => Ok(()),
                Some(Errand::Think(game, claim)) => self.host.think(game, claim).await.map(drop),
                Some(Errand::Post(post)) if post.duty == Duty::Thread => self.open_thread(post).await.map(drop),
                Some(Errand::Post(post)) => self.deliver(post).await,
                Some(Errand::Result(post, channel)) => self.deliver_result(post, channel).await,
                Some(Errand::Bulletin(bulletin)) => self.deliver_bulletin(bulletin).await,
            }
        };
        if let Err(error) = errand.await {
            tracing::warn!(%error, "an errand failed, and will be tried again");
            let _ = self.host.jot(move |desk| desk.failed(&[claim], Failure::Passing)).await;
        }
    }

    /// Adds the computer's reply to a post if it comes by `limit`. Otherwise the courier will post it.
    pub(super) async fn await_computer(self: &Arc<Self>, mut post: Post, limit: Instant) -> Post {
        let Some(claim) = post.thought.take_if(|_| answers_at_once(&post.game)) else { return post };
        let (bot, game) = (Arc::clone(self), post.game.clone());
        let thinking = tokio::spawn(async move { bot.host.think(game, claim).await });
        match tokio::time::timeout_at(limit, thinking).await {
            Ok(Ok(Ok(Some(reply)))) => post.followed_by(reply),
            _ => post,
        }
    }

    pub(super) async fn compose_post(&self, post: Post) -> Result<(Post, Letter)> {
        let now = self.host.time().now();
        let compose = move |(): &mut ()| {
            let letter = letters::post(&post, now);
            (post, letter)
        };
        Ok(self.easel.run(compose).await?)
    }

    /// Posts in the game's channel, or for a reminder, where the mover has asked for it.
    pub(super) async fn deliver(&self, post: Post) -> Result<()> {
        let (post, letter) = self.compose_post(post).await?;
        let (game, nonce) = (&post.game, nonce(&post.claims, post.game.created_at));
        let is_reminder = matches!(post.duty, Duty::Reminder { .. }) && game.deadline.is_some();
        let direct = game.mover().filter(|mover| is_reminder && mover.settings.reminders == Reminders::Direct);
        let mut sent = Err(WireError::Unsure("the game has no channel".to_owned()));
        if let Some(user) = direct.and_then(|mover| mover.user) {
            sent = self.wire.post_privately(user, letters::direct_reminder(game), &nonce).await;
        }
        if let (Err(_), Some(channel)) = (&sent, game.place.channel) {
            sent = self.wire.post(channel, letter, &nonce).await;
        }
        match sent {
            Ok(message) => self.delivered(post, Sent::Message(message)).await,
            Err(error) => self.failed(post.claims, &error).await?,
        }
        Ok(())
    }

    pub(super) async fn delivered(&self, post: Post, sent: Sent) {
        if matches!(post.duty, Duty::Lobby { .. } | Duty::Board { .. } | Duty::Closed(_)) {
            self.tidy.supersede(&post.game, sent);
        }
        self.discharge(post.claims).await;
    }

    /// Keeps trying for a while, since giving up means that the message is sent twice.
    pub(super) async fn discharge(&self, claims: Vec<Claim>) {
        for _ in 0..if claims.is_empty() { 0 } else { 30 } {
            let claims = claims.clone();
            match self.host.jot(move |desk| desk.delivered(&claims)).await {
                Ok(()) => return,
                Err(error @ Error::Store(_)) => tracing::warn!(%error, "a delivery could not be noted"),
                Err(_) => {}
            }
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    }

    async fn failed(&self, claims: Vec<Claim>, error: &WireError) -> Result<()> {
        tracing::warn!(%error, "an owed message could not be posted");
        let failure = if error.is_place_gone() { Failure::Final } else { Failure::Passing };
        self.host.jot(move |desk| desk.failed(&claims, failure)).await
    }

    async fn post_owed(&self, channel: ChannelId, letter: Letter, claims: Vec<Claim>, salt: i64) -> Result<()> {
        match self.wire.post(channel, letter, &nonce(&claims, salt)).await {
            Ok(_) => self.discharge(claims).await,
            Err(error) => self.failed(claims, &error).await?,
        }
        Ok(())
    }

    async fn deliver_result(&self, post: Post, channel: ChannelId) -> Result<()> {
        match self.directory.is_as_open(&self.wire, post.game.place, channel).await {
            Some(true) => {}
            Some(false) => return self.host.jot(move |desk| desk.discharge(&post.claims)).await,
            None => return self.host.jot(move |desk| desk.failed(&post.claims, Failure::Passing)).await,
        }
        let (post, letter) = self.compose_post(post).await?;
        self.post_owed(channel, letter, post.claims, post.game.created_at).await
    }

    async fn deliver_bulletin(&self, bulletin: Bulletin) -> Result<()> {
        let letter = letters::tournament::bulletin(&bulletin);
        self.post_owed(bulletin.tournament.channel, letter, bulletin.claims, bulletin.tournament.starts_at).await
    }

    /// Makes a game's thread and brings its players in. Returns the first message that is owed there.
    pub(super) async fn open_thread(&self, post: Post) -> Result<wire::Result<Post>> {
        let Post { game, claims, .. } = post;
        let parent = game.place.parent.ok_or(crate::host::Refusal::ServersOnly)?;
        let mut made = self.wire.open_thread(parent, &letters::thread_name(&game)).await;
        if let Some(code::TEXT_BLOCKED | code::TITLE_BLOCKED | code::INVALID_FORM) =
            made.as_ref().err().and_then(WireError::code)
        {
            made = self.wire.open_thread(parent, &format!("Game {}", game.id)).await;
        }
        let thread = match made {
            Ok(thread) => thread,
            // Whoever asked for a game is told at once. A tournament waits for a moderator to put things right.
            Err(error @ WireError::Refused { .. }) if game.tournament.is_none() => {
                return self.host.write(move |desk| desk.failed(&claims, Failure::Final)).await.map(|()| Err(error));
            }
            Err(error) => return self.failed(claims, &error).await.map(|()| Err(error)),
        };
        for user in game.chairs.iter().filter_map(|chair| chair.user()) {
            super::exchange::note(self.wire.add_to_thread(thread, user).await);
        }
        let id = game.id;
        let housed = self.host.write(move |desk| desk.house(id, thread, &claims)).await?;
        Ok(Ok(housed.ok_or(crate::host::Refusal::LobbyClosed)?))
    }
}

/// The same for every attempt at one duty. The salt tells it from one with the same id in a restored database.
fn nonce(claims: &[Claim], salt: i64) -> String {
    format!("{:x}-{:x}", salt as u32, claims.last().map_or_else(|| fastrand::u64(..), |claim| claim.id().0))
}
