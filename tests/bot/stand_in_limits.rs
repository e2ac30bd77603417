//! The stand-in rejects what Discord rejects. Here the test plays the bot.

use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};

use crate::stand_in::{BOT_ID, Channel, Description, Fault, Permissions, Route, TOKEN, World};

/// Gives the status and the body.
async fn request(world: &World, method: Method, path: &str, body: Value) -> (u16, Value) {
    let request = world.client().request(method, format!("https://discord.com/api/v10/{path}"));
    let response = request.header("authorization", format!("Bot {TOKEN}")).body(body.to_string()).send().await.unwrap();
    (response.status().as_u16(), serde_json::from_slice(&response.bytes().await.unwrap()).unwrap_or_default())
}

/// Gives Discord's error code, or 0.
async fn code(world: &World, method: Method, path: &str, body: Value) -> u64 {
    request(world, method, path, body).await.1["code"].as_u64().unwrap_or(0)
}

async fn post(world: &World, channel: &Channel, message: Value) -> u64 {
    code(world, Method::POST, &format!("channels/{}/messages", channel.id), message).await
}

#[tokio::test]
async fn a_message_over_a_limit_is_rejected_and_recorded() {
    let world = World::setup().build();
    let channel = world.channel();
    let row = |ids: &[&str]| {
        let buttons: Value =
            ids.iter().map(|id| json!({"type": 2, "style": 1, "label": "Go", "custom_id": id})).collect();
        json!({"content": "x", "components": [{"type": 1, "components": buttons}]})
    };
    let long = "x".repeat(101);
    let embed = json!({"description": "x".repeat(3001)});
    let bad = [
        json!({"content": "é".repeat(2001)}),
        json!({"content": "x", "nonce": "n".repeat(26)}),
        json!({"embeds": [embed, embed]}),
        row(&["a", "b", "c", "d", "e", "f"]),
        row(&["a", "a"]),
        row(&[&long]),
    ];
    for message in &bad {
        assert_eq!(post(&world, &channel, message.clone()).await, 50035, "{message}");
    }
    assert_eq!(world.take_violations().len(), bad.len());
    assert_eq!(post(&world, &channel, json!({"content": "é".repeat(2000)})).await, 0);
    assert_eq!(post(&world, &channel, row(&["a", "b", "c", "d", "e"])).await, 0);
    assert_eq!(channel.messages().len(), 2);
}

#[tokio::test]
async fn an_interaction_is_answered_once_and_its_token_expires() {
    let world = World::setup().build();
    let ([alice], channel) = (world.people(), world.channel());
    let commands = json!([{"name": "board", "description": "Show the board"}]);
    assert_eq!(code(&world, Method::PUT, &format!("applications/{BOT_ID}/commands"), commands).await, 0);

    let sent = alice.command(&channel, "/board", []);
    let callback = format!("interactions/{}/{}/callback", sent.id, sent.token());
    let webhook = format!("webhooks/{BOT_ID}/{}", sent.token());
    let words = json!({"content": alice.mention()});
    assert_eq!(code(&world, Method::POST, &webhook, words.clone()).await, 10015);
    assert_eq!(code(&world, Method::POST, &callback, json!({"type": 5})).await, 0);
    assert_eq!(code(&world, Method::POST, &callback, json!({"type": 5})).await, 40060);

    assert_eq!(code(&world, Method::POST, &webhook, words.clone()).await, 0);
    let reply = sent.await;
    assert!(reply.deferred && reply.pings_nobody(), "the first reply after a deferral is an edit");
    assert_eq!(code(&world, Method::POST, &webhook, words.clone()).await, 0);
    assert!(channel.last().pings_only(&alice));

    world.advance(Duration::from_mins(16));
    assert_eq!(code(&world, Method::POST, &webhook, words).await, 50027);
}

#[tokio::test]
async fn only_allowed_mentions_ping_and_a_nonce_posts_once() {
    let world = World::setup().build();
    let ([alice, bob], channel) = (world.people(), world.channel());
    let content = format!("@everyone {} {}", alice.mention(), bob.mention());
    let message = json!({"content": content, "allowed_mentions": {"users": [bob.id.to_string()]},
        "nonce": "1", "enforce_nonce": true});
    world.fail(Route::PostMessage, 1, Fault::ServerErrorAfterEffect);
    for _ in 0..2 {
        post(&world, &channel, message.clone()).await;
    }
    assert_eq!(world.statuses(), [502, 200]);
    assert_eq!(channel.messages().len(), 1);
    assert!(channel.last().pings_only(&bob));

    post(&world, &channel, json!({"content": content})).await;
    assert!(channel.last().pinged_everyone && channel.last().pings(&alice));
}

#[tokio::test]
async fn threads_follow_their_own_rules() {
    let world = World::setup().build();
    let channel = world.channel();
    let (thread, hello) = (channel.thread(), json!({"content": "Hello"}));
    channel.deny_bot(Permissions::SEND_MESSAGES);
    assert_eq!(post(&world, &channel, hello.clone()).await, 50013);
    thread.archive();
    assert_eq!(post(&world, &thread, hello.clone()).await, 0);
    assert!(!thread.is_archived());
    thread.lock();
    assert_eq!(post(&world, &thread, hello.clone()).await, 160005);

    world.server().block_word("rude");
    let open = async |parent: &Channel, body| {
        code(&world, Method::POST, &format!("channels/{}/threads", parent.id), body).await
    };
    assert_eq!(open(&channel, json!({"name": "Private by default"})).await, 50013);
    assert_eq!(open(&channel, json!({"name": "Rude", "type": 11})).await, 200001);
    assert_eq!(open(&thread, json!({"name": "Nested", "type": 11})).await, 50024);
    assert_eq!(open(&channel, json!({"name": "Fine", "type": 11})).await, 0);
    channel.delete();
    assert_eq!(post(&world, &thread, hello).await, 10003);
}

#[tokio::test]
async fn a_flood_of_requests_meets_429() {
    let world = World::setup().build();
    let client = world.client();
    let get = async || client.get("https://discord.com/api/v10/gateway").send().await.unwrap().status().as_u16();
    let mut served = 0;
    while get().await == 200 {
        served += 1;
        assert!(served < 1000, "nothing was refused");
    }
    assert!(served >= 50);
    assert_eq!(world.take_violations(), ["more than 50 requests in a second"]);
}

#[tokio::test]
async fn forums_and_announcement_channels_have_their_own_kinds_of_thread() {
    let world = World::setup().build();
    let open = async |parent: &Channel, body| {
        code(&world, Method::POST, &format!("channels/{}/threads", parent.id), body).await
    };
    for forum in [world.server().forum(), world.server().media_channel()] {
        let (games, official) = (forum.offer_tag("Games", false), forum.offer_tag("Official", true));
        forum.require_tag();
        forum.deny_bot(Permissions::CREATE_PUBLIC_THREADS);
        let tagged = |tags: &[u64]| json!({"name": "Game", "message": {"content": "Hello"}, "applied_tags": tags.iter().map(u64::to_string).collect::<Value>()});
        assert_eq!(post(&world, &forum, json!({"content": "Hello"})).await, 50008);
        assert_eq!(open(&forum, tagged(&[])).await, 40067);
        assert_eq!(open(&forum, tagged(&[official])).await, 50013);
        assert_eq!(open(&forum, tagged(&[games])).await, 0);
        let made = &forum.threads()[0];
        made.apply_tag(official);
        assert_eq!((made.last().id, made.tags()), (made.id, vec![games, official]));
    }
    let news = world.server().announcement_channel();
    assert_eq!(open(&news, json!({"name": "Game", "type": 11})).await, 50035);
    assert_eq!(open(&news, json!({"name": "Game", "type": 10})).await, 0);
    assert_eq!(world.take_violations().len(), 1);
    let active =
        request(&world, Method::GET, &format!("guilds/{}/threads/active", world.server().id), Value::Null).await;
    assert_eq!(active.1["threads"].as_array().unwrap().len(), 3);
}

#[tokio::test]
async fn answering_in_a_private_thread_does_not_join_it() {
    let world = World::setup().build();
    let [alice] = world.people();
    let thread = world.channel().private_thread_without_bot(&[&alice]);
    world.add_command(json!({"name": "board", "description": "Show the board"}));
    let sent = alice.command(&thread, "/board", []);
    let private = json!({"type": 4, "data": {"content": "Pick", "flags": 64}});
    code(&world, Method::POST, &format!("interactions/{}/{}/callback", sent.id, sent.token()), private).await;
    let words = json!({"content": "discord\\.gg/abc"});
    assert_eq!(code(&world, Method::POST, &format!("webhooks/{BOT_ID}/{}", sent.token()), words.clone()).await, 0);
    assert!(thread.last().replies_to_private && thread.last().has_invitation());
    assert_eq!(post(&world, &thread, words.clone()).await, 50001);
    thread.add_bot();
    assert_eq!(post(&world, &thread, words).await, 0);
}

#[tokio::test]
async fn an_entry_point_must_be_kept_and_commands_come_back_with_defaults() {
    let world = World::setup().build();
    let launch = json!({"name": "launch", "type": 4, "handler": 2});
    world.add_command(launch.clone());
    world.set_round_trip(Duration::from_millis(2));
    let (path, board) =
        (format!("applications/{BOT_ID}/commands"), json!({"name": "board", "description": "x", "options": []}));
    assert_eq!(code(&world, Method::PUT, &path, json!([board])).await, 50240);
    assert_eq!(code(&world, Method::PUT, &path, json!([board, launch])).await, 0);
    let listed = &request(&world, Method::GET, &path, Value::Null).await.1[0];
    assert_eq!((&listed["integration_types"], listed.get("options")), (&json!([0, 1]), None));
    assert_eq!(world.requests(Route::PutCommands), 2);
}

#[test]
fn a_request_is_held_to_a_description() {
    let schema = json!({"type": "object", "required": ["name"], "properties": {
        "name": {"type": "string", "maxLength": 3},
        "tags": {"type": ["array", "null"], "items": {"oneOf": [{"$ref": "#/id"}, {"const": 7}]}}}});
    let description = Description(json!({"id": {"type": "string", "pattern": "^[0-9]+$"},
        "paths": {"/things/{id}": {"post": {"requestBody": {"content": {"application/json": {"schema": schema}}}}}}}));
    let check = |path, body| description.check("POST", path, &body);
    assert_eq!(check("/api/v10/things/1", json!({"name": "ééé", "tags": ["1", 7]})), Ok(()));
    for (path, body, why) in [
        ("/things", json!({"name": "a"}), "no such route"),
        ("/things/1?wait=true", json!({"name": "a"}), "no parameter wait"),
        ("/things/1", json!({}), "body breaks required"),
        ("/things/1", json!({"name": "long"}), "body.name breaks maxLength"),
        ("/things/1", json!({"name": "a", "tags": [7, "x"]}), "body.tags[1] breaks"),
    ] {
        assert!(check(path, body).is_err_and(|found| found.contains(why)), "{why}");
    }
}
