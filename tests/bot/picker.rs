//! Playing and learning without typing.

use oddboard::harness::rules::{Move, Variant};

use crate::stand_in::{Message, Person, World};
use crate::table::*;

/// Presses the button, or picks the option, whose label holds these words.
pub async fn tap(person: &Person, message: &Message, words: &str) -> Message {
    crate::study::press(person, message, words).await.message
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

    says(&preview, "turn `confirm` off");
    assert!(white.click(&preview, "Confirm").await.dismissed);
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
        ("e4 f5 exf5 g6 fxg6 a6 gxh7 a5", &["Move", "Pawn h7", "Knight"][..], "h7-g8=N"),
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
    tap(&white, &squares, "h8").await;

    let board = table.channel.wait_after(table.board.id, has_board).await;
    assert_eq!(board.labels(), ["g7", "h7", "g8", "Move", "Rules", "Study", "Menu"]);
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
    for words in ["Move", "Pawn b8", "Enter a camp"] {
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
        pictures.push(table.seats[1].command(&table.channel, "/board", []).await.attachments[0].bytes.clone());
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
    let all = alice.click(&help, "All commands").await;
    for command in
        world.commands().iter().map(|command| command["name"].as_str().unwrap()).filter(|&name| name != "help")
    {
        says(&all, &format!("`/{command}`"));
    }
    let help = alice.command(&channel, "/help", []).await;
    tap(&alice, &tap(&alice, &help, "Triangular Chess").await, "Play the computer").await;
    assert!(channel.wait_for_threads(1).await[0].wait_for(has_board).await.pings_only(&alice));
    assert!(channel.messages().is_empty());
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

#[tokio::test]
async fn a_move_takes_three_taps_unless_the_game_is_rated_and_slow() {
    let world = World::start().await;
    for options in [options![rated = false], options![clock = "5+3"]] {
        let table = Table::start(&world, "chess", options).await;
        let mut message = table.board.clone();
        for words in ["Move", "Pawn e2", "e4"] {
            message = tap(&table.seats[0], &message, words).await;
        }
        assert_eq!(table.record().await, ["e2-e4"]);
    }
}

#[tokio::test]
async fn against_the_computer_the_picker_stays_open_and_nobody_is_pinged() {
    let world = World::start().await;
    let (alice, channel) = (world.person("Alice"), world.channel());
    let board = alice.command(&channel, "/play", options![game = "chess", computer = 1, side = "white"]).await;
    let mut picker = alice.click(&board, "Move").await.message;
    for (piece, cell) in [("Knight g1", "f3"), ("Knight b1", "c3")] {
        let id = picker.id;
        tap(&alice, &tap(&alice, &picker, piece).await, cell).await;
        picker = channel.wait_for_private(|next| next.id > id && has_board(next)).await;
        says(&picker, "**Computer** (Black) played");
        assert!(picker.id > channel.last().id && channel.last().pings_nobody());
    }
    says(&channel.last(), "`Nc3`");
}

#[tokio::test]
async fn a_drop_and_the_choice_not_to_promote_are_picked() {
    let world = World::start().await;
    let mut table = Table::start(&world, "trishogi", options![rated = false]).await;
    let (mut rng, mut has_dropped, mut has_stayed) = (fastrand::Rng::with_seed(2), false, false);
    while !(has_dropped && has_stayed) {
        let (session, mover) = (table.session.clone(), table.mover().clone());
        let (legal, board) = (session.legal(), session.board());
        let may_promote = |mv: &&Move| {
            mv.promotion.is_none()
                && legal.iter().any(|other| other.promotion.is_some() && (other.from, other.to) == (mv.from, mv.to))
        };
        let drop = legal.iter().find(|mv| mv.dropped().is_some() && !has_dropped);
        let Some(&mv) = drop.or(legal.iter().find(may_promote).filter(|_| !has_stayed)) else {
            let capture = legal.iter().find(|&&mv| session.preview(mv).victim.is_some());
            table.play(&capture.or(rng.choice(legal)).unwrap().canonical(board)).await;
            continue;
        };
        let piece = match mv.dropped() {
            Some(kind) => format!("Drop a {}", session.variant().piece_name(kind)),
            None => format!(" {}", board.label(mv.from)),
        };
        let mut message = tap(&mover, &tap(&mover, &table.board, "Move").await, &piece).await;
        if !message.content.contains("become") {
            message = tap(&mover, &message, &format!("· {}", board.label(mv.to))).await;
        }
        if drop.is_none() {
            tap(&mover, &message, "Stay").await;
        }
        (has_dropped, has_stayed) = (has_dropped || drop.is_some(), has_stayed || drop.is_none());
        table.follow(&mv.canonical(board));
        table.board = table.channel.wait_after(table.board.id, has_board).await;
        assert_eq!(table.record().await, table.session.record());
    }
}

#[tokio::test]
async fn the_menu_leads_to_everything_that_its_reader_may_do() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![rated = false]).await;
    let ([white, black], bystander) = (table.people(), world.person("Bystander"));
    let board = table.play("e4 e5").await.clone();
    assert_eq!(bystander.click(&board, "Menu").await.labels(), ["Rules", "Moves so far", "Board in words", "Settings"]);

    let menu = async || white.click(&board, "Menu").await.message;
    says(&tap(&white, &menu().await, "Hint").await, "I would play");
    says(&tap(&white, &tap(&white, &menu().await, "Settings").await, "Theme").await, "colour-blind");
    for (words, offered) in [("Offer a draw", "offers a draw"), ("Undo", "take back")] {
        assert!(white.click(&menu().await, words).await.dismissed);
        assert!(table.channel.wait_for(saying(offered)).await.pings_only(&black));
    }
    tap(&white, &tap(&white, &menu().await, "Resign").await, "Confirm").await;
    table.channel.wait_for(saying("wins by resignation")).await;
}

#[tokio::test]
async fn a_screen_reader_gets_the_last_move_first_then_a_line_for_each_piece_and_can_ask_about_a_cell() {
    let world = World::start().await;
    let mut table = Table::start(&world, "katarenga", options![layout = LAYOUT]).await;
    let [white, _] = table.people();
    table.play("keep").await;
    let words = tap(&white, &tap(&white, &table.board, "Menu").await, "in words").await;
    assert!(words.content.starts_with("Black: Keep the board as it lies.\nWhite to move.\n"), "{}", words.content);
    says(&words, "\npawn b1, on red\n");
    let ask = async |cell| white.command(&table.channel, "/board", options![cell = cell]).await;
    refused(ask("B1").await, "b1, on red: White's pawn.\nIt can go to b2");
    refused(ask("z9").await, "no cell of that name");
}
