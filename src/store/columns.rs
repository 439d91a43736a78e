//! How the project's types are converted to and from SQL values.

use rusqlite::ToSql;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef};

use crate::club::{
    AddressState, CaseId, CaseKind, Circular, CoachJobId, ColorScheme, Concern, ContactId, EventId,
    FailureKind, GameId, HeldId, LanguageState, MailId, MemberState, Offer, OutboxId, PlayerId,
    ReceiptChoice, SeekId, Status, StudyId, VoidCause, WinClaim,
};
use crate::coach::Question;
use crate::event::{EventName, EventStatus, Format};
use crate::hex::{DialStep, Ending, Level, Opening, Seat};
use crate::ladder::LadderName;
use crate::letters::StoredLetter;
use crate::mail::Address;
use crate::wording::StoredMessage;

macro_rules! stored_as_number {
    ($($id:ident),*) => {$(
        impl ToSql for $id {
            fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
                self.0.to_sql()
            }
        }

        impl FromSql for $id {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                value.as_i64().map($id)
            }
        }
    )*};
}

stored_as_number!(
    CaseId, CoachJobId, ContactId, EventId, GameId, HeldId, OutboxId, MailId, PlayerId, SeekId,
    StudyId
);

/// Stores a type as the text that its `name` gives and its `named` reads.
macro_rules! stored_by_name {
    ($($kind:ty),*) => {$(
        impl ToSql for $kind {
            fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
                Ok(self.name().into())
            }
        }

        impl FromSql for $kind {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                Self::named(value.as_str()?).ok_or(FromSqlError::InvalidType)
            }
        }
    )*};
}

stored_by_name!(
    Ending,
    EventName,
    EventStatus,
    Format,
    LadderName,
    Level,
    Opening,
    Question,
    Seat
);

/// Stores an enum as the name that `strum` derives for its variant. Renaming a variant therefore
/// needs a migration.
macro_rules! stored_by_variant {
    ($($kind:ty),*) => {$(
        impl ToSql for $kind {
            fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
                Ok(<&str>::from(self).into())
            }
        }

        impl FromSql for $kind {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                value.as_str()?.parse().map_err(FromSqlError::other)
            }
        }
    )*};
}

stored_by_variant!(
    AddressState,
    CaseKind,
    Circular,
    ColorScheme,
    Concern,
    LanguageState,
    FailureKind,
    MemberState,
    Offer,
    ReceiptChoice,
    Status,
    VoidCause,
    WinClaim
);

impl FromSql for DialStep {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        DialStep::new(u8::column_result(value)?).ok_or(FromSqlError::InvalidType)
    }
}

impl ToSql for Address {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(self.as_str().into())
    }
}

impl FromSql for Address {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_str()?.parse().map_err(FromSqlError::other)
    }
}

fn to_json(value: &impl serde::Serialize) -> rusqlite::Result<ToSqlOutput<'static>> {
    let json = serde_json::to_string(value);
    json.map(Into::into)
        .map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))
}

impl ToSql for StoredMessage {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        to_json(self)
    }
}

impl FromSql for StoredMessage {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        let text = value.as_str()?;
        Ok(serde_json::from_str(text).unwrap_or_else(|_| StoredMessage::from_words(text)))
    }
}

impl ToSql for StoredLetter {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        if self.is_empty() {
            return Ok("".into());
        }
        to_json(self)
    }
}

impl FromSql for StoredLetter {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        let text = value.as_str()?;
        Ok(serde_json::from_str(text).unwrap_or_else(|_| StoredLetter::from_lines(text)))
    }
}
