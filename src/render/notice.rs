//! What the referee tells a player about what it did. Backticks mark what is typed.

use std::fmt;

use super::{counted, duration};
use crate::hex::{Cell, Move, Paper, Plan, Size};
use crate::mail::without_secrets;

#[derive(Clone, Debug)]
pub enum Notice {
    NewGame {
        opponent: String,
    },
    Played(Cell),
    Swapped(Cell),
    TookBack(Vec<String>),
    Lapsed {
        days: i64,
    },
    Showing,
    NoGames,
    GamesHint,
    Unchanged,
    Pointer,
    Skipped(String),
    AskToConfirm(Vec<String>),
    Stopped,
    Resumed,
    FallingSilent,
    TooManyMails {
        limit: u32,
        until: String,
    },

    Invited {
        by: String,
        stranger: bool,
    },
    InvitationSent {
        to: String,
    },
    Accepted {
        by: String,
    },
    Declined {
        by: String,
    },
    Withdrawn {
        by: String,
    },
    InvitationExpired,
    Seeking {
        terms: String,
        until: String,
    },
    OtherSeeks,
    SeeksDropped(usize),
    SeekExpired {
        terms: String,
    },
    Agreed {
        by: String,
        what: &'static str,
    },
    Refused {
        by: String,
        what: &'static str,
    },
    Aborted,
    Said,
    Planned(Plan),
    PlanPlayed {
        theirs: Move,
        answer: Move,
    },
    PlanDropped,
    Previewing(Vec<Move>),
    Earlier(usize),
    RealBoard,
    Watching,
    NotWatching,
    RecordAttached,
    Printed {
        size: Size,
        paper: Paper,
    },
    CoachFailed,

    Reminder {
        left: i64,
        deadline: String,
    },
    VacationBegan {
        until: String,
        left: i64,
    },
    AutomaticVacation {
        until: String,
        left: i64,
    },
    VacationEnded {
        left: i64,
    },
    DiedEarly,
    NotRated,
    Rated {
        old: f64,
        new: f64,
        provisional: bool,
    },

    Joined {
        rung: u32,
    },
    Left {
        games: bool,
    },
    LadderGame {
        challenger: String,
        rung: u32,
    },
    CancellingIsResigning,
    RungChanged {
        from: u32,
        to: u32,
    },
    RungKept(u32),
    RemovedForTimeouts(u32),
    IdleWarning {
        days: i64,
    },
    RemovedForIdleness,

    Renamed(String),
    SettingSaved,
    AddressAsked,
    AskToAdopt {
        player: String,
    },
    AddressAdded {
        player: String,
    },
    AddressRemoved,
    YourData,
    Deleted,
    SignedUp(String),
    PasswordChanged,
    ProveAddress,
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Notice::NewGame { opponent } => write!(f, "Here is your new game against {opponent}."),
            Notice::Played(cell) => write!(f, "You played {cell}."),
            Notice::Swapped(cell) => write!(f, "You swapped, so the stone on {cell} is now yours."),
            Notice::TookBack(moves) => write!(f, "Taken back: {}.", moves.join(" and ")),
            Notice::Lapsed { days } => {
                write!(
                    f,
                    "This game has lapsed after {} without a move.",
                    counted(*days, "day")
                )
            }
            Notice::Showing => write!(f, "Here is the board that you asked for."),
            Notice::RecordAttached => write!(f, "The game's record is attached, as SGF."),
            Notice::Printed { size, paper } => write!(
                f,
                "The {size} board is attached, for {} paper. Printed at its actual size, each cell is {:.0} mm across. \
                 For another sheet, add `a4`, `letter` or `legal` to the command.",
                paper.name(),
                crate::draw::cell_millimetres(*size, *paper).floor()
            ),
            Notice::CoachFailed => {
                write!(
                    f,
                    "I am sorry: the coach failed on that position. The fault is logged."
                )
            }
            Notice::NoGames => write!(f, "There are no games to list. Reply `play` to start one."),
            Notice::GamesHint => write!(
                f,
                "To see one of them, reply with its number, as in `show 12`."
            ),
            Notice::Unchanged => write!(f, "Nothing has changed."),
            Notice::Pointer => write!(
                f,
                "Reply `play` to start a game of Hex, `games` to list yours, or `help` for all the commands."
            ),
            Notice::Skipped(line) => write!(f, "Because of that I left out `{line}`."),
            Notice::AskToConfirm(lines) => write!(
                f,
                "A mail with your address on it asked for `{}`. It was not a reply to one of mine, so I cannot tell that \
                 you sent it, and I have not acted on it. If it was you, reply `confirm` and I will. If not, ignore this mail.",
                lines
                    .iter()
                    .map(|line| abridged(line))
                    .collect::<Vec<_>>()
                    .join("`, `")
            ),
            Notice::Stopped => write!(
                f,
                "I will send no more mail to this address. Any games against people go on, and so do their clocks. Keep this last one: if you change your mind, reply to it with \
                 any command, such as `games`."
            ),
            Notice::Resumed => write!(f, "Welcome back. Mail to this address is on again."),
            Notice::FallingSilent => write!(
                f,
                "In case I am talking to an automatic responder, I will now stay quiet until you send a move or a new \
                 command that I can carry out."
            ),
            Notice::TooManyMails { limit, until } => write!(
                f,
                "You have reached the limit of {} an hour. I have not acted on this one, and will ignore any more \
                 over the limit. Please send it again after {until}.",
                counted(*limit, "mail"),
            ),

            Notice::Invited {
                by,
                stranger: false,
            } => write!(f, "{by} invites you to a game."),
            Notice::Invited { by, stranger: true } => write!(
                f,
                "{by} invites you to play the board game Hex by e-mail. If you do not answer, you will get no more invitations."
            ),
            Notice::InvitationSent { to } => write!(f, "I have sent your invitation to {to}."),
            Notice::Accepted { by } => write!(f, "{by} accepted, and the game has begun."),
            Notice::Declined { by } => write!(f, "{by} declined the invitation."),
            Notice::Withdrawn { by } => write!(f, "{by} withdrew the invitation."),
            Notice::InvitationExpired => write!(f, "The invitation has expired without an answer."),
            Notice::Seeking { terms, until } => {
                write!(
                    f,
                    "Your offer of a game ({terms}) is open until {until}. It starts as soon as somebody seeks the same."
                )
            }
            Notice::OtherSeeks => write!(
                f,
                "To take up somebody else's offer instead, send its line:"
            ),
            Notice::SeeksDropped(count) => {
                write!(
                    f,
                    "I have withdrawn {}.",
                    counted(*count as i64, "open offer")
                )
            }
            Notice::SeekExpired { terms } => {
                write!(
                    f,
                    "Nobody took up your offer of a game ({terms}), and it has expired."
                )
            }
            Notice::Agreed { by, what } => write!(f, "{by} agreed to the {what}."),
            Notice::Refused { by, what } => {
                write!(f, "{by} declined the {what}, and the game goes on.")
            }
            Notice::Aborted => write!(f, "The game is aborted."),
            Notice::Said => write!(f, "I have passed on what you said."),
            Notice::Planned(plan) if plan.paths().is_empty() => {
                write!(f, "You have no conditional moves in this game now.")
            }
            Notice::Planned(plan) => {
                write!(
                    f,
                    "Your conditional moves, which nobody else can see, are now `{}`.",
                    plan.to_string().trim().replace('\n', "` and `")
                )
            }
            Notice::PlanPlayed { theirs, answer } => {
                write!(
                    f,
                    "Your opponent's move was {theirs}, so I played your conditional move {answer}."
                )
            }
            Notice::PlanDropped => {
                write!(
                    f,
                    "The game has left your conditional moves, so I have dropped them."
                )
            }
            Notice::Previewing(moves) => {
                let moves: Vec<String> = moves.iter().map(ToString::to_string).collect();
                write!(
                    f,
                    "This is only a preview, of the board after {}. Nothing has been played.",
                    moves.join(" ")
                )
            }
            Notice::Earlier(count) => {
                write!(
                    f,
                    "This was the board after {}.",
                    counted(*count as i64, "move")
                )
            }
            Notice::RealBoard => {
                write!(
                    f,
                    "Now the game as it really stands, which is what a reply acts on."
                )
            }
            Notice::Watching => write!(f, "You are now watching this game."),
            Notice::NotWatching => write!(f, "You are no longer watching that game."),

            Notice::Reminder { left, deadline } => {
                write!(
                    f,
                    "A reminder: you have {} left to move, until {deadline}.",
                    duration(*left)
                )
            }
            Notice::VacationBegan { until, left } => write!(
                f,
                "You are on vacation, and your clocks are stopped until {until}. That leaves {} of this year's allowance. \
                 Reply `vacation off` to come back early and keep the rest.",
                allowance(*left)
            ),
            Notice::AutomaticVacation { until, left } => write!(
                f,
                "Your time has run out, so I have put you on vacation until {until}. Any move ends it. After that you have \
                 {} of this year's allowance, and when it is gone you lose on time.",
                allowance(*left)
            ),
            Notice::VacationEnded { left } => {
                write!(
                    f,
                    "Your vacation is over, and your clocks are running. You have {} of this year's allowance left.",
                    allowance(*left)
                )
            }
            Notice::DiedEarly => write!(
                f,
                "Time ran out before the second move, so this game is void."
            ),
            Notice::NotRated => {
                write!(
                    f,
                    "This game is not rated, because only the first of a run of timeouts is."
                )
            }
            Notice::Rated {
                old,
                new,
                provisional,
            } => {
                write!(
                    f,
                    "Your rating goes from {old:.0} to {new:.0}{}.",
                    if *provisional {
                        ", and is still provisional"
                    } else {
                        ""
                    }
                )
            }

            Notice::Joined { rung } => write!(f, "You have joined the ladder, on rung {rung}."),
            Notice::Left { games: false } => write!(f, "You have left the ladder."),
            Notice::Left { games: true } => {
                write!(
                    f,
                    "You have left the ladder. Your ladder games go on, and a challenger who beats you takes your last rung."
                )
            }
            Notice::LadderGame { challenger, rung } => write!(
                f,
                "This is a ladder game: {challenger} challenges for rung {rung}. It has begun, and it cannot be called off: \
                 here, `abort` means resigning."
            ),
            Notice::CancellingIsResigning => write!(f, "Cancelling a ladder game is resigning it."),
            Notice::RungChanged { from, to } => {
                write!(
                    f,
                    "On the ladder, you have moved {} from rung {from} to rung {to}.",
                    if to < from { "up" } else { "down" }
                )
            }
            Notice::RungKept(rung) => write!(f, "On the ladder, you stay on rung {rung}."),
            Notice::RemovedForTimeouts(count) => write!(
                f,
                "You have run out of time in {} in a row, so I have taken you off the ladder. Reply `ladder join` to start again.",
                counted(*count, "game")
            ),
            Notice::IdleWarning { days } => write!(
                f,
                "I have not heard from you for a long time. To keep your rung, reply with any command, such as `ladder`, within {}.",
                counted(*days, "day")
            ),
            Notice::RemovedForIdleness => {
                write!(
                    f,
                    "I have taken you off the ladder after a long silence. Reply `ladder join` to start again."
                )
            }

            Notice::Renamed(name) => write!(f, "Your name is now {name}."),
            Notice::SettingSaved => write!(f, "That setting is saved."),
            Notice::AddressAsked => {
                write!(
                    f,
                    "I have written to that address. To add it, reply `confirm` from there."
                )
            }
            Notice::AskToAdopt { player } => write!(
                f,
                "The Hex player {player} has asked to add this address to their account. If that is you, reply `confirm`. If not, ignore this mail."
            ),
            Notice::AddressAdded { player } => {
                write!(
                    f,
                    "You can now play as {player} from this address. My mail goes to whichever address you wrote from last."
                )
            }
            Notice::AddressRemoved => write!(f, "That address is no longer part of your account."),
            Notice::YourData => write!(
                f,
                "The attached file has all that I keep about you. In short:"
            ),
            Notice::Deleted => write!(
                f,
                "Your account is deleted, with your addresses and my copies of your mail. Your opponents keep their games, without your name."
            ),
            Notice::SignedUp(name) => write!(
                f,
                "You are signed up as {name}, and your password is set. If that was not you, reply `delete me`. Reply `help pbem` for the commands."
            ),
            Notice::PasswordChanged => write!(f, "Your password is changed."),
            Notice::ProveAddress => write!(
                f,
                "You have never replied to a mail of mine, so I cannot be sure that you want them, and this is the last for today. \
                 Reply to it once, with `games` for example, to lift that limit for good."
            ),
        }
    }
}

fn allowance(seconds: i64) -> String {
    if seconds < 60 {
        "nothing".to_owned()
    } else {
        duration(seconds)
    }
}

/// A command as it can be named to someone who may not have written it.
fn abridged(line: &str) -> String {
    let line = without_secrets(line);
    line.char_indices()
        .nth(60)
        .map_or(line.clone(), |(end, _)| format!("{}...", &line[..end]))
}
