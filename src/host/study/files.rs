//! Bringing a file, a position or a shared line into a study, and how much of that one person may keep.

use super::board::{Saved, Studied, Study};
use super::browsing::MAX_MOVES;
use crate::engine::SetupError;
use crate::engine::notation::MoveReader;
use crate::engine::notation::pgn::{self, Collection, Heading, Opened, Options, PgnError, SideLines};
use crate::engine::rules::FenError;
use crate::engine::rules::Game as _;
use crate::engine::{Seat, Session, Variant};
use crate::game::{GameId, StudyId};
use crate::host::{
    Caller, Error, Host, Limit, MAX_LEGAL_MOVES, Query, Refusal, Result, Transaction, require, require_within_limit,
};
use crate::store::{Notebook, StudyKind, StudyRow, StudyText};

/// For each person. Boards that follow hosted games are small, and do not count.
const MAX_KEPT: usize = 500;
const MAX_KEPT_MEBIBYTES: usize = 25;
/// How many of the oldest someone who is at the limit is offered to delete.
const DELETED_AT_ONCE: usize = 50;

/// A file of several games, of which one is yet to be chosen.
#[derive(Debug)]
pub struct Upload {
    pub id: StudyId,
    /// Each game's tags.
    pub games: Vec<Vec<(String, String)>>,
}

impl Host {
    /// A new board at a game's start, or at a position. A FEN that names no game is of chess, or of the one game that can read it.
    pub async fn study_start(&self, caller: &Caller, variant: Option<Variant>, fen: Option<String>) -> Result<Study> {
        let write = move || Ok::<_, Error>(pgn::write(&start(variant, fen.as_deref())?, &Heading::default()));
        self.study_saved(caller, self.work(caller.owner(), write).await??, 0, None, Options::default()).await
    }

    /// A new board at the position from which a game started.
    pub async fn study_from(&self, caller: &Caller, game: &Session) -> Result<Study> {
        let start = game.rewound(0);
        require_within_limit(&start)?;
        self.study_saved(caller, pgn::write(&start, &Heading::default()), 0, None, Options::default()).await
    }

    /// Keeps a PGN file, in place of the caller's last one, so that a game of it can be chosen.
    pub async fn keep_upload(&self, caller: &Caller, file: Vec<u8>) -> Result<Upload> {
        let read = move || {
            let pgn = pgn::decode(&file)?.text.into_owned();
            let games = tags_of_each(&pgn);
            if games.is_empty() { Err(PgnError::Empty) } else { Ok((StudyText { pgn, ..StudyText::default() }, games)) }
        };
        let (text, games) = self.work(caller.owner(), read).await??;
        let keep = move |tx: &mut Transaction<'_>, caller: &Caller| {
            let row = tx.blank_study(caller, StudyKind::Upload)?;
            tx.db.delete_upload(row.player)?;
            Ok(tx.db.add_study(&row, Some(&text))?)
        };
        Ok(Upload { id: self.write_for(caller, keep).await?, games })
    }

    pub async fn upload(&self, caller: &Caller, id: StudyId) -> Result<Upload> {
        let file = self.uploaded_file(caller, id).await?;
        self.work(caller.owner(), move || Upload { id, games: tags_of_each(&file) }).await
    }

    /// A new board for one game of an upload, counted from 0.
    pub async fn study_upload(&self, caller: &Caller, id: StudyId, index: usize, reader: MoveReader) -> Result<Study> {
        let file = self.uploaded_file(caller, id).await?;
        let find_name = move || (Collection::new(&file).variant_tag(index), file);
        let (name, file) = self.work(caller.owner(), find_name).await?;
        let look_up =
            move |query: &Query<'_>, caller: &Caller| Ok(name.and_then(|name| query.variant(caller, &name).ok()));
        let variant = self.read_for(caller, look_up).await?;
        let options = Options { reader, variant, max_legal_moves: MAX_LEGAL_MOVES, ..Options::default() };
        self.study_saved(caller, file, index, None, options).await
    }

    async fn uploaded_file(&self, caller: &Caller, id: StudyId) -> Result<String> {
        let read = move |query: &Query<'_>, caller: &Caller| {
            query.own_study(caller, id, StudyKind::Upload)?;
            Ok(query.db.study_text(id)?.unwrap_or_default().pgn)
        };
        self.read_for(caller, read).await
    }

    /// A new board with a copy of what was shared in the caller's channel, at the shared position.
    pub async fn study_share(&self, caller: &Caller, id: StudyId) -> Result<Study> {
        let read = move |query: &Query<'_>, caller: &Caller| {
            let is_here = |row: &StudyRow| row.kind == StudyKind::Share && row.channel == caller.place.channel();
            let row = query.db.study(id)?.filter(is_here).ok_or(Refusal::StudyGone)?;
            Ok((row, query.db.study_text(id)?.unwrap_or_default()))
        };
        let (row, text) = self.read_for(caller, read).await?;
        let study = self.study_saved(caller, text.pgn, 0, row.game, Options::default()).await?;
        let (end, facing) = (study.last(), row.facing);
        self.update(caller, study.id, study.studied, move |own, _| (own.node, own.facing) = (end, facing)).await
    }

    async fn study_saved(
        &self,
        caller: &Caller,
        file: String,
        index: usize,
        game: Option<GameId>,
        options: Options,
    ) -> Result<Study> {
        let open = move || {
            let options = Options { max_moves: MAX_MOVES, ..options };
            let mut opened = Collection::new(&file).open_with(index, &options)?;
            let Opened { session, heading, notes, reader } = &mut opened;
            let SideLines { tree, annotations, omissions } =
                pgn::take_side_lines(notes, session, &Options { reader: *reader, ..options });
            let text = StudyText {
                pgn: pgn::write_annotated(session, heading, notes),
                notebook: Notebook { annotations, ..Notebook::default() },
            };
            let facing = session.setup().fen().map_or(Seat::First, |_| session.rewound(0).position().turn());
            Ok::<_, Error>((Saved { opened, omissions }, tree, text, facing))
        };
        let (saved, tree, text, facing) = self.work(caller.owner(), open).await??;
        let add = move |tx: &mut Transaction<'_>, caller: &Caller| {
            tx.add_with_text(&StudyRow { game, tree, facing, ..tx.blank_study(caller, StudyKind::Board)? }, &text)
        };
        self.update(caller, self.write_for(caller, add).await?, Studied::Saved(Box::new(saved)), |_, _| {}).await
    }

    /// Keeps the line that leads to the position, for the caller's channel. Names and side lines stay private.
    pub async fn share(&self, caller: &Caller, study: &Study) -> Result<StudyId> {
        self.charge(caller, Limit::Shares)?;
        let (line, game, facing) = (study.session.clone(), study.source, study.facing);
        let pgn = self.work(caller.owner(), move || pgn::write(&line, &Heading::default())).await?;
        let add = move |tx: &mut Transaction<'_>, caller: &Caller| {
            let row =
                StudyRow { channel: caller.place.channel(), game, facing, ..tx.blank_study(caller, StudyKind::Share)? };
            tx.add_with_text(&row, &StudyText { pgn, ..StudyText::default() })
        };
        self.write_for(caller, add).await
    }
}

impl Transaction<'_> {
    /// Nothing is deleted to make room, unless its owner says so.
    fn add_with_text(&self, row: &StudyRow, text: &StudyText) -> Result<StudyId> {
        let kept = self.db.study_sizes(row.player)?;
        let bytes: usize = kept.iter().map(|study| study.1).sum();
        if kept.len() >= MAX_KEPT || bytes >= MAX_KEPT_MEBIBYTES << 20 {
            let oldest = DELETED_AT_ONCE.min(kept.len());
            let (most, mebibytes, last_used) = (MAX_KEPT, MAX_KEPT_MEBIBYTES, kept[oldest - 1].0);
            return Err(Refusal::TooManyStudies { most, mebibytes, oldest, last_used }.into());
        }
        Ok(self.db.add_study(row, Some(text))?)
    }

    /// Does what [`Refusal::TooManyStudies`] offered. Returns how many it deleted.
    pub fn delete_oldest_studies(&self, caller: &Caller, last_used: i64) -> Result<usize> {
        self.known(caller)?.map_or(Ok(0), |player| Ok(self.db.delete_studies_up_to(player.id, last_used)?))
    }
}

fn tags_of_each(file: &str) -> Vec<Vec<(String, String)>> {
    let games = Collection::new(file);
    (0..games.count()).map(|index| games.tags(index)).collect()
}

fn start(variant: Option<Variant>, fen: Option<&str>) -> Result<Session> {
    let read = |variant: &Variant| match fen {
        Some(fen) => Session::new(variant, variant.read_fen(fen)?),
        None => Ok(Session::dealt(variant, fastrand::u64(..))),
    };
    let start = match read(variant.as_ref().or(Variant::by_id("chess")).ok_or(Refusal::NoSuchVariant)?) {
        Err(why @ SetupError::Fen(FenError::Chess960)) => Variant::shipped_by_id("chess960").map_or(Err(why), read),
        Err(why) if variant.is_none() => {
            let mut fitting: Vec<Session> = Variant::all().iter().filter_map(|other| read(other).ok()).collect();
            let games: Vec<Variant> = fitting.iter().map(|start| start.variant().clone()).collect();
            require(games.len() < 2, Refusal::FenOfSeveralGames(games))?;
            fitting.pop().ok_or(why)
        }
        read => read,
    };
    let start = start.map_err(Refusal::BadFen)?;
    require_within_limit(&start).map(|()| start)
}
