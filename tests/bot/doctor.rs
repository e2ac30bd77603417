//! `oddboard doctor`.

use serde_json::json;

use crate::operations::names_in;
use crate::stand_in::{Fault, Permissions, Route, World};

/// The lines that it prints, given that it exits with this code.
async fn examine(world: &World, code: i32) -> String {
    let exit = world.run(&["doctor"]).await;
    assert_eq!(exit.status.code(), Some(code), "{exit:?}");
    exit.stdout
}

#[track_caller]
fn assert_has(report: &str, findings: &[(&str, &str)]) {
    for (level, words) in findings {
        assert!(report.lines().any(|line| line.starts_with(level) && line.contains(words)), "{words}:\n{report}");
    }
}

#[tokio::test]
async fn before_the_first_run_it_says_what_is_to_come_and_changes_nothing() {
    let world = World::setup().build();
    world.server().remove_bot();
    let report = examine(&world, 0).await;
    let expected =
        [("ok", "no database"), ("ok", "gateway answers"), ("warning", "not registered"), ("warning", "no server")];
    assert_has(&report, &expected);
    assert!(report.contains("scope=bot&permissions=309237763072"));
    assert_eq!((names_in(&world.home()).len(), world.logins(), world.requests(Route::PutCommands)), (0, 0, 0));
}

#[tokio::test]
async fn a_sound_bot_gets_no_warning_whether_it_runs_or_not() {
    let world = World::setup().env("ODDBOARD_BACKUP_DIR", "backups").start().await;
    world.set_application("privacy_policy_url", "https://example.org/privacy");
    let _channels = (world.channel(), world.server().forum(), world.server().media_channel());
    let report = examine(&world, 0).await;
    assert!(!report.contains("warning"), "{report}");
    assert_has(&report, &[("ok", "is sound"), ("ok", "commands are registered"), ("ok", "in 3 channels")]);

    world.terminate().await;
    let files = || (names_in(&world.home()), std::fs::read(world.database()).unwrap());
    let before = files();
    assert_eq!(examine(&world, 0).await, report);
    assert!(files() == before);
}

#[tokio::test]
async fn each_fault_is_named_with_its_remedy() {
    let world = World::setup().env("ODDBOARD_BACKUP_KEEP", "all").build();
    std::fs::write(world.database(), "not a database, though long enough to have a header".repeat(50)).unwrap();
    world.set_application("interactions_endpoint_url", "https://example.org/hook");
    world.set_application("bot_require_code_grant", true);
    world.set_application(
        "integration_types_config",
        json!({"0": {"oauth2_install_params": {"scopes": ["applications.commands"]}}}),
    );
    world.add_command(json!({"name": "jukebox", "description": "Play a song"}));
    let channel = world.channel();
    channel.deny_bot(Permissions::ATTACH_FILES);
    let report = examine(&world, 1).await;
    assert_has(
        &report,
        &[
            ("PROBLEM", "is damaged"),
            (" ", "Restore a backup"),
            ("PROBLEM", "ODDBOARD_BACKUP_KEEP"),
            ("PROBLEM", "Interactions Endpoint URL"),
            ("PROBLEM", "Code Grant"),
            ("warning", "without the bot"),
            ("warning", "/jukebox"),
            ("PROBLEM", "in 0 channels"),
            (" ", &format!("#{} lacks Attach Files", channel.name())),
        ],
    );

    for (token, why) in [("wrong.token.here", "rejected the token"), ("", "no bot token")] {
        world.set_env("DISCORD_TOKEN", token);
        assert_has(&examine(&world, 1).await, &[("PROBLEM", why), (" ", "Reset Token")]);
    }
}

#[tokio::test]
async fn a_gateway_that_says_nothing_and_a_reply_that_cannot_be_read_are_named_as_such() {
    let world = World::setup().build();
    world.hang_up_gateway();
    assert_has(&examine(&world, 1).await, &[("PROBLEM", "without a Hello")]);
    world.heal();
    world.fail(Route::GatewayBot, 1, Fault::Garbled);
    assert_has(&examine(&world, 1).await, &[("PROBLEM", "could not be read"), (" ", "The network works")]);
}
