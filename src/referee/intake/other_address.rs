//! A reply from another address than the one that our mail went to: it was forwarded, or the
//! player has an alias.

use anyhow::Result;

use super::authenticate::Request;
use super::questions;
use crate::clock::DAY;
use crate::club::{AddressState, position_hash};
use crate::command::{MailCommand, Written};
use crate::reader::{AmountOfProse, Reading};
use crate::referee::actor::Correspondent;
use crate::referee::outbox::Question;
use crate::referee::tx::Tx;
use crate::store::{Held, HeldCommands, RollingCount, StoredKey};
use crate::wording::{Message, messages};

/// Questions to one address about others. Whoever has been forwarded one mail could cause many.
const ASKED: RollingCount = RollingCount {
    kind: "asked about an address",
    seconds: DAY,
};
const MAX_ASKED: u32 = 3;

messages! {
    OtherAddressSubject,
    SentElsewhere,
    AskedKnownAddress,
    HowToAddAddress,
    AskAboutNewcomer { address: String },
    ThenTheirMove { line: Message },
}

/// Whether the mail only makes sense as one from whoever the key was sent to. A friend who was
/// forwarded a board may well write `play` for themselves.
pub fn speaks_for_recipient(reading: &Reading) -> bool {
    let stands_alone = |it: &Written| {
        let is_own_business = matches!(
            it.command,
            MailCommand::Play(_)
                | MailCommand::Help(_)
                | MailCommand::Rules
                | MailCommand::Signup { .. }
        );
        it.pbem_style || is_own_business
    };
    reading.commands().next().is_none() || !reading.commands().all(stands_alone)
}

pub fn answer(tx: &mut Tx, request: &Request, key: &StoredKey, reading: &Reading) -> Result<()> {
    let newcomer = request.sender.contact;
    let known = tx.db.contact(key.contact)?;
    let may_ask = known.player.is_some()
        && known.state == AddressState::Open
        && request.sender.player_id(tx)?.is_none()
        && tx.spend(ASKED, &known.id.to_string(), MAX_ASKED)?;
    let letter = tx.outbox.letter(newcomer, OtherAddressSubject);
    letter.say(SentElsewhere);
    if !may_ask {
        letter.say(HowToAddAddress);
        return Ok(());
    }
    letter.say(AskedKnownAddress);

    let held = Held::AddAddress(newcomer, waiting_move(tx, request, key, reading)?);
    let draft = tx.outbox.draft(known.id, None);
    draft.subject = Some(OtherAddressSubject.into());
    draft.question = Some(Question::Aside(tx.db.hold(known.id, &held, tx.now)?));
    draft.say(AskAboutNewcomer {
        address: request.address.to_string(),
    });
    if let Some(written) = held.commands().first() {
        draft.say(ThenTheirMove {
            line: Message::command(&written.line),
        });
    }
    Ok(())
}

/// A clear move in the current position waits for the `yes`, so that it need not be sent again.
fn waiting_move(
    tx: &Tx,
    request: &Request,
    key: &StoredKey,
    reading: &Reading,
) -> Result<HeldCommands> {
    let Some((game, position)) = key.shown else {
        return Ok(HeldCommands::default());
    };
    let is_current = position_hash(&tx.db.game(game)?.game) == position;
    let is_plain = reading.is_clear() && reading.amount_of_prose < AmountOfProse::InProse;
    match &reading.decision.act[..] {
        [only] if only.is_move() && is_plain && is_current => {
            let sender = Correspondent {
                contact: key.contact,
                game: Some(game),
                ..request.sender.clone()
            };
            questions::held(
                tx,
                &Request {
                    sender,
                    ..request.clone()
                },
                &reading.decision.act,
            )
        }
        _ => Ok(HeldCommands::default()),
    }
}
