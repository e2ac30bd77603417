//! The web board: its routes as a script would use them, and its pages in a real browser.

mod browser;
mod client;
mod evening;
mod guards;
mod links;
mod local;
mod onward;
mod quiet;
mod study;
mod taps;
mod workshop;

use client::Visitor;
pub use client::free_port;

use crate::stand_in::{Message, Person, Process, World};
use crate::table::all_told;

/// White mates with Rb8, and after Rb7 is mated. A review proves both at once, even on a slow machine.
const BACK_RANK: &str = "6k1/5ppp/8/8/8/8/r4PPP/1R4K1 w - - 0 1";

/// A bot that serves the board, and someone who comes to it with no link.
async fn world_with_board() -> (World, Visitor) {
    let address = format!("127.0.0.1:{}", free_port());
    let url = format!("http://{address}");
    let world = World::setup().env("ODDBOARD_WEB", address).env("ODDBOARD_WEB_URL", &url).start().await;
    (world, Visitor::at(&url))
}

/// Presses **Open board**, and returns the link.
async fn link(person: &Person, board: &Message) -> String {
    let reply = person.click(board, "Open board").await;
    assert!(reply.ephemeral, "a link is public");
    reply.content.split(['<', '>']).find(|part| part.starts_with("http")).expect("a link").to_owned()
}

/// `oddboard web`, on the world's database and with no token.
async fn serve_locally(world: &World, port: u16) -> (Process, Visitor) {
    world.unset_env("DISCORD_TOKEN");
    let (process, url) = (world.spawn(&["web", "--port", &port.to_string()]), format!("http://127.0.0.1:{port}"));
    world.until("the address to be printed", || process.output().text().contains(&url)).await;
    (process, Visitor::at(&url))
}
