//! The file, its transactions, and how values go into columns.

mod columns;
mod compiled;
pub(super) mod copies;
mod error;
pub(super) mod file;
mod ids;
mod inspection;
pub(super) mod opening;
mod places;
mod restore;
mod transaction;
mod uptime;

pub(super) use columns::{
    Millis, read_time_control, stored_as, stored_as_ids, stored_as_json, stored_as_words, time_control_columns,
};
pub(super) use compiled::{Compiler, GameFiles};
pub use copies::{PARTIAL, backup};
pub use error::{Error, Result};
pub use file::OpenError;
pub use inspection::{Condition, inspect};
pub use places::screen_user;
pub(super) use places::{channel_column, in_key, read_place, row_id};
pub use restore::{Restored, restore};
pub(super) use transaction::Users;
pub use transaction::{Reader, Writer};
pub use uptime::{Outage, Shard};
