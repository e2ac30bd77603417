//! Servers and channels that come and go.

use oddboard::harness::game::{ServerId, Settings};
use oddboard::harness::store::Shard;

use crate::club::*;

#[test]
fn someone_known_from_one_server_alone_is_forgotten_with_it() {
    let club = Club::new();
    let [local, traveller] = club.people();
    for person in [&local, &traveller, &at(&traveller, club.channel_abroad())] {
        let quiet_hours = "22-7".parse().ok();
        club.write(person, move |tx, caller| tx.change_settings(caller, |old| Settings { quiet_hours, ..old }))
            .unwrap();
        club.run(club.host.set_puzzle(person, None)).unwrap();
    }
    club.run(club.host.note_gone(SERVER, None)).unwrap();
    club.pass(30 * DAY);
    for kept in [
        "player_id FROM people WHERE user_id != ''",
        "id FROM players WHERE quiet_hours NOTNULL",
        "player_id FROM puzzles",
    ] {
        assert_eq!(club.stored(&format!("SELECT {kept}")), ["2"], "{kept}");
    }
}

#[test]
fn the_screen_is_no_server_from_which_the_bot_could_have_been_removed() {
    let (club, first) = (Club::new(), Caller::at_screen(Seat::First));
    club.run(club.host.set_puzzle(&first, None)).unwrap();
    club.write(&first, |tx, _| tx.note_servers(Shard::ALL, &[] as &[ServerId])).unwrap();
    club.pass(31 * DAY);
    club.run(club.host.open_puzzle(&first, None)).unwrap();
}

#[test]
fn the_game_of_a_deleted_channel_waits_until_a_moderator_moves_it() {
    let club = Club::new();
    let ([ann, ben], moderator) = (club.people(), club.moderator());
    let id = club.start(&[&ann, &ben], game_of("chess"));
    club.run(club.host.note_gone(SERVER, club.game(id).place().channel())).unwrap();
    club.pass(100 * DAY);
    assert_eq!(club.game(id).state(), State::Aside);
    refused!(club.run(club.host.move_game(&seeing_all(&ann), id)), Refusal::NotModerator);
    club.run(club.host.move_game(&seeing_all(&moderator), id)).unwrap();
    assert_eq!((club.game(id).state(), club.game(id).place()), (State::Live, moderator.place));
}
