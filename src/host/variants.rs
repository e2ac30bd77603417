//! Finding a hosted game or one of a server's own by its name.

use super::caller::Caller;
use super::refusal::{Refusal, Result, unless_damaged};
use super::transaction::Query;
use crate::engine::Variant;
use crate::game::{Community, server_game_id, variant_key};
use crate::store::ServerGame;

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
        Ok(self.offered_rules(caller.place.community(), variant)?.ok_or(Refusal::Retired)?)
    }

    /// The same, or nothing if it has been retired.
    pub(super) fn offered_rules(&self, community: Community, variant: &Variant) -> Result<Option<Variant>> {
        let key = variant_key(variant);
        let is_offered =
            variant.is_hosted() || self.db.server_games(community)?.iter().any(|it| it.key == key && !it.is_retired);
        Ok(if is_offered { self.db.variant(community, &key, None)? } else { None })
    }
}
