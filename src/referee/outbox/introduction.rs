//! The end of a newcomer's first mail: their public name, how to change it, what the club is, its
//! other languages, and what the reply key is for.

use anyhow::Result;

use crate::club::{ContactId, PlayerId};
use crate::letters::{self, Block, Letter};
use crate::referee::players;
use crate::referee::tx::Tx;
use crate::wording::{Message, messages};

messages! {
    YourPublicName { name: String, is_public: bool },
    OfferName { name: String },
    HowToRename,
    WhatIsPublic,
    WhatTheKeyIs,
}

pub fn introduce(tx: &Tx, letter: &mut Letter, reader: PlayerId, contact: ContactId) -> Result<()> {
    // Read the player again, since another mail in this transaction may have introduced them.
    let player = tx.db.player(reader)?;
    let in_header = tx.db.name_in_header(contact)?.filter(|_| player.is_unnamed);
    let has_header_name = in_header.is_some();
    let mut offer = None;
    if let Some(name) = in_header.filter(|name| *name != player.name)
        && players::is_free(tx, &name, Some(reader))?
    {
        offer = Some(Message::from(OfferName { name }));
    }
    if player.is_new || offer.is_some() {
        let name = YourPublicName {
            name: player.name,
            is_public: player.is_public,
        };
        letter.say(Message::from(name).then(offer.or(Some(HowToRename.into()))));
    }
    if player.is_new {
        if !player.settings.hides_name {
            letter.say(WhatIsPublic);
        }
        letters::about_club(letter, &tx.settings.club.about);
        let language = tx.language_of(&tx.db.contact(contact)?);
        letters::offer_languages(letter, &tx.settings.languages, language);
        // This comes last, just above the line with the key.
        letter.add(Block::Details(vec![WhatTheKeyIs.into()]));
    }
    if player.is_new || has_header_name {
        tx.db.update_player(reader, |player| {
            player.is_new = false;
            player.is_unnamed &= !has_header_name;
        })?;
    }
    Ok(())
}
