//! How a request names a position: where the game starts, and its moves from there.

use serde::Deserialize;

use crate::engine::{Session, Variant};
use crate::game::{GameId, HostedGame};
use crate::host::Refusal;
use crate::language::Language;
use crate::text;
use crate::web::error::{Error, Result};
use crate::web::site::{Asker, Website};

const MAX_MOVES: usize = 2000;

/// It has a `game` or a `variant`.
#[derive(Deserialize)]
pub struct PositionSource {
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
    pub game: Option<HostedGame>,
    source: PositionSource,
}

impl PositionSource {
    pub async fn find(self, &Asker { ref site, visitor, .. }: &Asker) -> Result<Found> {
        if self.moves.as_ref().is_some_and(|moves| moves.len() > MAX_MOVES) {
            return Err(Error::TooManyMoves(MAX_MOVES));
        }
        let Some(id) = self.game else {
            let variant = variant(site, self.variant.as_deref().unwrap_or_default()).await?;
            return Ok(Found { variant, game: None, source: self });
        };
        let (game, holder) = site.host.read(move |query| query.visit(visitor, id)).await?;
        site.check_watcher(&game, holder.as_ref()).await?;
        Ok(Found { variant: game.variant().clone(), game: Some(game), source: self })
    }
}

impl Found {
    /// Who plays each seat, in a game in Discord.
    pub fn names(&self, language: Language) -> Vec<String> {
        let game = self.game.iter().filter(|game| !game.place().is_screen());
        game.flat_map(HostedGame::occupants).map(|it| text::occupant_name(language, it)).collect()
    }

    pub fn session(&self) -> Result<Session> {
        let (PositionSource { fen, layout, moves, .. }, variant) = (&self.source, &self.variant);
        let start = match (&self.game, moves) {
            (Some(game), Some(moves)) if *moves != game.session().record() => game.session().rewound(0),
            // This keeps a result that did not come from the board.
            (Some(game), _) => return Ok(game.session().clone()),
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
    Ok(Variant::examples().iter().find(|variant| variant.id() == id).cloned().ok_or(Refusal::NoSuchVariant)?)
}
