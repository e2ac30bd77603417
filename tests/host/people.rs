//! Settings, vacations, and being forgotten.

use oddboard::harness::game::Settings;

use crate::club::*;

#[test]
fn a_reminder_comes_before_quiet_hours_or_after_them_but_never_in_them() {
    let club = Club::new();
    // It is noon, and each reminder would come at 21:00.
    let games = ["17-1", "11-22", "11-1", "2-8"].map(|quiet| {
        let [ann, ben] = club.people();
        let (id, quiet_hours) = (club.start(&[&ann, &ben], chess_with_clock("12h")), quiet.parse().ok());
        club.write(&ann, move |tx, caller| tx.change_settings(caller, |old| Settings { quiet_hours, ..old })).unwrap();
        id
    });
    for (minutes, reminders) in
        [(298, [0; 4]), (1, [1, 0, 0, 0]), (241, [1, 0, 0, 1]), (60, [1, 1, 0, 1]), (119, [1, 1, 0, 1])]
    {
        club.pass(minutes * MINUTE);
        assert_eq!(games.map(|id| club.told(id, Topic::Reminder)), reminders);
    }
}

#[test]
fn a_vacation_runs_out_after_thirty_days() {
    let club = Club::new();
    let [ann, ben] = club.people();
    let id = club.start(&[&ann, &ben], game_of("chess"));
    club.play(id, "e4 e5");
    club.write(&ann, |tx, caller| tx.toggle_vacation(caller, None)).unwrap();
    club.pass(33 * DAY - MINUTE);
    assert_eq!(club.game(id).state(), State::Live);
    refused!(club.write(&ann, |tx, caller| tx.toggle_vacation(caller, Some(1))), Refusal::NoVacationLeft);
    club.pass(MINUTE);
    assert_eq!(club.game(id).state(), State::Over);
}

#[test]
fn someone_forgotten_resigns_their_games_and_their_rival_keeps_the_result() {
    let club = Club::new();
    let [ann, ben] = club.people();
    let id = club.start(&[&ann, &ben], game_of("chess"));
    club.play(id, "e4 e5");
    club.run(club.host.forget(&ann)).unwrap();
    let game = club.game(id);
    assert_eq!(game.session().outcome().unwrap().winner(), Some(Seat::Second));
    assert_eq!(game.occupants().map(|occupant| occupant.user()).collect::<Vec<_>>(), [None, Some(ben.user)]);
    assert!(club.run(club.host.personal_data(&ann)).unwrap().is_none());
}
