//! What a study's messages have in common.

use crate::discord::ButtonId;
use crate::discord::common::parts;
use crate::discord::transport::button::StudyAct;
use crate::discord::transport::markdown;
use crate::discord::transport::message::Button;
use crate::engine::computer::Chances;
use crate::engine::session::Node;
use crate::engine::{Session, Variant};
use crate::host::{Studied, Study};
use crate::language::Language;
use crate::picture::View;
use crate::text::{percent, quoted_line, side};

/// Of a longer line only the end is shown.
const MOVES_SHOWN: usize = 12;

/// `**Chess** · game 12 · study`.
pub fn heading(language: Language, study: &Study, what: String) -> String {
    let game = study.hosted().map_or_else(
        || format!("**{}**", markdown::title(language, study.session.variant())),
        |game| parts::heading(language, game),
    );
    let name = (!study.name.is_empty()).then(|| format!(" · {}", markdown::escape_line(&study.name)));
    format!("{game}{} · {what}", name.unwrap_or_default())
}

pub fn view(language: Language, study: &Study) -> View {
    let names = match &study.studied {
        Studied::Hosted(game) => parts::view(language, game, None, study.settings).names,
        Studied::Saved(saved) => saved.opened.heading.names.clone(),
    };
    View { facing: Some(study.facing), theme: study.settings.theme, language, names, ..View::default() }
}

/// A button that acts on the position that is shown.
pub fn button(study: &Study, label: impl AsRef<str>, act: StudyAct) -> Button {
    Button::new(label, ButtonId::Study(study.id, study.node, act))
}

pub fn link_to(study: &Study, label: impl AsRef<str>, node: Node) -> Button {
    Button::new(label, ButtonId::Study(study.id, node, StudyAct::Show))
}

/// The moves from number `first` on, counted from 0.
pub fn moves_since(language: Language, session: &Session, first: usize) -> String {
    let from = first.max(session.plies().len().saturating_sub(MOVES_SHOWN));
    (if from > first { "… " } else { "" }).to_owned() + &quoted_line(language, session, from)
}

/// `White 62% · Black 38%`.
pub fn chances(language: Language, variant: &Variant, chances: &Chances) -> String {
    let share = |(seat, &share)| format!("{} {}", side(language, variant, seat), percent(language, share));
    variant.seats().zip(chances.shares()).map(share).collect::<Vec<_>>().join(" · ")
}
