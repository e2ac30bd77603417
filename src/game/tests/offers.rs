use super::*;
use OfferKind::{Draw, Takeback};

#[test]
fn only_the_seat_on_move_may_play_and_under_touch_move_only_the_piece_that_it_touched() {
    let mut table = hosted("katarenga", "3d");
    table.game.progress.terms.touch = true;
    table.play("keep");
    let (first, last) = (table.session().legal()[0], *table.session().legal().last().unwrap());
    assert_eq!(table.apply(Command::Play { seat: Second, mv: first }), Err(Refusal::NotYourTurn("white".into())));
    table.apply(Command::Touch { seat: First, cell: first.from }).unwrap();
    assert!(matches!(table.apply(Command::Play { seat: First, mv: last }), Err(Refusal::Touched(_))));
    assert_eq!(table.apply(Command::Play { seat: First, mv: first }), Ok(vec![Event::Moved { ply: 1 }]));
}

#[test]
fn a_draw_needs_everyone_and_stands_until_someone_who_has_not_accepted_it_moves() {
    let mut table = hosted("jester", "3d");
    table.propose(First, Draw).unwrap();
    assert_eq!(table.reply(First, true), Err(Refusal::AlreadyAgreed));
    assert_eq!(table.reply(Second, true), Ok(vec![Event::Accepted { seat: Second, kind: Draw }]));
    table.play_any(2);
    assert!(table.offer(Draw).is_some());
    table.play_any(1);
    assert_eq!(table.reply(Third, true), Err(Refusal::OfferLapsed));

    let events = [First, Second, Third].map(|seat| table.propose(seat, Draw).unwrap());
    assert_eq!((&events[2][..], table.outcome().reason), (&[Event::Ended][..], Reason::Agreement));
}

#[test]
fn a_takeback_returns_to_the_askers_last_turn_and_lapses_with_any_move() {
    let mut table = hosted("chess", "3d");
    assert_eq!(table.propose(First, Takeback), Err(Refusal::NothingToTakeBack));
    table.play("e4");
    table.propose(First, Takeback).unwrap();
    table.play("e5");
    assert_eq!(table.reply(Second, true), Err(Refusal::OfferLapsed));
    table.play("Nf3 Nc6");
    table.propose(First, Takeback).unwrap();
    assert_eq!(table.reply(Second, true), Ok(vec![Event::TakenBack { seat: First }]));
    assert_eq!(table.session().record(), ["e2-e4", "e7-e5"]);
}

#[test]
fn the_computer_grants_a_takeback_but_no_draw() {
    let mut table = Table::open(opening("chess"), "3d", vec![person(0), Occupant::Computer(Level::GENTLEST)]);
    table.play("e4");
    assert_eq!(table.propose(First, Draw), Err(Refusal::ComputerPlaysOn));
    assert_eq!(table.propose(First, Takeback), Ok(vec![Event::TakenBack { seat: First }]));
    assert!(table.progress().assisted);
}
