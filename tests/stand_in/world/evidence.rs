//! What Discord saw.

use std::fs;

use serde_json::Value;

use super::World;

impl World {
    /// The commands, as the bot registered them.
    pub fn commands(&self) -> Vec<Value> {
        self.shared.read(|discord| discord.commands.clone())
    }

    /// The status of every request so far: 0 if it hung or was cut off.
    pub fn statuses(&self) -> Vec<u16> {
        self.shared.read(|discord| discord.traffic.statuses.clone())
    }

    pub fn logins(&self) -> usize {
        self.shared.read(|discord| discord.gateway.logins.len())
    }

    pub fn gateway_connections(&self) -> usize {
        self.shared.read(|discord| discord.gateway.connections)
    }

    pub fn resumes(&self) -> usize {
        self.shared.read(|discord| discord.gateway.resumes)
    }

    /// All that was said and done, for a person to read.
    pub fn transcript(&self) -> String {
        self.shared.read(|discord| discord.transcript.join("\n"))
    }

    /// The limits broken so far, which then no longer fail the test.
    pub fn take_violations(&self) -> Vec<String> {
        self.shared.change(|discord| {
            discord.blame_silence();
            std::mem::take(&mut discord.violations)
        })
    }

    /// A client that reaches the stand-in as `https://discord.com`, for a test that plays the bot itself.
    pub fn client(&self) -> reqwest::Client {
        let build = || {
            let authority = reqwest::Certificate::from_pem(&fs::read(self.file("authority.pem"))?)?;
            let builder = reqwest::Client::builder().tls_built_in_root_certs(false).add_root_certificate(authority);
            anyhow::Ok(builder.proxy(reqwest::Proxy::all(format!("http://{}", self.proxy))?).build()?)
        };
        build().expect("the client can be built")
    }
}
