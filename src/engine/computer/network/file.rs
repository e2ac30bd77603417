//! A network as a file: lines of comment, and then the weights in postcard's encoding, where most take one byte.

use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

use super::{Lanes, Network};

/// Ends the comments. Its number changes whenever a weight's meaning does.
const SIGNATURE: &[u8] = b"oddboard weights 2\n";

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadWeights {
    #[error("it holds no weights of this release; make them again with `oddboard tune`")]
    Unknown,
    #[error("it is cut short or damaged")]
    Damaged,
    #[error("they are for a game with another board or other pieces")]
    OtherGame,
}

/// Each row is without the zeros at its end.
#[derive(Serialize, Deserialize)]
struct File {
    games: u32,
    duel_scale: NonZeroU16,
    inputs: Vec<Vec<i16>>,
    features: Vec<Vec<i16>>,
    outputs: Vec<Vec<i16>>,
}

impl Network {
    /// Another network of the same shape.
    pub fn read(&self, bytes: &[u8]) -> Result<Self, BadWeights> {
        let comments = bytes.split_inclusive(|&byte| byte == b'\n').take_while(|line| line.starts_with(b"#"));
        let body = bytes[comments.map(<[u8]>::len).sum()..].strip_prefix(SIGNATURE).ok_or(BadWeights::Unknown)?;
        let file: File = postcard::from_bytes(body).map_err(|_| BadWeights::Damaged)?;
        let mut network = Self { games: file.games, duel_scale: file.duel_scale.get(), ..self.clone() };
        fill(&mut network.inputs, &file.inputs)?;
        fill(&mut network.features, &file.features)?;
        fill(network.outputs.as_flattened_mut(), &file.outputs)?;
        Ok(network)
    }

    /// Without comments.
    pub fn write(&self) -> Vec<u8> {
        let file = File {
            games: self.games,
            duel_scale: NonZeroU16::new(self.duel_scale).unwrap_or(NonZeroU16::MIN),
            inputs: trimmed(&self.inputs),
            features: trimmed(&self.features),
            outputs: trimmed(self.outputs.as_flattened()),
        };
        postcard::to_extend(&file, SIGNATURE.to_vec()).expect("numbers can be written to memory")
    }
}

fn fill<const N: usize>(rows: &mut [Lanes<N>], read: &[Vec<i16>]) -> Result<(), BadWeights> {
    if rows.len() != read.len() {
        return Err(BadWeights::OtherGame);
    }
    for (row, weights) in rows.iter_mut().zip(read) {
        *row = Lanes::ZERO;
        row.0.get_mut(..weights.len()).ok_or(BadWeights::Damaged)?.copy_from_slice(weights);
    }
    Ok(())
}

fn trimmed<const N: usize>(rows: &[Lanes<N>]) -> Vec<Vec<i16>> {
    let length = |row: &Lanes<N>| row.0.iter().rposition(|&weight| weight != 0).map_or(0, |last| last + 1);
    rows.iter().map(|row| row.0[..length(row)].to_vec()).collect()
}
