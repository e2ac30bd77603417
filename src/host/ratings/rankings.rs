//! Leaderboards and profiles.

use std::cmp::Reverse;

use crate::engine::{Level, Variant};
use crate::game::{Player, UserId};
use crate::host::{Caller, Host, Query, Result, Sight, Viewpoint, sight};
use crate::league::rating::{Curve, Rating};
use crate::store::{LeaderboardRow, PastGame, Ranking, Tally, Tournament};

const PAGE_ROWS: usize = 10;
const RECENT_GAMES: usize = 5;
/// How far back a streak is followed.
const STREAK_GAMES: usize = 100;
const CHARTED_GAMES: usize = 4;
const CHARTED_RATINGS: usize = 100;

#[derive(Debug)]
pub struct Leaderboard {
    pub ranking: Ranking,
    pub rows: Vec<LeaderboardRow>,
    /// The caller's row, if it is on another page.
    pub own: Option<LeaderboardRow>,
    /// From 0.
    pub page: usize,
    pub pages: usize,
}

#[derive(Debug)]
pub struct Profile {
    pub player: Player,
    pub overall: Option<LeaderboardRow>,
    /// The most played first.
    pub ratings: Vec<(Variant, Rating, Tally)>,
    /// On the leaderboards of the first few of those.
    pub ranks: Vec<usize>,
    pub curves: Vec<Curve>,
    /// How many of the latest games among people ended alike, in whichever column that was.
    pub streak: Tally,
    /// Their tally against the caller.
    pub against_caller: Option<Tally>,
    pub best_level: Option<Level>,
    /// The tournaments that they have won or shared, the newest first.
    pub titles: Vec<Tournament>,
    pub recent: Vec<PastGame>,
}

impl Query<'_> {
    pub fn leaderboard(&self, caller: &Caller, ranking: Ranking, page: usize) -> Result<Leaderboard> {
        let community = if ranking == Ranking::Puzzles { caller.server()?.into() } else { caller.place.community() };
        let pages = self.db.leaderboard_length(community, &ranking)?.div_ceil(PAGE_ROWS).max(1);
        let page = page.min(pages - 1);
        let rows = self.db.leaderboard_rows(community, &ranking, page * PAGE_ROWS, PAGE_ROWS)?;
        let elsewhere = self.known(caller)?.filter(|own| rows.iter().all(|row| row.player.id != own.id));
        let own = elsewhere.map_or(Ok(None), |own| self.db.leaderboard_row(community, &ranking, own.id))?;
        Ok(Leaderboard { ranking, rows, own, page, pages })
    }

    fn profile(&self, caller: &Caller, user: UserId) -> Result<Option<Profile>> {
        let community = caller.place.community();
        let is_open_to_caller = !caller.place.is_direct() || user == caller.user;
        let Some(player) = self.db.find_player(user, community)?.filter(|_| is_open_to_caller) else { return Ok(None) };
        let mut recent = self.db.past_games(player.id, community, STREAK_GAMES)?;
        if recent.is_empty() {
            return Ok(None);
        }
        let rival = self.known(caller)?.filter(|own| own.id != player.id);
        let mut profile = Profile {
            overall: None,
            ratings: Vec::new(),
            curves: Vec::new(),
            ranks: Vec::new(),
            streak: streak(&player, &recent),
            against_caller: rival.map(|rival| self.db.head_to_head(player.id, rival.id, community)).transpose()?,
            best_level: self.db.best_level_beaten(player.id, community)?,
            titles: self.db.titles(player.id, community)?,
            recent: recent.drain(..).take(RECENT_GAMES).collect(),
            player,
        };
        let player = profile.player.id;
        profile.overall = self.db.leaderboard_row(community, &Ranking::Overall, player)?;
        for variant in Variant::all().iter().cloned().chain(self.server_variants(caller)?) {
            let (rating, tally) = (
                self.db.rating((community, &variant), player, None)?,
                self.db.tally(community, &Ranking::Game(variant.clone()), player)?,
            );
            profile.ratings.extend(rating.zip(tally).map(|(rating, tally)| (variant, rating, tally)));
        }
        profile.ratings.sort_by_key(|(.., tally)| Reverse(tally.games()));
        for (variant, ..) in profile.ratings.iter().take(CHARTED_GAMES) {
            let row = self.db.leaderboard_row(community, &Ranking::Game(variant.clone()), player)?;
            profile.ranks.push(row.map_or(0, |row| row.rank));
            let ratings = self.db.rating_curve((community, variant), player, CHARTED_RATINGS)?;
            profile.curves.push(Curve { title: variant.title().to_owned(), ratings });
        }
        Ok(Some(profile))
    }
}

fn streak(player: &Player, latest_first: &[PastGame]) -> Tally {
    let among_people = latest_first.iter().filter(|game| game.placings.iter().all(|placing| placing.0.is_some()));
    let tallies: Vec<Tally> = among_people.map(|game| game.tally_of(player.id)).collect();
    let run = tallies.chunk_by(|a, b| a == b).next().unwrap_or_default();
    run.first().map_or_else(Tally::default, |tally| tally.times(run.len() as i64))
}

impl Host {
    /// Someone's career in the caller's server, if they have played at all.
    pub async fn profile(&self, viewpoint: &impl Viewpoint, user: UserId) -> Result<Option<Profile>> {
        let found = self.read_for(viewpoint.caller(), move |query, caller| query.profile(caller, user)).await?;
        let Some(mut profile) = found else { return Ok(None) };
        for game in std::mem::take(&mut profile.recent) {
            let is_visible = user == viewpoint.caller().user || sight(viewpoint, game.place).await == Sight::Seen;
            profile.recent.extend(is_visible.then_some(game));
        }
        for title in std::mem::take(&mut profile.titles) {
            let is_visible = user == viewpoint.caller().user || sight(viewpoint, title.place()).await == Sight::Seen;
            profile.titles.extend(is_visible.then_some(title));
        }
        Ok(Some(profile))
    }
}
