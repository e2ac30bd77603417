//! A channel that is not filled with boards which all call for a move.

use crate::stand_in::{Channel, Message, World};
use crate::table::*;

async fn once_superseded(channel: &Channel, board: &Message) -> Message {
    channel.wait_for(|message| message.id == board.id && message.buttons.is_empty()).await
}

#[tokio::test]
async fn a_superseded_board_stops_calling_and_keeps_its_picture_only_in_a_thread() {
    let world = World::start().await;
    let [alice, bob] = world.people();
    for (channel, keeps_picture) in [(world.channel(), false), (world.channel().thread(), true)] {
        let mut table = Table::among(&channel, &[&alice, &bob], "chess", options![clock = "5+3"]).await;
        let board = table.play("e4").await.clone();
        table.play("e5").await;
        let old = once_superseded(&channel, &board).await;
        says(&old, "played `e4`");
        assert!(!old.content.contains("your move") && !old.content.contains("5:00"), "{}", old.content);
        assert_eq!((has_board(&old), old.content.lines().count()), (keeps_picture, 1 + usize::from(keeps_picture)));
    }
}

#[tokio::test]
async fn the_board_is_private_for_whoever_is_not_on_move_and_takes_no_buttons_away() {
    let world = World::start().await;
    let table = Table::start(&world, "chess", options![]).await;
    let ([_, black], bystander) = (table.people(), world.person("Bystander"));
    let show = async |person: &crate::stand_in::Person| person.command(&table.channel, "/board", []).await;
    let (own, watched) = (show(&black).await, show(&bystander).await);
    bystander.command(&table.channel, "/settings", options![theme = "colour-blind"]).await;
    let themed = show(&bystander).await;
    assert!(own.ephemeral && watched.ephemeral);
    let [own, watched, themed] = [own, watched, themed].map(|reply| reply.attachments[0].bytes.clone());
    assert!(watched == table.board.attachments[0].bytes && own != watched && themed != watched);
    // Old boards are tidied in order, so when a later one has been, this one would have been too.
    let mut later = Table::start(&world, "chess", options![]).await;
    let old = later.board.id;
    later.play("e4").await;
    later.channel.wait_for(|message| message.id == old && message.buttons.is_empty()).await;
    assert!(table.channel.last().id == table.board.id && table.channel.last().button("Move").is_some());
}

#[tokio::test]
async fn a_fresh_thread_is_not_offered_for_reopening() {
    let world = World::start().await;
    let ([alice, bob], channel) = (world.people(), world.channel());
    Table::among(&channel.thread(), &[&alice, &bob], "chess", options![]).await;
    assert!(alice.command(&channel, "/games", []).await.buttons.is_empty());
    world.advance(DAY);
    label(&*alice.command(&channel, "/games", []).await, "Reopen");
}
