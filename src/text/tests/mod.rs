//! What people type and save, and what they are told.

mod files;
mod game_files;
mod languages;
mod letters;
mod printing;
mod refusals;
mod typing;

use super::{misread, read_move};
use crate::engine::Session;
use crate::engine::notation::Case;
use crate::language::Language;

/// The canonical spelling of what text is read as, or else why it is refused.
fn heard(session: &Session, text: &str, case: Case) -> String {
    read_move(Language::English, session, text, case)
        .map_or_else(|why| misread(Language::English, session, &why), |mv| mv.canonical(session.board()))
}
