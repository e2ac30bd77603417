use super::{Exercise, Marking, Page, pages, writing};
use crate::engine::Variant;
use crate::engine::notation::Case;
use crate::language::Language::{self, English, French, German, Spanish};
use crate::picture::Theme;
use crate::text::read_move;

fn alt(game: &str, title: &str) -> String {
    let page = pages(English, Variant::by_id(game).unwrap()).into_iter().find(|page| page.title == title);
    page.unwrap().picture(Theme::Classic).unwrap().alt
}

fn every_game_in_every_language() -> impl Iterator<Item = (Language, &'static Variant)> {
    Variant::all().iter().flat_map(|variant| Language::ALL.map(|language| (language, variant)))
}

#[test]
fn every_page_fits_discord() {
    for (language, variant) in every_game_in_every_language() {
        let pages = pages(language, variant);
        assert!((1..=25).contains(&pages.len()), "{}", variant.id());
        for Page { title, text, .. } in pages {
            assert!(title.chars().count() <= 100 && text.chars().count() <= 1700, "{}: {title}", variant.id());
        }
    }
}

#[test]
fn a_page_its_picture_and_its_exercise_are_in_the_readers_language() {
    let chess = Variant::by_id("chess").unwrap();
    let page = |language, title| pages(language, chess).into_iter().find(|page| page.title == title).unwrap();
    let pawn = page(German, "Der Bauer");
    assert!(pawn.text.starts_with("Zieht ein Feld vorwärts"), "{}", pawn.text);
    let alt = "Schach. Weiß: Bauer e2. Zieht nach e3, e4. Schlägt auf d3, f3.";
    assert_eq!(pawn.picture(Theme::Classic).unwrap().alt, alt);
    let task = |language, title| page(language, title).exercise(chess).unwrap().task(language);
    assert_eq!(task(German, "Umwandlung"), "Mache den Bauern zum Springer.");
    assert_eq!(task(French, "La promotion"), "Fais du pion un cavalier.");
    let typing = page(Spanish, "Hacer una jugada").text;
    assert!(typing.contains("`=C`") && typing.contains("- `caballo "), "{typing}");
}

#[test]
fn only_pages_of_prose_lack_a_diagram() {
    let prose = ["How the game ends", "Rulings", "Drops", "How a move is recorded"];
    for variant in Variant::all() {
        for page in pages(English, variant) {
            assert!(page.diagram.is_some() || prose.contains(&&*page.title), "{}: {}", variant.id(), page.title);
        }
    }
}

#[test]
fn every_piece_has_a_page() {
    for variant in Variant::all().iter().filter(|variant| variant.tables().is_some()) {
        let pages = pages(English, variant);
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
    for (language, variant) in every_game_in_every_language() {
        let (session, mv) = writing::example(variant).unwrap();
        for spelling in writing::spellings(language, &session, mv) {
            let read = read_move(language, &session, &spelling, Case::Unreliable);
            assert_eq!(read.ok(), Some(mv), "{}: {spelling}", variant.id());
        }
    }
}

/// Plays an exercise to its end, checks that each wrong move is explained, and gives how many moves it took.
fn solve(exercise: &Exercise) -> Option<usize> {
    for mv in exercise.moves() {
        if let Marking::Wrong(why) = exercise.answer(English, mv) {
            assert!(why.ends_with('.') && !why.contains(" ."), "{why}");
        }
    }
    match exercise.answer(English, exercise.solution()?) {
        Marking::Right(_) => Some(1),
        Marking::Halfway(rest) => Some(1 + solve(&rest)?),
        Marking::Wrong(_) => None,
    }
}

#[test]
fn every_piece_and_every_hard_rule_has_an_exercise_that_can_be_solved() {
    let without = ["The goal", "Naming", "Altitudes", "Lanes", "Choosing", "How a move", "Rulings", "Making"];
    let mut lacking = Vec::new();
    for variant in Variant::shipped() {
        for page in
            pages(English, variant).iter().filter(|page| !without.iter().any(|start| page.title.starts_with(start)))
        {
            if page.exercise(variant).as_ref().and_then(solve).is_none() {
                lacking.push(format!("{}: {}", variant.id(), page.title));
            }
        }
    }
    assert_eq!(lacking, [""; 0]);
}

#[test]
fn exercises_say_what_to_do() {
    let task = |game, title| {
        let variant = Variant::by_id(game).unwrap();
        pages(English, variant)
            .into_iter()
            .find(|page| page.title == title)
            .unwrap()
            .exercise(variant)
            .unwrap()
            .task(English)
    };
    assert_eq!(task("jester", "Taking a jester"), "Take the jester.");
    assert_eq!(task("khatt", "How the game ends"), "You are White. Mate in one.");
    assert_eq!(task("chess", "Promotion"), "Make the pawn a knight.");
    assert!(task("triangular", "The unicorn").starts_with("Bring the unicorn to the star"));
}

#[test]
fn zones_and_extra_moves_are_named() {
    let file = "title = 'Mine'\ninherits = 'chess'\npieces.N.extra = { moves = 'W', from = 'rows 5-6', to = 'd7 e7' }";
    let pages = pages(English, &Variant::read(file).unwrap());
    let text = &pages.iter().find(|page| page.title == "The knight").unwrap().text;
    assert!(["also has `W`", "from a5–h5 or a6–h6.", "to d7 or e7."].iter().all(|part| text.contains(part)), "{text}");
}

#[test]
fn a_file_inherits_emphasis_but_adds_none() {
    let file = "id = 'mine'\ntitle = 'Mine'\ninherits = 'triangular'\n[pieces.U]\ntext = '**bold**'";
    let pages = pages(English, &Variant::read(file).unwrap());
    let text = |title| &pages.iter().find(|page| page.title == title).unwrap().text;
    assert_eq!(text("The unicorn"), r"\*\*bold\*\*");
    assert!(text("The rook").contains("**edge**"));
}
