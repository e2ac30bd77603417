//! Games played in a real browser.

use fantoccini::key::Key;
use oddboard::harness::computer::{self, Effort, Level};
use oddboard::harness::language::Language;
use oddboard::harness::rules::{Act, Game as _, Move, Seat};
use oddboard::harness::session::Session;
use oddboard::harness::text;
use serde_json::json;

use super::browser::{Browser, Screen, cell};
use super::client::{denied, free_port};
use super::{BACK_RANK, all_told, link, serve_locally, world_with_board};
use crate::stand_in::World;
use crate::table::*;

/// A rival's name that would be markup, if it were not kept as text.
const MARKUP: &str = "<img src=x><b>Bob";

async fn tap_move(browser: &Browser, session: &Session, mv: Move) {
    if let Some(kind) = mv.dropped() {
        browser.tap(&format!("[data-pile='{}@']", kind.letter())).await;
    }
    for spot in mv.origin().into_iter().chain(mv.destination()) {
        browser.tap(&cell(session.board().name(spot))).await;
    }
    if mv.act == Act::Camp {
        browser.tap(&format!("[data-camp='{}']", session.position().turn().index())).await;
    }
    let plain = |mv: Move| (mv.origin(), mv.destination(), mv.dropped());
    if session.legal().iter().any(|&other| other != mv && plain(other) == plain(mv)) {
        browser.press(&text::describe(Language::English, session, mv)).await;
    }
}

/// The second seat taps the computer's moves, and the others type the first that is legal. After the second move the
/// bot is killed and started again. If the game lasts for `most` moves, the browser resigns it.
async fn play_through(browser: &Browser, world: &World, game: &str, most: usize) {
    let variant = oddboard::harness::rules::Variant::by_id(game).unwrap();
    let people = [world.person("Alice"), world.person(MARKUP), world.person("Carol")];
    let mut options = options![side = variant.seat_name(Seat::Second), rated = false];
    options.extend(variant.has_layout().then(|| ("layout", variant.deal(1).layout().unwrap().to_string().into())));
    let seated: Vec<_> = people.iter().take(variant.seats().len()).collect();
    let mut table = Table::among(&world.channel(), &seated, game, options).await;
    browser.go(&link(&people[0], &table.board).await).await;
    browser.until_shown(MARKUP).await;
    let page = "[document.images.length, document.documentElement.scrollWidth <= innerWidth]";
    assert_eq!(browser.evaluate(page).await, json!([0, true]));

    while let Some(seat) = table.session.to_move().filter(|_| table.session.plies().len() < most) {
        if seat == Seat::Second {
            let mv = computer::choose(&table.session, Effort::Level(Level::MODEST), 1).unwrap();
            tap_move(browser, &table.session, mv).await;
            table.session.play(mv).unwrap();
        } else {
            all_told(world).await;
            table.play_any(1).await;
        }
        browser.until_moves(&table.session.record()).await;
        if table.session.plies().len() == 2 {
            world.kill();
            browser.until_shown("Offline").await;
            world.start_bot().await;
            browser.until("document.querySelector('.banner').textContent", json!("")).await;
        }
    }
    if table.session.outcome().is_none() {
        browser.press("Resign").await;
        browser.press("Resign").await;
        table.channel.wait_for(saying("resigned")).await;
    } else {
        browser.until_shown("Review").await;
    }
    assert_eq!(table.record().await, table.session.record());
}

#[tokio::test]
async fn a_game_of_each_family_is_played_by_taps_on_a_phone_against_discord() {
    let Some(browser) = Browser::start(Screen::Phone).await else { return };
    let (world, _) = world_with_board().await;
    for (game, most) in [("triangular", 6), ("katarenga", 40), ("cornered", 16)] {
        play_through(&browser, &world, game, most).await;
    }

    let table = Table::start(&world, "chess", options![fen = "4k3/8/3P4/P7/8/8/p7/4K3 b - - 0 1"]).await;
    browser.go(&link(&table.seats[1], &table.board).await).await;
    browser.tap_cells("a2 a1").await;
    browser.tap(".chooser [aria-label*='becoming a knight']").await;
    table.channel.wait_for(saying("played `a1=N`")).await;
    browser.close().await;
}

#[tokio::test]
async fn and_by_clicks_on_a_desktop() {
    let Some(browser) = Browser::start(Screen::Desktop).await else { return };
    let (world, _) = world_with_board().await;
    for (game, most) in [("jester", 6), ("katarenga-strict", 4), ("troika", 16)] {
        play_through(&browser, &world, game, most).await;
    }

    let mut table = Table::start(&world, "chess", options![clock = "30+0"]).await;
    browser.go(&link(&table.seats[1], &table.board).await).await;
    browser.tap_cells("e7 e5").await;
    browser.find(".planned").await;
    table.play("e4").await;
    browser.until_moves(&["e2-e4", "e7-e5"]).await;

    let table = Table::start(&world, "chess", options![clock = "3d"]).await;
    browser.go(&link(&table.seats[0], &table.board).await).await;
    for (cells, answer) in [("d2 d4", "Cancel"), ("c2 c4", "Confirm")] {
        browser.tap_cells(cells).await;
        browser.press(answer).await;
    }
    browser.until_moves(&["c2-c4"]).await;
    browser.close().await;
}

#[tokio::test]
async fn a_game_is_played_in_firefox() {
    let Some(browser) = Browser::firefox().await else { return };
    play_through(&browser, &world_with_board().await.0, "trishogi", 6).await;
    browser.until_in_view().await;
}

#[tokio::test]
async fn and_in_webkit() {
    let Some(browser) = Browser::webkit().await else { return };
    play_through(&browser, &world_with_board().await.0, "jester", 6).await;
    browser.until_in_view().await;
}

#[tokio::test]
async fn a_typed_move_is_confirmed_and_a_double_tap_presses_one_button() {
    let Some(browser) = Browser::start(Screen::Phone).await else { return };
    let (world, _) = world_with_board().await;
    let table = Table::start(&world, "chess", options![clock = "3d"]).await;
    browser.go(&link(&table.seats[0], &table.board).await).await;
    browser.type_move("d4").await;
    browser.press_twice("Cancel").await;
    table.seats[1].command(&table.channel, "/draw", []).await;
    browser.press_twice("Decline").await;
    browser.type_move("c4").await;
    browser.press("Confirm").await;
    table.channel.wait_for(saying("played `c4`")).await;
    assert!(!table.channel.messages().iter().any(saying(" gave ")), "{}", world.transcript());
    browser.close().await;
}

#[tokio::test]
async fn the_local_board_takes_drags_keys_promotions_and_drops() {
    let Some(browser) = Browser::start(Screen::Desktop).await else { return };
    let world = World::setup().build();
    let (_server, site) = serve_locally(&world, free_port()).await;
    browser.go(&site.url).await;
    browser.press("Play Chess").await;
    browser.tap("[value=friends]").await;
    browser.press("Start").await;
    browser.drag(&cell("e2"), &cell("e4")).await;
    browser.until_moves(&["e2-e4"]).await;
    browser.find(&cell("d7")).await.send_keys(&Key::Enter).await.unwrap();
    browser.keys(&[Key::Down, Key::Down, Key::Enter]).await;
    browser.until_moves(&["e2-e4", "d7-d5"]).await;
    assert_eq!(browser.evaluate("document.activeElement.ariaLabel").await, "d5, Black pawn");
    browser.press("Undo").await;
    browser.until_moves(&["e2-e4"]).await;

    browser.go(&format!("{}/study/crazyhouse?fen=4k3/P7/8/8/8/8/8/4K3[n] w - - 0 1", site.url)).await;
    browser.tap_cells("a7 a8").await;
    browser.tap(".chooser [aria-label*='becoming a bishop']").await;
    browser.until_moves(&["a7-a8=B"]).await;
    browser.drag("[data-pile='N@']", &cell("f3")).await;
    browser.until_moves(&["a7-a8=B", "N@f3"]).await;
    browser.press("Previous move").await;
    browser.until_shown("Black to move").await;
    browser.tap_cells("e8 e7").await;
    browser.until_moves(&["a7-a8=B", "N@f3", "e8-e7"]).await;
    browser.reload().await;
    browser.until_moves(&["a7-a8=B", "N@f3", "e8-e7"]).await;

    browser.go(&format!("{}/study/chess?fen={BACK_RANK}#b1-b7", site.url)).await;
    browser.press("Review").await;
    browser.find(".graph").await;
    browser.until_shown("1. Rb7 is a blunder: White's chances fall from 100% to 0%.").await;

    let pages = [("rules/katarenga", "Rulings"), ("puzzle/chess", "to move and win"), ("study/nothing", "no game")];
    for (page, words) in pages {
        browser.go(&format!("{}/{page}", site.url)).await;
        browser.until_shown(words).await;
    }
    browser.close().await;
}

#[tokio::test]
async fn the_page_and_the_servers_words_are_in_the_language_of_the_links_holder() {
    let Some(browser) = Browser::start(Screen::Phone).await else { return };
    let (world, site) = world_with_board().await;
    let table = Table::start(&world, "chess", options![clock = "30+0"]).await;
    table.seats[0].command(&table.channel, "/settings", options![language = "de"]).await;
    browser.go(&link(&table.seats[0], &table.board).await).await;
    browser.until_shown("Du bist am Zug").await;
    browser.type_move("Sf3").await;
    browser.until_moves(&["g1-f3"]).await;
    let page = "[document.documentElement.lang, document.documentElement.scrollWidth <= innerWidth, \
                document.querySelector('[data-move]').innerText, document.querySelector('[data-cell=f3]').ariaLabel]";
    assert_eq!(browser.evaluate(page).await, json!(["de", true, "Sf3", "f3, Springer, Weiß"]));
    browser.press("Einstellungen").await;
    browser.tap("[value=es]").await;
    browser.until_shown("Cf3").await;
    browser.close().await;

    let french = site.with_header("accept-language", "nl, fr-CH;q=0.8, en;q=0.5");
    denied(french.get("/nothing").await, 404, "Cette page n’existe pas.").await;
}
