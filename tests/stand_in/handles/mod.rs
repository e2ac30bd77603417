//! The people and places that a test holds. Each is cheap to clone, and can move to another task.

mod channel;
mod person;
mod server;

pub use channel::Channel;
pub use person::{Person, Sent};
pub use server::{Role, Server};
