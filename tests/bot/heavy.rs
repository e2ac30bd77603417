//! Input that is heavy to work on. How little it delays others is measured by the benchmark.

use crate::moderation::moderator;
use crate::server_games::add;
use crate::stand_in::World;
use crate::table::*;

const RIDERS: &str = include_str!("../games/riders.toml");
/// It has 25,704 legal moves.
const CROWDED: &str = "k10QQQ1Q/4QQ1QQQ3Q1p/2QQ3QQ3Q2Q/Q1Q4QQ2Q1Q2/Q9Q3QQ/Q2Q3Q1QQ3Q1/1QQ1Q4Q1Q2QQ/Q1Q3Q6Q2/1Q6Q6Q/\
                       9Q1QQQ1Q/6QQ1Q1QQQ2/K6QQ4Q2";
const LIMIT: &str = "more than 1000 legal moves";

#[tokio::test]
async fn a_position_with_too_many_legal_moves_is_refused_however_it_comes() {
    let world = World::start().await;
    let (ann, channel) = (moderator(&world), world.channel());
    add(&world, &ann, &channel, RIDERS).await;
    let (at_once, next) = (format!("{CROWDED} w"), format!("{CROWDED} b"));
    for command in ["/study", "/play"] {
        refused(ann.command(&channel, command, options![game = "big", fen = at_once.as_str()]).await, LIMIT);
    }
    for (fen, moves) in [(&at_once, ""), (&next, "a12-b12")] {
        let file = world.upload(format!("[Variant \"big\"]\n[FEN \"{fen}\"]\n\n{moves} *"));
        refused(ann.command(&channel, "/study", options![file = file]).await, LIMIT);
    }
    let one_move_on = options![game = "big", fen = next.as_str(), r#move = "a12-b12"];
    refused(ann.command(&channel, "/study", one_move_on).await, LIMIT);
}

#[tokio::test]
async fn the_search_for_a_puzzle_in_a_melee_ends_and_the_computer_moves_in_one() {
    let world = World::start().await;
    let (ann, channel) = (moderator(&world), world.channel());
    add(&world, &ann, &channel, include_str!("../games/queens.toml")).await;
    let puzzle = ann.command(&channel, "/puzzle", options![game = "queens"]).await;
    assert!(has_board(&puzzle) || puzzle.content.contains("no forced win"), "{puzzle}");
    ann.command(&channel, "/play", options![game = "queens", computer = 3, side = "black"]).await;
    channel.wait_for(saying("**Computer** (White) played")).await;
}
