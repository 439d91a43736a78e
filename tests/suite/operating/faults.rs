//! Whatever breaks, each mail takes effect once, and each reply is sent or visibly failed.

use std::collections::{BTreeMap, BTreeSet};
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};
use std::time::Duration;

use rand::prelude::*;

use crate::support::scripted::{self, HANG, HANG_UP, Imap, Smtp};
use crate::support::*;

#[test]
fn a_mail_that_is_delivered_twice_counts_once() {
    let mut club = Club::new();
    for play in [
        fresh("ann", "play"),
        fresh("bob", "play").without("Message-ID"),
    ] {
        club.ask(play.clone());
        club.send(play.with("Received", "by another route")).none();
    }
    assert_eq!(club.games().len(), 2);
}

#[test]
fn sigkill_at_any_instant_loses_and_doubles_nothing() {
    let mut club = Club::new().today();
    for number in 0..30 {
        let player = format!("player{number}");
        club.drop_in(&fresh(&player, "play size 5 level beginner no swap"));
    }
    let mut boards = club.run().0;
    let mut rng = SmallRng::seed_from_u64(1);
    for round in 1..=2 {
        for board in &boards {
            club.drop_in(&board.reply(&board.free_cells()[0]));
        }
        let mut sent = Vec::new();
        for kill in 0..25 {
            let mut run = club
                .command(&["run", "--once"])
                .stderr(Stdio::null())
                .spawn()
                .unwrap();
            std::thread::sleep(Duration::from_micros(
                rng.random_range(0..20_000 + kill * 8_000),
            ));
            run.kill().unwrap();
            run.wait().unwrap();
            sent.extend(club.sent().0);
        }
        sent.extend(club.run().0);

        // A mail may go out twice, but only under one Message-ID.
        let ids: BTreeSet<&str> = sent.iter().map(Mail::id).collect();
        let latest: BTreeMap<i64, Mail> = sent
            .iter()
            .map(|mail| (mail.game(), mail.clone()))
            .collect();
        assert_eq!((ids.len(), latest.len()), (30, 30));
        assert!(
            club.games()
                .iter()
                .all(|game| game["moves"].as_array().unwrap().len() == 2 * round)
        );
        boards = latest.into_values().collect();
    }
    assert_eq!(club.cli(&["queue"]).lines().count(), 1);
}

#[test]
fn a_full_disk_stops_the_run_and_loses_nothing() {
    let mut club = Club::new().today();
    let board = club.bot_game("ann");
    club.drop_in(&board.reply("c3"));
    // No file may grow past so many blocks. Each run gets a little further than the last.
    let full = [1, 70, 100, 130, 160, 190].map(|blocks| {
        let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" run --once");
        Command::new("sh")
            .args(["-c", &script, env!("CARGO_BIN_EXE_hexpost")])
            .current_dir(club.path(""))
            .output()
            .unwrap()
    });
    assert!(failure(&full[0]).contains("free some space"));
    let ids: BTreeSet<String> = club
        .run()
        .0
        .into_iter()
        .map(|mail| mail.saying("You played c3").id().to_owned())
        .collect();
    assert_eq!((ids.len(), club.moves(&board).len()), (1, 2));
}

#[test]
fn a_locked_database_makes_deliver_say_try_again_and_the_daemon_wait() {
    let mut club = Club::new().today();
    let board = club.bot_game("ann");
    let daemon = club.daemon();
    eventually("the daemon to start", || {
        club.log().contains("serving").then_some(())
    });
    let intruder = rusqlite::Connection::open(club.path("hexpost.db")).unwrap();
    intruder.execute_batch("BEGIN EXCLUSIVE").unwrap();

    club.drop_in(&board.reply("c3"));
    let refused = club.piped(&["deliver"], &fresh("bob", "play").bytes());
    assert!(refused.status.code() == Some(75) && failure(&refused).contains("locked"));
    eventually("a warning", || club.log().contains("locked").then_some(()));
    drop(intruder);
    eventually("the answer", || club.sent().0.pop()).saying("You played c3");
    assert!(daemon.stop());
}

#[test]
fn a_second_daemon_on_the_database_is_refused() {
    let club = Club::new();
    let _first = club.daemon();
    eventually("the daemon to start", || {
        club.log().contains("serving").then_some(())
    });
    for arguments in [&["run"][..], &["run", "--once"]] {
        assert!(failure(&club.piped(arguments, b"")).contains("already running"));
    }
}

#[test]
fn a_database_from_a_newer_version_or_another_program_is_refused_untouched() {
    for (set_up, cause) in [
        ("PRAGMA user_version = 999", "upgrade hexpost"),
        ("CREATE TABLE recipes (x)", "another program"),
    ] {
        let club = Club::new();
        rusqlite::Connection::open(club.path("hexpost.db"))
            .unwrap()
            .execute_batch(set_up)
            .unwrap();
        let before = std::fs::read(club.path("hexpost.db")).unwrap();
        assert!(failure(&club.piped(&["run", "--once"], b"")).contains(cause));
        assert_eq!(std::fs::read(club.path("hexpost.db")).unwrap(), before);
    }
}

#[test]
fn a_4xx_is_retried_under_one_message_id_and_holds_up_nobody_else() {
    let smtp = Smtp::start();
    let mut club = Club::with(&smtp.tables());
    smtp.script.answer("TO:<ann@", "450 4.2.0 greylisted");
    club.drop_in(&fresh("ann", "play"));
    club.send(fresh("bob", "play"));
    assert_eq!(smtp.received().only().to, "bob@example.org");
    assert!(club.cli(&["queue"]).contains("greylisted"));

    let mut attempts = Vec::new();
    for answer in ["451 4.3.0 try later", HANG_UP, "354 go on", "250 ok"] {
        smtp.script.answer(Smtp::END_OF_DATA, answer);
        club.run();
        smtp.received().none();
        club.after(HOUR);
        attempts.push(smtp.received().to("ann").id().to_owned());
    }
    assert!(attempts.iter().all(|id| *id == attempts[0]));
    club.after(DAY);
    smtp.received().none();
}

#[test]
fn a_5xx_or_five_days_of_4xx_fail_visibly() {
    for (answer, cause) in [
        ("550 5.1.1 no such user", "no such user"),
        ("452 4.2.2 mailbox full", "gave up after five days"),
    ] {
        let smtp = Smtp::start();
        let mut club = Club::with(&smtp.tables());
        smtp.script.answer("RCPT", answer);
        club.send(fresh("ann", "play"));
        club.daily(5);
        smtp.script.behave();
        club.after(DAY);
        smtp.received().none();
        let queue = club.cli(&["queue"]);
        assert!(
            queue.contains("failed") && queue.contains("ann@example.org") && queue.contains(cause),
            "{queue}"
        );
    }
}

#[test]
fn quota_login_and_hangs_pause_the_queue_and_drop_nothing() {
    let refusals = [
        ("RCPT", "550 5.4.5 Daily user sending limit exceeded"),
        (
            Smtp::END_OF_DATA,
            "554 5.2.0 STOREDRV.Submission.Exception:SubmissionQuotaExceededException",
        ),
        ("MAIL", "530 5.7.0 Authentication required"),
        ("RCPT", "554 5.7.1 Relay access denied"),
        ("MAIL", HANG),
    ];
    for (command, answer) in refusals {
        let smtp = Smtp::start();
        let mut club = Club::with(&smtp.tables());
        smtp.script.answer(command, answer);
        for person in ["ann", "bob"] {
            club.drop_in(&fresh(person, "help"));
        }
        assert!(club.try_run().unwrap_err().contains("SMTP server"));
        smtp.received();
        smtp.script.behave();
        club.after(10 * DAY);
        assert_eq!(smtp.received().0.len(), 2, "{answer}");
    }
}

#[test]
fn a_server_that_is_down_or_silent_gives_one_line_with_the_cause_and_the_fix() {
    // Port 1 is privileged, so nothing that another test starts can be listening there.
    for (port, cause) in [(1, "refused"), (scripted::silent(), "no answer in time")] {
        for (tables, section) in [
            (scripted::imap_tables(port), "[inbox]"),
            (scripted::smtp_tables(port), "[outbox]"),
        ] {
            let mut club = Club::with(&tables);
            club.drop_in(&fresh("ann", "help"));
            let line = failure(&club.piped(&["run", "--once"], b""));
            assert!(
                [&format!("127.0.0.1:{port}"), cause, "check", section]
                    .iter()
                    .all(|part| line.contains(part)),
                "{line}"
            );
        }
    }
}

#[test]
fn an_imap_download_that_fails_hangs_or_is_cut_off_is_tried_again() {
    let imap = Imap::start();
    let mut club = Club::with(&imap.tables());
    club.run().none();
    imap.mailbox
        .lock()
        .unwrap()
        .push(fresh("ann", "play").bytes());
    for (command, answer) in [
        ("BODY.PEEK[]", HANG_UP),
        ("BODY.PEEK[]", HANG),
        ("SEARCH", HANG_UP),
    ] {
        imap.script.answer(command, answer);
        assert!(club.try_run().unwrap_err().contains("IMAP server"));
    }
    imap.script.answer("STORE", HANG_UP);
    club.try_run().unwrap_err();
    club.sent().to("ann");
    imap.script.behave();
    club.run().none();
}

#[test]
fn sendmail_gets_the_envelope_and_its_exit_code_counts() {
    let mut club = Club::with(
        "[inbox]\nkind = 'maildir'\npath = 'inbox'\n\
         [outbox]\nkind = 'sendmail'\ncommand = './send'",
    );
    club.drop_in(&fresh("ann", "play"));
    assert!(club.try_run().unwrap_err().contains("check `command`"));

    // A child process writes the script. If we did, a process that another test forks meanwhile
    // would inherit the open file, and running it would fail with "text file busy".
    let script = r#"#!/bin/sh
        cd "$(dirname "$0")"
        echo "$@" > envelope
        cat > outbox/new/mail
        exit $(cat code)"#;
    Command::new("sh")
        .args(["-c", "printf %s \"$0\" > send", script])
        .current_dir(club.path(""))
        .status()
        .unwrap();
    std::fs::set_permissions(club.path("send"), std::fs::Permissions::from_mode(0o755)).unwrap();
    let mut attempt = |code: &str| {
        std::fs::write(club.path("code"), code).unwrap();
        club.after(HOUR)
    };
    assert_eq!(attempt("75").only().id(), attempt("0").only().id());
    attempt("0").none();
    assert_eq!(
        std::fs::read_to_string(club.path("envelope")).unwrap(),
        "-i -f hex@club.test -- ann@example.org\n"
    );
}
