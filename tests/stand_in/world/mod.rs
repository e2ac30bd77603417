//! One Discord, one database and one bot: what a test begins with.

mod application;
mod bot;
mod evidence;
mod faults;
mod time;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use parking_lot::Mutex;
use tempfile::TempDir;
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Runtime;

use super::discord::commands::Arg;
use super::discord::guilds::User;
use super::discord::interactions::TOKEN_PREFIX;
use super::discord::{BOT_ID, Discord, Shared, TOKEN, gateway, openapi, proxy};
use super::handles::{Channel, Person, Server};
use super::process::{Output, Process};

const NAMES: [&str; 8] = ["Alice", "Bob", "Carol", "Dave", "Erin", "Frank", "Grace", "Heidi"];

/// A [`World`] that is not the usual one.
#[derive(Default)]
pub struct Setup {
    env: Vec<(String, OsString)>,
    for_load: bool,
}

impl Setup {
    pub fn env(mut self, name: &str, value: impl Into<OsString>) -> Self {
        self.env.push((name.into(), value.into()));
        self
    }

    /// Leaves the bot its real clock, and keeps no pictures, transcript or requests, and four messages a channel.
    #[allow(dead_code, reason = "for the benchmark")]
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

impl World {
    /// A world with one server, and a bot that is ready.
    pub async fn start() -> Self {
        Self::setup().start().await
    }

    pub fn setup() -> Setup {
        Setup::default()
    }

    fn new(setup: Setup) -> Result<Self> {
        openapi::load();
        let (shared, folder) = (Arc::new(Shared::default()), TempDir::new()?);
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
        let (authority, tls) = proxy::certify()?;
        let proxy = listen(&runtime, &shared, move |shared, stream| proxy::serve(shared, tls.clone(), stream))?;
        let gateway = listen(&runtime, &shared, gateway::serve)?;
        let id = shared.change(|discord| {
            discord.forgetful = setup.for_load;
            (discord.gateway.url, discord.gateway.shards) = (format!("ws://{gateway}"), 1);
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
        // An unoptimised build needs more stack than a thread has by default.
        world.env.lock().extend(std::env::var_os("RUST_MIN_STACK").map(|size| ("RUST_MIN_STACK".into(), size)));
        if !setup.for_load {
            fs::write(world.file("clock"), "0")?;
            world.set_env("ODDBOARD_CLOCK_FILE", world.file("clock"));
            world.set_env("RUST_LOG", "info,oddboard::discord::events=debug");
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

    /// Puts a file on Discord's file host, for a command's option.
    pub fn upload(&self, bytes: impl Into<Vec<u8>>) -> Arg {
        let (id, bytes) = (self.mark(), bytes.into());
        let (path, size) = (format!("/ephemeral-attachments/{id}/upload"), bytes.len());
        let url = format!("https://{}{path}", proxy::FILE_HOST);
        self.shared.change(|discord| discord.uploads.insert(path, bytes));
        Arg::File { id, url, size }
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
