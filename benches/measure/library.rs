//! The library through the real binary, with 100,000 games of chess on one server.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use oddboard::harness::rules::Variant;
use oddboard::harness::session::Session;
use oddboard::harness::store::Store;
use rusqlite::params;

use crate::rankings::time;
use crate::stand_in::World;

const GAMES: usize = 100_000;
const PLIES: usize = 30;
const CHANNELS: usize = 20;

const ADD_GAME: &str = "
    INSERT INTO games (id, variant, revision, state, serial, server_id, channel_id, is_private, clock, rated, touch,
        seats_shown, layout_chosen, assisted, created_at, timer_since_ms, reminded, ended_at, reason, voided, moves)
    VALUES (?, 'chess', 1, 'over', 1, ?, ?, 0, 0, 0, 0, 0, 0, 0, unixepoch(), 0, 0, unixepoch(), 'agreement', 0, ?)";
const ADD_SEATS: &str = "
    INSERT INTO players (id) VALUES (1), (2);
    INSERT INTO seats SELECT games.id, players.id - 1, players.id, NULL, 1, NULL, 0, 0, 0, 1, NULL, NULL, '[]', NULL
        FROM games, players";

pub fn run(_: &[String]) -> Result<()> {
    crate::block_on(async {
        let world = World::setup().for_load().build();
        let ([reader], channels) = (world.people(), [(); CHANNELS].map(|()| world.channel()));
        drop(Store::open(&world.database(), |_| Ok(()))?);
        let (database, mut rng) = (rusqlite::Connection::open(world.database())?, fastrand::Rng::with_seed(1));
        let (start, mut line) = (Session::dealt(Variant::by_id("chess").context("chess")?, 0), Vec::new());
        database.execute_batch(&format!("BEGIN; INSERT INTO servers (id) VALUES ({})", world.server().id))?;
        for (id, channel) in (1..=GAMES).zip(channels.iter().cycle()) {
            line = random_game(&start, &mut rng).record();
            let ids = [id as u64, world.server().id, channel.id].map(u64::cast_signed);
            database.prepare_cached(ADD_GAME)?.execute(params![ids[0], ids[1], ids[2], line.join(" ")])?;
        }
        database.execute_batch(&format!("{ADD_SEATS}; COMMIT; PRAGMA wal_checkpoint(TRUNCATE)"))?;

        // The bot finds them as it would after an upgrade.
        let (started, before) = (Instant::now(), world.database().metadata()?.len());
        world.start_bot().await;
        let last = format!("SELECT in_library FROM games WHERE id = {GAMES}");
        while !database.query_row(&last, [], |row| row.get::<_, bool>(0))? {
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
        let added = (world.database().metadata()?.len() - before) / GAMES as u64;
        println!("{GAMES} games of {PLIES} moves counted in {:.0?}, at {added} bytes a game", started.elapsed());

        for plies in [0, 2, 20] {
            let fen = start.clone().replaying(line[..plies].iter().map(String::as_str)).ok().context("legal")?.fen();
            let study = reader.command(&channels[0], "/study", vec![("fen", fen.as_str().into())]).await;
            time(&format!("after {plies} moves"), "drawn", async || reader.choose(&study, "Library").await).await?;
        }
        Ok(())
    })
}

fn random_game(start: &Session, rng: &mut fastrand::Rng) -> Session {
    loop {
        let mut game = start.clone();
        while let Some(&mv) = rng.choice(game.legal()).filter(|_| game.plies().len() < PLIES) {
            game.play(mv).expect("a legal move");
        }
        if game.outcome().is_none() {
            return game;
        }
    }
}
