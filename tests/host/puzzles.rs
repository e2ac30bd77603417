//! Puzzles.

use oddboard::harness::game::DailyId;
use oddboard::harness::language::Language;
use oddboard::harness::text;

use crate::club::*;

#[test]
fn a_daily_puzzle_and_its_tries_are_deleted_after_thirty_days_though_no_other_follows() {
    let club = Club::new();
    let moderator = club.moderator();
    let plan =
        |channel| club.write(&moderator, move |tx, caller| tx.plan_daily_puzzle(caller, channel, None, None)).unwrap();
    plan(moderator.place.channel());
    club.run(club.host.take_daily_puzzle(&moderator, DailyId(1))).unwrap();
    club.run(club.host.try_puzzle(&moderator, None, None, text::reader(Language::English))).unwrap();
    plan(None);
    club.pass(30 * DAY);
    assert_eq!(club.stored("SELECT outcome FROM daily_tries"), ["shown"]);
    club.pass(HOUR);
    assert!(club.stored("SELECT outcome FROM daily_tries").is_empty());
    refused!(club.run(club.host.take_daily_puzzle(&moderator, DailyId(1))), Refusal::DailyClosed);
}
