//! The ladder: joining, leaving, challenging, and moving the rungs.

use anyhow::Result;

use super::desk::{Desk, Request, Step};
use crate::clock::{DAY, HOUR};
use crate::hex::{Rules, Seat, Size};
use crate::ladder::promote;
use crate::render::{Notice, Obstacle, Refusal};
use crate::store::{GameRecord, Player, Rung, Terms};

pub(super) const SUBJECT: &str = "Hex by mail: the ladder";

impl Desk<'_> {
    pub fn join_ladder(&mut self, request: &mut Request) -> Step {
        let player = self.enrol(&mut request.contact)?.id;
        if let Some(rung) = self.db.rung_of(player)? {
            return Err(Refusal::AlreadyOnLadder(rung).into());
        }
        self.db
            .update_player(player, |it| (it.timeouts, it.active_at) = (0, self.now))?;
        self.db
            .reorder_ladder(None, self.now, |order| order.push(player))?;
        let rung = self.db.rung_of(player)?.unwrap_or_default();
        self.answer(request, SUBJECT).say(Notice::Joined { rung });
        Ok(self.show_ladder(request)?)
    }

    pub fn leave_ladder(&mut self, request: &Request) -> Step {
        let (player, _) = self.climber(request)?;
        self.remove_from_ladder(player.id)?;
        let games = self.db.ladder_load(player.id)? != (0, 0);
        self.answer(request, SUBJECT).say(Notice::Left { games });
        Ok(())
    }

    /// The games that the player defends go on, for the rung that they held now.
    pub fn remove_from_ladder(&mut self, player: i64) -> Result<()> {
        let rung = self.db.rung_of(player)?;
        for mut record in self.db.open_games_of(player)? {
            if record.seat_of(player) == Some(Seat::Second)
                && let Some(contest) = record.contest.as_mut().filter(|contest| contest.ladder)
            {
                contest.vacated_rung = contest.vacated_rung.or(rung);
                self.db.save_game(&mut record)?;
            }
        }
        self.db.reorder_ladder(None, self.now, |order| {
            order.retain(|&other| other != player)
        })
    }

    pub fn challenge_for_rung(&mut self, request: &Request, name: &str) -> Step {
        let (challenger, own_rung) = self.climber(request)?;
        let defender = self.player_named(name)?;
        let refusal = |why| Refusal::Unchallengeable {
            name: defender.name.clone(),
            why,
        };
        let rung = self
            .db
            .rung_of(defender.id)?
            .ok_or_else(|| refusal(Obstacle::NotOnLadder))?;
        if let Some(why) = self.obstacle((&challenger, own_rung), (&defender, rung))? {
            return Err(refusal(why).into());
        }

        let size = Size::new(self.referee.ladder.size.into()).map_err(anyhow::Error::from)?;
        let terms = Terms {
            rules: Rules::standard(size),
            control: self.referee.games.time_control(),
            rated: true,
        };
        let mut record = self.new_contest(&challenger, &defender, Seat::First, terms)?;
        record
            .contest
            .iter_mut()
            .for_each(|contest| contest.ladder = true);
        self.start_turn(&mut record)?;
        let notice = Notice::LadderGame {
            challenger: challenger.name,
            rung,
        };
        Ok(record
            .players()
            .try_for_each(|player| self.tell(player, record.id, &notice))?)
    }

    /// What keeps one player from challenging another, each given with their rung.
    pub fn obstacle(
        &self,
        (challenger, from): (&Player, u32),
        (defender, to): (&Player, u32),
    ) -> Result<Option<Obstacle>> {
        let rules = &self.referee.ladder;
        let highest = rules.highest_target(from);
        let last = self.db.last_ladder_game(challenger.id, defender.id)?;
        let free_at = last.map_or(0, |(_, ended)| {
            ended + i64::from(rules.rematch_wait_days) * DAY
        });
        let obstacles = [
            (to >= from, Obstacle::NotAbove),
            (to < highest, Obstacle::OutOfReach { from, highest }),
            (
                last.is_some_and(|(active, _)| active),
                Obstacle::AlreadyPlaying,
            ),
            (challenger.vacation.until > self.now, Obstacle::YouAreAway),
            (defender.vacation.until > self.now, Obstacle::TheyAreAway),
            (
                free_at > self.now,
                Obstacle::TooSoon(challenger.local_time(free_at)),
            ),
            (
                self.db.ladder_load(challenger.id)?.0 >= rules.games_out,
                Obstacle::TooManyOut(rules.games_out),
            ),
            (
                self.db.ladder_load(defender.id)?.1 >= rules.games_in,
                Obstacle::TooManyIn(rules.games_in),
            ),
        ];
        Ok(obstacles
            .into_iter()
            .find_map(|(applies, obstacle)| applies.then_some(obstacle)))
    }

    /// `climb` has the challenger and the defender, if the challenger has won.
    pub fn settle_rungs(&mut self, record: &GameRecord, climb: Option<(i64, i64)>) -> Result<()> {
        let before = record
            .players()
            .map(|player| self.db.rung_of(player))
            .collect::<Result<Vec<_>>>()?;
        if let Some((challenger, defender)) = climb
            && let Some(rung) = record
                .contest
                .and_then(|contest| contest.vacated_rung)
                .or(self.db.rung_of(defender)?)
        {
            self.db.reorder_ladder(Some(record.id), self.now, |order| {
                promote(order, challenger, rung)
            })?;
        }
        for (player, from) in record.players().zip(before) {
            if let Some((from, to)) = from.zip(self.db.rung_of(player)?) {
                self.tell_consequence(
                    player,
                    record.id,
                    if from == to {
                        Notice::RungKept(to)
                    } else {
                        Notice::RungChanged { from, to }
                    },
                )?;
                self.db.mark_rung_told(player, None)?;
            }
        }
        Ok(())
    }

    /// Warns and then removes the long silent, and tells those whom others' games have moved.
    pub fn tend_ladder(&mut self) -> Result<()> {
        let rules = &self.referee.ladder;
        let warning = i64::from(rules.idle_warning_days) * DAY;
        let idle_since = self.now - i64::from(rules.idle_days) * DAY + warning;
        for Rung {
            player, warned_at, ..
        } in self.db.rungs_to_tend(idle_since)?
        {
            // The clocks deal with anyone who has a game to play.
            if player.active_at > idle_since
                || player.vacation.until > self.now
                || self.db.ladder_load(player.id)? != (0, 0)
            {
                continue;
            }
            if warned_at <= player.active_at {
                self.db.mark_warned(player.id, self.now)?;
                self.write_to(
                    player.id,
                    SUBJECT,
                    Notice::IdleWarning {
                        days: warning / DAY,
                    },
                )?;
            } else if warned_at + warning <= self.now {
                self.remove_from_ladder(player.id)?;
                self.write_to(player.id, SUBJECT, Notice::RemovedForIdleness)?;
            }
        }
        for Rung {
            player,
            rung,
            told_rung,
            told_at,
            ..
        } in self.db.rungs_to_tend(idle_since)?
        {
            if rung != told_rung && told_at + i64::from(rules.rung_notice_hours) * HOUR <= self.now
            {
                self.write_to(
                    player.id,
                    SUBJECT,
                    Notice::RungChanged {
                        from: told_rung,
                        to: rung,
                    },
                )?;
                self.db.mark_rung_told(player.id, Some(self.now))?;
            }
        }
        Ok(())
    }

    /// The sender, and their rung.
    fn climber(&self, request: &Request) -> Step<(Player, u32)> {
        let player = request.contact.player.ok_or(Refusal::NotOnLadder)?;
        Ok((
            self.db.player(player)?,
            self.db.rung_of(player)?.ok_or(Refusal::NotOnLadder)?,
        ))
    }
}
