//! From a challenge to the leaderboard.

use oddboard::harness::computer::{self, Effort, Level};
use oddboard::harness::notation::pgn;
use oddboard::harness::rules::Variant;

use crate::stand_in::{Person, World};
use crate::table::*;

#[tokio::test]
async fn two_people_play_to_the_end_and_the_winner_tops_the_leaderboard() {
    let world = World::start().await;
    let ([alice, bob], channel) = (world.people(), world.channel());

    let challenge = alice.command(&channel, "/play", options![game = "chess", opponent = &bob, side = "white"]).await;
    assert!(challenge.pings_only(&bob));
    says(&challenge, "rated · 3 days a move");
    let board = bob.click(&challenge, "Accept").await;
    assert!(board.pings_only(&alice) && has_board(&board));
    assert_eq!(board.labels(), ["Move", "Rules", "Study", "Menu"]);

    for (mover, next, typed, shown) in
        [(&alice, &bob, "f2 to f3", "f3"), (&bob, &alice, "E5", "e5"), (&alice, &bob, "g4", "g4")]
    {
        let before = channel.messages().len();
        let board = mover.command(&channel, "/move", options![r#move = typed]).await;
        assert!(board.pings_only(next) && has_board(&board) && !board.deferred);
        says(&board, &format!("played `{shown}`"));
        assert_eq!(channel.messages().len(), before + 1);
    }
    let end = bob.command(&channel, "/move", options![r#move = "queen h4"]).await;
    says(&end, "**Bob** (Black) wins by checkmate");
    says(&end, "1st: **Bob** (Black) · rating 1598? (+98)");

    let leaderboard = alice.command(&channel, "/leaderboard", options![game = "chess"]).await;
    says(
        &leaderboard,
        "🥇 **Bob** · **1020** · rating 1598? · 1 W 0 D 0 L\n🥈 **Alice** · **823** · rating 1402? · 0 W 0 D 1 L ◀",
    );
    assert!(leaderboard.pings_nobody());
}

#[tokio::test]
async fn every_game_is_played_to_its_end_and_exported_whole() {
    let world = World::start().await;
    for variant in Variant::all() {
        // The shortest of a few games between a stronger and a weaker player keeps this quick.
        let mut table = Table::start(&world, variant.id(), options![]).await;
        let game = |seed: u64| {
            let mut session = table.session.clone();
            while let Some(seat) = session.to_move() {
                let level = Level::new(if seat.index() == 0 { 3 } else { 1 }).unwrap();
                session
                    .play(
                        computer::choose(&session, Effort::Level(level), seed + session.plies().len() as u64).unwrap(),
                    )
                    .unwrap();
            }
            session
        };
        let shortest = (0..3).map(|seed| game(seed * 1000)).min_by_key(|session| session.plies().len()).unwrap();
        for text in shortest.record() {
            table.play(&text).await;
            assert!(has_board(&table.board));
            assert!(table.session.outcome().is_some() || table.board.pings_only(table.mover()), "{}", table.board);
        }
        assert_eq!(table.board.labels(), ["Rematch", "Review", "Study"], "{}", table.board);
        let file = table.seats[0].command(&table.channel, "/export", []).await;
        let exported = pgn::read(&file.attachments[0].bytes).unwrap().session;
        assert_eq!((exported.record(), exported.outcome()), (shortest.record(), shortest.outcome()));
    }
}

#[tokio::test]
async fn a_lobby_for_three_fills_and_the_turn_goes_round() {
    let world = World::start().await;
    let ([alice, bob, carol, dave], channel) = (world.people(), world.channel());
    let lobby = alice.command(&channel, "/play", options![game = "jester"]).await;
    assert!(lobby.pings_nobody());
    refused(alice.click(&lobby, "Join").await, "already in");
    refused(alice.command(&channel, "/move", options![r#move = "i4"]).await, "hasn't started");

    let filling = dave.click(&lobby, "Join").await;
    assert!(filling.updated);
    says(&filling, "1 seat open");
    says(&*dave.click(&lobby, "Cancel").await, "2 seats open");
    bob.click(&lobby, "Join").await;
    let board = carol.click(&lobby, "Join").await;
    refused(dave.click(&lobby, "Join").await, "closed");

    let mut table = Table::at(&channel, &[&alice, &bob, &carol], board.message).await;
    for next in [1, 2, 0] {
        table.play_any(1).await;
        assert!(table.board.pings_only(&table.seats[next]));
    }
}

#[tokio::test]
async fn what_is_not_a_legal_move_is_refused_privately_and_changes_nothing() {
    let world = World::start().await;
    let table = Table::start(&world, "triangular", options![]).await;
    let ([white, black], stranger) = (table.people(), world.person("Stranger"));
    for (person, typed, why) in [
        (&black, "g52-e43", "isn't your turn"),
        (&stranger, "b35-d44", "not playing"),
        (&white, "hello @everyone", "not a move"),
        (&white, "b3 c3", "b-3-5 or b-3-6"),
        (&white, "a14-c12", "cannot go"),
        (&white, &"x".repeat(5000), "too long"),
    ] {
        refused(person.command(&table.channel, "/move", options![r#move = typed]).await, why);
    }
    refused(white.command(&world.channel(), "/move", options![r#move = "d44"]).await, "no game in this channel");
    assert_eq!(table.channel.last().id, table.board.id);
    assert!(table.record().await.is_empty());
}

#[tokio::test]
async fn an_ambiguous_move_asks_with_buttons() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![]).await;
    table.play("b3 d5 e3 d4 a3 c5 h3 c4").await;
    let question = table.mover().command(&table.channel, "/move", options![r#move = "Bxc4"]).await;
    assert!(question.ephemeral);
    assert_eq!(question.labels().len(), 2);
    table.mover().click(&question, &label(&question, "Bishop")).await;
    says(&table.channel.wait_after(question.id, has_board).await, "`Bxc4`");
}

#[tokio::test]
async fn autocomplete_always_offers_something_useful() {
    let world = World::start().await;
    let table = Table::start(&world, "jester", options![]).await;
    let offered = async |seat: usize, channel, typed: &str| {
        table.seats[seat].autocomplete(channel, "/move", options![r#move = typed]).await
    };

    assert_eq!(offered(0, &table.channel, "").await.len(), 25);
    let knights = offered(0, &table.channel, "kni").await;
    assert!(!knights.is_empty() && knights.iter().all(|choice| choice.label.contains("Knight")));
    assert_eq!(offered(0, &table.channel, "i2 i4").await[0].value, "i2-i4");
    assert!(offered(0, &table.channel, "j9").await[0].label.contains("no cell j9"));
    assert!(offered(1, &table.channel, "").await[0].label.contains("isn't your turn"));
    let empty = world.channel();
    assert!(offered(0, &empty, &"é".repeat(300)).await[0].label.contains("no game"));
}

#[tokio::test]
async fn a_challenge_that_cannot_be_is_refused_with_the_reason() {
    let world = World::start().await;
    let ([alice, bob, carol], channel, bot) = (world.people(), world.channel(), world.other_bot());
    for (options, why) in [
        (options![game = "chess", opponent = &alice], "yourself"),
        (options![game = "chess", opponent = &bot], "bots don't play"),
        (options![game = "jester", opponent = &bob, third = &bob], "same person twice"),
        (options![game = "chess", opponent = &bob, third = &carol], "for two players"),
        (options![game = "chess", opponent = &bob, computer = 3], "none is left"),
        (options![game = "chess", side = "red"], "white, black"),
        (options![game = "chess", clock = "30d"], "from 1 minute to 14 days"),
        (options![game = "chess", touch = true], "Katarenga only"),
        (options![game = "chess", layout = LAYOUT], "has no layout"),
        (options![game = "cornered", layout = LAYOUT], "4 rows of 4"),
        (options![game = "chess", computer = 1, rated = true], "can't be rated"),
    ] {
        refused(alice.command(&channel, "/play", options).await, why);
    }
    assert!(channel.messages().is_empty());
}

#[tokio::test]
async fn a_declined_or_cancelled_lobby_frees_the_channel() {
    let world = World::start().await;
    let ([alice, bob, carol], channel) = (world.people(), world.channel());
    for (person, button, words) in [(&bob, "Decline", "**Bob** declined"), (&alice, "Cancel", "called off")] {
        let challenge = alice.command(&channel, "/play", options![game = "khatt", opponent = &bob]).await;
        refused(carol.click(&challenge, "Accept").await, "for someone else");
        refused(carol.click(&challenge, button).await, "for someone else");
        let closed = person.click(&challenge, button).await;
        says(&closed, words);
        assert!(closed.buttons.is_empty());
    }
    assert!(channel.threads().is_empty());
}

#[tokio::test]
async fn a_busy_channel_gets_a_thread_and_games_lists_the_urgent_first() {
    let world = World::start().await;
    let ([alice, bob], channel) = (world.people(), world.channel());
    Table::among(&channel, &[&alice, &bob], "chess", options![side = "black"]).await;

    let pointer =
        alice.command(&channel, "/play", options![game = "khatt", opponent = &bob, side = "white", clock = "1h"]).await;
    let thread = channel.wait_for_threads(1).await.remove(0);
    says(&pointer, &thread.id.to_string());
    bob.click(&thread.wait_for(saying("challenges")).await, "Accept").await;
    assert!(thread.is_public_thread() && thread.has_member(&alice) && thread.has_member(&bob));

    // From a thread, the next one opens beside it.
    alice.command(&thread, "/play", options![game = "troika", computer = 1, side = "white"]).await;
    channel.wait_for_threads(2).await[1].wait_for(has_board).await;

    let list = alice.command(&channel, "/games", []).await;
    let titles: Vec<&str> = list.content.lines().skip(1).map(|line| line.split(' ').nth(1).unwrap()).collect();
    assert_eq!(titles, ["Khatt", "Troika", "Chess"]);
    says(&list, &format!("/{}/{}", world.server().id, thread.id));
}

#[tokio::test]
async fn games_that_start_at_once_get_one_thread_each() {
    let world = World::start().await;
    let (people, channel) = (world.people::<8>(), world.channel());
    let play = |person: Person| person.command(&channel, "/play", options![game = "chess", thread = true]);
    for pointer in people.map(play) {
        says(&*pointer.await, "is in https://");
    }
    all_told(&world).await;
    world.settle().await;
    assert_eq!(channel.threads().len(), 8);
}

#[tokio::test]
async fn where_no_thread_can_be_made_a_second_game_is_refused() {
    let world = World::start().await;
    let alice = world.person("Alice");
    for (channel, why) in [(world.server().voice_chat(), "chat has no threads"), (alice.dms(), "no threads")] {
        assert!(has_board(&*alice.command(&channel, "/play", options![game = "chess", computer = 1]).await));
        refused(alice.command(&channel, "/play", options![game = "chess", computer = 1]).await, why);
    }
}

#[tokio::test]
async fn a_long_history_comes_in_pages_and_a_replay_as_a_gif() {
    let world = World::start().await;
    let mut table = Table::start(&world, "khatt", options![]).await;
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..44 {
        table.play(&rng.choice(table.session.legal()).unwrap().canonical(table.session.board())).await;
    }
    let first = table.seats[0].command(&table.channel, "/history", []).await;
    says(&first, "page 1 of 2");
    says(&first, " AM");
    says(&*table.seats[0].click(&first, "Next").await, "22\\. ");

    let replay = table.seats[0].command(&table.channel, "/replay", []).await;
    assert!(!replay.ephemeral && replay.attachments[0].bytes.starts_with(b"GIF89a"));
}

#[tokio::test]
async fn superseded_boards_lose_their_buttons_and_link_to_the_current_one() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![]).await;
    let old = table.board.clone();
    table.play("f3").await;
    table.channel.wait_for(|message| message.id == old.id && message.buttons.is_empty()).await;

    refused(table.seats[0].click(&old, "Move").await, &format!("/{}/{}", table.channel.id, table.board.id));
    table.play("e5 g4 Qh4").await;
    refused(table.seats[0].click(&old, "Move").await, "game is over");
}

#[tokio::test]
async fn a_rematch_rotates_the_seats_and_keeps_the_score() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![]).await;
    let [white, black] = table.people();
    let end = table.play(FOOLS_MATE).await.clone();
    assert!(white.click(&end, "Rematch").await.pings_only(&black));
    // Pressing it too is as good as accepting.
    let board = black.click(&end, "Rematch").await;
    assert!(board.pings_only(&black));
    refused(white.click(&end, "Rematch").await, "already under way");

    let mut table = Table::at(&table.channel, &[&white, &black], board.message).await;
    says(table.play(FOOLS_MATE).await, &format!("Series: **{}** 1 · **{}** 1", black.name, white.name));
}

#[tokio::test]
async fn a_series_of_cornered_is_a_match_to_fifteen() {
    let world = World::start().await;
    let mut table = Table::start(&world, "cornered", options![]).await;
    let ([first, second], mut points) = (table.people(), [0, 0]);
    loop {
        while table.session.outcome().is_none() {
            table.play_any(1).await;
        }
        let winner = &table.seats[table.session.outcome().unwrap().winner().unwrap().index()];
        let score = &mut points[usize::from(winner.id == second.id)];
        *score += table.session.plies().len();
        says(&table.board, &format!("**{}** {score}", winner.name));
        if *score >= 15 {
            return says(&table.board, &format!("**{}** wins the match", winner.name));
        }
        says(&table.board, "Match to 15");
        let challenge = first.click(&table.board, "Rematch").await;
        let board = second.click(&challenge, "Accept").await;
        table = Table::at(&table.channel, &[&first, &second], board.message).await;
    }
}
