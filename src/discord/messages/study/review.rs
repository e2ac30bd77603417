//! The computer's review of a game: its progress, its summary, each turning point, and trying one again.

use super::parts::{button, continuation, heading, link_to, moves_since, view};
use crate::computer::review::{Judgement, Review, Verdict};
use crate::discord::ButtonId;
use crate::discord::button::{StudyAct, Turn};
use crate::discord::message::{Button, Message};
use crate::discord::messages::picker::{Picker, Step};
use crate::host::{ReviewProgress, Study};
use crate::picture::{self, Marks, View};
use crate::rules::Game as _;
use crate::session::{Node, Session};
use crate::text::english::{self, percent};

const BAR_LENGTH: usize = 10;

pub fn progress((done, total): ReviewProgress) -> Message {
    let Some(filled) = (done * BAR_LENGTH).checked_div(total) else {
        return Message::new("The review will begin in a moment…");
    };
    let bar = "▰".repeat(filled) + &"▱".repeat(BAR_LENGTH.saturating_sub(filled));
    Message::new(format!("Reviewing the game…\n{bar} move {done} of {total}"))
}

pub fn summary(study: &Study, review: &Review) -> Message {
    let (game, points) = (study.studied.session(), review.turning_points());
    let mut lines = vec![heading(study, "review")];
    for seat in game.variant().seats() {
        let Some(accuracy) = review.accuracy(seat) else { continue };
        let tally = |verdict| {
            let count = review.moves.iter().filter(|it| it.seat == seat && it.verdict == Some(verdict)).count();
            (count > 0).then(|| format!(" · {}", english::count(count as i64, noun(verdict))))
        };
        let faults: String =
            [Verdict::Blunder, Verdict::Mistake, Verdict::Inaccuracy].into_iter().filter_map(tally).collect();
        lines.push(format!("**{}**: {} accuracy{faults}", game.variant().seat_title(seat), percent(accuracy)));
    }
    lines.push(
        if points.is_empty() { "I found no move that turned the game." } else { "**Turning points**" }.to_owned(),
    );
    let mut rows = Vec::new();
    for (&ply, number) in points.iter().zip(1..) {
        lines.push(format!("{number}\\. {}", fault(&game.rewound(ply + 1), &review.moves[ply])));
        let show =
            Button::new(format!("Show {number}"), ButtonId::Study(study.id, study.after(ply), StudyAct::TurningPoint));
        rows.push([show.main(), try_again(study, &format!("Try {number} again"), study.after(ply))]);
    }
    let message = Message::lines(lines).with_picture("review", picture::review_chart(game, review, &view(study)));
    rows.into_iter().fold(message, Message::with_buttons).with_buttons([link_to(study, "Study", study.node)])
}

/// The study stands just before the move.
pub fn turning_point(study: &Study, review: &Review) -> Message {
    let (before, ply) = (&study.session, study.session.plies().len());
    let Some(judgement) = review.moves.get(ply).filter(|_| study.is_in_game()) else { return summary(study, review) };
    let (after, points) = (study.studied.session().rewound(ply + 1), review.turning_points());
    let mut lines = vec![heading(study, "turning point"), fault(&after, judgement)];
    lines.extend(punishment(&after, judgement));
    lines.push(format!("Better, as the arrow shows: {}", continuation(before, &judgement.best_line)));
    let marks = before.legal_move(&judgement.best).map_or(Marks::None, Marks::Advice);
    let next = points.into_iter().find(|&other| other > ply);
    let next =
        next.map(|next| Button::new("Next", ButtonId::Study(study.id, study.after(next), StudyAct::TurningPoint)));
    Message::lines(lines)
        .with_picture("board", picture::board(before, &View { marks, ..view(study) }))
        .with_buttons([try_again(study, "Try again", study.node).main()].into_iter().chain(next))
        .with_buttons([button(study, "Review", StudyAct::Review), link_to(study, "Study", study.node)])
}

/// The picker at a turning point, which gives nothing away.
pub fn retry(study: &Study, step: &Step) -> Message {
    let (session, ply) = (&study.session, study.session.plies().len());
    let (side, played) =
        (session.variant().seat_title(session.position().turn()), study.studied.session().rewound(ply + 1));
    Picker::new(Turn::Retry(study.id, study.node), session.clone(), view(study))
        .preceded_by(format!(
            "{}\n**Find a better move for {side}** than {}.",
            heading(study, "try again"),
            moves_since(&played, ply)
        ))
        .beside(button(study, "Show me", StudyAct::TurningPoint))
        .show(step)
}

/// The study stands just after the move that was tried.
pub fn retried(study: &Study, judgement: &Judgement) -> Message {
    let (session, before) = (&study.session, study.previous().unwrap_or_default());
    let tried = moves_since(session, session.plies().len().saturating_sub(1));
    let is_good = judgement.verdict.is_none() && !study.is_in_game();
    let mut lines = vec![heading(study, "try again")];
    lines.push(match judgement.verdict {
        _ if study.is_in_game() => format!("{tried} is the move that was played."),
        Some(_) => fault(session, judgement),
        None if judgement.best == judgement.played => format!("🎉 {tried} is my choice too."),
        None => format!("🎉 {tried} is about as good as my choice."),
    });
    lines.extend(punishment(session, judgement));
    let show = Button::new("Show me", ButtonId::Study(study.id, before, StudyAct::TurningPoint));
    Message::lines(lines)
        .with_picture("board", picture::board(session, &view(study)))
        .with_buttons([try_again(study, "Try again", before).main(), show].into_iter().filter(|_| !is_good))
        .with_buttons([button(study, "Review", StudyAct::Review), link_to(study, "Study", study.node)])
}

fn try_again(study: &Study, label: &str, node: Node) -> Button {
    Button::new(label, ButtonId::Pick(Turn::Retry(study.id, node)))
}

/// `12... Qxb2 is a blunder: Black's chances fall from 62% to 8%.`, of the last move of a game.
fn fault(after: &Session, judgement: &Judgement) -> String {
    let played = moves_since(after, after.plies().len().saturating_sub(1));
    let (side, left) = (after.variant().seat_title(judgement.seat), judgement.chances[judgement.seat]);
    let what = english::with_article(judgement.verdict.map_or("slip", noun));
    format!("{played} is {what}: {side}'s chances fall from {} to {}.", percent(left + judgement.lost), percent(left))
}

fn punishment(after: &Session, judgement: &Judgement) -> Option<String> {
    (!judgement.refutation.is_empty()).then(|| format!("It allows {}", continuation(after, &judgement.refutation)))
}

fn noun(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Inaccuracy => "inaccuracy",
        Verdict::Mistake => "mistake",
        Verdict::Blunder => "blunder",
    }
}
