//! Another program that answers line by line, such as a chess engine from Debian's packages.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, bail};

pub struct Engine {
    name: String,
    process: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
}

impl Engine {
    /// Looks on the path, and then where Debian puts games.
    pub fn start(name: &str) -> Result<Self> {
        let spawn = |program: &str| Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let spawned = spawn(name).or_else(|_| spawn(&format!("/usr/games/{name}")));
        let mut process = spawned.with_context(|| format!("cannot start {name}: install Debian's package"))?;
        let (input, output) = process.stdin.take().zip(process.stdout.take()).context("no pipes")?;
        Ok(Self { name: name.to_owned(), process, input, output: BufReader::new(output).lines() })
    }

    /// Sends commands, and returns the rest of the first line that begins with `answer`.
    pub fn ask(&mut self, commands: &str, answer: &str) -> Result<String> {
        self.listen(commands, answer, drop)
    }

    /// The same, and gives `hear` each line before that one.
    pub fn listen(&mut self, commands: &str, answer: &str, mut hear: impl FnMut(String)) -> Result<String> {
        self.input.write_all(format!("{commands}\n").as_bytes())?;
        for line in &mut self.output {
            let line = line?;
            if let Some(rest) = line.strip_prefix(answer) {
                return Ok(rest.to_owned());
            }
            hear(line);
        }
        bail!("{} stopped before it said {answer:?}", self.name)
    }

    /// Its user and system time, which Linux counts in hundredths of a second.
    pub fn processor_seconds(&self) -> Result<f64> {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.process.id()))?;
        let ticks = stat.split_whitespace().skip(13).take(2).map(str::parse::<f64>).sum::<Result<f64, _>>()?;
        Ok(ticks / 100.0)
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        // It may have stopped already, and then there is nothing to do.
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
