//! Tournaments, from the sign-up to the title.

use oddboard::harness::computer::Level;
use oddboard::harness::game::TournamentId;
use oddboard::harness::host::{Decision, Standings, TournamentPlan};
use oddboard::harness::league::Format;
use oddboard::harness::store::Stage;

use crate::club::*;

/// A round robin that the first of the people opens. It starts once `capacity` have entered.
fn open(club: &Club, game: &str, people: &[Caller], capacity: usize) -> TournamentId {
    let plan = TournamentPlan {
        variant: variant(game),
        name: None,
        time_control: None,
        format: Format::RoundRobin,
        rounds: None,
        capacity: Some(capacity),
        starts_at: None,
    };
    club.write(&people[0], |tx, caller| tx.open_tournament(caller, plan).map(drop)).unwrap();
    let id = standings(club, &people[0]).tournament.id;
    people.iter().for_each(|person| drop(club.write(person, move |tx, caller| tx.enter(caller, id)).unwrap()));
    id
}

fn standings(club: &Club, person: &Caller) -> Standings {
    club.read(person, |query, caller| query.standings(caller, None))
}

fn live_games(club: &Club) -> Vec<GameId> {
    let ids = club.stored("SELECT id FROM games WHERE tournament_id NOTNULL AND state = 'live'");
    ids.iter().map(|id| GameId(id.parse().unwrap())).collect()
}

#[test]
fn four_people_play_three_games_each_of_a_game_for_three() {
    let club = Club::new();
    let (people, moderator) = (club.people::<4>(), seeing_all(&club.moderator()));
    open(&club, "jester", &people, 4);
    while let Some(id) = live_games(&club).pop() {
        drop(club.run(club.host.end_game(&moderator, Some(id), Decision::Win("red".into()))).unwrap());
        club.settle();
    }
    // Each has won once as Red, for 2 points, and lost twice, for −1 each time.
    let Standings { tournament, record, .. } = standings(&club, &people[0]);
    assert_eq!(record.standings().iter().map(|row| (row.games, row.half_points)).collect::<Vec<_>>(), [(3, 0); 4]);
    assert!(tournament.stage == Stage::Over && tournament.entrants.iter().all(|entrant| entrant.has_title));
}

#[test]
fn the_only_entrant_can_leave_or_be_forgotten() {
    let club = Club::new();
    let people = club.people::<1>();
    let id = open(&club, "chess", &people, 4);
    assert!(
        club.write(&people[0], move |tx, caller| tx.withdraw(caller, id, Stage::Open)).unwrap().entrants.is_empty()
    );
    club.write(&people[0], move |tx, caller| tx.enter(caller, id)).unwrap();
    club.run(club.host.forget(&people[0])).unwrap();
    assert!(standings(&club, &people[0]).tournament.entrants.is_empty());
}

#[test]
fn replaying_ones_tournament_game_in_a_casual_one_gets_no_hint() {
    let club = Club::new();
    let people = club.people::<2>();
    open(&club, "chess", &people, 2);
    let (real, copy) =
        (live_games(&club)[0], club.start(&people.each_ref(), Challenge { rated: Some(false), ..game_of("chess") }));
    for id in [real, copy] {
        club.play(id, "a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6");
    }
    let hint = || club.run(club.host.hint(&people[0], Target::Game(copy)));
    refused!(hint(), Refusal::FairPlay);
    club.resign(real, Seat::First);
    hint().unwrap();
}

#[test]
fn the_computer_plays_no_rematch_from_a_position_that_a_tournament_game_has_since_reached() {
    let club = Club::new();
    let people = club.people::<2>();
    let fen = Some("r1bqkbnr/pppp1ppp/2n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R b KQkq - 3 3".into());
    let practice = Challenge { fen, side: Some("black".into()), computer: Some(Level::GENTLEST), ..game_of("chess") };
    let id = club.start(&[&people[0]], practice);
    club.play(id, "a6");
    club.resign(id, Seat::Second);
    open(&club, "chess", &people, 2);
    club.play(live_games(&club)[0], "e4 e5 Nf3 Nc6 Bb5");
    refused!(club.act(&club.player(id, Seat::Second), move |tx, caller| tx.rematch(caller, id)), Refusal::FairPlay);
}
