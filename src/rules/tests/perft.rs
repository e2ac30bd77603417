//! Move counts from other implementations.

use super::{from_fen, opening};

#[test]
fn every_count_agrees() {
    for line in include_str!("perft.tsv").lines().skip(1) {
        let [game, fen, depth, nodes] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let session = if fen.is_empty() { opening(game) } else { from_fen(fen) };
        assert_eq!(session.position().perft(depth.parse().unwrap()).to_string(), nodes, "{line}");
    }
}
