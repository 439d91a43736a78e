//! `set language`: choosing a language, and the list to choose from.

use anyhow::Result;

use crate::club::{LanguageState, Status};
use crate::letters;
use crate::referee::actor::{Correspondent, Role};
use crate::referee::outbox::Extra;
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::wording::{Language, messages};

messages! {
    LanguageSubject,
    LanguageChosen { name: String },
    UnknownLanguage,
    LanguageNeedsReply,
}

/// Chooses the language of this name. Without a name that we know, it lists the languages.
pub fn choose_language(tx: &mut Tx, sender: &Correspondent, name: Option<&str>) -> CommandResult {
    let languages = &tx.settings.languages;
    let contact = tx.db.contact(sender.contact)?;
    let Some(language) = name.and_then(|name| languages.named(name)) else {
        let current = tx.language_of(&contact);
        let letter = tx.outbox.letter(contact.id, LanguageSubject);
        if name.is_some() {
            letter.say(UnknownLanguage);
        }
        letters::list_languages(letter, languages, current);
        return Ok(());
    };
    // A stranger needs no proof, but must not undo what the owner of the address has settled.
    let is_settled = contact.language_state == LanguageState::Settled;
    require(sender.is_proven() || !is_settled, LanguageNeedsReply)?;
    let state = match sender.is_proven() {
        true => LanguageState::Settled,
        false => LanguageState::Unproven,
    };
    tx.db.set_language(contact.id, Some(&language.tag), state)?;
    Ok(confirm_choice(tx, sender, language)?)
}

/// Says that the language has changed, and repeats in it what the sender may not have been able to
/// read: the board that they answer, or a newcomer's welcome.
fn confirm_choice(tx: &mut Tx, sender: &Correspondent, language: &Language) -> Result<()> {
    let is_newcomer = is_newcomer(tx, sender)?;
    if let Some(player) = sender.player_id(tx)?.filter(|_| is_newcomer) {
        tx.db.update_player(player, |player| player.is_new = true)?;
    }
    let name = language.own_name().to_owned();
    let draft = tx.outbox.draft(sender.contact, sender.game);
    draft.say(LanguageChosen { name });
    if sender.game.is_some() {
        draft.include(Extra::Instructions);
    } else if let Some(attempt) = sender.context.as_ref().and_then(|it| it.attempt()) {
        draft.show_exercise(attempt.clone());
    } else {
        draft.subject.get_or_insert(LanguageSubject.into());
        if is_newcomer {
            letters::welcome(&mut draft.letter, tx.settings.club.members_may_invite());
        }
    }
    Ok(())
}

/// Whether the sender has yet to begin a game.
fn is_newcomer(tx: &Tx, sender: &Correspondent) -> Result<bool> {
    let Some(player) = sender.player_id(tx)? else {
        return Ok(sender.role == Role::Player);
    };
    let open = tx.db.open_games_of(player)?;
    Ok(sender.role == Role::Player
        && open.iter().all(|it| it.status == Status::Invited)
        && tx.db.past_games_of(player, 1)?.is_empty())
}
