//! A season of three weekly events, through restarts.

use std::time::Duration;

use crate::moderation::moderator;
use crate::stand_in::{Channel, Message, Person, World};
use crate::study::taps;
use crate::table::*;
use crate::tournaments::{table, withdraw};

const HOUR: Duration = Duration::from_hours(1);

/// Turns the clock, while the bot is down, to so long before the open event starts.
async fn restart_before_the_start(world: &World, lead: Duration) {
    world.settle().await;
    world.kill();
    let left = query(world, "SELECT starts_at - alive_at FROM tournaments, service WHERE stage = 'open'");
    world.advance(Duration::from_secs(left[0].parse().unwrap()).saturating_sub(lead));
    world.start_bot().await;
}

/// Everyone joins by the newest sign-up, and is reminded. Returns the sign-up and the first round's announcement.
async fn hold(world: &World, channel: &Channel, people: &[&Person]) -> (Message, Message) {
    let sign_up = channel.wait_for(|it| it.button("Start").is_some()).await;
    for person in people {
        person.click(&sign_up, "Join").await;
    }
    restart_before_the_start(world, HOUR / 2).await;
    let reminder = channel.wait_after(sign_up.id, saying("⏰")).await;
    assert!(people.iter().all(|person| reminder.pings(person)), "{reminder}");
    restart_before_the_start(world, Duration::ZERO).await;
    let round = channel.wait_after(reminder.id, saying("Round 1 of 3")).await;
    (sign_up, round)
}

/// Whoever comes first among the people wins the game in the channel's thread with this number.
async fn decide(channel: &Channel, people: &[&Person], thread: usize) {
    let mut game = table(channel, people, thread).await;
    game.play("e4 e5").await;
    let rank = |seat: &usize| people.iter().position(|person| person.id == game.seats[*seat].id);
    game.resign([0, 1].into_iter().max_by_key(rank).unwrap()).await;
}

#[tokio::test]
async fn three_weekly_events_run_themselves_and_add_up_to_a_season() {
    let world = World::start().await;
    let ([ann, bob, cat, dan, eve], channel) =
        (["Ann", "Bob", "Cat", "Dan", "Eve"].map(|it| world.person(it)), world.channel());
    let (people, moderator) = ([&ann, &bob, &cat, &dan, &eve], moderator(&world));
    // All three fall in one year, and so in one season.
    let day_of_year: u32 = query(&world, "SELECT CAST(strftime('%j') AS INTEGER)")[0].parse().unwrap();
    world.advance(DAY * (367 - day_of_year));
    let terms =
        options![game = "chess", format = "swiss", rounds = 3, clock = "1d", name = "Friday Club", every = "week"];
    refused(ann.command(&channel, "/tournament open", terms.clone()).await, "needs `starts`");
    let opened =
        ann.command(&channel, "/tournament open", [terms, options![starts = "fri 19:00 Berlin"]].concat()).await;
    says(&opened, "Every week at 19");

    // In the first, Dan never moves.
    let (sign_up, _) = hold(&world, &channel, &people[..4]).await;
    for thread in 0..2 {
        let mut game = table(&channel, &people, thread).await;
        match game.seats.iter().position(|person| person.id == dan.id) {
            Some(0) => {}
            Some(_) => drop(game.play("e4").await),
            None => decide(&channel, &people, thread).await,
        }
    }
    world.settle().await;
    world.advance(DAY + HOUR);
    let second = channel.wait_for(saying("Round 2 of 3")).await;
    assert!(second.content.contains(&format!("{} missed a game", dan.mention())) && second.pings(&dan), "{second}");
    let mut game = table(&channel, &people, 2).await;
    game.play("e4 e5").await;
    refused(game.seats[0].command(&game.channel, "/undo", []).await, "no takebacks");
    game.resign(usize::from(game.seats[0].id == ann.id)).await;
    assert!(!channel.wait_for(saying("Round 3 of 3")).await.pings(&dan));
    decide(&channel, &people, 3).await;
    let end = channel.wait_for(saying("in a field of 4!")).await;
    says(&end, "` 4` **Dan** · **0** from 0 games · 1F · withdrew");
    assert!(has_board(&channel.wait_after(end.id, saying("The season so far")).await));
    channel.wait_for_edit(sign_up.id, |it| it.content.contains("It is over") && it.button("Join").is_none()).await;

    // In the second, Eve enters late, and Cat sits a round out.
    let (sign_up, first) = hold(&world, &channel, &people[..3]).await;
    assert!(sign_up.id > end.id);
    says(&*eve.click(&first, "Join").await, "You play from round 2");
    refused(eve.click(&first, "Join").await, "You are in");
    says(&*cat.click(&first, "Sit out the next round").await, "You sit out round 2");
    channel.wait_for_edit(sign_up.id, saying("(4 of 256): **Eve**")).await;
    decide(&channel, &people, 4).await;
    let second = channel.wait_after(first.id, saying("Round 2 of 3")).await;
    assert!(second.pings(&eve) && !second.pings(&cat), "{second}");
    world.restart().await;
    decide(&channel, &people, 5).await;
    let third = channel.wait_after(first.id, saying("Round 3 of 3")).await;
    refused(dan.click(&first, "Join").await, "no more entrants");
    assert!(third.pings(&cat));
    for thread in 6..8 {
        decide(&channel, &people, thread).await;
    }

    // In the third, Bob withdraws from another channel.
    let (_, first) = hold(&world, &channel, &people[..3]).await;
    let elsewhere = world.channel();
    says(&taps(&bob, &*bob.command(&elsewhere, "/games", []).await, &["Friday Club"]).await, "Round 1 of 3");
    refused(cat.command(&elsewhere, "/tournament standings", []).await, "Round 1 of 3");
    decide(&channel, &people, 8).await;
    channel.wait_after(first.id, saying("Round 2 of 3")).await;
    world.settle().await;
    let is_playing = table(&channel, &people, 9).await.seats.iter().any(|person| person.id == bob.id);
    withdraw(&bob, &elsewhere).await;
    for thread in if is_playing { 10..11 } else { 9..11 } {
        decide(&channel, &people, thread).await;
    }
    channel.wait_after(first.id, saying("in a field of 3!")).await;

    let champions = taps(&dan, &*dan.command(&elsewhere, "/leaderboard", []).await, &["Champions"]).await;
    assert_eq!(champions.content.matches("Friday Club · 🏆").count(), 3, "{champions}");
    let season = taps(&dan, &champions, &["Friday Club", "Season"]).await;
    says(&season, "` 1` **Ann** · **9** from 3 events · 🏆 3");
    assert!(!season.content.contains("Dan"), "{season}");
    dan.click(&*dan.command(&elsewhere, "/profile", options![user = &ann]).await, "Share").await;
    let card = elsewhere.wait_for(saying("Shared by")).await;
    assert!(!card.ephemeral && card.attachments[0].alt.contains("Friday Club (field of 3)"), "{card}");

    let next = channel.wait_for(|it| it.button("Start").is_some()).await;
    moderator.command(&channel, "/tournament cancel", []).await;
    let closed = channel.wait_for_edit(next.id, saying("A moderator called it off. It no longer recurs.")).await;
    assert!(closed.button("Join").is_none() && query(&world, "SELECT count(*) FROM tournaments") == ["4"]);
}

#[tokio::test]
async fn an_event_that_nobody_enters_three_times_running_recurs_no_more() {
    let world = World::start().await;
    let ([ann], channel) = (world.people(), world.channel());
    ann.command(&channel, "/tournament open", options![game = "khatt", starts = "2h", every = "month"]).await;
    for _ in 0..3 {
        restart_before_the_start(&world, Duration::ZERO).await;
        world.advance(HOUR);
    }
    channel.wait_for(saying("it needs 2 entrants. That is the third time running")).await;
    world.settle().await;
    assert_eq!(channel.messages().iter().filter(|message| !message.ephemeral).count(), 3);
}
