//! Invitations, and games that came to nothing.

use super::news;
use super::parts::heading;
use crate::discord::message::{Button, Message};
use crate::discord::{ButtonId, markdown};
use crate::game::variant_key;
use crate::game::{Event, HostedGame, Occupant, RoleId, UserId};
use crate::text::{self, english};

pub fn invitation(game: &HostedGame, call: Option<RoleId>) -> Message {
    let creator = game.origin().creator.and_then(|creator| game.seat_of_player(creator));
    let creator = creator.map(|seat| markdown::occupant(game.occupant(seat))).unwrap_or_default();
    let invited: Vec<UserId> =
        game.occupants().filter(|occupant| !occupant.is_seated()).filter_map(Occupant::user).collect();
    let open = game.occupants().filter(|occupant| occupant.is_nobody()).count();
    let (title, what) =
        (markdown::title(game.variant()), if game.origin().follows.is_some() { "a rematch" } else { "a game" });

    let mut lines = vec![match &invited[..] {
        [] => format!(
            "{}{creator} is looking for a game of **{title}**.",
            call.map(|role| format!("<@&{role}> ")).unwrap_or_default()
        ),
        invited => format!(
            "{}, {creator} challenges you to {what} of **{title}**.",
            english::list(invited.iter().copied().map(markdown::mention))
        ),
    }];
    lines.push(format!(
        "-# Game {} · {} · {}",
        game.id(),
        markdown::about(game.variant(), game.variant().summary()),
        terms(game)
    ));
    lines.push(seating(game));
    let carried: Vec<u32> = game.progress().seats.iter().map(|seat| seat.carried).collect();
    if carried.iter().any(|&half_points| half_points > 0) {
        lines.push(format!("So far: {}", score(game, &carried)));
    }
    let seats = if open > 0 { format!("{} open. ", english::count(open as i64, "seat")) } else { String::new() };
    lines.extend(game.deadline().map(|deadline| format!("{seats}This expires {}.", markdown::relative(deadline))));

    let mut buttons = Vec::new();
    buttons.extend((!invited.is_empty()).then(|| Button::new("Accept", ButtonId::Accept(game.id())).agreeing()));
    buttons.extend((open > 0).then(|| Button::new("Join", ButtonId::Join(game.id())).agreeing()));
    buttons.extend((!invited.is_empty()).then(|| Button::new("Decline", ButtonId::Decline(game.id()))));
    buttons.push(Button::new("Cancel", ButtonId::Cancel(game.id())));
    buttons.push(Button::new("Rules", ButtonId::Rules(variant_key(game.variant()), 0)));
    Message::lines(lines).calling(call).pinging(invited).with_buttons(buttons)
}

/// `rated · 3 days a move`.
pub fn terms(game: &HostedGame) -> String {
    let terms = game.terms();
    let clock = text::time_control(terms.time_control);
    let layout =
        game.session().setup().layout().filter(|_| terms.layout_chosen).map(|layout| format!("layout `{layout}`"));
    let always = [if terms.rated { "rated" } else { "unrated" }.to_owned(), clock];
    let extras = [
        terms.touch.then(|| "touch-move".to_owned()),
        layout,
        game.origin().tournament.map(|_| "tournament".to_owned()),
    ];
    always.into_iter().chain(extras.into_iter().flatten()).collect::<Vec<_>>().join(" · ")
}

/// `White: **Alice** · Black: **Bob**`.
pub fn seats(game: &HostedGame) -> String {
    let seat = |seat| format!("{}: {}", game.variant().seat_title(seat), markdown::occupant(game.occupant(seat)));
    game.seats().map(seat).collect::<Vec<_>>().join(" · ")
}

/// Drawn seats stay secret until the start, or people would decline the worse one.
fn seating(game: &HostedGame) -> String {
    if game.terms().seats_shown {
        return seats(game);
    }
    let mut present: Vec<String> =
        game.occupants().filter(|occupant| occupant.is_seated()).map(markdown::occupant).collect();
    present.sort();
    format!("In so far: {}. Sides will be drawn.", english::list(present))
}

/// `**Alice** 1½ · **Bob** ½`.
pub fn score(game: &HostedGame, half_points: &[u32]) -> String {
    let scores = game
        .occupants()
        .zip(half_points)
        .map(|(occupant, &score)| format!("{} {}", markdown::occupant(occupant), markdown::halves(score)));
    scores.collect::<Vec<_>>().join(" · ")
}

pub fn called_off(game: &HostedGame, events: &[Event]) -> Message {
    Message::lines([heading(game)].into_iter().chain(news::lines(game, events)))
}
