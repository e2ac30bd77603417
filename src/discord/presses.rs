//! What each button does.

use super::button::Turn;
use super::commands::{learn, listing, records, tournament};
use super::exchange::{Exchange, note};
use super::letter::Letter;
use super::letters::picker::{Picker, Step};
use super::limits::Rate;
use super::{ButtonId, commands, letters};
use crate::computer::Level;
use crate::host::{Answer, Challenge, Refusal, Result, Target};
use crate::rules::Variant;
use crate::store::{GameId, OfferId, Stage};

pub fn rate(button: &ButtonId) -> Rate {
    use ButtonId::{Pick, Piece, Play, Preview, Promote};
    if matches!(button, Pick(..) | Piece(..) | Promote(..) | Preview(..) | Play(..)) {
        Rate::Moving
    } else {
        Rate::Commands
    }
}

pub async fn press(x: &Exchange, button: ButtonId) -> Result<()> {
    match button {
        ButtonId::Accept(id) => x.amend(x.write(move |desk, caller| desk.accept(caller, id)).await?).await,
        ButtonId::Decline(id) | ButtonId::Cancel(id) => {
            x.amend(x.write(move |desk, caller| desk.decline(caller, id)).await?).await
        }
        ButtonId::Join(id) => join(x, id).await,
        ButtonId::Rematch(id) => {
            x.bot.limits.charge(x.caller.user, Rate::Challenges)?;
            x.announce(x.write(move |desk, caller| desk.rematch(caller, id)).await?).await
        }
        ButtonId::Pick(turn) => pick(x, turn, Step::Start).await,
        ButtonId::Piece(turn, cell) => pick(x, turn, Step::Piece(cell)).await,
        ButtonId::Promote(turn, mv) => pick(x, turn, Step::Promote(mv)).await,
        ButtonId::Preview(turn, mv) => pick(x, turn, Step::Preview(mv)).await,
        ButtonId::Play(Turn::Game(id, serial), mv) => commands::game::play(x, Target::Board(id, serial), mv).await,
        ButtonId::Play(Turn::Puzzle(serial), mv) => learn::try_puzzle(x, Some(serial), Some(mv)).await,
        ButtonId::Resign(id) => {
            x.announce(x.write(move |desk, caller| desk.resign(caller, Target::Game(id))).await?).await
        }
        ButtonId::Claim(id, serial) => {
            x.announce(x.write(move |desk, caller| desk.claim_idle_game(caller, Target::Board(id, serial))).await?)
                .await
        }
        ButtonId::Agree(id) => answer(x, id, true).await,
        ButtonId::Refuse(id) => answer(x, id, false).await,
        ButtonId::Reopen(id) => {
            x.announce(x.write(move |desk, caller| desk.show_again(caller, Target::Game(id))).await?).await
        }
        ButtonId::Games(page) => listing::show_games(x, page).await,
        ButtonId::History(id, page) => records::show_history(x, Some(id), Some(page)).await,
        ButtonId::Leaderboard(game, view, page) => {
            x.show(listing::leaderboard_page(x, game.as_deref().map(variant).transpose()?, view, page).await?).await;
            Ok(())
        }
        ButtonId::Help => x.show_composed(letters::learn::help).await,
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
        ButtonId::Enter(id) => tournament::update(x, x.write(move |desk, caller| desk.enter(caller, id)).await?).await,
        ButtonId::Leave(id) => {
            tournament::update(x, x.write(move |desk, caller| desk.withdraw(caller, id, Stage::Open)).await?).await
        }
        ButtonId::Start(id) => {
            tournament::update(x, x.write(move |desk, caller| desk.start_tournament(caller, id)).await?).await
        }
        ButtonId::Withdraw(id) => {
            x.write(move |desk, caller| desk.withdraw(caller, id, Stage::Running)).await?;
            say(x, "You have withdrawn from the tournament.").await
        }
        ButtonId::Download => commands::personal::download(x).await,
        ButtonId::Forget => {
            x.bot.limits.charge(x.caller.user, Rate::Privacy)?;
            x.bot.host.forget(x.caller.clone()).await?;
            say(x, "Done. Your id and your names are gone from my database. Thank you for playing.").await
        }
        ButtonId::Dismiss => say(x, "Nothing was changed.").await,
    }
}

async fn say(x: &Exchange, text: &str) -> Result<()> {
    x.show(Letter::new(text)).await;
    Ok(())
}

fn variant(id: &str) -> Result<&'static Variant> {
    Ok(Variant::by_id(id).ok_or(Refusal::Unrecognised)?)
}

/// A lobby can be joined from `/games`, and so from outside its channel.
async fn join(x: &Exchange, id: GameId) -> Result<()> {
    x.visible(x.read(move |desk, caller| desk.game_in_server(caller, id)).await?).await?;
    x.amend(x.write(move |desk, caller| desk.join(caller, id)).await?).await
}

async fn pick(x: &Exchange, turn: Turn, step: Step) -> Result<()> {
    let picker = match turn {
        Turn::Puzzle(serial) => {
            Picker::for_puzzle(x.read(move |desk, caller| desk.open_puzzle(caller, Some(serial))).await?)
        }
        Turn::Game(id, serial) => {
            let target = Target::Board(id, serial);
            let mut game = x.read(move |desk, caller| desk.own_turn(caller, target)).await?;
            if let (Step::Piece(cell), true) = (step.clone(), game.terms.touch) {
                game = x.write(move |desk, caller| desk.touch(caller, target, &cell)).await?;
            }
            Picker::for_game(game)
        }
    };
    x.show_composed(move || picker.show(&step)).await
}

async fn answer(x: &Exchange, id: OfferId, accepts: bool) -> Result<()> {
    let letter = match x.write(move |desk, caller| desk.answer(caller, id, accepts)).await? {
        Answer::Agreed(post) => {
            x.retire_pressed();
            return x.announce(post).await;
        }
        Answer::Waiting(game, offer) => letters::notices::offer(&game, &offer),
        Answer::Declined(game, offer, seat) => letters::notices::declined(&game, &offer, seat),
    };
    note(x.replace(letter).await);
    Ok(())
}
