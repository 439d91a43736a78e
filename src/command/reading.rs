//! What the reader hands on: the commands that a mail may give, each with its evidence.

use super::action::Action;
use super::arguments::Opponent;
use super::catalog::{EventCommand, LadderCommand, MailCommand};
use super::mistake::Mistake;
use super::password::Login;
use crate::club::GameId;
use crate::hex::Cell;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    pub candidates: Vec<Candidate>,
    /// Cells that the other words name. If one of them is playable, a move is in doubt.
    pub rivals: Vec<Cell>,
    /// Numbers in the other words, any of which may be a game's.
    pub mentions: Vec<Mention>,
    pub mistakes: Vec<Mistake>,
    /// Lines that start with the number of a game that was shown, and have no command.
    pub unread: Vec<(GameId, String)>,
    /// The games of moves that were written as `7: f6`, which may also mean the seventh move.
    pub bare_numbers: Vec<GameId>,
    /// Whether anything was typed but commands and set phrases.
    pub has_other_words: bool,
    /// It says thank you, and nothing more.
    pub is_only_thanks: bool,
    /// Those of the other words that an opponent may see.
    pub chat: Vec<String>,
    /// The lines that are the point of the mail, and so no part of a signature.
    pub telling_lines: Vec<String>,
}

impl Reading {
    pub fn takes_record(&self) -> bool {
        self.candidates.iter().any(Candidate::takes_record)
    }

    /// A thumb slips more easily than a word is typed.
    pub fn doubt_costly_taps(&mut self) {
        for candidate in self.candidates.iter_mut().filter(|it| it.is_costly()) {
            candidate.doubt.get_or_insert(Doubt::Tapped);
        }
    }

    /// Whether it has a command, and the text casts no doubt on any.
    pub fn is_clear(&self) -> bool {
        !self.candidates.is_empty() && self.candidates.iter().all(|it| it.doubt.is_none())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mention {
    pub game: GameId,
    /// It stands above the commands with hardly another word, as `Game 2:` does.
    pub is_heading: bool,
}

/// A command and the line that gave it. Intake decides whether it is carried out.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub command: MailCommand,
    /// Read on its own, it gives the same command. It never has a password in it.
    pub line: String,
    /// `None` if the text is plainly this command.
    pub doubt: Option<Doubt>,
    /// Whom it acts for, if it came with a password.
    pub login: Option<Login>,
    /// It is in the style of Richard's PBeM Server, which has no other proof than a password.
    pub pbem_style: bool,
}

/// What speaks against carrying out a candidate at once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doubt {
    /// It was found in prose, or is mistyped.
    Guess,
    /// The words around it may change its meaning.
    Hedged,
    /// It stands where a signature does.
    Signature,
    /// It is two lines, which a mail program may have made of one.
    Wrapped,
    /// It is costly, and the mail has other words.
    NotAlone,
    /// It is costly, and came from a button.
    Tapped,
    /// The mail names another game than the one that it answers.
    OtherGame,
}

impl Candidate {
    /// Drops any remark beside a move, so that the line can be quoted without a forger's own words.
    pub fn new(command: MailCommand, typed: &str) -> Candidate {
        let line = match &command {
            MailCommand::InGame(None, Action::Move(typed)) => typed.to_string(),
            MailCommand::InGame(Some(game), action @ Action::Move(_)) => action.with_number(*game),
            _ => typed.to_owned(),
        };
        Candidate {
            command,
            line,
            doubt: None,
            login: None,
            pbem_style: false,
        }
    }

    pub fn doubted(self, doubt: Doubt) -> Candidate {
        Candidate {
            doubt: self.doubt.or(Some(doubt)),
            ..self
        }
    }

    /// The same action in this game, if it names none yet.
    pub fn in_game(self, game: GameId) -> Candidate {
        let MailCommand::InGame(None, action) = self.command else {
            return self;
        };
        let line = match action {
            Action::Say(_)
            | Action::Note(_)
            | Action::Plan(_)
            | Action::Preview(_)
            | Action::Print(_) => {
                format!("game {game}: {}", self.line)
            }
            _ => action.with_number(game),
        };
        Candidate {
            command: MailCommand::InGame(Some(game), action),
            line,
            ..self
        }
    }

    /// The game that it names by its number.
    pub fn game(&self) -> Option<GameId> {
        match self.command {
            MailCommand::InGame(game, _) => game,
            _ => None,
        }
    }

    pub fn has_password(&self) -> bool {
        self.login.is_some()
    }

    pub fn is_move(&self) -> bool {
        matches!(self.command, MailCommand::InGame(_, Action::Move(_)))
    }

    /// Whether it ends a game, a place on a ladder or in an event, an account or all mail.
    pub fn is_costly(&self) -> bool {
        use MailCommand::{DeleteMe, Event, InGame, Ladder, Stop};
        matches!(
            self.command,
            InGame(_, Action::Resign | Action::Abort)
                | Ladder(_, LadderCommand::Leave)
                | Event(EventCommand::Withdraw, _)
                | Stop
                | DeleteMe
        )
    }

    /// Whether it only asks to be sent something.
    pub fn is_harmless(&self) -> bool {
        use Action::{Preview, Print, Sgf, Show, ShowAfter};
        use MailCommand as Typed;
        match &self.command {
            Typed::InGame(_, action) => {
                matches!(action, Show | ShowAfter(_) | Preview(_) | Sgf | Print(_))
            }
            Typed::Help(_) | Typed::Rules | Typed::Games(_) | Typed::Ratings | Typed::Settings => {
                true
            }
            Typed::Ladder(_, LadderCommand::Show) | Typed::Print(..) | Typed::Openings(_) => true,
            Typed::Events | Typed::Event(EventCommand::Standings, _) => true,
            Typed::Puzzle(_) | Typed::Learn(_) | Typed::Players | Typed::Player(_) => true,
            Typed::Stats => true,
            Typed::Next | Typed::ShowAll | Typed::Members | Typed::AuditLog => true,
            _ => false,
        }
    }

    pub(super) fn takes_options(&self) -> bool {
        use MailCommand::{Challenge, Play, Seek};
        matches!(
            self.command,
            Play(_) | Seek(_) | Challenge(Opponent::One(_), _)
        )
    }

    pub(super) fn takes_record(&self) -> bool {
        matches!(&self.command, MailCommand::InGame(None, action) if action.takes_record())
    }
}
