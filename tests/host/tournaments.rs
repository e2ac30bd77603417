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
        starts: None,
        every: None,
        allows_takebacks: false,
    };
    club.write(&people[0], |tx, caller| tx.open_tournament(caller, plan).map(drop)).unwrap();
    let id = standings(club, &people[0]).tournament.id;
    people.iter().for_each(|person| enter(club, person, id).unwrap());
    id
}

fn enter(club: &Club, person: &Caller, id: TournamentId) -> oddboard::harness::host::Result<()> {
    club.run(club.host.enter(&seeing_all(person), id)).map(drop).inspect(|()| club.settle())
}

fn standings(club: &Club, person: &Caller) -> Standings {
    club.run(club.host.standings(&seeing_all(person), None)).unwrap()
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
    assert!(tournament.stage == Stage::Over && tournament.entrants.iter().all(|entrant| entrant.entry.has_title));
}

#[test]
fn the_only_entrant_can_leave_or_be_forgotten() {
    let club = Club::new();
    let people = club.people::<1>();
    let id = open(&club, "chess", &people, 4);
    club.write(&people[0], move |tx, caller| tx.withdraw(caller, id, Stage::Open).map(drop)).unwrap();
    assert!(standings(&club, &people[0]).tournament.entrants.is_empty());
    enter(&club, &people[0], id).unwrap();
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

#[test]
fn a_no_show_forfeits_a_round_robin_at_once_and_leaves_its_standings() {
    let club = Club::new();
    let people = club.people::<4>();
    open(&club, "chess", &people, 4);
    let (absent, mut waits) = (people[3].user, 0);
    while let Some(id) = live_games(&club).into_iter().min_by_key(|&id| club.game(id).seat_of(absent).is_some()) {
        match club.game(id).seat_of(absent) {
            None => club.play(id, FOOLS_MATE),
            Some(Seat::Second) if club.game(id).session().plies().is_empty() => club.play(id, "e4"),
            Some(_) => {
                club.pass(3 * DAY);
                waits += 1;
            }
        }
    }
    let Standings { tournament, record, .. } = standings(&club, &people[0]);
    let last = record.standings()[3];
    assert_eq!((waits, tournament.stage, tournament.field()), (1, Stage::Over, 3));
    assert_eq!((tournament.number_of(absent), last.half_points), (Some(last.entrant), 0));
}

#[test]
fn only_the_organiser_removes_an_entrant_who_then_stays_out() {
    let club = Club::new();
    let people = club.people::<3>();
    let (id, target) = (open(&club, "chess", &people, 4), people[2].user);
    let remove = |by| club.write(by, move |tx, caller| tx.remove_entrant(caller, id, target, Stage::Open));
    refused!(remove(&people[1]), Refusal::NotOrganiser);
    remove(&people[0]).unwrap();
    refused!(remove(&people[0]), Refusal::NoSuchEntrant);
    refused!(enter(&club, &people[2], id), Refusal::WasRemoved);
}
