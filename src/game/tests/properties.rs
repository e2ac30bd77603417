//! What holds after any sequence of commands.

use std::collections::HashSet;
use std::mem::discriminant;

use fastrand::Rng;

use super::*;

const GAMES: [&str; 6] = ["chess", "jester", "tri-chess-3", "katarenga", "cornered", "khatt-48"];
const TIME_CONTROLS: [&str; 5] = ["none", "1m", "3d", "5+3", "1d+1h"];

fn random_table(rng: &mut Rng) -> Table {
    let session = opening(rng.choice(GAMES).unwrap());
    let occupant = |seat: Seat| match rng.u8(..8) {
        _ if seat == First => person(0),
        0 => Occupant::Nobody,
        1 => Occupant::Invited(player(seat.index())),
        2 => Occupant::Computer(Level::GENTLEST),
        _ => person(seat.index()),
    };
    let occupants = session.variant().seats().map(occupant).collect();
    let mut table = Table::open(session, rng.choice(TIME_CONTROLS).unwrap(), occupants);
    table.game.progress.terms.touch = rng.bool();
    table
}

/// Mostly moves, so that games get somewhere. The seat may be one that the game does not have.
fn random_command(table: &Table, rng: &mut Rng) -> Command {
    let seat = rng.choice(Seat::ALL).unwrap();
    let planned = table.session().legal().first().copied().filter(|_| rng.bool());
    let mv = planned.or(rng.choice(table.allowed_moves())).unwrap_or(table.session().rewound(0).legal()[0]);
    let offer = rng.choice(&table.progress().offers).map_or(OfferId(0), |offer| offer.id);
    match rng.u8(..150) {
        0 => {
            Command::Resign { seat, told: rng.choice([table.consequence_of_leaving(seat), Consequence::Loss]).unwrap() }
        }
        1 => rng.choice([Command::Withdraw { seat }, Command::Decline { seat }, Command::Cancel]).unwrap(),
        2 => Command::Adjudicate(rng.choice([Ruling::NoResult, Ruling::Draw, Ruling::Win(seat)]).unwrap()),
        3 => Command::LoseChannel { new_thread: rng.bool().then(|| PLACE.new_thread()) },
        4..12 => Command::MoveTo(PLACE),
        12..22 => Command::Sit { seat, player: player(rng.usize(..4)) },
        22..32 => {
            let kind = rng.choice([OfferKind::Draw, OfferKind::Takeback, OfferKind::Takeback]).unwrap();
            Command::Offer { seat, kind, id: OfferId(rng.u64(1..)) }
        }
        32..44 => Command::Answer { seat, offer, accepts: rng.u8(..4) > 0 },
        44..48 => Command::GiveTime { seat },
        48..52 => Command::Touch { seat, cell: mv.from },
        52..56 => rng.choice([Command::Claim { seat }, Command::Void, Command::EndVacation { seat }]).unwrap(),
        56..60 => Command::Pause(Period { from: table.now - rng.u32(..100) * SECOND, until: table.now }),
        60..70 => Command::Tick,
        70..76 => Command::Play { seat, mv },
        76..90 => {
            let mut after = table.session().clone();
            for _ in 0..rng.u8(..6) {
                after.legal().first().copied().map(|mv| after.play(mv));
            }
            Command::KeepPlan { seat, line: after.record().split_off(table.session().plies().len()) }
        }
        _ if table.computer_to_move().is_some() => Command::ComputerPlay(mv),
        _ => Command::Play { seat: table.to_move().unwrap_or(seat), mv },
    }
}

fn state_of(game: &HostedGame) -> String {
    format!("{:?} {:?} {:?}", game.progress(), game.session().record(), game.session().outcome())
}

fn check(before: &HostedGame, command: &Command, events: &[Event], after: &Table) {
    let (played, now) = (after.session().plies().len(), after.now);
    assert!(HostedGame::restore(after.origin(), after.session().clone(), after.progress().clone()).is_some());
    assert_eq!(after.progress().clock.times.len(), played);

    let ends = events.iter().filter(|event| matches!(event, Event::Ended | Event::CalledOff(_))).count();
    assert_eq!(ends, usize::from(after.has_ended() && !before.has_ended()), "an end is told once");
    if before.has_ended() {
        assert_eq!((after.state(), after.session().outcome()), (before.state(), before.session().outcome()));
    }
    if after.has_ended() {
        assert!(after.wake_at().is_none() && after.progress().offers.is_empty());
    }
    for seat in after.seats() {
        let is_sound = |line: &Vec<String>| after.allows_plans() && after.plannable(seat, line).as_ref() == Some(line);
        assert!(
            after.state() == State::Aside || after.plan(seat).lines().iter().all(is_sound),
            "plans start from here"
        );
    }

    if !events.iter().any(|event| matches!(event, Event::TakenBack { .. })) {
        let told: Vec<usize> = events.iter().filter_map(|event| event.ply()).collect();
        assert!(told.into_iter().eq(before.session().plies().len()..played), "every move is told");
    }
    assert!(after.serial() >= before.serial() + u32::from(played != before.session().plies().len()));
    assert!(after.to_move() == before.to_move() || !events.is_empty(), "a change of turn is told");

    if let Command::Play { seat, .. } = command {
        assert!(before.to_move() == Some(*seat) && !before.is_time_up(now));
    }
    if events.iter().any(|event| event.starts_turn()) {
        assert!(!after.is_time_up(now), "a turn begins with time left");
    }
    match command {
        Command::Tick => assert!(after.wake_at().is_none_or(|at| at > now), "a tick leaves nothing due"),
        Command::Pause(_) | Command::GiveTime { .. } => assert!(after.deadline() >= before.deadline()),
        _ => {}
    }
    let is_awaited = after.wake_at().is_some() || after.claimable_at().is_some() || after.computer_to_move().is_some();
    assert!(is_awaited || after.state() != State::Live || !after.place().exists(), "no game is stuck");
    let people: Vec<UserId> = after.occupants().filter_map(Occupant::user).collect();
    assert_eq!(people.len(), people.iter().collect::<HashSet<_>>().len(), "nobody has two seats");
}

fn check_actions(table: &Table, seat: Seat) {
    let (actions, told) = (table.actions(seat, table.now), table.consequence_of_leaving(seat));
    let offer = |kind| (Action::Offer(kind), Command::Offer { seat, kind, id: OfferId(0) });
    for (action, command) in [
        offer(OfferKind::Draw),
        offer(OfferKind::Takeback),
        (Action::GiveTime(table.terms().time_control.gift().unwrap_or_default()), Command::GiveTime { seat }),
        (Action::Claim, Command::Claim { seat }),
        (Action::Resign(told), Command::Resign { seat, told }),
    ] {
        // The host takes a draw that is offered to the computer to the computer.
        let is_taken = matches!(table.game.clone().apply(command, table.now), Ok(_) | Err(Refusal::ComputerPlaysOn));
        assert_eq!(actions.contains(&action), is_taken, "{action:?} is offered just when it would be taken");
    }
}

#[test]
fn random_commands_keep_a_game_sound_and_a_refusal_changes_nothing() {
    let mut kinds_seen = HashSet::new();
    for seed in 0..400 {
        let mut rng = Rng::with_seed(seed);
        let mut table = random_table(&mut rng);
        for _ in 0..80 {
            let base = table.terms().time_control.base().unwrap_or(20 * DAY);
            table.pass(base * rng.u32(..100) / if rng.u8(..40) == 0 { 50 } else { 2000 });
            check_actions(&table, rng.choice(table.seats()).unwrap());
            let (before, command) = (table.game.clone(), random_command(&table, &mut rng));
            match table.apply(command.clone()) {
                Ok(events) => {
                    kinds_seen.extend(events.iter().map(discriminant));
                    let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
                        check(&before, &command, &events, &table)
                    }));
                    assert!(outcome.is_ok(), "seed {seed}: {command:?} gave {events:?}");
                }
                Err(_) => assert_eq!(state_of(&table), state_of(&before), "seed {seed}: {command:?}"),
            }
        }
    }
    assert!(kinds_seen.len() >= 19, "only {} kinds of event came up", kinds_seen.len());
}
