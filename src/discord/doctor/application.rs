//! The application's settings in Discord's developer portal.

use serde::Deserialize;
use serde_json::Value;
use serenity::all::ApplicationId;

use crate::text::Finding;

#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    name: String,
    #[serde(default)]
    bot_require_code_grant: bool,
    interactions_endpoint_url: Option<String>,
    privacy_policy_url: Option<String>,
    /// Key "0" is the install to a server, and "1" to a person's account.
    #[serde(default)]
    integration_types_config: Value,
}

impl Application {
    pub fn findings(&self) -> Vec<Finding> {
        let page = |page: &str| format!("https://discord.com/developers/applications/{}/{page}", self.id);
        let is_set = |url: &Option<String>| url.as_ref().is_some_and(|url| !url.is_empty());
        let mut findings = vec![Finding::Fine(format!("The token is that of the application {:?}.", self.name))];
        if is_set(&self.interactions_endpoint_url) {
            findings.push(Finding::problem(
                "An Interactions Endpoint URL is set, so Discord sends every command there and none to the bot.",
                format!("Clear it at {}", page("information")),
            ));
        }
        if self.bot_require_code_grant {
            findings.push(Finding::problem(
                "Requires OAuth2 Code Grant is on, so the invitation link cannot add the bot.",
                format!("Turn it off at {}", page("bot")),
            ));
        }
        let installs = &self.integration_types_config;
        if installs.is_object() && installs.get("0").is_none() {
            findings.push(Finding::problem(
                "Guild Install is off, so no server can add the bot and its commands cannot be registered.",
                format!("Turn it on at {}", page("installation")),
            ));
        }
        if installs["0"]["oauth2_install_params"]["scopes"]
            .as_array()
            .is_some_and(|scopes| !scopes.contains(&"bot".into()))
        {
            findings.push(Finding::warning(
                "Discord's own Add App button would add the commands to a server without the bot.",
                format!("Add the scope `bot` to Guild Install at {}", page("installation")),
            ));
        }
        if !is_set(&self.privacy_policy_url) {
            findings.push(Finding::warning(
                "No privacy policy is linked, and Discord's terms ask for one.",
                format!("Publish docs/privacy.md with your contact, and link it at {}", page("information")),
            ));
        }
        findings
    }
}
