use super::*;

fn sit(table: &mut Table, seat: Seat, number: usize) -> Result<Vec<Event>, Refusal> {
    table.apply(Command::Sit { seat, player: player(number) })
}

#[test]
fn a_game_starts_when_every_seat_is_taken_and_each_by_a_person_of_its_own() {
    let mut table =
        Table::open(opening("jester"), "3d", vec![person(0), Occupant::Invited(player(1)), Occupant::Nobody]);
    assert_eq!(sit(&mut table, Second, 2), Err(Refusal::SeatTaken));
    assert_eq!(sit(&mut table, Third, 0), Err(Refusal::AlreadySeated));
    assert_eq!(sit(&mut table, Third, 2), Ok(vec![Event::SeatsChanged]));
    assert_eq!(table.try_play("i2-i4"), Err(Refusal::NotStarted));
    assert_eq!(sit(&mut table, Second, 1), Ok(vec![Event::Started]));
    assert_eq!(sit(&mut table, Second, 1), Err(Refusal::LobbyClosed));
}

#[test]
fn an_open_lobby_outlasts_someone_who_steps_out_but_a_challenge_does_not() {
    let mut table = Table::open(opening("jester"), "3d", vec![person(0), person(1), Occupant::Nobody]);
    assert_eq!(table.apply(Command::Decline { seat: Second }), Ok(vec![Event::SeatsChanged]));
    assert_eq!(table.apply(Command::Decline { seat: First }), Ok(vec![Event::CalledOff(CallOff::Cancelled)]));

    let mut table = Table::open(opening("chess"), "3d", vec![person(0), Occupant::Invited(player(1))]);
    let declined = CallOff::Declined { seat: Second };
    assert_eq!(table.apply(Command::Decline { seat: Second }), Ok(vec![Event::CalledOff(declined)]));
}

#[test]
fn a_lobby_for_a_quick_game_expires_sooner() {
    for (time_control, wait) in [("5+3", 15 * MINUTE), ("1h", 3 * DAY), ("none", 3 * DAY)] {
        let mut table = Table::open(opening("chess"), time_control, vec![person(0), Occupant::Nobody]);
        assert_eq!(table.wait(wait - SECOND), []);
        assert_eq!(table.wait(SECOND), [Event::CalledOff(CallOff::Expired)]);
    }
}
