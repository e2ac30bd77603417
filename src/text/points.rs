//! Scores, which are counted in half points.

/// `2½`, or `−1`.
pub fn halves(half_points: i32) -> String {
    let sign = if half_points < 0 { "−" } else { "" };
    match (half_points.unsigned_abs() / 2, half_points % 2 != 0) {
        (0, true) => format!("{sign}½"),
        (whole, has_half) => format!("{sign}{whole}{}", if has_half { "½" } else { "" }),
    }
}
