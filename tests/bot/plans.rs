//! Conditional moves.

use crate::stand_in::{Channel, Message, Person, World};
use crate::study::taps;
use crate::table::*;

/// Tries a line from the game's present position, and keeps it.
pub async fn keep(person: &Person, channel: &Channel, id: i64, moves: &str) -> Message {
    let study = person.command(channel, "/study", options![id = id, r#move = moves]).await;
    taps(person, &study, &["Keep as plan"]).await
}

#[tokio::test]
async fn a_plan_is_listed_in_secret_and_played_with_the_move_that_it_answers_across_a_restart() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![]).await;
    table.play("e4").await;
    let ([white, black], posted) = (table.people(), table.board.id);
    for line in ["c5 c3", "e5 Nf3 Nc6 Bb5", "e5 Nf3 d6 d4"] {
        keep(&white, &table.channel, table.id, line).await;
    }
    let list = taps(&white, &table.board, &["Menu", "Plans", "Delete 3"]).await;
    assert!(list.content.ends_with("**1** · `1... c5` `2. c3`\n**2** · `1... e5` `2. Nf3` `Nc6` `3. Bb5`"), "{list}");
    says(&taps(&black, &table.board, &["Menu", "Plans"]).await, "You have none");
    let [eve] = world.people();
    refused(eve.forge(&list, &list.buttons[0].custom_id, &[]).await, "not playing");
    assert!(table.channel.messages().iter().all(|message| message.id <= posted));

    world.restart().await;
    let board = black.command(&table.channel, "/move", options![r#move = "e5"]).await;
    assert!(board.content.contains("`e5`") && board.content.contains("as planned, played `Nf3`"), "{board}");
    assert!(board.pings_only(&black));
    black.command(&table.channel, "/move", options![r#move = "d6"]).await;
    assert_eq!(table.record().await.len(), 4);
    says(&taps(&white, &table.board, &["Menu", "Plans"]).await, "You have none");
}

#[tokio::test]
async fn plans_answer_plans_and_both_players_hear_of_the_end() {
    let world = World::start().await;
    let table = Table::start(&world, "chess", options![clock = "1h"]).await;
    let [white, black] = table.people();
    keep(&white, &table.channel, table.id, "f3 e5 g4").await;
    keep(&black, &table.channel, table.id, FOOLS_MATE).await;
    let board = white.command(&table.channel, "/move", options![r#move = "f3"]).await;
    assert!(board.content.contains("wins by checkmate") && board.pings(&white) && board.pings(&black), "{board}");
}

#[tokio::test]
async fn a_fast_game_has_no_plans_and_a_stale_line_is_not_kept() {
    let world = World::start().await;
    for (clock, has_plans) in [("5+3", false), ("3d", true)] {
        let mut table = Table::start(&world, "chess", options![clock = clock]).await;
        let [_, black] = table.people();
        let study = black.command(&table.channel, "/study", options![id = table.id, r#move = "e4 e5"]).await;
        assert_eq!(study.button("Keep as plan").is_some(), has_plans);
        table.play("d4").await;
        let keep = crate::study::flip_as(&study, "keep_plan");
        refused(black.forge(&study, &keep, &[]).await, "may have moved on");
    }
}

#[tokio::test]
async fn a_plan_is_among_its_owners_data_alone_and_is_forgotten_with_them() {
    let world = World::start().await;
    let table = Table::start(&world, "chess", options![]).await;
    let [white, black] = table.people();
    keep(&black, &table.channel, table.id, "e4 h5").await;
    for (person, has_it) in [(&white, false), (&black, true)] {
        let data = person.command(&table.channel, "/my-data", []).await;
        assert_eq!(String::from_utf8_lossy(&data.attachments[0].bytes).contains("h7-h5"), has_it);
    }
    let question = black.command(&table.channel, "/forget-me", []).await;
    says(&black.click(&question, "Confirm").await.message, "Done");
    assert_eq!(query(&world, "SELECT DISTINCT plan FROM seats"), ["[]"]);
}
