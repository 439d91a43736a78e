//! The answers to `help` and `rules`.

use anyhow::Result;
use strum::VariantArray;

use super::actor::{Correspondent, ReplyContext, Role};
use super::tx::Tx;
use crate::command::{RulePoint, Topic};
use crate::letters;
use crate::wording::messages;

messages! {
    HelpSubject,
    HelpAllIntroduction,
    RulesSubject,
}

/// Sends one page of help, or with `None` the short overview.
pub fn send(tx: &mut Tx, sender: &Correspondent, topic: Option<Topic>) {
    let letter = tx.outbox.letter(sender.contact, HelpSubject);
    match topic {
        Some(topic) => letters::help_on(letter, topic, &tx.settings.extra_levels),
        None => letters::help(letter, topics_for(sender)),
    }
}

pub fn send_all(tx: &mut Tx, sender: &Correspondent) {
    let letter = tx.outbox.letter(sender.contact, HelpSubject);
    letters::about_club(letter, &tx.settings.club.about);
    letter.say(HelpAllIntroduction);
    for topic in topics_for(sender) {
        letters::help_on(letter, topic, &tx.settings.extra_levels);
    }
}

fn topics_for(sender: &Correspondent) -> impl Iterator<Item = Topic> {
    let topics = Topic::VARIANTS.iter().copied();
    topics.filter(|&it| it != Topic::Organising || sender.role == Role::Organiser)
}

pub fn send_rules(tx: &mut Tx, sender: &Correspondent) {
    let letter = tx.outbox.letter(sender.contact, RulesSubject);
    letters::rules(letter);
    letters::first_steps(letter, tx.settings.club.members_may_invite());
}

/// Explains one rule above the board that the sender answers, so that they can go on from there.
pub fn explain(tx: &mut Tx, sender: &Correspondent, point: RulePoint) -> Result<()> {
    if let Some(game) = sender.game {
        let stored = tx.db.game(game)?;
        let seat = sender.player_id(tx)?.and_then(|it| stored.seat_of(it));
        let letter = &mut tx.outbox.draft(sender.contact, Some(game)).letter;
        letters::explain(letter, point, seat.map(|seat| (&stored.game, seat)));
    } else if let Some(attempt) = sender.context.as_ref().and_then(ReplyContext::attempt) {
        let draft = tx.outbox.draft(sender.contact, None);
        letters::explain(&mut draft.letter, point, None);
        draft.show_exercise(attempt.clone());
    } else {
        let letter = tx.outbox.letter(sender.contact, RulesSubject);
        letters::explain(letter, point, None);
        if point == RulePoint::Edges {
            letters::example_game(letter);
        }
        letters::first_steps(letter, tx.settings.club.members_may_invite());
    }
    Ok(())
}
