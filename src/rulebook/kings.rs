//! The pages of a game that is a file: its own prose where it has some, and else what follows from its rules.

use super::book::Book;
use super::{ExerciseSource, Page, diagram, ending, prose};
use crate::engine::rules::file;
use crate::engine::rules::kings::{Fate, Rules, Shuffle};
use crate::engine::{Kind, Seat, Session, Variant};
use crate::language::Language;
use crate::picture::Scene;
use crate::text::{as_markdown, either, list, say, side, translated};

pub fn pages(language: Language, variant: &Variant, rules: &Rules) -> Vec<Page> {
    let (book, about) = (Book { language, variant, rules, seat: Seat::First }, variant.about());
    let mut pages = vec![book.start()];
    pages.extend(about.pieces.iter().map(|piece| book.piece(piece)));
    pages.extend(book.promotion());
    pages.extend((rules.has_double_step() && !rules.pawns.en_passant.is_empty()).then(|| book.en_passant()));
    pages.extend(book.castling());
    pages.extend(rules.drops.map(|drops| book.drops(drops)));
    pages.extend(about.pages.iter().map(|page| book.own_page(page)));
    pages.push(ending::page(book));
    let rulings = about.rulings.iter().map(|ruling| prose::markdown(language, ruling));
    pages.extend((!about.rulings.is_empty()).then(|| Page::rulings(language, rulings)));
    pages
}

impl Book<'_> {
    fn start(self) -> Page {
        let Self { language, variant, rules, .. } = self;
        let usual = || {
            let is_mated = |seat: Seat| rules.has_king(seat) && rules.end.on_mate[seat.index()] == Fate::Loss;
            let has_mates = !rules.moves.no_checks && variant.seats().any(is_mated);
            let mate = has_mates.then(|| say!(language, "rules-start-mate", king = self.name(Kind::KING)));
            let sides = list(language, variant.seats().map(|seat| side(language, variant, seat)));
            let wins = mate.into_iter().chain(ending::goals(self)).chain(ending::wins_without_a_move(self));
            wins.chain([say!(language, "rules-start-turns", sides)]).collect()
        };
        let mut paragraphs: Vec<String> =
            self.own(variant.about().introduction.as_ref()).map_or_else(usual, |it| vec![it]);
        paragraphs.extend(rules.moves.must_capture.then(|| say!(language, "rules-must-capture")));
        paragraphs.extend(rules.moves.no_checks.then(|| say!(language, "rules-no-checks")));
        paragraphs.extend(rules.shuffle.as_ref().map(|shuffle| self.shuffle(shuffle)));
        let author = variant.about().author.as_deref();
        paragraphs.extend(author.map(|author| say!(language, "rules-author", author = as_markdown(author))));
        let opening = Session::dealt(variant, 0).position().clone();
        Page::new(say!(language, "rules-start-title"), paragraphs.join("\n\n"))
            .showing(Scene::diagram(variant, opening))
    }

    fn shuffle(self, shuffle: &Shuffle) -> String {
        let language = self.language;
        let mut sentences = vec![say!(language, "rules-shuffle")];
        sentences
            .extend(shuffle.colours.iter().map(|&it| say!(language, "rules-shuffle-colours", piece = self.name(it))));
        if !shuffle.order.is_empty() {
            sentences.push(say!(language, "rules-shuffle-order", pieces = list(language, self.names(&shuffle.order))));
        }
        sentences.join(" ")
    }

    fn promotion(self) -> Option<Page> {
        let (Self { language, variant, .. }, rule) = (self, self.rules.promotion);
        let choice = |kind, seat| match self.rules.promotions(kind, seat) {
            [] => None,
            &[only] => Some(say!(language, "rules-becomes", piece = self.name(kind), choice = self.name(only))),
            several => {
                let choices = either(language, self.names(several));
                Some(say!(language, "rules-becomes-one-of", piece = self.name(kind), choices))
            }
        };
        let choices = self.by_seat(|seat| variant.kinds().filter_map(|kind| choice(kind, seat)).collect());
        let choices = Some(prose::bullets(choices)).filter(|it| !it.is_empty())?;
        let when = if rule.on_leaving { "leaving" } else { "arriving" };
        let (title, usual) = if rule.is_optional {
            (say!(language, "rules-optional-promotion-title"), say!(language, "rules-may-promote", when))
        } else {
            (say!(language, "rules-promotion-title"), say!(language, "rules-must-promote", when))
        };
        let when = self.own(variant.about().promotion.as_ref()).unwrap_or(usual);
        let zone = say!(language, "rules-promotion-zone", side = variant.seat_name(Seat::First));
        let mut scene = self.scene(&self.own_array(|kind| kind == Kind::PAWN))?;
        rule.zone.into_iter().for_each(|cell| scene.light(cell));
        Some(
            Page::new(title, format!("{when}\n{choices}\n\n{zone}"))
                .showing(scene)
                .practising(ExerciseSource::Promotion),
        )
    }

    /// Its exercise is the move that it points out, or else the one that it shows as played.
    fn own_page(self, page: &file::WrittenPage) -> Page {
        let shown = page.diagram.as_ref().and_then(|diagram| {
            let start = self.arranged(&diagram.pieces)?;
            let (position, played, arrow) = diagram.play(start.clone())?;
            let mut scene = Scene::diagram(self.variant, position.clone());
            played.into_iter().for_each(|mv| scene.trace(mv));
            if let Some(mv) = arrow {
                scene.advise(mv);
                diagram::attacks(self.rules, &position, mv).into_iter().for_each(|line| scene.guide(line));
            }
            let source = arrow.map(|mv| (position, mv)).or(played.map(|mv| (start, mv)));
            Some((scene, source.map(|(position, mv)| ExerciseSource::of_move(self.session(position), mv))))
        });
        let (scene, source) = shown.unzip();
        let (title, text) = (translated(self.language, &page.title), prose::markdown(self.language, &page.text));
        Page::new(title, text).showing(scene).practising(source.flatten())
    }
}
