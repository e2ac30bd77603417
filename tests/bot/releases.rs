//! Whatever a release stored opens whole in every later one.
//!
//! Each release adds its database to `tests/fixtures`, with a listing of what it holds. Neither is edited after that.
//! `cargo test write_this_releases_fixture -- --ignored` writes them.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use oddboard::harness::computer::{self, Effort, Level};
use oddboard::harness::host::{self, Caller, Host, Target, Time};
use oddboard::harness::rules::Variant;
use oddboard::harness::store::{DutyId, Game, GameId, Ranking, State, Store, TournamentId};

use crate::moderation::moderator;
use crate::stand_in::{Fault, Route, World};
use crate::table::*;

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")
}

/// Every game, and a listing of all that the database holds, as the present code reads it.
async fn contents(database: &Path) -> (Vec<Game>, String) {
    let read = |db: oddboard::harness::store::Db<'_>| {
        let (games, mut listing) = (db.games((1..100).map(GameId).collect())?, String::new());
        for game in &games {
            let outcome = game.session.outcome().map(|outcome| (outcome.reason.id(), &outcome.places, &outcome.points));
            let (layout, clock) = (game.session.setup().layout().map(ToString::to_string), game.terms.clock);
            writeln!(listing, "{} {} {:?} {clock} {layout:?} {outcome:?}", game.id, game.variant().id, game.state)
                .unwrap();
            writeln!(listing, "  {}", game.session.record().join(" ")).unwrap();
            for chair in &game.chairs {
                let player = chair.player.as_ref().map(|player| (&player.name, player.settings.theme.id()));
                let rating = chair.rating_change.map(|change| change.after.value.round());
                writeln!(listing, "  {player:?} {:?} {rating:?}", chair.level.map(Level::get)).unwrap();
            }
            writeln!(listing, "  {} offers", db.offers(game.id)?.len()).unwrap();
        }
        for row in db.standings(games[0].place.server.unwrap(), Ranking::Overall, 0, 10)? {
            let streak = db.puzzle(row.player.id)?.map(|puzzle| (puzzle.variant.id, puzzle.number));
            writeln!(listing, "{} {} {} {} {streak:?}", row.rank, row.player.name, row.score, row.record.games())
                .unwrap();
        }
        let tournament = db.tournament(TournamentId(1))?.unwrap();
        let owed =
            (1..5000).map(|id| db.owed(DutyId(id))).collect::<Result<Vec<_>, _>>()?.into_iter().flatten().count();
        writeln!(listing, "round {} with {} entrants; {owed} owed", tournament.round, tournament.entrants.len())
            .unwrap();
        Ok::<_, host::Error>((games, listing))
    };
    Store::open(database).unwrap().read(read).await.unwrap()
}

#[tokio::test]
async fn every_releases_database_opens_whole_and_its_games_go_on() {
    let files = std::fs::read_dir(fixtures()).unwrap().map(|entry| entry.unwrap().path());
    let releases: Vec<PathBuf> = files.filter(|path| path.extension().is_some_and(|ending| ending == "db")).collect();
    assert!(!releases.is_empty());
    for release in releases {
        let folder = tempfile::tempdir().unwrap();
        let copy = |name| Some(folder.path().join(name)).filter(|copy| std::fs::copy(&release, copy).is_ok()).unwrap();
        let (games, listing) = contents(&copy("read.db")).await;
        assert_eq!(listing, std::fs::read_to_string(release.with_extension("txt")).unwrap());

        let host = Host::open(&copy("played.db"), Time::default()).unwrap();
        for variant in Variant::all() {
            assert!(games.iter().any(|game| game.variant() == variant && game.state == State::Over));
            let game = games.iter().find(|game| game.variant() == variant && game.mover().is_some()).unwrap();
            let caller = Caller::new(game.mover().unwrap().user.unwrap(), "Mover", game.place);
            let mv = game.session.legal()[0].canonical(game.session.board());
            let post = host
                .write(move |desk| desk.play(&caller, Target::Here, &mv, oddboard::harness::notation::read))
                .await
                .unwrap();
            assert_eq!(post.game.session.plies().len(), game.session.plies().len() + 1);
        }
    }
}

#[tokio::test]
#[ignore = "run once for each release"]
async fn write_this_releases_fixture() {
    let world = World::start().await;
    let ([alice, bob, carol, leaver], moderator, hall) = (world.people(), moderator(&world), world.channel());
    for variant in Variant::all() {
        let people = &[&alice, &bob, &carol][..variant.seats().len()];
        let mut finished = Table::among(&world.channel(), people, variant.id, options![clock = "none"]).await;
        while let Some(seat) = finished.session.to_move() {
            let level = Level::new(if seat.index() == 0 { 4 } else { 1 }).unwrap();
            let mv = computer::choose(&finished.session, Effort::Level(level), 1).unwrap();
            finished.play(&mv.canonical(finished.session.board())).await;
        }
        Table::among(&world.channel(), people, variant.id, options![clock = "14d"]).await.play_any(3).await;
        world.advance(Duration::from_hours(1));
    }
    let mut offered = Table::among(&hall, &[&alice, &leaver], "chess", options![]).await;
    offered.play(FOOLS_MATE).await;
    leaver.click(&*leaver.command(&hall, "/forget-me", []).await, "Confirm").await;
    moderator.command(&hall, "/admin void", options![id = 1]).await;
    moderator.command(&hall, "/admin bar", options![user = &leaver]).await;
    offered = Table::among(&hall, &[&alice, &bob], "katarenga", options![touch = true]).await;
    alice.command(&hall, "/draw", []).await;
    alice.command(&alice.dms(), "/play", options![game = "jester", computer = 2]).await;
    alice.command(&world.channel(), "/play", options![game = "noris", opponent = &bob]).await;
    alice.command(&hall, "/puzzle", options![game = "khatt"]).await;
    bob.command(&hall, "/settings", options![theme = "colour-blind"]).await;
    carol.command(&hall, "/vacation", []).await;
    bob.click(&*alice.command(&hall, "/tournament open", options![game = "troika", players = 2]).await, "Join").await;
    until_stored(&world, "SELECT count(*) FROM duties", &["0"]).await;
    world.fail(Route::Answer, 1, Fault::Hang);
    let _untold = offered.mover().command(&hall, "/move", options![r#move = "turn"]);
    until_stored(&world, "SELECT count(*) FROM duties", &["1"]).await;
    world.kill();

    let fixture = fixtures().join(concat!(env!("CARGO_PKG_VERSION"), ".db"));
    std::fs::create_dir_all(fixtures()).unwrap();
    assert!(world.run(&["backup", fixture.to_str().unwrap()]).await.status.success());
    std::fs::write(fixture.with_extension("txt"), contents(&world.database()).await.1).unwrap();
}
