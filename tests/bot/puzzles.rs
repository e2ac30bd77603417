//! `/puzzle`.

use oddboard::harness::computer::puzzle::{self, Puzzle};
use oddboard::harness::rules::Variant;

use crate::picker::tap;
use crate::stand_in::{Message, World};
use crate::table::*;

/// The puzzle that a message shows, by its number.
fn shown(variant: &'static Variant, message: &Message) -> Puzzle {
    let number: usize = message.content.split("puzzle ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
    puzzle::get(variant, number - 1).unwrap()
}

#[tokio::test]
async fn a_puzzle_of_every_game_is_solved_by_typing_and_the_streak_grows() {
    let world = World::start().await;
    let (alice, channel) = (world.person("Alice"), world.channel());
    for (variant, streak) in Variant::all().iter().zip(1..) {
        let mut reply = alice.command(&channel, "/puzzle", options![game = variant.id()]).await;
        let Puzzle { mut session, moves } = shown(variant, &reply);
        for left in (1..=moves).rev() {
            assert!(reply.ephemeral && has_board(&reply));
            says(&reply, &format!("win in {left} move"));
            let mv = puzzle::solve(&session, left).unwrap();
            reply = alice.command(&channel, "/puzzle", options![r#move = mv.canonical(session.board())]).await;
            session.play(mv).unwrap();
            let Some(defence) = session.to_move().and_then(|_| puzzle::defend(&session, left - 1)) else { break };
            session.play(defence).unwrap();
        }
        says(&reply, "Solved");
        says(&reply, &format!("streak {streak} "));
    }
    assert!(channel.messages().is_empty());
}

#[tokio::test]
async fn the_picker_survives_a_restart_a_miss_ends_the_streak_and_show_me_shows() {
    let world = World::start().await;
    let (alice, channel, variant) = (world.person("Alice"), world.channel(), Variant::by_id("tri-chess-3").unwrap());
    let mut message = alice.command(&channel, "/puzzle", options![game = variant.id()]).await.message;
    world.restart().await;
    for should_win in [true, false] {
        let Puzzle { session, moves } = shown(variant, &message);
        let plain = session.legal().iter().filter(|mv| mv.promotion.is_none() || should_win);
        let mv = *plain.clone().find(|&&mv| puzzle::wins(&session, mv, moves) == should_win).unwrap();
        let (board, stale) = (session.board(), message.clone());
        message = tap(&alice, &message, "Move").await;
        if message.content.contains("Choose a piece") {
            message = tap(&alice, &message, &format!(" {}", board.label(mv.from))).await;
        }
        if !message.content.contains("become") {
            message = tap(&alice, &message, &format!("· {}", board.label(mv.to))).await;
        }
        if let Some(kind) = mv.promotion {
            message = tap(&alice, &message, &variant.piece_name(kind)[1..]).await;
        }
        says(&message, if should_win { "streak 1 (best 1)\n🎉 Solved" } else { "streak 0 (best 1)\nThat doesn't win" });
        assert!(should_win || message.content.contains("is answered by `"), "{}", message.content);
        refused(alice.click(&stale, "Show me").await, "has moved on");
        message = tap(&alice, &message, if should_win { "Next puzzle" } else { "Show me" }).await;
    }
    says(&message, "The win: `");
}

#[tokio::test]
async fn a_bare_puzzle_is_from_a_game_that_one_plays_and_grows_with_ones_rating() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![]).await;
    table.play(FOOLS_MATE).await;
    for (player, task) in table.seats.iter().zip(["win in 1 move", "win in 2 moves"]) {
        let puzzle = player.command(&table.channel, "/puzzle", []).await;
        says(&puzzle, "**Chess** · puzzle");
        says(&puzzle, task);
        assert_eq!(puzzle.labels(), ["Move", "Show me"]);
    }
}
