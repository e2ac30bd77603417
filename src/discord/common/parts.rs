//! What several messages have in common.

use crate::discord::ButtonId;
use crate::discord::transport::button::Turn;
use crate::discord::transport::markdown;
use crate::discord::transport::message::{Button, Message};
use crate::engine::{Seat, Setup, Variant};
use crate::game::{Action, HostedGame, Occupant, OfferKind, Settings, variant_key};
use crate::language::Language;
use crate::league::rating::Rating;
use crate::picture::{self, View};
use crate::store::Tally;
use crate::text::{self, occupant_name, say, span};

pub fn tally(language: Language, Tally { wins, draws, losses }: Tally) -> String {
    say!(language, "ranking-tally", wins, draws, losses)
}

/// What ends a list of names from which so many are left out.
pub fn others(language: Language, count: usize) -> Option<String> {
    (count > 0).then(|| say!(language, "tournament-others", count))
}

/// `**Chess** · game 12`.
pub fn heading(language: Language, game: &HostedGame) -> String {
    say!(language, "heading-of-game", title = markdown::title(language, game.variant()), id = game.id().0)
}

/// A game as the person in `seat` has chosen to see it.
pub fn view(language: Language, game: &HostedGame, seat: Option<Seat>, settings: Settings) -> View {
    let facing = if settings.faces_own_side { seat } else { Some(Seat::First) };
    View {
        facing,
        theme: settings.theme,
        language,
        names: game.occupants().map(|it| name_to_draw(language, it)).collect(),
        ..View::default()
    }
}

pub fn name_to_draw(language: Language, occupant: &Occupant) -> String {
    let (name, username) =
        (occupant_name(language, occupant), occupant.player().and_then(|player| player.username.clone()));
    username.filter(|_| !picture::can_draw_name(&name)).unwrap_or(name)
}

/// Opens the picker for the turn that the game is at.
pub fn move_button(language: Language, game: &HostedGame) -> Button {
    Button::new(say!(language, "button-move"), ButtonId::Pick(Turn::Game(game.id(), game.serial()))).main()
}

pub fn action_button(language: Language, game: &HostedGame, action: Action) -> Button {
    let id = game.id();
    match action {
        Action::Hint => Button::new(say!(language, "button-hint"), ButtonId::Hint(id)),
        Action::Offer(kind @ OfferKind::Draw) => {
            Button::new(say!(language, "button-offer-draw"), ButtonId::Offer(id, kind))
        }
        Action::Offer(kind) => Button::new(say!(language, "button-undo"), ButtonId::Offer(id, kind)),
        Action::GiveTime(gift) => {
            Button::new(say!(language, "button-give-time", time = span(language, gift)), ButtonId::GiveTime(id))
        }
        Action::Claim => Button::new(say!(language, "button-claim"), ButtonId::Claim(id, game.serial())).grave(),
        Action::Resign(_) => Button::new(say!(language, "button-resign"), ButtonId::AskResign(id)).grave(),
        Action::Plan => Button::new(say!(language, "button-plans"), ButtonId::Plans(id, 0)),
        Action::Rematch => Button::new(say!(language, "button-rematch"), ButtonId::Rematch(id)).main(),
    }
}

pub fn rules_button(language: Language, game: &Variant) -> Button {
    Button::new(say!(language, "button-rules"), ButtonId::Rules(variant_key(game), 0))
}

/// The way to the pages before and after this one, where there are any.
pub fn paging(
    language: Language,
    page: usize,
    pages: usize,
    id: impl Fn(usize) -> ButtonId,
) -> impl Iterator<Item = Button> {
    let back = page.checked_sub(1).map(|page| Button::new(say!(language, "button-previous"), id(page)));
    back.into_iter().chain((page + 1 < pages).then(|| Button::new(say!(language, "button-next"), id(page + 1)).main()))
}

/// Nothing, if there is only one page.
pub fn page_number(language: Language, page: usize, pages: usize) -> String {
    if pages > 1 { format!(" · {}", say!(language, "numbered-page", page = page + 1, pages)) } else { String::new() }
}

pub fn will_follow(language: Language) -> Message {
    Message::new(say!(language, "will-follow"))
}

/// `rated · 3 days a move`.
pub fn terms(language: Language, game: &HostedGame) -> String {
    let terms = game.terms();
    let clock = text::time_control(language, terms.time_control);
    let start = match game.session().setup() {
        Setup::Fen(_) if terms.layout_chosen => Some(say!(language, "terms-set-position")),
        Setup::Layout(layout) if terms.layout_chosen => {
            Some(say!(language, "terms-layout", layout = layout.to_string()))
        }
        _ => None,
    };
    let always = [if terms.rated { say!(language, "terms-rated") } else { say!(language, "terms-unrated") }, clock];
    let extras = [
        terms.touch.then(|| say!(language, "terms-touch-move")),
        start,
        game.origin().tournament.map(|_| say!(language, "terms-tournament")),
    ];
    always.into_iter().chain(extras.into_iter().flatten()).collect::<Vec<_>>().join(" · ")
}

/// `White: **Alice** · Black: **Bob**`.
pub fn seats(language: Language, game: &HostedGame) -> String {
    let seat = |seat| {
        say!(
            language,
            "labelled",
            label = text::side(language, game.variant(), seat),
            value = markdown::occupant(language, game.occupant(seat))
        )
    };
    game.seats().map(seat).collect::<Vec<_>>().join(" · ")
}

/// `**Alice** 1½ · **Bob** ½`.
pub fn score(language: Language, game: &HostedGame, half_points: &[u32]) -> String {
    let scores = game.occupants().zip(half_points).map(|(occupant, &score)| {
        format!("{} {}", markdown::occupant(language, occupant), text::halves(score.cast_signed()))
    });
    scores.collect::<Vec<_>>().join(" · ")
}

/// `Chess 12`, for a button.
pub fn label(language: Language, game: &HostedGame) -> String {
    format!("{} {}", text::title(language, game.variant()), game.id())
}

/// `1598?`: the mark says that it is provisional.
pub fn rating(rating: Rating) -> String {
    format!("{:.0}{}", rating.value, if rating.is_provisional() { "?" } else { "" })
}

/// What a message's `$reach` chooses by.
pub fn reach(is_in_server: bool) -> &'static str {
    if is_in_server { "server" } else { "anywhere" }
}

pub fn confirm(language: Language, question: String, id: ButtonId) -> Message {
    Message::new(question).with_buttons([
        Button::new(say!(language, "button-confirm"), id).grave(),
        Button::new(say!(language, "button-cancel"), ButtonId::Dismiss),
    ])
}
