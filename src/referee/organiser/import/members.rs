//! Importing members, and mending an earlier import.
//!
//! A value in the file is applied if it differs from the last file's, and no game or organiser has
//! touched it since. So a mended file corrects its mistakes, and undoes nothing that was done here.

use anyhow::Result;
use encoding_rs::Encoding;

use super::ranks::{self, Ranked};
use super::rows::{self, Entry, is_left_out};
use super::{ImportReport, Lines};
use crate::club::{
    AddressState, Contact, ImportedRating, LastImport, MemberState, Player, PlayerId, RosterRow,
    round_to_tenths,
};
use crate::ladder::{LadderName, Rating};
use crate::mail::NamedFile;
use crate::referee::membership::{self, MembershipSubject, YourRating, YourRung};
use crate::referee::organiser::members::take_out_of_play;
use crate::referee::players;
use crate::referee::refusal::CommandResult;
use crate::referee::sending::send_drafts;
use crate::referee::tx::Tx;
use crate::roster::{self, BadSheet, SheetVocabulary};
use crate::wording::{Message, joined_with_commas, messages};

messages! {
    AuditImportedMembers { new: usize, updated: usize, unchanged: usize },
    ImportFaultInRow { row: u32, fault: Message },
    ImportNobodyRanked,
    ImportKept { row: u32, name: String, why: Message },
    KeptName,
    KeptRating { rating: String, by_games: bool },
    KeptRung { rung: u32, by_games: bool },
    KeptMember,
    KeptOut,
    KeptUnmailed,

    ChangedToNew { address: String },
    ChangedAddress { address: String },
    ChangedName { old: String },
    ChangedRung { old: u32, new: u32 },
    ChangedRating { old: String, new: String },
    GivenRating { rating: String },
    ChangedMembership { is_member: bool },
    ChangedMailing { is_mailed: bool },

    EntryCorrected { name: String },
}

pub fn import(
    tx: &mut Tx,
    file: &NamedFile,
    encoding: &'static Encoding,
    sheet: Option<&str>,
) -> CommandResult<ImportReport> {
    let vocabulary = SheetVocabulary::of(&tx.settings.languages)?;
    let roster = match roster::read(&file.bytes, encoding, sheet, &vocabulary) {
        Ok(roster) => roster,
        Err(fault) => {
            return Ok(ImportReport {
                needs_encoding: matches!(fault, BadSheet::SheetInOtherEncoding { .. }),
                ..ImportReport::refusal_of(file, [fault.into()])
            });
        }
    };
    let mut remarks = Lines::default();
    roster.remarks.into_iter().for_each(|it| remarks.push(it));
    let mut faults = Vec::from_iter(roster.faults.into_iter().map(|(row, it)| (row, it.into())));
    let entries = rows::entries(tx, &roster.members, &mut remarks, &mut faults)?;
    if !faults.is_empty() {
        faults.sort_by_key(|&(row, _)| row);
        let in_row = |(row, fault)| ImportFaultInRow { row, fault }.into();
        let faults = faults.into_iter().map(in_row);
        return Ok(ImportReport::refusal_of(file, faults));
    }
    let mut importer = Importer {
        has_ranks: entries.iter().any(|it| it.listed.rank.is_some()),
        has_ratings: entries.iter().any(|it| it.listed.rating.is_some()),
        remarks,
    };
    let mut members = importer.apply(tx, &entries)?;
    importer.arrange_ladder(tx, &mut members)?;
    Ok(importer.finish(tx, &members)?)
}

struct Importer {
    /// Whether the file has such values at all. Only then does an empty cell take one back.
    has_ranks: bool,
    has_ratings: bool,
    remarks: Lines,
}

/// A row with its account, and what has been done to that.
struct Member<'a> {
    entry: &'a Entry<'a>,
    id: PlayerId,
    /// What is remembered for the next import.
    record: LastImport,
    /// Everything but the rung, which is known last.
    changes: Vec<Message>,
    /// The rung before the import, if the file has changed their rank.
    moved_from: Option<Option<u32>>,
    needs_welcome: bool,
}

impl Importer {
    fn apply<'a>(&mut self, tx: &mut Tx, entries: &'a [Entry]) -> CommandResult<Vec<Member<'a>>> {
        let new_name = |entry: &'a Entry| Some((entry.player.as_ref()?.id, entry.new_name()?));
        let new_names = Vec::from_iter(entries.iter().filter_map(new_name));
        tx.db.rename_together(&new_names)?;
        // Rows with a name go first, so that a name made up from an address cannot take theirs.
        let (named, nameless): (Vec<_>, Vec<_>) =
            entries.iter().partition(|it| it.listed.name.is_some());
        let mut members = Vec::new();
        for entry in named.into_iter().chain(nameless) {
            let contact = tx.db.find_or_add_contact(&entry.listed.address)?;
            tx.db.mark_address_imported(&contact.address)?;
            let mut member = account(tx, entry, &contact)?;
            self.apply_state(tx, &mut member, &contact)?;
            self.apply_name(tx, &mut member)?;
            self.apply_rating(tx, &mut member)?;
            members.push(member);
        }
        members.sort_by_key(|it| it.entry.listed.row);
        Ok(members)
    }

    fn keep(&mut self, listed: &RosterRow, player: &Player, why: impl Into<Message>) {
        self.remarks.push(ImportKept {
            row: listed.row,
            name: player.name.clone(),
            why: why.into(),
        });
    }

    /// Applies what the row says about being a member and getting mail.
    fn apply_state(&mut self, tx: &mut Tx, member: &mut Member, contact: &Contact) -> Result<()> {
        let (listed, player) = (member.entry.listed, &tx.db.player(member.id)?);
        let before = member.record.state;
        let state = listed.state.unwrap_or(before);
        member.record.state = state;
        let is_changed = state != before;
        if !is_left_out(state) && !player.is_member {
            if !is_left_out(before) {
                self.keep(listed, player, KeptOut);
                return Ok(());
            }
            membership::admit(tx, contact)?;
            member.needs_welcome = true;
            member.change(ChangedMembership { is_member: true });
        } else if is_left_out(state) && player.is_member {
            if is_changed && !tx.db.has_had_a_game(player.id)? {
                take_out_of_play(tx, player.id)?;
                tx.db.update_player(player.id, |it| it.is_member = false)?;
                member.record.rank = None;
                member.change(ChangedMembership { is_member: false });
            } else if listed.state.is_some() {
                self.keep(listed, player, KeptMember);
            }
        } else if is_left_out(state) && listed.state.is_none() {
            self.keep(listed, player, KeptOut);
        }

        let wanted = address_state(state);
        if wanted != AddressState::Open {
            let is_closed = [wanted, AddressState::Stopped].contains(&contact.state);
            if (is_changed || member.entry.is_readdressed) && !is_closed {
                tx.db.set_address_state(contact.id, wanted)?;
                member.change(ChangedMailing { is_mailed: false });
            }
        } else if contact.state != AddressState::Open && !is_left_out(state) {
            // A file can take back only what a file has said, and not a person's own `stop`.
            if address_state(before) == contact.state && !tx.db.has_written(player.id)? {
                tx.db.set_address_state(contact.id, wanted)?;
                member.needs_welcome = true;
                member.change(ChangedMailing { is_mailed: true });
            } else {
                self.keep(listed, player, KeptUnmailed);
            }
        }
        Ok(())
    }

    /// Gives a new member their name. The others have got theirs already, all at once.
    fn apply_name(&mut self, tx: &Tx, member: &mut Member) -> CommandResult {
        let entry = member.entry;
        let Some(name) = &entry.listed.name else {
            return Ok(());
        };
        match &entry.player {
            None => drop(players::give_name(tx, member.id, name)?),
            Some(player) if *name == player.name => {}
            Some(player) if entry.new_name().is_some() => member.change(ChangedName {
                old: player.name.clone(),
            }),
            Some(player) => {
                if member.record.name.as_ref() != Some(name) {
                    self.keep(entry.listed, player, KeptName);
                }
                return Ok(());
            }
        }
        // A name that the player has chosen stays theirs, even once a file repeats it.
        if entry.last.is_none() || entry.new_name().is_some() {
            member.record.name = Some(name.clone());
        }
        Ok(())
    }

    fn apply_rating(&mut self, tx: &Tx, member: &mut Member) -> Result<()> {
        let (listed, player) = (member.entry.listed, &tx.db.player(member.id)?);
        let by_games = player.rated_games > 0;
        let is_touched = by_games || !tx.db.set_ratings_of(player.id)?.is_empty();
        if self.has_ratings && listed.rating != member.record.rating && !is_touched {
            let rating = listed.rating.map_or(Rating::FIRST, Into::into);
            let rated = tx.db.update_player(player.id, |it| it.rating = rating)?;
            let [old, new] = [player, &rated].map(|it| players::rating_of(tx, it));
            match std::mem::replace(&mut member.record.rating, listed.rating) {
                Some(_) => member.change(ChangedRating { old, new }),
                None => member.change(GivenRating { rating: new }),
            }
            return Ok(());
        }
        let shown = round_to_tenths(player.rating.value);
        let differs = |it: ImportedRating| round_to_tenths(it.value) != shown;
        if listed.rating != member.record.rating && listed.rating.is_some_and(differs) {
            let rating = players::rating_of(tx, player);
            self.keep(listed, player, KeptRating { rating, by_games });
        }
        Ok(())
    }

    /// Applies the ranks of all whose rung no game or organiser has touched.
    fn arrange_ladder(&mut self, tx: &Tx, members: &mut [Member]) -> Result<()> {
        if !self.has_ranks {
            return Ok(());
        }
        let ladder = LadderName::main();
        let mut movable = Vec::new();
        let mut staying = Vec::new();
        for member in members.iter_mut() {
            let (player, rank, last_rank) =
                (member.id, member.entry.listed.rank, member.record.rank);
            if rank.or(last_rank).is_none() || !tx.db.player(player)?.is_member {
                continue;
            }
            member.record.rank = rank;
            let rung = tx.db.rung_of(ladder, player)?;
            let has_left = last_rank.is_some() && rung.is_none();
            let by_games = member.entry.last.is_some() && tx.db.has_played_for_rung(player)?;
            if !has_left && !by_games && !tx.db.has_set_rung(player)? {
                member.moved_from = Some(rung).filter(|_| rank != last_rank);
                movable.push(Ranked {
                    player,
                    rank,
                    last_rank,
                    rung,
                });
            } else if rank != last_rank {
                staying.push((member.entry.listed, player, by_games && !has_left));
            }
        }
        tx.db.reorder_ladder(ladder, None, tx.now, |order| {
            ranks::apply(order, &movable, members.len())
        })?;
        for (listed, player, by_games) in staying {
            let rung = tx.db.rung_of(ladder, player)?;
            if rung != listed.rank {
                let rung = rung.unwrap_or(0);
                self.keep(listed, &tx.db.player(player)?, KeptRung { rung, by_games });
            }
        }
        Ok(())
    }

    /// Remembers the file, writes to those whom it has changed, and makes the report.
    fn finish(self, tx: &mut Tx, members: &[Member]) -> Result<ImportReport> {
        let ladder = LadderName::main();
        let mut changes = Vec::new();
        for member in members {
            tx.db.save_import(member.id, &member.record)?;
            let mut own = member.changes.clone();
            let rung = tx.db.rung_of(ladder, member.id)?;
            if let Some(old) = member.moved_from.filter(|&old| old != rung) {
                let [old, new] = [old, rung].map(|it| it.unwrap_or(0));
                own.push(ChangedRung { old, new }.into());
                tx.db.mark_rung_told(ladder, member.id, None)?;
            } else if self.has_ranks && member.entry.player.is_none() {
                // An empty rank may be an oversight, or the lower half of a merged cell.
                own.push(ChangedRung { old: 0, new: 0 }.into());
            }
            if !own.is_empty() {
                write_to(tx, member, rung)?;
                changes.push((tx.db.player(member.id)?.name, joined_with_commas(own)));
            }
        }
        let new = members.iter().filter(|it| it.entry.player.is_none());
        let new = new.count();
        let total = AuditImportedMembers {
            new,
            updated: changes.len() - new,
            unchanged: members.len() - changes.len(),
        };
        let mut remarks = self.remarks.into_messages();
        if !self.has_ranks && (new > 0 || tx.db.ladder_length(ladder)? == 0) {
            remarks.push(ImportNobodyRanked.into());
        }
        Ok(ImportReport {
            needs_encoding: false,
            has_changed: !changes.is_empty(),
            changes,
            remarks,
            totals: vec![total.into()],
        })
    }
}

impl Member<'_> {
    fn change(&mut self, change: impl Into<Message>) {
        self.changes.push(change.into());
    }
}

/// Opens the row's account if it has none, or moves it to the right address.
fn account<'a>(tx: &mut Tx, entry: &'a Entry, contact: &Contact) -> Result<Member<'a>> {
    let address = contact.address.to_string();
    let mut changes = Vec::new();
    match &entry.player {
        None => changes.push(ChangedToNew { address }.into()),
        Some(player) if entry.is_readdressed => {
            for wrong in tx.db.contacts_of(player.id)? {
                tx.db.set_owner(wrong.id, None)?;
                tx.db.drop_failing(wrong.id)?;
            }
            tx.db.set_owner(contact.id, Some(player.id))?;
            tx.db
                .update_player(player.id, |it| it.contact = Some(contact.id))?;
            changes.push(ChangedAddress { address }.into());
        }
        Some(player) if entry.last.is_none() && !player.is_member => {
            changes.push(ChangedMembership { is_member: true }.into());
        }
        Some(_) => {}
    }
    let is_arriving = entry.last.is_none() || entry.is_readdressed;
    let player = match &entry.player {
        Some(player) if !is_arriving => player.clone(),
        _ => membership::admit(tx, contact)?,
    };
    Ok(Member {
        entry,
        id: player.id,
        record: entry.last.clone().unwrap_or(LastImport {
            name: Some(player.name).filter(|_| entry.player.is_none()),
            rank: None,
            rating: None,
            state: MemberState::Active,
        }),
        changes,
        moved_from: None,
        needs_welcome: is_arriving,
    })
}

fn address_state(state: MemberState) -> AddressState {
    match state {
        MemberState::Stopped | MemberState::Banned => AddressState::Stopped,
        MemberState::Bouncing => AddressState::Suspended,
        _ => AddressState::Open,
    }
}

/// Welcomes a member, or tells them how their entry has been corrected.
fn write_to(tx: &mut Tx, member: &Member, rung: Option<u32>) -> Result<()> {
    let player = tx.db.player(member.id)?;
    let has_rating = member.record.rating.is_some();
    if member.needs_welcome {
        let player = tx.db.update_player(player.id, |it| it.is_new = true)?;
        membership::welcome(tx, &player, has_rating)?;
    } else if player.is_member {
        let rating = has_rating.then(|| YourRating {
            rating: players::rating_of(tx, &player),
        });
        let news = Message::from(EntryCorrected { name: player.name });
        let news = news.then(rung.map(|rung| YourRung { rung })).then(rating);
        tx.write_to(player.id, MembershipSubject, news)?;
    }
    // One at a time, so that a large club's letters are never all in memory.
    send_drafts(tx, None)
}
