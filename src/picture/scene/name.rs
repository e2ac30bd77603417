//! People's names, reduced to what the font can draw.

use unicode_normalization::UnicodeNormalization;

use crate::picture::raster::font;

/// More than any plate has room for.
const LONGEST: usize = 100;

/// Ornamental letters become plain ones, and emoji, controls and stray accents are left out. There is no name if most
/// of its letters are of another script, since the remainder would not be recognised.
pub fn drawable(name: &str) -> Option<String> {
    let plain: String = name.chars().take(LONGEST).nfkc().collect();
    let (drawn, lost): (Vec<char>, Vec<char>) =
        plain.chars().filter(|character| character.is_alphanumeric()).partition(|&letter| font::can_draw(letter));
    let word = |word: &str| word.chars().filter(|&character| font::can_draw(character)).collect::<String>();
    let words: Vec<String> = plain.split_whitespace().map(word).filter(|word| !word.is_empty()).collect();
    (!words.is_empty() && drawn.len() >= lost.len()).then(|| words.join(" "))
}

#[cfg(test)]
mod tests {
    use super::drawable;

    #[test]
    fn names_in_the_fonts_scripts_stay_as_they_are() {
        for name in ["Zoë Ångström", "Nguyễn", "Ψυχή", "Ёжик", "<b>&amp;</b>", "@everyone", ":-)"] {
            assert_eq!(drawable(name).as_deref(), Some(name));
        }
    }

    #[test]
    fn what_cannot_be_drawn_is_left_out() {
        for name in ["🔥 Zoë 🔥", "\u{202e}Zoë\u{0}", "𝓩𝓸e\u{308}", "\nZ\u{200b}oë\t", "Zoë 猫"] {
            assert_eq!(drawable(name).as_deref(), Some("Zoë"), "{name:?}");
        }
    }

    #[test]
    fn a_name_that_is_mostly_lost_is_no_name() {
        for name in ["", " ", "🔥🔥", "山田太郎", "لاعب 7", "\u{200d}"] {
            assert_eq!(drawable(name), None, "{name:?}");
        }
    }
}
