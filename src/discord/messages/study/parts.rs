//! What a study's messages have in common.

use crate::computer::Chances;
use crate::discord::button::StudyAct;
use crate::discord::message::Button;
use crate::discord::messages::parts;
use crate::discord::{ButtonId, markdown};
use crate::host::{Studied, Study};
use crate::picture::View;
use crate::rules::Variant;
use crate::session::{Node, Session};
use crate::text::english::percent;
use crate::text::line_of_moves;

/// Of a longer line only the end is shown.
const MOVES_SHOWN: usize = 12;

/// `**Chess** · game 12 · study`.
pub fn heading(study: &Study, what: &str) -> String {
    let game =
        study.hosted().map_or_else(|| format!("**{}**", markdown::title(study.session.variant())), parts::heading);
    format!("{game} · {what}")
}

pub fn view(study: &Study) -> View {
    let names = match &study.studied {
        Studied::Hosted(game) => parts::view(game, None, study.settings).names,
        Studied::Saved(opened) => opened.heading.names.clone(),
    };
    View { facing: Some(study.facing), theme: study.settings.theme, names, ..View::default() }
}

/// A button that acts on the position that is shown.
pub fn button(study: &Study, label: impl AsRef<str>, act: StudyAct) -> Button {
    Button::new(label, ButtonId::Study(study.id, study.node, act))
}

pub fn link_to(study: &Study, label: impl AsRef<str>, node: Node) -> Button {
    Button::new(label, ButtonId::Study(study.id, node, StudyAct::Show))
}

/// The moves from number `first` on, counted from 0.
pub fn moves_since(session: &Session, first: usize) -> String {
    let from = first.max(session.plies().len().saturating_sub(MOVES_SHOWN));
    let moves = line_of_moves(session, from).into_iter().map(|mv| format!("`{mv}`"));
    (from > first).then(|| "…".to_owned()).into_iter().chain(moves).collect::<Vec<_>>().join(" ")
}

/// Moves in canonical spelling that could follow a game.
pub fn continuation(before: &Session, moves: &[String]) -> String {
    let after = before.clone().replaying(moves.iter().map(String::as_str));
    after.map(|after| moves_since(&after, before.plies().len())).unwrap_or_default()
}

/// `White 62% · Black 38%`.
pub fn chances(variant: &Variant, chances: &Chances) -> String {
    let share = |(seat, &share)| format!("{} {}", variant.seat_title(seat), percent(share));
    variant.seats().zip(chances.shares()).map(share).collect::<Vec<_>>().join(" · ")
}
