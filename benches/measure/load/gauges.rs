//! What Linux says of the bot's process.

use std::time::Duration;

use crate::stand_in::World;

/// In megabytes.
pub struct Resident {
    pub now: f64,
    pub peak: f64,
}

pub fn resident(world: &World) -> Resident {
    let status =
        std::fs::read_to_string(format!("/proc/{}/status", world.pid())).expect("the load section needs Linux");
    let megabytes = |field: &str| {
        let kibibytes =
            status.lines().find_map(|line| line.strip_prefix(field)?.split_whitespace().next()?.parse::<f64>().ok());
        kibibytes.unwrap_or(f64::NAN) * 1024.0 / 1e6
    };
    Resident { now: megabytes("VmRSS:"), peak: megabytes("VmHWM:") }
}

/// Its time on a processor, in the kernel too, and with that of the threads that have ended.
pub fn processor_time(world: &World) -> Duration {
    const TICK: Duration = Duration::from_millis(10);
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", world.pid())).expect("the load section needs Linux");
    // `utime` and `stime`.
    TICK * stat.split(' ').skip(13).take(2).filter_map(|ticks| ticks.parse::<u32>().ok()).sum::<u32>()
}
