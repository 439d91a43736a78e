//! Turning a letter into a mail with a reply key, and putting it in the sending queue.

use std::sync::Arc;

use anyhow::Result;

use super::introduction::introduce;
use crate::clock::{self, DAY};
use crate::club::{Contact, ContactId, GameId, MailId, Player, PlayerSettings};
use crate::draw::{Drawn, Orientation};
use crate::letters::{Letter, Worded};
use crate::mail::{Outgoing, ReplyKey};
use crate::referee::tx::Tx;
use crate::store::{Postage, RollingCount, StoredKey};
use crate::wording::{Language, messages};

/// Mails to a mailbox that has never replied. They are limited, because anybody can start a game in
/// its name.
const TO_UNPROVEN: RollingCount = RollingCount {
    kind: "to unproven",
    seconds: DAY,
};
const MAX_TO_UNPROVEN: u32 = 30;
/// The reason that `hexpost queue` gives for a mail over that limit.
const OVER_UNPROVEN_LIMIT: &str = "it has never replied, and has had a day's mail";

messages! {
    ProveAddress,
}

/// The mail that the drafts result from.
pub struct Cause {
    pub mail: Option<MailId>,
    pub contact: ContactId,
    /// The game of the mail that it answers.
    pub game: Option<GameId>,
    /// The puzzle, lesson or analysis of the mail that it answers.
    pub coach_thread: Option<String>,
    /// It is a new mail, and not a reply.
    pub is_fresh: bool,
    pub message_id: Option<String>,
    /// A hash of its commands, to recognise an automatic responder that repeats them.
    pub commands: Option<i64>,
}

impl Cause {
    /// Whether our answer in this game's thread may refer to the mail. If the mail is in another
    /// thread, that would make mail programs merge the two.
    pub(super) fn may_join(&self, game: GameId) -> bool {
        self.game == Some(game) || self.is_fresh
    }

    /// The same for the thread of a puzzle, a lesson or an analysis. `None` is one that has not
    /// begun.
    pub(super) fn may_join_coach(&self, thread: Option<&str>) -> bool {
        let own_thread = self.coach_thread.as_deref();
        self.is_fresh || (self.game.is_none() && own_thread.is_none_or(|it| Some(it) == thread))
    }
}

/// Everything about a mail except what it says.
pub(super) struct Envelope {
    pub to: Contact,
    pub reader: Option<Player>,
    pub language: Arc<Language>,
    pub subject: String,
    pub references: Vec<String>,
    pub is_answer: bool,
    pub with_pictures: bool,
    pub drawn: Option<Arc<Drawn>>,
    pub exercise: Option<String>,
    pub key: StoredKey,
    pub postage: Postage,
    /// The games in which it tells its reader of their turn, if it is about several.
    pub turns: Vec<GameId>,
    /// The reason why the mail is withheld, if it is.
    pub withheld_because: Option<&'static str>,
}

impl Envelope {
    /// The reader's settings, or the defaults for someone who is not a player.
    pub fn settings(&self) -> PlayerSettings {
        self.reader
            .as_ref()
            .map(|reader| reader.settings)
            .unwrap_or_default()
    }

    /// Queues the mail or records that it was withheld, and returns its Message-ID either way.
    pub fn send(&mut self, tx: &Tx, mut letter: Letter) -> Result<String> {
        letter.orientation = Orientation::of(self.settings());
        letter.colors = self.settings().colors;
        let key = ReplyKey::random();
        let withheld_because = match self.withheld_because {
            None => self.limit_unproven(tx, &mut letter)?,
            withheld_because => withheld_because,
        };
        match withheld_because {
            Some(why) => {
                let id = tx.db.withhold(self.postage, why, tx.now)?;
                tx.db.add_shared_turns(id, &self.turns)?;
            }
            None => {
                if let Some(reader) = self.reader.as_ref().filter(|it| it.is_new || it.is_unnamed) {
                    introduce(tx, &mut letter, reader.id, self.to.id)?;
                }
                self.enqueue(tx, &letter, &key)?;
            }
        }
        Ok(tx.settings.sender.message_id(&key))
    }

    /// Returns the reason to withhold a mail that is over the limit for an address that has never
    /// replied. The last mail within the limit says that it is the last.
    fn limit_unproven(&self, tx: &Tx, letter: &mut Letter) -> Result<Option<&'static str>> {
        if self.to.proven || self.postage.ignores_stop {
            return Ok(None);
        }
        let mailbox = self.to.address.mailbox();
        if !tx.spend(TO_UNPROVEN, &mailbox, MAX_TO_UNPROVEN)? {
            return Ok(Some(OVER_UNPROVEN_LIMIT));
        }
        if tx.db.recent_count(TO_UNPROVEN, &mailbox, tx.now)? == MAX_TO_UNPROVEN {
            letter.say(ProveAddress);
        }
        Ok(None)
    }

    fn enqueue(&mut self, tx: &Tx, letter: &Letter, key: &ReplyKey) -> Result<()> {
        let languages = &tx.settings.languages;
        let worded = Worded::new(letter, &self.language, languages, self.with_pictures)?;
        let pictures = worded.pictures(self.drawn.as_deref())?;
        let text = worded.text(key);
        let quotable = worded.quotable(&text);
        let mail = Outgoing {
            sender: &tx.settings.sender,
            to: &self.to.address,
            key,
            date: clock::system_time(tx.now),
            subject: &self.subject,
            language: &self.language.tag,
            references: &self.references,
            is_answer: self.is_answer,
            game: self.key.shown.map(|(game, _)| game.0),
            exercise: self.exercise.take(),
            text,
            html: worded.html(&tx.settings.sender.address, key, pictures.len())?,
            pictures,
            attachments: &letter.files(&self.language)?,
        };
        let raw = mail.into_bytes()?;
        let id = tx.db.enqueue(self.postage, &raw, &quotable, tx.now)?;
        tx.db.add_shared_turns(id, &self.turns)?;
        self.key.letter = Some(id);
        tx.db.add_key(key, &self.key)
    }
}
