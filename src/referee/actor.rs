//! Who gives a command.

use anyhow::{Result, bail};

use super::tx::Tx;
use crate::club::{ContactId, GameId, Player, PlayerId, StudyId};
use crate::coach::{Attempt, ExerciseSource};
use crate::letters;
use crate::reader::AmountOfProse;
use crate::wording::Message;

#[derive(Clone, Copy)]
pub enum Actor<'a> {
    /// Someone who wrote a mail, with or without an account.
    Player(&'a Correspondent),
    /// An organiser, with the name to put in the audit log.
    Organiser(&'a str),
    Timer,
    Bot,
    Coach,
}

impl<'a> Actor<'a> {
    pub fn correspondent(self) -> Result<&'a Correspondent> {
        match self {
            Actor::Player(sender) => Ok(sender),
            _ => bail!("this command can only come by mail"),
        }
    }

    pub fn organiser(self) -> Result<&'a str> {
        match self {
            Actor::Organiser(name) => Ok(name),
            _ => bail!("this command can only come from an organiser"),
        }
    }
}

/// What intake has established about the sender of a mail.
#[derive(Clone)]
pub struct Correspondent {
    pub contact: ContactId,
    pub proof: Proof,
    pub role: Role,
    /// The game of the mail that they answer.
    pub game: Option<GameId>,
    /// What that mail showed, if it was the coach's or not about a game.
    pub context: Option<ReplyContext>,
    /// Games that have changed since the board that they answer.
    pub outdated: Vec<Outdated>,
    /// The hash of the password of a `signup` that they confirm.
    pub password_hash: Option<String>,
    /// How plainly the mail stated its commands.
    pub amount_of_prose: AmountOfProse,
}

impl Correspondent {
    pub fn is_proven(&self) -> bool {
        self.proof <= Proof::Given
    }

    /// Whether they have an account and have shown that its address is theirs, or are an organiser.
    pub fn has_joined(&self, tx: &Tx) -> Result<bool> {
        let contact = tx.db.contact(self.contact)?;
        Ok(self.role == Role::Organiser || (contact.player.is_some() && contact.proven))
    }

    /// The sender's account. It is looked up each time, because a command can open or delete it.
    pub fn player_id(&self, tx: &Tx) -> Result<Option<PlayerId>> {
        Ok(tx.db.contact(self.contact)?.player)
    }

    pub fn player(&self, tx: &Tx) -> Result<Option<Player>> {
        self.player_id(tx)?.map(|id| tx.db.player(id)).transpose()
    }

    /// The puzzle or the lesson that they answer.
    pub fn exercise(&self) -> Option<ExerciseSource> {
        Some(self.context.as_ref()?.attempt()?.source)
    }

    /// Whether the mail that they answer has a board that is not a game's.
    pub fn answers_other_board(&self) -> bool {
        self.game.is_none() && self.context.as_ref().is_some_and(ReplyContext::has_board)
    }

    /// The mail that they answer, if it is one of the coach's.
    pub fn coach_mail(&self) -> Option<CoachMail> {
        match self.context {
            Some(ReplyContext::Study(mail)) => Some(mail),
            _ => None,
        }
    }

    /// Whether a cell from them extends a line of the coach's, and is no move in a game.
    pub fn is_studying(&self) -> bool {
        self.coach_mail().is_some_and(|mail| !mail.takes_moves)
    }

    /// The game whose board goes with an answer that has no board of its own.
    pub fn game_in_play(&self) -> Option<GameId> {
        self.game.filter(|_| !self.is_studying())
    }

    pub fn outdated_in(&self, game: GameId) -> Option<&Outdated> {
        self.outdated.iter().find(|outdated| outdated.game == game)
    }
}

/// The standing in the club of whoever owns an address. [`Proof`] says whether they really wrote
/// the mail.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// Someone who is banned, or is not a member of a closed club.
    Outsider,
    /// A member, or anyone at all in an open club.
    Player,
    Organiser,
}

/// How sure we are that a mail comes from its From address, the surest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Proof {
    /// It answers our question about this very command, which went to that address.
    Confirmed,
    /// Our mail server reports that it passed DMARC.
    Vouched,
    /// It has a password or a reply key. This is weaker, because a forwarded mail gives its key
    /// away.
    Given,
    /// No proof is asked for, because Richard's PBeM Server takes this command from anyone.
    Waived,
    /// There is no proof, but the address had no account to abuse when the mail came.
    Stranger,
    Missing,
}

/// A game that has changed since the board that the sender is answering.
#[derive(Clone, Copy)]
pub struct Outdated {
    pub game: GameId,
    /// The board lacks only the last move.
    pub by_one_move: bool,
}

/// What a mail is about, apart from any game. If it has a board that is not a game's, a move in
/// reply to it must not land in a game.
#[derive(Clone)]
pub enum ReplyContext {
    Exercise(Attempt),
    Study(CoachMail),
    OtherBoard,
    /// It asks for the address of a friend to invite.
    Invitee,
    /// It tells of an organiser's decision.
    Decision,
    /// It brings an organiser this player's message or report.
    Note(PlayerId),
}

/// One of the coach's answers.
#[derive(Clone, Copy)]
pub struct CoachMail {
    /// The first study of the conversation.
    pub thread: StudyId,
    pub study: StudyId,
    /// The same as in its study, which may be pruned while the reply key still works.
    pub takes_moves: bool,
}

/// The start of the name of a study's thread.
const STUDY: &str = "study-";
/// The stored form of [`ReplyContext::Invitee`].
const INVITEE: &str = "invitee";
const DECISION: &str = "decision";
const NOTE: &str = "note-";

impl CoachMail {
    /// Parses a stored form such as `study-7 9 false`.
    fn from_stored(text: &str) -> Option<CoachMail> {
        let mut words = text.strip_prefix(STUDY)?.split(' ');
        Some(CoachMail {
            thread: words.next()?.parse().ok()?,
            study: words.next()?.parse().ok()?,
            takes_moves: words.next()?.parse().ok()?,
        })
    }
}

impl ReplyContext {
    /// The form that a reply key stores. Its first word is the name of the thread.
    pub fn stored(&self) -> String {
        match self {
            ReplyContext::Exercise(attempt) => attempt.to_string(),
            ReplyContext::Study(mail) => {
                format!("{STUDY}{} {} {}", mail.thread, mail.study, mail.takes_moves)
            }
            ReplyContext::Invitee => INVITEE.to_owned(),
            ReplyContext::Decision => DECISION.to_owned(),
            ReplyContext::Note(author) => format!("{NOTE}{}", author.0),
            ReplyContext::OtherBoard => String::new(),
        }
    }

    pub fn from_stored(text: &str) -> ReplyContext {
        let number_after = |prefix| text.strip_prefix(prefix)?.parse().ok();
        match CoachMail::from_stored(text) {
            Some(mail) => ReplyContext::Study(mail),
            None if text == INVITEE => ReplyContext::Invitee,
            None if text == DECISION => ReplyContext::Decision,
            None if let Some(author) = number_after(NOTE) => ReplyContext::Note(PlayerId(author)),
            None => Attempt::named(text).map_or(ReplyContext::OtherBoard, ReplyContext::Exercise),
        }
    }

    pub fn has_board(&self) -> bool {
        !matches!(
            self,
            ReplyContext::Invitee | ReplyContext::Decision | ReplyContext::Note(_)
        )
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        match self {
            ReplyContext::Exercise(attempt) => Some(attempt),
            _ => None,
        }
    }

    /// The name of its mail thread, if it has one.
    pub fn thread(&self) -> Option<String> {
        match self {
            ReplyContext::Exercise(attempt) => Some(attempt.source.name()),
            ReplyContext::Study(mail) => Some(format!("{STUDY}{}", mail.thread)),
            _ => None,
        }
    }

    /// The Subject of that thread.
    pub fn subject(&self) -> Option<Message> {
        match self {
            ReplyContext::Exercise(attempt) => Some(letters::exercise_subject(attempt.source)),
            ReplyContext::Study(_) => Some(letters::CoachSubject.into()),
            _ => None,
        }
    }
}
