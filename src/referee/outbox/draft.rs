//! A draft: the letter to one address about one game, or about anything else, and how to send it.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::club::{Circular, ContactId, GameId, HeldId};
use crate::coach::Attempt;
use crate::letters::Letter;
use crate::referee::actor::ReplyContext;
use crate::store::Priority;
use crate::wording::{Language, Message};

#[derive(Clone)]
pub struct Draft {
    pub contact: ContactId,
    /// The mail joins this game's thread, and ends with its latest position.
    pub game: Option<GameId>,
    pub letter: Letter,
    pub purpose: Purpose,
    pub class: Class,
    pub question: Option<Question>,
    extras: BTreeSet<Extra>,
    /// The Subject, if there is no game.
    pub subject: Option<Message>,
    /// Its place in the sending queue, if there is no game.
    pub priority: Priority,
    /// The board that a reply will be about, if there is no game or the mail is the coach's.
    pub context: Option<ReplyContext>,
    /// The language of this one mail, if it is not the reader's.
    pub language: Option<Arc<Language>>,
}

/// Why the draft was written, which decides whether it may be delayed or left out.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// It confirms only a move that cannot have been misread. `receipts auto` leaves these out.
    PlainMoveReceipt,
    /// It only confirms what the reader did. It waits for the bot's move, and `receipts off` leaves
    /// it out.
    Receipt,
    /// It only reports what others did, so it may wait for the reader's digest.
    News,
    /// Anything else. It is sent at once.
    Answer,
}

/// What the reader can do to stop mail of this kind.
#[derive(Clone, Copy, PartialEq)]
pub enum Class {
    /// `stop` and the unsubscribe link both stop it, with all other ordinary mail.
    Ordinary,
    /// Its unsubscribe link stops only this kind of circular.
    Circular(Circular),
    /// It is sent even to a stopped or banned address, as the confirmation of `stop` must be.
    Essential,
}

/// A question that `yes` answers, with the id of the commands that wait for it.
#[derive(Clone, Copy)]
pub enum Question {
    /// The mail is about the question, and has its own board and buttons in place of the game's.
    Main(HeldId),
    /// The question is added to an ordinary mail.
    Aside(HeldId),
}

/// Something to add when the draft becomes a mail.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Extra {
    /// How to move, which experienced players see only after a mistake.
    Instructions,
    /// The reader's conditional moves, even if there are none.
    Plan,
    /// The game's terms and all of its moves.
    Details,
    /// The game as an SGF file.
    Record,
    /// The board of the exercise in `context`.
    ExerciseBoard,
    /// Nothing: the coach's letter has the board that it needs, so the game's is not added.
    NoGameBoard,
    /// All other drafts to the same address, which then get no mail of their own.
    OtherDrafts,
}

impl Draft {
    pub(super) fn new(contact: ContactId, game: Option<GameId>) -> Draft {
        Draft {
            contact,
            game,
            letter: Letter::default(),
            purpose: Purpose::Receipt,
            class: Class::Ordinary,
            question: None,
            extras: BTreeSet::new(),
            subject: None,
            priority: Priority::Answer,
            context: None,
            language: None,
        }
    }

    pub fn say(&mut self, message: impl Into<Message>) {
        self.letter.say(message);
    }

    pub fn include(&mut self, extra: Extra) {
        self.extras.insert(extra);
    }

    pub fn includes(&self, extra: Extra) -> bool {
        self.extras.contains(&extra)
    }

    pub fn has_extras(&self) -> bool {
        !self.extras.is_empty()
    }

    /// Ends the letter with the exercise's board, so that a reply is a move in the exercise.
    pub fn show_exercise(&mut self, attempt: Attempt) {
        self.context = Some(ReplyContext::Exercise(attempt));
        self.include(Extra::ExerciseBoard);
    }

    pub fn is_receipt(&self) -> bool {
        matches!(self.purpose, Purpose::PlainMoveReceipt | Purpose::Receipt)
    }

    /// Makes sure that `receipts auto` does not leave this draft out.
    pub fn keep_receipt(&mut self) {
        if self.purpose == Purpose::PlainMoveReceipt {
            self.purpose = Purpose::Receipt;
        }
    }

    pub fn is_question(&self) -> bool {
        matches!(self.question, Some(Question::Main(_)))
    }

    /// What a `yes` in reply will carry out.
    pub fn held(&self) -> Option<HeldId> {
        self.question
            .map(|(Question::Main(id) | Question::Aside(id))| id)
    }

    pub fn circular(&self) -> Option<Circular> {
        match self.class {
            Class::Circular(circular) => Some(circular),
            Class::Ordinary | Class::Essential => None,
        }
    }
}
