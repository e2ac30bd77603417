//! What the real Discord does that serenity does not expect: in registering, in events and in errors.

use std::time::Duration;

use serde_json::json;

use crate::operations::{get, wait_for_health};
use crate::stand_in::{Fault, Route, World};
use crate::table::*;

#[tokio::test]
async fn commands_are_registered_once_and_those_of_others_are_kept() {
    let world = World::setup().build();
    world.add_command(json!({"name": "launch", "type": 4, "handler": 2}));
    for starts in 1..=2 {
        world.start_bot().await;
        world.until("the commands to be seen to", || world.log().matches(": ready").count() == starts).await;
        world.kill();
    }
    assert_eq!(world.requests(Route::PutCommands), 1);
    for command in world.commands() {
        let expected = match command["name"].as_str().unwrap() {
            "launch" => json!([[0, 1], null, 2]),
            "admin" | "tournament" => json!([[0], [0], null]),
            _ => json!([[0], [0, 1], null]),
        };
        assert_eq!(
            json!([command["integration_types"], command["contexts"], command["handler"]]),
            expected,
            "{command}"
        );
    }
}

#[tokio::test]
async fn a_refusal_to_register_is_logged_with_its_field_and_tried_again() {
    let world = World::setup().build();
    world.fail(Route::GetCommands, 1, Fault::ServerError);
    world.fail(Route::PutCommands, 1, Fault::Code(50035));
    world.fail(Route::PutCommands, 1, Fault::RateLimited(Duration::from_millis(200)));
    world.start_bot().await;
    assert!(world.log().contains("Invalid Form Body (components.0: This field is invalid.)"));
    assert_eq!(world.requests(Route::PutCommands), 3);
}

#[tokio::test]
async fn while_registering_waits_old_commands_work_and_say_where_the_bot_is_no_member() {
    let world = World::setup().build();
    world.add_command(json!({"name": "help", "description": "As an older version registered it"}));
    world.fail(Route::PutCommands, 1, Fault::RateLimited(Duration::from_mins(10)));
    let ([alice], elsewhere) = (world.people(), world.new_server());
    elsewhere.remove_bot();
    alice.install_app();
    world.start_bot().await;
    says(&*alice.command(&world.channel(), "/help", []).await, "/play");
    let reply = alice.command(&elsewhere.channel(), "/help", []).await;
    assert!(reply.content.contains("scope=bot"));
    refused(reply, "not a member of this server");
    assert!(world.terminate().await.status.success());
}

#[tokio::test]
async fn someone_whose_ornaments_have_no_sku_can_play_and_be_pinged() {
    let world = World::start().await;
    let [alice, bob] = world.people();
    alice.decorate();
    bob.decorate();
    let mut table = Table::among(&world.channel(), &[&alice, &bob], "chess", options![]).await;
    // The board then comes as a message of the channel, whose response names the person who is pinged.
    world.fail(Route::Answer, 2, Fault::ServerError);
    drop(table.mover().command(&table.channel, "/move", options![r#move = "e4"]));
    table.channel.wait_after(table.board.id, has_board).await;
    world.settle().await;
    assert_eq!(world.requests(Route::PostMessage), 1);
    assert!(!world.log().contains("could not be read"));
    table.board = table.channel.last();
    assert_eq!(table.record().await, ["e2-e4"]);
}

#[tokio::test]
async fn an_event_that_cannot_be_read_is_logged() {
    let world = World::start().await;
    world.server().send_event("CHANNEL_DELETE", json!({"id": []}));
    world.server().send_event("SOMETHING_NEW", json!({}));
    let has_line = |words: [&str; 2]| world.log().lines().any(|line| words.iter().all(|word| line.contains(word)));
    world.until("both lines", || has_line(["WARN", "CHANNEL_DELETE"]) && has_line(["INFO", "SOMETHING_NEW"])).await;
}

#[tokio::test]
async fn after_close_code_4003_it_owns_to_being_away_and_logs_in_anew() {
    let world = World::setup().env("ODDBOARD_HTTP", "127.0.0.1:0").env("ODDBOARD_LOG", "json").start().await;
    let mut table = Table::start(&world, "chess", options![]).await;
    // The bot asks once whether Discord is there, and once more as it logs in.
    world.fail(Route::GatewayBot, 2, Fault::Slow(Duration::from_secs(1)));
    world.close_gateway(Some(4003));
    world.until("the bot to notice", || world.log().contains("logging in anew")).await;
    assert!(get(&world, "/healthz").await.contains("not connected"));
    world.ready().await;
    wait_for_health(&world, " 200 ").await;
    assert_eq!(world.logins(), 2);
    table.play("e4").await;
}

#[tokio::test]
async fn after_a_close_without_a_code_both_shards_log_in_anew_once_and_wait_for_no_heartbeat() {
    let world = World::setup().build();
    world.set_shards(2);
    world.start_bot().await;
    world.until("both to be in", || world.logins() == 2).await;
    world.close_gateway(None);
    world.until("both to be back", || world.logins() == 4).await;
    assert_eq!(world.log().matches("logging in anew").count(), 1);
    assert!(!world.log().contains("Error heartbeating"));
}

#[tokio::test]
async fn a_shard_that_cannot_resume_counts_as_away() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![clock = "1h"]).await;
    table.play("e4 e5").await;
    world.cut_resumes();
    world.until("the bot to notice", || world.log().contains("the gateway is away")).await;
    world.advance(Duration::from_hours(2));
    world.come_up().await;
    world.settle().await;
    table.play("d4").await;
}

#[tokio::test]
async fn a_gateway_that_drops_each_connection_is_tried_ever_more_slowly() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![]).await;
    world.hang_up_gateway();
    world.until("the pause to grow", || world.log().contains("pause=800ms")).await;
    assert!(["pause=100ms", "pause=200ms", "pause=400ms"].iter().all(|pause| world.log().contains(pause)));
    assert!(world.gateway_connections() < 12, "{}", world.gateway_connections());
    world.come_up().await;
    table.play("e4").await;
}

#[tokio::test]
async fn an_answer_that_discord_refuses_is_logged_with_its_code_and_reason() {
    let world = World::start().await;
    world.fail(Route::Answer, 1, Fault::Code(50035));
    drop(world.person("Ann").command(&world.channel(), "/help", []));
    let is_it = |line: &str| ["WARN", "50035", "Invalid Form Body"].iter().all(|words| line.contains(words));
    world.until("the line", || world.log().lines().any(is_it)).await;
    world.take_violations();
}

#[tokio::test]
async fn a_long_wait_that_discord_asks_for_is_kept_across_a_restart() {
    let world = World::start().await;
    let table = Table::start(&world, "chess", options![]).await;
    all_told(&world).await;
    world.fail(Route::PostMessage, 1, Fault::RateLimited(Duration::from_mins(10)));
    world.advance(Duration::from_hours(60));
    until_stored(&world, "SELECT count(not_before) FROM jobs", &["1"]).await;
    world.advance(Duration::from_mins(9));
    world.restart().await;
    world.settle().await;
    assert_eq!(world.requests(Route::PostMessage), 1);
    world.advance(Duration::from_mins(2));
    table.channel.wait_for(saying("reminder")).await;
}

#[tokio::test]
async fn where_uploads_are_limited_boards_come_in_words() {
    let world = World::start().await;
    let table = Table::start(&world, "chess", options![]).await;
    world.server().limit_uploads();
    let answered = table.seats[0].command(&table.channel, "/move", options![r#move = "e4"]).await;
    let private = table.seats[1].command(&table.channel, "/legal", []).await;
    world.fail(Route::Answer, 2, Fault::ServerError);
    drop(table.seats[1].command(&table.channel, "/move", options![r#move = "e5"]));
    let posted = table.channel.wait_after(answered.id, |message| message.content.contains("e7 to e5")).await;
    for message in [&*answered, &*private, &posted] {
        assert!(message.attachments.is_empty() && message.content.contains("limited uploads"), "{message}");
        assert!(message.content.contains("king e1"), "{message}");
    }
}
