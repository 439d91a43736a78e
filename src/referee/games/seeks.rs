//! Seeks: offers of a game to whoever wants the same terms.

use anyhow::Result;

use super::new_game::{NewGame, check_game_limit, new_game, proposal_from};
use super::turn::start_turn;
use crate::club::{Player, PlayerId, Seek};
use crate::command::Options;
use crate::hex::Seat;
use crate::letters::{Block, Letter, proposal_in_words, proposed_terms};
use crate::referee::actor::Correspondent;
use crate::referee::delivery::unreachable;
use crate::referee::players;
use crate::referee::refusal::{CommandResult, catch_refusal, require};
use crate::referee::tx::Tx;
use crate::wording::{Message, Time, messages};

const MAX_SEEKS: usize = 5;
const OTHERS_SHOWN: usize = 10;

messages! {
    SeekSubject,
    Seeking { terms: Message, until: Time },
    OtherSeeks,
    SeeksDropped { count: usize },
    SeekExpired { terms: Message },
    TooManySeeks { limit: usize },
}

/// Starts a game with whoever has offered the same terms for longest, or leaves the offer open.
pub fn seek(tx: &mut Tx, sender: &Correspondent, options: &Options) -> CommandResult {
    let player = players::enrol(tx, sender.contact)?;
    check_game_limit(tx, player.id)?;
    let proposal = proposal_from(tx, options);
    let seeks = tx.db.seeks()?;
    let mut others = Vec::new();
    for seek in seeks
        .iter()
        .filter(|seek| seek.player != player.id && seek.expires_at > tx.now)
    {
        let Some(seeker) = available(tx, seek.player)? else {
            continue;
        };
        if tx.db.has_blocked(seeker.id, player.id)? || tx.db.has_blocked(player.id, seeker.id)? {
            continue;
        }
        let seats_fit = seek.seat.is_none() || seek.seat != options.seat;
        if seek.proposal == proposal && seats_fit {
            return Ok(take_up(tx, seek, &seeker, &player, options.seat)?);
        }
        others.push((seeker.name, seek));
    }

    let mut kept = 0;
    for own in seeks.iter().filter(|seek| seek.player == player.id) {
        // The same offer again only renews it.
        if own.proposal == proposal {
            tx.db.drop_seek(own.id)?;
        } else {
            kept += 1;
        }
    }
    require(kept < MAX_SEEKS, TooManySeeks { limit: MAX_SEEKS })?;
    let expires_at = tx.now + tx.settings.games.invitation_seconds();
    tx.db
        .add_seek(player.id, proposal, options.seat, expires_at)?;
    let letter = tx.outbox.letter(sender.contact, SeekSubject);
    letter.say(Seeking {
        terms: proposed_terms(proposal),
        until: Time(expires_at, player.settings.zone),
    });
    list_others(letter, &others);
    Ok(())
}

pub fn withdraw_seeks(tx: &mut Tx, sender: &Correspondent) -> Result<()> {
    let count = sender
        .player_id(tx)?
        .map_or(Ok(0), |player| tx.db.drop_seeks_of(player))?;
    tx.outbox
        .letter(sender.contact, SeekSubject)
        .say(SeeksDropped { count });
    Ok(())
}

pub fn expire_seek(tx: &mut Tx, seek: Seek) -> Result<()> {
    tx.db.drop_seek(seek.id)?;
    let terms = proposed_terms(seek.proposal);
    tx.write_to(seek.player, SeekSubject, SeekExpired { terms })
}

fn take_up(
    tx: &mut Tx,
    seek: &Seek,
    seeker: &Player,
    taker: &Player,
    takers_seat: Option<Seat>,
) -> Result<()> {
    tx.db.drop_seek(seek.id)?;
    let seat = seek
        .seat
        .or(takers_seat.map(Seat::other))
        .unwrap_or(Seat::First);
    let mut stored = new_game(tx, seeker, taker, seat, seek.proposal)?;
    start_turn(tx, &mut stored)?;
    tx.tell(
        seeker.id,
        stored.id,
        NewGame {
            opponent: Message::verbatim(&taker.name),
        },
    )?;
    tx.tell(
        taker.id,
        stored.id,
        NewGame {
            opponent: Message::verbatim(&seeker.name),
        },
    )
}

fn list_others(letter: &mut Letter, others: &[(String, &Seek)]) {
    if others.is_empty() {
        return;
    }
    let row = |(name, seek): &(String, &Seek)| {
        let command = format!("`seek {}`", proposal_in_words(seek.proposal));
        (Message::verbatim(name), Message::Command(command))
    };
    letter.say(OtherSeeks);
    letter.add(Block::Table(
        others.iter().take(OTHERS_SHOWN).map(row).collect(),
    ));
}

/// The player, if a game could start for them now.
fn available(tx: &Tx, player: PlayerId) -> Result<Option<Player>> {
    let player = tx.db.player(player)?;
    let Some(contact) = player.contact else {
        return Ok(None);
    };
    let is_free = unreachable::works(tx, &tx.db.contact(contact)?)?
        && !player.is_away(tx.now)
        && catch_refusal(check_game_limit(tx, player.id))?.is_ok();
    Ok(is_free.then_some(player))
}
