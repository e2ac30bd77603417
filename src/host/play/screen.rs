//! Games at one screen. They are hosted games, with a person for each seat.

use crate::engine::{Level, Seat, Session, Variant};
use crate::game::{
    Community, GameId, HostedGame, Occupant, Place, SeatState, Terms, TimeControl, server_game_key, variant_key,
};
use crate::host::servers::read_game_file;
use crate::host::{Caller, Change, Host, Query, Refusal, Result, Transaction, require};
use crate::store;

const GAMES_LISTED: usize = 200;

impl Caller {
    pub fn at_screen(seat: Seat) -> Self {
        Self::new(store::screen_user(seat), &format!("Player {}", seat.index() + 1), Place::Screen)
    }
}

impl Host {
    /// Checks a game file, and keeps it as the latest of its id.
    pub async fn add_local_file(&self, source: String) -> Result<Variant> {
        let variant = read_game_file(self, &Caller::at_screen(Seat::First), source).await?;
        self.write(move |tx| tx.adopt_local_rules(&variant).map(|()| variant)).await
    }
}

impl Query<'_> {
    pub fn local_games(&self) -> Result<Vec<HostedGame>> {
        self.sound_games(self.db.screen_games(GAMES_LISTED)?)
    }

    /// The hosted games, the game files that were added, and the examples.
    pub fn local_variants(&self) -> Result<Vec<Variant>> {
        let (caller, mut variants) = (Caller::at_screen(Seat::First), Variant::all().to_vec());
        variants.extend(
            self.server_variants(&caller)?.into_iter().filter(|variant| !Variant::examples().contains(variant)),
        );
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
            None => self.local_variants()?.into_iter().find(|variant| variant.id() == name),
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
        self.create(HostedGame::new(self.next_origin()?, session, Place::Screen, terms, seats))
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
