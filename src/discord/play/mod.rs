//! Playing this channel's game, and looking back at its moves.

mod advice;
mod announcements;
mod board;
mod direct;
mod link;
mod menu;
mod news;
mod notices;
mod records;
mod web_board;

use serenity::all::CreateAutocompleteResponse;

pub use announcements::{announcement, elsewhere, from_afar, no_thread, post_opening, thread_names};
pub use direct::direct_message;
pub use notices::{accepted, direct_reminder};
pub use records::replay as replay_message;
pub use web_board::{WebBoard, give_link, keeps_quiet, offering_link};

use crate::discord::common::options::Context;
use crate::discord::common::picker::Step;
use crate::discord::common::refusals::refusal_words;
use crate::discord::common::suggestions::{self, MAX_LABEL};
use crate::discord::transport::interaction::Interaction;
use crate::discord::transport::markdown;
use crate::engine::notation::Case;
use crate::game::{GameId, OfferKind};
use crate::host::{Error, Limit, Refusal, Result, Target};
use crate::text::{misread, read_move, reader, say};

#[poise::command(slash_command, rename = "move")]
pub async fn play_move(ctx: Context<'_>, #[autocomplete = "legal_moves"] r#move: String) -> Result<()> {
    play(ctx.data(), Target::Here, r#move).await
}

/// Against the computer, a move that was chosen in the picker brings a new picker, below the new board.
pub async fn play(x: &Interaction, target: Target, text: String) -> Result<()> {
    let (read, typed) = (reader(x.language()), text.clone());
    let change = match x.write(move |tx, caller| tx.play(caller, target, &text, read)).await {
        Err(Error::Refused(misread @ Refusal::Misread { game, serial, .. })) => {
            let (game, _) = x.read(move |query, caller| query.own_turn(caller, Target::Board(game, serial))).await?;
            return x
                .reply(x.compose(move |language| advice::picker_for(language, &game, &typed)).await?.ok_or(misread)?)
                .await;
        }
        played => played?,
    };
    let (id, user) = (change.game.id(), x.caller.user);
    let goes_on = change.game.people_in_play().len() == 1 && !change.game.has_ended() && x.pressed_in_private();
    x.announce(change).await?;
    if goes_on {
        let game = x.bot.host.recorded_game(x, Some(id)).await?;
        x.tell(x.compose(move |language| advice::next_turn(language, &game, user)).await?).await;
    }
    Ok(())
}

pub async fn show_picker(x: &Interaction, target: Target, step: Step) -> Result<()> {
    let (mut game, _) = x.read(move |query, caller| query.own_turn(caller, target)).await?;
    if let (Step::Piece(cell, _), true) = (step.clone(), game.terms().touch) {
        game = x.write(move |tx, caller| tx.touch(caller, target, &cell)).await?;
    }
    x.show_composed(move |language| advice::picker(language, &game).show(&step)).await
}

/// Where there is nothing to offer, the one entry says why, and choosing it says so again in full.
async fn legal_moves(ctx: Context<'_>, partial: &str) -> CreateAutocompleteResponse {
    let typed = markdown::clip(partial.trim(), MAX_LABEL);
    let choices = suggestions::in_time(ctx.data(), fitting_moves(ctx.data(), typed.clone()))
        .await
        .unwrap_or_else(|error| vec![(refusal_words(ctx.data().language(), &error), typed)]);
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
        x.tell(menu::cell(x.language(), &x.bot.host.recorded_game(x, None).await?, &cell)).await;
        return Ok(());
    }
    let Some(view) = x.read(|query, caller| query.game_to_watch(caller)).await? else {
        return x.announce(x.write(|tx, caller| tx.show_again(caller, Target::Here)).await?).await;
    };
    let bot = x.bot.clone();
    x.show_composed(move |language| offering_link(&bot, language, board::private(language, &view, &[]), &view.game))
        .await
}

#[poise::command(slash_command)]
pub async fn legal(ctx: Context<'_>, piece: Option<String>) -> Result<()> {
    let x = ctx.data();
    let (game, settings) =
        x.read(|query, caller| Ok((query.live_game(caller, Target::Here)?, query.settings(caller)?))).await?;
    let user = x.caller.user;
    x.show_composed(move |language| advice::legal(language, &game, user, settings, piece.as_deref())).await
}

#[poise::command(slash_command)]
pub async fn hint(ctx: Context<'_>) -> Result<()> {
    show_hint(ctx.data(), Target::Here).await
}

pub async fn show_hint(x: &Interaction, target: Target) -> Result<()> {
    let (game, advice) = x.bot.host.hint(&x.caller, target).await?;
    x.show_composed(move |language| advice::hint(language, &game, advice)).await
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
    x.reply(notices::confirm_resigning(x.language(), &game, seat)).await
}

#[poise::command(slash_command)]
pub async fn history(ctx: Context<'_>, #[autocomplete = "suggestions::own_games"] id: Option<u64>) -> Result<()> {
    show_history(ctx.data(), id.map(GameId), None).await
}

pub async fn show_history(x: &Interaction, id: Option<GameId>, page: Option<usize>) -> Result<()> {
    let game = x.bot.host.recorded_game(x, id).await?;
    x.show_composed(move |language| records::history(language, &game, page.unwrap_or(0))).await
}

#[poise::command(slash_command)]
pub async fn export(ctx: Context<'_>, #[autocomplete = "suggestions::own_games"] id: Option<u64>) -> Result<()> {
    let x = ctx.data();
    let game = x.bot.host.recorded_game(x, id.map(GameId)).await?;
    x.show_composed(move |language| records::export(language, &game)).await
}

#[poise::command(slash_command)]
pub async fn replay(ctx: Context<'_>, #[autocomplete = "suggestions::own_games"] id: Option<u64>) -> Result<()> {
    let x = ctx.data();
    let game = x.bot.host.recorded_game(x, id.map(GameId)).await?;
    let settings = x.read(|query, caller| query.settings(caller)).await?;
    x.charge(Limit::Replays)?;
    // Others here may not be able to see the channel of a game from elsewhere.
    let (user, is_private) = (x.caller.user, !x.is_here(&game));
    let language = if is_private { x.language() } else { x.public_language() };
    x.defer(is_private).await;
    let draw = move || records::replay(language, &game, Some(user), settings);
    x.tell(x.bot.replay_pool.run(x.caller.owner(), draw).await?).await;
    Ok(())
}

pub async fn show_menu(x: &Interaction, id: GameId) -> Result<()> {
    let game = x.bot.host.recorded_game(x, Some(id)).await?;
    x.reply(menu::menu(x.language(), &x.read(|query, caller| query.view(caller, game)).await?)).await
}

pub async fn show_in_words(x: &Interaction, id: GameId, page: usize) -> Result<()> {
    let game = x.bot.host.recorded_game(x, Some(id)).await?;
    x.show_composed(move |language| menu::words(language, &game, page)).await
}

pub async fn claim(x: &Interaction, board: Target) -> Result<()> {
    x.announce(x.write(move |tx, caller| tx.claim_idle_game(caller, board)).await?).await
}

pub async fn call_off_damaged(x: &Interaction, id: GameId) -> Result<()> {
    x.write(move |tx, caller| tx.call_off_damaged(caller, id)).await?;
    x.show_words(say!(x.language(), "damaged-game-called-off", id = id.0)).await
}
