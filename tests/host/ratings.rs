//! Ratings and leaderboards.

use crate::club::*;

#[test]
fn each_further_game_among_the_same_people_in_a_day_counts_half() {
    let club = Club::new();
    let [ann, ben] = club.people();
    (0..3).for_each(|_| _ = club.beats(&ann, &ben));
    club.pass(DAY);
    club.beats(&ben, &ann);
    assert_eq!(club.stored("SELECT weight FROM rated_games ORDER BY id"), ["1.0", "0.5", "0.25", "1.0"]);
}

#[test]
fn voiding_a_game_gives_the_ratings_of_never_having_played_it() {
    let ratings_after = |has_bad_game: bool| {
        let club = Club::new();
        let ([ann, ben, cy], moderator) = (club.people(), seeing_all(&club.moderator()));
        club.beats(&ann, &ben);
        club.beats(&ben, &cy);
        club.pass(DAY);
        let bad = has_bad_game.then(|| club.beats(&cy, &ann));
        for (winner, loser) in [(&ben, &ann), (&cy, &ben), (&ann, &cy)] {
            club.pass(DAY);
            club.beats(winner, loser);
        }
        if let Some(id) = bad {
            club.run(club.host.void_game(&moderator, id)).unwrap();
            refused!(club.run(club.host.void_game(&moderator, id)), Refusal::Game(game::Refusal::CannotVoid));
            club.settle();
        }
        let history = "SELECT format('%d %.17g %.17g', player_id, rating, uncertainty) FROM rating_history ORDER BY player_id, rated_id";
        let boards =
            "SELECT concat_ws(' ', ranking, player_id, score, wins, draws, losses) FROM leaderboards ORDER BY 1";
        [history, boards].map(|sql| club.stored(sql))
    };
    assert_eq!(ratings_after(true), ratings_after(false));
}
