//! Playing this channel's game.

use serenity::all::CreateAutocompleteResponse;

use super::Context;
use super::suggestions::{self, MAX_LABEL};
use crate::discord::interaction::Interaction;
use crate::discord::messages::picker::Step;
use crate::discord::{markdown, messages};
use crate::engine::notation::Case;
use crate::game::OfferKind;
use crate::host::{Result, Target};
use crate::text::{misread, read_move, reader, say};

#[poise::command(slash_command, rename = "move")]
pub async fn play_move(ctx: Context<'_>, #[autocomplete = "legal_moves"] r#move: String) -> Result<()> {
    play(ctx.data(), Target::Here, r#move).await
}

/// Against the computer, the picker in which the move was chosen stays open for the next one.
pub async fn play(x: &Interaction, target: Target, text: String) -> Result<()> {
    let read = reader(x.language());
    let change = x.write(move |tx, caller| tx.play(caller, target, &text, read)).await?;
    let (id, user) = (change.game.id(), x.caller.user);
    let stays_open = change.game.people_in_play().len() == 1 && !change.game.has_ended() && x.keep_open();
    x.announce(change).await?;
    if stays_open {
        let game = x.bot.host.recorded_game(x, Some(id)).await?;
        x.show_composed(move |language| messages::advice::next_turn(language, &game, user)).await?;
    }
    Ok(())
}

pub async fn show_picker(x: &Interaction, target: Target, step: Step) -> Result<()> {
    let (mut game, _) = x.read(move |query, caller| query.own_turn(caller, target)).await?;
    if let (Step::Piece(cell, _), true) = (step.clone(), game.terms().touch) {
        game = x.write(move |tx, caller| tx.touch(caller, target, &cell)).await?;
    }
    x.show_composed(move |language| messages::advice::picker(language, &game).show(&step)).await
}

/// Where there is nothing to offer, the one entry says why, and choosing it says so again in full.
async fn legal_moves(ctx: Context<'_>, partial: &str) -> CreateAutocompleteResponse {
    let typed = markdown::clip(partial.trim(), MAX_LABEL);
    let choices = suggestions::in_time(ctx.data(), fitting_moves(ctx.data(), typed.clone()))
        .await
        .unwrap_or_else(|error| vec![(messages::refusal_words(ctx.data().language(), &error), typed)]);
    let choice = |(label, value): (String, String)| {
        (label.replace('`', ""), if value.is_empty() { "?".to_owned() } else { value })
    };
    suggestions::suggest(choices.into_iter().map(choice))
}

/// Each label, with the text that it sends.
async fn fitting_moves(x: &Interaction, typed: String) -> Result<Vec<(String, String)>> {
    let (game, _) = x.read(|query, caller| query.own_turn(caller, Target::Here)).await?;
    x.compose(move |language| {
        let session = game.session();
        let found = suggestions::moves(language, session, &game.allowed_moves(), &typed);
        let why =
            || read_move(language, session, &typed, Case::Unreliable).err().map(|why| misread(language, session, &why));
        if found.is_empty() {
            vec![(why().unwrap_or_else(|| say!(language, "suggestion-touched")), typed)]
        } else {
            found
        }
    })
    .await
}

#[poise::command(slash_command)]
pub async fn board(ctx: Context<'_>, cell: Option<String>) -> Result<()> {
    let x = ctx.data();
    if let Some(cell) = cell {
        x.tell(messages::menu::cell(x.language(), &x.bot.host.recorded_game(x, None).await?, &cell)).await;
        return Ok(());
    }
    let Some(view) = x.read(|query, caller| query.game_to_watch(caller)).await? else {
        return x.announce(x.write(|tx, caller| tx.show_again(caller, Target::Here)).await?).await;
    };
    let bot = x.bot.clone();
    x.show_composed(move |language| {
        bot.offering_link(language, messages::board::private(language, &view, &[]), &view.game)
    })
    .await
}

#[poise::command(slash_command)]
pub async fn legal(ctx: Context<'_>, piece: Option<String>) -> Result<()> {
    let x = ctx.data();
    let (game, settings) =
        x.read(|query, caller| Ok((query.live_game(caller, Target::Here)?, query.settings(caller)?))).await?;
    let user = x.caller.user;
    x.show_composed(move |language| messages::advice::legal(language, &game, user, settings, piece.as_deref())).await
}

#[poise::command(slash_command)]
pub async fn hint(ctx: Context<'_>) -> Result<()> {
    show_hint(ctx.data(), Target::Here).await
}

pub async fn show_hint(x: &Interaction, target: Target) -> Result<()> {
    let (game, advice) = x.bot.host.hint(&x.caller, target).await?;
    x.show_composed(move |language| messages::advice::hint(language, &game, advice)).await
}

#[poise::command(slash_command)]
pub async fn draw(ctx: Context<'_>) -> Result<()> {
    offer(ctx.data(), Target::Here, OfferKind::Draw).await
}

#[poise::command(slash_command)]
pub async fn undo(ctx: Context<'_>) -> Result<()> {
    offer(ctx.data(), Target::Here, OfferKind::Takeback).await
}

pub async fn offer(x: &Interaction, target: Target, kind: OfferKind) -> Result<()> {
    x.announce(x.bot.host.offer(&x.caller, target, kind).await?).await
}

#[poise::command(slash_command)]
pub async fn resign(ctx: Context<'_>) -> Result<()> {
    ask_to_resign(ctx.data(), Target::Here).await
}

pub async fn ask_to_resign(x: &Interaction, target: Target) -> Result<()> {
    let (game, seat) = x.read(move |query, caller| query.seated(caller, target)).await?;
    x.show(messages::notices::confirm_resigning(x.language(), &game, seat)).await;
    Ok(())
}
