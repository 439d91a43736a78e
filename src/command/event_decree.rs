//! The words of `admin event`. The doc comments here are `--help`.

use chrono::{DateTime, NaiveDate, NaiveTime};
use clap::{Args, Subcommand, value_parser};
use serde::{Deserialize, Serialize};

use crate::clock::{TimeControl, Timestamp};
use crate::event::Format;
use crate::hex::Size;

#[derive(Clone, Debug, PartialEq, Subcommand, Deserialize, Serialize)]
pub enum EventDecree {
    /// Open an event for entries
    Create(NewEvent),
    /// Enter players in an event
    Add {
        /// In quotes, or with hyphens for its spaces
        name: String,
        /// Names or addresses
        #[arg(required = true)]
        players: Vec<String>,
    },
    /// Start an event now, or a league's next season
    Start {
        #[arg(required = true)]
        name: Vec<String>,
    },
    /// Call an event off, and void its games in progress
    Cancel {
        #[arg(required = true)]
        name: Vec<String>,
    },
}

#[derive(Clone, Debug, PartialEq, Args, Deserialize, Serialize)]
pub struct NewEvent {
    /// Up to four words, such as: Spring Open
    #[arg(required = true)]
    pub name: Vec<String>,
    /// round-robin, double-round-robin, swiss, knockout or league
    #[arg(long, value_parser = format)]
    pub format: Format,
    /// Of the board [default: 11]
    #[arg(long, value_name = "N", value_parser = size)]
    pub size: Option<Size>,
    /// A Swiss event's rounds [default: enough for one winner], or a league's seasons [default: no
    /// end]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=30))]
    pub rounds: Option<u32>,
    /// Such as 2027-03-01, at 00:00 UTC [default: on `admin event start`]
    #[arg(long, value_name = "DATE", value_parser = start)]
    pub starts: Option<Timestamp>,
    /// Days, and days added for each move, such as 3+1 [default: the club's]
    #[arg(long, value_name = "DAYS+BONUS", value_parser = clock)]
    pub clock: Option<TimeControl>,
    /// The most time that a player has for a game [default: no limit but the clock]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=999))]
    pub total_days: Option<u16>,
    /// The most vacation that stops a player's clock in a game [default: no limit]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(..=365))]
    pub vacation_days: Option<u16>,
    /// Players in a league's division [default: 6]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(3..=16))]
    pub division: Option<u8>,
}

fn format(typed: &str) -> Result<Format, String> {
    let names = Format::ALL.map(Format::name).join(", ");
    Format::named(&typed.to_lowercase()).ok_or(format!("the formats are {names}"))
}

fn size(typed: &str) -> Result<Size, &'static str> {
    let (columns, rows) = typed.split_once('x').unwrap_or((typed, typed));
    let side = columns.parse().ok().filter(|_| columns == rows);
    side.and_then(|side| Size::new(side).ok())
        .ok_or("the board's size is from 2 to 26")
}

fn clock(typed: &str) -> Result<TimeControl, String> {
    TimeControl::named(typed).ok_or(format!(
        "write it like 7+2, with at most {} days and a bonus that is no larger",
        TimeControl::MAX_DAYS
    ))
}

fn start(typed: &str) -> Result<Timestamp, &'static str> {
    // chrono would take `1-3-27` for a day in the year 1.
    let has_full_year = typed.find('-') == Some(4);
    let midnight = typed
        .parse::<NaiveDate>()
        .map(|day| day.and_time(NaiveTime::MIN).and_utc().timestamp());
    let moment = midnight.or_else(|_| DateTime::parse_from_rfc3339(typed).map(|it| it.timestamp()));
    moment
        .ok()
        .filter(|_| has_full_year)
        .ok_or("write a day like 2027-03-01, or a time like 2027-03-01T18:00:00+01:00")
}
