//! The kinds of value that fill the variables of messages: numbers, cells and colours, times and
//! lists.

use chrono::{Datelike, NaiveDate};

use super::message::{Argument, Message, messages};
use crate::clock::{DAY, HOUR, TimeControl, Timestamp, Zone};
use crate::club::{CaseId, DELETED, GameId, Offer};
use crate::hex::{Cell, Color, IllegalMove, Level, Move, Size};
use crate::ladder::LadderName;
use crate::mail::Unreadable;

messages! {
    Black,
    White,
    BlackSide,
    WhiteSide,
    TopToBottom,
    LeftToRight,
    SwapInList,
    ErasedPlayer { number: String },
    TheLadder { name: String },
    Weekday { weekday: u32 },
    Month { month: u32 },
    DateAndTime { weekday: u32, day: u32, month: Month, year: String, time: String },
    DayMonthYear { day: u32, month: Month, year: String },
    WeekdayAndTime { weekday: Weekday, time: String },
    WeekdayAndDate { weekday: Weekday, day: u32, month: Month },
    Minutes { minutes: i64 },
    Hours { hours: i64 },
    Days { days: i64 },
    DaysAndHours { days: i64, hours: i64 },
    DaysAndBonus { days: u8, bonus: u8 },
    JoinedWithAnd { first: Message, second: Message },
    JoinedWithComma { first: Message, second: Message },
    IllegalAfterEnd,
    IllegalOffBoard { cell: Cell },
    IllegalTaken { cell: Cell },
    IllegalNoSwap,
    IllegalLateSwap,
    MailEncrypted,
    MailOpaqueSigned,
    MailInWinmail,
    MailTooLarge,
    MailTooLong,
    MailTooComplex,
}

macro_rules! arguments {
    ($($kind:ty),* => $convert:expr) => {$(
        impl Argument for $kind {
            fn into_message(self) -> Message {
                $convert(self)
            }
        }
    )*};
}

arguments!(i64 => Message::Number);
arguments!(u8, u32 => |number| Message::Number(i64::from(number)));
arguments!(usize => |number| Message::Number(number as i64));
arguments!(String => Message::Verbatim);
// A message chooses on a `bool` with the variants `[true]` and `[false]`.
arguments!(bool, &'static str, Cell, Size, Level, GameId, CaseId => Message::verbatim);
arguments!(Move => Message::keywords);
arguments!(Offer => |offer: Offer| Message::verbatim(offer));

impl Argument for Color {
    fn into_message(self) -> Message {
        match self {
            Color::Black => Black.into(),
            Color::White => White.into(),
        }
    }
}

/// A colour with its symbol, such as `Black (V)`. Beside a picture it is the colour alone.
pub fn side(color: Color) -> Message {
    match color {
        Color::Black => BlackSide.into(),
        Color::White => WhiteSide.into(),
    }
}

/// The edges that a colour links, such as `top to bottom`, as they lie on the reader's board.
pub fn edges(color: Color) -> Message {
    match color {
        Color::Black => TopToBottom.into(),
        Color::White => LeftToRight.into(),
    }
}

/// Moves with spaces between them, such as `c2 swap f6`.
pub fn move_list(moves: &[Move]) -> Message {
    if !moves.contains(&Move::Swap) {
        return Message::Verbatim(Vec::from_iter(moves.iter().map(Move::to_string)).join(" "));
    }
    let words = moves.iter().map(|mv| match mv {
        Move::Swap => SwapInList.into(),
        Move::Place(cell) => Message::verbatim(cell),
    });
    Message::Sentences(words.collect())
}

/// The words for a name such as `deleted-7`, which nobody can choose. An erasure writes it into
/// stored messages too, so it is looked for when a message is worded.
pub(super) fn erased_player(name: &str) -> Option<Message> {
    let number = name.strip_prefix(DELETED)?.parse::<u64>().ok()?.to_string();
    Some(ErasedPlayer { number }.into())
}

/// A line of the log or another server's words, in backticks. Nobody can translate it.
pub fn quoted_line(line: &str) -> Message {
    Message::Verbatim(format!("`{}`", line.replace(['`', '"'], "'")))
}

/// A ladder is worded as `the ladder` or `the big ladder`.
impl Argument for LadderName {
    fn into_message(self) -> Message {
        TheLadder {
            name: self.to_string(),
        }
        .into()
    }
}

/// A clock is worded as `7 days, plus 2 for each move`.
impl Argument for TimeControl {
    fn into_message(self) -> Message {
        let TimeControl { days, bonus } = self;
        DaysAndBonus { days, bonus }.into()
    }
}

impl Argument for IllegalMove {
    fn into_message(self) -> Message {
        match self {
            IllegalMove::GameOver => IllegalAfterEnd.into(),
            IllegalMove::OffBoard(cell) => IllegalOffBoard { cell }.into(),
            IllegalMove::Taken(cell) => IllegalTaken { cell }.into(),
            IllegalMove::NoSwap => IllegalNoSwap.into(),
            IllegalMove::NotSecondMove => IllegalLateSwap.into(),
        }
    }
}

impl From<Unreadable> for Message {
    fn from(why: Unreadable) -> Message {
        match why {
            Unreadable::Encrypted => MailEncrypted.into(),
            Unreadable::OpaqueSigned => MailOpaqueSigned.into(),
            Unreadable::Winmail => MailInWinmail.into(),
            Unreadable::TooLarge => MailTooLarge.into(),
            Unreadable::TooLong => MailTooLong.into(),
            Unreadable::TooComplex => MailTooComplex.into(),
        }
    }
}

/// A date and time in one time zone, such as `Fri 25 Dec 2026, 14:05 CET`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Time(pub Timestamp, pub Zone);

impl Time {
    fn day(self) -> NaiveDate {
        self.1.local(self.0).date()
    }

    fn time_of_day(self) -> String {
        self.1.time_of_day(self.0)
    }
}

impl Argument for Time {
    fn into_message(self) -> Message {
        let local = self.day();
        Message::from(DateAndTime {
            weekday: local.weekday().number_from_monday(),
            day: local.day(),
            month: Month {
                month: local.month(),
            },
            year: local.year().to_string(),
            time: self.time_of_day(),
        })
    }
}

/// The day of a timestamp in UTC, such as `25 Dec 2026`.
pub struct Date(pub Timestamp);

impl Argument for Date {
    fn into_message(self) -> Message {
        Time(self.0, Zone::UTC).day().into_message()
    }
}

impl Argument for NaiveDate {
    fn into_message(self) -> Message {
        Message::from(DayMonthYear {
            day: self.day(),
            month: Month {
                month: self.month(),
            },
            year: self.year().to_string(),
        })
    }
}

/// A future time in few words: `Friday 14:00 CET` if it is less than a week away, and otherwise
/// `Friday 6 Mar`.
#[derive(Clone, Copy)]
pub struct Deadline {
    pub at: Time,
    pub now: Timestamp,
}

impl Argument for Deadline {
    fn into_message(self) -> Message {
        let local = self.at.day();
        let today = Time(self.now, self.at.1).day();
        let weekday = Weekday {
            weekday: local.weekday().number_from_monday(),
        };
        if (local - today).num_days() < 7 {
            let time = self.at.time_of_day();
            return WeekdayAndTime { weekday, time }.into();
        }
        Message::from(WeekdayAndDate {
            weekday,
            day: local.day(),
            month: Month {
                month: local.month(),
            },
        })
    }
}

/// A number of seconds. It is rounded down and worded like `6 days 23 hours`.
#[derive(Clone, Copy)]
pub struct Duration(pub i64);

impl Argument for Duration {
    fn into_message(self) -> Message {
        let Duration(seconds) = self;
        match (seconds / DAY, seconds % DAY / HOUR) {
            (0, 0) => Minutes {
                minutes: seconds / 60,
            }
            .into(),
            (0, hours) => Hours { hours }.into(),
            (days, 0) => Days { days }.into(),
            (days, hours) => DaysAndHours { days, hours }.into(),
        }
    }
}

/// Joins the items as `a and b and c`.
pub fn joined_with_and(items: impl IntoIterator<Item = impl Argument>) -> Message {
    let items = items.into_iter().map(Argument::into_message).collect();
    joined(items, |first, second| {
        JoinedWithAnd { first, second }.into()
    })
}

/// Joins the items as `a, b, c`.
pub fn joined_with_commas(items: impl IntoIterator<Item = Message>) -> Message {
    joined(Vec::from_iter(items), |first, second| {
        JoinedWithComma { first, second }.into()
    })
}

/// Joins the items as `a, b and c`.
pub fn listed(items: impl IntoIterator<Item = impl Argument>) -> Message {
    let mut items: Vec<Message> = items.into_iter().map(Argument::into_message).collect();
    let last = items.pop();
    let others = (!items.is_empty()).then(|| joined_with_commas(items));
    joined_with_and(others.into_iter().chain(last))
}

/// Joins the two halves, and theirs in turn. Joining one item after another would nest a long list
/// too deeply to be read back from JSON.
fn joined(mut items: Vec<Message>, join: fn(Message, Message) -> Message) -> Message {
    if items.len() < 2 {
        return items.pop().unwrap_or(Message::verbatim(""));
    }
    let second = items.split_off(items.len() / 2);
    join(joined(items, join), joined(second, join))
}
