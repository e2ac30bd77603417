//! One hosted game, with its seats, offers and clocks. Pure: a command and the time go in, and events or a refusal
//! come out.

mod actions;
mod apply;
mod calendar;
mod clock;
mod command;
mod deadlines;
mod event;
mod hosted;
mod ids;
mod leaving;
mod lobby;
mod nearness;
mod offer;
mod offering;
mod place;
mod plan;
mod planning;
mod player;
mod quiet_hours;
mod refusal;
mod relocating;
mod seating;
mod series;
#[cfg(test)]
mod tests;
mod time;
mod time_control;
mod turns;
mod variant_key;
mod zone;

pub use actions::Action;
pub use calendar::{Interval, LocalTime, Recurrence};
pub use clock::{Clock, MoveTime, Timer};
pub use command::{Command, Consequence, Ruling};
pub use event::{CallOff, Event};
pub use hosted::{HostedGame, Origin, Progress, State, Terms};
pub use ids::{
    ChannelId, DailyId, GameId, MessageId, OfferId, PlayerId, RoleId, ServerId, StudyId, TournamentId, UserId,
};
pub use nearness::LivePosition;
pub use offer::{Offer, OfferKind};
pub use place::{Community, Place};
pub use plan::Plan;
pub use player::{Confirmation, Names, Player, Reminders, Settings, Vacation};
pub use quiet_hours::QuietHours;
pub use refusal::Refusal;
pub use seating::{Occupant, SeatState};
pub use time::{DAY, HOUR, MINUTE, Moment, Period};
pub use time_control::TimeControl;
pub use variant_key::{server_game_id, server_game_key, variant_key};
