//! Work that is stored with its cause and deleted once done, and what the passing of time calls for.

mod chores;
mod deadlines;
mod leases;
mod loading;
mod queues;
mod task;

pub(super) use leases::{Lease, Leases, Reservation};
pub(super) use loading::search_needed;
pub use task::{Announcement, Change, DailyPuzzle, DirectMessage, Failure, Job, Receipt, Recipient, Task, Topic};
