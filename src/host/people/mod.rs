//! One's own settings, vacation and data.

mod privacy;
mod settings;

pub use privacy::PersonalData;
pub use settings::Preferences;
pub(super) use settings::end_vacation;
