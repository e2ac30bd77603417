//! What each button does.

use super::button::Turn;
use super::commands::{learn, listing, records, tournament};
use super::interaction::Interaction;
use super::message::Message;
use super::messages::picker::{Picker, Step};
use super::{ButtonId, commands, messages};
use crate::computer::Level;
use crate::game::{Consequence, GameId, OfferId};
use crate::host::{Challenge, Limit, Refusal, Result, Target};
use crate::rules::Variant;
use crate::store::Stage;

pub fn limit(button: &ButtonId) -> Limit {
    use ButtonId::{Pick, Piece, Play, Preview, Promote};
    if matches!(button, Pick(..) | Piece(..) | Promote(..) | Preview(..) | Play(..)) {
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
        ButtonId::Piece(turn, cell) => pick(x, turn, Step::Piece(cell)).await,
        ButtonId::Promote(turn, mv) => pick(x, turn, Step::Promote(mv)).await,
        ButtonId::Preview(turn, mv) => pick(x, turn, Step::Preview(mv)).await,
        ButtonId::Play(Turn::Game(id, serial), mv) => commands::game::play(x, Target::Board(id, serial), mv).await,
        ButtonId::Play(Turn::Puzzle(serial), mv) => learn::try_puzzle(x, Some(serial), Some(mv)).await,
        ButtonId::Resign(id) => resign(x, id, None).await,
        ButtonId::GiveUp(id, told) => resign(x, id, Some(told)).await,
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
            x.show(listing::leaderboard_page(x, game.as_deref().map(variant).transpose()?, view, page).await?).await;
            Ok(())
        }
        ButtonId::Help => x.show_composed(messages::learn::help).await,
        ButtonId::About(game) => learn::show_about(x, variant(&game)?).await,
        ButtonId::Rules(game, page) => learn::show_rules(x, variant(&game)?, page).await,
        ButtonId::Practise(game) => {
            commands::play::challenge(
                x,
                Challenge { computer: Some(Level::GENTLEST), ..Challenge::open(variant(&game)?) },
            )
            .await
        }
        ButtonId::Seek(game) => commands::play::challenge(x, Challenge::open(variant(&game)?)).await,
        ButtonId::Puzzle(game) => learn::set_puzzle(x, game.as_deref().map(variant).transpose()?).await,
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

fn variant(id: &str) -> Result<&'static Variant> {
    Ok(Variant::by_id(id).ok_or(Refusal::Unrecognised)?)
}

async fn pick(x: &Interaction, turn: Turn, step: Step) -> Result<()> {
    let picker = match turn {
        Turn::Puzzle(serial) => {
            messages::puzzle::picker(x.read(move |query, caller| query.open_puzzle(caller, Some(serial))).await?)
        }
        Turn::Game(id, serial) => {
            let target = Target::Board(id, serial);
            let (mut game, _) = x.read(move |query, caller| query.own_turn(caller, target)).await?;
            if let (Step::Piece(cell), true) = (step.clone(), game.terms().touch) {
                game = x.write(move |tx, caller| tx.touch(caller, target, &cell)).await?;
            }
            Picker::for_game(&game)
        }
    };
    x.show_composed(move || picker.show(&step)).await
}

async fn resign(x: &Interaction, id: GameId, told: Option<Consequence>) -> Result<()> {
    x.announce(x.write(move |tx, caller| tx.resign(caller, id, told)).await?).await
}

async fn answer(x: &Interaction, id: OfferId, accepts: bool) -> Result<()> {
    x.amend(x.write(move |tx, caller| tx.answer(caller, id, accepts)).await?).await
}
