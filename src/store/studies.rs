//! The positions that the coach's mails were about, so that a reply can go on from each.

use anyhow::Result;
use rusqlite::params;

use super::{Db, single};
use crate::clock::Timestamp;
use crate::club::{PlayerId, StudyId};
use crate::coach::Study;

/// How many studies are kept for one player.
const MOST_STUDIES: u32 = 500;

impl Db<'_> {
    /// Stores a study, and deletes the player's oldest if they have too many.
    pub fn add_study(self, player: PlayerId, study: &Study, now: Timestamp) -> Result<StudyId> {
        let sql = "INSERT INTO study (player_id, at, content) VALUES (?, ?, ?) RETURNING id";
        let content = serde_json::to_string(study)?;
        let id = self.get(sql, params![player, now, content], single)?;
        let sql = "DELETE FROM study WHERE id IN (
                       SELECT id FROM study WHERE player_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)";
        self.run(sql, params![player, MOST_STUDIES])?;
        Ok(id)
    }

    pub fn find_study(self, id: StudyId) -> Result<Option<Study>> {
        let sql = "SELECT content FROM study WHERE id = ?";
        let content: Option<String> = self.find(sql, [id], single)?;
        Ok(content.map(|it| serde_json::from_str(&it)).transpose()?)
    }

    /// A player's studies, each with the time of its mail, oldest first.
    pub fn studies_of(self, player: PlayerId) -> Result<Vec<(Timestamp, Study)>> {
        let sql = "SELECT at, content FROM study WHERE player_id = ? ORDER BY id";
        let rows: Vec<(Timestamp, String)> = self.list(sql, [player], |row| row.try_into())?;
        let read = |(at, content): (_, String)| Ok((at, serde_json::from_str(&content)?));
        rows.into_iter().map(read).collect()
    }

    pub fn drop_studies_before(self, before: Timestamp) -> Result<()> {
        self.run("DELETE FROM study WHERE at < ?", [before])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hex::Size;
    use crate::record::Record;
    use crate::store::work::large_club;

    #[test]
    fn only_a_players_latest_studies_are_kept() {
        let study = Study::of_record(Record::new(Size::STANDARD));
        let [ann, bob] = [1, 2].map(PlayerId);
        let check = |db: Db| {
            let bobs = db.add_study(bob, &study, 0)?;
            for at in 0..=MOST_STUDIES {
                db.add_study(ann, &study, at.into())?;
            }
            let kept = db.studies_of(ann)?;
            assert_eq!((kept.len(), kept[0].0), (MOST_STUDIES as usize, 1));
            assert!(db.find_study(bobs)?.is_some());
            Ok(())
        };
        large_club(2).write(check).unwrap();
    }
}
