//! The environment variables. `docs/hosting.md` lists them.

use std::env;
use std::net::{SocketAddr, ToSocketAddrs};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};

use crate::discord::TOKEN_HELP;
use crate::web::PublicUrl;

const BACKUPS_KEPT: NonZeroUsize = NonZeroUsize::new(7).unwrap();

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().map(|value| value.trim().to_owned()).filter(|value| !value.is_empty())
}

/// Adds the variables of `.env` in the working folder to those that are set.
pub fn load_dotenv() -> Result<()> {
    match dotenvy::from_path(".env") {
        // The error would quote the line, which may hold the token.
        Err(dotenvy::Error::LineParse(..)) => bail!("a line of .env is not of the form NAME=value"),
        Err(error) if !error.not_found() => Err(error).context("cannot read .env"),
        _ => Ok(()),
    }
}

pub fn token() -> Result<String> {
    let token = match (variable("DISCORD_TOKEN"), variable("DISCORD_TOKEN_FILE")) {
        (Some(token), _) => token,
        (None, Some(file)) => {
            std::fs::read_to_string(&file).with_context(|| format!("cannot read the token from {file}"))?
        }
        (None, None) => String::new(),
    };
    let token = token.trim_start_matches('\u{FEFF}').trim().trim_start_matches("Bot ");
    ensure!(!token.is_empty(), "there is no bot token.\n{TOKEN_HELP}");
    ensure!(
        token.bytes().all(|byte| byte.is_ascii_graphic()),
        "the token holds characters that no token has.\n{TOKEN_HELP}"
    );
    Ok(token.to_owned())
}

pub fn database() -> PathBuf {
    env::var_os("ODDBOARD_DB").filter(|path| !path.is_empty()).map_or_else(|| "oddboard.db".into(), PathBuf::from)
}

pub fn http_address() -> Result<Option<SocketAddr>> {
    address("ODDBOARD_HTTP", "127.0.0.1:9100")
}

fn address(name: &str, example: &str) -> Result<Option<SocketAddr>> {
    let resolve = |text: String| {
        let address = text.to_socket_addrs().ok().and_then(|mut found| found.next());
        address.with_context(|| format!("{name} is {text:?}, which is not an address such as {example}"))
    };
    variable(name).map(resolve).transpose()
}

pub struct Web {
    pub address: SocketAddr,
    pub url: PublicUrl,
}

/// The web board, if it is on.
pub fn web() -> Result<Option<Web>> {
    match (address("ODDBOARD_WEB", "127.0.0.1:8150")?, variable("ODDBOARD_WEB_URL")) {
        (Some(address), Some(url)) => {
            let url = url.parse().with_context(|| format!("ODDBOARD_WEB_URL is {url:?}"))?;
            Ok(Some(Web { address, url }))
        }
        (None, None) => Ok(None),
        _ => bail!(
            "the web board needs both ODDBOARD_WEB, the address to listen on, \
             and ODDBOARD_WEB_URL, the one by which people reach it"
        ),
    }
}

pub fn wants_json_logs() -> bool {
    variable("ODDBOARD_LOG").is_some_and(|format| format.eq_ignore_ascii_case("json"))
}

pub struct Backups {
    pub folder: PathBuf,
    pub keep: NonZeroUsize,
}

/// The daily backups, if they are on.
pub fn backups() -> Result<Option<Backups>> {
    let read = |text: String| {
        text.parse().ok().with_context(|| format!("ODDBOARD_BACKUP_KEEP is {text:?}, which is not a number from 1 up"))
    };
    let keep = variable("ODDBOARD_BACKUP_KEEP").map_or(Ok(BACKUPS_KEPT), read)?;
    Ok(variable("ODDBOARD_BACKUP_DIR").map(|folder| Backups { folder: folder.into(), keep }))
}
