//! A tournament's pairings and standings.

use std::ops::Range;

use super::history::{season_button, season_leaders, trophy};
use super::parts::{MOST_NAMED, called_off, heading, mention, some_of};
use super::sign_up::sign_up;
use crate::discord::ButtonId;
use crate::discord::common::parts::{name_to_draw, page_number, paging};
use crate::discord::transport::markdown;
use crate::discord::transport::message::{Button, Message};
use crate::game::{Occupant, UserId};
use crate::host::{Fixture, Season, Standings};
use crate::language::Language;
use crate::league::{Format, StandingsRow};
use crate::picture;
use crate::store::{Entrant, Stage, Tournament};
use crate::text::{self, say};

/// A whole round robin fits on one page.
const PAGE_ROWS: usize = 16;

/// What the bot posts unasked: a page of a round's pairings, or the end and then the champion's picture.
pub fn announcements(language: Language, standings: &Standings, season: Option<&Season>) -> Vec<Message> {
    let tournament = &standings.tournament;
    let message = match tournament.stage {
        Stage::Running => pairings(language, standings),
        // They would otherwise wait for it.
        Stage::Cancelled if tournament.round == 0 => {
            let waiting: Vec<_> = tournament.entrants.iter().take(MOST_NAMED).map(|entrant| &entrant.player).collect();
            let names: Vec<String> = waiting.iter().map(|player| mention(language, player)).collect();
            Message::lines([heading(language, tournament), called_off(language, tournament), names.join(" ")])
                .pinging(waiting.iter().filter_map(|player| player.user))
        }
        _ => table(language, standings, 0)
            .pinging(tournament.champions().take(MOST_NAMED).filter_map(|player| player.user)),
    };
    let leaders = season.and_then(|season| season_leaders(language, season));
    let last = trophy(language, standings).map(|trophy| trophy.preceded_by(&leaders.unwrap_or_default()));
    [message.written_in(language)].into_iter().chain(last).collect()
}

/// While there is a round to come: the ways into it and out of it.
fn next_round_buttons(language: Language, standings: &Standings) -> impl Iterator<Item = Button> + use<> {
    let Tournament { id, stage, round, .. } = standings.tournament;
    let has_next = stage == Stage::Running && round < standings.rounds();
    let join = Button::new(say!(language, "button-join"), ButtonId::Rejoin(id));
    [Button::new(say!(language, "button-sit-out"), ButtonId::SitOut(id)), join].into_iter().filter(move |_| has_next)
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
            Fixture::NoShow(number) => say!(language, "tournament-no-show", name = call(number)),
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
    let message = Message::lines(lines)
        .pinging(pings)
        .with_buttons([button].into_iter().chain(next_round_buttons(language, standings)));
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
    let news = match (tournament.stage, &tournament.champions().collect::<Vec<_>>()[..]) {
        (Stage::Open, _) => return sign_up(language, standings),
        (Stage::Cancelled, _) if tournament.round == 0 => return sign_up(language, standings),
        (Stage::Cancelled, _) => called_off(language, tournament),
        (Stage::Running, _) => round(language, standings),
        (Stage::Over, []) if standings.record.counted().next().is_none() => say!(language, "tournament-no-game-counts"),
        (Stage::Over, []) => say!(language, "tournament-all-withdrew"),
        (Stage::Over, winners) => {
            let names = some_of(language, winners.iter().map(|winner| mention(language, winner)));
            say!(language, "tournament-won", count = winners.len(), names, field = tournament.field())
        }
    };
    let shown = page * PAGE_ROWS..scores.len().min((page + 1) * PAGE_ROWS);
    let mut lines = vec![heading(language, tournament), news + &page_number(language, page, pages)];
    let is_in = |score: &StandingsRow| !tournament.entrants[score.entrant].has_withdrawn();
    let is_tied = |score: &StandingsRow| {
        let is_level = |other: &&StandingsRow| is_in(other) && other.half_points == score.half_points;
        is_in(score) && score.games + score.forfeits_won > 0 && scores.iter().filter(is_level).count() > 1
    };
    lines.extend(scores[shown.clone()].iter().map(|score| row(language, tournament, score, is_tied(score))));
    lines.push(method(language, standings, scores[shown.clone()].iter().any(is_tied)));
    let buttons = paging(language, page, pages, |page| ButtonId::Standings(tournament.id, Some(page)));
    let export = Button::new(say!(language, "button-games-as-pgn"), ButtonId::ExportTournament(tournament.id));
    let buttons = buttons.chain(standings.games.iter().any(|game| game.has_ended).then_some(export));
    let buttons = buttons.chain(tournament.recurring.map(|_| season_button(language, tournament)));
    let buttons = buttons.chain(next_round_buttons(language, standings));
    with_crosstable(language, Message::lines(lines), standings, shown).with_buttons(buttons).written_in(language)
}

fn with_crosstable(language: Language, message: Message, standings: &Standings, shown: Range<usize>) -> Message {
    let name = |entrant: &Entrant| name_to_draw(language, &Occupant::Person(entrant.player.clone()));
    let names: Vec<String> = standings.tournament.entrants.iter().map(name).collect();
    message.with_picture("crosstable", picture::crosstable(language, &standings.record, &names, shown))
}

fn row(language: Language, tournament: &Tournament, score: &StandingsRow, is_tied: bool) -> String {
    let (entrant, ties) = (&tournament.entrants[score.entrant], score.tie_breaks);
    let start = format!("`{:>2}` {}", score.rank, markdown::name(language, &entrant.player));
    if entrant.entry.is_annulled {
        return format!("{start} · {}", say!(language, "tournament-annulled"));
    }
    let (value, count) = (f64::from(ties.sonneborn_berger) / 4.0, score.forfeits_won + score.forfeits_lost);
    let parts = [
        Some(start),
        Some(say!(language, "tournament-score", points = text::halves(score.half_points), games = score.games)),
        (count > 0).then(|| format!("{count}F")),
        entrant.has_withdrawn().then(|| say!(language, "tournament-withdrew")),
        is_tied.then(|| match tournament.format {
            Format::Swiss => format!("{} / {} / {value}", text::halves(ties.buchholz_cut), text::halves(ties.buchholz)),
            _ => say!(language, "tournament-tie-break", value),
        }),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn method(language: Language, Standings { tournament, record, .. }: &Standings, has_ties: bool) -> String {
    let points = if tournament.is_scored_by_points {
        say!(language, "tournament-own-points")
    } else {
        say!(language, "tournament-points-by-places")
    };
    let ties = has_ties.then(|| match tournament.format {
        Format::Swiss => say!(language, "tournament-swiss-ties"),
        _ => say!(language, "tournament-ties"),
    });
    let forfeits = record.counted().any(|game| game.is_forfeit).then(|| say!(language, "tournament-forfeits"));
    format!("-# {}", [Some(points), ties, forfeits].into_iter().flatten().collect::<Vec<_>>().join(" "))
}
