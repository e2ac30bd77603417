//! Going back to a backup, and the copies of the database that the bot leaves beside it.

use std::path::Path;

use crate::operations::names_in;
use crate::privacy::holds;
use crate::stand_in::World;
use crate::table::*;

fn copies(world: &World) -> Vec<String> {
    names_in(&world.home()).into_iter().filter(|name| name.contains(".bak")).collect()
}

fn remove_log(world: &World) {
    for ending in ["-wal", "-shm"] {
        let _ = std::fs::remove_file(format!("{}{ending}", world.database().display()));
    }
}

async fn back_up(world: &World) {
    assert!(world.run(&["backup", "copy.db"]).await.status.success());
}

#[tokio::test]
async fn games_go_on_from_a_backup_and_no_old_button_reaches_a_new_game() {
    for is_by_hand in [false, true] {
        let world = World::start().await;
        let mut table = Table::start(&world, "chess", options![]).await;
        table.play("f3 e5").await;
        back_up(&world).await;
        let [ann, ben, cy] = world.people();
        let lost = ann.command(&world.channel(), "/play", options![game = "chess", opponent = &ben]).await;
        table.seats[0].command(&table.channel, "/move", options![r#move = "a3"]).await;
        assert!(world.run(&["restore", "copy.db"]).await.stderr.contains("already running"));

        world.terminate().await;
        if is_by_hand {
            remove_log(&world);
            std::fs::copy(world.home().join("copy.db"), world.database()).unwrap();
        } else {
            assert!(world.run(&["restore", "copy.db"]).await.status.success());
        }
        world.start_bot().await;
        cy.command(&world.channel(), "/play", options![game = "khatt", opponent = &ben]).await;
        assert!(ben.click(&lost, "Accept").await.ephemeral);
        assert_eq!(query(&world, "SELECT state FROM games"), ["live", "lobby"]);
        says(table.play("g4 Qh4").await, "checkmate");
    }
}

#[tokio::test]
async fn whoever_was_forgotten_since_the_backup_stays_so() {
    let world = World::start().await;
    let (leaver, rival, channel) = (world.person("Zebediah"), world.person("Rival"), world.channel());
    Table::among(&channel, &[&leaver, &rival], "chess", options![]).await.play("e4 e5").await;
    back_up(&world).await;
    leaver.click(&*leaver.command(&channel, "/forget-me", []).await, "Confirm").await;
    world.terminate().await;

    assert!(world.run(&["restore", "copy.db"]).await.stdout.contains("and stay so: 1."));
    assert!(!holds(&std::fs::read(world.database()).unwrap(), b"Zebediah"));
    world.start_bot().await;
    let history = rival.command(&channel, "/history", []).await;
    assert!(history.content.contains("a former player") && history.content.contains("resignation"), "{history}");
}

#[tokio::test]
async fn a_damaged_database_is_replaced_and_a_bad_backup_changes_nothing() {
    let world = World::start().await;
    let table = Table::start(&world, "chess", options![]).await;
    back_up(&world).await;
    world.terminate().await;
    let [before, backup] = [world.database(), world.home().join("copy.db")].map(|path| std::fs::read(path).unwrap());
    std::fs::write(world.home().join("empty.db"), "").unwrap();
    std::fs::write(world.home().join("half.db"), &backup[..backup.len() / 2]).unwrap();
    for bad in ["missing.db", "empty.db", "half.db", "oddboard.db"] {
        assert_eq!(world.run(&["restore", bad]).await.status.code(), Some(1), "{bad}");
        assert!(std::fs::read(world.database()).unwrap() == before && copies(&world).is_empty(), "{bad}");
    }

    remove_log(&world);
    std::fs::write(world.database(), "not a database".repeat(100)).unwrap();
    assert!(world.run(&["restore", "copy.db"]).await.stdout.contains("is known again"));
    assert_eq!(copies(&world).len(), 1);
    world.start_bot().await;
    assert!(has_board(&*table.seats[0].command(&table.channel, "/board", []).await));
}

#[tokio::test]
async fn the_copy_that_an_upgrade_makes_goes_when_someone_is_forgotten_or_after_a_week() {
    for is_forgotten in [true, false] {
        let world = World::setup().build();
        std::fs::copy(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/1.1.0.db"), world.database()).unwrap();
        // The stand-in knows none of its channels.
        rusqlite::Connection::open(world.database()).unwrap().execute("DELETE FROM games", []).unwrap();
        world.start_bot().await;
        assert_eq!(copies(&world), ["oddboard.db.format-2.bak"]);
        if is_forgotten {
            let (ann, channel) = (world.person("Ann"), world.channel());
            ann.click(&*ann.command(&channel, "/forget-me", []).await, "Confirm").await;
            assert!(copies(&world).is_empty());
        } else {
            world.advance(8 * DAY);
            world.until("the copy to go", || copies(&world).is_empty()).await;
        }
    }
}
