//! The one source of the time.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use crate::game::Moment;

#[derive(Clone, Debug, Default)]
pub struct Time {
    /// A file that holds seconds to add. Only a build with the `harness` feature ever has one.
    offset_file: Option<Arc<PathBuf>>,
}

impl Time {
    pub fn from_environment() -> Self {
        let path = std::env::var_os("ODDBOARD_CLOCK_FILE").filter(|_| cfg!(feature = "harness"));
        Self { offset_file: path.map(|path| Arc::new(path.into())) }
    }

    pub fn since_epoch(&self) -> Duration {
        let offset =
            self.offset_file.as_deref().and_then(|path| std::fs::read_to_string(path).ok()?.trim().parse().ok());
        SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default() + Duration::from_secs(offset.unwrap_or(0))
    }

    pub fn now(&self) -> Moment {
        Moment::default() + self.since_epoch()
    }

    /// How often to look for deadlines and jobs that have come due.
    pub(super) fn tick(&self) -> Duration {
        Duration::from_millis(if self.offset_file.is_some() { 50 } else { 250 })
    }
}
