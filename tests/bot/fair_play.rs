//! When the computer keeps silent, and when it must not.

use std::time::Duration;

use oddboard::harness::notation::pgn;

use crate::reviews::review;
use crate::stand_in::World;
use crate::study::taps;
use crate::table::*;

const SILENCE: &str = "still going on";
pub const OUT_OF_BOOK: &str =
    "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Kh8 a4 Rb8 Kh2 Qe8 g3 Nd8 Kg2";

fn fen_after(table: &Table, moves: &str) -> String {
    let mut session = table.session.clone();
    pgn::play(&mut session, moves).unwrap();
    session.fen()
}

#[tokio::test]
async fn a_player_gets_no_advice_on_their_rated_game_or_on_what_may_follow_in_it() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![]).await;
    table.play("e4 c5 Nf3 d6").await;
    let (player, dms) = (&table.seats[0], table.seats[0].dms());
    for moves in ["", "d4", "d4 cxd4"] {
        let fen = fen_after(&table, moves);
        let study = player.command(&dms, "/study", options![fen = fen.as_str()]).await;
        refused(player.click(&study, "Ask the computer").await, SILENCE);
        refused(player.choose(&taps(player, &study, &["Play from here"]).await, "Level 8").await, SILENCE);
        refused(
            player.command(&dms, "/play", options![game = "chess", fen = fen.as_str(), computer = 8]).await,
            SILENCE,
        );
    }
    let file = world.upload("1. Nf3 c5 2. e4 d6 3. d4 cxd4 4. Qxd4 Nc6 5. Bb5 Bd7 6. Bxc6 Bxc6 7. Nc3 Nf6 *");
    refused(player.click(&*player.command(&dms, "/study", options![file = file]).await, "Review").await, SILENCE);

    let friend = world.person("Friend");
    let from_there = options![fen = table.session.fen().as_str(), side = "white"];
    let copy = Table::among(&world.channel(), &[player, &friend], "chess", from_there).await;
    refused(player.command(&copy.channel, "/hint", []).await, SILENCE);

    let other_opening = player.command(&dms, "/study", options![game = "chess", r#move = "d4 d5 c4 e6"]).await;
    says(&taps(player, &other_opening, &["Ask the computer"]).await, "White ");
}

#[tokio::test]
async fn the_computer_waits_rather_than_answer_the_moves_of_a_rated_game() {
    let world = World::start().await;
    let (mut rated, practice) = (Table::start(&world, "chess", options![]).await, world.channel());
    let (black, start) = (rated.seats[1].clone(), fen_after(&rated, "e4 e5 Nf3 Nc6"));
    let as_white = options![game = "chess", fen = start.as_str(), computer = 1, side = "white"];
    black.command(&practice, "/play", as_white).await;
    rated.play("e4 e5 Nf3 Nc6 Bb5").await;
    black.command(&practice, "/move", options![r#move = "Bb5"]).await;
    practice.wait_for(saying("The computer waits")).await;

    let mark = world.mark();
    rated.resign(0).await;
    assert!(!practice.messages().iter().any(|message| message.id > mark));
    world.advance(Duration::from_mins(1));
    practice.wait_after(mark, saying("**Computer** (Black) played")).await;
}

#[tokio::test]
async fn nobody_else_gets_advice_on_it_by_its_id_or_once_it_has_left_the_books() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![]).await;
    table.play(OUT_OF_BOOK).await;
    let ([eve], elsewhere) = (world.people(), world.new_server().channel());
    let fen = fen_after(&table, "Ne6");
    let study = eve.command(&elsewhere, "/study", options![fen = fen.as_str()]).await;
    refused(eve.click(&study, "Ask the computer").await, SILENCE);
    let file = world.upload(eve.command(&table.channel, "/export", []).await.message.attachments.remove(0).bytes);
    refused(eve.click(&*eve.command(&elsewhere, "/study", options![file = file]).await, "Review").await, SILENCE);

    let by_id = taps(&eve, &table.board, &["Study", "First"]).await;
    assert!(by_id.button("Ask the computer").is_none() && by_id.button("Review").is_none());
    for act in ["analyse", "review", "turning_point"] {
        refused(eve.forge(&by_id, &crate::study::flip_as(&by_id, act), &[]).await, SILENCE);
    }

    table.resign(0).await;
    says(&taps(&eve, &study, &["Ask the computer"]).await, "White ");
}

#[tokio::test]
async fn a_strangers_game_on_the_same_line_bars_no_review_and_no_advice() {
    let world = World::start().await;
    Table::start(&world, "chess", options![]).await.play("f3 e5 g4").await;
    let mut own = Table::start(&world, "chess", options![]).await;
    let player = own.seats[0].clone();
    review(&player, &own.channel.clone(), own.play(FOOLS_MATE).await).await;

    let study = player.command(&own.channel, "/study", options![game = "chess", r#move = "f3 e5 g4"]).await;
    let advice = taps(&player, &study, &["Ask the computer"]).await;
    says(&advice, "- `2... Qh4#`\n  -# White 0% · Black 100%");
    says(&taps(&player, &advice, &["Try that"]).await, "Black wins by checkmate");
}

#[tokio::test]
async fn advice_on_ones_own_casual_game_counts_as_a_hint_also_through_a_share() {
    for is_shared in [false, true] {
        let world = World::start().await;
        let ([ann], channel) = (world.people(), world.channel());
        let board = ann.command(&channel, "/play", options![game = "cornered", computer = 1, side = "white"]).await;
        let mut study = taps(&ann, &board, &["Study"]).await;
        if is_shared {
            ann.choose(&study, "Share").await;
            study = taps(&ann, &channel.wait_for(saying("shares a position")).await, &["Study"]).await;
        }
        assert_eq!(query(&world, "SELECT assisted FROM games"), ["0"]);
        taps(&ann, &study, &["Ask the computer"]).await;
        assert_eq!(query(&world, "SELECT assisted FROM games"), ["1"]);
    }
}
