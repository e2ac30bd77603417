//! Past champions, their trophies, and a season's table.

use super::parts::{plain_title, some_of, title};
use crate::discord::ButtonId;
use crate::discord::common::parts::{name_to_draw, others, page_number, paging};
use crate::discord::transport::button::Listing;
use crate::discord::transport::markdown;
use crate::discord::transport::message::{Button, Message};
use crate::game::Occupant;
use crate::host::{Champions, Season, Standings};
use crate::language::Language;
use crate::picture::{self, Trophy};
use crate::store::Tournament;
use crate::text::{self, say};

const PAGE_ROWS: usize = 16;
/// Those whom a trophy, or a line about a title, has room for.
const CHAMPIONS_NAMED: usize = 3;

fn few(language: Language, names: impl Iterator<Item = String>) -> Vec<String> {
    let mut names: Vec<String> = names.collect();
    if names.len() > CHAMPIONS_NAMED {
        let count = names.split_off(CHAMPIONS_NAMED - 1).len();
        names.extend(others(language, count));
    }
    names
}

/// A finished one, for a list.
pub fn champion_line(language: Language, event: &Tournament) -> String {
    let names = few(language, event.champions().map(|player| markdown::name(language, player)));
    let (count, date) = (names.len(), format!("<t:{}:d>", event.ended_at.unwrap_or(event.starts_at).seconds()));
    let (title, names) = (title(language, event), text::list(language, names));
    format!("- {}", say!(language, "champion-line", title, count, names, field = event.field(), date))
}

pub fn champions(language: Language, &Champions { ref events, page, pages }: &Champions) -> Message {
    let top = format!("### {}{}", say!(language, "champions"), page_number(language, page, pages));
    let lines = events.iter().map(|event| champion_line(language, event));
    let open = |event: &Tournament| {
        let date = event.ended_at.unwrap_or(event.starts_at).date();
        Button::new(format!("{date} · {}", plain_title(language, event)), ButtonId::Standings(event.id, Some(0)))
    };
    Message::lines([top].into_iter().chain(lines).chain(events.is_empty().then(|| say!(language, "champions-none"))))
        .with_menu(&say!(language, "menu-crosstable"), &events.iter().map(open).collect::<Vec<_>>())
        .with_buttons(paging(language, page, pages, |page| ButtonId::Leaderboard(None, Listing::Champions, page)))
}

/// Nothing, if nobody has won.
pub fn trophy(language: Language, Standings { tournament, record, .. }: &Standings) -> Option<Message> {
    let names = tournament.champions().map(|player| name_to_draw(language, &Occupant::Person(player.clone())));
    let (names, best) = (Some(few(language, names)).filter(|names| !names.is_empty())?, *record.standings().first()?);
    let (game, points) = (text::title(language, &tournament.variant), text::halves(best.half_points));
    let trophy = Trophy {
        event: plain_title(language, tournament),
        honour: say!(language, "trophy-honour", count = names.len()),
        result: say!(language, "trophy-result", game, points, field = tournament.field()),
        names,
        variant: tournament.variant.clone(),
        won_at: tournament.ended_at?,
    };
    Some(Message::default().with_picture("champion", picture::trophy(language, &trophy)).written_in(language))
}

pub fn season_button(language: Language, event: &Tournament) -> Button {
    Button::new(say!(language, "button-season"), ButtonId::Season(event.id, 0))
}

/// Who leads it, in a line.
pub fn season_leaders(language: Language, season: &Season) -> Option<String> {
    let leaders = season.rows.iter().take(CHAMPIONS_NAMED);
    let names =
        leaders.map(|(row, player)| format!("{} {}", markdown::name(language, player), text::halves(row.half_points)));
    (!season.rows.is_empty()).then(|| say!(language, "season-leaders", names = some_of(language, names)))
}

pub fn season(language: Language, Season { event, rows }: &Season, page: usize) -> Message {
    let pages = rows.len().div_ceil(PAGE_ROWS).max(1);
    let (page, year) = (page.min(pages - 1), event.starts_at.date().year().to_string());
    let top = say!(language, "season-heading", title = title(language, event), year);
    let lines = rows.iter().skip(page * PAGE_ROWS).take(PAGE_ROWS).map(|(row, player)| {
        let score = say!(language, "season-row", points = text::halves(row.half_points), events = row.events);
        let titles = if row.titles > 0 { format!(" · 🏆 {}", row.titles) } else { String::new() };
        format!("`{:>2}` {} · {score}{titles}", row.rank, markdown::name(language, player))
    });
    let top = format!("### {top}{}", page_number(language, page, pages));
    Message::lines([top].into_iter().chain(lines).chain([say!(language, "season-method")])).with_buttons(paging(
        language,
        page,
        pages,
        |page| ButtonId::Season(event.id, page),
    ))
}
