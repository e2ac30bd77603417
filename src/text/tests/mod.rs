//! What people type and save, and what they are told.

mod files;
mod game_files;
mod printing;
mod refusals;
mod typing;

use super::{misread, read_move};
use crate::notation::Case;
use crate::session::Session;

/// The canonical spelling of what text is read as, or else why it is refused.
fn heard(session: &Session, text: &str, case: Case) -> String {
    read_move(session, text, case).map_or_else(|why| misread(session, &why), |mv| mv.canonical(session.board()))
}
