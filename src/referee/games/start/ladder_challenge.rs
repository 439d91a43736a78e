//! A challenge for a rung, which needs no consent.

use super::between_people::new_game;
use crate::club::Proposal;
use crate::hex::{Rules, Seat, Size};
use crate::ladder::{Ladder, LadderName};
use crate::referee::actor::Correspondent;
use crate::referee::games::turn::start_turn;
use crate::referee::outbox::Outbox;
use crate::referee::refusal::CommandResult;
use crate::referee::tx::Tx;
use crate::referee::{ladder, players};
use crate::wording::{Message, messages};

messages! {
    LadderGame { challenger: String, rung: u32 },
    Unchallengeable { name: String, why: Message },
    ObstacleNotOnLadder { ladder: LadderName },
}

pub fn challenge_for_rung(
    tx: Tx,
    outbox: &mut Outbox,
    sender: &Correspondent,
    on: Ladder,
    name: &str,
) -> CommandResult {
    let (challenger, own_rung) = ladder::climber(tx, sender, on.name)?;
    let defender = players::named(tx, name)?;
    let refusal = |why| Unchallengeable {
        name: defender.name.clone(),
        why,
    };
    let rung = tx
        .db
        .rung_of(on.name, defender.id)?
        .ok_or_else(|| refusal(ObstacleNotOnLadder { ladder: on.name }.into()))?;
    if let Some(why) = ladder::obstacle(tx, on, (&challenger, own_rung), (&defender, rung))? {
        return Err(refusal(why).into());
    }

    let size = Size::new(on.rules.size.into()).map_err(anyhow::Error::from)?;
    let control = tx.settings.games.time_control();
    let proposal = Proposal {
        rules: Rules::standard(size),
        control,
        rated: true,
    };
    let mut record = new_game(tx, &challenger, &defender, Seat::First, proposal)?;
    if let Some(terms) = &mut record.terms {
        terms.ladder = Some(on.name);
    }
    start_turn(tx, &mut record)?;
    for player in record.players() {
        outbox.tell(
            tx,
            player,
            record.id,
            LadderGame {
                challenger: challenger.name.clone(),
                rung,
            },
        )?;
    }
    Ok(())
}
