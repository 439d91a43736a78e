//! The operator's decisions. Each is one transaction with its letters and its audit row.

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::desk::{Desk, Halt};
use super::{Referee, account, rungs};
use crate::clock::Timestamp;
use crate::hex::{Ending, Seat};
use crate::mail::Address;
use crate::render::{self, Decision, counted};
use crate::store::{AddressState, AuditRow, Contact, GameRecord, Player, Priority, Status, Store};

/// A player is given by name or by address.
pub enum Decree {
    Ban(String),
    Unban(String),
    Rename { player: String, name: String },
    Void(i64),
    Adjudicate { game: i64, winner: String },
    Rung { player: String, rung: u32 },
    Announce(String),
}

impl Referee {
    /// Returns what was done, as the audit row has it. The reason goes to the players whom it touches.
    pub fn decree(
        &self,
        store: &mut Store,
        decree: &Decree,
        author: String,
        reason: Option<String>,
        now: Timestamp,
    ) -> Result<String> {
        store.write(|db| {
            let mut desk = Desk::new(self, db, now);
            let deed = match decree {
                Decree::Ban(whom) => desk.ban(whom),
                Decree::Unban(whom) => desk.unban(whom),
                Decree::Rename { player, name } => desk.impose_name(player, name),
                Decree::Void(game) => desk
                    .annul(desk.unfinished(*game)?)
                    .map(|()| format!("voided game {game}")),
                Decree::Adjudicate { game, winner } => desk.adjudicate(*game, winner),
                Decree::Rung { player, rung } => desk.impose_rung(player, *rung),
                Decree::Announce(text) => desk.announce_to_all(text),
            }?;
            if let Some(reason) = &reason {
                // Why someone is banned is not their opponents' business.
                let is_ban = matches!(decree, Decree::Ban(_));
                let touched = desk
                    .drafts
                    .iter_mut()
                    .filter(|draft| draft.farewell || !is_ban);
                touched.for_each(|draft| draft.letter.say(Decision::Reason(reason)));
            }
            desk.post(None)?;
            db.add_audit_row(&AuditRow {
                at: now,
                author,
                deed: deed.clone(),
                reason,
            })?;
            Ok(deed)
        })
    }
}

impl Desk<'_> {
    fn ban(&mut self, whom: &str) -> Result<String> {
        let (player, contacts) = self.addresses_of(whom)?;
        let mut is_news = false;
        for contact in &contacts {
            is_news |= self.db.ban(&contact.address)?;
        }
        ensure!(is_news, "{whom} is banned already");
        let Some(player) = player else {
            return Ok(format!("banned {}", contacts[0].address));
        };
        self.db
            .open_games_of(player.id)?
            .into_iter()
            .try_for_each(|record| self.annul(record))?;
        self.remove_from_ladder(player.id)?;
        self.db.drop_pursuits_of(player.id)?;
        self.drafts
            .retain(|draft| contacts.iter().all(|contact| contact.id != draft.contact));
        let usual = contacts.iter().find(|it| Some(it.id) == player.contact);
        if let Some(contact) = usual.filter(|it| it.proven && it.state == AddressState::Open) {
            self.write_to(player.id, account::SUBJECT, Decision::Banned)?;
            self.draft(contact.id, None).farewell = true;
        }
        Ok(format!("banned {}", player.name))
    }

    fn unban(&mut self, whom: &str) -> Result<String> {
        let (player, contacts) = self.addresses_of(whom)?;
        let mut is_news = false;
        for contact in &contacts {
            is_news |= self.db.unban(&contact.address)?;
        }
        ensure!(is_news, "{whom} is not banned");
        let Some(player) = player else {
            return Ok(format!("unbanned {}", contacts[0].address));
        };
        if contacts.iter().any(|contact| contact.proven) {
            self.write_to(player.id, account::SUBJECT, Decision::Unbanned)?;
        }
        Ok(format!("unbanned {}", player.name))
    }

    fn impose_name(&mut self, whom: &str, name: &str) -> Result<String> {
        let player = self.known_player(whom)?;
        match self.give_name(player.id, name) {
            Ok(_) => {}
            Err(Halt::Failed(error)) => return Err(error),
            Err(Halt::Refused(refusal)) => bail!("{refusal}"),
        }
        self.db.renew_subjects_of(player.id)?;
        self.write_to(player.id, account::SUBJECT, Decision::Renamed(name))?;
        Ok(format!("renamed {} to {name}", player.name))
    }

    fn annul(&mut self, mut record: GameRecord) -> Result<()> {
        let invitee = record
            .contest
            .filter(|_| record.status == Status::Invited)
            .map(|it| it.challenger.other());
        self.void(&mut record, Decision::Voided)?;
        invitee
            .and_then(|seat| record.side(seat).player())
            .map_or(Ok(()), |player| self.spare_stranger(player))
    }

    fn adjudicate(&mut self, game: i64, winner: &str) -> Result<String> {
        let mut record = self.unfinished(game)?;
        ensure!(
            record.status == Status::Active,
            "game {game} is only an invitation; void it instead"
        );
        let names = Seat::BOTH.map(|seat| record.side(seat).name());
        let seat = Seat::BOTH
            .into_iter()
            .find(|&seat| names[seat as usize].eq_ignore_ascii_case(winner));
        let seat = seat.with_context(|| {
            format!(
                "{winner} does not play in game {game}; name {}",
                names.join(" or ")
            )
        })?;
        record.game.forfeit(seat.other(), Ending::Adjudication)?;
        self.conclude(&mut record)?;
        Ok(format!("gave game {game} to {}", names[seat as usize]))
    }

    fn impose_rung(&mut self, whom: &str, rung: u32) -> Result<String> {
        let Player { id, name, .. } = self.known_player(whom)?;
        let from = self.db.rung_of(id)?;
        let from =
            from.with_context(|| format!("{name} is not on the ladder; only they can join it"))?;
        let last = self.db.ladder()?.len();
        ensure!(
            (1..=last).contains(&(rung as usize)),
            "there is no rung {rung}; name one from 1 to {last}"
        );
        ensure!(rung != from, "{name} is on rung {rung} already");
        self.db.reorder_ladder(None, self.now, |order| {
            order.retain(|&other| other != id);
            order.insert(rung as usize - 1, id);
        })?;
        self.db.mark_rung_told(id, None)?;
        self.write_to(id, rungs::SUBJECT, Decision::Moved { rung })?;
        Ok(format!("moved {name} from rung {from} to {rung}"))
    }

    fn announce_to_all(&mut self, text: &str) -> Result<String> {
        ensure!(
            !text.trim().is_empty(),
            "the announcement is empty; give its text"
        );
        let readers = self.db.reachable_players()?;
        for &contact in &readers {
            let draft = self.draft(contact, None);
            (draft.subject, draft.priority) = (
                Some("Hex by mail: news from the organiser"),
                Some(Priority::Receipt),
            );
            render::announcement(&mut draft.letter, text);
            self.post(None)?;
        }
        Ok(format!(
            "announced to {}: {}",
            counted(readers.len() as i64, "player"),
            text.trim()
        ))
    }

    fn unfinished(&self, game: i64) -> Result<GameRecord> {
        let record = self.db.find_game(game)?;
        let record = record
            .with_context(|| format!("there is no game {game}; `hexpost games` lists them"))?;
        ensure!(
            !record.is_over(),
            "game {game} is over, and a result cannot be changed"
        );
        Ok(record)
    }

    fn known_player(&self, whom: &str) -> Result<Player> {
        self.addresses_of(whom)?
            .0
            .with_context(|| format!("{whom} is no player's address"))
    }

    /// All of a player's addresses, or one that is nobody's.
    fn addresses_of(&self, whom: &str) -> Result<(Option<Player>, Vec<Contact>)> {
        let player = if whom.contains('@') {
            let address: Address = whom
                .parse()
                .map_err(|error| anyhow!("{whom:?} is {error}"))?;
            let contact = self.db.find_or_add_contact(&address)?;
            let Some(player) = contact.player else {
                return Ok((None, vec![contact]));
            };
            self.db.player(player)?
        } else {
            let player = self.db.player_named(whom)?;
            player.with_context(|| {
                format!("there is no player {whom:?}; give a name or an address")
            })?
        };
        let contacts = self.db.contacts_of(player.id)?;
        Ok((Some(player), contacts))
    }
}
