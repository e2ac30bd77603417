//! A community's finished games: what they played in a position, and whose they were.

use std::collections::{BTreeMap, HashSet};

use crate::engine::{Move, Session};
use crate::game::{Community, GameId, Place};
use crate::host::access::Sights;
use crate::host::{Caller, Host, Query, Result, Transaction, Viewpoint};
use crate::store::Shelf;

/// The latest games of a player or a tournament that are listed and exported.
pub const MAX_SHELF: usize = 2_000;
/// Moves that are counted in one transaction, unless one game has more.
const MOVES_AT_ONCE: usize = 300;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LibraryMove {
    pub mv: Move,
    pub games: u32,
    /// By seat. The other games were drawn.
    pub wins: [u32; 3],
    pub latest: Option<GameId>,
}

impl Host {
    /// What was played here, in the games that the caller can see. The most played comes first.
    pub async fn library(&self, viewpoint: &impl Viewpoint, position: &Session) -> Result<Vec<LibraryMove>> {
        let (here, key) = (viewpoint.caller().place, position.fingerprint());
        let rows = self.read(move |query| Ok(query.db.library(here.community(), key)?)).await?;
        let (mut sights, mut moves) = (Sights::new(viewpoint), BTreeMap::<String, LibraryMove>::new());
        for row in rows {
            let place = here
                .server()
                .zip(row.channel)
                .map_or(Place::Screen, |(server, channel)| Place::Channel { server, channel });
            if let (true, Some(mv)) = (sights.sees(place).await, position.legal_move(&row.mv)) {
                let sum = moves.entry(row.mv).or_insert(LibraryMove { mv, games: 0, wins: [0; 3], latest: None });
                (sum.games, sum.latest) = (sum.games + row.games, sum.latest.max(row.latest));
                sum.wins = std::array::from_fn(|seat| sum.wins[seat] + row.wins[seat]);
            }
        }
        let mut moves: Vec<LibraryMove> = moves.into_values().collect();
        moves.sort_by_key(|it| std::cmp::Reverse(it.games));
        Ok(moves)
    }

    /// Those of the games that the caller can see, the latest first.
    pub async fn shelf(&self, viewpoint: &impl Viewpoint, shelf: Shelf) -> Result<Vec<GameId>> {
        let list = move |query: &Query<'_>, caller: &Caller| {
            let viewer = query.known(caller)?.map(|player| player.id);
            Ok(query.db.shelf(caller.place.community(), shelf, viewer, MAX_SHELF)?)
        };
        let (mut sights, mut seen) = (Sights::new(viewpoint), Vec::new());
        for (id, place, is_own) in self.read_for(viewpoint.caller(), list).await? {
            seen.extend((is_own || (!place.is_direct() && sights.sees(place).await)).then_some(id));
        }
        Ok(seen)
    }
}

/// It is a chore, so that no move waits for it.
pub fn update_library(tx: &Transaction<'_>) -> Result<()> {
    let mut moves = 0;
    for id in tx.db.games_to_index(MOVES_AT_ONCE / 10)? {
        moves += index_game(tx, id, !tx.db.is_in_library(id)?)?;
        tx.db.note_indexed(id)?;
        if moves >= MOVES_AT_ONCE {
            break;
        }
    }
    Ok(())
}

/// Counts a game's moves in or out, unless they are so already. Returns how many there were.
pub fn index_game(tx: &Transaction<'_>, id: GameId, is_added: bool) -> Result<usize> {
    let is_public = |place: Place| !place.is_private() && place.community() != Community::Direct;
    let Some(game) = tx.sound_game(id)?.filter(|game| is_public(game.place())) else { return Ok(0) };
    if tx.db.is_in_library(id)? == is_added {
        return Ok(0);
    }
    let session = game.session();
    let winner = session.outcome().and_then(|outcome| outcome.winner());
    // A position that came again counts once.
    let moves: HashSet<(i64, Move)> = session.moves_by_position().into_iter().collect();
    for &(position, mv) in &moves {
        tx.db.count_move((id, game.place()), (position, &mv.canonical(session.board())), winner, is_added)?;
    }
    Ok(moves.len())
}
