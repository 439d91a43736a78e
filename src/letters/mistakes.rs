//! What the readers of mail and of commands found wrong, as messages.

use crate::clock::TimeControl;
use crate::command::Mistake;
use crate::hex::DialStep;
use crate::mail::Unreadable;
use crate::reader::MAX_COMMANDS;
use crate::wording::{Message, messages};

messages! {
    Usage { example: &'static str },
    RecordAlone,
    UnknownAdminCommand,
    UnknownSetting,
    TooManyCommands { limit: usize },
    BadSize { typed: String },
    BadLevel { typed: String, steps: u8 },
    MissingValue { option: &'static str, example: &'static str },
    UnknownOption { typed: String },
    MistypedOption { typed: String, nearest: &'static str },
    Contradiction { one: String, other: String },
    ClockAgainstBot,
    LevelBetweenPeople,
    BadClock { typed: String, most_days: u8 },
    BadDigest,
    BadTimeZone { typed: String },

    MailEncrypted,
    MailOpaqueSigned,
    MailInWinmail,
    MailTooLarge,
    MailTooLong,
    MailTooComplex,
}

impl From<Mistake> for Message {
    fn from(mistake: Mistake) -> Message {
        match mistake {
            Mistake::Usage(example) => Usage { example }.into(),
            Mistake::RecordAlone => RecordAlone.into(),
            Mistake::UnknownSetting => UnknownSetting.into(),
            Mistake::UnknownAdminCommand => UnknownAdminCommand.into(),
            Mistake::TooManyCommands => TooManyCommands {
                limit: MAX_COMMANDS,
            }
            .into(),
            Mistake::BadSize(typed) => BadSize { typed }.into(),
            Mistake::BadLevel(typed) => BadLevel {
                typed,
                steps: DialStep::MASTER.number(),
            }
            .into(),
            Mistake::MissingValue(option, example) => MissingValue { option, example }.into(),
            Mistake::UnknownOption { typed, nearest } => match nearest {
                Some(nearest) => MistypedOption { typed, nearest }.into(),
                None => UnknownOption { typed }.into(),
            },
            Mistake::Contradiction(one, other) => Contradiction { one, other }.into(),
            Mistake::ClockAgainstBot => ClockAgainstBot.into(),
            Mistake::LevelBetweenPeople => LevelBetweenPeople.into(),
            Mistake::BadClock(typed) => BadClock {
                typed,
                most_days: TimeControl::MAX_DAYS,
            }
            .into(),
            Mistake::BadDigest => BadDigest.into(),
            Mistake::BadTimeZone(typed) => BadTimeZone { typed }.into(),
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
