//! Games at one screen. They are hosted games, with a person for each seat.

use std::time::{Duration, Instant};

use crate::engine::computer::playtest::Playtest;
use crate::engine::{Level, Seat, Session, Variant};
use crate::game::{
    Community, GameId, HostedGame, Occupant, Origin, Place, SeatState, Terms, TimeControl, server_game_key, variant_key,
};
use crate::host::servers::read_game_file;
use crate::host::study::index_game;
use crate::host::{Caller, Change, Host, Query, Refusal, Result, Transaction, require};
use crate::store;
use crate::store::ServerGame;

const GAMES_LISTED: usize = 200;
/// For one game.
const LONGEST_PLAYTEST: Duration = Duration::from_secs(10);

impl Caller {
    pub fn at_screen(seat: Seat) -> Self {
        Self::new(store::screen_user(seat), &format!("Player {}", seat.index() + 1), Place::Screen)
    }
}

impl Host {
    pub async fn read_local_file(&self, source: String) -> Result<Variant> {
        read_game_file(self, &Caller::at_screen(Seat::First), source).await
    }

    /// Checks a game file, and keeps it as the latest of its id.
    pub async fn add_local_file(&self, source: String) -> Result<Variant> {
        let variant = self.read_local_file(source).await?;
        self.write(move |tx| tx.adopt_local_rules(&variant).map(|()| variant)).await
    }

    /// Adds one more of the computer's games against itself. Those begin at the start, so they are nobody's advice.
    pub async fn playtest(&self, variant: Variant, mut playtest: Playtest, seed: u64) -> Result<Playtest> {
        let play = move || {
            let began = Instant::now();
            playtest.play(&variant, Level::MODEST, seed, || began.elapsed() < LONGEST_PLAYTEST);
            playtest
        };
        Ok(self.review_pool.run(Caller::at_screen(Seat::First).owner(), play).await?)
    }
}

impl Query<'_> {
    pub fn local_games(&self) -> Result<Vec<HostedGame>> {
        self.sound_games(self.db.screen_games(GAMES_LISTED)?)
    }

    /// The hosted games, the game files that were added and not removed, and the examples.
    pub fn local_variants(&self) -> Result<Vec<Variant>> {
        let (caller, mut variants) = (Caller::at_screen(Seat::First), Variant::all().to_vec());
        let removed: Vec<ServerGame> = self.server_games(&caller)?.into_iter().filter(|game| game.is_retired).collect();
        let is_listed = |variant: &Variant| {
            !Variant::examples().contains(variant) && removed.iter().all(|game| game.key != variant_key(variant))
        };
        variants.extend(self.server_variants(&caller)?.into_iter().filter(is_listed));
        for example in Variant::examples() {
            if variants.iter().all(|variant| variant.id() != example.id()) {
                variants.push(example.clone());
            }
        }
        Ok(variants)
    }

    /// By a name that [`Transaction::keep_local_rules`] gave, or by its id.
    pub fn local_variant(&self, name: &str) -> Result<Variant> {
        let found = match name.split_once('@').and_then(|(id, revision)| Some((id, revision.parse().ok()?))) {
            Some((id, revision)) => self.db.variant(Community::Screen, &server_game_key(id), Some(revision))?,
            None => match self.local_variants()?.into_iter().find(|variant| variant.id() == name) {
                None => self.db.variant(Community::Screen, &server_game_key(name), None)?,
                listed => listed,
            },
        };
        Ok(found.ok_or(Refusal::NoSuchVariant)?)
    }

    pub(super) fn local_caller(&self, id: GameId) -> Result<Caller> {
        let game = self.game(id)?.ok_or(Refusal::NoSuchGame)?;
        Ok(Caller::at_screen(game.seat_at_screen().unwrap_or(Seat::First)))
    }
}

impl Transaction<'_> {
    /// `levels` has the computer's for each seat, or nothing where a person plays.
    pub fn start_local(&mut self, session: Session, levels: &[Option<Level>], clock: TimeControl) -> Result<Change> {
        self.seat_at_screen(session, levels, clock, None)
    }

    /// The same again with everyone one seat further on, and perhaps a level higher. Asking twice starts one game.
    pub fn rematch_at_screen(&mut self, id: GameId, is_level_up: bool) -> Result<GameId> {
        let last = self.game(id)?.filter(|game| game.place().is_screen()).ok_or(Refusal::NoSuchGame)?;
        require(last.allows_rematch(), Refusal::Unrecognised)?;
        if let Some(begun) = self.db.rematch_of(id)? {
            return Ok(begun);
        }
        let higher = last.next_level().filter(|_| is_level_up);
        let level = |it: &Occupant| if let Occupant::Computer(level) = *it { higher.or(Some(level)) } else { None };
        let mut levels: Vec<Option<Level>> = last.occupants().map(level).collect();
        levels.rotate_left(1);
        Ok(self.seat_at_screen(last.session().rewound(0), &levels, last.terms().time_control, Some(id))?.game.id())
    }

    pub fn remove_local_game(&self, id: GameId) -> Result<()> {
        require(self.db.outline(id)?.is_some_and(|game| game.place.is_screen()), Refusal::NoSuchGame)?;
        index_game(self, id, false)?;
        Ok(self.db.delete_game(id)?)
    }

    /// Its games stay.
    pub fn remove_local_file(&self, id: &str) -> Result<()> {
        Ok(self.db.retire_server_game(Community::Screen, &server_game_key(id))?)
    }

    fn seat_at_screen(
        &mut self,
        session: Session,
        levels: &[Option<Level>],
        clock: TimeControl,
        follows: Option<GameId>,
    ) -> Result<Change> {
        let variant = session.variant();
        require(levels.len() == variant.seats().len() && levels.contains(&None), Refusal::Unrecognised)?;
        require(session.outcome().is_none(), crate::game::Refusal::Finished)?;
        self.keep_local_rules(variant)?;
        let occupant = |(seat, level): (Seat, &Option<Level>)| match level {
            Some(level) => Ok(Occupant::Computer(*level).into()),
            None => Ok(Occupant::Person(self.enrol(&Caller::at_screen(seat))?).into()),
        };
        let seats = variant.seats().zip(levels).map(occupant).collect::<Result<Vec<SeatState>>>()?;

        let terms = Terms { time_control: clock, seats_shown: true, ..Terms::default() };
        self.create(HostedGame::new(Origin { follows, ..self.next_origin()? }, session, Place::Screen, terms, seats))
    }

    /// Stores the file of a game that is not hosted, without taking the place of a later one of its id. Returns the
    /// name by which these very rules are found.
    pub fn keep_local_rules(&self, variant: &Variant) -> Result<String> {
        let id = variant.id();
        match self.db.variant(Community::Screen, &variant_key(variant), None)? {
            None => self.adopt_local_rules(variant)?,
            Some(latest) if latest == *variant || variant.is_hosted() => {}
            Some(_) => return Ok(format!("{id}@{}", self.db.keep_earlier_version(Community::Screen, variant)?)),
        }
        Ok(id.to_owned())
    }

    fn adopt_local_rules(&self, variant: &Variant) -> Result<()> {
        if variant.is_hosted() {
            return Ok(());
        }
        require(Variant::by_id(variant.id()).is_none(), Refusal::IdOfHostedGame)?;
        Ok(self.db.adopt_draft(Community::Screen, self.db.add_draft(Community::Screen, variant)?, variant)?)
    }
}
