//! What people type and save, and what they are told.

mod files;
mod printing;
mod refusals;
mod typing;

use super::{Case, read};
use crate::session::Session;

/// The canonical spelling of what text is read as, or else why it is refused.
fn heard(session: &Session, text: &str, case: Case) -> String {
    read(session, text, case).map_or_else(|misread| misread.why, |mv| mv.canonical(session.board()))
}
