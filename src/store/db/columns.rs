//! How values go into columns and come out.

use std::time::Duration;

use rusqlite::types::ToSqlOutput;
use rusqlite::{Row, ToSql};

use crate::engine::{Level, Reason, Seat, Variant};
use crate::game::{
    ChannelId, Confirmation, DailyId, Event, GameId, MessageId, Moment, OfferId, OfferKind, Plan, PlayerId, QuietHours,
    Recurrence, Reminders, RoleId, ServerId, State, TimeControl, TournamentId, variant_key,
};
use crate::language::Language;
use crate::league::Rounds;
use crate::theme::Theme;

/// Stores a type as a plainer one, given the way there and the way back.
macro_rules! stored_as {
    ($type:ty, $plain:ty, $store:expr, $load:expr) => {
        impl rusqlite::ToSql for $type {
            fn to_sql(&self) -> rusqlite::Result<rusqlite::types::ToSqlOutput<'_>> {
                let store: fn(&Self) -> $plain = $store;
                Ok(rusqlite::types::ToSqlOutput::Owned(store(self).into()))
            }
        }

        impl rusqlite::types::FromSql for $type {
            fn column_result(value: rusqlite::types::ValueRef<'_>) -> rusqlite::types::FromSqlResult<Self> {
                let load: fn($plain) -> Option<Self> = $load;
                load(<$plain>::column_result(value)?).ok_or(rusqlite::types::FromSqlError::InvalidType)
            }
        }
    };
}

/// Stores each variant of an enum as a word.
macro_rules! stored_as_words {
    ($type:ty { $($variant:ident = $word:literal),* $(,)? }) => {
        $crate::store::db::stored_as!(
            $type,
            String,
            |value| match value { $(Self::$variant => $word.to_owned(),)* },
            |word| match word.as_str() { $($word => Some(Self::$variant),)* _ => None }
        );
    };
}

macro_rules! stored_as_json {
    ($type:ty) => {
        $crate::store::db::stored_as!($type, String, |value| serde_json::json!(value).to_string(), |json| {
            serde_json::from_str(&json).ok()
        });
    };
}

/// SQLite's integers are signed. The bits are kept.
macro_rules! stored_as_ids {
    ($($type:ty),*) => {
        $($crate::store::db::stored_as!($type, i64, |id| id.0.cast_signed(), |id| Some(Self(id.cast_unsigned())));)*
    };
}

pub(crate) use {stored_as, stored_as_ids, stored_as_json, stored_as_words};

/// For a column that keeps more than whole seconds.
pub struct Millis<T>(pub T);

stored_as!(Millis<Moment>, i64, |moment| moment.0.millis(), |millis| Some(Self(Moment::from_millis(millis))));
stored_as!(Millis<Duration>, i64, |span| span.0.as_millis().try_into().unwrap_or(i64::MAX), |millis| {
    Some(Self(Duration::from_millis(millis.try_into().ok()?)))
});
stored_as!(Moment, i64, |moment| moment.seconds(), |seconds| Some(Self::from_seconds(seconds)));
stored_as!(Level, u8, |level| level.get(), Self::new);
stored_as!(Seat, u8, |seat| seat.index() as u8, |index| Self::ALL.get(usize::from(index)).copied());
stored_as!(Reason, String, |reason| reason.id().to_owned(), |id| id.parse().ok());
stored_as!(Language, String, |language| language.code().to_owned(), |code| Self::from_tag(&code));
stored_as!(Theme, String, |theme| theme.id().to_owned(), |id| id.parse().ok());
stored_as!(Confirmation, u8, |&confirmation| confirmation as u8, |number| {
    [Self::Never, Self::Usual, Self::Always].get(usize::from(number)).copied()
});
stored_as_json!(Event);
stored_as_json!(Plan);
stored_as!(QuietHours, String, ToString::to_string, |text| text.parse().ok());
stored_as!(Recurrence, String, ToString::to_string, |text| text.parse().ok());
stored_as!(Rounds, u32, |rounds| rounds.0, |bits| Some(Self(bits)));
stored_as_ids!(GameId, DailyId, PlayerId, OfferId, TournamentId, ServerId, ChannelId, RoleId, MessageId);
stored_as_words!(State { Lobby = "lobby", Live = "live", Aside = "aside", Over = "over", Aborted = "aborted" });
stored_as_words!(OfferKind { Draw = "draw", Takeback = "undo" });
stored_as_words!(Reminders { Channel = "channel", Direct = "direct", Off = "off" });

impl ToSql for Variant {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(variant_key(self).into())
    }
}

/// The values of the columns `clock` and `increment`.
pub fn time_control_columns(control: TimeControl) -> (u64, Option<u64>) {
    (control.base().unwrap_or_default().as_secs(), control.increment().map(|increment| increment.as_secs()))
}

/// Nothing if `clock` is NULL.
pub fn read_time_control(row: &Row<'_>) -> rusqlite::Result<Option<TimeControl>> {
    let span = |column| row.get::<_, Option<u32>>(column).map(|found| found.map(u64::from).map(Duration::from_secs));
    let increment = span("increment")?;
    Ok(span("clock")?.map(|base| match increment {
        _ if base.is_zero() => TimeControl::Unlimited,
        None => TimeControl::PerMove(base),
        Some(increment) => TimeControl::Bank { initial: base, increment },
    }))
}
