//! A study's tree, with all that is written in it.

use serde::{Deserialize, Serialize};

use super::position::PlyView;
use crate::engine::notation::pgn::{self, Annotation, Pen, Pointer};
use crate::engine::session::Node;
use crate::engine::{Board, Seat};
use crate::game::StudyId;
use crate::host::{Studied, Study};
use crate::language::Language;
use crate::text;

#[derive(Serialize)]
pub struct StudyView {
    id: StudyId,
    name: String,
    /// By seat. These two are their own text.
    names: Vec<String>,
    about: String,
    facing: Seat,
    /// The start first, and each move after its parent and after the moves that rank above it.
    steps: Vec<StepView>,
    can_undo: bool,
    has_library: bool,
    /// What could not be kept of a file that has just been opened.
    omissions: Vec<String>,
}

#[derive(Serialize)]
struct StepView {
    /// A place in the list of steps.
    parent: usize,
    ply: Option<PlyView>,
    is_played: bool,
    is_current: bool,
    before: String,
    comment: String,
    mark: Option<&'static str>,
    millis_left: Option<u128>,
    pointers: Vec<PointerView>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct PointerView {
    pen: Pen,
    from: String,
    to: String,
}

impl PointerView {
    pub fn read(&self, board: &Board) -> Option<Pointer> {
        Some(Pointer { pen: self.pen, from: board.named(&self.from)?, to: board.named(&self.to)? })
    }
}

impl StudyView {
    pub fn of(language: Language, study: &Study, has_library: bool) -> Self {
        let (heading, mut annotations, game) =
            (text::study_heading(study), study.annotations.clone(), study.studied.session());
        pgn::add_clocks(&mut annotations, &study.game_line, &heading.clocks);
        let (board, blank) = (game.board(), Annotation::default());
        let step = |parent, node, ply, played: usize| {
            let note = annotations.get(&node).unwrap_or(&blank);
            let name = |cell| board.name(cell).to_owned();
            StepView {
                parent,
                ply,
                is_played: study.after(played) == node,
                is_current: study.node == node,
                before: pgn::comment(&note.before),
                comment: note.comment(),
                mark: note.mark(),
                millis_left: note.clock().map(|left| left.as_millis()),
                pointers: note
                    .pointers(board)
                    .into_iter()
                    .map(|it| PointerView { pen: it.pen, from: name(it.from), to: name(it.to) })
                    .collect(),
            }
        };
        let (mut steps, mut open) = (vec![step(0, Node::START, None, 0)], vec![(0, Node::START, game.rewound(0))]);
        while let Some((parent, node, mut session)) = open.pop() {
            session.play_on();
            for (child, text) in study.tree.children(node) {
                let (Some(mv), Ok(after)) = (session.find(text), session.clone().replaying([text.as_str()])) else {
                    continue;
                };
                let ply = PlyView::of(&session, &session.preview(mv), text::styled(language, &session, mv));
                steps.push(step(parent, child, Some(ply), after.plies().len()));
                open.push((steps.len() - 1, child, after));
            }
        }
        let omissions = match &study.studied {
            Studied::Saved(saved) => &saved.omissions[..],
            Studied::Hosted(_) => &[],
        };
        let tag =
            |name: &str| heading.tags.iter().find(|tag| tag.0 == name && !tag.1.contains('?')).map(|tag| tag.1.clone());
        let verdict = game.outcome().map(|outcome| text::verdict(language, game.variant(), outcome));
        Self {
            id: study.id,
            name: study.name.clone(),
            about: [verdict, tag("Date"), tag("Event").filter(|_| study.hosted().is_none())]
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join(" · "),
            names: match study.hosted().filter(|game| !game.place().is_screen()) {
                Some(game) => game.occupants().map(|it| text::occupant_name(language, it)).collect(),
                None => heading.names.clone(),
            },
            facing: study.facing,
            steps,
            can_undo: study.can_undo,
            has_library,
            omissions: omissions.iter().take(10).map(|it| text::omission(language, it)).collect(),
        }
    }
}
