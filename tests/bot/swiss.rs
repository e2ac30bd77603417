//! Swiss tournaments, and one of 64 under kills and every fault of Discord's.

use std::collections::HashSet;
use std::time::Duration;

use crate::moderation::moderator;
use crate::stand_in::{Channel, Fault, Message, Person, World};
use crate::table::*;
use crate::tournaments::{open, table, withdraw};

#[tokio::test]
async fn byes_go_round_and_whoever_withdraws_is_not_paired_again() {
    let world = World::start().await;
    let (people, channel) = (world.people::<5>(), world.channel());
    let people: Vec<&Person> = people.iter().collect();
    open(&channel, &people, options![game = "chess", format = "swiss"]).await;
    let mut byes = Vec::new();
    for round in 0..3 {
        let announcement = channel.wait_for(saying(&format!("Round {} of 3", round + 1))).await;
        assert_eq!((announcement.pinged.len(), has_board(&announcement)), ([5, 5, 4][round], round > 0));
        let is_idle = |person: &&&Person| announcement.content.contains(&format!("{} has a bye", person.mention()));
        byes.extend(people.iter().find(is_idle).copied());
        if round == 1 {
            withdraw(byes[1], &channel).await;
        }
        for game in 0..2 {
            let mut table = table(&channel, &people, 2 * round + game).await;
            says(&announcement, &format!("{} v {}", table.seats[0].mention(), table.seats[1].mention()));
            says(&announcement, &table.channel.id.to_string());
            table.resign(1).await;
        }
    }
    assert!(byes.len() == 2 && byes[0].id != byes[1].id);
    let end = channel.wait_for(saying("the tournament, in a field")).await;
    says(&end, &format!("` 5` **{}** · **1** from 0 games · 1F · withdrew", byes[1].name));
    assert!(end.attachments[0].alt.contains("round 2: 1 for a bye"), "{end}");
}

#[tokio::test]
async fn a_swiss_of_three_seats_is_scored_by_the_games_own_points() {
    let world = World::start().await;
    let (people, channel, moderator) = (world.people::<7>(), world.channel(), moderator(&world));
    let people: Vec<&Person> = people.iter().collect();
    open(&channel, &people, options![game = "jester", format = "swiss", rounds = 1]).await;
    for (thread, result) in ["red", "draw"].into_iter().enumerate() {
        moderator
            .command(&table(&channel, &people, thread).await.channel, "/admin end", options![result = result])
            .await;
    }
    let end = channel.wait_for(saying("wins the tournament")).await;
    let count = |words: &str| end.content.matches(words).count();
    let scores = ["**2** from 1 game", "**1** from 1 game", "**1** from 0 games", "**−1** from 1 game"];
    assert_eq!(scores.map(count), [1, 3, 1, 2], "{end}");
}

/// Kills the bot in the middle of its work, and starts it again among new faults.
async fn crash(world: &World, rng: &mut fastrand::Rng) {
    world.kill();
    world.heal();
    // Hours apart, so that the bot has no cause to slow its logins.
    world.advance(Duration::from_hours(3));
    world.start_bot().await;
    world.fail_randomly(rng.u64(..), 0.15, &Fault::PASSING);
}

fn count(world: &World, games: &str) -> usize {
    query(world, &format!("SELECT count(*) FROM games WHERE {games}"))[0].parse().unwrap()
}

/// Both players of a game resign at once, and one of them twice.
async fn race_to_resign(world: &World, people: &[Person], games: &[String], any_message: &Message) {
    for game in games {
        let users = query(
            world,
            &format!("SELECT rtrim(user_id) FROM seats JOIN people USING (player_id) WHERE game_id = {game}"),
        );
        for user in users.iter().cycle().take(3) {
            let person = people.iter().find(|person| person.id.to_string() == *user).unwrap();
            drop(person.forge(any_message, &format!(r#"1{{"give_up":[{game},"loss"]}}"#), &[]));
        }
    }
    let unfinished = format!("SELECT count(*) FROM games WHERE state != 'over' AND id IN ({})", games.join(","));
    until_stored(world, &unfinished, &["0"]).await;
}

async fn check_announcement(world: &World, channel: &Channel, round: usize) {
    let pages = || channel.messages().into_iter().filter(saying(&format!("Round {round} of"))).collect::<Vec<_>>();
    let told = || pages().iter().flat_map(|page| page.pinged.clone()).collect::<HashSet<u64>>().len();
    world.until("every entrant to be told", || told() == 64).await;
    for thread in query(world, &format!("SELECT channel_id FROM games WHERE round = {round}")) {
        assert!(pages().iter().any(saying(&thread)), "round {round} has no link to {thread}");
    }
}

/// It plays three rounds, or all six in the fault test's long run.
#[tokio::test]
async fn a_swiss_of_64_survives_chaos() {
    let rounds: usize = if std::env::var_os("ODDBOARD_KILLS").is_some() { 6 } else { 3 };
    let (world, mut rng) = (World::start().await, fastrand::Rng::with_seed(64));
    let (people, channel) = (world.people::<64>(), world.channel());
    let options = options![game = "chess", format = "swiss", rounds = rounds as i64];
    open(&channel, &people.iter().collect::<Vec<_>>(), options).await;
    let notice = channel.messages().remove(0);
    for round in 1..=rounds {
        crash(&world, &mut rng).await;
        let (this_round, some) = (format!("round = {round} AND channel_id NOTNULL"), rng.usize(4..16));
        world.until("some threads", || count(&world, &this_round) >= some).await;
        crash(&world, &mut rng).await;
        world.until("more threads", || count(&world, &this_round) >= 20).await;
        world.heal();
        check_announcement(&world, &channel, round).await;

        world.fail_randomly(rng.u64(..), 0.15, &Fault::PASSING);
        let games = query(&world, &format!("SELECT id FROM games WHERE round = {round}"));
        for (index, batch) in games.chunks(4).enumerate() {
            race_to_resign(&world, &people, batch, &notice).await;
            if index == round {
                crash(&world, &mut rng).await;
            }
        }
    }
    crash(&world, &mut rng).await;
    world.heal();
    let end = channel.wait_for(saying("the tournament, in a field")).await;
    all_told(&world).await;

    let meetings = "SELECT DISTINCT min(player_id) || ' ' || max(player_id) FROM seats GROUP BY game_id";
    let games = 32 * rounds;
    assert_eq!([count(&world, "true"), query(&world, meetings).len(), channel.threads().len()], [games; 3]);
    assert!(channel.threads().iter().all(|thread| thread.messages().iter().any(saying("wins by resignation"))));
    // Who wins each race is chance, and fair seats may keep the leaders apart, so nobody need have won every game.
    let best = query(&world, "SELECT count(*) FROM seats WHERE place = 1 GROUP BY player_id ORDER BY 1 DESC LIMIT 1");
    let top_row = end.content.lines().find(|line| line.starts_with("` 1`")).unwrap();
    assert!(top_row.contains(&format!("**{}** from 0 games · {rounds}F", best[0])), "{end}");
    assert_eq!(query(&world, "SELECT min(count(*), 16) FROM entrants WHERE has_title"), [end.pinged.len().to_string()]);
    says(&*people[0].click(&end, "Next").await, "page 2 of 4");
}
