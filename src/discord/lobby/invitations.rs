//! Invitations.

use crate::discord::ButtonId;
use crate::discord::common::parts::{self, rules_button};
use crate::discord::transport::markdown;
use crate::discord::transport::message::{Button, Message};
use crate::engine::{Seat, Setup};
use crate::game::{HostedGame, Occupant, RoleId, UserId, variant_key};
use crate::language::Language;
use crate::picture::{self, View};
use crate::text::{self, list, say};

pub fn invitation(language: Language, game: &HostedGame, call: Option<RoleId>, alerted: &[UserId]) -> Message {
    let creator = game.origin().creator.and_then(|creator| game.seat_of_player(creator));
    let creator = creator.map(|seat| markdown::occupant(language, game.occupant(seat))).unwrap_or_default();
    let invited: Vec<UserId> =
        game.occupants().filter(|occupant| !occupant.is_seated()).filter_map(Occupant::user).collect();
    let open = game.occupants().filter(|occupant| occupant.is_nobody()).count();
    let (title, rivals) =
        (markdown::title(language, game.variant()), list(language, invited.iter().copied().map(markdown::mention)));
    let call_to = call.map(|role| format!("<@&{role}> ")).unwrap_or_default();
    let mut lines = vec![match game.origin().follows {
        _ if invited.is_empty() => call_to + &say!(language, "lobby-seeking", creator, title),
        Some(_) => say!(language, "lobby-rematch", count = invited.len(), rivals, creator, title),
        None => say!(language, "lobby-challenge", count = invited.len(), rivals, creator, title),
    }];
    let summary = text::about(game.variant(), &text::translated(language, game.variant().summary()));
    lines.push(format!(
        "-# {} · {summary} · {}",
        say!(language, "numbered-game", id = game.id().0),
        parts::terms(language, game)
    ));
    lines.push(seating(language, game));
    let carried: Vec<u32> = game.progress().seats.iter().map(|seat| seat.carried).collect();
    if carried.iter().any(|&half_points| half_points > 0) {
        lines.push(say!(language, "lobby-score", score = parts::score(language, game, &carried)));
    }
    let seats = if open > 0 { say!(language, "lobby-open-seats", count = open) + " " } else { String::new() };
    lines.extend(
        game.deadline().map(|deadline| seats + &say!(language, "lobby-expires", when = markdown::relative(deadline))),
    );

    let mentions: Vec<String> = alerted.iter().copied().map(markdown::mention).collect();
    lines.extend((!alerted.is_empty()).then(|| say!(language, "lobby-alerted", people = mentions.join(" "))));

    let mut buttons = Vec::new();
    buttons.extend(
        (!invited.is_empty())
            .then(|| Button::new(say!(language, "button-accept"), ButtonId::Accept(game.id())).agreeing()),
    );
    buttons
        .extend((open > 0).then(|| Button::new(say!(language, "button-join"), ButtonId::Join(game.id())).agreeing()));
    buttons.extend(
        (!invited.is_empty()).then(|| Button::new(say!(language, "button-decline"), ButtonId::Decline(game.id()))),
    );
    buttons.push(Button::new(say!(language, "button-cancel"), ButtonId::Cancel(game.id())));
    buttons.push(rules_button(language, game.variant()));
    let alert =
        || Button::new(say!(language, "button-alert-next-time"), ButtonId::Alert(variant_key(game.variant()), true));
    buttons.extend(invited.is_empty().then(alert));
    let message = Message::lines(lines).calling(call).pinging([&invited, alerted].concat()).with_buttons(buttons);
    match game.session().setup() {
        Setup::Fen(_) if game.terms().layout_chosen => message.with_picture(
            "board",
            picture::board(game.session(), &View { facing: Some(Seat::First), language, ..View::default() }),
        ),
        _ => message,
    }
}

/// Drawn seats stay secret until the start, or people would decline the worse one.
fn seating(language: Language, game: &HostedGame) -> String {
    if game.terms().seats_shown {
        return parts::seats(language, game);
    }
    let mut present: Vec<String> =
        game.occupants().filter(|occupant| occupant.is_seated()).map(|it| markdown::occupant(language, it)).collect();
    present.sort();
    say!(language, "lobby-present", people = list(language, present))
}

/// It shows that direct messages arrive, before a game depends on them.
pub fn greeting(language: Language) -> Message {
    Message::new(say!(language, "direct-greeting"))
}
