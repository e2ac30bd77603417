//! Writing a game in the browser.

use serde_json::json;

use super::browser::{Browser, Screen};
use super::{free_port, serve_locally};
use crate::stand_in::World;

#[tokio::test]
async fn a_game_is_written_mended_tested_and_played() {
    let Some(browser) = Browser::start(Screen::Phone).await else { return };
    let (world, port) = (World::setup().build(), free_port());
    let _server = serve_locally(&world, port).await;
    let write = async |text: &str| {
        let set = format!("(it => {{ it.value = {}; it.dispatchEvent(new Event('input')); }})", json!(text));
        browser.evaluate(&format!("{set}(document.querySelector('[name=source]'))")).await;
    };
    let picture = "document.querySelector('.draft > svg').ariaLabel";
    browser.go(&format!("http://127.0.0.1:{port}")).await;
    browser.press("Write your own").await;
    browser.until_shown("My game is sound").await;

    let file = "inherits = 'gardner'\ntitle = 'Hill ☂'\npieces.N.moves = 'W'\n\
                endings.top = { when = 'arrival', pieces = 'K', zone = 'c3' }";
    write(&file.replace("'W'", "'Y'")).await;
    browser.until_shown("No move on squares has this letter").await;
    browser.tap(".fault").await;
    let marked = "(it => it.value.slice(it.selectionStart, it.selectionEnd))(document.querySelector('[name=source]'))";
    browser.until(&format!("[document.querySelector('.faulty').textContent, {marked}]"), json!(["3", "Y"])).await;

    write(file).await;
    browser.reload().await;
    browser.until_shown("25 squares").await;
    browser.tap(".draft [data-cell=b1]").await;
    browser.until(&format!("{picture}.includes('knight b1')  && !{picture}.includes('rook')"), json!(true)).await;
    browser.tap(".draft [data-cell=c3]").await;
    browser.until(&format!("{picture}.endsWith('c2, b3, d3, c4.')"), json!(true)).await;

    browser.press("Test its balance").await;
    browser.until_shown("% ± ").await;
    browser.press("Play").await;
    browser.tap("dialog .main").await;
    browser.until_path("/game/1").await;
    browser.until_shown("Hill ☂").await;
    browser.close().await;
}

#[tokio::test]
async fn every_shipped_file_is_a_sound_start_and_replaces_no_game_unasked() {
    let world = World::setup().build();
    let (_server, site) = serve_locally(&world, free_port()).await;
    for id in ["glinski", "trefoil", "racingkings"] {
        let source = site.ask("/api/workshop/begin", json!(id)).await;
        let look = async |source: &str| site.ask("/api/workshop", json!({"source": source})).await["draft"].clone();
        let (source, draft) = (source.as_str().unwrap(), look(source.as_str().unwrap()).await);
        assert_eq!(
            (&draft["warnings"], &draft["replaces"], &draft["zones"][0].is_string()),
            (&json!([]), &json!(false), &true)
        );
        let saved = site.ask("/api/files", json!(source)).await;
        assert_eq!(site.ask("/api/workshop/begin", saved["id"].clone()).await, source);
        assert_eq!(look(&format!("{source}# changed")).await["replaces"], true);
    }
}
