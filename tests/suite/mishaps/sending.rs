//! A mail server that refuses us, and a quota that is short.

use std::time::Duration;

use crate::support::scripted::Smtp;
use crate::support::site::Site;
use crate::support::*;

/// Ann is to move against Bob, and mail now goes by SMTP.
fn on_smtp(keys: &str) -> (Club, Smtp, Mail) {
    let mut club = Club::new();
    let [anns, _] = club.under_way("");
    let smtp = Smtp::start();
    club.configure(&format!("{keys}{}{NO_VACATION}", smtp.tables()));
    (club, smtp, anns)
}

#[test]
fn a_refusal_that_is_our_fault_costs_no_mail_and_no_time() {
    for (command, answer, blames_us) in [
        (Smtp::END_OF_DATA, "554 5.2.2 mailbox full", true),
        (Smtp::END_OF_DATA, "550 5.7.60 Keine Berechtigung", true),
        ("RCPT", "554 5.7.1 Recipient address rejected", true),
        // These blame the recipient or the mail, but they are given for every mail.
        ("RCPT", "550 5.1.1 User unknown", false),
        ("RCPT", "451 4.3.0 Lookup failure", false),
        (Smtp::END_OF_DATA, "554 5.7.1 Looks like spam", false),
    ] {
        let (mut club, smtp, anns) = on_smtp("");
        smtp.script.answer(command, answer);
        club.drop_in(&anns.reply("a2"));
        let paused = club.try_run().err();
        assert_eq!(
            paused.is_some_and(|it| it.contains(&answer[4..])),
            blames_us,
            "{answer}"
        );
        club.struggle(12);
        let checked = club.piped(&["check"], b"");
        assert!(failure(&checked).contains("through our fault"), "{answer}");

        smtp.received();
        smtp.script.behave();
        club.after(DAY);
        let board = smtp
            .received()
            .filter_to("bob")
            .filter_saying("ann played a2")
            .0
            .remove(0);
        club.send(board.reply("show"));
        smtp.received().to("bob").saying("bob, 7 days left");
        assert_eq!(club.cli(&["queue"]).lines().count(), 1, "{answer}");
        club.cli(&["check"]);
    }
}

#[test]
fn a_refusal_of_one_recipient_holds_up_nobody_else_and_stops_only_their_clock() {
    for answer in ["554 5.7.1 Access denied", "552 5.2.2 Over quota"] {
        let (mut club, smtp, anns) = on_smtp("");
        smtp.script.answer("TO:<bob@", answer);
        club.drop_in(&anns.reply("a2"));
        club.send(fresh("cat", "help"));
        assert_eq!(smtp.received().0.len(), 2);
        club.daily(12);
        assert!(club.cli(&["queue"]).contains("failed"));

        smtp.script.behave();
        club.daily(1);
        let board = smtp.received().to("bob");
        board.saying("did not reach you").saying("bob, 7 days left");
    }
}

#[test]
fn a_mailbox_that_does_not_exist_forfeits_unrated_after_two_weeks() {
    let (mut club, smtp, anns) = on_smtp("");
    smtp.script.answer("TO:<bob@", "550 5.1.1 User unknown");
    club.send(anns.reply("a2"));
    club.daily(13);
    assert_eq!(club.game(&anns)["status"], "active");
    club.daily(2);
    let game = club.game(&anns);
    assert!(game["winner"] == "ann" && game["rated"] == false, "{game}");
}

#[test]
fn cron_backs_off_from_a_server_that_refuses_the_login_until_check_gets_in() {
    let smtp = Smtp::start();
    let login = "username = 'hex'\npassword = 'hunter2'";
    let mut club = Club::with(&format!("{}{login}", smtp.tables()));
    club.drop_in(&fresh("ann", "help"));
    // Without AUTH in its answer to EHLO, no login is possible.
    for _ in 0..30 {
        club.skip(Duration::from_mins(2));
        assert!(club.try_run().unwrap_err().contains("refused the login"));
    }
    assert_eq!(smtp.script.heard("EHLO"), 6);

    smtp.script.answer("EHLO", "250-ready\r\n250 AUTH PLAIN");
    assert!(club.try_run().unwrap_err().contains("the next try is at"));
    club.cli(&["check"]);
    club.run();
    smtp.received().to("ann");
}

#[test]
fn the_daemon_sends_several_mails_over_one_login() {
    let smtp = Smtp::start();
    let mut club = Club::with(&smtp.tables());
    let _daemon = club.daemon();
    for person in ["ann", "bob", "cat"] {
        club.drop_in(&fresh(person, "help"));
        eventually("the answer", || smtp.received().0.pop());
    }
    assert_eq!(smtp.script.heard("EHLO"), 1);
}

#[test]
fn the_operators_command_runs_once_for_a_concern_while_no_mail_can_leave() {
    let keys = "on_concern = ['sh', '-c', 'echo $HEXPOST_CONCERN $HEXPOST_DETAIL >> pages']\n";
    let (mut club, smtp, anns) = on_smtp(keys);
    smtp.script.answer("RCPT", "550 5.7.1 Blocked");
    club.drop_in(&anns.reply("a2"));
    club.struggle(1);
    assert!(!club.path("pages").exists(), "it may yet mend itself");
    club.struggle(3);
    let pages = std::fs::read_to_string(club.path("pages")).unwrap();
    let sending: Vec<&str> = pages
        .lines()
        .filter(|it| it.starts_with("sending"))
        .collect();
    assert!(
        matches!(sending[..], [page] if page.contains("Blocked")),
        "{pages}"
    );
}

#[test]
fn healthz_fails_while_boards_bounce_through_our_fault() {
    let mut club = Club::with(&format!("{MAILDIRS}[web]\nlisten = '127.0.0.1:0'")).today();
    let board = club.bot_game("ann");
    club.send(board.bounce("5.7.708"));
    let site = Site::serving(club);
    let raised = "hexpost_concern{kind=\"delivery\"} 1";
    assert!(site.page("/metrics").contains(raised));
    assert_eq!(site.status("/healthz"), 503);
}

#[test]
fn a_move_that_the_bot_never_makes_is_a_concern() {
    let mut club = Club::with(&format!("{OPERATOR}{MAILDIRS}"));
    club.bot_game("ann");
    let database = rusqlite::Connection::open(club.path("hexpost.db")).unwrap();
    let damage = "UPDATE game SET moves = 'nonsense', bot_to_move = TRUE";
    database.execute(damage, []).unwrap();
    club.after(2 * HOUR).none();
    club.after(HOUR).to("me").saying("(stuck)");
    assert!(failure(&club.piped(&["check"], b"")).contains("waiting for over an hour"));
}

/// Ann is to move against Bob, with none of the quota used.
fn with_quota(quota: &str) -> (Club, Mail) {
    let mut club = Club::new();
    let [anns, _] = club.under_way("");
    club.configure(&format!("{MAILDIRS}{quota}"));
    (club, anns)
}

fn twenty_games() -> String {
    let two_games = |size| format!("play size {size} first\nplay size {size} first no swap\n");
    (2..12).map(two_games).collect()
}

#[test]
fn one_sender_gets_a_share_of_the_day_and_no_more() {
    let (mut club, anns) = with_quota("mails_per_day = 60");
    assert_eq!(club.send(vouched("eve", &twenty_games())).0.len(), 15);
    club.ask(fresh("cat", "help"));
    club.send(anns.reply("a2")).to("bob");
}

#[test]
fn a_crowd_of_strangers_leaves_the_last_of_the_day_to_games_between_people() {
    let (mut club, anns) = with_quota("mails_per_day = 60");
    for number in 0..60 {
        club.drop_in(&fresh(&format!("stranger{number}"), "rules"));
    }
    assert_eq!(club.run().0.len(), 48);
    club.ask(anns.reply("a2")).saying("ann played a2");
}

#[test]
fn senders_take_turns_at_a_quota_a_minute() {
    let (mut club, _) = with_quota("mails_per_minute = 2");
    club.drop_in(&vouched("eve", &twenty_games()));
    club.send(fresh("cat", "help")).to("cat");
}
