//! A server's own games.

use oddboard::harness::notation::pgn;

use crate::moderation::moderator;
use crate::picker::tap;
use crate::stand_in::{Arg, Channel, Person, Reply, World};
use crate::table::*;

const HOUSE_CHESS: &str = "title = \"House Chess\"\ninherits = \"chess\"\n";
/// The same game, in which the knights leap a square further.
const LONG_KNIGHTS: &str = "title = \"House Chess\"\ninherits = \"chess\"\n[pieces.N]\nmoves = \"C\"\n";

async fn upload(world: &World, moderator: &Person, channel: &Channel, file: &str) -> Reply {
    moderator.command(channel, "/admin games", options![file = world.upload(file)]).await
}

pub async fn add(world: &World, moderator: &Person, channel: &Channel, file: &str) -> Reply {
    moderator.click(&*upload(world, moderator, channel, file).await, "Confirm").await
}

#[tokio::test]
async fn an_example_is_seen_confirmed_and_then_played_learnt_and_ranked_on_that_server_alone() {
    let world = World::start().await;
    let ([alice, bob], moderator) = (world.people(), moderator(&world));
    let (channel, abroad) = (world.channel(), world.new_server().channel());
    refused(alice.command(&channel, "/admin games", options![example = "gardner"]).await, "manage this server");
    let draft = moderator.command(&channel, "/admin games", options![example = "gardner"]).await;
    assert!(draft.ephemeral && has_board(&draft) && has_board(&tap(&moderator, &draft, "The knight").await));
    refused(alice.command(&channel, "/play", options![game = "gardner"]).await, "don't know that game");
    let confirm = &draft.button("Confirm").unwrap().custom_id;
    refused(alice.forge(&draft, confirm, &[]).await, "manage this server");
    says(&*moderator.click(&draft, "Confirm").await, "is added");
    world.restart().await;

    let offered = async |channel| alice.autocomplete(channel, "/play", options![game = "gardn"]).await.len();
    assert_eq!((offered(&channel).await, offered(&abroad).await), (1, 0));
    for (command, place) in [("/play", &abroad), ("/rules", &abroad), ("/puzzle", &alice.dms())] {
        refused(alice.command(place, command, options![game = "+gardner"]).await, "don't know that game");
    }
    assert!(has_board(&*alice.command(&channel, "/rules", options![game = "gardner"]).await));
    says(&*alice.command(&channel, "/puzzle", options![game = "gardner"]).await, "to move and win in 1");
    says(&*alice.click(&*alice.command(&channel, "/puzzle", []).await, "Show me").await, "The win: `");

    let mut table = Table::among(&channel, &[&alice, &bob], "gardner", options![side = "white"]).await;
    table.play_any(2).await;
    says(table.resign(1).await, "rating");
    says(&*bob.command(&channel, "/leaderboard", options![game = "gardner"]).await, "🥇 **Alice**");
    says(&*alice.command(&channel, "/profile", []).await, table.session.variant().title());
}

#[tokio::test]
async fn a_game_is_updated_downloaded_and_retired_while_old_games_keep_their_rules() {
    let world = World::start().await;
    let ([alice, bob], moderator, channel) = (world.people(), moderator(&world), world.channel());
    let start = async || Table::among(&world.channel(), &[&alice, &bob], "House Chess", options![]).await;
    add(&world, &moderator, &channel, HOUSE_CHESS).await;
    let mut old = start().await;
    says(&*add(&world, &moderator, &channel, LONG_KNIGHTS).await, "is updated");
    let mut new = start().await;
    new.play("g1-f4").await;

    let list = moderator.command(&channel, "/admin games", []).await;
    let [download, retire] = [0, 1].map(|menu| list.selects[menu].options[0].value.clone());
    assert_eq!(moderator.choose(&list, &download).await.attachments[0].bytes, LONG_KNIGHTS.as_bytes());
    says(&*moderator.click(&*moderator.choose(&list, &retire).await, "Confirm").await, "retired");
    refused(alice.command(&channel, "/play", options![game = "house-chess"]).await, "no longer offered");

    world.restart().await;
    let end = old.play("Nf3 e5 Ng1 Nc6 f3 Nb8 g4 Qh4").await.clone();
    refused(alice.click(&end, "Rematch").await, "no longer offered");
    let file = alice.command(&channel, "/export", options![id = old.id]).await.message.attachments.remove(0);
    assert_eq!(pgn::read(&file.bytes).unwrap().session.variant().source(), Some(HOUSE_CHESS));
    new.play("g8-f5").await;
    assert_eq!(moderator.command(&channel, "/admin log", []).await.content.matches("`house-chess`").count(), 3);
}

#[tokio::test]
async fn a_bad_upload_is_refused_with_its_cause() {
    let world = World::start().await;
    let (moderator, channel) = (moderator(&world), world.channel());
    let upload = async |file| upload(&world, &moderator, &channel, file).await;
    refused(upload("title = \"Mine\"\ninherits = \"draughts\"\n").await, "2 | inherits");
    refused(upload("title = \"Chess\"\ninherits = \"khatt\"\n").await, "that id already");

    let Arg::File { id, url, size } = world.upload(format!("{HOUSE_CHESS}#{:40000}", "")) else { unreachable!() };
    for (url, size, why) in [
        (url.clone(), size, "at most 32 KiB"),
        (url.clone(), 10, "at most 32 KiB"),
        (format!("{url}-gone"), 10, "couldn't fetch"),
        (url.replace("cdn.discordapp.com", "localhost"), 10, "own file hosts"),
    ] {
        refused(moderator.command(&channel, "/admin games", options![file = Arg::File { id, url, size }]).await, why);
    }
    for number in 0..10 {
        add(
            &world,
            &moderator,
            &channel,
            &format!("title = \"Game {number} With a Rather Long Title, This\"\ninherits = \"chess\"\n"),
        )
        .await;
    }
    refused(upload(HOUSE_CHESS).await, "10 games of its own");
    says(&*moderator.command(&channel, "/help", []).await, "`/play`");
}

#[tokio::test]
async fn a_games_names_and_prose_stay_text() {
    let world = World::start().await;
    let (moderator, channel) = (moderator(&world), world.channel());
    let markup = "**x** @everyone [a](discord.gg/abc)";
    let file = format!(
        "id = \"mine\"\ntitle = \"{markup}\"\nsummary = \"{markup}\"\ninherits = \"chess\"\n[pieces.N]\ntext = \"{markup}\"\n"
    );
    let mut seen = vec![add(&world, &moderator, &channel, &file).await];
    for (command, options) in [
        ("/play", options![game = "mine"]),
        ("/games", options![]),
        ("/help", options![]),
        ("/admin games", options![]),
        ("/leaderboard", options![game = "mine"]),
        ("/tournament open", options![game = "mine"]),
        ("/rules", options![game = "mine"]),
    ] {
        seen.push(moderator.command(&channel, command, options).await);
    }
    while let Some(page) = seen.last().filter(|page| page.button("Next").is_some()) {
        seen.push(moderator.click(page, "Next").await);
    }
    for message in seen {
        let is_markup = ["**x**", "@everyone", "[a]("].iter().any(|part| message.content.contains(part));
        assert!(!is_markup && !message.has_invitation() && message.pings_nobody(), "{}", message.content);
    }
}
