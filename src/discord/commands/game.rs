//! Playing this channel's game.

use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse};

use super::Context;
use crate::discord::interaction::Interaction;
use crate::discord::{markdown, messages};
use crate::game::OfferKind;
use crate::host::Limit;
use crate::host::{Result, Target};
use crate::notation::Case;
use crate::text::{misread, read_move, suggest};

/// Discord's limits on autocomplete.
const MAX_SUGGESTIONS: usize = 25;
const MAX_LABEL: usize = 100;

/// Play a move in this channel's game
#[poise::command(slash_command, rename = "move")]
pub async fn play_move(
    ctx: Context<'_>,
    #[description = "Pick from the list, or type a cell, a piece or a whole move"]
    #[autocomplete = "legal_moves"]
    r#move: String,
) -> Result<()> {
    play(ctx.data(), Target::Here, r#move).await
}

pub async fn play(x: &Interaction, target: Target, text: String) -> Result<()> {
    x.announce(x.write(move |tx, caller| tx.play(caller, target, &text, read_move)).await?).await
}

/// Where there is nothing to offer, the one entry says why, and choosing it says so again in full.
async fn legal_moves(ctx: Context<'_>, partial: &str) -> CreateAutocompleteResponse {
    let typed = markdown::clip(partial.trim(), MAX_LABEL);
    let choices = suggestions(ctx.data(), typed.clone())
        .await
        .unwrap_or_else(|error| vec![(messages::refusal_words(&error), typed)]);
    let choice = |(label, value): (String, String)| {
        AutocompleteChoice::new(
            markdown::clip(&label.replace('`', ""), MAX_LABEL),
            if value.is_empty() { "?".to_owned() } else { value },
        )
    };
    CreateAutocompleteResponse::new().set_choices(choices.into_iter().take(MAX_SUGGESTIONS).map(choice).collect())
}

/// Each label, with the text that it sends.
async fn suggestions(x: &Interaction, typed: String) -> Result<Vec<(String, String)>> {
    let _slot = x.bot.limits.admit(x.caller.user, Limit::Moves)?;
    x.read(move |query, caller| {
        let (game, _) = query.own_turn(caller, Target::Here)?;
        let (session, allowed) = (game.session(), game.allowed_moves());
        let fitting = suggest(session, &typed).into_iter().filter(|fit| allowed.contains(&fit.mv));
        let found: Vec<_> = fitting.map(|fit| (fit.label, fit.mv.canonical(session.board()))).collect();
        let why = || read_move(session, &typed, Case::Unreliable).err().map(|why| misread(session, &why));
        Ok(if found.is_empty() {
            vec![(why().unwrap_or_else(|| "You must move the pawn that you picked.".into()), typed)]
        } else {
            found
        })
    })
    .await
}

/// Show the board again
#[poise::command(slash_command)]
pub async fn board(ctx: Context<'_>) -> Result<()> {
    let x = ctx.data();
    x.announce(x.write(|tx, caller| tx.show_again(caller, Target::Here)).await?).await
}

/// See where the pieces can go
#[poise::command(slash_command)]
pub async fn legal(
    ctx: Context<'_>,
    #[description = "Just this piece: its cell or its name"] piece: Option<String>,
) -> Result<()> {
    let x = ctx.data();
    let (game, settings) =
        x.read(|query, caller| Ok((query.live_game(caller, Target::Here)?, query.settings(caller)?))).await?;
    let user = x.caller.user;
    x.show_composed(move || messages::advice::legal(&game, user, settings, piece.as_deref())).await
}

/// Ask the computer for advice, in an unrated game
#[poise::command(slash_command)]
pub async fn hint(ctx: Context<'_>) -> Result<()> {
    let x = ctx.data();
    x.bot.limits.charge(x.caller.user, Limit::Hints)?;
    let game = x.write(|tx, caller| tx.take_hint(caller)).await?;
    let advice = x.bot.host.advise(game.session().clone()).await?;
    x.show_composed(move || messages::advice::hint(&game, advice)).await
}

/// Offer a draw
#[poise::command(slash_command)]
pub async fn draw(ctx: Context<'_>) -> Result<()> {
    offer(ctx.data(), OfferKind::Draw).await
}

/// Ask to take your last move back
#[poise::command(slash_command)]
pub async fn undo(ctx: Context<'_>) -> Result<()> {
    offer(ctx.data(), OfferKind::Takeback).await
}

async fn offer(x: &Interaction, kind: OfferKind) -> Result<()> {
    x.announce(x.write(move |tx, caller| tx.offer(caller, kind)).await?).await
}

/// Give up this game, or call it off if you haven't moved yet
#[poise::command(slash_command)]
pub async fn resign(ctx: Context<'_>) -> Result<()> {
    let x = ctx.data();
    let (game, seat) = x.read(|query, caller| query.seated_here(caller)).await?;
    x.tell(messages::notices::confirm_resigning(&game, seat)).await;
    Ok(())
}
