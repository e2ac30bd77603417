//! The page on how a game that is a file ends, written from its rules.

use super::book::Book;
use super::{ExerciseSource, Page, prose};
use crate::engine::rules::kings::{Fate, Goal, GoalEvent, Judge, Material};
use crate::engine::{Kind, Seat};
use crate::language::Language;
use crate::text::{either, piece, say};

pub fn page(book: Book<'_>) -> Page {
    let (Book { language, variant, rules, .. }, king) = (book, book.name(Kind::KING));
    let mut paragraphs = book.own(variant.about().end.as_ref()).map_or_else(|| without_a_move(book), |own| vec![own]);
    paragraphs.extend(goals(book));
    paragraphs.extend(book.by_seat(|seat| decisive_repetition(book, seat).into_iter().collect()));
    paragraphs.extend(rules.end.lone_king.map(|rounds| match rules.jester.map(|kind| book.name(kind)) {
        Some(jester) => say!(language, "rules-end-lone-king-and-jester", king, jester, rounds),
        None => say!(language, "rules-end-lone-king", king, rounds),
    }));
    paragraphs.extend(rules.end.impasse.map(|needed| impasse(book, needed)));
    paragraphs.push(say!(language, "rules-draws") + &prose::clauses(language, draws(book)));
    paragraphs.push(say!(language, "rules-end-otherwise"));
    let zone = rules.end.goals_of(Seat::First).find_map(|goal| match goal.event {
        GoalEvent::Arrival(_, zone) => Some(zone),
        _ => None,
    });
    let scene = zone.and_then(|zone| {
        let mut scene = book.scene(&[])?;
        zone.into_iter().for_each(|cell| scene.light(cell));
        Some(scene)
    });
    Page::new(say!(language, "rules-end-title"), paragraphs.join("\n\n")).showing(scene).practising(ExerciseSource::Win)
}

fn sentence(language: Language, fate: Fate, event: String) -> String {
    say!(language, "rules-fate", fate = <&str>::from(fate), event)
}

/// Mate and stalemate.
fn without_a_move(book: Book<'_>) -> Vec<String> {
    let (Book { language, variant, rules, .. }, king) = (book, book.name(Kind::KING));
    let (end, safety) = (&rules.end, say!(language, "rules-end-safety", king));
    let can_be_mated = |seat| rules.has_king(seat) && !rules.moves.no_checks;
    let is_usual = end.on_mate == [Fate::Loss; 3] && variant.seats().all(can_be_mated);
    let usual = match (end.judge, end.on_stalemate) {
        (Judge::Jester, _) => return vec![say!(language, "rules-end-first-mate")],
        _ if !is_usual => None,
        (Judge::Annexation, fates) if fates == [Fate::Loss; 3] => {
            Some(say!(language, "rules-end-last-king-stalemate-loses"))
        }
        (Judge::Annexation, fates) if fates == [Fate::Draw; 3] => Some(say!(language, "rules-end-last-king")),
        (Judge::Duel, fates) if fates == [Fate::Loss; 3] => Some(say!(language, "rules-end-duel-stalemate-loses")),
        (Judge::Duel, fates) if fates == [Fate::Draw; 3] => Some(say!(language, "rules-end-duel", king)),
        _ => None,
    };
    if let Some(usual) = usual {
        return vec![format!("{safety} {usual}")];
    }
    let mut paragraphs = book.by_seat(|seat| {
        let stuck = if can_be_mated(seat) {
            say!(language, "rules-event-stalemate")
        } else {
            say!(language, "rules-event-no-move")
        };
        let mate = || sentence(language, end.on_mate[seat.index()], say!(language, "rules-event-mate"));
        let stalemate = sentence(language, end.on_stalemate[seat.index()], stuck);
        [rules.has_king(seat).then(|| safety.clone()), can_be_mated(seat).then(mate), Some(stalemate)]
            .into_iter()
            .flatten()
            .collect()
    });
    paragraphs.extend((end.judge == Judge::Annexation).then(|| say!(language, "rules-end-first-loser")));
    paragraphs
}

/// Being mated or stalemated, where that wins.
pub fn wins_without_a_move(book: Book<'_>) -> Vec<String> {
    let (language, end) = (book.language, &book.rules.end);
    book.by_seat(|seat| {
        let stuck = if book.rules.has_king(seat) {
            say!(language, "rules-event-stalemate")
        } else {
            say!(language, "rules-event-no-move")
        };
        let events = [(end.on_mate, say!(language, "rules-event-mate")), (end.on_stalemate, stuck)];
        let wins = events.into_iter().filter(|(fates, _)| fates[seat.index()] == Fate::Win);
        wins.map(|(_, event)| sentence(language, Fate::Win, event)).collect()
    })
}

/// The endings that come while there are still moves.
pub fn goals(book: Book<'_>) -> Vec<String> {
    book.by_seat(|seat| book.rules.end.goals_of(seat).map(|goal| goal_in_words(book, seat, goal)).collect())
}

fn goal_in_words(book: Book<'_>, seat: Seat, goal: &Goal) -> String {
    let Book { language, rules, .. } = book;
    let some = |kinds: &[Kind]| (kinds != rules.kinds).then(|| either(language, book.names(kinds)));
    let event = match &goal.event {
        GoalEvent::Arrival(kinds, zone) => {
            let cells = prose::cells(language, &rules.board, rules.zone(seat, *zone));
            match some(kinds) {
                Some(pieces) => say!(language, "rules-event-arrival", pieces, cells),
                None => say!(language, "rules-event-any-arrival", cells),
            }
        }
        &GoalEvent::Checks(count) => say!(language, "rules-event-checks", count),
        GoalEvent::Extinction(kinds) => match some(kinds) {
            Some(pieces) => say!(language, "rules-event-extinction", pieces),
            None => say!(language, "rules-event-no-pieces"),
        },
    };
    let rule = sentence(language, goal.fate, event);
    match goal.event {
        _ if !goal.has_reply || !rules.end.can_be_answered(seat, rules.seats) => rule,
        GoalEvent::Extinction(_) => format!("{rule} {}", say!(language, "rules-own-reply")),
        _ => format!("{rule} {}", say!(language, "rules-rivals-reply")),
    }
}

fn decisive_repetition(book: Book<'_>, seat: Seat) -> Option<String> {
    let (fate, times) = (book.rules.end.on_repetition[seat.index()], book.rules.end.repetition?);
    (fate != Fate::Draw).then(|| sentence(book.language, fate, say!(book.language, "rules-event-repetition", times)))
}

fn impasse(Book { language, variant, rules, .. }: Book<'_>, needed: u16) -> String {
    let counted = variant.kinds().filter(|&kind| kind != Kind::KING && rules.piece(kind).points != 1);
    let points: String =
        counted.map(|kind| format!("{} {}, ", piece(language, variant, kind), rules.piece(kind).points)).collect();
    say!(language, "rules-end-impasse", king = variant.piece_name(Kind::KING), points, needed)
}

/// When what is left on the board is a draw.
pub fn material(book: Book<'_>) -> Vec<String> {
    let Book { language, variant, rules, .. } = book;
    let has_kings = variant.seats().all(|seat| rules.has_king(seat)) && !rules.recycles();
    let minor = |kind| (rules.end.material == Material::Chess && rules.kinds.contains(&kind)).then(|| book.name(kind));
    let clauses = [
        (has_kings && rules.end.material != Material::Any)
            .then(|| say!(language, "rules-draw-bare-kings", king = book.name(Kind::KING))),
        minor(Kind::N).map(|piece| say!(language, "rules-draw-one-knight", piece)),
        minor(Kind::B).map(|piece| say!(language, "rules-draw-like-bishops", piece)),
        (rules.end.material == Material::Apart).then(|| say!(language, "rules-draw-apart")),
    ];
    clauses.into_iter().flatten().collect()
}

fn draws(book: Book<'_>) -> Vec<String> {
    let (language, end, pawn) = (book.language, &book.rules.end, book.name(Kind::PAWN));
    let is_drawn = book.variant.seats().any(|seat| end.on_repetition[seat.index()] == Fate::Draw);
    let repetition = end.repetition.filter(|_| is_drawn).map(|times| {
        let repetition = say!(language, "rules-draw-repetition", times);
        if end.perpetual_check_loses { say!(language, "rules-draw-perpetual-check", repetition) } else { repetition }
    });
    let no_progress = end.no_progress.map(|moves| match book.rules.kinds.contains(&Kind::PAWN) {
        true => say!(language, "rules-draw-no-progress", moves, pawn),
        false => say!(language, "rules-draw-no-capture", moves),
    });
    let limit = end.move_limit.map(|moves| say!(language, "rules-draw-move-limit", moves));
    material(book).into_iter().chain([repetition, no_progress, limit].into_iter().flatten()).collect()
}
