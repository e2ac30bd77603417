//! Whatever a release stored opens whole in every later one.
//!
//! Each release adds its database to `tests/fixtures`, with a listing of what it holds. Neither is edited after that.
//! `cargo test write_this_releases_fixture -- --ignored` writes them.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use oddboard::harness::computer::{self, Effort, Level};
use oddboard::harness::game::{DailyId, GameId, HostedGame, Place, Settings, State, StudyId, TournamentId};
use oddboard::harness::host::{self, Caller, Host, Standings, Target, Time};
use oddboard::harness::language::Language;
use oddboard::harness::rules::Variant;
use oddboard::harness::store::{Ranking, Reader, Reviewed, Store, StudyText};
use oddboard::harness::text;

use crate::moderation::moderator;
use crate::stand_in::{Fault, Person, Route, World};
use crate::study::taps;
use crate::table::*;

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")
}

/// Every game, and a listing of all that the database holds, as the present code reads it.
async fn contents(database: &Path) -> (Vec<HostedGame>, String) {
    let read = |db: Reader<'_>| {
        let games: Vec<HostedGame> =
            (1..100).filter_map(|id| db.game(GameId(id)).transpose()).collect::<Result<_, _>>()?;
        let mut listing = String::new();
        for game in &games {
            let (id, session) = (game.id(), game.session());
            let outcome = session.outcome().map(|outcome| (outcome.reason.id(), &outcome.places, &outcome.points));
            let layout = session.setup().layout().map(ToString::to_string);
            let clock = text::time_control(Language::English, game.terms().time_control).replace(" a move", "");
            writeln!(listing, "{id} {} {:?} {clock} {layout:?} {outcome:?}", game.variant().id(), game.state())
                .unwrap();
            writeln!(listing, "  {}", session.record().join(" ")).unwrap();
            for occupant in game.occupants() {
                let player = occupant
                    .player()
                    .map(|player| (text::player_name(Language::English, player), player.settings.theme.id()));
                let change = occupant.player().and_then(|player| db.rating_change(id, player.id).unwrap());
                let rating = change.map(|change| change.after.value.round());
                writeln!(listing, "  {player:?} {:?} {rating:?}", occupant.level().map(Level::get)).unwrap();
            }
            writeln!(listing, "  {} offers", game.progress().offers.len()).unwrap();
        }
        for row in db.leaderboard_rows(games[0].place().community(), &Ranking::Overall, 0, 10)? {
            let puzzle = db.puzzle(row.player.id)?;
            let (name, puzzle) =
                (text::player_name(Language::English, &row.player), puzzle.map(|it| (it.variant_key, it.number)));
            writeln!(listing, "{} {name} {} {} {puzzle:?}", row.rank, row.score, row.tally.games()).unwrap();
        }
        let (tournament, owed) = (db.tournament(TournamentId(1))?.unwrap(), db.count_jobs()?);
        writeln!(listing, "round {} with {} entrants; {owed} owed", tournament.round, tournament.entrants.len())
            .unwrap();
        listing += &since_format_2(db, &games)?;
        listing += &since_format_3(db, &games)?;
        Ok::<_, host::Error>((games, listing))
    };
    Store::open(database, |_| Ok(())).unwrap().0.read(read).await.unwrap()
}

/// What format 1 could not hold, and so adds no line to its listing.
fn since_format_2(db: Reader<'_>, games: &[HostedGame]) -> host::Result<String> {
    let (server, mut lines) = (games[0].place().community(), Vec::new());
    for game in games {
        let id = game.id();
        let plans = game.seats().flat_map(|seat| game.plan(seat).lines());
        lines.extend(plans.map(|line| format!("{id} plans {}", line.join(" "))));
        let verdicts = db.review(Reviewed::Game(id))?.map(|review| review.moves.into_iter().map(|it| it.verdict));
        lines.extend(verdicts.map(|verdicts| format!("{id} is reviewed: {:?}", verdicts.collect::<Vec<_>>())));
        lines.extend(db.invitation_code(id)?.map(|code| format!("{id} has the code {code}")));
        for player in game.occupants().filter_map(|it| it.player()).filter(|_| game.variant().id() == "gardner") {
            let Settings { language, quiet_hours, .. } = player.settings;
            let (quiet, alerts) = (quiet_hours.map(|it| it.to_string()), db.alerts_of(player.id, server)?);
            lines.push(format!("{id} has a player with {:?} {quiet:?} {alerts:?}", language.map(Language::code)));
        }
    }
    for id in 1..10 {
        let study = db.study(StudyId(id))?;
        lines.extend(
            study.map(|it| format!("study {id} of {:?}: {}", it.game.map(|id| id.0), it.tree.line(it.node).join(" "))),
        );
    }
    lines.extend(db.daily_puzzle(DailyId(1))?.map(|it| format!("daily puzzle {} of {}", it.number, it.variant.id())));
    lines.extend(db.tournament(TournamentId(2))?.map(|it| format!("round {} of a second tournament", it.round)));
    lines.extend(
        db.language_of(games[0].place().server().unwrap())?
            .map(|language| format!("the server speaks {}", language.code())),
    );
    Ok(lines.into_iter().map(|line| line + "\n").collect())
}

/// What format 2 could not hold.
fn since_format_3(db: Reader<'_>, games: &[HostedGame]) -> host::Result<String> {
    let (place, mut lines) = (games[0].place(), Vec::new());
    for id in 1..10 {
        let Some(StudyText { pgn, notebook }) = db.study_text(StudyId(id))? else { continue };
        lines.extend(pgn.lines().filter(|line| !line.is_empty()).map(|line| format!("study {id} has {line}")));
        let notes: Vec<_> = notebook.annotations.values().map(|note| (note.comment(), note.mark())).collect();
        lines.extend((!notes.is_empty()).then(|| format!("study {id}, {:?}, notes {notes:?}", notebook.name)));
    }
    let recurring = db.tournament(TournamentId(3))?.and_then(|event| Some((event.name?, event.recurring?)));
    lines.extend(recurring.map(|(name, it)| format!("{name} recurs by {}", it.recurrence)));
    if let Some(digest) = db.server(place.server().unwrap())?.digest {
        let chess = games.iter().find(|game| game.variant().id() == "chess").unwrap();
        let played = db.library(place.community(), chess.session().rewound(0).fingerprint())?;
        lines.extend(played.iter().map(|row| format!("the library has {} in {} games", row.mv, row.games)));
        lines.push(format!("a digest is due at {}", digest.due_at.seconds()));
    }
    Ok(lines.into_iter().map(|line| line + "\n").collect())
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

        // Each game that the release hosted has one that is finished, and one that is live.
        let host = Host::open(&copy("played.db"), Time::default()).unwrap();
        let is_live = |game: &&HostedGame| game.mover().is_some() && game.session().plies().len() == 3;
        for finished in games.iter().filter(|game| game.state() == State::Over) {
            assert!(games.iter().filter(is_live).any(|live| live.variant() == finished.variant()));
        }
        for game in games.iter().filter(is_live) {
            let caller = Caller::new(game.mover().unwrap().user.unwrap(), "Mover", game.place());
            let mv = game.session().legal()[0].canonical(game.session().board());
            let english = text::reader(Language::English);
            let change = host.write(move |tx| tx.play(&caller, Target::Here, &mv, english)).await.unwrap();
            assert_eq!(change.game.session().plies().len(), 4);
        }
    }
}

/// Format 1 stored no winners, and scored every game by places.
#[tokio::test]
async fn format_1s_tournaments_keep_their_scores_and_their_titles() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("oddboard.db");
    std::fs::copy(fixtures().join("1.0.0.db"), &path).unwrap();
    let (connection, mut rng) = (rusqlite::Connection::open(&path).unwrap(), fastrand::Rng::with_seed(1));
    let copy = |table: &str, which: &str, changes: String| {
        let sql = format!(
            "CREATE TEMP TABLE copy AS SELECT * FROM {table} WHERE {which} LIMIT 1; UPDATE copy SET {changes};
             INSERT INTO {table} SELECT * FROM copy; DROP TABLE copy"
        );
        connection.execute_batch(&sql).unwrap();
    };
    connection.execute_batch("BEGIN; INSERT INTO players (id) VALUES (901), (902), (903), (904)").unwrap();
    for id in 100..160 {
        let (game, seats) = if id % 2 == 0 { ("chess", 2) } else { ("jester", 3) };
        copy("tournaments", "id = 1", format!("id = {id}, variant = '{game}', stage = 'over'"));
        let mut players = [901, 902, 903, 904];
        for (number, player) in players.into_iter().enumerate() {
            let entry = format!("number = {number}, player_id = {player}, withdrawn = {}", rng.u8(..6) == 0);
            copy("entrants", "TRUE", format!("tournament_id = {id}, {entry}"));
        }
        for number in (10 * id..).take(rng.usize(..8)) {
            let changes = format!("id = {number}, tournament_id = {id}, voided = {}", rng.u8(..8) == 0);
            copy("games", &format!("variant = '{game}' AND state = 'over'"), changes);
            rng.shuffle(&mut players);
            for (seat, player) in players.iter().enumerate().take(seats) {
                let result = format!("place = {}, points = {}", rng.u8(1..3), rng.i8(-1..4));
                copy(
                    "seats",
                    "NOT is_open",
                    format!("game_id = {number}, seat = {seat}, player_id = {player}, {result}"),
                );
            }
        }
    }
    connection.execute_batch("COMMIT").unwrap();
    drop(connection);

    let first = Store::open(&path, |db| db.tournament(TournamentId(1))).unwrap().1.unwrap();
    let host = Host::open(&path, Time::default()).unwrap();
    let caller = Caller::new(first.organiser.user.unwrap(), "Organiser", first.place());
    let mut titles = 0;
    for id in 100..160 {
        let viewer = InChannel(caller.clone());
        let standings = host.standings(&viewer, Some(TournamentId(id)));
        let Standings { tournament, mut record, .. } = standings.await.unwrap();
        record.entries.iter_mut().for_each(|entry| entry.has_title = false);
        let mut winners = record.winners();
        winners.sort();
        assert_eq!(
            (0..4).filter(|&number| tournament.entrants[number].entry.has_title).collect::<Vec<_>>(),
            winners,
            "{id}"
        );
        assert!(record.counted().flat_map(|game| game.result.iter().flatten()).all(|finish| finish.points.is_none()));
        titles += winners.len();
    }
    assert!(titles > 40, "{titles}");
}

#[tokio::test]
async fn format_1_keeps_its_deadlines_its_log_and_all_that_it_owed() {
    let world = World::setup().build();
    std::fs::copy(fixtures().join("1.0.0.db"), world.database()).unwrap();
    let duties = [
        (1, r#"{"board":{"since":12,"news":"moved"}}"#),
        (1, r#""result""#),
        (2, r#"{"board":{"since":0,"news":"started"}}"#),
        (2, r#"{"board":{"since":2,"news":{"timed_out":{"seat":1}}}}"#),
        (2, r#"{"board":{"since":2,"news":"unchanged"}}"#),
        (2, r#"{"reminder":{"serial":4}}"#),
        (2, r#"{"reminder":{"serial":1}}"#),
        (2, r#"{"think":{"serial":4}}"#),
        (2, r#"{"offer":1}"#),
        (2, r#"{"lobby":{"call":77}}"#),
        (2, r#"{"closed":{"unbegun":{"seat":1}}}"#),
        (2, r#"{"closed":"expired"}"#),
        (2, r#""thread""#),
    ];
    let old = rusqlite::Connection::open(world.database()).unwrap();
    old.execute_batch("DELETE FROM duties; INSERT INTO duties VALUES (NULL, NULL, 1, '\"bulletin\"', 0, 5, 0)")
        .unwrap();
    let add = "INSERT INTO duties VALUES (NULL, ?1, NULL, ?2, ?2 LIKE '%think%', 5, 0)";
    for duty in duties {
        old.execute(add, duty).unwrap();
    }
    old.execute("INSERT INTO offers VALUES (1, 2, 'draw', 0, 1) ON CONFLICT DO NOTHING", []).unwrap();
    drop(old);
    let deadlines = query(&world, "SELECT id || ' ' || deadline FROM games WHERE deadline NOTNULL AND clock > 0");

    let (games, _) = contents(&world.database()).await;
    let deadline = |game: &HostedGame| Some(format!("{} {}", game.id(), game.deadline()?.seconds()));
    // The one player who was on vacation has had that added.
    let is_away = |game: &&HostedGame| game.mover().is_some_and(|mover| mover.vacation.away.is_some());
    let kept: Vec<String> = games.iter().filter(|game| !is_away(game)).filter_map(deadline).collect();
    assert!(kept.len() > 10 && kept.iter().all(|deadline| deadlines.contains(deadline)), "{kept:?} {deadlines:?}");
    assert_eq!(
        query(&world, "SELECT action FROM admin_log"),
        [r#"{"recorded":"voided game 1"}"#, r#"{"recorded":"barred"}"#]
    );
    assert_eq!(
        query(&world, "SELECT concat_ws(' ', kind, event, role_id, nullif(queue, 'outbox')) FROM jobs ORDER BY id"),
        [
            "standings",
            r#"news {"moved":{"ply":12}}"#,
            r#"news {"moved":{"ply":13}}"#,
            r#"news "ended""#,
            "result",
            r#"news "started""#,
            r#"news {"moved":{"ply":0}}"#,
            r#"news {"moved":{"ply":1}}"#,
            r#"news {"moved":{"ply":2}}"#,
            r#"news {"moved":{"ply":2}}"#,
            r#"news {"timed_out":{"seat":1}}"#,
            "news",
            "reminder",
            "quick search quick search",
            "draw",
            r#"news "lobby_opened" 77"#,
            r#"news {"called_off":{"unbegun":{"seat":1}}}"#,
            r#"news {"called_off":"expired"}"#,
            "thread threads",
        ]
    );
    for event in query(&world, "SELECT event FROM jobs WHERE event NOTNULL") {
        serde_json::from_str::<oddboard::harness::game::Event>(&event).unwrap();
    }
}

#[tokio::test]
async fn a_game_file_of_format_2_keeps_the_moves_that_it_had() {
    let world = World::setup().build();
    std::fs::copy(fixtures().join("1.1.0.db"), world.database()).unwrap();
    let old = "UPDATE server_games SET source = source || '\n[pieces.X]\nname = \"rover\"\nmoves = \"flN\"'";
    rusqlite::Connection::open(world.database()).unwrap().execute(old, []).unwrap();
    drop(Store::open(&world.database(), |_| Ok(())).unwrap());
    assert!(query(&world, "SELECT source FROM server_games")[0].ends_with("moves = \"lfN\""));
}

#[tokio::test]
#[ignore = "run once for each release"]
async fn write_this_releases_fixture() {
    let world = World::start().await;
    let ([alice, bob, carol, leaver], moderator, hall) = (world.people(), moderator(&world), world.channel());
    for variant in Variant::all() {
        let people = &[&alice, &bob, &carol][..variant.seats().len()];
        let mut finished = Table::among(&world.channel(), people, variant.id(), options![clock = "none"]).await;
        while let Some(seat) = finished.session.to_move() {
            let level = Level::new(if seat.index() == 0 { 4 } else { 1 }).unwrap();
            let mv = computer::choose(&finished.session, Effort::Level(level), 1).unwrap();
            finished.play(&mv.canonical(finished.session.board())).await;
        }
        Table::among(&world.channel(), people, variant.id(), options![clock = "14d"]).await.play_any(3).await;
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
    crate::tournaments::open(&hall, &[&alice, &bob], options![game = "troika"]).await;
    study_and_meet(&world, [&alice, &bob, &carol], &moderator).await;
    all_told(&world).await;
    world.fail(Route::Answer, 1, Fault::Hang);
    let _untold = offered.mover().command(&hall, "/move", options![r#move = "turn"]);
    until_stored(&world, "SELECT count(*) FROM jobs", &["1"]).await;
    world.kill();

    let fixture = fixtures().join(concat!(env!("CARGO_PKG_VERSION"), ".db"));
    std::fs::create_dir_all(fixtures()).unwrap();
    assert!(world.run(&["backup", fixture.to_str().unwrap()]).await.status.success());
    std::fs::write(fixture.with_extension("txt"), contents(&world.database()).await.1).unwrap();
}

async fn study_and_meet(world: &World, people @ [alice, bob, carol]: [&Person; 3], moderator: &Person) {
    let hall = world.channel();
    world.advance(Duration::from_hours(1));
    let mut lost = Table::among(&world.channel(), &[alice, bob], "chess", options![clock = "3d+12h"]).await;
    lost.play(FOOLS_MATE).await;
    let progress = alice.click(&lost.board, "Review").await;
    lost.channel.wait_for_edit(progress.id, saying("accuracy")).await;
    let odds = options![fen = "4k3/8/8/8/8/8/4P3/R3K3 w Q - 0 1", clock = "3d+12h"];
    let mut planned = Table::among(&world.channel(), &[alice, bob], "chess", odds).await;
    planned.play("e4").await;
    crate::plans::keep(planned.people::<2>().first().unwrap(), &planned.channel, planned.id, "Ke7 e5").await;
    moderator.click(&*moderator.command(&hall, "/admin games", options![example = "gardner"]).await, "Confirm").await;
    alice.command(&world.channel(), "/play", options![game = "+gardner", computer = 1]).await;
    carol.command(&carol.dms(), "/play", options![game = "trishogi", invite = true]).await;
    crate::tournaments::open(&hall, &people, options![game = "cornered", format = "swiss"]).await;
    moderator.command(&hall, "/admin puzzle", options![channel = &hall, game = "troika"]).await;
    until_stored(world, "SELECT count(*) FROM daily_puzzles", &["1"]).await;
    alice.command(&hall, "/settings", options![quiet = "22-7 +1", alert = "khatt", language = "fr"]).await;
    write_and_plan(world, carol, moderator).await;
    moderator.command(&hall, "/admin language", options![language = "de"]).await;
}

async fn write_and_plan(world: &World, author: &Person, moderator: &Person) {
    let hall = world.channel();
    let file = world.upload("[Event \"Notes\"]\n\n1. e4 e5 (1... c5 $1 {Fights for d4. [%cal Gd2d4]}) 2. Nf3 *");
    author.command(&hall, "/study", options![file = file]).await;
    let study = author.command(&hall, "/study", options![r#move = "d4", comment = "Or so", name = "Openings"]).await;
    taps(author, &study, &["Mark the move !?"]).await;
    let terms = options![game = "glinski", name = "Friday Club", every = "week", starts = "fri 19:00 Berlin"];
    author.click(&*author.command(&hall, "/tournament open", terms).await, "Join").await;
    taps(moderator, &*moderator.command(&hall, "/admin show", []).await, &["Set up", "Weekly digest"]).await;
}

/// Someone who sees only the channel that they are in.
struct InChannel(Caller);

impl oddboard::harness::host::Viewpoint for InChannel {
    fn caller(&self) -> &Caller {
        &self.0
    }

    async fn sight_of(&self, _: Place) -> oddboard::harness::host::Sight {
        oddboard::harness::host::Sight::Hidden
    }
}
