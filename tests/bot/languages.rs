//! Each reader's own language.

use crate::stand_in::World;
use crate::study::taps;
use crate::table::*;

#[tokio::test]
async fn private_answers_follow_the_client_and_public_ones_the_server() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![]).await;
    table.play("e4 e5").await;
    let ([white, black], channel) = (table.people(), &table.channel);
    white.set_locale("de");
    black.set_locale("es-419");
    refused(black.command(channel, "/move", options![r#move = "Cf6"]).await, "No te toca");
    let offered = white.autocomplete(channel, "/move", options![r#move = "Sf"]).await;
    assert_eq!((offered[0].label.as_str(), offered[0].value.as_str()), ("Sf3 · Springer g1 nach f3", "g1-f3"));
    says(&taps(&white, &table.board, &["Move", "Springer g1"]).await, "Springer g1: Wähle das Ziel.");

    let board = white.command(channel, "/move", options![r#move = "Sf3"]).await;
    says(&board, "played `Nf3` · Knight g1 to f3");
    says(&black.command(channel, "/history", []).await.message, "`Cf3`");
    let file = black.command(channel, "/export", []).await.message.attachments.remove(0);
    assert!(String::from_utf8_lossy(&file.bytes).contains("2. Nf3 *"));
    black.set_locale("ja");
    says(&black.command(channel, "/history", []).await.message, "Black to move");
}

#[tokio::test]
async fn a_french_reader_is_asked_whether_r_is_the_king_or_the_rook() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![]).await;
    table.play("e4 e5 Nf3 Nf6 Bc4 Bc5").await;
    table.mover().set_locale("fr");
    let question = table.mover().command(&table.channel, "/move", options![r#move = "Rf1"]).await;
    assert!(
        question.ephemeral && question.labels().len() == 2 && question.button("Roi e1 vers f1").is_some(),
        "{question}"
    );
    table.mover().click(&question, "Tour h1 vers f1").await;
    table.channel.wait_for(saying("played `Rf1` · Rook h1 to f1")).await;
}

#[tokio::test]
async fn a_direct_message_keeps_its_language_when_it_answers_nothing() {
    let world = World::start().await;
    let [ann] = world.people();
    ann.set_locale("de");
    let board = ann.command(&ann.dms(), "/play", options![game = "chess", side = "white", clock = "1d"]).await;
    says(&board, "du bist mit Weiß am Zug");
    world.advance(DAY * 4 / 5);
    ann.dms().wait_for(saying("zur Erinnerung")).await;
}

/// The stand-in holds every message to Discord's limits.
#[tokio::test]
async fn the_longest_messages_fit_in_every_language() {
    let world = World::start().await;
    let mut table = Table::start(&world, "tri-chess-3", options![]).await;
    table.play_any(3).await;
    for locale in ["de", "fr", "es-ES"] {
        table.mover().set_locale(locale);
        for command in ["/help", "/legal", "/history", "/settings", "/games", "/study", "/forget-me", "/profile"] {
            let reply = table.mover().command(&table.channel, command, []).await;
            assert!(reply.ephemeral && !reply.content.ends_with('…'), "{reply}");
        }
        let menu = table.mover().click(&table.board, "Menu").await;
        let words = menu.buttons.iter().find(|button| button.custom_id.contains("words")).unwrap();
        assert!(!table.mover().click(&menu, &words.label).await.content.ends_with('…'));
    }
}

/// As a unit test, this would have the library's tests compile every command's handler.
#[tokio::test]
async fn every_command_option_and_choice_has_its_words_in_every_language() {
    let all = serde_json::json!(World::start().await.commands()).to_string();
    assert!(all.contains(r#""es-ES":"Ofrecer tablas""#));
    let missing: Vec<&str> = all.split('"').filter(|text| text.starts_with("command-")).collect();
    assert_eq!(missing, [""; 0]);
}
