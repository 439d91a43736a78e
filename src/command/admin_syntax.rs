//! Reading the values in admin commands, and explaining by mail why a command cannot be read. clap's
//! own errors are in English, so none of their words are passed on.

use std::convert::Infallible;
use std::error::Error;
use std::ops::RangeInclusive;
use std::str::FromStr;

use chrono::{DateTime, NaiveDate, NaiveTime};
use clap::error::{ContextKind, ContextValue, ErrorKind};
use strum::VariantArray;

use super::admin::{Audience, NewRung};
use super::dates::{self, Length, When};
use super::spelling::nearest;
use crate::clock::TimeControl;
use crate::event::Format;
use crate::hex::Size;
use crate::ladder::Rating;
use crate::roster;
use crate::wording::{Message, MessageError, listed, messages};

messages! {
    AdminMistake { why: Message, form: Message },
    AdminMisspelt { typed: String, form: Message },
    AdminWantsVerb { verbs: Message },
    AdminTooFewWords,
    AdminTooManyWords,
    AdminUnknownOption { option: String },
    AdminMissingValue { option: String },
    AdminBadValue { typed: String, why: Message },
    AdminWantsNumber,
    AdminWantsNumberFrom { least: i64, most: i64 },
    AdminWantsOneOf { choices: Message },
    AdminWantsRung,
    AdminWantsFormat { formats: Message },
    AdminWantsSize,
    AdminWantsClock { most_days: u8 },
    AdminWantsDate,
    AdminWantsLength,
    HowToPauseOnePlayer,
    HowToEnterResultAgain,
}

/// Explains an error of `admin`, which was given these `arguments`, and gives the right form.
pub(super) fn explain(
    error: &clap::Error,
    mut admin: clap::Command,
    arguments: &[String],
) -> Message {
    admin.build();
    let (mut command, mut arguments) = (&admin, arguments.iter());
    while command.has_subcommands() {
        let typed = arguments.next().cloned().unwrap_or_default();
        match command.find_subcommand(&typed) {
            Some(subcommand) => command = subcommand,
            None => return unknown_verb(command, typed),
        }
    }
    let (why, form) = (cause_of(error), form_of(command));
    let advice: Option<Message> = match (command.get_name(), error.kind()) {
        ("pause", _) => Some(HowToPauseOnePlayer.into()),
        ("correct", ErrorKind::UnknownArgument) => Some(HowToEnterResultAgain.into()),
        _ => None,
    };
    Message::from(AdminMistake { why, form }).then(advice)
}

fn unknown_verb(command: &clap::Command, typed: String) -> Message {
    let verbs = || command.get_subcommands().map(|it| it.get_name());
    let near = nearest(&typed, verbs()).and_then(|it| command.find_subcommand(it));
    match near.map(form_of) {
        Some(form) => AdminMisspelt { typed, form }.into(),
        None => AdminWantsVerb {
            verbs: typeable(verbs()),
        }
        .into(),
    }
}

fn cause_of(error: &clap::Error) -> Message {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let typed = context(ContextKind::InvalidValue);
    // clap names an option together with its value, as in `--size <N>`.
    let argument = context(ContextKind::InvalidArg);
    let option = argument.split(' ').next().unwrap_or_default().to_owned();
    match error.kind() {
        ErrorKind::UnknownArgument if option.starts_with("--") => {
            AdminUnknownOption { option }.into()
        }
        ErrorKind::InvalidValue if typed.is_empty() => AdminMissingValue { option }.into(),
        ErrorKind::ValueValidation | ErrorKind::InvalidValue => {
            let why = match (
                error.source().and_then(|it| it.downcast_ref()),
                error.get(ContextKind::ValidValue),
            ) {
                (Some(MessageError(why)), _) => why.clone(),
                (_, Some(ContextValue::Strings(choices))) => {
                    let choices = typeable(choices.iter().map(String::as_str));
                    AdminWantsOneOf { choices }.into()
                }
                // Besides choices, only numbers are read by clap's own parsers.
                _ => AdminWantsNumber.into(),
            };
            AdminBadValue { typed, why }.into()
        }
        ErrorKind::MissingRequiredArgument => AdminTooFewWords.into(),
        _ => AdminTooManyWords.into(),
    }
}

/// A form such as `admin rung PLAYER N|off [--ladder NAME]`.
fn form_of(command: &clap::Command) -> Message {
    let mut form = vec![command.get_bin_name().unwrap_or_default().to_owned()];
    let arguments = command
        .get_positionals()
        .chain(command.get_arguments().filter(|it| !it.is_positional()));
    for argument in arguments.filter(|it| !it.is_hide_set() && !it.is_global_set()) {
        let option = argument.get_long().map(|it| format!("--{it}"));
        let value = argument
            .get_value_names()
            .filter(|_| argument.get_action().takes_values());
        let value = value.into_iter().flatten().map(ToString::to_string);
        let words = Vec::from_iter(option.into_iter().chain(value)).join(" ");
        form.push(match argument.is_required_set() {
            true => words,
            false => format!("[{words}]"),
        });
    }
    Message::example(form.join(" "))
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

pub(super) fn rung(typed: &str) -> Result<NewRung, MessageError> {
    match typed.trim_end_matches('.').eq_ignore_ascii_case("off") {
        true => Ok(NewRung(None)),
        false => {
            let rung = typed
                .parse()
                .map_err(|_| MessageError::new(AdminWantsRung))?;
            Ok(NewRung(Some(rung)))
        }
    }
}

pub(super) fn audience(typed: &str) -> Result<Audience, Infallible> {
    Ok(match typed.to_lowercase().as_str() {
        "everyone" | "all" => Audience::Everyone,
        "ladder" => Audience::Ladder,
        _ => Audience::Event(typed.to_owned()),
    })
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

pub(super) fn rating(typed: &str) -> Result<u32, MessageError> {
    let range = Rating::PLAUSIBLE;
    let (least, most) = ((*range.start()).into(), (*range.end()).into());
    let value = roster::number_in(typed.trim_end_matches(['.', ',', '!']), range);
    let value = value.map(|it| it.round() as u32);
    value.ok_or(MessageError::new(AdminWantsNumberFrom { least, most }))
}

pub(super) fn when(typed: &str) -> Result<When, MessageError> {
    // chrono would take `1-3-27` for a day in the year 1.
    let has_full_year = typed.find('-') == Some(4);
    let midnight = typed
        .parse::<NaiveDate>()
        .map(|day| day.and_time(NaiveTime::MIN).and_utc().timestamp());
    let moment = midnight.or_else(|_| DateTime::parse_from_rfc3339(typed).map(|it| it.timestamp()));
    let moment = moment.ok().filter(|_| has_full_year).map(When::At);
    moment
        .or_else(|| dates::one_day(typed).map(When::On))
        .ok_or(MessageError::new(AdminWantsDate))
}

pub(super) fn length(typed: &str) -> Result<Length, MessageError> {
    dates::length(typed).ok_or(MessageError::new(AdminWantsLength))
}
