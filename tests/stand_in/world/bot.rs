//! Starting and stopping the bot's process.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

use super::World;
use crate::stand_in::process::{Exit, Output, Process};

impl World {
    /// The bot's working folder.
    pub fn home(&self) -> PathBuf {
        self.file("home")
    }

    pub fn database(&self) -> PathBuf {
        self.home().join("oddboard.db")
    }

    /// Sets a variable for every process started from now on.
    pub fn set_env(&self, name: &str, value: impl Into<OsString>) {
        self.env.lock().insert(name.into(), value.into());
    }

    pub fn unset_env(&self, name: &str) {
        self.env.lock().remove(name);
    }

    /// Starts another process on the same database and Discord: `["run"]` is a second copy of the bot.
    pub fn spawn(&self, args: &[&str]) -> Process {
        self.spawn_under(&[], args)
    }

    /// As `spawn`, behind a program that runs its arguments, such as `prlimit --fsize=4096`.
    pub fn spawn_under(&self, wrapper: &[&str], args: &[&str]) -> Process {
        let line = [wrapper, &[env!("CARGO_BIN_EXE_oddboard")], args].concat();
        let mut command = Command::new(line[0]);
        command.args(&line[1..]).env_clear().envs(&*self.env.lock()).current_dir(self.home());
        let mut outputs = self.outputs.lock();
        let process = Process::spawn(command, &self.file(&format!("run-{}", outputs.len())));
        outputs.push(process.output().clone());
        process
    }

    /// Runs a subcommand to its end.
    pub async fn run(&self, args: &[&str]) -> Exit {
        self.spawn(args).exit().await
    }

    /// Starts the bot, and waits until it is ready.
    pub async fn start_bot(&self) {
        assert!(self.bot.lock().is_none(), "the bot is running");
        self.adopt(self.spawn(&["run"])).await;
    }

    /// Takes a process that the test has spawned as the bot, and waits until it is ready.
    pub async fn adopt(&self, bot: Process) {
        *self.bot.lock() = Some(bot);
        self.ready().await;
    }

    /// Waits until the bot has put its commands, and every shard has logged in or resumed.
    pub async fn ready(&self) {
        self.until("the bot to be ready", || {
            let exit = self.bot.lock().as_mut().expect("the bot is not running").exited();
            assert!(exit.is_none(), "the bot has exited: {exit:?}");
            self.shared.read(|discord| discord.commands_put && discord.gateway.is_connected())
        })
        .await;
    }

    pub fn pid(&self) -> u32 {
        self.bot.lock().as_ref().expect("the bot is not running").pid()
    }

    /// Freezes the bot for a while of real time, as a laptop's sleep does.
    pub async fn suspend(&self, time: std::time::Duration) {
        let signal = |name| self.bot.lock().as_ref().expect("the bot is not running").signal(name);
        signal("STOP");
        tokio::time::sleep(time).await;
        signal("CONT");
    }

    fn take_bot(&self, why: &str) -> Process {
        self.shared.change(|discord| discord.disturb(why));
        self.bot.lock().take().expect("the bot is not running")
    }

    fn forget_bot(&self) {
        self.shared.change(|discord| {
            discord.disturb("the bot has stopped");
            discord.commands_put = false;
            discord.gateway.forget_sessions();
        });
    }

    /// `kill -9`.
    pub fn kill(&self) {
        drop(self.take_bot("kill -9"));
        self.forget_bot();
    }

    /// `kill -9`, and a new start on the same database.
    pub async fn restart(&self) {
        self.kill();
        self.start_bot().await;
    }

    pub async fn terminate(&self) -> Exit {
        self.stop_with("TERM").await
    }

    /// Sends the bot a signal by its name, such as `INT`, and waits for it to exit.
    pub async fn stop_with(&self, signal: &str) -> Exit {
        self.bot.lock().as_ref().expect("the bot is not running").signal(signal);
        self.exit().await
    }

    /// Waits for the bot to exit by itself.
    pub async fn exit(&self) -> Exit {
        let exit = self.take_bot("the bot is to exit").exit().await;
        self.forget_bot();
        exit
    }

    /// All that every process has printed.
    pub fn log(&self) -> String {
        self.outputs.lock().iter().map(Output::text).collect()
    }
}
