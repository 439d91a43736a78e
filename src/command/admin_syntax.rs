//! Reading the values in admin commands, and explaining by mail why a command cannot be read. clap's
//! own errors are in English, so none of their words are passed on.

use std::error::Error;
use std::ops::RangeInclusive;
use std::str::FromStr;

use chrono::{DateTime, NaiveDate, NaiveTime};
use clap::error::{ContextKind, ContextValue, ErrorKind};
use strum::VariantArray;

use crate::clock::{TimeControl, Timestamp};
use crate::event::Format;
use crate::hex::Size;
use crate::wording::{Message, MessageError, listed, messages};

messages! {
    AdminMisread { form: Message },
    AdminUnknownOption { option: String },
    AdminMissingValue { option: String },
    AdminBadValue { typed: String, why: Message },
    AdminWantsNumber,
    AdminWantsNumberFrom { least: i64, most: i64 },
    AdminWantsOneOf { choices: Message },
    AdminWantsFormat { formats: Message },
    AdminWantsSize,
    AdminWantsClock { most_days: u8 },
    AdminWantsDate,
}

/// Explains an error of `admin`, which was given these `arguments`.
pub(super) fn explain(error: &clap::Error, admin: clap::Command, arguments: &[String]) -> Message {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let typed = context(ContextKind::InvalidValue);
    // clap names an option together with its value, as in `--size <N>`.
    let argument = context(ContextKind::InvalidArg);
    let option = argument.split(' ').next().unwrap_or_default().to_owned();
    let why = match (error.kind(), error.get(ContextKind::ValidValue)) {
        (ErrorKind::UnknownArgument, _) if option.starts_with("--") => {
            return AdminUnknownOption { option }.into();
        }
        (ErrorKind::InvalidValue, _) if typed.is_empty() => {
            return AdminMissingValue { option }.into();
        }
        (ErrorKind::InvalidValue, Some(ContextValue::Strings(choices))) => {
            let choices = typeable(choices.iter().map(String::as_str));
            AdminWantsOneOf { choices }.into()
        }
        (ErrorKind::ValueValidation, _) => match error.source().and_then(|it| it.downcast_ref()) {
            Some(MessageError(why)) => why.clone(),
            // Only numbers are read by clap's own parsers.
            None => AdminWantsNumber.into(),
        },
        _ => return form_of(admin, arguments).into(),
    };
    AdminBadValue { typed, why }.into()
}

/// The form of the subcommand that the first arguments name.
fn form_of(mut command: clap::Command, arguments: &[String]) -> AdminMisread {
    command.build();
    for word in arguments {
        match command.find_subcommand(word) {
            Some(subcommand) => command = subcommand.clone(),
            None => break,
        }
    }
    let usage = command.render_usage().to_string();
    let form = usage.replace(" [OPTIONS]...", "").replace(" [OPTIONS]", "");
    let form = Message::example(form.trim_start_matches("Usage: "));
    AdminMisread { form }
}

fn typeable<'a>(words: impl Iterator<Item = &'a str>) -> Message {
    listed(words.map(|word| format!("`{word}`")))
}

pub(super) fn number<T>(
    range: RangeInclusive<T>,
) -> impl Fn(&str) -> Result<T, MessageError> + Clone
where
    T: Copy + FromStr + Into<i64> + PartialOrd,
{
    move |typed| {
        let (least, most) = ((*range.start()).into(), (*range.end()).into());
        let number = typed.parse().ok().filter(|it| range.contains(it));
        number.ok_or(MessageError::new(AdminWantsNumberFrom { least, most }))
    }
}

pub(super) fn format(typed: &str) -> Result<Format, MessageError> {
    let formats = typeable(Format::VARIANTS.iter().map(|it| it.name()));
    Format::named(&typed.to_lowercase()).ok_or(MessageError::new(AdminWantsFormat { formats }))
}

pub(super) fn size(typed: &str) -> Result<Size, MessageError> {
    let (columns, rows) = typed.split_once('x').unwrap_or((typed, typed));
    let side = columns.parse().ok().filter(|_| columns == rows);
    side.and_then(|side| Size::new(side).ok())
        .ok_or(MessageError::new(AdminWantsSize))
}

pub(super) fn clock(typed: &str) -> Result<TimeControl, MessageError> {
    let most_days = TimeControl::MAX_DAYS;
    TimeControl::named(typed).ok_or(MessageError::new(AdminWantsClock { most_days }))
}

pub(super) fn start(typed: &str) -> Result<Timestamp, MessageError> {
    // chrono would take `1-3-27` for a day in the year 1.
    let has_full_year = typed.find('-') == Some(4);
    let midnight = typed
        .parse::<NaiveDate>()
        .map(|day| day.and_time(NaiveTime::MIN).and_utc().timestamp());
    let moment = midnight.or_else(|_| DateTime::parse_from_rfc3339(typed).map(|it| it.timestamp()));
    moment
        .ok()
        .filter(|_| has_full_year)
        .ok_or(MessageError::new(AdminWantsDate))
}
