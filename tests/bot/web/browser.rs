//! Headless Chromium, through ChromeDriver.

use std::io::Write;
use std::path::PathBuf;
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
    Desktop,
}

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

fn on_path(names: &[&str]) -> Option<PathBuf> {
    let folders: Vec<PathBuf> = std::env::split_paths(&std::env::var_os("PATH")?).collect();
    names.iter().flat_map(|name| folders.iter().map(move |folder| folder.join(name))).find(|path| path.is_file())
}

impl Browser {
    /// Nothing, if there is no Chromium and the test is to be left out.
    pub async fn start(screen: Screen) -> Option<Self> {
        use std::os::unix::fs::MetadataExt;
        use std::os::unix::process::CommandExt;
        let Some((chromium, driver)) = on_path(&["chromium", "chromium-browser"]).zip(on_path(&["chromedriver"]))
        else {
            assert!(std::env::var_os("ODDBOARD_TEST_BROWSER").is_none(), "chromium and chromedriver are required");
            // Unlike `eprintln!`, this is not captured.
            writeln!(std::io::stderr(), "a browser test is left out: chromium or chromedriver is not on the PATH").ok();
            return None;
        };
        let (turn, profile, port) = (ONE_AT_A_TIME.lock().await, TempDir::new().unwrap(), free_port());
        let mut command = Command::new("nice");
        command
            .args(["-n", "5"])
            .arg(driver)
            .arg(format!("--port={port}"))
            .env("TMPDIR", profile.path())
            .process_group(0);
        let driver = Driver(command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());

        let mut args: Vec<String> = FLAGS.split_whitespace().map(str::to_owned).collect();
        args.push(format!("--user-data-dir={}", profile.path().join("profile").display()));
        let is_root = profile.path().metadata().unwrap().uid() == 0;
        args.extend(is_root.then(|| "--no-sandbox".to_owned()));
        let metrics = match screen {
            Screen::Phone => json!({"width": 360, "height": 740, "pixelRatio": 1, "touch": true, "mobile": true}),
            Screen::Desktop => json!({"width": 1280, "height": 800, "pixelRatio": 1, "touch": false, "mobile": false}),
        };
        let options = json!({"binary": chromium, "args": args, "mobileEmulation": {"deviceMetrics": metrics}});
        let wanted = [("goog:chromeOptions", options), ("goog:loggingPrefs", json!({"browser": "SEVERE"}))];
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities(wanted.into_iter().map(|(name, value)| (name.to_owned(), value)).collect());
        let driver_url = format!("http://127.0.0.1:{port}");
        let client = retried("the browser to start", async || builder.connect(&driver_url).await).await;
        Some(Self { client, driver_url, _driver: driver, _profile: profile, _turn: turn })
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
        let path = format!("/session/{}/se/log", self.client.session_id().await.unwrap().unwrap());
        let log = Visitor::at(&self.driver_url).ask(&path, json!({"type": "browser"})).await;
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
