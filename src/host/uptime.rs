//! When people could not move: the bot was stopped or paused, a shard was away, or the database was failing.

use std::time::Duration;

use parking_lot::Mutex;

use super::time::Time;
use crate::game::{Community, Moment, Period};
use crate::store::{Outage, Shard};

/// Transactions begin several times a second. A gap this long between two is a pause of the process.
const LONGEST_GAP: Duration = Duration::from_millis(1500);
/// How often the bot notes that it is at work. After a crash, clocks get back the time since it last did.
const SAVE_EVERY: Duration = Duration::from_secs(5);
/// By then every game has been loaded and saved: no turn lasts over 30 days, and no vacation.
const KEPT_FOR: Duration = Duration::from_hours(100 * 24);

/// The outages are kept in memory as well as in the database, which during one of them cannot be written.
pub(super) struct Uptime(Mutex<State>);

struct State {
    outages: Vec<Outage>,
    /// By shard. It is empty until the first report.
    connected: Vec<bool>,
    serves_screen: bool,
    is_database_failing: bool,
    /// By the unturned clock too, so that turning the time forward in a test is no pause.
    last_beat: (Duration, Moment),
    saved: (Moment, Vec<Outage>),
}

impl Uptime {
    /// Goes on from what the last run stored.
    pub fn resume(stored: Vec<Outage>, alive_at: Option<Moment>, time: &Time) -> Self {
        let stopped_at = alive_at.unwrap_or(time.now());
        let mut state = State {
            outages: stored.clone(),
            connected: Vec::new(),
            serves_screen: false,
            is_database_failing: false,
            last_beat: (time.unturned(), time.now()),
            saved: (stopped_at, stored),
        };
        state.update(stopped_at);
        Self(Mutex::new(state))
    }

    /// Notes that the process is running, and any pause since it last was. Returns the time.
    pub fn beat(&self, time: &Time) -> Moment {
        let mut state = self.0.lock();
        let (unturned, now) = (time.unturned(), time.now());
        let (before, began_at) = std::mem::replace(&mut state.last_beat, (unturned, now));
        for shard in [Shard::ALL, Shard::SCREEN] {
            if unturned.saturating_sub(before) > LONGEST_GAP && !state.is_down(shard) {
                tracing::info!(
                    seconds = now.since(began_at).as_secs(),
                    "the process was paused, so clocks get that back"
                );
                state.outages.push(Outage { shard, began_at, ended_at: Some(now) });
            }
        }
        now
    }

    pub fn set_connected(&self, connected: &[bool], now: Moment) {
        let mut state = self.0.lock();
        connected.clone_into(&mut state.connected);
        state.update(now);
    }

    pub fn serve_screen(&self, now: Moment) {
        let mut state = self.0.lock();
        state.serves_screen = true;
        state.update(now);
    }

    pub fn is_database_failing(&self) -> bool {
        self.0.lock().is_database_failing
    }

    pub fn set_database_failing(&self, is_failing: bool, now: Moment) {
        let mut state = self.0.lock();
        state.is_database_failing = is_failing;
        state.update(now);
    }

    pub fn shards_down(&self) -> Vec<Shard> {
        self.0.lock().outages.iter().filter(|outage| outage.ended_at.is_none()).map(|outage| outage.shard).collect()
    }

    /// The outages of a community from a moment on.
    pub fn downtime(&self, community: Community, since: Moment, now: Moment) -> Vec<Period> {
        let state = self.0.lock();
        let own = state.outages.iter().filter(|outage| outage.shard.holds(community));
        let periods = own.map(|outage| Period { from: outage.began_at, until: outage.ended_at.unwrap_or(now) });
        periods.filter(|period| period.until > since).collect()
    }

    pub fn needs_saving(&self, now: Moment) -> bool {
        let state = self.0.lock();
        let (at, outages) = &state.saved;
        now.since(*at).max(at.since(now)) >= SAVE_EVERY || state.is_database_failing || *outages != state.outages
    }

    /// The outages, unless they are stored as they are.
    pub fn unsaved(&self, now: Moment) -> Option<Vec<Outage>> {
        let mut state = self.0.lock();
        state.outages.retain(|outage| outage.ended_at.is_none_or(|end| now.since(end) < KEPT_FOR));
        (state.outages != state.saved.1).then(|| state.outages.clone())
    }

    pub fn note_saved(&self, outages: Option<Vec<Outage>>, now: Moment) {
        let saved = &mut self.0.lock().saved;
        saved.0 = now;
        if let Some(outages) = outages {
            saved.1 = outages;
        }
    }
}

impl State {
    fn is_down(&self, shard: Shard) -> bool {
        self.outages.iter().any(|outage| outage.shard == shard && outage.ended_at.is_none())
    }

    /// Begins and ends outages so that those under way are just the shards on which nobody can move.
    fn update(&mut self, now: Moment) {
        let of = self.connected.len() as u32;
        let mut down: Vec<Shard> = if self.is_database_failing || !self.connected.contains(&true) {
            vec![Shard::ALL]
        } else {
            (0..).zip(&self.connected).filter(|shard| !shard.1).map(|(index, _)| Shard { index, of }).collect()
        };
        down.extend((self.is_database_failing || !self.serves_screen).then_some(Shard::SCREEN));
        for outage in self.outages.iter_mut().filter(|it| it.ended_at.is_none() && !down.contains(&it.shard)) {
            outage.ended_at = Some(now);
            let (seconds, Shard { index, of }) = (now.since(outage.began_at).as_secs(), outage.shard);
            if outage.shard != Shard::SCREEN {
                tracing::info!(seconds, index, of, "giving the downtime back to the clocks of a shard");
            }
        }
        for shard in down {
            if !self.is_down(shard) {
                self.outages.push(Outage { shard, began_at: now, ended_at: None });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shard_is_down_from_the_last_sign_of_life_until_it_and_the_database_are_both_up() {
        let at = Moment::from_seconds;
        let uptime = Uptime::resume(Vec::new(), Some(at(10)), &Time::System);
        uptime.set_connected(&[true, false], at(20));
        uptime.set_connected(&[true, true], at(30));
        uptime.set_database_failing(true, at(40));
        let seconds_down = |server: u64| {
            let periods = uptime.downtime(crate::game::ServerId(server << 22).into(), at(0), at(45));
            periods.into_iter().map(Period::length).sum::<Duration>().as_secs()
        };
        assert_eq!([seconds_down(0), seconds_down(1)], [15, 25]);
    }
}
