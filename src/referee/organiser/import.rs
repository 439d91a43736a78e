//! `import members` and `import games`.
//!
//! A members file is applied to each person only once, so importing it again never undoes what they
//! have done here. Imported games are unrated, and nobody is mailed about them.

use std::collections::{HashMap, HashSet};

use anyhow::Result;

use super::audit::audit;
use super::lookup;
use crate::clock::{Clock, Timestamp};
use crate::club::{
    AddressState, Contact, DELETED, MemberState, Player, PlayerId, RosterRow, Side, Terms,
    round_to_tenths, tidy_name,
};
use crate::hex::{Game, Level, Seat};
use crate::ladder::LadderName;
use crate::referee::refusal::{CommandResult, Effect, catch_refusal, require};
use crate::referee::sending::send_drafts;
use crate::referee::tx::Tx;
use crate::referee::{membership, players};
use crate::wording::{Message, messages};

messages! {
    AuditImportedMembers { new: usize, updated: usize, unchanged: usize },
    ImportLeftOut { row: i64, state: &'static str },
    ImportKept { row: i64, name: String, what: &'static str },
    ImportHasLeft { row: i64 },
    ImportOwnAddress { row: i64 },
    ImportNameTaken { row: i64, name: String },
    ImportSamePlayer { row: i64, name: String },

    AuditImportedGames { new: usize, known: usize },
    ImportGuest { name: String },
    ImportUnknownPlayer { source: String, why: Message, may_be_guest: bool },
    ImportAgainstSelf { source: String },
}

#[derive(Clone, Copy)]
pub enum Import<'a> {
    Members(&'a [RosterRow]),
    Games {
        games: &'a [PastGame],
        /// Adds a guest for each name that no player has, instead of refusing the import.
        with_guests: bool,
    },
}

/// Runs an import. Its result has a line for each remark, and then a summary.
pub fn import(tx: &mut Tx, author: &str, import: Import) -> CommandResult<Effect> {
    let summary = match import {
        Import::Members(listed) => import_members(tx, listed)?,
        Import::Games { games, with_guests } => import_games(tx, games, with_guests)?,
    };
    if summary.has_changed {
        audit(tx, author, &summary.description, None)?;
    }
    let mut lines = Vec::new();
    for message in summary.remarks.iter().chain([&summary.description]) {
        lines.push(tx.settings.languages.english().words(message)?);
    }
    Ok(Effect::Decided(Message::Verbatim(lines.join("\n"))))
}

pub struct ImportSummary {
    pub description: Message,
    pub has_changed: bool,
    /// The ways in which the result differs from the file.
    pub remarks: Vec<Message>,
}

/// A row of the file that has added or updated a member.
struct Arrival<'a> {
    listed: &'a RosterRow,
    player: PlayerId,
    is_new: bool,
    has_rating: bool,
}

fn import_members(tx: &mut Tx, file: &[RosterRow]) -> CommandResult<ImportSummary> {
    let mut remarks = Vec::new();
    let mut arrivals = Vec::new();
    let mut seen = HashSet::new();
    let mut unchanged = 0;
    // Rows with a name go first, so that a name made up from an address cannot take one of theirs.
    let (named, nameless): (Vec<_>, Vec<_>) = file.iter().partition(|it| it.name.is_some());
    for listed in named.into_iter().chain(nameless) {
        let row = listed.row;
        let is_own = listed.address.is_or_extends(&tx.settings.sender.address);
        require(!is_own, ImportOwnAddress { row })?;
        if let Some(state) = reason_to_leave_out(tx, listed)? {
            let state = state.into();
            remarks.push(ImportLeftOut { row, state }.into());
            continue;
        }
        let is_first_listing = tx.db.mark_address_imported(&listed.address)?;
        if !is_first_listing && !tx.db.has_owner(&listed.address)? {
            remarks.push(ImportHasLeft { row }.into());
            continue;
        }
        let contact = tx.db.find_or_add_contact(&listed.address)?;
        let known = contact.player.map(|id| tx.db.player(id)).transpose()?;
        if let Some(player) = &known {
            let name = player.name.clone();
            require(seen.insert(player.id), ImportSamePlayer { row, name })?;
            let difference = difference(tx, listed, player)?;
            if difference.is_none() || tx.db.is_imported(player.id)? {
                remarks.extend(difference.map(|what| kept_remark(listed, player, what)));
                unchanged += 1;
                continue;
            }
            if player.rated_games > 0 && has_other_rating(listed, player) {
                remarks.push(kept_remark(listed, player, "rating"));
            }
        }
        arrivals.push(import_member(tx, listed, &contact)?);
    }

    put_on_ladder(tx, &arrivals)?;
    for arrival in &arrivals {
        let player = tx.db.player(arrival.player)?;
        membership::welcome(tx, &player, arrival.has_rating)?;
        // One at a time, so that a large club's letters are never all in memory.
        send_drafts(tx, None)?;
    }
    let new = arrivals.iter().filter(|arrival| arrival.is_new).count();
    let description = AuditImportedMembers {
        new,
        updated: arrivals.len() - new,
        unchanged,
    };
    Ok(ImportSummary {
        description: description.into(),
        has_changed: !arrivals.is_empty(),
        remarks,
    })
}

fn reason_to_leave_out(tx: &Tx, listed: &RosterRow) -> Result<Option<MemberState>> {
    use MemberState::{Active, Banned, Bouncing, Stopped};
    Ok(match listed.state {
        _ if tx.db.is_named_by_ban(&listed.address)? => Some(Banned),
        Active | Stopped | Bouncing => None,
        state => Some(state),
    })
}

/// The first field in which the row differs from the player's account.
fn difference(tx: &Tx, listed: &RosterRow, player: &Player) -> Result<Option<&'static str>> {
    Ok(if !player.is_member {
        Some("membership")
    } else if listed.name.as_ref().is_some_and(|it| *it != player.name) {
        Some("name")
    } else if listed.rank.is_some()
        && listed.rank != tx.db.rung_of(LadderName::main(), player.id)?
    {
        Some("rung")
    } else {
        has_other_rating(listed, player).then_some("rating")
    })
}

fn has_other_rating(listed: &RosterRow, player: &Player) -> bool {
    let differs = |value| round_to_tenths(value) != round_to_tenths(player.rating.value);
    listed.rating.is_some_and(|rating| differs(rating.value))
}

fn kept_remark(listed: &RosterRow, player: &Player, what: &'static str) -> Message {
    ImportKept {
        row: listed.row,
        name: player.name.clone(),
        what,
    }
    .into()
}

fn import_member<'a>(
    tx: &mut Tx,
    listed: &'a RosterRow,
    contact: &Contact,
) -> CommandResult<Arrival<'a>> {
    if let Some(name) = &listed.name {
        let refusal = ImportNameTaken {
            row: listed.row,
            name: name.clone(),
        };
        require(players::is_free(tx, name, contact.player)?, refusal)?;
    }
    let player = membership::admit(tx, contact)?;
    if let Some(name) = &listed.name {
        players::give_name(tx, player.id, name)?;
    }
    let rating = listed.rating.filter(|_| player.rated_games == 0);
    tx.db.mark_imported(player.id, rating)?;
    tx.db.update_player(player.id, |player| {
        player.rating = rating.map_or(player.rating, Into::into);
        player.is_new = true;
    })?;
    match listed.state {
        MemberState::Stopped => tx.db.set_address_state(contact.id, AddressState::Stopped)?,
        MemberState::Bouncing => tx
            .db
            .set_address_state(contact.id, AddressState::Suspended)?,
        _ => {}
    }
    Ok(Arrival {
        listed,
        player: player.id,
        is_new: contact.player.is_none(),
        has_rating: rating.is_some(),
    })
}

/// Puts the members on the main ladder at their ranks. Gaps between the ranks close up, and players
/// who are already on the ladder move down to make room.
fn put_on_ladder(tx: &Tx, arrivals: &[Arrival]) -> Result<()> {
    let mut ranked: Vec<(u32, PlayerId)> = arrivals
        .iter()
        .filter_map(|arrival| Some((arrival.listed.rank?, arrival.player)))
        .collect();
    ranked.sort_unstable();
    let moving: HashSet<PlayerId> = ranked.iter().map(|&(_, player)| player).collect();
    tx.db
        .reorder_ladder(LadderName::main(), None, tx.now, |order| {
            order.retain(|player| !moving.contains(player));
            for &(rank, player) in &ranked {
                order.insert(order.len().min(rank as usize - 1), player);
            }
        })?;
    for player in moving {
        tx.db.mark_rung_told(LadderName::main(), player, None)?;
    }
    Ok(())
}

pub struct PastGame {
    /// The file that it came from, for error messages.
    pub source: String,
    pub game: Game,
    /// The first and the second player.
    pub names: [String; 2],
    pub played_at: Option<Timestamp>,
}

fn import_games(tx: &Tx, games: &[PastGame], with_guests: bool) -> CommandResult<ImportSummary> {
    let mut people = NameResolver {
        with_guests,
        ..NameResolver::default()
    };
    let mut new = 0;
    for past in games {
        let sides = [
            people.side(tx, past, Seat::First)?,
            people.side(tx, past, Seat::Second)?,
        ];
        let seats = sides.each_ref().map(Side::player);
        let source = past.source.clone();
        require(seats[0] != seats[1], ImportAgainstSelf { source })?;
        if !tx
            .db
            .has_identical_game(seats, &past.game, past.played_at)?
        {
            add(tx, past, sides)?;
            new += 1;
        }
    }
    let known = games.len() - new;
    Ok(ImportSummary {
        description: AuditImportedGames { new, known }.into(),
        has_changed: new > 0,
        remarks: people.remarks,
    })
}

/// Turns the names in imported games into players, guests or the bot.
#[derive(Default)]
struct NameResolver {
    with_guests: bool,
    found: HashMap<String, Side>,
    remarks: Vec<Message>,
}

impl NameResolver {
    fn side(&mut self, tx: &Tx, past: &PastGame, seat: Seat) -> CommandResult<Side> {
        let name = &past.names[seat as usize];
        if let Some(side) = self.found.get(name) {
            return Ok(side.clone());
        }
        let side = match name.strip_prefix("bot:").and_then(Level::named) {
            Some(level) => Side::Bot(level),
            None => self.person(tx, &name.replace(DELETED, "former-"), &past.source)?,
        };
        self.found.insert(name.clone(), side.clone());
        Ok(side)
    }

    fn person(&mut self, tx: &Tx, name: &str, source: &str) -> CommandResult<Side> {
        let why = match catch_refusal(lookup::certain_player(tx, name))? {
            Ok(player) => return Ok(Side::of(&player)),
            Err(refusal) => refusal.reason,
        };
        let mut guest = tidy_name(name);
        if let Some(name) = &guest
            && !players::is_free(tx, name, None)?
        {
            guest = None;
        }
        match guest {
            Some(name) if self.with_guests => {
                let guest = tx.db.add_guest(&name, tx.now)?;
                self.remarks.push(ImportGuest { name }.into());
                Ok(Side::of(&guest))
            }
            _ => Err(ImportUnknownPlayer {
                source: source.to_owned(),
                why,
                may_be_guest: guest.is_some(),
            }
            .into()),
        }
    }
}

fn add(tx: &Tx, past: &PastGame, sides: [Side; 2]) -> anyhow::Result<()> {
    let at = past.played_at.unwrap_or(tx.now);
    let mut stored = tx.db.add_game(past.game.rules(), sides, at)?;
    stored.game = past.game.clone();
    if stored.level().is_none() {
        let clock = Clock::new(tx.settings.games.time_control(), at);
        stored.terms = Some(Terms::friendly(Seat::First, clock, at));
    }
    tx.db.save_game(&mut stored)
}
