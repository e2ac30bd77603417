use super::{Page, pages, writing};
use crate::notation::{self, Case};
use crate::picture::Theme;
use crate::rules::Variant;

fn alt(game: &str, title: &str) -> String {
    let page = pages(Variant::by_id(game).unwrap()).into_iter().find(|page| page.title == title);
    page.unwrap().picture(Theme::Classic).unwrap().alt
}

#[test]
fn every_page_fits_discord() {
    for variant in Variant::all() {
        let pages = pages(variant);
        assert!((1..=25).contains(&pages.len()), "{}", variant.id());
        for Page { title, text, .. } in pages {
            assert!(title.chars().count() <= 100 && text.chars().count() <= 1700, "{}: {title}", variant.id());
        }
    }
}

#[test]
fn only_pages_of_prose_lack_a_diagram() {
    let prose = ["How the game ends", "Rulings", "Drops", "How a move is recorded", "Check among three"];
    for variant in Variant::all() {
        for page in pages(variant) {
            assert!(page.diagram.is_some() || prose.contains(&&*page.title), "{}: {}", variant.id(), page.title);
        }
    }
}

#[test]
fn every_piece_has_a_page() {
    for variant in Variant::all().iter().filter(|variant| variant.tables().is_some()) {
        let pages = pages(variant);
        for title in variant.kinds().map(|kind| format!("The {}", variant.piece_name(kind))) {
            assert!(pages.iter().any(|page| page.title == title), "{}: {title}", variant.id());
        }
    }
}

#[test]
fn diagrams_tell_moves_from_captures() {
    assert_eq!(alt("chess", "The pawn"), "Chess. White: pawn e2. Moves to e3, e4. Captures on d3, f3.");
    assert!(alt("triangular", "The pawn").ends_with("Moves to or captures on f-2-1."));
    let jester = alt("jester", "The jester");
    assert!(jester.contains("Moves to") && !jester.to_lowercase().contains("captures"), "{jester}");
}

#[test]
fn the_moves_that_are_given_as_examples_can_be_typed() {
    for variant in Variant::all() {
        let (session, mv) = writing::example(variant).unwrap();
        for spelling in writing::spellings(&session, mv) {
            assert_eq!(
                notation::read(&session, &spelling, Case::Unreliable).ok(),
                Some(mv),
                "{}: {spelling}",
                variant.id()
            );
        }
    }
}
