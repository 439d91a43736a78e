//! Why a command was not carried out, in words for the player. Backticks mark what is typed.

use crate::command::Mistake;
use crate::hex::{Cell, IllegalMove, Level, Size};
use crate::mail::Unreadable;
use crate::record::BadRecord;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Mistake(#[from] Mistake),
    #[error("I could not read your mail, because {0}.")]
    Unreadable(Unreadable),
    #[error("That cannot be played: {0}.")]
    Illegal(#[from] IllegalMove),
    #[error("That cannot be played: {cell} is off the board, which runs from a1 to {last}.")]
    OffBoard { cell: Cell, last: Cell },
    #[error("That is not this game's form of swap. Reply just `swap` to use the one it has.")]
    OtherSwap,
    #[error("It is not your turn.")]
    NotYourTurn,
    #[error("This game is over.")]
    GameOver,
    #[error("This game is still going. Finish it first, or reply `play` for another beside it.")]
    NotOver,
    #[error(
        "You answered an older board, and the game has changed since. Here is the current one: please reply to this mail."
    )]
    OlderBoard,
    #[error("You have no move to take back.")]
    NothingToUndo,
    #[error("You have no game in progress.")]
    NoGame,
    #[error("You have no game with the number {0}.")]
    NoSuchGame(i64),
    #[error(
        "I cannot tell which game you mean. Reply to that game's mail, or give its number, as in `{0}`."
    )]
    WhichGame(String),
    #[error(
        "You already have {0} such games in progress, which is the limit. Finish or resign one first."
    )]
    TooManyGames(u32),
    #[error("There is no level `{level}`. The levels are {}.", list_of(levels))]
    NoSuchLevel { level: Level, levels: Vec<Level> },
    #[error("The level {level} plays on boards up to {largest}. Add a size, as in `play level {level} size {}`.", largest.side())]
    TooLargeFor { level: Level, largest: Size },
    #[error(
        "There is nothing to confirm. If I asked you to, that was too long ago or is done, or you replied to another mail."
    )]
    NothingToConfirm,
    #[error("You wrote that this is move {claimed}, but it would be move {actual}.")]
    WrongMoveNumber { claimed: usize, actual: usize },

    #[error(
        "I know no player called {0}. Reply `ladder` or `ratings` for names, or challenge a mail address."
    )]
    NoSuchPlayer(String),
    #[error("That is not a plain mail address that I can write to.")]
    BadAddress,
    #[error("You cannot play against yourself.")]
    Yourself,
    #[error("One of the two names must be your own, which is {0}.")]
    NeitherIsYou(String),
    #[error(
        "I cannot invite that person: they have left an invitation unanswered, or want no mail from me."
    )]
    CannotInvite,
    #[error("You already have an invitation open with that player, as game {0}.")]
    AlreadyInvited(i64),
    #[error("You have sent as many invitations as I allow in a day. Please try again tomorrow.")]
    TooManyInvitations,
    #[error("This game has not begun, because the invitation is still open.")]
    NotBegun,
    #[error(
        "Your opponent makes the first move of this game. Reply `accept`, and you will get the board when it is your turn."
    )]
    OpponentOpens,
    #[error("That player has deleted their account.")]
    HasLeft,
    #[error("There is nothing for you to accept or decline.")]
    NothingOffered,
    #[error("There is already a request in this game, which has to be answered first.")]
    OfferPending,
    #[error("You have asked for that often enough for one day.")]
    TooManyOffers,
    #[error(
        "You already have {0} open offers, which is the limit. Reply `seek off` to withdraw them."
    )]
    TooManySeeks(usize),
    #[error("The bot does not chat.")]
    BotIsMute,
    #[error("There is nothing after `say`. Put your words on the same line.")]
    NothingSaid,
    #[error("I did not pass that on, because you have reached today's limit on chat.")]
    TooMuchChat,
    #[error(
        "Conditional moves are for when your opponent is to move. Make your move first: it can be the line above, in the same mail."
    )]
    PlanOnOwnTurn,
    #[error("That line cannot be played, because at step {step}, {why}.")]
    BadLine { step: usize, why: IllegalMove },
    #[error(
        "You may have {0} lines of conditional moves in a game. Reply `if off` to start afresh."
    )]
    TooManyPlans(usize),
    #[error("The last move of this game is number {0}.")]
    NoSuchMove(usize),
    #[error("You play in this game, so you get its moves anyway.")]
    OwnGame,
    #[error("You are not watching that game.")]
    NotWatching,
    #[error("You are already watching {0} games, which is the limit.")]
    WatchingTooMany(u32),

    #[error(
        "The coach does not help with a game in progress between people. Reply `review` once it is over."
    )]
    FairPlay,
    #[error(
        "That is too like a game in progress between people here, so the coach cannot help with it until that game is over."
    )]
    LikeLiveGame,
    #[error(
        "This game is still going, and a review is for a finished one. Reply `analyze` for the position as it stands."
    )]
    TooEarlyToReview,
    #[error("This game has no move to review.")]
    NothingToReview,
    #[error("You have no finished game to review.")]
    NoFinishedGame,
    #[error(
        "You have had {0} hints, analyses and reviews within a day, which is the limit. Puzzles and lessons have none."
    )]
    NoAllowance(u32),
    #[error("I could not read that game record: {0}.")]
    BadRecord(#[from] BadRecord),
    #[error("There is no puzzle of that number. They run from 1 to {0}.")]
    NoSuchPuzzle(usize),
    #[error(
        "That mail was not about a game of yours. To do this in one, give its number, as in `{0}`."
    )]
    NotAboutGame(String),

    #[error("You have only {0} whole days of vacation left this year.")]
    VacationTooLong(i64),
    #[error("You are not on vacation.")]
    NotOnVacation,

    #[error("You are already on the ladder, on rung {0}.")]
    AlreadyOnLadder(u32),
    #[error("You are not on the ladder. Reply `ladder join` to enter it.")]
    NotOnLadder,
    #[error("You cannot challenge {name}: {why}.")]
    Unchallengeable { name: String, why: Obstacle },

    #[error(
        "A name has 2 to 20 letters, digits, dots, dashes or underscores, and starts and ends with a letter or a digit."
    )]
    BadName,
    #[error("The name {0} is taken.")]
    NameTaken(String),
    #[error("That address is already part of your account.")]
    AddressIsYours,
    #[error(
        "This address has an account of its own. Reply `delete me` from here first, if you want to give that one up."
    )]
    AddressHasAccount,
    #[error(
        "I cannot write to that address now: it has been asked recently, or wants no mail from me."
    )]
    CannotAskAddress,
    #[error(
        "That is not one of your other addresses. The one that you write from cannot be removed."
    )]
    NotYourOtherAddress,
    #[error("That name and password do not match, so I have not carried out that command.")]
    WrongPassword,
    #[error(
        "There have been too many wrong passwords for that name. Wait an hour, or reply to one of my mails, which needs no password."
    )]
    TooManyGuesses,
}

/// Why one player may not challenge another for a rung.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Obstacle {
    #[error("they are not on the ladder")]
    NotOnLadder,
    #[error("you may only challenge someone above you")]
    NotAbove,
    #[error("from rung {from} you can reach up to rung {highest}")]
    OutOfReach { from: u32, highest: u32 },
    #[error("you are on vacation")]
    YouAreAway,
    #[error("they are on vacation")]
    TheyAreAway,
    #[error("you two are already playing a ladder game")]
    AlreadyPlaying,
    #[error("you two have only just played, and must wait until {0}")]
    TooSoon(String),
    #[error("you have reached the limit of challenges in progress, which is {0}")]
    TooManyOut(u32),
    #[error("they have reached the limit of games to defend, which is {0}")]
    TooManyIn(u32),
}

fn list_of(levels: &[Level]) -> String {
    match levels
        .iter()
        .map(Level::name)
        .collect::<Vec<_>>()
        .split_last()
    {
        Some((last, others)) => format!("{} and {last}", others.join(", ")),
        None => String::new(),
    }
}
