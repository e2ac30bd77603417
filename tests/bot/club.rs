//! A server's life around its games: the hello, setting up, the digest, and what is said in passing.

use serenity::all::Permissions;

use crate::moderation::moderator;
use crate::stand_in::World;
use crate::study::taps;
use crate::table::*;

#[tokio::test]
async fn the_bot_says_hello_once_where_it_may_and_a_moderator_sets_it_up_by_buttons() {
    let world = World::start().await;
    let server = world.new_server();
    let ([closed, general, games], [ann, bob]) = ([(); 3].map(|()| server.channel()), world.people());
    closed.deny_bot(Permissions::SEND_MESSAGES);
    server.make_moderator(&ann);
    server.remove_bot();
    server.invite_bot();
    let hello = general.wait_for(saying("Hello, I'm Oddboard")).await;
    world.restart().await;
    says(&taps(&bob, &hello, &["Show me the games", "Katarenga", "Troika"]).await, "For 2 players");
    refused(bob.click(&hello, "Set up").await, "may manage this server");

    let panel = ann.choose_channel(&taps(&ann, &hello, &["Set up"]).await, &games).await.message;
    taps(&ann, &panel, &["Results"]).await;
    let panel = taps(&ann, &panel, &["Results", "Games", "Deutsch", "Weekly digest", "Daily puzzle"]).await;
    assert_eq!(panel.content.matches(&games.mention()).count(), 5, "{panel}");
    games.wait_for(saying("Aufgabe des Tages")).await;
    says(&taps(&ann, &panel, &["Results"]).await, "Results: off");
    assert_eq!(general.messages().iter().filter(|message| !message.ephemeral).count(), 1);
}

#[tokio::test]
async fn the_digest_and_the_daily_puzzle_follow_the_games_that_everyone_can_see() {
    let world = World::start().await;
    let ([ann, bob, cat], news, moderator) =
        (["Ann", "Bob", "Cat"].map(|it| world.person(it)), world.channel(), moderator(&world));
    taps(&moderator, &*moderator.command(&news, "/admin show", []).await, &["Set up", "Weekly digest"]).await;
    world.settle().await;
    assert!(news.messages().iter().all(|message| message.ephemeral), "an empty week is no news");

    world.advance(DAY);
    let (open, secret) = (world.channel(), world.channel());
    secret.hide_from(&bob);
    world.heard().await;
    let mut game = Table::among(&open, &[&bob, &ann], "chess", options![side = "white"]).await;
    game.play(FOOLS_MATE).await;
    Table::among(&secret, &[&ann, &cat], "chess", options![side = "white"]).await.play(FOOLS_MATE).await;
    ann.command(&open, "/tournament open", options![game = "khatt", starts = "20d"]).await;
    world.settle().await;
    world.kill();
    world.advance(6 * DAY + DAY / 2);
    world.start_bot().await;
    let digest = news.wait_for(saying("The week in games")).await;
    for words in [
        "1 rated game: Chess",
        "**Ann** · 1 W 0 D 0 L",
        "climbs in rating**\n- **Ann** · +",
        "Khatt tournament · starts",
    ] {
        says(&digest, words);
    }
    let best = news.wait_after(digest.id, saying("The game of the week")).await;
    assert!(best.attachments[0].name == format!("chess-{}.gif", game.id) && !digest.content.contains("Cat"));

    moderator.command(&news, "/admin puzzle", options![channel = &news, time = "8:00 Tokyo"]).await;
    assert_eq!(query(&world, "SELECT puzzle_due_at % 86400 / 3600 FROM servers"), ["23"]);
    world.advance(DAY);
    news.wait_for(saying("Daily puzzle: Chess")).await;
    let review = taps(&bob, &game.board, &["Review"]).await;
    let review = open.wait_for_private(|it| it.id == review.id && it.button("Share").is_some()).await;
    bob.click(&review, "Share").await;
    assert!(has_board(&open.wait_for(|it| it.content.contains("Shared by") && it.button("Review").is_some()).await));
}

#[tokio::test]
async fn what_was_accepted_says_so_and_a_vacation_is_announced() {
    let world = World::start().await;
    let mut table = Table::start(&world, "triangular", options![]).await;
    let [white, black] = table.people();
    table.channel.wait_for(|it| it.content.contains("challenges you") && it.content.contains("✅ Accepted")).await;
    table.play_any(1).await;
    let played = table.board.content.lines().find(|line| line.contains("played")).unwrap();
    assert!(!played.split(" · ").nth(1).unwrap().contains('-'), "the cells are named once: {played}");
    let asked = white.command(&table.channel, "/undo", []).await;
    world.settle().await;
    black.click(&asked, "Accept").await;
    table.channel.wait_for_edit(asked.id, saying("✅ The takeback was accepted")).await;

    black.command(&world.channel(), "/vacation", options![days = 3]).await;
    assert!(table.channel.wait_for(saying("is on vacation")).await.pings_nobody());
    let offered = white.command(&table.channel, "/draw", []).await;
    world.settle().await;
    black.click(&offered, "Accept").await;
    table.channel.wait_for_edit(offered.id, saying("✅ The offer of a draw was accepted")).await;
}

#[tokio::test]
async fn the_picker_counts_from_the_players_left_and_opens_on_a_piece_that_is_named() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![]).await;
    table.play("e4").await;
    let [_, black] = table.people();
    let pieces = taps(&black, &table.board, &["Move"]).await;
    assert_eq!(pieces.labels()[..3], ["1 · Pawn h7", "2 · Knight g8", "3 · Pawn g7"]);
    let knights = black.command(&table.channel, "/move", options![r#move = "knight"]).await;
    assert_eq!(knights.labels(), ["1 · Knight g8", "2 · Knight b8"]);
    let clocks = black.autocomplete(&table.channel, "/play", options![clock = "7+2"]).await;
    assert_eq!((clocks[0].label.as_str(), clocks[0].value.as_str()), ("7 minutes each, plus 2 seconds a move", "7+2"));
}

#[tokio::test]
async fn a_win_against_the_computer_leads_to_its_next_level_and_to_a_rival() {
    let world = World::start().await;
    let ([ann], channel) = (world.people(), world.channel());
    let fen = "k7/8/1K6/8/8/8/8/7R w - - 0 1";
    ann.command(&channel, "/play", options![game = "chess", computer = 1, side = "white", fen = fen]).await;
    let won = ann.command(&channel, "/move", options![r#move = "Rh8"]).await;
    says(&*ann.click(&won, "Find a rival").await, "is looking for a game");
    ann.click(&won, "Play level 2").await;
    channel.wait_for_threads(1).await[0].wait_for(saying("(level 2)")).await;
}
