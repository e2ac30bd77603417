//! What the writer of a game file is told of it: what it says between the lines, and how its games go.

use super::book::Book;
use super::{ending, prose};
use crate::engine::board::{CellSet, Tiling};
use crate::engine::computer::Computer;
use crate::engine::computer::playtest::{Balance, FEWEST_GAMES, Playtest};
use crate::engine::rules::file::inheritance;
use crate::engine::rules::kings::{Goal, GoalEvent, Material, Rules};
use crate::engine::{Kind, Level, Reason, Seat, Session, Variant};
use crate::language::Language;
use crate::picture::art_names;
use crate::text::{self, halves, list, percent, say, side, title};

/// Paragraphs of plain text, in which keys stand in backticks.
#[derive(Debug, Default)]
pub struct Findings {
    pub facts: Vec<String>,
    /// What the writer probably did not mean.
    pub warnings: Vec<String>,
}

pub fn findings(language: Language, variant: &Variant) -> Findings {
    let start = Session::dealt(variant, 0);
    let tiling = match start.board().tiling() {
        Tiling::Squares => "squares",
        Tiling::Triangles => "triangles",
        Tiling::Hexagons => "hexagons",
    };
    let (game, seats, kinds) = (title(language, variant), variant.seats().len(), variant.kinds().count());
    let (cells, moves) = (start.board().size(), start.legal().len());
    let mut facts = vec![say!(language, "check-sound", game, seats, cells, tiling, kinds, moves)];
    let Some(rules) = variant.rules() else { return Findings { facts, warnings: Vec::new() } };
    let book = Book { language, variant, rules, seat: Seat::First };
    facts.extend(book.first_hands());
    facts.extend(worths(book));
    if let Some(found) = variant.source().and_then(inheritance) {
        let keys =
            |keys: &[String]| (!keys.is_empty()).then(|| list(language, keys.iter().map(|key| format!("`{key}`"))));
        facts.extend(keys(&found.kept).map(|keys| say!(language, "check-inherited", parent = &found.parent, keys)));
        facts.extend(keys(&found.removed).map(|keys| say!(language, "check-removed", keys)));
    }
    if [Material::Chess, Material::Apart].contains(&rules.end.material) {
        facts.push(say!(language, "check-material") + &prose::clauses(language, ending::material(book)));
    }
    Findings { facts, warnings: warnings(book) }
}

fn worths(Book { language, variant, rules, .. }: Book<'_>) -> Option<String> {
    let computer = Computer::untuned(variant);
    let worth =
        |kind| Some(format!("{} {}", text::piece(language, variant, kind), halves((computer.price(kind)? + 25) / 50)));
    let pieces = list(language, variant.kinds().filter(|&kind| !rules.is_king(kind)).filter_map(worth));
    match rules.is_giveaway() {
        true => Some(say!(language, "check-burdens")),
        false => (!pieces.is_empty()).then(|| say!(language, "check-worths", pieces)),
    }
}

fn warnings(book: Book<'_>) -> Vec<String> {
    let Book { language, variant, rules, .. } = book;
    let mut warnings = Vec::from_iter(rules.end.is_material_ignored.then(|| say!(language, "check-material-off")));
    warnings.extend(idle_keys(rules).into_iter().map(|key| say!(language, "check-no-effect", key)));
    for piece in &variant.about().pieces {
        if !can_appear(rules, piece.kind) {
            warnings.push(say!(language, "check-absent", letter = piece.kind.as_str(), piece = &piece.name));
        }
        if piece.is_art_named && art_names().all(|name| name != piece.art) {
            let names = list(language, art_names().map(String::from));
            warnings.push(say!(language, "check-no-art", letter = piece.kind.as_str(), art = &piece.art, names));
        }
    }
    warnings
}

/// What a file states in vain, since its other rules leave it nothing to do.
fn idle_keys(rules: &Rules) -> Vec<&'static str> {
    let seats = || Seat::all(rules.seats);
    let any_goal = |is_idle: &dyn Fn(Seat, &Goal) -> bool| {
        seats().any(|seat| rules.end.goals_of(seat).any(|it| is_idle(seat, it)))
    };
    let can_check = |seat| !rules.moves.no_checks && seats().any(|rival| rival != seat && rules.has_king(rival));
    let keeps_king = |seat, goal: &Goal| {
        matches!(&goal.event, GoalEvent::Extinction(kinds) if kinds.contains(&Kind::KING)) && rules.has_king(seat)
    };
    let shuffles = |zone: CellSet| rules.armies.iter().any(|army| army.array.iter().any(|home| zone.contains(home.0)));
    let keys = [
        ("when = \"check\"", any_goal(&|seat, goal| matches!(goal.event, GoalEvent::Checks(_)) && !can_check(seat))),
        // Where one seat has no king, the ending may be meant for that one.
        ("when = \"extinction\"", seats().all(|seat| rules.has_king(seat)) && any_goal(&keeps_king)),
        ("reply", any_goal(&|seat, goal| goal.has_reply && !rules.end.can_be_answered(seat, rules.seats))),
        (
            "drop-zone",
            rules.drops.is_none() && rules.kinds.iter().any(|&kind| rules.piece(kind).drop_zone != CellSet::ALL),
        ),
        ("shuffle", rules.shuffle.as_ref().is_some_and(|shuffle| !shuffles(shuffle.zone))),
    ];
    keys.into_iter().filter(|key| key.1).map(|key| key.0).collect()
}

/// Whether it is in an array or a hand, or something that can appear promotes to it.
fn can_appear(rules: &Rules, kind: Kind) -> bool {
    let given = rules.armies.iter().flat_map(|army| army.array.iter().map(|home| &home.1).chain(&army.hand));
    let (mut found, mut left) = (Vec::new(), Vec::from_iter(given.copied()));
    while let Some(next) = left.pop() {
        if !found.contains(&next) {
            found.push(next);
            left.extend(rules.armies.iter().flat_map(|army| &army.promotions[next.index()]));
        }
    }
    found.contains(&kind)
}

/// Lines of plain text.
pub fn balance(language: Language, variant: &Variant, level: Level, playtest: &Playtest) -> Vec<String> {
    let (games, mut lines) = (playtest.games(), Vec::new());
    if let (Some(&shortest), Some(&longest)) = (playtest.lengths.first(), playtest.lengths.last()) {
        lines.push(say!(language, "check-played", games, level = level.get()));
        lines.extend(variant.seats().map(|seat| score(language, variant, playtest, seat)));
        lines.push(match playtest.balance(variant) {
            Balance::TooFewGames => say!(language, "check-too-few", fewest = FEWEST_GAMES),
            Balance::Favours(seat) => say!(language, "check-favours", side = variant.seat_name(seat)),
            Balance::Handicaps(seat) => say!(language, "check-handicaps", side = variant.seat_name(seat)),
            Balance::Unsettled => say!(language, "check-unsettled"),
            Balance::Even => say!(language, "check-even"),
        });
        lines.push(say!(language, "check-length", shortest, longest, median = playtest.lengths[games / 2]));
        let ending = |(reason, games): (&Reason, _)| {
            format!("{games} {}", say!(language, "outcome-reason", reason = reason.id()))
        };
        lines.push(say!(language, "check-endings", endings = list(language, playtest.endings.iter().map(ending))));
    }
    let is_idle =
        |kind: &Kind| !playtest.used.contains(kind) && variant.rules().is_some_and(|it| can_appear(it, *kind));
    let idle: Vec<String> = variant.kinds().filter(is_idle).map(|kind| text::piece(language, variant, kind)).collect();
    if games >= FEWEST_GAMES && !idle.is_empty() {
        lines.push(say!(language, "check-idle", pieces = list(language, idle)));
    }
    lines.extend((playtest.unfinished > 0).then(|| say!(language, "check-unfinished", games = playtest.unfinished)));
    lines
}

fn score(language: Language, variant: &Variant, playtest: &Playtest, seat: Seat) -> String {
    let (name, wins) = (side(language, variant, seat), playtest.wins[seat.index()]);
    match playtest.estimate(seat) {
        Some(it) => say!(
            language,
            "check-score",
            name,
            wins,
            score = percent(language, it.score),
            margin = percent(language, it.margin)
        ),
        None => say!(language, "check-wins", name, wins),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(lines: &str) -> Findings {
        findings(Language::English, &Variant::read(&format!("inherits = 'chess'\ntitle = 'Mine'\n{lines}")).unwrap())
    }

    #[test]
    fn it_says_what_is_inherited_and_what_that_does() {
        let makruk = found(
            "castling = false\nboard.array = 'PPPPPPPP/RNSKMSNR'\npieces.Q = false\npieces.B = false\n\
             pieces.P.promotes-to = 'M'\npieces.M = { name = 'met', moves = 'F' }\npieces.S = { name = 'khon', moves = 'FfW' }",
        );
        let facts = makruk.facts.join("\n");
        assert!(
            facts.contains("`end.insufficient-material`") && facts.contains("`pieces.Q`, `pieces.B` and `castling`"),
            "{facts}"
        );
        assert!(facts.contains("one knight") && !facts.contains("bishop") && facts.contains("rook 5"), "{facts}");
        assert_eq!(makruk.warnings, [""; 0]);
    }

    #[test]
    fn it_warns_of_what_has_no_effect() {
        for (lines, words) in [
            ("pieces.K.moves = 'N'", "`insufficient-material` is switched off"),
            ("pieces.X = { name = 'ghost', moves = 'W' }", "ghost (X) is never used"),
            ("pieces.N.art = 'pony'", "no picture called pony"),
            ("pieces.N.drop-zone = 'row 3'", "`drop-zone` has no effect"),
            ("shuffle.zone = 'row 4'", "`shuffle` has no effect"),
            (
                "end.insufficient-material = false\nendings.x = { when = 'extinction' }",
                "`when = \"extinction\"` has no effect",
            ),
            (
                "end.insufficient-material = false\nendings.x = { when = 'check', seats = 'black', reply = true }",
                "`reply` has no",
            ),
        ] {
            let warnings = found(lines).warnings;
            assert!(warnings.len() == 1 && warnings[0].contains(words), "{warnings:?}");
        }
    }

    #[test]
    fn a_pieces_worth_goes_by_its_captures_most_and_a_stalemate_that_wins_makes_it_no_burden() {
        let facts =
            found("pieces.R.moves = 'mR'\npieces.B.moves = 'cR'\nendings.x = { when = 'stalemate', result = 'win' }")
                .facts;
        assert!(facts[1].contains("rook 1½, bishop 3"), "{facts:?}");
    }

    #[test]
    fn three_games_give_no_percentage() {
        let (variant, mut playtest) = (Variant::by_id("cornered").unwrap(), Playtest::default());
        let mut after = |games: std::ops::Range<u64>| {
            games.for_each(|seed| playtest.play(variant, Level::GENTLEST, seed, || true));
            balance(Language::English, variant, Level::GENTLEST, &playtest).join("\n")
        };
        let (few, more) = (after(0..3), after(3..12));
        assert!(!few.contains('%') && few.contains("too few") && more.contains("% ± "), "{few}\n{more}");
    }
}
