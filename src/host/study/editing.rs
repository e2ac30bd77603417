//! Writing in a study, with a way back.

use super::board::Study;
use crate::engine::computer::review::{Review, Verdict};
use crate::engine::notation::pgn::{Annotation, Pointer};
use crate::engine::session::Node;
use crate::game::StudyId;
use crate::host::refusal::require;
use crate::host::{Caller, Host, Query, Refusal, Result, Transaction};
use crate::store::{Notebook, Revert, StudyEntry, StudyKind, StudyRow};

const MAX_COMMENT: usize = 2_000;
const MAX_NAME: usize = 60;
const EDITS_KEPT: usize = 20;

/// Of the move that leads to the position that is shown, or of the whole study.
#[derive(Clone, Debug)]
pub enum Edit {
    Comment(String),
    /// Such as `!?`, or nothing.
    Mark(String),
    Pointers(Vec<Pointer>),
    Promote,
    Delete,
    Name(String),
    Undo,
}

impl Host {
    pub async fn edit(&self, caller: &Caller, study: Study, edit: Edit) -> Result<Study> {
        let (node, note) = (study.node, study.annotation());
        let note = match edit {
            Edit::Comment(words) => {
                require(words.chars().count() <= MAX_COMMENT, Refusal::TooManyNotes)?;
                note.with_comment(&words)
            }
            Edit::Mark(mark) if node != Node::START => note.with_mark(&mark),
            Edit::Mark(_) => return Ok(study),
            Edit::Pointers(pointers) => note.with_pointers(study.session.board(), &pointers),
            Edit::Promote => return self.undoably(caller, study, move |row, _| row.tree.promote(node)).await,
            Edit::Delete => {
                require(study.can_delete(), Refusal::MoveStays)?;
                return self.undoably(caller, study, move |row, _| row.tree.delete(node)).await;
            }
            Edit::Name(name) => {
                let name: String = name.trim().chars().filter(|it| !it.is_control()).take(MAX_NAME).collect();
                return self.update(caller, study.id, study.studied, move |_, notebook| notebook.name = name).await;
            }
            Edit::Undo => {
                require(study.can_undo, Refusal::NothingToUndo)?;
                return self.update(caller, study.id, study.studied, undo).await;
            }
        };
        self.annotate(caller, study, vec![(node, note)]).await
    }

    /// Gives the moves of a `line` the marks that their review found, where they have none.
    pub async fn mark_faults(&self, caller: &Caller, study: Study, line: &[Node], review: &Review) -> Result<Study> {
        let mark = |(node, verdict): (&Node, Option<Verdict>)| {
            let note = study.annotations.get(node).cloned().unwrap_or_default();
            note.mark().is_none().then_some((*node, note.with_mark(["?!", "?", "??"][verdict? as usize])))
        };
        let notes: Vec<_> = line.iter().zip(review.moves.iter().map(|it| it.verdict)).filter_map(mark).collect();
        if notes.is_empty() { Ok(study) } else { self.annotate(caller, study, notes).await }
    }

    async fn annotate(&self, caller: &Caller, study: Study, notes: Vec<(Node, Annotation)>) -> Result<Study> {
        self.undoably(caller, study, move |_, notebook| notebook.annotations.extend(notes)).await
    }

    async fn undoably(
        &self,
        caller: &Caller,
        study: Study,
        change: impl FnOnce(&mut StudyRow, &mut Notebook) + Clone + Send + 'static,
    ) -> Result<Study> {
        let node = study.node;
        let change = move |row: &mut StudyRow, notebook: &mut Notebook| {
            let (ranks, notes): (Vec<_>, _) = (row.tree.ranks().collect(), notebook.annotations.clone());
            change(row, notebook);
            let ranks: Vec<_> =
                ranks.into_iter().zip(row.tree.ranks()).filter(|(old, new)| old != new).map(|it| it.0).collect();
            let changed = notebook.annotations.iter().filter(|&(node, new)| notes.get(node) != Some(new));
            let annotations: Vec<_> = changed.map(|(node, _)| (*node, notes.get(node).cloned())).collect();
            if !ranks.is_empty() || !annotations.is_empty() {
                notebook.undo.push(Revert { node, ranks, annotations });
                notebook.undo.drain(..notebook.undo.len().saturating_sub(EDITS_KEPT));
            }
        };
        self.update(caller, study.id, study.studied, change).await
    }
}

fn undo(row: &mut StudyRow, notebook: &mut Notebook) {
    let Some(Revert { node, ranks, annotations }) = notebook.undo.pop() else { return };
    row.node = node;
    ranks.into_iter().for_each(|(node, rank)| row.tree.set_rank(node, rank));
    for (node, old) in annotations {
        notebook.annotations.remove(&node);
        notebook.annotations.extend(old.map(|old| (node, old)));
    }
}

impl Query<'_> {
    /// The caller's studies here, the one that they used last first.
    pub fn studies(&self, caller: &Caller) -> Result<Vec<StudyEntry>> {
        Ok(self
            .known(caller)?
            .map_or(Ok(Vec::new()), |player| self.db.studies_of(player.id, caller.place.community()))?)
    }
}

impl Transaction<'_> {
    pub fn remove_study(&self, caller: &Caller, id: StudyId) -> Result<()> {
        self.own_study(caller, id, StudyKind::Board)?;
        Ok(self.db.delete_study(id)?)
    }
}
