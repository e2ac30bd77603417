use super::*;
use crate::engine::rules::tests::setup;

/// Sends the first seat's player on vacation from now.
fn go_away(table: &mut Table, length: Duration) {
    let vacation = Vacation::default().begun(Some(length), table.now).unwrap();
    table.game.seat_mut(First).occupant = Occupant::Person(Player { vacation, ..player(0) });
}

/// Lets time pass in which nobody could move.
fn outage(table: &mut Table, length: Duration) -> Period {
    let period = Period { from: table.now, until: table.now + length };
    table.pass(length);
    table.apply(Command::Pause(period)).unwrap();
    period
}

#[test]
fn one_reminder_comes_at_a_quarter_of_the_time_and_then_the_game_is_lost() {
    let mut table = hosted("chess", "1h");
    table.play("e4 e5");
    assert_eq!(table.wait(44 * MINUTE), []);
    assert_eq!(table.wait(MINUTE), [Event::ReminderDue]);
    assert_eq!(table.wait(14 * MINUTE), []);
    assert_eq!(table.wait(MINUTE), [Event::TimedOut { seat: First }, Event::Ended]);
    assert_eq!((table.outcome().winner(), table.outcome().reason), (Some(Second), Reason::Timeout));
}

#[test]
fn once_time_is_up_nobody_can_act_though_the_game_has_not_been_ticked() {
    let mut table = hosted("chess", "1m");
    table.play("e4 e5");
    table.propose(Second, OfferKind::Draw).unwrap();
    table.pass(MINUTE);
    assert_eq!(table.try_play("d4"), Err(Refusal::TimeIsUp));
    assert_eq!(table.reply(First, true), Err(Refusal::TimeIsUp));
    assert_eq!(table.apply(Command::GiveTime { seat: Second }), Err(Refusal::TimeIsUp));
    // Neither a later outage nor the winner's withdrawal saves the game.
    outage(&mut table, HOUR);
    table.apply(Command::Withdraw { seat: Second }).unwrap();
    assert_eq!(table.outcome().winner(), Some(Second));
}

#[test]
fn a_bank_is_charged_for_every_move_but_the_first_and_gains_its_increment() {
    let mut table = hosted("chess", "5+3");
    for (seconds, mv) in [(40, "e4"), (50, "e5"), (10, "Nf3"), (1, "Nc6")] {
        table.pass(seconds * SECOND);
        table.play(mv);
    }
    table.pass(3 * SECOND);
    assert_eq!(table.banks(), [290, 302]);
    let times = table.move_times().flatten().map(|time| (time.spent.as_secs(), time.left.as_secs()));
    assert_eq!(times.collect::<Vec<_>>(), [(40, 300), (50, 300), (10, 293), (1, 302)]);
    assert_eq!(table.wait(290 * SECOND), [Event::TimedOut { seat: First }, Event::Ended]);
    assert_eq!(table.banks(), [0, 302]);
}

#[test]
fn a_takeback_restores_the_banks_but_keeps_gifts() {
    let mut table = hosted("chess", "5+3");
    table.play("e4 e5");
    for mv in ["Nf3", "Nc6"] {
        table.pass(20 * SECOND);
        table.play(mv);
    }
    table.apply(Command::GiveTime { seat: Second }).unwrap();
    table.propose(First, OfferKind::Takeback).unwrap();
    table.pass(30 * SECOND);
    table.reply(Second, true).unwrap();
    assert_eq!((table.banks(), table.move_times().count()), (vec![360, 300], 2));
}

#[test]
fn a_gift_goes_to_every_rival_for_one_turn_and_counts_as_an_offer() {
    let mut table = hosted("jester", "3d");
    table.play_any(3);
    assert_eq!(table.wait(60 * HOUR), [Event::ReminderDue]);
    assert_eq!(table.apply(Command::GiveTime { seat: Second }), Ok(vec![Event::TimeGiven { seat: Second }]));
    assert_eq!(table.time_left(), 36 * HOUR);
    assert_eq!(table.wait(12 * HOUR), [Event::ReminderDue]);
    let mut next_turn = || (table.play_any(1), table.time_left()).1;
    assert_eq!([next_turn(), next_turn(), next_turn()], [3 * DAY, 4 * DAY, 3 * DAY]);

    let gifts = [(); 4].map(|()| table.apply(Command::GiveTime { seat: First }).err());
    assert_eq!(gifts, [None, None, None, Some(Refusal::TooManyOffers(3))]);
    assert_eq!(hosted("chess", "none").apply(Command::GiveTime { seat: First }), Err(Refusal::NoTimeToGive));
}

#[test]
fn a_pause_is_given_back_once_and_only_to_the_turn_that_it_fell_in() {
    let mut table = hosted("chess", "5+0");
    table.play("e4 e5");
    table.pass(MINUTE);
    let period = outage(&mut table, HOUR);
    table.apply(Command::Pause(period)).unwrap();
    assert_eq!(table.time_left(), 4 * MINUTE);
    table.play("d4");
    table.apply(Command::Pause(period)).unwrap();
    assert_eq!(table.banks(), [240, 300]);
}

#[test]
fn a_vacation_stops_a_long_clock_until_it_runs_out_or_is_ended() {
    for (time_control, left) in [("3d", 12 * DAY), ("3d+1d", 12 * DAY), ("12h", Duration::ZERO)] {
        let mut table = hosted("chess", time_control);
        table.play("e4 e5");
        table.pass(DAY);
        go_away(&mut table, 10 * DAY);
        assert_eq!(table.time_left(), left);
    }
    let mut table = hosted("chess", "3d");
    table.play("e4 e5");
    table.pass(DAY);
    go_away(&mut table, 10 * DAY);
    table.pass(4 * DAY);
    // Time that is off twice over is given back once.
    outage(&mut table, DAY);
    table.apply(Command::EndVacation { seat: First }).unwrap();
    assert_eq!(table.time_left(), 2 * DAY);
}

#[test]
fn a_vacation_that_begins_after_the_deadline_is_too_late() {
    let mut table = hosted("chess", "3d");
    table.play("e4 e5");
    table.pass(3 * DAY + SECOND);
    go_away(&mut table, 10 * DAY);
    assert!(table.is_time_up(table.now));
}

#[test]
fn time_against_a_bare_king_is_a_draw() {
    for (id, pieces, mv, winner) in [
        ("chess", "black: Ke8; white: Ke1 Qd1", "Kf8", None),
        ("chess", "black: Ke8 Nb8; white: Ke1 Qd1", "Kf8", None),
        ("chess", "black: Ke8 Pa7; white: Ke1 Qd1", "Kf8", Some(Second)),
    ] {
        let mut table = hosted_from(setup(id, pieces), "1m");
        table.play(mv);
        table.play_any(2);
        table.wait(MINUTE);
        let reason = if winner.is_some() { Reason::Timeout } else { Reason::TimeoutAgainstBareKing };
        assert_eq!((table.outcome().winner(), table.outcome().reason), (winner, reason), "{pieces}");
    }
}

#[test]
fn without_a_clock_a_first_move_is_awaited_three_days_and_a_later_one_may_be_claimed_after_thirty() {
    assert_eq!(hosted("chess", "none").wait(3 * DAY), [Event::CalledOff(CallOff::Unbegun { seat: First })]);

    let mut table = hosted("chess", "none");
    table.play("e4 e5");
    assert_eq!(table.wait(29 * DAY), []);
    assert_eq!(table.apply(Command::Claim { seat: Second }), Err(Refusal::CannotClaim));
    assert_eq!(table.wait(DAY), [Event::ReminderDue]);
    assert_eq!(table.apply(Command::Claim { seat: First }), Err(Refusal::CannotClaim));
    table.apply(Command::Claim { seat: Second }).unwrap();
    assert_eq!((table.outcome().winner(), table.outcome().reason), (Some(Second), Reason::Abandonment));
}

#[test]
fn a_game_that_is_put_aside_has_no_deadline_and_resumes_with_the_turns_time() {
    let mut table = hosted("chess", "5+0");
    table.play("e4 e5");
    table.pass(MINUTE);
    assert_eq!(table.apply(Command::LoseChannel { new_thread: None }), Ok(vec![Event::PutAside]));
    assert_eq!(table.wait(DAY), []);
    assert_eq!(table.try_play("d4"), Err(Refusal::PutAside));
    assert_eq!(table.apply(Command::MoveTo(PLACE)), Ok(vec![Event::Resumed]));
    assert_eq!(table.time_left(), 5 * MINUTE);
}
