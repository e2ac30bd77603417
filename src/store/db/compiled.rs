//! The servers' game files, compiled. That takes far longer than a move, so it never happens in a transaction: one that
//! lacks a file notes it and is rolled back, and runs again once the file is compiled.

use std::cell::RefCell;
use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::Arc;

use lru::LruCache;
use parking_lot::Mutex;

use crate::engine::Variant;
use crate::game::Community;
use crate::pool::{FairPool, Owner, PoolError, Priority};

/// Compiled game files that are kept at once.
const KEPT: NonZeroUsize = NonZeroUsize::new(128).unwrap();
const THREADS: usize = 4;

/// A file's game, or why it cannot be read.
pub type Compiled = Result<Variant, String>;
/// By the files' text.
type Cache = Arc<Mutex<LruCache<String, Compiled>>>;

pub struct Compiler {
    cache: Cache,
    pool: FairPool,
}

/// The files as one transaction has them.
#[derive(Default)]
pub struct GameFiles {
    /// Without one, as in a program that serves nobody, a file is compiled on the spot.
    cache: Option<Cache>,
    /// Those that were compiled for it, since it may need more than the cache holds.
    own: RefCell<HashMap<String, Compiled>>,
    missing: RefCell<HashMap<String, Community>>,
}

impl Compiler {
    pub fn new() -> Self {
        Self {
            cache: Arc::new(Mutex::new(LruCache::new(KEPT))),
            pool: FairPool::new("compile", THREADS, Priority::Low),
        }
    }

    pub fn files(&self) -> GameFiles {
        GameFiles { cache: Some(Arc::clone(&self.cache)), ..GameFiles::default() }
    }

    pub async fn compile_missing(&self, mut files: GameFiles) -> Result<GameFiles, PoolError> {
        for (source, community) in files.missing.take() {
            let (cache, text) = (Arc::clone(&self.cache), source.clone());
            let work = move || {
                // Another transaction may have asked for it first.
                let known = cache.lock().get(&text).cloned();
                let compiled = known.unwrap_or_else(|| compile(&text));
                cache.lock().put(text, compiled.clone());
                compiled
            };
            let compiled = self.pool.run(Owner::Community(community), work).await?;
            files.own.get_mut().insert(source, compiled);
        }
        Ok(files)
    }
}

impl GameFiles {
    /// Nothing, if it has yet to be compiled.
    pub fn get(&self, community: Community, source: String) -> Option<Compiled> {
        let mut own = self.own.borrow_mut();
        let Some(cache) = &self.cache else {
            return Some(own.entry(source).or_insert_with_key(|it| compile(it)).clone());
        };
        let found = own.get(&source).cloned().or_else(|| cache.lock().get(&source).cloned());
        match &found {
            Some(compiled) => drop(own.insert(source, compiled.clone())),
            None => drop(self.missing.borrow_mut().insert(source, community)),
        }
        found
    }

    /// Spares compiling a game again that is about to be stored.
    pub fn keep(&self, variant: &Variant) {
        if let (Some(cache), Some(source)) = (&self.cache, variant.source()) {
            cache.lock().put(source.to_owned(), Ok(variant.clone()));
        }
    }

    pub fn lacks_any(&self) -> bool {
        !self.missing.borrow().is_empty()
    }
}

fn compile(source: &str) -> Compiled {
    let variant = Variant::reopen(source).map_err(|error| format!("{:?}", error.fault))?;
    variant.tables();
    Ok(variant)
}
