//! The end of a game: the result, the ratings and the rungs, all in the transaction that ends it.

use anyhow::Result;

use super::desk::Desk;
use crate::hex::Seat;
use crate::render::{self, Notice};
use crate::store::{GameRecord, Player, Status};

impl Desk<'_> {
    /// Ends a game without a result.
    pub fn void(&mut self, record: &mut GameRecord, why: impl ToString) -> Result<()> {
        record
            .players()
            .try_for_each(|player| self.tell(player, record.id, why.to_string()))?;
        record.status = Status::Void;
        self.conclude(record)
    }

    /// Saves a game that has just ended, and tells everyone.
    pub fn conclude(&mut self, record: &mut GameRecord) -> Result<()> {
        self.announce(record, None)?;
        self.close(record)?;
        let (Some(contest), Some(outcome)) = (record.contest, record.game.outcome()) else {
            return Ok(());
        };
        let [winner, loser] =
            [outcome.winner, outcome.winner.other()].map(|seat| record.side(seat).player());
        let Some((winner, loser)) = winner.zip(loser) else {
            return Ok(());
        };
        if contest.rated {
            let (winner, loser) = (self.db.player(winner)?, self.db.player(loser)?);
            self.rate(record.id, &winner, &loser, true)?;
            self.rate(record.id, &loser, &winner, false)?;
        }
        if contest.ladder {
            let challenger_won = outcome.winner == Seat::First;
            self.settle_rungs(record, challenger_won.then_some((winner, loser)))?;
        }
        Ok(())
    }

    /// Saves a game that is over and drops what followed it, without a word to anyone.
    pub fn close(&mut self, record: &mut GameRecord) -> Result<()> {
        record.moved_at = self.now;
        if let Some(contest) = &mut record.contest {
            contest.offer = None;
        }
        self.db.save_game(record)?;
        self.db.drop_plans(record.id)?;
        self.db
            .watchers(record.id)?
            .into_iter()
            .try_for_each(|watcher| self.db.drop_watcher(record.id, watcher).map(drop))
    }

    /// Both players are as they were before the game.
    fn rate(&mut self, game: i64, player: &Player, opponent: &Player, won: bool) -> Result<()> {
        let rated = self.db.update_player(player.id, |it| {
            it.rating = player.rating.after(&[(opponent.rating, won)]);
            it.rated_games += 1;
        })?;
        self.db.record_rating(&rated, game, self.now)?;
        let provisional = rated
            .rating
            .is_provisional(self.referee.ladder.provisional_deviation);
        self.tell_consequence(
            player.id,
            game,
            Notice::Rated {
                old: player.rating.value,
                new: rated.rating.value,
                provisional,
            },
        )
    }

    /// Says something to a player below a game's result.
    pub fn tell_consequence(&mut self, player: i64, game: i64, notice: Notice) -> Result<()> {
        if let Some(letter) = self.board_for(player, game)? {
            letter.consequences.push(notice.to_string());
        }
        Ok(())
    }

    pub fn rating_of(&self, player: &Player) -> String {
        render::rating(player.rating, self.referee.ladder.provisional_deviation)
    }
}
