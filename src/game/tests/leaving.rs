use super::*;

#[test]
fn a_resignation_does_what_its_player_was_told_or_nothing() {
    let mut table = hosted("chess", "3d");
    let told = table.consequence_of_leaving(First);
    table.play("e4 e5");
    assert_eq!(table.apply(Command::Resign { seat: First, told }), Err(Refusal::ConsequenceChanged));
    let told = table.consequence_of_leaving(Second);
    let events = table.apply(Command::Resign { seat: Second, told });
    assert_eq!(events, Ok(vec![Event::Resigned { seat: Second }, Event::Ended]));
    assert_eq!(table.outcome().winner(), Some(First));
}

#[test]
fn leaving_before_ones_first_move_calls_the_game_off_but_forfeits_in_a_tournament() {
    let mut table = hosted("chess", "3d");
    table.play("e4");
    assert_eq!(table.give_up(Second), [Event::CalledOff(CallOff::Unbegun { seat: Second })]);

    let mut table = hosted("chess", "3d");
    table.game.origin.tournament = Some(TournamentId(1));
    table.give_up(Second);
    assert!(table.outcome().winner() == Some(First) && !table.counts());
}

#[test]
fn the_computer_stands_in_for_one_of_three_and_the_last_person_wins() {
    let mut table = hosted("jester", "3d");
    table.play_any(3);
    table.pass(DAY);
    assert_eq!(table.give_up(Second), [Event::Resigned { seat: Second }]);
    assert_eq!(table.time_left(), 2 * DAY);
    assert_eq!(table.propose(Second, OfferKind::Draw), Err(Refusal::OutOfGame));
    table.play_any(1);
    assert_eq!((table.computer_to_move(), table.deadline()), (Some(Level::MODEST), None));
    table.give_up(First);
    assert_eq!(table.outcome().places[..], [2, 3, 1]);
    assert!(table.counts());
}

#[test]
fn a_moderator_ends_a_lobby_only_without_a_result() {
    let mut lobby = Table::open(opening("chess"), "3d", vec![person(0), Occupant::Nobody]);
    assert_eq!(lobby.apply(Command::Adjudicate(Ruling::Draw)), Err(Refusal::NotStarted));
    assert_eq!(lobby.apply(Command::Adjudicate(Ruling::NoResult)), Ok(vec![Event::CalledOff(CallOff::Moderated)]));
    assert_eq!(hosted("chess", "3d").apply(Command::Adjudicate(Ruling::Win(Third))), Err(Refusal::CannotWin));
}

#[test]
fn a_rematch_moves_everyone_on_with_their_scores_but_not_a_voided_one() {
    let mut table = hosted("chess", "3d");
    table.play("f3 e5 g4 Qh4");
    let seats = table.rematch_seats(First).unwrap();
    let seen = |seat: &SeatState| (seat.occupant.user().unwrap().0, seat.occupant.is_seated(), seat.carried);
    assert_eq!(seats.iter().map(seen).collect::<Vec<_>>(), [(1, false, 2), (0, true, 0)]);
    table.apply(Command::Void).unwrap();
    assert_eq!(table.series().carried_on(), [0, 0]);
}

#[test]
fn a_match_is_won_at_fifteen_points_and_then_starts_anew() {
    let mut table = hosted("cornered", "3d");
    table.apply(Command::Carry(vec![24, 10])).unwrap();
    table.play_any(3);
    table.give_up(Second);
    assert_eq!((table.series().winner(), table.series().carried_on()), (Some(First), vec![0, 0]));
}
