//! Stepping through a game, trying moves, and taking a position elsewhere.

use oddboard::harness::notation::pgn;

use crate::stand_in::{Message, Person, Reply, World};
use crate::table::*;

/// Presses a button, or chooses from a menu.
pub async fn press(person: &Person, message: &Message, words: &str) -> Reply {
    let label = label(message, words);
    if message.button(&label).is_some() {
        person.click(message, &label).await
    } else {
        person.choose(message, &label).await
    }
}

/// Presses each in turn on a private message.
pub async fn taps(person: &Person, message: &Message, labels: &[&str]) -> Message {
    let mut shown = message.clone();
    for words in labels {
        let reply = press(person, &shown, words).await;
        assert!(reply.ephemeral, "{reply}");
        shown = reply.message;
    }
    shown
}

/// The id of a button that a study does not show.
pub fn flip_as(study: &Message, act: &str) -> String {
    let flip = study.selects.iter().flat_map(|menu| &menu.options).find(|option| option.label == "Flip");
    flip.unwrap().value.replace("flip", act)
}

fn is_enabled(message: &Message, label: &str) -> bool {
    message.button(label).is_some_and(|button| !button.disabled)
}

pub fn pgn_of(reply: &Message) -> String {
    String::from_utf8_lossy(&reply.attachments[0].bytes).split_whitespace().collect::<Vec<_>>().join(" ")
}

#[tokio::test]
async fn a_spectator_steps_through_a_game_tries_a_side_line_and_returns_across_a_restart() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![]).await;
    table.play("e4 e5 Nf3 Nc6").await;
    let [eve] = world.people();
    let study = taps(&eve, &table.board, &["Study"]).await;
    says(&study, "`2... Nc6` · Knight b8 to c6 · 4 of 4");
    let start = taps(&eve, &study, &["First"]).await;
    assert!(has_board(&start) && !is_enabled(&start, "Previous"));
    says(&taps(&eve, &start, &["Next", "Next", "Next", "Previous"]).await, "`1... e5`");
    let list = taps(&eve, &start, &["Go to"]).await;
    let study = eve.choose(&list, "2. Nf3").await;

    let picker = taps(&eve, &study, &["Try a move", "Pawn d7", "d6", "Pawn d2", "d4"]).await;
    says(&picker, "Side line: `2... d6` `3. d4`");
    world.restart().await;
    assert!(taps(&eve, &picker, &["Done", "Previous"]).await.content.ends_with("Side line: `2... d6`"));
    let offered = eve.autocomplete(&table.channel, "/study", options![r#move = "Bc"]).await;
    assert_eq!(offered[0].value, "f1-c4");
    assert!(eve.autocomplete(&table.channel, "/study", options![game = "khatt", r#move = "Bc"]).await.is_empty());
    let typed = eve.command(&table.channel, "/study", options![r#move = "Bc4 Be7"]).await;
    says(&typed, "Side line: `2... d6` `3. Bc4` `Be7`");
    refused(eve.command(&table.channel, "/study", options![r#move = "Ke3"]).await, "king");

    let back = taps(&eve, &typed, &["Back to the game"]).await;
    assert!(back.content.contains("3 of 4") && back.button("↳ d6").is_some(), "{back}");
    table.play("Bb5").await;
    says(&taps(&eve, &back, &["Last"]).await, "5 of 5");
    let file = taps(&eve, &back, &["FEN and PGN"]).await;
    assert_eq!(file.content, "`rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2`");
    assert!(pgn_of(&file).ends_with("2. Nf3 Nc6 (2... d6 3. d4 (3. Bc4 Be7)) 3. Bb5 *"), "{}", pgn_of(&file));
    assert_eq!(table.record().await.len(), 5);
}

#[tokio::test]
async fn every_game_opens_at_its_start_and_again_from_its_fen_and_its_pgn() {
    let world = World::start().await;
    let channel = world.channel();
    for variant in oddboard::harness::rules::Variant::all() {
        let [ann] = world.people();
        let mut study = ann.command(&channel, "/study", options![game = variant.id()]).await;
        for _ in 0..3 {
            let first = ann.autocomplete(&channel, "/study", options![r#move = ""]).await.remove(0);
            study = ann.command(&channel, "/study", options![r#move = first.value.as_str()]).await;
        }
        let file = taps(&ann, &study, &["FEN and PGN"]).await;
        assert_eq!(pgn::read(&file.attachments[0].bytes).unwrap().session.plies().len(), 3);

        let by_fen = ann.command(&channel, "/study", options![game = variant.id(), fen = file.content.as_str()]).await;
        assert_eq!(taps(&ann, &by_fen, &["FEN and PGN"]).await.content, file.content);
        let upload = ann.command(&channel, "/study", options![file = world.upload(file.attachments[0].bytes.clone())]);
        assert_eq!(taps(&ann, &upload.await.message, &["Last", "FEN and PGN"]).await.content, file.content);
    }
}

#[tokio::test]
async fn an_upload_offers_its_games_keeps_side_lines_and_shows_peoples_text_as_text() {
    let world = World::start().await;
    let ([ann, bob], channel) = (world.people(), world.channel());
    let upload = |bytes: Vec<u8>| ann.command(&channel, "/study", options![file = world.upload(bytes)]);
    let game = |number| {
        format!(
            "[White \"M\u{fc}ller {number}\"]\n[Black \"B\"]\n\n1. e4 {{@everyone **see** [%clk 0:01:00]}} (1. d4 d5) e5 1-0\n\n"
        )
    };
    let latin1: Vec<u8> = (1..=120).map(game).collect::<String>().chars().map(|letter| letter as u8).collect();
    let choice = upload(latin1).await;
    says(&choice, "120 games");
    let second_page = taps(&ann, &choice, &["Next"]).await;
    let wanted = &second_page.selects[0].options[19];
    assert_eq!(wanted.label, "120. Müller 120 – B");
    refused(bob.forge(&choice, &wanted.value, &[]).await, "no longer have");
    let study = ann.choose(&second_page, &wanted.label).await;
    says(&taps(&ann, &study, &["↳ d4", "Next"]).await, "Side line: `1. d4` `d5`");
    let commented = taps(&ann, &study, &["Next"]).await;
    assert!(commented.content.ends_with(r"\*\*see\*\*") && commented.pings_nobody(), "{commented}");

    refused(upload(b"1. e4 e4".to_vec()).await, "move 1, Black's \"e4\"");
    refused(upload(Vec::new()).await, "holds no game");
    refused(upload(vec![b' '; 300_000]).await, "256 KiB");
    refused(ann.command(&channel, "/study", options![fen = "8/8 w"]).await, "each row of the board");
    let race = ann.command(&channel, "/study", options![game = "katarenga", r#move = "keep"]).await;
    let fen = taps(&ann, &race, &["FEN and PGN"]).await.content;
    refused(ann.command(&channel, "/study", options![fen = fen.as_str()]).await, "Say which with `game`");
    refused(ann.command(&channel, "/study", options![id = 1, game = "chess"]).await, "one thing");
    refused(bob.command(&channel, "/study", []).await, "nothing to study");
}

#[tokio::test]
async fn a_study_is_its_owners_and_ends_with_their_sight_of_the_game() {
    let world = World::start().await;
    let mut table = Table::start(&world, "triangular", options![]).await;
    table.play_any(2).await;
    let ([eve, mallory], elsewhere) = (world.people(), world.channel());
    let study = eve.command(&elsewhere, "/study", options![id = table.id]).await;
    refused(mallory.forge(&study, &study.button("First").unwrap().custom_id, &[]).await, "no longer have");
    table.channel.hide_from(&eve);
    world.heard().await;
    refused(eve.click(&study, "First").await, "can't find that game");

    let [white, _] = table.people();
    for command in ["/study", "/history", "/export", "/replay"] {
        let offered = white.autocomplete(&elsewhere, command, options![id = ""]).await;
        assert_eq!(offered[0].value, table.id.to_string());
        assert!(offered[0].label.contains(&format!("against {} · move 2", table.seats[1].name)), "{offered:?}");
    }
    assert!(eve.autocomplete(&elsewhere, "/study", options![id = ""]).await.is_empty());
}

#[tokio::test]
async fn a_shared_position_is_posted_and_others_get_a_copy_of_its_line_alone() {
    let world = World::start().await;
    let ([ann, bob], channel) = (world.people(), world.channel());
    ann.command(&channel, "/study", options![game = "chess", r#move = "d4 d5"]).await;
    let start = taps(&ann, &ann.command(&channel, "/study", []).await.message, &["First"]).await;
    let study = ann.command(&channel, "/study", options![r#move = "e4 c5"]).await;
    assert!(ann.choose(&study, "Share").await.button("Try a move").is_some() && has_board(&start));
    let post = channel.wait_for(saying("shares a position of **Chess**, after `1. e4` `c5`")).await;
    assert!(has_board(&post) && !post.ephemeral && post.pings_nobody());

    let copy = taps(&bob, &post, &["Study"]).await;
    says(&copy, "2 of 2");
    assert!(pgn_of(&taps(&bob, &copy, &["FEN and PGN"]).await).ends_with("] 1. e4 c5 *"));
    let elsewhere = bob.command(&world.channel(), "/help", []).await;
    refused(bob.forge(&elsewhere, &post.buttons[0].custom_id, &[]).await, "no longer have");
}

#[tokio::test]
async fn a_game_starts_from_a_position_unrated_and_survives_a_restart() {
    const ODDS: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR b KQkq - 0 1";
    let world = World::start().await;
    let ([ann, bob], channel) = (world.people(), world.channel());
    let play = |options| ann.command(&channel, "/play", [options![game = "chess"], options].concat());
    refused(play(options![fen = ODDS, rated = true]).await, "can't be rated from a `fen`");
    refused(play(options![fen = "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1"]).await, "already over");
    refused(play(options![fen = "8/8/8/8/8/8/8/8 w - - 0 1"]).await, "needs exactly one");

    let mut table = Table::among(&channel, &[&ann, &bob], "chess", options![fen = ODDS]).await;
    says(&table.board, "unrated");
    table.play("e5").await;
    world.restart().await;
    table.play("e4").await;
    assert_eq!((table.record().await.len(), table.session.rewound(0).fen().as_str()), (2, ODDS));

    let (solo, lobby) = (world.channel(), world.channel());
    let study = ann.command(&solo, "/study", options![fen = "k7/8/1K6/8/8/8/8/7R w - - 0 1"]).await;
    let rivals = taps(&ann, &study, &["Play from here"]).await;
    ann.choose(&rivals, "Level 8").await;
    solo.wait_for(saying("your move as White")).await;
    says(&ann.command(&solo, "/move", options![r#move = "Rh8"]).await.message, "wins by checkmate");
    let profile: Reply = ann.command(&solo, "/profile", []).await;
    assert!(!profile.text().contains("level 8"), "a win at odds is no level beaten: {profile}");

    let study = ann.command(&lobby, "/study", options![game = "jester", r#move = "i2-l3"]).await;
    ann.click(&taps(&ann, &study, &["Play from here"]).await, "Anyone here").await;
    let invitation = lobby.wait_for(saying("from a set position")).await;
    assert!(has_board(&invitation) && invitation.content.contains(&format!("Red: **{}**", ann.name)), "{invitation}");
}

#[tokio::test]
async fn studies_are_handed_over_and_forgotten_with_their_owner() {
    let world = World::start().await;
    let ([ann], channel) = (world.people(), world.channel());
    let file = world.upload("[White \"Quentin Example\"]\n\n1. e4 *");
    let study = ann.command(&channel, "/study", options![file = file]).await;
    ann.choose(&study, "Share").await;
    let data = ann.command(&channel, "/my-data", []).await;
    assert!(String::from_utf8_lossy(&data.attachments[0].bytes).contains("Quentin Example"));
    let question = ann.command(&channel, "/forget-me", []).await;
    says(&ann.click(&question, "Confirm").await.message, "Done");
    assert_eq!(query(&world, "SELECT count(*) FROM studies"), ["0"]);
}

#[tokio::test]
async fn a_study_is_written_in_with_a_way_back_and_found_again_by_its_name() {
    let world = World::start().await;
    let ([ann], channel) = (world.people(), world.channel());
    let study = async |options| ann.command(&channel, "/study", options).await.message;
    let pgn = async |board: &Message| pgn_of(&taps(&ann, board, &["FEN and PGN"]).await);
    taps(&ann, &study(options![game = "chess", r#move = "e4 e5"]).await, &["Previous"]).await;
    let side_line = study(options![r#move = "c5 Nf3", comment = "Open it {up}", name = "Sicilian"]).await;
    assert!(side_line.buttons.len() <= 8, "{side_line}");

    let promoted = taps(&ann, &side_line, &["Mark the move !?", "Make it the main line", "Previous"]).await;
    assert!(
        pgn(&promoted).await.ends_with("1. e4 c5 (1... e5) 2. Nf3 $5 {Open it (up)} *"),
        "{}",
        pgn(&promoted).await
    );
    taps(&ann, &promoted, &["Delete from here"]).await;
    let cut = taps(&ann, &promoted, &["Delete from here"]).await;
    assert!(pgn(&cut).await.ends_with("1. e4 e5 *"), "a second tap deletes no more");

    study(options![game = "khatt"]).await;
    world.restart().await;
    let offered = ann.autocomplete(&channel, "/study", options![find = "sici"]).await;
    let found = study(options![find = offered[0].value.as_str()]).await;
    let undone = taps(&ann, &found, &["Undo the last edit", "Undo the last edit"]).await;
    assert!(pgn(&undone).await.ends_with("1. e4 e5 (1... c5 2. Nf3 $5 {Open it (up)}) *"), "{}", pgn(&undone).await);
}

#[tokio::test]
async fn the_library_and_a_members_games_hold_only_what_the_reader_can_see() {
    let world = World::start().await;
    let [ann, bob, eve] = world.people();
    let mut tables = Vec::new();
    for moves in [FOOLS_MATE, "f3 e6 g4 Qh4"] {
        let mut table = Table::among(&world.channel(), &[&ann, &bob], "chess", options![]).await;
        table.play(moves).await;
        tables.push(table);
    }
    tables[1].channel.hide_from(&eve);
    world.heard().await;
    until_stored(&world, "SELECT count(*) FROM games WHERE in_library", &["2"]).await;

    let channel = world.channel();
    let library = async |person: &Person| {
        taps(person, &person.command(&channel, "/study", options![game = "chess"]).await.message, &["Library"]).await
    };
    says(&library(&ann).await, "`f3` · 2 games: White 0 · Black 2 · drawn 0");
    let seen = library(&eve).await;
    says(&seen, "`f3` · 1 game:");
    says(&taps(&eve, &seen, &[&format!("Game {}", tables[0].id)]).await, "Qh4#");

    let profile = eve.command(&channel, "/profile", options![user = &ann]).await;
    let file = pgn_of(&taps(&eve, &profile, &["All games", "Games as PGN"]).await);
    assert!(file.contains("1. f3 e5") && !file.contains("e6") && file.contains(&bob.name), "{file}");
    bob.click(&bob.command(&channel, "/forget-me", []).await.message, "Confirm").await;
    assert!(!pgn_of(&taps(&eve, &profile, &["All games", "Games as PGN"]).await).contains(&bob.name));
}
