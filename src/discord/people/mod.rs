//! One's own settings, vacation and data.

#![allow(clippy::too_many_arguments, reason = "a command's options are its function's parameters")]

mod messages;

use crate::discord::common::options::Context;
use crate::discord::common::suggestions;
use crate::discord::transport::arguments::{Chosen, Facing};
use crate::discord::transport::button::Preference;
use crate::discord::transport::interaction::Interaction;
use crate::engine::Variant;
use crate::game::{Confirmation, QuietHours, Reminders, Settings};
use crate::host::{Preferences, Refusal, Result};
use crate::language::Language;
use crate::picture::Theme;
use crate::text::say;

#[poise::command(slash_command)]
pub async fn settings(
    ctx: Context<'_>,
    theme: Option<Chosen<Theme>>,
    facing: Option<Chosen<Facing>>,
    confirm: Option<bool>,
    reminders: Option<Chosen<Reminders>>,
    quiet: Option<String>,
    #[autocomplete = "suggestions::games"] alert: Option<String>,
    language: Option<Chosen<Option<Language>>>,
) -> Result<()> {
    let x = ctx.data();
    let quiet = quiet.as_deref().map(read_quiet_hours).transpose()?;
    if let Some(game) = x.optional_variant(alert).await? {
        x.write(move |tx, caller| tx.set_alert(caller, &game, None)).await?;
    }
    let given = [
        theme.is_some(),
        facing.is_some(),
        confirm.is_some(),
        reminders.is_some(),
        language.is_some(),
        quiet.is_some(),
    ];
    if !given.contains(&true) {
        return show_settings(x).await;
    }
    let change = move |old: Settings| Settings {
        theme: theme.map_or(old.theme, |theme| theme.0),
        faces_own_side: facing.map_or(old.faces_own_side, |Chosen(Facing(own))| own),
        confirmation: confirm
            .map_or(old.confirmation, |on| if on { Confirmation::Always } else { Confirmation::Never }),
        reminders: reminders.map_or(old.reminders, |reminders| reminders.0),
        language: language.map_or(old.language, |language| language.0),
        quiet_hours: quiet.unwrap_or(old.quiet_hours),
        ..old
    };
    change_settings(x, change).await
}

fn read_quiet_hours(text: &str) -> Result<Option<QuietHours>> {
    let is_off = ["off", "none", "no"].iter().any(|word| text.trim().eq_ignore_ascii_case(word));
    Ok((!is_off).then(|| text.parse().map_err(|_| Refusal::BadQuietHours)).transpose()?)
}

async fn show(x: &Interaction, preferences: Preferences) -> Result<()> {
    x.reply(messages::settings(&preferences, x.caller.place.server().is_some())).await
}

pub async fn show_settings(x: &Interaction) -> Result<()> {
    show(x, x.read(|query, caller| query.preferences(caller)).await?).await
}

async fn change_settings(
    x: &Interaction,
    change: impl FnOnce(Settings) -> Settings + Clone + Send + 'static,
) -> Result<()> {
    show(x, x.write(|tx, caller| tx.change_settings(caller, change)).await?).await
}

pub async fn set_alert(x: &Interaction, game: Variant, is_on: bool) -> Result<()> {
    let message = messages::alert(x.language(), &game, is_on, x.caller.place.server().is_some());
    x.write(move |tx, caller| tx.set_alert(caller, &game, Some(is_on))).await?;
    x.reply(message).await
}

pub async fn lift_blocks(x: &Interaction) -> Result<()> {
    x.write(|tx, caller| tx.lift_blocks(caller)).await?;
    show_settings(x).await
}

/// Moves one setting on to its next value.
pub async fn cycle(x: &Interaction, preference: Preference) -> Result<()> {
    fn next<T: Copy + PartialEq>(value: T, all: &[T]) -> T {
        all.iter().cycle().skip_while(|&&other| other != value).nth(1).copied().unwrap_or(value)
    }
    let change = move |old: Settings| match preference {
        Preference::Theme => Settings { theme: next(old.theme, &Theme::ALL), ..old },
        Preference::Facing => Settings { faces_own_side: !old.faces_own_side, ..old },
        Preference::Confirmation => Settings {
            confirmation: next(old.confirmation, &[Confirmation::Usual, Confirmation::Never, Confirmation::Always]),
            ..old
        },
        Preference::Language => {
            Settings { language: next(old.language, &[&[None][..], &Language::ALL.map(Some)].concat()), ..old }
        }
        Preference::Reminders => {
            Settings { reminders: next(old.reminders, &[Reminders::Channel, Reminders::Direct, Reminders::Off]), ..old }
        }
    };
    change_settings(x, change).await
}

#[poise::command(slash_command)]
pub async fn vacation(
    ctx: Context<'_>,
    #[min = 0]
    #[max = 30]
    days: Option<u8>,
) -> Result<()> {
    let x = ctx.data();
    let vacation = x.write(move |tx, caller| tx.toggle_vacation(caller, days)).await?;
    x.reply(messages::vacation(x.language(), vacation, x.bot.host.time().now())).await
}

#[poise::command(slash_command, rename = "my-data")]
pub async fn my_data(ctx: Context<'_>) -> Result<()> {
    download(ctx.data()).await
}

pub async fn download(x: &Interaction) -> Result<()> {
    let data = x.bot.host.personal_data(&x.caller).await?;
    for message in x.compose(move |language| messages::data(language, data)).await? {
        // A first answer must arrive within three seconds, its upload included.
        if message.is_large() {
            x.defer(true).await;
        }
        x.tell(message).await;
    }
    Ok(())
}

#[poise::command(slash_command, rename = "forget-me")]
pub async fn forget_me(ctx: Context<'_>) -> Result<()> {
    ctx.data().reply(messages::confirm_forgetting(ctx.data().language())).await
}

pub async fn forget(x: &Interaction) -> Result<()> {
    x.bot.host.forget(&x.caller).await?;
    x.show_words(say!(x.language(), "forgotten")).await
}
