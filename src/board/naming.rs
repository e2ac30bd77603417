//! The four ways in which the games name their cells.

use super::Site;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    /// A file letter and a row number: `e4`.
    Algebraic,
    /// A file number and a row letter: `4B`.
    Khatt,
    /// Dekle's row letter, falling lane and rising lane: `a-2-5`.
    Lanes,
    /// A file letter from `a` to `r` without `j`, and a row number: `i1` is on the centre line.
    Jester,
}

const JESTER_FILES: &[u8; 17] = b"abcdefghiklmnopqr";

impl Naming {
    /// The parts of each site's name.
    pub(super) fn coordinates(self, sites: &[Site]) -> Vec<Vec<String>> {
        let letter = |first: u8, index: i32| char::from(first + index as u8).to_string();
        let falling = |site: &Site| (site.x + site.y + 1).div_euclid(2);
        let rising = |site: &Site| (site.x - site.y).div_euclid(2);
        let first_falling = sites.iter().map(falling).min().unwrap_or(0);
        let first_rising = sites.iter().map(rising).min().unwrap_or(0);
        let parts = |site: &Site| match self {
            Self::Algebraic => vec![letter(b'a', site.x), site.y.to_string()],
            Self::Khatt => vec![(site.x + 1).to_string(), letter(b'A', site.y - 1)],
            Self::Jester => vec![char::from(JESTER_FILES[(site.x + 8) as usize]).to_string(), site.y.to_string()],
            Self::Lanes => vec![
                letter(b'a', site.y - 1),
                (falling(site) - first_falling + 1).to_string(),
                (rising(site) - first_rising + 1).to_string(),
            ],
        };
        sites.iter().map(parts).collect()
    }
}
