use super::*;

impl Table {
    fn keep(&mut self, seat: Seat, moves: &str) -> Result<Vec<Event>, Refusal> {
        let mut after = self.session().clone();
        notation::pgn::play(&mut after, moves).unwrap();
        let line = after.record().split_off(self.session().plies().len());
        self.apply(Command::KeepPlan { seat, line })
    }

    fn planned(&self, seat: Seat) -> Vec<String> {
        self.plan(seat).lines().iter().map(|line| line.join(" ")).collect()
    }
}

#[test]
fn the_branch_that_fits_is_played_and_the_others_lapse() {
    let mut table = hosted("chess", "3d");
    table.play("e4");
    for line in ["e5 Nf3 Nc6 Bb5", "e5 Nf3 d6 d4", "c5 c3"] {
        assert_eq!(table.keep(First, line), Ok(Vec::new()), "a plan is no news");
    }
    let events = [Event::Moved { ply: 1 }, Event::PlanFollowed { seat: First }, Event::Moved { ply: 2 }];
    assert_eq!(table.try_play("e5").unwrap(), events);
    assert_eq!(table.planned(First), ["b8-c6 f1-b5", "d7-d6 d2-d4"]);
    table.play("Nf6");
    assert_eq!((table.to_move(), table.planned(First)), (Some(First), Vec::new()));
}

#[test]
fn a_new_line_replaces_one_that_it_extends_or_contradicts() {
    let mut table = hosted("chess", "3d");
    table.play("e4");
    for line in ["e5 Nf3", "e5 Nf3 Nc6 Bb5 a6", "e5 Nf3", "c5 c3", "c5 Nf3"] {
        table.keep(First, line).unwrap();
    }
    assert_eq!(table.planned(First), ["e7-e5 g1-f3 b8-c6 f1-b5", "c7-c5 g1-f3"]);
    let line = table.plan(First).lines()[0].clone();
    table.apply(Command::DropPlan { seat: First, line }).unwrap();
    assert_eq!(table.planned(First), ["c7-c5 g1-f3"]);
}

#[test]
fn plans_answer_plans_up_to_mate_but_ones_own_next_move_is_never_made_for_one() {
    let mut table = hosted("chess", "none");
    table.keep(First, "f3 e5 g4").unwrap();
    table.keep(First, "e4 e5 Nf3").unwrap();
    table.keep(Second, "f3 e5 g4 Qh4").unwrap();
    assert_eq!((table.session().plies().len(), table.planned(First).len()), (0, 2));
    assert_eq!(table.try_play("f3").unwrap().last(), Some(&Event::Ended));
    assert_eq!((table.session().plies().len(), table.outcome().winner()), (4, Some(Second)));
}

#[test]
fn a_takeback_or_the_end_clears_every_plan() {
    for kind in [OfferKind::Takeback, OfferKind::Draw] {
        let mut table = hosted("chess", "1h");
        table.play("e4");
        table.keep(First, "e5 Nf3").unwrap();
        table.keep(Second, "e5 Nf3 Nc6").unwrap();
        table.propose(First, kind).unwrap();
        table.reply(Second, true).unwrap();
        assert!(table.planned(First).is_empty() && table.planned(Second).is_empty());
    }
}

#[test]
fn plans_need_a_slow_clock_and_a_reply_and_are_limited() {
    assert_eq!(hosted("chess", "59m").keep(Second, "e4 e5"), Err(Refusal::NoPlans));
    let mut table = hosted("chess", "3d");
    assert_eq!(table.keep(First, "e4 e5"), Err(Refusal::NothingToPlan));
    let illegal = vec!["e2-e5".to_owned(), "e7-e5".to_owned()];
    assert_eq!(table.apply(Command::KeepPlan { seat: Second, line: illegal }), Err(Refusal::NothingToPlan));
    for mv in table.session().legal().to_vec() {
        table.keep(Second, &format!("{} e6", mv.canonical(table.session().board()))).unwrap();
    }
    table.keep(Second, "e4 e6 d4 d5").unwrap();
    assert_eq!(table.keep(Second, "e4 e6 d3 d5"), Err(Refusal::TooManyPlans(Plan::MAX_LINES)));
}

#[test]
fn in_a_game_of_three_a_plan_answers_both_rivals_moves() {
    let mut table = hosted("jester", "3d");
    table.keep(Seat::Third, "i2-l3 f7-i6 o5-n5").unwrap();
    table.keep(Seat::Third, "g2-g3 f7-i6 o5-n5").unwrap();
    table.play("i2-l3");
    assert_eq!(table.planned(Seat::Third), ["f7-i6 o5-n5"]);
    assert!(table.try_play("f7-i6").unwrap().contains(&Event::PlanFollowed { seat: Seat::Third }));
    assert_eq!((table.session().plies().len(), table.to_move()), (3, Some(First)));
}
