//! How a request names a position: where the game starts, and its moves from there.

use serde::Deserialize;

use crate::engine::{Seat, Session, Variant};
use crate::game::{GameId, HostedGame, StudyId};
use crate::host::{Caller, Limit, Refusal};
use crate::host::{Studied, Study};
use crate::web::error::{Error, Result};
use crate::web::site::{Asker, Visiting, Website};

/// A game at its longest, and a side line from its end.
pub const MAX_MOVES: usize = 4000;

/// It has a `game`, a `study` or a `variant`.
#[derive(Clone, Deserialize)]
pub struct PositionSource {
    study: Option<StudyId>,
    /// A hosted game that the visitor may see.
    game: Option<GameId>,
    variant: Option<String>,
    fen: Option<String>,
    layout: Option<String>,
    /// Canonical. Without them, a hosted game has its own.
    moves: Option<Vec<String>>,
}

/// A source whose rules have been looked up. Playing its moves is work for a pool.
pub struct Found {
    pub variant: Variant,
    /// What a game or a study is of.
    pub studied: Option<Studied>,
    source: PositionSource,
}

impl PositionSource {
    pub async fn find(self, asker: &Asker) -> Result<Found> {
        if self.moves.as_ref().is_some_and(|moves| moves.len() > MAX_MOVES) {
            return Err(Error::TooManyMoves(MAX_MOVES));
        }
        let studied = match (self.game, self.study) {
            (Some(id), _) => {
                let visitor = asker.visitor;
                let (game, holder) = asker.host().read(move |query| query.visit(visitor, id)).await?;
                asker.site.check_watcher(&game, holder.as_ref()).await?;
                Studied::Hosted(Box::new(game))
            }
            (None, Some(id)) => asker.host().studied(&self.visiting(asker).await?, id).await?,
            (None, None) => {
                let variant = variant(&asker.site, self.variant.as_deref().unwrap_or_default()).await?;
                return Ok(Found { variant, studied: None, source: self });
            }
        };
        Ok(Found { variant: studied.session().variant().clone(), studied: Some(studied), source: self })
    }

    /// Whether the host keeps a study of it. It keeps none of a free board.
    pub fn is_kept(&self) -> bool {
        self.game.is_some() || self.study.is_some()
    }

    /// The person for whom the host would keep a study of it.
    pub async fn visiting(&self, asker: &Asker) -> Result<Visiting> {
        let visitor = asker.visitor;
        Ok(asker.visiting(match (self.game, self.study) {
            _ if asker.site.is_local() => Caller::at_screen(Seat::First),
            (Some(id), _) => asker.caller_in(id).await?,
            (None, Some(id)) => asker.host().read(move |query| query.studying_caller(visitor, id)).await?,
            (None, None) => return Err(Refusal::NothingToReview.into()),
        }))
    }

    /// Whether the visitor may see a server's other games. A link to watch opens its own alone.
    pub async fn has_library(&self, asker: &Asker) -> Result<bool> {
        let visitor = asker.visitor;
        Ok(asker.site.is_local()
            || (self.game.is_none() && self.study.is_some())
            || asker.host().read(move |query| query.holder_of_all(visitor)).await?.is_some())
    }

    /// The visitor's study of it, at its moves if it has any. A free board or a FEN becomes a new study.
    pub async fn open_study(self, asker: &Asker) -> Result<(Visiting, Study)> {
        let (host, visiting, moves) = (asker.host(), self.visiting(asker).await?, self.moves.clone());
        let _slot = host.admit(&visiting.caller, Limit::Moves)?;
        let study = match (self.game, self.study, &self.fen) {
            (Some(_), _, None) => {
                let id = self.find(asker).await?.game().map(HostedGame::id);
                host.study_game(&visiting, id).await?
            }
            (None, Some(id), None) => host.resume_study(&visiting, id).await?,
            (Some(_), _, Some(_)) if !asker.site.is_local() => return Err(Refusal::Unrecognised.into()),
            _ => {
                let (found, visitor) = (self.find(asker).await?, asker.visitor);
                let study = host.study_from(&visiting.caller, &asker.work(move |_| found.session()).await?).await?;
                let id = study.id;
                host.write(move |tx| tx.widen_study_link(visitor, id)).await?;
                study
            }
        };
        let study = match moves {
            Some(moves) => host.go_along(&visiting.caller, study, moves).await?,
            None => study,
        };
        Ok((visiting, study))
    }
}

impl Found {
    pub fn game(&self) -> Option<&HostedGame> {
        if let Some(Studied::Hosted(game)) = &self.studied { Some(game) } else { None }
    }

    pub fn session(&self) -> Result<Session> {
        let (PositionSource { fen, layout, moves, .. }, variant) = (&self.source, &self.variant);
        // With a FEN, a game or a study only gives the rules.
        let start = match (self.studied.as_ref().filter(|_| fen.is_none()).map(Studied::session), moves) {
            (Some(game), Some(moves)) if *moves != game.record() => game.rewound(0),
            // This keeps a result that did not come from the board.
            (Some(game), _) => return Ok(game.clone()),
            (None, _) => {
                let given = fen.as_ref().map(|fen| variant.read_fen(fen));
                let given = given.or_else(|| layout.as_ref().map(|layout| variant.read_layout(layout)));
                let setup = given.unwrap_or_else(|| Ok(variant.deal(fastrand::u64(..))));
                setup.and_then(|setup| Session::new(variant, setup)).map_err(Error::BadSetup)?
            }
        };
        start.replaying(moves.iter().flatten().map(String::as_str)).map_err(Error::BadRecord)
    }
}

/// The games that can be named without a link. A server's own are not among them.
pub async fn variants(site: &Website) -> Result<Vec<Variant>> {
    if site.is_local() {
        return Ok(site.host.read(|query| query.local_variants()).await?);
    }
    Ok([Variant::all(), Variant::examples()].concat())
}

pub async fn variant(site: &Website, id: &str) -> Result<Variant> {
    if let Some(hosted) = Variant::by_id(id) {
        return Ok(hosted.clone());
    }
    if site.is_local() {
        let name = id.to_owned();
        return Ok(site.host.read(move |query| query.local_variant(&name)).await?);
    }
    Ok(Variant::shipped_by_id(id).cloned().ok_or(Refusal::NoSuchVariant)?)
}
