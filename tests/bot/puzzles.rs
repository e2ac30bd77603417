//! `/puzzle`.

use oddboard::harness::computer::puzzle::{self, Puzzle};
use oddboard::harness::rules::Variant;

use crate::moderation::moderator;
use crate::picker::tap;
use crate::stand_in::{Channel, Fault, Message, Person, Route, World};
use crate::table::*;

/// The puzzle that a message shows, by its number.
fn shown(variant: &'static Variant, message: &Message) -> Puzzle {
    let number: usize = message.content.split("puzzle ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
    puzzle::get(variant, number - 1).unwrap()
}

/// Types the solution of the puzzle that a message shows, and returns the last reply.
pub async fn solve(person: &Person, channel: &Channel, variant: &'static Variant, mut reply: Message) -> Message {
    let Puzzle { mut session, moves } = shown(variant, &reply);
    for left in (1..=moves).rev() {
        assert!(reply.ephemeral && has_board(&reply));
        says(&reply, &format!("win in {left} move"));
        let mv = puzzle::solve(&session, left).unwrap();
        reply = person.command(channel, "/puzzle", options![r#move = mv.canonical(session.board())]).await.message;
        session.play(mv).unwrap();
        puzzle::defend(&mut session, left - 1);
        if session.to_move().is_none() {
            break;
        }
    }
    says(&reply, "Solved");
    reply
}

#[tokio::test]
async fn a_puzzle_of_every_game_is_solved_by_typing_and_the_streak_grows() {
    let world = World::start().await;
    let (alice, channel) = (world.person("Alice"), world.channel());
    for (variant, streak) in Variant::all().iter().zip(1..) {
        let puzzle = alice.command(&channel, "/puzzle", options![game = variant.id()]).await.message;
        let reply = solve(&alice, &channel, variant, puzzle).await;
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

#[tokio::test]
async fn a_puzzle_rating_chooses_the_next_puzzle_and_ranks_where_one_solves() {
    let world = World::start().await;
    let ([alice, bob], channel, troika) = (world.people(), world.channel(), Variant::by_id("troika").unwrap());
    let next = async |person: &Person, channel: &Channel| {
        person.command(channel, "/puzzle", options![game = "troika"]).await.message
    };
    says(&solve(&alice, &channel, troika, next(&alice, &channel).await).await, "rating 1298? (+98)");
    for _ in 0..3 {
        solve(&alice, &channel, troika, next(&alice, &channel).await).await;
    }
    says(&next(&alice, &channel).await, "win in 2 moves");
    // Bob may meet a puzzle that Alice has made cheaper.
    says(&*bob.click(&next(&bob, &channel).await, "Show me").await, "? (-");
    says(&next(&bob, &channel).await, "win in 1 move");

    // The rating is one's own everywhere, but one is listed only where one has solved.
    let direct = alice.dms();
    let solved = solve(&alice, &direct, troika, next(&alice, &direct).await).await;
    let rating = solved.content.split("rating ").nth(1).unwrap().split(' ').next().unwrap();
    let leaderboard = async |channel: &Channel| bob.command(channel, "/leaderboard", options![view = "puzzles"]).await;
    let board = leaderboard(&channel).await;
    says(&board, "🥇 **Alice**");
    says(&board, &format!("rating {rating} · 4 of 4 at the first try"));
    assert!(!board.content.contains('🥈'), "a medal takes a solution: {board}");
    says(&*leaderboard(&world.new_server().channel()).await, "Nobody is here yet");
    refused(leaderboard(&bob.dms()).await, "only in a server");
    alice.click(&*alice.command(&channel, "/forget-me", []).await, "Confirm").await;
    let board = leaderboard(&channel).await;
    assert!(board.content.contains("**Bob**") && !board.content.contains("Alice"), "{board}");
}

#[tokio::test]
async fn a_daily_puzzle_is_solved_privately_and_its_post_counts_each_solver_once() {
    let world = World::start().await;
    let ([alice, bob, carol], channel, moderator) = (world.people(), world.channel(), moderator(&world));
    let troika = Variant::by_id("troika").unwrap();
    refused(moderator.command(&channel, "/admin puzzle", options![game = "troika"]).await, "Give the `channel`");
    world.fail(Route::PostMessage, 1, Fault::DisconnectAfterEffect);
    moderator.command(&channel, "/admin puzzle", options![channel = &channel, game = "troika"]).await;
    let post = channel.wait_for(saying("Daily puzzle: Troika")).await;
    assert!(has_board(&post) && post.pings_nobody());
    world.restart().await;

    solve(&alice, &channel, troika, alice.click(&post, "Solve").await.message).await;
    channel.wait_for(saying("Solved by **Alice**.")).await;
    refused(alice.click(&post, "Solve").await, "already solved");
    carol.click(&*carol.click(&post, "Solve").await, "Show me").await;
    refused(carol.click(&post, "Solve").await, "seen its solution");

    // A miss is rated once, even if he takes the puzzle up afresh, and he is then still counted.
    let Puzzle { session, moves } = shown(troika, &*bob.click(&post, "Solve").await);
    let wrong = session.legal().iter().find(|&&mv| !puzzle::wins(&session, mv, moves)).unwrap();
    says(&*bob.command(&channel, "/puzzle", options![r#move = wrong.canonical(session.board())]).await, "? (-");
    bob.command(&channel, "/puzzle", options![game = "chess"]).await;
    says(&solve(&bob, &channel, troika, bob.click(&post, "Solve").await.message).await, "? · streak 0");
    let counted = channel.wait_for(saying("Solved by **Alice** and **Bob**.")).await;
    assert!(counted.id == post.id && has_board(&counted) && channel.messages().len() == 1);
    let board = bob.click(&counted, "Leaderboard").await;
    assert!(board.content.contains("🥇 **Alice**") && !board.content.contains('🥈'), "{board}");
    world.advance(DAY);
    let next = channel.wait_after(post.id, saying("Daily puzzle")).await;
    says(&solve(&alice, &channel, troika, alice.click(&next, "Solve").await.message).await, "2 days in a row");
    channel.wait_for(saying("Solved by **Alice** (🔥 2 days).")).await;
    let abroad = bob.command(&world.new_server().channel(), "/help", []).await;
    refused(bob.forge(&abroad, r#"1{"solve":1}"#, &[]).await, "is closed");
}

#[tokio::test]
async fn one_puzzle_comes_each_day_and_none_for_the_days_that_were_missed() {
    let world = World::start().await;
    let (channel, moderator) = (world.channel(), moderator(&world));
    moderator.command(&channel, "/admin puzzle", options![channel = &channel]).await;
    let mut posts = vec![channel.wait_for(has_board).await];
    for days in [1, 40] {
        all_told(&world).await;
        world.kill();
        world.advance(days * DAY);
        world.start_bot().await;
        posts.push(channel.wait_after(posts[posts.len() - 1].id, has_board).await);
    }
    assert_ne!(posts[0].content.lines().next(), posts[1].content.lines().next());
    refused(moderator.click(&posts[0], "Solve").await, "is closed");
    says(&*moderator.command(&channel, "/admin show", []).await, "from each game in turn");
    refused(moderator.command(&channel, "/admin puzzle", []).await, "stopped the daily puzzle");
    world.advance(2 * DAY);
    world.settle().await;
    assert_eq!(channel.messages().len(), 3);
}
