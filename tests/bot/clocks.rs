//! Deadlines, banks, reminders, vacations and downtime.

use std::time::Duration;

use crate::stand_in::{Message, Permissions, World};
use crate::table::*;

const HOUR: Duration = Duration::from_hours(1);

/// Lets time pass, and asserts that the game is still live once the bot has looked.
async fn survives(world: &World, time: Duration) {
    world.advance(time);
    world.settle().await;
    assert_eq!(query(world, "SELECT DISTINCT state FROM games"), ["live"]);
}

#[tokio::test]
async fn one_reminder_comes_and_then_the_game_is_decided_unasked() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![]).await;
    let [white, black] = table.people();
    says(table.play("e4 e5").await, "Time runs out <t:");
    // Someone who has left the server is timed out like anyone else, and keeps their name.
    world.advance(55 * HOUR);
    assert!(table.channel.wait_for(saying("reminder")).await.pings_only(&white));
    world.server().remove(&white);
    survives(&world, 16 * HOUR).await;
    world.advance(2 * HOUR);
    says(&table.channel.wait_for(saying("ran out of time")).await, &format!("**{}** (Black) wins on time", black.name));
    assert_eq!(table.channel.messages().iter().filter(|message| message.content.contains("reminder")).count(), 1);
    says(
        &*black.command(&table.channel, "/leaderboard", []).await,
        &format!("**{}** · **0** · 0 W 0 D 1 L", white.name),
    );
}

#[tokio::test]
async fn reminders_go_where_the_player_has_asked() {
    let world = World::start().await;
    let mut tables = Vec::new();
    for choice in ["dm", "dm", "off"] {
        let table = Table::start(&world, "chess", options![]).await;
        table.seats[0].command(&table.channel, "/settings", options![reminders = choice]).await;
        tables.push(table);
    }
    tables[1].seats[0].close_dms();
    world.advance(60 * HOUR);
    says(&tables[0].seats[0].dms().wait_for(saying("reminder")).await, &tables[0].channel.id.to_string());
    tables[1].channel.wait_for(saying("reminder")).await;
    world.settle().await;
    assert!([0, 2].iter().all(|&quiet| tables[quiet].channel.last().id == tables[quiet].board.id));
}

#[tokio::test]
async fn lobbies_and_first_moves_that_never_come_expire_unrated() {
    let world = World::start().await;
    let (alice, quick, slow) = (world.person("Alice"), world.channel(), world.channel());
    alice.command(&quick, "/play", options![game = "chess", clock = "5m"]).await;
    alice.command(&slow, "/play", options![game = "chess"]).await;
    let unbegun = Table::start(&world, "chess", options![clock = "none"]).await;

    world.advance(Duration::from_mins(16));
    quick.wait_for(saying("expired")).await;
    assert_eq!(slow.messages().len(), 1);
    world.advance(3 * DAY);
    slow.wait_for(saying("expired")).await;
    unbegun.channel.wait_for(saying("Nothing is rated")).await;
    assert!(!alice.command(&slow, "/play", options![game = "chess"]).await.ephemeral);
}

#[tokio::test]
async fn clocks_get_the_downtime_back() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![clock = "12h"]).await;
    table.play("e4 e5").await;
    world.settle().await;
    world.kill();
    world.advance(DAY);
    world.start_bot().await;
    survives(&world, 11 * HOUR).await;
    world.advance(2 * HOUR);
    table.channel.wait_for(saying("wins on time")).await;
}

#[tokio::test]
async fn clocks_stand_still_while_discord_is_down() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![clock = "1h"]).await;
    table.play("e4 e5").await;
    world.go_down();
    world.until("the bot to notice", || world.log().contains("the gateway is away")).await;
    world.settle().await;
    world.advance(DAY);
    world.come_up().await;
    world.until("the time to be given back", || world.log().matches("giving the downtime back").count() == 2).await;
    survives(&world, HOUR / 2).await;
}

#[tokio::test]
async fn vacation_pauses_only_long_clocks_and_ends_with_the_next_move() {
    let world = World::start().await;
    let [alice, bob] = world.people();
    let mut tables = Vec::new();
    for clock in ["3d", "3d", "12h"] {
        let mut table =
            Table::among(&world.channel(), &[&alice, &bob], "chess", options![side = "white", clock = clock]).await;
        table.play("e4 e5").await;
        tables.push(table);
    }
    says(&*alice.command(&tables[0].channel, "/vacation", []).await, "30 days left");
    world.advance(10 * DAY);
    tables[2].channel.wait_for(saying("wins on time")).await;

    tables[0].play("d4").await;
    world.advance(70 * HOUR);
    tables[1].channel.wait_for(saying("reminder")).await;
    world.advance(3 * HOUR);
    tables[1].channel.wait_for(saying("wins on time")).await;
}

#[tokio::test]
async fn a_vacation_that_ran_out_on_the_rivals_turn_is_not_announced_as_running() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![]).await;
    table.seats[1].command(&table.channel, "/vacation", options![days = 1]).await;
    world.advance(2 * DAY);
    says(table.play("e4").await, "Time runs out");
}

#[tokio::test]
async fn with_no_clock_the_rival_may_claim_after_thirty_idle_days() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![clock = "none"]).await;
    let [white, black] = table.people();
    table.play("e4 e5").await;
    refused(black.forge(&table.board, &format!(r#"1{{"claim":[{},3]}}"#, table.id), &[]).await, "after 30 days");
    survives(&world, 31 * DAY).await;
    let notice = table.channel.wait_for(saying("may claim")).await;
    refused(white.click(&notice, "Claim the game").await, "mover's rivals");
    says(&*black.click(&notice, "Claim the game").await, "(Black) wins by abandonment");
}

#[tokio::test]
async fn one_of_three_who_runs_out_of_time_is_replaced_by_the_computer() {
    let world = World::start().await;
    let mut table = Table::start(&world, "tri-chess-3", options![]).await;
    table.play_any(3).await;
    world.advance(4 * DAY);
    table.channel.wait_for(saying("ran out of time. The computer plays that seat")).await;
    table.channel.wait_after(table.board.id, |message| message.pings_only(&table.seats[1])).await;
}

#[tokio::test]
async fn nobody_loses_on_time_for_a_notice_that_could_not_be_posted() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![clock = "1d"]).await;
    table.play("e4 e5").await;
    table.channel.deny_bot(Permissions::SEND_MESSAGES);
    survives(&world, 20 * HOUR).await;
    survives(&world, 2 * DAY).await;

    table.channel.deny_bot(Permissions::empty());
    world.advance(HOUR);
    table.channel.wait_for(saying("reminder")).await;
    world.settle().await;
    world.advance(DAY);
    table.channel.wait_for(saying("wins on time")).await;
}

#[tokio::test]
async fn banks_show_on_the_board_outlast_a_restart_and_go_into_the_pgn() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![clock = "3d+12h"]).await;
    says(&table.board, "3 days each, plus 12 hours a move");
    table.play("e4 e5").await;
    world.advance(DAY - HOUR / 2);
    let board = table.play("Nf3").await;
    says(board, "White **2d 12h** · Black **");
    // The mover's clock is running while the board is drawn.
    let is_full = |board: &Message, side| {
        ["3d 0h", "2d 23h"].iter().any(|it| board.content.contains(&format!("{side} **{it}**")))
    };
    assert!(is_full(board, "Black"), "{board}");
    assert!(board.attachments[0].alt.contains("2d 12h"), "{}", board.attachments[0].alt);

    world.restart().await;
    let [white, black] = table.people();
    let file = white.command(&table.channel, "/export", []).await.message.attachments.remove(0);
    let pgn = String::from_utf8(file.bytes.to_vec()).unwrap();
    for part in [r#"[TimeControl "259200+43200"]"#, "e4 {[%clk 72:00:00]}", "[%clk 60:"] {
        assert!(pgn.replace('\n', " ").contains(part), "{pgn}");
    }
    assert!(is_full(&*black.click(&*white.command(&table.channel, "/undo", []).await, "Accept").await, "White"));
    world.advance(3 * DAY + HOUR);
    table.channel.wait_for(saying("(Black) wins on time")).await;
}

#[tokio::test]
async fn a_player_can_give_a_rival_more_time() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![clock = "5+3"]).await;
    let ([white, black], bystander) = (table.people(), world.person("Bystander"));
    table.play("e4 e5").await;
    let menu = black.click(&table.board, "Menu").await;
    refused(bystander.forge(&table.board, &menu.button("Give 1 minute").unwrap().custom_id, &[]).await, "not playing");
    black.click(&menu, "Give 1 minute").await;
    let board = table.channel.last();
    says(&board, &format!("**{}** gave **{}** 1 minute more.", black.name, white.name));
    assert!(board.pings_nobody());
    survives(&world, Duration::from_secs(330)).await;
    table.play("d4").await;
}
