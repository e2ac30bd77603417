//! Which language each reader gets.

use super::caller::Caller;
use super::refusal::Result;
use super::transaction::Query;
use crate::game::{HostedGame, Occupant, ServerId};
use crate::language::Language;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Languages {
    /// Of what the caller alone sees.
    pub private: Language,
    /// Of what everyone in their channel sees.
    pub public: Language,
}

impl Query<'_> {
    /// Someone whose client speaks none of the languages gets the server's. A direct message is all theirs.
    pub fn languages(&self, caller: &Caller) -> Result<Languages> {
        let own = self.settings(caller)?.language.or(caller.client_language);
        let public = caller.place.server().map(|server| self.language_of_server(server)).transpose()?;
        Ok(Languages { private: own.or(public).unwrap_or_default(), public: public.or(own).unwrap_or_default() })
    }

    pub fn language_of_server(&self, server: ServerId) -> Result<Language> {
        Ok(self.db.language_of(server)?.unwrap_or_default())
    }

    /// Of the messages in a game's channel, which outside a server is its one person's direct message.
    pub fn language_of_game(&self, game: &HostedGame) -> Result<Language> {
        let own = || game.occupants().find_map(Occupant::player).map(|player| player.settings.spoken());
        game.place().server().map_or_else(|| Ok(own().unwrap_or_default()), |server| self.language_of_server(server))
    }
}
