//! Many games at once, with conditional moves, under kills at random moments, doubled moves and every fault of Discord's.
//!
//! `ODDBOARD_KILLS=500 cargo test chaos -- --nocapture` is the long run.

use std::collections::HashSet;
use std::time::Duration;

use oddboard::harness::session::Session;

use crate::stand_in::{Fault, Message, Person, Sent, World};
use crate::table::*;

const GAMES: [&str; 8] = ["cornered", "cornered", "troika", "troika", "katarenga", "triangular", "jester", "khatt-48"];
/// Fast enough that a kill lands in every phase of a move, from its commit to its answer.
const MOST_PAUSE_MICROS: u64 = 30_000;

/// A game, and its moves up to a reply that was planned.
type Plan = (i64, Vec<String>);

/// The seat that waits plans an answer to the move that [`act`] plays most often.
async fn plan(table: &Table, rng: &mut fastrand::Rng) -> Option<Plan> {
    let mut after = table.session.clone();
    after.play(*after.legal().first().filter(|_| table.seats.len() == 2)?).unwrap();
    let planner = &table.seats[after.to_move()?.index()];
    after.play(*rng.choice(after.legal())?).unwrap();
    let line = after.record();
    crate::plans::keep(planner, &table.channel, table.id, &line[line.len() - 2..].join(" ")).await;
    Some((table.id, line))
}

fn stored(world: &World, table: &Table) -> Vec<String> {
    query(world, &format!("SELECT moves FROM games WHERE id = {}", table.id))[0]
        .split_whitespace()
        .map(str::to_owned)
        .collect()
}

/// Brings a table up to the stored record, which may only have grown, and only by moves that were sent.
fn catch_up(world: &World, table: &mut Table, sent: &HashSet<(i64, usize, String)>, plans: &[Plan]) {
    let (known, stored) = (table.session.record(), stored(world, table));
    assert!(stored.starts_with(&known), "game {} lost a move", table.id);
    for (id, line) in plans.iter().filter(|plan| plan.0 == table.id) {
        let is_due = stored.starts_with(&line[..line.len() - 1]);
        assert!(!is_due || stored.starts_with(line), "game {id} did not follow its plan at once");
    }
    for (ply, text) in stored.iter().enumerate().skip(known.len()) {
        let was_sent = sent.iter().any(|(id, at, mv)| (*id, mv) == (table.id, text) && *at <= ply);
        let was_planned = plans.iter().any(|(id, line)| *id == table.id && *line == stored[..=ply]);
        assert!(was_sent || was_planned, "game {} holds {text}, which nobody played", table.id);
        table.follow(text);
    }
}

/// The mover plays twice at once, by command or by button, and a rival barges in.
fn act(table: &Table, rng: &mut fastrand::Rng, sent: &mut HashSet<(i64, usize, String)>) -> Vec<Sent> {
    let (session, ply) = (&table.session, table.session.plies().len());
    let barger = rng.choice(&table.seats).unwrap();
    let play = |person: &Person| {
        let mv = if rng.bool() { session.legal()[0] } else { *rng.choice(session.legal()).unwrap() };
        let text = mv.canonical(session.board());
        sent.insert((table.id, ply, text.clone()));
        if rng.bool() {
            person.command(&table.channel, "/move", options![r#move = text])
        } else {
            person.forge(&table.board, &format!(r#"1{{"play":[{{"game":[{},{}]}},"{text}"]}}"#, table.id, ply + 1), &[])
        }
    };
    [table.mover(), table.mover(), barger].into_iter().map(play).collect()
}

/// Every move was announced in its place, no other was, and whoever is to move has been pinged since.
fn check_announcements(table: &Table) {
    let messages = table.channel.messages();
    let history = oddboard::harness::notation::history(&table.session);
    let mut told = 0;
    for message in &messages {
        let moves: Vec<&str> = message.content.split('`').skip(1).step_by(2).collect();
        // After a crash a message may repeat moves, but it must not skip one or bring one early.
        let fits = |&from: &usize| history.get(from..from + moves.len()).is_some_and(|played| played == moves);
        let from =
            (0..=told).rfind(fits).unwrap_or_else(|| panic!("game {} told {moves:?} after {told} moves", table.id));
        told = told.max(from + moves.len());
    }
    assert_eq!(told, history.len(), "game {}", table.id);
    if let Some(last) = history.last() {
        let tells = |message: &Message| match table.session.outcome() {
            Some(_) => message.content.contains("rating"),
            None => message.content.contains(&format!("`{last}`")) && message.pings(table.mover()),
        };
        assert!(messages.iter().any(tells), "nobody was told how game {} stands", table.id);
    }
}

#[tokio::test]
async fn no_move_is_lost_or_doubled_and_everyone_is_told() {
    let kills: usize = std::env::var("ODDBOARD_KILLS").map_or(8, |kills| kills.parse().unwrap());
    let (world, mut rng) = (World::start().await, fastrand::Rng::with_seed(5));
    let (mut tables, mut finished, mut sent) = (Vec::new(), Vec::<Table>::new(), HashSet::new());
    for game in GAMES {
        tables.push(Table::start(&world, game, options![clock = "none"]).await);
    }
    let mut plans: Vec<Plan> = Vec::new();
    for kill in 0..kills {
        for table in tables.iter().skip(kill % 2).step_by(2) {
            // A later plan for the same move would replace the earlier one.
            if !plans.iter().any(|(id, line)| *id == table.id && line.len() == table.session.plies().len() + 2) {
                plans.extend(plan(table, &mut rng).await);
            }
        }
        world.fail_randomly(kill as u64, 0.15, &Fault::PASSING);
        let mut in_flight = Vec::new();
        for _ in 0..rng.usize(2..8) {
            for table in &mut tables {
                catch_up(&world, table, &sent, &plans);
                in_flight.extend(table.session.to_move().map(|_| act(table, &mut rng, &mut sent)));
            }
            if rng.u8(..20) == 0 {
                world.drop_gateway();
            }
            tokio::time::sleep(Duration::from_micros(rng.u64(..MOST_PAUSE_MICROS))).await;
        }
        world.kill();
        world.heal();
        // A supervisor's restarts are hours apart here, so that the bot has no cause to slow its logins.
        world.advance(Duration::from_hours(3));
        world.start_bot().await;
        for (table, game) in tables.iter_mut().zip(GAMES) {
            catch_up(&world, table, &sent, &plans);
            if table.session.outcome().is_some() {
                finished.push(std::mem::replace(table, Table::start(&world, game, options![clock = "none"]).await));
            }
        }
    }
    all_told(&world).await;

    tables.iter().chain(&finished).for_each(check_announcements);
    let seats: usize = finished.iter().map(|table| table.seats.len()).sum();
    assert_eq!(query(&world, "SELECT count(*) FROM rated_games"), [finished.len().to_string()]);
    assert_eq!(
        query(&world, "SELECT total(wins + draws + losses) FROM leaderboards WHERE ranking = 'overall'"),
        [format!("{seats}.0")]
    );
    assert_eq!(query(&world, "SELECT * FROM pragma_integrity_check"), ["ok"]);
    let moves: usize =
        tables.iter().chain(&finished).map(|table| &table.session).map(Session::plies).map(<[_]>::len).sum();
    assert!(moves >= kills, "only {moves} moves got through");
    let is_followed = |(id, line): &&Plan| {
        tables.iter().chain(&finished).any(|it| it.id == *id && it.session.record().starts_with(line))
    };
    let followed = plans.iter().filter(is_followed).count();
    println!("{kills} kills, {moves} moves, of which {followed} were planned, {} finished games", finished.len());
}
