//! What goes to standard error: notes, and the progress of long work.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const TICK: Duration = Duration::from_millis(120);

/// Unlike `eprintln!`, this does not panic when standard error is closed.
pub fn say(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// A bar for work of so many steps. It shows on a terminal only, and is wiped when it is dropped.
pub fn progress(doing: &'static str, steps: usize) -> ProgressBar {
    shown(ProgressBar::new(steps as u64), doing, "{msg} {wide_bar} {pos}/{len} {elapsed}")
}

/// The same for work that has no steps to count.
pub fn spinner(doing: &'static str) -> ProgressBar {
    shown(ProgressBar::new_spinner(), doing, "{spinner} {msg} {elapsed}")
}

fn shown(bar: ProgressBar, doing: &'static str, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("a valid template");
    let bar = bar.with_style(style).with_message(doing).with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.tick();
        bar.enable_steady_tick(TICK);
    }
    bar
}
