//! The error that exits with 2.

/// A command line that cannot be right, whatever the position.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Usage(pub String);
