use super::*;
use crate::engine::Seat;

const NEW: Rating = Rating { value: START, uncertainty: START_UNCERTAINTY };

#[test]
fn ties_are_rated_as_ties_in_any_order_of_seats() {
    assert_eq!(rate(&[(NEW, 1), (NEW, 1), (NEW, 1)], 1.0).iter().map(|r| r.value).collect::<Vec<_>>(), [START; 3]);
    for winner in 0..3 {
        let mut after = rate(&[0, 1, 2].map(|seat| (NEW, if seat == winner { 1 } else { 2 })), 1.0);
        assert!(after.remove(winner).value > START);
        assert_eq!(after[0], after[1]);
        assert!(after[0].value < START);
    }
}

#[test]
fn friends_who_trade_instant_wins_gain_next_to_nothing() {
    let mut friends = vec![NEW, NEW];
    for game in 0..40 {
        let winner = Seat::ALL[game as usize % 2];
        let outcome = Outcome::win(winner, 2, Reason::Resignation);
        friends = rate(&[(friends[0], outcome.places[0]), (friends[1], outcome.places[1])], weight(game, &outcome, 2));
    }
    assert!(friends.iter().all(|friend| gain(friend.value) < 20_000 && friend.is_provisional()), "{friends:?}");
}

#[test]
fn one_lucky_win_does_not_top_a_steady_player() {
    let rival = Rating { value: START, uncertainty: 150.0 };
    let play = |rating, place| rate(&[(rating, place), (rival, 3 - place)], 1.0)[0];
    let steady = (0..20).fold(NEW, |rating, game| play(rating, 1 + game % 2));
    let lucky = play(NEW, 1);
    assert!(lucky.value > steady.value && lucky.cautious() < steady.cautious());
    assert!(lucky.is_provisional() && !steady.is_provisional());
}

/// Spearman's correlation between true strength and the leaderboard, after 30 games each among 60 players.
fn simulated_correlation(seats: usize, seed: u64) -> f64 {
    const PLAYERS: usize = 60;
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut ratings = [NEW; PLAYERS];
    let mut order: Vec<usize> = (0..PLAYERS).collect();
    for _ in 0..30 {
        rng.shuffle(&mut order);
        for table in order.chunks(seats) {
            // Strengths span 900 Elo points. Gumbel noise gives each pair exactly Elo's odds.
            let mut form = |player: &usize| *player as f64 * 15.0 - 173.7 * (-rng.f64().ln()).ln();
            let forms: Vec<f64> = table.iter().map(&mut form).collect();
            // As in Jester's Game, only the winner is told from the rest.
            let place = |form: &f64| if forms.iter().any(|other| other > form) { 2 } else { 1 };
            let before: Vec<_> =
                table.iter().zip(&forms).map(|(&player, form)| (ratings[player], place(form))).collect();
            table.iter().zip(rate(&before, 1.0)).for_each(|(&player, after)| ratings[player] = after);
        }
    }
    order.sort_by_key(|&player| ratings[player].cautious());
    let squares: usize = order.iter().enumerate().map(|(rank, player)| player.abs_diff(rank).pow(2)).sum();
    1.0 - 6.0 * squares as f64 / (PLAYERS * (PLAYERS * PLAYERS - 1)) as f64
}

#[test]
fn the_ranking_finds_the_order_of_known_strengths() {
    for seats in [2, 3] {
        let runs: Vec<f64> = (0..10).map(|seed| simulated_correlation(seats, seed)).collect();
        println!("{seats} seats: {runs:.3?}");
        assert!(runs.iter().all(|&correlation| correlation >= 0.9), "{seats} seats: {runs:?}");
    }
}
