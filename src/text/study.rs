//! What both front ends say of a study, and its PGN.

use super::line::quoted_line;
use super::moves::glossed_moves;
use super::review::Criticism;
use super::verdict::verdict;
use super::{pgn_error, pgn_heading, say, side, title, without_markdown};
use crate::engine::computer::review::Judgement;
use crate::engine::notation::pgn::{self, Collection, Heading, Omission};
use crate::engine::{Session, Variant};
use crate::host::{LibraryMove, Studied, Study};
use crate::language::Language;
use crate::store::StudyEntry;

pub fn study_heading(study: &Study) -> Heading {
    match &study.studied {
        Studied::Hosted(game) => pgn_heading(game),
        Studied::Saved(saved) => saved.opened.heading.clone(),
    }
}

pub fn study_pgn(study: &Study) -> String {
    pgn::write_tree(study.studied.session(), study.is_whole(), &study_heading(study), &study.tree, &study.annotations)
}

/// It may quote the file, and is no markdown.
pub fn omission(language: Language, omission: &Omission) -> String {
    match omission {
        Omission::Cut(error) => say!(language, "study-line-cut", why = without_markdown(&pgn_error(language, error))),
        Omission::TooDeep(most) => say!(language, "study-lines-too-deep", most),
        Omission::TooMany(most) => say!(language, "study-lines-too-many", most),
    }
}

/// `Morphy – Anderssen · 1-0 · 1858.12.28`, as far as the tags say. It is their text.
pub fn tags_in_brief(language: Language, tags: &[(String, String)]) -> String {
    let tag = |name: &str| {
        let value = &tags.iter().find(|tag| tag.0.eq_ignore_ascii_case(name))?.1;
        value.contains(char::is_alphanumeric).then(|| value.clone())
    };
    let variant = tag("Variant").and_then(|id| Variant::shipped_by_id(&id));
    let seats = variant.map_or_else(|| vec!["white".to_owned(), "black".to_owned()], |it| it.seat_names().to_vec());
    let players = seats.iter().filter_map(|seat| tag(seat)).reduce(|all, next| format!("{all} – {next}"));
    let parts = [players.or_else(|| tag("Event")), variant.map(|it| title(language, it)), tag("Result"), tag("Date")];
    parts
        .into_iter()
        .flatten()
        .reduce(|all, next| format!("{all} · {next}"))
        .unwrap_or_else(|| say!(language, "upload-no-names"))
}

/// Its name, or else what it is of. It is its owner's text.
pub fn study_title(language: Language, entry: &StudyEntry) -> String {
    match entry.game {
        _ if !entry.name.is_empty() => entry.name.clone(),
        Some(game) => super::capitalised(&say!(language, "numbered-game", id = game.0)),
        None => {
            let mut tags = Collection::new(&entry.tags).tags(0);
            tags.push(("Variant".to_owned(), "chess".to_owned()));
            tags_in_brief(language, &tags)
        }
    }
}

/// `12 games · White 7 · Black 3 · 2 drawn`.
pub fn library_results(language: Language, variant: &Variant, played: &LibraryMove) -> String {
    let wins = variant.seats().map(|seat| format!("{} {}", side(language, variant, seat), played.wins[seat.index()]));
    let drawn = played.games.saturating_sub(played.wins.iter().sum());
    say!(language, "library-results", count = played.games, wins = wins.collect::<Vec<_>>().join(" · "), drawn)
}

/// What the computer makes of a move that was tried at a turning point, as markdown. The study stands just after it.
pub fn retry_verdict(language: Language, study: &Study, judgement: &Judgement) -> Vec<String> {
    let (session, ply) = (&study.session, study.session.plies().len().saturating_sub(1));
    let (tried, criticism) =
        (quoted_line(language, session, ply), Criticism::of(language, session, ply, judgement, usize::MAX));
    let verdict = match &criticism {
        _ if study.is_in_game() => say!(language, "review-same-move", tried),
        Some(criticism) => criticism.fault.clone(),
        None if judgement.best == judgement.played => say!(language, "review-best-move", tried),
        None => say!(language, "review-good-move", tried),
    };
    [verdict].into_iter().chain(criticism.and_then(|criticism| criticism.allows)).collect()
}

/// What came of the wrong move of a puzzle, which has this number, as markdown.
pub fn refutation(language: Language, after: &Session, ply: usize) -> String {
    let end = after.outcome().map(|outcome| format!(" {}.", verdict(language, after.variant(), outcome)));
    let sequel = match &glossed_moves(language, after, ply)[..] {
        [(tried, _), (reply, words)] => say!(language, "puzzle-answered", tried, reply, words),
        moves => {
            say!(language, "puzzle-ends-game", moves = moves.iter().map(|mv| format!("`{}`", mv.0)).collect::<String>())
        }
    };
    sequel + &end.unwrap_or_default()
}
