//! Tournaments.

use super::notices::confirm;
use crate::discord::letter::{Button, Letter};
use crate::discord::{ButtonId, text};
use crate::host::Bulletin;
use crate::round_robin::Score;
use crate::store::{Stage, Tournament};
use crate::text::english;

fn heading(tournament: &Tournament) -> String {
    format!("### {} tournament\n-# Round robin · rated · {} a move", tournament.variant.title, tournament.clock)
}

/// The sign-up message.
pub fn entries(Bulletin { tournament, .. }: &Bulletin) -> Letter {
    let names = english::list(tournament.entrants.iter().map(|entrant| text::name(&entrant.player)));
    let entered =
        format!("{}\nEntered ({} of {}): {names}", heading(tournament), tournament.entrants.len(), tournament.capacity);
    if tournament.stage != Stage::Open {
        return Letter::new(format!("{entered}\nEntries are closed. `/tournament standings` shows how it stands."));
    }
    let start = text::relative(tournament.starts_at);
    Letter::new(format!("{entered}\nIt starts {start}, or sooner if it fills up or its organiser presses **Start**."))
        .with_buttons([
            Button::new("Join", ButtonId::Enter(tournament.id)).agreeing(),
            Button::new("Leave", ButtonId::Leave(tournament.id)),
            Button::new("Start", ButtonId::Start(tournament.id)).main(),
            Button::new("Rules", ButtonId::Rules(tournament.variant.id.to_owned(), 0)),
        ])
}

pub fn bulletin(bulletin: &Bulletin) -> Letter {
    let Bulletin { tournament, rounds, standings, .. } = bulletin;
    let leaders =
        standings.iter().filter(|score| score.rank == 1).map(|score| &tournament.entrants[score.entrant].player);
    let winners: Vec<_> = leaders.filter(|_| tournament.stage == Stage::Over).collect();
    let news = match tournament.stage {
        Stage::Open => return entries(bulletin),
        Stage::Cancelled if tournament.round == 0 => {
            return Letter::new(format!("{}\nIt was called off before it started.", heading(tournament)));
        }
        Stage::Cancelled => "It was called off. Its finished games stand.".to_owned(),
        Stage::Running => {
            format!("**Round {} of {rounds}** is under way, each game in a thread of its own.", tournament.round)
        }
        Stage::Over => {
            let names = english::list(
                winners.iter().map(|player| player.user.map_or_else(|| text::name(player), text::mention)),
            );
            format!("🏆 {names} {} the tournament!", if winners.len() == 1 { "wins" } else { "share" })
        }
    };
    let rows = standings.iter().map(|score| row(tournament, score));
    let method = "-# A point for each rival beaten, half for a tie. Then the tie-break (Sonneborn-Berger), then wins."
        .to_owned();
    Letter::lines([heading(tournament), news].into_iter().chain(rows).chain([method]))
        .pinging(winners.iter().filter_map(|player| player.user))
}

fn row(tournament: &Tournament, score: &Score) -> String {
    let entrant = &tournament.entrants[score.entrant];
    let (name, points, games) =
        (text::name(&entrant.player), text::halves(score.half_points), english::count(score.games.into(), "game"));
    let last = if entrant.withdrawn {
        "withdrew".to_owned()
    } else {
        format!("tie-break {}", f64::from(score.tie_break) / 4.0)
    };
    format!("`{:>2}` {name} · **{points}** from {games} · {last}", score.rank)
}

pub fn confirm_withdrawing(tournament: &Tournament) -> Letter {
    match tournament.stage {
        Stage::Open => confirm("Take back your entry?", ButtonId::Leave(tournament.id)),
        _ => {
            confirm("Withdraw? You forfeit your present game and all that are left.", ButtonId::Withdraw(tournament.id))
        }
    }
}
