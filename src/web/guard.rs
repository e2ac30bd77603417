//! What every request must pass, and what every response carries.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{ConnectInfo, Request, State};
use axum::http::header::{self, HeaderMap, HeaderName, HeaderValue};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::error::{Error, Result, worded};
use super::limits::{may_be_proxy, subscriber};
use super::site::{Website, language};
use crate::pool::Owner;

/// Until the head of the response, which a stream of moves sends at once.
const ANSWER_WITHIN: Duration = Duration::from_secs(60);

const HEADERS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
         require-trusted-types-for 'script'; trusted-types drawing",
    ),
    ("referrer-policy", "no-referrer"),
    ("x-content-type-options", "nosniff"),
    ("cross-origin-resource-policy", "same-origin"),
    ("x-robots-tag", "noindex"),
];

pub async fn guard(
    State(site): State<Arc<Website>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let language = language(request.headers());
    let answer = async {
        check(&site, peer.ip(), &request)?;
        let owner = Owner::Address(subscriber(client(peer.ip(), request.headers())));
        request.extensions_mut().insert(owner);
        tokio::time::timeout(ANSWER_WITHIN, next.run(request)).await.map_err(|_| Error::TooSlow)
    };
    let mut response = worded(language, answer.await.into_response());
    let headers = response.headers_mut();
    headers.extend(HEADERS.map(|(name, value)| (HeaderName::from_static(name), HeaderValue::from_static(value))));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

fn check(site: &Website, peer: IpAddr, request: &Request) -> Result<()> {
    let headers = request.headers();
    if !text(headers, "host").is_some_and(|host| site.origins.has_host(host)) {
        return Err(Error::WrongHost);
    }
    // A link from elsewhere may open a page, but nothing elsewhere may ask for data.
    let is_from_elsewhere = matches!(text(headers, "sec-fetch-site"), Some("cross-site" | "same-site"));
    let is_foreign = text(headers, "origin").is_some_and(|origin| !site.origins.has_origin(origin));
    if is_foreign || (is_from_elsewhere && request.uri().path().starts_with("/api/")) {
        return Err(Error::WrongOrigin);
    }
    if site.is_local() { Ok(()) } else { site.limits.charge_request(client(peer, headers)) }
}

/// A proxy adds the address that it saw at the end. Whatever comes before that is the client's own claim.
fn client(peer: IpAddr, headers: &HeaderMap) -> IpAddr {
    let forwarded = text(headers, "x-forwarded-for").filter(|_| may_be_proxy(peer));
    forwarded.and_then(|list| list.rsplit(',').next()?.trim().parse().ok()).unwrap_or(peer)
}

/// A header's last value. One that is not text is empty, and so matches nothing.
fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get_all(name).iter().next_back().map(|value| value.to_str().unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_proxy_is_believed_and_only_about_its_own_client() {
        let address = |text: &str| text.parse::<IpAddr>().unwrap();
        let list = HeaderValue::from_static("192.0.2.1, 192.0.2.2");
        let headers = HeaderMap::from_iter([(HeaderName::from_static("x-forwarded-for"), list)]);
        assert_eq!(client(address("127.0.0.1"), &headers), address("192.0.2.2"));
        assert_eq!(client(address("192.0.2.3"), &headers), address("192.0.2.3"));
    }
}
