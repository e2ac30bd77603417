//! Speaks to the web board as its own script does.

use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use reqwest::{Method, RequestBuilder, Response};
use serde_json::{Value, json};
use tokio_util::task::AbortOnDropHandle;

const PATIENCE: Duration = Duration::from_secs(90);

/// A port that stays free through a restart, since the system hands out only higher ones.
pub fn free_port() -> u16 {
    static TRIED: AtomicU32 = AtomicU32::new(0);
    let next = || 20_000 + ((std::process::id() % 120 * 100 + TRIED.fetch_add(1, Ordering::Relaxed)) % 12_000) as u16;
    std::iter::repeat_with(next).find(|&port| std::net::TcpListener::bind(("127.0.0.1", port)).is_ok()).unwrap()
}

#[derive(Clone)]
pub struct Visitor {
    http: reqwest::Client,
    pub url: String,
    pub game: i64,
    pub secret: String,
    /// Sent with every request.
    pub headers: Vec<(&'static str, String)>,
}

impl Visitor {
    pub fn at(url: &str) -> Self {
        let http = reqwest::Client::builder().no_proxy().pool_max_idle_per_host(0).build().unwrap();
        Self { http, url: url.to_owned(), game: 0, secret: String::new(), headers: Vec::new() }
    }

    /// Whoever follows this link to the same site.
    pub fn by(&self, link: &str) -> Self {
        let (game, secret) = link.strip_prefix(&format!("{}/game/", self.url)).unwrap().split_once('#').unwrap();
        Self { game: game.parse().unwrap(), secret: secret.to_owned(), ..self.clone() }
    }

    pub fn in_game(&self, game: i64) -> Self {
        Self { game, ..self.clone() }
    }

    pub fn with_header(&self, name: &'static str, value: &str) -> Self {
        Self { headers: vec![(name, value.to_owned())], ..self.clone() }
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let request = self.http.request(method, format!("{}{path}", self.url)).bearer_auth(&self.secret);
        self.headers.iter().fold(request, |request, (name, value)| request.header(*name, value))
    }

    pub async fn get(&self, path: &str) -> Response {
        self.request(Method::GET, path).send().await.unwrap()
    }

    pub async fn post(&self, path: &str, body: &Value) -> Response {
        let request = self.request(Method::POST, path).header("content-type", "application/json");
        request.body(body.to_string()).send().await.unwrap()
    }

    /// The answer to a request that must succeed.
    pub async fn ask(&self, path: &str, body: Value) -> Value {
        let response = self.post(path, &body).await;
        let (status, text) = (response.status(), response.text().await.unwrap());
        assert!(status.is_success(), "{path} {body}: {status} {text}");
        serde_json::from_str(&text).unwrap_or(text.into())
    }

    pub fn game_path(&self) -> String {
        format!("/api/games/{}", self.game)
    }

    pub async fn command(&self, command: Value) {
        self.ask(&self.game_path(), command).await;
    }

    /// `serial` is that of the position in which the move is made.
    pub async fn play(&self, mv: &str, serial: &Value) {
        self.command(json!({"do": "move", "move": mv, "serial": serial})).await;
    }

    pub async fn open_board(&self) -> Events {
        Events::of(self.get(&self.game_path()).await)
    }

    /// Says that the board is in sight, as a page does, until the handle is dropped.
    pub async fn look(&self) -> AbortOnDropHandle<()> {
        let (visitor, path) = (self.clone(), format!("{}/looking", self.game_path()));
        visitor.ask(&path, json!({})).await;
        AbortOnDropHandle::new(tokio::spawn(async move {
            loop {
                tokio::time::sleep(Duration::from_secs(2)).await;
                // The bot may be restarting.
                let request = visitor.request(Method::POST, &path).header("content-type", "application/json");
                request.body("{}").send().await.ok();
            }
        }))
    }
}

/// A stream of server-sent events.
pub struct Events {
    response: Response,
    unread: Vec<u8>,
}

impl Events {
    pub fn of(response: Response) -> Self {
        assert_eq!(response.status(), 200);
        Self { response, unread: Vec::new() }
    }

    /// The next event's data, unless the stream has ended.
    pub async fn next_text(&mut self) -> Option<String> {
        loop {
            // JSON holds no bare line break, so each line is a whole event, a comment or blank.
            let Some(end) = self.unread.iter().position(|&byte| byte == b'\n') else {
                self.unread.extend_from_slice(&self.response.chunk().await.ok()??);
                continue;
            };
            let rest = self.unread.split_off(end + 1);
            let line = String::from_utf8(std::mem::replace(&mut self.unread, rest)).unwrap();
            if let Some(data) = line.strip_prefix("data:") {
                return Some(data.to_owned());
            }
        }
    }

    /// The first event that fits, unless the stream ends before it.
    pub async fn find(&mut self, fits: impl Fn(&Value) -> bool) -> Option<Value> {
        let search = async {
            loop {
                let event = serde_json::from_str(&self.next_text().await?).unwrap();
                if fits(&event) {
                    return Some(event);
                }
            }
        };
        tokio::time::timeout(PATIENCE, search).await.expect("waited in vain for an event")
    }

    /// The next frame whose position comes after so many moves.
    pub async fn after(&mut self, moves: usize) -> Value {
        let fits = |frame: &Value| frame["position"]["line"].as_array().is_some_and(|line| line.len() == moves);
        self.find(fits).await.expect("the stream has ended")
    }

    /// Waits for the position after so many moves, and has the visitor move in it.
    pub async fn answer(&mut self, moves: usize, visitor: &Visitor, mv: &str) {
        visitor.play(mv, &self.after(moves).await["table"]["serial"]).await;
    }
}

/// Asserts that a request was refused with this status and these words.
pub async fn denied(response: Response, status: u16, words: &str) {
    let (found, url) = (response.status(), response.url().clone());
    assert_eq!(found, status, "{url}");
    let text = response.text().await.unwrap();
    assert!(text.contains(words), "{url}: expected {words:?} in {text:?}");
}
