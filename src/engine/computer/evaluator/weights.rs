//! What each feature of a position is worth in one game, and the file that holds it.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;

use super::phased::Phased;
use crate::engine::computer::score::{self, Score};
use crate::engine::rules::Kind;

/// One feature's table of weights.
#[derive(Clone, Copy, Debug)]
pub struct Term {
    name: &'static str,
    start: usize,
    pub rows: usize,
    pub columns: usize,
    /// How far tuning is expected to move any one of its weights.
    pub spread: f32,
}

impl Term {
    /// The `n`th of some tables that lie end to end. Each is given by its name, rows, columns and spread.
    pub const fn nth(shapes: &[(&'static str, usize, usize, f32)], n: usize) -> Self {
        let (name, rows, columns, spread) = shapes[n];
        let start = if n == 0 { 0 } else { Self::nth(shapes, n - 1).end() };
        Self { name, start, rows, columns, spread }
    }

    /// The place of one weight. The last column also stands for any beyond it.
    #[inline(always)]
    pub fn at(self, row: usize, column: usize) -> usize {
        self.start + row * self.columns + column.min(self.columns - 1)
    }

    const fn end(self) -> usize {
        self.start + self.rows * self.columns
    }

    fn key(self, row: usize) -> String {
        let name = self.name.to_lowercase().replace('_', "-");
        match self.rows {
            1 => name,
            Kind::COUNT => format!("{name}-{}", Kind::ALL[row].letter()),
            _ => format!("{name}-{row}"),
        }
    }
}

/// Declares a constant for each term, as `NAME[rows][columns] ~ spread;`, and `TERMS` for them all.
macro_rules! terms {
    ($($(#[$doc:meta])* $name:ident[$rows:expr][$columns:expr] ~ $spread:literal;)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms, reason = "they number the constants")]
        enum Place { $($name),* }
        const SHAPES: &[(&str, usize, usize, f32)] = &[$((stringify!($name), $rows, $columns, $spread as f32)),*];
        $($(#[$doc])* pub const $name: Term = Term::nth(SHAPES, Place::$name as usize);)*
        pub const TERMS: &[Term] = &[$($name),*];
    };
}
pub(super) use terms;

/// Weights that are likely to be wrong together, such as a piece's on all the cells of one row. Tuning moves them as
/// one, so that what is learnt of one cell also tells of its like.
#[derive(Clone, Debug)]
pub struct Trend {
    /// Each weight's place, and how far it is expected to move.
    pub parts: Vec<(usize, f32)>,
}

impl Trend {
    /// Along one row of a term, by as much as `spread` gives for each column.
    pub fn along(term: Term, row: usize, spread: impl Fn(usize) -> f64) -> Self {
        let parts = (0..term.columns).map(|column| (term.at(row, column), spread(column) as f32));
        Self { parts: parts.filter(|part| part.1 != 0.0).collect() }
    }

    /// The same in every row.
    pub fn across(term: Term, spread: impl Fn(usize) -> f64) -> Self {
        Self { parts: (0..term.rows).flat_map(|row| Self::along(term, row, &spread).parts).collect() }
    }
}

#[derive(Clone, Debug)]
pub struct Weights {
    pub terms: &'static [Term],
    /// The terms' tables, end to end, in hundredths of a pawn.
    pub values: Vec<Phased>,
    /// The lead that multiplies a seat's odds by *e*.
    pub scale: u16,
    /// [`score::STRONGER`], except while tuning. It is not in the file.
    pub stronger: Score,
}

#[derive(Debug, thiserror::Error)]
pub enum BadWeights {
    #[error(transparent)]
    Toml(#[from] toml::de::Error),
    #[error("{0:?} is not a row of this game's weights, or is too long")]
    Row(String),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    scale: std::num::NonZeroU16,
    weights: BTreeMap<String, Vec<(i16, i16)>>,
}

impl Weights {
    pub fn zero(terms: &'static [Term], scale: u16) -> Self {
        Self {
            terms,
            values: vec![Phased::default(); terms.last().map_or(0, |term| term.end())],
            scale,
            stronger: score::STRONGER,
        }
    }

    /// Reads what `to_string` wrote. A weight that is left out is zero.
    pub fn read(terms: &'static [Term], text: &str) -> Result<Self, BadWeights> {
        let File { scale, weights: mut rows } = toml::from_str(text)?;
        let mut weights = Self::zero(terms, scale.get());
        for (term, row) in weights.rows() {
            let Some((key, pairs)) = rows.remove_entry(&term.key(row)) else { continue };
            if pairs.len() > term.columns {
                return Err(BadWeights::Row(key));
            }
            weights.fill(term, row, pairs.into_iter().map(|(full, bare)| Phased(full.into(), bare.into())));
        }
        rows.pop_first().map_or(Ok(weights), |(key, _)| Err(BadWeights::Row(key)))
    }

    /// Sets a row, from its first column until the row or the values run out.
    pub fn fill(&mut self, term: Term, row: usize, values: impl IntoIterator<Item = Phased>) {
        (0..term.columns).zip(values).for_each(|(column, value)| self.values[term.at(row, column)] = value);
    }

    pub fn row(&self, term: Term, row: usize) -> &[Phased] {
        &self.values[term.at(row, 0)..][..term.columns]
    }

    fn rows(&self) -> impl Iterator<Item = (Term, usize)> + use<> {
        self.terms.iter().flat_map(|&term| (0..term.rows).map(move |row| (term, row)))
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "scale = {}\n\n[weights]", self.scale)?;
        for (term, row) in self.rows() {
            let values = self.row(term, row);
            if let Some(last) = values.iter().rposition(|&value| value != Phased::default()) {
                let pairs: Vec<_> =
                    values[..=last].iter().map(|Phased(full, bare)| format!("[{full},{bare}]")).collect();
                writeln!(f, "{} = [{}]", term.key(row), pairs.join(", "))?;
            }
        }
        Ok(())
    }
}
