//! Starting a game.

#![allow(clippy::too_many_arguments, reason = "a command's options are its function's parameters")]

use super::{Context, read_time_control, suggestions};
use crate::computer::Level;
use crate::discord::interaction::Interaction;
use crate::host::Limit;
use crate::host::{Challenge, Member, Obstacle, Refusal, Result};
use crate::rules::Variant;

/// Start a game: challenge someone, open a lobby for anyone, or play the computer
#[poise::command(slash_command)]
pub async fn play(
    ctx: Context<'_>,
    #[description = "What to play"]
    #[autocomplete = "suggestions::games"]
    game: String,
    #[description = "Whom to challenge. Leave it out, and anyone may join"] opponent: Option<Member>,
    #[description = "The third player, in a game for three"] third: Option<Member>,
    #[description = "Give the free seats to the computer: 1 is gentle, 8 is fierce"]
    #[min = 1]
    #[max = 8]
    computer: Option<u8>,
    #[description = "Your side. Otherwise sides are drawn"]
    #[autocomplete = "suggestions::sides"]
    side: Option<String>,
    #[description = "Time for each move (3d, 12h, 5m), a bank and an increment (5+3, 3d+12h), or none"] clock: Option<
        String,
    >,
    #[description = "Whether it counts for the leaderboard. Between people it usually does"] rated: Option<bool>,
    #[description = "Your own colours for Katarenga, Troika or Cornered: rows of B, G, R and Y, joined by /"]
    layout: Option<String>,
    #[description = "Play in a new thread"] thread: Option<bool>,
    #[description = "Katarenga: whoever picks up a pawn must move it"] touch: Option<bool>,
) -> Result<()> {
    let x = ctx.data();
    let (own, invited): (Vec<Member>, _) =
        opponent.into_iter().chain(third).partition(|member| x.bot.user.get() == Some(&member.user));
    let level = computer.map(|level| Level::new(level).ok_or(Refusal::Unrecognised)).transpose()?;
    let request = Challenge {
        variant: x.variant(game).await?,
        invited,
        // Naming this bot means playing the computer.
        computer: level.or(own.first().map(|_| Level::MODEST)),
        side,
        time_control: clock.as_deref().map(read_time_control).transpose()?,
        rated,
        layout,
        thread: thread.unwrap_or(false),
        touch: touch.unwrap_or(false),
    };
    challenge(x, request).await
}

pub async fn challenge(x: &Interaction, request: Challenge) -> Result<()> {
    x.check_joined().await?;
    if !request.invited.is_empty() {
        x.bot.limits.charge(x.caller.user, Limit::Challenges)?;
    }
    x.announce(x.write(move |tx, caller| tx.challenge(caller, request)).await?).await
}

/// A gentle game against the computer. It gets a thread wherever it can, so that it fills no channel that people share.
pub async fn practise(x: &Interaction, variant: Variant) -> Result<()> {
    let has_threads = matches!(x.caller.no_thread_here, None | Some(Obstacle::Missing(_)));
    challenge(x, Challenge { computer: Some(Level::GENTLEST), thread: has_threads, ..Challenge::open(variant) }).await
}
