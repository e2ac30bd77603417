//! The computer's reviews.

use crate::stand_in::{Channel, Message, Person, World};
use crate::study::taps;
use crate::table::*;

/// Presses Review, and waits until the message that shows the progress holds the result.
pub async fn review(person: &Person, channel: &Channel, from: &Message) -> Message {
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
    says(&point, "It allows `2... Qh4#`.\nBetter was `2. ");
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
