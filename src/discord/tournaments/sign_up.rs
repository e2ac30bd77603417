//! A tournament's one sign-up, its reminder, and the questions before someone leaves it.

use super::parts::{called_off, heading, mention, some_of, title};
use crate::discord::ButtonId;
use crate::discord::common::parts::{confirm, rules_button};
use crate::discord::transport::markdown;
use crate::discord::transport::message::{Button, Message};
use crate::game::{Player, UserId};
use crate::host::Standings;
use crate::language::Language;
use crate::league::Format;
use crate::store::{Entrant, Stage, Tournament};
use crate::text::say;

/// So many mentions fit one message.
const PINGS_A_MESSAGE: usize = 70;

pub fn sign_up(language: Language, standings: &Standings) -> Message {
    let tournament @ &Tournament { id, ref entrants, capacity, starts_at, .. } = &standings.tournament;
    // The latest first, so that whoever has just joined sees their name.
    let present: Vec<&Entrant> = entrants.iter().rev().filter(|entrant| !entrant.has_withdrawn()).collect();
    let names = some_of(language, present.iter().map(|entrant| markdown::name(language, &entrant.player)));
    let entered = say!(language, "tournament-entered", count = present.len(), capacity, names);
    let (mut lines, when) = (vec![heading(language, tournament), entered], markdown::relative(starts_at));
    lines.push(match tournament.stage {
        Stage::Open if tournament.is_scheduled => {
            say!(language, "tournament-starts-on", date = format!("<t:{}:F>", starts_at.seconds()), when)
        }
        Stage::Open => say!(language, "tournament-starts", when),
        Stage::Running if standings.takes_entries() => say!(language, "tournament-late-entries"),
        Stage::Running => say!(language, "tournament-entries-closed"),
        Stage::Over => say!(language, "tournament-is-over"),
        Stage::Cancelled => called_off(language, tournament),
    });
    lines.extend(tournament.recurring.filter(|_| !tournament.has_ended()).map(|recurring| {
        let (interval, time) = (recurring.recurrence.every.to_string(), recurring.recurrence.first.time_of_day());
        say!(language, "tournament-recurs", every = say!(language, "every", interval), time = markdown::escape(&time))
    }));
    let is_open = tournament.stage == Stage::Open;
    let buttons = [
        standings.takes_entries().then(|| Button::new(say!(language, "button-join"), ButtonId::Enter(id)).agreeing()),
        is_open.then(|| Button::new(say!(language, "button-leave-tournament"), ButtonId::Leave(id))),
        is_open.then(|| Button::new(say!(language, "button-start-tournament"), ButtonId::Start(id)).main()),
        (tournament.round > 0).then(|| Button::new(say!(language, "button-standings"), ButtonId::Standings(id, None))),
        standings.takes_entries().then(|| rules_button(language, &tournament.variant)),
        tournament
            .recurring
            .and_then(|recurring| recurring.season)
            .map(|_| super::history::season_button(language, tournament)),
    ];
    Message::lines(lines).with_buttons(buttons.into_iter().flatten()).written_in(language)
}

/// Between them they ping every entrant.
pub fn reminders(language: Language, tournament: &Tournament) -> Vec<Message> {
    let (title, when) = (title(language, tournament), markdown::relative(tournament.starts_at));
    let message = |entrants: &[Entrant]| {
        let names: Vec<String> = entrants.iter().map(|entrant| mention(language, &entrant.player)).collect();
        Message::lines([say!(language, "tournament-reminder", title = &title, when = &when), names.join(" ")])
            .pinging(entrants.iter().filter_map(|entrant| entrant.player.user))
            .written_in(language)
    };
    tournament.entrants.chunks(PINGS_A_MESSAGE).map(message).collect()
}

pub fn confirm_withdrawing(language: Language, tournament: &Tournament) -> Message {
    let (question, button) = match tournament.format {
        _ if tournament.stage == Stage::Open => {
            (say!(language, "tournament-ask-leave"), ButtonId::Leave(tournament.id))
        }
        Format::Swiss => (say!(language, "tournament-ask-withdraw-swiss"), ButtonId::Withdraw(tournament.id)),
        _ => (say!(language, "tournament-ask-withdraw"), ButtonId::Withdraw(tournament.id)),
    };
    confirm(language, question, button).preceded_by(&format!("**{}**", title(language, tournament)))
}

pub fn confirm_removing(language: Language, tournament: &Tournament, (user, player): (UserId, &Player)) -> Message {
    let (has_begun, name) = (tournament.stage != Stage::Open, markdown::name(language, player));
    let question = say!(language, "tournament-ask-remove", name, stage = if has_begun { "running" } else { "open" });
    confirm(language, question, ButtonId::Remove(tournament.id, user, has_begun))
}
