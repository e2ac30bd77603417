//! Bounds how many of something each holder has at once.

use std::hash::Hash;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use weak_table::WeakValueHashMap;

/// A holder takes memory only while they have a slot.
pub struct Slots<K> {
    each: usize,
    holders: Mutex<WeakValueHashMap<K, Weak<Semaphore>>>,
}

/// It is free again once it is dropped.
pub type Slot = OwnedSemaphorePermit;

impl<K: Eq + Hash> Slots<K> {
    pub fn new(each: usize) -> Self {
        Self { each, holders: Mutex::default() }
    }

    /// Nothing, if the holder has all of theirs already.
    pub fn take(&self, holder: K) -> Option<Slot> {
        let own = self.holders.lock().entry(holder).or_insert_with(|| Arc::new(Semaphore::new(self.each)));
        own.try_acquire_owned().ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_holder_has_their_own_and_is_forgotten_with_the_last() {
        let slots = Slots::new(2);
        let held = [slots.take('a'), slots.take('a'), slots.take('b')];
        assert!(held.iter().all(Option::is_some) && slots.take('a').is_none());
        drop(held);
        assert_eq!(slots.holders.lock().keys().count(), 0);
    }
}
