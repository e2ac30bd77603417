//! Opening a private board, and moving about on it.

use super::board::{Saved, Studied, Study, replayed};
use crate::engine::notation::pgn::{self, Collection, Options};
use crate::engine::notation::{Case, MoveReader};
use crate::engine::session::{Node, Tree};
use crate::engine::{Seat, Session};
use crate::game::{self, GameId, StudyId};
use crate::host::refusal::require_within_limit;
use crate::host::{Caller, Error, Host, MAX_LEGAL_MOVES, Query, Refusal, Result, Transaction, Viewpoint, require};
use crate::store::Notebook;
use crate::store::{StudyKind, StudyRow, StudyText};

/// In a game that is opened, and again in the side lines of a study.
pub(super) const MAX_MOVES: usize = 2_000;
pub const MAX_UPLOAD_BYTES: usize = 256 << 10;

impl Host {
    /// The caller's board for the game with this id or for this channel's, at its latest move.
    pub async fn study_game(&self, viewpoint: &impl Viewpoint, id: Option<GameId>) -> Result<Study> {
        let game = self.recorded_game(viewpoint, id).await?;
        let (id, facing) = (game.id(), game.seat_of(viewpoint.caller().user).unwrap_or(Seat::First));
        let open = move |tx: &mut Transaction<'_>, caller: &Caller| {
            let row = StudyRow { game: Some(id), facing, ..tx.blank_study(caller, StudyKind::Board)? };
            let is_sound = |&study: &StudyId| tx.db.study(study).is_ok();
            let known = tx.db.study_of(row.player, row.community, id)?.filter(is_sound);
            Ok(known.map_or_else(|| tx.db.add_study(&row, None), Ok)?)
        };
        let (id, record) = (self.write_for(viewpoint.caller(), open).await?, game.session().record());
        let to_the_end = move |row: &mut StudyRow, _: &mut Notebook| row.node = row.tree.add(Node::START, &record);
        self.update(viewpoint.caller(), id, Studied::Hosted(Box::new(game)), to_the_end).await
    }

    /// One of the caller's boards at one of its positions, or else the one that they used last, as they left it.
    pub async fn study(&self, viewpoint: &impl Viewpoint, at: Option<(StudyId, Node)>) -> Result<Study> {
        let (id, _, studied) = self.load_study(viewpoint, at.map(|at| at.0)).await?;
        self.update(viewpoint.caller(), id, studied, move |row, _| row.node = at.map_or(row.node, |at| at.1)).await
    }

    /// One of the caller's boards, as they left it.
    pub async fn resume_study(&self, viewpoint: &impl Viewpoint, id: StudyId) -> Result<Study> {
        self.update(viewpoint.caller(), id, self.studied(viewpoint, id).await?, |_, _| {}).await
    }

    pub async fn studied(&self, viewpoint: &impl Viewpoint, id: StudyId) -> Result<Studied> {
        Ok(self.load_study(viewpoint, Some(id)).await?.2)
    }

    /// The position at which the caller left the board that they used last, without a trace of looking.
    pub async fn position_in_study(&self, viewpoint: &impl Viewpoint) -> Result<Session> {
        let (_, row, studied) = self.load_study(viewpoint, None).await?;
        self.work(viewpoint.caller().owner(), move || replayed(studied.session(), &row.tree, row.node)).await
    }

    async fn load_study(
        &self,
        viewpoint: &impl Viewpoint,
        id: Option<StudyId>,
    ) -> Result<(StudyId, StudyRow, Studied)> {
        let find = move |query: &Query<'_>, caller: &Caller| {
            let id = id.map_or_else(|| query.latest_study(caller), Ok)?;
            Ok((id, query.own_study(caller, id, StudyKind::Board)?, query.db.study_text(id)?))
        };
        let (id, row, text) = self.read_for(viewpoint.caller(), find).await?;
        let studied = match text.filter(|text| !text.pgn.is_empty()) {
            Some(StudyText { pgn, .. }) => {
                let opened = self.work(viewpoint.caller().owner(), move || Collection::new(&pgn).open(0)).await??;
                Studied::Saved(Box::new(Saved { opened, omissions: Vec::new() }))
            }
            // A spectator may since have lost sight of the game.
            None => Studied::Hosted(Box::new(
                self.recorded_game(viewpoint, Some(row.game.ok_or(Refusal::StudyGone)?)).await?,
            )),
        };
        Ok((id, row, studied))
    }

    pub async fn go_to(&self, caller: &Caller, study: Study, node: Node) -> Result<Study> {
        self.update(caller, study.id, study.studied, move |row, _| row.node = node).await
    }

    /// Puts the next seat at the bottom.
    pub async fn flip(&self, caller: &Caller, study: Study) -> Result<Study> {
        let facing = study.session.variant().seats().find(|&seat| seat > study.facing).unwrap_or(Seat::First);
        self.update(caller, study.id, study.studied, move |row, _| row.facing = facing).await
    }

    /// Plays a move from the position that is shown, or several as a saved game has them.
    pub async fn try_moves(&self, caller: &Caller, study: Study, text: String, reader: MoveReader) -> Result<Study> {
        let (from, before) = (study.node, study.session.clone());
        let moves = self.work(caller.owner(), move || read_moves(before, &text, reader)).await??;
        self.add_line(caller, (study.id, study.studied), (study.tree, from), moves).await
    }

    /// Goes to where these moves lead from the start. They are in canonical spelling.
    pub async fn go_along(&self, caller: &Caller, study: Study, moves: Vec<String>) -> Result<Study> {
        let start = study.session.rewound(0);
        let check = move || {
            let end = start.replaying(moves.iter().map(String::as_str)).map_err(|_| game::Refusal::IllegalMove)?;
            require_within_limit(&end).map(|()| moves)
        };
        let moves = self.work(caller.owner(), check).await??;
        self.add_line(caller, (study.id, study.studied), (study.tree, Node::START), moves).await
    }

    async fn add_line(
        &self,
        caller: &Caller,
        (id, studied): (StudyId, Studied),
        (mut tree, from): (Tree, Node),
        moves: Vec<String>,
    ) -> Result<Study> {
        let before = tree.count_moves();
        tree.add(from, &moves);
        let most = before.max(MAX_MOVES + studied.session().plies().len());
        require(tree.count_moves() <= most, Refusal::StudyFull(MAX_MOVES))?;
        self.update(caller, id, studied, move |row, _| row.node = row.tree.add(from, &moves)).await
    }

    /// Brings a board up to date with its game and changes it, in one transaction so that two taps cannot cross.
    pub(super) async fn update(
        &self,
        caller: &Caller,
        id: StudyId,
        studied: Studied,
        change: impl FnOnce(&mut StudyRow, &mut Notebook) + Clone + Send + 'static,
    ) -> Result<Study> {
        let (record, reader, user) = (studied.session().record(), caller.clone(), caller.user);
        let update = move |tx: &mut Transaction<'_>| {
            let mut row = tx.own_study(&reader, id, StudyKind::Board)?;
            let (game_line, before) = (row.tree.add_game(&record), tx.db.notebook(id)?);
            let mut notebook = before.clone();
            change(&mut row, &mut notebook);
            row.node = row.tree.nearest(row.node);
            tx.db.save_study(id, &row)?;
            if notebook != before {
                let bytes = |it: &Notebook| {
                    it.annotations.values().flat_map(|note| &note.after).map(String::len).sum::<usize>()
                };
                require(bytes(&notebook) <= MAX_UPLOAD_BYTES.max(bytes(&before)), Refusal::TooManyNotes)?;
                tx.db.save_notebook(id, &notebook)?;
            }
            Ok((row, game_line, notebook, tx.settings(&reader)?))
        };
        let (StudyRow { game: source, tree, node, facing, .. }, game_line, notebook, settings) =
            self.write_lazily(update).await?;
        let Notebook { name, mut annotations, undo } = notebook;
        let replay = move || {
            let (session, can_undo) = (replayed(studied.session(), &tree, node), !undo.is_empty());
            let seat = if let Studied::Hosted(game) = &studied { game.seat_of(user) } else { None };
            if let Studied::Saved(saved) = &studied {
                pgn::add_notes(&mut annotations, &game_line, &saved.opened.notes);
            }
            Study {
                id,
                studied,
                source,
                name,
                tree,
                annotations,
                can_undo,
                game_line,
                node,
                session,
                seat,
                facing,
                settings,
            }
        };
        self.work(caller.owner(), replay).await
    }
}

/// In canonical spelling.
fn read_moves(mut session: Session, text: &str, reader: MoveReader) -> Result<Vec<String>, Error> {
    let (played, options) =
        (session.plies().len(), Options { reader, max_legal_moves: MAX_LEGAL_MOVES, ..Options::default() });
    options.check(&session)?;
    match reader.read(&session, text, Case::Unreliable) {
        Ok(mv) => session.play(mv).map_err(|_| Refusal::Unrecognised)?,
        Err(why) => match pgn::play_with(&mut session, text, &options) {
            _ if session.plies().len() == played => return Err(Refusal::PracticeMisread(Box::new(session), why).into()),
            line => line?,
        },
    }
    options.check(&session)?;
    Ok(session.record().split_off(played))
}

impl Query<'_> {
    fn latest_study(&self, caller: &Caller) -> Result<StudyId> {
        let player = self.known(caller)?.ok_or(Refusal::NoStudy)?;
        Ok(self.db.latest_study(player.id, caller.place.community())?.ok_or(Refusal::NoStudy)?)
    }

    pub(super) fn own_study(&self, caller: &Caller, id: StudyId, kind: StudyKind) -> Result<StudyRow> {
        let player = self.known(caller)?.map(|player| player.id);
        let is_own =
            |row: &StudyRow| (row.kind, Some(row.player), row.community) == (kind, player, caller.place.community());
        Ok(self.db.study(id)?.filter(is_own).ok_or(Refusal::StudyGone)?)
    }
}

impl Transaction<'_> {
    pub(super) fn blank_study(&self, caller: &Caller, kind: StudyKind) -> Result<StudyRow> {
        Ok(StudyRow {
            kind,
            player: self.enrol(caller)?.id,
            community: caller.place.community(),
            channel: None,
            game: None,
            tree: Tree::default(),
            node: Node::START,
            facing: Seat::First,
        })
    }
}
