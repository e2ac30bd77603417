//! What tests, benchmarks and fuzzers may reach. A release does not have it, and it promises nothing.

pub use crate::engine::*;

macro_rules! open {
    ($($module:ident)*) => { $(pub mod $module { pub use crate::$module::*; })* };
}

open!(discord game host language league picture rulebook store text);
