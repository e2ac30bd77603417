//! A tournament's sign-up, pairings and standings.

use std::ops::Range;

use crate::discord::ButtonId;
use crate::discord::common::parts::{confirm, name_to_draw, page_number, paging, rules_button};
use crate::discord::transport::markdown;
use crate::discord::transport::message::{Button, Message};
use crate::game::{Occupant, Player, UserId};
use crate::host::{Fixture, Standings};
use crate::language::Language;
use crate::league::{Format, StandingsRow};
use crate::picture;
use crate::store::{Entrant, Stage, Tournament};
use crate::text::{self, say};

/// A whole round robin fits on one page.
const PAGE_ROWS: usize = 16;
/// People whom one sentence names.
const MOST_NAMED: usize = 16;

/// Its name, or else its game's.
pub fn title(language: Language, tournament: &Tournament) -> String {
    let name = tournament.name.as_deref().map(markdown::escape_line).filter(|name| !name.is_empty());
    name.unwrap_or_else(|| say!(language, "tournament-title", game = markdown::title(language, &tournament.variant)))
}

fn heading(language: Language, tournament: &Tournament) -> String {
    let game = tournament.name.as_ref().map(|_| markdown::title(language, &tournament.variant) + " · ");
    let format = match (tournament.format, tournament.rounds) {
        (Format::RoundRobin, _) => say!(language, "tournament-round-robin"),
        (Format::AllAtOnce, _) => say!(language, "tournament-all-at-once"),
        (Format::Swiss, None) => say!(language, "tournament-swiss"),
        (Format::Swiss, Some(rounds)) => say!(language, "tournament-swiss-of", rounds),
    };
    let terms =
        say!(language, "tournament-terms", format, clock = text::time_control(language, tournament.time_control));
    format!("### {}\n-# {}{terms}", title(language, tournament), game.unwrap_or_default())
}

fn some_of(language: Language, mut names: impl Iterator<Item = String>) -> String {
    let (named, count): (Vec<String>, _) = (names.by_ref().take(MOST_NAMED).collect(), names.count());
    text::list(language, named.into_iter().chain((count > 0).then(|| say!(language, "tournament-others", count))))
}

fn mention(language: Language, player: &Player) -> String {
    player.user.map_or_else(|| markdown::name(language, player), markdown::mention)
}

/// The sign-up message.
pub fn entries(language: Language, tournament: &Tournament) -> Message {
    let &Tournament { id, ref entrants, capacity, ref organiser, starts_at, .. } = tournament;
    // The latest first, so that whoever has just joined sees their name.
    let names = some_of(language, entrants.iter().rev().map(|entrant| markdown::name(language, &entrant.player)));
    let entered = say!(language, "tournament-entered", count = entrants.len(), capacity, names);
    let mut lines = vec![heading(language, tournament), entered];
    if tournament.stage != Stage::Open {
        lines.push(say!(language, "tournament-entries-closed"));
        return Message::lines(lines);
    }
    let when = markdown::relative(starts_at);
    lines.push(if tournament.is_scheduled {
        say!(language, "tournament-starts-on", date = format!("<t:{}:F>", starts_at.seconds()), when)
    } else {
        say!(language, "tournament-starts", when)
    });
    if organiser.user.is_some() && entrants.iter().all(|entrant| entrant.player.id != organiser.id) {
        lines.push(say!(language, "tournament-ask-organiser", name = markdown::name(language, organiser)));
    }
    Message::lines(lines).with_buttons([
        Button::new(say!(language, "button-join"), ButtonId::Enter(id)).agreeing(),
        Button::new(say!(language, "button-leave-tournament"), ButtonId::Leave(id)),
        Button::new(say!(language, "button-start-tournament"), ButtonId::Start(id)).main(),
        rules_button(language, &tournament.variant),
    ])
}

/// What the bot posts unasked: the sign-up, a page of a round's pairings, or the end.
pub fn announcement(language: Language, standings: &Standings) -> Message {
    let winners = winners(standings).into_iter().take(MOST_NAMED).filter_map(|player| player.user);
    match standings.tournament.stage {
        Stage::Running => pairings(language, standings),
        _ => table(language, standings, 0).pinging(winners),
    }
    .written_in(language)
}

fn pairings(language: Language, standings: &Standings) -> Message {
    let (tournament, pages) = (&standings.tournament, standings.pages());
    let (page, mut pings) = (tournament.page, Vec::new());
    let mut call = |&number: &usize| {
        let entrant = &tournament.entrants[number];
        pings.extend(entrant.player.user.filter(|user| !entrant.has_withdrawn() && !pings.contains(user)));
        mention(language, &entrant.player)
    };
    let mut lines = Vec::from_iter((page == 0).then(|| heading(language, tournament)));
    lines.push(round(language, standings) + &page_number(language, page, pages.len()));
    for fixture in pages.get(page).into_iter().flatten() {
        let line = match fixture {
            Fixture::Bye(number) if tournament.format == Format::Swiss => {
                say!(language, "tournament-scored-bye", name = call(number))
            }
            Fixture::Bye(number) => say!(language, "tournament-bye", name = call(number)),
            Fixture::Game(game) => {
                let place = match game.place.channel() {
                    Some(_) => markdown::link(language, game.place, None),
                    None if game.has_ended => say!(language, "tournament-not-played"),
                    None => say!(language, "tournament-thread-follows"),
                };
                let players: Vec<String> = game.pairing.table.iter().map(&mut call).collect();
                format!("{} · {place}", players.join(&format!(" {} ", say!(language, "tournament-versus"))))
            }
        };
        lines.push(format!("- {line}"));
    }
    let button = Button::new(say!(language, "button-standings"), ButtonId::Standings(tournament.id, None));
    let message = Message::lines(lines).pinging(pings).with_buttons([button]);
    if page == 0 && tournament.round > 1 {
        with_crosstable(language, message, standings, 0..PAGE_ROWS)
    } else {
        message
    }
}

fn round(language: Language, standings: &Standings) -> String {
    match standings.tournament.format {
        Format::AllAtOnce => say!(language, "tournament-every-game"),
        _ => say!(language, "tournament-round", round = standings.tournament.round, rounds = standings.rounds()),
    }
}

fn winners(Standings { tournament, record, .. }: &Standings) -> Vec<&Player> {
    let winners = record.winners().into_iter().filter(|_| tournament.stage == Stage::Over);
    winners.map(|number| &tournament.entrants[number].player).collect()
}

/// The page of the standings on which someone is, or else the first.
pub fn page_of(Standings { tournament, record, .. }: &Standings, user: UserId) -> usize {
    let is_theirs = |score: &StandingsRow| tournament.entrants[score.entrant].player.user == Some(user);
    record.standings().iter().position(is_theirs).unwrap_or(0) / PAGE_ROWS
}

/// A page of the standings.
pub fn table(language: Language, standings: &Standings, page: usize) -> Message {
    let (tournament, scores) = (&standings.tournament, standings.record.standings());
    let pages = scores.len().div_ceil(PAGE_ROWS).max(1);
    let page = page.min(pages - 1);
    let news = match (tournament.stage, &winners(standings)[..]) {
        (Stage::Open, _) => return entries(language, tournament),
        (Stage::Cancelled, _) if tournament.round == 0 => {
            return Message::lines([heading(language, tournament), say!(language, "tournament-called-off-early")]);
        }
        (Stage::Cancelled, _) => say!(language, "tournament-called-off"),
        (Stage::Running, _) => round(language, standings),
        (Stage::Over, []) if standings.record.counted().next().is_none() => say!(language, "tournament-no-game-counts"),
        (Stage::Over, []) => say!(language, "tournament-all-withdrew"),
        (Stage::Over, winners) => {
            let names = some_of(language, winners.iter().map(|winner| mention(language, winner)));
            say!(language, "tournament-won", count = winners.len(), names)
        }
    };
    let shown = page * PAGE_ROWS..scores.len().min((page + 1) * PAGE_ROWS);
    let mut lines = vec![heading(language, tournament), news + &page_number(language, page, pages)];
    lines.extend(scores[shown.clone()].iter().map(|score| row(language, tournament, score)));
    lines.push(method(language, tournament));
    let buttons = paging(language, page, pages, |page| ButtonId::Standings(tournament.id, Some(page)));
    let export = Button::new(say!(language, "button-games-as-pgn"), ButtonId::ExportTournament(tournament.id));
    let buttons = buttons.chain(standings.games.iter().any(|game| game.has_ended).then_some(export));
    with_crosstable(language, Message::lines(lines), standings, shown).with_buttons(buttons).written_in(language)
}

fn with_crosstable(language: Language, message: Message, standings: &Standings, shown: Range<usize>) -> Message {
    let name = |entrant: &Entrant| name_to_draw(language, &Occupant::Person(entrant.player.clone()));
    let names: Vec<String> = standings.tournament.entrants.iter().map(name).collect();
    message.with_picture("crosstable", picture::crosstable(language, &standings.record, &names, shown))
}

fn row(language: Language, tournament: &Tournament, score: &StandingsRow) -> String {
    let (entrant, value) = (&tournament.entrants[score.entrant], f64::from(score.sonneborn_berger) / 4.0);
    let start = format!("`{:>2}` {}", score.rank, markdown::name(language, &entrant.player));
    let last = match tournament.format {
        _ if entrant.entry.is_annulled => return format!("{start} · {}", say!(language, "tournament-annulled")),
        _ if entrant.has_withdrawn() => say!(language, "tournament-withdrew"),
        Format::Swiss => format!("{} / {} / {value}", text::halves(score.buchholz_cut), text::halves(score.buchholz)),
        _ => say!(language, "tournament-tie-break", value),
    };
    let points = say!(language, "tournament-score", points = text::halves(score.half_points), games = score.games);
    format!("{start} · {points} · {last}")
}

fn method(language: Language, tournament: &Tournament) -> String {
    let points = if tournament.is_scored_by_points {
        say!(language, "tournament-own-points")
    } else {
        say!(language, "tournament-points-by-places")
    };
    let ties = match tournament.format {
        Format::Swiss => say!(language, "tournament-swiss-ties"),
        _ => say!(language, "tournament-ties"),
    };
    format!("-# {points} {ties}")
}

pub fn confirm_withdrawing(language: Language, tournament: &Tournament) -> Message {
    let question = match tournament.format {
        _ if tournament.stage == Stage::Open => {
            return confirm(language, say!(language, "tournament-ask-leave"), ButtonId::Leave(tournament.id));
        }
        Format::Swiss => say!(language, "tournament-ask-withdraw-swiss"),
        _ => say!(language, "tournament-ask-withdraw"),
    };
    confirm(language, question, ButtonId::Withdraw(tournament.id))
}

pub fn cancelled(language: Language) -> Message {
    Message::new(say!(language, "tournament-cancelled"))
}
