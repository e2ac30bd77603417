//! What several messages have in common.

use crate::discord::message::Button;
use crate::discord::{ButtonId, markdown};
use crate::game::{HostedGame, Occupant, Settings};
use crate::picture::{self, View};
use crate::rules::Seat;
use crate::text::occupant_name;

/// `**Chess** · game 12`.
pub fn heading(game: &HostedGame) -> String {
    format!("**{}** · game {}", markdown::title(game.variant()), game.id())
}

/// A game as the person in `seat` has chosen to see it.
pub fn view(game: &HostedGame, seat: Option<Seat>, settings: Settings) -> View {
    let facing = if settings.faces_own_side { seat } else { Some(Seat::First) };
    View { facing, theme: settings.theme, names: game.occupants().map(name_to_draw).collect(), ..View::default() }
}

fn name_to_draw(occupant: &Occupant) -> String {
    let (name, username) = (occupant_name(occupant), occupant.player().and_then(|player| player.username.clone()));
    username.filter(|_| !picture::can_draw_name(&name)).unwrap_or(name)
}

/// The way to the pages before and after this one, where there are any.
pub fn paging(page: usize, pages: usize, id: impl Fn(usize) -> ButtonId) -> impl Iterator<Item = Button> {
    let back = page.checked_sub(1).map(|page| Button::new("Previous", id(page)));
    back.into_iter().chain((page + 1 < pages).then(|| Button::new("Next", id(page + 1)).main()))
}

/// Nothing, if there is only one page.
pub fn page_number(page: usize, pages: usize) -> String {
    if pages > 1 { format!(" · page {} of {pages}", page + 1) } else { String::new() }
}
