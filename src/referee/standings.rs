//! Showing the ladder and the ratings.

use anyhow::Result;

use super::desk::{Desk, Request};
use super::rungs::SUBJECT;
use crate::render::{self, LadderRow};

const CHANGES_SHOWN: u32 = 5;

impl Desk<'_> {
    pub fn show_ladder(&mut self, request: &Request) -> Result<()> {
        let rungs = self.db.ladder()?;
        let reader = rungs
            .iter()
            .find(|it| Some(it.player.id) == request.contact.player);
        let mut rows = Vec::new();
        for it in &rungs {
            let in_reach = reader.filter(|reader| {
                (self.referee.ladder.highest_target(reader.rung)..reader.rung).contains(&it.rung)
            });
            let obstacle = in_reach
                .map(|reader| self.obstacle((&reader.player, reader.rung), (&it.player, it.rung)))
                .transpose()?;
            rows.push(LadderRow {
                name: it.player.name.clone(),
                rating: self.rating_of(&it.player),
                is_reader: Some(it.player.id) == request.contact.player,
                challenge: obstacle.map(|obstacle| obstacle.map_or(Ok(()), Err)),
            });
        }
        let mut history = Vec::new();
        if let Some(reader) = reader {
            let changes = self.db.rung_history(reader.player.id, CHANGES_SHOWN)?;
            history.extend(
                changes
                    .into_iter()
                    .map(|change| (reader.player.local_time(change.at), change.from, change.to)),
            );
        }
        render::ladder(self.answer(request, SUBJECT), &rows, &history);
        Ok(())
    }

    pub fn show_ratings(&mut self, request: &Request) -> Result<()> {
        let players = self.db.rated_players()?;
        let rows: Vec<_> = players
            .iter()
            .map(|player| {
                (
                    player.name.clone(),
                    self.rating_of(player),
                    player.rated_games,
                )
            })
            .collect();
        let reader = players
            .iter()
            .position(|player| Some(player.id) == request.contact.player);
        render::ratings(
            self.answer(request, "Hex by mail: the ratings"),
            &rows,
            reader,
        );
        Ok(())
    }
}
