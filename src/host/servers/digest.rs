//! A server's week: its results, its climbs, its best game and what is coming.

use std::collections::hash_map::{Entry, HashMap};
use std::time::Duration;

use crate::engine::Variant;
use crate::game::{ChannelId, GameId, Place, Player, PlayerId, ServerId};
use crate::host::{Query, Result, Transaction};
use crate::language::Language;
use crate::store::{JobKind, RatingChange, Subject, Tally, Tournament};

const WEEK: Duration = Duration::from_hours(7 * 24);
/// The latest that are looked at.
const MOST_GAMES: usize = 5_000;
/// A shorter game is the best only for want of a longer one.
const WORTH_WATCHING_PLIES: usize = 20;

#[derive(Debug)]
pub struct Digest {
    pub channel: ChannelId,
    pub language: Language,
    pub games: Vec<WeekGame>,
    pub players: HashMap<PlayerId, Player>,
    /// Those that ended this week, and those that are open or running.
    pub events: Vec<Tournament>,
}

/// A rated game.
#[derive(Debug)]
pub struct WeekGame {
    pub id: GameId,
    pub variant: Variant,
    pub place: Place,
    plies: usize,
    /// It ended on time.
    was_abandoned: bool,
    seats: Vec<(PlayerId, Tally, RatingChange)>,
}

impl Digest {
    /// The channels that it tells of. Those whose games not all its readers may see must be left out.
    pub fn places(&self) -> impl Iterator<Item = Place> {
        self.games.iter().map(|game| game.place).chain(self.events.iter().map(Tournament::place))
    }

    pub fn keep_only(&mut self, is_open: impl Fn(Place) -> bool) {
        self.games.retain(|game| is_open(game.place));
        self.events.retain(|event| is_open(event.place()));
    }

    /// Each player's results and the rating that they gained, in the order in which they joined.
    pub fn careers(&self) -> Vec<(&Player, Tally, f64)> {
        let mut sums = std::collections::BTreeMap::<PlayerId, (Tally, f64)>::new();
        for &(player, tally, change) in self.games.iter().flat_map(|game| &game.seats) {
            let sum = sums.entry(player).or_default();
            *sum = (sum.0 + tally, sum.1 + change.after.value - change.before);
        }
        let named = sums.into_iter().filter_map(|(id, (tally, gain))| Some((self.players.get(&id)?, tally, gain)));
        named.filter(|career| career.0.user.is_some()).collect()
    }

    /// Of the games that were won on the board, the one among the strongest players.
    pub fn best_game(&self) -> Option<GameId> {
        let merit = |game: &&WeekGame| {
            let is_won = !game.was_abandoned && game.seats.iter().any(|seat| seat.1.wins > 0);
            let weakest = game.seats.iter().map(|seat| seat.2.before as i64).min();
            (game.plies >= WORTH_WATCHING_PLIES, is_won, weakest, game.plies)
        };
        Some(self.games.iter().max_by_key(merit)?.id)
    }
}

/// Weeks in which the bot was away are not made up for.
pub fn call_for_digest(tx: &mut Transaction<'_>, id: ServerId) -> Result<()> {
    let mut server = tx.db.server(id)?;
    let Some(plan) = server.digest.as_mut().filter(|plan| plan.due_at <= tx.now) else { return Ok(()) };
    plan.due_at = plan.due_at + (1 + (tx.now.since(plan.due_at).as_secs() / WEEK.as_secs()) as u32) * WEEK;
    tx.db.save_server(id, &server)?;
    tx.queue_for(Subject::Server(id), JobKind::Digest, None, None).map(drop)
}

pub fn load_digest(query: &Query<'_>, server: ServerId) -> Result<Option<Digest>> {
    let Some(plan) = query.db.server(server)?.digest else { return Ok(None) };
    let (since, mut games, mut players) = (query.now - WEEK, Vec::new(), HashMap::new());
    for (id, plies, was_abandoned) in query.db.rated_since(server, since, MOST_GAMES)? {
        let (Some(outline), Ok(Some(rated))) = (query.db.outline(id)?, query.db.rated(id)) else { continue };
        let (placings, mut seats) = (query.db.placings(id)?, Vec::new());
        for &(player, place, _) in &placings {
            let tally = Tally::of(place, placings.iter().map(|placing| placing.1));
            seats.extend(query.db.rating_change(id, player)?.map(|change| (player, tally, change)));
            if let Entry::Vacant(unread) = players.entry(player) {
                unread.insert(query.db.player(player, server.into())?);
            }
        }
        games.push(WeekGame { id, variant: rated.variant, place: outline.place, plies, was_abandoned, seats });
    }
    let events = [query.db.finished_tournaments(server, since)?, query.db.unfinished_tournaments(server)?].concat();
    let (events, language) =
        (query.db.sound_tournaments(events.iter().map(|it| it.0))?, query.language_of_server(server)?);
    Ok(Some(Digest { channel: plan.channel, language, games, players, events }))
}
