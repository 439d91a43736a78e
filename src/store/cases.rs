//! The cases that wait for an organiser, and the chat that a report comes with.

use anyhow::Result;
use rusqlite::{Row, params};

use super::Db;
use crate::clock::Timestamp;
use crate::club::{Case, CaseId, CaseKind, GameId, PlayerId};

/// What one player has said to their opponent in one mail.
pub struct ChatMessage {
    pub game: GameId,
    pub author: String,
    pub at: Timestamp,
    pub text: String,
}

const CHAT: &str = "SELECT * FROM chat JOIN player ON player.id = player_id";

fn chat_message(row: &Row) -> rusqlite::Result<ChatMessage> {
    Ok(ChatMessage {
        game: row.get("game_id")?,
        author: row.get("name")?,
        at: row.get("at")?,
        text: row.get("text")?,
    })
}

fn case(row: &Row) -> rusqlite::Result<Case> {
    Ok(Case {
        id: row.get("id")?,
        kind: row.get("kind")?,
        at: row.get("at")?,
        player: row.get("player_id")?,
        game: row.get("game_id")?,
        text: row.get("text")?,
    })
}

impl Db<'_> {
    pub fn open_case(
        self,
        kind: CaseKind,
        player: PlayerId,
        game: Option<GameId>,
        text: &str,
        now: Timestamp,
    ) -> Result<CaseId> {
        let sql = "INSERT INTO open_case (kind, player_id, game_id, text, at)
                   VALUES (?, ?, ?, ?, ?)";
        self.insert(sql, params![kind, player, game, text, now])
    }

    /// The open cases, oldest first.
    pub fn cases(self) -> Result<Vec<Case>> {
        self.list("SELECT * FROM open_case ORDER BY id", [], case)
    }

    /// Removes and returns a case.
    pub fn take_case(self, id: CaseId) -> Result<Option<Case>> {
        self.find("DELETE FROM open_case WHERE id = ? RETURNING *", [id], case)
    }

    /// Closes the cases of one kind that are about this game.
    pub fn close_cases_about(self, kind: CaseKind, game: GameId) -> Result<()> {
        let sql = "DELETE FROM open_case WHERE kind = ? AND game_id = ?";
        self.run(sql, (kind, game))
    }

    /// Closes the cases of an erased player. Their reports may be about someone who is still here,
    /// so those only lose their words.
    pub fn erase_cases_of(self, player: PlayerId) -> Result<()> {
        let sql = "DELETE FROM open_case WHERE player_id = ? AND kind <> ?";
        self.run(sql, (player, CaseKind::Report))?;
        let sql = "UPDATE open_case SET kind = ?, text = '' WHERE player_id = ?";
        self.run(sql, (CaseKind::ErasedReport, player))
    }

    pub fn add_chat(self, game: GameId, by: PlayerId, text: &str, now: Timestamp) -> Result<()> {
        let sql = "INSERT INTO chat (game_id, player_id, text, at) VALUES (?, ?, ?, ?)";
        self.run(sql, params![game, by, text, now])
    }

    /// The chat of a game that is still kept, oldest first.
    pub fn chat_in(self, game: GameId) -> Result<Vec<ChatMessage>> {
        let sql = format!("{CHAT} WHERE game_id = ? ORDER BY chat.id");
        self.list(&sql, [game], chat_message)
    }

    /// The same for all that one player has said.
    pub fn chat_by(self, player: PlayerId) -> Result<Vec<ChatMessage>> {
        let sql = format!("{CHAT} WHERE player_id = ? ORDER BY chat.id");
        self.list(&sql, [player], chat_message)
    }

    pub fn drop_chat_before(self, before: Timestamp) -> Result<()> {
        self.run("DELETE FROM chat WHERE at < ?", [before])
    }
}
