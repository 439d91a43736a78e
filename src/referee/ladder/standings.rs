//! Showing the ladder and the ratings.

use anyhow::Result;

use super::obstacles::obstacle;
use crate::clock::Zone;
use crate::club::Rung;
use crate::ladder::Ladder;
use crate::letters::{self, LadderRow, RatingRow};
use crate::referee::actor::Correspondent;
use crate::referee::players::rating_of;
use crate::referee::tx::Tx;
use crate::wording::{Message, messages};

const CHANGES_SHOWN: u32 = 5;

messages! {
    pub LadderSubject,
    RatingsSubject,
}

pub fn show(tx: &mut Tx, sender: &Correspondent, ladder: Ladder) -> Result<()> {
    let rungs = tx.db.ladder(ladder.name)?;
    let reader_id = sender.player_id(tx)?;
    let reader = rungs.iter().find(|rung| Some(rung.player.id) == reader_id);
    let mut rows = Vec::new();
    for rung in &rungs {
        rows.push(LadderRow {
            name: rung.player.name.clone(),
            rating: letters::rating(rung.player.rating, ladder.rules.provisional_deviation),
            is_reader: Some(rung.player.id) == reader_id,
            challenge: reader.map_or(Ok(None), |reader| challenge(tx, ladder, reader, rung))?,
        });
    }
    let letter = tx.outbox.letter(sender.contact, LadderSubject);
    match reader {
        Some(Rung { player, .. }) => {
            let history = tx.db.rung_history(ladder.name, player.id, CHANGES_SHOWN)?;
            letters::ladder(letter, ladder.name, &rows, &history, player.settings.zone);
        }
        None => letters::ladder(letter, ladder.name, &rows, &[], Zone::UTC),
    }
    letters::other_ladders(
        letter,
        tx.settings
            .ladders()
            .filter(|other| other.name != ladder.name),
    );
    Ok(())
}

/// Whether the reader may challenge this rung: `Ok` if so, `Err` with the reason if not, and `None`
/// if the rung is out of their reach.
fn challenge(
    tx: &Tx,
    ladder: Ladder,
    reader: &Rung,
    target: &Rung,
) -> Result<Option<Result<(), Message>>> {
    let reach = ladder.rules.highest_target(reader.rung)..reader.rung;
    if !reach.contains(&target.rung) {
        return Ok(None);
    }
    let obstacle = obstacle(
        tx,
        ladder,
        (&reader.player, reader.rung),
        (&target.player, target.rung),
    )?;
    Ok(Some(obstacle.map_or(Ok(()), Err)))
}

pub fn show_ratings(tx: &mut Tx, sender: &Correspondent) -> Result<()> {
    let reader = sender.player_id(tx)?;
    let rows = tx.db.rated_players()?.into_iter().map(|player| RatingRow {
        rating: rating_of(tx, &player),
        is_reader: Some(player.id) == reader,
        games: player.rated_games,
        name: player.name,
    });
    let rows = rows.collect();
    letters::ratings(tx.outbox.letter(sender.contact, RatingsSubject), rows);
    Ok(())
}
