//! The exercises of the rule pages.

use super::pages;
use crate::discord::ButtonId;
use crate::discord::common::picker::{Picker, Step};
use crate::discord::transport::button::Turn;
use crate::discord::transport::message::{Button, Message};
use crate::engine::{Seat, Variant};
use crate::game::variant_key;
use crate::language::Language;
use crate::picture::{Theme, View};
use crate::rulebook::{self, Course, Exercise, Marking};
use crate::text::say;

/// Where someone stands in an exercise. All of it is in the buttons, so nothing is stored.
pub struct Lesson {
    pub language: Language,
    pub game: Variant,
    pub page: usize,
    /// Which of the moves on offer was made already, where it takes two.
    pub first: Option<usize>,
    pub theme: Theme,
}

impl Lesson {
    pub fn step(&self, step: &Step) -> Message {
        self.with_exercise(|title, exercise, _| self.picker(title, &exercise, self.first, None).show(step))
    }

    pub fn answer(&self, text: &str) -> Message {
        let language = self.language;
        self.with_exercise(|title, exercise, course| {
            let moves = exercise.moves();
            let chosen = moves.iter().position(|mv| mv.is_spelt(exercise.session().board(), text));
            let picker = match chosen.map(|index| exercise.answer(language, moves[index])) {
                Some(Marking::Right(scene)) => {
                    let next = Button::new(
                        say!(language, "button-next-rule"),
                        ButtonId::Rules(variant_key(&self.game), self.page + 1),
                    );
                    let key = variant_key(&self.game);
                    let (words, onward) = match course.next {
                        Some(page) => (
                            say!(language, "exercise-right"),
                            Button::new(
                                say!(language, "button-next-exercise"),
                                ButtonId::Pick(Turn::Exercise(key, page, None)),
                            ),
                        ),
                        None => (
                            say!(language, "exercise-last"),
                            Button::new(say!(language, "button-about-practise"), ButtonId::Practise(key)),
                        ),
                    };
                    return Message::lines([title.to_owned(), words])
                        .with_picture("board", scene.picture(self.theme))
                        .with_buttons([onward.main(), next, self.back()]);
                }
                Some(Marking::Halfway(rest)) => {
                    self.picker(title, &rest, chosen, Some(say!(language, "exercise-halfway")))
                }
                Some(Marking::Wrong(why)) => {
                    self.picker(title, &exercise, self.first, Some(say!(language, "exercise-wrong", why)))
                }
                None => self.picker(title, &exercise, self.first, None),
            };
            picker.show(&Step::Start)
        })
    }

    /// A server's game may have changed since the button was posted, and then its rules are shown.
    fn with_exercise(&self, compose: impl FnOnce(&str, Exercise, Course) -> Message) -> Message {
        let pages = rulebook::pages(self.language, &self.game);
        let found = pages.get(self.page).and_then(|page| Some((page, self.resumed(page.exercise(&self.game)?)?)));
        match found {
            Some((page, exercise)) => {
                let (heading, course) =
                    (pages::heading(self.language, &self.game, &page.title), Course::at(&pages, &self.game, self.page));
                let progress = say!(self.language, "exercise-progress", number = course.number, total = course.total);
                compose(&format!("{heading}\n-# {progress}"), exercise, course)
            }
            None => pages::rules(self.language, &self.game, self.page, self.theme),
        }
    }

    fn resumed(&self, exercise: Exercise) -> Option<Exercise> {
        let Some(first) = self.first else { return Some(exercise) };
        if let Marking::Halfway(rest) = exercise.answer(self.language, *exercise.moves().get(first)?) {
            Some(*rest)
        } else {
            None
        }
    }

    fn picker(&self, title: &str, exercise: &Exercise, first: Option<usize>, news: Option<String>) -> Picker {
        let (language, theme) = (self.language, self.theme);
        let (heading, news) = (title, news.map(|news| news + "\n").unwrap_or_default());
        let view = View { facing: Some(Seat::First), theme, language, star: exercise.star(), ..View::default() };
        Picker::new(Turn::Exercise(variant_key(&self.game), self.page, first), exercise.session().clone(), view)
            .offering(exercise.moves())
            .preceded_by(format!("{heading}\n{news}**{}**", exercise.task(language)))
            .beside(self.back())
    }

    fn back(&self) -> Button {
        Button::new(say!(self.language, "button-read-rule"), ButtonId::Rules(variant_key(&self.game), self.page))
    }
}
