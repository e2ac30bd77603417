//! The slash commands. Their descriptions, and those of their options, are in `commands.ftl`.

use super::transport::interaction::Interaction;
use super::{learning, lobby, people, play, puzzles, ratings, servers, study, tournaments};
use crate::host::Error;

pub fn all() -> Vec<poise::Command<Interaction, Error>> {
    vec![
        lobby::play(),
        play::play_move(),
        play::board(),
        play::legal(),
        play::hint(),
        play::draw(),
        play::undo(),
        play::resign(),
        lobby::games(),
        ratings::leaderboard(),
        ratings::profile(),
        play::history(),
        play::export(),
        play::replay(),
        study::study(),
        learning::help(),
        learning::rules(),
        puzzles::puzzle(),
        tournaments::tournament(),
        people::settings(),
        people::vacation(),
        people::my_data(),
        people::forget_me(),
        servers::admin(),
    ]
}
