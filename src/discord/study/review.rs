//! The computer's review of a game: its progress, its summary, each turning point, and trying one again.

use super::parts::{button, heading, link_to, moves_since, view};
use crate::discord::ButtonId;
use crate::discord::common::picker::{Picker, Step};
use crate::discord::transport::button::{StudyAct, Turn};
use crate::discord::transport::markdown;
use crate::discord::transport::message::{Button, Message};
use crate::engine::computer::review::{Judgement, Review, Verdict};
use crate::engine::rules::Game as _;
use crate::engine::session::Node;
use crate::game::UserId;
use crate::host::{ReviewProgress, Study};
use crate::language::Language;
use crate::picture::{self, Marks, View};
use crate::text::{Criticism, percent, say};

const BAR_LENGTH: usize = 10;

pub fn progress(language: Language, (done, total): ReviewProgress) -> Message {
    let Some(filled) = (done * BAR_LENGTH).checked_div(total) else {
        return Message::new(say!(language, "review-waiting"));
    };
    let bar = "▰".repeat(filled) + &"▱".repeat(BAR_LENGTH.saturating_sub(filled));
    Message::lines([say!(language, "review-working"), say!(language, "review-progress", bar, done, total)])
}

/// Its words and its graph.
fn findings(language: Language, study: &Study, review: &Review) -> Message {
    let (game, points) = (study.studied.session(), review.turning_points());
    let mut lines = vec![heading(language, study, say!(language, "review"))];
    for seat in game.variant().seats() {
        let Some(accuracy) = review.accuracy(seat) else { continue };
        let tally = |verdict: Verdict| {
            let count = review.moves.iter().filter(|it| it.seat == seat && it.verdict == Some(verdict)).count();
            (count > 0).then(|| format!(" · {}", say!(language, "review-tally", count, verdict = verdict.id())))
        };
        let faults: String =
            [Verdict::Blunder, Verdict::Mistake, Verdict::Inaccuracy].into_iter().filter_map(tally).collect();
        lines.push(
            say!(
                language,
                "review-accuracy",
                side = game.variant().seat_name(seat),
                percent = percent(language, accuracy)
            ) + &faults,
        );
    }
    lines.push(if points.is_empty() {
        say!(language, "review-no-turning-point")
    } else {
        say!(language, "review-turning-points")
    });
    let fault = |(&ply, number): (&usize, usize)| {
        Some(format!("{number}\\. {}", Criticism::in_review(language, game, review, ply, 0)?.fault))
    };
    lines.extend(points.iter().zip(1..).filter_map(fault));
    Message::lines(lines).with_picture("review", picture::review_chart(game, review, &view(language, study)))
}

pub fn summary(language: Language, study: &Study, review: &Review) -> Message {
    let row = |(ply, number): (usize, usize)| {
        let show = ButtonId::Study(study.id, study.after(ply), StudyAct::TurningPoint);
        let retry = try_again(study, say!(language, "button-try-point", number), study.after(ply));
        [Button::new(say!(language, "button-show-point", number), show).main(), retry]
    };
    let rows = review.turning_points().into_iter().zip(1..).map(row);
    rows.fold(findings(language, study, review), Message::with_buttons).with_buttons([
        link_to(study, say!(language, "button-study"), study.node),
        button(study, say!(language, "button-share"), StudyAct::ShareReview),
    ])
}

/// For everyone in the channel.
pub fn shared(language: Language, study: &Study, review: &Review, sharer: UserId) -> Message {
    let own = study.hosted().map(|game| Button::new(say!(language, "button-review"), ButtonId::ReviewGame(game.id())));
    let by = say!(language, "shared-by", name = markdown::mention(sharer));
    findings(language, study, review).preceded_by(&by).with_buttons(own).written_in(language)
}

/// The study stands just before the move.
pub fn turning_point(language: Language, study: &Study, review: &Review) -> Message {
    let (before, ply) = (&study.session, study.session.plies().len());
    let Some(judgement) = review.moves.get(ply).filter(|_| study.is_in_game()) else {
        return summary(language, study, review);
    };
    let (game, points) = (study.studied.session(), review.turning_points());
    let mut lines = vec![heading(language, study, say!(language, "review-turning-point"))];
    lines.extend(
        Criticism::in_review(language, game, review, ply, usize::MAX).into_iter().flat_map(Criticism::sentences),
    );
    let marks = before.legal_move(&judgement.best).map_or(Marks::None, Marks::Advice);
    let next = points.into_iter().find(|&other| other > ply);
    let next = next.map(|next| {
        Button::new(say!(language, "button-next"), ButtonId::Study(study.id, study.after(next), StudyAct::TurningPoint))
    });
    Message::lines(lines)
        .with_picture("board", picture::board(before, &View { marks, ..view(language, study) }))
        .with_buttons([try_again(study, say!(language, "button-retry"), study.node).main()].into_iter().chain(next))
        .with_buttons([
            button(study, say!(language, "button-review"), StudyAct::Review),
            link_to(study, say!(language, "button-study"), study.node),
        ])
}

/// The picker at a turning point, which gives nothing away.
pub fn retry(language: Language, study: &Study, step: &Step) -> Message {
    let (session, ply) = (&study.session, study.session.plies().len());
    let (side, played) =
        (session.variant().seat_name(session.position().turn()), study.studied.session().rewound(ply + 1));
    Picker::new(Turn::Retry(study.id, study.node), session.clone(), view(language, study))
        .preceded_by(
            heading(language, study, say!(language, "review-retry"))
                + "\n"
                + &say!(language, "review-find-better", played = moves_since(language, &played, ply), side),
        )
        .beside(button(study, say!(language, "button-show-better"), StudyAct::TurningPoint))
        .show(step)
}

/// The study stands just after the move that was tried.
pub fn retried(language: Language, study: &Study, judgement: &Judgement) -> Message {
    let (session, before) = (&study.session, study.previous().unwrap_or_default());
    let is_good = judgement.verdict.is_none() && !study.is_in_game();
    let mut lines = vec![heading(language, study, say!(language, "review-retry"))];
    lines.extend(crate::text::retry_verdict(language, study, judgement));
    let show =
        Button::new(say!(language, "button-show-better"), ButtonId::Study(study.id, before, StudyAct::TurningPoint));
    Message::lines(lines)
        .with_picture("board", picture::board(session, &view(language, study)))
        .with_buttons(
            [try_again(study, say!(language, "button-retry"), before).main(), show].into_iter().filter(|_| !is_good),
        )
        .with_buttons([
            button(study, say!(language, "button-review"), StudyAct::Review),
            link_to(study, say!(language, "button-study"), study.node),
        ])
}

fn try_again(study: &Study, label: String, node: Node) -> Button {
    Button::new(label, ButtonId::Pick(Turn::Retry(study.id, node)))
}
