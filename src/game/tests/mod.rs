//! The rules of play by post, with no database, thread or Discord.

mod clocks;
mod leaving;
mod lobby;
mod offers;
mod plans;
mod properties;

use std::ops::Deref;
use std::time::Duration;

use super::*;
use crate::engine::notation::{self, Case};
use crate::engine::rules::Seat::{self, First, Second, Third};
use crate::engine::rules::tests::opening;
use crate::engine::{Level, Outcome, Reason, Session};

const SECOND: Duration = Duration::from_secs(1);
const START: Moment = Moment::from_seconds(1_800_000_000);
const PLACE: Place = Place::Channel { server: ServerId(1), channel: ChannelId(1) };

/// A game, with the time at which it stands.
struct Table {
    game: HostedGame,
    now: Moment,
    offers_made: u64,
}

fn player(number: usize) -> Player {
    let (id, user) = (PlayerId(number as u64), Some(UserId(number as u64)));
    Player { id, user, name: None, username: None, settings: Settings::default(), vacation: Vacation::default() }
}

fn person(number: usize) -> Occupant {
    Occupant::Person(player(number))
}

/// A rated game among people, from the usual start.
fn hosted(id: &str, time_control: &str) -> Table {
    hosted_from(opening(id), time_control)
}

fn hosted_from(session: Session, time_control: &str) -> Table {
    let people = session.variant().seats().map(|seat| person(seat.index())).collect();
    Table::open(session, time_control, people)
}

impl Table {
    /// The first seat's player is its creator.
    fn open(session: Session, time_control: &str, occupants: Vec<Occupant>) -> Self {
        let origin =
            Origin { id: GameId(1), created_at: START, creator: Some(PlayerId(0)), follows: None, tournament: None };
        let terms = Terms { time_control: time_control.parse().unwrap(), rated: true, ..Terms::default() };
        let game = HostedGame::new(origin, session, PLACE, terms, occupants.into_iter().map(Into::into).collect());
        let mut table = Self { game, now: START, offers_made: 0 };
        table.apply(Command::Open).unwrap();
        table
    }

    fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.game.apply(command, self.now)
    }

    fn try_play(&mut self, text: &str) -> Result<Vec<Event>, Refusal> {
        let mv = notation::read(self.session(), text, Case::Decides).unwrap();
        self.apply(Command::Play { seat: self.session().to_move().unwrap(), mv })
    }

    fn play(&mut self, moves: &str) {
        moves.split_whitespace().for_each(|text| drop(self.try_play(text).unwrap()));
    }

    /// Plays the first legal move, so many times.
    fn play_any(&mut self, moves: usize) {
        (0..moves).for_each(|_| self.play(&self.session().legal()[0].canonical(self.session().board())));
    }

    /// Lets time pass unattended.
    fn pass(&mut self, time: Duration) {
        self.now = self.now + time;
    }

    fn wait(&mut self, time: Duration) -> Vec<Event> {
        self.pass(time);
        self.apply(Command::Tick).unwrap()
    }

    fn propose(&mut self, seat: Seat, kind: OfferKind) -> Result<Vec<Event>, Refusal> {
        self.offers_made += 1;
        self.apply(Command::Offer { seat, kind, id: OfferId(self.offers_made) })
    }

    /// Answers the latest offer.
    fn reply(&mut self, seat: Seat, accepts: bool) -> Result<Vec<Event>, Refusal> {
        self.apply(Command::Answer { seat, offer: OfferId(self.offers_made), accepts })
    }

    fn give_up(&mut self, seat: Seat) -> Vec<Event> {
        self.apply(Command::Resign { seat, told: self.game.consequence_of_leaving(seat) }).unwrap()
    }

    fn time_left(&self) -> Duration {
        self.deadline().unwrap().since(self.now)
    }

    /// In seconds.
    fn banks(&self) -> Vec<u64> {
        self.seats().filter_map(|seat| self.bank(seat, self.now)).map(|bank| bank.as_secs()).collect()
    }

    fn outcome(&self) -> &Outcome {
        self.session().outcome().unwrap()
    }
}

impl Deref for Table {
    type Target = HostedGame;

    fn deref(&self) -> &HostedGame {
        &self.game
    }
}
