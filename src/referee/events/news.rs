//! Telling an event's players how it is going. Where a player gets a board mail anyway, the news
//! goes into that mail.

use anyhow::Result;

use crate::club::{ContactId, GameId};
use crate::event::{Event, Pairing, Season, Seed};
use crate::letters::{self, EventSubject, SeasonView};
use crate::referee::tx::Tx;
use crate::wording::Message;

pub(super) struct News<'a> {
    event: &'a Event,
    season: &'a Season,
    view: SeasonView<'a>,
}

impl<'a> News<'a> {
    pub fn new(event: &'a Event, season: &'a Season) -> News<'a> {
        News {
            event,
            season,
            view: SeasonView::new(event, season),
        }
    }

    /// Tells the players of each game that has ended where they now stand in the event.
    pub fn report_results(&self, tx: &mut Tx, ended: &[GameId]) -> Result<()> {
        for (game, seed) in self.boards(|game| ended.contains(&game)) {
            let player = self.season.entrants[seed].player;
            tx.tell_consequence(player, game, self.view.position_of(seed))?;
        }
        Ok(())
    }

    /// Sends the first board of each new game, and tells of byes.
    pub fn announce(&self, tx: &mut Tx, pairings: &[Pairing], ended: &[GameId]) -> Result<()> {
        let mut boards = self.boards(|game| ended.contains(&game));
        for pairing in pairings {
            let Some(game) = pairing.game else { continue };
            for seed in pairing.seeds() {
                let player = self.season.entrants[seed].player;
                tx.tell(player, game, self.view.new_game(pairing, seed))?;
                boards.push((game, seed));
            }
        }
        for pairing in pairings.iter().filter(|it| it.game.is_none()) {
            let player = self.season.entrants[pairing.first].player;
            let bye = self.view.bye(pairing);
            match boards.iter().rfind(|&&(_, seed)| seed == pairing.first) {
                Some(&(game, _)) => tx.tell_consequence(player, game, bye)?,
                None => tx.write_to(player, EventSubject::of(self.event), bye)?,
            }
        }
        Ok(())
    }

    /// Sends the final standings to everyone who has not left, and to the organisers.
    pub fn close(&self, tx: &mut Tx, remark: Option<Message>) -> Result<()> {
        let result = self.view.result().then(remark);
        for (seed, entrant) in self.season.entrants.iter().enumerate() {
            let player = tx.db.player(entrant.player)?;
            let Some(contact) = player.contact.filter(|_| !entrant.has_left) else {
                continue;
            };
            let letter = tx.outbox.letter(contact, EventSubject::of(self.event));
            letter.headline(result.clone());
            self.view.write_standings(letter, Some(seed));
            if let Some(start) = letters::event_start(self.event, player.settings.zone) {
                let is_entered = tx.db.has_entry(self.event.id, player.id)?;
                letter.say(start.then(Some(self.view.next_season_of(seed, is_entered))));
            }
        }
        for contact in untold_organisers(tx)? {
            let letter = tx.outbox.letter(contact, EventSubject::of(self.event));
            letter.headline(result.clone());
            self.view.write_standings(letter, None);
        }
        Ok(())
    }

    /// Each wanted game, paired with each of its players who has not left the event.
    fn boards(&self, is_wanted: impl Fn(GameId) -> bool) -> Vec<(GameId, Seed)> {
        let mut boards = Vec::new();
        for pairing in &self.season.pairings {
            if let Some(game) = pairing.game.filter(|&game| is_wanted(game)) {
                let present = pairing
                    .seeds()
                    .filter(|&seed| !self.season.entrants[seed].has_left);
                boards.extend(present.map(|seed| (game, seed)));
            }
        }
        boards
    }
}

/// The organisers who are not already getting this news as players.
pub(super) fn untold_organisers(tx: &Tx) -> Result<Vec<ContactId>> {
    let mut untold = Vec::new();
    for address in &tx.settings.club.organisers {
        let contact = tx.db.find_or_add_contact(address)?.id;
        if !tx.outbox.has_draft(contact, None) {
            untold.push(contact);
        }
    }
    Ok(untold)
}
