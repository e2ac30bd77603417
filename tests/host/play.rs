//! Moves, offers, clocks, and what a player is offered.

use oddboard::harness::computer::Level;
use oddboard::harness::game::{Action, Consequence, OfferKind, Place, TimeControl};
use oddboard::harness::host::{Limit, Visitor};
use oddboard::harness::session::Session;

use crate::club::*;

fn actions(club: &Club, person: &Caller, id: GameId) -> Vec<Action> {
    let game = club.game(id);
    club.read(person, |query, caller| query.view(caller, game)).actions
}

fn offer(club: &Club, person: &Caller, id: GameId, kind: OfferKind) {
    drop(club.run(club.host.offer(person, Target::Game(id), kind)).unwrap());
    club.settle();
}

#[test]
fn a_hint_is_offered_just_when_it_would_be_given() {
    let club = Club::new();
    let [ann, ben, watcher] = club.people();
    let rated = club.start(&[&ann, &ben], game_of("chess"));
    let casual = club.start(&[&ann, &ben], Challenge { rated: Some(false), ..game_of("khatt") });
    for (person, id, is_given) in
        [(&ann, casual, true), (&ben, casual, false), (&ann, rated, false), (&watcher, casual, false)]
    {
        assert_eq!(actions(&club, person, id).contains(&Action::Hint), is_given);
        assert_eq!(club.run(club.host.hint(person, Target::Game(id))).is_ok(), is_given);
    }
}

#[test]
fn the_actions_follow_the_game_and_a_watcher_has_none() {
    let club = Club::new();
    let [ann, ben, watcher] = club.people();
    let id = club.start(&[&ann, &ben], chess_with_clock("5+3"));
    let (draw, takeback) = (Action::Offer(OfferKind::Draw), Action::Offer(OfferKind::Takeback));
    assert_eq!(actions(&club, &ann, id), [draw, Action::GiveTime(MINUTE), Action::Resign(Consequence::CallOff)]);
    club.play(id, "f3");
    offer(&club, &ann, id, OfferKind::Draw);
    assert_eq!(actions(&club, &ann, id), [takeback, Action::GiveTime(MINUTE), Action::Resign(Consequence::Loss)]);
    assert_eq!(actions(&club, &watcher, id), []);
    club.play(id, "e5 g4 Qh4");
    assert_eq!([&ann, &watcher].map(|person| actions(&club, person, id)), [vec![Action::Rematch], vec![]]);
}

#[test]
fn one_limit_counts_a_persons_hints_from_discord_and_from_the_web_board() {
    let club = Club::new();
    let [ann, ben] = club.people();
    let id = club.start(&[&ann, &ben], Challenge { rated: Some(false), ..game_of("cornered") });
    let link = club.run(club.host.make_link(&seeing_all(&ann), id)).unwrap();
    let visitor = Visitor::Linked(oddboard::harness::store::LinkKey::of(&link.secret));
    let on_the_web = club.read(&ann, move |query, _| query.visiting_caller(visitor, id));
    (0..6).for_each(|_| club.host.charge(&ann, Limit::Hints).unwrap());
    refused!(club.run(club.host.hint(&on_the_web, Target::Game(id))), Refusal::TooFast { limit: Limit::Hints, .. });
    club.host.charge(&ben, Limit::Hints).unwrap();
    club.pass(MINUTE);
    club.run(club.host.hint(&on_the_web, Target::Game(id))).unwrap();
}

#[test]
fn at_one_screen_offers_need_no_answer_and_nothing_is_limited() {
    let (club, first) = (Club::new(), Caller::at_screen(Seat::First));
    club.host.report_screen();
    let start = |tx: &mut oddboard::harness::host::Transaction<'_>, _: &Caller| {
        tx.start_local(Session::dealt(&variant("chess"), 0), &[None, None], TimeControl::default())
    };
    let (id, other) = (club.act(&first, start).unwrap(), club.act(&first, start).unwrap());
    club.play(id, "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6");
    for left in (0..8).rev() {
        offer(&club, &club.mover(id), id, OfferKind::Takeback);
        assert_eq!(club.game(id).session().plies().len(), left);
    }
    offer(&club, &first, id, OfferKind::Draw);
    assert_eq!(
        [id, other].map(|id| (club.game(id).state(), club.game(id).place())),
        [State::Over, State::Live].map(|it| (it, Place::Screen))
    );
    assert!((0..100).all(|_| club.host.charge(&first, Limit::Hints).is_ok()));
}

#[test]
fn a_reminder_comes_once_and_then_the_game_is_lost_on_time() {
    let club = Club::new();
    let [ann, ben] = club.people();
    let id = club.start(&[&ann, &ben], chess_with_clock("12h"));
    club.play(id, "e4 e5");
    for (minutes, reminders, state) in
        [(539, 0, State::Live), (1, 1, State::Live), (179, 1, State::Live), (1, 1, State::Over)]
    {
        club.pass(minutes * MINUTE);
        assert_eq!((club.told(id, Topic::Reminder), club.game(id).state()), (reminders, state));
    }
    assert_eq!(club.game(id).session().outcome().unwrap().winner(), Some(Seat::Second));
}

#[test]
fn a_clock_stands_still_while_its_shard_is_away() {
    let club = Club::new();
    let [ann, ben] = club.people();
    let id = club.start(&[&ann, &ben], chess_with_clock("1h"));
    let deadline = club.game(id).deadline().unwrap();
    club.host.report_shards(&[false]);
    club.pass(DAY);
    club.host.report_shards(&[true]);
    assert_eq!(club.game(id).deadline(), Some(deadline + DAY));
}

#[test]
fn a_planned_move_leaves_a_draw_offer_standing() {
    let club = Club::new();
    let [ann, ben] = club.people();
    let id = club.start(&[&ann, &ben], game_of("chess"));
    club.play(id, "e4 e5");
    let (serial, line) = (club.game(id).serial(), ["g1-f3", "b8-c6"].map(String::from).to_vec());
    club.write(&ben, move |tx, caller| tx.keep_plan(caller, id, serial, line)).unwrap();
    offer(&club, &ann, id, OfferKind::Draw);
    club.play(id, "Nf3");
    offer(&club, &ben, id, OfferKind::Draw);
    assert_eq!((club.game(id).session().plies().len(), club.game(id).state()), (4, State::Over));
}

#[test]
fn the_computer_answers_in_a_game_by_direct_message() {
    let club = Club::new();
    let [ann] = club.people();
    let conversation = Place::Conversation(game::ChannelId(77));
    let challenge = Challenge { side: Some("white".into()), computer: Some(Level::GENTLEST), ..game_of("chess") };
    let id = club.act(&at(&ann, conversation), |tx, caller| tx.challenge(caller, challenge)).unwrap();
    club.play(id, "e4");
    assert_eq!((club.game(id).session().plies().len(), club.game(id).place()), (2, conversation));
}
