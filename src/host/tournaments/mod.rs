//! Tournaments, from the sign-up to the title, and their seasons.

mod entries;
mod finding;
mod organising;
mod rounds;
mod seasons;
mod sign_up;
mod standings;

pub(super) use entries::{note_no_show, withdraw_entrant};
pub use finding::Champions;
pub use organising::TournamentPlan;
pub(super) use rounds::{
    advance_tournament, announce_next_page, award_titles, call_off_tournament, remind_entrants, start_when_due,
};
pub use standings::{Fixture, Season, Standings};
pub(super) use standings::{load_season, load_standings, load_tournament};
