//! Tournaments that recur. The events of one calendar year make a season.

use std::time::Duration;

use super::sign_up::open_sign_up;
use super::standings::{Season, load_season};
use crate::game::{HOUR, TournamentId};
use crate::host::{Host, Refusal, Result, Transaction, Viewpoint};
use crate::store::{Cancellation, Recurring, Stage, Tournament};

/// After so many events in a row with too few entrants, a tournament no longer recurs.
const MOST_LAPSES: u32 = 3;
/// An event that would have less time than this for its sign-up is skipped.
const LEAST_NOTICE: Duration = HOUR;

impl Host {
    pub async fn season(&self, viewpoint: &impl Viewpoint, id: TournamentId) -> Result<Season> {
        let event = self.standings(viewpoint, Some(id)).await?.tournament;
        Ok(self.read(move |query| load_season(query, &event)).await?.ok_or(Refusal::NoTournament)?)
    }
}

impl Tournament {
    /// Whether it has ended in a way that lets its next event follow.
    pub fn is_followed(&self) -> bool {
        let has_lapsed = self.why_cancelled == Some(Cancellation::TooFew);
        self.recurring
            .is_some_and(|recurring| self.stage == Stage::Over || (has_lapsed && recurring.lapses + 1 < MOST_LAPSES))
    }
}

/// Opens the sign-up of the event that follows one that has just ended, if there is to be one.
pub(super) fn open_next_event(tx: &mut Transaction<'_>, last: &Tournament) -> Result<()> {
    let (Some(recurring), community) = (last.recurring.filter(|_| last.is_followed()), last.server.into()) else {
        return Ok(());
    };
    let Some(variant) = tx.offered_rules(community, &last.variant)? else { return Ok(()) };
    let starts_at = recurring.recurrence.next_after(last.starts_at.max(tx.now + LEAST_NOTICE));
    let season = last.season().filter(|_| starts_at.date().year() == last.starts_at.date().year());
    let lapses = if last.stage == Stage::Over { 0 } else { recurring.lapses + 1 };
    let next = Tournament {
        recurring: Some(Recurring { season, lapses, ..recurring }),
        capacity: last.capacity.max(variant.seats().len()),
        variant,
        starts_at,
        ..last.clone()
    };
    open_sign_up(tx, next).map(drop)
}
