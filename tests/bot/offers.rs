//! Draws, takebacks and resignations.

use crate::stand_in::World;
use crate::table::*;

#[tokio::test]
async fn a_draw_offer_stands_until_someone_who_has_not_accepted_it_moves() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![]).await;
    let [white, black] = table.people();
    let lapsing = white.command(&table.channel, "/draw", []).await;
    assert!(lapsing.pings_only(&black));
    refused(white.click(&lapsing, "Accept").await, "already agreed");
    table.play("e4 e5").await;
    refused(black.click(&lapsing, "Accept").await, "no longer open");

    let standing = white.command(&table.channel, "/draw", []).await;
    table.play("d4").await;
    world.restart().await;
    says(&*black.click(&standing, "Accept").await, "Draw by agreement");
}

#[tokio::test]
async fn a_draw_among_three_needs_all_and_is_rated_as_a_tie() {
    let world = World::start().await;
    let mut table = Table::start(&world, "jester", options![]).await;
    let [yellow, red, blue] = table.people();
    table.play_any(3).await;
    let offer = red.command(&table.channel, "/draw", []).await;
    assert!(offer.pings(&yellow) && offer.pings(&blue));
    assert!(yellow.click(&offer, "Accept").await.updated);
    table.play_any(2).await;
    let end = blue.click(&offer, "Accept").await;
    assert_eq!(end.content.matches("1 point · rating 1500? (+0)").count(), 3, "{}", end.content);
}

#[tokio::test]
async fn offer_after_offer_meets_a_stated_cap() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![]).await;
    let [white, black] = table.people();
    for _ in 0..3 {
        let offer = white.command(&table.channel, "/draw", []).await;
        says(&*black.click(&offer, "Decline").await, "declined the draw");
    }
    refused(white.command(&table.channel, "/draw", []).await, "3 offers");
    table.play("e4").await;
    assert!(!white.command(&table.channel, "/draw", []).await.ephemeral);
}

#[tokio::test]
async fn a_takeback_returns_to_the_askers_last_turn_and_lapses_with_any_move() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![]).await;
    let [white, black] = table.people();
    refused(white.command(&table.channel, "/undo", []).await, "no move to take back");
    let old = table.play("e4 e5").await.clone();
    let lapsing = white.command(&table.channel, "/undo", []).await;
    table.play("Nf3 Nc6").await;
    refused(black.click(&lapsing, "Accept").await, "no longer open");

    let request = white.command(&table.channel, "/undo", []).await;
    assert!(black.click(&request, "Accept").await.pings_only(&white));
    assert_eq!(table.record().await, ["e2-e4", "e7-e5"]);
    // The position is the old board's, but its buttons stay stale.
    refused(white.click(&old, "Move").await, "out of date");
}

#[tokio::test]
async fn resigning_out_of_turn_loses_for_the_right_player_but_only_after_confirming() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![]).await;
    let [white, black] = table.people();
    table.play("e4 e5").await;
    let question = black.command(&table.channel, "/resign", []).await;
    refused(black.click(&question, "Cancel").await, "Nothing was changed");
    assert_eq!(table.channel.last().id, table.board.id);
    says(table.resign(1).await, &format!("**{}** (White) wins by resignation", white.name));
    says(&*black.command(&table.channel, "/board", []).await, "(Black) played `e5`");
}

#[tokio::test]
async fn leaving_before_everyone_has_moved_is_not_rated() {
    let world = World::start().await;
    for (leaver, words) in [(1, "called off before"), (0, "Not rated")] {
        let mut table = Table::start(&world, "chess", options![]).await;
        table.play("e4").await;
        says(table.resign(leaver).await, words);
        says(&*table.seats[0].command(&table.channel, "/leaderboard", []).await, "Nobody is here yet");
    }
}

#[tokio::test]
async fn when_one_of_three_leaves_the_computer_plays_on_and_the_last_person_wins() {
    let world = World::start().await;
    let mut table = Table::start(&world, "jester", options![]).await;
    let [yellow, red, blue] = table.people();
    table.play_any(4).await;
    let board = table.resign(1).await.clone();
    says(&board, "The computer plays that seat");
    table
        .channel
        .wait_after(board.id - 1, |message| message.pings_only(&blue) && message.content.contains("by the computer"))
        .await;
    refused(red.command(&table.channel, "/draw", []).await, "out of this game");

    let end = table.resign(0).await;
    for (place, person, side, points) in
        [("1st", &blue, "Blue", "2 points"), ("2nd", &yellow, "Yellow", "-1 point"), ("3rd", &red, "Red", "-1 point")]
    {
        says(end, &format!("{place}: **{}** ({side}) · {points} · rating", person.name));
    }
}

#[tokio::test]
async fn if_the_seat_that_was_left_wins_the_two_people_tie() {
    let world = World::start().await;
    let mut table = Table::start(&world, "noris", options![]).await;
    let moderator = world.person("Moderator");
    world.server().make_moderator(&moderator);
    table.play_any(3).await;
    table.resign(2).await;
    let end = moderator.command(&table.channel, "/admin end", options![result = "blue"]).await;
    assert_eq!(end.content.matches("1st: ").count(), 2, "{}", end.content);
    says(&end, &format!("3rd: **{}** (Blue) · -1 point · rating", table.seats[2].name));
}
