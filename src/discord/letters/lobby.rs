//! Invitations, and games that came to nothing.

use super::heading;
use crate::discord::letter::{Button, Letter};
use crate::discord::{ButtonId, text};
use crate::store::{Chair, Closing, Game, RoleId, UserId};
use crate::text::english;

pub fn invitation(game: &Game, call: Option<RoleId>) -> Letter {
    let is_host = |chair: &&Chair| chair.player.as_ref().map(|player| player.id) == game.host;
    let host = game.chairs.iter().find(is_host).map(text::sitter).unwrap_or_default();
    let invited: Vec<UserId> = game.chairs.iter().filter(|chair| !chair.accepted).filter_map(Chair::user).collect();
    let open = game.chairs.iter().filter(|chair| chair.is_empty()).count();
    let (title, what) = (game.variant().title, if game.follows.is_some() { "a rematch" } else { "a game" });

    let mut lines = vec![match &invited[..] {
        [] => format!(
            "{}{host} is looking for a game of **{title}**.",
            call.map(|role| format!("<@&{role}> ")).unwrap_or_default()
        ),
        guests => format!(
            "{}, {host} challenges you to {what} of **{title}**.",
            english::list(guests.iter().copied().map(text::mention))
        ),
    }];
    lines.push(format!("-# Game {} · {} · {}", game.id, game.variant().summary, terms(game)));
    lines.push(seating(game));
    if game.chairs.iter().any(|chair| chair.carried > 0) {
        lines.push(format!(
            "So far: {}",
            score(game, &game.chairs.iter().map(|chair| chair.carried).collect::<Vec<_>>())
        ));
    }
    let seats = if open > 0 { format!("{} open. ", english::count(open as i64, "seat")) } else { String::new() };
    lines.extend(game.deadline.map(|deadline| format!("{seats}This expires {}.", text::relative(deadline))));

    let mut buttons = Vec::new();
    buttons.extend((!invited.is_empty()).then(|| Button::new("Accept", ButtonId::Accept(game.id)).agreeing()));
    buttons.extend((open > 0).then(|| Button::new("Join", ButtonId::Join(game.id)).agreeing()));
    buttons.extend((!invited.is_empty()).then(|| Button::new("Decline", ButtonId::Decline(game.id))));
    buttons.push(Button::new("Cancel", ButtonId::Cancel(game.id)));
    buttons.push(Button::new("Rules", ButtonId::Rules(game.variant().id.to_owned(), 0)));
    Letter::lines(lines).calling(call).pinging(invited).with_buttons(buttons)
}

/// `rated · 3 days a move`.
pub fn terms(game: &Game) -> String {
    let terms = game.terms;
    let clock =
        if terms.clock.per_move().is_some() { format!("{} a move", terms.clock) } else { terms.clock.to_string() };
    let layout =
        game.session.setup().layout().filter(|_| terms.layout_chosen).map(|layout| format!("layout `{layout}`"));
    let always = [if terms.rated { "rated" } else { "unrated" }.to_owned(), clock];
    let extras =
        [terms.touch.then(|| "touch-move".to_owned()), layout, game.tournament.map(|_| "tournament".to_owned())];
    always.into_iter().chain(extras.into_iter().flatten()).collect::<Vec<_>>().join(" · ")
}

/// `White: **Alice** · Black: **Bob**`.
pub fn seats(game: &Game) -> String {
    let seat = |seat| format!("{}: {}", game.variant().seat_title(seat), text::sitter(game.chair(seat)));
    game.variant().seats().map(seat).collect::<Vec<_>>().join(" · ")
}

/// Drawn seats stay secret until the start, or people would decline the worse one.
fn seating(game: &Game) -> String {
    if game.terms.seats_shown {
        return seats(game);
    }
    let mut present: Vec<String> = game.chairs.iter().filter(|chair| chair.accepted).map(text::sitter).collect();
    present.sort();
    format!("In so far: {}. Sides will be drawn.", english::list(present))
}

/// `**Alice** 1½ · **Bob** ½`.
pub fn score(game: &Game, half_points: &[u32]) -> String {
    let scores = game
        .chairs
        .iter()
        .zip(half_points)
        .map(|(chair, &score)| format!("{} {}", text::sitter(chair), text::halves(score)));
    scores.collect::<Vec<_>>().join(" · ")
}

pub fn closed(game: &Game, why: Closing) -> Letter {
    let reason = match why {
        Closing::Declined { seat } => format!("{} declined the challenge", text::sitter_at(game, seat)),
        Closing::Cancelled => "The game was called off".to_owned(),
        Closing::Expired => "The invitation expired".to_owned(),
        Closing::Unbegun { seat } => {
            format!("The game was called off before {} had moved", text::sitter_at(game, seat))
        }
        Closing::Moderated => "A moderator ended the game".to_owned(),
    };
    Letter::new(format!("{}\n{reason}. Nothing is rated, and `/play` starts another.", heading(game)))
}
