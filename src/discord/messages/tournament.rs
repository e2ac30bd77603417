//! Tournaments.

use std::ops::Range;

use super::notices::confirm;
use super::parts::{name_to_draw, page_number, paging};
use crate::discord::message::{Button, Message};
use crate::discord::{ButtonId, markdown};
use crate::game::{Occupant, Player, UserId, variant_key};
use crate::host::{Fixture, Standings};
use crate::league::{Format, Score};
use crate::picture;
use crate::store::{Entrant, Stage, Tournament};
use crate::text::{self, english};

/// A whole round robin fits on one page.
const PAGE_ROWS: usize = 16;
/// People whom one sentence names.
const MOST_NAMED: usize = 16;

/// Its name, or else its game's.
pub fn title(tournament: &Tournament) -> String {
    let name = tournament.name.as_deref().map(markdown::escape_line).filter(|name| !name.is_empty());
    name.unwrap_or_else(|| format!("{} tournament", markdown::title(&tournament.variant)))
}

fn heading(tournament: &Tournament) -> String {
    let game = tournament.name.as_ref().map(|_| markdown::title(&tournament.variant) + " · ").unwrap_or_default();
    let format = match (tournament.format, tournament.rounds) {
        (Format::RoundRobin, _) => "Round robin".to_owned(),
        (Format::AllAtOnce, _) => "Round robin, all games at once".to_owned(),
        (Format::Swiss, None) => "Swiss".to_owned(),
        (Format::Swiss, Some(rounds)) => format!("Swiss of {}", english::count(rounds as i64, "round")),
    };
    format!("### {}\n-# {game}{format} · rated · {}", title(tournament), text::time_control(tournament.time_control))
}

fn some_of(mut names: Vec<String>) -> String {
    let others = names.split_off(MOST_NAMED.min(names.len())).len();
    english::list(names.into_iter().chain((others > 0).then(|| english::count(others as i64, "other"))))
}

fn mention(player: &Player) -> String {
    player.user.map_or_else(|| markdown::name(player), markdown::mention)
}

/// The sign-up message.
pub fn entries(tournament: &Tournament) -> Message {
    let Tournament { id, entrants, capacity, organiser, .. } = tournament;
    // The latest first, so that whoever has just joined sees their name.
    let names = some_of(entrants.iter().rev().map(|entrant| markdown::name(&entrant.player)).collect());
    let names = if names.is_empty() { "nobody yet" } else { &names };
    let mut lines = vec![heading(tournament), format!("Entered ({} of {capacity}): {names}", entrants.len())];
    if tournament.stage != Stage::Open {
        lines.push("Entries are closed. `/tournament standings` shows how it stands.".to_owned());
        return Message::lines(lines);
    }
    let start = markdown::relative(tournament.starts_at);
    lines.push(if tournament.is_scheduled {
        format!(
            "It starts on <t:{}:F>, {start}, unless its organiser presses **Start** sooner.",
            tournament.starts_at.seconds()
        )
    } else {
        format!("It starts {start}, or sooner if it fills up or its organiser presses **Start**.")
    });
    if organiser.user.is_some() && entrants.iter().all(|entrant| entrant.player.id != organiser.id) {
        lines.push(format!(
            "{}, you are organising it. Will you play too? If so, press **Join**.",
            markdown::name(organiser)
        ));
    }
    Message::lines(lines).with_buttons([
        Button::new("Join", ButtonId::Enter(*id)).agreeing(),
        Button::new("Leave", ButtonId::Leave(*id)),
        Button::new("Start", ButtonId::Start(*id)).main(),
        Button::new("Rules", ButtonId::Rules(variant_key(&tournament.variant), 0)),
    ])
}

/// What the bot posts unasked: the sign-up, a page of a round's pairings, or the end.
pub fn announcement(standings: &Standings) -> Message {
    match standings.tournament.stage {
        Stage::Running => pairings(standings),
        _ => table(standings, 0).pinging(winners(standings).iter().take(MOST_NAMED).filter_map(|player| player.user)),
    }
}

fn pairings(standings: &Standings) -> Message {
    let (tournament, pages) = (&standings.tournament, standings.pages());
    let (page, mut pings) = (tournament.page, Vec::new());
    let mut call = |&number: &usize| {
        let entrant = &tournament.entrants[number];
        pings.extend(entrant.player.user.filter(|user| !entrant.has_withdrawn() && !pings.contains(user)));
        mention(&entrant.player)
    };
    let mut lines = Vec::from_iter((page == 0).then(|| heading(tournament)));
    lines.push(format!("{}{}", round(standings), page_number(page, pages.len())));
    for fixture in pages.get(page).into_iter().flatten() {
        lines.push(match fixture {
            Fixture::Bye(number) if tournament.format == Format::Swiss => {
                format!("- {} has a bye, worth 1 point", call(number))
            }
            Fixture::Bye(number) => format!("- {} has a bye", call(number)),
            Fixture::Game(game) => {
                let place = match game.place.channel {
                    Some(_) => markdown::link(game.place, None),
                    None if game.has_ended => "not played".to_owned(),
                    None => "its thread will follow".to_owned(),
                };
                format!("- {} · {place}", game.pairing.table.iter().map(&mut call).collect::<Vec<_>>().join(" v "))
            }
        });
    }
    let message = Message::lines(lines)
        .pinging(pings)
        .with_buttons([Button::new("Standings", ButtonId::Standings(tournament.id, None))]);
    if page == 0 && tournament.round > 1 { with_crosstable(message, standings, 0..PAGE_ROWS) } else { message }
}

fn round(standings: &Standings) -> String {
    match standings.tournament.format {
        Format::AllAtOnce => "**Every game** is under way".to_owned(),
        _ => format!("**Round {} of {}** is under way", standings.tournament.round, standings.rounds()),
    }
}

fn winners(Standings { tournament, record, .. }: &Standings) -> Vec<&Player> {
    let winners = record.winners().into_iter().filter(|_| tournament.stage == Stage::Over);
    winners.map(|number| &tournament.entrants[number].player).collect()
}

/// The page of the standings on which someone is, or else the first.
pub fn page_of(Standings { tournament, record, .. }: &Standings, user: UserId) -> usize {
    let is_theirs = |score: &Score| tournament.entrants[score.entrant].player.user == Some(user);
    record.standings().iter().position(is_theirs).unwrap_or(0) / PAGE_ROWS
}

/// A page of the standings.
pub fn table(standings: &Standings, page: usize) -> Message {
    let (tournament, scores) = (&standings.tournament, standings.record.standings());
    let pages = scores.len().div_ceil(PAGE_ROWS).max(1);
    let page = page.min(pages - 1);
    let news = match (tournament.stage, &winners(standings)[..]) {
        (Stage::Open, _) => return entries(tournament),
        (Stage::Cancelled, _) if tournament.round == 0 => {
            return Message::new(format!("{}\nIt was called off before it started.", heading(tournament)));
        }
        (Stage::Cancelled, _) => "It was called off. Its finished games stand.".to_owned(),
        (Stage::Running, _) => round(standings),
        (Stage::Over, []) if standings.record.counted().next().is_none() => {
            "It is over, with no winner, since none of its games counts.".to_owned()
        }
        (Stage::Over, []) => "It is over, with no winner, since everyone withdrew.".to_owned(),
        (Stage::Over, [winner]) => format!("🏆 {} wins the tournament!", mention(winner)),
        (Stage::Over, winners) => {
            format!("🏆 {} share the tournament!", some_of(winners.iter().copied().map(mention).collect()))
        }
    };
    let shown = page * PAGE_ROWS..scores.len().min((page + 1) * PAGE_ROWS);
    let rows = scores[shown.clone()].iter().map(|score| row(tournament, score));
    let lines =
        [heading(tournament), news + &page_number(page, pages)].into_iter().chain(rows).chain([method(tournament)]);
    with_crosstable(Message::lines(lines), standings, shown)
        .with_buttons(paging(page, pages, |page| ButtonId::Standings(tournament.id, Some(page))))
}

fn with_crosstable(message: Message, standings: &Standings, shown: Range<usize>) -> Message {
    let name = |entrant: &Entrant| name_to_draw(&Occupant::Person(entrant.player.clone()));
    let names: Vec<String> = standings.tournament.entrants.iter().map(name).collect();
    message.with_picture("crosstable", picture::crosstable(&standings.record, &names, shown))
}

fn row(tournament: &Tournament, score: &Score) -> String {
    let entrant = &tournament.entrants[score.entrant];
    let (start, sonneborn_berger) =
        (format!("`{:>2}` {}", score.rank, markdown::name(&entrant.player)), f64::from(score.sonneborn_berger) / 4.0);
    let last = match tournament.format {
        _ if entrant.entry.is_annulled => return format!("{start} · withdrew early, so their games don't count"),
        _ if entrant.has_withdrawn() => "withdrew".to_owned(),
        Format::Swiss => {
            format!("{} / {} / {sonneborn_berger}", text::halves(score.buchholz_cut), text::halves(score.buchholz))
        }
        _ => format!("tie-break {sonneborn_berger}"),
    };
    let games = english::count(score.games.into(), "game");
    format!("{start} · **{}** from {games} · {last}", text::halves(score.half_points))
}

fn method(tournament: &Tournament) -> String {
    let points = if tournament.is_scored_by_own_points() {
        "2, 3 or 10 points for a win, 1 for a draw, −1 for a loss."
    } else {
        "A point for each rival beaten, half for a tie."
    };
    let ties = match tournament.format {
        Format::Swiss => "Then Buchholz without the lowest rival / Buchholz / Sonneborn-Berger, then wins.",
        _ => "Then the tie-break (Sonneborn-Berger), then wins.",
    };
    format!("-# {points} {ties}")
}

pub fn confirm_withdrawing(tournament: &Tournament) -> Message {
    let question = match tournament.format {
        _ if tournament.stage == Stage::Open => {
            return confirm("Take back your entry?", ButtonId::Leave(tournament.id));
        }
        Format::Swiss => "Withdraw? You forfeit your present game, and are not paired again.",
        _ if tournament.has_old_rules => "Withdraw? You forfeit your present game and all that are left.",
        _ => {
            "Withdraw? You forfeit your present games and all that are left. \
             If you have played fewer than half, none of yours counts in the standings."
        }
    };
    confirm(question, ButtonId::Withdraw(tournament.id))
}
