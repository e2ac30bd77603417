//! What a study keeps of a file, and how many studies are kept.

use crate::moderation::moderator;
use crate::server_games::add;
use crate::stand_in::{Channel, Message, Person, World};
use crate::study::{pgn_of, taps};
use crate::table::*;

async fn upload(world: &World, person: &Person, channel: &Channel, file: &str) -> Message {
    person.command(channel, "/study", options![file = world.upload(file)]).await.message
}

#[tokio::test]
async fn side_lines_keep_their_comments_and_each_can_be_entered() {
    let world = World::start().await;
    let ([ann], channel) = (world.people(), world.channel());
    let game = "1. e4 e5 ({Or the sharp way:} 1... c5 $1 {Fights for d4.} 2. Nf3) 2. Nf3 *";
    let side_line = taps(&ann, &upload(&world, &ann, &channel, game).await, &["Next", "↳ c5"]).await;
    says(&side_line, r"> Or the sharp way\: `c5!` Fights for d4.");
    assert!(pgn_of(&taps(&ann, &side_line, &["FEN and PGN"]).await).ends_with(game));

    let null_move = upload(&world, &ann, &channel, "1. d4 d5 2. c4 (2. -- c5 3. dxc5) 2... e6 *").await;
    says(&taps(&ann, &null_move, &["Next", "Next", "↳ ", "Last"]).await, "dxc5");
    let seven =
        upload(&world, &ann, &channel, "1. e4 (1. d4) (1. c4) (1. Nf3) (1. g3) (1. b3) (1. f4) (1. Nc3) *").await;
    let list = taps(&ann, &seven, &["All 7 side lines"]).await;
    says(&crate::picker::tap(&ann, &list, "↳ Nc3").await, "Side line: `1. Nc3`");

    let cut = upload(&world, &ann, &channel, "1. e4 e5 2. Nf3 (2. Bc4 Nf6 3. Qe3 Nc6) 2... Nc6 *").await;
    assert!(cut.content.contains("A side line ends early") && cut.content.contains("Qe3"), "{cut}");
}

#[tokio::test]
async fn a_variant_tag_may_name_an_example_or_the_servers_own_game() {
    let world = World::start().await;
    let (ann, channel) = (moderator(&world), world.channel());
    says(
        &upload(&world, &ann, &channel, "[Variant \"Crazyhouse\"]\n\n1. e4 d5 2. exd5 Qxd5 3. P@e4 *").await,
        "5 moves",
    );
    add(&world, &ann, &channel, "title = 'Long Knights'\ninherits = 'chess'\npieces.N.moves = 'C'").await;
    let game = "[Variant \"Long Knights\"]\n\n1. b1-c4 *";
    assert!(has_board(&upload(&world, &ann, &channel, game).await));
    says(&upload(&world, &ann, &world.new_server().channel(), game).await, "Long Knights");
}

#[tokio::test]
async fn several_typed_moves_are_read_in_the_typists_letters() {
    let world = World::start().await;
    let ([ann], channel) = (world.people(), world.channel());
    ann.set_locale("fr");
    let typed = options![game = "chess", r#move = "e4 e5 Re2 Cf6 Re1"];
    says(&*ann.command(&channel, "/study", typed).await, "`2. Re2` `Cf6` `3. Re1`");
}

#[tokio::test]
async fn at_the_limit_nothing_is_deleted_unasked_and_all_can_be_downloaded() {
    let world = World::start().await;
    let ([ann], channel) = (world.people(), world.channel());
    let first = upload(&world, &ann, &channel, "1. e4 (1. d4) *").await;
    let comment = "x".repeat(24_000);
    let copies = format!(
        "WITH RECURSIVE n(i) AS (SELECT 100 UNION ALL SELECT i + 1 FROM n WHERE i < 598)
         INSERT INTO studies SELECT i, kind, player_id, server_id, NULL, NULL, tree, node, facing, -i FROM n, studies WHERE kind = 'board';
         INSERT INTO study_texts SELECT id, x'', '{{{comment}}} *', '{{}}' FROM studies WHERE id >= 100"
    );
    rusqlite::Connection::open(world.database()).unwrap().execute_batch(&copies).unwrap();

    let full = ann.command(&channel, "/study", options![game = "khatt"]).await;
    says(&full, "I delete none without your word");
    assert_eq!(query(&world, "SELECT count(*) FROM studies WHERE kind = 'board'"), ["500"]);
    let part = ann.click(&full, "Download my data").await;
    says(&part, "fills 2 files");
    let rest = channel.wait_for_private(saying("This is number 2")).await;
    let studies = |message: &Message| {
        let data: serde_json::Value = serde_json::from_slice(&message.attachments[0].bytes).unwrap();
        data["studies"].as_array().unwrap().len()
    };
    assert_eq!(studies(&part) + studies(&rest), 501);

    for deleted in [50, 0] {
        says(&*ann.click(&full, "Delete the oldest 50").await, &format!("deleted: {deleted}."));
    }
    assert!(has_board(&*ann.command(&channel, "/study", options![game = "khatt"]).await));
    says(&taps(&ann, &first, &["↳ d4"]).await, "Side line");
}
