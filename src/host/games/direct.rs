//! Who hears of what in a game by direct message.

use crate::engine::Seat;
use crate::game::{Command, Community, Event, HostedGame, Occupant, PlayerId};
use crate::host::jobs::Lease;
use crate::host::{Announcement, DirectMessage, Query, Result, Transaction};
use crate::store::{JobKind, Subject};

impl Query<'_> {
    /// One person's copy of an announcement, unless they have been forgotten.
    pub(in crate::host) fn direct_message(
        &self,
        announcement: Announcement,
        reader: PlayerId,
    ) -> Result<Option<DirectMessage>> {
        let (game, reader) = (&announcement.game, self.db.player(reader, Community::Direct)?);
        let Some(user) = reader.user else { return Ok(None) };
        let rating = |occupant: &Occupant| {
            let Some(player) = occupant.player() else { return Ok(None) };
            Ok(Some(self.db.rating((game.place().community(), game.variant()), player.id, None)?.unwrap_or_default()))
        };
        let (ratings, code) =
            (game.occupants().map(rating).collect::<Result<_>>()?, self.db.invitation_code(game.id())?);
        let announcement = Announcement { language: reader.settings.spoken(), ..announcement };
        Ok(Some(DirectMessage { announcement, user, settings: reader.settings, ratings, code }))
    }
}

impl Transaction<'_> {
    /// Queues a message for each player whom it concerns. The lease is on the copy for whoever is acting.
    pub(in crate::host) fn queue_for_each(
        &mut self,
        game: &HostedGame,
        kind: JobKind,
        event: Option<Event>,
    ) -> Result<Option<Lease>> {
        let mut own = None;
        for seat in game.seats() {
            let Some(player) = game.occupant(seat).player().filter(|player| player.user.is_some()) else { continue };
            let is_actor = player.user == self.actor;
            if event.map_or(is_actor, |event| concerns(game, seat, event)) {
                let lease = self.queue_for(Subject::Recipient(game.id(), player.id), kind, event, None)?;
                own = own.or(is_actor.then_some(lease));
            }
        }
        Ok(own)
    }

    /// A player whose direct messages are closed leaves a lobby. A live game goes on, or closing them would stop a clock.
    pub(in crate::host) fn lose_reader(&mut self, game: HostedGame, reader: PlayerId) -> Result<()> {
        match game.seat_of_player(reader).filter(|_| game.check_lobby(self.now).is_ok()) {
            Some(seat) => self.apply(game, Command::Decline { seat }).map(drop),
            None => Ok(self.db.save_game(&game)?),
        }
    }
}

fn concerns(game: &HostedGame, seat: Seat, event: Event) -> bool {
    match event {
        Event::ReminderDue if game.deadline().is_some() => game.to_move() == Some(seat),
        Event::Resigned { seat: leaver } | Event::TimedOut { seat: leaver } if leaver == seat => true,
        // Whoever has left hears no more until the end.
        _ => game.has_ended() || game.occupant(seat).departure().is_none(),
    }
}
