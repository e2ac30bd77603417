//! `/tournament`.

use crate::moderation::moderator;
use crate::stand_in::{Channel, Person, World};
use crate::table::*;

async fn open(channel: &Channel, people: &[&Person], game: &str) {
    let notice =
        people[0].command(channel, "/tournament open", options![game = game, players = people.len() as i64]).await;
    for person in &people[1..] {
        assert!(person.click(&notice, "Join").await.updated);
    }
}

/// The game in the channel's thread of this number, once it has begun.
async fn table(channel: &Channel, people: &[&Person], thread: usize) -> Table {
    let thread = channel.wait_for_threads(thread + 1).await.remove(thread);
    let board = thread.wait_for(has_board).await;
    Table::at(&thread, people, board).await
}

#[tokio::test]
async fn a_round_robin_runs_a_round_at_a_time_to_an_announced_winner() {
    let world = World::start().await;
    let (people, channel) = (world.people::<4>(), world.channel());
    let people: Vec<&Person> = people.iter().collect();
    open(&channel, &people, "chess").await;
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
    says(&end, "` 1` **Alice** · **3** from 3 games · tie-break 3\n` 2` **Bob** · **2** from 3 games · tie-break 1");
}

#[tokio::test]
async fn the_clock_and_a_withdrawal_forfeit_games() {
    let world = World::start().await;
    let ([alice, bob, carol], channel) = (world.people(), world.channel());
    let people = [&alice, &bob, &carol];
    open(&channel, &people, "khatt").await;
    let first = table(&channel, &people, 0).await;
    let [absent, present] = first.people();
    world.advance(4 * DAY);
    says(&first.channel.wait_for(saying("wins on time")).await, "Not rated");

    channel.wait_for(saying("Round 2")).await;
    let third = people.iter().find(|person| ![absent.id, present.id].contains(&person.id)).unwrap();
    let question = third.command(&channel, "/tournament withdraw", []).await;
    refused(third.click(&question, "Confirm").await, "withdrawn");
    let end = channel.wait_for(saying("wins the tournament")).await;
    assert!(end.pings_only(&present));
    says(&end, &format!("` 3` **{}** · **0** from 2 games · withdrew", third.name));
}

#[tokio::test]
async fn four_people_play_three_games_each_of_a_game_for_three() {
    let world = World::start().await;
    let (people, channel, moderator) = (world.people::<4>(), world.channel(), moderator(&world));
    let people: Vec<&Person> = people.iter().collect();
    open(&channel, &people, "jester").await;
    for thread in 0..4 {
        moderator
            .command(&table(&channel, &people, thread).await.channel, "/admin end", options![result = "red"])
            .await;
    }
    let end = channel.wait_for(saying("share the tournament")).await;
    assert_eq!(end.content.matches("**3** from 3 games").count(), 4, "{}", end.content);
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
    says(&notice, "1 of 16");
    refused(bob.command(&early, "/tournament open", options![game = "chess"]).await, "already has a tournament");
    refused(alice.click(&notice, "Start").await, "at least 2");
    bob.click(&notice, "Join").await;
    refused(bob.click(&notice, "Start").await, "whoever opened");
    alice.click(&notice, "Start").await;
    // The first seat can force a win in Troika, so each has it once.
    early.wait_for(saying("Round 1 of 2")).await;
    refused(bob.click(&notice, "Leave").await, "has started");

    alice.command(&lonely, "/tournament open", options![game = "chess"]).await;
    world.advance(4 * DAY);
    lonely.wait_for(saying("called off before it started")).await;
}

#[tokio::test]
async fn a_deleted_thread_is_replaced_and_a_moderator_can_call_it_all_off() {
    let world = World::start().await;
    let ([alice, bob], channel) = (world.people(), world.channel());
    open(&channel, &[&alice, &bob], "chess").await;
    let mut first = table(&channel, &[&alice, &bob], 0).await;
    first.play("e4").await;
    first.channel.delete();
    let again = table(&channel, &[&alice, &bob], 0).await;
    assert_eq!(again.session.record(), ["e2-e4"]);

    refused(alice.command(&channel, "/tournament cancel", []).await, "manage this server");
    moderator(&world).command(&channel, "/tournament cancel", []).await;
    again.channel.wait_for(saying("called off")).await;
}
