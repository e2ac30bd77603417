//! Opening a private board, and moving about on it.

use super::Host;
use super::access::Viewpoint;
use super::caller::Caller;
use super::refusal::{Error, Refusal, Result, require};
use super::study::{Studied, Study, replayed};
use super::transaction::{Query, Transaction};
use crate::game::{GameId, StudyId};
use crate::notation::pgn::{self, Collection, Heading, Opened, PgnError};
use crate::notation::{Case, Reader};
use crate::rules::{Game as _, Seat, Variant};
use crate::session::{Node, Session, Tree};
use crate::store::{StudyKind, StudyRow};

pub const MAX_UPLOAD_BYTES: usize = 256 << 10;
/// In a game that is opened, and again in the side lines of a study.
const MAX_MOVES: usize = 2_000;

/// A file of several games, of which one is yet to be chosen.
#[derive(Debug)]
pub struct Upload {
    pub id: StudyId,
    /// Each game's tags.
    pub games: Vec<Vec<(String, String)>>,
}

impl Host {
    /// The caller's board for the game with this id or for this channel's, at its latest move.
    pub async fn study_game(&self, viewpoint: &impl Viewpoint, id: Option<GameId>) -> Result<Study> {
        let game = self.recorded_game(viewpoint, id).await?;
        let (id, facing) = (game.id(), game.seat_of(viewpoint.caller().user).unwrap_or(Seat::First));
        let open = move |tx: &mut Transaction<'_>, caller: &Caller| {
            let row = StudyRow { game: Some(id), facing, ..tx.blank_study(caller, StudyKind::Board)? };
            tx.db.study_of(row.player, row.server, id)?.map_or_else(|| tx.add_study(&row), Ok)
        };
        let (id, record) = (self.write_for(viewpoint.caller(), open).await?, game.session().record());
        let to_the_end = move |row: &mut StudyRow| row.node = row.tree.add(Node::START, &record);
        self.update(viewpoint.caller(), id, Studied::Hosted(Box::new(game)), to_the_end).await
    }

    /// A new board at a game's start, or at a position. A FEN that names no game is of chess, or of the one game that can read it.
    pub async fn study_start(&self, caller: &Caller, variant: Option<Variant>, fen: Option<&str>) -> Result<Study> {
        let read = |variant: &Variant| match fen {
            Some(fen) => Session::new(variant, variant.read_fen(fen)?),
            None => Ok(Session::dealt(variant, fastrand::u64(..))),
        };
        let start = match read(variant.as_ref().or(Variant::by_id("chess")).ok_or(Refusal::NoSuchVariant)?) {
            Err(why) if variant.is_none() => {
                let mut fitting: Vec<Session> = Variant::all().iter().filter_map(|other| read(other).ok()).collect();
                let games: Vec<Variant> = fitting.iter().map(|start| start.variant().clone()).collect();
                require(games.len() < 2, Refusal::FenOfSeveralGames(games))?;
                fitting.pop().ok_or(why)
            }
            read => read,
        };
        let start = start.map_err(Refusal::BadFen)?;
        self.study_saved(caller, pgn::write(&start, &Heading::default()).into_bytes(), 0, None).await
    }

    /// Keeps a PGN file, in place of the caller's last one, so that a game of it can be chosen.
    pub async fn keep_upload(&self, caller: &Caller, file: Vec<u8>) -> Result<Upload> {
        let in_utf8 = move |(): &mut ()| {
            let games = Collection::new(&file)?;
            let texts: Vec<_> = (0..games.count()).filter_map(|index| games.text(index)).collect();
            if texts.is_empty() { Err(PgnError::Empty) } else { Ok(texts.join("\n\n").into_bytes()) }
        };
        let pgn = Some(self.quick_pool.run(in_utf8).await??);
        let keep = |tx: &mut Transaction<'_>, caller: &Caller| {
            tx.add_study(&StudyRow { pgn, ..tx.blank_study(caller, StudyKind::Upload)? })
        };
        self.upload(caller, self.write_for(caller, keep).await?).await
    }

    pub async fn upload(&self, caller: &Caller, id: StudyId) -> Result<Upload> {
        let file = self.uploaded_file(caller, id).await?;
        let list = move |(): &mut ()| {
            let games = Collection::new(&file)?;
            Ok(Upload { id, games: (0..games.count()).map(|index| games.tags(index)).collect() })
        };
        self.quick_pool.run(list).await?
    }

    /// A new board for one game of an upload, counted from 0.
    pub async fn study_upload(&self, caller: &Caller, id: StudyId, index: usize) -> Result<Study> {
        self.study_saved(caller, self.uploaded_file(caller, id).await?, index, None).await
    }

    async fn uploaded_file(&self, caller: &Caller, id: StudyId) -> Result<Vec<u8>> {
        let row = self.read_for(caller, move |query, caller| query.own_study(caller, id, StudyKind::Upload)).await?;
        Ok(row.pgn.unwrap_or_default())
    }

    /// A new board with a copy of what was shared in the caller's channel, at the shared position.
    pub async fn study_share(&self, caller: &Caller, id: StudyId) -> Result<Study> {
        let is_here = |row: &StudyRow| row.kind == StudyKind::Share && row.channel == caller.place.channel;
        let row = self.read(move |query| Ok(query.db.study(id)?)).await?.filter(is_here).ok_or(Refusal::StudyGone)?;
        let study = self.study_saved(caller, row.pgn.unwrap_or_default(), 0, row.game).await?;
        let end = study.last();
        self.update(caller, study.id, study.studied, move |own| (own.node, own.facing) = (end, row.facing)).await
    }

    async fn study_saved(&self, caller: &Caller, file: Vec<u8>, index: usize, game: Option<GameId>) -> Result<Study> {
        let open = move |(): &mut ()| {
            let mut opened = Collection::new(&file)?.open(index)?;
            require(opened.session.plies().len() <= MAX_MOVES, Refusal::StudyFull(MAX_MOVES))?;
            let tree = pgn::take_side_lines(&mut opened.notes, &opened.session, MAX_MOVES);
            let text = pgn::write_annotated(&opened.session, &opened.heading, &opened.notes);
            Ok::<_, Error>((opened, tree, Some(text.into_bytes())))
        };
        let (opened, tree, pgn) = self.quick_pool.run(open).await??;
        let start = opened.session.rewound(0);
        let facing = start.setup().fen().map_or(Seat::First, |_| start.position().turn());
        let add = move |tx: &mut Transaction<'_>, caller: &Caller| {
            tx.add_study(&StudyRow { game, pgn, tree, facing, ..tx.blank_study(caller, StudyKind::Board)? })
        };
        self.update(caller, self.write_for(caller, add).await?, Studied::Saved(Box::new(opened)), |_| {}).await
    }

    /// One of the caller's boards at one of its positions, or else the one that they used last, as they left it.
    pub async fn study(&self, viewpoint: &impl Viewpoint, at: Option<(StudyId, Node)>) -> Result<Study> {
        let find = move |query: &Query<'_>, caller: &Caller| {
            let id = at.map_or_else(|| query.latest_study(caller), |at| Ok(at.0))?;
            let row = query.own_study(caller, id, StudyKind::Board)?;
            let opened: Option<Opened> = row.pgn.as_deref().map(pgn::read).transpose()?;
            Ok((id, row.game, opened))
        };
        let (id, studied) = match self.read_for(viewpoint.caller(), find).await? {
            (id, _, Some(opened)) => (id, Studied::Saved(Box::new(opened))),
            // A spectator may since have lost sight of the game.
            (id, game, None) => (id, Studied::Hosted(Box::new(self.recorded_game(viewpoint, game).await?))),
        };
        self.update(viewpoint.caller(), id, studied, move |row| row.node = at.map_or(row.node, |at| at.1)).await
    }

    pub async fn go_to(&self, caller: &Caller, study: Study, node: Node) -> Result<Study> {
        self.update(caller, study.id, study.studied, move |row| row.node = node).await
    }

    /// Puts the next seat at the bottom.
    pub async fn flip(&self, caller: &Caller, study: Study) -> Result<Study> {
        let facing = study.session.variant().seats().find(|&seat| seat > study.facing).unwrap_or(Seat::First);
        self.update(caller, study.id, study.studied, move |row| row.facing = facing).await
    }

    /// Plays a move from the position that is shown, or several as a saved game has them.
    pub async fn try_moves(&self, caller: &Caller, study: Study, text: &str, read: Reader) -> Result<Study> {
        let (from, mut after) = (study.node, study.session.clone());
        match read(&study.session, text, Case::Unreliable) {
            Ok(mv) => after.play(mv).map_err(|_| Refusal::Unrecognised)?,
            Err(why) => match pgn::play(&mut after, text) {
                _ if after.plies().len() == study.session.plies().len() => {
                    return Err(Refusal::PracticeMisread(Box::new(after), why).into());
                }
                played => played?,
            },
        }
        let moves = after.record().split_off(study.session.plies().len());
        let tried = study.tree.count_moves().saturating_sub(study.game_line.len());
        require(tried + moves.len() <= MAX_MOVES, Refusal::StudyFull(MAX_MOVES))?;
        self.update(caller, study.id, study.studied, move |row| row.node = row.tree.add(from, &moves)).await
    }

    /// Keeps the line that leads to the position, for the caller's channel. Names and side lines stay private.
    pub async fn share(&self, caller: &Caller, study: &Study) -> Result<StudyId> {
        let pgn = Some(pgn::write(&study.session, &Heading::default()).into_bytes());
        let (game, facing) = (study.source, study.facing);
        let add = move |tx: &mut Transaction<'_>, caller: &Caller| {
            let channel = caller.place.channel;
            tx.add_study(&StudyRow { channel, game, pgn, facing, ..tx.blank_study(caller, StudyKind::Share)? })
        };
        self.write_for(caller, add).await
    }

    /// Brings a board up to date with its game and changes it, in one transaction so that two taps cannot cross.
    async fn update(
        &self,
        caller: &Caller,
        id: StudyId,
        studied: Studied,
        change: impl FnOnce(&mut StudyRow) + Send + 'static,
    ) -> Result<Study> {
        let (record, reader) = (studied.session().record(), caller.clone());
        let update = move |tx: &mut Transaction<'_>| {
            let mut row = tx.own_study(&reader, id, StudyKind::Board)?;
            let end = row.tree.add(Node::START, &record);
            change(&mut row);
            row.node = row.tree.step_to(row.node).map_or(Node::START, |_| row.node);
            tx.db.save_study(id, &row)?;
            Ok((row, end, tx.settings(&reader)?))
        };
        let (StudyRow { game: source, tree, node, facing, .. }, end, settings) = self.write_lazily(update).await?;
        let (session, game_line) = (replayed(studied.session(), &tree, node), tree.path(end));
        let seat = if let Studied::Hosted(game) = &studied { game.seat_of(caller.user) } else { None };
        Ok(Study { id, studied, source, tree, game_line, node, session, seat, facing, settings })
    }
}

impl Query<'_> {
    fn latest_study(&self, caller: &Caller) -> Result<StudyId> {
        let player = self.known(caller)?.ok_or(Refusal::NoStudy)?;
        Ok(self.db.latest_study(player.id, caller.place.server)?.ok_or(Refusal::NoStudy)?)
    }

    fn own_study(&self, caller: &Caller, id: StudyId, kind: StudyKind) -> Result<StudyRow> {
        let player = self.known(caller)?.map(|player| player.id);
        let is_own = |row: &StudyRow| (row.kind, Some(row.player), row.server) == (kind, player, caller.place.server);
        Ok(self.db.study(id)?.filter(is_own).ok_or(Refusal::StudyGone)?)
    }

    /// The position at which the caller left the board that they used last, without a trace of looking.
    pub fn position_in_study(&self, caller: &Caller) -> Result<Session> {
        let row = self.own_study(caller, self.latest_study(caller)?, StudyKind::Board)?;
        let game = match (&row.pgn, row.game) {
            (Some(file), _) => pgn::read(file)?.session,
            (None, id) => self.game_in_server(caller, id.ok_or(Refusal::StudyGone)?)?.session().clone(),
        };
        Ok(replayed(&game, &row.tree, row.node))
    }
}

impl Transaction<'_> {
    fn blank_study(&self, caller: &Caller, kind: StudyKind) -> Result<StudyRow> {
        Ok(StudyRow {
            kind,
            player: self.enrol(caller)?.id,
            server: caller.place.server,
            channel: None,
            game: None,
            pgn: None,
            tree: Tree::default(),
            node: Node::START,
            facing: Seat::First,
        })
    }

    fn add_study(&self, row: &StudyRow) -> Result<StudyId> {
        let kept = match row.kind {
            StudyKind::Board => 50,
            StudyKind::Share => 100,
            StudyKind::Upload => 1,
        };
        Ok(self.db.add_study(row, kept)?)
    }
}
