//! A player's name and settings.

use anyhow::Result;

use crate::club::{DigestTime, Player, plain_name};
use crate::command::{DigestChoice, Setting};
use crate::letters::Profile;
use crate::referee::actor::{Correspondent, Role};
use crate::referee::games::{digest, vacation};
use crate::referee::players;
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::wording::messages;

messages! {
    pub AccountSubject,
    Renamed { name: String },
    NameIsATitle,
    SettingSaved,
}

pub fn rename(tx: &mut Tx, sender: &Correspondent, name: &str) -> CommandResult {
    let is_title = ["organiser", "organizer"].contains(&plain_name(name).as_str());
    require(!is_title || sender.role == Role::Organiser, NameIsATitle)?;
    let player = players::enrol(tx, sender.contact)?;
    let name = players::give_name(tx, player.id, name)?.name;
    tx.outbox
        .letter(sender.contact, AccountSubject)
        .say(Renamed { name });
    Ok(())
}

pub fn set(tx: &mut Tx, sender: &Correspondent, setting: Setting) -> Result<()> {
    let player = players::enrol(tx, sender.contact)?;
    let player = tx.db.update_player(player.id, |player| match setting {
        Setting::Receipts(rule) => player.receipts = rule.is_some(),
        Setting::Slanted(_) | Setting::Digest(_) => {}
        Setting::Pictures(on) => player.pictures = on,
        Setting::Public(on) => player.hides_name = !on,
        Setting::Circular(kind, on) => *kind.switch_of(player) = on,
        Setting::TimeZone(zone) => player.zone = zone,
    })?;
    tx.outbox
        .letter(sender.contact, AccountSubject)
        .say(SettingSaved);
    set_preference(tx, sender, &player, setting)?;
    show_settings(tx, sender)
}

fn set_preference(
    tx: &mut Tx,
    sender: &Correspondent,
    player: &Player,
    setting: Setting,
) -> Result<()> {
    let preferences = tx.db.update_preferences(player.id, |it| match setting {
        Setting::Receipts(rule) => it.receipts = rule,
        Setting::Slanted(on) => it.is_slanted = on,
        _ => {}
    })?;
    let hour = preferences.digest.map(|digest| digest.hour);
    let new_hour = match setting {
        Setting::Digest(DigestChoice::Off) => None,
        Setting::Digest(DigestChoice::On) => hour.or(Some(DigestTime::USUAL_HOUR)),
        Setting::Digest(DigestChoice::At(hour)) => Some(hour),
        Setting::TimeZone(_) if hour.is_some() => hour,
        _ => return Ok(()),
    };
    digest::set_hour(tx, player, sender.contact, new_hour)
}

pub fn show_settings(tx: &mut Tx, sender: &Correspondent) -> Result<()> {
    let player = players::enrol(tx, sender.contact)?;
    let preferences = tx.db.preferences(player.id)?;
    let profile = Profile {
        player: &player,
        preferences,
        receipts: preferences.receipts.unwrap_or(tx.settings.games.receipts),
        contacts: &tx.db.contacts_of(player.id)?,
        rating: players::rating_of(tx, &player),
        vacation_left: vacation::seconds_left(tx, &player),
        club_has_bulletin: tx.settings.club.bulletin_day.is_some(),
        blocked: tx.db.names_blocked_by(player.id)?,
        now: tx.now,
    };
    profile.write(tx.outbox.letter(sender.contact, AccountSubject));
    Ok(())
}
