//! The cases that stay open until an organiser deals with them: how `admin status` shows each, and
//! `admin close`.

use anyhow::Result;

use crate::club::{Case, CaseId, CaseKind, GameId};
use crate::letters::{Block, Button, Letter};
use crate::referee::people::NoteSentSubject;
use crate::referee::refusal::CommandResult;
use crate::referee::tx::Tx;
use crate::wording::{Date, Message, messages};

messages! {
    CaseReport { name: String, day: Date },
    CaseReportInGame { name: String, day: Date, game: GameId },
    CaseErasedReport { day: Date, case: CaseId },
    CloseReportButton,
    CaseRungs { name: String, game: GameId, case: CaseId },
    CaseLateBounce { name: String, game: GameId, case: CaseId },

    ReportClosed { day: Date },
    AuditClosed { case: CaseId, name: String, is_report: bool },
    AuditClosedErasedReport { case: CaseId },
    OrganiserNoSuchCase { case: CaseId },
}

pub fn show(tx: &Tx, letter: &mut Letter, open: Case) -> Result<()> {
    let (case, name, day) = (open.id, tx.db.player(open.player)?.name, Date(open.at));
    letter.say(match (open.kind, open.game) {
        (CaseKind::ErasedReport, _) => CaseErasedReport { day, case }.into(),
        (_, None) => Message::from(CaseReport { name, day }),
        (CaseKind::Report, Some(game)) => CaseReportInGame { name, day, game }.into(),
        (CaseKind::Rungs, Some(game)) => CaseRungs { name, game, case }.into(),
        (CaseKind::LateBounce, Some(game)) => CaseLateBounce { name, game, case }.into(),
    });
    if open.kind == CaseKind::Report {
        letter.add(Block::Chat(open.text));
        letter.offer([Button::labelled(
            CloseReportButton,
            format!("admin close {case}"),
        )]);
    }
    Ok(())
}

/// Closes a case, and tells the author of a report. Returns a description for the audit log.
pub fn close(tx: &mut Tx, case: CaseId) -> CommandResult<Message> {
    let open = tx.db.take_case(case)?.ok_or(OrganiserNoSuchCase { case })?;
    if open.kind == CaseKind::ErasedReport {
        return Ok(AuditClosedErasedReport { case }.into());
    }
    let is_report = open.kind == CaseKind::Report;
    if is_report {
        let day = Date(open.at);
        tx.write_to(open.player, NoteSentSubject, ReportClosed { day })?;
    }
    let name = tx.db.player(open.player)?.name;
    Ok(AuditClosed {
        case,
        name,
        is_report,
    }
    .into())
}
