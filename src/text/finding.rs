//! One line of `oddboard doctor`.

use std::fmt;

/// What was found, and if it is amiss, how to mend it.
#[derive(Clone, Debug)]
pub enum Finding {
    Fine(String),
    /// The bot will run, but something deserves a look.
    Warning(String, String),
    /// The bot will not work as it should.
    Problem(String, String),
}

impl Finding {
    pub fn warning(what: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self::Warning(what.into(), remedy.into())
    }

    pub fn problem(what: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self::Problem(what.into(), remedy.into())
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (label, what, remedy) = match self {
            Self::Fine(what) => ("ok", what, ""),
            Self::Warning(what, remedy) => ("warning", what, remedy.as_str()),
            Self::Problem(what, remedy) => ("PROBLEM", what, remedy.as_str()),
        };
        let mut lines = what.lines().chain(remedy.lines());
        write!(f, "{label:<9}{}", lines.next().unwrap_or_default())?;
        lines.try_for_each(|line| write!(f, "\n{:9}{line}", ""))
    }
}
