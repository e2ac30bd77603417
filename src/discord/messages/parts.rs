//! What several messages have in common.

use crate::discord::ButtonId;
use crate::discord::message::Button;
use crate::game::{HostedGame, Settings};
use crate::picture::View;
use crate::rules::Seat;
use crate::text::occupant_name;

/// `**Chess** · game 12`.
pub fn heading(game: &HostedGame) -> String {
    format!("**{}** · game {}", game.variant().title(), game.id())
}

/// A game as the person in `seat` has chosen to see it.
pub fn view(game: &HostedGame, seat: Option<Seat>, settings: Settings) -> View {
    let facing = if settings.faces_own_side { seat } else { Some(Seat::First) };
    View { facing, theme: settings.theme, names: game.occupants().map(occupant_name).collect(), ..View::default() }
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
