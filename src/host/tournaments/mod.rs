//! Tournaments, from the sign-up to the title.

mod entries;
mod rounds;
mod standings;

pub use entries::TournamentPlan;
pub(super) use entries::withdraw_entrant;
pub(super) use rounds::{advance_tournament, announce_next_page, award_titles, call_off_tournament, start_when_due};
pub use standings::{Fixture, Standings};
pub(super) use standings::{load_standings, load_tournament};
