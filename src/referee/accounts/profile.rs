//! A player's name and settings.

use anyhow::Result;

use crate::club::{Booking, DigestTime, Player, ReceiptChoice, Receipts, plain_name};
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
    let player = tx.db.update_player(player.id, |player| {
        let settings = &mut player.settings;
        match setting {
            Setting::Receipts(None) => settings.receipts = ReceiptChoice::Off,
            Setting::Receipts(Some(Receipts::Always)) => settings.receipts = ReceiptChoice::Always,
            Setting::Receipts(Some(Receipts::Auto)) => settings.receipts = ReceiptChoice::Auto,
            Setting::Slanted(on) => settings.is_slanted = on,
            Setting::Colors(colors) => settings.colors = colors,
            Setting::Pictures(on) => settings.pictures = on,
            Setting::Public(on) => settings.hides_name = !on,
            Setting::Circular(kind, on) => settings.set_circular(kind, on),
            Setting::TimeZone(zone) => {
                // A booked vacation keeps its dates.
                let days = player.booking.map(|it| it.days(settings.zone));
                player.booking = days.map(|days| Booking::of(days, zone));
                settings.zone = zone;
            }
            Setting::Digest(_) => {}
        }
    })?;
    tx.outbox
        .letter(sender.contact, AccountSubject)
        .say(SettingSaved);
    replan_digest(tx, sender, &player, setting)?;
    show_settings(tx, sender)
}

/// Plans the next digest again if the setting is its hour or the time zone.
fn replan_digest(
    tx: &mut Tx,
    sender: &Correspondent,
    player: &Player,
    setting: Setting,
) -> Result<()> {
    let hour = player.settings.digest.map(|digest| digest.hour);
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
    let profile = Profile {
        player: &player,
        receipts: player.settings.receipts.rule(tx.settings.games.receipts),
        contacts: &tx.db.contacts_of(player.id)?,
        rating: players::rating_of(tx, &player),
        language: tx.language_of(&tx.db.contact(sender.contact)?),
        vacation_left: vacation::seconds_left(tx, &player),
        paused_until: tx.db.paused_until(&player)?,
        club_has_bulletin: tx.settings.club.bulletin_day.is_some(),
        blocked: tx.db.names_blocked_by(player.id)?,
        now: tx.now,
    };
    profile.write(tx.outbox.letter(sender.contact, AccountSubject));
    Ok(())
}
