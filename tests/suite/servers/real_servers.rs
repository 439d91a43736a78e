//! Through real Postfix and Dovecot, with TLS and passwords: `cargo test -- --ignored`, as root.

use std::time::{Duration, Instant};

use crate::support::servers::{ANN, PASSWORD, Servers};
use crate::support::*;

fn await_log(club: &Club, words: &str, times: usize) {
    eventually(words, || {
        (club.log().matches(words).count() >= times).then_some(())
    });
}

#[test]
#[ignore = "needs Postfix, Dovecot and root"]
fn ann_plays_a_whole_game_while_both_servers_restart() {
    let servers = Servers::start();
    // With polling this rare, only IDLE can bring the mail in.
    let club = Club::with(&format!(
        "{}poll_seconds = 3600\n[bot]\nmove_ms = 1500",
        servers.tables("tls")
    ));
    let daemon = club.daemon();
    await_log(&club, "serving", 1);

    servers.submit(&fresh(ANN, "").with("Subject", "play size 7 level beginner no swap"));
    let first = servers.next_mail_for_ann();
    let mut board = first.clone();
    let mut played = Vec::new();
    while board.says("It is your move") {
        played.push(board.free_cells().remove(0));
        let reply = board.reply(&played[played.len() - 1]);
        match played.len() {
            2 => {
                // The move waits in the mailbox, and then its answer waits in the outbox.
                servers.stop_dovecot();
                await_log(&club, "IMAP server", 1);
                std::fs::write(servers.path("mail/hex/new/while-down"), reply.bytes()).unwrap();
                servers.stop_postfix();
                servers.start_dovecot();
                await_log(&club, "cannot reach the SMTP server", 1);
                servers.start_postfix();
            }
            _ => servers.submit(&reply),
        }
        board = servers.next_mail_for_ann();
        assert_eq!(
            (board.subject.as_str(), board.header("In-Reply-To")),
            (first.subject.as_str(), Some(reply.header("Message-ID")))
        );
    }

    assert!(played.len() > 3);
    assert_eq!(
        club.moves(&board)
            .into_iter()
            .step_by(2)
            .collect::<Vec<_>>(),
        played
    );
    assert_eq!(club.game(&board)["reason"], "connection");
    assert!(daemon.stop());
    eventually("the LOGOUT of the session that was in IDLE", || {
        servers.logs().contains("Logged out").then_some(())
    });
    assert!(!club.log().contains("horse") && !club.log().contains(board.key()));
}

#[test]
#[ignore = "needs Postfix, Dovecot and root"]
fn polling_and_starttls_work_too() {
    let servers = Servers::start();
    let club = Club::with(&format!(
        "{}idle = false\npoll_seconds = 1",
        servers.tables("starttls")
    ));
    let _daemon = club.daemon();
    await_log(&club, "serving", 1);
    servers.submit(&fresh(ANN, "play"));
    servers.submit(&servers.next_mail_for_ann().reply("f6"));
    servers.next_mail_for_ann().saying("You played f6");
}

#[test]
#[ignore = "needs Postfix, Dovecot and root"]
fn old_mail_is_never_answered_even_when_the_uids_change() {
    let servers = Servers::start();
    let mut club = Club::with(&servers.tables("tls"));
    for _ in 0..3 {
        servers.deliver(&fresh(ANN, "play"));
    }
    club.run();
    assert!(club.games().is_empty());

    servers.deliver(&fresh(ANN, "play size 7 level beginner no swap"));
    club.run();
    let board = servers.next_mail_for_ann();
    servers.deliver(&board.reply("c3"));
    servers.change_uid_validity();
    club.run();
    servers.next_mail_for_ann().saying("You played c3");
    assert_eq!((club.games().len(), club.moves(&board).len()), (1, 2));
    assert_eq!(club.cli(&["queue"]).lines().count(), 1);
}

#[test]
#[ignore = "needs Postfix, Dovecot and root"]
fn a_mail_over_the_limit_is_refused_without_being_downloaded() {
    let servers = Servers::start();
    let mut club = Club::with(&format!(
        "{}[limits]\nmail_megabytes = 1",
        servers.tables("tls")
    ));
    club.run();
    servers.deliver(&fresh(
        ANN,
        &format!("play\n{}", "padding padding padding\n".repeat(100_000)),
    ));
    club.run();
    servers.next_mail_for_ann().saying("it is too large");
}

#[test]
#[ignore = "needs Postfix, Dovecot and root"]
fn a_mail_with_a_password_is_deleted_from_the_mailbox() {
    let servers = Servers::start();
    let mut club = Club::with(&servers.tables("tls"));
    club.run();
    servers.deliver(&fresh(ANN, "").with("Subject", "signup annie hunter2"));
    servers.deliver(&fresh(ANN, "help"));
    club.run();
    let kept: Vec<_> = std::fs::read_dir(servers.path("mail/hex/cur"))
        .unwrap()
        .map(|file| file.unwrap().path())
        .collect();
    assert!(
        matches!(&kept[..], [only] if std::fs::read_to_string(only).unwrap().contains("help")),
        "{kept:?}"
    );
}

#[test]
#[ignore = "needs Postfix, Dovecot and root"]
fn pruning_the_mailbox_spares_recent_mail_and_what_was_there_before() {
    let servers = Servers::start();
    servers.fill_mailbox(2);
    let mut club = Club::with(&format!(
        "{}[storage]\nprune_mailbox = true",
        servers.tables("tls")
    ));
    club.run();
    let kept = [20, 11, 20].map(|days| {
        servers.deliver(&fresh(ANN, "help"));
        club.run();
        club.daily(days);
        std::fs::read_dir(servers.path("mail/hex/cur"))
            .unwrap()
            .count()
    });
    assert_eq!(kept, [3, 3, 3]);
}

#[test]
#[ignore = "needs Postfix, Dovecot and root"]
fn postfixs_own_refusals_and_bounces_are_recorded() {
    let servers = Servers::start();
    let mut club = Club::with(&servers.tables("tls"));
    club.run();
    servers.deliver(&fresh("nobody@club.test", "help"));
    club.run();
    assert!(club.cli(&["queue"]).contains("User unknown"));

    // Postfix takes mail for this domain, cannot route it, and sends back a report.
    let outbox = "[outbox]\nkind = 'sendmail'\n";
    let inbox = servers
        .tables("tls")
        .split_once("[inbox]")
        .unwrap()
        .1
        .to_owned();
    club.configure(&format!("{outbox}[inbox]{inbox}"));
    servers.deliver(&fresh(
        "gone@example.org",
        "play size 2\nplay size 3\nplay size 4",
    ));
    eventually("the address to be suspended", || {
        let run = club
            .command(&["run", "--once"])
            .env("MAIL_CONFIG", servers.path("postfix"))
            .output()
            .unwrap();
        String::from_utf8_lossy(&run.stderr)
            .contains("gone@example.org keeps bouncing")
            .then_some(())
    });
}

#[test]
#[ignore = "needs Postfix, Dovecot and root"]
fn a_wrong_setting_gives_one_line_with_the_cause_and_the_fix() {
    let servers = Servers::start();
    let good = servers.tables("tls");
    let (outbox, inbox) = good.split_at(good.find("[inbox]").unwrap());
    let mistakes = [
        (
            PASSWORD,
            "wrong password",
            "refused the login of hex@club.test",
            "check `username` and the password",
        ),
        ("ca_file", "#", "certificate", "set `ca_file`"),
        (
            "'localhost'",
            "'127.0.0.1'",
            "certificate",
            "make `host` the name on its certificate",
        ),
    ];
    for (right, wrong, cause, cure) in mistakes {
        for (section, tables) in [
            ("[inbox]", [outbox, &inbox.replace(right, wrong)]),
            ("[outbox]", [&outbox.replace(right, wrong), inbox]),
        ] {
            let mut club = Club::with(&tables.concat());
            assert!(
                club.piped(&["deliver"], &fresh(ANN, "help").bytes())
                    .status
                    .success()
            );
            let line = club.try_run().unwrap_err();
            assert!(
                [cause, cure, section]
                    .iter()
                    .all(|part| line.contains(part))
                    && !line.contains("wrong password"),
                "{line}"
            );
            let daemon = club
                .command(&["run"])
                .env("HEXPOST_LOG", "error")
                .output()
                .unwrap();
            assert_eq!(failure(&daemon), format!("hexpost: {line}"));
        }
    }
}

/// A measurement, with no limit asserted: `cargo test --release -- --ignored --nocapture latency`.
#[test]
#[ignore = "needs Postfix, Dovecot and root"]
fn latency_of_a_beginner_move_with_idle() {
    let servers = Servers::start();
    let club = Club::with(&servers.tables("tls"));
    let _daemon = club.daemon();
    await_log(&club, "serving", 1);
    let mut times: Vec<Duration> = Vec::new();
    while times.len() < 20 {
        servers.submit(&fresh(ANN, "play level beginner no swap"));
        let mut board = servers.next_mail_for_ann();
        while board.says("It is your move") && times.len() < 20 {
            let cell = board.free_cells().remove(0);
            let started = Instant::now();
            servers.submit(&board.reply(&cell));
            board = servers
                .next_mail_for_ann()
                .saying(&format!("You played {cell}"));
            times.push(started.elapsed());
        }
    }
    times.sort();
    println!(
        "from submission to the answer in the mailbox, 20 moves: median {:?}, worst {:?}",
        times[10], times[19]
    );
}
