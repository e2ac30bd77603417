//! Calling for a tournament's sign-up, when it opens and whenever it changes.

use crate::game::{HOUR, MINUTE, TournamentId};
use crate::host::jobs::Lease;
use crate::host::{Result, Transaction};
use crate::store::{JobKind, Stage, Subject, Tournament};

impl Transaction<'_> {
    pub(super) fn update_sign_up(&mut self, id: TournamentId) -> Result<Lease> {
        self.queue_for(Subject::Tournament(id), JobKind::SignUp, None, None)
    }
}

/// Stores a new tournament on the terms of this one, and calls for its sign-up.
pub(super) fn open_sign_up(tx: &mut Transaction<'_>, terms: Tournament) -> Result<Lease> {
    let remind_at = terms.starts_at - if terms.time_control.is_fast() { 15 * MINUTE } else { HOUR };
    let mut new = Tournament {
        remind_at: Some(remind_at).filter(|&at| terms.is_scheduled && at > tx.now),
        stage: Stage::Open,
        why_cancelled: None,
        ended_at: None,
        fixed_rounds: None,
        round: 0,
        page: 0,
        counted_to: tx.now,
        entrants: Vec::new(),
        ..terms
    };
    tx.db.add_tournament(&mut new)?;
    tx.update_sign_up(new.id)
}
