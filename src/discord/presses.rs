//! What each button does.

use super::button::Turn;
use super::commands::{learn, listing, records, review, server_games, study, tournament};
use super::interaction::Interaction;
use super::message::Message;
use super::messages::picker::Step;
use super::{ButtonId, commands, messages};
use crate::game::OfferId;
use crate::host::{Challenge, Limit, Result, Target};
use crate::store::Stage;
use crate::text::say;

pub fn limit(button: &ButtonId) -> Limit {
    use ButtonId::{Destinations, NextMove, Pick, Piece, Play, Preview, Promote, Study};
    if matches!(
        button,
        Pick(..) | NextMove(..) | Destinations(..) | Piece(..) | Promote(..) | Preview(..) | Play(..) | Study(..)
    ) {
        Limit::Moves
    } else {
        Limit::Commands
    }
}

pub async fn press(x: &Interaction, button: ButtonId) -> Result<()> {
    let language = x.language();
    match button {
        ButtonId::Accept(id) => x.amend(x.write(move |tx, caller| tx.accept(caller, id)).await?).await,
        ButtonId::Decline(id) | ButtonId::Cancel(id) => {
            x.amend(x.write(move |tx, caller| tx.decline(caller, id)).await?).await
        }
        ButtonId::Join(id) => commands::play::join(x, id).await,
        ButtonId::Rematch(id) => {
            x.charge(Limit::Challenges)?;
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
            x.show_composed(move |_| lesson.answer(&mv)).await
        }
        ButtonId::Play(Turn::Study(id, node), mv) => {
            study::show_picker(x, study::try_move(x, (id, node), &mv).await?, Step::Start).await
        }
        ButtonId::Play(Turn::Retry(id, node), mv) => review::judge(x, study::try_move(x, (id, node), &mv).await?).await,
        ButtonId::GiveUp(id, told) => x.announce(x.write(move |tx, caller| tx.resign(caller, id, told)).await?).await,
        ButtonId::Menu(id) => {
            let game = x.bot.host.recorded_game(x, Some(id)).await?;
            x.show(messages::menu::menu(language, &x.read(|query, caller| query.view(caller, game)).await?)).await;
            Ok(())
        }
        ButtonId::OpenBoard(id) => super::web_board::give_link(x, id).await,
        ButtonId::Words(id, page) => {
            let game = x.bot.host.recorded_game(x, Some(id)).await?;
            x.show_composed(move |_| messages::menu::words(language, &game, page)).await
        }
        ButtonId::Hint(id) => commands::game::show_hint(x, Target::Game(id)).await,
        ButtonId::Offer(id, kind) => commands::game::offer(x, Target::Game(id), kind).await,
        ButtonId::AskResign(id) => commands::game::ask_to_resign(x, Target::Game(id)).await,
        ButtonId::Settings => commands::personal::show_settings(x).await,
        ButtonId::Prefer(preference) => commands::personal::cycle(x, preference).await,
        ButtonId::GiveTime(id) => x.announce(x.write(move |tx, caller| tx.give_time(caller, id)).await?).await,
        ButtonId::Discard(id) => {
            x.write(move |tx, caller| tx.call_off_damaged(caller, id)).await?;
            show_words(x, say!(language, "damaged-game-called-off", id = id.0)).await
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
        ButtonId::StudyGame(id) => study::show(x, x.bot.host.study_game(x, Some(id)).await?).await,
        ButtonId::ReviewGame(id) => review::review_game(x, id).await,
        ButtonId::Study(id, node, act) => study::press(x, (id, node), act).await,
        ButtonId::Shared(id) => study::show(x, x.bot.host.study_share(&x.caller, id).await?).await,
        ButtonId::Upload(id, page) => study::show_upload(x, id, page).await,
        ButtonId::UploadedGame(id, index) => study::open_uploaded(x, id, index).await,
        ButtonId::DeleteStudies(last_used) => {
            let count = x.write(move |tx, caller| tx.delete_oldest_studies(caller, last_used)).await?;
            show_words(x, say!(language, "studies-deleted", count)).await
        }
        ButtonId::Plans(id, page) => study::show_plans(x, id, page).await,
        ButtonId::DropPlan(id, digest) => study::drop_plan(x, id, digest).await,
        ButtonId::Leaderboard(game, view, page) => {
            x.show(listing::leaderboard_page(language, x, x.optional_variant(game).await?, view, page).await?).await;
            Ok(())
        }
        ButtonId::Help => learn::show_help(x).await,
        ButtonId::About(game) => learn::show_about(x, x.variant(game).await?).await,
        ButtonId::Rules(game, page) => learn::show_rules(x, x.variant(game).await?, page).await,
        ButtonId::Practise(game) => commands::play::practise(x, x.variant(game).await?).await,
        ButtonId::Seek(game) => commands::play::challenge(x, Challenge::open(x.variant(game).await?)).await,
        ButtonId::Seeking(terms) => {
            let variant = x.variant(terms.0.clone()).await?;
            commands::play::seek(x, terms.challenge(variant), true).await
        }
        ButtonId::Alert(game, is_on) => commands::personal::set_alert(x, x.variant(game).await?, is_on).await,
        ButtonId::Block(id, seat) => {
            x.write(move |tx, caller| tx.block(caller, id, seat)).await?;
            x.show(messages::direct::blocked(language)).await;
            Ok(())
        }
        ButtonId::LiftBlocks => commands::personal::lift_blocks(x).await,
        ButtonId::Watch(id) => x.show_privately(x.bot.host.recorded_game(x, Some(id)).await?).await,
        ButtonId::Puzzle(game) => learn::set_puzzle(x, x.optional_variant(game).await?).await,
        ButtonId::Solve(id) => {
            let state = x.bot.host.take_daily_puzzle(&x.caller, id).await?;
            x.show_composed(move |_| messages::puzzle::show(language, &state)).await
        }
        ButtonId::Reveal(serial) => learn::try_puzzle(x, Some(serial), None).await,
        ButtonId::Enter(id) => tournament::update(x, x.write(move |tx, caller| tx.enter(caller, id)).await?).await,
        ButtonId::Leave(id) => {
            tournament::update(x, x.write(move |tx, caller| tx.withdraw(caller, id, Stage::Open)).await?).await
        }
        ButtonId::Start(id) => {
            tournament::update(x, x.write(move |tx, caller| tx.start_tournament(caller, id)).await?).await
        }
        ButtonId::Standings(id, page) => tournament::show_standings(x, id, page).await,
        ButtonId::Withdraw(id) => {
            x.write(move |tx, caller| tx.withdraw(caller, id, Stage::Running)).await?;
            show_words(x, say!(language, "withdrawn-from-tournament")).await
        }
        ButtonId::Draft(id, page) => server_games::show_draft(x, id, page).await,
        ButtonId::Adopt(id) => {
            let draft = x.write(move |tx, caller| tx.adopt_draft(caller, id)).await?;
            x.show_composed(move |_| messages::server_games::adopted(language, &draft)).await
        }
        ButtonId::GameFile(game) => {
            x.tell(messages::server_games::file(language, &x.variant(game).await?)).await;
            Ok(())
        }
        ButtonId::AskRetire(game) => {
            let key = game.clone();
            let title = x.read(move |query, caller| Ok(query.server_game(caller, &key)?.title)).await?;
            let question = messages::server_games::retiring_question(language, &title);
            x.show(messages::notices::confirm(language, question, ButtonId::Retire(game))).await;
            Ok(())
        }
        ButtonId::Retire(game) => {
            x.show(messages::admin::done(language, &x.write(move |tx, caller| tx.retire_game(caller, &game)).await?))
                .await;
            Ok(())
        }
        ButtonId::Download => commands::personal::download(x).await,
        ButtonId::Forget => {
            x.bot.host.forget(&x.caller).await?;
            show_words(x, say!(language, "forgotten")).await
        }
        ButtonId::Dismiss => show_words(x, say!(language, "dismissed")).await,
    }
}

async fn show_words(x: &Interaction, text: String) -> Result<()> {
    x.show(Message::new(text)).await;
    Ok(())
}

async fn pick(x: &Interaction, turn: Turn, step: Step) -> Result<()> {
    match turn {
        Turn::Game(id, serial) => commands::game::show_picker(x, Target::Board(id, serial), step).await,
        Turn::Study(id, node) => study::show_picker(x, x.bot.host.study(x, Some((id, node))).await?, step).await,
        Turn::Retry(id, node) => review::pick_again(x, (id, node), step).await,
        Turn::Puzzle(serial) => {
            let state = x.bot.host.open_puzzle(&x.caller, Some(serial)).await?;
            x.show_composed(move |language| messages::puzzle::picker(language, state).show(&step)).await
        }
        Turn::Exercise(game, page, first) => {
            let lesson = learn::lesson(x, game, page, first).await?;
            x.show_composed(move |_| lesson.step(&step)).await
        }
    }
}

async fn answer(x: &Interaction, id: OfferId, accepts: bool) -> Result<()> {
    x.amend(x.write(move |tx, caller| tx.answer(caller, id, accepts)).await?).await
}
