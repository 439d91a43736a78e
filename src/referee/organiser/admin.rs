//! Running an admin command and writing it to the audit log, together with the games and events
//! that it has affected.

use std::collections::HashSet;

use anyhow::Result;

use super::audit::audit;
use super::{
    announcement, bans, cases, correction, events, members, merge, pause, privacy, ratings,
    results, rulings, rungs,
};
use crate::club::{GameId, PlayerId, StoredGame};
use crate::command::{AdminCommand, EventAdminCommand};
use crate::event::Event;
use crate::hex::Seat;
use crate::letters::full_name;
use crate::referee::actor::ReplyContext;
use crate::referee::refusal::{CommandResult, Effect};
use crate::referee::tx::Tx;
use crate::wording::{Message, listed, messages};

messages! {
    OrganisersReason { reason: String },
    ImportHasOwnCommand,

    AuditEndsGames { count: usize, games: Message },
    EndedWithWinner { game: GameId, winner: Message, loser: Message },
    EndedVoid { game: GameId, first: Message, second: Message },
    EndedOthers { count: usize },
    AuditChangesEvents { count: usize, events: Message },
}

/// Runs an admin command and logs it. The `reason` is added to the mail of the players whom it
/// affects.
pub fn decide(
    tx: &mut Tx,
    author: &str,
    admin_command: &AdminCommand,
    reason: Option<&str>,
) -> CommandResult<Effect> {
    let is_erasure = matches!(admin_command, AdminCommand::Delete(_));
    let before = has_side_effects(admin_command)
        .then(|| Snapshot::take(tx))
        .transpose()?;
    let mut description = apply(tx, admin_command)?;
    if let Some(mut before) = before {
        if is_erasure {
            before.forget_names();
        }
        description = before.add_changes_to(tx, description)?;
    }
    // A reason may describe the erased player, so it is not kept.
    audit(tx, author, &description, reason.filter(|_| !is_erasure))?;
    // A welcome, or the news of an event, is answered with a command as any other is.
    if !matches!(
        admin_command,
        AdminCommand::Invite { .. } | AdminCommand::Approve(_) | AdminCommand::Event(_)
    ) {
        for draft in &mut tx.outbox.drafts {
            draft.context.get_or_insert(ReplyContext::Decision);
        }
    }
    if let Some(reason) = reason {
        // Why someone has to leave, or is away, is not their opponents' business.
        let is_private = matches!(
            admin_command,
            AdminCommand::Ban(_)
                | AdminCommand::Remove(_)
                | AdminCommand::Vacation { .. }
                | AdminCommand::Event(EventAdminCommand::Remove { .. })
                | AdminCommand::Delete(_)
        );
        for draft in &mut tx.outbox.drafts {
            if draft.game.is_none() || !is_private {
                draft.say(OrganisersReason {
                    reason: reason.to_owned(),
                });
                tx.db.add_audit_reader(draft.contact)?;
            }
        }
    }
    Ok(Effect::Decided(description))
}

/// Whether the command may end games or change events that it does not name.
fn has_side_effects(admin_command: &AdminCommand) -> bool {
    matches!(
        admin_command,
        AdminCommand::Remove(_)
            | AdminCommand::Ban(_)
            | AdminCommand::Delete(_)
            | AdminCommand::Merge { .. }
            | AdminCommand::Event(
                EventAdminCommand::Cancel { .. } | EventAdminCommand::Remove { .. }
            )
    )
}

fn apply(tx: &mut Tx, admin_command: &AdminCommand) -> CommandResult<Message> {
    match admin_command {
        AdminCommand::Close { case } => cases::close(tx, *case),
        AdminCommand::Invite { addresses } => members::invite(tx, addresses),
        // Intake takes this command out of a mail that has no other, and brings its files.
        AdminCommand::Import(_) => Err(ImportHasOwnCommand.into()),
        AdminCommand::Approve(whom) => members::approve(tx, &whom.typed()),
        AdminCommand::Decline(whom) => members::decline(tx, &whom.typed()),
        AdminCommand::Remove(whom) => members::remove(tx, &whom.typed()),
        AdminCommand::Ban(whom) => bans::ban(tx, &whom.typed()),
        AdminCommand::Unban(whom) => bans::unban(tx, &whom.typed()),
        AdminCommand::Rename { player, name } => rulings::rename(tx, player, name),
        AdminCommand::Address { whom, address } => members::readdress(tx, &whom.typed(), address),
        AdminCommand::Merge { from, into, more } => {
            merge::merge(tx, &Vec::from_iter([from, into].into_iter().chain(more)))
        }
        AdminCommand::Data(whom) => privacy::export(tx, &whom.typed()),
        AdminCommand::Delete(whom) => privacy::delete(tx, &whom.typed()),
        AdminCommand::Pair {
            first,
            second,
            options,
        } => rulings::pair(
            tx,
            &Vec::from_iter([first, second].into_iter().chain(options)),
        ),
        AdminCommand::Void { game } => rulings::void(tx, *game),
        AdminCommand::Adjudicate { game, winner } => {
            rulings::adjudicate(tx, *game, &winner.typed())
        }
        AdminCommand::Correct { game, winner } => correction::correct(tx, *game, &winner.typed()),
        AdminCommand::Result(new) => results::record(tx, new),
        AdminCommand::Rating { whom, rating } => ratings::set(tx, &whom.typed(), *rating),
        AdminCommand::Rung { whom, rung, ladder } => {
            rungs::set(tx, ladder.as_deref(), &whom.typed(), *rung)
        }
        AdminCommand::Vacation { whom, days } => pause::pause_player(tx, &whom.typed(), *days),
        AdminCommand::Pause { days } => pause::pause_club(tx, *days),
        AdminCommand::Event(admin_command) => events::decide(tx, admin_command),
        AdminCommand::Announce { text, subject, to } => {
            announcement::announce(tx, text, subject.as_deref(), to)
        }
    }
}

const MOST_GAMES_NAMED: usize = 30;

/// The open games and events before a command, from which its side effects are worked out.
pub(super) struct Snapshot {
    /// Each game comes with its players' names, because a merge may change them.
    open_games: Vec<(GameId, [Option<String>; 2])>,
    events: Vec<(Event, EventPlayers)>,
}

/// An event's players: those entered for its next start, and those still playing in it.
pub(super) type EventPlayers = [Vec<PlayerId>; 2];

impl Snapshot {
    pub fn take(tx: &Tx) -> Result<Snapshot> {
        let mut events = Vec::new();
        for event in tx
            .db
            .events()?
            .into_iter()
            .filter(|it| !it.status.is_over())
        {
            let players = players_of(tx, &event)?;
            events.push((event, players));
        }
        Ok(Snapshot {
            open_games: tx.db.open_games_with_names()?,
            events,
        })
    }

    /// Has the description use the names that the players have by then.
    fn forget_names(&mut self) {
        for (_, names) in &mut self.open_games {
            *names = [None, None];
        }
    }

    /// Adds to a command's description the games and events that have changed since the snapshot.
    pub fn add_changes_to(self, tx: &Tx, description: Message) -> Result<Message> {
        let still_open: HashSet<GameId> = tx.db.open_games()?.into_iter().collect();
        let mut ended = self.open_games;
        ended.retain(|(game, _)| !still_open.contains(game));
        let count = ended.len();
        let mut games = Vec::new();
        for (game, names) in ended.iter().take(MOST_GAMES_NAMED) {
            games.push(ending_of(&tx.db.game(*game)?, names));
        }
        if count > MOST_GAMES_NAMED {
            games.push(
                EndedOthers {
                    count: count - MOST_GAMES_NAMED,
                }
                .into(),
            );
        }

        let mut events = Vec::new();
        for (before, players) in self.events {
            let now = tx.db.event(before.id)?;
            // If the command has cancelled the event, its description already says so.
            if !now.status.is_over() && players_of(tx, &now)? != players {
                events.push(now.name.to_string());
            }
        }
        let games = (count > 0).then(|| AuditEndsGames {
            count,
            games: listed(games),
        });
        let count = events.len();
        let events = (count > 0).then(|| AuditChangesEvents {
            count,
            events: listed(events),
        });
        Ok(description.then(games).then(events))
    }
}

pub(super) fn players_of(tx: &Tx, event: &Event) -> Result<EventPlayers> {
    let mut entered: Vec<PlayerId> = tx.db.entries(event.id)?.iter().map(|it| it.id).collect();
    entered.sort();
    let mut entrants = tx.db.latest_season(event)?.entrants;
    entrants.retain(|it| !it.has_left);
    Ok([entered, entrants.iter().map(|it| it.player).collect()])
}

fn ending_of(stored: &StoredGame, names: &[Option<String>; 2]) -> Message {
    let game = stored.id;
    let name = |seat: Seat| {
        let earlier = names[seat as usize].as_ref();
        earlier.map_or_else(|| full_name(stored.side(seat)), Message::verbatim)
    };
    match stored.game.outcome() {
        Some(outcome) => EndedWithWinner {
            game,
            winner: name(outcome.winner),
            loser: name(outcome.winner.other()),
        }
        .into(),
        None => EndedVoid {
            game,
            first: name(Seat::First),
            second: name(Seat::Second),
        }
        .into(),
    }
}
