//! The log, `/healthz` and `/metrics`.

use serde_json::Value;

use crate::support::scripted::{HANG_UP, Imap};
use crate::support::site::Site;
use crate::support::*;

#[test]
fn one_number_follows_a_mail_through_the_log_to_the_bots_answer() {
    let mut club = Club::new().today();
    let board = club.bot_game("ann");
    club.drop_in(&board.reply("c3\nhint"));
    club.drop_in(&fresh("bob", "help"));
    let mut run = club.command(&["run", "--once"]);
    let log = run
        .env("HEXPOST_LOG", "info")
        .env("HEXPOST_LOG_FORMAT", "json")
        .output()
        .unwrap()
        .stderr;
    let log = String::from_utf8(log).unwrap();
    let lines = log
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap());
    let story: Vec<Value> = lines
        .filter(|line| line["mail"] == 2)
        .map(|mut line| line["message"].take())
        .collect();
    assert_eq!(
        story,
        [
            "accepted",
            "from ann@example.org: applied",
            "sent to ann@example.org",
            "sent to ann@example.org"
        ]
    );
    assert!(!log.contains(board.key()));
}

#[test]
fn the_metrics_count_mail_and_games() {
    let mut site = Site::with(0);
    let figure = |site: &Site, name: &str| -> i64 {
        let page = site.page("/metrics");
        page.lines()
            .find_map(|line| line.strip_prefix(&format!("hexpost_{name} ")))
            .unwrap()
            .parse()
            .unwrap()
    };
    eventually("health", || (site.status("/healthz") == 200).then_some(()));
    assert_eq!(
        ["players", "games_total", "games_open", "healthy"].map(|name| figure(&site, name)),
        [3, 3, 2, 1]
    );
    let before = ["mails_received_total", "mails_sent_total"].map(|name| figure(&site, name));
    site.club.drop_in(&fresh("eve", "help"));
    eventually("the answer to be counted", || {
        (figure(&site, "mails_sent_total") == before[1] + 1).then_some(())
    });
    assert_eq!(figure(&site, "mails_received_total"), before[0] + 1);
    assert_eq!(
        figure(&site, "queue_mails{direction=\"out\",state=\"queued\"}"),
        0
    );
    assert!(!site.page("/metrics").contains('@'));
}

#[test]
fn healthz_fails_while_the_mailbox_is_out_of_reach() {
    let imap = Imap::start();
    let tables = imap
        .tables()
        .replace("[inbox]", "[inbox]\npoll_seconds = 1");
    let site = Site::serving(Club::with(&format!(
        "{tables}\n[web]\nlisten = '127.0.0.1:0'"
    )));
    let await_status = |status| {
        eventually("a change of health", || {
            (site.status("/healthz") == status).then_some(())
        })
    };
    await_status(200);
    imap.script.answer("SEARCH", HANG_UP);
    await_status(503);
    // The heartbeat stops a moment before the concern is recorded.
    eventually("the concern", || {
        site.page("/metrics")
            .contains("hexpost_concern{kind=\"fetching\"} 1")
            .then_some(())
    });
    imap.script.behave();
    await_status(200);
    assert_eq!(site.page("/healthz"), "ok\n");
}
