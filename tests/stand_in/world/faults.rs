//! Making Discord misbehave.

use std::time::Duration;

use super::World;
use crate::stand_in::{Fault, Route};

impl World {
    /// The next requests on this route meet the fault. Faults planned for one route strike in turn.
    pub fn fail(&self, route: Route, times: usize, fault: Fault) {
        self.shared.change(|discord| discord.faults.planned.push((route, times, fault)));
    }

    /// This share of all requests, those of a login aside, meets one of these faults.
    pub fn fail_randomly(&self, seed: u64, rate: f64, faults: &[Fault]) {
        self.shared
            .change(|discord| discord.faults.random = Some((fastrand::Rng::with_seed(seed), rate, faults.into())));
    }

    /// Ends all faults, and cuts off the requests that hang.
    pub fn heal(&self) {
        self.shared.change(|discord| {
            discord.note(|_| "(Discord is well again)".into());
            discord.faults.heal();
            (discord.gateway.shard_down, discord.gateway.cuts_resumes, discord.gateway.hangs_up) = (None, false, false);
        });
    }

    /// The bot hears of these changes in reverse order, as it may when serenity's tasks overtake one another.
    pub fn out_of_order(&self, changes: impl FnOnce()) {
        self.shared.change(|discord| discord.gateway.held = Some(Vec::new()));
        changes();
        for (guild, name, data) in self.shared.change(|discord| discord.gateway.held.take()).into_iter().flatten().rev()
        {
            self.shared.change(|discord| discord.dispatch(guild, &name, data));
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    /// Cuts the gateway's connections. The bot may resume, and is then sent what it missed.
    pub fn drop_gateway(&self) {
        self.shared.change(|discord| {
            discord.disturb("the gateway drops");
            discord.gateway.cut();
        });
    }

    /// Drops the gateway, and cuts every attempt to resume until `come_up` or `heal`.
    pub fn cut_resumes(&self) {
        self.shared.change(|discord| discord.gateway.cuts_resumes = true);
        self.drop_gateway();
    }

    /// Drops the gateway, which then accepts each connection and closes it at once, until `come_up` or `heal`.
    pub fn hang_up_gateway(&self) {
        self.shared.change(|discord| discord.gateway.hangs_up = true);
        self.drop_gateway();
    }

    pub fn close_gateway(&self, code: Option<u16>) {
        self.shared.change(|discord| {
            discord.disturb(&format!("the gateway closes with the code {code:?}"));
            discord.gateway.close(code);
        });
    }

    /// Changes how many shards Discord recommends.
    pub fn set_shards(&self, shards: u64) {
        self.shared.change(|discord| discord.gateway.shards = shards);
    }

    /// One shard loses its connection, until `come_up` or `heal`.
    pub fn take_shard_down(&self, shard: u64) {
        self.shared.change(|discord| {
            discord.disturb(&format!("shard {shard} goes down"));
            discord.gateway.take_down(shard);
        });
    }

    /// Every connection is cut, until `come_up` or `heal`.
    pub fn go_down(&self) {
        self.shared.change(|discord| discord.faults.down = true);
        self.drop_gateway();
    }

    /// Heals Discord, and waits for the bot to find it again, which takes serenity up to 5 s.
    pub async fn come_up(&self) {
        self.heal();
        self.ready().await;
    }
}
