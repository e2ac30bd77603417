//! The games that come with the program, at every revision that they have had, and the way in for any other.

use std::sync::LazyLock;

use super::file::{self, About, Diagram, Edition, FileError, GameFile};
use super::katarenga::FirstMove;
use super::placing::PlacingGoal;
use super::variant::Family;
use super::{Seat, Setup, Variant};

static HOSTED: LazyLock<Vec<Variant>> = LazyLock::new(|| {
    use Family::{Katarenga, Placing};
    let colour_games = [
        ("katarenga", "Katarenga", "a race in which the square sets the move", Katarenga(FirstMove::EachPlayer)),
        ("katarenga-strict", "Strict Katarenga", "no pawn captures on its first move", Katarenga(FirstMove::EachPawn)),
        ("troika", "Troika", "three in a line, on Katarenga's board", Placing(PlacingGoal::Line)),
        ("cornered", "Cornered", "place the last pawn on one tile", Placing(PlacingGoal::LastPawn)),
    ];
    let built_in = |(id, title, summary, family)| Variant::built_in(About::of_pawns(id, title, summary), family);
    colour_games.into_iter().map(built_in).chain(of_edition(Edition::Hosted)).collect()
});
static EARLIER: LazyLock<Vec<Variant>> = LazyLock::new(|| of_edition(Edition::Earlier).collect());
static EXAMPLES: LazyLock<Vec<Variant>> = LazyLock::new(|| of_edition(Edition::Example).collect());

fn of_edition(edition: Edition) -> impl Iterator<Item = Variant> {
    file::shipped(edition).map(move |source| {
        Variant::of_file(GameFile::read(source).expect("the shipped game files are sound"), edition != Edition::Example)
    })
}

impl Variant {
    /// The hosted games, each at its latest revision.
    pub fn all() -> &'static [Self] {
        &HOSTED
    }

    /// The games that show the format, but are not hosted.
    pub fn examples() -> &'static [Self] {
        &EXAMPLES
    }

    /// The hosted games, and then the examples.
    pub fn shipped() -> impl Iterator<Item = &'static Self> {
        HOSTED.iter().chain(EXAMPLES.iter())
    }

    /// A hosted game or an example. A hosted one is found without reading the examples.
    pub fn shipped_by_id(id: &str) -> Option<&'static Self> {
        Self::by_id(id).or_else(|| EXAMPLES.iter().find(|example| example.id().eq_ignore_ascii_case(id)))
    }

    /// A hosted game, at its latest revision.
    pub fn by_id(id: &str) -> Option<&'static Self> {
        HOSTED.iter().find(|variant| variant.id().eq_ignore_ascii_case(id))
    }

    /// A hosted game, as it was when a record was made.
    pub fn at_revision(id: &str, revision: u32) -> Option<&'static Self> {
        let is_it = |variant: &&Self| variant.id().eq_ignore_ascii_case(id) && variant.revision() == revision;
        HOSTED.iter().find(is_it).or_else(|| EARLIER.iter().find(is_it))
    }

    /// Reads a game file, and compiles it to see that it can be played.
    pub fn read(source: &str) -> Result<Self, FileError> {
        let variant = Self::reopen(source)?;
        if let (Ok(opening), Some(source)) = (variant.opening(&Setup::Array), variant.source()) {
            let arranged = |diagram: &Diagram| variant.arranged(&Setup::Array, &diagram.pieces, Seat::First);
            file::check_play(variant.about(), &opening, arranged).map_err(|flaw| flaw.within(source))?;
        }
        Ok(variant)
    }

    /// Reads a game file that [`Variant::read`] has accepted before, and leaves compiling it until it is played.
    pub fn reopen(source: &str) -> Result<Self, FileError> {
        let file = GameFile::read(source)?;
        let hosted = Self::at_revision(&file.about.id, file.about.revision);
        let same = hosted.filter(|hosted| hosted.source() == Some(&file.source));
        Ok(same.cloned().unwrap_or_else(|| Self::of_file(file, false)))
    }
}
