//! Moves at a fixed rate, sent whether or not the earlier ones have been answered.

use std::collections::HashSet;
use std::fmt;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use tokio::time::{Instant, sleep_until};

use super::{City, processor_time};

#[derive(Default)]
pub struct Run {
    rate: u32,
    /// From each interaction to its posted board.
    latencies: Vec<Duration>,
    turned_away: usize,
    /// The turned away, and the unanswered.
    pub failures: usize,
    processor: Duration,
}

impl Run {
    pub fn percentile(&self, percent: usize) -> Duration {
        self.latencies.get(self.latencies.len().saturating_sub(1) * percent / 100).copied().unwrap_or(Duration::MAX)
    }

    /// The bot's processor time for one move.
    pub fn cost(&self) -> Duration {
        self.processor / self.latencies.len().max(1) as u32
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (played, unanswered) = (self.latencies.len(), self.failures - self.turned_away);
        write!(
            f,
            "{}/s: {played} played, {} told to try again, {unanswered} unanswered; ",
            self.rate, self.turned_away
        )?;
        let per_second = 1.0 / self.cost().as_secs_f64();
        write!(
            f,
            "p50 {:.1?}, p99 {:.1?}; {per_second:.0} moves a processor second",
            self.percentile(50),
            self.percentile(99)
        )
    }
}

impl City {
    pub async fn play(&mut self, rate: u32, seconds: u32) -> Run {
        let (began, spent) = (Instant::now(), processor_time(&self.world));
        let (mut run, mut waiting, mut busy) =
            (Run { rate, ..Run::default() }, FuturesUnordered::new(), HashSet::new());
        let mut sent = 0;
        while sent < rate * seconds || !waiting.is_empty() {
            tokio::select! {
                () = sleep_until(began + Duration::from_secs(sent.into()) / rate), if sent < rate * seconds => {
                    let number = self.next_table(&busy);
                    let (table, session) = (&self.tables[number], &self.tables[number].session);
                    let (mv, seat) = (self.rng.choice(session.legal()).copied().zip(session.to_move())).expect("a live game");
                    let reply = table.seats[seat.index()].command(&table.channel, "/move", [("move", mv.canonical(session.board()).into())]);
                    waiting.push(async move { (number, mv, reply.outcome().await) });
                    busy.insert(number);
                    sent += 1;
                }
                Some((number, mv, reply)) = waiting.next() => {
                    busy.remove(&number);
                    match reply {
                        Some(reply) if reply.content.contains("try again") => run.turned_away += 1,
                        Some(reply) if !reply.attachments.is_empty() || reply.deferred => {
                            self.tables[number].session.play(mv).expect("a legal move");
                            run.latencies.push(reply.latency);
                        }
                        _ => {}
                    }
                }
            }
        }
        run.latencies.sort();
        Run { failures: sent as usize - run.latencies.len(), processor: processor_time(&self.world) - spent, ..run }
    }

    fn next_table(&mut self, busy: &HashSet<usize>) -> usize {
        loop {
            self.cursor = (self.cursor + 1) % self.tables.len();
            if self.tables[self.cursor].session.outcome().is_none() && !busy.contains(&self.cursor) {
                return self.cursor;
            }
        }
    }

    /// An interaction that changes nothing.
    pub async fn chatter(&self, number: usize) {
        let table = &self.tables[fastrand::usize(..self.tables.len())];
        let (person, channel) = (&table.seats[number % 2], &table.channel);
        match number % 5 {
            0 | 1 => drop(person.autocomplete(channel, "/move", [("move", "".into())]).await),
            2 => drop(person.command(channel, "/move", [("move", "nonsense".into())]).await),
            3 => drop(person.command(channel, "/games", []).await),
            _ => drop(person.command(channel, "/leaderboard", []).await),
        }
    }
}
