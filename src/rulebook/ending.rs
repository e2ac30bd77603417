//! The page on how a game that is a file ends, written from its rules.

use super::{ExerciseSource, Page, prose};
use crate::engine::rules::kings::{End, Judge, Material, Rules};
use crate::engine::{Kind, Variant};
use crate::language::Language;
use crate::text::{piece, say};

pub fn page(language: Language, variant: &Variant, rules: &Rules) -> Page {
    let (end, king) = (&rules.end, variant.piece_name(Kind::KING));
    let own = variant.about().end.as_deref().map(|text| prose::markdown(language, text));
    let mut paragraphs = vec![own.unwrap_or_else(|| mate(language, end, king))];
    paragraphs.extend(end.lone_king.map(|rounds| match rules.jester.map(|kind| variant.piece_name(kind)) {
        Some(jester) => say!(language, "rules-end-lone-king-and-jester", king, jester, rounds),
        None => say!(language, "rules-end-lone-king", king, rounds),
    }));
    paragraphs.extend(end.impasse.map(|needed| impasse(language, variant, rules, needed)));
    paragraphs.push(say!(language, "rules-draws") + &prose::clauses(language, draws(language, variant, rules)));
    paragraphs.push(say!(language, "rules-end-otherwise"));
    Page::new(say!(language, "rules-end-title"), paragraphs.join("\n\n")).practising(ExerciseSource::Win)
}

fn mate(language: Language, end: &End, king: &str) -> String {
    let loss = match (end.judge, end.stalemate_loses) {
        (Judge::Jester, _) => return say!(language, "rules-end-first-mate"),
        (Judge::Annexation, true) => say!(language, "rules-end-last-king-stalemate-loses"),
        (Judge::Annexation, false) => say!(language, "rules-end-last-king"),
        (Judge::Duel, true) => say!(language, "rules-end-duel-stalemate-loses"),
        (Judge::Duel, false) => say!(language, "rules-end-duel", king),
    };
    format!("{} {loss}", say!(language, "rules-end-safety", king))
}

fn impasse(language: Language, variant: &Variant, rules: &Rules, needed: u16) -> String {
    let counted = variant.kinds().filter(|&kind| kind != Kind::KING && rules.piece(kind).points != 1);
    let points: String =
        counted.map(|kind| format!("{} {}, ", piece(language, variant, kind), rules.piece(kind).points)).collect();
    say!(language, "rules-end-impasse", king = variant.piece_name(Kind::KING), points, needed)
}

fn draws(language: Language, variant: &Variant, rules: &Rules) -> Vec<String> {
    let end = &rules.end;
    let material = match end.material {
        Material::Chess => say!(language, "rules-draw-material"),
        Material::BareKings => say!(language, "rules-draw-bare-kings", king = variant.piece_name(Kind::KING)),
    };
    let repetition = end.repetition.map(|times| {
        let repetition = say!(language, "rules-draw-repetition", times);
        if end.perpetual_check_loses { say!(language, "rules-draw-perpetual-check", repetition) } else { repetition }
    });
    let no_progress = end
        .no_progress
        .map(|moves| say!(language, "rules-draw-no-progress", moves, pawn = variant.piece_name(Kind::PAWN)));
    let limit = end.move_limit.map(|moves| say!(language, "rules-draw-move-limit", moves));
    [rules.drops.is_none().then_some(material), repetition, no_progress, limit].into_iter().flatten().collect()
}
