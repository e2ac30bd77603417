//! Logs, with no token in them at any level.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;

use regex_lite::Regex;
use tracing::{Level, Metadata};
use tracing_subscriber::filter::{FilterExt, filter_fn};
use tracing_subscriber::prelude::*;
use tracing_subscriber::{EnvFilter, fmt};

use crate::discord;

/// An interaction's token: in an address, or in a structure that was printed for debugging.
const INTERACTION_TOKEN: &str = r#"((?:interactions|webhooks)/\d+/|token\\?"?: ?(?:String\()?\\?")[\w.=-]+"#;

pub fn start(token: Option<&str>, as_json: bool) {
    let scrubber = Arc::new(Scrubber::new(token));
    let layer = fmt::layer().with_writer(move || Scrubbed(Arc::clone(&scrubber)));
    let layer = if as_json { layer.json().boxed() } else { layer.with_ansi(io::stderr().is_terminal()).boxed() };
    let wanted = EnvFilter::try_from_default_env().unwrap_or_else(|_| EnvFilter::new("info"));
    tracing_subscriber::registry()
        .with(layer.with_filter(filter_fn(is_safe).and(wanted)))
        .with(discord::shard_log_reader())
        .init();
}

/// Below WARN the libraries log whole requests and logins, so they are capped whatever `RUST_LOG` says.
fn is_safe(metadata: &Metadata<'_>) -> bool {
    metadata.target().starts_with(env!("CARGO_CRATE_NAME")) || (metadata.is_event() && *metadata.level() <= Level::WARN)
}

struct Scrubber {
    token: Option<String>,
    interaction_token: Regex,
}

impl Scrubber {
    fn new(token: Option<&str>) -> Self {
        Self {
            token: token.map(str::to_owned),
            interaction_token: Regex::new(INTERACTION_TOKEN).expect("a valid pattern"),
        }
    }

    fn scrub(&self, line: &str) -> String {
        let line = self.token.as_ref().map_or_else(|| line.to_owned(), |token| line.replace(token, "[token]"));
        self.interaction_token.replace_all(&line, "$1[token]").into_owned()
    }
}

/// Standard error. Each event is written in one call, so no token is split between two.
struct Scrubbed(Arc<Scrubber>);

impl Write for Scrubbed {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // A failure would be reported on standard error too, with a panic.
        let _ = io::stderr().write_all(self.0.scrub(&String::from_utf8_lossy(bytes)).as_bytes());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stderr().flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tokens_are_scrubbed_wherever_they_stand() {
        let scrubber = Scrubber::new(Some("bot.secret"));
        for line in [
            "Bot bot.secret",
            "https://discord.com/api/v10/interactions/12/a-secret_1/callback",
            "/webhooks/12/secret/messages/@original",
            r#"CommandInteraction { token: "secret" }"#,
            r#"{"message":"{\"token\":\"secret\"}"}"#,
            r#""token": String("secret")"#,
        ] {
            let scrubbed = scrubber.scrub(line);
            assert!(!scrubbed.contains("secret") && scrubbed.contains("[token]"), "{scrubbed}");
        }
    }
}
