//! What each button does.

use super::button::Turn;
use super::commands::{learn, listing, records, server_games, tournament};
use super::interaction::Interaction;
use super::message::Message;
use super::messages::picker::Step;
use super::{ButtonId, commands, messages};
use crate::game::{Consequence, GameId, OfferId};
use crate::host::{Challenge, Limit, Result, Target};
use crate::store::Stage;

pub fn limit(button: &ButtonId) -> Limit {
    use ButtonId::{Destinations, NextMove, Pick, Piece, Play, Preview, Promote};
    if matches!(button, Pick(..) | NextMove(..) | Destinations(..) | Piece(..) | Promote(..) | Preview(..) | Play(..)) {
        Limit::Moves
    } else {
        Limit::Commands
    }
}

pub async fn press(x: &Interaction, button: ButtonId) -> Result<()> {
    match button {
        ButtonId::Accept(id) => x.amend(x.write(move |tx, caller| tx.accept(caller, id)).await?).await,
        ButtonId::Decline(id) | ButtonId::Cancel(id) => {
            x.amend(x.write(move |tx, caller| tx.decline(caller, id)).await?).await
        }
        ButtonId::Join(id) => x.amend(x.bot.host.join(x, id).await?).await,
        ButtonId::Rematch(id) => {
            x.bot.limits.charge(x.caller.user, Limit::Challenges)?;
            x.check_joined().await?;
            x.announce(x.write(move |tx, caller| tx.rematch(caller, id)).await?).await
        }
        ButtonId::Pick(turn) => pick(x, turn, Step::Start).await,
        ButtonId::Piece(turn, cell) => pick(x, turn, Step::Piece(cell, 0)).await,
        ButtonId::Destinations(turn, piece, page) => pick(x, turn, Step::Piece(piece, page)).await,
        ButtonId::NextMove(id) => commands::game::show_picker(x, Target::Game(id), Step::Start).await,
        ButtonId::Promote(turn, mv) => pick(x, turn, Step::Promote(mv)).await,
        ButtonId::Preview(turn, mv) => pick(x, turn, Step::Preview(mv)).await,
        ButtonId::Play(Turn::Game(id, serial), mv) => commands::game::play(x, Target::Board(id, serial), mv).await,
        ButtonId::Play(Turn::Puzzle(serial), mv) => learn::try_puzzle(x, Some(serial), Some(mv)).await,
        ButtonId::Play(Turn::Exercise(game, page, first), mv) => {
            let lesson = learn::lesson(x, game, page, first).await?;
            x.show_composed(move || lesson.answer(&mv)).await
        }
        ButtonId::Resign(id) => resign(x, id, None).await,
        ButtonId::GiveUp(id, told) => resign(x, id, Some(told)).await,
        ButtonId::Menu(id) => {
            x.show(messages::menu::menu(&x.bot.host.recorded_game(x, Some(id)).await?, x.caller.user)).await;
            Ok(())
        }
        ButtonId::Words(id, page) => {
            let game = x.bot.host.recorded_game(x, Some(id)).await?;
            x.show_composed(move || messages::menu::words(&game, page)).await
        }
        ButtonId::Hint(id) => commands::game::show_hint(x, Target::Game(id)).await,
        ButtonId::Offer(id, kind) => commands::game::offer(x, Target::Game(id), kind).await,
        ButtonId::AskResign(id) => commands::game::ask_to_resign(x, Target::Game(id)).await,
        ButtonId::Settings => commands::personal::show_settings(x).await,
        ButtonId::Prefer(preference) => commands::personal::cycle(x, preference).await,
        ButtonId::GiveTime(id) => x.announce(x.write(move |tx, caller| tx.give_time(caller, id)).await?).await,
        ButtonId::Discard(id) => {
            x.write(move |tx, caller| tx.call_off_damaged(caller, id)).await?;
            say(x, &format!("Game {id} is called off with no result, and its channel is free.")).await
        }
        ButtonId::Claim(id, serial) => {
            x.announce(x.write(move |tx, caller| tx.claim_idle_game(caller, Target::Board(id, serial))).await?).await
        }
        ButtonId::Agree(id) => answer(x, id, true).await,
        ButtonId::Refuse(id) => answer(x, id, false).await,
        ButtonId::Reopen(id) => {
            x.announce(x.write(move |tx, caller| tx.show_again(caller, Target::Game(id))).await?).await
        }
        ButtonId::Games(page) => listing::show_games(x, page).await,
        ButtonId::History(id, page) => records::show_history(x, Some(id), Some(page)).await,
        ButtonId::Leaderboard(game, view, page) => {
            x.show(listing::leaderboard_page(x, x.optional_variant(game).await?, view, page).await?).await;
            Ok(())
        }
        ButtonId::Help => learn::show_help(x).await,
        ButtonId::About(game) => learn::show_about(x, x.variant(game).await?).await,
        ButtonId::Rules(game, page) => learn::show_rules(x, x.variant(game).await?, page).await,
        ButtonId::Practise(game) => commands::play::practise(x, x.variant(game).await?).await,
        ButtonId::Seek(game) => commands::play::challenge(x, Challenge::open(x.variant(game).await?)).await,
        ButtonId::Puzzle(game) => learn::set_puzzle(x, x.optional_variant(game).await?).await,
        ButtonId::Reveal(serial) => learn::try_puzzle(x, Some(serial), None).await,
        ButtonId::Enter(id) => tournament::update(x, x.write(move |tx, caller| tx.enter(caller, id)).await?).await,
        ButtonId::Leave(id) => {
            tournament::update(x, x.write(move |tx, caller| tx.withdraw(caller, id, Stage::Open)).await?).await
        }
        ButtonId::Start(id) => {
            tournament::update(x, x.write(move |tx, caller| tx.start_tournament(caller, id)).await?).await
        }
        ButtonId::Withdraw(id) => {
            x.write(move |tx, caller| tx.withdraw(caller, id, Stage::Running)).await?;
            say(x, "You have withdrawn from the tournament.").await
        }
        ButtonId::Draft(id, page) => server_games::show_draft(x, id, page).await,
        ButtonId::Adopt(id) => {
            let draft = x.write(move |tx, caller| tx.adopt_draft(caller, id)).await?;
            x.show_composed(move || messages::server_games::adopted(&draft)).await
        }
        ButtonId::GameFile(game) => {
            x.tell(messages::server_games::file(&x.variant(game).await?)).await;
            Ok(())
        }
        ButtonId::AskRetire(game) => {
            let question = messages::server_games::retiring_question(&x.variant(game.clone()).await?);
            x.show(messages::notices::confirm(&question, ButtonId::Retire(game))).await;
            Ok(())
        }
        ButtonId::Retire(game) => {
            x.show(messages::admin::done(&x.write(move |tx, caller| tx.retire_game(caller, &game)).await?)).await;
            Ok(())
        }
        ButtonId::Download => commands::personal::download(x).await,
        ButtonId::Forget => {
            x.bot.limits.charge(x.caller.user, Limit::Privacy)?;
            x.bot.host.forget(&x.caller).await?;
            say(x, "Done. Your id and your names are gone from my database. Thank you for playing.").await
        }
        ButtonId::Dismiss => say(x, "Nothing was changed.").await,
    }
}

async fn say(x: &Interaction, text: &str) -> Result<()> {
    x.show(Message::new(text)).await;
    Ok(())
}

async fn pick(x: &Interaction, turn: Turn, step: Step) -> Result<()> {
    match turn {
        Turn::Game(id, serial) => commands::game::show_picker(x, Target::Board(id, serial), step).await,
        Turn::Puzzle(serial) => {
            let state = x.read(move |query, caller| query.open_puzzle(caller, Some(serial))).await?;
            x.show_composed(move || messages::puzzle::picker(state).show(&step)).await
        }
        Turn::Exercise(game, page, first) => {
            let lesson = learn::lesson(x, game, page, first).await?;
            x.show_composed(move || lesson.step(&step)).await
        }
    }
}

async fn resign(x: &Interaction, id: GameId, told: Option<Consequence>) -> Result<()> {
    x.announce(x.write(move |tx, caller| tx.resign(caller, id, told)).await?).await
}

async fn answer(x: &Interaction, id: OfferId, accepts: bool) -> Result<()> {
    x.amend(x.write(move |tx, caller| tx.answer(caller, id, accepts)).await?).await
}
