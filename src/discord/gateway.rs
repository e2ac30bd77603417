//! Logging in, staying connected, and stopping.

use std::convert::Infallible;
use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use serenity::all::{ApplicationId, BotGateway, ClientBuilder, GatewayError, GatewayIntents, ShardManager};
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout};

use super::events::Events;
use super::transport::client::{self, ClientError};
use super::transport::invitation::{self, TOKEN_HELP};
use super::transport::{back_off, deaf_shards};
use super::{Bot, registration};

/// Logins in a day that are not slowed at all.
const FREE_LOGINS: u32 = 10;
/// For each shard. It holds a crash loop to 720 of Discord's 1,000 logins a day.
const LONGEST_LOGIN_WAIT: Duration = Duration::from_mins(2);
/// How long a shard may be away before the bot asks Discord whether it should log in anew.
const RECONNECT_PATIENCE: Duration = Duration::from_secs(6);
/// Lets every shard that was closed along with a deaf one be found deaf too, before any is told to stop.
const DEAF_PATIENCE: Duration = Duration::from_secs(1);
const STOP_PATIENCE: Duration = Duration::from_secs(3);

/// Runs the bot until `stop` returns, or until it cannot go on.
pub async fn serve(bot: Arc<Bot>, stop: impl Future<Output = ()>) -> Result<()> {
    let mut workers = JoinSet::new();
    workers.spawn(Arc::clone(&bot).run_cleanup());
    workers.spawn(Arc::clone(&bot).run_pruning());
    let mut shards = None;
    let result = tokio::select! {
        result = stay_connected(&bot, &mut workers, &mut shards) => result,
        () = stop => Ok(()),
    };
    tracing::info!("stopping");
    bot.host.report_shards(&[]);
    // Everything is on disk already. Waiting only lets the answers that are on their way arrive.
    if let Some(shards) = shards {
        let _ = timeout(STOP_PATIENCE, shards.shutdown_all()).await;
    }
    bot.interactions.close();
    let _ = timeout(STOP_PATIENCE, bot.interactions.wait()).await;
    result
}

async fn stay_connected(
    bot: &Arc<Bot>,
    workers: &mut JoinSet<()>,
    current: &mut Option<Arc<ShardManager>>,
) -> Result<()> {
    loop {
        let gateway = retried(|| bot.client.gateway()).await.map_err(|error| match error {
            ClientError::Refused { status: 401, .. } => rejected(),
            other => anyhow!(other).context("cannot find Discord's gateway"),
        })?;
        pace_login(bot, &gateway).await?;
        if current.is_none() {
            workers.spawn(Arc::clone(bot).run_outbox());
            workers.spawn(Arc::clone(&bot.host).run());
        }
        let (logins, logged_in) = mpsc::channel(1);
        let builder = ClientBuilder::new_with_http(bot.client.gateway_http(), GatewayIntents::GUILDS);
        let events = Events::new(Arc::clone(bot), logins);
        let mut client = builder.raw_event_handler(events.clone()).framework(events).await?;
        // If its own look-up fails, serenity falls back to a fixed address, past any proxy.
        client.ws_url.lock().await.clone_from(&gateway.url);
        back_off::set_address(Arc::clone(&client.ws_url));
        deaf_shards::watch(Arc::clone(&client.shard_manager));
        let shards = current.insert(Arc::clone(&client.shard_manager));
        tokio::select! {
            ended = client.start_shards(gateway.shards.max(1)) => match ended {
                Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => return Err(rejected()),
                ended => return ended.context("the gateway refused the bot"),
            },
            never = introduce(bot, logged_in) => match never {},
            Some(Err(error)) = workers.join_next() => bail!("a background task died: {error}"),
            () = watch(bot, shards, gateway.shards) => {
                bot.host.report_shards(&[]);
                bot.is_online.store(false, Ordering::Relaxed);
                deaf_shards::end_unnoticed(shards).await;
                shards.shutdown_all().await;
            }
        }
    }
}

fn rejected() -> anyhow::Error {
    anyhow!("Discord rejected the token.\n{TOKEN_HELP}")
}

/// Tries a few times while Discord is unsure, and then gives up.
async fn retried<T, F: Future<Output = client::Result<T>>>(request: impl Fn() -> F) -> client::Result<T> {
    for pause in [100, 200, 400, 800, 1600] {
        match request().await {
            Err(ClientError::RateLimited(wait)) => {
                tracing::warn!(seconds = wait.as_secs(), "Discord asks for a wait before the bot logs in");
                sleep(wait).await;
            }
            Err(ClientError::Unsure(_)) => sleep(Duration::from_millis(pause)).await,
            settled => return settled,
        }
    }
    request().await
}

/// Slows a bot that is restarted again and again, so that Discord does not reset its token.
async fn pace_login(bot: &Bot, gateway: &BotGateway) -> Result<()> {
    let (shards, limit) = (gateway.shards.max(1), &gateway.session_start_limit);
    let earlier = bot.host.read(|query| query.recent_logins()).await?;
    let wait = if limit.remaining < u64::from(shards) {
        Duration::from_millis(limit.reset_after)
    } else {
        login_wait(earlier, shards)
    };
    if wait >= Duration::from_secs(1) {
        tracing::warn!(logins_today = earlier, seconds = wait.as_secs(), "waiting before logging in again");
    }
    sleep(wait).await;
    Ok(bot.host.write(move |tx| tx.note_login(shards)).await?)
}

/// It grows by 15% with each login of the last day.
fn login_wait(earlier: u32, shards: u32) -> Duration {
    let Some(excess) = earlier.checked_sub(FREE_LOGINS * shards.min(10)) else { return Duration::ZERO };
    Duration::from_secs_f64((0.1 * 1.15_f64.powf(excess.into())).min(LONGEST_LOGIN_WAIT.as_secs_f64())) * shards
}

/// Prints the invitation once the first shard is in, and registers the commands. It never returns.
async fn introduce(bot: &Bot, mut logged_in: mpsc::Receiver<ApplicationId>) -> Infallible {
    if let Some(application) = logged_in.recv().await {
        let _ = writeln!(std::io::stdout(), "Invite the bot to a server: {}", invitation::link(application));
        registration::register(&bot.client, application).await;
        tracing::info!("ready");
    }
    std::future::pending().await
}

/// Keeps [`Bot::is_online`] true to the shards. Returns when the bot must log in anew, which serenity does not
/// notice: a shard is deaf, Discord wants more shards, or its retries are using up the day's logins.
async fn watch(bot: &Bot, shards: &ShardManager, count: u32) {
    let mut checked_at = Instant::now();
    loop {
        let is_online = bot.report_shards(shards, count).await;
        if is_online {
            checked_at = Instant::now();
        } else if deaf_shards::any() {
            sleep(DEAF_PATIENCE).await;
            if bot.client.gateway().await.is_ok() && can_stop(shards).await {
                return tracing::warn!("logging in anew, since the gateway has closed a shard's connection");
            }
        } else if checked_at.elapsed() > RECONNECT_PATIENCE * count {
            checked_at = Instant::now();
            let is_needed = |now: BotGateway| {
                let limit = now.session_start_limit;
                now.shards != count || limit.remaining < limit.total / 10
            };
            if bot.client.gateway().await.is_ok_and(is_needed) && can_stop(shards).await {
                return tracing::warn!("logging in anew, with the shards that Discord now asks for");
            }
        }
        sleep(Duration::from_millis(if is_online { 250 } else { 20 })).await;
    }
}

/// While it lists no shard, serenity ignores a request to stop, and would go on logging in.
async fn can_stop(shards: &ShardManager) -> bool {
    !shards.runners.lock().await.is_empty()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crash_loop_stays_below_the_days_thousand_logins() {
        for shards in [1, 2, 16] {
            let (mut logins, mut elapsed) = (0, Duration::ZERO);
            while elapsed < Duration::from_hours(24) {
                elapsed += login_wait(logins, shards);
                logins += shards;
            }
            assert!(logins < 950, "{shards} shards log in {logins} times");
        }
        assert_eq!(login_wait(FREE_LOGINS - 1, 1), Duration::ZERO);
    }
}
