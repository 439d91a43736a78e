//! The evidence about a command in its exact spelling. The model is consulted only for a move that
//! has prose beside it.

use std::slice;

use super::evidence::{Evidence, Proposal};
use super::lines::Label;
use super::moves;
use super::propose::Part;
use super::scene::Offer;
use super::statements::{Content, Statement};
use super::tokens::{Kind, tokens};
use crate::command::{self, Action, MailCommand, Options, Risk, Written};

/// A sentence of so many words that stops without punctuation may go on in the next line.
const UNFINISHED_WORDS: usize = 4;

pub fn proposal(part: &Part, at: usize) -> Option<Proposal> {
    let line = &part.statements[at].line;
    let mut written = part.statements[at].command()?.clone();
    if accepts_invitation(part, &written, &line.folded) {
        written = Written::consent(true);
    }
    let mut proposal = part.proposal(written, at);
    let command = proposal.written.command.clone();
    if let Some(chat) = as_chat(part, at) {
        if matches!(command, MailCommand::InGame(_, Action::Say(_))) {
            proposal.written = chat;
        } else if part
            .statements
            .iter()
            .all(|it| it.command().is_none_or(|it| !it.is_move()))
        {
            proposal.add(Evidence::Guessed);
            proposal.alternatives.push(chat);
            return Some(proposal);
        }
    }
    proposal.add(Evidence::Exact);
    if proposal.written.has_password() || matches!(command, MailCommand::Signup { .. }) {
        proposal.add(Evidence::Password);
        return Some(proposal);
    }
    let has_prose = part.first_prose().is_some();
    proposal.add_if(!has_prose && line.label.is_said(), Evidence::Alone);
    proposal.add_if(line.label == Label::Quoted, Evidence::Quoted);
    proposal.add_if(line.label == Label::Signature, Evidence::Signature);
    proposal.add_if(may_be_noun(&command, &line.folded), Evidence::Guessed);
    if proposal.risk == Risk::Harmless || matches!(command, MailCommand::ToOrganisers(_)) {
        return Some(proposal);
    }
    let own = part.prose.of_statement(at);
    proposal.add_if(moves::is_retracted(&part.prose, own), Evidence::Retraction);
    proposal.add_if(is_led_into(part, at), Evidence::LeadIn);
    proposal.add_if(has_prose && part.scene.looks_automatic, Evidence::Automatic);
    // `7... f6` does not trail off, and "Play Hex?" may as well be carried out.
    let words = line.folded.trim_start_matches(|c: char| !c.is_alphabetic());
    let is_move = proposal.written.is_move();
    if is_move || proposal.risk >= Risk::Binding {
        proposal.add_if(moves::is_sign_of_doubt(words), Evidence::Question);
        // As in "Name: Ann".
        proposal.add_if(!is_move && words.contains(": "), Evidence::Signature);
    }
    if is_move && part.has_remarks && line.label.is_said() {
        let is_doubted = moves::is_put_in_doubt(part, at) || starts_address(part, at);
        proposal.add_if(is_doubted, Evidence::Remark);
        proposal.add_if(part.prose.is_foreign(), Evidence::ForeignWords);
    }
    Some(proposal)
}

/// The invitation that an address stands for, in reply to a mail that asked for one. Beside other
/// words it may be the writer's own, so then it is only a guess.
pub fn invitee(part: &Part) -> Option<Proposal> {
    let prose = Some(&part.prose).filter(|_| part.scene.asks_for_invitee)?;
    let at = prose
        .all()
        .find(|&at| prose.tokens[at].kind == Kind::Address)?;
    let statement = prose.statements[at];
    let line = &part.statements[statement].line.folded;
    let address = line.get(prose.tokens[at].span.clone())?;
    let written = command::parse(&format!("invite {address}")).command()?;
    let is_alone = prose.tokens.iter().filter(|it| it.is_content()).count() == 1;
    let mut proposal = part.proposal(written, statement);
    proposal.add_if(is_alone, Evidence::Exact);
    proposal.add_if(!is_alone, Evidence::Guessed);
    proposal.add_if(part.scene.looks_automatic, Evidence::Automatic);
    Some(proposal)
}

/// The `set language` that a language's name stands for, if the mail has no other words. It is all
/// that someone can reply who cannot read our mail.
pub fn language_name(part: &Part) -> Option<Proposal> {
    let scene = part.scene;
    let at = part.first_prose()?;
    let mut words = part.statements.iter().filter(|it| it.is_prose());
    let line = &words.next().filter(|_| words.next().is_none())?.line;
    let written = command::parse(&format!("set language {}", line.folded)).command()?;
    let name = written.command.name_in_club()?;
    // A tag such as `es` is a word too, and in a game "English?" is a question for the opponent.
    let is_name = name.len() > 3 && name.chars().all(char::is_alphabetic);
    let is_known = scene.has_name_in(&written);
    let is_talk = scene.takes_talk() && scene.position.as_ref().is_none_or(|it| it.offer.is_none());
    (is_name && is_known && !is_talk && !scene.looks_automatic).then(|| {
        let mut proposal = part.proposal(written, at);
        proposal.add(Evidence::Exact);
        proposal
    })
}

/// Whether a line that parses as `play` really accepts an invitation, as "Let's play!" does. A bare
/// `play` always asks for the bot.
fn accepts_invitation(part: &Part, written: &Written, line: &str) -> bool {
    let position = part.scene.position.as_ref();
    position.is_some_and(|it| it.offer == Some(Offer::Shown) && it.moves == 0)
        && written.command == MailCommand::Play(Options::default())
        && !part.scene.vocabulary.is_shown_for(line, "play")
        && !written.line.contains("bot")
}

/// Whether the word for `name`, or another language's for `organiser` or `report`, may just start a
/// sentence, as in "Name misspelt". Polish has no articles, so "Organizator zgubił bilety" is "The
/// organiser lost the tickets".
fn may_be_noun(command: &MailCommand, line: &str) -> bool {
    match command {
        MailCommand::Name(name) => runs_on_into(line, name),
        MailCommand::ToOrganisers(_) => {
            line.starts_with(char::is_uppercase)
                && !line.contains(':')
                && command::parse(line).command().is_none()
        }
        _ => false,
    }
}

/// Whether a command's word and its text are written as one sentence: with a capital, then lower
/// case, and no colon between.
fn runs_on_into(line: &str, text: &str) -> bool {
    let mut start = line.split(' ').take(2);
    line.starts_with(char::is_uppercase)
        && text.starts_with(char::is_lowercase)
        && !start.any(|word| word.ends_with(':'))
}

/// The whole of a `say` or a `note` as chat, if it may be a sentence for the opponent: "Dire que
/// j'ai failli perdre !", "Note that I am away".
fn as_chat(part: &Part, at: usize) -> Option<Written> {
    let statement = &part.statements[at];
    let line = &statement.line;
    let text = match statement.command()?.action()? {
        // The English "Say good luck" is the command, with the capital that a phone gives it.
        Action::Say(text) if command::parse(&line.folded).command().is_none() => text,
        // A note with a cell is about the game, and `Note off` is no sentence.
        Action::Note(text)
            if text.contains(' ') && tokens(text).iter().all(|it| it.cell().is_none()) =>
        {
            text
        }
        _ => return None,
    };
    let is_sentence = part.scene.takes_talk()
        && statement.game.is_none()
        && line.label == Label::Message
        && runs_on_into(&line.folded, text);
    let lines = [slice::from_ref(&line.typed), &statement.more_lines].concat();
    let say = MailCommand::InGame(None, Action::Say(lines.join("\n")));
    is_sentence.then(|| Written::new(say, &format!("say {}", lines.join(" "))))
}

/// Whether the statement above may be the start of this one's sentence, or say what it is.
fn is_led_into(part: &Part, at: usize) -> bool {
    let statement = &part.statements[at];
    let above = part.statements[..at].last();
    let Some(above) = above.filter(|it| it.line.label != Label::Subject) else {
        return false;
    };
    let text = &above.line.folded;
    let is_plan = matches!(
        statement.command().and_then(Written::action),
        Some(Action::Plan(_))
    );
    let is_unfinished = !is_plan
        && text.ends_with(char::is_alphanumeric)
        && text.split(' ').count() >= UNFINISHED_WORDS;
    // "Please come to room / B2" may have a blank line in it.
    let is_close =
        !statement.line.starts_paragraph || statement.line.folded.starts_with(char::is_uppercase);
    match above.content {
        Content::Wrong(_) => statement.game.is_none(),
        _ => above.is_prose() && (text.ends_with(':') || (is_unfinished && is_close)),
    }
}

/// Whether a cell in capitals starts a paragraph below the message, and has only capitalised words on
/// the next line, as in "B2 / Riverside House".
fn starts_address(part: &Part, at: usize) -> bool {
    let line = &part.statements[at].line;
    let is_heading = |it: &Statement| {
        let is_capitalised = |word: &str| word.starts_with(char::is_uppercase);
        it.is_prose()
            && !it.line.starts_paragraph
            && it.line.folded.ends_with(char::is_alphanumeric)
            && it.line.folded.split(' ').all(is_capitalised)
    };
    line.starts_paragraph
        && line.folded.starts_with(char::is_uppercase)
        && part.first_prose().is_some_and(|first| first < at)
        && part.statements.get(at + 1).is_some_and(is_heading)
}
