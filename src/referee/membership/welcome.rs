//! Letting someone in.

use anyhow::Result;

use crate::clock::DAY;
use crate::club::{Contact, Player};
use crate::ladder::LadderName;
use crate::referee::outbox::Outbox;
use crate::referee::players;
use crate::referee::tx::Tx;
use crate::store::{Priority, Tally};
use crate::wording::{Message, messages};

/// How long a request waits for an organiser.
pub const REQUEST_SECONDS: i64 = 30 * DAY;
/// Outsiders who have had their one answer.
pub const TURNED_AWAY: Tally = Tally {
    kind: "turned away",
    seconds: REQUEST_SECONDS,
};

messages! {
    pub MembershipSubject,
    WelcomeSubject { club: String },
    YouAreAMember,
    YourRung { rung: u32 },
    YourRating { rating: String },
    HowToBegin { on_ladder: bool },
    SponsoredHasJoined { name: String },
}

/// Makes the owner of an address a member, and settles any request of theirs.
pub fn admit(tx: Tx, outbox: &mut Outbox, contact: &Contact) -> Result<Player> {
    let player = players::enrol(tx, contact.id)?;
    let player = tx.db.update_player(player.id, |player| {
        player.is_member = true;
        player.active_at = tx.now;
    })?;
    // The organiser's word stands for a reply, so that members can be challenged and written to.
    tx.db.mark_proven(contact.id)?;
    tx.db.clear(TURNED_AWAY, &contact.address.mailbox())?;
    if let Some(application) = tx.db.take_application(contact.id)?
        && let Some(sponsor) = application.sponsor
    {
        let name = player.name.clone();
        outbox.write_to(tx, sponsor, MembershipSubject, SponsoredHasJoined { name })?;
    }
    Ok(player)
}

/// Their name and the club's own words follow, as in any first mail.
pub fn welcome(tx: Tx, outbox: &mut Outbox, player: &Player, has_rating: bool) -> Result<()> {
    let Some(contact) = player.contact else {
        return Ok(());
    };
    let club = tx.settings.sender.name.clone();
    let rung = tx.db.rung_of(LadderName::main(), player.id)?;
    let rating = has_rating.then(|| YourRating {
        rating: players::rating_of(tx, player),
    });
    let draft = outbox.draft(contact, None);
    draft.subject = Some(WelcomeSubject { club }.into());
    // Under a quota, the boards of those who have begun to play go first.
    draft.priority = Priority::Receipt;
    let news = Message::from(YouAreAMember).then(rung.map(|rung| YourRung { rung }));
    draft.say(news.then(rating));
    draft.say(HowToBegin {
        on_ladder: rung.is_some(),
    });
    Ok(())
}
