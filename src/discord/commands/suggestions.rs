//! Autocomplete for the options that name a game or a side. They have no fixed choices, since a server may add games.

use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse, ResolvedValue};

use super::Context;
use crate::discord::markdown;
use crate::host::{Caller, Limit, Query, Result};
use crate::rules::Variant;
use crate::text::english::capitalised;

/// Discord's limits.
const MAX_SUGGESTIONS: usize = 25;
pub const MAX_LABEL: usize = 100;

/// Takes each label with the text that it sends.
pub fn suggest(choices: impl IntoIterator<Item = (String, String)>) -> CreateAutocompleteResponse {
    let choice = |(label, value): (String, String)| AutocompleteChoice::new(markdown::clip(&label, MAX_LABEL), value);
    CreateAutocompleteResponse::new().set_choices(choices.into_iter().take(MAX_SUGGESTIONS).map(choice).collect())
}

fn fitting(choices: impl IntoIterator<Item = (String, String)>, typed: &str) -> CreateAutocompleteResponse {
    let typed = typed.trim().to_lowercase();
    suggest(
        choices.into_iter().filter(|(label, value)| label.to_lowercase().contains(&typed) || value.contains(&typed)),
    )
}

/// Nothing if the bot is too busy, since suggestions can be done without.
async fn look_up<T: Default + Send + 'static>(
    ctx: Context<'_>,
    work: impl FnOnce(&Query<'_>, &Caller) -> Result<T> + Send + 'static,
) -> T {
    let x = ctx.data();
    let Ok(_slot) = x.bot.limits.admit(x.caller.user, Limit::Moves) else { return T::default() };
    x.read(work).await.unwrap_or_default()
}

pub async fn games(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let hosted =
        Variant::all().iter().map(|game| (format!("{}: {}", game.title(), game.summary()), game.id().to_owned()));
    let own =
        look_up(ctx, |query, caller| query.server_games(caller)).await.into_iter().filter(|game| !game.is_retired);
    fitting(hosted.chain(own.map(|game| (format!("{}: {}", game.title, game.summary), game.key))), typed)
}

pub async fn sides(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    fitting(side_names(ctx).await.into_iter().map(|side| (capitalised(&side), side)), typed)
}

pub async fn results(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let others = [("No result", "none"), ("A draw", "draw")].map(|(label, value)| (label.to_owned(), value.to_owned()));
    let wins = side_names(ctx).await.into_iter().map(|side| (format!("{} wins", capitalised(&side)), side));
    fitting(others.into_iter().chain(wins), typed)
}

/// Those of the game that the command names, or else of every game here.
async fn side_names(ctx: Context<'_>) -> Vec<String> {
    let poise::Context::Application(command) = ctx else { return Vec::new() };
    let named = command.args.iter().find_map(|option| match option.value {
        ResolvedValue::String(game) if option.name == "game" => Some(game.to_owned()),
        _ => None,
    });
    let games = look_up(ctx, move |query, caller| match named {
        Some(game) => Ok(vec![query.variant(caller, &game)?]),
        None => {
            let own = query.server_games(caller)?.into_iter().map(|game| query.variant(caller, &game.key));
            Variant::all().iter().cloned().map(Ok).chain(own).collect()
        }
    });
    let mut names: Vec<String> = games.await.iter().flat_map(Variant::seat_names).cloned().collect();
    names.sort();
    names.dedup();
    names
}
