//! Buchholz and Sonneborn-Berger. In a Swiss, unplayed rounds count as in article 16 of FIDE's C.07 of March 2026.
//!
//! They go by rivals beaten even where a game has points of its own, which may be below zero. All are in half points.

use super::record::{BYE, Format, Pairing, Record};

/// How one round went for one entrant.
#[derive(Clone, Copy)]
enum Round<'a> {
    Game(&'a Pairing, usize),
    Bye,
    Missed,
}

/// What one rival adds, who is a dummy if the round was not played.
struct Contribution {
    score: i32,
    won: i32,
    /// The entrant chose not to play it, and so it is the first to be cut.
    is_voluntary: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct TieBreaks {
    /// In a Swiss: the sum of the rivals' points, without the lowest.
    pub buchholz_cut: i32,
    /// The same with the lowest.
    pub buchholz: i32,
    /// In quarters: each rival's points, times the points won from that rival.
    pub sonneborn_berger: i32,
}

impl Round<'_> {
    fn taken(self) -> i32 {
        match self {
            Self::Game(game, seat) => game.duels(seat).map(|duel| duel.1).sum(),
            Self::Bye => BYE,
            Self::Missed => 0,
        }
    }

    fn is_voluntary(self) -> bool {
        match self {
            Self::Game(game, seat) => game.is_lost_by_forfeit(seat),
            Self::Bye => false,
            Self::Missed => true,
        }
    }
}

impl Record {
    /// By entrant.
    pub(super) fn tie_breaks(&self) -> Vec<TieBreaks> {
        let (is_swiss, rivals) = (self.format == Format::Swiss, self.seats - 1);
        let (histories, draw) = (self.histories(), rivals as i32);
        let own = |history: &[Round<'_>]| history.iter().map(|round| round.taken()).sum::<i32>();
        // For an entrant's rivals, the rounds that they missed and never came back from are draws.
        let adjusted = |history: &Vec<Round<'_>>| {
            let last = history.iter().rev().take_while(|round| round.is_voluntary());
            own(history) + draw * last.filter(|round| matches!(round, Round::Missed)).count() as i32
        };
        let adjusted: Vec<i32> = histories.iter().map(adjusted).collect();
        let figures = |history: &Vec<Round<'_>>| {
            let (mut all, own) = (Vec::new(), own(history));
            for &round in history {
                let is_voluntary = round.is_voluntary();
                // A dummy has the entrant's own score, up to the absent rival's or else to a draw in every round.
                if let Round::Game(game, seat) = round {
                    let most = if is_swiss && game.is_forfeit { own } else { i32::MAX };
                    let rival = |(rival, won): (usize, i32)| Contribution {
                        score: adjusted[rival].min(most),
                        won,
                        is_voluntary,
                    };
                    all.extend(game.duels(seat).map(rival));
                } else {
                    let (score, won) = (own.min(draw * self.rounds as i32), round.taken() / draw);
                    all.extend((0..rivals).map(|_| Contribution { score, won, is_voluntary }));
                }
            }
            let buchholz = if is_swiss { all.iter().map(|it| it.score).sum() } else { 0 };
            let cut = all.iter().filter(|_| is_swiss).min_by_key(|it| (!it.is_voluntary, it.score));
            TieBreaks {
                buchholz_cut: buchholz - cut.map_or(0, |it| it.score),
                buchholz,
                sonneborn_berger: all.iter().map(|it| it.score * it.won).sum(),
            }
        };
        histories.iter().map(figures).collect()
    }

    /// Each entrant's rounds that count so far, in order. A round robin has only its games.
    fn histories(&self) -> Vec<Vec<Round<'_>>> {
        let mut histories = vec![Vec::new(); self.entries.len()];
        let mut games = self.counted().peekable();
        for round in 1..=self.rounds {
            while let Some(game) = games.next_if(|game| game.round <= round) {
                game.table
                    .iter()
                    .zip(0..)
                    .for_each(|(&entrant, seat)| histories[entrant].push(Round::Game(game, seat)));
            }
            if self.format == Format::Swiss {
                self.byes(round).into_iter().for_each(|entrant| histories[entrant].push(Round::Bye));
                let absent = histories.iter_mut().zip(&self.entries).filter(|it| !it.1.is_present_in(round));
                absent.for_each(|(history, _)| history.push(Round::Missed));
            }
        }
        histories
    }
}
