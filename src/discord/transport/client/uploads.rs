//! Fetching a file that someone has given a command.

use reqwest::Url;
use serenity::all::Attachment;

use super::TIMEOUT;

const FILE_HOSTS: [&str; 2] = ["cdn.discordapp.com", "media.discordapp.net"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UploadError {
    TooLarge,
    /// Its address is not on one of Discord's own file hosts.
    ForeignHost,
    Unreachable,
}

/// The stated size is not trusted, and no redirect is followed, since it could lead anywhere.
pub async fn fetch_upload(file: &Attachment, most_bytes: usize) -> Result<Vec<u8>, UploadError> {
    let url = Url::parse(&file.url).ok().filter(is_discords).ok_or(UploadError::ForeignHost)?;
    if file.size as usize > most_bytes {
        return Err(UploadError::TooLarge);
    }
    let unreachable = |error: reqwest::Error| {
        tracing::warn!(error = %error.without_url(), "an upload could not be fetched");
        UploadError::Unreachable
    };
    let client = reqwest::Client::builder().timeout(TIMEOUT).redirect(reqwest::redirect::Policy::none()).build();
    let mut response = client.map_err(unreachable)?.get(url).send().await.map_err(unreachable)?;
    if !response.status().is_success() {
        return Err(UploadError::Unreachable);
    }
    let mut bytes = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(unreachable)? {
        bytes.extend(chunk);
        if bytes.len() > most_bytes {
            return Err(UploadError::TooLarge);
        }
    }
    Ok(bytes)
}

fn is_discords(url: &Url) -> bool {
    url.scheme() == "https" && url.port().is_none() && url.host_str().is_some_and(|host| FILE_HOSTS.contains(&host))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_discords_own_file_hosts_are_trusted() {
        let is_trusted = |url| is_discords(&Url::parse(url).unwrap());
        assert!(is_trusted("https://cdn.discordapp.com/ephemeral-attachments/1/2/game.toml?ex=1"));
        for url in [
            "http://cdn.discordapp.com/a",
            "https://cdn.discordapp.com:8443/a",
            "https://cdn.discordapp.com.example/a",
            "https://cdn.discordapp.com@files.example/a",
        ] {
            assert!(!is_trusted(url), "{url}");
        }
    }
}
