//! Discord's part of `oddboard doctor`. It only reads, and does not log in, so it is safe beside a running bot.

mod application;
mod servers;

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{ApplicationId, GatewayIntents, Route, Shard, ShardId, ShardInfo};

use super::client::{Client, ClientError, Result};
use super::invitation::TOKEN_HELP;
use super::registration::Comparison;
use crate::text::{Finding, english};
use application::Application;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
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
        _ => Finding::problem(format!("Cannot read {subject}: {error}."), NETWORK_HELP),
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

async fn gateway(client: &Client, report: &mut impl FnMut(Finding)) -> Result<()> {
    let gateway = client.gateway().await?;
    // A new shard opens its socket, and says nothing until it is driven. So no login is used up.
    let (url, info) = (Arc::new(gateway.url.clone().into()), ShardInfo { id: ShardId(0), total: 1 });
    let connect = Shard::new(url, "", info, GatewayIntents::GUILDS, None);
    let error = match tokio::time::timeout(CONNECT_TIMEOUT, connect).await {
        Ok(connected) => connected.err().map(|error| error.to_string()),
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
