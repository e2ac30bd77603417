//! The names under which the board answers. Any other is refused, so a foreign page cannot reach it by pointing a
//! name of its own at this machine.

use std::fmt;
use std::net::SocketAddr;
use std::str::FromStr;

use reqwest::Url;

#[derive(Clone, Debug)]
pub enum Serving {
    /// `oddboard web`: whoever is at this machine plays its own games.
    Local,
    /// Beside the bot: people come by their links.
    Linked(PublicUrl),
}

/// The address by which people reach the board: a scheme and a host, with no path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl(String);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is not an address such as https://board.example.com, with nothing after the host and port")]
pub struct BadUrl;

impl FromStr for PublicUrl {
    type Err = BadUrl;

    fn from_str(text: &str) -> Result<Self, BadUrl> {
        let url = Url::parse(text).map_err(|_| BadUrl)?;
        let origin = url.origin().ascii_serialization();
        let is_bare = matches!(url.scheme(), "http" | "https") && url.as_str().strip_suffix('/') == Some(&origin);
        is_bare.then_some(Self(origin)).ok_or(BadUrl)
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// As browsers write them in the `Origin` header.
pub struct Origins(Vec<String>);

impl Origins {
    /// Loopback names count beside the bot too, since a proxy may put its own target in `Host`.
    pub fn new(mode: &Serving, listening: SocketAddr) -> Self {
        let port = listening.port();
        let direct = [listening.to_string(), format!("127.0.0.1:{port}"), format!("localhost:{port}")];
        let mut urls: Vec<PublicUrl> = direct.iter().filter_map(|host| format!("http://{host}").parse().ok()).collect();
        if let Serving::Linked(url) = mode {
            urls.push(url.clone());
        }
        Self(urls.into_iter().map(|url| url.0).collect())
    }

    pub fn has_origin(&self, origin: &str) -> bool {
        self.0.iter().any(|own| own == origin)
    }

    pub fn has_host(&self, host: &str) -> bool {
        self.0.iter().filter_map(|own| own.split_once("://")).any(|(_, own)| own.eq_ignore_ascii_case(host))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_public_address_is_an_origin_as_a_browser_writes_it() {
        let read = |text: &str| text.parse::<PublicUrl>().map(|url| url.0);
        assert_eq!(read("HTTPS://Board.Example.com:443/").as_deref(), Ok("https://board.example.com"));
        assert_eq!(read("http://[::1]:8080").as_deref(), Ok("http://[::1]:8080"));
        for text in ["", "example.com", "ftp://example.com", "https://example.com/board", "https://a:b@example.com"] {
            assert_eq!(read(text), Err(BadUrl), "{text}");
        }
    }
}
