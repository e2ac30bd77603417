//! Games at one screen. They are hosted games in a server that Discord does not have, with a person for each seat.

use super::Host;
use super::caller::Caller;
use super::job::Change;
use super::refusal::{Refusal, Result, require};
use super::transaction::{Query, Transaction};
use crate::computer::Level;
use crate::game::{
    ChannelId, GameId, HostedGame, Occupant, Place, SeatState, ServerId, Terms, TimeControl, UserId, server_game_key,
    variant_key,
};
use crate::rules::{Seat, Variant};
use crate::session::Session;

const GAMES_LISTED: usize = 200;

impl Caller {
    /// The person in a seat at the screen. No id of Discord's is so small.
    pub fn local(seat: Seat) -> Self {
        let (number, place) = (seat.index() as u64 + 1, Place { server: Some(ServerId::LOCAL), ..Place::default() });
        Self::new(UserId(number), &format!("Player {number}"), place)
    }
}

impl Host {
    /// Checks a game file, and keeps it as the latest of its id.
    pub async fn add_local_file(&self, source: String) -> Result<Variant> {
        let variant = self.read_game_file(&Caller::local(Seat::First), source).await?;
        self.write(move |tx| tx.adopt_local_rules(&variant).map(|()| variant)).await
    }
}

impl Query<'_> {
    pub fn local_games(&self) -> Result<Vec<HostedGame>> {
        self.sound_games(self.db.local_games(GAMES_LISTED)?)
    }

    /// The hosted games, the game files that were added, and the examples.
    pub fn local_variants(&self) -> Result<Vec<Variant>> {
        let (caller, mut variants) = (Caller::local(Seat::First), Variant::all().to_vec());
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
            Some((id, revision)) => self.db.variant(Some(ServerId::LOCAL), &server_game_key(id), Some(revision))?,
            None => self.local_variants()?.into_iter().find(|variant| variant.id() == name),
        };
        Ok(found.ok_or(Refusal::NoSuchVariant)?)
    }

    pub(super) fn local_caller(&self, id: GameId) -> Result<Caller> {
        let game = self.game(id)?.ok_or(Refusal::NoSuchGame)?;
        Ok(Caller { place: game.place(), ..Caller::local(game.seat_at_screen().unwrap_or(Seat::First)) })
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
            None => Ok(Occupant::Person(self.enrol(&Caller::local(seat))?).into()),
        };
        let seats = variant.seats().zip(levels).map(occupant).collect::<Result<Vec<SeatState>>>()?;
        let origin = self.next_origin()?;
        // A channel holds one game at a time, so each has its own.
        let place = Place { channel: Some(ChannelId(origin.id.0)), ..Caller::local(Seat::First).place };
        let terms = Terms { time_control: clock, seats_shown: true, ..Terms::default() };
        self.create(HostedGame::new(origin, session, place, terms, seats))
    }

    /// Stores the file of a game that is not hosted, without taking the place of a later one of its id. Returns the
    /// name by which these very rules are found.
    pub fn keep_local_rules(&self, variant: &Variant) -> Result<String> {
        let (server, id) = (ServerId::LOCAL, variant.id());
        match self.db.variant(Some(server), &variant_key(variant), None)? {
            None => self.adopt_local_rules(variant)?,
            Some(latest) if latest == *variant || variant.is_hosted() => {}
            Some(_) => return Ok(format!("{id}@{}", self.db.keep_earlier_version(server, variant)?)),
        }
        Ok(id.to_owned())
    }

    fn adopt_local_rules(&self, variant: &Variant) -> Result<()> {
        let server = ServerId::LOCAL;
        if variant.is_hosted() {
            return Ok(());
        }
        require(Variant::by_id(variant.id()).is_none(), Refusal::IdOfHostedGame)?;
        self.db.note_present(server)?;
        Ok(self.db.adopt_draft(server, self.db.add_draft(server, variant)?, variant)?)
    }
}
