//! The computer's reviews and advice, and when it keeps silent.

use crate::stand_in::{Channel, Message, Person, World};
use crate::study::taps;
use crate::table::*;

const SILENCE: &str = "still going on";

/// Presses Review, and waits until the message that shows the progress holds the result.
async fn review(person: &Person, channel: &Channel, from: &Message) -> Message {
    let first = person.click(from, "Review").await;
    channel.wait_for_edit(first.id, saying("accuracy")).await
}

#[tokio::test]
async fn a_finished_game_is_reviewed_once_and_its_turning_point_is_tried_again() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![]).await;
    table.play(FOOLS_MATE).await;
    let [white, black] = table.people();
    let (summary, other) =
        tokio::join!(review(&white, &table.channel, &table.board), review(&black, &table.channel, &table.board));
    assert!(summary.ephemeral && has_board(&summary) && summary.content == other.content);
    says(&summary, "`2. g4` is a blunder: White's chances fall from");
    assert_eq!(query(&world, "SELECT game_id FROM reviews"), [table.id.to_string()]);

    world.restart().await;
    let number = summary.content.lines().find(|line| line.contains("g4")).unwrap().chars().next().unwrap();
    let point = taps(&white, &summary, &[&format!("Show {number}")]).await;
    says(&point, "It allows `2... Qh4#`\nBetter, as the arrow shows: `2. ");
    says(&taps(&white, &point, &["Try again", "Pawn g2", "g4"]).await, "is the move that was played");
    let bad = taps(&white, &point, &["Try again", "Knight b1", "c3"]).await;
    assert!(!bad.content.contains("Qh4#") && bad.content.contains("`2. Nc3` is"), "{bad}");
    assert_eq!(taps(&white, &bad, &["Review"]).await.content, summary.content);
}

#[tokio::test]
async fn an_uploaded_game_of_three_is_reviewed() {
    let world = World::start().await;
    let ([ann], channel) = (world.people(), world.channel());
    let file = world.upload("[Variant \"jester\"]\n\n1. i2-l3 f7-i6 o5-n5 *");
    let summary = review(&ann, &channel, &ann.command(&channel, "/study", options![file = file]).await.message).await;
    assert_eq!(summary.content.matches("% accuracy").count(), 3);
    assert!(summary.attachments[0].alt.contains("Yellow, Red, Blue"));
}

#[tokio::test]
async fn the_computer_says_nothing_of_a_live_rated_game_by_its_id_its_fen_or_its_pgn() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![]).await;
    table.play("f3 e5 g4").await;
    let ([eve], elsewhere) = (world.people(), world.channel());
    let file = eve.command(&table.channel, "/export", []).await.message.attachments.remove(0).bytes;
    let fen = table.session.fen();
    for (person, channel) in [(&eve, &elsewhere), (&table.seats[1], &table.seats[1].dms())] {
        let study = person.command(channel, "/study", options![fen = fen.as_str()]).await;
        refused(person.click(&study, "Ask the computer").await, SILENCE);
        let further = person.command(channel, "/study", options![r#move = "d5"]).await;
        refused(person.click(&further, "Ask the computer").await, SILENCE);
        refused(person.choose(&taps(person, &further, &["Play from here"]).await, "Level 8").await, SILENCE);
        let against_computer = options![game = "chess", fen = fen.as_str(), computer = 8];
        refused(person.command(channel, "/play", against_computer).await, SILENCE);
        let study = person.command(channel, "/study", options![file = world.upload(file.clone())]).await;
        refused(person.click(&study, "Review").await, SILENCE);
    }
    let by_id = taps(&eve, &table.board, &["Study", "First"]).await;
    assert!(by_id.button("Ask the computer").is_none() && by_id.button("Review").is_none());
    for act in ["analyse", "review", "turning_point"] {
        refused(eve.forge(&by_id, &by_id.button("Flip").unwrap().custom_id.replace("flip", act), &[]).await, SILENCE);
    }
    let friends = world.people::<2>();
    let copy = Table::among(&world.channel(), &[&friends[0], &friends[1]], "chess", options![fen = fen.as_str()]).await;
    refused(copy.mover().command(&copy.channel, "/hint", []).await, SILENCE);

    table.resign(0).await;
    let study = eve.command(&elsewhere, "/study", options![fen = fen.as_str()]).await;
    let advice = taps(&eve, &study, &["Ask the computer"]).await;
    says(&advice, "- `2... Qh4#`\n  -# White 0% · Black 100%");
    says(&taps(&eve, &advice, &["Try that"]).await, "Black wins by checkmate");
}

#[tokio::test]
async fn asking_about_ones_own_casual_game_counts_as_a_hint() {
    let world = World::start().await;
    let ([ann], channel) = (world.people(), world.channel());
    let board = ann.command(&channel, "/play", options![game = "cornered", computer = 1, side = "white"]).await;
    taps(&ann, &board, &["Study", "Ask the computer"]).await;
    assert_eq!(query(&world, "SELECT assisted FROM games"), ["1"]);
}
