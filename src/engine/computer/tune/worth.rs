//! What a network takes each piece to be worth.

use std::collections::BTreeMap;

use super::self_play::SelfPlayGame;
use crate::engine::computer::player::Computer;
use crate::engine::rules::{Game, Kind, Variant};
use crate::engine::session::Session;

/// So many games are looked at, each a third of the way through.
const GAMES: usize = 200;

/// In pawns, or what a pawn would be: the mean of what a seat's lead loses when one of that kind is taken off the board.
pub fn worths(variant: &Variant, computer: &Computer, games: &[SelfPlayGame]) -> Vec<(Kind, f32)> {
    let mut losses: BTreeMap<Kind, Vec<f32>> = BTreeMap::new();
    for game in games.iter().rev().take(GAMES).filter(|_| variant.rules().is_some()) {
        let session = game.after(variant, game.turns.len() / 3);
        let pieces: Vec<_> = session.position().pieces().collect();
        let lead = |pieces: &[_], seat| {
            let position = variant.arranged(session.setup(), pieces, session.position().turn())?;
            let standings = computer.standings(&Session::from_position(variant, session.setup().clone(), position));
            Some(standings.log_odds(seat) * computer.network().scale(variant.seats().len() == 2) / 100.0)
        };
        for (index, (_, piece)) in pieces.iter().enumerate().filter(|(_, (_, piece))| piece.kind != Kind::KING) {
            let rest = [&pieces[..index], &pieces[index + 1..]].concat();
            let leads = lead(&pieces, piece.owner).zip(lead(&rest, piece.owner));
            leads.into_iter().for_each(|(with, without)| losses.entry(piece.kind).or_default().push(with - without));
        }
    }
    losses.into_iter().map(|(kind, losses)| (kind, losses.iter().sum::<f32>() / losses.len() as f32)).collect()
}
