//! Ratings, leaderboards and profiles.

use crate::stand_in::{Person, World};
use crate::table::*;

/// Returns the game's id.
async fn beats(world: &World, winner: &Person, loser: &Person) -> i64 {
    let mut table = Table::among(&world.channel(), &[winner, loser], "chess", options![side = "black"]).await;
    table.play(FOOLS_MATE).await;
    table.id
}

#[tokio::test]
async fn the_leaderboard_is_paged_and_always_shows_the_callers_row() {
    let world = World::start().await;
    let (loser, channel) = (world.person("Loser"), world.channel());
    says(&*loser.command(&channel, "/leaderboard", []).await, "`/play` starts one");
    for number in 0..11 {
        beats(&world, &world.person(&format!("Winner {number}")), &loser).await;
    }
    let first = loser.command(&channel, "/leaderboard", options![game = "chess"]).await;
    says(&first, "page 1 of 2");
    assert!(first.content.contains("…\n") && first.content.contains("0 W 0 D 11 L ◀"), "{}", first.content);
    let second = loser.click(&first, "Next").await;
    assert!(second.ephemeral && second.content.contains("page 2 of 2"));
}

#[tokio::test]
async fn losing_at_a_new_game_costs_no_place_and_a_month_starts_afresh() {
    let world = World::start().await;
    let ([alice, bob, carol], channel) = (world.people(), world.channel());
    beats(&world, &alice, &bob).await;
    world.advance(40 * DAY);
    let mut table = Table::among(&channel, &[&alice, &carol], "khatt", options![side = "white"]).await;
    table.play_any(2).await;
    table.resign(0).await;

    let overall = alice.command(&channel, "/leaderboard", []).await;
    says(&overall, "🥇 **Alice** · **+98** · 1 W 0 D 1 L");
    let month = alice.click(&overall, "This month").await;
    says(&month, "🥇 **Carol** · **+25**");
    assert!(!month.content.contains("Bob"));
}

#[tokio::test]
async fn jesters_game_keeps_its_own_points() {
    let world = World::start().await;
    let mut table = Table::start(&world, "jester", options![]).await;
    table.play_any(3).await;
    table.resign(1).await;
    table.resign(2).await;
    let points =
        table.seats[0].command(&table.channel, "/leaderboard", options![game = "jester", view = "points"]).await;
    says(&points, &format!("🥇 **{}** · **2 points**", table.seats[0].name));
    assert_eq!(points.content.matches("🥈").count(), 2);
}

#[tokio::test]
async fn a_profile_shows_ratings_streak_score_recent_games_and_a_chart() {
    let world = World::start().await;
    let ([alice, bob], channel) = (world.people(), world.channel());
    refused(bob.command(&channel, "/profile", options![user = &alice]).await, "haven't finished a game");
    for (winner, loser) in [(&bob, &alice), (&alice, &bob), (&alice, &bob)] {
        beats(&world, winner, loser).await;
        world.advance(DAY);
    }
    let profile = bob.command(&channel, "/profile", options![user = &alice]).await;
    for words in [
        "- Chess: **",
        "rank 1 · 2 W 0 D 1 L",
        "Streak: 2 won",
        "Against you: 2 W 0 D 1 L",
        "Game 3 · Chess · won",
        "Game 1 · Chess · lost",
    ] {
        says(&profile, words);
    }
    assert!(has_board(&profile) && profile.pings_nobody());
}
