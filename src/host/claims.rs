//! Which duties someone is already working on. The duties themselves are rows, so a restart frees them all.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::store::DutyId;

#[derive(Debug, Default)]
pub(super) struct Claims {
    taken: Mutex<HashSet<DutyId>>,
    /// Rung when a duty is let go undone.
    pub released: Notify,
}

/// The sole right to do a duty. Dropping it undone hands the duty to the courier.
#[derive(Clone, Debug)]
pub struct Claim(Arc<Held>);

#[derive(Debug)]
struct Held {
    id: DutyId,
    claims: Arc<Claims>,
    is_settled: AtomicBool,
}

impl Claims {
    pub fn take(self: &Arc<Self>, id: DutyId) -> Option<Claim> {
        let is_free = self.taken.lock().insert(id);
        is_free.then(|| Claim(Arc::new(Held { id, claims: Arc::clone(self), is_settled: AtomicBool::new(false) })))
    }

    pub fn in_hand(&self) -> HashSet<DutyId> {
        self.taken.lock().clone()
    }
}

impl Claim {
    pub fn id(&self) -> DutyId {
        self.0.id
    }

    /// Says that the courier need not hurry: the duty is done, or can wait for its next round.
    pub(super) fn settle(&self) {
        self.0.is_settled.store(true, Ordering::Relaxed);
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        self.claims.taken.lock().remove(&self.id);
        if !*self.is_settled.get_mut() {
            self.claims.released.notify_one();
        }
    }
}
