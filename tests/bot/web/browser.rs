//! A real browser, through WebDriver.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use fantoccini::actions::{InputSource, MOUSE_BUTTON_LEFT, MouseActions, PointerAction};
use fantoccini::elements::Element;
use fantoccini::{Client, ClientBuilder, Locator};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::sync::{Mutex, MutexGuard};

use super::client::{Visitor, free_port};

const PATIENCE: Duration = Duration::from_secs(90);
const DOUBLE_TAP: Duration = Duration::from_millis(500);
/// The first five keep it from calling home.
const FLAGS: &str = "--disable-background-networking --disable-component-update --disable-sync --disable-quic \
                     --no-first-run --no-proxy-server --headless --disable-gpu --disable-dev-shm-usage --mute-audio";

/// Several at once, or one at full priority, would starve the other tests' bots.
static ONE_AT_A_TIME: Mutex<()> = Mutex::const_new(());

#[derive(Clone, Copy)]
pub enum Screen {
    Phone,
    Sideways,
    Desktop,
}

impl Screen {
    pub const ALL: [Self; 3] = [Self::Phone, Self::Sideways, Self::Desktop];

    fn metrics(self) -> Value {
        let (width, height, is_phone) = match self {
            Self::Phone => (360, 640, true),
            Self::Sideways => (640, 360, true),
            Self::Desktop => (1280, 800, false),
        };
        json!({"width": width, "height": height, "pixelRatio": 1, "deviceScaleFactor": 1, "touch": is_phone, "mobile": is_phone})
    }
}

/// What play needs and is not wholly in view: cut off, covered, or with a label that does not fit.
const OUT_OF_VIEW: &str = "[...document.querySelectorAll(
        '.board > svg, .hand, .clock:not(:empty), .status:not(:has(+ * .comment)), .comment > *, .actions > *, .actions span, .prompt > *, header :is(a, button)'
    )].filter((it) => {
        const { left, top, right, bottom } = it.getBoundingClientRect();
        const isInside = left >= -1 && top >= -1 && right <= innerWidth + 1 && bottom <= innerHeight + 1 && right > left;
        const isOnTop = it.closest(':disabled') || it.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
        return !isInside || !isOnTop || it.scrollWidth > it.clientWidth + 1;
    }).map((it) => it.getAttribute('class') + ' ' + it.textContent.slice(0, 30))";

pub struct Browser {
    client: Client,
    driver_url: String,
    _driver: Driver,
    _profile: TempDir,
    _turn: MutexGuard<'static, ()>,
}

/// It leads a process group, so that the browser ends with it.
struct Driver(Child);

impl Drop for Driver {
    fn drop(&mut self) {
        Command::new("sh").args(["-c", &format!("kill -KILL -{}", self.0.id())]).status().ok();
        self.0.wait().ok();
    }
}

/// Each program may go by several names.
fn installed<const N: usize>(programs: [&[&str]; N]) -> Option<[PathBuf; N]> {
    let found = programs.into_iter().map(on_path).collect::<Option<Vec<_>>>();
    if found.is_none() {
        assert!(std::env::var_os("ODDBOARD_TEST_BROWSER").is_none(), "{programs:?} are required");
        // Unlike `eprintln!`, this is not captured.
        writeln!(std::io::stderr(), "a browser test is left out: it needs {programs:?} on the PATH").ok();
    }
    found?.try_into().ok()
}

fn on_path(names: &[&str]) -> Option<PathBuf> {
    let folders: Vec<PathBuf> = std::env::split_paths(&std::env::var_os("PATH")?).collect();
    names.iter().flat_map(|name| folders.iter().map(move |folder| folder.join(name))).find(|path| path.is_file())
}

impl Browser {
    /// Chromium. Like the others, it gives nothing if it is not installed and the test is to be left out.
    pub async fn start(screen: Screen) -> Option<Self> {
        use std::os::unix::fs::MetadataExt;

        let [chromium, driver] = installed([&["chromium", "chromium-browser"], &["chromedriver"]])?;
        let wanted = |profile: &Path| {
            let mut args: Vec<String> = FLAGS.split_whitespace().map(str::to_owned).collect();
            args.push(format!("--user-data-dir={}", profile.join("profile").display()));
            args.extend((profile.metadata().unwrap().uid() == 0).then(|| "--no-sandbox".to_owned()));
            let options =
                json!({"binary": chromium, "args": args, "mobileEmulation": {"deviceMetrics": screen.metrics()}});
            json!({"goog:chromeOptions": options, "goog:loggingPrefs": {"browser": "SEVERE"}})
        };
        Some(Self::driven_by(&[driver], wanted).await)
    }

    pub async fn firefox() -> Option<Self> {
        let [firefox, driver] = installed([&["firefox-esr", "firefox"], &["geckodriver"]])?;
        // With a proxy that is not there, nothing but loopback is reached.
        let prefs = json!({"network.proxy.type": 1, "network.proxy.socks": "127.0.0.1", "network.proxy.socks_port": 9});
        let options = json!({"binary": firefox.canonicalize().unwrap(), "args": ["-headless"], "prefs": prefs});
        Some(Self::driven_by(&[driver], |_| json!({"moz:firefoxOptions": options})).await)
    }

    pub async fn webkit() -> Option<Self> {
        let [display, driver] = installed([&["xvfb-run"], &["WebKitWebDriver"]])?;
        Some(Self::driven_by(&[display, "-a".into(), driver], |_| json!({})).await)
    }

    async fn driven_by(driver: &[PathBuf], wanted: impl FnOnce(&Path) -> Value) -> Self {
        use std::os::unix::process::CommandExt;

        let (turn, profile, port) = (ONE_AT_A_TIME.lock().await, TempDir::new().unwrap(), free_port());
        let mut command = Command::new("nice");
        command.args(["-n", "5"]).args(driver).arg(format!("--port={port}")).process_group(0);
        command.envs(["TMPDIR", "HOME"].map(|name| (name, profile.path())));
        let driver = Driver(command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities(serde_json::from_value(wanted(profile.path())).unwrap());
        let driver_url = format!("http://127.0.0.1:{port}");
        let client = retried("the browser to start", async || builder.connect(&driver_url).await).await;
        Self { client, driver_url, _driver: driver, _profile: profile, _turn: turn }
    }

    /// A command that only ChromeDriver has.
    async fn ask_driver(&self, command: &str, body: Value) -> Value {
        let path = format!("/session/{}/{command}", self.client.session_id().await.unwrap().unwrap());
        Visitor::at(&self.driver_url).ask(&path, body).await
    }

    pub async fn devtools(&self, command: &str, params: Value) {
        self.ask_driver("goog/cdp/execute", json!({"cmd": command, "params": params})).await;
    }

    pub async fn resize(&self, screen: Screen) {
        self.devtools("Emulation.setDeviceMetricsOverride", screen.metrics()).await;
    }

    pub async fn until_in_view(&self) {
        self.find(".board [data-cell]").await;
        self.until(OUT_OF_VIEW, json!([])).await;
    }

    /// It ends as a phone.
    pub async fn until_in_view_at_every_size(&self) {
        for screen in Screen::ALL.into_iter().rev() {
            self.resize(screen).await;
            self.until_in_view().await;
        }
    }

    pub async fn until_path(&self, path: &str) {
        self.until("location.pathname", json!(path)).await;
    }

    pub async fn type_move(&self, text: &str) {
        self.find("[name=move]").await.send_keys(&format!("{text}{}", fantoccini::key::Key::Enter)).await.unwrap();
    }

    pub async fn go(&self, url: &str) {
        self.client.goto(url).await.unwrap();
    }

    pub async fn reload(&self) {
        self.client.refresh().await.unwrap();
    }

    pub async fn evaluate(&self, expression: &str) -> Value {
        self.client.execute(&format!("return {expression}"), Vec::new()).await.unwrap()
    }

    /// Waits until a JavaScript expression has this value.
    pub async fn until(&self, expression: &str, wanted: Value) {
        let check = async || match self.client.execute(&format!("return {expression}"), Vec::new()).await {
            Ok(found) if found == wanted => Ok(()),
            other => Err(other),
        };
        retried(&format!("{expression} to be {wanted}"), check).await;
    }

    pub async fn until_moves(&self, moves: &[impl AsRef<str>]) {
        let moves: Vec<&str> = moves.iter().map(AsRef::as_ref).collect();
        self.until("[...document.querySelectorAll('[data-move]')].map(it => it.dataset.move)", json!(moves)).await;
    }

    pub async fn until_shown(&self, words: &str) {
        self.until(&format!("document.body.innerText.includes({})", json!(words)), json!(true)).await;
    }

    pub async fn find(&self, selector: &str) -> Element {
        retried(selector, async || self.client.find(Locator::Css(selector)).await).await
    }

    /// A tap on a phone, and a click otherwise.
    pub async fn tap(&self, selector: &str) {
        retried(selector, async || self.client.find(Locator::Css(selector)).await?.click().await).await;
    }

    pub async fn tap_cells(&self, names: &str) {
        for name in names.split_whitespace() {
            self.tap(&cell(name)).await;
        }
    }

    /// Taps the last button or link with this label, which is a dialog's if one is open.
    pub async fn press(&self, label: &str) {
        let path = labelled(label);
        retried(label, async || self.client.find(Locator::XPath(&path)).await?.click().await).await;
        // A tap on the same spot within this time would be the second of a double tap.
        tokio::time::sleep(DOUBLE_TAP).await;
    }

    /// Presses a button, and at once whatever has taken its place.
    pub async fn press_twice(&self, label: &str) {
        let path = labelled(label);
        let element = retried(label, async || self.client.find(Locator::XPath(&path)).await).await;
        let button = MOUSE_BUTTON_LEFT;
        let click = |taps: MouseActions| taps.then(PointerAction::Down { button }).then(PointerAction::Up { button });
        let over = PointerAction::MoveToElement { element, duration: None, x: 0.0, y: 0.0 };
        let first = click(MouseActions::new("mouse".to_owned()).then(over));
        self.client.perform_actions(click(first.pause(DOUBLE_TAP / 5))).await.unwrap();
    }

    pub async fn drag(&self, from: &str, to: &str) {
        let over = |element| PointerAction::MoveToElement { element, duration: None, x: 0.0, y: 0.0 };
        let button = MOUSE_BUTTON_LEFT;
        let drag = MouseActions::new("mouse".to_owned())
            .then(over(self.find(from).await))
            .then(PointerAction::Down { button })
            .then(over(self.find(to).await))
            .then(PointerAction::Up { button });
        self.client.perform_actions(drag).await.unwrap();
    }

    /// Types wherever the focus is.
    pub async fn keys(&self, keys: &[fantoccini::key::Key]) {
        for key in keys {
            self.client.active_element().await.unwrap().send_keys(key).await.unwrap();
        }
    }

    /// Fails if a script has thrown, or broken the content security policy.
    pub async fn close(self) {
        let log = self.ask_driver("se/log", json!({"type": "browser"})).await;
        let faults: Vec<&Value> =
            log["value"].as_array().unwrap().iter().filter(|it| it["source"] != "network").collect();
        assert!(faults.is_empty(), "{faults:#?}");
    }
}

fn labelled(label: &str) -> String {
    format!("(//*[self::button or self::a][normalize-space()={label:?} or @aria-label={label:?}])[last()]")
}

pub fn cell(name: &str) -> String {
    format!("[data-cell={name:?}]")
}

async fn retried<T, E: std::fmt::Debug>(what: &str, attempt: impl AsyncFn() -> Result<T, E>) -> T {
    let began = Instant::now();
    loop {
        match attempt().await {
            Ok(value) => return value,
            Err(last) => assert!(began.elapsed() < PATIENCE, "waited in vain for {what}: {last:?}"),
        }
        tokio::time::sleep(Duration::from_millis(30)).await;
    }
}
