//! Numbers the features of a family of games.

/// A table of features, such as each kind of piece with each number of moves.
#[derive(Clone, Copy, Debug)]
pub struct Term {
    start: usize,
    pub rows: usize,
    pub columns: usize,
}

impl Term {
    /// The `n`th of some tables that lie end to end. Each is given by its rows and columns.
    pub const fn nth(shapes: &[(usize, usize)], n: usize) -> Self {
        let start = if n == 0 { 0 } else { Self::nth(shapes, n - 1).end() };
        Self { start, rows: shapes[n].0, columns: shapes[n].1 }
    }

    /// The number of one feature. The last column also stands for any beyond it.
    #[inline(always)]
    pub fn at(self, row: usize, column: usize) -> u16 {
        (self.start + row * self.columns + column.min(self.columns - 1)) as u16
    }

    pub const fn end(self) -> usize {
        self.start + self.rows * self.columns
    }
}

/// Declares a constant for each term, as `NAME[rows][columns];`, and `FEATURES` for the number in them all.
macro_rules! terms {
    ($($(#[$doc:meta])* $name:ident[$rows:expr][$columns:expr];)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms, reason = "they number the constants")]
        enum Place { $($name),* }
        const SHAPES: &[(usize, usize)] = &[$(($rows, $columns)),*];
        $($(#[$doc])* pub const $name: Term = Term::nth(SHAPES, Place::$name as usize);)*
        pub const FEATURES: usize = Term::nth(SHAPES, SHAPES.len() - 1).end();
    };
}
pub(crate) use terms;
