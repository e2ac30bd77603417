//! A stand-in for Discord, on loopback, that drives the real binary as people would.
//!
//! ```ignore
//! let world = World::start().await;
//! let [alice, bob] = world.people();
//! let channel = world.channel();
//!
//! let challenge = alice.command(&channel, "/play", [("game", "chess".into()), ("opponent", (&bob).into())]).await;
//! assert!(challenge.pings_only(&bob));
//! let board = bob.click(&challenge, "Accept").await;
//! assert!(board.attachments[0].name.ends_with(".png"));
//!
//! world.restart().await;
//! world.advance(Duration::from_hours(60));
//! channel.wait_after(board.id, |message| message.content.contains("reminder")).await;
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Begin | [`World::start`], or [`World::setup`] for variables, a load run or a bot started later |
//! | Act | [`Person`]: `command`, `click`, `choose`, `forge`, `autocomplete` |
//! | Act at once, or unheard | Each action is sent when it is called. Keep the [`Sent`], and await it or its `outcome` later |
//! | Read | [`Reply`] (a [`Message`], and how it came); [`Channel`]: `messages`, `wait_for`, `wait_after` |
//! | Show that nothing happens | [`World::settle`], then `Channel::messages` or [`World::statuses`] |
//! | Change a server | [`Server`] and [`Channel`]: roles, permissions, threads, forums, deletions, outages, AutoMod. Then [`World::heard`] |
//! | Change the application | [`World::set_application`], `add_command` |
//! | Break Discord | [`World::fail`], `fail_randomly`, `heal`, `drop_gateway`, `hang_up_gateway`, `close_gateway`, `out_of_order`, `go_down`, `come_up`, `set_round_trip` |
//! | Break the bot | [`World::kill`], `terminate`, `restart`, `start_bot`, `spawn`, `run`, `set_env` |
//! | Pass time | [`World::advance`] |
//!
//! What Discord's limits reject is rejected here with the same code, and is recorded. Dropping the [`World`] fails
//! the test if the bot broke a limit, left an interaction unanswered, panicked or logged a token; a test that asks for
//! one of these calls [`World::take_violations`]. A failing test prints the transcript and the bot's log.
//!
//! An action that Discord's client would not allow, such as an unregistered option or a command in an archived thread,
//! panics. `default_member_permissions` is not enforced, because a server can override it.

mod discord;
mod handles;
mod process;
mod world;

pub use discord::commands::Arg;
pub use discord::faults::Fault;
pub use discord::interactions::Reply;
pub use discord::message::Message;
pub use discord::openapi::Description;
pub use discord::route::Route;
pub use discord::{BOT_ID, TOKEN};
pub use handles::{Channel, Person, Sent};
pub use process::Process;
pub use serenity::all::Permissions;
pub use world::World;
