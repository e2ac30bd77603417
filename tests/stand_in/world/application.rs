//! What the application's owner can do in Discord's developer portal, and how far away Discord is.

use std::time::Duration;

use serde_json::Value;

use super::World;
use crate::stand_in::Route;

impl World {
    /// Changes a setting, named as the API names it.
    pub fn set_application(&self, name: &str, value: impl Into<Value>) {
        self.shared.change(|discord| discord.application.insert(name.into(), value.into()));
    }

    /// Registers a command behind the bot's back, as turning Activities on does with one of type 4.
    pub fn add_command(&self, command: Value) {
        self.shared.change(|discord| discord.add_command(command));
    }

    /// Every request from now on takes this long. Unlike a fault, it excuses no late answer.
    pub fn set_round_trip(&self, time: Duration) {
        self.shared.change(|discord| discord.traffic.round_trip = time);
    }

    /// How many requests there have been on a route.
    pub fn requests(&self, route: Route) -> usize {
        self.shared.read(|discord| discord.traffic.by_route.get(&route).copied().unwrap_or_default())
    }
}
