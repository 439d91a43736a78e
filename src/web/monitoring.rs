//! `/healthz` and `/metrics`. They are as public as the rest, so they hold only counts and kinds of trouble.

use std::fmt::Write;

use anyhow::Result;

use crate::clock::Timestamp;
use crate::daemon::sent_today;
use crate::store::{Concern, Db, Figure};

pub(super) const METRICS_TYPE: &str = "text/plain; version=0.0.4; charset=utf-8";

/// Why games are not being served, if they are not.
pub(super) fn sickness(db: Db, now: Timestamp) -> Result<Option<String>> {
    let broken = db.concerns()?.into_iter().map(|raised| raised.concern);
    let broken: Vec<&str> = broken
        .filter(|it| [Concern::Fetching, Concern::Sending].contains(it))
        .map(Concern::name)
        .collect();
    if !broken.is_empty() {
        return Ok(Some(format!("not {}", broken.join(" or "))));
    }
    let is_late = db.heartbeat()?.is_none_or(|(_, next_by)| now > next_by);
    Ok(is_late.then(|| "not refereeing".to_owned()))
}

/// In Prometheus's text format.
pub(super) fn metrics(db: Db, now: Timestamp) -> Result<String> {
    let one = |value: i64| vec![(String::new(), value)];
    let figure = |figure| db.figure(figure).map(one);
    let queue = [
        ("in", "new", Figure::Incoming("new")),
        ("in", "quarantined", Figure::Incoming("quarantined")),
        ("out", "queued", Figure::Queued),
        ("out", "failed", Figure::Ended("failed")),
        ("out", "withheld", Figure::Ended("withheld")),
    ];
    let queue = queue.map(|(direction, state, figure)| {
        Ok((
            format!("{{direction=\"{direction}\",state=\"{state}\"}}"),
            db.figure(figure)?,
        ))
    });
    let raised = db.concerns()?;
    let concerns = Concern::ALL.map(|concern| {
        (
            format!("{{kind=\"{}\"}}", concern.name()),
            raised.iter().any(|it| it.concern == concern).into(),
        )
    });
    let oldest = db.figure(Figure::OldestQueued)?;
    let families = [
        (
            "healthy",
            "Whether /healthz says ok.",
            one(sickness(db, now)?.is_none().into()),
        ),
        ("concern", "What is wrong now.", concerns.to_vec()),
        (
            "mails_received_total",
            "Mails that have come in.",
            figure(Figure::Received)?,
        ),
        (
            "mails_sent_total",
            "Mails that have gone out.",
            figure(Figure::Sent)?,
        ),
        (
            "queue_mails",
            "Mails that have not reached their end.",
            queue.into_iter().collect::<Result<_>>()?,
        ),
        (
            "queue_wait_seconds",
            "The age of the oldest mail to go out.",
            one(if oldest > 0 { now - oldest } else { 0 }),
        ),
        (
            "quota_used_mails",
            "Mails of the last 24 hours, under a daily quota.",
            one(sent_today(db, now)?.into()),
        ),
        ("players", "Accounts.", figure(Figure::Players)?),
        (
            "games_total",
            "Games and invitations ever.",
            figure(Figure::Games)?,
        ),
        (
            "games_open",
            "Games in progress, and invitations.",
            figure(Figure::OpenGames)?,
        ),
        (
            "bot_moves_waiting",
            "Games in which the bot is to move.",
            figure(Figure::BotTurns)?,
        ),
        (
            "coach_questions_waiting",
            "Questions for the coach.",
            figure(Figure::Errands)?,
        ),
        (
            "database_bytes",
            "The size of the database.",
            figure(Figure::Bytes)?,
        ),
    ];
    let mut text = String::new();
    for (name, help, samples) in families {
        let kind = if name.ends_with("_total") {
            "counter"
        } else {
            "gauge"
        };
        writeln!(
            text,
            "# HELP hexpost_{name} {help}\n# TYPE hexpost_{name} {kind}"
        )?;
        samples
            .iter()
            .try_for_each(|(labels, value)| writeln!(text, "hexpost_{name}{labels} {value}"))?;
    }
    Ok(text)
}
