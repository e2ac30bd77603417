//! The one source of the time.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use crate::session::clock::Seconds;

#[derive(Clone, Debug, Default)]
pub struct Time {
    /// A file that holds seconds to add. Only a build with the `harness` feature ever has one.
    dial: Option<Arc<PathBuf>>,
}

impl Time {
    pub fn from_environment() -> Self {
        let dial = std::env::var_os("ODDBOARD_CLOCK_FILE").filter(|_| cfg!(feature = "harness"));
        Self { dial: dial.map(|path| Arc::new(path.into())) }
    }

    pub fn since_epoch(&self) -> Duration {
        let turned = self.dial.as_deref().and_then(|dial| std::fs::read_to_string(dial).ok()?.trim().parse().ok());
        SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default() + Duration::from_secs(turned.unwrap_or(0))
    }

    pub fn now(&self) -> Seconds {
        self.since_epoch().as_secs().cast_signed()
    }

    /// How often to look for deadlines that have come.
    pub fn tick(&self) -> Duration {
        Duration::from_millis(if self.dial.is_some() { 50 } else { 1000 })
    }
}
