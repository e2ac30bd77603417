//! What the browser is sent, with its sentences. `assets/web/types.js` describes the same shapes.

mod draft;
mod entry;
mod news;
mod perspective;
mod position;
mod puzzle;
mod review;
mod sequel;
mod sketch;
mod study;
mod table;
mod variant;

pub use draft::{DraftView, FaultView, Focus};
pub use entry::GameEntry;
pub use perspective::{Look, Perspective};
pub use position::{BoardView, MoveView, PositionView};
pub use puzzle::PuzzleView;
pub use review::ReviewView;
pub use sketch::{SketchView, Sketched};
pub use study::{PointerView, StudyView};
pub use table::TableView;
pub use variant::{RulesView, VariantEntry, VariantView};
