//! A server's own games: adding, updating and retiring them, and finding a game by its name.

use super::Host;
use super::caller::Caller;
use super::refusal::{Refusal, Result, require, require_within_limit, unless_damaged};
use super::transaction::{Query, Transaction};
use crate::engine::rules::Variant;
use crate::engine::session::Session;
use crate::game::{server_game_id, variant_key};
use crate::store::{LogEntry, ModeratorAction, ServerGame};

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
        let variant = self.read_game_file(caller, source).await?;
        require(Variant::by_id(variant.id()).is_none(), Refusal::IdOfHostedGame)?;
        let propose = move |tx: &mut Transaction<'_>, caller: &Caller| {
            tx.enrol(caller)?;
            tx.draft(caller, tx.db.add_draft(community, &variant)?)
        };
        self.write_for(caller, propose).await
    }

    pub(super) async fn read_game_file(&self, caller: &Caller, source: String) -> Result<Variant> {
        let read = move || {
            let variant = Variant::read(&source).map_err(|error| Refusal::BadGameFile(Box::new(error)))?;
            require_within_limit(&Session::dealt(&variant, 0)).map(|()| variant)
        };
        self.work(caller.owner(), read).await?
    }
}

impl Query<'_> {
    /// The games that the caller's server has added.
    pub fn server_games(&self, caller: &Caller) -> Result<Vec<ServerGame>> {
        Ok(self.db.server_games(caller.place.community())?)
    }

    /// A hosted game or one of the caller's server, by its key, its id or its title.
    pub fn variant(&self, caller: &Caller, name: &str) -> Result<Variant> {
        let name = name.trim().to_lowercase();
        if let Some(hosted) =
            Variant::all().iter().find(|game| game.id() == name || game.title().to_lowercase() == name)
        {
            return Ok(hosted.clone());
        }
        let game = self.server_game(caller, &name)?;
        Ok(self.db.variant(caller.place.community(), &game.key, None)?.ok_or(Refusal::NoSuchVariant)?)
    }

    /// By its key, or by its id or title in small letters. Its file is not read, and so may be damaged.
    pub fn server_game(&self, caller: &Caller, name: &str) -> Result<ServerGame> {
        let is_named = |game: &ServerGame| {
            game.key == name || server_game_id(&game.key) == Some(name) || game.title.to_lowercase() == name
        };
        Ok(self.server_games(caller)?.into_iter().find(is_named).ok_or(Refusal::NoSuchVariant)?)
    }

    /// Those of the caller's server's games whose files are sound.
    pub fn server_variants(&self, caller: &Caller) -> Result<Vec<Variant>> {
        let load = |game: ServerGame| unless_damaged(self.variant(caller, &game.key)).transpose();
        self.server_games(caller)?.into_iter().filter_map(load).collect()
    }

    /// The rules by which a new game of this variant is played now.
    pub(super) fn current_rules(&self, caller: &Caller, variant: &Variant) -> Result<Variant> {
        let key = variant_key(variant);
        let is_offered =
            variant.is_hosted() || self.server_games(caller)?.iter().any(|it| it.key == key && !it.is_retired);
        require(is_offered, Refusal::Retired)?;
        self.variant(caller, &key)
    }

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
