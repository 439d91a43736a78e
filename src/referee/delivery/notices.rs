//! Telling the organisers, the opponents and the member themselves that mail does not get through.

use anyhow::Result;

use super::unreachable::deadline;
use crate::clock::{Timestamp, Zone};
use crate::club::{FailingAddress, FailureKind, GameId, Player, PlayerId, StoredGame};
use crate::letters::{GameView, Letter};
use crate::referee::events;
use crate::referee::games::view;
use crate::referee::sending::send_to_organisers;
use crate::referee::tx::Tx;
use crate::wording::{Message, Time, listed, messages, quoted_line};

messages! {
    UnreachableSubject,
    CannotReach { name: String, address: String, kind: &'static str, since: Time },
    ServerSaid { words: Message },
    WaitingGames { count: usize },
    WaitingEvents { events: Message },
    UnreachableUntil { name: String, until: Time, is_awaited: bool },
    HowToReadAgain { name: String },
    pub HowToMove { address: String },
    pub HowToRemove { address: String },
    HowToEndGame { game: GameId },
    ReachableAgain { name: String },
    GaveUpOn { name: String },

    OpponentUnreachable { name: String, until: Time, is_stopped: bool },
    InvitationUndelivered,
    OpponentIsBack { name: String },

    WritingAgainSubject,
    WritingAgain,
    BoardAgain,
    BoardsAgain,
    MovedToOtherAddress { address: String },
}

/// Collects what one [`review`](super::unreachable::review) has to tell the organisers, so that
/// they get a single mail.
#[derive(Default)]
pub(super) struct UnreachableReport(Letter);

impl UnreachableReport {
    /// Reports that a player cannot be reached, and tells their opponents. `until` is when the
    /// player's games will be forfeited.
    pub fn add_unreachable(
        &mut self,
        tx: &mut Tx,
        failing: &FailingAddress,
        player: &Player,
        until: Timestamp,
    ) -> Result<()> {
        for stored in tx.db.open_games_of(player.id)? {
            let Some(opponent) = reachable_opponent(tx, &stored, player.id)? else {
                continue;
            };
            if stored.inviter().is_none() {
                let news = OpponentUnreachable {
                    name: player.name.clone(),
                    until: Time(until, opponent.settings.zone),
                    is_stopped: failing.kind == FailureKind::Stopped,
                };
                tx.tell(opponent.id, stored.id, news)?;
            } else if stored.inviter() == stored.seat_of(opponent.id) {
                tx.tell(opponent.id, stored.id, InvitationUndelivered)?;
            }
        }
        if concerns_organisers(tx, failing, player)? {
            self.describe(tx, failing, player, until)?;
        }
        Ok(())
    }

    /// Reports that a player can be reached again, and tells the opponents who wait for their move.
    pub fn add_return(
        &mut self,
        tx: &mut Tx,
        failing: &FailingAddress,
        player: &Player,
    ) -> Result<()> {
        tell_of_return(tx, player)?;
        if concerns_organisers(tx, failing, player)? {
            self.0.headline(ReachableAgain {
                name: player.name.clone(),
            });
        }
        Ok(())
    }

    /// Reports the games that are about to be forfeited. Call it while they are still in progress.
    pub fn add_given_up(&mut self, tx: &Tx, player: &Player) -> Result<()> {
        let games = tx.db.games_against_people_of(player.id)?;
        if !games.is_empty() {
            let name = player.name.clone();
            self.0.headline(GaveUpOn { name });
            self.0.add(GameView::table(&games, None, tx.now));
        }
        Ok(())
    }

    pub fn send(self, tx: &Tx) -> Result<()> {
        if self.0.blocks.is_empty() {
            return Ok(());
        }
        send_to_organisers(tx, UnreachableSubject, &self.0, None, None)
    }

    /// Says who cannot be reached and why, which games and events wait for them, and which commands
    /// can settle it.
    fn describe(
        &mut self,
        tx: &Tx,
        failing: &FailingAddress,
        player: &Player,
        until: Timestamp,
    ) -> Result<()> {
        let letter = &mut self.0;
        letter.headline(cannot_reach(failing, player));
        if !failing.reason.is_empty() && failing.kind != FailureKind::Stopped {
            let words = quoted_line(&failing.reason);
            letter.say(ServerSaid { words });
        }
        let games = tx.db.games_against_people_of(player.id)?;
        letter.say(WaitingGames { count: games.len() });
        if !games.is_empty() {
            letter.add(GameView::table(&games, None, tx.now));
        }
        let events = events::unfinished_of(tx, player.id)?;
        if !events.is_empty() {
            let events = listed(events.iter().map(|it| it.name.to_string()));
            letter.say(WaitingEvents { events });
        }
        letter.say(UnreachableUntil {
            name: player.name.clone(),
            until: Time(until, Zone::UTC),
            is_awaited: !games.is_empty() || !events.is_empty(),
        });
        letter.say(how_to_settle(failing, player, &games));
        Ok(())
    }
}

/// The short form of a report, in one paragraph.
pub(super) fn summary(tx: &Tx, failing: &FailingAddress, player: &Player) -> Result<Message> {
    let games = tx.db.games_against_people_of(player.id)?;
    let until = (!games.is_empty()).then(|| UnreachableUntil {
        name: player.name.clone(),
        until: Time(deadline(failing.since, player), Zone::UTC),
        is_awaited: true,
    });
    let how = how_to_settle(failing, player, &games);
    Ok(cannot_reach(failing, player).then(until).then(Some(how)))
}

fn cannot_reach(failing: &FailingAddress, player: &Player) -> Message {
    Message::from(CannotReach {
        name: player.name.clone(),
        address: failing.contact.address.to_string(),
        kind: failing.kind.into(),
        since: Time(failing.since, Zone::UTC),
    })
}

/// `games` are those that wait for the player.
fn how_to_settle(failing: &FailingAddress, player: &Player, games: &[StoredGame]) -> Message {
    let name = player.name.clone();
    let address = || failing.contact.address.to_string();
    Message::from(HowToReadAgain { name })
        .then(Some(HowToMove { address: address() }))
        .then(Some(HowToRemove { address: address() }))
        .then(games.first().map(|it| HowToEndGame { game: it.id }))
}

/// Tells the opponents who wait for this player's move that the player can be reached again.
pub fn tell_of_return(tx: &mut Tx, player: &Player) -> Result<()> {
    for stored in tx.db.games_against_people_of(player.id)? {
        if stored.waits_for(player.id)
            && let Some(opponent) = reachable_opponent(tx, &stored, player.id)?
        {
            let name = player.name.clone();
            tx.tell(opponent.id, stored.id, OpponentIsBack { name })?;
        }
    }
    Ok(())
}

/// Sends the boards that did not arrive, in one mail. If there are none, it sends a short mail to
/// test the address.
pub(super) fn write_again(tx: &mut Tx, player: PlayerId, boards: &[GameId]) -> Result<()> {
    let Some(contact) = tx.db.player(player)?.contact else {
        return Ok(());
    };
    match *boards {
        [] => tx
            .outbox
            .letter(contact, WritingAgainSubject)
            .say(WritingAgain),
        [only] => tx.outbox.draft(contact, Some(only)).say(BoardAgain),
        _ => {
            tx.outbox
                .letter(contact, WritingAgainSubject)
                .say(BoardsAgain);
            tx.outbox.gather_games(contact, boards.iter().copied());
        }
    }
    Ok(())
}

/// Tells a player that their mail now goes to another of their addresses, and sends their boards
/// there.
pub(super) fn moved_to_other_address(
    tx: &mut Tx,
    failing: &FailingAddress,
    player: &Player,
) -> Result<()> {
    let address = failing.contact.address.to_string();
    tx.write_to(
        player.id,
        WritingAgainSubject,
        MovedToOtherAddress { address },
    )?;
    view::send_all(tx, player.id)
}

/// Whether the organisers should hear of this failure. An invitation to a mistyped address concerns
/// only the challenger.
pub(super) fn concerns_organisers(
    tx: &Tx,
    failing: &FailingAddress,
    player: &Player,
) -> Result<bool> {
    Ok(failing.contact.proven || !tx.db.games_against_people_of(player.id)?.is_empty())
}

fn reachable_opponent(tx: &Tx, stored: &StoredGame, player: PlayerId) -> Result<Option<Player>> {
    let Some(opponent) = stored.players().find(|&other| other != player) else {
        return Ok(None);
    };
    let opponent = tx.db.player(opponent)?;
    let is_failing = opponent
        .contact
        .map_or(Ok(None), |id| tx.db.failing(id))?
        .is_some();
    Ok((!is_failing).then_some(opponent))
}
