//! Links to the web board, and who is behind one. A link is a secret for one person and one game. A player's
//! newest also opens the other games that they play.

use std::time::Duration;

use futures_util::future::BoxFuture;

use crate::engine::Seat;
use crate::game::{
    Community, GameId, HostedGame, Moment, Names, Place, Player, PlayerId, RoleId, ServerId, StudyId, UserId,
};
use crate::host::{Caller, Host, Query, Refusal, Result, Transaction, Update, Viewpoint, require};
use crate::language::Language;
use crate::pool::PoolError;
use crate::store::{LinkKey, LinkRow};

const PLAYER_LINK: Duration = Duration::from_hours(7 * 24);
const WATCHER_LINK: Duration = Duration::from_hours(6);

/// It has no `Debug`, so that no log can hold it.
pub struct Link {
    pub secret: String,
    pub game: HostedGame,
    pub expires_at: Moment,
    /// The one that its holder has chosen in their settings.
    pub language: Option<Language>,
}

/// Who has a board open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Visitor {
    Linked(LinkKey),
    /// Whoever is at the screen of `oddboard web`.
    Local,
}

/// Who can see which channel, as only the front end that has those channels knows.
pub trait Audience: Send + Sync {
    /// Nothing, if it cannot be told just now.
    fn includes(&self, user: UserId, place: Place) -> BoxFuture<'_, Option<bool>>;

    /// Nothing, if they cannot be told just now.
    fn roles(&self, user: UserId, server: ServerId) -> BoxFuture<'_, Option<Vec<RoleId>>>;
}

impl Host {
    /// Refuses someone who only watches a game and can no longer see its channel, and ends their link.
    pub async fn check_watcher(&self, audience: &dyn Audience, game: &HostedGame, holder: &Player) -> Result<()> {
        let (id, player) = (game.id(), holder.id);
        let Some(user) = holder.user.filter(|_| game.seat_of_player(player).is_none()) else { return Ok(()) };
        if audience.includes(user, game.place()).await.ok_or(PoolError::Busy)? {
            return Ok(());
        }
        self.write(move |tx| Ok(tx.db.delete_link(id, player)?)).await?;
        Err(Refusal::NoSuchGame.into())
    }
    /// Gives a visitor the roles that starting a game may need. They must still be able to see its channel.
    pub async fn with_roles(&self, audience: &dyn Audience, caller: Caller) -> Result<Caller> {
        let Some(server) = caller.place.server() else { return Ok(caller) };
        require(
            audience.includes(caller.user, caller.place).await.ok_or(PoolError::Busy)?,
            Refusal::ChannelOutOfSight,
        )?;
        Ok(Caller { roles: audience.roles(caller.user, server).await.ok_or(PoolError::Busy)?, ..caller })
    }

    /// Makes the caller a link to a game that they can see. It ends the one that they had.
    pub async fn make_link(&self, viewpoint: &impl Viewpoint, id: GameId) -> Result<Link> {
        let game = self.recorded_game(viewpoint, Some(id)).await?;
        self.write_for(viewpoint.caller(), move |tx, caller| tx.make_link(caller, game)).await
    }
}

impl Query<'_> {
    pub fn now(&self) -> Moment {
        self.now
    }

    /// A game that the visitor may see, with the holder of their link.
    pub fn visit(&self, visitor: Visitor, id: GameId) -> Result<(HostedGame, Option<Player>)> {
        let (_, holder) = self.admit_visitor(visitor, id)?;
        Ok((self.game(id)?.ok_or(Refusal::NoSuchGame)?, holder))
    }

    /// Refuses as [`Self::visit`] does, without loading the game.
    pub fn link_holder(&self, visitor: Visitor, id: GameId) -> Result<Option<PlayerId>> {
        Ok(self.admit_visitor(visitor, id)?.1.map(|holder| holder.id))
    }

    /// The links to a game that still work.
    pub fn links_to(&self, id: GameId) -> Result<Vec<LinkRow>> {
        Ok(self.db.links_to(id, self.now)?)
    }

    /// The holder of a link that opens all their games.
    pub fn holder_of_all(&self, visitor: Visitor) -> Result<Option<Player>> {
        let Visitor::Linked(key) = visitor else { return Ok(None) };
        let link = self.db.link(key, self.now)?.filter(|link| link.opens_all);
        Ok(link.map(|link| self.db.player(link.holder, Community::Direct)).transpose()?)
    }

    /// The owner of a study that the visitor may open.
    pub fn studying_caller(&self, visitor: Visitor, id: StudyId) -> Result<Caller> {
        let Visitor::Linked(key) = visitor else { return Ok(Caller::at_screen(Seat::First)) };
        let (channel, study) =
            self.db.study_link(key, id, self.now)?.zip(self.db.study(id)?).ok_or(Refusal::StudyGone)?;
        let place = match (study.community, channel) {
            (Community::Server(server), Some(channel)) => Place::Channel { server, channel },
            _ => Place::Anywhere,
        };
        Ok(holder_as_caller(self.db.player(study.player, study.community)?, place).ok_or(Refusal::StudyGone)?)
    }

    /// The visitor, as if they were giving a command in the game's channel.
    pub fn visiting_caller(&self, visitor: Visitor, id: GameId) -> Result<Caller> {
        let (place, holder) = self.admit_visitor(visitor, id)?;
        holder.map_or_else(
            || self.local_caller(id),
            |holder| Ok(holder_as_caller(holder, place).ok_or(Refusal::NoSuchGame)?),
        )
    }

    /// Every refusal is the same, and so says nothing about which games exist.
    fn admit_visitor(&self, visitor: Visitor, id: GameId) -> Result<(Place, Option<Player>)> {
        // SQLite's integers are signed.
        require(i64::try_from(id.0).is_ok(), Refusal::NoSuchGame)?;
        let place = self.db.outline(id)?.ok_or(Refusal::NoSuchGame)?.place;
        match visitor {
            Visitor::Local if place.is_screen() => Ok((place, None)),
            Visitor::Local => Err(Refusal::NoSuchGame.into()),
            Visitor::Linked(key) => {
                let link = self.links_to(id)?.into_iter().find(|link| link.key == key).ok_or(Refusal::NoSuchGame)?;
                Ok((place, Some(self.db.player(link.holder, place.community())?)))
            }
        }
    }
}

fn holder_as_caller(Player { user, name, username, .. }: Player, place: Place) -> Option<Caller> {
    let names = Names { display: name.unwrap_or_default(), username: username.unwrap_or_default() };
    Some(Caller { names: names.clone(), ..Caller::new(user?, &names.display, place) })
}

impl Transaction<'_> {
    /// Makes the caller a link to one of their studies, and ends the one that it had. Returns its secret and its end.
    pub fn make_study_link(&self, caller: &Caller, study: StudyId) -> Result<(String, Moment)> {
        let owner = self.db.study(study)?.map(|row| row.player);
        require(owner.is_some() && owner == self.known(caller)?.map(|player| player.id), Refusal::StudyGone)?;
        let (channel, expires_at) = (caller.place.server().and(caller.place.root()), self.now + PLAYER_LINK);
        Ok((self.db.replace_study_link(study, channel, expires_at)?, expires_at))
    }
    /// A study that was set up through a link is opened by that link too.
    pub fn widen_study_link(&self, visitor: Visitor, study: StudyId) -> Result<()> {
        let Visitor::Linked(key) = visitor else { return Ok(()) };
        Ok(self.db.widen_study_link(key, study)?)
    }

    pub fn make_link(&mut self, caller: &Caller, game: HostedGame) -> Result<Link> {
        let is_player = game.seat_of(caller.user).is_some();
        let life = if is_player { PLAYER_LINK } else { WATCHER_LINK };
        let (holder, expires_at) = (self.enrol(caller)?.id, self.now + life);
        self.db.delete_expired_links(self.now)?;
        let secret = self.db.replace_link(game.id(), holder, expires_at, is_player.then_some(self.now))?;
        // A board that is open by the earlier link must hear that it has ended.
        self.updates.push(Update::of(&game, Vec::new()));
        Ok(Link { secret, game, expires_at, language: self.settings(caller)?.language })
    }
}
