//! The tournament that a command or a button means, and those that someone can see.

use super::standings::{Standings, load_standings, load_tournament};
use crate::game::{Moment, Place, TournamentId};
use crate::host::access::Sights;
use crate::host::{Caller, Host, Query, Refusal, Result, Sight, Viewpoint, require, sight};
use crate::store::Tournament;

const PAGE_EVENTS: usize = 8;

/// A page of a server's finished tournaments, the latest first.
#[derive(Debug)]
pub struct Champions {
    pub events: Vec<Tournament>,
    pub page: usize,
    pub pages: usize,
}

impl Query<'_> {
    /// One that is in the caller's channel, or that they have entered. Without an id, one that goes on comes before
    /// the channel's last.
    pub(super) fn tournament_at_hand(&self, caller: &Caller, id: Option<TournamentId>) -> Result<Tournament> {
        let Some(id) = id else {
            let here =
                self.db.latest_tournament_in(caller.server()?, caller.place.root().ok_or(Refusal::NoTournament)?)?;
            let here = here.map(|id| load_tournament(self, id)).transpose()?;
            let own = self.known(caller)?.map_or(Ok(Vec::new()), |player| self.db.tournaments_of(player.id))?;
            let mut own = self.db.sound_tournaments(own)?;
            own.retain(|it| Some(it.server) == caller.place.server());
            return Ok(here
                .clone()
                .filter(|it| !it.has_ended())
                .or(own.pop())
                .or(here)
                .ok_or(Refusal::NoTournament)?);
        };
        let found = load_tournament(self, id)?;
        require(is_at_hand(caller, &found), Refusal::NoTournament)?;
        Ok(found)
    }
}

fn is_at_hand(caller: &Caller, tournament: &Tournament) -> bool {
    let has_entered = caller.place.server() == Some(tournament.server) && tournament.number_of(caller.user).is_some();
    has_entered || is_in_channel_of(caller, tournament)
}

pub(super) fn is_in_channel_of(caller: &Caller, tournament: &Tournament) -> bool {
    (caller.place.server(), caller.place.root()) == (Some(tournament.server), Some(tournament.channel))
}

impl Host {
    /// Of any tournament whose channel the caller can see, or else of the one that is at hand.
    pub async fn standings(&self, viewpoint: &impl Viewpoint, id: Option<TournamentId>) -> Result<Standings> {
        let find = move |query: &Query<'_>, caller: &Caller| {
            load_standings(query, id.map_or_else(|| query.tournament_at_hand(caller, None).map(|it| it.id), Ok)?)
        };
        let (standings, caller) = (self.read_for(viewpoint.caller(), find).await?, viewpoint.caller());
        let found = &standings.tournament;
        let may_see = is_at_hand(caller, found)
            || (caller.place.server() == Some(found.server) && sight(viewpoint, found.place()).await == Sight::Seen);
        require(may_see, Refusal::NoTournament)?;
        Ok(standings)
    }

    pub async fn champions(&self, viewpoint: &impl Viewpoint, page: usize) -> Result<Champions> {
        let server = viewpoint.caller().server()?;
        let all = self.read(move |query| Ok(query.db.finished_tournaments(server, Moment::default())?)).await?;
        let (mut sights, mut seen) = (Sights::new(viewpoint), Vec::new());
        for (id, channel) in all {
            seen.extend(sights.sees(Place::Channel { server, channel }).await.then_some(id));
        }
        let pages = seen.len().div_ceil(PAGE_EVENTS).max(1);
        let page = page.min(pages - 1);
        let shown: Vec<_> = seen.into_iter().skip(page * PAGE_EVENTS).take(PAGE_EVENTS).collect();
        Ok(Champions { events: self.read(|query| Ok(query.db.sound_tournaments(shown)?)).await?, page, pages })
    }

    /// The open and running tournaments of the caller's server that they can see, their own first.
    pub async fn unfinished_tournaments(&self, viewpoint: &impl Viewpoint) -> Result<Vec<Tournament>> {
        let Some(server) = viewpoint.caller().place.server() else { return Ok(Vec::new()) };
        let read = move |query: &Query<'_>| {
            Ok(query.db.sound_tournaments(query.db.unfinished_tournaments(server)?.iter().map(|it| it.0))?)
        };
        let (mut sights, mut seen, user) = (Sights::new(viewpoint), Vec::new(), viewpoint.caller().user);
        for event in self.read(read).await? {
            seen.extend((event.number_of(user).is_some() || sights.sees(event.place()).await).then_some(event));
        }
        seen.sort_by_key(|event| (event.number_of(user).is_none(), event.starts_at));
        Ok(seen)
    }
}
