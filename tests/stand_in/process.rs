//! One run of the real binary.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use super::discord::PATIENCE;

/// Dropping it kills it.
pub struct Process {
    child: Child,
    output: Output,
}

/// The files that take what a process prints. Unlike a pipe, they never make it wait.
#[derive(Clone)]
pub struct Output(PathBuf);

#[derive(Debug)]
pub struct Exit {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    fn path(&self, stream: &str) -> PathBuf {
        self.0.with_extension(stream)
    }

    fn read(&self, stream: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.path(stream)).expect("the output can be read")).into_owned()
    }

    pub fn text(&self) -> String {
        self.read("stdout") + &self.read("stderr")
    }
}

impl Process {
    pub(super) fn spawn(mut command: Command, output: &Path) -> Self {
        let output = Output(output.into());
        let file = |stream| File::create(output.path(stream)).expect("the output can be written");
        let child = command.stdin(Stdio::null()).stdout(file("stdout")).stderr(file("stderr")).spawn();
        Self { child: child.expect("the binary starts"), output }
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    pub fn output(&self) -> &Output {
        &self.output
    }

    /// Sends a signal by its name, such as `TERM`.
    pub fn signal(&self, name: &str) {
        let status = Command::new("sh").args(["-c", &format!("kill -{name} {}", self.pid())]).status();
        assert!(status.is_ok_and(|status| status.success()), "cannot send {name}");
    }

    /// How it ended, if it has.
    pub fn exited(&mut self) -> Option<Exit> {
        let status = self.child.try_wait().expect("the process is a child")?;
        Some(Exit { status, stdout: self.output.read("stdout"), stderr: self.output.read("stderr") })
    }

    /// Waits for it to end by itself.
    pub async fn exit(mut self) -> Exit {
        let began = Instant::now();
        loop {
            if let Some(exit) = self.exited() {
                return exit;
            }
            assert!(began.elapsed() < PATIENCE, "waited in vain for the process to exit");
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
