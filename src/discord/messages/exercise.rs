//! The exercises of the rule pages.

use super::picker::{Picker, Step};
use crate::discord::button::Turn;
use crate::discord::message::{Button, Message};
use crate::discord::{ButtonId, markdown};
use crate::game::variant_key;
use crate::picture::{Theme, View};
use crate::rulebook::{self, Answer, Exercise};
use crate::rules::{Seat, Variant};

/// Where someone stands in an exercise. All of it is in the buttons, so nothing is stored.
pub struct Lesson {
    pub game: Variant,
    pub page: usize,
    /// Which of the moves on offer was made already, where it takes two.
    pub first: Option<usize>,
    pub theme: Theme,
}

impl Lesson {
    pub fn step(&self, step: &Step) -> Message {
        self.with_exercise(|title, exercise| self.picker(title, &exercise, self.first, "").show(step))
    }

    pub fn answer(&self, text: &str) -> Message {
        self.with_exercise(|title, exercise| {
            let moves = exercise.moves();
            let chosen = moves.iter().position(|mv| mv.is_spelt(exercise.session().board(), text));
            let picker = match chosen.map(|index| exercise.answer(moves[index])) {
                Some(Answer::Right(scene)) => {
                    let next = Button::new("Next page", ButtonId::Rules(variant_key(&self.game), self.page + 1));
                    return Message::lines([self.heading(title), "🎉 That's it!".to_owned()])
                        .with_picture("board", scene.picture(self.theme))
                        .with_buttons([next.main(), self.back()]);
                }
                Some(Answer::Halfway(rest)) => self.picker(title, &rest, chosen, "Good. One more move.\n"),
                Some(Answer::Wrong(why)) => self.picker(title, &exercise, self.first, &format!("Not quite. {why}\n")),
                None => self.picker(title, &exercise, self.first, ""),
            };
            picker.show(&Step::Start)
        })
    }

    /// A server's game may have changed since the button was posted, and then its rules are shown.
    fn with_exercise(&self, compose: impl FnOnce(&str, Exercise) -> Message) -> Message {
        let pages = rulebook::pages(&self.game);
        let found = pages.get(self.page).and_then(|page| Some((page, self.resumed(page.exercise(&self.game)?)?)));
        match found {
            Some((page, exercise)) => compose(&page.title, exercise),
            None => super::learn::rules(&self.game, self.page, self.theme),
        }
    }

    fn resumed(&self, exercise: Exercise) -> Option<Exercise> {
        let Some(first) = self.first else { return Some(exercise) };
        if let Answer::Halfway(rest) = exercise.answer(*exercise.moves().get(first)?) { Some(*rest) } else { None }
    }

    fn picker(&self, title: &str, exercise: &Exercise, first: Option<usize>, news: &str) -> Picker {
        let view = View { facing: Some(Seat::First), theme: self.theme, star: exercise.star(), ..View::default() };
        Picker::new(Turn::Exercise(variant_key(&self.game), self.page, first), exercise.session().clone(), view)
            .offering(exercise.moves())
            .preceded_by(format!("{}\n{news}**{}**", self.heading(title), exercise.task()))
            .beside(self.back())
    }

    fn heading(&self, title: &str) -> String {
        format!("### {}: {}", markdown::title(&self.game), markdown::about(&self.game, title))
    }

    fn back(&self) -> Button {
        Button::new("Read the rule", ButtonId::Rules(variant_key(&self.game), self.page))
    }
}
