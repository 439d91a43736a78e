//! When a vacation is to be: `2 weeks`, `until 15 Aug`, `10.8.-24.8.`, `from Friday for 10 days`. Admin
//! commands take their days and lengths of time in the same words.
//!
//! The words are English by the time they come here. Which days they mean depends on the player's
//! own date, so that is worked out when the command is run.

use chrono::{Datelike, Days, Month, NaiveDate, TimeDelta, Weekday};
use serde::{Deserialize, Serialize};

use super::mail_command::MailCommand;
use super::mistake::{Mismatch, Mistake};
use crate::clock::{Timestamp, Zone};
use crate::wording::{Message, messages};

messages! {
    AdminNoSuchDay,
    AdminAmbiguousDay { one: NaiveDate, other: NaiveDate },
}

/// On 12 August, `10 Aug to 24 Aug` has begun, and is not next year's. It may have begun so many
/// days ago.
const MOST_DAYS_BEGUN: u64 = 31;
/// A date is looked for this many days ahead.
const MOST_DAYS_AHEAD: usize = 2 * 366;

/// The dates of a vacation as they were written. They are stored with a command that waits for
/// confirmation.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct Dates {
    /// `None` means from now on.
    first: Option<Day>,
    end: End,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
enum End {
    LastDay(Day),
    AfterDays(u16),
}

/// What was said about a day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Day {
    day: Option<u32>,
    month: Option<u32>,
    year: Option<i32>,
    /// Counted from 0 for Monday.
    weekday: Option<u32>,
    /// 0 for today, 1 for tomorrow, and -1 for yesterday.
    days_ahead: Option<i64>,
    /// It was written like `3/4`, so `day` and `month` may be the other way round.
    has_slash: bool,
}

/// The date of an admin command, stored while that waits for confirmation.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(untagged)]
pub enum When {
    At(Timestamp),
    On(Day),
}

/// How long an organiser's pause lasts, from now on. It is stored likewise.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(untagged)]
pub enum Length {
    Days(u16),
    Until(Day),
}

/// Where to look for a day such as `Friday` or `3 March`.
#[derive(Clone, Copy, PartialEq)]
pub enum Tense {
    Past,
    Future,
}

/// How to read `3/4`.
#[derive(Clone, Copy, PartialEq)]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

#[derive(Clone, Copy, PartialEq)]
enum Token {
    From,
    Until,
    Number(u16),
    /// A word for this many days, such as `weeks`.
    Unit(u16),
    Month(u32),
    Weekday(u32),
    Date(Day),
}

/// Parses the words after `vacation`.
pub(super) fn vacation(words: &[&str]) -> Result<MailCommand, Mismatch> {
    if words.is_empty() {
        return Ok(MailCommand::Settings);
    }
    let tokens: Option<Vec<Vec<Token>>> = words.iter().map(|word| tokens(word)).collect();
    tokens.and_then(|it| command(&it.concat())).ok_or_else(|| {
        let has_digits = words.iter().take(4).any(|it| it.contains(char::is_numeric));
        Mismatch::Unclear(has_digits.then_some(Mistake::BadVacation))
    })
}

/// Parses one day, such as `yesterday`, `2 Jan` or `02.01.2027`. A number alone is too little.
pub(super) fn one_day(typed: &str) -> Option<Day> {
    day(&tokens_in(typed)?).filter(|it| it.day.is_none() || it.month.is_some())
}

/// Whether these words say when a vacation is.
pub(super) fn is_period(typed: &str) -> bool {
    tokens_in(typed).is_some_and(|it| command(&it).is_some())
}

/// Parses a period that starts now, such as `14`, `2 weeks` or `until 10 January`.
pub(super) fn length(typed: &str) -> Option<Length> {
    match command(&tokens_in(typed)?)? {
        MailCommand::Vacation(days) => Some(Length::Days(days)),
        MailCommand::VacationDates(Dates {
            first: None,
            end: End::LastDay(last),
        }) => Some(Length::Until(last)),
        _ => None,
    }
}

fn tokens_in(typed: &str) -> Option<Vec<Token>> {
    let typed = typed.to_lowercase().replace([',', '!'], " ");
    let tokens: Option<Vec<_>> = typed.split_whitespace().map(tokens).collect();
    tokens.map(|it| it.concat())
}

/// Parses the words after `vacation off` or `cancel booking`, which mean `alone` if there are none.
pub(super) fn cancellation(words: &[&str], alone: MailCommand) -> Result<MailCommand, Mismatch> {
    match vacation(words)? {
        _ if words.is_empty() => Ok(alone),
        MailCommand::VacationDates(dates) => Ok(MailCommand::CancelBooking(Some(dates))),
        _ => Err(Mismatch::Unclear(Some(Mistake::BadVacation))),
    }
}

/// Whether an English word names a month, or a day that may lie ahead.
pub(super) fn names_day(word: &str) -> bool {
    match token(word) {
        Some(Token::Month(_) | Token::Weekday(_)) => true,
        Some(Token::Date(day)) => day.days_ahead.is_none_or(|it| it > 0),
        // As in `20th`.
        Some(Token::Number(_)) => {
            word.starts_with(char::is_numeric) && word.parse::<u16>().is_err()
        }
        _ => false,
    }
}

fn command(tokens: &[Token]) -> Option<MailCommand> {
    use Token::{From, Number, Unit, Until};
    let (first, end) = match *tokens {
        [Number(days)] | [Unit(days @ 2..)] => return Some(MailCommand::Vacation(days)),
        [Number(count), Unit(days)] => return count.checked_mul(days).map(MailCommand::Vacation),
        [Number(count @ 1..), Unit(days), From, ref first @ ..]
        | [From, ref first @ .., Number(count @ 1..), Unit(days)] => {
            (Some(day(first)?), End::AfterDays(count.checked_mul(days)?))
        }
        [Until, ref last @ ..] => (None, End::LastDay(day(last)?)),
        _ => {
            let (first, last) = range(tokens.strip_prefix(&[From]).unwrap_or(tokens))?;
            (Some(first), End::LastDay(last))
        }
    };
    Some(MailCommand::VacationDates(Dates { first, end }))
}

/// Parses two days. A dash with spaces around it has been lost, so nothing may stand between them.
fn range(tokens: &[Token]) -> Option<(Day, Day)> {
    let mut splits = (1..tokens.len()).filter_map(|at| {
        let (first, last) = tokens.split_at(at);
        let (first, last) = match last {
            [Token::Until, last @ ..] => (day(first)?, day(last)?),
            // `Monday 10 Aug` is one day.
            _ => (day(first).filter(|it| it.day.is_some())?, day(last)?),
        };
        // `10 to 14` may be a number of days.
        let is_bare = |it: Day| it.day.is_some() && it.month.is_none();
        (!is_bare(first) || last.month.is_some()).then_some((first, last))
    });
    splits.next().filter(|_| splits.next().is_none())
}

fn day(tokens: &[Token]) -> Option<Day> {
    use Token::{Date, Month, Number, Weekday};
    let of = |day: u16, month| Day {
        day: Some(day.into()),
        month,
        ..Day::default()
    };
    Some(match *tokens {
        [Date(date)] => date,
        [Number(day @ 1..=31)] => of(day, None),
        [Number(day @ 1..=31), Month(month)] | [Month(month), Number(day @ 1..=31)] => {
            of(day, Some(month))
        }
        [Weekday(weekday)] => Day {
            weekday: Some(weekday),
            ..Day::default()
        },
        [Weekday(weekday), ref rest @ ..] => Day {
            weekday: Some(weekday),
            ..day(rest).filter(|it| it.weekday.is_none())?
        },
        [ref rest @ .., Number(year @ 2_000..)] => Day {
            year: Some(year.into()),
            ..day(rest).filter(|it| it.month.is_some() && it.year.is_none())?
        },
        _ => return None,
    })
}

/// The tokens of one word. A filler has none, and `10-24` has three.
fn tokens(word: &str) -> Option<Vec<Token>> {
    let word = word.trim_end_matches('.');
    if ["for", "the", "of", "on"].contains(&word) {
        return Some(Vec::new());
    }
    if let Some(token) = token(word) {
        return Some(vec![token]);
    }
    let (first, last) = word.split_once('-')?;
    let first = token(first.trim_end_matches('.'))?;
    Some(vec![first, Token::Until, token(last)?])
}

fn token(word: &str) -> Option<Token> {
    let ahead = |days| Day {
        days_ahead: Some(days),
        ..Day::default()
    };
    let endings = ["st", "nd", "rd", "th", "er", "o", "-go"];
    let without_ending = endings.iter().find_map(|it| word.strip_suffix(it));
    Some(match word {
        "from" | "starting" => Token::From,
        "to" | "until" | "till" | "til" | "through" | "thru" => Token::Until,
        "a" | "one" | "first" => Token::Number(1),
        "two" => Token::Number(2),
        "three" => Token::Number(3),
        "four" => Token::Number(4),
        "day" | "days" => Token::Unit(1),
        "week" | "weeks" => Token::Unit(7),
        "fortnight" => Token::Unit(14),
        "today" | "now" => Token::Date(ahead(0)),
        "yesterday" => Token::Date(ahead(-1)),
        "tomorrow" => Token::Date(ahead(1)),
        "sept" => Token::Month(9),
        _ if let Ok(number) = without_ending.unwrap_or(word).parse() => Token::Number(number),
        _ if let Ok(month) = word.parse::<Month>() => Token::Month(month.number_from_month()),
        _ if let Ok(day) = word.parse::<Weekday>() => Token::Weekday(day.num_days_from_monday()),
        _ => Token::Date(in_digits(word)?),
    })
}

/// Parses `20.1`, `20.1.27`, `20/1/2027` or `2027-01-20`.
fn in_digits(word: &str) -> Option<Day> {
    let mark = word.chars().find(|c| !c.is_ascii_digit())?;
    let numbers: Option<Vec<u16>> = word.split(mark).map(|it| it.parse().ok()).collect();
    let (day, month, year) = match (mark, &numbers?[..]) {
        ('-' | '.' | '/', &[year @ 2_000..3_000, month, day]) => (day, month, Some(year)),
        ('-' | '.' | '/', &[day, month, year @ 2_000..3_000]) => (day, month, Some(year)),
        ('.' | '/', &[day, month, year @ 0..100]) => (day, month, Some(2_000 + year)),
        ('.' | '/', &[day, month]) => (day, month, None),
        _ => return None,
    };
    Some(Day {
        day: Some(day.into()),
        month: Some(month.into()),
        year: year.map(i32::from),
        // Americans write `8-15-2027` too, but never put the year first and then the day.
        has_slash: mark != '.' && word.find(mark) < Some(4),
        ..Day::default()
    })
}

impl Dates {
    /// Whether a month is named, in words or in digits.
    pub fn has_month(&self) -> bool {
        let ends_in_month = matches!(self.end, End::LastDay(last) if last.month.is_some());
        ends_in_month || self.first.is_some_and(|it| it.month.is_some())
    }

    /// The first and the last day of the nearest such vacation that is not over, if the calendar
    /// has one.
    pub fn days(self, today: NaiveDate, order: DateOrder) -> Option<(NaiveDate, NaiveDate)> {
        let next = |day: Day, from: NaiveDate| {
            let mut days = from.iter_days().take(MOST_DAYS_AHEAD);
            days.find(|&date| day.in_order(order).fits(date, today))
        };
        let after = |date: NaiveDate, days| date.checked_add_days(Days::new(days));
        let (first, last) = match (self.first, self.end) {
            (None, End::AfterDays(_)) => return None,
            // On a Monday, `until Monday` is a week away.
            (None, End::LastDay(last)) if last.is_only_weekday() => {
                return Some((today, next(last, after(today, 1)?)?));
            }
            (None, End::LastDay(last)) => return Some((today, next(last, today)?)),
            (Some(first), End::AfterDays(days)) => {
                let first = next(first, today)?;
                return Some((first, after(first, u64::from(days) - 1)?));
            }
            (Some(first), End::LastDay(last)) => (first, last),
        };
        let begun = if first.day.is_some() {
            MOST_DAYS_BEGUN
        } else {
            0
        };
        let starts = today.checked_sub_days(Days::new(begun))?.iter_days();
        let starts = starts.take(MOST_DAYS_AHEAD);
        let fits_first = |date: NaiveDate| first.in_order(order).fits(date, today);
        starts.filter(|&it| fits_first(it)).find_map(|start| {
            let end = next(last, start).filter(|&end| end >= today)?;
            // `10 to 24 Aug` starts on the last 10th before its end.
            let mut later = start.iter_days().skip(1).take_while(|&it| it <= end);
            (!later.any(fits_first)).then_some((start, end))
        })
    }
}

impl When {
    /// The moment that is meant. A day starts at 00:00 UTC.
    pub fn moment(self, now: Timestamp, tense: Tense) -> Result<Timestamp, Message> {
        match self {
            When::At(moment) => Ok(moment),
            When::On(day) => Ok(Zone::UTC.start_of(day.date(Zone::UTC.local(now).date(), tense)?)),
        }
    }
}

impl Day {
    /// The nearest date that fits, or why there is none.
    pub fn date(self, today: NaiveDate, tense: Tense) -> Result<NaiveDate, Message> {
        let nearest = |order| {
            let day = self.in_order(order);
            let (mut from, mut step) = (today, if tense == Tense::Past { -1 } else { 1 });
            // A day that leaves no choice is found on either side of today.
            if let Some(days) = day.days_ahead {
                from = today.checked_add_signed(TimeDelta::days(days))?;
            } else if let Some(year) = day.year {
                (from, step) = (NaiveDate::from_yo_opt(year, 1)?, 1);
            }
            let mut dates =
                (0..=366).filter_map(|n| from.checked_add_signed(TimeDelta::days(n * step)));
            dates.find(|&date| day.fits(date, today))
        };
        match (nearest(DateOrder::DayFirst), nearest(DateOrder::MonthFirst)) {
            (Some(one), Some(other)) if one != other => {
                Err(AdminAmbiguousDay { one, other }.into())
            }
            (one, other) => one.or(other).ok_or(AdminNoSuchDay.into()),
        }
    }

    fn in_order(mut self, order: DateOrder) -> Day {
        if self.has_slash && order == DateOrder::MonthFirst {
            std::mem::swap(&mut self.day, &mut self.month);
        }
        self
    }

    fn is_only_weekday(self) -> bool {
        self.day.is_none() && self.days_ahead.is_none()
    }

    fn fits(self, date: NaiveDate, today: NaiveDate) -> bool {
        let weekday = date.weekday().num_days_from_monday();
        let days_ahead = (date - today).num_days();
        // A wrong weekday is a slip, and no way to name a later year.
        let is_near = self.year.is_some() || days_ahead <= 366;
        is_near
            && self.day.is_none_or(|it| it == date.day())
            && self.month.is_none_or(|it| it == date.month())
            && self.year.is_none_or(|it| it == date.year())
            && self.weekday.is_none_or(|it| it == weekday)
            && self.days_ahead.is_none_or(|it| it == days_ahead)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::command::{Vocabulary, fold};
    use crate::wording::Languages;

    /// What a line means on Wednesday 12 August 2026.
    fn meaning(languages: &Languages, tag: &str, line: &str, order: DateOrder) -> String {
        let vocabulary = Vocabulary::of(languages.find(tag).unwrap());
        let today = NaiveDate::from_ymd_opt(2026, 8, 12).unwrap();
        match vocabulary.parse(&fold(line)).command().map(|it| it.command) {
            Some(MailCommand::Vacation(days)) => days.to_string(),
            Some(MailCommand::VacationDates(dates)) => match dates.days(today, order) {
                Some((first, last)) => format!("{first} {last}").replace("2026-", ""),
                None => "no such days".to_owned(),
            },
            _ => "no command".to_owned(),
        }
    }

    #[test]
    fn dates_are_read_as_each_language_writes_them() {
        let languages = Languages::default();
        let rows = "
            en | vacation 2 weeks | 14
            en | vacation for a fortnight | 14
            en | vacation until 15 Aug | 08-12 08-15
            en | vacation until August 15th, 2026 | 08-12 08-15
            en | vacation until 3 Jan | 08-12 2027-01-03
            en | vacation until Wednesday | 08-12 08-19
            en | vacation 10 Aug to 24 Aug | 08-10 08-24
            en | vacation 1 Aug to 5 Aug | 2027-08-01 2027-08-05
            en | vacation from the 10th to the 24th of September | 09-10 09-24
            en | vacation 28 Dec - 3 Jan | 12-28 2027-01-03
            en | vacation Sept 10-24 | 09-10 09-24
            en | vacation Mon 7 Sep to Fri 11 Sep | 09-07 09-11
            en | vacation Friday to Monday | 08-14 08-17
            en | vacation 2026-10-01 to 2026-10-09 | 10-01 10-09
            en | vacation 2 weeks from tomorrow | 08-13 08-26
            en | vacation until 31 Sep | no such days
            en | vacation until Tue 7 Sep 2026 | no such days
            en | vacation until Wed 7 Sep | no such days
            en | vacation until 1 Aug 2026 | no such days
            en | vacation 15 Aug | no command
            en | vacation Monday 17 Aug | no command
            en | vacation from 15 Aug | no command
            en | vacation 10-14 | no command
            en | vacation until August | no command
            en | vacation 2.5 weeks | no command
            de | urlaub bis 20.1. | 08-12 2027-01-20
            de | Urlaub vom 10. bis zum 24. Oktober | 10-10 10-24
            de | urlaub 10.-24.9. | 09-10 09-24
            de | urlaub 01.09.26 - 03.09.26 | 09-01 09-03
            de | urlaub ab 1. März für zwei Wochen | 2027-03-01 2027-03-14
            de | urlaub eine Woche | 7
            fr | vacances du 1er au 15 septembre | 09-01 09-15
            fr | vacances jusqu’au 20 août inclus | 08-12 08-20
            fr | congé du 03/09 au 10/09 | 09-03 09-10
            fr | vacances 2 semaines | 14
            es | vacaciones del 10 al 24 de septiembre | 09-10 09-24
            es | vacaciones hasta el 15 de agosto de 2026 | 08-12 08-15
            es | vacaciones dos semanas | 14
            pl | urlop od 10 do 24 września | 09-10 09-24
            pl | urlop do 20.08.2026 r. | 08-12 08-20
            pl | urlop do 3 IX | 08-12 09-03
            pl | urlop na tydzień | 7";
        for row in rows.trim().lines() {
            let [tag, line, expected] = Vec::from_iter(row.trim().split(" | "))[..] else {
                panic!("{row}");
            };
            let found = meaning(&languages, tag, line, DateOrder::DayFirst);
            assert_eq!(found, expected, "{line}");
        }
    }

    #[test]
    fn an_organisers_day_is_the_nearest_in_its_tense() {
        let today = NaiveDate::from_ymd_opt(2026, 8, 12).unwrap();
        for (typed, tense, expected) in [
            ("Yesterday", Tense::Past, Some("2026-08-11")),
            ("tomorrow", Tense::Past, Some("2026-08-13")),
            ("Friday", Tense::Past, Some("2026-08-07")),
            ("Friday", Tense::Future, Some("2026-08-14")),
            ("28 Dec", Tense::Past, Some("2025-12-28")),
            ("02.01.2019", Tense::Past, Some("2019-01-02")),
            ("8/15", Tense::Future, Some("2026-08-15")),
            ("3/4/2026", Tense::Past, None),
            ("31 Sep", Tense::Future, None),
        ] {
            let date = one_day(typed).unwrap().date(today, tense).ok();
            assert_eq!(
                date.map(|it| it.to_string()).as_deref(),
                expected,
                "{typed}"
            );
        }
    }

    #[test]
    fn only_a_date_with_slashes_can_have_its_month_first() {
        let languages = Languages::default();
        let read = |line| meaning(&languages, "en", line, DateOrder::MonthFirst);
        assert_eq!(read("vacation 9/3 to 9/20"), "09-03 09-20");
        assert_eq!(read("vacation until 3.9."), "08-12 09-03");
        assert_eq!(read("vacation until 2026-09-03"), "08-12 09-03");
    }
}
