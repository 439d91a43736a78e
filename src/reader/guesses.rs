//! Guesses at what a mail means. They are always asked about, and never carried out at once.

use super::evidence::{Evidence, Proposal};
use super::exact::command_on;
use super::propose::Part;
use super::prose::Prose;
use super::tokens::{Kind, tokens};
use super::words::{LANGUAGES, List, longest_at_start};
use crate::command::{self, Action, MailCommand, Note, Written};
use crate::hex::{Cell, Move};

/// A word that occurs in this many examples is not taken for a typing mistake.
const COMMON_WORD: i8 = 3;
/// In a text of more words than this, we do not look for mistyped commands or garbled cells.
const MOST_WORDS: usize = 10;

fn guess(part: &Part, written: Written, statement: usize) -> Proposal {
    let mut proposal = part.proposal(written, statement);
    proposal.add(Evidence::Guessed);
    proposal
}

/// The command that a statement would be without a typing mistake in its first word, as in `resgin`
/// or `vaction 10`.
pub fn mistyped(part: &Part, at: usize) -> Option<Proposal> {
    let statement = Some(&part.statements[at]).filter(|it| it.is_prose())?;
    let tokens = tokens(&statement.line.folded);
    let first = tokens.first().filter(|_| tokens.len() <= MOST_WORDS)?;
    let is_word = (0..LANGUAGES.len()).any(|it| part.model.count(&first.plain, it) >= COMMON_WORD);
    // Beside other lines, "Udo" is a name.
    let is_name = first.is_capitalised && tokens.len() == 1 && part.statements.len() > 1;
    let vocabulary = &part.scene.vocabulary;
    let respelled = vocabulary
        .respelled(&statement.line.folded)
        .filter(|_| !is_word && !is_name)?;
    let written = vocabulary.parse(&respelled).command()?;
    let takes_any_words = matches!(
        written.command,
        MailCommand::Name(_)
            | MailCommand::ToOrganisers(_)
            | MailCommand::InGame(_, Action::Note(_))
    );
    let is_idle = written.command == MailCommand::Thanks || part.scene.lacks_name_in(&written);
    (!takes_any_words && !is_idle).then(|| guess(part, written, at))
}

/// A move whose cell is not written as one: `6f`, "column c, row 3", or a dictated "see four".
pub fn garbled_move(part: &Part) -> Option<Proposal> {
    let mv = garbled_cell(&part.prose).map(Move::Place);
    let mv = mv.filter(|&mv| part.scene.has_game() && part.scene.allows(mv))?;
    Some(guess(part, Written::of_move(mv), part.first_prose()?))
}

/// "Cancel" alone in a game, which may be about the last move or the whole game.
pub fn cancel(part: &Part) -> Option<Proposal> {
    let Part { scene, prose, .. } = part;
    let words = Vec::from_iter(prose.tokens.iter().filter(|it| it.is_content()).cloned());
    let is_alone = longest_at_start(&words, &[List::Cancels]) == Some(words.len());
    if !is_alone || scene.answered.is_none() || scene.has_question || scene.offer().is_some() {
        return None;
    }
    let [undo, abort] = ["undo", "abort"].map(|line| command::parse(line).command());
    let mut proposal = guess(part, undo?, part.first_prose()?);
    proposal.alternatives.extend(abort);
    Some(proposal)
}

/// Prose that speaks to the organisers, or answers their announcement or decision with no command.
pub fn words_for_organisers(part: &Part, found: &[Proposal]) -> Option<Proposal> {
    let is_note = |it: &Proposal| matches!(it.written.command, MailCommand::ToOrganisers(_));
    let is_for_them = part.prose.has(part.prose.all(), List::Complaints)
        || (part.scene.is_from_organisers && found.is_empty());
    let statement = part
        .first_prose()
        .filter(|_| is_for_them && !found.iter().any(is_note))?;
    Some(guess(part, note_to_organisers(part), statement))
}

/// All that the mail says, as an `organiser` command.
pub fn note_to_organisers(part: &Part) -> Written {
    let said = part.statements.iter().filter(|it| it.line.label.is_said());
    let lines = said
        .map(|it| &*it.line.typed)
        .filter(|it| !command::may_hold_password(it));
    let note = Note {
        text: lines.collect::<Vec<_>>().join("\n"),
        is_report: false,
    };
    Written::new(MailCommand::ToOrganisers(note), "organiser")
}

/// A command with an argument that is a sentence of its own, as in "Count me in! enter spring".
pub fn command_in_sentence(part: &Part) -> Option<Proposal> {
    let prose = &part.prose;
    prose.sentences(prose.all()).find_map(|sentence| {
        let last = sentence
            .clone()
            .rfind(|&at| prose.tokens[at].kind != Kind::Stop)?;
        let line = &part.statements[prose.statements[last]].line.folded;
        let written = command_on(
            line.get(prose.tokens[sentence.start].span.start..prose.tokens[last].span.end)?,
            &part.scene.vocabulary,
        )?;
        let has_name =
            written.command.name_in_club().is_some() && !part.scene.lacks_name_in(&written);
        (has_name || matches!(written.command, MailCommand::Set(_)))
            .then(|| guess(part, written, prose.statements[last]))
    })
}

fn garbled_cell(prose: &Prose) -> Option<Cell> {
    let cell = |letter: char, row: u16| format!("{letter}{row}").parse::<Cell>().ok();
    let letter = |at: usize| prose.tokens[at].plain.parse::<char>().ok();
    let words = Vec::from_iter(prose.all().filter(|&at| prose.tokens[at].is_content()));
    if let [only] = words[..] {
        let word = &prose.tokens[only].plain;
        let (row, letter) = word.split_at(word.find(char::is_alphabetic)?);
        return cell(letter.parse().ok()?, row.parse().ok()?);
    }
    let side_by_side = words.iter().find_map(|&at| {
        let spoken = prose.lists[at].iter().find_map(|list| match list {
            List::Letter(letter) => Some(*letter),
            _ => None,
        });
        // The cell has to end its clause, so that "A 5 minute walk" is not a5.
        let is_last = (at + 2..prose.clause(at).end).all(|it| prose.is_in(it, List::Courtesies));
        cell(
            letter(at).or(spoken)?,
            prose.number(at + 1).filter(|_| is_last)?,
        )
    });
    // Only the early letters are tried. The later ones are words in some of our languages, or start
    // one, like the French "j'".
    let letters = Vec::from_iter(
        words
            .iter()
            .filter_map(|&at| letter(at))
            .filter(|it| ('b'..='h').contains(it)),
    );
    let rows = Vec::from_iter(
        words
            .iter()
            .filter_map(|&at| prose.tokens[at].plain.parse().ok()),
    );
    side_by_side.or(match (&letters[..], &rows[..]) {
        (&[letter], &[row]) if words.len() <= MOST_WORDS => cell(letter, row),
        _ => None,
    })
}
