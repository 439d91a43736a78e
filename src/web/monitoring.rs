//! `/healthz` and `/metrics`. They are as public as the rest, so they hold only counts and kinds of
//! trouble.

use anyhow::Result;
use strum::VariantArray;

use crate::clock::Timestamp;
use crate::club::Concern;
use crate::store::{Db, Figure, SENT_THIS_DAY};

pub(super) const METRICS_TYPE: &str = "text/plain; version=0.0.4; charset=utf-8";

/// Why games are not being served, if they are not.
pub(super) fn outage(db: Db, now: Timestamp) -> Result<Option<String>> {
    let concerns = db.concerns()?.into_iter();
    let broken: Vec<&str> = concerns
        .filter_map(|raised| raised.concern.failing_service())
        .collect();
    if !broken.is_empty() {
        return Ok(Some(format!("not {}", broken.join(" or "))));
    }
    let is_late = db.heartbeat()?.is_none_or(|(_, next_by)| now > next_by);
    Ok(is_late.then(|| "not refereeing".to_owned()))
}

/// The metrics, in Prometheus's text format.
pub(super) fn metrics(db: Db, now: Timestamp) -> Result<String> {
    let mut page = MetricsText::default();
    let is_healthy = outage(db, now)?.is_none();
    page.single("healthy", "Whether /healthz says ok.", is_healthy.into());

    let raised = db.concerns()?;
    page.family("concern", "What is wrong now.");
    for &concern in Concern::VARIANTS {
        let is_raised = raised.iter().any(|it| it.concern == concern);
        page.sample(&format!("{{kind=\"{concern}\"}}"), is_raised.into());
    }
    mail_metrics(&mut page, db, now)?;
    club_metrics(&mut page, db)?;
    Ok(page.text)
}

fn mail_metrics(page: &mut MetricsText, db: Db, now: Timestamp) -> Result<()> {
    let received = db.figure(Figure::Received)?;
    page.single("mails_received_total", "Mails that have come in.", received);
    let sent = db.figure(Figure::Sent)?;
    page.single("mails_sent_total", "Mails that have gone out.", sent);

    page.family("queue_mails", "Mails that have not reached their end.");
    for (direction, state, figure) in [
        ("in", "new", Figure::Incoming("new")),
        ("in", "quarantined", Figure::Incoming("quarantined")),
        ("out", "queued", Figure::Queued),
        ("out", "failed", Figure::Ended("failed")),
        ("out", "withheld", Figure::Ended("withheld")),
    ] {
        let labels = format!("{{direction=\"{direction}\",state=\"{state}\"}}");
        page.sample(&labels, db.figure(figure)?);
    }

    let oldest = db.figure(Figure::OldestQueued)?;
    let wait = if oldest > 0 { now - oldest } else { 0 };
    page.single(
        "queue_wait_seconds",
        "The age of the oldest mail to go out.",
        wait,
    );
    page.single(
        "quota_used_mails",
        "Mails of the last 24 hours, under a daily quota.",
        db.recent_count(SENT_THIS_DAY, "", now)?.into(),
    );
    Ok(())
}

fn club_metrics(page: &mut MetricsText, db: Db) -> Result<()> {
    for (name, help, figure) in [
        ("players", "Accounts.", Figure::Players),
        ("games_total", "Games and invitations ever.", Figure::Games),
        (
            "games_open",
            "Games in progress, and invitations.",
            Figure::OpenGames,
        ),
        (
            "bot_moves_waiting",
            "Games in which the bot is to move.",
            Figure::BotTurns,
        ),
        (
            "coach_questions_waiting",
            "Questions for the coach.",
            Figure::CoachJobs,
        ),
        ("database_bytes", "The size of the database.", Figure::Bytes),
    ] {
        page.single(name, help, db.figure(figure)?);
    }
    Ok(())
}

#[derive(Default)]
struct MetricsText {
    text: String,
    /// The name of the metric family that is being written.
    family: &'static str,
}

impl MetricsText {
    fn family(&mut self, name: &'static str, help: &str) {
        let kind = if name.ends_with("_total") {
            "counter"
        } else {
            "gauge"
        };
        self.text += &format!("# HELP hexpost_{name} {help}\n# TYPE hexpost_{name} {kind}\n");
        self.family = name;
    }

    fn sample(&mut self, labels: &str, value: i64) {
        self.text += &format!("hexpost_{}{labels} {value}\n", self.family);
    }

    /// A family of one sample without labels.
    fn single(&mut self, name: &'static str, help: &str, value: i64) {
        self.family(name, help);
        self.sample("", value);
    }
}
