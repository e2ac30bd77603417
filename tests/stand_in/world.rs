//! One Discord, one database and one bot: what a test begins with.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::Result;
use parking_lot::Mutex;
use serde_json::Value;
use tempfile::TempDir;
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Runtime;

use super::discord::faults::Fault;
use super::discord::guilds::User;
use super::discord::interactions::TOKEN_PREFIX;
use super::discord::route::{Request, Route};
use super::discord::{BOT_ID, Discord, Shared, TOKEN, gateway, proxy};
use super::handles::{Channel, Person, Server};
use super::process::{Exit, Output, Process};

const NAMES: [&str; 8] = ["Alice", "Bob", "Carol", "Dave", "Erin", "Frank", "Grace", "Heidi"];
/// Several times the 50 ms at which a test build of the bot looks at its deadlines.
const QUIET: Duration = Duration::from_millis(400);

/// A [`World`] that is not the usual one.
#[derive(Default)]
pub struct Setup {
    env: Vec<(String, OsString)>,
    shards: u64,
    unlimited: bool,
    for_load: bool,
}

impl Setup {
    pub fn env(mut self, name: &str, value: impl Into<OsString>) -> Self {
        self.env.push((name.into(), value.into()));
        self
    }

    /// How many shards Discord recommends. serenity takes 5 s to start each after the first.
    pub fn shards(self, shards: u64) -> Self {
        Self { shards, ..self }
    }

    /// Lifts the limit of 50 requests a second.
    pub fn unlimited(self) -> Self {
        Self { unlimited: true, ..self }
    }

    /// Leaves the bot its real clock, and keeps no pictures, transcript or requests, and four messages a channel.
    pub fn for_load(self) -> Self {
        Self { for_load: true, ..self }
    }

    /// A world whose bot has not been started.
    pub fn build(self) -> World {
        World::new(self).expect("the stand-in starts")
    }

    pub async fn start(self) -> World {
        let world = self.build();
        world.start_bot().await;
        world
    }
}

pub struct World {
    shared: Arc<Shared>,
    server: Server,
    bot: Mutex<Option<Process>>,
    outputs: Mutex<Vec<Output>>,
    env: Mutex<BTreeMap<String, OsString>>,
    proxy: SocketAddr,
    /// Discord has a thread of its own, so a test that blocks does not make the bot late.
    runtime: Option<Runtime>,
    folder: TempDir,
}

/// Beginning, and the cast.
impl World {
    /// A world with one server, and a bot that is ready.
    pub async fn start() -> Self {
        Self::setup().start().await
    }

    pub fn setup() -> Setup {
        Setup::default()
    }

    fn new(setup: Setup) -> Result<Self> {
        let (shared, folder) = (Arc::new(Shared::default()), TempDir::new()?);
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
        let (authority, tls) = proxy::certify()?;
        let proxy = listen(&runtime, &shared, move |shared, stream| proxy::serve(shared, tls.clone(), stream))?;
        let gateway = listen(&runtime, &shared, gateway::serve)?;
        let id = shared.change(|discord| {
            (discord.forgetful, discord.traffic.unlimited) = (setup.for_load, setup.unlimited);
            (discord.gateway.url, discord.gateway.shards) = (format!("ws://{gateway}"), setup.shards.max(1));
            discord.users.insert(BOT_ID, User { name: "Oddboard".into(), is_bot: true, ..User::default() });
            discord.add_guild()
        });
        let server = Server { id, shared: shared.clone() };
        let (bot, outputs, env) = Default::default();
        let world = Self { shared, server, bot, outputs, env, proxy, runtime: Some(runtime), folder };

        fs::create_dir(world.home())?;
        fs::write(world.file("authority.pem"), authority)?;
        world.set_env("DISCORD_TOKEN", TOKEN);
        world.set_env("ODDBOARD_DB", world.database());
        world.set_env("HTTPS_PROXY", format!("http://{proxy}"));
        world.set_env("SSL_CERT_FILE", world.file("authority.pem"));
        if !setup.for_load {
            fs::write(world.file("clock"), "0")?;
            world.set_env("ODDBOARD_CLOCK_FILE", world.file("clock"));
        }
        world.env.lock().extend(setup.env);
        Ok(world)
    }

    fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The server that the world began with.
    pub fn server(&self) -> &Server {
        &self.server
    }

    pub fn new_server(&self) -> Server {
        Server { id: self.shared.change(Discord::add_guild), shared: self.shared.clone() }
    }

    /// A new text channel in the first server.
    pub fn channel(&self) -> Channel {
        self.server.channel()
    }

    pub fn channel_by_id(&self, id: u64) -> Channel {
        Channel { id, shared: self.shared.clone() }
    }

    /// New people: Alice, Bob, Carol and so on.
    pub fn people<const N: usize>(&self) -> [Person; N] {
        std::array::from_fn(|_| {
            let n = self.shared.read(|discord| discord.users.len()) - 1;
            self.person(&NAMES.get(n).map_or_else(|| format!("Player {n}"), |&name| name.into()))
        })
    }

    pub fn person(&self, name: &str) -> Person {
        self.add_user(User { name: name.into(), ..User::default() })
    }

    /// Some other bot, for someone to name.
    pub fn other_bot(&self) -> Person {
        self.add_user(User { name: "Jukebox".into(), is_bot: true, ..User::default() })
    }

    /// This bot, for someone to name.
    pub fn bot_user(&self) -> Person {
        Person { id: BOT_ID, name: "Oddboard".into(), shared: self.shared.clone() }
    }

    fn add_user(&self, user: User) -> Person {
        let (id, name) = (self.mark(), user.name.clone());
        self.shared.change(|discord| discord.users.insert(id, user));
        Person { id, name, shared: self.shared.clone() }
    }
}

/// The bot's process.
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

/// Time, and waiting.
impl World {
    /// The time by the bot's clock.
    pub fn now(&self) -> SystemTime {
        self.shared.read(Discord::now)
    }

    /// Turns the bot's clock and Discord's forward, whether or not the bot is running. Tokens and nonces age.
    pub fn advance(&self, time: Duration) {
        self.shared.change(|discord| {
            discord.skew += time;
            discord.note(|_| format!("({} passes)", humantime::format_duration(time)));
            fs::write(self.file("clock.new"), discord.skew.as_secs().to_string()).expect("the clock can be written");
            fs::rename(self.file("clock.new"), self.file("clock")).expect("the clock can be written");
        });
    }

    /// An id between all that has happened and all that will, for `Channel::wait_after`.
    pub fn mark(&self) -> u64 {
        self.shared.change(Discord::new_id)
    }

    pub async fn until(&self, what: &str, mut holds: impl FnMut() -> bool) {
        self.shared.wait(what, || holds().then_some(())).await;
    }

    /// Waits until the bot has made no request for a while.
    pub async fn settle(&self) {
        let mut last = (self.request_count(), std::time::Instant::now());
        self.until("the bot to fall quiet", || {
            if last.0 != self.request_count() {
                last = (self.request_count(), std::time::Instant::now());
            }
            last.1.elapsed() > QUIET
        })
        .await;
    }
}

/// Faults.
impl World {
    /// The next requests on this route meet the fault. Faults planned for one route strike in turn.
    pub fn fail(&self, route: Route, times: usize, fault: Fault) {
        self.shared.change(|discord| discord.faults.planned.push((route, times, fault)));
    }

    /// This share of all requests, those of a login aside, meets one of these faults.
    pub fn fail_randomly(&self, seed: u64, rate: f64, faults: &[Fault]) {
        self.shared
            .change(|discord| discord.faults.random = Some((fastrand::Rng::with_seed(seed), rate, faults.into())));
    }

    /// Ends all faults, and cuts off the requests that hang.
    pub fn heal(&self) {
        self.shared.change(|discord| {
            discord.note(|_| "(Discord is well again)".into());
            discord.faults.heal();
        });
    }

    /// Cuts the gateway's connections. The bot may resume, and is then sent what it missed.
    pub fn drop_gateway(&self) {
        self.shared.change(|discord| {
            discord.disturb("the gateway drops");
            discord.gateway.cut(None);
        });
    }

    pub fn close_gateway(&self, code: u16) {
        self.shared.change(|discord| {
            discord.disturb(&format!("the gateway closes with {code}"));
            discord.gateway.cut(Some(code));
        });
    }

    /// Changes how many shards Discord recommends.
    pub fn set_shards(&self, shards: u64) {
        self.shared.change(|discord| discord.gateway.shards = shards);
    }

    /// Counts this many logins against today's thousand.
    pub fn spend_logins(&self, count: usize) {
        let now = self.now();
        self.shared.change(|discord| discord.gateway.logins.extend(std::iter::repeat_n(now, count)));
    }

    /// Every connection is cut, until `come_up` or `heal`.
    pub fn go_down(&self) {
        self.shared.change(|discord| discord.faults.down = true);
        self.drop_gateway();
    }

    /// Heals Discord, and waits for the bot to find it again, which takes serenity up to 5 s.
    pub async fn come_up(&self) {
        self.heal();
        self.ready().await;
    }
}

/// What Discord saw.
impl World {
    /// The commands, as the bot registered them.
    pub fn commands(&self) -> Vec<Value> {
        self.shared.read(|discord| discord.commands.clone())
    }

    pub fn requests(&self) -> Vec<Request> {
        self.shared.read(|discord| discord.traffic.requests.clone())
    }

    pub fn request_count(&self) -> u64 {
        self.shared.read(|discord| discord.traffic.total)
    }

    pub fn logins(&self) -> usize {
        self.shared.read(|discord| discord.gateway.logins.len())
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

impl Drop for World {
    fn drop(&mut self) {
        self.bot.lock().take();
        self.runtime.take().into_iter().for_each(Runtime::shutdown_background);
        let (mut violations, log) = (self.take_violations(), self.log());
        for (sign, what) in [("panicked at", "a panic"), (TOKEN, "its token"), (TOKEN_PREFIX, "an interaction's token")]
        {
            violations.extend(log.contains(sign).then(|| format!("the bot's log holds {what}")));
        }
        if std::thread::panicking() || !violations.is_empty() {
            eprintln!("\n--- transcript\n{}\n\n--- the bot's log\n{}\n", tail(&self.transcript()), tail(&log));
            assert!(std::thread::panicking(), "the bot broke Discord's rules: {violations:#?}");
        }
    }
}

fn tail(text: &str) -> &str {
    text.rmatch_indices('\n').nth(200).map_or(text, |(at, _)| &text[at..])
}

/// Serves each connection to a free port on loopback. A connection that fails is the bot's to mend.
fn listen<F: Future<Output = Result<()>> + Send + 'static>(
    runtime: &Runtime,
    shared: &Arc<Shared>,
    serve: impl Fn(Arc<Shared>, TcpStream) -> F + Send + 'static,
) -> Result<SocketAddr> {
    let _context = runtime.enter();
    let socket = tokio::net::TcpSocket::new_v4()?;
    socket.bind(([127, 0, 0, 1], 0).into())?;
    let listener: TcpListener = socket.listen(4096)?;
    let (address, shared) = (listener.local_addr()?, shared.clone());
    runtime.spawn(async move {
        loop {
            if let Ok((stream, _)) = listener.accept().await {
                stream.set_nodelay(true).ok();
                tokio::spawn(serve(shared.clone(), stream));
            }
        }
    });
    Ok(address)
}
