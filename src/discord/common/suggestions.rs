//! Autocomplete for the options that name a game, a side or one of the caller's games. They have no fixed choices, since a server may add games.

use std::time::Duration;

use serde_json::Value;
use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse, ResolvedValue};

use super::options::Context;
use crate::discord::transport::interaction::{Interaction, variant_named};
use crate::discord::transport::markdown;
use crate::engine::{Move, Session, Variant};
use crate::game::HostedGame;
use crate::host::{Caller, Limit, Query, Refusal, Result};
use crate::language::Language;
use crate::text::{self, english_side, list, occupant_name, say, side_named, title, translated, verdict};

/// Discord's limits.
const MAX_SUGGESTIONS: usize = 25;
pub const MAX_LABEL: usize = 100;
const PATIENCE: Duration = Duration::from_secs(2);

/// Takes each label with what it sends.
pub fn suggest<T: Into<Value>>(choices: impl IntoIterator<Item = (String, T)>) -> CreateAutocompleteResponse {
    let choice = |(label, value): (String, T)| AutocompleteChoice::new(markdown::clip(&label, MAX_LABEL), value);
    CreateAutocompleteResponse::new().set_choices(choices.into_iter().take(MAX_SUGGESTIONS).map(choice).collect())
}

fn fitting(choices: impl IntoIterator<Item = (String, String)>, typed: &str) -> CreateAutocompleteResponse {
    let typed = typed.trim().to_lowercase();
    suggest(
        choices.into_iter().filter(|(label, value)| label.to_lowercase().contains(&typed) || value.contains(&typed)),
    )
}

/// Gives up if the bot or the caller's own work keeps it waiting, since suggestions cannot be deferred.
pub async fn in_time<T>(x: &Interaction, work: impl Future<Output = Result<T>>) -> Result<T> {
    let _slot = x.admit(Limit::Moves)?;
    tokio::time::timeout_at(x.arrived + PATIENCE, work).await.map_err(|_| Refusal::TooManyAtOnce)?
}

/// Nothing if that fails, since suggestions can be done without.
async fn look_up<T: Default + Send + 'static>(
    ctx: Context<'_>,
    work: impl FnOnce(&Query<'_>, &Caller) -> Result<T> + Clone + Send + 'static,
) -> T {
    in_time(ctx.data(), ctx.data().read(work)).await.unwrap_or_default()
}

/// Those of the `allowed` moves that fit what has been typed: each label, with the text that it sends.
pub fn moves(language: Language, session: &Session, allowed: &[Move], typed: &str) -> Vec<(String, String)> {
    let fitting = text::suggest(language, session, typed).filter(|fit| allowed.contains(&fit.mv));
    fitting.take(MAX_SUGGESTIONS).map(|fit| (fit.label, fit.mv.canonical(session.board()))).collect()
}

pub async fn games(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let language = ctx.data().language();
    let label = |title, summary| {
        say!(language, "labelled", label = translated(language, title), value = translated(language, summary))
    };
    let hosted = Variant::all().iter().map(|game| (label(game.title(), game.summary()), game.id().to_owned()));
    let own = look_up(ctx, |query, caller| query.server_games(caller)).await;
    let own =
        own.iter().filter(|game| !game.is_retired).map(|game| (label(&game.title, &game.summary), game.key.clone()));
    fitting(hosted.chain(own), typed)
}

/// `12 · Chess against Bob · White wins by checkmate`.
pub async fn own_games(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let (user, language) = (ctx.data().caller.user, ctx.data().language());
    let choice = |game: HostedGame| {
        let rivals = game.occupants().filter(|it| it.user() != Some(user));
        let rivals = list(language, rivals.map(|it| markdown::plain(&occupant_name(language, it))));
        let state = match game.session().outcome() {
            Some(outcome) => verdict(language, game.variant(), outcome),
            None => say!(language, "suggestion-round", round = game.session().round()),
        };
        let (id, title) = (game.id().0, title(language, game.variant()));
        (say!(language, "suggestion-game", id, title, rivals, state), id)
    };
    let games = look_up(ctx, |query, caller| query.recent_games(caller, MAX_SUGGESTIONS)).await;
    suggest(games.into_iter().map(choice).filter(|(_, id)| id.to_string().starts_with(typed.trim())))
}

/// What has been typed comes first, in words, if it is a clock.
pub async fn clocks(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    const USUAL: [&str; 10] = ["3d", "1d", "7d", "3d+12h", "1h", "10+5", "5+3", "3+2", "30+20", "none"];
    let typed = typed.trim();
    let usual = USUAL.into_iter().filter(|&clock| clock != typed && clock.starts_with(typed));
    let choice = |clock: &str| Some((text::time_control(ctx.data().language(), clock.parse().ok()?), clock.to_owned()));
    suggest([typed].into_iter().filter(|typed| typed.len() <= MAX_LABEL).chain(usual).filter_map(choice))
}

pub async fn sides(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    fitting(side_names(ctx).await.into_iter().map(|side| (side_named(ctx.data().language(), &side), side)), typed)
}

pub async fn results(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    fitting(result_choices(ctx.data().language(), &side_names(ctx).await), typed)
}

/// What [`results`] would have sent, for someone who typed a label or a side instead of choosing it.
pub async fn meant_result(ctx: Context<'_>, typed: &str) -> String {
    let (sides, typed) = (side_names(ctx).await, typed.trim().to_lowercase());
    let chosen = result_choices(ctx.data().language(), &sides).into_iter().find(|it| it.0.to_lowercase() == typed);
    chosen.map_or_else(|| english_side(&sides, &typed), |(_, value)| value)
}

fn result_choices(language: Language, sides: &[String]) -> Vec<(String, String)> {
    let others = [(say!(language, "suggestion-no-result"), "none"), (say!(language, "suggestion-draw"), "draw")];
    let wins = sides.iter().map(|side| (say!(language, "outcome-win", side = side.as_str()), side.as_str()));
    others.into_iter().chain(wins).map(|(label, value)| (label, value.to_owned())).collect()
}

/// Those of the game that the command names, or else of every game here.
async fn side_names(ctx: Context<'_>) -> Vec<String> {
    let poise::Context::Application(command) = ctx else { return Vec::new() };
    let named = command.args.iter().find_map(|option| match option.value {
        ResolvedValue::String(game) if option.name == "game" => Some(game.to_owned()),
        _ => None,
    });
    let games = look_up(ctx, move |query, caller| match named {
        Some(game) => Ok(vec![variant_named(query, caller, &game)?]),
        None => Ok([Variant::all(), &query.server_variants(caller)?].concat()),
    });
    let mut names: Vec<String> = games.await.iter().flat_map(Variant::seat_names).cloned().collect();
    names.sort();
    names.dedup();
    names
}
