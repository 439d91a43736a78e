//! `report TEXT` and `organiser TEXT`.

use crate::clock::DAY;
use crate::club::GameRecord;
use crate::command::Note;
use crate::draw::Diagram;
use crate::letters::{Block, GameView, Letter};
use crate::referee::actor::Correspondent;
use crate::referee::outbox::{self, Outbox};
use crate::referee::players;
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::store::Tally;
use crate::wording::messages;

const NOTES: Tally = Tally {
    kind: "notes to organisers",
    seconds: DAY,
};
const MAX_NOTES: u32 = 10;

messages! {
    NoteSubject { name: String, is_report: bool },
    NoteHowToAnswer { address: String },
    NotePassedOn { with_game: bool },
    NoteSentSubject,
    NoteIsEmpty,
    NoOrganisers,
    TooManyNotes,
}

/// The game is that of the mail which the sender answers.
pub fn write_to_organisers(
    tx: Tx,
    outbox: &mut Outbox,
    sender: &Correspondent,
    note: &Note,
) -> CommandResult {
    let organisers = &tx.settings.club.organisers;
    require(!organisers.is_empty(), NoOrganisers)?;
    require(!note.text.trim().is_empty(), NoteIsEmpty)?;
    let author = players::enrol(tx, sender.contact)?;
    require(
        tx.spend(NOTES, &author.id.to_string(), MAX_NOTES)?,
        TooManyNotes,
    )?;
    let address = tx.db.contact(sender.contact)?.address;
    let game = sender.game.map(|game| tx.db.game(game)).transpose()?;

    let mut letter = Letter::default();
    letter.relay_whole(&author.name, &note.text);
    if let Some(record) = &game {
        show_game(tx, &mut letter, record);
    }
    letter.say(NoteHowToAnswer {
        address: address.to_string(),
    });
    let subject = NoteSubject {
        name: author.name,
        is_report: note.is_report,
    };
    outbox::send_to_organisers(tx, subject, &letter, None)?;
    outbox
        .letter(sender.contact, NoteSentSubject)
        .say(NotePassedOn {
            with_game: game.is_some(),
        });
    Ok(())
}

fn show_game(tx: Tx, letter: &mut Letter, record: &GameRecord) {
    let summary = GameView::new(record, None, tx.now).row();
    letter.add(Block::Table(vec![summary]));
    letter.add(Block::Board(Diagram::of(&record.game)));
    letter.attachments.push(record.sgf_file());
}
