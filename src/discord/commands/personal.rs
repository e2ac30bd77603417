//! One's own settings, vacation and data.

use super::Context;
use crate::discord::arguments::{Chosen, Facing};
use crate::discord::interaction::Interaction;
use crate::discord::messages;
use crate::game::{Reminders, Settings};
use crate::host::Limit;
use crate::host::Result;
use crate::picture::Theme;

/// See or change how your boards look and how I remind you
#[poise::command(slash_command)]
pub async fn settings(
    ctx: Context<'_>,
    #[description = "The board's colours"] theme: Option<Chosen<Theme>>,
    #[description = "Which way the board faces on your turn"] facing: Option<Chosen<Facing>>,
    #[description = "Whether the picker shows a move before you confirm it"] confirm: Option<bool>,
    #[description = "Where I warn you that time is running out"] reminders: Option<Chosen<Reminders>>,
) -> Result<()> {
    let x = ctx.data();
    let is_looking = theme.is_none() && facing.is_none() && confirm.is_none() && reminders.is_none();
    let change = move |old: Settings| Settings {
        theme: theme.map_or(old.theme, |theme| theme.0),
        faces_own_side: facing.map_or(old.faces_own_side, |Chosen(Facing(own))| own),
        confirms_moves: confirm.unwrap_or(old.confirms_moves),
        reminders: reminders.map_or(old.reminders, |reminders| reminders.0),
    };
    let settings = if is_looking {
        x.read(|query, caller| query.settings(caller)).await?
    } else {
        x.write(|tx, caller| tx.change_settings(caller, change)).await?
    };
    x.tell(messages::personal::settings(settings)).await;
    Ok(())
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
