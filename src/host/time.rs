//! The one source of the time.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use crate::game::Moment;

#[derive(Clone, Debug, Default)]
pub enum Time {
    #[default]
    System,
    /// The system's, plus the seconds in a file. Only a build with the `harness` feature has it.
    Ahead(Arc<PathBuf>),
    /// Since the epoch. It stands still until a test turns it.
    #[cfg(feature = "harness")]
    Turned(Arc<parking_lot::Mutex<Duration>>),
}

impl Time {
    pub fn from_environment() -> Self {
        let path = std::env::var_os("ODDBOARD_CLOCK_FILE").filter(|_| cfg!(feature = "harness"));
        path.map_or(Self::System, |path| Self::Ahead(Arc::new(path.into())))
    }

    pub fn since_epoch(&self) -> Duration {
        let ahead = match self {
            Self::System => None,
            Self::Ahead(path) => std::fs::read_to_string(&**path).ok().and_then(|text| text.trim().parse().ok()),
            #[cfg(feature = "harness")]
            Self::Turned(now) => return *now.lock(),
        };
        self.unturned() + Duration::from_secs(ahead.unwrap_or(0))
    }

    pub fn now(&self) -> Moment {
        Moment::default() + self.since_epoch()
    }

    /// The time that has passed by itself, and not by a test's turning the clock.
    pub(super) fn unturned(&self) -> Duration {
        match self {
            #[cfg(feature = "harness")]
            Self::Turned(_) => Duration::ZERO,
            _ => SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default(),
        }
    }

    /// How often to look for deadlines and jobs that have come due.
    pub(super) fn tick(&self) -> Duration {
        Duration::from_millis(if matches!(self, Self::System) { 250 } else { 50 })
    }
}
