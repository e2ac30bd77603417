//! Discord's part of `oddboard doctor`. It only reads, and does not log in, so it is safe beside a running bot.

mod application;
mod servers;

use std::time::Duration;

use anyhow::Context;
use futures_util::StreamExt;
use serenity::all::{ApplicationId, Route};
use serenity::constants::GATEWAY_VERSION;

use crate::discord::registration::Comparison;
use crate::discord::transport::client::{Client, ClientError, Result};
use crate::discord::transport::invitation::TOKEN_HELP;
use crate::text::{Finding, english};
use application::Application;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// The gateway's first message has this code.
const HELLO: u8 = 10;
const UNREADABLE_HELP: &str =
    "The network works. Look for a proxy that answers in Discord's place, or for a newer Oddboard.";
const NETWORK_HELP: &str = "Check that this machine can reach discord.com, and HTTPS_PROXY if it needs one. \
    https://discordstatus.com tells of outages.";

/// Reports each finding as soon as it is made.
pub async fn examine(token: &str, report: &mut impl FnMut(Finding)) -> anyhow::Result<()> {
    let client = Client::new(token)?;
    let application: Application = match client.get(Route::Oauth2ApplicationCurrent, &[]).await {
        Ok(application) => application,
        Err(error) => {
            report(failed("the application's settings", &error));
            return Ok(());
        }
    };
    application.findings().into_iter().for_each(&mut *report);
    if let Err(error) = commands(&client, application.id, report).await {
        report(failed("the registered commands", &error));
    }
    if let Err(error) = gateway(&client, report).await {
        report(failed("the gateway's address", &error));
    }
    if let Err(error) = servers::examine(&client, application.id, report).await {
        report(failed("the bot's servers", &error));
    }
    Ok(())
}

fn failed(subject: &str, error: &ClientError) -> Finding {
    match error {
        ClientError::Refused { status: 401, .. } => Finding::problem("Discord rejected the token.", TOKEN_HELP),
        ClientError::Unreadable(_) => Finding::problem(format!("Cannot read {subject}: {error}."), UNREADABLE_HELP),
        ClientError::Unsure(_) => Finding::problem(format!("Cannot read {subject}: {error}."), NETWORK_HELP),
        _ => Finding::problem(format!("Cannot read {subject}: {error}."), "The network works. Try again later."),
    }
}

async fn commands(client: &Client, application: ApplicationId, report: &mut impl FnMut(Finding)) -> Result<()> {
    let comparison = Comparison::fetch(client, application).await?;
    let remedy = "`oddboard run` registers them as it starts. If it is running, its log says what stops it.";
    report(match comparison.outdated.len() {
        0 => Finding::Fine(format!("All {} commands are registered.", comparison.own_count())),
        all if all == comparison.own_count() => {
            Finding::warning("This version's commands are not registered yet.", remedy)
        }
        _ => Finding::warning(format!("Missing or out of date: {}.", comparison.outdated.join(", ")), remedy),
    });
    let foreign = comparison.foreign_slash_commands();
    if !foreign.is_empty() {
        report(Finding::warning(
            format!("Another program has registered {}, which this bot does not serve.", english::list(foreign)),
            "Remove them with that program, or give Oddboard an application of its own.",
        ));
    }
    Ok(())
}

/// It says nothing, so no login is used up.
async fn hear_hello(url: &str) -> anyhow::Result<()> {
    let url = format!("{}/?v={GATEWAY_VERSION}", url.trim_end_matches('/'));
    let (mut socket, _) = tokio_tungstenite::connect_async(url).await?;
    let first = socket.next().await.and_then(|frame| frame.ok()).filter(|frame| frame.is_text());
    let first = first.context("it accepts the connection, and closes it without a Hello")?;
    let is_hello = serde_json::from_slice::<serde_json::Value>(&first.into_data()).is_ok_and(|it| it["op"] == HELLO);
    anyhow::ensure!(is_hello, "its first message is no Hello");
    Ok(())
}

async fn gateway(client: &Client, report: &mut impl FnMut(Finding)) -> Result<()> {
    let gateway = client.gateway().await?;
    let error = match tokio::time::timeout(CONNECT_TIMEOUT, hear_hello(&gateway.url)).await {
        Ok(greeted) => greeted.err().map(|error| error.to_string()),
        Err(_) => Some("it did not answer in time".to_owned()),
    };
    report(match error {
        None => Finding::Fine(format!(
            "The gateway answers, and asks for {}.",
            english::count(gateway.shards.into(), "shard")
        )),
        Some(error) => Finding::problem(
            format!("Cannot connect to the gateway at {}: {error}.", gateway.url),
            "Let this machine open websockets to it directly. They do not go through HTTPS_PROXY.",
        ),
    });
    let limit = gateway.session_start_limit;
    if limit.remaining < limit.total / 2 {
        report(Finding::warning(
            format!("Only {} of the day's {} logins are left.", limit.remaining, limit.total),
            "Find what restarts the bot, or what else uses its token. With none left, Discord resets the token.",
        ));
    }
    Ok(())
}
