//! What each button does.

use super::common::picker::Step;
use super::transport::button::Turn;
use super::transport::interaction::Interaction;
use super::{ButtonId, learning, lobby, people, play, puzzles, ratings, servers, study, tournaments};
use crate::host::{Limit, Result, Target};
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
    use ButtonId::*;
    match button {
        Accept(id) => x.amend(x.write(move |tx, caller| tx.accept(caller, id)).await?).await,
        Decline(id) | Cancel(id) => x.amend(x.write(move |tx, caller| tx.decline(caller, id)).await?).await,
        Join(id) => lobby::join(x, id).await,
        Rematch(id) => lobby::rematch(x, id).await,
        Practise(game) => lobby::practise(x, x.variant(game).await?).await,
        PlayLevel(game, level) => lobby::play_level(x, x.variant(game).await?, level).await,
        Seek(game) => lobby::find_rival(x, x.variant(game).await?).await,
        Seeking(terms) => lobby::seek(x, terms.clone().challenge(x.variant(terms.0).await?), true).await,
        Games(page) => lobby::show_games(x, page).await,
        Block(id, seat) => lobby::block(x, id, seat).await,

        Pick(turn) => pick(x, turn, Step::Start).await,
        Piece(turn, cell) => pick(x, turn, Step::Piece(cell, 0)).await,
        Destinations(turn, piece, page) => pick(x, turn, Step::Piece(piece, page)).await,
        Promote(turn, mv) => pick(x, turn, Step::Promote(mv)).await,
        Preview(turn, mv) => pick(x, turn, Step::Preview(mv)).await,
        Play(turn, mv) => make_move(x, turn, mv).await,

        NextMove(id) => play::show_picker(x, Target::Game(id), Step::Start).await,
        Menu(id) => play::show_menu(x, id).await,
        OpenBoard(id) => play::give_link(x, id).await,
        Words(id, page) => play::show_in_words(x, id, page).await,
        History(id, page) => play::show_history(x, Some(id), Some(page)).await,
        Watch(id) => x.show_privately(x.bot.host.recorded_game(x, Some(id)).await?).await,
        Hint(id) => play::show_hint(x, Target::Game(id)).await,
        Offer(id, kind) => play::offer(x, Target::Game(id), kind).await,
        Agree(id) => x.amend(x.write(move |tx, caller| tx.answer(caller, id, true)).await?).await,
        Refuse(id) => x.amend(x.write(move |tx, caller| tx.answer(caller, id, false)).await?).await,
        AskResign(id) => play::ask_to_resign(x, Target::Game(id)).await,
        GiveUp(id, told) => x.announce(x.write(move |tx, caller| tx.resign(caller, id, told)).await?).await,
        GiveTime(id) => x.announce(x.write(move |tx, caller| tx.give_time(caller, id)).await?).await,
        Claim(id, serial) => play::claim(x, Target::Board(id, serial)).await,
        Reopen(id) => x.announce(x.write(move |tx, caller| tx.show_again(caller, Target::Game(id))).await?).await,
        Discard(id) => play::call_off_damaged(x, id).await,

        Enter(id) => tournaments::enter(x, id).await,
        Leave(id) => tournaments::leave(x, id).await,
        Start(id) => tournaments::start(x, id).await,
        Rejoin(id) => tournaments::rejoin(x, id).await,
        SitOut(id) => tournaments::sit_out(x, id).await,
        Remove(id, user, has_begun) => tournaments::remove(x, id, user, has_begun).await,
        Season(id, page) => tournaments::show_season(x, id, page).await,
        Standings(id, page) => tournaments::show_standings(x, id, page).await,
        Withdraw(id) => tournaments::forfeit(x, id).await,

        Leaderboard(game, listing, page) => ratings::show_leaderboard(x, game, listing, page).await,
        ShareProfile(user) => ratings::share_profile(x, user).await,

        StudyGame(id) => study::show(x, x.bot.host.study_game(x, Some(id)).await?).await,
        ReviewGame(id) => study::review_game(x, id).await,
        Study(id, node, act) => study::press(x, (id, node), act).await,
        Shared(id) => study::show(x, x.bot.host.study_share(&x.caller, id).await?).await,
        Upload(id, page) => study::show_upload(x, id, page).await,
        UploadedGame(id, index) => study::open_uploaded(x, id, index).await,
        DeleteStudies(last_used) => study::delete_oldest(x, last_used).await,
        Shelf(player, page) => study::show_shelf(x, player, page).await,
        ExportShelf(player) => study::export_shelf(x, crate::store::Shelf::Player(player)).await,
        ExportTournament(id) => study::export_shelf(x, crate::store::Shelf::Tournament(id)).await,
        Plans(id, page) => study::show_plans(x, id, page).await,
        DropPlan(id, digest) => study::drop_plan(x, id, digest).await,

        Puzzle(game) => puzzles::set_puzzle(x, x.optional_variant(game).await?).await,
        Solve(id) => puzzles::show(x, x.bot.host.take_daily_puzzle(&x.caller, id).await?).await,
        Reveal(serial) => puzzles::try_puzzle(x, Some(serial), None).await,

        Help => learning::show_help(x).await,
        Commands => learning::show_commands(x).await,
        About(game) => learning::show_about(x, x.variant(game).await?).await,
        Rules(game, page) => learning::show_rules(x, x.variant(game).await?, page).await,

        Settings => people::show_settings(x).await,
        Prefer(preference) => people::cycle(x, preference).await,
        Alert(game, is_on) => people::set_alert(x, x.variant(game).await?, is_on).await,
        LiftBlocks => people::lift_blocks(x).await,
        Download => people::download(x).await,
        Forget => people::forget(x).await,

        SetUp(channel) => servers::show_set_up(x, channel).await,
        UseChannel(channel, purpose, is_on) => servers::use_channel(x, channel, purpose, is_on).await,
        Speak(channel, code) => servers::speak(x, channel, &code).await,
        Draft(id, page) => servers::show_draft(x, id, page).await,
        Adopt(id) => servers::adopt(x, id).await,
        GameFile(game) => servers::give_file(x, game).await,
        AskRetire(game) => servers::ask_to_retire(x, game).await,
        Retire(game) => servers::retire(x, game).await,

        Dismiss => x.show_words(say!(x.language(), "dismissed")).await,
    }
}

async fn pick(x: &Interaction, turn: Turn, step: Step) -> Result<()> {
    match turn {
        Turn::Game(id, serial) => play::show_picker(x, Target::Board(id, serial), step).await,
        Turn::Study(id, node) => study::show_picker(x, x.bot.host.study(x, Some((id, node))).await?, step).await,
        Turn::Retry(id, node) => study::pick_again(x, (id, node), step).await,
        Turn::Puzzle(serial) => puzzles::show_picker(x, serial, step).await,
        Turn::Exercise(game, page, first) => {
            let lesson = learning::lesson(x, game, page, first).await?;
            x.show_composed(move |_| lesson.step(&step)).await
        }
    }
}

async fn make_move(x: &Interaction, turn: Turn, mv: String) -> Result<()> {
    match turn {
        Turn::Game(id, serial) => play::play(x, Target::Board(id, serial), mv).await,
        Turn::Study(id, node) => study::show_picker(x, study::try_move(x, (id, node), &mv).await?, Step::Start).await,
        Turn::Retry(id, node) => study::judge(x, study::try_move(x, (id, node), &mv).await?).await,
        Turn::Puzzle(serial) => puzzles::try_puzzle(x, Some(serial), Some(mv)).await,
        Turn::Exercise(game, page, first) => {
            let lesson = learning::lesson(x, game, page, first).await?;
            x.show_composed(move |_| lesson.answer(&mv)).await
        }
    }
}
