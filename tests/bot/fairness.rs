//! Nobody gains or loses by the bot's outages, its load or its slowness.

use std::time::Duration;

use oddboard::harness::rules::{Move, Seat};
use oddboard::harness::session::Session;

use crate::moderation::moderator;
use crate::stand_in::{Fault, Route, World};
use crate::table::*;

const SECOND: Duration = Duration::from_secs(1);

/// A rated game in which White is on move, with a minute to go.
async fn quick_game(world: &World) -> Table {
    let mut table = Table::start(world, "chess", options![clock = "1m"]).await;
    table.play("e4 e5").await;
    table
}

#[tokio::test]
async fn a_pause_of_the_process_across_a_deadline_is_given_back() {
    let world = World::start().await;
    let mut table = quick_game(&world).await;
    world.advance(55 * SECOND);
    table.channel.wait_for(saying("reminder")).await;
    world.settle().await;
    world.suspend(6 * SECOND).await;
    table.play("d4").await;
}

#[tokio::test]
async fn a_quick_restart_across_a_deadline_is_given_back() {
    let world = World::start().await;
    let mut table = quick_game(&world).await;
    world.advance(52 * SECOND);
    table.channel.wait_for(saying("reminder")).await;
    world.settle().await;
    world.kill();
    world.advance(12 * SECOND);
    world.start_bot().await;
    world.settle().await;
    table.play("d4").await;
}

#[tokio::test]
async fn only_the_clocks_of_a_shard_that_is_down_stand_still() {
    let world = World::setup().build();
    world.set_shards(2);
    let server_on =
        |shard| std::iter::repeat_with(|| world.new_server()).find(|server| (server.id >> 22) % 2 == shard).unwrap();
    let (up, down, [alice, bob]) = (server_on(0), server_on(1), world.people());
    world.start_bot().await;
    let mut tables = Vec::new();
    for server in [up, down] {
        tables.push(Table::among(&server.channel(), &[&alice, &bob], "chess", options![clock = "1h"]).await);
        tables.last_mut().unwrap().play("e4 e5").await;
    }
    world.take_shard_down(1);
    world.until("the bot to notice", || world.log().contains("the gateway is away")).await;
    world.advance(DAY);
    tables[0].channel.wait_for(saying("wins on time")).await;
    world.come_up().await;
    world.settle().await;
    tables[1].play("d4").await;
}

#[tokio::test]
async fn a_confirmation_to_call_a_game_off_never_costs_a_loss() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![]).await;
    let white = table.seats[0].clone();
    let question = white.command(&table.channel, "/resign", []).await;
    says(&question, "nobody loses");
    table.play("e4 e5").await;
    refused(white.click(&question, "Confirm").await, "`/resign` again");
    refused(white.forge(&question, &format!(r#"1{{"resign":{}}}"#, table.id), &[]).await, "does nothing now. `/board`");
    table.play("d4").await;
}

#[tokio::test]
async fn the_news_that_one_of_three_has_left_survives_a_failed_post() {
    let world = World::start().await;
    let mut table = Table::start(&world, "tri-chess-3", options![]).await;
    table.play_any(3).await;
    world.fail(Route::PostMessage, 1000, Fault::ServerError);
    world.advance(4 * DAY);
    until_stored(&world, "SELECT length(moves) - length(replace(moves, ' ', '')) FROM games", &["3"]).await;
    world.settle().await;
    table.follow(table.record().await.last().unwrap());
    table.play_any(1).await;
    says(&table.board, "ran out of time");
    says(&table.board, "by the computer");
}

#[tokio::test]
async fn deadlines_do_not_wait_for_one_another() {
    let (world, mut tables) = (World::start().await, Vec::new());
    for _ in 0..30 {
        tables.push(quick_game(&world).await);
    }
    world.settle().await;
    // One after another, these would take longer than a test waits.
    world.fail(Route::GetChannel, 20, Fault::Hang);
    world.advance(61 * SECOND);
    let told = || tables.iter().filter(|table| saying("wins on time")(&table.channel.last())).count();
    world.until("the ten whose channel answers to be told", || told() >= 10).await;
    world.heal();
    world.until("the rest to be told", || told() == 30).await;
}

#[tokio::test]
async fn a_late_move_is_refused_though_the_loss_is_not_yet_announced() {
    let world = World::start().await;
    let table = quick_game(&world).await;
    world.fail(Route::GetChannel, 1000, Fault::ServerError);
    world.advance(105 * SECOND);
    world.until("the channel to be asked for", || world.requests(Route::GetChannel) > 0).await;
    refused(table.mover().command(&table.channel, "/move", options![r#move = "d4"]).await, "run out");
    world.heal();
    world.advance(61 * SECOND);
    table.channel.wait_for(saying("(Black) wins on time")).await;
}

#[tokio::test]
async fn a_gentle_level_never_queues_behind_deep_ones() {
    let world = World::start().await;
    let mut table = Table::start(&world, "jester", options![]).await;
    table.play_any(3).await;
    let deep: Vec<_> = (0..100).map(|_| world.channel()).collect();
    for channel in &deep {
        let options = options![game = "triangular", computer = 8, side = "black"];
        world.person("Learner").command(channel, "/play", options).await;
    }
    world.advance(4 * DAY);
    table.channel.wait_for(saying("by the computer")).await;
    assert!(deep.iter().filter(|channel| saying("thinking")(&channel.last())).count() > 10);
}

#[tokio::test]
async fn time_against_a_bare_king_is_a_draw() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![clock = "1m"]).await;
    // White takes what it can, and Black only what it must.
    let mut rng = fastrand::Rng::with_seed(1);
    let (mut game, opening) = (table.session.clone(), table.session.clone());
    let count = |game: &Session, seat| game.position().pieces().filter(|(_, piece)| piece.owner == seat).count();
    while count(&game, Seat::Second) > 1 || game.to_move() != Some(Seat::First) {
        let Some(seat) = game.to_move() else {
            game = opening.clone();
            continue;
        };
        let suits = |mv: &&Move| game.preview(**mv).victim.is_some() == (seat == Seat::First);
        let moves: Vec<Move> = game.legal().iter().filter(suits).copied().collect();
        game.play(rng.choice(moves).unwrap_or_else(|| *rng.choice(game.legal()).unwrap())).unwrap();
    }
    table.play(&game.record().join(" ")).await;
    world.advance(61 * SECOND);
    let end = table.channel.wait_for(saying("ran out of time")).await;
    says(&end, "Draw");
    assert_eq!(end.content.matches("rating 1500? (+0)").count(), 2, "{}", end.content);
}

#[tokio::test]
async fn a_voided_game_leaves_its_series() {
    let world = World::start().await;
    let (mut table, moderator) = (Table::start(&world, "chess", options![]).await, moderator(&world));
    let [white, black] = table.people();
    let end = table.play(FOOLS_MATE).await.clone();
    let board = black.click(&*white.click(&end, "Rematch").await, "Accept").await.message;
    moderator.command(&table.channel, "/admin void", options![id = table.id]).await;
    let mut second = Table::at(&table.channel, &[&white, &black], board).await;
    says(second.play(FOOLS_MATE).await, &format!("Series: **{}** 0 · **{}** 1", black.name, white.name));
}

#[tokio::test]
async fn after_a_restore_a_later_boards_button_says_that_the_game_has_gone_back() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![]).await;
    let copy = world.home().join("copy.db");
    assert!(world.run(&["backup", copy.to_str().unwrap()]).await.status.success());
    table.play("e4 e5").await;
    world.terminate().await;
    for ending in ["db-wal", "db-shm"] {
        std::fs::remove_file(world.database().with_extension(ending)).ok();
    }
    std::fs::rename(copy, world.database()).unwrap();
    world.start_bot().await;
    refused(table.mover().click(&table.board, "Move").await, "gone back");
}
