//! Tournaments.

use super::notices::confirm;
use crate::discord::message::{Button, Message};
use crate::discord::{ButtonId, markdown};
use crate::game::variant_key;
use crate::host::Standings;
use crate::league::round_robin::Score;
use crate::store::{Stage, Tournament};
use crate::text::{self, english};

fn heading(tournament: &Tournament) -> String {
    format!(
        "### {} tournament\n-# Round robin · rated · {}",
        markdown::title(&tournament.variant),
        text::time_control(tournament.time_control)
    )
}

/// The sign-up message.
pub fn entries(Standings { tournament, .. }: &Standings) -> Message {
    let names = english::list(tournament.entrants.iter().map(|entrant| markdown::name(&entrant.player)));
    let names = if names.is_empty() { "nobody yet".to_owned() } else { names };
    let entered =
        format!("{}\nEntered ({} of {}): {names}", heading(tournament), tournament.entrants.len(), tournament.capacity);
    if tournament.stage != Stage::Open {
        return Message::new(format!("{entered}\nEntries are closed. `/tournament standings` shows how it stands."));
    }
    let start = markdown::relative(tournament.starts_at);
    Message::new(format!("{entered}\nIt starts {start}, or sooner if it fills up or its organiser presses **Start**."))
        .with_buttons([
            Button::new("Join", ButtonId::Enter(tournament.id)).agreeing(),
            Button::new("Leave", ButtonId::Leave(tournament.id)),
            Button::new("Start", ButtonId::Start(tournament.id)).main(),
            Button::new("Rules", ButtonId::Rules(variant_key(&tournament.variant), 0)),
        ])
}

pub fn standings(standings: &Standings) -> Message {
    let Standings { tournament, rounds, scores } = standings;
    let leaders = scores.iter().filter(|score| score.rank == 1).map(|score| &tournament.entrants[score.entrant].player);
    let winners: Vec<_> = leaders.filter(|_| tournament.stage == Stage::Over).collect();
    let news = match tournament.stage {
        Stage::Open => return entries(standings),
        Stage::Cancelled if tournament.round == 0 => {
            return Message::new(format!("{}\nIt was called off before it started.", heading(tournament)));
        }
        Stage::Cancelled => "It was called off. Its finished games stand.".to_owned(),
        Stage::Running => {
            format!("**Round {} of {rounds}** is under way, each game in a thread of its own.", tournament.round)
        }
        Stage::Over => {
            let names = english::list(
                winners.iter().map(|player| player.user.map_or_else(|| markdown::name(player), markdown::mention)),
            );
            format!("🏆 {names} {} the tournament!", if winners.len() == 1 { "wins" } else { "share" })
        }
    };
    let rows = scores.iter().map(|score| row(tournament, score));
    let method = "-# A point for each rival beaten, half for a tie. Then the tie-break (Sonneborn-Berger), then wins."
        .to_owned();
    Message::lines([heading(tournament), news].into_iter().chain(rows).chain([method]))
        .pinging(winners.iter().filter_map(|player| player.user))
}

fn row(tournament: &Tournament, score: &Score) -> String {
    let entrant = &tournament.entrants[score.entrant];
    let (name, points, games) = (
        markdown::name(&entrant.player),
        markdown::halves(score.half_points),
        english::count(score.games.into(), "game"),
    );
    let last = if entrant.withdrawn {
        "withdrew".to_owned()
    } else {
        format!("tie-break {}", f64::from(score.tie_break) / 4.0)
    };
    format!("`{:>2}` {name} · **{points}** from {games} · {last}", score.rank)
}

pub fn confirm_withdrawing(tournament: &Tournament) -> Message {
    match tournament.stage {
        Stage::Open => confirm("Take back your entry?", ButtonId::Leave(tournament.id)),
        _ => {
            confirm("Withdraw? You forfeit your present game and all that are left.", ButtonId::Withdraw(tournament.id))
        }
    }
}
