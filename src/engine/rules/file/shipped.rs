//! The game files that come with the program.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edition {
    Hosted,
    /// A revision of a hosted game that a later one has replaced.
    Earlier,
    Example,
}

macro_rules! file {
    ($edition:ident $id:literal $revision:literal $folder:literal) => {
        (Edition::$edition, $id, $revision, include_str!(concat!("../../../../assets/games/", $folder, $id, ".toml")))
    };
}

/// Each with its id and revision. Records and other files rest on these, so the rules in one never change: the
/// file is copied to `assets/games/revision-N/`, and listed here as `Earlier`.
const FILES: &[(Edition, &str, u32, &str)] = &[
    file!(Hosted "triangular" 1 ""),
    file!(Hosted "tri-chess" 1 ""),
    file!(Hosted "tri-chess-3" 1 ""),
    file!(Hosted "triangle-3" 1 ""),
    file!(Hosted "trishogi" 1 ""),
    file!(Hosted "jester" 1 ""),
    file!(Hosted "noris" 1 ""),
    file!(Hosted "khatt" 1 ""),
    file!(Hosted "khatt-48" 1 ""),
    file!(Hosted "glinski" 1 ""),
    file!(Hosted "chess" 1 ""),
    #[cfg(test)]
    file!(Earlier "khatt-48" 7 "../../src/engine/rules/tests/"),
    file!(Example "capablanca" 1 "examples/"),
    file!(Example "losalamos" 1 "examples/"),
    file!(Example "gardner" 1 "examples/"),
    file!(Example "crazyhouse" 1 "examples/"),
    file!(Example "minishogi" 1 "examples/"),
    file!(Example "shogi" 1 "examples/"),
    file!(Example "diamond" 1 "examples/"),
    file!(Example "rectangle" 1 "examples/"),
    file!(Example "mccooey" 1 "examples/"),
    file!(Example "trefoil" 1 "examples/"),
    file!(Example "chess960" 1 "examples/"),
    file!(Example "kingofthehill" 1 "examples/"),
    file!(Example "3check" 1 "examples/"),
    file!(Example "antichess" 1 "examples/"),
    file!(Example "horde" 1 "examples/"),
    file!(Example "racingkings" 1 "examples/"),
    file!(Example "shatranj" 1 "examples/"),
    file!(Example "chigorin" 1 "examples/"),
    file!(Example "pocketknight" 1 "examples/"),
];

pub fn shipped(edition: Edition) -> impl Iterator<Item = &'static str> {
    FILES.iter().filter(move |file| file.0 == edition).map(|file| file.3)
}

/// The file that `chess` or `chess@2` names. With no number it is the first revision, so a child never changes.
pub(super) fn parent(name: &str) -> Option<&'static str> {
    let (id, revision) = name.split_once('@').unwrap_or((name, "1"));
    FILES.iter().find(|file| file.1.eq_ignore_ascii_case(id) && revision.parse() == Ok(file.2)).map(|file| file.3)
}

#[test]
fn each_file_is_listed_under_its_own_id_and_revision() {
    use crate::engine::rules::Variant;
    for &(edition, id, revision, source) in FILES {
        let variant = Variant::read(source).unwrap();
        assert_eq!((variant.id(), variant.revision()), (id, revision));
        assert_eq!(variant.is_hosted(), edition != Edition::Example);
        // No revision of a hosted game is missing.
        assert!(edition != Edition::Hosted || (1..=revision).all(|old| Variant::at_revision(id, old).is_some()));
    }
}
