//! One's own settings, vacation and data.

use super::Context;
use crate::discord::arguments::{Chosen, Facing};
use crate::discord::button::Preference;
use crate::discord::interaction::Interaction;
use crate::discord::messages;
use crate::game::{Confirmation, Reminders, Settings};
use crate::host::Limit;
use crate::host::Result;
use crate::picture::Theme;

/// See or change how your boards look and how I remind you
#[poise::command(slash_command)]
pub async fn settings(
    ctx: Context<'_>,
    #[description = "The board's colours"] theme: Option<Chosen<Theme>>,
    #[description = "Which way the board faces on your turn"] facing: Option<Chosen<Facing>>,
    #[description = "Whether the picker always shows a move before you confirm it, or never"] confirm: Option<bool>,
    #[description = "Where I warn you that time is running out"] reminders: Option<Chosen<Reminders>>,
) -> Result<()> {
    let x = ctx.data();
    if theme.is_none() && facing.is_none() && confirm.is_none() && reminders.is_none() {
        return show_settings(x).await;
    }
    let change = move |old: Settings| Settings {
        theme: theme.map_or(old.theme, |theme| theme.0),
        faces_own_side: facing.map_or(old.faces_own_side, |Chosen(Facing(own))| own),
        confirmation: confirm
            .map_or(old.confirmation, |on| if on { Confirmation::Always } else { Confirmation::Never }),
        reminders: reminders.map_or(old.reminders, |reminders| reminders.0),
    };
    change_settings(x, change).await
}

pub async fn show_settings(x: &Interaction) -> Result<()> {
    x.show(messages::personal::settings(x.read(|query, caller| query.settings(caller)).await?)).await;
    Ok(())
}

async fn change_settings(x: &Interaction, change: impl FnOnce(Settings) -> Settings + Send + 'static) -> Result<()> {
    x.show(messages::personal::settings(x.write(|tx, caller| tx.change_settings(caller, change)).await?)).await;
    Ok(())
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
        Preference::Reminders => {
            Settings { reminders: next(old.reminders, &[Reminders::Channel, Reminders::Direct, Reminders::Off]), ..old }
        }
    };
    change_settings(x, change).await
}

/// Pause your clocks of a day or more, or come back. You have 30 days a year
#[poise::command(slash_command)]
pub async fn vacation(
    ctx: Context<'_>,
    #[description = "For how many days at most. 0 ends it"]
    #[min = 0]
    #[max = 30]
    days: Option<u8>,
) -> Result<()> {
    let x = ctx.data();
    let vacation = x.write(move |tx, caller| tx.toggle_vacation(caller, days)).await?;
    x.tell(messages::personal::vacation(vacation, x.bot.host.time().now())).await;
    Ok(())
}

/// Download everything that I store about you
#[poise::command(slash_command, rename = "my-data")]
pub async fn my_data(ctx: Context<'_>) -> Result<()> {
    download(ctx.data()).await
}

pub async fn download(x: &Interaction) -> Result<()> {
    x.bot.limits.charge(x.caller.user, Limit::Privacy)?;
    x.tell(messages::personal::data(x.read(|query, caller| query.personal_data(caller)).await?)).await;
    Ok(())
}

/// Erase your id and names from my database, on every server
#[poise::command(slash_command, rename = "forget-me")]
pub async fn forget_me(ctx: Context<'_>) -> Result<()> {
    ctx.data().tell(messages::personal::confirm_forgetting()).await;
    Ok(())
}
