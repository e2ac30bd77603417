//! The exercises of the rule pages.

use crate::picker::tap;
use crate::stand_in::World;
use crate::table::*;

#[tokio::test]
async fn an_exercise_explains_a_wrong_move_and_is_solved_with_the_picker_across_a_restart() {
    let world = World::start().await;
    let (alice, channel) = (world.person("Alice"), world.channel());
    let rules = alice.command(&channel, "/rules", options![game = "triangular"]).await;
    let page = tap(&alice, &rules, "The unicorn").await;
    says(&page, "through an **edge**");

    let exercise = tap(&alice, &page, "Exercise").await;
    says(&exercise, "Bring the unicorn to the star on ");
    let star = exercise.content.split("star on ").nth(1).unwrap().split(' ').next().unwrap().to_owned();
    let mut wrong = tap(&alice, &exercise, "1 · ").await;
    if !wrong.content.contains("Not quite") {
        wrong = tap(&alice, &exercise, "4 · ").await;
    }
    says(&wrong, "the unicorn cannot reach the star");
    let way = wrong.content.split("by way of ").nth(1).unwrap().split('.').next().unwrap().to_owned();

    let halfway = tap(&alice, &wrong, &format!("· {way}")).await;
    says(&halfway, "One more move");
    world.restart().await;
    let solved = tap(&alice, &halfway, &format!("· {star}")).await;
    says(&solved, "That's it");
    says(&solved, "Exercise 6 of");
    says(&tap(&alice, &solved, "Next exercise").await, "Exercise 7 of");
    assert!(channel.messages().is_empty());
}

#[tokio::test]
async fn katarengas_rules_offer_the_strict_game() {
    let world = World::start().await;
    let (alice, channel) = (world.person("Alice"), world.channel());
    let rules = alice.command(&channel, "/rules", options![game = "katarenga"]).await;
    says(&rules, "strict reading");
    says(&tap(&alice, &rules, "Strict").await, "For 2 players");
}

#[tokio::test]
async fn every_kind_of_exercise_gets_a_verdict_through_the_picker() {
    let world = World::start().await;
    for game in ["katarenga", "cornered", "trishogi", "jester", "tri-chess-3"] {
        let (learner, channel) = (world.person("Learner"), world.channel());
        let (mut page, mut tried) = (learner.command(&channel, "/rules", options![game = game]).await.message, 0);
        while page.button("Next").is_some() {
            if page.button("Exercise").is_some() {
                let mut step = tap(&learner, &page, "Exercise").await;
                while !["Not quite", "One more move", "🎉"].iter().any(|words| step.content.contains(words)) {
                    let menu = step.selects.first().map(|menu| menu.options[0].label.as_str());
                    step = tap(&learner, &step, menu.unwrap_or(step.labels()[0])).await;
                }
                assert!(has_board(&step));
                tried += 1;
            }
            page = tap(&learner, &page, "Next").await;
        }
        assert!(tried >= 5, "{game}: {tried}");
    }
}
