//! Why the host says no, and what to do instead. It is markdown, in which whatever is quoted of people's text is escaped.

use std::time::Duration;

use super::fluent::{named, say};
use super::game_file::file_error;
use super::markdown::{about, as_markdown};
use super::misread::misread;
use super::names::side;
use super::pgn::pgn_error;
use super::phrases::{either, list};
use super::prose::title;
use super::setup::setup_error;
use super::time::span;
use crate::game::{self, ChannelId, Moment, RoleId};
use crate::host::{Obstacle, Refusal};
use crate::language::Language;

const CHANNELS_LISTED: usize = 20;

/// How a front end writes what is more than words. The defaults are plain text.
pub trait Markup {
    fn channel(&self, id: ChannelId) -> String {
        id.to_string()
    }

    fn role(&self, id: RoleId) -> String {
        id.to_string()
    }

    /// A moment that is `wait` from now.
    fn soon(&self, language: Language, _moment: Moment, wait: Duration) -> String {
        say!(language, "time-from-now", time = span(language, wait))
    }

    /// Lines for a fixed-width font.
    fn report(&self, lines: &str) -> String {
        as_markdown(lines)
    }
}

pub fn refusal(language: Language, refusal: &Refusal, markup: &impl Markup) -> String {
    use Refusal::*;
    let title = |game| about(game, &title(language, game));
    match refusal {
        Game(game::Refusal::NotYourTurn(side)) => say!(language, "refusal-not-your-turn", side = side.as_str()),
        Game(game::Refusal::Touched(cell)) => say!(language, "refusal-touched", cell),
        Game(game::Refusal::TooManyOffers(most)) => say!(language, "refusal-too-many-offers", most),
        Game(game::Refusal::TooManyPlans(most)) => say!(language, "refusal-too-many-plans", most),
        Misread { session, why, .. } | PracticeMisread(session, why) => {
            about(session.variant(), &misread(language, session, why))
        }
        TooManyInvited(game) => say!(language, "refusal-too-many-invited", title = title(game)),
        FenOfSeveralGames(games) => {
            say!(language, "refusal-fen-of-several-games", games = either(language, games.iter().map(title)))
        }
        NoSuchSide(game) => {
            let sides: Vec<String> = game.seats().map(|seat| side(language, game, seat).to_lowercase()).collect();
            say!(language, "refusal-no-such-side", sides = sides.join(", "))
        }
        CannotBeRated(why) => named(language, "refusal-unrated", why),
        BadLayout(why) => say!(language, "refusal-bad-layout", why = setup_error(language, why)),
        BadFen(why) => say!(language, "refusal-bad-fen", why = as_markdown(&setup_error(language, why))),
        BadPgn(error) => say!(language, "refusal-bad-pgn") + "\n" + &markup.report(&pgn_error(language, error)),
        BadGameFile(error) => {
            let report = file_error(language, &say!(language, "fault-file-name"), error);
            say!(language, "refusal-bad-game-file") + "\n" + &markup.report(&report)
        }
        CannotHost(why) => obstacle(language, why),
        BusyWithoutThread(why) => say!(language, "refusal-busy-without-thread", why = obstacle(language, why)),
        WrongChannel(channels) => {
            let channels: Vec<String> = channels.iter().take(CHANNELS_LISTED).map(|&id| markup.channel(id)).collect();
            say!(language, "refusal-wrong-channel", channels = channels.join(", "))
        }
        RoleNeeded(role) => say!(language, "refusal-role-needed", role = markup.role(*role)),
        &TooFast { limit, wait, again_at } => {
            let ((count, within), when) = (limit.rate(), markup.soon(language, again_at, wait));
            let (what, minutes) = (named(language, "limited", limit), within.as_secs() / 60);
            say!(language, "refusal-too-fast", count, what, minutes, when)
        }
        TooManyStudies { most, mebibytes, oldest, .. } => {
            say!(language, "refusal-too-many-studies", most, mebibytes, oldest)
        }
        StudyFull(most) => say!(language, "refusal-study-full", most),
        TooManyLegalMoves(most) => say!(language, "refusal-too-many-legal-moves", most),
        TooManyLobbies(most) => say!(language, "refusal-too-many-lobbies", most),
        TooManyGames(most) => say!(language, "refusal-too-many-games", most),
        TooFewEntrants(least) => say!(language, "refusal-too-few-entrants", least),
        TooManyEntrants(most) => say!(language, "refusal-too-many-entrants", most),
        TooManyServerGames(most) => say!(language, "refusal-too-many-server-games", most),
        TooManyGameFiles(most) => say!(language, "refusal-too-many-game-files", most),
        _ => named(language, "refusal", refusal),
    }
}

fn obstacle(language: Language, why: &Obstacle) -> String {
    let Obstacle::Missing(permissions) = why else { return named(language, "refusal", why) };
    let names = permissions.iter().map(|missing| format!("**{}**", named(language, "permission", missing)));
    say!(language, "refusal-missing-permission", names = list(language, names))
}
