//! Studying a game: `/study`, and the buttons of its board.

#![allow(clippy::too_many_arguments, reason = "a command's options are its function's parameters")]

mod board;
mod library;
mod parts;
mod passing_on;
mod plans;
mod review;
mod reviewing;

use serenity::all::{Attachment, CreateAutocompleteResponse};

pub use library::{export_shelf, show_shelf};
pub use reviewing::{judge, pick_again, review_game};

use crate::discord::common::options::{Context, unquoted};
use crate::discord::common::picker::Step;
use crate::discord::common::refusals::bad_upload;
use crate::discord::common::suggestions;
use crate::discord::transport::button::StudyAct;
use crate::discord::transport::client::fetch_upload;
use crate::discord::transport::interaction::Interaction;
use crate::discord::{ButtonId, lobby};
use crate::engine::Level;
use crate::engine::notation::pgn;
use crate::engine::rules::Game as _;
use crate::engine::session::Node;
use crate::game::{self, GameId, StudyId};
use crate::host::{Challenge, Edit, Error, Limit, MAX_UPLOAD_BYTES, Refusal, Result, Study, Target};
use crate::text;
use crate::text::{reader, say};

#[poise::command(slash_command)]
pub async fn study(
    ctx: Context<'_>,
    #[autocomplete = "suggestions::own_games"] id: Option<u64>,
    #[autocomplete = "suggestions::games"] game: Option<String>,
    fen: Option<String>,
    file: Option<Attachment>,
    #[autocomplete = "legal_moves"] r#move: Option<String>,
    #[max_length = 2000] comment: Option<String>,
    #[max_length = 60] name: Option<String>,
    #[autocomplete = "own_studies"] find: Option<String>,
) -> Result<()> {
    let (x, host) = (ctx.data(), &ctx.data().bot.host);
    // A lone dash stands for nothing, which an option cannot be.
    let or_nothing = |text: String| if text.trim() == "-" { String::new() } else { text };
    let edits: Vec<Edit> =
        comment.map(or_nothing).map(Edit::Comment).into_iter().chain(name.map(or_nothing).map(Edit::Name)).collect();
    let mut study = match (id, game.is_some() || fen.is_some(), file) {
        (None, false, None) if find.is_some() => {
            host.resume_study(x, found(x, &find.unwrap_or_default()).await?).await?
        }
        _ if find.is_some() => return Err(Refusal::TwoThingsToStudy.into()),
        (None, false, None) if r#move.is_some() || !edits.is_empty() => host.study(x, None).await?,
        (None, false, None) => match host.study_game(x, None).await {
            Err(Error::Refused(Refusal::NoGameHere)) => host.study(x, None).await?,
            found => found?,
        },
        (Some(id), false, None) => host.study_game(x, Some(GameId(id))).await?,
        (None, true, None) => {
            host.study_start(
                &x.caller,
                x.optional_variant(game).await?,
                fen.as_deref().map(unquoted).map(str::to_owned),
            )
            .await?
        }
        (None, false, Some(file)) if r#move.is_none() && edits.is_empty() => return upload(x, &file).await,
        _ => return Err(Refusal::TwoThingsToStudy.into()),
    };
    if let Some(text) = r#move {
        study = host.try_moves(&x.caller, study, text, reader(x.language())).await?;
    }
    for edit in edits {
        study = host.edit(&x.caller, study, edit).await?;
    }
    show(x, study).await
}

/// The caller's studies whose titles hold this text, each with its title.
async fn titled(x: &Interaction, typed: &str) -> Result<Vec<(String, StudyId)>> {
    let (studies, typed) = (x.read(|query, caller| query.studies(caller)).await?, typed.trim().to_lowercase());
    let fits =
        move |(title, id): &(String, StudyId)| title.to_lowercase().contains(&typed) || typed == format!("#{id}");
    x.compose(move |language| studies.iter().map(|it| (text::study_title(language, it), it.id)).filter(fits).collect())
        .await
}

async fn found(x: &Interaction, typed: &str) -> Result<StudyId> {
    Ok(titled(x, typed).await?.first().ok_or(Refusal::StudyGone)?.1)
}

async fn own_studies(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let found = suggestions::in_time(ctx.data(), titled(ctx.data(), typed)).await.unwrap_or_default();
    suggestions::suggest(found.into_iter().map(|(title, id)| (title, format!("#{id}"))))
}

/// They are those of the last study, so there are none while another option opens something else.
async fn legal_moves(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    if matches!(ctx, poise::Context::Application(command) if command.args.iter().any(|option| !["move", "comment", "name"].contains(&option.name)))
    {
        return CreateAutocompleteResponse::new();
    }
    let (x, typed) = (ctx.data(), typed.trim().to_owned());
    let fitting = async {
        let session = x.bot.host.position_in_study(x).await?;
        x.compose(move |language| suggestions::moves(language, &session, session.legal(), &typed)).await
    };
    suggestions::suggest(suggestions::in_time(x, fitting).await.unwrap_or_default())
}

pub async fn show(x: &Interaction, study: Study) -> Result<()> {
    let has_web = x.bot.web.is_some();
    x.show_composed(move |language| board::board(language, &study, has_web)).await
}

async fn upload(x: &Interaction, file: &Attachment) -> Result<()> {
    x.charge(Limit::Uploads)?;
    let upload = match fetch_upload(file, MAX_UPLOAD_BYTES).await {
        Ok(bytes) => x.bot.host.keep_upload(&x.caller, bytes).await?,
        Err(error) => {
            return x.show_composed(move |language| bad_upload(language, error, passing_on::too_large(language))).await;
        }
    };
    match upload.games.len() {
        1 => open_uploaded(x, upload.id, 0).await,
        _ => x.show_composed(move |language| passing_on::choose_game(language, &upload, 0)).await,
    }
}

pub async fn open_uploaded(x: &Interaction, id: StudyId, index: usize) -> Result<()> {
    show(x, x.bot.host.study_upload(&x.caller, id, index, reader(x.language())).await?).await
}

pub async fn show_upload(x: &Interaction, id: StudyId, page: usize) -> Result<()> {
    let upload = x.bot.host.upload(&x.caller, id).await?;
    x.show_composed(move |language| passing_on::choose_game(language, &upload, page)).await
}

pub async fn show_picker(x: &Interaction, study: Study, step: Step) -> Result<()> {
    let has_web = x.bot.web.is_some();
    x.show_composed(move |language| board::picker(language, &study, &step, has_web)).await
}

pub async fn try_move(x: &Interaction, at: (StudyId, Node), mv: &str) -> Result<Study> {
    x.bot.host.try_moves(&x.caller, x.bot.host.study(x, Some(at)).await?, mv.to_owned(), reader(x.language())).await
}

pub async fn press(x: &Interaction, at: (StudyId, Node), act: StudyAct) -> Result<()> {
    let (host, caller) = (&x.bot.host, &x.caller);
    let study = host.study(x, Some(at)).await?;
    let node = match act {
        StudyAct::Show => return show(x, study).await,
        StudyAct::First => Node::START,
        StudyAct::Previous => study.previous().unwrap_or(study.node),
        StudyAct::Next => study.next().unwrap_or(study.node),
        StudyAct::Last => study.last(),
        StudyAct::Return => study.after(study.plies_in_game()),
        StudyAct::Flip => return show(x, host.flip(caller, study).await?).await,
        StudyAct::List(page) => return x.show_composed(move |language| board::list(language, &study, page)).await,
        StudyAct::SideLines(page) => {
            return x.show_composed(move |language| board::side_lines(language, &study, page)).await;
        }
        StudyAct::Analyse => return analyse(x, study).await,
        StudyAct::Review => return reviewing::show_summary(x, study).await,
        StudyAct::TurningPoint => return reviewing::show_turning_point(x, study).await,
        StudyAct::Share => return share(x, study).await,
        StudyAct::Export => return export(x, study).await,
        StudyAct::ChooseRival => {
            let in_server = caller.place.server().is_some();
            return x.show_composed(move |language| passing_on::choose_rival(language, &study, in_server)).await;
        }
        StudyAct::Play(level) => return play_from(x, &study, level).await,
        StudyAct::KeepPlan => return keep_plan(x, &study).await,
        StudyAct::Mark(index) => {
            let mark = index.and_then(|index| pgn::JUDGEMENTS.get(index)).copied().unwrap_or_default();
            return show(x, host.edit(caller, study, Edit::Mark(mark.to_owned())).await?).await;
        }
        StudyAct::Promote => return show(x, host.edit(caller, study, Edit::Promote).await?).await,
        // A second press finds the move gone, and must not take the one before it.
        StudyAct::Delete if study.node != at.1 => study.node,
        StudyAct::Delete => return show(x, host.edit(caller, study, Edit::Delete).await?).await,
        StudyAct::Undo => return show(x, host.edit(caller, study, Edit::Undo).await?).await,
        StudyAct::Comment => {
            let has_web = x.bot.web.is_some();
            let compose = move |language| {
                board::board(language, &study, has_web).preceded_by(&say!(language, "study-how-to-comment"))
            };
            return x.show_composed(compose).await;
        }
        StudyAct::ShareReview => return reviewing::share_review(x, study).await,
        StudyAct::Library => {
            let played = host.library(x, &study.session).await?;
            return x.show_composed(move |language| library::moves(language, &study, &played)).await;
        }
        StudyAct::Link => {
            let web = x.bot.web.as_ref().ok_or(Refusal::Unrecognised)?;
            let link = x.write(move |tx, caller| tx.make_study_link(caller, at.0)).await?;
            x.tell(passing_on::link(x.language(), web.url(), at.0, link)).await;
            return Ok(());
        }
    };
    show(x, host.go_to(caller, study, node).await?).await
}

async fn analyse(x: &Interaction, study: Study) -> Result<()> {
    let lines = x.bot.host.analyse(&x.caller, &study).await?;
    let has_web = x.bot.web.is_some();
    x.show_composed(move |language| board::advice(language, &study, &lines, has_web)).await
}

async fn share(x: &Interaction, study: Study) -> Result<()> {
    let (id, caller) = (x.bot.host.share(&x.caller, &study).await?, x.caller.clone());
    let (public, has_web) = (x.public_language(), x.bot.web.is_some());
    let (post, own) = x
        .compose(move |private| {
            (passing_on::shared(public, &study, id, &caller), board::board(private, &study, has_web))
        })
        .await?;
    x.keep_open();
    x.publish_once(post).await;
    x.reply(own).await
}

/// A message of its own, so that the board stays.
async fn export(x: &Interaction, study: Study) -> Result<()> {
    x.tell(x.compose(move |language| passing_on::export(language, &study)).await?).await;
    Ok(())
}

async fn play_from(x: &Interaction, study: &Study, level: Option<u8>) -> Result<()> {
    let (session, variant) = (&study.session, study.session.variant());
    let computer = level.map(|level| Level::new(level).ok_or(Refusal::Unrecognised)).transpose()?;
    if computer.is_some() {
        // The position alone might not show that it comes from a game that goes on.
        x.bot.host.check_fair_start(&x.caller, study).await?;
    }
    let side = Some(variant.seat_name(session.position().turn()).to_owned());
    lobby::challenge(x, Challenge { fen: Some(session.fen()), side, computer, ..Challenge::open(variant.clone()) })
        .await
}

async fn keep_plan(x: &Interaction, study: &Study) -> Result<()> {
    let (game, line) = study.hosted().zip(study.plannable()).ok_or(game::Refusal::NothingToPlan)?;
    let (id, serial) = (game.id(), game.serial());
    let (game, seat) = x.write(move |tx, caller| tx.keep_plan(caller, id, serial, line)).await?;
    let back = ButtonId::Study(study.id, study.node, StudyAct::Show);
    x.show_composed(move |language| plans::list(language, &game, seat, usize::MAX, back)).await
}

pub async fn show_plans(x: &Interaction, id: GameId, page: usize) -> Result<()> {
    let (game, seat) = x.read(move |query, caller| query.planned_game(caller, Target::Game(id))).await?;
    x.show_composed(move |language| plans::list(language, &game, seat, page, ButtonId::StudyGame(id))).await
}

pub async fn drop_plan(x: &Interaction, id: GameId, digest: u32) -> Result<()> {
    let (game, seat) =
        x.write(move |tx, caller| tx.drop_plan(caller, id, move |line| plans::digest(line) == digest)).await?;
    x.show_composed(move |language| plans::list(language, &game, seat, 0, ButtonId::StudyGame(id))).await
}

pub async fn delete_oldest(x: &Interaction, last_used: i64) -> Result<()> {
    let count = x.write(move |tx, caller| tx.delete_oldest_studies(caller, last_used)).await?;
    x.show_words(say!(x.language(), "studies-deleted", count)).await
}
