//! A person's first mail. Unless it asks for something in particular, it gets the welcome.

use anyhow::Result;

use super::authenticate::Request;
use crate::command::{MailCommand, Mistake, Options};
use crate::letters;
use crate::reader::{AmountOfProse, Evidence, Proposal, Reading};
use crate::referee::actor::Role;
use crate::referee::membership::WelcomeSubject;
use crate::referee::tx::Tx;

/// From this chance on, a newcomer is asked about a request that the welcome has no button for.
const WORTH_ASKING: f32 = 0.45;

/// Whether the mail is no reply, asks for nothing in particular, and comes from someone whom we do
/// not know yet and who has never had a game.
pub fn is_due(tx: &Tx, request: &Request, reading: &Reading) -> Result<bool> {
    let is_reply =
        request.key.is_some() || request.foreign_key.is_some() || request.has_unknown_key;
    // "Help me to get started" is no attempt at a command, although it starts like one.
    let is_prose = |mistake: &Mistake| {
        reading.amount_of_prose != AmountOfProse::Bare
            && matches!(
                mistake,
                Mistake::Usage { .. } | Mistake::UnknownOption { .. }
            )
    };
    if is_reply
        || tx.db.contact(request.sender.contact)?.proven
        || request.sender.role == Role::Outsider
        || reading.proposals.iter().any(is_particular)
        || !reading.mistakes.iter().all(is_prose)
    {
        return Ok(false);
    }
    let Some(player) = request.sender.player_id(tx)? else {
        return Ok(true);
    };
    Ok(tx.db.open_games_of(player)?.is_empty() && tx.db.past_games_of(player, 1)?.is_empty())
}

/// Whether to carry out the proposal or ask about it, rather than send the welcome.
fn is_particular(proposal: &Proposal) -> bool {
    use MailCommand as C;
    let is_typed = proposal.has(Evidence::Exact)
        && !proposal.has(Evidence::Signature)
        && !proposal.has(Evidence::Quoted);
    let is_likely = proposal.chance.is_none_or(|it| it >= WORTH_ASKING);
    match &proposal.written.command {
        C::Thanks => false,
        _ if is_typed => true,
        // The welcome is the answer to "How does this work?" and "What is Hex?"
        C::Help(None) | C::Rules | C::Learn(None) => false,
        C::Stop | C::DeleteMe | C::MyData | C::ToOrganisers(_) | C::Challenge(..) => is_likely,
        C::Play(options) if *options != Options::default() => is_likely,
        _ => proposal.is_sure(),
    }
}

pub fn send(tx: &mut Tx, request: &Request) -> Result<()> {
    let language = tx.language_of(&tx.db.contact(request.sender.contact)?);
    let club = tx.settings.sender.name.clone();
    let may_invite = tx.settings.club.members_may_invite();
    let letter = tx
        .outbox
        .letter(request.sender.contact, WelcomeSubject { club });
    letters::welcome(letter, may_invite);
    letters::offer_languages(letter, &tx.settings.languages, language);
    Ok(())
}
