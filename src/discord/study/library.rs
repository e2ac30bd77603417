//! The server's finished games: by position, and by player.

use super::parts::{button, heading};
use crate::discord::common::parts::{self, page_number, paging};
use crate::discord::transport::button::{ButtonId, StudyAct, Turn};
use crate::discord::transport::interaction::Interaction;
use crate::discord::transport::markdown;
use crate::discord::transport::message::{Button, Message};
use crate::game::{GameId, HostedGame, PlayerId};
use crate::host::{LibraryMove, Limit, MAX_SHELF, Result, Study};
use crate::language::Language;
use crate::store::Shelf;
use crate::text::{self, say};

const MOVES_SHOWN: usize = 12;
const PAGE_GAMES: usize = 6;
/// Games that are loaded in one transaction.
const BATCH: usize = 25;

pub fn moves(language: Language, study: &Study, played: &[LibraryMove]) -> Message {
    let (session, played) = (&study.session, &played[..played.len().min(MOVES_SHOWN)]);
    let styled = |it: &LibraryMove| text::styled(language, session, it.mv);
    let line = |it| format!("- `{}` · {}", styled(it), text::library_results(language, session.variant(), it));
    let play = |it| {
        Button::new(styled(it), ButtonId::Play(Turn::Study(study.id, study.node), it.mv.canonical(session.board())))
    };
    let open = |it: &LibraryMove| {
        let id = it.latest?;
        Some(Button::new(
            format!("{} · {}", styled(it), say!(language, "numbered-game", id = id.0)),
            ButtonId::StudyGame(id),
        ))
    };
    let lines = played.iter().map(line).chain(played.is_empty().then(|| say!(language, "library-none")));
    Message::lines([heading(language, study, say!(language, "library"))].into_iter().chain(lines))
        .with_menu(&say!(language, "button-try-a-move"), &played.iter().map(play).collect::<Vec<_>>())
        .with_menu(&say!(language, "menu-open-game"), &played.iter().filter_map(open).collect::<Vec<_>>())
        .with_buttons([button(study, say!(language, "button-back"), StudyAct::Show)])
}

pub async fn show_shelf(x: &Interaction, player: PlayerId, page: usize) -> Result<()> {
    let ids = x.bot.host.shelf(x, Shelf::Player(player)).await?;
    let pages = ids.len().div_ceil(PAGE_GAMES).max(1);
    let page = page.min(pages - 1);
    let games = x.bot.host.listed_games(ids.into_iter().skip(page * PAGE_GAMES).take(PAGE_GAMES).collect()).await?;
    x.show_composed(move |language| shelf(language, player, &games, (page, pages))).await
}

fn shelf(language: Language, player: PlayerId, games: &[HostedGame], (page, pages): (usize, usize)) -> Message {
    let line = |game: &HostedGame| {
        let verdict = game.session().outcome().map(|outcome| text::verdict(language, game.variant(), outcome));
        let when = game.progress().ended_at.map(markdown::relative).unwrap_or_default();
        format!(
            "{} · {} · {when}\n-# {}",
            parts::heading(language, game),
            verdict.unwrap_or_default(),
            parts::seats(language, game)
        )
    };
    let open: Vec<Button> =
        games.iter().map(|game| Button::new(parts::label(language, game), ButtonId::StudyGame(game.id()))).collect();
    let export = Button::new(say!(language, "button-games-as-pgn"), ButtonId::ExportShelf(player));
    let top = format!("### {}{}", say!(language, "library-finished"), page_number(language, page, pages));
    Message::lines([top].into_iter().chain(games.iter().map(line)))
        .with_menu(&say!(language, "menu-open-game"), &open)
        .with_buttons(paging(language, page, pages, |page| ButtonId::Shelf(player, page)).chain([export]))
}

pub async fn export_shelf(x: &Interaction, shelf: Shelf) -> Result<()> {
    x.charge(Limit::Replays)?;
    x.begin_private_answer().await;
    let ids: Vec<GameId> = x.bot.host.shelf(x, shelf).await?.into_iter().rev().collect();
    let mut file = String::new();
    for batch in ids.chunks(BATCH) {
        let games = x.bot.host.listed_games(batch.to_vec()).await?;
        file += &x.compose(move |_| text::pgn_of_games(&games)).await?;
    }
    let words = say!(x.language(), "library-export", count = ids.len(), most = MAX_SHELF);
    let message = Message::new(&words);
    x.defer(true).await;
    x.tell(if ids.is_empty() { message } else { message.with_file("games.pgn", file.into_bytes(), &words) }).await;
    Ok(())
}
