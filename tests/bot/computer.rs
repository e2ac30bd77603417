//! Playing the computer.

use crate::stand_in::World;
use crate::table::*;

#[tokio::test]
async fn a_quick_answer_shares_the_message_in_a_channel_and_in_direct_messages() {
    let world = World::start().await;
    let alice = world.person("Alice");
    for (channel, game, side, mv, moves) in
        [(world.channel(), "jester", "yellow", "i2-i4", 3), (alice.dms(), "chess", "white", "e4", 2)]
    {
        says(&*alice.command(&channel, "/play", options![game = game, computer = 2, side = side]).await, "unrated");
        let board = alice.command(&channel, "/move", options![r#move = mv]).await;
        assert_eq!(board.content.matches("played").count(), moves, "{}", board.content);
        assert!(board.pings_nobody() && has_board(&board));
        world.settle().await;
        assert_eq!(channel.messages().len(), 2);
    }
}

#[tokio::test]
async fn naming_the_bot_means_playing_the_computer_which_opens_if_it_is_first() {
    let world = World::start().await;
    let (alice, bot) = (world.person("Alice"), world.bot_user());
    let board =
        alice.command(&world.channel(), "/play", options![game = "khatt", opponent = &bot, side = "black"]).await;
    says(&board, "**Computer** (White) played");
    says(&board, "Black: **Alice**");
    assert!(board.pings_nobody());
}

#[tokio::test]
async fn a_long_think_is_still_owed_after_a_restart_and_still_pings() {
    let world = World::start().await;
    let (alice, channel) = (world.person("Alice"), world.channel());
    alice.command(&channel, "/play", options![game = "triangular", computer = 8, side = "white"]).await;
    let waiting = alice.command(&channel, "/move", options![r#move = "d44"]).await;
    says(&waiting, "thinking");
    assert!(waiting.pings_nobody() && !waiting.deferred);
    world.restart().await;
    // The interaction's token has long expired.
    world.advance(std::time::Duration::from_mins(20));
    assert!(channel.wait_for(saying("**Computer** (Black) played")).await.pings_only(&alice));
}

#[tokio::test]
async fn hints_are_private_limited_and_for_unrated_games() {
    let world = World::start().await;
    let rated = Table::start(&world, "chess", options![]).await;
    refused(rated.seats[0].command(&rated.channel, "/hint", []).await, "unrated games");

    let mut table = Table::start(&world, "chess", options![rated = false]).await;
    table.play("f3 e5 g4").await;
    let black = table.mover();
    let hint = black.command(&table.channel, "/hint", []).await;
    assert!(hint.ephemeral && has_board(&hint));
    says(&hint, "`Qh4#`");
    black.click(&hint, "Play it").await;
    table.channel.wait_for(saying("wins by checkmate")).await;
    for _ in 0..5 {
        black.command(&table.channel, "/hint", []).await;
    }
    refused(black.command(&table.channel, "/hint", []).await, "6 hints a minute");
}

#[tokio::test]
async fn the_computer_grants_a_takeback_but_then_the_level_is_not_beaten() {
    let world = World::start().await;
    let ([alice, moderator], channel) = (world.people(), world.channel());
    world.server().make_moderator(&moderator);
    for (level, takes_back) in [(2, false), (3, true)] {
        alice.command(&channel, "/play", options![game = "chess", computer = level, side = "white"]).await;
        alice.command(&channel, "/move", options![r#move = "e4"]).await;
        refused(alice.command(&channel, "/draw", []).await, "plays on");
        if takes_back {
            says(&*alice.command(&channel, "/undo", []).await, "back at the last turn");
            says(&*alice.command(&channel, "/history", []).await, "(level 3)\nWhite to move");
        }
        moderator.command(&channel, "/admin end", options![result = "white"]).await;
    }
    says(&*alice.command(&channel, "/profile", []).await, "Best computer level beaten: 2");
}

#[tokio::test]
async fn the_computer_takes_a_draw_only_when_it_is_worse() {
    let world = World::start().await;
    let (alice, fen) = (world.person("Alice"), "4k3/pppp4/8/8/8/8/PPPP4/3QK3 w - - 0 1");
    let (behind, ahead) = (world.channel(), world.channel());
    for (channel, side) in [(&behind, "black"), (&ahead, "white")] {
        alice.command(channel, "/play", options![game = "chess", computer = 1, side = side, fen = fen]).await;
    }
    refused(alice.command(&behind, "/draw", []).await, "plays on");
    says(&*alice.command(&ahead, "/draw", []).await, "agreement");
}
