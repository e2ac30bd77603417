//! People's names and data.

use oddboard::harness::notation::pgn;

use crate::moderation::moderator;
use crate::stand_in::{Fault, Route, World};
use crate::table::*;

pub fn holds(haystack: &[u8], needle: &[u8]) -> bool {
    haystack.windows(needle.len()).any(|window| window == needle)
}

#[tokio::test]
async fn someone_forgotten_leaves_no_trace_in_the_files_while_rivals_and_bars_remain() {
    let world = World::start().await;
    let (mut leaver, rival, moderator) = (world.person("Zebediah"), world.person("Rival"), moderator(&world));
    let (channel, elsewhere) = (world.channel(), world.new_server().channel());
    Table::among(&channel, &[&leaver, &rival], "chess", options![side = "white"]).await.play(FOOLS_MATE).await;
    // Enough others, with names long enough, that SQLite has to move rows between pages.
    for number in 0..150 {
        world.person(&format!("{number:>32}")).command(&channel, "/settings", options![confirm = false]).await;
    }
    leaver.rename("Quillon the Second");
    let mut live = Table::among(&elsewhere, &[&leaver, &rival], "khatt", options![]).await;
    live.play_any(2).await;
    leaver.command(&leaver.dms(), "/play", options![game = "chess", computer = 1]).await;
    leaver.command(&channel, "/puzzle", []).await;
    leaver.command(&channel, "/tournament open", options![game = "chess", name = "Spring"]).await;
    moderator.command(&channel, "/admin bar", options![user = &leaver]).await;

    let question = leaver.command(&channel, "/forget-me", []).await;
    says(&question, "every server");
    says(&question, "old backups");
    let data: serde_json::Value =
        serde_json::from_slice(&leaver.click(&question, "Download my data").await.attachments[0].bytes).unwrap();
    assert_eq!(data["discord_id"], leaver.id.to_string());
    assert_eq!(data["games"].as_array().unwrap().len(), 3);
    assert_eq!(data["ratings"][0]["game"], "chess");
    assert!(data["leaderboards"].as_array().unwrap().iter().any(|row| row["ranking"] == "chess" && row["losses"] == 1));
    assert_eq!(data["tournaments_opened"][0]["name"], "Spring");
    refused(leaver.click(&question, "Confirm").await, "are gone");

    says(&elsewhere.wait_for(saying("wins by resignation")).await, "**a former player** resigned");
    for file in ["", "-wal", "-shm"].map(|ending| format!("{}{ending}", world.database().display())) {
        let bytes = std::fs::read(&file).unwrap();
        let (id, direct) = (leaver.id, leaver.dms().id);
        for trace in
            [&id.to_be_bytes()[1..], id.to_string().as_bytes(), &direct.to_be_bytes()[1..], b"Zebediah", b"Quillon"]
        {
            assert!(!holds(&bytes, trace), "{file} still holds {trace:?}");
        }
        assert!(!file.ends_with("db") || holds(&bytes, rival.id.to_string().as_bytes()));
    }
    says(&*rival.command(&channel, "/history", []).await, "White: **a former player**");
    let leaderboard = rival.command(&channel, "/leaderboard", options![game = "chess"]).await;
    assert!(leaderboard.content.contains("**Rival** · **1020** · rating 1598?") && !leaderboard.content.contains("🥈"));
    refused(leaver.command(&channel, "/my-data", []).await, "nothing about you");
    refused(leaver.command(&channel, "/play", options![game = "chess"]).await, "barred");
}

#[tokio::test]
async fn the_names_in_an_upload_go_with_whoever_uploaded_it() {
    let world = World::start().await;
    let (channel, mut rng) = (world.channel(), fastrand::Rng::with_seed(8));
    let people: Vec<_> = (0..40).map(|number| world.person(&format!("Reader {number}"))).collect();
    // Rows of many sizes, which grow as lines are tried, so that SQLite moves them between pages.
    for _ in 0..3 {
        for (number, person) in people.iter().enumerate() {
            let file = format!("[White \"Secret {number:02}\"]\n\n1. e4 {{{}}} *", "x".repeat(rng.usize(..1500)));
            person.command(&channel, "/study", options![file = world.upload(file)]).await;
            person.command(&channel, "/study", options![r#move = "d4 d5 c4 e6"]).await;
        }
    }
    for (number, person) in people.iter().enumerate().skip(1) {
        refused(person.click(&*person.command(&channel, "/forget-me", []).await, "Confirm").await, "are gone");
        let bytes = std::fs::read(world.database()).unwrap();
        assert!(!holds(&bytes, format!("Secret {number:02}").as_bytes()) && holds(&bytes, b"Secret 00"), "{number}");
    }
}

#[tokio::test]
async fn names_stay_text_and_ping_nobody() {
    let world = World::start().await;
    let rival = world.person("Rival");
    let mention = format!("<@{}>", world.person("Bystander").id);
    for name in [
        "@everyone",
        "**x**",
        "[a](https://b.example)",
        &mention,
        "discord.gg/abc",
        "\"] [Result \"1-0",
        "'; DROP TABLE games; --",
        "</text><svg>",
        "שלום",
    ] {
        let (person, channel) = (world.person(name), world.channel());
        let mut table = Table::among(&channel, &[&person, &rival], "chess", options![side = "black"]).await;
        table.play(FOOLS_MATE).await;
        person.command(&channel, "/leaderboard", []).await;
        for message in channel.messages() {
            assert!(!message.pinged_everyone && message.pinged.iter().all(|id| [person.id, rival.id].contains(id)));
            assert!(!message.has_invitation(), "{}", message.content);
            let is_markup = name.starts_with(['@', '*', '[', '<']);
            assert!(!is_markup || !message.content.contains(name), "{}", message.content);
        }
        let file = person.command(&channel, "/export", []).await.message.attachments.remove(0);
        assert_eq!(pgn::read(&file.bytes).unwrap().heading.names, ["Rival", name]);
        assert_eq!(file.name, format!("chess-{}.pgn", table.id));
    }
}

#[tokio::test]
async fn a_thread_whose_name_is_rejected_gets_a_neutral_one() {
    let world = World::start().await;
    let (rude, channel) = (world.person("Rude"), world.channel());
    world.server().block_word("Rude");
    rude.command(&channel, "/play", options![game = "chess", thread = true]).await;
    assert_eq!(channel.wait_for_threads(1).await[0].name(), "Game 1");
    world.fail(Route::CreateThread, 1, Fault::Code(20031));
    world.person("Polite").command(&channel, "/play", options![game = "khatt", thread = true]).await;
    assert_eq!(channel.wait_for_threads(2).await[1].name(), "Game 2");
}
