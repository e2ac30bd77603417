//! `/tournament`.

use crate::moderation::moderator;
use crate::stand_in::{Channel, Person, World};
use crate::table::*;

/// The first of the people opens a tournament that they all fill.
pub async fn open(channel: &Channel, people: &[&Person], mut options: Options<'_>) {
    options.extend(options![players = people.len() as i64]);
    let notice = people[0].command(channel, "/tournament open", options).await;
    for person in people {
        assert!(person.click(&notice, "Join").await.updated);
    }
}

/// The game in the channel's thread of this number, once it has begun.
pub async fn table(channel: &Channel, people: &[&Person], thread: usize) -> Table {
    let thread = channel.wait_for_threads(thread + 1).await.remove(thread);
    let board = thread.wait_for(has_board).await;
    Table::at(&thread, people, board).await
}

pub async fn withdraw(person: &Person, channel: &Channel) {
    refused(person.click(&*person.command(channel, "/tournament withdraw", []).await, "Confirm").await, "withdrawn");
}

#[tokio::test]
async fn a_round_robin_runs_a_round_at_a_time_to_an_announced_winner() {
    let world = World::start().await;
    let (people, channel) = (world.people::<4>(), world.channel());
    let people: Vec<&Person> = people.iter().collect();
    open(&channel, &people, options![game = "chess"]).await;
    for round in 0..3 {
        channel.wait_for(saying(&format!("Round {} of 3", round + 1))).await;
        for game in 0..2 {
            let mut table = table(&channel, &people, 2 * round + game).await;
            assert!(
                table.board.pings_only(table.mover())
                    && table.seats.iter().all(|player| table.channel.has_member(player))
            );
            assert!(channel.threads().len() <= 2 * round + 2);
            table.play("e4 e5").await;
            // Whoever came first in the alphabet wins.
            table.resign(usize::from(table.seats[0].name < table.seats[1].name)).await;
        }
        world.settle().await;
        world.restart().await;
    }
    let end = channel.wait_for(saying("wins the tournament")).await;
    assert!(end.pings_only(people[0]));
    says(&end, "` 1` **Alice** · **3** from 3 games\n` 2` **Bob** · **2** from 3 games\n");
}

#[tokio::test]
async fn the_clock_and_a_withdrawal_forfeit_games() {
    let world = World::start().await;
    let ([alice, bob, carol], channel) = (world.people(), world.channel());
    let people = [&alice, &bob, &carol];
    let results = world.channel();
    moderator(&world).command(&channel, "/admin results", options![channel = &results]).await;
    open(&channel, &people, options![game = "khatt"]).await;
    let round = channel.wait_for(saying("Round 1 of 3")).await;
    assert!(round.pinged.len() == 3 && round.content.contains("has a bye"), "{round}");
    let first = table(&channel, &people, 0).await;
    let [absent, present] = first.people();
    world.advance(4 * DAY);
    says(&first.channel.wait_for(saying("wins on time")).await, "Not rated");

    let mut second = table(&channel, &people, 1).await;
    let third = people.iter().find(|person| ![absent.id, present.id].contains(&person.id)).unwrap();
    // Having played one game of two, they are past the point at which their games would be annulled.
    second.play_any(2).await;
    withdraw(third, &channel).await;
    let end = channel.wait_for(saying("wins the tournament")).await;
    assert!(end.pings_only(&present));
    says(&end, &format!("**{}** · **0** from 1 game · withdrew", third.name));
    world.until("two results", || results.messages().len() == 2).await;
}

#[tokio::test]
async fn an_early_withdrawal_leaves_the_standings_but_not_the_ratings() {
    let world = World::start().await;
    let (people, channel) = (world.people::<4>(), world.channel());
    let people: Vec<&Person> = people.iter().collect();
    open(&channel, &people, options![game = "chess", name = "**Winter** @everyone"]).await;
    let (mut first, mut second) = (table(&channel, &people, 0).await, table(&channel, &people, 1).await);
    let [unlucky, leaver] = first.people();
    first.play(FOOLS_MATE).await;
    withdraw(&leaver, &channel).await;
    second.play(FOOLS_MATE).await;
    // Whoever lost to the leaver wins the rest, and none is paired with the leaver again.
    for thread in 2..4 {
        let mut table = table(&channel, &people, thread).await;
        table.play("e4 e5").await;
        table.resign(usize::from(table.seats[0].id == unlucky.id)).await;
    }
    let end = channel.wait_for(saying("wins the tournament")).await;
    says(&end, &format!("` 1` **{}** · **2** from 2 games", unlucky.name));
    says(&end, &format!("**{}** · withdrew early", leaver.name));
    assert!(end.pings_only(&unlucky) && has_board(&end) && channel.threads().len() == 4);
    let profile = async |person: &Person| person.command(&channel, "/profile", []).await.message.content;
    assert!(profile(&leaver).await.contains("Chess: **1598?** · 1 W") && !profile(&leaver).await.contains('🏆'));
    assert!(profile(&unlucky).await.contains("🏆 Won: \\*\\*Winter\\*\\* @\u{200B}everyone"));

    let moderator = moderator(&world);
    for id in 1..=4 {
        moderator.command(&channel, "/admin void", options![id = id]).await;
    }
    says(&*leaver.command(&channel, "/tournament standings", []).await, "no winner, since none of its games counts");
    assert!(!profile(&unlucky).await.contains('🏆'));
}

#[tokio::test]
async fn a_round_robin_by_post_starts_all_its_games_at_once() {
    let world = World::start().await;
    let (people, channel) = (world.people::<4>(), world.channel());
    let people: Vec<&Person> = people.iter().collect();
    let at_once = |clock: &str| [options![game = "chess", clock = clock], vec![("all-at-once", true.into())]].concat();
    refused(people[0].command(&channel, "/tournament open", at_once("5+3")).await, "an hour or more");
    open(&channel, &people, at_once("1d")).await;
    let announcement = channel.wait_for(saying("Every game")).await;
    assert_eq!((announcement.pinged.len(), channel.threads().len()), (4, 6));
    for thread in (0..6).rev() {
        let mut table = table(&channel, &people, thread).await;
        says(&announcement, &table.channel.id.to_string());
        table.play("e4 e5").await;
        table.resign(usize::from(table.seats[0].name < table.seats[1].name)).await;
    }
    let end = channel.wait_for(saying("wins the tournament")).await;
    assert!(end.pings_only(people[0]));
    assert!(end.attachments[0].alt.contains("2. Bob, total 2 (against 1: 0, against 3: 1, against 4: 1)."));
}

#[tokio::test]
async fn a_tournament_with_a_start_time_waits_for_it_though_it_is_full() {
    let world = World::start().await;
    let ([alice, bob, carol], channel) = (world.people(), world.channel());
    for (options, why) in [
        (options![starts = "soon"], "A start is"),
        (options![starts = "2020-01-01 10:00"], "next 60 days"),
        (options![starts = "61d"], "next 60 days"),
        (options![players = 17], "up to 16"),
        (options![rounds = 3], "format:swiss"),
    ] {
        refused(alice.command(&channel, "/tournament open", [options![game = "chess"], options].concat()).await, why);
    }
    open(&channel, &[&alice, &bob], options![game = "chess", clock = "5+3", starts = "2d"]).await;
    refused(carol.click(&channel.last(), "Join").await, "is full");
    world.kill();
    world.advance(DAY);
    world.start_bot().await;
    says(&*carol.command(&channel, "/tournament standings", []).await, "It starts on");
    world.advance(DAY);
    assert_eq!(channel.wait_for(saying("Round 1 of 1")).await.pinged, [alice.id, bob.id]);
}

#[tokio::test]
async fn entries_close_by_the_organiser_or_by_the_clock() {
    let world = World::start().await;
    let ([alice, bob], early, lonely) = (world.people(), world.channel(), world.channel());
    refused(alice.command(&early, "/tournament open", options![game = "chess", clock = "none"]).await, "needs a clock");
    refused(
        alice.command(&lonely.thread(), "/tournament open", options![game = "chess"]).await,
        "ordinary text channel",
    );
    let notice = alice.command(&early, "/tournament open", options![game = "troika"]).await;
    says(&notice, "0 of 16");
    alice.click(&notice, "Join").await;
    refused(bob.command(&early, "/tournament open", options![game = "chess"]).await, "already has a tournament");
    refused(alice.click(&notice, "Start").await, "at least 2");
    bob.click(&notice, "Join").await;
    refused(bob.click(&notice, "Start").await, "whoever opened");
    alice.click(&notice, "Start").await;
    // The first seat can force a win in Troika, so each has it once.
    early.wait_for(saying("Round 1 of 2")).await;
    refused(bob.click(&notice, "Leave").await, "has started");

    alice.command(&lonely, "/tournament open", options![game = "chess"]).await;
    world.settle().await;
    world.advance(4 * DAY);
    lonely.wait_for(saying("needs 2 entrants")).await;
}

#[tokio::test]
async fn a_deleted_thread_is_replaced_and_a_moderator_can_call_it_all_off() {
    let world = World::start().await;
    let ([alice, bob], channel) = (world.people(), world.channel());
    open(&channel, &[&alice, &bob], options![game = "chess"]).await;
    let mut first = table(&channel, &[&alice, &bob], 0).await;
    first.play("e4").await;
    first.channel.delete();
    let again = table(&channel, &[&alice, &bob], 0).await;
    assert_eq!(again.session.record(), ["e2-e4"]);

    refused(alice.command(&channel, "/tournament cancel", []).await, "manage this server");
    moderator(&world).command(&channel, "/tournament cancel", []).await;
    again.channel.wait_for(saying("called off")).await;
}
