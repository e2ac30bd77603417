//! Challenges, seeks and invitation codes.

use oddboard::harness::computer::Level;
use oddboard::harness::game::Place;
use oddboard::harness::host::{Openness, Sought};

use crate::club::*;

/// The game that the seeker is now in, unless they were shown other lobbies.
fn seek(club: &Club, seeker: &Viewer, challenge: Challenge) -> Option<GameId> {
    match club.run(club.host.seek(seeker, challenge, false)).unwrap() {
        Sought::Settled(change) => Some(change.game.id()),
        Sought::Others(_) => None,
    }
}

#[test]
fn a_seek_meets_no_lobby_that_is_hidden_or_abroad_or_ones_own_or_from_another_start() {
    let club = Club::new();
    let [ann, ben, cy] = club.people();
    seek(&club, &seeing_all(&ann), game_of("chess"));
    for place in [club.channel(), club.channel(), club.channel_abroad()] {
        assert!(seek(&club, &Viewer(at(&ben, place), vec![ann.place]), game_of("chess")).is_some());
    }
    let from_fen = Challenge { fen: Some("4k3/8/8/8/8/8/8/R3K3 w - - 0 1".into()), ..game_of("chess") };
    let abroad = club.channel_abroad();
    seek(&club, &seeing_all(&at(&ann, abroad)), from_fen.clone());
    let cy = seeing_all(&at(&cy, abroad.with_thread(Some(game::ChannelId(7)))));
    assert_eq!(seek(&club, &cy, Challenge { rated: Some(false), ..game_of("chess") }), None);
    assert!(seek(&club, &cy, from_fen).is_some());
    assert_eq!(club.stored("SELECT state FROM games"), ["lobby"; 6]);
}

#[test]
fn strangers_meet_by_direct_message_unless_one_has_blocked_the_other() {
    let club = Club::new();
    let [ann, ben] = club.people();
    let (ben, anywhere) =
        (at(&ben, club.channel_abroad()), Challenge { reach: Openness::Anywhere, ..game_of("chess") });
    let seek_together = || [&ann, &ben].map(|person| seek(&club, &seeing_all(person), anywhere.clone()).unwrap());
    let [id, same] = seek_together();
    assert_eq!((id, club.game(id).state(), club.game(id).place()), (same, State::Live, Place::Anywhere));
    let seat = club.game(id).seat_of(ben.user).unwrap();
    club.write(&ann, move |tx, caller| tx.block(caller, id, seat)).unwrap();
    assert_eq!(seek_together().map(|id| club.game(id).state()), [State::Lobby; 2]);
}

#[test]
fn a_chosen_layout_the_computer_or_a_chosen_side_in_a_solved_game_is_unrated() {
    let club = Club::new();
    let layout = "RYBGRYGB/GRGBGYRY/YYBRBBGR/BGRYYRBG/RGBYRGBY/YYGRYYBR/BBRGBGRG/GRYBGRYB";
    let with_side = |game, side: &str| Challenge { side: Some(side.into()), ..game_of(game) };
    for (challenge, is_rated) in [
        (Challenge { layout: Some(layout.into()), ..game_of("katarenga") }, false),
        (with_side("troika", "white"), false),
        (with_side("cornered", "black"), false),
        (Challenge { computer: Some(Level::GENTLEST), ..game_of("jester") }, false),
        (with_side("katarenga", "white"), true),
    ] {
        let [person] = club.people();
        let id = club.act(&person, |tx, caller| tx.challenge(caller, challenge)).unwrap();
        assert_eq!(club.game(id).terms().rated, is_rated);
    }
}

#[test]
fn a_busy_channel_gets_threads_and_a_sixth_lobby_is_refused() {
    let club = Club::new();
    let [ann] = club.people();
    let open = || club.act(&ann, |tx, caller| tx.challenge(caller, game_of("chess")));
    let places: Vec<Place> = (0..5).map(|_| club.game(open().unwrap()).place()).collect();
    assert_eq!(places[0], ann.place);
    assert!(places[1..].iter().all(|place| place.exists() && place.parent() == ann.place.channel()));
    refused!(open(), Refusal::TooManyLobbies(5));
    club.pass(3 * DAY);
    assert_eq!(club.game(open().unwrap()).place(), ann.place);
}
