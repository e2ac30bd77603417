//! What tests, benchmarks and fuzzers may reach. A release does not have it, and it promises nothing.

pub use crate::engine::*;

pub mod discord {
    pub use crate::discord::*;
}

pub mod game {
    pub use crate::game::*;
}

pub mod host {
    pub use crate::host::*;
}

pub mod language {
    pub use crate::language::*;
}

pub mod league {
    pub use crate::league::*;
}

pub mod picture {
    pub use crate::picture::*;
}

pub mod store {
    pub use crate::store::*;
}

pub mod text {
    pub use crate::text::*;
}
