//! Studies and reviews.

use oddboard::harness::host::Reviewing;

use crate::club::*;

#[test]
fn a_game_is_reviewed_once_it_is_over_and_only_once() {
    let club = Club::new();
    let [ann, ben] = club.people();
    let id = club.start(&[&ann, &ben], game_of("chess"));
    let reviewing = |person| club.run(club.host.review_game(person, &club.game(id)));
    club.play(id, "f3 e5 g4");
    refused!(reviewing(&ann), Refusal::FairPlay);
    club.play(id, "Qh4");
    let Reviewing::Needed(job) = reviewing(&ann).unwrap() else { panic!("nobody has reviewed it yet") };
    let (progress, _watched) = tokio::sync::watch::channel((0, 0));
    let review = club.run(club.host.run_review(job, progress)).unwrap();
    assert!(review.turning_points().contains(&2));
    assert!(matches!(reviewing(&ben), Ok(Reviewing::Stored(stored)) if stored == review));
}

#[test]
fn a_study_ends_with_its_owners_sight_of_the_game() {
    let club = Club::new();
    let [ann, ben, watcher] = club.people();
    let id = club.beats(&ann, &ben);
    let study = club.run(club.host.study_game(&seeing_all(&watcher), Some(id))).unwrap();
    assert_eq!(study.session.plies().len(), 4);
    let (at, hidden) = (Some((study.id, study.node)), vec![club.game(id).place()]);
    refused!(club.run(club.host.study(&seeing_all(&ann), at)), Refusal::StudyGone);
    refused!(club.run(club.host.study(&Viewer(watcher, hidden), at)), Refusal::NoSuchGame);
}
