//! A server's own games: adding, updating and retiring them.

use crate::engine::{Session, Variant};
use crate::game::{server_game_id, variant_key};
use crate::host::{Caller, Host, Query, Refusal, Result, Transaction, require, require_within_limit};
use crate::store::{LogEntry, ModeratorAction};

/// With the hosted games, these fill the 25 entries of a list in Discord.
pub const MAX_SERVER_GAMES: usize = 10;
/// Of all a server's games, with the retired ones and the earlier versions that were played.
const MAX_GAME_FILES: u32 = 100;

/// A game file that waits for a moderator to confirm it.
#[derive(Debug)]
pub struct Draft {
    pub id: u32,
    pub variant: Variant,
    /// The server has a game of this id already.
    pub is_update: bool,
}

impl Host {
    /// Checks a game file, and keeps it for the caller to look at.
    pub async fn propose_game(&self, caller: &Caller, source: String) -> Result<Draft> {
        let community = caller.moderated_server()?.into();
        let variant = read_game_file(self, caller, source).await?;
        require(Variant::by_id(variant.id()).is_none(), Refusal::IdOfHostedGame)?;
        let propose = move |tx: &mut Transaction<'_>, caller: &Caller| {
            tx.enrol(caller)?;
            tx.draft(caller, tx.db.add_draft(community, &variant)?)
        };
        self.write_for(caller, propose).await
    }
}

impl Query<'_> {
    /// Refuses if the server would have no room for it.
    pub fn draft(&self, caller: &Caller, id: u32) -> Result<Draft> {
        let community = caller.moderated_server()?.into();
        let variant = self.db.draft(community, id)?.ok_or(Refusal::DraftGone)?;
        let (games, key) = (self.server_games(caller)?, variant_key(&variant));
        let others = games.iter().filter(|game| !game.is_retired && game.key != key).count();
        require(others < MAX_SERVER_GAMES, Refusal::TooManyServerGames(MAX_SERVER_GAMES))?;
        require(self.db.count_game_files(community)? < MAX_GAME_FILES, Refusal::TooManyGameFiles(MAX_GAME_FILES))?;
        Ok(Draft { id, variant, is_update: games.iter().any(|game| game.key == key) })
    }
}

impl Transaction<'_> {
    pub fn adopt_draft(&self, caller: &Caller, id: u32) -> Result<Draft> {
        let draft = self.draft(caller, id)?;
        self.db.adopt_draft(caller.place.community(), id, &draft.variant)?;
        let action = if draft.is_update { ModeratorAction::UpdatedGame } else { ModeratorAction::AddedGame };
        self.log(caller, action(draft.variant.id().to_owned()), None)?;
        Ok(draft)
    }

    /// Its live games and tournaments go on, and its records stay.
    pub fn retire_game(&self, caller: &Caller, key: &str) -> Result<LogEntry> {
        let community = caller.moderated_server()?.into();
        let game = self.server_game(caller, key)?;
        require(!game.is_retired, Refusal::Retired)?;
        self.db.retire_server_game(community, &game.key)?;
        self.log(caller, ModeratorAction::RetiredGame(server_game_id(&game.key).unwrap_or(key).to_owned()), None)
    }
}

pub async fn read_game_file(host: &Host, caller: &Caller, source: String) -> Result<Variant> {
    let read = move || {
        let variant = Variant::read(&source).map_err(|error| Refusal::BadGameFile(Box::new(error)))?;
        require_within_limit(&Session::dealt(&variant, 0)).map(|()| variant)
    };
    host.work(caller.owner(), read).await?
}
