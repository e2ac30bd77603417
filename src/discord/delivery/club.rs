//! The jobs that are about no one game: a tournament's news, the daily puzzle and the weekly digest.

use std::collections::HashMap;

use super::Via;
use crate::discord::common::parts::seats;
use crate::discord::transport::client::{self, code};
use crate::discord::transport::message::Message;
use crate::discord::{Bot, play, puzzles, servers, tournaments};
use crate::game::{ChannelId, Place, Settings};
use crate::host::{DailyPuzzle, Digest, Failure, Receipt, Result, Standings};
use crate::language::Language;
use crate::pool::Owner;
use crate::text::say;

impl Bot {
    /// Each has a nonce of its own, so that a second attempt repeats none.
    pub(super) async fn post_all(&self, channel: ChannelId, messages: Vec<Message>, receipt: Receipt) -> Result<()> {
        let post = async || {
            for (index, message) in messages.into_iter().enumerate() {
                self.client.post(channel, message, &format!("{}.{index}", receipt.nonce())).await?;
            }
            Ok(())
        };
        let sent = post().await;
        self.hand_back(receipt, Via::Post, sent).await
    }

    pub(super) async fn show_sign_up(
        &self,
        standings: Standings,
        language: Language,
        receipt: Receipt,
        via: Via<'_>,
    ) -> Result<()> {
        let (tournament, message) = (&standings.tournament, tournaments::sign_up(language, &standings));
        if let (Via::Post, Some(posted)) = (via, tournament.message) {
            match self.client.edit(tournament.channel, posted, &message).await {
                // If someone has deleted it, there is to be another while people can still enter.
                Err(error) if error.code() == Some(code::UNKNOWN_MESSAGE) && standings.takes_entries() => {}
                edited => return self.hand_back(receipt, via, unless_deleted(edited)).await,
            }
        }
        let sent = self.send(via, tournament.channel, message, &receipt).await;
        if !receipt.has_turn() {
            return Ok(());
        }
        if let Ok(sent) = &sent
            && let Ok(id) = self.client.message_id(sent).await
            && tournament.message != Some(id)
        {
            self.host.note_sign_up(tournament.id, id).await?;
            if matches!(via, Via::Post) && receipt.has_older_nonce() {
                // The outbox tries again, and then edits it.
                return Ok(());
            }
        }
        self.hand_back(receipt, via, sent.map(drop)).await
    }

    pub(super) async fn show_puzzle(&self, daily: DailyPuzzle, receipt: Receipt) -> Result<()> {
        let (id, channel) = (daily.row.id, daily.row.channel);
        let sent = match daily.row.message {
            Some(posted) => unless_deleted(self.client.reword(channel, posted, &puzzles::daily_words(&daily)).await),
            None => {
                let message = self.compose(move || puzzles::daily(&daily)).await?;
                let posted = self.client.post(channel, message, &receipt.nonce()).await;
                if let Ok(message) = posted {
                    self.host.note_daily_posted(id, message).await?;
                    if receipt.has_older_nonce() {
                        // The outbox tries again, and then edits it.
                        return Ok(());
                    }
                }
                posted.map(drop)
            }
        };
        self.hand_back(receipt, Via::Post, sent).await
    }

    /// It tells only of the channels that all its readers can see.
    pub(super) async fn post_digest(&self, mut digest: Digest, receipt: Receipt) -> Result<()> {
        let (key, mut is_open) = (|place: Place| (place.root(), place.is_private()), HashMap::new());
        let places: HashMap<_, Place> = digest.places().map(|place| (key(place), place)).collect();
        for (key, place) in places {
            let Some(answer) = self.directory.is_as_open(&self.client, place, digest.channel).await else {
                return self.host.fail(receipt, Failure::Passing).await;
            };
            is_open.insert(key, answer);
        }
        digest.keep_only(|place| is_open[&key(place)]);
        let (language, mut messages) = (digest.language, Vec::from_iter(servers::digest(&digest)));
        if let Some(game) = self.host.listed_games(Vec::from_iter(digest.best_game())).await?.pop() {
            let owner = Owner::Community(game.place().community());
            let draw = move || {
                play::replay_message(language, &game, None, Settings::default()).preceded_by(&say!(
                    language,
                    "digest-best-game",
                    players = seats(language, &game)
                ))
            };
            messages.push(self.replay_pool.run(owner, draw).await?.within_upload_limit());
        }
        self.post_all(digest.channel, messages, receipt).await
    }
}

fn unless_deleted(edited: client::Result<()>) -> client::Result<()> {
    edited.or_else(|error| if error.code() == Some(code::UNKNOWN_MESSAGE) { Ok(()) } else { Err(error) })
}
