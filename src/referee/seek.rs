//! Offers of a game to anyone.

use anyhow::Result;

use super::desk::{Desk, Request, Step, passes, require};
use crate::command::Options;
use crate::hex::Seat;
use crate::render::{self, Block, Notice, Refusal};
use crate::store::{AddressState, Player, Seek, Terms};

const SUBJECT: &str = "Hex by mail: your offer of a game";
const MAX_SEEKS: usize = 5;
const OTHERS_SHOWN: usize = 10;

impl Desk<'_> {
    /// Starts a game with whoever has offered the same terms for longest, or leaves the offer open.
    pub fn seek(&mut self, request: &mut Request, options: &Options) -> Step {
        let player = self.enrol(&mut request.contact)?;
        self.check_room(player.id)?;
        let terms = self.terms(options);
        let (own, others): (Vec<Seek>, Vec<Seek>) = self
            .db
            .seeks()?
            .into_iter()
            .partition(|seek| seek.player == player.id);
        let mut listed = Vec::new();
        for seek in others.iter().filter(|seek| seek.expires_at > self.now) {
            let Some(seeker) = self.available(seek.player)? else {
                continue;
            };
            if seek.terms == terms && (seek.seat.is_none() || seek.seat != options.seat) {
                self.db.drop_seek(seek.id)?;
                let seat = seek
                    .seat
                    .or(options.seat.map(Seat::other))
                    .unwrap_or(Seat::First);
                let mut record = self.new_contest(&seeker, &player, seat, terms)?;
                self.start_turn(&mut record)?;
                self.tell(
                    seeker.id,
                    record.id,
                    Notice::NewGame {
                        opponent: player.name,
                    },
                )?;
                return Ok(self.tell(
                    player.id,
                    record.id,
                    Notice::NewGame {
                        opponent: seeker.name,
                    },
                )?);
            }
            listed.push((seeker.name, format!("`seek {}`", in_words(seek.terms))));
        }

        // The same offer again only renews it.
        let (same, different): (Vec<Seek>, Vec<Seek>) =
            own.into_iter().partition(|seek| seek.terms == terms);
        same.iter()
            .try_for_each(|seek| self.db.drop_seek(seek.id))?;
        require(
            different.len() < MAX_SEEKS,
            Refusal::TooManySeeks(MAX_SEEKS),
        )?;
        let expires_at = self.now + self.referee.games.invitation_seconds();
        self.db
            .add_seek(player.id, terms, options.seat, expires_at)?;
        let letter = self.answer(request, SUBJECT);
        letter.say(Notice::Seeking {
            terms: in_words(terms),
            until: player.local_time(expires_at),
        });
        if !listed.is_empty() {
            listed.truncate(OTHERS_SHOWN);
            letter.say(Notice::OtherSeeks);
            letter.blocks.push(Block::Table(listed));
        }
        Ok(())
    }

    pub fn withdraw_seeks(&mut self, request: &Request) -> Result<()> {
        let count = request
            .contact
            .player
            .map_or(Ok(0), |player| self.db.drop_seeks_of(player))?;
        self.answer(request, SUBJECT)
            .say(Notice::SeeksDropped(count));
        Ok(())
    }

    pub fn expire_seek(&mut self, seek: Seek) -> Result<()> {
        self.db.drop_seek(seek.id)?;
        self.write_to(
            seek.player,
            SUBJECT,
            Notice::SeekExpired {
                terms: in_words(seek.terms),
            },
        )
    }

    /// The player, if a game could start for them now.
    fn available(&self, player: i64) -> Result<Option<Player>> {
        let player = self.db.player(player)?;
        let reachable = player
            .contact
            .map(|contact| self.db.contact(contact))
            .transpose()?
            .is_some_and(|it| it.state == AddressState::Open);
        let free =
            reachable && player.vacation.until <= self.now && passes(self.check_room(player.id))?;
        Ok(free.then_some(player))
    }
}

fn in_words(terms: Terms) -> String {
    render::terms(terms.rules, Some(terms.control), terms.rated)
}
