//! Places and communities as columns. The ids that stand for what Discord does not have are made up here, and are
//! smaller than any of its own.

use rusqlite::Row;

use super::columns::stored_as;
use crate::engine::Seat;
use crate::game::{ChannelId, Community, Place, ServerId, UserId};

pub const SCREEN: ServerId = ServerId(1);
const DIRECT_IN_KEYS: ServerId = ServerId(0);
const ANYWHERE: ChannelId = ChannelId(0);

stored_as!(Community, Option<i64>, |&community| row_id(community).map(|id| id.0.cast_signed()), |id| {
    Some(match id.map(|id| ServerId(id.cast_unsigned())) {
        None | Some(DIRECT_IN_KEYS) => Self::Direct,
        Some(SCREEN) => Self::Screen,
        Some(server) => Self::Server(server),
    })
});

/// The id of its row in `servers`, if it has one.
pub fn row_id(community: Community) -> Option<ServerId> {
    match community {
        Community::Server(server) => Some(server),
        Community::Direct => None,
        Community::Screen => Some(SCREEN),
    }
}

/// For a column of a primary key, which cannot be NULL.
pub fn in_key(community: Community) -> ServerId {
    row_id(community).unwrap_or(DIRECT_IN_KEYS)
}

/// The person in a seat at the screen.
pub fn screen_user(seat: Seat) -> UserId {
    UserId(seat.index() as u64 + 1)
}

/// The value of the column `channel_id`.
pub fn channel_column(place: Place) -> Option<ChannelId> {
    place.channel().or(place.is_anywhere().then_some(ANYWHERE))
}

pub fn read_place(row: &Row<'_>) -> rusqlite::Result<Place> {
    let (channel, parent): (Option<ChannelId>, Option<ChannelId>) = (row.get("channel_id")?, row.get("parent_id")?);
    Ok(match (row.get("server_id")?, parent.or(channel)) {
        (Community::Screen, _) => Place::Screen,
        (Community::Direct, None | Some(ANYWHERE)) => Place::Anywhere,
        (Community::Direct, Some(conversation)) => Place::Conversation(conversation),
        (Community::Server(server), Some(channel)) if parent.is_none() => Place::Channel { server, channel },
        (Community::Server(server), _) => {
            Place::Thread { server, parent: row.get("parent_id")?, thread: channel, is_private: row.get("is_private")? }
        }
    })
}
