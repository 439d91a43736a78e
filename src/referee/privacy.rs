//! `my data` and `delete me`.

use anyhow::Result;
use serde_json::json;

use super::account::{DELETED, SUBJECT};
use super::desk::{Desk, Request};
use super::table::Table;
use crate::clock::in_utc;
use crate::mail::Attached;
use crate::render::{self, Notice};
use crate::store::{GameSummary, Status};

impl Desk<'_> {
    pub fn send_data(&mut self, request: &mut Request) -> Result<()> {
        let (db, player) = (self.db, self.enrol(&mut request.contact)?);
        let mut games = [
            db.open_games_of(player.id)?,
            db.past_games_of(player.id, u32::MAX)?,
        ]
        .concat();
        games.sort_by_key(|record| record.id);
        let mut plans = Vec::new();
        for record in games.iter().filter(|record| !record.is_over()) {
            plans.extend(
                db.plan(record.id, player.id)?
                    .to_string()
                    .lines()
                    .map(|line| json!({"game": record.id, "line": line})),
            );
        }
        let seeks = db
            .seeks()?
            .into_iter()
            .filter(|seek| seek.player == player.id)
            .map(|seek| seek.terms);
        let rung_changes = db.rung_history(player.id, u32::MAX)?.into_iter().rev();
        let data = json!({
            "name": player.name,
            "addresses": Vec::from_iter(db.contacts_of(player.id)?.iter().map(|it| json!({"address": it.address.as_str(), "mail": it.state.name()}))),
            "settings": {"receipts": player.receipts, "pictures": player.pictures, "time_zone": player.zone.name()},
            "has_password": player.password_hash.is_some(),
            "last_active": in_utc(player.active_at),
            "timeouts_in_a_row": player.timeouts,
            "vacation": {"until": (player.vacation.until > self.now).then(|| in_utc(player.vacation.until)), "seconds_left": self.vacation_left(&player)},
            "rating": {"value": player.rating.value, "deviation": player.rating.deviation, "volatility": player.rating.volatility},
            "rating_history": Vec::from_iter(db.rating_history(player.id)?.iter().map(|(game, rating)| json!({"game": game, "rating": rating}))),
            "rung": db.rung_of(player.id)?,
            "rung_history": Vec::from_iter(rung_changes.map(|it| json!({"at": in_utc(it.at), "from": it.from, "to": it.to, "game": it.game}))),
            "games": Vec::from_iter(games.iter().map(GameSummary::of)),
            "conditional_moves": plans,
            "solved_exercises": db.solved_by(player.id)?,
            "watching": db.watched_by(player.id)?,
            "open_offers": Vec::from_iter(seeks.map(|terms| render::terms(terms.rules, Some(terms.control), terms.rated))),
            "stored_mails_received_at": Vec::from_iter(db.stored_mail_of(player.id)?.into_iter().map(in_utc)),
        });
        let letter = self.answer(request, "Hex by mail: your data");
        letter.say(Notice::YourData);
        letter.attachments.push(Attached {
            name: "hexpost-data.json".to_owned(),
            media_type: "application/json",
            bytes: serde_json::to_vec_pretty(&data)?,
        });
        self.show_settings(request)
    }

    pub fn delete_account(&mut self, request: &mut Request) -> Result<()> {
        let player = self.enrol(&mut request.contact)?.id;
        let contacts = self.db.contacts_of(player)?;
        // First, so that the opponents' last mails already lack the name.
        self.db
            .erase_player(player, &format!("{DELETED}{player}"))?;
        for record in self.db.open_games_of(player)? {
            let Some(seat) = record.seat_of(player) else {
                continue;
            };
            let mut table = Table {
                record,
                seat,
                player,
            };
            if table.record.status == Status::Invited {
                self.call_off_invitation(&mut table)?;
            } else {
                table.record.game.resign(seat)?;
                self.conclude(&mut table.record)?;
            }
        }
        self.remove_from_ladder(player)?;
        request.contact.player = None;
        self.drafts
            .retain(|draft| contacts.iter().all(|contact| contact.id != draft.contact));
        self.errands.retain(|errand| errand.player != player);
        self.answer(request, SUBJECT).say(Notice::Deleted);
        Ok(())
    }
}
