//! The ways in which the games name their cells.

use serde::Deserialize;

use super::{Shape, Site};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Naming {
    /// A file letter and a row number: `e4`.
    #[default]
    #[serde(rename = "chess")]
    Algebraic,
    /// A file number and a row letter: `4B`.
    Khatt,
    /// Dekle's row letter, falling lane and rising lane: `a-2-5`.
    Lanes,
    /// A file letter, with no `j`, and a row number: `i1`. Gliński's board is named so too.
    #[serde(alias = "glinski")]
    Jester,
    /// A file number from the first seat's right, and a rank letter from the far side: `7g`.
    Shogi,
}

impl Naming {
    pub fn starts_with_digit(self) -> bool {
        matches!(self, Self::Khatt | Self::Shogi)
    }

    /// The parts of each site's name.
    pub(super) fn coordinates(self, sites: &[Site], ranks: &[i32]) -> Vec<Vec<String>> {
        let letter = |first: u8, index: i32| char::from(first + index as u8).to_string();
        let down = |site: &Site| i32::from(site.shape == Shape::Down);
        let falling = |site: &Site| (site.x + site.y + down(site)).div_euclid(2);
        let rising = |site: &Site| (site.x - site.y - down(site)).div_euclid(2);
        let least = |part: &dyn Fn(&Site) -> i32| sites.iter().map(part).min().unwrap_or(0);
        let (first_falling, first_rising) = (least(&falling), least(&rising));
        let (left, right, top) =
            (least(&|site| site.x), -least(&|site| -site.x), ranks.iter().copied().max().unwrap_or(0));
        let parts = |(site, &rank): (&Site, &i32)| match (self, site.x - left) {
            (Self::Jester, file @ 9..) => vec![letter(b'b', file), rank.to_string()],
            (Self::Algebraic | Self::Jester, file) => vec![letter(b'a', file), rank.to_string()],
            (Self::Khatt, file) => vec![(file + 1).to_string(), letter(b'A', rank - 1)],
            (Self::Shogi, _) => vec![(right - site.x + 1).to_string(), letter(b'a', top - rank)],
            (Self::Lanes, _) => vec![
                letter(b'a', site.y - 1),
                (falling(site) - first_falling + 1).to_string(),
                (rising(site) - first_rising + 1).to_string(),
            ],
        };
        sites.iter().zip(ranks).map(parts).collect()
    }
}
