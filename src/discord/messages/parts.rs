//! What several messages have in common.

use crate::discord::button::Turn;
use crate::discord::message::Button;
use crate::discord::{ButtonId, markdown};
use crate::engine::rules::{Seat, Variant};
use crate::game::{Action, HostedGame, Occupant, OfferKind, Settings, variant_key};
use crate::language::Language;
use crate::picture::{self, View};
use crate::text::{occupant_name, say, span};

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
