//! Choosing a language, and which one tournaments, daily puzzles and direct messages speak.

use crate::moderation::moderator;
use crate::stand_in::{Permissions, World};
use crate::table::*;

#[tokio::test]
async fn ones_own_language_follows_the_client_until_one_is_chosen() {
    let world = World::start().await;
    let (alice, channel) = (world.person("Alice"), world.channel());
    alice.set_locale("fr");
    says(&*alice.command(&channel, "/settings", []).await, "`language`: comme ton Discord");
    let chosen = alice.command(&channel, "/settings", options![language = "es"]).await;
    says(&chosen, "**Tus ajustes**");
    world.restart().await;
    refused(alice.command(&channel, "/games", []).await, "No tienes partidas");
    let following = alice.click(&chosen, "Idioma").await;
    says(&following, "**Tes réglages**");
    says(&*alice.click(&following, "Langue").await, "`language`: English");
    says(&*alice.command(&channel, "/settings", options![language = "auto"]).await, "**Tes réglages**");
}

#[tokio::test]
async fn what_everyone_sees_is_in_the_servers_language_and_the_rest_in_ones_own() {
    let world = World::start().await;
    let ([alice, bob], channel, moderator) = (world.people(), world.channel(), moderator(&world));
    alice.set_locale("es-419");
    refused(moderator.command(&channel, "/admin language", options![language = "de"]).await, "language to Deutsch");
    moderator.set_locale("fr");
    says(&*moderator.command(&channel, "/admin log", []).await, "a changé la langue de ce serveur");
    says(&*moderator.command(&channel, "/admin show", []).await, "`language`: Deutsch");
    says(&*alice.command(&channel, "/leaderboard", []).await, "Rangliste: Alle Spiele");

    let notice = alice.command(&channel, "/tournament open", options![game = "chess", players = 2]).await;
    says(&*alice.click(&notice, "Mitspielen").await, "Gemeldet (1 von 2): **Alice**");
    bob.click(&notice, "Mitspielen").await;
    let round = channel.wait_for(saying("**Runde 1 von 1** läuft")).await;
    refused(alice.click(&round, "Tabelle").await, "**0** en 0 partidas");

    moderator.command(&channel, "/admin puzzle", options![channel = &channel, game = "troika"]).await;
    let post = channel.wait_for(saying("Aufgabe des Tages")).await;
    says(&post, "zieht und gewinnt in");
    assert_eq!(alice.click(&post, "Lösen").await.labels(), ["Mover", "Ver la solución"]);
}

#[tokio::test]
async fn each_player_of_a_game_by_direct_message_reads_it_in_their_own_language() {
    let world = World::start().await;
    let ([alice, bob], channel) = (world.people(), world.channel());
    alice.set_locale("de");
    bob.set_locale("fr");
    bob.command(&bob.dms(), "/settings", options![alert = "chess"]).await;
    alice.command(&channel, "/play", options![game = "chess", anywhere = true, side = "white"]).await;
    alice.dms().wait_for(saying("Du suchst überall")).await;
    let alert = bob.dms().wait_for(saying("est ouverte, avec **Alice**")).await;
    says(&*bob.click(&alert, "Rejoindre").await, "Tu joues contre **Alice**");
    alice.dms().wait_for(saying("Du spielst gegen **Bob**")).await;
    says(&*alice.command(&alice.dms(), "/move", options![r#move = "Sf3"]).await, "`Sf3`");
    assert!(bob.dms().wait_for(saying("`Cf3`")).await.button("Jouer").is_some());
}

#[tokio::test]
async fn a_game_a_side_and_a_result_can_be_typed_as_they_are_shown() {
    let world = World::start().await;
    let (alice, channel, moderator) = (world.person("Alice"), world.channel(), moderator(&world));
    alice.set_locale("de");
    moderator.set_locale("de");
    refused(alice.command(&channel, "/play", options![game = "Schach", side = "Rot"]).await, "weiß, schwarz");
    alice.command(&channel, "/play", options![game = "schach", side = "Weiß", computer = 1]).await;
    channel.wait_for(saying("White: **Alice**")).await;
    moderator.command(&channel, "/admin end", options![result = "Weiß gewinnt"]).await;
    channel.wait_for(saying("**Alice** (White) wins")).await;
}

#[tokio::test]
async fn an_example_that_a_server_has_added_is_translated_in_the_help() {
    let world = World::start().await;
    let (alice, channel, moderator) = (world.person("Alice"), world.channel(), moderator(&world));
    let draft = moderator.command(&channel, "/admin games", options![example = "diamond"]).await;
    moderator.click(&draft, "Confirm").await;
    alice.set_locale("de");
    let help = alice.command(&channel, "/help", []).await;
    says(&help, "Rautenschach, Tri-Chess von Ecke zu Ecke");
    assert!(help.button("Rautenschach").is_some(), "{help}");
    says(&*alice.command(&channel, "/rules", options![game = "Rautenschach"]).await, "### Rautenschach");
}

#[tokio::test]
async fn a_public_replay_that_cannot_be_attached_says_so_in_the_servers_language() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![]).await;
    table.play("e4").await;
    table.channel.deny_bot(Permissions::ATTACH_FILES);
    table.mover().set_locale("de");
    table.mover().command(&table.channel, "/replay", []).await;
    table.channel.wait_for(saying("**Attach Files** permission")).await;
}
