//! Move counts from other implementations.

use super::{opening, variant};
use crate::engine::session::Session;

#[test]
fn every_count_agrees() {
    for line in
        [include_str!("perft.tsv"), include_str!("fairy-stockfish.tsv")].iter().flat_map(|file| file.lines().skip(1))
    {
        let [game, fen, depth, nodes] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let set_up = || Session::new(variant(game), variant(game).read_fen(fen).unwrap()).unwrap();
        let session = if fen.is_empty() { opening(game) } else { set_up() };
        assert_eq!(session.position().perft(depth.parse().unwrap()).to_string(), nodes, "{line}");
        assert!(fen.is_empty() || session.fen() == fen, "{line}");
    }
}
