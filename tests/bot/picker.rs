//! Playing and learning without typing.

use oddboard::harness::rules::Variant;

use crate::stand_in::{Message, Person, World};
use crate::table::*;

/// Presses the button, or picks the option, whose label holds these words.
pub async fn tap(person: &Person, message: &Message, words: &str) -> Message {
    let label = label(message, words);
    if message.button(&label).is_some() { person.click(message, &label) } else { person.choose(message, &label) }
        .await
        .message
}

#[tokio::test]
async fn a_move_is_picked_previewed_and_confirmed_across_a_restart() {
    let world = World::start().await;
    let table = Table::start(&world, "triangular", options![]).await;
    let [white, black] = table.people();
    refused(black.click(&table.board, "Move").await, "isn't your turn");

    let pieces = white.click(&table.board, "Move").await;
    assert!(pieces.ephemeral && has_board(&pieces));
    let destinations = tap(&white, &pieces, "Unicorn a-3-6").await;
    world.restart().await;
    let preview = tap(&white, &destinations, "c-3-5").await;
    assert!(preview.ephemeral && has_board(&preview));
    assert!(table.record().await.is_empty());

    assert!(tap(&white, &preview, "Confirm").await.buttons.is_empty());
    let board = table.channel.wait_after(table.board.id, has_board).await;
    says(&board, "`U a-3-6 → c-3-5`");
    assert!(board.pings_only(&black));
    refused(white.click(&preview, "Confirm").await, "out of date");
    assert_eq!(table.record().await, ["a36-c35"]);
}

#[tokio::test]
async fn castling_and_promotion_are_picked_and_settings_can_skip_the_preview() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![]).await;
    let [white, _] = table.people();
    says(&*white.command(&table.channel, "/settings", options![confirm = false]).await, "plays at once");
    for (before, taps, mv) in [
        ("e4 f5 exf5 g6 fxg6 a6 gxh7 a5", &["Move", "Pawn h7", "g8", "Knight"][..], "h7-g8=N"),
        ("a4 Nf3 a3 Be2 b6", &["Move", "King e1", "Castle"], "O-O"),
    ] {
        let mut message = table.play(before).await.clone();
        for words in taps {
            message = tap(&white, &message, words).await;
        }
        table.follow(mv);
        assert_eq!(table.record().await.last().unwrap(), mv);
    }
}

#[tokio::test]
async fn sixty_four_placements_come_in_menus_and_a_few_as_buttons_on_the_board() {
    let world = World::start().await;
    let table = Table::start(&world, "troika", options![layout = LAYOUT]).await;
    let [white, black] = table.people();
    let squares = white.click(&table.board, "Move").await;
    assert_eq!(squares.selects.iter().map(|menu| menu.options.len()).sum::<usize>(), 64);
    tap(&white, &tap(&white, &squares, "h8").await, "Confirm").await;

    let board = table.channel.wait_after(table.board.id, has_board).await;
    assert_eq!(board.labels(), ["g7", "h7", "g8", "Move", "Rules", "Give 1 day"]);
    refused(white.click(&board, "g7").await, "isn't your turn");
    assert!(black.click(&board, "g7").await.pings_only(&white));
}

#[tokio::test]
async fn under_touch_move_a_picked_pawn_binds_typed_moves_too() {
    let world = World::start().await;
    let table = Table::start(&world, "katarenga", options![layout = LAYOUT, touch = true]).await;
    let [white, black] = table.people();
    let board = black.click(&table.board, "Keep").await;

    // Looking is not touching.
    assert!(has_board(&*white.command(&table.channel, "/legal", options![piece = "c1"]).await));
    let pawns = white.click(&board, "Move").await;
    assert!(tap(&white, &pawns, "Pawn a1").await.button("Back").is_none());
    world.restart().await;
    refused(white.command(&table.channel, "/move", options![r#move = "c1-a3"]).await, "picked the pawn on a1");
    refused(white.click(&pawns, &label(&pawns, "Pawn c1")).await, "picked the pawn on a1");
    let offered = white.autocomplete(&table.channel, "/move", options![r#move = ""]).await;
    assert!(offered.iter().all(|choice| choice.value.starts_with("a1-")));
    // Two pawns reach b3, but only one may move.
    says(&*white.command(&table.channel, "/move", options![r#move = "b3"]).await, "`a1-b3`");
}

#[tokio::test]
async fn a_pawn_enters_a_camp_by_the_picker() {
    let world = World::start().await;
    let greens = ["GGGGGGGG"; 8].join("/");
    let mut table = Table::start(&world, "katarenga", options![layout = greens]).await;
    let mut message = table.play("keep a1-b3 h8-g6 b3-c5 g6-h4 c5-a6 h4-f5 a6-b8 f5-h4").await.clone();
    for words in ["Move", "Pawn b8", "Enter a camp", "Confirm"] {
        message = tap(&table.seats[0], &message, words).await;
    }
    assert_eq!(table.record().await.last().unwrap(), "b8-camp");
}

#[tokio::test]
async fn the_board_follows_the_settings_of_whoever_moves_next() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![]).await;
    let mut pictures = vec![table.play("e4").await.attachments[0].bytes.clone()];
    for (seat, options) in
        [(0, options![theme = "colour-blind"]), (1, options![facing = "first"]), (1, options![theme = "colour-blind"])]
    {
        table.seats[seat].command(&table.channel, "/settings", options).await;
        pictures.push(table.seats[0].command(&table.channel, "/board", []).await.attachments[0].bytes.clone());
    }
    assert!(pictures[0] == pictures[1] && pictures[1] != pictures[2] && pictures[2] != pictures[3]);
}

#[tokio::test]
async fn legal_shows_all_moves_or_one_pieces() {
    let world = World::start().await;
    let table = Table::start(&world, "chess", options![]).await;
    let legal = async |options| table.seats[0].command(&table.channel, "/legal", options).await;
    assert_eq!(legal(options![]).await.content.matches('`').count(), 2 * 20);
    says(&*legal(options![piece = "Knight"]).await, "`Na3` `Nc3` `Nf3` `Nh3`");
    says(&*legal(options![piece = "E2"]).await, ": `e3` `e4`");
    refused(legal(options![piece = "queen"]).await, "no such piece that can move");
}

#[tokio::test]
async fn help_leads_to_a_first_game_in_two_taps() {
    let world = World::start().await;
    let (alice, channel) = (world.person("Alice"), world.channel());
    let help = alice.command(&channel, "/help", []).await;
    for command in
        world.commands().iter().map(|command| command["name"].as_str().unwrap()).filter(|&name| name != "help")
    {
        says(&help, &format!("`/{command}`"));
    }
    tap(&alice, &tap(&alice, &help, "Triangular Chess").await, "Play the computer").await;
    assert!(channel.wait_for(has_board).await.pings_only(&alice));
}

#[tokio::test]
async fn every_page_of_every_games_rules_fits_in_a_message() {
    let world = World::start().await;
    let channel = world.channel();
    for variant in Variant::all() {
        let reader = world.person("Reader");
        let mut page = reader.command(&channel, "/rules", options![game = variant.id()]).await;
        assert!(has_board(&page));
        while page.button("Next").is_some() {
            page = reader.click(&page, "Next").await;
            assert!(page.updated && page.content.contains("-# Rules · page"), "{}", page.content);
        }
    }
}
