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

/// All its threads' time on a processor, in the kernel too.
pub fn processor_time(world: &World) -> Duration {
    let threads = std::fs::read_dir(format!("/proc/{}/task", world.pid())).expect("the load section needs Linux");
    let nanoseconds = |thread: std::fs::DirEntry| {
        std::fs::read_to_string(thread.path().join("schedstat")).ok()?.split(' ').next()?.parse::<u64>().ok()
    };
    Duration::from_nanos(threads.flatten().filter_map(nanoseconds).sum())
}
