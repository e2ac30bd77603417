//! Keeping ratings and leaderboards in step with the finished games.
//!
//! A game is rated from each player's rating before it, and only the difference from what it last contributed is
//! added to the leaderboards. So after a game is voided, the same code can rate the later ones again, a few at a time.

use crate::game::{Community, DAY, HostedGame, PlayerId};
use crate::host::{Result, Transaction};
use crate::league::rating::{self, Rating};
use crate::store::{Ranking, RatedGame, RatingChange, Tally};

/// A player of a rated game, with their place and points.
type Placing = (PlayerId, u8, Option<i8>);

impl Transaction<'_> {
    fn work_out(&self, rated: &RatedGame, placings: &[Placing]) -> Result<()> {
        let entering = |&(player, place, _): &Placing| {
            Ok((
                self.db.rating((rated.community, &rated.variant), player, Some(rated.order))?.unwrap_or_default(),
                place,
            ))
        };
        let before = placings.iter().map(entering).collect::<Result<Vec<(Rating, u8)>>>()?;
        let after = rating::rate(&before, rated.weight);
        let changes = before.iter().zip(after).map(|(before, after)| RatingChange { before: before.0.value, after });
        placings
            .iter()
            .zip(changes)
            .try_for_each(|(&placing, change)| self.contribute(rated, placings, placing, Some(change)))
    }

    /// Makes `new` what a game contributes to one player's history and leaderboards.
    fn contribute(&self, rated: &RatedGame, all: &[Placing], own: Placing, new: Option<RatingChange>) -> Result<()> {
        let ((player, place, points), community, variant) = (own, rated.community, &rated.variant);
        let old = self.db.rating_change(rated.game, player)?;
        if old == new {
            return Ok(());
        }
        self.db.set_rating_change(rated, player, new)?;

        let times = i64::from(new.is_some()) - i64::from(old.is_some());
        let tally = Tally::of(place, all.iter().map(|placing| placing.1)).times(times);
        let gain =
            |change: Option<RatingChange>| change.map_or(0, |c| rating::gain(c.after.value) - rating::gain(c.before));
        for ranking in [Ranking::Overall, Ranking::month_of(rated.ended_at)] {
            self.db.add_to_leaderboard(community, &ranking, player, gain(new) - gain(old), tally)?;
        }
        if variant.has_jester_points() {
            self.db.add_to_leaderboard(
                community,
                &Ranking::Points(variant.clone()),
                player,
                times * i64::from(points.unwrap_or(0)),
                tally,
            )?;
        }
        let ranking = Ranking::Game(variant.clone());
        self.db.add_to_leaderboard(community, &ranking, player, 0, tally)?;
        let latest = self.db.rating((community, variant), player, None)?.unwrap_or_default();
        Ok(self.db.set_score(community, &ranking, player, latest.cautious())?)
    }
}

/// Counts a game that has just been stored as over, if it is to count.
pub fn rate_game(tx: &Transaction<'_>, game: &HostedGame) -> Result<()> {
    let Some(outcome) = game.session().outcome().filter(|_| game.counts()) else { return Ok(()) };
    let (community, placings) = (game.place().community(), tx.db.placings(game.id())?);
    let players: Vec<PlayerId> = placings.iter().map(|placing| placing.0).collect();
    let weight = rating::weight(tx.db.games_among(community, &players, tx.now - DAY)?, outcome, game.session().round());
    let mut rated =
        RatedGame { order: 0, game: game.id(), community, variant: game.variant().clone(), ended_at: tx.now, weight };
    tx.db.add_rated(&mut rated, &players)?;
    tx.work_out(&rated, &placings)
}

/// Takes a voided game out, and asks for those after it to be rated again.
pub fn unrate_game(tx: &Transaction<'_>, game: &HostedGame) -> Result<()> {
    let Some(rated) = tx.db.rated(game.id())? else { return Ok(()) };
    let placings = tx.db.placings(game.id())?;
    placings.iter().try_for_each(|&placing| tx.contribute(&rated, &placings, placing, None))?;
    Ok(tx.db.rerate_after(&rated)?)
}

pub fn rerate_some(tx: &Transaction<'_>, community: Community, variant: &str, most: usize) -> Result<()> {
    for rated in tx.db.take_to_rerate(community, variant, most)? {
        tx.work_out(&rated, &tx.db.placings(rated.game)?)?;
    }
    Ok(())
}
