//! Reminders and alerts that keep out of someone's night.

use std::time::Duration;

use crate::stand_in::{Channel, Person, World};
use crate::table::*;

const HOUR: Duration = Duration::from_hours(1);

/// Makes someone's quiet hours begin and end so many hours from now, as a clock two hours ahead of UTC shows them.
async fn set_quiet(person: &Person, channel: &Channel, [from, until]: [u32; 2]) {
    let time = |hours: u32| (jiff::Timestamp::now() + (hours + 2) * HOUR).strftime("%H:%M").to_string();
    let hours = format!("{}-{}", time(from), time(until));
    let settings = person.command(channel, "/settings", options![quiet = format!("{hours} +2")]).await;
    says(&settings, &format!("`quiet`: {hours} UTC+02:00"));
}

#[tokio::test]
async fn no_alert_comes_in_quiet_hours_and_off_ends_them() {
    let world = World::start().await;
    let ([alice, bob], channel) = (world.people(), world.channel());
    refused(bob.command(&channel, "/settings", options![quiet = "at night", alert = "chess"]).await, "two times");
    bob.command(&channel, "/settings", options![alert = "chess"]).await;
    set_quiet(&bob, &channel, [23, 2]).await;
    assert!(alice.command(&channel, "/play", options![game = "chess"]).await.pings_nobody());
    says(&*bob.command(&channel, "/settings", options![quiet = "Off"]).await, "`quiet`: off");
    assert!(alice.command(&world.channel(), "/play", options![game = "chess"]).await.pings_only(&bob));
}
